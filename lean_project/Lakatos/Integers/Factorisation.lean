import Lakatos.Laws.Divisors
import Lakatos.Laws.Extrema
import Lakatos.Laws.Valuation

/-! # Numbers by their prime factors -/

namespace Lakatos

variable {a b c d k m n p q : Int}

/-- Each positive number is a product of primes. -/
theorem prime_induction {P : Int → Prop} (one : P 1) (step : ∀ p n, Prime p → 0 < n → P n → P (p * n)) :
    ∀ n, 0 < n → P n :=
  strong_induction_from 1 fun n positive ih => by
    by_cases h : n = 1
    · exact h ▸ one
    obtain ⟨p, hp, m, rfl⟩ := exists_prime_dvd n (by omega)
    have := hp.1
    have hm : 0 < m := Int.pos_of_mul_pos_right (a := p) (by omega) (by omega)
    have := Int.mul_le_mul_of_nonneg_right hp.1 (Int.le_of_lt hm)
    exact step p m hp hm (ih m hm (by omega))

theorem exists_prime_dvd_of_ne_one (natural : 0 ≤ n) (h : n ≠ 1) : ∃ p, Prime p ∧ p ∣ n :=
  if zero : n = 0 then ⟨2, by decide, zero ▸ Int.dvd_zero 2⟩ else exists_prime_dvd n (by omega)

theorem exists_common_prime (h : gcd a b ≠ 1) : ∃ p, Prime p ∧ p ∣ a ∧ p ∣ b :=
  (exists_prime_dvd_of_ne_one (gcd_nonneg a b) h).imp fun _ ⟨hp, common⟩ =>
    ⟨hp, Int.dvd_trans common (gcd_dvd_left a b), Int.dvd_trans common (gcd_dvd_right a b)⟩

theorem mul_dvd_of_coprime (apart : gcd a b = 1) (ha : a ∣ c) (hb : b ∣ c) : a * b ∣ c := by
  obtain ⟨k, rfl⟩ := ha
  exact Int.mul_dvd_mul_left a (dvd_of_coprime_of_dvd_mul (gcd_comm a b ▸ apart) hb)

theorem Prime.exists_inverse (h : Prime p) (apart : ¬p ∣ a) : ∃ u, p ∣ a * u - 1 := by
  obtain ⟨k, u, bezout⟩ := exists_gcd_eq p a
  rw [h.coprime_iff.2 apart] at bezout
  exact ⟨u, -k, by grind only⟩

theorem size_of_dvd (h : a ∣ b) : b = 0 ∨ a ≠ 0 ∧ (-b ≤ a ∧ a ≤ b ∨ b ≤ a ∧ a ≤ -b) := by
  by_cases zero : b = 0
  · exact .inl zero
  have := Nat.le_of_dvd (by omega) (Int.natAbs_dvd_natAbs.2 h)
  have : a ≠ 0 := fun none => zero (Int.zero_dvd.1 (none ▸ h))
  omega

theorem size_of_cofactor (d : Int) (same : a = d * k) (positive : 0 < a) (large : 1 < d) : 0 < k ∧ k < a := by
  have hk : 0 < k := Int.pos_of_mul_pos_right (a := d) (by omega) (by omega)
  have := Int.mul_le_mul_of_nonneg_right (show 2 ≤ d from large) (Int.le_of_lt hk)
  omega

theorem abs_of_eq_mul (same : a = p * k) (natural : 0 ≤ p := by decide) : abs a = p * abs k := by
  rw [abs_eq_natAbs, abs_eq_natAbs, same, Int.natAbs_mul, Int.natCast_mul, Int.natAbs_of_nonneg natural]

theorem eq_zero_of_abs_nonpos (h : abs a ≤ 0) : a = 0 := by unfold abs at h; omega

theorem exists_proper_factors (large : 2 ≤ n) (composite : ¬Prime n) : ∃ a b, 1 < a ∧ a ≤ b ∧ b < n ∧ n = a * b := by
  obtain ⟨a, b, ha, hb, rfl⟩ := exists_factors_of_not_prime large composite
  have := Int.mul_le_mul_of_nonneg_right ha (show 0 ≤ b by omega)
  exact ⟨a, b, ha, hb, by omega, rfl⟩

