import Statements.Definitions

/-! # The signs of sums, products, quotients, fixed powers, casts and `if`s -/

namespace Lakatos
open Std Lean.Grind
set_option linter.unusedSectionVars false

/-- The same equation, with the linear integer arguments on its right spelled otherwise. -/
theorem respell {α : Type} {x y z : α} (h : x = y)
    (same : y = z := by first | (simp +arith only; done) | grind only) : x = z := h.trans same

section Choice
variable {α : Type} {c : Prop} {_ : Decidable c} {x y z : α}

theorem ite_cases : c ∧ (if c then x else y) = x ∨ ¬c ∧ (if c then x else y) = y := by
  by_cases h : c <;> simp [h]

theorem eq_ite (yes : c → z = x) (no : ¬c → z = y) : z = if c then x else y := by split <;> simp [*]

theorem le_ite [LE α] (yes : c → z ≤ x) (no : ¬c → z ≤ y) : z ≤ if c then x else y := by split <;> simp [*]

theorem lt_ite [LT α] (yes : c → z < x) (no : ¬c → z < y) : z < if c then x else y := by split <;> simp [*]

end Choice

attribute [local instance] Ring.intCast

theorem intCast_numeral {α : Type} [Ring α] (k : Nat) : ((no_index (OfNat.ofNat k) : Int) : α) = OfNat.ofNat k :=
  Ring.intCast_ofNat k

