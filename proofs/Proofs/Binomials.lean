import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Ansatz.Check
import Lakatos.Induction.Blocks
import Lakatos.Induction.Splitting
import Lakatos.Integers.Computation
import Lakatos.Laws.Division
import Lakatos.Sequences.Linear
import Lakatos.Sequences.Recurrences
import Lakatos.Sequences.Rewriting
import Statements

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

noncomputable section

namespace Lakatos

/-- `forall n: nat, sum(k = 0..n, k*binomial(n, k)) = n*2^(n - 1)` -/
theorem sum_binomial_fcbb5d120bad :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (k : Rat) * (binomial n k : Rat)) = (n : Rat) * zpow (2 : Rat) (n - 1) := by
  intro n h1
  exact (literals% (Ansatz.rationals (.transform (.var 0) (.mul (.cast (.index (.var 0))) (.cast .weight))) (.mul
      (.cast (.index (.var 0))) (.zpow (.plus 2) (.minus (.var 0) 1))) [0])) [n] ⟨h1, rfl⟩ true
      (by decide +kernel)

/-- `forall n: nat, n >= 1 -> sum(k = 0..n, (-1)^k*binomial(n, k)) = 0` -/
theorem sum_binomial_2be091531b81 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sum 0 n (fun k : Int => pow (-1) k * binomial n k) = 0 := by
  intro n _ h1
  exact (literals% (Ansatz.integers (.transform (.var 0) (.mul (.pow (-1 : Int) (.var 0)) .weight)) (.num 0) [1]))
      [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, binomial(n, k)) = 2^n` -/
theorem sum_binomial_34e73e3f0b48 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial n k) = pow 2 n := by
  intro n h1
  exact (literals% (Ansatz.integers (.transform (.var 0) .weight) (.pow (2 : Int) (.var 0)) [0])) [n] ⟨h1, rfl⟩
      (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, 2^k*binomial(n, k)) = 3^n` -/