theorem exists_small_prime_factor (large : 2 ≤ n) (composite : ¬Prime n) : ∃ p, Prime p ∧ p ∣ n ∧ p * p ≤ n :=
  Classical.byContradiction fun none => composite <|
    prime_of_no_small_factor large fun p hp divisor => Int.not_le.1 fun small => none ⟨p, hp, divisor, small⟩

theorem exists_prime_gt_le_factorial (n : Int) : ∃ p, Prime p ∧ n < p ∧ p ≤ factorial n + 1 := by
  have := factorial_pos n
  have ⟨p, hp, divisor⟩ := exists_prime_dvd (factorial n + 1) (by omega)
  have := hp.1
  exact ⟨p, hp, Int.not_le.1 fun small =>
    hp.not_dvd_one ((Int.dvd_add_right (dvd_factorial (by omega) small)).1 divisor), Int.le_of_dvd (by omega) divisor⟩

/-- Euclid's argument, with `m * n! - 1`: a product of primes that are all 1 modulo `m` is so itself. -/
theorem exists_prime_gt_not_one_mod (n : Int) (hm : 3 ≤ m) : ∃ p, Prime p ∧ n < p ∧ ¬m ∣ p - 1 := by
  have factor : ∀ k, 0 < k → ¬m ∣ k - 1 → ∃ p, Prime p ∧ p ∣ k ∧ ¬m ∣ p - 1 :=
    prime_induction (absurd (Int.dvd_zero m)) fun p k hp _ ih h => by
      by_cases one : m ∣ p - 1
      · obtain ⟨x, hx⟩ := one
        exact (ih fun ⟨y, hy⟩ => h ⟨x * k + y, by clear ih h; grind only⟩).imp fun _ =>
          And.imp_right (And.imp_left (Int.dvd_trans · (Int.dvd_mul_left p k)))
      · exact ⟨p, hp, Int.dvd_mul_right p k, one⟩
  have := Int.mul_le_mul_of_nonneg_left (show 1 ≤ factorial n from factorial_pos n) (show 0 ≤ m by omega)
  have ⟨p, hp, divisor, other⟩ := factor (m * factorial n - 1) (by omega) fun h => by
    have := Int.le_of_dvd (by omega) (Int.dvd_sub (Int.dvd_mul_right m (factorial n)) h)
    omega
  refine ⟨p, hp, Int.not_le.1 fun small => hp.not_dvd_one ?_, other⟩
  have whole := Int.dvd_trans (dvd_factorial (by have := hp.1; omega) small) (Int.dvd_mul_left m _)
  simpa only [Int.sub_sub_self] using Int.dvd_sub whole divisor

theorem mul_dvd_factorial (ha : 1 ≤ a) (hb : 1 ≤ b) (h : a + b ≤ n) : a * b ∣ factorial n := by
  have ways := binomial_mul_factorials (n := n) (k := a) (by omega) (by omega)
  exact ways ▸ Int.dvd_trans (Int.mul_dvd_mul (dvd_factorial ha (Int.le_refl a)) (dvd_factorial hb (by omega)))
    (Int.dvd_mul_left _ _)

/-- A proper divisor of `n` divides `n / q` for some prime `q`. -/
theorem exists_prime_quotient (hd : 0 ≤ d) (hn : 0 < n) (h : d ∣ n) (proper : d ≠ n) :
    ∃ q, Prime q ∧ q ∣ n ∧ d ∣ n / q := by
  obtain ⟨c, rfl⟩ := h
  have : 0 < c := Int.pos_of_mul_pos_right hn (by grind only)
  obtain ⟨q, hq, k, rfl⟩ := exists_prime_dvd c (by have : c ≠ 1 := fun one => by simp [one] at proper
                                                   omega)
  exact ⟨q, hq, ⟨d * k, Int.mul_left_comm ..⟩, k,
    Int.ediv_eq_of_eq_mul_right (by have := hq.1; omega) (Int.mul_left_comm ..)⟩

/-! ## Valuations -/

theorem exists_pow_mul (hp : 2 ≤ p) (hn : n ≠ 0) : ∃ k m, 0 ≤ k ∧ n = pow p k * m ∧ ¬p ∣ m :=
  have ⟨m, whole⟩ := pow_valuation_dvd p n
  ⟨_, m, valuation_nonneg p n, whole, fun ⟨c, more⟩ => not_pow_valuation_succ_dvd hp hn
    ⟨c, by rw [pow_succ p (valuation_nonneg p n), Int.mul_assoc, ← more, ← whole]⟩⟩

