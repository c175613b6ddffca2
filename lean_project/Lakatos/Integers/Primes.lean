import Lakatos.Laws.Binomial
import Lakatos.Integers.Computation
import Lakatos.Integers.Divisibility

/-! # Primes: Euclid's lemma, Fermat's little theorem, and tests of primality -/

namespace Lakatos

variable {a b d k m n p q : Int}

theorem Prime.two_le (h : Prime p) : 2 ≤ p := h.1

theorem Prime.eq_of_dvd (h : Prime p) (divisor : d ∣ p) : d = 1 ∨ d = -1 ∨ d = p ∨ d = -p := by
  have nonzero : d ≠ 0 := fun zero => by have := h.1; rw [zero, Int.zero_dvd] at divisor; omega
  have := h.2 d.natAbs (by omega) (Int.natAbs_dvd.2 divisor)
  omega

theorem not_prime_of_dvd (d : Int) (h : d ∣ n ∧ 1 < d ∧ d < n) : ¬Prime n := fun prime => by
  have := prime.2 d (by omega) h.1
  omega

/-- In a prime product, a factor is a unit. -/
theorem Prime.unit_of_eq_mul (h : Prime p) (product : p = a * b) : a = 1 ∨ a = -1 ∨ b = 1 ∨ b = -1 := by
  have := h.1
  obtain unit | unit | rfl | rfl := h.eq_of_dvd ⟨b, product⟩
  · omega
  · omega
  · have : b = 1 := Int.eq_of_mul_eq_mul_left (a := a) (by omega) (by omega)
    omega
  · have : b = -1 := Int.eq_of_mul_eq_mul_left (a := -p) (by omega) (by omega)
    omega

theorem Prime.not_dvd_one (h : Prime p) : ¬p ∣ 1 := fun one => by
  have := Int.le_of_dvd (by decide) one
  have := h.1
  omega

theorem Prime.coprime_or_dvd (h : Prime p) (a : Int) : gcd p a = 1 ∨ p ∣ a := by
  have := gcd_nonneg p a
  have := h.1
  obtain one | _ | self | _ := h.eq_of_dvd (gcd_dvd_left p a)
  · exact .inl one
  · omega
  · exact .inr (self ▸ gcd_dvd_right p a)
  · omega

/-- Euclid's lemma. -/
theorem Prime.dvd_mul (h : Prime p) : p ∣ a * b ↔ p ∣ a ∨ p ∣ b :=
  ⟨fun product => (h.coprime_or_dvd a).symm.imp id (dvd_of_coprime_of_dvd_mul · product),
    fun either => either.elim (Int.dvd_trans · (Int.dvd_mul_right a b)) (Int.dvd_trans · (Int.dvd_mul_left a b))⟩

theorem Prime.dvd_iff_of_eq_mul (h : Prime p) (a b : Int) (same : n = a * b :=
  by algebra) : p ∣ n ↔ p ∣ a ∨ p ∣ b :=
  same ▸ h.dvd_mul

theorem Prime.dvd_prime_iff (h : Prime p) (other : Prime q) : p ∣ q ↔ p = q :=
  ⟨fun divisor => by have := h.1; have := other.2 p (by omega) divisor; omega, fun same => same ▸ Int.dvd_refl p⟩

theorem Prime.dvd_of_dvd_pow (h : Prime p) (power : p ∣ pow a n) : p ∣ a :=
  (h.coprime_or_dvd a).resolve_left fun coprime =>
    h.not_dvd_one (coprime_pow coprime n ▸ dvd_gcd (Int.dvd_refl p) power)

theorem Prime.le_of_dvd_factorial (h : Prime p) : ∀ n, 0 ≤ n → p ∣ factorial n → p ≤ n :=
  induction_from 0 (absurd · h.not_dvd_one) fun n hn ih divisor => by
    rw [factorial_succ hn, h.dvd_mul] at divisor
    exact divisor.elim (Int.le_of_dvd (by omega)) fun rest => Int.le_add_one (ih rest)

theorem Prime.dvd_binomial (h : Prime p) (low : 0 < k) (high : k < p) : p ∣ binomial p k := by
  have ratio := binomial_pred_both (n := p) (by omega) k
  exact (h.dvd_mul.1 ⟨_, ratio⟩).resolve_left fun divisor => Int.not_le.2 high (Int.le_of_dvd low divisor)

