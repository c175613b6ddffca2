import Lakatos.Series.Polynomials
import Lakatos.Series.Solutions

/-! # Series with whole coefficients: congruences, every `p`-th coefficient, and the solution of `A = x * G(x, A)` -/

namespace Lakatos.Series
open Lean.Grind Algebra

variable {a b c d A : Series} {m : Int} {n p r : Nat} {q s : Rat} {G : RingExpr}

def Divisible (m : Int) (q : Rat) : Prop := ∃ z : Int, q = (m * z : Int)

theorem Divisible.zero : Divisible m 0 := ⟨0, by simp⟩

theorem Divisible.int (z : Int) : Divisible 1 z := ⟨z, by rw [Int.one_mul]⟩

theorem Divisible.add : Divisible m q → Divisible m s → Divisible m (q + s)
  | ⟨y, hy⟩, ⟨z, hz⟩ => ⟨y + z, by rw [hy, hz, Int.mul_add, Rat.intCast_add]⟩

theorem Divisible.neg : Divisible m q → Divisible m (-q)
  | ⟨y, hy⟩ => ⟨-y, by rw [hy, Int.mul_neg, Rat.intCast_neg]⟩

theorem Divisible.sub (h : Divisible m q) (k : Divisible m s) : Divisible m (q - s) :=
  Rat.sub_eq_add_neg q s ▸ h.add k.neg

theorem Divisible.mul : Divisible 1 q → Divisible m s → Divisible m (q * s)
  | ⟨y, hy⟩, ⟨z, hz⟩ => ⟨y * z, by rw [hy, hz, ← Rat.intCast_mul, Int.one_mul, Int.mul_left_comm]⟩

/-- The coefficients up to degree `n` are multiples of `m`. -/
def UpTo (n : Nat) (m : Int) (a : Series) : Prop := ∀ k ≤ n, Divisible m (a.get k)

theorem UpTo.get_mul (left : UpTo n 1 a) (right : UpTo n m b) : Divisible m ((a * b).get n) := by
  induction n generalizing a with
  | zero => exact (left 0 (by omega)).mul (right 0 (by omega))
  | succ n ih =>
    exact ((left 0 (by omega)).mul (right (n + 1) (by omega))).add
      (ih (a := shifted 1 a) (fun k _ => left (k + 1) (by omega)) fun k _ => right k (by omega))

theorem UpTo.mul (left : UpTo n 1 a) (right : UpTo n m b) : UpTo n m (a * b) := fun _ _ =>
  UpTo.get_mul (fun k _ => left k (by omega)) fun k _ => right k (by omega)

def Multiple (m : Int) (a : Series) : Prop := ∀ n, Divisible m (a.get n)

theorem Multiple.mul (left : Multiple 1 a) (right : Multiple m b) : Multiple m (a * b) := fun _ =>
  UpTo.get_mul (fun k _ => left k) fun k _ => right k

theorem whole_poly (l : List Int) : Multiple 1 (poly l) := fun _ => .int _

theorem whole_const (z : Int) : Multiple 1 (const z) := poly_single z ▸ whole_poly _

theorem whole_polynomial (e : RingExpr) : Multiple 1 (e.value fun _ => X) := poly_dense e ▸ whole_poly _

theorem UpTo.value {atoms : Nat → Series} (h : ∀ i, UpTo n 1 (atoms i)) (e : RingExpr) : UpTo n 1 (e.value atoms) := by
  induction e with
  | atom i => exact h i
  | num j => exact fun k _ => whole_const j k
  | neg _ u => exact fun k less => (u k less).neg
  | add _ _ u v => exact fun k less => (u k less).add (v k less)
  | sub _ _ u v => exact fun k less => (u k less).sub (v k less)
  | mul _ _ u v => exact u.mul v
  | pow e j u =>
    show UpTo n 1 (e.value atoms ^ j)
    induction j with
    | zero => exact fun k _ => whole_const 1 k
    | succ j ih => rw [Semiring.pow_succ]; exact ih.mul u
  | binary f => exact f.elim

