import Lakatos.Integers.Primes

/-!
# Valuations

Taking the exponent of a prime turns `gcd`, `lcm` and `*` into `min`, `max` and `+`. The exponent is capped at `N`, so
that `0` has one too and needs no case of its own.
-/

namespace Lakatos

variable {a b c p : Int} {N j : Nat}

theorem npow_dvd_npow (p : Int) {i : Nat} (h : i ≤ j) : p ^ i ∣ p ^ j :=
  pow_dvd_pow p (m := i) (n := j) (by omega) (by omega)

theorem le_valuationUpTo_iff : j ≤ valuationUpTo p N a ↔ j ≤ N ∧ p ^ j ∣ a := by
  induction N generalizing j a with
  | zero => exact ⟨fun h => ⟨h, by rw [Nat.le_zero.1 h, Int.pow_zero]; exact Int.one_dvd a⟩, And.left⟩
  | succ N ih =>
    cases j with
    | zero => simp [Int.one_dvd]
    | succ j =>
      rw [valuationUpTo, Int.pow_succ']
      split
      · obtain ⟨b, rfl⟩ := ‹p ∣ a›
        by_cases zero : p = 0
        · simp [zero, zero ▸ @ih]
        · rw [Int.mul_ediv_cancel_left _ zero, Int.mul_dvd_mul_iff_left zero, Nat.add_le_add_iff_right,
            Nat.add_le_add_iff_right, ih]
      · exact ⟨nofun, fun h => absurd (Int.dvd_trans (Int.dvd_mul_right ..) h.2) ‹_›⟩

theorem valuationUpTo_le (p : Int) (N : Nat) (a : Int) : valuationUpTo p N a ≤ N := (le_valuationUpTo_iff.1 (Nat.le_refl _)).1

theorem pow_valuationUpTo_dvd (p : Int) (N : Nat) (a : Int) : p ^ valuationUpTo p N a ∣ a :=
  (le_valuationUpTo_iff.1 (Nat.le_refl _)).2

theorem valuationUpTo_le_of_dvd (p : Int) (N : Nat) (h : a ∣ b) : valuationUpTo p N a ≤ valuationUpTo p N b :=
  le_valuationUpTo_iff.2 ⟨valuationUpTo_le p N a, Int.dvd_trans (pow_valuationUpTo_dvd p N a) h⟩

theorem valuationUpTo_abs (p : Int) (N : Nat) (a : Int) : valuationUpTo p N (abs a) = valuationUpTo p N a :=
  abs_eq_natAbs a ▸ Nat.le_antisymm (valuationUpTo_le_of_dvd p N Int.natAbs_dvd_self)
    (valuationUpTo_le_of_dvd p N Int.dvd_natAbs_self)

theorem valuationUpTo_zero (p : Int) (N : Nat) : valuationUpTo p N 0 = N :=
  Nat.le_antisymm (valuationUpTo_le ..) (le_valuationUpTo_iff.2 ⟨Nat.le_refl N, Int.dvd_zero _⟩)

theorem valuationUpTo_gcd (p : Int) (N : Nat) (a b : Int) :
    valuationUpTo p N (gcd a b) = min (valuationUpTo p N a) (valuationUpTo p N b) :=
  Nat.le_antisymm (Nat.le_min.2 ⟨valuationUpTo_le_of_dvd p N (gcd_dvd_left a b),
    valuationUpTo_le_of_dvd p N (gcd_dvd_right a b)⟩)
    (have left := le_valuationUpTo_iff.1 (Nat.min_le_left (valuationUpTo p N a) (valuationUpTo p N b))
     le_valuationUpTo_iff.2 ⟨left.1, dvd_gcd left.2 (le_valuationUpTo_iff.1 (Nat.min_le_right ..)).2⟩)

/-- Of two terms and their sum, the least exponent occurs twice. -/
theorem valuationUpTo_add (p : Int) (N : Nat) (a b : Int) :
    min (valuationUpTo p N a) (valuationUpTo p N b) = min (valuationUpTo p N a) (valuationUpTo p N (a + b)) ∧
      min (valuationUpTo p N a) (valuationUpTo p N b) = min (valuationUpTo p N b) (valuationUpTo p N (a + b)) := by
  simp only [← valuationUpTo_gcd]
  exact ⟨by rw [← gcd_add_mul a b 1, Int.mul_one, Int.add_comm], by rw [gcd_comm, ← gcd_add_mul b a 1, Int.mul_one]⟩

theorem exists_cofactor (small : valuationUpTo p N a < N) : ∃ c, a = p ^ valuationUpTo p N a * c ∧ ¬p ∣ c :=
  have ⟨c, whole⟩ := pow_valuationUpTo_dvd p N a
  ⟨c, whole, fun ⟨d, more⟩ => Nat.not_succ_le_self (valuationUpTo p N a)
    (le_valuationUpTo_iff.2 ⟨small, d, by rw [Int.pow_succ, Int.mul_assoc, ← more, ← whole]⟩)⟩

theorem Prime.valuationUpTo_le_of_dvd_mul (h : Prime p) (apart : ¬p ∣ c) (divisor : a ∣ p ^ j * c) : valuationUpTo p N a ≤ j :=
  Nat.not_lt.1 fun more => apart <| (Int.mul_dvd_mul_iff_left (Int.pow_ne_zero (m := j) (by have := h.1; omega))).1
    (Int.pow_succ p j ▸ Int.dvd_trans (le_valuationUpTo_iff.1 more).2 divisor)

theorem Prime.valuationUpTo_one (h : Prime p) (N : Nat) : valuationUpTo p N 1 = 0 :=
  Nat.le_zero.1 (h.valuationUpTo_le_of_dvd_mul h.not_dvd_one (Int.one_dvd _))

theorem Prime.valuationUpTo_mul (h : Prime p) (N : Nat) (a b : Int) :
    valuationUpTo p N (a * b) = min N (valuationUpTo p N a + valuationUpTo p N b) := by
  have := valuationUpTo_le p N (a * b)
  have : min N (valuationUpTo p N a + valuationUpTo p N b) ≤ valuationUpTo p N (a * b) := le_valuationUpTo_iff.2 ⟨Nat.min_le_left ..,
    Int.dvd_trans (npow_dvd_npow p (Nat.min_le_right ..))
      (Int.pow_add .. ▸ Int.mul_dvd_mul (pow_valuationUpTo_dvd p N a) (pow_valuationUpTo_dvd p N b))⟩
  by_cases small : valuationUpTo p N a < N ∧ valuationUpTo p N b < N
  · have ⟨c, hc, left⟩ := exists_cofactor small.1
    have ⟨d, hd, right⟩ := exists_cofactor small.2
    have : valuationUpTo p N (a * b) ≤ valuationUpTo p N a + valuationUpTo p N b :=
      h.valuationUpTo_le_of_dvd_mul (c := c * d) (by simp [h.dvd_mul, left, right])
        ⟨1, by rw [Int.pow_add]; generalize valuationUpTo p N a = i, valuationUpTo p N b = j at hc hd; rw [hc, hd, Int.mul_one]; ac_rfl⟩
    omega
  · omega

theorem Prime.valuationUpTo_lcm (h : Prime p) (N : Nat) (a b : Int) :
    valuationUpTo p N (lcm a b) = max (valuationUpTo p N a) (valuationUpTo p N b) := by
  have := valuationUpTo_le p N (lcm a b)
  have := valuationUpTo_le_of_dvd p N (dvd_lcm_left a b)
  have := valuationUpTo_le_of_dvd p N (dvd_lcm_right a b)
  by_cases small : valuationUpTo p N a < N ∧ valuationUpTo p N b < N
  · have ⟨c, hc, left⟩ := exists_cofactor small.1
    have ⟨d, hd, right⟩ := exists_cofactor small.2
    have : valuationUpTo p N (lcm a b) ≤ max (valuationUpTo p N a) (valuationUpTo p N b) :=
      h.valuationUpTo_le_of_dvd_mul (c := c * d) (by simp [h.dvd_mul, left, right]) <| by
        generalize valuationUpTo p N a = i, valuationUpTo p N b = j at hc hd
        exact lcm_dvd (hc ▸ Int.mul_dvd_mul (npow_dvd_npow p (Nat.le_max_left i j)) (Int.dvd_mul_right c d))
          (hd ▸ Int.mul_dvd_mul (npow_dvd_npow p (Nat.le_max_right i j)) (Int.dvd_mul_left c d))
    omega
  · omega

theorem Prime.valuationUpTo_npow (h : Prime p) (N : Nat) (a : Int) (k : Nat) :
    valuationUpTo p N (a ^ k) = min N (k * valuationUpTo p N a) := by
  induction k with
  | zero => simp [h.valuationUpTo_one]
  | succ k ih => rw [Int.pow_succ, h.valuationUpTo_mul, ih, Nat.succ_mul]; omega

theorem dvd_of_valuationUpTo_le (h : ∀ p N, Prime p → valuationUpTo p N a ≤ valuationUpTo p N b) : a ∣ b := by
  obtain ⟨c, whole⟩ := gcd_dvd_left a b
  by_cases zero : gcd a b = 0
  · exact Int.zero_dvd.1 (zero ▸ gcd_dvd_right a b) ▸ Int.dvd_zero a
  by_cases unit : c.natAbs = 1
  · refine Int.dvd_trans (Int.natAbs_dvd_natAbs.1 ?_) (gcd_dvd_right a b)
    rw [congrArg Int.natAbs whole, Int.natAbs_mul, unit, Nat.mul_one]; exact Nat.dvd_refl _
  have ⟨p, hp, divisor⟩ : ∃ p, Prime p ∧ p ∣ c :=
    if none : c = 0 then ⟨2, by decide, none ▸ Int.dvd_zero 2⟩
    else (exists_prime_dvd c.natAbs (by omega)).imp fun _ h => ⟨h.1, Int.dvd_natAbs.1 h.2⟩
  have := gcd_nonneg a b
  obtain ⟨N, hN⟩ := Int.eq_ofNat_of_zero_le this
  have small : ¬N ≤ valuationUpTo p N (gcd a b) := fun all => by
    have := Int.le_of_dvd (by omega) (le_valuationUpTo_iff.1 all).2
    have := lt_pow_self hp.1 N (by omega)
    rw [pow_natCast] at this; omega
  have : 1 ≤ valuationUpTo p N c := le_valuationUpTo_iff.2 ⟨by omega, (Int.pow_one p).symm ▸ divisor⟩
  have product := hp.valuationUpTo_mul N (gcd a b) c
  rw [← whole] at product
  have := valuationUpTo_gcd p N a b
  have := h p N hp
  omega

theorem imp_of {p q : Prop} (h : p) (step : p → q) : q := step h

/-- Proves a divisibility from divisibilities and equations. The second list has each sum, and each term that is opaque. -/
scoped syntax (name := valuations) &"valuations" " [" term,* "]" " [" term,* "]" : tactic

open Lean in
macro_rules
  | `(tactic| valuations [$facts,*] [$terms,*]) => do
    let known ← facts.getElems.mapM fun (fact : Term) => `(tactic|
      first | refine imp_of (valuationUpTo_le_of_dvd p N $fact) ?_ | refine imp_of (congrArg (valuationUpTo p N) $fact) ?_)
    let bounds ← terms.getElems.mapM fun (a : Term) => do
      let bound ← `(valuationUpTo_le p N $a)
      if let `($x + $y) := a then `(tactic| refine imp_of (And.intro $bound (valuationUpTo_add p N $x $y)) ?_)
      else `(tactic| refine imp_of $bound ?_)
    `(tactic| (
      refine dvd_of_valuationUpTo_le fun p N prime => ?_
      ($[$(known ++ bounds ++ #[← `(tactic| skip)])];*)
      try simp only [valuationUpTo_gcd, prime.valuationUpTo_lcm, prime.valuationUpTo_mul, prime.valuationUpTo_npow,
        valuationUpTo_abs, valuationUpTo_zero, prime.valuationUpTo_one]
      all_goals (intros; omega)))

end Lakatos