theorem exists_factors_of_not_prime (large : 2 ≤ n) (composite : ¬Prime n) : ∃ a b, 2 ≤ a ∧ a ≤ b ∧ n = a * b :=
  Classical.byContradiction fun none => composite ⟨large, fun d positive ⟨c, product⟩ => by
    have : 0 < c := Int.pos_of_mul_pos_right (a := d) (by omega) positive
    by_cases one : c = 1
    · rw [one] at product; omega
    · refine .inl (Classical.byContradiction fun _ => none ?_)
      exact if order : d ≤ c then ⟨d, c, by omega, order, product⟩
        else ⟨c, d, by omega, by omega, Int.mul_comm d c ▸ product⟩⟩

theorem prime_of_no_proper_divisor (large : 2 ≤ n) (none : ∀ a, ¬(2 ≤ a ∧ a < n ∧ a ∣ n)) : Prime n :=
  ⟨large, fun d _ divisor => by
    have := Int.le_of_dvd (by omega) divisor
    have := fun low high => none d ⟨low, high, divisor⟩
    simp only [imp_false] at this
    omega⟩

theorem exists_prime_dvd : ∀ n, 2 ≤ n → ∃ p, Prime p ∧ p ∣ n :=
  strong_induction_from 2 fun n large ih => by
    by_cases prime : Prime n
    · exact ⟨n, prime, Int.dvd_refl n⟩
    obtain ⟨a, b, ha, hb, rfl⟩ := exists_factors_of_not_prime large prime
    have := Int.mul_le_mul_of_nonneg_left (show 2 ≤ b by omega) (show 0 ≤ a by omega)
    have ⟨p, hp, divisor⟩ := ih a ha (by omega)
    exact ⟨p, hp, Int.dvd_trans divisor (Int.dvd_mul_right a b)⟩

theorem prime_of_no_small_factor (large : 2 ≤ n) (none : ∀ p, Prime p → p ∣ n → n < p * p) : Prime n :=
  Classical.byContradiction fun composite => by
    obtain ⟨a, b, ha, hb, rfl⟩ := exists_factors_of_not_prime large composite
    have ⟨p, hp, divisor⟩ := exists_prime_dvd a ha
    have := hp.1
    have below := Int.le_of_dvd (by omega) divisor
    have := Int.mul_le_mul below (Int.le_trans below hb) (by omega) (by omega)
    have := none p hp (Int.dvd_trans divisor (Int.dvd_mul_right a b))
    omega

/-- There is no greatest prime. -/
theorem exists_prime_gt (n : Int) : ∃ p, Prime p ∧ n < p := by
  have := factorial_pos n
  have ⟨p, hp, divisor⟩ := exists_prime_dvd (factorial n + 1) (by omega)
  have := hp.1
  exact ⟨p, hp, Int.not_le.1 fun small =>
    hp.not_dvd_one ((Int.dvd_add_right (dvd_factorial (by omega) small)).1 divisor)⟩

/-! ## The binomial theorem, and Fermat's little theorem -/

theorem add_pow (a b : Int) : ∀ n, 0 ≤ n → pow (a + b) n = sum 0 n fun k => binomial n k * pow a k * pow b (n - k) :=
  induction_from 0 (by simp [sum_single, pow_zero, binomial_zero]) fun n hn ih => by
    have left : (sum 0 (n + 1) fun k => binomial n k * pow a k * pow b (n + 1 - k)) = pow (a + b) n * b := by
      rw [sum_succ _ (by omega), binomial_of_lt (Int.lt_succ n), Int.zero_mul, Int.zero_mul, Int.add_zero, ih, sum_mul]
      refine sum_congr fun k _ _ => ?_
      rw [show n + 1 - k = n - k + 1 by omega, pow_succ b (by omega), ← Int.mul_assoc]
    have right : (sum 0 (n + 1) fun k => binomial n (k - 1) * pow a k * pow b (n + 1 - k)) = pow (a + b) n * a := by
      rw [sum_first _
        (by omega), binomial_of_neg n (by decide), Int.zero_mul, Int.zero_mul, Int.zero_add, sum_shift, ih,
        sum_mul]
      refine sum_congr fun k hk _ => ?_
      rw [Int.add_sub_cancel, Int.add_sub_add_right, pow_succ a hk]; ac_rfl
    simp only [binomial_succ hn, Int.add_mul]
    rw [sum_add, left, right, pow_succ _ hn, Int.mul_add, Int.add_comm]

