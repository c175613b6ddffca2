import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Induction.Blocks
import Lakatos.Integers.Computation
import Lakatos.Integers.Cycles
import Lakatos.Integers.Ideals
import Lakatos.Integers.LucasSequences
import Lakatos.Integers.Residues
import Lakatos.Sequences.Linear
import Statements

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

noncomputable section

namespace Lakatos

/-!
```
def Q(0) = 1
def Q(1) = 1
def Q(n + 2) = 2*Q(n + 1) + Q(n)
def P(0) = 0
def P(1) = 1
def P(n + 2) = 2*P(n + 1) + P(n)
```
-/

def Q (n : Int) : Int :=
  if n = 0 then 1
  else if n = 1 then 1
  else if 2 ≤ n then 2 * Q (n - 1) + Q (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev Q_6410bab4 := @Q

def P (n : Int) : Int :=
  if n = 0 then 0
  else if n = 1 then 1
  else if 2 ≤ n then 2 * P (n - 1) + P (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev P_bc1df665 := @P

/-- `forall n: nat, Q(n) = P(n + 1) - P(n)` -/
theorem Q_P_4a2c29dfd363 :
    ∀ n : Int, 0 ≤ n → Q n = P (n + 1) - P n := by
  refine induction_in_blocks 0 0 1 (fun k => P k + Q k = P (k + 1) ∧ Q k +
      Q (k + 1) = 2 * P (k + 1)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [P.eq_1, Q.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : P (k + 2 - 1) = P (k + 1) := by same_arguments
      note h6 : P (k + 2 - 2) = P k := by same_arguments
      note h7 : P (k + 2) = P k + 2 * P (k + 1) := by
        rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h5.1, h6.1]; algebra
      note h8 : P (k + 1 + 1) = P k + 2 * P (k + 1) := by
        apply Eq.trans _ h7.1; same_arguments
      note h9 : Q (k + 2 - 1) = Q (k + 1) := by same_arguments
      note h10 : Q (k + 2 - 2) = Q k := by same_arguments
      note h11 : Q (k + 2) = Q k + 2 * Q (k + 1) := by
        rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h9.1, h10.1]; algebra
      note h12 : Q (k + 1 + 1) = Q k + 2 * Q (k + 1) := by
        apply Eq.trans _ h11.1; same_arguments
      note h13 : Q (k + 1) + Q (k + 1 + 1) = 2 * P (k + 1 + 1) := by
        rewrite [h12.1, h8.1]; algebra [(-2 : Int) * h4.1.1, (3 : Int) * h4.1.2]
      exact ⟨(by rewrite [h8.1]; algebra [(-1 : Int) * h4.1.1, (1 : Int) * h4.1.2]), h13.1⟩
    · intro n h14 h15
      obtain rfl : k = n := by omega
      algebra [(1 : Int) * h4.1.1]

/-- `forall m n: nat, P(m + n + 1) = P(m + 1)*P(n + 1) + P(m)*P(n)` -/
theorem P_84e95d1f3148 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → P (m + n + 1) = P (m + 1) * P (n + 1) + P m * P n := by
  intro m h1
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · have h2 : P 0 = 0 := by
      rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (0 : Int) 1)]
      decide +kernel
    have h3 : P (0 + 1) = 1 := by
      rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (1 : Int) 1)]
      decide +kernel
    have h4 : P (m + 0 + 1) = P (m + 1) := congrArg _ (by linear)
    algebra [(-P m) * h2, (-P (m + 1)) * h3, h4]
  · show P (m + 1 + 1) = P (m + 1) * P (1 + 1) + P m * P 1
    have h5 : P 1 = 1 := by
      rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (1 : Int) 1)]
      decide +kernel
    have h6 : P (1 + 1) = 2 := by
      rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 [2, 0, 1]]
      decide +kernel
    have h7 : P (m + 1 + 1) = P (m + 2) := congrArg _ (Int.add_assoc ..)
    have h8 : P (m + 2) = 2 * P (m + 1) + P m := respell (Eq.trans (P.eq_1 _)
        (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1])))))
    algebra [(-P m) * h5, (-P (m + 1)) * h6, h7, h8]
  · intro n h9 h10 h11
    exact algebra% Int, P (m + (n + 2) + 1) = P (m + 1) * P (n + 2 + 1) + P m * P (n + 2)
      with [
        P (n + 1 + 1) = P (n + 2) := congrArg _ (Int.add_assoc ..),
        P (m + (n + 1) + 1) = P (m + n + 2) := congrArg _ (by linear),
        P (n + 2 + 1) = P (n + 3) := congrArg _ (Int.add_assoc ..),
        P (n + 3) = 2 * P (n + 2) + P (n + 1) := respell (Eq.trans (P.eq_1 _) (Eq.trans (if_neg (by linear [h9])) (Eq.trans (if_neg (by linear [h9])) (if_pos (by linear [h9]))))),
        P (n + 2) = 2 * P (n + 1) + P n := respell (Eq.trans (P.eq_1 _) (Eq.trans (if_neg (by linear [h9])) (Eq.trans (if_neg (by linear [h9])) (if_pos (by linear [h9]))))),
        P (m + (n + 2) + 1) = P (m + n + 3) := congrArg _ (by linear),
        P (m + n + 3) = 2 * P (m + n + 2) + P (m + n + 1) := respell (Eq.trans (P.eq_1 _) (Eq.trans (if_neg (by linear [h1, h9])) (Eq.trans (if_neg (by linear [h1, h9])) (if_pos (by linear [h1, h9]))))),
        P (m + n + 2) = 2 * P (m + n + 1) + P (m + n) := respell (Eq.trans (P.eq_1 _) (Eq.trans (if_neg (by linear [h1, h9])) (Eq.trans (if_neg (by linear [h1, h9])) (if_pos (by linear [h1, h9])))))]
      using [
        1 : P (m + n + 1) = P (m + 1) * P (n + 1) + P m * P n := h10,
        2 : P (m + (n + 1) + 1) = P (m + 1) * P (n + 1 + 1) + P m * P (n + 1) := h11]

