import Lakatos.Laws.Sums
import Lakatos.Laws.Valuation
import Lakatos.Lists.Basic

/-! # Taking the last digit off a remainder, a valuation, a list of digits and a sum -/

namespace Lakatos

variable {a b c d n p q r s : Int} {f g : Int → Int}

theorem emod_of_eq_add (q : Int) (h : a = r + d * q) : a % d = r % d := by rw [h, Int.add_mul_emod_self_left]

/-- The last digit `r` of a number, in a division by a multiple of the base `b`. -/
theorem division_by_digit (q : Int) (h : a = b * q + r) (digit : 0 ≤ r ∧ r < b) (pos : 0 < d) :
    a / (b * d) = q / d ∧ a % (b * d) = b * (q % d) + r := by
  have low := Int.mul_nonneg (a := b) (by omega) (Int.emod_nonneg q (Int.ne_of_gt pos))
  have high := Int.mul_le_mul_of_nonneg_left (Int.emod_lt_of_pos q pos) (c := b) (by omega)
  rw [Int.mul_add] at high
  refine (Int.ediv_emod_unique (Int.mul_pos (by omega) pos)).2 ⟨?_, by omega, by omega⟩
  rw [h, Int.emod_def, Int.mul_sub, Int.mul_assoc]; omega

theorem valuation_by_digit (hp : 2 ≤ p) :
    valuation p n = if n ≠ 0 ∧ n % p = 0 then valuation p (n / p) + 1 else 0 := by
  split
  next h =>
    obtain ⟨m, rfl⟩ := Int.dvd_of_emod_eq_zero h.2
    have hm : m ≠ 0 := fun zero => h.1 (by rw [zero, Int.mul_zero])
    have step (k : Int) (hk : 0 ≤ k) : k + 1 ≤ valuation p (p * m) ↔ k ≤ valuation p m := by
      rw [le_valuation_iff hp h.1 (by omega), le_valuation_iff hp hm hk, pow_succ p hk, Int.mul_comm _ p,
        Int.mul_dvd_mul_iff_left (by omega)]
    have := step _ (valuation_nonneg p m)
    have := step (valuation p m + 1) (by have := valuation_nonneg p m; omega)
    rw [Int.mul_ediv_cancel_left _ (by omega)]
    omega
  next h =>
    by_cases zero : n = 0
    · rw [zero]; rfl
    · exact valuation_of_not_dvd fun divisor => h ⟨zero, Int.emod_eq_zero_of_dvd divisor⟩

theorem Prime.valuation_factorial_eq_sum (h : Prime p) :
    ∀ n, 0 ≤ n → valuation p (factorial n) = sum 1 n fun k => valuation p k :=
  induction_from 0 (valuation_one h.1) fun n _ ih => by
    rw [sum_succ _ (by omega), ← ih, factorial, prod_succ _ (by omega)]
    exact h.valuation_mul (prod_ne_zero fun _ _ _ => by omega) (by omega)

private theorem digitsUpTo_eq (hb : 2 ≤ b) : ∀ (M N : Nat) (n : Int), n ≤ M → n ≤ N → digitsUpTo b M n = digitsUpTo b N n
  | 0, 0, _, _, _ => rfl
  | 0, _ + 1, n, _, _ | _ + 1, 0, n, _, _ => by simp [digitsUpTo, show n ≤ 0 by omega]
  | M + 1, N + 1, n, _, _ => by
    rw [digitsUpTo, digitsUpTo]
    split
    · rfl
    · have : n / b < n := Int.ediv_lt_self_of_pos_of_ne_one (by omega) (by omega)
      rw [digitsUpTo_eq hb M N (n / b) (by omega) (by omega)]

theorem digits_by_digit (hb : 2 ≤ b) : digits n b = if n ≤ 0 then [] else digits (n / b) b ++ [n % b] := by
  rw [digits, digitsUpTo_eq hb _ (n.toNat + 1) n (by omega) (by omega), digitsUpTo]
  split
  · rfl
  · have : n / b < n := Int.ediv_lt_self_of_pos_of_ne_one (by omega) (by omega)
    rw [digits, digitsUpTo_eq hb _ (n / b).toNat _ (by omega) (by omega)]

theorem len_digits (hb : 2 ≤ b) : len (digits n b) = if n ≤ 0 then 0 else len (digits (n / b) b) + 1 := by
  rw [digits_by_digit hb]; split <;> simp [len]

