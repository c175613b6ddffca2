import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Induction.Blocks
import Lakatos.Integers.Cycles
import Lakatos.Integers.Ideals
import Lakatos.Integers.LucasSequences
import Lakatos.Integers.Residues
import Lakatos.Laws.Fibonacci
import Lakatos.Laws.Sums
import Lakatos.Sequences.Linear
import Statements

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

noncomputable section

namespace Lakatos

/-- `forall n: nat, lucas(n + 1) = fib(n + 2) + fib(n)` -/
theorem lucas_fib_a898d79dfc8e :
    ∀ n : Int, 0 ≤ n → lucas (n + 1) = fib (n + 2) + fib n := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * fib k + fib (k + 1) = lucas (k + 1) ∧ 2 * lucas (k + 2) = 5 * fib
      (k + 1) + lucas (k + 1)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [fib_of_eq_zero, fib_of_eq_one, fib_of_two_le, lucas_of_eq_zero, lucas_of_eq_one, lucas_of_two_le] <;>
        grind
  · intro k h3 h4
    note h5 : fib (k + 2) = (if k + 2 = 0 then (0 : Int) else if k + 2 = 1 then (1 : Int) else if 2 ≤ k + 2 then
        fib (k + 2 - 1) + fib (k + 2 - 2) else fib (k + 2)) := by
      exact eq_ite (fun h => fib_of_eq_zero h) fun _ => eq_ite (fun h => fib_of_eq_one h) fun _ => eq_ite (fun h
          => fib_of_two_le h) fun _ => rfl
    note h6 : fib (k + 2 - 1) = fib (k + 1) := by same_arguments
    note h7 : fib (k + 2 - 2) = fib k := by same_arguments
    note h8 : fib (k + 2) = fib k + fib (k + 1) := by
      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
          rewrite [h6.1, h7.1]; algebra
    constructor
    · note h9 : lucas (k + 1 + 1) = lucas (k + 2) := by same_arguments
      note h10 : fib (k + 1 + 1) = fib k + fib (k + 1) := by apply Eq.trans _ h8.1; same_arguments
      note h11 : 2 * fib (k + 1) + fib (k + 1 + 1) = lucas (k + 1 + 1) := by
        rewrite [h10.1, h9.1]; refine eq_of_scaled 2 ?_; algebra [(1 : Int) * h4.1.1, (-1 : Int) * h4.1.2]
      note h12 : lucas (k + 3) = (if k + 3 = 0 then (2 : Int) else if k + 3 = 1 then (1 : Int) else if 2 ≤ k + 3
          then lucas (k + 3 - 1) + lucas (k + 3 - 2) else lucas (k + 3)) := by
        exact eq_ite (fun h => lucas_of_eq_zero h) fun _ => eq_ite (fun h => lucas_of_eq_one h) fun _ => eq_ite
            (fun h => lucas_of_two_le h) fun _ => rfl
      note h13 : lucas (k + 3 - 1) = lucas (k + 2) := by same_arguments
      note h14 : lucas (k + 3 - 2) = lucas (k + 1) := by same_arguments
      note h15 : lucas (k + 3) = lucas (k + 1) + lucas (k + 2) := by
        rewrite [h12.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
            rewrite [h13.1, h14.1]; algebra
      note h16 : lucas (k + 1 + 2) = lucas (k + 1) + lucas (k + 2) := by
        apply Eq.trans _ h15.1; same_arguments
      note h17 : 2 * lucas (k + 1 + 2) = 5 * fib (k + 1 + 1) + lucas (k + 1 + 1) := by
        rewrite [h16.1, h10.1, h9.1]; refine eq_of_scaled 2 ?_; algebra [(-5 : Int) * h4.1.1, (1 : Int) * h4.1.2]
      exact ⟨h11.1, h17.1⟩
    · intro n h18 h19
      obtain rfl : k = n := by omega
      rewrite [h8.1]; algebra [(-1 : Int) * h4.1.1]

/-- `forall m n: nat, fib(m + n + 1) = fib(m + 1)*fib(n + 1) + fib(m)*fib(n)` -/
theorem fib_ecdfd5b223a9 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → fib (m + n + 1) = fib (m + 1) * fib (n + 1) + fib m * fib n := by
  intro m h1
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · have h2 : fib 0 = 0 := by decide +kernel
    have h3 : fib (0 + 1) = 1 := by decide +kernel
    have h4 : fib (m + 0 + 1) = fib (m + 1) := congrArg _ (by linear)
    algebra [(-fib m) * h2, (-fib (m + 1)) * h3, h4]
  · show fib (m + 1 + 1) = fib (m + 1) * fib (1 + 1) + fib m * fib 1
    have h5 : fib 1 = 1 := by decide +kernel
    have h6 : fib (1 + 1) = 1 := by decide +kernel
    have h7 : fib (m + 1 + 1) = fib (m + 2) := congrArg _ (Int.add_assoc ..)
    have h8 : fib (m + 2) = fib (m + 1) + fib m := respell (fib_of_two_le (by linear [h1]))
    algebra [(-fib m) * h5, (-fib (m + 1)) * h6, h7, h8]
  · intro n h9 h10 h11
    exact algebra% Int, fib (m + (n + 2) + 1) = fib (m + 1) * fib (n + 2 + 1) + fib m * fib (n + 2)
      with [
        fib (n + 1 + 1) = fib (n + 2) := congrArg _ (Int.add_assoc ..),
        fib (m + (n + 1) + 1) = fib (m + n + 2) := congrArg _ (by linear),
        fib (n + 2 + 1) = fib (n + 3) := congrArg _ (Int.add_assoc ..),
        fib (n + 3) = fib (n + 2) + fib (n + 1) := respell (fib_of_two_le (by linear [h9])),
        fib (n + 2) = fib (n + 1) + fib n := respell (fib_of_two_le (by linear [h9])),
        fib (m + (n + 2) + 1) = fib (m + n + 3) := congrArg _ (by linear),
        fib (m + n + 3) = fib (m + n + 2) + fib (m + n + 1) := respell (fib_of_two_le (by linear [h1, h9])),
        fib (m + n + 2) = fib (m + n + 1) + fib (m + n) := respell (fib_of_two_le (by linear [h1, h9]))]
      using [
        1 : fib (m + n + 1) = fib (m + 1) * fib (n + 1) + fib m * fib n := h10,
        1 : fib (m + (n + 1) + 1) = fib (m + 1) * fib (n + 1 + 1) + fib m * fib (n + 1) := h11]

/-- `forall n: nat, fib(n + 1)^2 - fib(n)*fib(n + 2) = (-1)^n` -/
theorem fib_8fa1be709d31 :
    ∀ n : Int, 0 ≤ n → fib (n + 1) ^ 2 - fib n * fib (n + 2) = pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => fib k ^ 2 + fib k * fib (k + 1) + pow (-1) k = fib (k + 1) ^ 2) ?_ ?_
      ?_
  · intro n h1 h2
    omega
  · simp [fib_of_eq_zero, fib_of_eq_one, fib_of_two_le, pow_of_eq_zero, pow_pred] <;> grind
  · intro k h3 h4
    note h5 : fib (k + 2) = (if k + 2 = 0 then (0 : Int) else if k + 2 = 1 then (1 : Int) else if 2 ≤ k + 2 then
        fib (k + 2 - 1) + fib (k + 2 - 2) else fib (k + 2)) := by
      exact eq_ite (fun h => fib_of_eq_zero h) fun _ => eq_ite (fun h => fib_of_eq_one h) fun _ => eq_ite (fun h
          => fib_of_two_le h) fun _ => rfl
    note h6 : fib (k + 2 - 1) = fib (k + 1) := by same_arguments
    note h7 : fib (k + 2 - 2) = fib k := by same_arguments
    note h8 : fib (k + 2) = fib k + fib (k + 1) := by
      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
          rewrite [h6.1, h7.1]; algebra
    constructor
    · note h9 : fib (k + 1 + 1) = fib k + fib (k + 1) := by apply Eq.trans _ h8.1; same_arguments
      note h10 : pow (-1) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-1) (k + 1 - 1) * -1
          else pow (-1) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h11 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
      note h12 : pow (-1) (k + 1) = -pow (-1) k := by
        rewrite [h10.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h11.1]; algebra
      rewrite [h9.1, h12.1]; algebra [(-1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      rewrite [h8.1]; algebra [(-1 : Int) * h4.1]

/-- `forall m n: nat, lucas(m + n) + lucas(m + n + 2) = lucas(m + 1)*lucas(n + 1) + lucas(m)*lucas(n)` -/
theorem lucas_697d8a638b04 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → lucas (m + n) + lucas (m + n + 2) = lucas (m + 1) * lucas (n + 1) + lucas m * lucas n := by
  intro m h1
  have h2 : lucas (m + 2) = lucas (m + 1) + lucas m := respell (lucas_of_two_le (by linear [h1]))
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · have h3 : lucas 0 = 2 := by decide +kernel
    have h4 : lucas (0 + 1) = 1 := by decide +kernel
    have h5 : lucas (m + 0 + 2) = lucas (m + 2) := congrArg _ (by linear)
    have h6 : lucas (m + 0) = lucas m := congrArg _ (by linear)
    algebra [(-lucas m) * h3, (-lucas (m + 1)) * h4, h5, h2, h6]
  · show lucas (m + 1) + lucas (m + 1 + 2) = lucas (m + 1) * lucas (1 + 1) + lucas m * lucas 1
    have h7 : lucas 1 = 1 := by decide +kernel
    have h8 : lucas (1 + 1) = 3 := by decide +kernel
    have h9 : lucas (m + 1 + 2) = lucas (m + 3) := congrArg _ (Int.add_assoc ..)
    have h10 : lucas (m + 3) = lucas (m + 2) + lucas (m + 1) := respell (lucas_of_two_le (by linear [h1]))
    algebra [(-lucas m) * h7, (-lucas (m + 1)) * h8, h9, h10, h2]
  · intro n h11 h12 h13
    exact algebra% Int, lucas (m + (n + 2)) + lucas (m + (n + 2) + 2) = lucas (m + 1) * lucas (n + 2 + 1) + lucas m * lucas (n + 2)
      with [
        lucas (n + 1 + 1) = lucas (n + 2) := congrArg _ (Int.add_assoc ..),
        lucas (m + (n + 1) + 2) = lucas (m + n + 3) := congrArg _ (by linear),
        lucas (m + (n + 1)) = lucas (m + n + 1) := congrArg _ (by linear),
        lucas (n + 2 + 1) = lucas (n + 3) := congrArg _ (Int.add_assoc ..),
        lucas (n + 3) = lucas (n + 2) + lucas (n + 1) := respell (lucas_of_two_le (by linear [h11])),
        lucas (n + 2) = lucas (n + 1) + lucas n := respell (lucas_of_two_le (by linear [h11])),
        lucas (m + (n + 2) + 2) = lucas (m + n + 4) := congrArg _ (by linear),
        lucas (m + n + 4) = lucas (m + n + 3) + lucas (m + n + 2) := respell (lucas_of_two_le (by linear [h1, h11])),
        lucas (m + n + 3) = lucas (m + n + 2) + lucas (m + n + 1) := respell (lucas_of_two_le (by linear [h1, h11])),
        lucas (m + (n + 2)) = lucas (m + n + 2) := congrArg _ (by linear),
        lucas (m + n + 2) = lucas (m + n + 1) + lucas (m + n) := respell (lucas_of_two_le (by linear [h1, h11]))]
      using [
        1 : lucas (m + n) + lucas (m + n + 2) = lucas (m + 1) * lucas (n + 1) + lucas m * lucas n := h12,
        1 : lucas (m + (n + 1)) + lucas (m + (n + 1) + 2) = lucas (m + 1) * lucas (n + 1 + 1) + lucas m * lucas (n + 1) := h13]

/-- `forall n: nat, lucas(n)*lucas(n + 2) - lucas(n + 1)^2 = 5*(-1)^n` -/
theorem lucas_ec2a85e356df :
    ∀ n : Int, 0 ≤ n → lucas n * lucas (n + 2) - lucas (n + 1) ^ 2 = 5 * pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => lucas (k + 1) ^ 2 + 5 * pow (-1) k = lucas k ^ 2 + lucas k * lucas (k
      + 1)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [lucas_of_eq_zero, lucas_of_eq_one, lucas_of_two_le, pow_of_eq_zero, pow_pred] <;> grind
  · intro k h3 h4
    note h5 : lucas (k + 2) = (if k + 2 = 0 then (2 : Int) else if k + 2 = 1 then (1 : Int) else if 2 ≤ k + 2 then
        lucas (k + 2 - 1) + lucas (k + 2 - 2) else lucas (k + 2)) := by
      exact eq_ite (fun h => lucas_of_eq_zero h) fun _ => eq_ite (fun h => lucas_of_eq_one h) fun _ => eq_ite (fun
          h => lucas_of_two_le h) fun _ => rfl
    note h6 : lucas (k + 2 - 1) = lucas (k + 1) := by same_arguments
    note h7 : lucas (k + 2 - 2) = lucas k := by same_arguments
    note h8 : lucas (k + 2) = lucas k + lucas (k + 1) := by
      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
          rewrite [h6.1, h7.1]; algebra
    constructor
    · note h9 : lucas (k + 1 + 1) = lucas k + lucas (k + 1) := by apply Eq.trans _ h8.1; same_arguments
      note h10 : pow (-1) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-1) (k + 1 - 1) * -1
          else pow (-1) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h11 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
      note h12 : pow (-1) (k + 1) = -pow (-1) k := by
        rewrite [h10.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h11.1]; algebra
      rewrite [h9.1, h12.1]; algebra [(-1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      rewrite [h8.1]; algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, fib(k)) = fib(n + 2) - 1` -/
theorem sum_fib_9a10aa999e46 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => fib k) = fib (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => fib (k + 2) = sum 0 k (fun k : Int => fib k) + 1) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [fib_of_eq_zero, fib_of_eq_one, fib_of_two_le, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => fib k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => fib k) + fib (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => fib k) = sum 0 k (fun k : Int => fib k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => fib k) = fib (k + 1) + sum 0 k (fun k : Int => fib k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : fib (k + 3) = (if k + 3 = 0 then (0 : Int) else if k + 3 = 1 then (1 : Int) else if 2 ≤ k + 3 then
          fib (k + 3 - 1) + fib (k + 3 - 2) else fib (k + 3)) := by
        exact eq_ite (fun h => fib_of_eq_zero h) fun _ => eq_ite (fun h => fib_of_eq_one h) fun _ => eq_ite (fun h
            => fib_of_two_le h) fun _ => rfl
      note h9 : fib (k + 3 - 1) = fib (k + 2) := by same_arguments
      note h10 : fib (k + 3 - 2) = fib (k + 1) := by same_arguments
      note h11 : fib (k + 3) = fib (k + 1) + fib (k + 2) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
            rewrite [h9.1, h10.1]; algebra
      note h12 : fib (k + 1 + 2) = fib (k + 1) + fib (k + 2) := by apply Eq.trans _ h11.1; same_arguments
      rewrite [h7.1, h12.1]; algebra [(1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 1..n, k*fib(k)) = n*fib(n + 2) - fib(n + 3) + 2` -/
theorem sum_fib_fd7502760ab6 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * fib k) = n * fib (n + 2) - fib (n + 3) + 2 := by
  refine induction_in_blocks 0 0 1 (fun k => fib (k + 1) + fib (k + 2) + sum 1 k (fun k : Int => k * fib k) = k *
      fib (k + 2) + 2) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [fib_of_eq_zero, fib_of_eq_one, fib_of_two_le, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    note h5 : fib (k + 3) = (if k + 3 = 0 then (0 : Int) else if k + 3 = 1 then (1 : Int) else if 2 ≤ k + 3 then
        fib (k + 3 - 1) + fib (k + 3 - 2) else fib (k + 3)) := by
      exact eq_ite (fun h => fib_of_eq_zero h) fun _ => eq_ite (fun h => fib_of_eq_one h) fun _ => eq_ite (fun h
          => fib_of_two_le h) fun _ => rfl
    note h6 : fib (k + 3 - 1) = fib (k + 2) := by same_arguments
    note h7 : fib (k + 3 - 2) = fib (k + 1) := by same_arguments
    note h8 : fib (k + 3) = fib (k + 1) + fib (k + 2) := by
      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
          rewrite [h6.1, h7.1]; algebra
    constructor
    · note h9 : sum 1 (k + 1) (fun k : Int => k * fib k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 - 1)
          (fun k : Int => k * fib k) + (k + 1) * fib (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h10 : sum 1 (k + 1 - 1) (fun k : Int => k * fib k) = sum 1 k (fun k : Int => k * fib k) := by
        same_arguments
      note h11 : sum 1 (k + 1) (fun k : Int => k * fib k) = k * fib (k + 1) + fib (k + 1) + sum 1 k
          (fun k : Int => k * fib k) := by
        rewrite [h9.1]; rewrite [if_neg (by omega)]; rewrite [h10.1]; algebra
      note h12 : fib (k + 1 + 1) = fib (k + 2) := by same_arguments
      note h13 : fib (k + 1 + 2) = fib (k + 1) + fib (k + 2) := by apply Eq.trans _ h8.1; same_arguments
      rewrite [h11.1, h12.1, h13.1]; algebra [(1 : Int) * h4.1]
    · intro n h14 h15
      obtain rfl : k = n := by omega
      rewrite [h8.1]; algebra [(1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, fib(k)^2) = fib(n)*fib(n + 1)` -/
theorem sum_fib_f71b186c5c1b :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => fib k ^ 2) = fib n * fib (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => fib k * fib (k + 1) = sum 0 k (fun k : Int => fib k ^ 2)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [fib_of_eq_zero, fib_of_eq_one, fib_of_two_le, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => fib k ^ 2) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => fib k ^ 2) + fib (k + 1) ^ 2) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => fib k ^ 2) = sum 0 k (fun k : Int => fib k ^ 2) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => fib k ^ 2) = fib (k + 1) ^ 2 + sum 0 k (fun k : Int => fib k ^
          2) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : fib (k + 2) = (if k + 2 = 0 then (0 : Int) else if k + 2 = 1 then (1 : Int) else if 2 ≤ k + 2 then
          fib (k + 2 - 1) + fib (k + 2 - 2) else fib (k + 2)) := by
        exact eq_ite (fun h => fib_of_eq_zero h) fun _ => eq_ite (fun h => fib_of_eq_one h) fun _ => eq_ite (fun h
            => fib_of_two_le h) fun _ => rfl
      note h9 : fib (k + 2 - 1) = fib (k + 1) := by same_arguments
      note h10 : fib (k + 2 - 2) = fib k := by same_arguments
      note h11 : fib (k + 2) = fib k + fib (k + 1) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
            rewrite [h9.1, h10.1]; algebra
      note h12 : fib (k + 1 + 1) = fib k + fib (k + 1) := by apply Eq.trans _ h11.1; same_arguments
      rewrite [h7.1, h12.1]; algebra [(1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, lucas(k)) = lucas(n + 2) - 1` -/
theorem sum_lucas_cc4e3c7ccc31 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => lucas k) = lucas (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => lucas (k + 2) = sum 0 k (fun k : Int => lucas k) + 1) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [lucas_of_eq_zero, lucas_of_eq_one, lucas_of_two_le, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => lucas k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => lucas k) + lucas (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => lucas k) = sum 0 k (fun k : Int => lucas k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => lucas k) = lucas (k + 1) + sum 0 k (fun k : Int => lucas k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : lucas (k + 3) = (if k + 3 = 0 then (2 : Int) else if k + 3 = 1 then (1 : Int) else if 2 ≤ k + 3
          then lucas (k + 3 - 1) + lucas (k + 3 - 2) else lucas (k + 3)) := by
        exact eq_ite (fun h => lucas_of_eq_zero h) fun _ => eq_ite (fun h => lucas_of_eq_one h) fun _ => eq_ite
            (fun h => lucas_of_two_le h) fun _ => rfl
      note h9 : lucas (k + 3 - 1) = lucas (k + 2) := by same_arguments
      note h10 : lucas (k + 3 - 2) = lucas (k + 1) := by same_arguments
      note h11 : lucas (k + 3) = lucas (k + 1) + lucas (k + 2) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
            rewrite [h9.1, h10.1]; algebra
      note h12 : lucas (k + 1 + 2) = lucas (k + 1) + lucas (k + 2) := by
        apply Eq.trans _ h11.1; same_arguments
      rewrite [h7.1, h12.1]; algebra [(1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 1..n, k*lucas(k)) = n*lucas(n + 2) - lucas(n + 3) + 4` -/
theorem sum_lucas_76ffa229804f :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * lucas k) = n * lucas (n + 2) - lucas (n + 3) + 4 := by
  refine induction_in_blocks 0 0 1 (fun k => lucas (k + 1) + lucas (k + 2) + sum 1 k (fun k : Int => k * lucas k)
      = k * lucas (k + 2) + 4) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [lucas_of_eq_zero, lucas_of_eq_one, lucas_of_two_le, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    note h5 : lucas (k + 3) = (if k + 3 = 0 then (2 : Int) else if k + 3 = 1 then (1 : Int) else if 2 ≤ k + 3 then
        lucas (k + 3 - 1) + lucas (k + 3 - 2) else lucas (k + 3)) := by
      exact eq_ite (fun h => lucas_of_eq_zero h) fun _ => eq_ite (fun h => lucas_of_eq_one h) fun _ => eq_ite (fun
          h => lucas_of_two_le h) fun _ => rfl
    note h6 : lucas (k + 3 - 1) = lucas (k + 2) := by same_arguments
    note h7 : lucas (k + 3 - 2) = lucas (k + 1) := by same_arguments
    note h8 : lucas (k + 3) = lucas (k + 1) + lucas (k + 2) := by
      rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
          rewrite [h6.1, h7.1]; algebra
    constructor
    · note h9 : sum 1 (k + 1) (fun k : Int => k * lucas k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 - 1)
          (fun k : Int => k * lucas k) + (k + 1) * lucas (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h10 : sum 1 (k + 1 - 1) (fun k : Int => k * lucas k) = sum 1 k (fun k : Int => k * lucas k) := by
        same_arguments
      note h11 : sum 1 (k + 1) (fun k : Int => k * lucas k) = k * lucas (k + 1) + lucas (k + 1) + sum 1 k
          (fun k : Int => k * lucas k) := by
        rewrite [h9.1]; rewrite [if_neg (by omega)]; rewrite [h10.1]; algebra
      note h12 : lucas (k + 1 + 1) = lucas (k + 2) := by same_arguments
      note h13 : lucas (k + 1 + 2) = lucas (k + 1) + lucas (k + 2) := by
        apply Eq.trans _ h8.1; same_arguments
      rewrite [h11.1, h12.1, h13.1]; algebra [(1 : Int) * h4.1]
    · intro n h14 h15
      obtain rfl : k = n := by omega
      rewrite [h8.1]; algebra [(1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, lucas(k)^2) = lucas(n)*lucas(n + 1) + 2` -/
theorem sum_lucas_2b46623b74f7 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => lucas k ^ 2) = lucas n * lucas (n + 1) + 2 := by
  refine induction_in_blocks 0 0 1 (fun k => lucas k * lucas (k + 1) + 2 = sum 0 k (fun k : Int => lucas k ^ 2))
      ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [lucas_of_eq_zero, lucas_of_eq_one, lucas_of_two_le, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => lucas k ^ 2) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => lucas k ^ 2) + lucas (k + 1) ^ 2) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => lucas k ^ 2) = sum 0 k (fun k : Int => lucas k ^ 2) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => lucas k ^ 2) = lucas (k + 1) ^ 2 + sum 0 k (fun k : Int => lucas k ^
          2) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : lucas (k + 2) = (if k + 2 = 0 then (2 : Int) else if k + 2 = 1 then (1 : Int) else if 2 ≤ k + 2
          then lucas (k + 2 - 1) + lucas (k + 2 - 2) else lucas (k + 2)) := by
        exact eq_ite (fun h => lucas_of_eq_zero h) fun _ => eq_ite (fun h => lucas_of_eq_one h) fun _ => eq_ite
            (fun h => lucas_of_two_le h) fun _ => rfl
      note h9 : lucas (k + 2 - 1) = lucas (k + 1) := by same_arguments
      note h10 : lucas (k + 2 - 2) = lucas k := by same_arguments
      note h11 : lucas (k + 2) = lucas k + lucas (k + 1) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)];
            rewrite [h9.1, h10.1]; algebra
      note h12 : lucas (k + 1 + 1) = lucas k + lucas (k + 1) := by apply Eq.trans _ h11.1; same_arguments
      rewrite [h7.1, h12.1]; algebra [(1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, fib(n) = 2*n*3^n (mod 5)` -/
theorem congruent_fib_5213bb8ba1de :
    ∀ n : Int, 0 ≤ n → 5 ∣ fib n - 2 * n * pow 3 n := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → fib (n + 1) = fib (n + 1) ∧ fib (n + 1 + 1) = fib n + fib (n + 1) ∧ True := by
    intro n h2
    have h3 : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 2, 3, 0, 3, 3, 1, 4, 0, 4, 4, 3, 2, 0, 2, 2, 4, 1]⟩
  have hcycle1 : cycle1.Describes fib := cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.dvd 5 (.sub (.unary (.term (fib : Int → Int) cycle1) (.atom 0)) (.mul (.mul (.num 2) (.atom 0)) (.unary (.geometric (3 : Int) 0 4) (.atom 0)))))) 5 [20])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩

/-- `forall n: nat, even(fib(n)) <-> 3 | n` -/
theorem even_fib_f094ec204690 :
    ∀ n : Int, 0 ≤ n → (fib n % 2 = 0 ↔ 3 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → fib (n + 1) = fib (n + 1) ∧ fib (n + 1 + 1) = fib n + fib (n + 1) ∧ True := by
    intro n h2
    have h3 : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1, 1]⟩
  have hcycle1 : cycle1.Describes fib := cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (fib : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.dvd 3 (.atom 0)))) 6 [3])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 3 | fib(n) <-> 4 | n` -/
theorem dvd_fib_a22310450d43 :
    ∀ n : Int, 0 ≤ n → (3 ∣ fib n ↔ 4 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → fib (n + 1) = fib (n + 1) ∧ fib (n + 1 + 1) = fib n + fib (n + 1) ∧ True := by
    intro n h2
    have h3 : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 1, 2, 0, 2, 2, 1]⟩
  have hcycle1 : cycle1.Describes fib := cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (fib : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 4 (.atom 0)))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 5 | fib(n) <-> 5 | n` -/
theorem dvd_fib_c6d68e7c4e8c :
    ∀ n : Int, 0 ≤ n → (5 ∣ fib n ↔ 5 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → fib (n + 1) = fib (n + 1) ∧ fib (n + 1 + 1) = fib n + fib (n + 1) ∧ True := by
    intro n h2
    have h3 : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 2, 3, 0, 3, 3, 1, 4, 0, 4, 4, 3, 2, 0, 2, 2, 4, 1]⟩
  have hcycle1 : cycle1.Describes fib := cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (fib : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 5 (.atom 0)))) 5 [20])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, lucas(n) = 2*3^n (mod 5)` -/
theorem congruent_lucas_c3e851c00e46 :
    ∀ n : Int, 0 ≤ n → 5 ∣ lucas n - 2 * pow 3 n := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → lucas (n + 1) = lucas (n + 1) ∧ lucas (n + 1 + 1) = lucas n + lucas (n + 1) ∧
      True := by
    intro n h2
    have h3 : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.dvd 5 (.sub (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)) (.mul (.num 2) (.unary (.geometric (3 : Int) 0 4) (.atom 0)))))) 5 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩

/-- `forall n: nat, even(lucas(n)) <-> 3 | n` -/
theorem even_lucas_f654267b627c :
    ∀ n : Int, 0 ≤ n → (lucas n % 2 = 0 ↔ 3 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → lucas (n + 1) = lucas (n + 1) ∧ lucas (n + 1 + 1) = lucas n + lucas (n + 1) ∧
      True := by
    intro n h2
    have h3 : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1, 1]⟩
  have hcycle1 : cycle1.Describes lucas := cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.dvd 3 (.atom 0)))) 6 [3])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 3 | lucas(n) <-> n % 4 = 2` -/
theorem dvd_lucas_7d98f0faeb64 :
    ∀ n : Int, 0 ≤ n → (3 ∣ lucas n ↔ n % 4 = 2) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → lucas (n + 1) = lucas (n + 1) ∧ lucas (n + 1 + 1) = lucas n + lucas (n + 1) ∧
      True := by
    intro n h2
    have h3 : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [2, 1, 0, 1, 1, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes lucas := cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 4 2))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, not (5 | lucas(n))` -/
theorem dvd_lucas_ac58950242aa :
    ∀ n : Int, 0 ≤ n → ¬(5 ∣ lucas n) := by
  intro n h1 h2
  have h5 : ∀ n : Int, 0 ≤ n → lucas (n + 1) = lucas (n + 1) ∧ lucas (n + 1 + 1) = lucas n + lucas (n + 1) ∧
      True := by
    intro n h3
    have h4 : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by linear [h3])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact (literals% (Modular.by_residues (.implies (.atom (.dvd 5 (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)))) .false) 5 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ h2

/-- `forall n: nat, gcd(fib(n), fib(n + 1)) = 1` -/
theorem gcd_fib_85e33502df6a :
    ∀ n : Int, 0 ≤ n → gcd (fib n) (fib (n + 1)) = 1 := by
  intro n h1
  have h2 : fib 0 = 0 := by decide +kernel
  have h5 : ∀ k : Int, 0 ≤ k → fib (k + 2) = 1 * fib (k + 1) + 1 * fib k := by
    intro k h3
    have h4 : fib (k + 2) = fib (k + 1) + fib k := respell (fib_of_two_le (by linear [h3]))
    algebra [h4]
  have h6 : gcd 1 1 = 1 := by decide +kernel
  have h7 : 0 ≤ n + 1 := by linear [h1]
  have h8 : gcd (fib n) (fib (n + 1)) = abs (fib (gcd n (n + 1))) := (⟨h2, h5⟩ : LucasSequence (fun k : Int => fib
      k) (1 : Int) (1 : Int)).gcd_eq h6 h1 h7
  rewrite [h8]
  have h14 : ∀ n : Int, 0 ≤ n → gcd n (n + 1) = 1 := by
    intro n _
    have h9 : gcd n (n + 1) ∣ n := gcd_dvd_left _ _
    have h13 : gcd n (n + 1) ∣ 1 := by
      obtain ⟨k, h10⟩ : ∃ k : Int, n = gcd n (n + 1) * k := id h9
      have h11 : gcd n (n + 1) ∣ n + 1 := gcd_dvd_right _ _
      obtain ⟨k1, h12⟩ : ∃ k1 : Int, n + 1 = gcd n (n + 1) * k1 := id h11
      exact ⟨(-k + k1), (by algebra [-h10, h12])⟩
    exact gcd_eq_one_of_dvd h13
  have h15 : gcd n (n + 1) = 1 := h14 n h1
  rewrite [h15]
  decide +kernel

/-- `forall m n: nat, m | n -> fib(m) | fib(n)` -/
theorem dvd_fib_925e3f3dba0f :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → fib m ∣ fib n := by
  intro m h1 n h2 h3
  have h4 : fib 0 = 0 := by decide +kernel
  have h7 : ∀ k : Int, 0 ≤ k → fib (k + 2) = 1 * fib (k + 1) + 1 * fib k := by
    intro k h5
    have h6 : fib (k + 2) = fib (k + 1) + fib k := respell (fib_of_two_le (by linear [h5]))
    algebra [h6]
  exact (⟨h4, h7⟩ : LucasSequence (fun k : Int => fib k) (1 : Int) (1 : Int)).dvd h1 h2 h3

/-- `forall n: nat, gcd(lucas(n), lucas(n + 1)) = 1` -/
theorem gcd_lucas_a3c278a8513a :
    ∀ n : Int, 0 ≤ n → gcd (lucas n) (lucas (n + 1)) = 1 := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → lucas (n + 1) = lucas (n + 1) ∧ lucas (n + 1 + 1) = lucas n + lucas (n + 1) ∧
      True := by
    intro n h2
    have h3 : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by linear [h2])
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  have h5 : 0 ≤ n + 1 := by linear [h1]
  have h8 : ∀ n : Int, 0 ≤ n → lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1)
      n := by
    refine induction_from (0 : Int) ?_ ?_
    · decide +kernel
    · intro n h6 h7
      exact algebra% Int, lucas (n + 1) * lucas (n + 1) + (lucas (n + 1) - lucas (n + 1 + 1)) * lucas (n + 1 + 1) = 5 * pow (-1) (n + 1)
        with [
          pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
          pow (-1) 1 = -1 := by decide +kernel,
          lucas (n + 1 + 1) = lucas (n + 2) := congrArg _ (Int.add_assoc ..),
          lucas (n + 2) = lucas (n + 1) + lucas n := respell (lucas_of_two_le (by linear [h6]))]
        using [
          -1 : lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n := h7]
  have h9 : lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n := h8 n h1
  have h10 : gcd (lucas n) (lucas (n + 1)) ∣ 5 * pow (-1) n := gcd_dvd_of_eq h9
  have h11 : gcd (lucas n) 1 = 1 ∨ gcd (lucas (n + 1)) 1 = 1 := by simp [gcd]
  have h12 : gcd (lucas n) (lucas (n + 1)) ∣ 5 := gcd_dvd_of_dvd_mul_pow h10 h11
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.atom 1), (.add (.atom 0) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.same (.gcd (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)) (.unary (.term (lucas : Int → Int) cycle1) (.add (.atom 0) (.num 1))) 5) (.num (1 : Int)))) 1 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, hcycle1, h5, h12, trivial⟩