theorem whole_value {atoms : Nat → Series} (h : ∀ i, Multiple 1 (atoms i)) (e : RingExpr) : Multiple 1 (e.value atoms) :=
  fun n => UpTo.value (n := n) (fun i k _ => h i k) e n (Nat.le_refl n)

theorem Multiple.cancel (whole : Multiple 1 a) (unit : a.get 0 = 1) (h : Multiple m (a * b)) : Multiple m b := fun n =>
  Nat.strongRecOn n fun
    | 0, _ => by simpa only [get_mul_zero, unit, Rat.one_mul] using h 0
    | n + 1, ih => by
      have rest := UpTo.get_mul (n := n) (a := shifted 1 a) (fun k _ => whole (k + 1)) fun k _ => ih k (by omega)
      simpa only [get_mul_succ, unit, Rat.one_mul, Rat.add_sub_cancel] using (h (n + 1)).sub rest

/-! ## Congruences -/

def Congruent (m : Int) (a b : Series) : Prop := Multiple m (a - b)

theorem Congruent.refl (a : Series) : Congruent m a a := fun _ => by rw [get_sub, Rat.sub_self]; exact .zero

theorem Congruent.trans (h : Congruent m a b) (k : Congruent m b c) : Congruent m a c := by
  rw [Congruent, show a - c = a - b + (b - c) by clear h k; grobner]; exact fun n => (h n).add (k n)

theorem Congruent.add (h : Congruent m a b) (k : Congruent m c d) : Congruent m (a + c) (b + d) := by
  rw [Congruent, show a + c - (b + d) = a - b + (c - d) by clear h k; grobner]; exact fun n => (h n).add (k n)

private theorem mul_sub (c a b : Series) : c * a - c * b = c * (a - b) := by grobner

theorem Congruent.mul (h : Congruent m a b) (whole : Multiple 1 c) : Congruent m (c * a) (c * b) := by
  rw [Congruent, mul_sub]; exact whole.mul h

theorem Congruent.cancel (h : Congruent m (c * a) (c * b)) (whole : Multiple 1 c) (unit : c.get 0 = 1) :
    Congruent m a b := whole.cancel unit (mul_sub c a b ▸ h)

def residue (m n : Int) (a : Series) : Int := floor (coeff n a) % m

theorem Congruent.residue_eq (h : Congruent m a b) (n : Int) : residue m n a = residue m n b := by
  unfold residue coeff; split; · rfl
  obtain ⟨z, multiple⟩ := h n.toNat
  rw [← Rat.sub_add_cancel (a := a.get n.toNat) (b := b.get n.toNat), ← get_sub, multiple, Rat.add_comm]
  exact (congrArg (· % m) Rat.floor_add_intCast).trans (Int.add_mul_emod_self_left ..)

/-! ## Sections -/

/-- The coefficients of the degrees `p * n + r`. -/
def sectionOf (p r : Nat) (a : Series) : Series := ⟨fun n => a.get (p * n + r)⟩

theorem Congruent.sections (h : Congruent m a b) : Congruent m (sectionOf p r a) (sectionOf p r b) := fun _ => h _

theorem get_X_pow_zero (positive : 0 < p) : (X ^ p).get 0 = 0 := get_pow_of_lt rfl positive

theorem section_mul (less : r < p) (a b : Series) : sectionOf p r (comp a (X ^ p) * b) = a * sectionOf p r b :=
  ext fun n => by
    have unfolded (a : Series) (k : Nat) : (comp a (X ^ p) * b).get k =
        a.get 0 * b.get k + if k < p then 0 else (comp (shifted 1 a) (X ^ p) * b).get (k - p) := by
      rw [comp_unfold (get_X_pow_zero (by omega)) a, Semiring.right_distrib, Semiring.mul_assoc, const_mul, get_add,
        get_scale, get_X_pow_mul]
    induction n generalizing a with
    | zero => exact (unfolded a _).trans (by rw [if_pos (by omega), Rat.add_zero]; rfl)
    | succ n ih =>
      have step : p * (n + 1) = p * n + p := Nat.mul_succ p n
      refine (unfolded a _).trans ?_
      rw [if_neg (by omega), show p * (n + 1) + r - p = p * n + r by omega, get_mul_succ, ← ih]; rfl

