import Lakatos.Real.Basic

/-! # `abs`, `min` and `max` -/

namespace Lakatos
open Std Lean.Grind
set_option linter.unusedSectionVars false

/-- The types whose `min` and `max` are what the order says. -/
class LawfulExtrema (α : Type) [LE α] [Min α] [Max α] : Prop where
  min_cases (a b : α) : a ≤ b ∧ min a b = a ∨ b ≤ a ∧ min a b = b
  max_cases (a b : α) : a ≤ b ∧ max a b = b ∨ b ≤ a ∧ max a b = a

export LawfulExtrema (min_cases max_cases)

instance : LawfulExtrema Int := ⟨by omega, by omega⟩
instance : LawfulExtrema Rat := ⟨by grind, by grind⟩
instance : LawfulExtrema Real := ⟨by grind, by grind⟩

variable {α : Type} [CommRing α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α]
variable [Min α] [Max α] [LawfulExtrema α] {x y : α}

theorem min_of_le (h : x ≤ y) : min x y = x := by have := min_cases x y; grind only

theorem min_of_ge (h : y ≤ x) : min x y = y := by have := min_cases x y; grind only

theorem min_nonneg (hx : 0 ≤ x) (hy : 0 ≤ y) : 0 ≤ min x y := by have := min_cases x y; grind only

theorem min_pos (hx : 0 < x) (hy : 0 < y) : 0 < min x y := by have := min_cases x y; grind only

theorem max_of_le (h : x ≤ y) : max x y = y := by have := max_cases x y; grind only

theorem max_of_ge (h : y ≤ x) : max x y = x := by have := max_cases x y; grind only

theorem max_nonneg (h : 0 ≤ x ∨ 0 ≤ y) : 0 ≤ max x y := by have := max_cases x y; grind only

theorem max_pos (h : 0 < x ∨ 0 < y) : 0 < max x y := by have := max_cases x y; grind only

theorem abs_cases (x : α) : x ≤ 0 ∧ abs x = -x ∨ 0 ≤ x ∧ abs x = x := by
  have := max_cases x (-x)
  unfold abs
  grind only

theorem abs_of_nonneg (h : 0 ≤ x) : abs x = x := by have := abs_cases x; grind only

theorem abs_of_nonpos (h : x ≤ 0) : abs x = -x := by have := abs_cases x; grind only

theorem abs_nonneg (x : α) : 0 ≤ abs x := by have := abs_cases x; grind only

theorem abs_pos (h : x ≠ 0) : 0 < abs x := by have := abs_cases x; grind only

end Lakatos