theorem Prime.exists_eq_pow (h : Prime p) (hk : 0 ≤ k) (hd : 0 ≤ d) (divisor : d ∣ pow p k) :
    ∃ j, 0 ≤ j ∧ j ≤ k ∧ d = pow p j := by
  have := h.1
  have nonzero := pow_ne_zero (a := p) (by omega) k
  obtain ⟨j, m, hj, rfl, apart⟩ := exists_pow_mul (n := d) h.1 (by have := size_of_dvd divisor; omega)
  have positive := pow_pos (a := p) (by omega) j
  obtain rfl : m = 1 := Int.eq_one_of_dvd_one (Int.nonneg_of_mul_nonneg_right hd positive) <|
    dvd_of_coprime_of_dvd_mul (coprime_pow (gcd_comm .. ▸ h.coprime_iff.2 apart) k)
      ((Int.mul_one _).symm ▸ Int.dvd_trans (Int.dvd_mul_left _ m) divisor)
  rw [Int.mul_one] at divisor ⊢
  exact ⟨j, hj, valuation_pow_self h.1 k hk ▸ (le_valuation_iff h.1 nonzero hj).2 divisor, rfl⟩

theorem valuation_neg (hp : 2 ≤ p) (a : Int) : valuation p (-a) = valuation p a :=
  if zero : a = 0 then by simp [zero] else
    Int.le_antisymm (valuation_le_of_dvd hp zero (Int.neg_dvd.2 (Int.dvd_refl a)))
      (valuation_le_of_dvd hp (by omega) (Int.dvd_neg.2 (Int.dvd_refl a)))

theorem valuation_abs (hp : 2 ≤ p) (a : Int) : valuation p (abs a) = valuation p a := by
  obtain ⟨_, same⟩ | ⟨_, same⟩ := abs_cases a <;> simp only [same, valuation_neg hp]

theorem valuation_gcd_zero (hp : 2 ≤ p) (a b : Int) :
    (b = 0 → valuation p (gcd a b) = valuation p a) ∧ (a = 0 → valuation p (gcd a b) = valuation p b) := by
  constructor <;> rintro rfl <;> simp only [gcd, Int.gcd_zero, Int.zero_gcd, ← abs_eq_natAbs, valuation_abs hp]

theorem Prime.valuation_of_eq_mul (h : Prime p) (hn : n ≠ 0) (same : n = a * b) :
    valuation p n = valuation p a + valuation p b := by
  subst same
  exact h.valuation_mul (fun zero => by simp [zero] at hn) fun zero => by simp [zero] at hn

theorem Prime.valuation_prime (h : Prime p) (other : Prime q) : p = q ∧ valuation p q = 1 ∨ p ≠ q ∧ valuation p q = 0 :=
  if same : p = q then .inl ⟨same, same ▸ valuation_self h.1⟩
  else .inr ⟨same, valuation_of_not_dvd (mt (h.dvd_prime_iff other).1 same)⟩

/-- If `a` does not divide `b`, some prime shows it. -/
theorem exists_prime_of_not_dvd (a b : Int) :
    ∃ p, Prime p ∧ (a ∣ b ∨ b ≠ 0 ∧ (a = 0 ∨ valuation p b < valuation p a)) := by
  by_cases plain : a ∣ b ∨ a = 0
  · exact ⟨2, by decide, by have := Int.dvd_zero a; grind only⟩
  have hb : b ≠ 0 := fun zero => plain (.inl (zero ▸ Int.dvd_zero a))
  obtain ⟨c, whole⟩ := gcd_dvd_left a b
  have hc : c ≠ 0 := fun zero => plain (.inr (by simpa [zero] using whole))
  have ⟨p, hp, divisor⟩ := exists_prime_dvd_of_ne_one (n := c.natAbs) (by omega) fun unit => plain <| .inl <| by
    refine Int.dvd_trans (Int.natAbs_dvd_natAbs.1 ?_) (gcd_dvd_right a b)
    rw [congrArg Int.natAbs whole, Int.natAbs_mul, Int.ofNat_inj.1 unit, Nat.mul_one]; exact Nat.dvd_refl _
  have product := hp.valuation_mul (Int.ne_of_gt (gcd_pos (a := a) (.inr hb))) hc
  rw [← whole, valuation_gcd hp.1 (plain <| .inr ·) hb] at product
  have := (valuation_pos_iff hp.1 hc).2 (Int.dvd_natAbs.1 divisor)
  exact ⟨p, hp, .inr ⟨hb, .inr (by omega)⟩⟩

