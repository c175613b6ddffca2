import Statements.Definitions

/-! # The sum of the decimal digits -/

namespace Lakatos

variable {n : Int}

theorem digitsum_of_nonpos (h : n ≤ 0) : digitsum n = 0 := by rw [digitsum, if_pos h]

theorem digitsum_of_pos (h : 0 < n) : digitsum n = n % 10 + digitsum (n / 10) := by rw [digitsum, if_neg (by omega)]

theorem nine_dvd_digitsum_sub (h : 0 ≤ n) : 9 ∣ digitsum n - n := by
  induction n using digitsum.induct with
  | case1 n small => rw [digitsum, if_pos small]; omega
  | case2 n large ih => rw [digitsum, if_neg large]; omega

theorem digitsum_nonneg (n : Int) : 0 ≤ digitsum n := by
  fun_induction digitsum n <;> omega

theorem digitsum_le (h : 0 ≤ n) : digitsum n ≤ n := by
  fun_induction digitsum n <;> omega

end Lakatos