theorem sum_digits (hb : 2 ≤ b) : (digits n b).sum = if n ≤ 0 then 0 else (digits (n / b) b).sum + n % b := by
  rw [digits_by_digit hb]; split <;> simp

theorem sum_map_digits (hb : 2 ≤ b) :
    ((digits n b).map f).sum = if n ≤ 0 then 0 else ((digits (n / b) b).map f).sum + f (n % b) := by
  rw [digits_by_digit hb]; split <;> simp

theorem count_digits {P : Int → Prop} [DecidablePred P] (hb : 2 ≤ b) :
    count (digits n b) (fun d => decide (P d)) =
      if n ≤ 0 then 0 else count (digits (n / b) b) (fun d => decide (P d)) + if P (n % b) then 1 else 0 := by
  rw [digits_by_digit hb]; split
  · rfl
  · by_cases h : P (n % b) <;> simp [count, h]

theorem forall_mem_range {P : Int → Prop} (h : ∀ k, a ≤ k → k ≤ b → P k) : ∀ k ∈ range a b, P k :=
  fun k member => h k (mem_range.1 member).1 (mem_range.1 member).2

theorem forall_mem_divisors {P : Int → Prop} (h : ∀ d, 1 ≤ d → d ≤ n → d ∣ n → P d) : ∀ d ∈ divisors n, P d :=
  fun d member => by
    simp only [divisors, List.mem_filter, mem_range, decide_eq_true_eq] at member
    exact h d member.1.1 member.1.2 member.2

/-! ## Sums that start at 0 -/

theorem sum_from_zero (f : Int → Int) (ha : 0 ≤ a) (h : a ≤ b + 1) : sum a b f = sum 0 b f - sum 0 (a - 1) f := by
  rw [sum_split (a := 0) (b := a - 1) (c := b) f (by omega) (by omega), Int.sub_add_cancel]; omega

theorem sum_one_longer (f : Int → Int) (h : a ≤ b + 1) : sum a b f = sum a (b + 1) f - f (b + 1) := by
  rw [sum_succ f h]; omega

theorem sum_from_second (f : Int → Int) (h : a ≤ b) : sum a b f = f a + sum a (b - 1) fun k => f (k + 1) := by
  rw [sum_first f h, ← sum_shift, Int.sub_add_cancel]

/-- The terms, in blocks of `c`. -/
theorem sum_in_blocks (f : Int → Int) (c n : Int) (hn : 0 ≤ n) (h : b = c * n - 1) (hc : 0 ≤ c := by decide) :
    sum 0 b f = sum 0 (n - 1) fun k => sum 0 (c - 1) fun r => f (c * k + r) := by
  subst h
  revert n
  refine induction_from 0 (by rw [Int.mul_zero]; rfl) fun n hn ih => ?_
  have := Int.mul_nonneg hc hn
  have block := sum_shift f 0 (c - 1) (c * n)
  simp only [Int.add_comm _ (c * n)] at block
  rw [Int.add_sub_cancel, sum_last _ hn, ← ih, ← block, Int.mul_add, sum_split (b := c * n - 1) f (by omega) (by omega)]
  congr 2 <;> omega

/-- Two summands that agree from `c` on. -/
theorem sum_congr_from (c : Int) (h : ∀ k, c ≤ k → k ≤ b → f k = g k) (long : c ≤ b + 1) (hc : 0 ≤ c := by decide) :
    sum 0 b f = sum 0 b g + (sum 0 (c - 1) f - sum 0 (c - 1) g) := by
  have := sum_congr h
  rw [sum_from_zero f hc long, sum_from_zero g hc long] at this
  omega

theorem sum_no_multiples (a b : Int) : (sum a b fun _ => (0 : Int)) = 0 := sum_eq_zero fun _ _ _ => rfl

theorem sum_add_multiple (h : sum a b f = s) (c : Int) (g : Int → Int) :
    (sum a b fun k => f k + c * g k) = s + c * sum a b g := by rw [sum_add, h, mul_sum]

theorem geometric_sum (a : Int) (h : 0 ≤ b + 1) : (a - 1) * (sum 0 b fun k => pow a k) = pow a (b + 1) - 1 := by
  rw [mul_sum_eq_steps (pow a) (fun k hk _ => by rw [pow_succ a hk]; algebra) h, pow_zero]

end Lakatos
