import Lakatos.Integers.Factorisation

/-! # Euler's theorem, orders, and squares modulo a prime -/

namespace Lakatos

variable {a m n p r : Int}

/-- Euler's theorem. -/
theorem dvd_pow_totient_sub_one (hn : 0 < n) (apart : gcd a n = 1) : n ∣ pow a (totient n) - 1 := by
  refine prime_induction (P := fun n => gcd n a = 1 → n ∣ pow a (totient n) - 1) (fun _ => Int.one_dvd _)
    (fun p n hp hn ih apart => ?_) n hn (gcd_comm a n ▸ apart)
  have ⟨unit, apart⟩ := coprime_mul_iff.1 apart
  have := hp.1
  rw [hp.totient_mul (Int.le_of_lt hn)]
  split
  · obtain ⟨k, hk⟩ := ih apart
    obtain ⟨c, lifted⟩ := sq_dvd_pow_sub (pow a (totient n)) p (by omega)
    obtain ⟨j, hj⟩ := ‹p ∣ n›
    rw [Int.mul_comm p (totient n), pow_mul]
    generalize pow (pow a (totient n)) p = y, pow a (totient n) = x at *
    exact ⟨k + j * k * k * c, by clear ih; grobner⟩
  · exact mul_dvd_of_coprime (hp.coprime_iff.2 ‹_›)
      (dvd_pow_sub_one_of_dvd (hp.dvd_pow_pred_sub_one (hp.coprime_iff.1 unit)) (Int.dvd_mul_right _ _))
      (dvd_pow_sub_one_of_dvd (ih apart) (Int.dvd_mul_left _ _))

/-- Exponents count modulo one that gives 1. -/
theorem dvd_pow_sub_pow_of_eq (e q : Int) (one : m ∣ pow a e - 1) (hm : 0 ≤ e * q) (hr : 0 ≤ r)
    (same : n = e * q + r) : m ∣ pow a n - pow a r := by
  have := Int.dvd_trans (dvd_pow_sub_one_of_dvd one (Int.dvd_mul_right e q)) (Int.dvd_mul_right _ (pow a r))
  rwa [Int.sub_mul, Int.one_mul, ← pow_add a hm hr, ← same] at this

theorem two_dvd_totient (large : 3 ≤ n) : 2 ∣ totient n := by
  have euler := dvd_pow_totient_sub_one (a := -1) (n := n) (by omega) (by simp [gcd])
  have := size_of_dvd euler
  rw [neg_one_pow] at this
  split at this <;> omega

/-- The order of `a` modulo `m`, which is 0 if no later power is 1. -/
theorem exists_order (a m : Int) : ∃ d, 0 ≤ d ∧ ∀ k, 0 ≤ k → (m ∣ pow a k - 1 ↔ d ∣ k) := by
  by_cases some : ∃ n, 0 < n ∧ m ∣ pow a n - 1
  · obtain ⟨n, hn, one⟩ := some
    revert n
    refine strong_induction_from 1 fun n (hn : 0 < n) ih one => ?_
    by_cases least : ∀ k, 0 ≤ k → m ∣ pow a k - 1 → n ∣ k
    · exact ⟨n, by omega, fun k hk => ⟨least k hk, dvd_pow_sub_one_of_dvd one⟩⟩
    simp only [Classical.not_forall] at least
    obtain ⟨k, hk, other, apart⟩ := least
    have positive := gcd_pos (a := n) (b := k) (.inl (by omega))
    have := gcd_le_left k hn
    have : gcd n k ≠ n := fun same => apart (same ▸ gcd_dvd_right n k)
    refine ih (gcd n k) positive (by omega) ?_
    obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le (Int.le_of_lt hn)
    obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le hk
    exact dvd_pow_gcd_sub_one one other
  · refine ⟨0, by omega, fun k _ => ⟨fun one => Int.zero_dvd.2 ?_, fun zero => ?_⟩⟩
    · exact Classical.byContradiction fun _ => some ⟨k, by omega, one⟩
    · simp [Int.zero_dvd.1 zero, pow_zero]

theorem coprime_of_dvd_pow_sub_one (n : Int) (hn : 1 ≤ n) (one : m ∣ pow a n - 1) : gcd a m = 1 := by
  have power := Int.dvd_trans (gcd_dvd_left a m) (dvd_pow_self a hn)
  have := Int.dvd_sub power (Int.dvd_trans (gcd_dvd_right a m) one)
  exact gcd_eq_one_of_dvd (by rwa [Int.sub_sub_self] at this)