/-- `forall n: nat, P(n + 1)^2 - P(n)*P(n + 2) = (-1)^n` -/
theorem P_6cad1304bffc :
    ∀ n : Int, 0 ≤ n → P (n + 1) ^ 2 - P n * P (n + 2) = pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => P k ^ 2 + 2 * P k * P (k + 1) + pow (-1) k
      = P (k + 1) ^ 2) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [P.eq_1, pow_of_eq_zero, pow_pred] <;> grind
  · intro k h3 h4
    note h5 : P (k + 2 - 1) = P (k + 1) := by same_arguments
    note h6 : P (k + 2 - 2) = P k := by same_arguments
    note h7 : P (k + 2) = P k + 2 * P (k + 1) := by
      rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
          (by omega)]; rewrite [h5.1, h6.1]; algebra
    constructor
    · note h8 : P (k + 1 + 1) = P k + 2 * P (k + 1) := by
        apply Eq.trans _ h7.1; same_arguments
      note h9 : pow (-1) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-1) (k + 1 - 1) * -1
          else pow (-1) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h10 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
      note h11 : pow (-1) (k + 1) = -pow (-1) k := by
        rewrite [h9.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h10.1]; algebra
      rewrite [h8.1, h11.1]; algebra [(-1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      rewrite [h7.1]; algebra [(-1 : Int) * h4.1]

/-- `forall m n: nat, Q(m + n) + Q(m + n + 1) = Q(m + 1)*Q(n + 1) + Q(m)*Q(n)` -/
theorem Q_4d4b097ddc70 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → Q (m + n) + Q (m + n + 1) = Q (m + 1) * Q (n + 1) + Q m * Q n := by
  intro m h1
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · have h2 : Q 0 = 1 := by
      rw [Memo.eq_patch Q (fun Q n => if n = 0 then (1 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * Q (n - 1) + Q (n - 2) else 0) Q.eq_1 (Memo.down (0 : Int) 1)]
      decide +kernel
    have h3 : Q (0 + 1) = 1 := by
      rw [Memo.eq_patch Q (fun Q n => if n = 0 then (1 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * Q (n - 1) + Q (n - 2) else 0) Q.eq_1 (Memo.down (1 : Int) 1)]
      decide +kernel
    have h4 : Q (m + 0 + 1) = Q (m + 1) := congrArg _ (by linear)
    have h5 : Q (m + 0) = Q m := congrArg _ (by linear)
    algebra [(-Q m) * h2, (-Q (m + 1)) * h3, h4, h5]
  · show Q (m + 1) + Q (m + 1 + 1) = Q (m + 1) * Q (1 + 1) + Q m *
        Q 1
    have h6 : Q 1 = 1 := by
      rw [Memo.eq_patch Q (fun Q n => if n = 0 then (1 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * Q (n - 1) + Q (n - 2) else 0) Q.eq_1 (Memo.down (1 : Int) 1)]
      decide +kernel
    have h7 : Q (1 + 1) = 3 := by
      rw [Memo.eq_patch Q (fun Q n => if n = 0 then (1 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * Q (n - 1) + Q (n - 2) else 0) Q.eq_1 [2, 0, 1]]
      decide +kernel
    have h8 : Q (m + 1 + 1) = Q (m + 2) := congrArg _ (Int.add_assoc ..)
    have h9 : Q (m + 2) = 2 * Q (m + 1) + Q m := respell (Eq.trans (Q.eq_1 _)
        (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1])))))
    algebra [(-Q m) * h6, (-Q (m + 1)) * h7, h8, h9]
  · intro n h10 h11 h12
    exact algebra% Int, Q (m + (n + 2)) + Q (m + (n + 2) + 1) = Q (m + 1) * Q (n + 2 + 1) + Q m * Q (n + 2)
      with [
        Q (n + 1 + 1) = Q (n + 2) := congrArg _ (Int.add_assoc ..),
        Q (m + (n + 1) + 1) = Q (m + n + 2) := congrArg _ (by linear),
        Q (m + (n + 1)) = Q (m + n + 1) := congrArg _ (by linear),
        Q (n + 2 + 1) = Q (n + 3) := congrArg _ (Int.add_assoc ..),
        Q (n + 3) = 2 * Q (n + 2) + Q (n + 1) := respell (Eq.trans (Q.eq_1 _) (Eq.trans (if_neg (by linear [h10])) (Eq.trans (if_neg (by linear [h10])) (if_pos (by linear [h10]))))),
        Q (n + 2) = 2 * Q (n + 1) + Q n := respell (Eq.trans (Q.eq_1 _) (Eq.trans (if_neg (by linear [h10])) (Eq.trans (if_neg (by linear [h10])) (if_pos (by linear [h10]))))),
        Q (m + (n + 2) + 1) = Q (m + n + 3) := congrArg _ (by linear),
        Q (m + n + 3) = 2 * Q (m + n + 2) + Q (m + n + 1) := respell (Eq.trans (Q.eq_1 _) (Eq.trans (if_neg (by linear [h1, h10])) (Eq.trans (if_neg (by linear [h1, h10])) (if_pos (by linear [h1, h10]))))),
        Q (m + (n + 2)) = Q (m + n + 2) := congrArg _ (by linear),
        Q (m + n + 2) = 2 * Q (m + n + 1) + Q (m + n) := respell (Eq.trans (Q.eq_1 _) (Eq.trans (if_neg (by linear [h1, h10])) (Eq.trans (if_neg (by linear [h1, h10])) (if_pos (by linear [h1, h10])))))]
      using [
        1 : Q (m + n) + Q (m + n + 1) = Q (m + 1) * Q (n + 1) + Q m * Q n := h11,
        2 : Q (m + (n + 1)) + Q (m + (n + 1) + 1) = Q (m + 1) * Q (n + 1 + 1) + Q m * Q (n + 1) := h12]

/-- `forall n: nat, Q(n)*Q(n + 2) - Q(n + 1)^2 = 2*(-1)^n` -/
theorem Q_486f0053747f :
    ∀ n : Int, 0 ≤ n → Q n * Q (n + 2) - Q (n + 1) ^ 2 = 2 * pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => Q (k + 1) ^ 2 + 2 * pow (-1) k = Q k ^ 2 + 2 *
      Q k * Q (k + 1)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [Q.eq_1, pow_of_eq_zero, pow_pred] <;> grind
  · intro k h3 h4
    note h5 : Q (k + 2 - 1) = Q (k + 1) := by same_arguments
    note h6 : Q (k + 2 - 2) = Q k := by same_arguments
    note h7 : Q (k + 2) = Q k + 2 * Q (k + 1) := by
      rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
          (by omega)]; rewrite [h5.1, h6.1]; algebra
    constructor
    · note h8 : Q (k + 1 + 1) = Q k + 2 * Q (k + 1) := by
        apply Eq.trans _ h7.1; same_arguments
      note h9 : pow (-1) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-1) (k + 1 - 1) * -1
          else pow (-1) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h10 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
      note h11 : pow (-1) (k + 1) = -pow (-1) k := by
        rewrite [h9.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h10.1]; algebra
      rewrite [h8.1, h11.1]; algebra [(-1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      rewrite [h7.1]; algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, 2*sum(k = 0..n, P(k)) = Q(n + 1) - 1` -/
theorem sum_P_bf46cbda9c8f :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => P k) = Q (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => Q (k + 1) = 2 * sum 0 k (fun k : Int => P k) + 1 ∧
      2 * P (k + 1) + 2 * sum 0 k (fun k : Int => P k) + 1 = Q (k + 2) ∧ 2 * P
      (k + 2) = Q (k + 2) + 2 * sum 0 k (fun k : Int => P k) + 1) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [Q.eq_1, ↓sum_empty, ↓sum_last, P.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => P k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => P k) + P (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => P k) = sum 0 k (fun k : Int => P k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => P k) = P (k + 1) + sum 0 k (fun k : Int =>
          P k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : Q (k + 1 + 1) = Q (k + 2) := by same_arguments
      note h9 : P (k + 1 + 1) = P (k + 2) := by same_arguments
      note h10 : Q (k + 3 - 1) = Q (k + 2) := by same_arguments
      note h11 : Q (k + 3 - 2) = Q (k + 1) := by same_arguments
      note h12 : Q (k + 3) = Q (k + 1) + 2 * Q (k + 2) := by
        rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h10.1, h11.1]; algebra
      note h13 : Q (k + 1 + 2) = Q (k + 1) + 2 * Q (k + 2) := by
        apply Eq.trans _ h12.1; same_arguments
      note h14 : 2 * P (k + 1 + 1) + 2 * sum 0 (k + 1) (fun k : Int => P k) + 1 = Q (k
          + 1 + 2) := by
        rewrite [h7.1, h9.1, h13.1]; algebra [(-1 : Int) * h4.1.1, (1 : Int) * h4.1.2.1, (1 : Int) * h4.1.2.2]
      note h15 : P (k + 3 - 1) = P (k + 2) := by same_arguments
      note h16 : P (k + 3 - 2) = P (k + 1) := by same_arguments
      note h17 : P (k + 3) = P (k + 1) + 2 * P (k + 2) := by
        rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h15.1, h16.1]; algebra
      note h18 : P (k + 1 + 2) = P (k + 1) + 2 * P (k + 2) := by
        apply Eq.trans _ h17.1; same_arguments
      note h19 : 2 * P (k + 1 + 2) = Q (k + 1 + 2) + 2 * sum 0 (k + 1) (fun k : Int =>
          P k) + 1 := by
        rewrite [h7.1, h18.1, h13.1]; algebra [(-1 : Int) * h4.1.1, (2 : Int) * h4.1.2.2]
      exact ⟨(by rewrite [h7.1, h8.1]; algebra [(-1 : Int) * h4.1.2.1]), ⟨h14.1, h19.1⟩⟩
    · intro n h20 h21
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1.1]

/-- `forall n: nat, 2*sum(k = 1..n, k*P(k)) = n*Q(n + 1) - P(n + 1) + 1` -/
theorem sum_P_f9970331973b :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * P k) = n * Q (n + 1) - P (n + 1) + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => P (k + 1) + 2 * sum 1 k (fun k : Int => k * P k) =
      k * Q (k + 1) + 1 ∧ Q (k + 1) + Q (k + 2) = 2 * P (k + 2) ∧ P
      (k + 2) + 2 * sum 1 k (fun k : Int => k * P k) = k * Q (k + 1) + Q (k + 1) + 1)
      ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [P.eq_1, ↓sum_empty, ↓sum_last, Q.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : Q (k + 1 + 1) = Q (k + 2) := by same_arguments
      note h6 : sum 1 (k + 1) (fun k : Int => k * P k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 -
          1) (fun k : Int => k * P k) + (k + 1) * P (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h7 : sum 1 (k + 1 - 1) (fun k : Int => k * P k) = sum 1 k (fun k : Int => k * P
          k) := by
        same_arguments
      note h8 : sum 1 (k + 1) (fun k : Int => k * P k) = k * P (k + 1) + P (k + 1) +
          sum 1 k (fun k : Int => k * P k) := by
        rewrite [h6.1]; rewrite [if_neg (by omega)]; rewrite [h7.1]; algebra
      note h9 : P (k + 1 + 1) = P (k + 2) := by same_arguments
      note h10 : P (k + 1 + 1) + 2 * sum 1 (k + 1) (fun k : Int => k * P k) = (k + 1) *
          Q (k + 1 + 1) + 1 := by
        rewrite [h8.1, h9.1, h5.1]; algebra [(2 * k + 2) * h4.1.1, (-k - 1) * h4.1.2.1, (-2 * k - 1) * h4.1.2.2]
      note h11 : Q (k + 3 - 1) = Q (k + 2) := by same_arguments
      note h12 : Q (k + 3 - 2) = Q (k + 1) := by same_arguments
      note h13 : Q (k + 3) = Q (k + 1) + 2 * Q (k + 2) := by
        rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h11.1, h12.1]; algebra
      note h14 : Q (k + 1 + 2) = Q (k + 1) + 2 * Q (k + 2) := by
        apply Eq.trans _ h13.1; same_arguments
      note h15 : P (k + 3 - 1) = P (k + 2) := by same_arguments
      note h16 : P (k + 3 - 2) = P (k + 1) := by same_arguments
      note h17 : P (k + 3) = P (k + 1) + 2 * P (k + 2) := by
        rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h15.1, h16.1]; algebra
      note h18 : P (k + 1 + 2) = P (k + 1) + 2 * P (k + 2) := by
        apply Eq.trans _ h17.1; same_arguments
      note h19 : Q (k + 1 + 1) + Q (k + 1 + 2) = 2 * P (k + 1 + 2) := by
        rewrite [h5.1, h14.1, h18.1]; algebra [(-2 : Int) * h4.1.1, (3 : Int) * h4.1.2.1, (2 : Int) * h4.1.2.2]
      note h20 : P (k + 1 + 2) + 2 * sum 1 (k + 1) (fun k : Int => k * P k) = (k + 1) *
          Q (k + 1 + 1) + Q (k + 1 + 1) + 1 := by
        rewrite [h8.1, h18.1, h5.1]; algebra [(2 * k + 3) * h4.1.1, (-k - 2) * h4.1.2.1, (-2 * k - 2) * h4.1.2.2]
      exact ⟨h10.1, ⟨h19.1, h20.1⟩⟩
    · intro n h21 h22
      obtain rfl : k = n := by omega
      algebra [(1 : Int) * h4.1.1]

/-- `forall n: nat, 2*sum(k = 0..n, P(k)^2) = P(n)*P(n + 1)` -/
theorem sum_P_3b94c2f25bec :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => P k ^ 2) = P n * P (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => P k * P (k + 1) = 2 * sum 0 k (fun k : Int =>
      P k ^ 2)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [P.eq_1, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => P k ^ 2) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 -
          1) (fun k : Int => P k ^ 2) + P (k + 1) ^ 2) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => P k ^ 2) = sum 0 k (fun k : Int => P k ^
          2) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => P k ^ 2) = P (k + 1) ^ 2 + sum 0 k (fun k : Int =>
          P k ^ 2) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : P (k + 2 - 1) = P (k + 1) := by same_arguments
      note h9 : P (k + 2 - 2) = P k := by same_arguments
      note h10 : P (k + 2) = P k + 2 * P (k + 1) := by
        rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h8.1, h9.1]; algebra
      note h11 : P (k + 1 + 1) = P k + 2 * P (k + 1) := by
        apply Eq.trans _ h10.1; same_arguments
      rewrite [h7.1, h11.1]; algebra [(1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, Q(k)) = P(n + 1)` -/
theorem sum_Q_2cf55ef07f22 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => Q k) = P (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => P (k + 1) = sum 0 k (fun k : Int => Q k) ∧
      Q (k + 1) + sum 0 k (fun k : Int => Q k) = P (k + 2) ∧ Q (k + 2) =
      P (k + 2) + sum 0 k (fun k : Int => Q k)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [P.eq_1, ↓sum_empty, ↓sum_last, Q.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => Q k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => Q k) + Q (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => Q k) = sum 0 k (fun k : Int => Q k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => Q k) = Q (k + 1) + sum 0 k (fun k : Int =>
          Q k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : P (k + 1 + 1) = P (k + 2) := by same_arguments
      note h9 : Q (k + 1 + 1) = Q (k + 2) := by same_arguments
      note h10 : P (k + 3 - 1) = P (k + 2) := by same_arguments
      note h11 : P (k + 3 - 2) = P (k + 1) := by same_arguments
      note h12 : P (k + 3) = P (k + 1) + 2 * P (k + 2) := by
        rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h10.1, h11.1]; algebra
      note h13 : P (k + 1 + 2) = P (k + 1) + 2 * P (k + 2) := by
        apply Eq.trans _ h12.1; same_arguments
      note h14 : Q (k + 1 + 1) + sum 0 (k + 1) (fun k : Int => Q k) = P (k + 1 +
          2) := by
        rewrite [h7.1, h9.1, h13.1]; algebra [(-1 : Int) * h4.1.1, (1 : Int) * h4.1.2.1, (1 : Int) * h4.1.2.2]
      note h15 : Q (k + 3 - 1) = Q (k + 2) := by same_arguments
      note h16 : Q (k + 3 - 2) = Q (k + 1) := by same_arguments
      note h17 : Q (k + 3) = Q (k + 1) + 2 * Q (k + 2) := by
        rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h15.1, h16.1]; algebra
      note h18 : Q (k + 1 + 2) = Q (k + 1) + 2 * Q (k + 2) := by
        apply Eq.trans _ h17.1; same_arguments
      note h19 : Q (k + 1 + 2) = P (k + 1 + 2) + sum 0 (k + 1) (fun k : Int => Q
          k) := by
        rewrite [h7.1, h18.1, h13.1]; algebra [(-1 : Int) * h4.1.1, (2 : Int) * h4.1.2.2]
      exact ⟨(by rewrite [h7.1, h8.1]; algebra [(-1 : Int) * h4.1.2.1]), ⟨h14.1, h19.1⟩⟩
    · intro n h20 h21
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1.1]

