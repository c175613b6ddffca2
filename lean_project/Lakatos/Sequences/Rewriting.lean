import Lakatos.Laws.Powers

/-! # Rules that take casts out of extrema, and split powers of what is not 0 -/

namespace Lakatos
open Lean.Grind
attribute [local instance] Ring.intCast

variable {a b e m r : Int}

theorem min_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : min x y = (min a b : Int) := by
  subst hx hy
  simp only [Int.min_def, Rat.min_def, Rat.intCast_le_intCast]; split <;> rfl

theorem max_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : max x y = (max a b : Int) := by
  subst hx hy
  simp only [Int.max_def, Rat.max_def, Rat.intCast_le_intCast]; split <;> rfl

theorem abs_eq_cast {x : Rat} (hx : a = x) : abs x = (abs a : Int) := max_eq_cast hx (hx ▸ Rat.intCast_neg a)

theorem ne_zero_of_mul_eq {α : Type} [CommRing α] {x y z : α} (h : x * y = z) (hz : z ≠ 0) : x ≠ 0 :=
  fun zero => hz (by rw [← h, zero, Semiring.zero_mul])

theorem sub_ne_zero {α : Type} [CommRing α] {x y : α} (h : x ≠ y) : x - y ≠ 0 := mt AddCommGroup.sub_eq_zero_iff.1 h

variable {α : Type} [Field α] {x : α}

theorem zpow_eq_mul (hx : x ≠ 0) (h : e = m + r) : zpow x e = zpow x m * zpow x r :=
  h ▸ zpow_add_of_ne_zero hx m r

theorem zpow_eq_div (hx : x ≠ 0) (h : e = m - r) : zpow x e = zpow x m / zpow x r := by
  rw [zpow_eq_mul hx (h.trans Int.sub_eq_add_neg), zpow_neg, Field.div_eq_mul_inv]

end Lakatos
