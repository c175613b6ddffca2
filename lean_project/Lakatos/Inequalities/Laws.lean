import Lakatos.Integers.Powers
import Lakatos.Integers.Sums
import Lakatos.Real.Continuity

/-!
# What is known of terms that are no polynomials

A certificate treats such a term as an unknown, and takes instances of these laws as further hypotheses.
-/

namespace Lakatos.Inequalities
open Std Lean.Grind

theorem ite_cases {α : Type} (c : Prop) [Decidable c] (a b : α) :
    c ∧ (if c then a else b) = a ∨ ¬c ∧ (if c then a else b) = b := by
  by_cases h : c <;> simp [h]

theorem ite_iff {c p q : Prop} [Decidable c] : (if c then p else q) ↔ (c → p) ∧ (¬c → q) := by
  by_cases h : c <;> simp [h]

theorem not_or_of_imp {p q : Prop} (h : p → q) : ¬p ∨ q := (Classical.em p).symm.imp_right h

theorem imp_imp {p q r s : Prop} (f : r → p) (g : q → s) (h : p → q) : r → s := g ∘ h ∘ f

theorem div_mul_of_ne_zero {α : Type} [Field α] (a b : α) (h : b ≠ 0) : a / b * b = a := Field.div_mul_cancel h

theorem ediv_bounds (a d : Int) (h : 0 < d) : d * (a / d) ≤ a ∧ a < d * (a / d) + d :=
  ⟨Int.mul_ediv_self_le (Int.ne_of_gt h), Int.lt_mul_ediv_self_add h⟩

theorem fdiv_of_nonpos (a : Int) {d : Int} (h : d ≤ 0) : a.fdiv d = -a / -d := by
  rw [← Int.neg_fdiv_neg, Int.fdiv_eq_ediv_of_nonneg _ (by omega)]

theorem rat_floor_spec (q : Rat) : (floor q : Rat) ≤ q ∧ q < (floor q : Rat) + 1 :=
  ⟨q.floor_le, by simpa [Rat.intCast_add, floor] using q.lt_floor_add_one⟩

theorem isqrt_bounds (n : Int) (h : 0 ≤ n) : isqrt n * isqrt n ≤ n ∧ n < (isqrt n + 1) * (isqrt n + 1) := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  exact ⟨Int.ofNat_le.2 k.sqrt_le, Int.ofNat_lt.2 k.lt_succ_sqrt⟩

/-- The types whose `min` and `max` are what the order says. -/
class LawfulExtrema (α : Type) [LE α] [Min α] [Max α] : Prop where
  min_cases (a b : α) : a ≤ b ∧ min a b = a ∨ b ≤ a ∧ min a b = b
  max_cases (a b : α) : a ≤ b ∧ max a b = b ∨ b ≤ a ∧ max a b = a

export LawfulExtrema (min_cases max_cases)

instance : LawfulExtrema Int := ⟨by omega, by omega⟩
instance : LawfulExtrema Rat := ⟨by grind, by grind⟩
instance : LawfulExtrema Real := ⟨by grind, by grind⟩

/-- `f a n` is `a` to the power `n`, for `0 ≤ n`. It covers both `pow` and `zpow`. -/
def IsPower {α : Type} [CommRing α] (f : α → Int → α) : Prop := ∀ a (k : Nat), f a k = a ^ k

theorem isPower_pow : IsPower pow := pow_natCast

theorem isPower_zpow {α : Type} [Field α] : IsPower (zpow (α := α)) := zpow_natCast

theorem zpow_neg_mul {α : Type} [Field α] (a : α) (k : Nat) (h : a ≠ 0) : zpow a (-(k : Int)) * a ^ k = 1 := by
  rw [zpow_neg, zpow_natCast, Field.inv_mul_cancel (mt (Field.of_pow_eq_zero a k) h)]

namespace IsPower
variable {α : Type} [CommRing α] {f : α → Int → α} (is : IsPower f)
include is

theorem add (a : α) (m n : Int) (hm : 0 ≤ m) (hn : 0 ≤ n) : f a (m + n) = f a m * f a n := by
  obtain ⟨j, rfl⟩ := Int.eq_ofNat_of_zero_le hm
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le hn
  rw [← Int.natCast_add, is, is, is, Semiring.pow_add]

theorem multiple (a : α) (k : Nat) (n : Int) (h : 0 ≤ n) : f a (k * n) = f a n ^ k := by
  induction k with
  | zero => rw [Int.natCast_zero, Int.zero_mul, Semiring.pow_zero]; exact (is a 0).trans (Semiring.pow_zero a)
  | succ k ih =>
    rw [Int.natCast_succ, Int.add_mul, Int.one_mul, is.add _ _ _ (Int.mul_nonneg (by omega) h) h, ih, Semiring.pow_succ]

theorem mul (a b : α) (n : Int) (h : 0 ≤ n) : f (a * b) n = f a n * f b n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, is, is, CommSemiring.mul_pow]