/-- `forall n: nat, 2*sum(k = 1..n, k*Q(k)) = 2*n*P(n + 1) - Q(n + 1) + 1` -/
theorem sum_Q_fdf6813551fe :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * Q k) = 2 * n * P (n + 1) - Q (n + 1) + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => Q (k + 1) + 2 * sum 1 k (fun k : Int => k * Q k) =
      2 * k * P (k + 1) + 1 ∧ P (k + 1) + P (k + 2) = Q (k + 2) ∧ Q
      (k + 2) + 2 * sum 1 k (fun k : Int => k * Q k) = 2 * k * P (k + 1) + 2 * P (k +
      1) + 1) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [Q.eq_1, ↓sum_empty, ↓sum_last, P.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : P (k + 1 + 1) = P (k + 2) := by same_arguments
      note h6 : sum 1 (k + 1) (fun k : Int => k * Q k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 -
          1) (fun k : Int => k * Q k) + (k + 1) * Q (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h7 : sum 1 (k + 1 - 1) (fun k : Int => k * Q k) = sum 1 k (fun k : Int => k * Q
          k) := by
        same_arguments
      note h8 : sum 1 (k + 1) (fun k : Int => k * Q k) = k * Q (k + 1) + Q (k + 1) +
          sum 1 k (fun k : Int => k * Q k) := by
        rewrite [h6.1]; rewrite [if_neg (by omega)]; rewrite [h7.1]; algebra
      note h9 : Q (k + 1 + 1) = Q (k + 2) := by same_arguments
      note h10 : Q (k + 1 + 1) + 2 * sum 1 (k + 1) (fun k : Int => k * Q k) = 2 * (k + 1) *
          P (k + 1 + 1) + 1 := by
        rewrite [h8.1, h9.1, h5.1]; algebra [(2 * k + 2) * h4.1.1, (-2 * k - 2) * h4.1.2.1, (-2 * k - 1) *
            h4.1.2.2]
      note h11 : P (k + 3 - 1) = P (k + 2) := by same_arguments
      note h12 : P (k + 3 - 2) = P (k + 1) := by same_arguments
      note h13 : P (k + 3) = P (k + 1) + 2 * P (k + 2) := by
        rewrite [P.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h11.1, h12.1]; algebra
      note h14 : P (k + 1 + 2) = P (k + 1) + 2 * P (k + 2) := by
        apply Eq.trans _ h13.1; same_arguments
      note h15 : Q (k + 3 - 1) = Q (k + 2) := by same_arguments
      note h16 : Q (k + 3 - 2) = Q (k + 1) := by same_arguments
      note h17 : Q (k + 3) = Q (k + 1) + 2 * Q (k + 2) := by
        rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h15.1, h16.1]; algebra
      note h18 : Q (k + 1 + 2) = Q (k + 1) + 2 * Q (k + 2) := by
        apply Eq.trans _ h17.1; same_arguments
      note h19 : P (k + 1 + 1) + P (k + 1 + 2) = Q (k + 1 + 2) := by
        rewrite [h5.1, h14.1, h18.1]; algebra [(-1 : Int) * h4.1.1, (3 : Int) * h4.1.2.1, (1 : Int) * h4.1.2.2]
      note h20 : Q (k + 1 + 2) + 2 * sum 1 (k + 1) (fun k : Int => k * Q k) = 2 * (k + 1) *
          P (k + 1 + 1) + 2 * P (k + 1 + 1) + 1 := by
        rewrite [h8.1, h18.1, h5.1]; algebra [(2 * k + 3) * h4.1.1, (-2 * k - 4) * h4.1.2.1, (-2 * k - 2) *
            h4.1.2.2]
      exact ⟨h10.1, ⟨h19.1, h20.1⟩⟩
    · intro n h21 h22
      obtain rfl : k = n := by omega
      algebra [(1 : Int) * h4.1.1]

/-- `forall n: nat, 2*sum(k = 0..n, Q(k)^2) = Q(n)*Q(n + 1) + 1` -/
theorem sum_Q_45fafbfc2c75 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => Q k ^ 2) = Q n * Q (n + 1) + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => Q k * Q (k + 1) + 1 = 2 * sum 0 k (fun k : Int =>
      Q k ^ 2)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [Q.eq_1, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => Q k ^ 2) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 -
          1) (fun k : Int => Q k ^ 2) + Q (k + 1) ^ 2) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => Q k ^ 2) = sum 0 k (fun k : Int => Q k ^
          2) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => Q k ^ 2) = Q (k + 1) ^ 2 + sum 0 k (fun k : Int =>
          Q k ^ 2) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : Q (k + 2 - 1) = Q (k + 1) := by same_arguments
      note h9 : Q (k + 2 - 2) = Q k := by same_arguments
      note h10 : Q (k + 2) = Q k + 2 * Q (k + 1) := by
        rewrite [Q.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h8.1, h9.1]; algebra
      note h11 : Q (k + 1 + 1) = Q k + 2 * Q (k + 1) := by
        apply Eq.trans _ h10.1; same_arguments
      rewrite [h7.1, h11.1]; algebra [(1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, even(P(n)) <-> even(n)` -/
theorem even_P_7cd44f693efe :
    ∀ n : Int, 0 ≤ n → (P n % 2 = 0 ↔ n % 2 = 0) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → P (n + 1) = P (n + 1) ∧ P (n + 1 + 1) = P n + 2
      * P (n + 1) ∧ True := by
    intro n h2
    have h3 : P (n + 2) = 2 * P (n + 2 - 1) + P (n + 2 - 2) := Eq.trans
        (P.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1]⟩
  have hcycle1 : cycle1.Describes P := cycle1.describes (fun n => [P n, P (n + 1)]) [(.atom 1), (.add (.atom 0) (.mul (.num 2) (.atom 1)))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (P : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.rem (.atom 0) 2 0))) 2 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 3 | P(n) <-> 4 | n` -/
theorem dvd_P_3e8d939759df :
    ∀ n : Int, 0 ≤ n → (3 ∣ P n ↔ 4 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → P (n + 1) = P (n + 1) ∧ P (n + 1 + 1) = P n + 2
      * P (n + 1) ∧ True := by
    intro n h2
    have h3 : P (n + 2) = 2 * P (n + 2 - 1) + P (n + 2 - 2) := Eq.trans
        (P.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 2, 2, 0, 2, 1, 1]⟩
  have hcycle1 : cycle1.Describes P := cycle1.describes (fun n => [P n, P (n + 1)]) [(.atom 1), (.add (.atom 0) (.mul (.num 2) (.atom 1)))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (P : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 4 (.atom 0)))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 5 | P(n) <-> 3 | n` -/
theorem dvd_P_64a885d3350a :
    ∀ n : Int, 0 ≤ n → (5 ∣ P n ↔ 3 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → P (n + 1) = P (n + 1) ∧ P (n + 1 + 1) = P n + 2
      * P (n + 1) ∧ True := by
    intro n h2
    have h3 : P (n + 2) = 2 * P (n + 2 - 1) + P (n + 2 - 2) := Eq.trans
        (P.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 2, 0, 2, 4, 0, 4, 3, 0, 3, 1]⟩
  have hcycle1 : cycle1.Describes P := cycle1.describes (fun n => [P n, P (n + 1)]) [(.atom 1), (.add (.atom 0) (.mul (.num 2) (.atom 1)))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (P : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 3 (.atom 0)))) 15 [12])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, odd(Q(n))` -/
theorem odd_Q_304feed75b7e :
    ∀ n : Int, 0 ≤ n → Q n % 2 = 1 := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → Q (n + 1) = Q (n + 1) ∧ Q (n + 1 + 1) = Q n + 2
      * Q (n + 1) ∧ True := by
    intro n h2
    have h3 : Q (n + 2) = 2 * Q (n + 2 - 1) + Q (n + 2 - 2) := Eq.trans
        (Q.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 0, [1]⟩
  have hcycle1 : cycle1.Describes Q := cycle1.describes (fun n => [Q n, Q (n + 1)]) [(.atom 1), (.add (.atom 0) (.mul (.num 2) (.atom 1)))]
    [1, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.rem (.unary (.term (Q : Int → Int) cycle1) (.atom 0)) 2 1)) 2 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 3 | Q(n) <-> n % 4 = 2` -/
theorem dvd_Q_4b9bd040cc1e :
    ∀ n : Int, 0 ≤ n → (3 ∣ Q n ↔ n % 4 = 2) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → Q (n + 1) = Q (n + 1) ∧ Q (n + 1 + 1) = Q n + 2
      * Q (n + 1) ∧ True := by
    intro n h2
    have h3 : Q (n + 2) = 2 * Q (n + 2 - 1) + Q (n + 2 - 2) := Eq.trans
        (Q.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [1, 1, 0, 1, 2, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes Q := cycle1.describes (fun n => [Q n, Q (n + 1)]) [(.atom 1), (.add (.atom 0) (.mul (.num 2) (.atom 1)))]
    [1, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (Q : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 4 2))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, gcd(P(n), P(n + 1)) = 1` -/
theorem gcd_P_58ebddab9d2e :
    ∀ n : Int, 0 ≤ n → gcd (P n) (P (n + 1)) = 1 := by
  intro n h1
  have h2 : P 0 = 0 := by
    rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h5 : ∀ k : Int, 0 ≤ k → P (k + 2) = 2 * P (k + 1) + 1 * P k := by
    intro k h3
    have h4 : P (k + 2) = 2 * P (k + 1) + P k := respell (Eq.trans (P.eq_1 _)
        (Eq.trans (if_neg (by linear [h3])) (Eq.trans (if_neg (by linear [h3])) (if_pos (by linear [h3])))))
    algebra [h4]
  have h6 : gcd 1 2 = 1 := by decide +kernel
  have h7 : 0 ≤ n + 1 := by linear [h1]
  have h8 : gcd (P n) (P (n + 1)) = abs (P (gcd n (n + 1))) := (⟨h2, h5⟩ :
      LucasSequence (fun k : Int => P k) (2 : Int) (1 : Int)).gcd_eq h6 h1 h7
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
  rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (1 : Int) 1)]
  decide +kernel

/-- `forall m n: nat, m | n -> P(m) | P(n)` -/
theorem dvd_P_d9c22869a24b :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → P m ∣ P n := by
  intro m h1 n h2 h3
  have h4 : P 0 = 0 := by
    rw [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h7 : ∀ k : Int, 0 ≤ k → P (k + 2) = 2 * P (k + 1) + 1 * P k := by
    intro k h5
    have h6 : P (k + 2) = 2 * P (k + 1) + P k := respell (Eq.trans (P.eq_1 _)
        (Eq.trans (if_neg (by linear [h5])) (Eq.trans (if_neg (by linear [h5])) (if_pos (by linear [h5])))))
    algebra [h6]
  exact (⟨h4, h7⟩ : LucasSequence (fun k : Int => P k) (2 : Int) (1 : Int)).dvd h1 h2 h3

/-- `forall n: nat, gcd(Q(n), Q(n + 1)) = 1` -/
theorem gcd_Q_bcdf4597f33e :
    ∀ n : Int, 0 ≤ n → gcd (Q n) (Q (n + 1)) = 1 := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → Q (n + 1) = Q (n + 1) ∧ Q (n + 1 + 1) = Q n + 2
      * Q (n + 1) ∧ True := by
    intro n h2
    have h3 : Q (n + 2) = 2 * Q (n + 2 - 1) + Q (n + 2 - 2) := Eq.trans
        (Q.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  have h5 : 0 ≤ n + 1 := by linear [h1]
  have h8 : ∀ n : Int, 0 ≤ n → Q n * Q n + (2 * Q n - Q (n + 1)) * Q
      (n + 1) = 2 * pow (-1) n := by
    refine induction_from (0 : Int) ?_ ?_
    · rw [Memo.eq_patch Q (fun Q n => if n = 0 then (1 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * Q (n - 1) + Q (n - 2) else 0) Q.eq_1 (Memo.down (0 : Int) 2)]
      decide +kernel
    · intro n h6 h7
      exact algebra% Int, Q (n + 1) * Q (n + 1) + (2 * Q (n + 1) - Q (n + 1 + 1)) * Q (n + 1 + 1) = 2 * pow (-1) (n + 1)
        with [
          pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
          pow (-1) 1 = -1 := by decide +kernel,
          Q (n + 1 + 1) = Q (n + 2) := congrArg _ (Int.add_assoc ..),
          Q (n + 2) = 2 * Q (n + 1) + Q n := respell (Eq.trans (Q.eq_1 _) (Eq.trans (if_neg (by linear [h6])) (Eq.trans (if_neg (by linear [h6])) (if_pos (by linear [h6])))))]
        using [
          -1 : Q n * Q n + (2 * Q n - Q (n + 1)) * Q (n + 1) = 2 * pow (-1) n := h7]
  have h9 : Q n * Q n + (2 * Q n - Q (n + 1)) * Q (n + 1) = 2 * pow
      (-1) n := h8 n h1
  have h10 : gcd (Q n) (Q (n + 1)) ∣ 2 * pow (-1) n := gcd_dvd_of_eq h9
  have h11 : gcd (Q n) 1 = 1 ∨ gcd (Q (n + 1)) 1 = 1 := by simp [gcd]
  have h12 : gcd (Q n) (Q (n + 1)) ∣ 2 := gcd_dvd_of_dvd_mul_pow h10 h11
  let cycle1 : Modular.Cycle := ⟨2, 0, [1]⟩
  have hcycle1 : cycle1.Describes Q := cycle1.describes (fun n => [Q n, Q (n + 1)]) [(.atom 1), (.add (.atom 0) (.mul (.num 2) (.atom 1)))]
    [1, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.same (.gcd (.unary (.term (Q : Int → Int) cycle1) (.atom 0)) (.unary (.term (Q : Int → Int) cycle1) (.add (.atom 0) (.num 1))) 2) (.num (1 : Int)))) 1 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, hcycle1, h5, h12, trivial⟩

/-- `forall n: nat, 2*P(n) = Q(n + 1) - Q(n)` -/
theorem P_Q_b54f6678962f :
    ∀ n : Int, 0 ≤ n → 2 * P n = Q (n + 1) - Q n := by
  intro n h1
  have h2 : Q n = P (n + 1) - P n := Q_P_4a2c29dfd363 n h1
  have h3 : Q (n + 1) = P (n + 1 + 1) - P (n + 1) := Q_P_4a2c29dfd363 (n + 1)
      (by linear [h1])
  have h4 : P (n + 1 + 1) = P (n + 2) := congrArg _ (Int.add_assoc ..)
  have h5 : P (n + 2) = 2 * P (n + 1) + P n := respell (Eq.trans (P.eq_1 _)
      (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1])))))
  algebra [h2, -h3, -h4, -h5]

end Lakatos