/-- Two powers of a unit agree just if the order divides the difference of the exponents. -/
theorem dvd_pow_sub_pow_iff {d : Int} (order : ∀ k, 0 ≤ k → (m ∣ pow a k - 1 ↔ d ∣ k)) (apart : gcd a m = 1)
    (hn : 0 ≤ n) (hr : 0 ≤ r) : m ∣ pow a n - pow a r ↔ d ∣ n - r := by
  have ordered {n r : Int} (hr : 0 ≤ r) (less : r ≤ n) : m ∣ pow a n - pow a r ↔ d ∣ n - r := by
    have split : pow a n - pow a r = pow a r * (pow a (n - r) - 1) := by
      rw [Int.mul_sub, Int.mul_one, ← pow_add a hr (by omega), show r + (n - r) = n by omega]
    rw [split, ← order _ (by omega)]
    exact ⟨dvd_of_coprime_of_dvd_mul (coprime_pow (gcd_comm a m ▸ apart) r), Int.dvd_mul_of_dvd_right⟩
  obtain less | greater := Int.le_total r n
  · exact ordered hr less
  · rw [← Int.dvd_neg, Int.neg_sub, ordered hn greater, ← Int.dvd_neg, Int.neg_sub]

theorem exists_least_exponent (hm : 0 < m) (apart : gcd a m = 1) :
    ∃ d, 0 < d ∧ m ∣ pow a d - 1 ∧ ∀ k, 0 < k → k < d → ¬m ∣ pow a k - 1 := by
  obtain ⟨d, natural, order⟩ := exists_order a m
  have positive := totient_pos hm
  have := size_of_dvd ((order _ (by omega)).1 (dvd_pow_totient_sub_one hm apart))
  refine ⟨d, by omega, (order d natural).2 (Int.dvd_refl d), fun k _ _ one => ?_⟩
  have := size_of_dvd ((order k (by omega)).1 one)
  omega

theorem dvd_opposite_pow_of_even {b : Int} (m : Int) (opposite : b = -a) (even : n % 2 = 0) :
    m ∣ pow b n - 1 ↔ m ∣ pow a n - 1 := by
  rw [opposite, ← Int.neg_one_mul, mul_pow, neg_one_pow_of_even even, Int.one_mul]

theorem dvd_opposite_pow_of_odd {b : Int} (m : Int) (opposite : b = -a) (odd : n % 2 = 1) :
    m ∣ pow b n - 1 ↔ m ∣ pow a n + 1 := by
  rw [opposite, ← Int.neg_one_mul, mul_pow, neg_one_pow_of_odd odd, ← Int.dvd_neg,
    show -(-1 * pow a n - 1) = pow a n + 1 by omega]

/-- Fermat's theorem, in the form that needs no unit. -/
theorem Prime.dvd_pow_sub_self_of_dvd (h : Prime p) (a : Int) (hn : 1 ≤ n) (period : p - 1 ∣ n - 1) :
    p ∣ pow a n - a := by
  rw [pow_pred a hn, show pow a (n - 1) * a - a = (pow a (n - 1) - 1) * a by rw [Int.sub_mul, Int.one_mul]]
  exact h.dvd_mul.2 ((h.dvd_or_dvd_pow_pred_sub_one a).symm.imp_left (dvd_pow_sub_one_of_dvd · period))

theorem first_multiples (hm : 0 < m) (multiple : m ∣ n) : n ≤ 0 ∨ n = m ∨ n = 2 * m ∨ n = 3 * m ∨ 4 * m ≤ n := by
  obtain ⟨k, rfl⟩ := multiple
  obtain low | rfl | rfl | rfl | high : k ≤ 0 ∨ k = 1 ∨ k = 2 ∨ k = 3 ∨ 4 ≤ k := by omega
  · exact .inl (Int.mul_nonpos_of_nonneg_of_nonpos (by omega) low)
  iterate 3 omega
  have := Int.mul_le_mul_of_nonneg_left high (Int.le_of_lt hm)
  omega

theorem not_first_multiples (apart : ¬m ∣ n) : n ≠ 0 ∧ n ≠ m ∧ n ≠ 2 * m ∧ n ≠ 3 * m := by
  refine ⟨?_, ?_, ?_, ?_⟩ <;> rintro rfl <;> simp at apart

/-- The polynomial with these lower coefficients and the leading one 1. -/
def monic (x : Int) : List Int → Int
  | [] => 1
  | c :: cs => c + x * monic x cs

theorem monic_sub (r c : Int) (cs : List Int) :
    ∃ qs, qs.length = cs.length ∧ ∀ x, monic x (c :: cs) - monic r (c :: cs) = (x - r) * monic x qs := by
  induction cs generalizing c with
  | nil => exact ⟨[], rfl, fun x => by simp only [monic]; omega⟩
  | cons e cs ih =>
    obtain ⟨qs, length, quotient⟩ := ih e
    exact ⟨monic r (e :: cs) :: qs, by simp [length], fun x => by
      have := quotient x; simp only [monic] at this ⊢; clear ih quotient; grobner⟩