/-- Proves that the cast of an integer term is that term over the casts of its atoms. -/
scoped macro "push_casts" : tactic =>
  `(tactic| first
    | with_reducible rfl
    | simp only [Ring.intCast_add, Ring.intCast_sub, Ring.intCast_mul, Ring.intCast_neg, Ring.intCast_pow,
        intCast_numeral])

section Ring
variable {α : Type} [CommRing α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] {x y : α}

theorem pos_nonneg (h : 0 < x) : 0 ≤ x := le_of_lt h

theorem pos_ne_zero (h : 0 < x) : x ≠ 0 := by grind only

theorem add_nonneg (hx : 0 ≤ x) (hy : 0 ≤ y) : 0 ≤ x + y := by grind only

theorem add_pos_of_nonneg_of_pos (hx : 0 ≤ x) (hy : 0 < y) : 0 < x + y := by grind only

theorem add_pos_of_pos_of_nonneg (hx : 0 < x) (hy : 0 ≤ y) : 0 < x + y := by grind only

theorem neg_ne_zero (h : x ≠ 0) : -x ≠ 0 := by grind only

theorem mul_self_nonneg (x : α) : 0 ≤ x * x := Semiring.pow_two x ▸ OrderedRing.sq_nonneg

theorem mul_nonneg (hx : 0 ≤ x) (hy : 0 ≤ y) : 0 ≤ x * y := OrderedRing.mul_nonneg hx hy

theorem mul_pos (hx : 0 < x) (hy : 0 < y) : 0 < x * y := OrderedRing.mul_pos hx hy

theorem mul_nonneg_of_nonpos (hx : x ≤ 0) (hy : y ≤ 0) : 0 ≤ x * y := OrderedRing.mul_nonneg_of_nonpos_of_nonpos hx hy

theorem mul_pos_of_neg (hx : x < 0) (hy : y < 0) : 0 < x * y := OrderedRing.mul_pos_of_neg_of_neg hx hy

theorem mul_ne_zero (hx : x ≠ 0) (hy : y ≠ 0) : x * y ≠ 0 := fun zero => by
  have := mul_pos (OrderedRing.sq_pos hx) (OrderedRing.sq_pos hy)
  rw [← CommSemiring.mul_pow, zero, Semiring.pow_two, Semiring.zero_mul] at this
  exact lt_irrefl this

private theorem npow_closed (P : α → Prop) (one : P 1) (step : ∀ y, P y → P (y * x)) : ∀ k : Nat, P (x ^ k)
  | 0 => (Semiring.pow_zero x).symm ▸ one
  | k + 1 => (Semiring.pow_succ x k).symm ▸ step _ (npow_closed P one step k)

theorem npow_nonneg (h : 0 ≤ x) (k : Nat) : 0 ≤ x ^ k :=
  npow_closed (0 ≤ ·) OrderedRing.zero_le_one (fun _ => (mul_nonneg · h)) k

theorem npow_pos (h : 0 < x) (k : Nat) : 0 < x ^ k :=
  npow_closed (0 < ·) OrderedRing.zero_lt_one (fun _ => (mul_pos · h)) k

theorem npow_ne_zero (h : x ≠ 0) (k : Nat) : x ^ k ≠ 0 :=
  npow_closed (· ≠ 0) (pos_ne_zero OrderedRing.zero_lt_one) (fun _ => (mul_ne_zero · h)) k

theorem even_npow_nonneg (x : α) (k : Nat) (even : k % 2 = 0 := by decide) : 0 ≤ x ^ k := by
  rw [show k = k / 2 + k / 2 by omega, Semiring.pow_add]; exact mul_self_nonneg _

theorem even_npow_pos (h : x ≠ 0) (k : Nat) (even : k % 2 = 0 := by decide) : 0 < x ^ k :=
  lt_of_le_of_ne (even_npow_nonneg x k even) (npow_ne_zero h k).symm

theorem le_of_int (a b : Int) (h : a ≤ b) (ha : (a : α) = x := by push_casts) (hb : (b : α) = y := by push_casts) :
    x ≤ y :=
  ha ▸ hb ▸ not_lt.1 fun less => Int.not_lt.2 h (OrderedRing.lt_of_intCast_lt_intCast b a less)

theorem lt_of_int (a b : Int) (h : a < b) (ha : (a : α) = x := by push_casts) (hb : (b : α) = y := by push_casts) :
    x < y :=
  ha ▸ hb ▸ not_le.1 fun most => Int.not_le.2 h (OrderedRing.le_of_intCast_le_intCast b a most)

theorem ne_of_int (a b : Int) (h : a ≠ b) (ha : (a : α) = x := by push_casts) (hb : (b : α) = y := by push_casts) :
    x ≠ y := fun same =>
  (Int.lt_or_gt_of_ne h).elim (fun less => lt_irrefl (same ▸ lt_of_int a b less ha hb))
    fun more => lt_irrefl (same ▸ lt_of_int b a more hb ha)

theorem eq_of_int (a b : Int) (h : a = b) (ha : (a : α) = x := by push_casts) (hb : (b : α) = y := by push_casts) :
    x = y := ha ▸ hb ▸ congrArg _ h

theorem intCast_nonneg {a : Int} (h : 0 ≤ a) : 0 ≤ (a : α) := OrderedRing.nonneg_intCast_of_nonneg a h

theorem intCast_pos {a : Int} (h : 0 < a) : 0 < (a : α) := OrderedRing.pos_intCast_of_pos a h

theorem intCast_ne_zero {a : Int} (h : a ≠ 0) : (a : α) ≠ 0 := ne_of_int a 0 h rfl Ring.intCast_zero

end Ring

variable {α : Type} [Field α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] {x y : α}

theorem div_nonneg (hx : 0 ≤ x) (hy : 0 ≤ y) : 0 ≤ x / y :=
  Field.div_eq_mul_inv x y ▸ mul_nonneg hx (Field.IsOrdered.inv_nonneg_iff.2 hy)

theorem div_pos (hx : 0 < x) (hy : 0 < y) : 0 < x / y :=
  Field.div_eq_mul_inv x y ▸ mul_pos hx (Field.IsOrdered.inv_pos_iff.2 hy)

theorem div_ne_zero (hx : x ≠ 0) (hy : y ≠ 0) : x / y ≠ 0 :=
  Field.div_eq_mul_inv x y ▸ mul_ne_zero hx (mt Field.inv_eq_zero_iff.1 hy)

end Lakatos
