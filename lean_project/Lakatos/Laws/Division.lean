import Statements.Definitions

/-! # Quotients and remainders -/

namespace Lakatos

variable {a d q r : Int}

theorem div_mul_cancel {α : Type} [Lean.Grind.Field α] (x : α) {y : α} (h : y ≠ 0) : x / y * y = x :=
  Lean.Grind.Field.div_mul_cancel h

theorem ediv_bounds (a d : Int) (h : 0 < d) : d * (a / d) ≤ a ∧ a < d * (a / d) + d :=
  ⟨Int.mul_ediv_self_le (Int.ne_of_gt h), Int.lt_mul_ediv_self_add h⟩

theorem fdiv_of_nonpos (a : Int) {d : Int} (h : d ≤ 0) : a.fdiv d = -a / -d := by
  rw [← Int.neg_fdiv_neg, Int.fdiv_eq_ediv_of_nonneg _ (by omega)]

theorem ediv_pos (hd : 0 < d) (h : d ≤ a) : 0 < a / d := Int.le_ediv_of_mul_le (a := 1) hd (by omega)

theorem emod_pos (apart : ¬d ∣ a) (hd : d ≠ 0) : 0 < a % d := (Int.emod_pos_of_not_dvd apart).resolve_left hd

theorem ediv_eq_add (hd : d ≠ 0) (h : a = r + d * q) : a / d = r / d + q := h ▸ Int.add_mul_ediv_left r q hd

theorem ediv_eq_of_mul (hd : d ≠ 0) (h : a = d * q) : a / d = q := Int.ediv_eq_of_eq_mul_right hd h

theorem division_of_bounds (a d q : Int) (low : d * q ≤ a) (high : a < d * q + d) :
    a / d = q ∧ a % d = a - d * q ∧ Int.fdiv a d = q ∧ Int.fmod a d = a - d * q := by
  have positive : 0 < d := by omega
  have := (Int.ediv_emod_unique (a := a) (q := q) (r := a - d * q) positive).2 (by omega)
  have := Int.fdiv_eq_ediv_of_nonneg a (Int.le_of_lt positive)
  have := Int.fmod_eq_emod_of_nonneg a (Int.le_of_lt positive)
  omega

end Lakatos
