import Lakatos.Induction.Tactics
import Lakatos.Integers.Induction

/-! # Induction with an invariant, and the certificates of its steps -/

namespace Lakatos

/-- From `start` on, the integers fall into blocks of `stride`. The invariant `I` passes from each block to the next and
gives `P` throughout the block; below `start`, `P` is shown case by case. -/
theorem induction_in_blocks {P : Int → Prop} (low start stride : Int) (I : Int → Prop)
    (small : ∀ n, low ≤ n → n < start → P n) (base : I 0)
    (step : ∀ k, 0 ≤ k → Note (I k) →
      I (k + 1) ∧ ∀ n, stride * k + start ≤ n → n < stride * k + start + stride → P n)
    (positive : 0 < stride := by decide) : ∀ n, low ≤ n → P n := by
  intro n h
  by_cases early : n < start
  · exact small n h early
  · have always := induction_from 0 base fun k hk ih => (step k hk ⟨ih⟩).1
    have hk : 0 ≤ (n - start) / stride := Int.ediv_nonneg (by omega) (by omega)
    have := Int.mul_ediv_add_emod (n - start) stride
    have := Int.emod_nonneg (n - start) (Int.ne_of_gt positive)
    have := Int.emod_lt_of_pos (n - start) positive
    exact (step _ hk ⟨always _ hk⟩).2 n (by omega) (by omega)

variable {a b : Int}

theorem eq_of_scaled (m : Int) (h : m * a = m * b) (nonzero : m ≠ 0 := by decide) : a = b :=
  Int.eq_of_mul_eq_mul_left nonzero h

end Lakatos
