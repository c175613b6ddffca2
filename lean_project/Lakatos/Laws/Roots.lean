import Statements.Definitions

/-! # The integer square root. The real one is in `Real/Continuity.lean`. -/

namespace Lakatos

variable {a m n : Int}

theorem isqrt_nonneg (n : Int) : 0 ≤ isqrt n := Int.natCast_nonneg _

theorem isqrt_sq_le (h : 0 ≤ n) : isqrt n * isqrt n ≤ n := by
  have := Nat.sqrt_le n.toNat
  rw [isqrt, ← Int.natCast_mul]; omega

theorem lt_succ_isqrt_sq (n : Int) : n < (isqrt n + 1) * (isqrt n + 1) := by
  have := Int.ofNat_lt.2 (Nat.lt_succ_sqrt n.toNat)
  exact Int.lt_of_le_of_lt (Int.self_le_toNat n) this

theorem le_isqrt (h : a * a ≤ n) : a ≤ isqrt n := Int.not_lt.1 fun less => by
  have := isqrt_nonneg n
  have := Int.mul_self_le_mul_self (a := isqrt n + 1) (by omega) less
  have := lt_succ_isqrt_sq n
  omega

theorem isqrt_le_isqrt (hm : 0 ≤ m) (h : m ≤ n) : isqrt m ≤ isqrt n := le_isqrt (Int.le_trans (isqrt_sq_le hm) h)

theorem isqrt_eq (ha : 0 ≤ a) (low : a * a ≤ n) (high : n < (a + 1) * (a + 1)) : isqrt n = a := by
  refine Int.le_antisymm (Int.not_lt.1 fun less => ?_) (le_isqrt low)
  have := Int.mul_self_le_mul_self (a := a + 1) (by omega) less
  have := isqrt_sq_le (Int.le_trans (Int.mul_nonneg ha ha) low)
  omega

theorem isqrt_pos (h : 0 < n) : 0 < isqrt n := le_isqrt (a := 1) h

end Lakatos