theorem Prime.dvd_add_pow_sub (h : Prime p) (a b : Int) : p ∣ pow (a + b) p - pow a p - pow b p := by
  have := h.1
  have middle : p ∣ sum (0 + 1) (p - 1) fun k => binomial p k * pow a k * pow b (p - k) :=
    dvd_sum fun k _ _ => Int.dvd_trans (h.dvd_binomial (k := k) (by omega) (by omega)) ⟨_, Int.mul_assoc _ _ _⟩
  rw [add_pow a b p (by omega), sum_first _ (by omega), sum_last _ (by omega), binomial_zero (by omega),
    binomial_self (by omega), Int.sub_self, Int.sub_zero, pow_zero, pow_zero]
  obtain ⟨c, middle⟩ := middle
  exact ⟨c, by omega⟩

/-- Fermat's little theorem. -/
theorem Prime.dvd_pow_sub_self (h : Prime p) (a : Int) : p ∣ pow a p - a := by
  have := h.1
  have natural : ∀ a, 0 ≤ a → p ∣ pow a p - a :=
    induction_from 0 ⟨0, by rw [zero_pow (by omega)]; omega⟩ fun a _ ⟨c, ih⟩ => by
      obtain ⟨e, step⟩ := h.dvd_add_pow_sub a 1
      exact ⟨c + e, by rw [one_pow] at step; rw [Int.mul_add]; omega⟩
  have reduced := dvd_sub_iff_emod_eq.1 (natural (a % p) (Int.emod_nonneg a (by omega)))
  rwa [pow, npow_emod, Int.emod_emod, ← dvd_sub_iff_emod_eq] at reduced

theorem Prime.dvd_or_dvd_pow_pred_sub_one (h : Prime p) (a : Int) : p ∣ a ∨ p ∣ pow a (p - 1) - 1 := by
  have := h.1
  rw [← h.dvd_mul, Int.mul_sub, Int.mul_one, Int.mul_comm, ← pow_pred a (by omega)]
  exact h.dvd_pow_sub_self a

/-- The `n`th difference of `x ^ n` is `n!`. -/
theorem sum_alternating_pow : ∀ n, 0 ≤ n → ∀ x,
    (sum 0 n fun k => pow (-1) k * binomial n k * pow (x - k) n) = factorial n := by
  have step (n : Int) (hn : 0 ≤ n) (f : Int → Int) : (sum 0 (n + 1) fun k => pow (-1) k * binomial (n + 1) k * f k) =
      (sum 0 n fun k => pow (-1) k * binomial n k * f k) - sum 0 n fun k => pow (-1) k * binomial n k * f (k + 1) := by
    simp only [binomial_succ hn, Int.mul_add, Int.add_mul]
    rw [sum_add, sum_succ _ (by omega), binomial_of_lt (Int.lt_succ n), sum_first (b := n + 1) _ (by omega),
      binomial_of_neg n (by decide), sum_shift]
    simp only [Int.add_sub_cancel, neg_one_pow_succ, Int.neg_mul, Int.mul_zero, Int.zero_mul]
    rw [sum_neg]; omega
  refine induction_from 0 (by simp [sum_single, pow_zero, binomial_zero, factorial_zero]) fun n hn ih x => ?_
  have vanishes := step n hn fun k => pow (x - k) n
  simp only [Int.add_comm _ 1, ← Int.sub_sub, ih, Int.sub_self] at vanishes
  have split : (sum 0 (n + 1) fun k => pow (-1) k * binomial (n + 1) k * pow (x - k) (n + 1)) = sum 0 (n + 1) fun k =>
      (x - n - 1) * (pow (-1) k * binomial (n + 1) k * pow (x - k) n) + (n + 1) *
        (pow (-1) k * binomial n k * pow (x - k) n) :=
    sum_congr fun k _ _ => by
      have := binomial_succ_left hn k
      rw [pow_succ _ hn]; clear step ih vanishes; grobner
  rw [Int.add_comm 1] at vanishes
  rw [split, sum_add, ← mul_sum, ← mul_sum, vanishes, sum_succ _ (by omega), ih, binomial_of_lt (Int.lt_succ n),
    factorial_succ hn]
  simp

