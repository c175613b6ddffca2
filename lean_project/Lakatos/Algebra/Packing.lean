import Lakatos.Algebra.Identity

/-!
# Expanding an identity with huge numbers for some of its atoms

Kronecker's substitution: if the coefficients of a polynomial add up to less than `B` in size, and its degree is less
than `D`, it is `0` as soon as it vanishes at `xᵢ = B ^ D ^ i`, since its coefficients are the digits of that value.
So we put these numbers for the atoms that occur most, and expand only in the others. A dense polynomial in `n` and `k`
is then one integer, which the kernel multiplies in one step.
-/

namespace Lakatos.Algebra
open Lean.Grind
attribute [local instance] Ring.intCast

variable {α : Type} [CommRing α] {x : Nat → α} {B D c d e i j N K : Nat} {r s : α} {v w : Int} {M M' P : Nat → α → Prop}

/-- The exponents of a monomial, none of them above `d`, are the digits of a code in base `D`. -/
inductive Codes (D d : Nat) : (Nat → α) → Nat → α → Prop
  | one {x : Nat → α} : Codes D d x 0 1
  | digit {x : Nat → α} {c : Nat} {r : α} (e : Nat) (small : e ≤ d) (rest : Codes D d (fun i => x (i + 1)) c r) :
    Codes D d x (e + D * c) (x 0 ^ e * r)

theorem Codes.mono (h : Codes D d x c r) (le : d ≤ e) : Codes D e x c r := by
  induction h with
  | one => exact .one
  | digit _ small _ ih => exact .digit _ (by omega) ih

theorem Codes.split (h : Codes D d x c r) :
    ∃ e c' s, e ≤ d ∧ c = e + D * c' ∧ r = x 0 ^ e * s ∧ Codes D d (fun i => x (i + 1)) c' s := by
  cases h with
  | one => exact ⟨0, 0, 1, d.zero_le, rfl, by rw [Semiring.pow_zero, Semiring.mul_one], .one⟩
  | digit e small rest => exact ⟨e, _, _, small, rfl, rfl, rest⟩

theorem Codes.atom : ∀ (i : Nat) (x : Nat → α), Codes D 1 x (D ^ i) (x i)
  | 0, x => by simpa [Semiring.pow_one, Semiring.mul_one] using Codes.digit (D := D) (x := x) 1 (Nat.le_refl 1) .one
  | i + 1, x => by
    simpa [Semiring.pow_zero, Semiring.one_mul, Nat.pow_succ'] using
      Codes.digit (D := D) (x := x) 0 (Nat.zero_le 1) (Codes.atom i fun i => x (i + 1))

theorem Codes.mul (h : Codes D d x i r) (k : Codes D e x j s) : Codes D (d + e) x (i + j) (r * s) := by
  induction h generalizing j s with
  | one => rw [Nat.zero_add, Semiring.one_mul]; exact k.mono (by omega)
  | @digit x c r a small _ ih =>
    obtain ⟨b, c', t, _, rfl, rfl, rest⟩ := k.split
    rw [show a + D * c + (b + D * c') = a + b + D * (c + c') by rw [Nat.mul_add]; omega,
      show x 0 ^ a * r * (x 0 ^ b * t) = x 0 ^ (a + b) * (r * t) by
        simp only [Semiring.pow_add, Semiring.mul_assoc, CommSemiring.mul_left_comm r]]
    exact .digit _ (by omega) (ih rest)

theorem Codes.eq_one (h : Codes D d x c r) (positive : 0 < D) (zero : c = 0) : r = 1 := by
  induction h with
  | one => rfl
  | @digit _ c _ e _ _ ih =>
    have : D * c = 0 := by omega
    rw [show e = 0 by omega, ih ((Nat.mul_eq_zero.1 this).resolve_left (by omega)), Semiring.pow_zero, Semiring.mul_one]

theorem Codes.unique (h : Codes (d + 1) d x c r) (k : Codes (d + 1) d x c s) : r = s := by
  induction h generalizing s with
  | one => exact (k.eq_one d.succ_pos rfl).symm
  | @digit _ c _ a small _ ih =>
    obtain ⟨b, c', t, small', same, rfl, rest⟩ := k.split
    obtain rfl : a = b := by
      simpa [Nat.mod_eq_of_lt (Nat.lt_succ_of_le small), Nat.mod_eq_of_lt (Nat.lt_succ_of_le small')] using
        congrArg (· % (d + 1)) same
    obtain rfl : c = c' := Nat.eq_of_mul_eq_mul_left d.succ_pos (Nat.add_left_cancel same)
    rw [ih rest]

/-- A sum of multiples of monomials, which `M` gives with their codes; the same sum of `B ^ code`; and the total size of
the coefficients. -/
inductive Packs (B : Nat) (M : Nat → α → Prop) : α → Int → Nat → Prop
  | zero : Packs B M 0 0 0
  | term {i : Nat} {m : α} (c : Int) (h : M i m) : Packs B M (c * m) (c * (B : Int) ^ i) c.natAbs
  | add {r s : α} {v w : Int} {N K : Nat} : Packs B M r v N → Packs B M s w K → Packs B M (r + s) (v + w) (N + K)

theorem Packs.mono (h : Packs B M r v N) (wider : ∀ {i m}, M i m → M' i m) : Packs B M' r v N := by
  induction h with
  | zero => exact .zero
  | term c h => exact .term c (wider h)
  | add _ _ p q => exact p.add q

theorem Packs.mul (h : Packs B M r v N) (k : Packs B M' s w K)
    (product : ∀ {i j m n}, M i m → M' j n → P (i + j) (m * n)) : Packs B P (r * s) (v * w) (N * K) := by
  induction h with
  | zero => rw [Semiring.zero_mul, Int.zero_mul, Nat.zero_mul]; exact .zero
  | add _ _ p q => rw [Semiring.right_distrib, Int.add_mul, Nat.add_mul]; exact p.add q
  | @term i m c h =>
    induction k with
    | zero => rw [Semiring.mul_zero, Int.mul_zero]; exact .zero
    | add _ _ p q => rw [Semiring.left_distrib, Int.mul_add, Nat.mul_add]; exact p.add q
    | term c' h' =>
      simpa only [Ring.intCast_mul, Int.natAbs_mul, Int.pow_add, Semiring.mul_assoc, CommSemiring.mul_left_comm m,
        Int.mul_assoc, Int.mul_left_comm (_ ^ i)] using Packs.term (B := B) (c * c') (product h h')

theorem Packs.neg (h : Packs B M r v N) : Packs B M (-r) (-v) N := by
  induction h with
  | zero => rw [AddCommGroup.neg_zero]; exact .zero
  | term c h => simpa only [Ring.intCast_neg, Ring.neg_mul, Int.neg_mul, Int.natAbs_neg] using Packs.term (B := B) (-c) h
  | add _ _ p q => rw [AddCommGroup.neg_add, Int.neg_add]; exact p.add q

theorem Packs.bounded (h : Packs B M r v N) : ∃ top, Packs B (fun i m => i < top ∧ M i m) r v N := by
  induction h with
  | zero => exact ⟨0, .zero⟩
  | @term i _ c h => exact ⟨i + 1, .term c ⟨i.lt_succ_self, h⟩⟩
  | add _ _ p q =>
    have ⟨a, p⟩ := p; have ⟨b, q⟩ := q
    exact ⟨a + b, (p.mono fun h => ⟨by omega, h.2⟩).add (q.mono fun h => ⟨by omega, h.2⟩)⟩

/-- The last digit, taken off. -/
theorem Packs.last {m : α} (h : Packs B M r v N) (only : ∀ n, M 0 n → n = m) :
    ∃ (c : Int) (s : α) (w : Int) (K : Nat),
      r = c * m + s ∧ v = c + B * w ∧ c.natAbs + K ≤ N ∧ Packs B (fun i => M (i + 1)) s w K := by
  have none (s : α) : s = (0 : Int) * m + s := by rw [Ring.intCast_zero, Semiring.zero_mul, AddCommMonoid.zero_add]
  induction h with
  | zero => exact ⟨0, 0, 0, 0, none 0, rfl, Nat.le_refl 0, .zero⟩
  | @term i n c h =>
    cases i with
    | zero => exact ⟨c, 0, 0, 0, by rw [only n h, Semiring.add_zero], by simp, Nat.le_refl _, .zero⟩
    | succ i => exact ⟨0, _, _, _, none _, by simp [Int.pow_succ', Int.mul_left_comm], by simp, .term c h⟩
  | add _ _ p q =>
    obtain ⟨c, _, _, _, rfl, rfl, _, p⟩ := p
    obtain ⟨d, _, _, _, rfl, rfl, _, q⟩ := q
    exact ⟨c + d, _, _, _, by rw [Ring.intCast_add]; clear none only; grobner, by rw [Int.mul_add]; omega, by omega, p.add q⟩

theorem Packs.eq_zero (h : Packs B M r 0 N) (small : N < B) (unique : ∀ {i m n}, M i m → M i n → m = n) : r = 0 := by
  obtain ⟨top, h⟩ := h.bounded
  induction top generalizing M r N with
  | zero =>
    generalize (0 : Int) = v at h
    clear small ‹Packs B M r _ N›
    induction h with
    | zero => rfl
    | term _ h => exact absurd h.1 (Nat.not_lt_zero _)
    | add _ _ p q => rw [p, q, Semiring.add_zero]
  | succ top ih =>
    have ⟨m, only⟩ : ∃ m, ∀ n, M 0 n → n = m := Classical.byCases (p := ∃ m, M 0 m)
      (fun ⟨m, h⟩ => ⟨m, fun _ k => unique k h⟩) fun no => ⟨0, fun n k => absurd ⟨n, k⟩ no⟩
    obtain ⟨c, s, w, K, rfl, value, size, rest⟩ := h.last fun n h => only n h.2
    obtain rfl : c = 0 := Int.eq_zero_of_dvd_of_natAbs_lt_natAbs (d := B) ⟨-w, by rw [Int.mul_neg]; omega⟩ (by omega)
    obtain rfl : w = 0 := (Int.mul_eq_zero.1 (show B * w = 0 by omega)).resolve_left (by omega)
    rw [ih (M := fun i => M (i + 1)) (rest.mono (·.2)) (by omega) unique (rest.mono fun h => ⟨by omega, h.2⟩),
      Ring.intCast_zero, Semiring.zero_mul, Semiring.add_zero]

noncomputable section

/-- A bound on the total size of its coefficients, given that of each atom. -/
def Expr.norm (atoms : Nat → Nat) (e : RingExpr) : Nat :=
  e.rec atoms (fun n => n) (fun _ a => a) (fun _ _ => Nat.add) (fun _ _ => Nat.add) (fun _ _ => Nat.mul)
    (fun _ n a => Nat.pow a n) fun f => f.elim

/-- A bound on its degree, given that of each atom. -/
def Expr.degree (atoms : Nat → Nat) (e : RingExpr) : Nat :=
  e.rec atoms (fun _ => nat_lit 0) (fun _ a => a) (fun _ _ a b => Nat.add a (Nat.sub b a))
    (fun _ _ a b => Nat.add a (Nat.sub b a)) (fun _ _ => Nat.add) (fun _ n a => Nat.mul a n) fun f => f.elim

/-- The first atoms are numbers, as long as the expansion stays below some `2 ^ 19` bits. -/
def packed (count B D i : Nat) : Poly :=
  ((Nat.blt i count).and' (Nat.blt B (Nat.pow 2 (Nat.div (Nat.pow 2 19) (Nat.pow D (Nat.succ i)))))).rec
    (.var i) (.ofNat (Nat.pow B (Nat.pow D i)))

def Expr.packsToZero (count : Nat) (rules : Rules) (e : RingExpr) : Bool :=
  let B := Nat.succ (e.norm (rules.through Expr.norm fun _ => nat_lit 1))
  let D := Nat.succ (e.degree (rules.through Expr.degree fun _ => nat_lit 1))
  (e.expand (rules.through Expr.expand (packed count B D))).isZero

/-- The polynomial, at Kronecker's point, packs `r`, which has at most this degree and this norm. -/
def Spells (B D : Nat) (x : Nat → α) (r : α) (p : Poly) (degree norm : Nat) : Prop :=
  Packs B (Codes D degree x) r (p.eval fun i => (B : Int) ^ D ^ i) norm

theorem Expr.spells {values : Nat → Poly} {degrees norms : Nat → Nat}
    (h : ∀ i, Spells B D x (x i) (values i) (degrees i) (norms i)) (e : RingExpr) :
    Spells B D x (e.value x) (e.expand values) (e.degree degrees) (e.norm norms) := by
  have number (n : Nat) : Packs B (Codes D 0 x) (OfNat.ofNat n) n n := by
    simpa [Semiring.mul_one, Ring.intCast_natCast, Semiring.ofNat_eq_natCast n] using
      Packs.term (B := B) (M := Codes D 0 x) n .one
  have add {r s v w a b N K} (p : Packs B (Codes D a x) r v N) (q : Packs B (Codes D b x) s w K) :
      Packs B (Codes D (a + (b - a)) x) (r + s) (v + w) (N + K) :=
    (p.mono (·.mono (by omega))).add (q.mono (·.mono (by omega)))
  unfold Spells at *
  induction e with
  | atom i => exact h i
  | num n => erw [Poly.eval_ofNat]; exact number n
  | neg a p => erw [Poly.eval_neg]; exact p.neg
  | add a b p q => erw [Poly.eval_add]; exact add p q
  | sub a b p q => erw [Poly.eval_sub]; have := add p q.neg; rwa [← Ring.sub_eq_add_neg] at this
  | mul a b p q => erw [Poly.eval_mul]; exact p.mul q .mul
  | binary f => exact f.elim
  | pow a n p =>
    erw [Poly.eval_pow]
    show Packs B (Codes D (a.degree degrees * n) x) (a.value x ^ n) _ (a.norm norms ^ n)
    induction n with
    | zero => rw [Semiring.pow_zero, Int.pow_zero]; exact number 1
    | succ n ih => rw [Semiring.pow_succ, Int.pow_succ]; exact ih.mul p .mul

theorem Rules.Hold.spells {rules : Rules} (h : rules.Hold x) (count i : Nat) :
    Spells B D x (x i) (rules.through Expr.expand (packed count B D) i) (rules.through Expr.degree (fun _ => 1) i)
      (rules.through Expr.norm (fun _ => 1) i) := by
  induction h generalizing i with
  | nil =>
    have point : (packed count B D i).eval (fun i => (B : Int) ^ D ^ i) = (B : Int) ^ D ^ i := by
      unfold packed
      cases Bool.and' _ _
      · exact Poly.eval_var i
      · exact (Poly.eval_ofNat _).trans (Int.natCast_pow ..)
    show Packs B (Codes D 1 x) (x i) ((packed count B D i).eval _) 1
    simpa [point, Ring.intCast_one, Semiring.one_mul] using Packs.term (B := B) 1 (Codes.atom (D := D) i x)
  | cons index value rest h _ ih =>
    simp only [Rules.through_cons]
    split
    · subst i; rw [h]; exact value.spells ih
    · exact ih i

theorem sound_packed (count : Nat) (ctx : Lean.RArray α) (l r scale zero : RingExpr) (rules : Rules)
    (hold : rules.Hold ctx.get) (vanishes : Vanishes ctx.get zero) (regular : Regular (scale.value ctx.get))
    (check : (Expr.sub (.mul scale (.sub l r)) zero).packsToZero count rules = true) :
    l.value ctx.get = r.value ctx.get := by
  refine eq_of_vanishes vanishes regular ?_
  have (e : RingExpr) (check : e.packsToZero count rules = true) : e.value ctx.get = 0 := by
    have packs := e.spells (hold.spells (B := e.norm (rules.through Expr.norm fun _ => 1) + 1)
      (D := e.degree (rules.through Expr.degree fun _ => 1) + 1) count)
    rw [Spells, Poly.eval_of_isZero check] at packs
    exact packs.eq_zero (Nat.lt_succ_self _) Codes.unique
  exact this _ check

end
end Lakatos.Algebra