/-- Unique factorisation. -/
theorem exists_prime_of_ne (a b : Int) :
    ∃ p, Prime p ∧ (a = b ∨ a = -b ∨ a = 0 ∨ b = 0 ∨ valuation p a ≠ valuation p b) := by
  have ⟨p, hp, left⟩ := exists_prime_of_not_dvd a b
  have ⟨q, hq, right⟩ := exists_prime_of_not_dvd b a
  obtain left | left := left
  · obtain right | right := right
    · exact ⟨p, hp, by have := size_of_dvd left; have := size_of_dvd right; omega⟩
    · exact ⟨q, hq, by omega⟩
  · exact ⟨p, hp, by omega⟩

theorem exists_root (k : Nat) (ha : 0 ≤ a) (h : ∀ p, Prime p → a ≠ 0 → OfNat.ofNat k ∣ valuation p a)
    (hk : 0 < k := by decide) : ∃ x, 0 ≤ x ∧ a = x ^ k := by
  revert a
  refine @strong_induction_from _ 0 fun a ha ih h => ?_
  by_cases small : a = 0 ∨ a = 1
  · exact ⟨a, ha, by obtain rfl | rfl := small <;> simp [Int.zero_pow (Nat.ne_of_gt hk), Int.one_pow]⟩
  have nonzero : a ≠ 0 := by omega
  have ⟨p, hp, divisor⟩ := exists_prime_dvd a (by omega)
  have := hp.1
  obtain ⟨b, rfl⟩ := (le_valuation_iff (k := k) hp.1 nonzero (by omega)).1
    (Int.le_of_dvd ((valuation_pos_iff hp.1 nonzero).2 divisor) (h p hp nonzero))
  have large := lt_pow_self hp.1 k (by omega)
  have hb : 0 < b := Int.pos_of_mul_pos_right (a := pow p k) (by omega) (by omega)
  have := Int.mul_le_mul_of_nonneg_right (show 2 ≤ pow p k by omega) (Int.le_of_lt hb)
  obtain ⟨x, hx, rfl⟩ := ih b (by omega) (by omega) fun q hq hb => by
    have each := h q hq nonzero
    rw [hq.valuation_mul (by omega) hb, hq.valuation_pow (by omega) k (by omega)] at each
    exact (Int.dvd_add_right (Int.dvd_mul_right _ _)).1 each
  exact ⟨p * x, Int.mul_nonneg (by omega) hx, Int.mul_pow.symm⟩

/-! ## Where a term is 0 -/

theorem eq_zero_of_eq_mul (same : n = a * b) : n = 0 ↔ a = 0 ∨ b = 0 := same ▸ Int.mul_eq_zero

theorem gcd_eq_zero (a b : Int) : gcd a b = 0 ↔ a = 0 ∧ b = 0 := Int.natCast_eq_zero.trans Int.gcd_eq_zero_iff

theorem lcm_eq_zero (a b : Int) : lcm a b = 0 ↔ a = 0 ∨ b = 0 := Int.natCast_eq_zero.trans Int.lcm_eq_zero_iff

theorem pow_eq_zero (a n : Int) : pow a n = 0 ↔ a = 0 ∧ n ≠ 0 := by
  by_cases ha : a = 0
  · by_cases hn : n = 0 <;> simp [ha, hn, pow_zero, zero_pow]
  · simp [ha, pow_ne_zero ha]

theorem npow_eq_zero (a : Int) (k : Nat) : a ^ k = 0 ↔ a = 0 ∧ (OfNat.ofNat k : Int) ≠ 0 := pow_eq_zero a k

/-- What linear arithmetic needs to know of two multiples of one natural number. -/
theorem compare_multiples (hn : 0 ≤ n) (a b : Int) :
    n = 0 ∧ n * a = 0 ∧ n * b = 0 ∨ 0 < n ∧ (a < b → n * a + n ≤ n * b) ∧ (b ≤ a → n * b ≤ n * a) := by
  have := fun h : a + 1 ≤ b => Int.mul_le_mul_of_nonneg_left h hn
  have := fun h : b ≤ a => Int.mul_le_mul_of_nonneg_left h hn
  by_cases zero : n = 0
  · simp [zero]
  · grind only

end Lakatos