theorem Multiple.spread (whole : Multiple 1 a) (positive : 0 < p) : Multiple 1 (comp a (X ^ p)) := fun n => by
  have product := whole.mul (b := sectionOf p (n % p) 1) (fun _ => whole_const 1 _) (n / p)
  rw [← section_mul (Nat.mod_lt n positive), Semiring.mul_one] at product
  exact Nat.div_add_mod n p ▸ product

/-! ## Expressions -/

def triple {α : Type} (x a b : α) : Nat → α
  | 0 => x
  | 1 => a
  | _ + 2 => b

noncomputable def replaced (σ : Nat → RingExpr) (e : RingExpr) : RingExpr :=
  e.rec σ .num (fun _ => .neg) (fun _ _ => .add) (fun _ _ => .sub) (fun _ _ => .mul) (fun _ n a => a.pow n) (·.elim)

theorem value_replaced {σ : Nat → RingExpr} {atoms values : Nat → Series} (h : ∀ i, (σ i).value atoms = values i)
    (e : RingExpr) : (replaced σ e).value atoms = e.value values := by
  induction e with
  | atom i => exact h i
  | num => rfl
  | neg _ u => exact congrArg (-·) u
  | add _ _ u v => exact (congr (congrArg (fun a b : Series => a + b) u) v :)
  | sub _ _ u v => exact (congr (congrArg (fun a b : Series => a - b) u) v :)
  | mul _ _ u v => exact (congr (congrArg (fun a b : Series => a * b) u) v :)
  | pow _ j u => exact congrArg (· ^ j) u
  | binary f => exact f.elim

theorem map_value {α : Type} [CommRing α] {φ : Series → α} {atoms : Nat → Series} {values : Nat → α} (hom : IsHom φ)
    (h : ∀ i, φ (atoms i) = values i) (e : RingExpr) : φ (e.value atoms) = e.value values := by
  refine hom.denote (F := fun _ a _ => a) (G := fun _ a _ => a) (test := fun _ => true) (allowed := true)
    (fun i _ => h i) (fun _ f => f.elim) ?_
  clear h hom
  induction e <;> simp_all [Expr.only]

theorem isHom_first : IsHom fun a : Series => a.get 0 where
  num _ := rfl
  neg _ := rfl
  add _ _ := rfl
  mul _ _ := rfl
  pow a k := by
    induction k with
    | zero => exact (Semiring.pow_zero (a.get 0)).symm
    | succ k ih => rw [Semiring.pow_succ, get_mul_zero, ih]; exact (Semiring.pow_succ ..).symm

/-! ## Roots -/

abbrev Root (G : RingExpr) (A : Series) : Prop := A = X * G.value (triple X A A)

theorem Root.first (h : Root G A) : A.get 0 = 0 := (congrArg (·.get 0) h).trans get_X_mul

theorem Root.whole (h : Root G A) : Multiple 1 A := fun n => Nat.strongRecOn n fun
  | 0, _ => h.first ▸ .zero
  | n + 1, ih => by
    have known : UpTo n 1 A := fun k _ => ih k (by omega)
    rw [(congrArg (·.get (n + 1)) h).trans get_X_mul]
    refine UpTo.value (n := n) (fun | 0 => fun k _ => whole_polynomial (.atom 0) k | 1 | _ + 2 => known) G n (by omega)

theorem Root.coeff_eq_floor {S : Series} (G head lead : RingExpr) (h : Root G A)
    (given : S = head.value (fun _ => X) + lead.value (fun _ => X) * A) :
    ∀ n, coeff n S = (floor (coeff n S) : Int) := fun n => by
  obtain ⟨z, whole⟩ : Divisible 1 (coeff n S) := by
    rw [coeff, given]; split
    · exact .zero
    · exact (whole_polynomial head _).add ((whole_polynomial lead).mul h.whole _)
  rw [whole]; exact congrArg _ (Rat.floor_intCast _).symm

theorem eq_floor {z : Int} (h : (z : Rat) = q) : z = floor q := h ▸ (Rat.floor_intCast z).symm

