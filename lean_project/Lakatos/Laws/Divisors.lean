import Lakatos.Integers.Primes

/-! # The totient, and the sum and the number of divisors, from a factorisation -/

namespace Lakatos

variable {m n p : Int}

theorem totient_one : totient 1 = 1 := by decide

theorem sigma_one : sigma 1 = 1 := by decide

theorem tau_one : tau 1 = 1 := by decide

theorem sum_multiples (f : Int → Int) (hp : 0 < p) :
    ∀ n, 0 ≤ n → (sum 1 (p * n) fun k => if p ∣ k then f k else 0) = sum 1 n fun j => f (p * j) :=
  induction_from 0 (by rw [Int.mul_zero]; rfl) fun n hn ih => by
    have := Int.mul_nonneg (Int.le_of_lt hp) hn
    have between : (sum (p * n + 1) (p * (n + 1) - 1) fun k => if p ∣ k then f k else 0) = 0 :=
      sum_eq_zero fun k _ _ => if_neg fun multiple => by
        have := Int.le_of_dvd (by omega) (Int.dvd_sub multiple (Int.dvd_mul_right p n))
        have := Int.mul_add p n 1
        omega
    have := Int.mul_add p n 1
    rw [sum_succ _ (by omega), ← ih, sum_last _ (by omega), sum_split (b := p * n) _ (by omega) (by omega), between,
      if_pos (Int.dvd_mul_right _ _), Int.add_zero]

theorem sum_periodic (f : Int → Int) (hn : 0 ≤ n) (periodic : ∀ k j, f (k + n * j) = f k) :
    ∀ j, 0 ≤ j → sum 1 (n * j) f = sum 1 n f * j :=
  induction_from 0 (by rw [Int.mul_zero, Int.mul_zero]; rfl) fun j hj ih => by
    have := Int.mul_nonneg hn hj
    rw [Int.mul_add, Int.mul_add, Int.mul_one, Int.mul_one, sum_split (b := n * j) f (by omega) (by omega), ih,
      Int.add_comm (n * j), Int.add_comm (n * j), sum_shift]
    simp only [periodic]

theorem Prime.coprime_iff (h : Prime p) : gcd p n = 1 ↔ ¬p ∣ n :=
  ⟨fun one divisor => h.not_dvd_one (one ▸ dvd_gcd (Int.dvd_refl p) divisor), (h.coprime_or_dvd n).resolve_right⟩

theorem coprime_mul_iff {k : Int} : gcd (m * n) k = 1 ↔ gcd m k = 1 ∧ gcd n k = 1 :=
  ⟨fun h => ⟨coprime_of_dvd h (Int.dvd_mul_right m n), coprime_of_dvd h (Int.dvd_mul_left m n)⟩,
    fun h => gcd_comm .. ▸ coprime_mul (gcd_comm .. ▸ h.1) (gcd_comm .. ▸ h.2)⟩

theorem Prime.totient_mul (h : Prime p) (hn : 0 ≤ n) : totient (p * n) = (if p ∣ n then p else p - 1) * totient n := by
  have := h.1
  have all := sum_periodic (fun k => if gcd k n = 1 then 1 else 0) hn
    (fun k j => by rw [gcd_comm, gcd_add_mul, gcd_comm]) p (by omega)
  have multiples := sum_multiples (fun k => if gcd k n = 1 then 1 else 0) (p := p) (by omega) n hn
  have split : totient (p * n) = totient n * p - sum 1 n fun j => if gcd (p * j) n = 1 then 1 else 0 := by
    rw [totient, totient, ← all, ← multiples, Int.mul_comm n, ← sum_sub]
    refine sum_congr fun k _ _ => ?_
    simp only [gcd_comm k, coprime_mul_iff, h.coprime_iff]
    by_cases divisor : p ∣ k <;> simp [divisor]
  simp only [split, coprime_mul_iff, h.coprime_iff]
  by_cases divisor : p ∣ n <;> simp only [divisor, not_true, not_false_iff, false_and, true_and, if_true, if_false]
  · rw [sum_eq_zero fun _ _ _ => rfl, Int.sub_zero, Int.mul_comm]
  · rw [← totient, Int.sub_mul, Int.one_mul, Int.mul_comm]