theorem one (n : Int) (h : 0 ≤ n) : f 1 n = 1 := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, Semiring.one_pow]

attribute [local instance] Ring.intCast

theorem intCast (a n : Int) (h : 0 ≤ n) : f (a : α) n = (pow a n : Int) := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, pow_natCast, Ring.intCast_pow]

theorem ofNat (a : Nat) (n : Int) (h : 0 ≤ n) : f (OfNat.ofNat a) n = (pow (OfNat.ofNat a) n : Int) := by
  rw [← is.intCast _ n h, Ring.intCast_ofNat]

variable [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]

theorem nonneg (a : α) (n : Int) (ha : 0 ≤ a) (h : 0 ≤ n) : 0 ≤ f a n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is]; clear h
  induction k with
  | zero => rw [Semiring.pow_zero]; exact OrderedRing.zero_le_one
  | succ k ih => rw [Semiring.pow_succ]; exact OrderedRing.mul_nonneg ih ha

theorem le_of_base_le (a b : α) (n : Int) (ha : 0 ≤ a) (ab : a ≤ b) (h : 0 ≤ n) : f a n ≤ f b n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is, is]; clear h
  induction k with
  | zero => rw [Semiring.pow_zero, Semiring.pow_zero]; exact le_refl _
  | succ k ih =>
    rw [Semiring.pow_succ, Semiring.pow_succ]
    exact le_trans (OrderedRing.mul_le_mul_of_nonneg_left ab (is a k ▸ is.nonneg a k ha (by omega)))
      (OrderedRing.mul_le_mul_of_nonneg_right ih (le_trans ha ab))

theorem mul_le_of_base_le (a b : α) (n : Int) (ha : 0 ≤ a) (ab : a ≤ b) (h : 1 ≤ n) : f a n * b ≤ f b n * a := by
  have peel (c : α) : f c n = f c (n - 1) * c := by
    have := is.add c (n - 1) 1 (by omega) (by omega)
    rwa [Int.sub_add_cancel, show f c 1 = c from (is c 1).trans (Semiring.pow_one c)] at this
  rw [peel a, peel b, Semiring.mul_assoc, Semiring.mul_assoc, CommSemiring.mul_comm b]
  exact OrderedRing.mul_le_mul_of_nonneg_right (is.le_of_base_le a b _ ha ab (by omega))
    (OrderedRing.mul_nonneg ha (le_trans ha ab))

theorem one_le (a : α) (n : Int) (ha : 1 ≤ a) (h : 0 ≤ n) : 1 ≤ f a n :=
  is.one n h ▸ is.le_of_base_le 1 a n OrderedRing.zero_le_one ha h

theorem le_one (a : α) (n : Int) (ha : 0 ≤ a) (small : a ≤ 1) (h : 0 ≤ n) : f a n ≤ 1 :=
  is.one n h ▸ is.le_of_base_le a 1 n ha small h

theorem le_of_exponent_le (a : α) (m n : Int) (ha : 1 ≤ a) (hm : 0 ≤ m) (h : m ≤ n) : f a m ≤ f a n := by
  have := OrderedRing.mul_le_mul_of_nonneg_left (is.one_le a (n - m) ha (by omega))
    (is.nonneg a m (le_trans OrderedRing.zero_le_one ha) hm)
  rwa [Semiring.mul_one, ← is.add _ _ _ hm (by omega), show m + (n - m) = n by omega] at this

theorem mul_le_of_exponent_lt (a : α) (m n : Int) (ha : 1 ≤ a) (hm : 0 ≤ m) (h : m < n) : f a m * a ≤ f a n := by
  have := is.le_of_exponent_le a (m + 1) n ha (by omega) h
  rwa [is.add _ _ _ hm (by omega), show f a 1 = a from (is a 1).trans (Semiring.pow_one a)] at this

/-- Bernoulli's inequality. -/
theorem tangent_le (a : α) (n : Int) (ha : 0 ≤ a) (h : 0 ≤ n) : 1 + (n : α) * (a - 1) ≤ f a n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  rw [is]; clear h is
  induction k with
  | zero => rw [Int.natCast_zero, Ring.intCast_zero]; grind only
  | succ k ih =>
    have grown := OrderedRing.mul_le_mul_of_nonneg_right ih ha
    have square := OrderedRing.mul_nonneg (OrderedRing.nonneg_intCast_of_nonneg (R := α) k (by omega))
      (OrderedRing.sq_nonneg (a := a - 1))
    rw [Semiring.pow_succ, Int.natCast_succ, Ring.intCast_add, Ring.intCast_one]
    generalize ((k : Int) : α) = m, a ^ k = p at grown square
    clear ih
    grind only

end IsPower

section Ordered
variable {α : Type} [CommRing α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]
variable {a b : Int} {f g : Int → α} {c : α}
attribute [local instance] Ring.intCast