/-- `forall n: nat, 5*fib(n + 1) = lucas(n + 2) + lucas(n)` -/
theorem fib_lucas_e36d14776183 :
    ∀ n : Int, 0 ≤ n → 5 * fib (n + 1) = lucas (n + 2) + lucas n := by
  intro n h1
  have h2 : lucas (n + 1) = fib (n + 2) + fib n := lucas_fib_a898d79dfc8e n h1
  have h3 : lucas (n + 1 + 1) = fib (n + 1 + 2) + fib (n + 1) := lucas_fib_a898d79dfc8e (n + 1) (by linear [h1])
  have h4 : fib (n + 1 + 2) = fib (n + 3) := congrArg _ (Int.add_assoc ..)
  have h5 : fib (n + 3) = fib (n + 2) + fib (n + 1) := respell (fib_of_two_le (by linear [h1]))
  have h6 : lucas (n + 1 + 1) = lucas (n + 2) := congrArg _ (Int.add_assoc ..)
  have h7 : fib (n + 2) = fib (n + 1) + fib n := respell (fib_of_two_le (by linear [h1]))
  have h8 : lucas (n + 2) = lucas (n + 1) + lucas n := respell (lucas_of_two_le (by linear [h1]))
  algebra [h2, (-2 : Int) * h3, (-2 : Int) * h4, (-2 : Int) * h5, (2 : Int) * h6, -h7, h8]

end Lakatos
