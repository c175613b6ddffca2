import Lakatos.Laws.Rounding

/-! # Comparisons from a positive multiple of their difference, and the floor of an integer -/

namespace Lakatos
open Std Lean.Grind
attribute [local instance] Ring.intCast

section Ring
variable {α : Type} [CommRing α] [LE α] [LT α] [IsLinearOrder α] [LawfulOrderLT α] [OrderedRing α] {c x y z : α}

theorem le_of_scaled (h : c * (y - x) = z) (hc : 0 < c) (hz : 0 ≤ z) : x ≤ y := by
  have := OrderedRing.mul_pos (b := x - y) hc
  grind only

theorem lt_of_scaled (h : c * (y - x) = z) (hc : 0 < c) (hz : 0 < z) : x < y := by
  have := OrderedRing.mul_nonneg (b := x - y) (Preorder.le_of_lt hc)
  grind only

variable {d x' y' : α}

theorem le_of_margin (h : d * (y' - x') ≤ c * (y - x)) (hc : 0 < c) (hd : 0 < d) (earlier : x' ≤ y') : x ≤ y := by
  have := OrderedRing.mul_nonneg (b := y' - x') (Preorder.le_of_lt hd) (by grind only)
  exact le_of_scaled rfl hc (le_trans this h)

theorem lt_of_margin (h : d * (y' - x') ≤ c * (y - x)) (hc : 0 < c) (hd : 0 < d) (earlier : x' < y') : x < y := by
  have := OrderedRing.mul_pos (b := y' - x') hd (by grind only)
  exact lt_of_scaled rfl hc (by grind only)

end Ring

theorem floor_of_cast {a : Int} {x : Rat} (h : (a : Rat) = x) : floor x = a :=
  h ▸ Int.le_antisymm (Rat.intCast_le_intCast.1 (floor_spec (a : Rat)).1) (le_floor Rat.le_refl)

end Lakatos