theorem Prime.totient_pow_mul (h : Prime p) (hm : 0 < m) (apart : ¬p ∣ m) :
    ∀ k, 1 ≤ k → totient (pow p k * m) = pow p (k - 1) * (p - 1) * totient m :=
  induction_from 1 (by simp [pow_one, pow_zero, h.totient_mul (Int.le_of_lt hm), apart]) fun k hk ih => by
    have := h.1
    rw [pow_succ p (by omega), Int.mul_comm _ p, Int.mul_assoc,
      h.totient_mul (Int.mul_nonneg (pow_nonneg (by omega) k) (by omega)),
      if_pos (Int.dvd_trans (dvd_pow_self p hk) (Int.dvd_mul_right _ _)), ih, Int.add_sub_cancel, pow_pred p hk]
    ac_rfl

/-- A sum over the divisors of `p ^ (k + 1) * m`, taken apart by whether `p` divides them. -/
theorem Prime.sum_divisors_succ (h : Prime p) (f : Int → Int) (hm : 0 < m) (apart : ¬p ∣ m) {k : Int} (hk : 0 ≤ k) :
    (sum 1 (pow p (k + 1) * m) fun d => if d ∣ pow p (k + 1) * m then f d else 0) =
      (sum 1 (pow p k * m) fun d => if d ∣ pow p k * m then f (p * d) else 0) + sum 1 m fun d =>
        if d ∣ m then f d else 0 := by
  have positive : 0 < p := Int.lt_of_lt_of_le (by decide) h.1
  have whole : pow p (k + 1) * m = p * (pow p k * m) := by rw [pow_succ p hk]; ac_rfl
  have multiples := sum_multiples (fun d => if d ∣ p * (pow p k * m) then f d else 0) positive (pow p k * m)
    (Int.le_of_lt (Int.mul_pos (pow_pos positive k) hm))
  simp only [Int.mul_dvd_mul_iff_left (Int.ne_of_gt positive)] at multiples
  have longer :
    (sum 1 (pow p (k + 1) * m) fun d => if d ∣ m then f d else 0) = sum 1 m fun d => if d ∣ m then f d else 0 := by
    rw [sum_split (b := m) _ (by omega) (Int.le_of_dvd (Int.mul_pos (pow_pos positive _) hm) (Int.dvd_mul_left _ _)),
      sum_eq_zero (a := m + 1) fun d _ _ => if_neg fun divisor =>
        by have := Int.le_of_dvd hm divisor; omega, Int.add_zero]
  rw [← multiples, ← longer, ← whole, ← sum_add]
  refine sum_congr fun d _ _ => ?_
  by_cases multiple : p ∣ d
  · rw [if_pos multiple, if_neg fun divisor => apart (Int.dvd_trans multiple divisor), Int.add_zero]
  · have same : d ∣ pow p (k + 1) * m ↔ d ∣ m :=
      ⟨dvd_of_coprime_of_dvd_mul (coprime_pow (gcd_comm .. ▸ h.coprime_iff.2 multiple) _),
        (Int.dvd_trans · (Int.dvd_mul_left _ _))⟩
    simp only [multiple, same, if_false, Int.zero_add]

theorem Prime.tau_pow_mul (h : Prime p) (hm : 0 < m) (apart : ¬p ∣ m) :
    ∀ k, 0 ≤ k → tau (pow p k * m) = (k + 1) * tau m :=
  induction_from 0 (by simp [pow_zero]) fun k hk ih => by
    rw [Int.add_mul (k + 1), Int.one_mul, ← ih]
    exact h.sum_divisors_succ (fun _ => 1) hm apart hk

theorem Prime.mul_sigma_pow_mul (h : Prime p) (hm : 0 < m) (apart : ¬p ∣ m) :
    ∀ k, 0 ≤ k → (p - 1) * sigma (pow p k * m) = (pow p (k + 1) - 1) * sigma m :=
  induction_from 0 (by simp [pow_zero, pow_one]) fun k hk ih => by
    have step : sigma (pow p (k + 1) * m) = p * sigma (pow p k * m) + sigma m := by
      rw [sigma, h.sum_divisors_succ (fun d => d) hm apart hk, sigma, sigma, mul_sum]
      exact congrArg (· + _) (sum_congr fun d _ _ => by split <;> simp)
    rw [step, pow_succ p (n := k + 1) (by omega)]
    generalize sigma (pow p k * m) = s at ih
    clear step apart
    grind only