/-- Why a polynomial `t` in `x`, `A` and `A(x ^ p)` is a multiple of `m`: `x ^ shift * unit * t` is `m * rest` plus
multiples of the equations of the two. -/
structure Witness where
  shift : Nat
  (unit rest first second : RingExpr)

noncomputable def defect (G x a : RingExpr) : RingExpr := a.sub (x.mul (replaced (triple x a a) G))

noncomputable def Witness.shows (w : Witness) (p m : Nat) (G t : RingExpr) : Bool :=
  let x : RingExpr := .atom 0
  let zero := (w.first.mul (defect G x (.atom 1))).add (w.second.mul (defect G (x.pow p) (.atom 2)))
  ((((x.pow w.shift).mul (w.unit.mul t)).sub (((Expr.num m).mul w.rest).add zero)).expand .var).isZero &&
    decide (w.unit.value (fun _ => (0 : Rat)) = 1)

theorem Root.spread (h : Root G A) (positive : 0 < p) :
    comp A (X ^ p) = X ^ p * G.value (triple (X ^ p) (comp A (X ^ p)) (comp A (X ^ p))) := by
  have zero := get_X_pow_zero positive
  refine (congrArg (comp · (X ^ p)) h).trans ?_
  rw [comp_mul zero, comp_X zero]
  exact congrArg _ (map_value (isHom_comp zero) (fun | 0 => comp_X zero | 1 | _ + 2 => rfl) G)

theorem value_defect {atoms : Nat → Series} {x a : RingExpr}
    (h : a.value atoms = x.value atoms * G.value (triple (x.value atoms) (a.value atoms) (a.value atoms))) :
    (defect G x a).value atoms = 0 := AddCommGroup.sub_eq_zero_iff.2
  (h.trans (congrArg (x.value atoms * ·) (value_replaced (fun | 0 | 1 | _ + 2 => rfl) G).symm))

theorem Root.multiple {w : Witness} {m : Nat} {t : RingExpr} (h : Root G A) (positive : 0 < p) (check : w.shows p m G t) :
    Multiple m (t.value (triple X A (comp A (X ^ p)))) := by
  let atoms := triple X A (comp A (X ^ p))
  have ⟨expands, one⟩ := Bool.and_eq_true_iff.1 check
  have whole : ∀ i, Multiple 1 (atoms i)
    | 0 => whole_polynomial (.atom 0) | 1 => h.whole | _ + 2 => h.whole.spread positive
  have first : ∀ i, (atoms i).get 0 = 0
    | 0 => rfl | 1 => h.first | _ + 2 => (congrArg (· * 1) h.first).trans (Rat.zero_mul 1)
  have equation : X ^ w.shift * (w.unit.value atoms * t.value atoms) = const m * w.rest.value atoms +
      (w.first.value atoms * (defect G (.atom 0) (.atom 1)).value atoms +
        w.second.value atoms * (defect G (.pow (.atom 0) p) (.atom 2)).value atoms) := AddCommGroup.sub_eq_zero_iff.1
    ((Expr.eval_expand (atoms := atoms) Poly.eval_var _).symm.trans (Poly.eval_of_isZero expands))
  rw [value_defect (atoms := atoms) (x := .atom 0) (a := .atom 1) h,
    value_defect (atoms := atoms) (x := .pow (.atom 0) p) (a := .atom 2) (h.spread positive),
    Semiring.mul_zero, Semiring.mul_zero, Semiring.add_zero, Semiring.add_zero, const_mul] at equation
  refine (whole_value whole w.unit).cancel ((map_value isHom_first first _).trans (_root_.of_decide_eq_true one)) fun n => ?_
  obtain ⟨z, rest⟩ := whole_value whole w.rest (n + w.shift)
  have same := congrArg (·.get (n + w.shift)) equation
  simp only [get_X_pow_mul, get_scale, rest, Int.one_mul, Nat.add_sub_cancel] at same
  rw [if_neg (by omega)] at same
  exact ⟨z, same.trans (Rat.intCast_mul m z).symm⟩

end Lakatos.Series