theorem sum_binomial_4a70e8297898 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => pow 2 k * binomial n k) = pow 3 n := by
  intro n h1
  exact (literals% (Ansatz.integers (.transform (.var 0) (.mul (.pow (2 : Int) (.var 0)) .weight)) (.pow (3 : Int)
      (.var 0)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, sum(k = 0..n, binomial(k, m)) = binomial(n + 1, m + 1)` -/
theorem sum_binomial_c74b675f7aa2 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial k m) = binomial (n + 1) (m + 1) := by
  intro m h1
  refine induction_from (0 : Int) ?_ ?_
  · by_cases h2 : m + 1 ≤ 1
    · obtain rfl : 0 = m := by omega
      decide +kernel
    · have h3 : binomial (0 + 1) (m + 1) = binomial 1 (m + 1) := congrArg (fun z : Int => binomial z (m + 1))
          (by linear)
      have h4 : binomial 1 (m + 1) = 0 := binomial_of_outside (Or.inr (by linear [h2]))
      have h5 : sum 0 0 (fun k : Int => binomial k m) = sum 0 (-1) (fun k : Int => binomial k m) + binomial 0 m :=
          respell (sum_last _ (by linear []))
      have h6 : binomial 0 m = 0 := binomial_of_outside (Or.inr (by linear [h2]))
      have h7 : sum 0 (-1) (fun k : Int => binomial k m) = 0 := sum_empty _ (by linear [])
      algebra [-h3, -h4, h5, h6, h7]
  · intro n h8 h9
    have h10 : n + 2 ≠ 0 := by linear [h8]
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial k m) = binomial (n + 1 + 1) (m + 1)
      with [
        binomial (n + 1 + 1) (m + 1) = binomial (n + 2) (m + 1) := congrArg (fun z : Int => binomial z (m + 1)) (Int.add_assoc ..),
        sum 0 (n + 1) (fun k : Int => binomial k m) = sum 0 n (fun k : Int => binomial k m) + binomial (n + 1) m := respell (sum_last _ (by linear [h8])),
        sum 0 n (fun k : Int => binomial k m) = sum 0 (n - 1) (fun k : Int => binomial k m) + binomial n m := sum_last _ h8]
      using [
        n + 2 : sum 0 n (fun k : Int => binomial k m) = binomial (n + 1) (m + 1) := h9,
        1 : (n + 1 + 1) * binomial (n + 1) m = (m + 1) * binomial (n + 2) (m + 1) := respell (binomial_succ_both (by linear [h8]) _),
        1 : (n + 1 + 1) * binomial (n + 1) (m + 1) = (n + 1 + 1 - (m + 1)) * binomial (n + 2) (m + 1) := respell (binomial_succ_left (by linear [h8]) _)]
      from n + 2 := Algebra.Regular.int h10

/-- `forall m n: nat, m <= n -> factorial(m) | factorial(n)` -/
theorem dvd_factorial_c404d3e212b9 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ≤ n → factorial m ∣ factorial n := by
  intro m h1 n _ h2
  obtain ⟨n1, h3⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ m + n1 = n := exists_offset h2
  obtain rfl : m + n1 = n := h3.2
  have h4 : binomial (m + n1) m * (factorial m * factorial (m + n1 - m)) = factorial (m + n1) :=
      binomial_mul_factorials h1 h2
  exact ⟨(binomial (m + n1) m * factorial (m + n1 - m)), (by algebra [-h4])⟩

/-- `forall x: int, forall n: nat, sum(k = 0..n, x^k*binomial(n, k)) = (x + 1)^n` -/
theorem sum_binomial_31a2e0b45e95 :
    ∀ x n : Int, 0 ≤ n → sum 0 n (fun k : Int => pow x k * binomial n k) = pow (x + 1) n := by
  intro x
  refine induction_from (0 : Int) ?_ ?_
  · have h1 : pow (x + 1) 0 = (x + 1) ^ 0 := pow_ofNat _ 0
    have h2 : sum 0 0 (fun k : Int => pow x k * binomial 0 k) = sum 0 (-1) (fun k : Int => pow x k * binomial 0 k)
        + pow x 0 * binomial 0 0 := respell (sum_last _ (by linear []))
    have h3 : binomial 0 0 = 1 := by decide +kernel
    have h4 : pow x 0 = x ^ 0 := pow_ofNat _ 0
    have h5 : sum 0 (-1) (fun k : Int => pow x k * binomial 0 k) = 0 := sum_empty _ (by linear [])
    algebra [-h1, h2, (pow x 0) * h3, h4, h5]
  · intro n h6 h7
    have h10 : ∀ k : Int, n + 1 ≤ k → k ≤ n + 1 → pow x k * binomial n k = 0 := by
      intro k h8 _
      have h9 : binomial n k = 0 := binomial_of_outside (Or.inr (by linear [h8]))
      algebra [(pow x k) * h9]
    have h14 : ∀ k : Int, 0 ≤ k → k ≤ n + 1 → typed% Int, -1 * (x + 1) * (n + 1) * (pow x k * binomial n k) + (n +
        1) * (pow x k * binomial (n + 1) k) = -(k + 1) * (pow x (k + 1) * binomial (n + 1) (k + 1)) - -k * (pow x
        k * binomial (n + 1) k) := by
      intro k h11 h12
      have h13 : n + 2 ≠ 0 := by linear [h12, h11]
      exact algebra% Int, -1 * (x + 1) * (n + 1) * (pow x k * binomial n k) + (n + 1) * (pow x k * binomial (n + 1) k) = -(k + 1) * (pow x (k + 1) * binomial (n + 1) (k + 1)) - -k * (pow x k * binomial (n + 1) k)
        with [
          pow x (k + 1) = pow x k * x ^ 1 := pow_peel 1 h11 rfl]
        using [
          k * x * pow x k + x * pow x k : (n + 1 + 1) * binomial (n + 1) (k + 1) = (n + 1 + 1 - (k + 1)) * binomial (n + 2) (k + 1) := respell (binomial_succ_left (by linear [h12, h11]) _),
          -1 * (n + 2) * pow x k * (x + 1) : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := binomial_succ_left h6 _,
          pow x k * (k - n - 1) * x : (n + 1 + 1) * binomial (n + 1) k = (k + 1) * binomial (n + 2) (k + 1) := respell (binomial_succ_both (by linear [h12, h11]) _)]
        from n + 2 := Algebra.Regular.int h13
    have h15 : n + 1 ≠ 0 := by linear [h6]
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => pow x k * binomial (n + 1) k) = pow (x + 1) (n + 1)
      with [
        sum 0 n (fun k : Int => pow x k * binomial n k) = sum 0 (n + 1) (fun k : Int => pow x k * binomial n k) := sum_pad (by linear [h6]) (by linear []) h10,
        binomial (n + 1) 0 = 1 := binomial_of_end ⟨(by linear [h6]), (Or.inl rfl)⟩,
        pow x 0 = x ^ 0 := pow_ofNat _ 0,
        binomial (n + 1) (n + 1 + 1) = binomial (n + 1) (n + 2) := congrArg (fun z : Int => binomial (n + 1) z) (Int.add_assoc ..),
        binomial (n + 1) (n + 2) = 0 := binomial_of_outside (Or.inr (by linear [])),
        pow x (n + 1 + 1) = pow x (n + 2) := congrArg (fun z : Int => pow x z) (Int.add_assoc ..),
        pow x (n + 2) = pow x n * x ^ 2 := pow_peel 2 h6 rfl,
        pow (x + 1) (n + 1) = pow (x + 1) n * (x + 1) ^ 1 := pow_peel 1 h6 rfl]
      using [
        1 : -1 * (x + 1) * (n + 1) * sum 0 (n + 1) (fun k : Int => pow x k * binomial n k) + (n + 1) * sum 0 (n + 1) (fun k : Int => pow x k * binomial (n + 1) k) = -(n + 1 + 1) * (pow x (n + 1 + 1) * binomial (n + 1) (n + 1 + 1)) - -0 * (pow x 0 * binomial (n + 1) 0) := telescopes (0 : Int) (n + 1) (fun k : Int => typed% Int, -k * (pow x k * binomial (n + 1) k)) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h6]) h14,
        (x + 1) * (n + 1) : sum 0 n (fun k : Int => pow x k * binomial n k) = pow (x + 1) n := h7]
      from n + 1 := Algebra.Regular.int h15

/-- `forall n: nat, sum(k = 0..n, binomial(n - k, k)) = fib(n + 1)` -/
theorem sum_binomial_10619a30b17f :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial (n - k) k) = fib (n + 1) := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  have h17 : ∀ n : Int, 0 ≤ n → ((sum 0 n (fun k : Int => binomial (n - k) k) : Int) : Rat) = (fib (n + 1) :
      Rat) := by
    refine two_step_induction_from (0 : Int) ?_ ?_ ?_
    · decide +kernel
    · decide +kernel
    · intro n h2 h3 h4
      have h10 : ∀ k : Int, 0 ≤ k → k ≤ n - 1 → typed% Rat, -1 * (binomial (n - k) k : Rat) + -1 * (binomial (n +
          1 - k) k : Rat) + 1 * (binomial (n + 2 - k) k : Rat) = -((k + 1 : Int) : Rat) * ((binomial (-(k + 1) + n
          + 2) (k + 1) : Rat) / (-((k + 1 : Int) : Rat) + (n : Rat) + 2)) - -(k : Rat) * ((binomial (-k + n + 2) k
          : Rat) / (-(k : Rat) + (n : Rat) + 2)) := by
        intro k _ h5
        have h6 : -(k : Rat) + (n : Rat) + 2 ≠ 0 := ne_of_int (-k + n + 2) (0 : Int) (by linear [h5])
        have h7 : -(k : Rat) + (n : Rat) + 1 ≠ 0 := ne_of_int (-k + n + 1) (0 : Int) (by linear [h5])
        have h8 : (-((k + 1 : Int) : Rat) + (n : Rat) + 2) * 1 = -(k : Rat) + (n : Rat) + 1 := by algebra
        have h9 : (-(k : Rat) + (n : Rat) + 1) * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) ≠ 0
            := mul_ne_zero (mul_ne_zero h7 h6) (ne_of_int (-k + n + 3) (0 : Int) (by linear [h5]))
        exact algebra% Rat, -1 * (binomial (n - k) k : Rat) + -1 * (binomial (n + 1 - k) k : Rat) + 1 * (binomial (n + 2 - k) k : Rat) = -((k + 1 : Int) : Rat) * ((binomial (-(k + 1) + n + 2) (k + 1) : Rat) / (-((k + 1 : Int) : Rat) + (n : Rat) + 2)) - -(k : Rat) * ((binomial (-k + n + 2) k : Rat) / (-(k : Rat) + (n : Rat) + 2))
          with [
            (binomial (-(k + 1) + n + 2) (k + 1) : Rat) = (binomial (-k + n + 1) (k + 1) : Rat) := cast% binomial (-k + n + 1) (k + 1) := congrArg (fun z : Int => binomial z (k + 1)) (by linear),
            ((k + 1 : Int) : Rat) = (k : Rat) + 1 := cast% k + 1 := rfl,
            (binomial (n + 2 - k) k : Rat) = (binomial (-k + n + 2) k : Rat) := cast% binomial (-k + n + 2) k := congrArg (fun z : Int => binomial z k) (by linear),
            (binomial (n + 1 - k) k : Rat) = (binomial (-k + n + 1) k : Rat) := cast% binomial (-k + n + 1) k := congrArg (fun z : Int => binomial z k) (by linear),
            (binomial (n - k) k : Rat) = (binomial (-k + n) k : Rat) := cast% binomial (-k + n) k := congrArg (fun z : Int => binomial z k) (by linear)]
          using [
            -1 * (k : Rat) * (-(k : Rat) + (n : Rat) + 1) * (-(k : Rat) + (n : Rat) + 3) : (binomial (-k + n + 2) k : Rat) / (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 2) = (binomial (-k + n + 2) k : Rat) := div_mul_cancel _ h6,
            ((k : Rat) + 1) * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) : (binomial (-(k + 1) + n + 2) (k + 1) : Rat) / (-((k + 1 : Int) : Rat) + (n : Rat) + 2) * (-((k + 1 : Int) : Rat) + (n : Rat) + 2) = (binomial (-(k + 1) + n + 2) (k + 1) : Rat) := div_mul_cancel _ (ne_zero_of_mul_eq h8 h7),
            ((k : Rat) + 1) * (-(k : Rat) + (n : Rat) + 3) : (-(k : Rat) + (n : Rat) + 1 + 1) * (binomial (-k + n + 1) (k + 1) : Rat) = (-(k : Rat) + (n : Rat) + 1 + 1 - ((k : Rat) + 1)) * (binomial (-k + n + 2) (k + 1) : Rat) := casts% (-k + n + 1 + 1) * binomial (-k + n + 1) (k + 1) = (-k + n + 1 + 1 - (k + 1)) * binomial (-k + n + 2) (k + 1) := respell (binomial_succ_left (by linear [h5]) _),
            ((k : Rat) + 1) * (-2 * (k : Rat) + (n : Rat) + 1) : (-(k : Rat) + (n : Rat) + 2 + 1) * (binomial (-k + n + 2) (k + 1) : Rat) = (-(k : Rat) + (n : Rat) + 2 + 1 - ((k : Rat) + 1)) * (binomial (-k + n + 3) (k + 1) : Rat) := casts% (-k + n + 2 + 1) * binomial (-k + n + 2) (k + 1) = (-k + n + 2 + 1 - (k + 1)) * binomial (-k + n + 3) (k + 1) := respell (binomial_succ_left (by linear [h5]) _),
            -1 * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) : (-(k : Rat) + (n : Rat) + 1) * (binomial (-k + n) k : Rat) = (-(k : Rat) + (n : Rat) + 1 - (k : Rat)) * (binomial (-k + n + 1) k : Rat) := casts% (-k + n + 1) * binomial (-k + n) k = (-k + n + 1 - k) * binomial (-k + n + 1) k := binomial_succ_left (by linear [h5]) _,
            -1 * (-(k : Rat) + (n : Rat) + 3) * (-3 * (k : Rat) + 2 * (n : Rat) + 2) : (-(k : Rat) + (n : Rat) + 1 + 1) * (binomial (-k + n + 1) k : Rat) = (-(k : Rat) + (n : Rat) + 1 + 1 - (k : Rat)) * (binomial (-k + n + 2) k : Rat) := casts% (-k + n + 1 + 1) * binomial (-k + n + 1) k = (-k + n + 1 + 1 - k) * binomial (-k + n + 2) k := respell (binomial_succ_left (by linear [h5]) _),
            -1 * (-2 * (k : Rat) + (n : Rat) + 1) * (-2 * (k : Rat) + (n : Rat) + 2) : (-(k : Rat) + (n : Rat) + 2 + 1) * (binomial (-k + n + 2) k : Rat) = ((k : Rat) + 1) * (binomial (-k + n + 3) (k + 1) : Rat) := casts% (-k + n + 2 + 1) * binomial (-k + n + 2) k = (k + 1) * binomial (-k + n + 3) (k + 1) := respell (binomial_succ_both (by linear [h5]) _)]
          from (-(k : Rat) + (n : Rat) + 1) * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) := Algebra.Regular.field h9
          in [(k : Rat), (n : Rat)]
      have h14 : ∀ n : Int, 0 ≤ n → (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3
          (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0 := by
        refine induction_from (0 : Int) ?_ ?_
        · decide +kernel
        · intro n h11 h12
          have h13 : 4 * ((n : Rat) + 2) ≠ 0 := mul_ne_zero (by decide +kernel) (ne_of_int (n + 2) (0 : Int)
              (by linear [h11]))
          exact algebra% Rat, ((n + 1 : Int) : Rat) ^ 3 * (binomial 3 (n + 1 + 1) : Rat) - 3 * ((n + 1 : Int) : Rat) ^ 2 * (binomial 3 (n + 1 + 1) : Rat) + 2 * ((n + 1 : Int) : Rat) * (binomial 3 (n + 1 + 1) : Rat) = 0
            with [
              (binomial 3 (n + 1 + 1) : Rat) = (binomial 3 (n + 2) : Rat) := cast% binomial 3 (n + 2) := congrArg (fun z : Int => binomial 3 z) (Int.add_assoc ..),
              ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]
            using [
              -4 * (n : Rat) - 4 : (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3 (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0 := h12,
              (n : Rat) * ((n : Rat) - 1) * ((n : Rat) + 1) * ((n : Rat) + 2) : (3 + 1) * (binomial 3 (n + 2) : Rat) = (3 + 1 - ((n : Rat) + 2)) * (binomial 4 (n + 2) : Rat) := casts% (3 + 1) * binomial 3 (n + 2) = (3 + 1 - (n + 2)) * binomial 4 (n + 2) := respell (binomial_succ_left (by linear []) _),
              (n : Rat) * ((n : Rat) - 2) * ((n : Rat) - 1) * ((n : Rat) + 1) : (3 + 1) * (binomial 3 (n + 1) : Rat) = ((n : Rat) + 1 + 1) * (binomial 4 (n + 2) : Rat) := casts% (3 + 1) * binomial 3 (n + 1) = (n + 1 + 1) * binomial 4 (n + 2) := respell (binomial_succ_both (by linear []) _)]
            from 4 * ((n : Rat) + 2) := Algebra.Regular.field h13
      have h15 : (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) * 1 = 2 := by algebra
      have h16 : (6 : Rat) ≠ 0 := by decide +kernel
      exact algebra% Rat, ((sum 0 (n + 2) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = (fib (n + 2 + 1) : Rat)
        with [
          (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) = (binomial 2 n : Rat) := cast% binomial 2 n := Eq.trans (congrArg (fun z : Int => binomial z (n - 1 + 1)) (by linear)) (congrArg (fun z : Int => binomial 2 z) (by linear)),
          (fib (n + 1 + 1) : Rat) = (fib (n + 2) : Rat) := cast% fib (n + 2) := congrArg _ (Int.add_assoc ..),
          ((sum 0 (n + 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) = ((sum 0 n (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) + (binomial 0 (n + 1) : Rat) := cast% sum 0 n (fun k : Int => binomial (n + 1 - k) k) + binomial 0 (n + 1) := respell (sum_last _ (by linear [h2])),
          (binomial 0 (n + 1) : Rat) = 0 := cast% 0 := binomial_of_outside (Or.inr (by linear [h2])),
          ((sum 0 n (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) + (binomial 1 n : Rat) := cast% sum 0 (n - 1) (fun k : Int => binomial (n + 1 - k) k) + binomial 1 n := respell (sum_last _ h2),
          ((sum 0 n (fun k : Int => binomial (n - k) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => binomial (n - k) k) : Int) : Rat) + (binomial 0 n : Rat) := cast% sum 0 (n - 1) (fun k : Int => binomial (n - k) k) + binomial 0 n := respell (sum_last _ h2),
          ((0 : Int) : Rat) = 0 := cast% 0 := rfl,
          ((n - 1 + 1 : Int) : Rat) = (n : Rat) - 1 + 1 := cast% n - 1 + 1 := rfl,
          (fib (n + 2 + 1) : Rat) = (fib (n + 3) : Rat) := cast% fib (n + 3) := congrArg _ (Int.add_assoc ..),
          (fib (n + 3) : Rat) = (fib (n + 2) : Rat) + (fib (n + 1) : Rat) := cast% fib (n + 2) + fib (n + 1) := respell (fib_of_two_le (by linear [h2])),
          (fib (n + 2) : Rat) = (fib (n + 1) : Rat) + (fib n : Rat) := cast% fib (n + 1) + fib n := respell (fib_of_two_le (by linear [h2])),
          ((sum 0 (n + 2) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = ((sum 0 (n + 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) + (binomial 0 (n + 2) : Rat) := cast% sum 0 (n + 1) (fun k : Int => binomial (n + 2 - k) k) + binomial 0 (n + 2) := respell (sum_last _ (by linear [h2])),
          (binomial 0 (n + 2) : Rat) = 0 := cast% 0 := binomial_of_outside (Or.inr (by linear [h2])),
          ((sum 0 (n + 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = ((sum 0 n (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) + (binomial 1 (n + 1) : Rat) := cast% sum 0 n (fun k : Int => binomial (n + 2 - k) k) + binomial 1 (n + 1) := respell (sum_last _ (by linear [h2])),
          ((sum 0 n (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) + (binomial 2 n : Rat) := cast% sum 0 (n - 1) (fun k : Int => binomial (n + 2 - k) k) + binomial 2 n := respell (sum_last _ h2)]
        using [
          6 : -1 * ((sum 0 (n - 1) (fun k : Int => binomial (n - k) k) : Int) : Rat) + -1 * ((sum 0 (n - 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) + 1 * ((sum 0 (n - 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = -((n - 1 + 1 : Int) : Rat) * ((binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) / (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2)) - -((0 : Int) : Rat) * ((binomial (-0 + n + 2) 0 : Rat) / (-((0 : Int) : Rat) + (n : Rat) + 2)) := telescopes (0 : Int) (n - 1) (fun k : Int => typed% Rat, -(k : Rat) * ((binomial (-k + n + 2) k : Rat) / (-(k : Rat) + (n : Rat) + 2))) (add_weighted_sum (add_weighted_sum (weighted_sum _ (sum_of_casts _ _ _)) _ (sum_of_casts _ _ _)) _ (sum_of_casts _ _ _)) (by linear [h2]) h10,
          6 : ((sum 0 n (fun k : Int => binomial (n - k) k) : Int) : Rat) = (fib (n + 1) : Rat) := h3,
          6 : ((sum 0 (n + 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) = (fib (n + 1 + 1) : Rat) := h4,
          -1 : (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3 (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0 := h14 n h2,
          -3 * (n : Rat) : (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) / (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) * (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) = (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) := div_mul_cancel _ (ne_zero_of_mul_eq h15 (by decide +kernel)),
          3 : (1 + 1) * (binomial 1 (n + 1) : Rat) = (1 + 1 - ((n : Rat) + 1)) * (binomial 2 (n + 1) : Rat) := casts% (1 + 1) * binomial 1 (n + 1) = (1 + 1 - (n + 1)) * binomial 2 (n + 1) := respell (binomial_succ_left (by linear []) _),
          -(n : Rat) + 1 : (2 + 1) * (binomial 2 (n + 1) : Rat) = (2 + 1 - ((n : Rat) + 1)) * (binomial 3 (n + 1) : Rat) := casts% (2 + 1) * binomial 2 (n + 1) = (2 + 1 - (n + 1)) * binomial 3 (n + 1) := respell (binomial_succ_left (by linear []) _),
          -6 : (0 + 1) * (binomial 0 n : Rat) = (0 + 1 - (n : Rat)) * (binomial 1 n : Rat) := casts% (0 + 1) * binomial 0 n = (0 + 1 - n) * binomial 1 n := respell (binomial_succ_left (by linear []) _),
          3 * (n : Rat) - 6 : (1 + 1) * (binomial 1 n : Rat) = (1 + 1 - (n : Rat)) * (binomial 2 n : Rat) := casts% (1 + 1) * binomial 1 n = (1 + 1 - n) * binomial 2 n := respell (binomial_succ_left (by linear []) _),
          -1 * ((n : Rat) - 2) * ((n : Rat) - 1) : (2 + 1) * (binomial 2 n : Rat) = ((n : Rat) + 1) * (binomial 3 (n + 1) : Rat) := casts% (2 + 1) * binomial 2 n = (n + 1) * binomial 3 (n + 1) := respell (binomial_succ_both (by linear []) _)]
        from 6 := Algebra.Regular.field h16
  exact h17 n h1

/-- `forall n: nat, sum(k = 0..n, binomial(n, k)^2) = binomial(2*n, n)` -/
theorem sum_binomial_e82c35dfc08e :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial n k ^ 2) = binomial (2 * n) n := by
  refine induction_from (0 : Int) ?_ ?_
  · decide +kernel
  · intro n h1 h2
    have h5 : ∀ k : Int, n + 1 ≤ k → k ≤ n + 1 → binomial n k ^ 2 = 0 := by
      intro k h3 _
      have h4 : binomial n k = 0 := binomial_of_outside (Or.inr (by linear [h3]))
      algebra [(binomial n k) * h4]
    have h9 : ∀ k : Int, 0 ≤ k → k ≤ n + 1 → typed% Int, -2 * (2 * n + 1) * (n + 1) ^ 2 * binomial n k ^ 2 + (n +
        1) ^ 3 * binomial (n + 1) k ^ 2 = -1 * (-2 * (k + 1) + 3 * n + 3) * (k + 1) ^ 2 * binomial (n + 1) (k + 1)
        ^ 2 - -1 * (-2 * k + 3 * n + 3) * k ^ 2 * binomial (n + 1) k ^ 2 := by
      intro k h6 h7
      have h8 : (n + 2) ^ 2 ≠ 0 := npow_ne_zero (by linear [h7, h6]) 2
      exact algebra% Int, -2 * (2 * n + 1) * (n + 1) ^ 2 * binomial n k ^ 2 + (n + 1) ^ 3 * binomial (n + 1) k ^ 2 = -1 * (-2 * (k + 1) + 3 * n + 3) * (k + 1) ^ 2 * binomial (n + 1) (k + 1) ^ 2 - -1 * (-2 * k + 3 * n + 3) * k ^ 2 * binomial (n + 1) k ^ 2
        using [
          (-2 * k + 3 * n + 1) * (-k * binomial (n + 2) (k + 1) + n * binomial (n + 1) (k + 1) + n * binomial (n + 2) (k + 1) + 2 * binomial (n + 1) (k + 1) + binomial (n + 2) (k + 1)) * (k + 1) ^ 2 : (n + 1 + 1) * binomial (n + 1) (k + 1) = (n + 1 + 1 - (k + 1)) * binomial (n + 2) (k + 1) := respell (binomial_succ_left (by linear [h7, h6]) _),
          -2 * (2 * n + 1) * (-k * binomial (n + 1) k + n * binomial n k + n * binomial (n + 1) k + binomial n k + binomial (n + 1) k) * (n + 2) ^ 2 : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := binomial_succ_left h1 _,
          -1 * (-2 * k + 3 * n + 1) * (k * binomial (n + 2) (k + 1) + n * binomial (n + 1) k + 2 * binomial (n + 1) k + binomial (n + 2) (k + 1)) * (-k + n + 1) ^ 2 : (n + 1 + 1) * binomial (n + 1) k = (k + 1) * binomial (n + 2) (k + 1) := respell (binomial_succ_both (by linear [h7, h6]) _)]
        from (n + 2) ^ 2 := Algebra.Regular.int h8
    have h10 : (n + 1) ^ 3 ≠ 0 := npow_ne_zero (by linear [h1]) 3
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial (n + 1) k ^ 2) = binomial (2 * (n + 1)) (n + 1)
      with [
        sum 0 n (fun k : Int => binomial n k ^ 2) = sum 0 (n + 1) (fun k : Int => binomial n k ^ 2) := sum_pad (by linear [h1]) (by linear []) h5,
        binomial (n + 1) 0 = 1 := binomial_of_end ⟨(by linear [h1]), (Or.inl rfl)⟩,
        binomial (n + 1) (n + 1 + 1) = binomial (n + 1) (n + 2) := congrArg (fun z : Int => binomial (n + 1) z) (Int.add_assoc ..),
        binomial (n + 1) (n + 2) = 0 := binomial_of_outside (Or.inr (by linear [])),
        binomial (2 * (n + 1)) (n + 1) = binomial (2 * n + 2) (n + 1) := congrArg (fun z : Int => binomial z (n + 1)) (by linear)]
      using [
        1 : -2 * (2 * n + 1) * (n + 1) ^ 2 * sum 0 (n + 1) (fun k : Int => binomial n k ^ 2) + (n + 1) ^ 3 * sum 0 (n + 1) (fun k : Int => binomial (n + 1) k ^ 2) = -1 * (-2 * (n + 1 + 1) + 3 * n + 3) * (n + 1 + 1) ^ 2 * binomial (n + 1) (n + 1 + 1) ^ 2 - -1 * (-2 * 0 + 3 * n + 3) * 0 ^ 2 * binomial (n + 1) 0 ^ 2 := telescopes (0 : Int) (n + 1) (fun k : Int => typed% Int, -1 * (-2 * k + 3 * n + 3) * k ^ 2 * binomial (n + 1) k ^ 2) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h1]) h9,
        2 * (2 * n + 1) * (n + 1) ^ 2 : sum 0 n (fun k : Int => binomial n k ^ 2) = binomial (2 * n) n := h2,
        2 * (n + 1) ^ 2 : (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_succ_left (by linear [2 * h1]) _,
        (n + 1) ^ 2 : (2 * n + 1 + 1) * binomial (2 * n + 1) n = (n + 1) * binomial (2 * n + 2) (n + 1) := respell (binomial_succ_both (by linear [2 * h1]) _)]
      from (n + 1) ^ 3 := Algebra.Regular.int h10

/-- `forall m n: nat, binomial(n + 1, m + 1) = binomial(n, m + 1) + binomial(n, m)` -/
theorem binomial_f41e030afe27 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → binomial (n + 1) (m + 1) = binomial n (m + 1) + binomial n m := by
  intro m _ n h1
  have h2 : (n + 1) * binomial n m = (m + 1) * binomial (n + 1) (m + 1) := binomial_succ_both h1 _
  have h3 : (n + 1) * binomial n (m + 1) = (n + 1 - (m + 1)) * binomial (n + 1) (m + 1) := binomial_succ_left h1 _
  have h4 : n + 1 ≠ 0 := by linear [h1]
  algebra [-h2, -h3] from Algebra.Regular.int h4

/-- `forall m n: nat, binomial(m + n, m) = binomial(n + m, n)` -/
theorem binomial_3e4be314804a :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → binomial (m + n) m = binomial (n + m) n := by
  intro m _ n _
  have h1 : binomial (n + m) n = binomial (m + n) n := congrArg (fun z : Int => binomial z n) (by linear)
  have h2 : binomial (m + n) n = binomial (m + n) m := respell (binomial_symm _ _)
  algebra [-h1, -h2]

/-- `forall m n: nat, (m + 1)*binomial(n + 1, m + 1) = (n + 1)*binomial(n, m)` -/
theorem binomial_5cc9ccd360c5 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → (m + 1) * binomial (n + 1) (m + 1) = (n + 1) * binomial n m := by
  intro m _ n h1
  have h2 : (n + 1) * binomial n m = (m + 1) * binomial (n + 1) (m + 1) := binomial_succ_both h1 _
  algebra [-h2]

/-- `forall m n: nat, (m + 1)*binomial(n, m + 1) = (n - m)*binomial(n, m)` -/
theorem binomial_70f8b15ac524 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → (m + 1) * binomial n (m + 1) = (n - m) * binomial n m := by
  intro m _ n h1
  have h2 : (n + 1) * binomial n m = (m + 1) * binomial (n + 1) (m + 1) := binomial_succ_both h1 _
  have h3 : (n + 1) * binomial n (m + 1) = (n + 1 - (m + 1)) * binomial (n + 1) (m + 1) := binomial_succ_left h1 _
  have h4 : n + 1 ≠ 0 := by linear [h1]
  algebra [(m - n) * h2, (m + 1) * h3] from Algebra.Regular.int h4

/-- `forall n: nat, sum(k = 1..n, k*factorial(k)) = factorial(n + 1) - 1` -/
theorem sum_factorial_cbe3c36fcce5 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * factorial k) = factorial (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => factorial (k + 1) = sum 1 k (fun k : Int => k * factorial k) + 1) ?_
      ?_ ?_
  · intro n h1 h2
    omega
  · simp [factorial_of_nonpos, factorial_pred, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 1 (k + 1) (fun k : Int => k * factorial k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 -
          1) (fun k : Int => k * factorial k) + (k + 1) * factorial (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 1 (k + 1 - 1) (fun k : Int => k * factorial k) = sum 1 k (fun k : Int => k * factorial
          k) := by
        same_arguments
      note h7 : sum 1 (k + 1) (fun k : Int => k * factorial k) = k * factorial (k + 1) + factorial (k + 1) + sum 1
          k (fun k : Int => k * factorial k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : factorial (k + 2) = (if k + 2 ≤ 0 then (1 : Int) else (k + 2) * factorial (k + 2 - 1)) := by
        exact eq_ite (fun h => factorial_of_nonpos h) fun _ => factorial_pred (by omega)
      note h9 : factorial (k + 2 - 1) = factorial (k + 1) := by same_arguments
      note h10 : factorial (k + 2) = k * factorial (k + 1) + 2 * factorial (k + 1) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [h9.1]; algebra
      note h11 : factorial (k + 1 + 1) = k * factorial (k + 1) + 2 * factorial (k + 1) := by
        apply Eq.trans _ h10.1; same_arguments
      rewrite [h7.1, h11.1]; algebra [(1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-!
```
def Catalan(0) = 1
def Catalan(n + 1) = Catalan(n)*(4*n + 2)/(n + 2)
```
-/

def Catalan (n : Int) : Rat :=
  if n = 0 then 1
  else if 1 ≤ n then Catalan (n - 1) * (4 * ((n : Rat) - 1) + 2) / ((n : Rat) + 1)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev Catalan_8dc4f256 := @Catalan

/-- `forall n: nat, Catalan(n) = binomial(2*n, n)/(n + 1)` -/
theorem Catalan_binomial_3edf535ff8b8 :
    ∀ n : Int, 0 ≤ n → Catalan n = (binomial (2 * n) n : Rat) / ((n : Rat) + 1) := by
  refine induction_from (0 : Int) ?_ ?_
  · rewrite [Memo.eq_patch Catalan (fun Catalan n => if n = 0 then (1 : Rat) else if 1 ≤ n then Catalan (n - 1) * (4 * ((n : Rat) - 1) + 2) / ((n : Rat) + 1) else 0) Catalan.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  · intro n h1 h2
    have h3 : 0 < ((n + 1 : Int) : Rat) + 1 := add_pos_of_nonneg_of_pos (intCast_nonneg (by linear [h1]))
        (by decide +kernel)
    have h4 : (n : Rat) + 1 ≠ 0 := ne_of_int (n + 1) (0 : Int) (by linear [h1])
    have h5 : ((n : Rat) + 1) * ((n : Rat) + 2) ≠ 0 := mul_ne_zero h4 (ne_of_int (n + 2) (0 : Int)
        (by linear [h1]))
    exact algebra% Rat, Catalan (n + 1) = (binomial (2 * (n + 1)) (n + 1) : Rat) / (((n + 1 : Int) : Rat) + 1)
      with [
        (binomial (2 * (n + 1)) (n + 1) : Rat) = (binomial (2 * n + 2) (n + 1) : Rat) := cast% binomial (2 * n + 2) (n + 1) := congrArg (fun z : Int => binomial z (n + 1)) (by linear),
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        Catalan (n + 1) = Catalan n * (4 * (((n + 1 : Int) : Rat) - 1) + 2) / (((n + 1 : Int) : Rat) + 1) := respell (Eq.trans (Catalan.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1]))))]
      using [
        2 * ((n : Rat) + 1) * (2 * (n : Rat) + 1) : Catalan n = (binomial (2 * n) n : Rat) / ((n : Rat) + 1) := h2,
        -(n : Rat) - 1 : (binomial (2 * (n + 1)) (n + 1) : Rat) / (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 1) = (binomial (2 * (n + 1)) (n + 1) : Rat) := div_mul_cancel _ (pos_ne_zero h3),
        (n : Rat) + 1 : Catalan n * (4 * (((n + 1 : Int) : Rat) - 1) + 2) / (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 1) = Catalan n * (4 * (((n + 1 : Int) : Rat) - 1) + 2) := div_mul_cancel _ (pos_ne_zero h3),
        4 * (n : Rat) + 2 : (binomial (2 * n) n : Rat) / ((n : Rat) + 1) * ((n : Rat) + 1) = (binomial (2 * n) n : Rat) := div_mul_cancel _ h4,
        2 : (2 * (n : Rat) + 1) * (binomial (2 * n) n : Rat) = (2 * (n : Rat) + 1 - (n : Rat)) * (binomial (2 * n + 1) n : Rat) := casts% (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_succ_left (by linear [2 * h1]) _,
        1 : (2 * (n : Rat) + 1 + 1) * (binomial (2 * n + 1) n : Rat) = ((n : Rat) + 1) * (binomial (2 * n + 2) (n + 1) : Rat) := casts% (2 * n + 1 + 1) * binomial (2 * n + 1) n = (n + 1) * binomial (2 * n + 2) (n + 1) := respell (binomial_succ_both (by linear [2 * h1]) _)]
      from ((n : Rat) + 1) * ((n : Rat) + 2) := Algebra.Regular.field h5

/-- `forall n: nat, n + 1 | binomial(2*n, n)` -/
theorem dvd_binomial_ebc7d9c87101 :
    ∀ n : Int, 0 ≤ n → n + 1 ∣ binomial (2 * n) n := by
  intro n _
  have h1 : n * binomial (2 * n) n = (2 * n - n + 1) * binomial (2 * n) (n - 1) := binomial_pred_right _ _
  exact ⟨(binomial (2 * n) n - binomial (2 * n) (n - 1)), (by algebra [-h1])⟩

/-- `forall n: nat, 2*n - 1 | binomial(2*n, n)` -/
theorem dvd_binomial_456705fbff46 :
    ∀ n : Int, 0 ≤ n → 2 * n - 1 ∣ binomial (2 * n) n := by
  intro n h1
  by_cases h2 : 1 ≤ n
  · obtain ⟨n1, h3⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset h2
    obtain rfl : 1 + n1 = n := h3.2
    have h4 : typed% Int, binomial (2 * (1 + n1)) (1 + n1) = (2 * (1 + n1) - 1) * (-2 * binomial (2 * n1 + 1) n1 + 4 * binomial (2 * (1 + n1) - 1 - 1) (1 + n1 - 1)) := algebra% Int, binomial (2 * (1 + n1)) (1 + n1) = (2 * (1 + n1) - 1) * (-2 * binomial (2 * n1 + 1) n1 + 4 * binomial (2 * (1 + n1) - 1 - 1) (1 + n1 - 1))
      using [
        -4 * n1 - 3 : binomial (2 * (1 + n1) - 1) (1 + n1 - 1) = binomial (2 * n1 + 1) n1 := by same_arguments,
        1 : binomial (2 * (1 + n1) - 1) (2 * (1 + n1) - 1 - (1 + n1)) = binomial (2 * n1 + 1) n1 := by same_arguments,
        4 : (2 * (1 + n1) - 1 - (1 + n1 - 1)) * binomial (2 * (1 + n1) - 1) (1 + n1 - 1) = (2 * (1 + n1) - 1) * binomial (2 * (1 + n1) - 1 - 1) (1 + n1 - 1) := binomial_pred_left (by linear [2 * h3.1]) _,
        1 : binomial (2 * (1 + n1)) (1 + n1) = binomial (2 * (1 + n1) - 1) (1 + n1) + binomial (2 * (1 + n1) - 1) (1 + n1 - 1) := binomial_pred _ (by linear [2 * h3.1]),
        1 : binomial (2 * (1 + n1) - 1) (1 + n1) = binomial (2 * (1 + n1) - 1) (2 * (1 + n1) - 1 - (1 + n1)) := binomial_symm _ _]
    exact ⟨(-2 * binomial (2 * n1 + 1) n1 + 4 * binomial (2 * (1 + n1) - 1 - 1) (1 + n1 - 1)), h4⟩
  · obtain rfl : 0 = n := by omega
    decide +kernel

/-- `forall n: nat, sum(k = 0..n, binomial(n + k, k)) = binomial(2*n + 1, n)` -/
theorem sum_binomial_fa418322e16f :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial (n + k) k) = binomial (2 * n + 1) n := by
  intro n h1
  have h6 : ∀ k : Int, 0 ≤ k → k ≤ n - 1 → (n + 1) * binomial (n + k) k = (k + 1) * binomial (k + 1 + n) (k + 1) -
      k * binomial (k + n) k := by
    intro k h2 _
    have h3 : (k + n + 1) * binomial (k + n) k = (k + 1) * binomial (k + n + 1) (k + 1) := binomial_succ_both
        (by linear [h2, h1]) _
    have h4 : binomial (k + 1 + n) (k + 1) = binomial (k + n + 1) (k + 1) := congrArg (fun z : Int => binomial z
        (k + 1)) (by linear)
    have h5 : binomial (n + k) k = binomial (k + n) k := congrArg (fun z : Int => binomial z k) (by linear)
    algebra [h3, (-k - 1) * h4, (n + 1) * h5]
  have h7 : n + 1 ≠ 0 := by linear [h1]
  exact algebra% Int, sum 0 n (fun k : Int => binomial (n + k) k) = binomial (2 * n + 1) n
    with [
      binomial (0 + n) 0 = binomial n 0 := congrArg (fun z : Int => binomial z 0) (by linear),
      binomial n 0 = 1 := binomial_of_end ⟨h1, (Or.inl rfl)⟩,
      binomial (n - 1 + 1 + n) (n - 1 + 1) = binomial (2 * n) n := Eq.trans (congrArg (fun z : Int => binomial z (n - 1 + 1)) (by linear)) (congrArg (fun z : Int => binomial (2 * n) z) (by linear)),
      sum 0 n (fun k : Int => binomial (n + k) k) = sum 0 (n - 1) (fun k : Int => binomial (n + k) k) + binomial (2 * n) n := respell (sum_last _ h1)]
    using [
      1 : (n + 1) * sum 0 (n - 1) (fun k : Int => binomial (n + k) k) = (n - 1 + 1) * binomial (n - 1 + 1 + n) (n - 1 + 1) - 0 * binomial (0 + n) 0 := telescopes (0 : Int) (n - 1) (fun k : Int => typed% Int, k * binomial (k + n) k) (weighted_sum _ rfl) (by linear [h1]) h6,
      1 : (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_succ_left (by linear [2 * h1]) _]
    from n + 1 := Algebra.Regular.int h7

/-- `forall n: nat, n >= 1 -> sum(k = 0..n, binomial(n, 2*k)) = 2^(n - 1)` -/
theorem sum_binomial_dcaffe3bfed6 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sum 0 n (fun k : Int => binomial n (2 * k)) = pow 2 (n - 1) := by
  intro n _ h1
  have h12 : ∀ n : Int, 1 ≤ n → sum 0 n (fun k : Int => binomial n (2 * k)) = pow 2 (n - 1) := by
    refine induction_from (1 : Int) ?_ ?_
    · decide +kernel
    · intro n h2 h3
      have h6 : ∀ k : Int, n + 1 ≤ k → k ≤ n + 1 → binomial n (2 * k) = 0 := by
        intro k h4 _
        have h5 : binomial n (2 * k) = 0 := binomial_of_outside (Or.inr (by linear [2 * h4, h2]))
        algebra [h5]
      have h10 : ∀ k : Int, 0 ≤ k → k ≤ n + 1 → typed% Int, (-2 * n ^ 2 - 2 * n) * binomial n (2 * k) + (n ^ 2 +
          n) * binomial (n + 1) (2 * k) = (-4 * (k + 1) ^ 2 + 2 * (k + 1)) * binomial (n + 1) (2 * (k + 1)) - (-4
          * k ^ 2 + 2 * k) * binomial (n + 1) (2 * k) := by
        intro k h7 h8
        have h9 : (n + 2) * (n + 3) ≠ 0 := mul_ne_zero (by linear [h8, h7]) (by linear [h8, h7])
        exact algebra% Int, (-2 * n ^ 2 - 2 * n) * binomial n (2 * k) + (n ^ 2 + n) * binomial (n + 1) (2 * k) = (-4 * (k + 1) ^ 2 + 2 * (k + 1)) * binomial (n + 1) (2 * (k + 1)) - (-4 * k ^ 2 + 2 * k) * binomial (n + 1) (2 * k)
          with [
            binomial (n + 1) (2 * (k + 1)) = binomial (n + 1) (2 * k + 2) := congrArg (fun z : Int => binomial (n + 1) z) (by linear)]
          using [
            2 * (k + 1) * (2 * k + 1) * (n + 3) : (n + 1 + 1) * binomial (n + 1) (2 * k + 2) = (n + 1 + 1 - (2 * k + 2)) * binomial (n + 2) (2 * k + 2) := respell (binomial_succ_left (by linear [h8, h7]) _),
            2 * (k + 1) * (2 * k + 1) * (-2 * k + n) : (n + 2 + 1) * binomial (n + 2) (2 * k + 2) = (n + 2 + 1 - (2 * k + 2)) * binomial (n + 3) (2 * k + 2) := respell (binomial_succ_left (by linear [h8, h7]) _),
            -2 * n * (n + 2) * (n + 3) : (n + 1) * binomial n (2 * k) = (n + 1 - 2 * k) * binomial (n + 1) (2 * k) := binomial_succ_left (by linear [h2]) _,
            -1 * (n + 3) * (-2 * k + n) * (-2 * k + n + 1) : (n + 1 + 1) * binomial (n + 1) (2 * k) = (2 * k + 1) * binomial (n + 2) (2 * k + 1) := respell (binomial_succ_both (by linear [h8, h7]) _),
            -1 * (2 * k + 1) * (-2 * k + n) * (-2 * k + n + 1) : (n + 2 + 1) * binomial (n + 2) (2 * k + 1) = (2 * k + 1 + 1) * binomial (n + 3) (2 * k + 2) := respell (binomial_succ_both (by linear [h8, h7]) _)]
          from (n + 2) * (n + 3) := Algebra.Regular.int h9
      have h11 : n * (n + 1) ≠ 0 := mul_ne_zero (by linear [h2]) (by linear [h2])
      exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial (n + 1) (2 * k)) = pow 2 (n + 1 - 1)
        with [
          sum 0 n (fun k : Int => binomial n (2 * k)) = sum 0 (n + 1) (fun k : Int => binomial n (2 * k)) := sum_pad (by linear [h2]) (by linear []) h6,
          binomial (n + 1) (2 * 0) = binomial (n + 1) 0 := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
          binomial (n + 1) 0 = 1 := binomial_of_end ⟨(by linear [h2]), (Or.inl rfl)⟩,
          binomial (n + 1) (2 * (n + 1 + 1)) = binomial (n + 1) (2 * n + 4) := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
          binomial (n + 1) (2 * n + 4) = 0 := binomial_of_outside (Or.inr (by linear [h2])),
          pow 2 (n + 1 - 1) = pow 2 n := congrArg (fun z : Int => pow 2 z) (Int.add_sub_cancel ..),
          pow 2 n = pow 2 (n - 1) * 2 ^ 1 := pow_peel 1 (by linear [h2]) (by linear)]
        using [
          1 : (-2 * n ^ 2 - 2 * n) * sum 0 (n + 1) (fun k : Int => binomial n (2 * k)) + (n ^ 2 + n) * sum 0 (n + 1) (fun k : Int => binomial (n + 1) (2 * k)) = (-4 * (n + 1 + 1) ^ 2 + 2 * (n + 1 + 1)) * binomial (n + 1) (2 * (n + 1 + 1)) - (-4 * 0 ^ 2 + 2 * 0) * binomial (n + 1) (2 * 0) := telescopes (0 : Int) (n + 1) (fun k : Int => typed% Int, (-4 * k ^ 2 + 2 * k) * binomial (n + 1) (2 * k)) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h2]) h10,
          2 * n ^ 2 + 2 * n : sum 0 n (fun k : Int => binomial n (2 * k)) = pow 2 (n - 1) := h3]
        from n * (n + 1) := Algebra.Regular.int h11
  exact h12 n h1

/-- `forall n: nat, (n + 1)*binomial(2*n + 2, n + 1) = 2*(2*n + 1)*binomial(2*n, n)` -/
theorem binomial_e91a851ecebc :
    ∀ n : Int, 0 ≤ n → (n + 1) * binomial (2 * n + 2) (n + 1) = 2 * (2 * n + 1) * binomial (2 * n) n := by
  intro n h1
  have h2 : (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_succ_left
      (by linear [2 * h1]) _
  have h3 : (2 * n + 1 + 1) * binomial (2 * n + 1) n = (n + 1) * binomial (2 * n + 2) (n + 1) := respell
      (binomial_succ_both (by linear [2 * h1]) _)
  algebra [(-2 : Int) * h2, -h3]

end Lakatos