/-- Wilson's theorem. -/
theorem Prime.dvd_factorial_add_one (h : Prime p) : p ∣ factorial (p - 1) + 1 := by
  have := h.1
  have row : ∀ k, 0 ≤ k → k < p → p ∣ pow (-1) k * binomial (p - 1) k - 1 :=
    induction_from 0 (fun _ => by simp [pow_zero, binomial_zero (n := p - 1) (by omega)]) fun k _ ih _ => by
      obtain ⟨a, ha⟩ := ih (by omega)
      obtain ⟨b, hb⟩ := h.dvd_binomial (k := k + 1) (by omega) (by omega)
      have pascal := binomial_succ_succ (n := p - 1) (by omega) k
      rw [Int.sub_add_cancel] at pascal
      exact ⟨a - pow (-1) k * b, by rw [neg_one_pow_succ]; clear ih; grobner⟩
  have terms : p ∣ sum (0 + 1) (p - 1) fun k => pow (-1) k * binomial (p - 1) k * pow (0 - k) (p - 1) - 1 :=
    dvd_sum fun k _ _ => by
      obtain ⟨a, ha⟩ := row k (by omega) (by omega)
      obtain ⟨b, hb⟩ := (h.dvd_or_dvd_pow_pred_sub_one (0 - k)).resolve_left fun divisor => by
        have := Int.le_of_dvd (by omega) (Int.dvd_neg.2 divisor); omega
      generalize pow (0 - k) (p - 1) = y at *
      exact ⟨a * y + b, by clear row; grobner⟩
  rw [← sum_alternating_pow (p - 1) (by omega) 0, sum_first _ (by omega), Int.sub_self, zero_pow (by omega)]
  rw [sum_sub, sum_const 1 (by omega)] at terms
  obtain ⟨c, terms⟩ := terms
  exact ⟨c + 1, by rw [Int.mul_add]; omega⟩

/-! ## Tests -/

theorem dvd_pow_sub_powMod (a e n : Nat) : (n : Int) ∣ pow a e - powMod a e n := by
  rw [powMod_eq, dvd_sub_iff_emod_eq]; simp [pow_natCast]

/-- `a` is a witness that `n` fails Fermat's test. -/
theorem not_prime_of_witness (n a : Nat) (h : powMod a n n ≠ a % n) : ¬Prime n := fun prime =>
  h (powMod_eq a n n ▸ Int.ofNat_inj.1 (dvd_sub_iff_emod_eq.1 (prime.dvd_pow_sub_self a)))

theorem dvd_pow_sub_one_of_dvd (h : d ∣ pow a m - 1) (multiple : m ∣ n) : d ∣ pow a n - 1 := by
  obtain ⟨c, rfl⟩ := multiple
  simpa only [pow_mul, one_pow] using dvd_pow_sub_pow h c

theorem dvd_pow_gcd_sub_one {m n : Nat} (hm : d ∣ pow a m - 1) (hn : d ∣ pow a n - 1) : d ∣ pow a (gcd m n) - 1 := by
  show d ∣ pow a (Nat.gcd m n) - 1
  induction m, n using Nat.gcd.induction with
  | H0 n => rwa [Nat.gcd_zero_left]
  | H1 m n _ ih =>
    refine Nat.gcd_rec m n ▸ ih ?_ hm
    obtain ⟨x, hx⟩ := dvd_pow_sub_one_of_dvd hm (Int.dvd_mul_right m (n / m : Nat))
    obtain ⟨y, hy⟩ := hn
    have split : pow a n = pow a (m * (n / m : Nat)) * pow a (n % m : Nat) := by
      rw [← Int.natCast_mul, pow_natCast, pow_natCast, pow_natCast, ← Int.pow_add, Nat.div_add_mod]
    generalize pow a (n % m : Nat) = r, pow a (m * (n / m : Nat)) = s at *
    clear ih
    exact ⟨y - x * r, by grind only⟩

/-- Each prime factor of `n` is `1` modulo `f`. -/
def FactorsOneMod (n f : Nat) : Prop := ∀ p, Prime p → p ∣ n → (f : Int) ∣ p - 1

theorem FactorsOneMod.one (n : Nat) : FactorsOneMod n 1 := fun _ _ _ => Int.one_dvd _

