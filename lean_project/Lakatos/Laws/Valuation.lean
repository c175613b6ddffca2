import Lakatos.Integers.Valuations

/-! # The exponent of `p` in `n` -/

namespace Lakatos

variable {a b k n p : Int}

private theorem exponent_lt {j : Nat} (hp : 2 ≤ p) (hn : n ≠ 0) (h : p ^ j ∣ n) : j < n.natAbs := by
  have := Int.le_of_dvd (by omega) (Int.dvd_natAbs.2 h)
  have := lt_pow_self hp j (by omega)
  rw [pow_natCast] at this; omega

/-- Any cap from `|n|` on is out of reach. -/
private theorem valuation_eq (hp : 2 ≤ p) (hn : n ≠ 0) {N : Nat} (large : n.natAbs ≤ N) :
    valuation p n = valuationUpTo p N n ∧ valuationUpTo p N n < n.natAbs := by
  have small := exponent_lt hp hn (pow_valuationUpTo_dvd p N n)
  have := valuationUpTo_le p n.natAbs n
  have := (le_valuationUpTo_iff (N := N)).2 ⟨by omega, pow_valuationUpTo_dvd p n.natAbs n⟩
  have := (le_valuationUpTo_iff (N := n.natAbs)).2 ⟨by omega, pow_valuationUpTo_dvd p N n⟩
  unfold valuation; omega

theorem valuation_nonneg (p n : Int) : 0 ≤ valuation p n := Int.natCast_nonneg _

theorem pow_valuation_dvd (p n : Int) : pow p (valuation p n) ∣ n := pow_valuationUpTo_dvd ..

theorem valuation_lt (hp : 2 ≤ p) (hn : 0 < n) : valuation p n < n := by
  have := valuation_eq (n := n) hp (by omega) (Nat.le_refl _)
  omega

theorem le_valuation_iff (hp : 2 ≤ p) (hn : n ≠ 0) (hk : 0 ≤ k) : k ≤ valuation p n ↔ pow p k ∣ n := by
  obtain ⟨j, rfl⟩ := Int.eq_ofNat_of_zero_le hk
  rw [valuation, Int.ofNat_le, le_valuationUpTo_iff, pow_natCast]
  exact ⟨And.right, fun h => ⟨Nat.le_of_lt (exponent_lt hp hn h), h⟩⟩

theorem not_pow_valuation_succ_dvd (hp : 2 ≤ p) (hn : n ≠ 0) : ¬pow p (valuation p n + 1) ∣ n := by
  have := valuation_nonneg p n
  rw [← le_valuation_iff hp hn (by omega)]; omega

theorem valuation_pos_iff (hp : 2 ≤ p) (hn : n ≠ 0) : 0 < valuation p n ↔ p ∣ n := by
  have := le_valuation_iff (k := 1) hp hn (by decide)
  rwa [pow_one] at this

theorem valuation_of_not_dvd (h : ¬p ∣ n) : valuation p n = 0 :=
  Int.le_antisymm (Int.not_lt.1 fun positive => h (Int.dvd_trans (dvd_pow_self p positive) (pow_valuation_dvd p n)))
    (valuation_nonneg p n)

theorem valuation_le_of_dvd (hp : 2 ≤ p) (hb : b ≠ 0) (h : a ∣ b) : valuation p a ≤ valuation p b :=
  (le_valuation_iff hp hb (valuation_nonneg p a)).2 (Int.dvd_trans (pow_valuation_dvd p a) h)

theorem valuation_pow_self (hp : 2 ≤ p) (k : Int) (hk : 0 ≤ k) : valuation p (pow p k) = k :=
  Int.le_antisymm
    (Int.not_lt.1 fun less => Int.not_le.2 (pow_lt_pow_right hp hk less)
      (Int.le_of_dvd (pow_pos (by omega) k) (pow_valuation_dvd p _)))
    ((le_valuation_iff hp (pow_ne_zero (by omega) k) hk).2 (Int.dvd_refl _))

theorem valuation_self (hp : 2 ≤ p) : valuation p p = 1 := by
  simpa only [pow_one] using valuation_pow_self hp 1 (by decide)

theorem valuation_one (hp : 2 ≤ p) : valuation p 1 = 0 := by
  simpa only [pow_zero] using valuation_pow_self hp 0 (by decide)

/-- One cap for two numbers and a third. -/
private theorem common_cap (hp : 2 ≤ p) (ha : a ≠ 0) (hb : b ≠ 0) (hn : n ≠ 0) : ∃ N, valuation p a = valuationUpTo p N a ∧
    valuation p b = valuationUpTo p N b ∧ valuation p n = valuationUpTo p N n ∧ valuationUpTo p N n < N :=
  have last := valuation_eq hp hn (N := a.natAbs + b.natAbs + n.natAbs) (by omega)
  ⟨_, (valuation_eq hp ha (by omega)).1, (valuation_eq hp hb (by omega)).1, last.1, by omega⟩

theorem Prime.valuation_mul (h : Prime p) (ha : a ≠ 0) (hb : b ≠ 0) :
    valuation p (a * b) = valuation p a + valuation p b := by
  have ⟨N, _⟩ := common_cap h.1 ha hb (Int.mul_ne_zero ha hb)
  have := h.valuationUpTo_mul N a b
  omega

theorem valuation_gcd (hp : 2 ≤ p) (ha : a ≠ 0) (hb : b ≠ 0) :
    valuation p (gcd a b) = min (valuation p a) (valuation p b) := by
  have ⟨N, _⟩ := common_cap hp ha hb (Int.ne_of_gt (gcd_pos (b := b) (.inl ha)))
  have := valuationUpTo_gcd p N a b
  omega

theorem Prime.valuation_lcm (h : Prime p) (ha : a ≠ 0) (hb : b ≠ 0) :
    valuation p (lcm a b) = max (valuation p a) (valuation p b) := by
  have ⟨N, _⟩ := common_cap h.1 ha hb (Int.ne_of_gt (lcm_pos ha hb))
  have := h.valuationUpTo_lcm N a b
  omega

theorem Prime.valuation_pow (h : Prime p) (ha : a ≠ 0) : ∀ k, 0 ≤ k → valuation p (pow a k) = k * valuation p a :=
  induction_from 0 (by rw [pow_zero, valuation_one h.1, Int.zero_mul]) fun k hk ih => by
    rw [pow_succ a hk, h.valuation_mul (pow_ne_zero ha k) ha, ih, Int.add_mul, Int.one_mul]

end Lakatos
