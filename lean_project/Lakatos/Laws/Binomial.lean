import Lakatos.Laws.Factorial

/-! # Binomial coefficients. An identity with no condition on `k` holds outside `0..n` too. -/

namespace Lakatos

variable {n k : Int}

theorem factorial_mul_factorial_dvd : ∀ n, 0 ≤ n → ∀ k, 0 ≤ k → k ≤ n → factorial k * factorial (n - k) ∣ factorial n :=
  induction_from 0 (fun k _ _ => by rw [show k = 0 by omega]; decide) fun n hn ih k _ _ => by
    by_cases first : k = 0
    · simp [first, factorial_zero]
    by_cases last : k = n + 1
    · simp [last, factorial_zero]
    obtain ⟨x, hx⟩ := ih k (by omega) (by omega)
    obtain ⟨y, hy⟩ := ih (k - 1) (by omega) (by omega)
    rw [show n - (k - 1) = n - k + 1 by omega, factorial_succ (n := n - k) (by omega)] at hy
    rw [show n + 1 - k = n - k + 1 by omega, factorial_succ (n := n - k) (by omega), factorial_succ hn,
      factorial_pred (n := k) (by omega)]
    rw [factorial_pred (n := k) (by omega)] at hx
    clear ih
    exact ⟨x + y, by grind only⟩

theorem binomial_of_neg (n : Int) (h : k < 0) : binomial n k = 0 := if_neg (by omega)

theorem binomial_of_lt (h : n < k) : binomial n k = 0 := if_neg (by omega)

theorem binomial_mul_factorials (hk : 0 ≤ k) (h : k ≤ n) :
    binomial n k * (factorial k * factorial (n - k)) = factorial n := by
  rw [binomial, if_pos ⟨hk, h⟩, Int.ediv_mul_cancel (factorial_mul_factorial_dvd n (by omega) k hk h)]

theorem binomial_pos (hk : 0 ≤ k) (h : k ≤ n) : 0 < binomial n k :=
  Int.pos_of_mul_pos_left (binomial_mul_factorials hk h ▸ factorial_pos n)
    (Int.mul_pos (factorial_pos _) (factorial_pos _))

theorem binomial_nonneg (n k : Int) : 0 ≤ binomial n k :=
  if h : 0 ≤ k ∧ k ≤ n then Int.le_of_lt (binomial_pos h.1 h.2) else by rw [binomial, if_neg h]; decide

theorem binomial_symm (n k : Int) : binomial n k = binomial n (n - k) := by
  simp only [binomial, Int.sub_sub_self, Int.mul_comm (factorial k),
    show 0 ≤ n - k ∧ n - k ≤ n ↔ 0 ≤ k ∧ k ≤ n by omega]

theorem binomial_zero (h : 0 ≤ n) : binomial n 0 = 1 := by
  simp [binomial, h, factorial_zero, Int.ediv_self (factorial_ne_zero n)]

theorem binomial_self (h : 0 ≤ n) : binomial n n = 1 := by rw [binomial_symm, Int.sub_self, binomial_zero h]

/-- The ratio along a row. -/
theorem binomial_succ_right (n k : Int) : (n - k) * binomial n k = (k + 1) * binomial n (k + 1) := by
  by_cases h : 0 ≤ k ∧ k < n
  · have left := binomial_mul_factorials (n := n) (k := k + 1) (by omega) (by omega)
    have right := binomial_mul_factorials (n := n) h.1 (by omega)
    rw [factorial_succ h.1] at left
    rw [factorial_pred (n := n - k) (by omega), Int.sub_sub] at right
    apply Int.eq_of_mul_eq_mul_right (Int.mul_ne_zero (factorial_ne_zero k) (factorial_ne_zero (n - (k + 1))))
    grind only
  · obtain h | h | h | h : k + 1 < 0 ∨ k = -1 ∨ k = n ∨ n < k := by omega
    · simp [binomial_of_neg n h, binomial_of_neg n (show k < 0 by omega)]
    · simp [h, binomial_of_neg n (show -1 < 0 by decide)]
    · simp [h, binomial_of_lt (Int.lt_succ n)]
    · simp [binomial_of_lt h, binomial_of_lt (show n < k + 1 by omega)]

/-- The ratio along a diagonal. -/
theorem binomial_succ_both (hn : 0 ≤ n) (k : Int) : (n + 1) * binomial n k = (k + 1) * binomial (n + 1) (k + 1) := by
  by_cases h : 0 ≤ k ∧ k ≤ n
  · have left := binomial_mul_factorials (n := n + 1) (k := k + 1) (by omega) (by omega)
    rw [factorial_succ h.1, factorial_succ hn, Int.add_sub_add_right, ← binomial_mul_factorials h.1 h.2] at left
    apply Int.eq_of_mul_eq_mul_right (Int.mul_ne_zero (factorial_ne_zero k) (factorial_ne_zero (n - k)))
    grind only
  · obtain h | h | h : k + 1 < 0 ∨ k = -1 ∨ n < k := by omega
    · simp [binomial_of_neg _ h, binomial_of_neg n (show k < 0 by omega)]
    · simp [h, binomial_of_neg n (show -1 < 0 by decide)]
    · simp [binomial_of_lt h, binomial_of_lt (show n + 1 < k + 1 by omega)]

/-- The ratio down a column. -/
theorem binomial_succ_left (hn : 0 ≤ n) (k : Int) : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := by
  rw [binomial_succ_right, binomial_succ_both hn]

/-- Pascal's rule. -/
theorem binomial_succ (hn : 0 ≤ n) (k : Int) : binomial (n + 1) k = binomial n k + binomial n (k - 1) := by
  have diagonal := binomial_succ_both hn (k - 1)
  rw [Int.sub_add_cancel] at diagonal
  apply Int.eq_of_mul_eq_mul_left (show n + 1 ≠ 0 by omega)
  rw [Int.mul_add, diagonal, binomial_succ_left hn, ← Int.add_mul, Int.sub_add_cancel]

theorem binomial_succ_succ (hn : 0 ≤ n) (k : Int) : binomial (n + 1) (k + 1) = binomial n k + binomial n (k + 1) := by
  rw [binomial_succ hn, Int.add_sub_cancel, Int.add_comm]

theorem binomial_pred_right (n k : Int) : k * binomial n k = (n - k + 1) * binomial n (k - 1) := by
  rw [show n - k + 1 = n - (k - 1) by omega, binomial_succ_right, Int.sub_add_cancel]

theorem binomial_pred_left (hn : 1 ≤ n) (k : Int) : (n - k) * binomial n k = n * binomial (n - 1) k := by
  simpa only [Int.sub_add_cancel] using (binomial_succ_left (n := n - 1) (by omega) k).symm

theorem binomial_pred_both (hn : 1 ≤ n) (k : Int) : k * binomial n k = n * binomial (n - 1) (k - 1) := by
  simpa only [Int.sub_add_cancel] using (binomial_succ_both (n := n - 1) (by omega) (k - 1)).symm

theorem binomial_of_outside (h : k < 0 ∨ n < k) : binomial n k = 0 := h.elim (binomial_of_neg n) binomial_of_lt

theorem binomial_of_end (h : 0 ≤ n ∧ (k = 0 ∨ k = n)) : binomial n k = 1 := by
  obtain ⟨hn, rfl | rfl⟩ := h
  · exact binomial_zero hn
  · exact binomial_self hn

theorem binomial_pred (k : Int) (h : 1 ≤ n) : binomial n k = binomial (n - 1) k + binomial (n - 1) (k - 1) := by
  rw [← binomial_succ (by omega), Int.sub_add_cancel]

end Lakatos