theorem Prime.totient_pow (h : Prime p) (k : Int) (hk : 1 ≤ k) : totient (pow p k) = pow p (k - 1) * (p - 1) := by
  simpa [totient_one] using h.totient_pow_mul (m := 1) (by decide) h.not_dvd_one k hk

theorem Prime.tau_pow (h : Prime p) (k : Int) (hk : 0 ≤ k) : tau (pow p k) = k + 1 := by
  simpa [tau_one] using h.tau_pow_mul (m := 1) (by decide) h.not_dvd_one k hk

theorem Prime.sigma_pow (h : Prime p) (k : Int) (hk : 0 ≤ k) : (p - 1) * sigma (pow p k) = pow p (k + 1) - 1 := by
  simpa [sigma_one] using h.mul_sigma_pow_mul (m := 1) (by decide) h.not_dvd_one k hk

theorem Prime.totient_eq (h : Prime p) : totient p = p - 1 := by
  simpa [pow_one, pow_zero] using h.totient_pow 1 (by decide)

theorem Prime.tau_eq (h : Prime p) : tau p = 2 := by simpa [pow_one] using h.tau_pow 1 (by decide)

theorem Prime.sigma_eq (h : Prime p) : sigma p = p + 1 := by
  have scaled := h.sigma_pow 1 (by decide)
  rw [pow_succ p (by decide), pow_one] at scaled
  exact Int.eq_of_mul_eq_mul_left (a := p - 1) (by have := h.1; omega) (scaled.trans (by algebra))

theorem Prime.sigma_pow_mul (h : Prime p) (hm : 0 < m) (apart : ¬p ∣ m) (k : Int) (hk : 0 ≤ k) :
    sigma (pow p k * m) = (pow p (k + 1) - 1) / (p - 1) * sigma m := by
  have := h.1
  have whole : p - 1 ∣ pow p (k + 1) - 1 := by simpa only [one_pow] using sub_dvd_pow_sub_pow p 1 (k + 1)
  apply Int.eq_of_mul_eq_mul_left (show p - 1 ≠ 0 by omega)
  rw [← Int.mul_assoc, Int.mul_ediv_cancel' whole]
  exact h.mul_sigma_pow_mul hm apart k hk

theorem totient_nonneg (n : Int) : 0 ≤ totient n := sum_nonneg fun _ _ _ => by omega

theorem totient_pos (h : 0 < n) : 0 < totient n := by
  rw [totient, sum_first (a := 1) _ h, if_pos (gcd_eq_one_of_dvd (gcd_dvd_left 1 n))]
  exact Int.add_pos_of_pos_of_nonneg (by decide) (sum_nonneg fun _ _ _ => by omega)

theorem totient_le (h : 0 ≤ n) : totient n ≤ n :=
  Int.le_trans (sum_le_sum (g := fun _ => 1) fun _ _ _ => by omega) (by rw [sum_const 1 (by omega)]; omega)

theorem sigma_nonneg (n : Int) : 0 ≤ sigma n := sum_nonneg fun _ _ _ => by split <;> omega

theorem le_sigma (n : Int) : n ≤ sigma n :=
  if h : 1 ≤ n then Int.le_trans (by simp) (last_le_sum (fun _ _ _ => by split <;> omega) h)
  else by have := sigma_nonneg n; omega

theorem sigma_pos (h : 0 < n) : 0 < sigma n := Int.lt_of_lt_of_le h (le_sigma n)

theorem tau_nonneg (n : Int) : 0 ≤ tau n := sum_nonneg fun _ _ _ => by split <;> omega

theorem tau_pos (h : 0 < n) : 0 < tau n :=
  Int.lt_of_lt_of_le (by simp) (last_le_sum (fun _ _ _ => by split <;> omega) h)

theorem tau_le (h : 0 ≤ n) : tau n ≤ n :=
  Int.le_trans (sum_le_sum (g := fun _ => 1) fun _ _ _ => by split <;> omega) (by rw [sum_const 1 (by omega)]; omega)

end Lakatos