theorem abs_cases [Min α] [Max α] [LawfulExtrema α] (x : α) : x ≤ 0 ∧ abs x = -x ∨ 0 ≤ x ∧ abs x = x := by
  have := max_cases x (-x)
  unfold abs
  grind only

omit [LawfulOrderLT α] in
theorem sum_le_sum (h : ∀ k, a ≤ k → k ≤ b → f k ≤ g k) : sum a b f ≤ sum a b g := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_empty _ hb]; exact le_refl _
  | step b hb ih =>
    rw [sum_succ _ hb, sum_succ _ hb]
    exact OrderedAdd.add_le_add (ih fun k _ _ => h k ‹_› (by omega)) (h _ hb (Int.le_refl _))

omit [LawfulOrderLT α] in
theorem sum_nonneg (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) : 0 ≤ sum a b f := by
  have := sum_le_sum h
  rwa [sum_eq_zero fun _ _ _ => rfl] at this

omit [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] in
theorem sum_eq_count_mul (c : α) (h : a ≤ b + 1) : (sum a b fun _ => c) = (b + 1 - a : Int) * c := by
  have := sum_telescope (fun k => (k : α) * c) h
  rw [sum_congr (g := fun _ => c) fun k _ _ => by rw [Ring.intCast_add, Ring.intCast_one]; grind only] at this
  rw [this, Ring.intCast_sub]; grind only

omit [LawfulOrderLT α] in
theorem count_mul_le_sum (h : ∀ k, a ≤ k → k ≤ b → c ≤ f k) (ab : a ≤ b + 1) : (b + 1 - a : Int) * c ≤ sum a b f :=
  sum_eq_count_mul c ab ▸ sum_le_sum h

omit [LawfulOrderLT α] in
theorem sum_le_count_mul (h : ∀ k, a ≤ k → k ≤ b → f k ≤ c) (ab : a ≤ b + 1) : sum a b f ≤ (b + 1 - a : Int) * c :=
  sum_eq_count_mul c ab ▸ sum_le_sum h

theorem sum_lt_sum (h : ∀ k, a ≤ k → k ≤ b → f k < g k) (ab : a ≤ b) : sum a b f < sum a b g := by
  rw [sum_last _ ab, sum_last _ ab]
  exact lt_of_le_of_lt (OrderedAdd.add_le_left (sum_le_sum fun k _ _ => le_of_lt (h k ‹_› (by omega))) _)
    (OrderedAdd.add_lt_right _ (h b ab (Int.le_refl b)))

theorem sum_lt_steps (g : Int → α) (h : ∀ k, a ≤ k → k ≤ b → f k < g (k + 1) - g k) (ab : a ≤ b) :
    sum a b f < g (b + 1) - g a := sum_telescope g (a := a) (b := b) (by omega) ▸ sum_lt_sum h ab

theorem steps_lt_sum (g : Int → α) (h : ∀ k, a ≤ k → k ≤ b → g (k + 1) - g k < f k) (ab : a ≤ b) :
    g (b + 1) - g a < sum a b f := sum_telescope g (a := a) (b := b) (by omega) ▸ sum_lt_sum h ab

omit [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] in
theorem mul_sum_eq_steps (g : Int → α) (h : ∀ k, a ≤ k → k ≤ b → c * f k = g (k + 1) - g k) (ab : a ≤ b + 1) :
    c * sum a b f = g (b + 1) - g a := by rw [mul_sum, sum_congr h, sum_telescope g ab]

omit [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] in
private theorem prod_closed (P : α → Prop) (one : P 1) (mul : ∀ x y, P x → P y → P (x * y))
    (h : ∀ k, a ≤ k → k ≤ b → P (f k)) : P (prod a b f) := by
  induction b using range_induction a with
  | empty b hb => rwa [prod_empty _ hb]
  | step b hb ih => rw [prod_succ _ hb]; exact mul _ _ (ih fun k _ _ => h k ‹_› (by omega)) (h _ hb (Int.le_refl _))

omit [LawfulOrderLT α] in
theorem prod_pos (h : ∀ k, a ≤ k → k ≤ b → 0 < f k) : 0 < prod a b f :=
  prod_closed (0 < ·) OrderedRing.zero_lt_one (fun _ _ => OrderedRing.mul_pos) h

theorem prod_nonneg (h : ∀ k, a ≤ k → k ≤ b → 0 ≤ f k) : 0 ≤ prod a b f :=
  prod_closed (0 ≤ ·) OrderedRing.zero_le_one (fun _ _ => OrderedRing.mul_nonneg) h

theorem one_le_prod (h : ∀ k, a ≤ k → k ≤ b → 1 ≤ f k) : 1 ≤ prod a b f :=
  prod_closed (1 ≤ ·) (le_refl _) (fun x _ p q =>
    le_trans (show 1 ≤ x * 1 by rwa [Semiring.mul_one])
      (OrderedRing.mul_le_mul_of_nonneg_left q (le_trans OrderedRing.zero_le_one p))) h

end Ordered
end Lakatos.Inequalities
