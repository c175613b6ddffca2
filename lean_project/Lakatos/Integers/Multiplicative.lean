import Lakatos.Integers.Factorisation

/-! # The divisor functions: they are multiplicative, and tell the primes -/

namespace Lakatos

variable {d m n : Int}

/-- A function that is a product over the prime powers of its argument is multiplicative. -/
theorem multiplicative {f : Int → Int} (one : f 1 = 1)
    (split : ∀ p k, Prime p → 1 ≤ k → ∃ c, ∀ m, 0 < m → ¬p ∣ m → f (pow p k * m) = c * f m)
    (hm : 0 < m) (hn : 0 < n) (apart : gcd m n = 1) : f (m * n) = f m * f n := by
  revert m
  refine @strong_induction_from (fun m => gcd m n = 1 → f (m * n) = f m * f n) 1 fun m (hm : 0 < m) ih apart => ?_
  by_cases unit : m = 1
  · simp [unit, one]
  have ⟨p, hp, divisor⟩ := exists_prime_dvd m (by omega)
  have := hp.1
  have other : ¬p ∣ n := hp.coprime_iff.1 (coprime_of_dvd apart divisor)
  obtain ⟨k, r, _, rfl, rest⟩ := exists_pow_mul (n := m) hp.1 (by omega)
  have hk : k ≠ 0 := fun zero => rest (by simpa [zero, pow_zero] using divisor)
  have := lt_pow_self hp.1 k (by omega)
  have hr : 0 < r := Int.pos_of_mul_pos_right hm (by omega)
  have := Int.mul_le_mul_of_nonneg_right (show 2 ≤ pow p k by omega) (Int.le_of_lt hr)
  have ⟨c, hc⟩ := split p k hp (by omega)
  rw [Int.mul_assoc, hc _ (Int.mul_pos hr hn) (by simp [hp.dvd_mul, rest, other]), hc r hr rest,
    ih r hr (by omega) (coprime_mul_iff.1 apart).2, Int.mul_assoc]

theorem totient_mul (hm : 0 < m) (hn : 0 < n) (apart : gcd m n = 1) : totient (m * n) = totient m * totient n :=
  multiplicative totient_one (fun _ k hp hk => ⟨_, fun _ h apart => hp.totient_pow_mul h apart k hk⟩) hm hn apart

theorem sigma_mul (hm : 0 < m) (hn : 0 < n) (apart : gcd m n = 1) : sigma (m * n) = sigma m * sigma n :=
  multiplicative sigma_one (fun _ k hp _ => ⟨_, fun _ h apart => hp.sigma_pow_mul h apart k (by omega)⟩) hm hn apart

theorem tau_mul (hm : 0 < m) (hn : 0 < n) (apart : gcd m n = 1) : tau (m * n) = tau m * tau n :=
  multiplicative tau_one (fun _ k hp _ => ⟨_, fun _ h apart => hp.tau_pow_mul h apart k (by omega)⟩) hm hn apart

/-- A sum of natural numbers is at least its first term, its last, and one between. -/
theorem three_terms_le_sum {f : Int → Int} (natural : ∀ k, 1 ≤ k → 0 ≤ f k) (low : 1 < d) (high : d < n) :
    f 1 + f d + f n ≤ sum 1 n f := by
  rw [sum_first f (by omega), sum_last f (by omega), sum_split (b := d) f (by omega) (by omega),
    sum_last (b := d) f (by omega)]
  have : 0 ≤ sum (1 + 1) (d - 1) f := sum_nonneg fun k _ _ => natural k (by omega)
  have : 0 ≤ sum (d + 1) (n - 1) f := sum_nonneg fun k _ _ => natural k (by omega)
  omega

theorem exists_proper_divisor (large : 2 ≤ n) (composite : ¬Prime n) : ∃ d, 1 < d ∧ d < n ∧ d ∣ n :=
  have ⟨d, e, low, _, _, product⟩ := exists_proper_factors large composite
  ⟨d, low, by omega, e, product⟩

theorem totient_of_composite (large : 2 ≤ n) (composite : ¬Prime n) : totient n < n - 1 := by
  have ⟨d, low, high, divisor⟩ := exists_proper_divisor large composite
  have shares (k : Int) (h : k ∣ n) (_ : 1 < k) : gcd k n ≠ 1 := fun one => by
    have := Int.le_of_dvd (by decide) (one ▸ dvd_gcd (Int.dvd_refl k) h); omega
  have := three_terms_le_sum (f := fun k => 1 - if gcd k n = 1 then 1 else 0) (fun _ _ => by omega) low high
  rw [sum_sub, sum_const 1 (by omega), ← totient, if_neg (shares d divisor low),
    if_neg (shares n (Int.dvd_refl n) large)] at this
  omega

theorem sigma_of_composite (large : 2 ≤ n) (composite : ¬Prime n) : n + 1 < sigma n := by
  have ⟨d, low, high, divisor⟩ := exists_proper_divisor large composite
  have := three_terms_le_sum (f := fun k => if k ∣ n then k else 0) (fun _ _ => by split <;> omega) low high
  simp only [Int.one_dvd, divisor, Int.dvd_refl, if_true] at this
  rw [sigma]; omega

theorem tau_of_composite (large : 2 ≤ n) (composite : ¬Prime n) : 2 < tau n := by
  have ⟨d, low, high, divisor⟩ := exists_proper_divisor large composite
  have := three_terms_le_sum (f := fun k => if k ∣ n then 1 else 0) (fun _ _ => by split <;> omega) low high
  simp only [Int.one_dvd, divisor, Int.dvd_refl, if_true] at this
  rw [tau]; omega

theorem unit_prime_or_composite {f : Int → Int} {P Q : Prop} (hn : 0 < n) (one : f 1 = 1) (prime : Prime n → P)
    (composite : 2 ≤ n → ¬Prime n → Q) : ¬Prime n ∧ n = 1 ∧ f n = 1 ∨ Prime n ∧ 2 ≤ n ∧ P ∨ ¬Prime n ∧ 2 ≤ n ∧ Q := by
  have := @Prime.two_le n
  grind only

theorem totient_cases (hn : 0 < n) : ¬Prime n ∧ n = 1 ∧ totient n = 1 ∨ Prime n ∧ 2 ≤ n ∧ totient n = n - 1 ∨
    ¬Prime n ∧ 2 ≤ n ∧ totient n < n - 1 :=
  unit_prime_or_composite hn totient_one Prime.totient_eq totient_of_composite

theorem sigma_cases (hn : 0 < n) : ¬Prime n ∧ n = 1 ∧ sigma n = 1 ∨ Prime n ∧ 2 ≤ n ∧ sigma n = n + 1 ∨
    ¬Prime n ∧ 2 ≤ n ∧ n + 1 < sigma n :=
  unit_prime_or_composite hn sigma_one Prime.sigma_eq sigma_of_composite

theorem tau_cases (hn : 0 < n) : ¬Prime n ∧ n = 1 ∧ tau n = 1 ∨ Prime n ∧ 2 ≤ n ∧ tau n = 2 ∨
    ¬Prime n ∧ 2 ≤ n ∧ 2 < tau n :=
  unit_prime_or_composite hn tau_one Prime.tau_eq tau_of_composite

end Lakatos