/-- Lagrange's theorem: modulo a prime, a polynomial has no more roots than its degree. -/
theorem Prime.few_roots (h : Prime p) (r : Nat → Int) (n : Nat) (cs : List Int) (degree : cs.length = n)
    (distinct : ∀ i j, i < j → j ≤ n → ¬p ∣ r i - r j) : ¬∀ i ≤ n, p ∣ monic (r i) cs := fun roots => by
  induction n generalizing cs with
  | zero => exact h.not_dvd_one (by simpa [List.length_eq_zero_iff.1 degree, monic] using roots 0)
  | succ n ih =>
    obtain _ | ⟨c, cs⟩ := cs
    · contradiction
    obtain ⟨qs, length, quotient⟩ := monic_sub (r (n + 1)) c cs
    refine ih qs (by simpa [length] using degree) (fun i j _ _ => distinct i j ‹_› (by omega)) fun i _ => ?_
    have both := Int.dvd_sub (roots i (by omega)) (roots (n + 1) (Nat.le_refl _))
    exact (h.dvd_mul.1 (quotient _ ▸ both)).resolve_left (distinct i _ (by omega) (Nat.le_refl _))

/-- Euler's criterion. The squares are as many roots of `x ^ n - 1` as it can have. -/
theorem Prime.exists_square_root (h : Prime p) (n : Int) (odd : p = 2 * n + 1) (one : p ∣ pow a n - 1) :
    ∃ x, p ∣ x ^ 2 - a := by
  have := h.1
  obtain ⟨n, rfl⟩ : ∃ k : Nat, n = (k + 1 : Nat) := ⟨(n - 1).toNat, by omega⟩
  have power (x : Int) : monic x (-1 :: .replicate n 0) = pow x (n + 1 : Nat) - 1 := by
    have (k : Nat) : monic x (.replicate k 0) = x ^ k := by
      induction k <;> simp [monic, List.replicate_succ, Int.pow_succ', *]
    rw [monic, this, pow_natCast, Int.pow_succ']; omega
  refine Classical.byContradiction fun none => h.few_roots (fun i => if i = n + 1 then a else (i + 1) ^ 2) (n + 1)
    (-1 :: .replicate n 0) (by simp) (fun i j less _ => ?_) fun i _ => power _ ▸ ?_
  · rw [if_neg (by omega)]
    split
    · exact fun root => none ⟨_, root⟩
    · rw [h.dvd_iff_of_eq_mul (i - j) (i + j + 2) (by grobner)]
      rintro (divisor | divisor) <;> have := size_of_dvd divisor <;> omega
  · split
    · exact one
    · rw [← pow_natCast, ← pow_mul, show ((2 : Nat) : Int) * (n + 1 : Nat) = p - 1 by omega]
      exact h.dvd_pow_pred_sub_one fun divisor => by have := size_of_dvd divisor; omega

/-- The three values of Legendre's symbol. -/
theorem Prime.half_power (h : Prime p) (a : Int) (odd : p = 2 * n + 1) : p ∣ a ∨ p ∣ pow a n - 1 ∨ p ∣ pow a n + 1 := by
  have := h.1
  refine (h.dvd_or_dvd_pow_pred_sub_one a).imp_right fun fermat => ?_
  rw [show p - 1 = n + n by omega, pow_add a (by omega) (by omega)] at fermat
  exact (h.dvd_iff_of_eq_mul (pow a n - 1) (pow a n + 1) (by clear fermat; grobner)).1 fermat

/-- Euler's criterion, however `Root x` spells that `x` is a square root of `a`. -/
theorem Prime.square_iff {Root : Int → Prop} (h : Prime p) (odd : p = 2 * n + 1) (sound : ∀ x, Root x → p ∣ x ^ 2 - a)
    (complete : ∀ x, 0 ≤ x → x < p → p ∣ x ^ 2 - a → Root x) : (∃ x, Root x) ↔ ¬p ∣ pow a n + 1 := by
  have := h.1
  constructor
  · intro ⟨x, root⟩ minus
    have square := Int.dvd_add (dvd_pow_sub_pow (sound x root) n) minus
    rw [← pow_natCast, ← pow_mul, show ((2 : Nat) : Int) * n = p - 1 by omega,
      show pow x (p - 1) - pow a n + (pow a n + 1) = pow x (p - 1) + 1 by omega] at square
    obtain zero | one := h.dvd_or_dvd_pow_pred_sub_one x
    · have := size_of_dvd (Int.dvd_sub square (Int.dvd_trans zero (dvd_pow_self (n := p - 1) x (by omega))))
      omega
    · have := size_of_dvd (Int.dvd_sub square one)
      omega
  · intro other
    obtain ⟨x, root⟩ : ∃ x, p ∣ x ^ 2 - a := by
      obtain zero | one | minus := h.half_power a odd
      · exact ⟨0, by simpa using zero⟩
      · exact h.exists_square_root n odd one
      · contradiction
    refine ⟨x % p, complete _ (Int.emod_nonneg x (by omega)) (Int.emod_lt_of_pos x (by omega)) ?_⟩
    rw [dvd_sub_iff_emod_eq] at root ⊢
    rw [npow_emod, root]

end Lakatos
