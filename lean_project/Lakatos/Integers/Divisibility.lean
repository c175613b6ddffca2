import Lakatos.Algebra.Combination
import Lakatos.Integers.Powers

/-! # Divisibility, congruences and greatest common divisors -/

namespace Lakatos

variable {a b c d m n x y : Int}

theorem gcd_dvd_left (a b : Int) : gcd a b ∣ a := Int.gcd_dvd_left a b

theorem gcd_dvd_right (a b : Int) : gcd a b ∣ b := Int.gcd_dvd_right a b

theorem dvd_gcd (ha : d ∣ a) (hb : d ∣ b) : d ∣ gcd a b := Int.dvd_coe_gcd ha hb

theorem gcd_nonneg (a b : Int) : 0 ≤ gcd a b := Int.natCast_nonneg _

theorem gcd_comm (a b : Int) : gcd a b = gcd b a := congrArg _ (Int.gcd_comm a b)

theorem gcd_eq_of_dvd (hd : 0 ≤ d) (ha : d ∣ a) (hb : d ∣ b) (greatest : gcd a b ∣ d) : gcd a b = d :=
  Int.dvd_antisymm (gcd_nonneg a b) hd greatest (dvd_gcd ha hb)

theorem gcd_eq_one_of_dvd (h : gcd a b ∣ 1) : gcd a b = 1 := Int.eq_one_of_dvd_one (gcd_nonneg a b) h

theorem gcd_add_mul (a b k : Int) : gcd a (b + a * k) = gcd a b := congrArg Nat.cast (Int.gcd_add_mul_left_right a b k)

theorem gcd_emod (a b : Int) : gcd (a % b) b = gcd a b := by
  rw [gcd_comm, gcd_comm a, ← gcd_add_mul b _ (a / b), Int.emod_add_mul_ediv]

theorem dvd_lcm_left (a b : Int) : a ∣ lcm a b := Int.dvd_lcm_left a b

theorem dvd_lcm_right (a b : Int) : b ∣ lcm a b := Int.dvd_lcm_right a b

theorem lcm_dvd (ha : a ∣ c) (hb : b ∣ c) : lcm a b ∣ c := Int.coe_lcm_dvd ha hb

theorem lcm_nonneg (a b : Int) : 0 ≤ lcm a b := Int.natCast_nonneg _

theorem abs_eq_natAbs (a : Int) : abs a = a.natAbs := by unfold abs; omega

theorem gcd_mul_lcm (a b : Int) : gcd a b * lcm a b = abs (a * b) := by
  rw [abs_eq_natAbs, Int.natAbs_mul, ← Int.gcd_mul_lcm]; rfl

theorem dvd_of_coprime_of_dvd_mul (coprime : gcd d a = 1) (h : d ∣ a * b) : d ∣ b := by
  have : d ∣ gcd d a * b := Int.dvd_gcd_mul_iff_dvd_mul.2 h
  rwa [coprime, Int.one_mul] at this

theorem coprime_mul (hb : gcd a b = 1) (hc : gcd a c = 1) : gcd a (b * c) = 1 :=
  (congrArg Nat.cast (Int.gcd_mul_right_right_of_gcd_eq_one (Int.ofNat_inj.1 hb))).trans hc

theorem coprime_pow (h : gcd a b = 1) (n : Int) : gcd a (pow b n) = 1 :=
  congrArg Nat.cast (Int.gcd_pow_right_of_gcd_eq_one (Int.ofNat_inj.1 h))

theorem coprime_of_dvd (h : gcd a b = 1) (hd : d ∣ a) : gcd d b = 1 :=
  gcd_eq_one_of_dvd (h ▸ dvd_gcd (Int.dvd_trans (gcd_dvd_left d b) hd) (gcd_dvd_right d b))

/-- Bézout's identity. -/
theorem exists_gcd_eq (a b : Int) : ∃ u v, gcd a b = u * a + v * b := by
  induction size : a.natAbs using Nat.strongRecOn generalizing a b with
  | _ k ih =>
    by_cases zero : a = 0
    · exact ⟨0, b.sign, by simp [zero, gcd]⟩
    · have := Int.emod_nonneg b zero
      have := Int.emod_lt b zero
      obtain ⟨u, v, h⟩ := ih _ (by omega) (b % a) a rfl
      exact ⟨v - u * (b / a), u,
        by rw [gcd_comm, ← gcd_emod, h, Int.emod_def]; generalize b / a = q; clear ih h; grind only⟩

theorem dvd_sub_iff_emod_eq : m ∣ a - b ↔ a % m = b % m := by
  rw [Int.emod_eq_emod_iff_emod_sub_eq_zero, Int.dvd_iff_emod_eq_zero]

theorem emod_eq_of_dvd_sub (h : m ∣ a - c) (range : 0 ≤ c ∧ c < m) : a % m = c := by
  rw [dvd_sub_iff_emod_eq.1 h, Int.emod_eq_of_lt range.1 range.2]

theorem dvd_sub_of_emod_eq (h : a % m = c) : m ∣ a - c := Int.dvd_self_sub_of_emod_eq h

theorem npow_emod (a m : Int) (k : Nat) : (a % m) ^ k % m = a ^ k % m := by
  induction k with
  | zero => rw [Int.pow_zero, Int.pow_zero]
  | succ k ih => rw [Int.pow_succ, Int.pow_succ, Int.mul_emod, ih, Int.emod_emod, ← Int.mul_emod]

theorem dvd_pow_sub_pow (h : m ∣ a - b) (n : Int) : m ∣ pow a n - pow b n := by
  rw [dvd_sub_iff_emod_eq] at *
  rw [pow, ← npow_emod, h, npow_emod, pow]

theorem sub_dvd_pow_sub_pow (a b n : Int) : a - b ∣ pow a n - pow b n := dvd_pow_sub_pow (Int.dvd_refl _) n

/-- The first two terms of the binomial expansion. -/
theorem sq_dvd_pow_sub (a : Int) : ∀ n, 0 ≤ n → (a - 1) ^ 2 ∣ pow a n - 1 - n * (a - 1) :=
  induction_from 0 ⟨0, by simp [pow_zero]⟩ fun n hn ⟨q, h⟩ => ⟨q * a + n, by rw [pow_succ a hn]; grind only⟩

theorem dvd_pow_self (a : Int) (h : 1 ≤ n) : a ∣ pow a n := pow_pred a h ▸ Int.dvd_mul_left _ _

theorem le_pow_of_le (ha : 2 ≤ a) (hc : 0 ≤ c) (h : c ≤ n) : c ≤ pow a n :=
  Int.le_trans h (Int.le_of_lt (lt_pow_self ha n (by omega)))

theorem nine_dvd_digitsum_sub (h : 0 ≤ n) : 9 ∣ digitsum n - n := by
  induction n using digitsum.induct with
  | case1 n small => rw [digitsum, if_pos small]; omega
  | case2 n large ih => rw [digitsum, if_neg large]; omega

theorem digitsum_nonneg (n : Int) : 0 ≤ digitsum n := by
  fun_induction digitsum n <;> omega

theorem digitsum_le (h : 0 ≤ n) : digitsum n ≤ n := by
  fun_induction digitsum n <;> omega

theorem digitsum_zero : digitsum 0 = 0 := by rw [digitsum]; rfl

theorem digitsum_step (h : 0 ≤ n) : digitsum n = n % 10 + digitsum (n / 10) := by
  by_cases zero : n = 0
  · simp [zero]
  · rw [digitsum, if_neg (by omega)]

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

end Lakatos
