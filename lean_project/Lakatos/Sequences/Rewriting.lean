import Lakatos.Algebra.Regular

/-! # Rules that take casts out of extrema, and split powers of what can be cancelled -/

namespace Lakatos
open Lean.Grind Algebra
attribute [local instance] Ring.intCast

variable {a b e m r : Int}

theorem min_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : min x y = (min a b : Int) := by
  subst hx hy
  simp only [Int.min_def, Rat.min_def, Rat.intCast_le_intCast]; split <;> rfl

theorem max_eq_cast {x y : Rat} (hx : a = x) (hy : b = y) : max x y = (max a b : Int) := by
  subst hx hy
  simp only [Int.max_def, Rat.max_def, Rat.intCast_le_intCast]; split <;> rfl

theorem abs_eq_cast {x : Rat} (hx : a = x) : abs x = (abs a : Int) := max_eq_cast hx (hx ▸ Rat.intCast_neg a)

variable {α : Type} [Field α] {x : α}

theorem zpow_eq_mul (hx : Regular x) (h : e = m + r) : zpow x e = zpow x m * zpow x r :=
  h ▸ zpow_add_of_ne_zero hx.field_ne_zero m r

theorem zpow_eq_div (hx : Regular x) (h : e = m - r) : zpow x e = zpow x m / zpow x r := by
  rw [zpow_eq_mul hx (h.trans Int.sub_eq_add_neg), zpow_neg, Field.div_eq_mul_inv]

end Lakatos
