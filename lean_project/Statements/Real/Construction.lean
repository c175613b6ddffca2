import Statements.Real.Cauchy
import Statements.Real.Specification

/-!
# A complete ordered field exists

The classes of Cauchy sequences of rationals form one. Only the last theorem is used elsewhere.
-/

namespace Lakatos.Cauchy
open Std Lean.Grind

def Sequence := { f : Nat → Rat // Close f f }

instance setoid : Setoid Sequence := ⟨fun f g => Close f.1 g.1, fun f => f.2, Close.symm, Close.trans⟩

def Limit := Quotient setoid

namespace Limit

def mk (f : Nat → Rat) (h : Close f f) : Limit := Quotient.mk setoid ⟨f, h⟩

@[elab_as_elim, induction_eliminator]
theorem ind {P : Limit → Prop} (h : ∀ f hf, P (mk f hf)) (x : Limit) : P x := Quotient.ind (fun f => h f.1 f.2) x

theorem ext {f g hf hg} (h : ∀ n, f n = g n) : mk f hf = mk g hg := by cases funext h; rfl

def of (q : Rat) : Limit := mk (fun _ => q) (.const q)

instance : Add Limit := ⟨Quotient.lift₂ (fun f g : Sequence => mk _ (f.2.add g.2))
  fun _ _ _ _ p q => Quotient.sound (Close.add p q)⟩

instance : Mul Limit := ⟨Quotient.lift₂ (fun f g : Sequence => mk _ (f.2.mul g.2))
  fun _ _ _ _ p q => Quotient.sound (Close.mul p q)⟩

instance : Neg Limit := ⟨Quotient.lift (fun f : Sequence => mk _ f.2.neg) fun _ _ p => Quotient.sound (Close.neg p)⟩

def power (x : Limit) : Nat → Limit
  | 0 => of 1
  | n + 1 => power x n * x

instance ring : CommRing Limit where
  natCast := ⟨fun n => of n⟩
  intCast := ⟨fun n => of n⟩
  ofNat n := ⟨of (OfNat.ofNat n)⟩
  nsmul := ⟨fun n x => of n * x⟩
  zsmul := ⟨fun n x => of n * x⟩
  npow := ⟨power⟩
  sub x y := x + -y
  add_zero := ind fun _ _ => ext fun _ => Rat.add_zero _
  add_comm := ind fun _ _ => ind fun _ _ => ext fun _ => Rat.add_comm ..
  add_assoc := ind fun _ _ => ind fun _ _ => ind fun _ _ => ext fun _ => Rat.add_assoc ..
  mul_comm := ind fun _ _ => ind fun _ _ => ext fun _ => Rat.mul_comm ..
  mul_assoc := ind fun _ _ => ind fun _ _ => ind fun _ _ => ext fun _ => Rat.mul_assoc ..
  mul_one := ind fun _ _ => ext fun _ => Rat.mul_one _
  one_mul := ind fun _ _ => ext fun _ => Rat.one_mul _
  left_distrib := ind fun _ _ => ind fun _ _ => ind fun _ _ => ext fun _ => Rat.mul_add ..
  right_distrib := ind fun _ _ => ind fun _ _ => ind fun _ _ => ext fun _ => Rat.add_mul ..
  zero_mul := ind fun _ _ => ext fun _ => Rat.zero_mul _
  mul_zero := ind fun _ _ => ext fun _ => Rat.mul_zero _
  neg_add_cancel := ind fun _ _ => ext fun _ => Rat.neg_add_cancel _
  pow_zero _ := rfl
  pow_succ _ _ := rfl
  ofNat_succ n := ext fun _ => Semiring.ofNat_succ n
  sub_eq_add_neg _ _ := rfl
  neg_zsmul i := ind fun f _ => ext fun n => Rat.neg_mul i (f n)

def Pos : Limit → Prop :=
  Quotient.lift (fun f : Sequence => Positive f.1) fun _ _ h => propext ⟨(Close.symm h).positive, Close.positive h⟩

variable {x y : Limit}

theorem pos_of {q : Rat} : Pos (of q) ↔ 0 < q :=
  ⟨fun ⟨_, _, h⟩ => let ⟨_, _⟩ := h.somewhere; by grind, fun h => ⟨q, h, .always fun _ _ => Rat.le_refl⟩⟩

theorem Pos.add : Pos x → Pos y → Pos (x + y) := by
  induction x; induction y
  exact fun ⟨a, _, p⟩ ⟨b, _, q⟩ => ⟨a + b, by grind, (p.and q).imp fun _ _ => by grind⟩

theorem Pos.mul : Pos x → Pos y → Pos (x * y) := by
  induction x; induction y
  exact fun ⟨a, ha, p⟩ ⟨b, hb, q⟩ => ⟨a * b, Rat.mul_pos ha hb, (p.and q).imp fun _ _ ⟨p, q⟩ =>
    Rat.le_trans (Rat.mul_le_mul_of_nonneg_left q (Rat.le_of_lt ha)) (Rat.mul_le_mul_of_nonneg_right p (by grind))⟩

theorem trichotomy : ¬Pos x → ¬Pos (-x) → x = 0 := by
  induction x with | _ f h => exact fun p q => Quotient.sound (h.trichotomy p q)

theorem Pos.exists_inv : Pos x → ∃ y, x * y = 1 := by
  induction x with | _ f h =>
  intro pos
  have ⟨δ, _, above⟩ := pos
  refine ⟨mk _ (h.inv pos), Quotient.sound fun ε _ => above.imp fun m _ (_ : δ ≤ f m) => ?_⟩
  show Within ε (f m * (f m)⁻¹ - 1)
  rw [Rat.mul_inv_cancel _ (by grind)]
  constructor <;> grind

theorem exists_inv (x : Limit) : ∃ y, (x = 0 → y = 0) ∧ (x ≠ 0 → x * y = 1) := by
  by_cases p : Pos x
  · have ⟨y, h⟩ := p.exists_inv; exact ⟨y * y * x, by grind, by grind⟩
  by_cases q : Pos (-x)
  · have ⟨y, h⟩ := q.exists_inv; exact ⟨y * y * x, by grind, by grind⟩
  exact ⟨0, fun _ => rfl, absurd (trichotomy p q)⟩

theorem not_pos_zero : ¬Pos 0 := fun h => Rat.lt_irrefl (pos_of.1 h)

theorem zero_ne_one : (0 : Limit) ≠ 1 := fun h => not_pos_zero (h ▸ (pos_of (q := 1)).2 (by decide))

noncomputable def inv (x : Limit) : Limit := (exists_inv x).choose

theorem inv_zero : inv 0 = 0 := (exists_inv 0).choose_spec.1 rfl

theorem mul_inv : x ≠ 0 → x * inv x = 1 := (exists_inv x).choose_spec.2

theorem inv_inv (x : Limit) : inv (inv x) = x := by
  by_cases h : x = 0
  · rw [h, inv_zero, inv_zero]
  · have left := mul_inv h
    have right := mul_inv (x := inv x) fun e => zero_ne_one (by rwa [e, Semiring.mul_zero] at left)
    grind only

noncomputable def zpower (x : Limit) : Int → Limit
  | (n : Nat) => x ^ n
  | .negSucc n => inv (x ^ (n + 1))

noncomputable instance : Field Limit where
  inv := inv
  div x y := x * inv y
  zpow := ⟨zpower⟩
  div_eq_mul_inv _ _ := rfl
  zero_ne_one := zero_ne_one
  inv_zero := inv_zero
  mul_inv_cancel := mul_inv
  zpow_zero _ := rfl
  zpow_succ _ _ := rfl
  zpow_neg
    | _, (0 : Nat) => (mul_inv zero_ne_one.symm).symm.trans (Semiring.one_mul _)
    | _, (_ + 1 : Nat) => rfl
    | _, .negSucc _ => (inv_inv _).symm

instance : LT Limit := ⟨fun x y => Pos (y - x)⟩
instance : LE Limit := ⟨fun x y => ¬y < x⟩

theorem Pos.of_eq (h : Pos x) (e : x = y := by grind only) : Pos y := e ▸ h

theorem lt_asymm (p : x < y) (q : y < x) : False := not_pos_zero (Pos.add p q).of_eq

theorem le_antisymm (p : x ≤ y) (q : y ≤ x) : x = y := by
  have := trichotomy (x := x - y) p fun h => q (h.of_eq (y := y - x))
  grind only

instance : IsLinearOrder Limit where
  le_refl _ h := lt_asymm h h
  le_antisymm _ _ := le_antisymm
  le_total _ _ := Classical.not_and_iff_not_or_not.1 fun h => lt_asymm h.1 h.2
  le_trans x y z p q h := by
    by_cases k : x < y
    · exact q ((Pos.add h k).of_eq (y := y - z))
    · exact q (le_antisymm p k ▸ h)

instance : LawfulOrderLT Limit := ⟨fun _ _ => ⟨fun h => ⟨lt_asymm h, (· h)⟩, fun h => Classical.not_not.1 h.2⟩⟩

instance : OrderedRing Limit where
  add_le_left_iff {a b} c := by
    show ¬Pos (a - b) ↔ ¬Pos (a + c - (b + c))
    rw [show a + c - (b + c) = a - b by grind only]
  zero_lt_one := ((pos_of (q := 1)).2 (by decide)).of_eq (x := 1) (y := 1 - 0)
  mul_lt_mul_of_pos_left {a b c} p q := (Pos.mul p q).of_eq (y := c * b - c * a)
  mul_lt_mul_of_pos_right {a b c} p q := (Pos.mul p q).of_eq (y := b * c - a * c)

theorem of_le_of {p q : Rat} (h : p ≤ q) : of p ≤ of q := fun k => by
  have := (pos_of (q := p + -q)).1 k
  grind

/-- If one limit is below another, then a margin separates each from the late terms of the other's sequence. -/
theorem margin {f g hf hg} : mk f hf < mk g hg →
    ∃ δ, 0 < δ ∧ Eventually fun m _ => of (f m) < mk g hg ∧ mk f hf < of (g m - δ) := by
  intro ⟨δ, _, (gap : Eventually fun m _ => δ ≤ g m + -f m)⟩
  have pos : 0 < δ / 3 := by grind
  have ⟨N, h⟩ := (gap.and (hf _ pos)).and (hg _ pos)
  refine ⟨δ / 3, pos, N, fun k _ hk _ => ⟨?_, ?_⟩⟩ <;>
    exact ⟨δ / 3, pos, N, fun m _ hm _ => by have := h m k hm hk; clear h gap; grind only [Within]⟩

theorem exists_of_gt (x : Limit) : ∃ q, x < of q := by
  induction x with | _ f h =>
  have ⟨B, _, h⟩ := h.bounded
  exact ⟨B + 1, 1, by decide, h.imp fun _ _ => by grind [Within]⟩

/-- Term `n` of the least upper bound is a rational upper bound that is within `1 / (n + 1)` of being none. -/
theorem complete (S : Limit → Prop) (inhabited : ∃ x, S x) (bounded : ∃ b, ∀ x, S x → x ≤ b) :
    ∃ s, (∀ x, S x → x ≤ s) ∧ ∀ b, (∀ x, S x → x ≤ b) → s ≤ b := by
  let Upper (q : Rat) := ∀ x, S x → x ≤ of q
  have mono {p q} (h : Upper p) (k : p ≤ q) : Upper q := fun x hx => le_trans (h x hx) (of_le_of k)
  have tight {ε : Rat} (hε : 0 < ε) : ∃ q, Upper q ∧ ¬Upper (q - ε) := Classical.byContradiction fun none => by
    have ⟨x, hx⟩ := inhabited
    have ⟨b, hb⟩ := bounded
    have ⟨high, hh⟩ := exists_of_gt b
    have ⟨low, hl⟩ := exists_of_gt (-x)
    have all (n : Nat) : Upper (high - n * ε) := by
      induction n with
      | zero => exact mono (fun x hx => le_trans (hb x hx) (le_of_lt hh)) (by grind only)
      | succ n ih =>
        exact mono (Classical.not_not.1 fun h => none ⟨_, ih, h⟩) (by rw [Rat.natCast_add]; grind only)
    have ⟨n, hn⟩ := exists_nat_mul_gt (high + low) hε
    exact mono (q := -low) (all n) (by grind only) x hx (Pos.of_eq hl (y := x - -of low))
  have step (n : Nat) : 0 < ((n : Rat) + 1)⁻¹ := Rat.inv_pos.2 (by have := @Rat.natCast_nonneg n; grind only)
  have ⟨f, hf⟩ := Classical.axiomOfChoice fun n => tight (step n)
  have near (m n : Nat) : f m - ((m : Rat) + 1)⁻¹ < f n := Rat.not_le.1 fun h => (hf m).2 (mono (hf n).1 h)
  have cauchy : Close f f := fun ε hε =>
    ((eventually_inv_le hε).and (eventually_inv_le hε).swap).imp fun m n => by
      have p := near m n; have q := near n m
      generalize ((m : Rat) + 1)⁻¹ = a, ((n : Rat) + 1)⁻¹ = b at p q
      clear near hf step tight mono
      grind only [Within]
  refine ⟨mk f cauchy, ind fun g _ hx less => ?_, ind fun g _ hb less => ?_⟩
  · have ⟨_, _, h⟩ := margin less
    have ⟨n, h, _⟩ := h.somewhere
    exact (hf n).1 _ hx h
  · have ⟨δ, hδ, h⟩ := margin less
    have ⟨n, ⟨_, h⟩, _, small⟩ := (h.and (eventually_inv_le hδ)).somewhere
    refine (hf n).2 (mono (fun x hx => le_trans (hb x hx) (le_of_lt h)) ?_)
    rw [Rat.sub_eq_add_neg, Rat.sub_eq_add_neg]
    exact Rat.add_le_add_left.2 (Rat.neg_le_neg small)

end Limit
end Cauchy

theorem exists_completeOrderedField : Nonempty CompleteOrderedField := ⟨⟨Cauchy.Limit, Cauchy.Limit.complete⟩⟩

end Lakatos