/-- Pocklington's criterion, for one more prime power `q ^ e` that divides `n - 1`. -/
theorem FactorsOneMod.and {n f : Nat} (known : FactorsOneMod n f) (q e a : Nat) (prime : Prime q)
    (h : 2 ≤ n ∧ (q ^ e : Nat) ∣ n - 1 ∧ powMod a (n - 1) n = 1 ∧ gcd (powMod a ((n - 1) / q) n - 1) n = 1) :
    FactorsOneMod n (Nat.lcm f (q ^ e)) := fun p hp divisor => by
  obtain ⟨large, part, fermat, coprime⟩ := h
  refine lcm_dvd (a := f) (b := (q ^ e : Nat)) (known p hp divisor) ?_
  have whole : p ∣ pow a (n - 1 : Nat) - 1 :=
    Int.dvd_trans divisor (by simpa [fermat] using dvd_pow_sub_powMod a (n - 1) n)
  have little := (hp.dvd_or_dvd_pow_pred_sub_one a).resolve_left fun base => hp.not_dvd_one <| by
    have := Int.dvd_sub (Int.dvd_trans base (dvd_pow_self a (n := (n - 1 : Nat)) (by omega))) whole
    rwa [Int.sub_sub_self] at this
  obtain ⟨r, hr⟩ := Int.eq_ofNat_of_zero_le (a := p - 1) (by have := hp.1; omega)
  rw [hr] at little ⊢
  have order := dvd_pow_gcd_sub_one whole little
  obtain ⟨t, ht⟩ := gcd_dvd_left (n - 1 : Nat) r
  obtain apart | ⟨s, rfl⟩ := prime.coprime_or_dvd t
  · refine Int.dvd_trans (dvd_of_coprime_of_dvd_mul (a := t) ?_ ?_) (gcd_dvd_right (n - 1 : Nat) r)
    · exact gcd_comm .. ▸ coprime_pow (gcd_comm .. ▸ apart) e
    · rw [Int.mul_comm, ← ht]; exact Int.natCast_dvd_natCast.2 part
  · have short : p ∣ pow a ((n - 1) / q : Nat) - 1 := dvd_pow_sub_one_of_dvd order ⟨s, by
      rw [Int.natCast_ediv]
      exact Int.ediv_eq_of_eq_mul_right (by have := prime.1; omega) (ht.trans (Int.mul_left_comm ..))⟩
    have := Int.dvd_sub short (Int.dvd_trans divisor (dvd_pow_sub_powMod a ((n - 1) / q) n))
    rw [show ∀ x y : Int, x - 1 - (x - y) = y - 1 by omega] at this
    exact absurd (coprime ▸ dvd_gcd this divisor) hp.not_dvd_one

theorem FactorsOneMod.prime {n f : Nat} (known : FactorsOneMod n f) (h : 2 ≤ n ∧ n < (f + 1) * (f + 1)) : Prime n :=
  prime_of_no_small_factor (by omega) fun p hp divisor => by
    have := Int.le_of_dvd (by have := hp.1; omega) (known p hp divisor)
    exact Int.lt_of_lt_of_le (Int.ofNat_lt.2 h.2) (Int.mul_self_le_mul_self (a := f + 1) (by omega) (by omega))

/-- A prime is prime to a product of primes unless it is one of them. -/
theorem Prime.coprime_or_oneOf (h : Prime p) (qs : List Int) (w : Int)
    (check : (∀ q ∈ qs, Prime q) ∧ qs.foldr (· * ·) 1 = w) : gcd p w = 1 ∨ OneOf p qs := by
  obtain ⟨primes, rfl⟩ := check
  induction qs with
  | nil => exact .inl (gcd_eq_one_of_dvd (gcd_dvd_right p 1))
  | cons q qs ih =>
    obtain rest | member := ih fun q h => primes q (List.mem_cons_of_mem _ h)
    · exact (h.coprime_or_dvd q).imp (coprime_mul · rest) (.inl <| (h.dvd_prime_iff (primes q List.mem_cons_self)).1 ·)
    · exact .inr (.inr member)

theorem Prime.dvd_pow_pred_sub_one (h : Prime p) (apart : ¬p ∣ a) : p ∣ pow a (p - 1) - 1 :=
  (h.dvd_or_dvd_pow_pred_sub_one a).resolve_left apart

end Lakatos
