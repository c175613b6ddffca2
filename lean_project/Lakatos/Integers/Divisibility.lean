import Lakatos.Laws.Gcd

/-! # Congruences -/

namespace Lakatos

variable {a b c m n : Int}

theorem dvd_sub_iff_emod_eq : m ∣ a - b ↔ a % m = b % m := by
  rw [Int.emod_eq_emod_iff_emod_sub_eq_zero, Int.dvd_iff_emod_eq_zero]

theorem emod_eq_of_dvd_sub (h : m ∣ a - c) (range : 0 ≤ c ∧ c < m) : a % m = c := by
  rw [dvd_sub_iff_emod_eq.1 h, Int.emod_eq_of_lt range.1 range.2]

theorem npow_emod (a m : Int) (k : Nat) : (a % m) ^ k % m = a ^ k % m := by
  induction k with
  | zero => rw [Int.pow_zero, Int.pow_zero]
  | succ k ih => rw [Int.pow_succ, Int.pow_succ, Int.mul_emod, ih, Int.emod_emod, ← Int.mul_emod]

theorem dvd_pow_sub_pow (h : m ∣ a - b) (n : Int) : m ∣ pow a n - pow b n := by
  rw [dvd_sub_iff_emod_eq] at *
  rw [pow, ← npow_emod, h, npow_emod, pow]

theorem sub_dvd_pow_sub_pow (a b n : Int) : a - b ∣ pow a n - pow b n := dvd_pow_sub_pow (Int.dvd_refl _) n

theorem le_pow_of_le (ha : 2 ≤ a) (hc : 0 ≤ c) (h : c ≤ n) : c ≤ pow a n :=
  Int.le_trans h (Int.le_of_lt (lt_pow_self ha n (by omega)))

end Lakatos
