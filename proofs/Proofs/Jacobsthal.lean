import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Induction.Blocks
import Lakatos.Integers.Computation
import Lakatos.Integers.Cycles
import Lakatos.Integers.Ideals
import Lakatos.Integers.LucasSequences
import Lakatos.Integers.Residues
import Lakatos.Laws.Division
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
def J(0) = 0
def J(1) = 1
def J(n + 2) = J(n + 1) + 2*J(n)
```
-/

def J (n : Int) : Int :=
  if n = 0 then 0
  else if n = 1 then 1
  else if 2 ≤ n then J (n - 1) + 2 * J (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev J_b1cb8b17 := @J

/-- `forall n: nat, J(n) = (2^n - (-1)^n)/3` -/
theorem J_86bb57233959 :
    ∀ n : Int, 0 ≤ n → (J n : Rat) = (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3 := by
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  · show (J 1 : Rat) = (zpow (2 : Rat) 1 - zpow (-1 : Rat) 1) / 3
    rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
    decide +kernel
  · intro n h1 h2 h3
    have h4 : (3 : Rat) ≠ 0 := by decide +kernel
    exact algebra% Rat, (J (n + 2) : Rat) = (zpow (2 : Rat) (n + 2) - zpow (-1 : Rat) (n + 2)) / 3
      with [
        zpow (-1 : Rat) n = (pow (-1) n : Rat) := zpow_neg_one_eq_cast,
        zpow (2 : Rat) n = (pow 2 n : Rat) := zpow_eq_cast (by decide +kernel) h1,
        zpow (-1 : Rat) (n + 1) = (pow (-1) (n + 1) : Rat) := zpow_neg_one_eq_cast,
        (pow (-1) (n + 1) : Rat) = (pow (-1) n : Rat) * (pow (-1) 1 : Rat) := cast% pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
        (pow (-1) 1 : Rat) = -1 := cast% -1 := by decide +kernel,
        zpow (2 : Rat) (n + 1) = (pow 2 (n + 1) : Rat) := zpow_eq_cast (by decide +kernel) (by linear [h1]),
        (pow 2 (n + 1) : Rat) = (pow 2 n : Rat) * 2 ^ 1 := cast% pow 2 n * 2 ^ 1 := pow_peel 1 h1 rfl,
        zpow (-1 : Rat) (n + 2) = (pow (-1) (n + 2) : Rat) := zpow_neg_one_eq_cast,
        (pow (-1) (n + 2) : Rat) = (pow (-1) n : Rat) * (pow (-1) 0 : Rat) := cast% pow (-1) n * pow (-1) 0 := neg_one_pow_split (1 : Int) (by linear),
        (pow (-1) 0 : Rat) = 1 := cast% 1 := by decide +kernel,
        zpow (2 : Rat) (n + 2) = (pow 2 (n + 2) : Rat) := zpow_eq_cast (by decide +kernel) (by linear [h1]),
        (pow 2 (n + 2) : Rat) = (pow 2 n : Rat) * 2 ^ 2 := cast% pow 2 n * 2 ^ 2 := pow_peel 2 h1 rfl,
        (J (n + 2) : Rat) = (J (n + 1) : Rat) + 2 * (J n : Rat) := cast% J (n + 1) + 2 * J n := respell (Eq.trans (J.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1])))))]
      using [
        6 : (J n : Rat) = (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3 := h2,
        3 : (J (n + 1) : Rat) = (zpow (2 : Rat) (n + 1) - zpow (-1 : Rat) (n + 1)) / 3 := h3,
        -1 : (zpow (2 : Rat) (n + 2) - zpow (-1 : Rat) (n + 2)) / 3 * 3 = zpow (2 : Rat) (n + 2) - zpow (-1 : Rat) (n + 2) := div_mul_cancel _ h4,
        1 : (zpow (2 : Rat) (n + 1) - zpow (-1 : Rat) (n + 1)) / 3 * 3 = zpow (2 : Rat) (n + 1) - zpow (-1 : Rat) (n + 1) := div_mul_cancel _ h4,
        2 : (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3 * 3 = zpow (2 : Rat) n - zpow (-1 : Rat) n := div_mul_cancel _ h4]
      from 3 := Algebra.Regular.field h4

/-!
```
def JL(0) = 2
def JL(1) = 1
def JL(n + 2) = JL(n + 1) + 2*JL(n)
```
-/

def JL (n : Int) : Int :=
  if n = 0 then 2
  else if n = 1 then 1
  else if 2 ≤ n then JL (n - 1) + 2 * JL (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev JL_f7b3a4d8 := @JL

/-- `forall n: nat, JL(n) = 2^n + (-1)^n` -/
theorem JL_fb7f6bd74d40 :
    ∀ n : Int, 0 ≤ n → JL n = pow 2 n + pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => pow (-1) k + pow 2 k = JL k ∧ JL k + JL (k
      + 1) = 3 * pow 2 k) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [pow_of_eq_zero, pow_pred, JL.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : pow 2 (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow 2 (k + 1 - 1) * 2 else pow
          2 (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h6 : pow 2 (k + 1 - 1) = pow 2 k := by same_arguments
      note h7 : pow 2 (k + 1) = 2 * pow 2 k := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h6.1]; algebra
      note h8 : pow (-1) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-1) (k + 1 - 1) * -1
          else pow (-1) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h9 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
      note h10 : pow (-1) (k + 1) = -pow (-1) k := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h9.1]; algebra
      note h11 : pow (-1) (k + 1) + pow 2 (k + 1) = JL (k + 1) := by
        rewrite [h10.1, h7.1]; algebra [(-1 : Int) * h4.1.1, (-1 : Int) * h4.1.2]
      note h12 : JL (k + 2 - 1) = JL (k + 1) := by same_arguments
      note h13 : JL (k + 2 - 2) = JL k := by same_arguments
      note h14 : JL (k + 2) = 2 * JL k + JL (k + 1) := by
        rewrite [JL.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h12.1, h13.1]; algebra
      note h15 : JL (k + 1 + 1) = 2 * JL k + JL (k + 1) := by
        apply Eq.trans _ h14.1; same_arguments
      exact ⟨h11.1, (by rewrite [h15.1, h7.1]; algebra [(2 : Int) * h4.1.2])⟩
    · intro n h16 h17
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1.1]

/-- `forall m n: nat, J(m + n) = 2^n*J(m) + (-1)^m*J(n)` -/
theorem J_97f993509cc0 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → J (m + n) = pow 2 n * J m + pow (-1) m * J n := by
  intro m h1
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · have h2 : J 0 = 0 := by
      rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (0 : Int) 1)]
      decide +kernel
    have h3 : pow 2 0 = 1 := by decide +kernel
    have h4 : J (m + 0) = J m := congrArg _ (by linear)
    algebra [(-pow (-1) m) * h2, (-J m) * h3, h4]
  · show J (m + 1) = pow 2 1 * J m + pow (-1) m * J 1
    have h13 : ∀ m : Int, 0 ≤ m → J (m + 1) = pow 2 1 * J m + pow (-1) m * J 1 := by
      refine induction_from (0 : Int) ?_ ?_
      · rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 [0, 1]]
        decide +kernel
      · intro m h5 h6
        have h7 : J 1 = 1 := by
          rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
          decide +kernel
        have h8 : pow (-1) (m + 1) = pow (-1) m * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear)
        have h9 : pow (-1) 1 = -1 := by decide +kernel
        have h10 : pow 2 1 = 2 := by decide +kernel
        have h11 : J (m + 1 + 1) = J (m + 2) := congrArg _ (Int.add_assoc ..)
        have h12 : J (m + 2) = J (m + 1) + 2 * J m := respell (Eq.trans
            (J.eq_1 _) (Eq.trans (if_neg (by linear [h5])) (Eq.trans (if_neg (by linear [h5])) (if_pos
            (by linear [h5])))))
        algebra [-h6, (-pow (-1) m - pow (-1) (m + 1)) * h7, -h8, (-pow (-1) m) * h9, (-J m - J
            (m + 1)) * h10, h11, h12]
    exact h13 m h1
  · intro n h14 h15 h16
    exact algebra% Int, J (m + (n + 2)) = pow 2 (n + 2) * J m + pow (-1) m * J (n + 2)
      with [
        pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h14 rfl,
        J (m + (n + 1)) = J (m + n + 1) := congrArg _ (by linear),
        J (n + 2) = J (n + 1) + 2 * J n := respell (Eq.trans (J.eq_1 _) (Eq.trans (if_neg (by linear [h14])) (Eq.trans (if_neg (by linear [h14])) (if_pos (by linear [h14]))))),
        pow 2 (n + 2) = pow 2 n * 2 ^ 2 := pow_peel 2 h14 rfl,
        J (m + (n + 2)) = J (m + n + 2) := congrArg _ (by linear),
        J (m + n + 2) = J (m + n + 1) + 2 * J (m + n) := respell (Eq.trans (J.eq_1 _) (Eq.trans (if_neg (by linear [h1, h14])) (Eq.trans (if_neg (by linear [h1, h14])) (if_pos (by linear [h1, h14])))))]
      using [
        2 : J (m + n) = pow 2 n * J m + pow (-1) m * J n := h15,
        1 : J (m + (n + 1)) = pow 2 (n + 1) * J m + pow (-1) m * J (n + 1) := h16]

/-- `forall n: nat, J(n + 1)^2 - J(n)*J(n + 2) = (-2)^n` -/
theorem J_03b691af80b9 :
    ∀ n : Int, 0 ≤ n → J (n + 1) ^ 2 - J n * J (n + 2) = pow (-2) n := by
  refine induction_in_blocks 0 0 1 (fun k => 4 * J k ^ 2 + J (k + 1) ^ 2 = 4 * J k *
      J (k + 1) + 1 ∧ 6 * J k * J (k + 1) + 2 * pow (-2) k + 1 = 3 * J (k + 1)
      ^ 2) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [J.eq_1, pow_of_eq_zero, pow_pred] <;> grind
  · intro k h3 h4
    note h5 : J (k + 2 - 1) = J (k + 1) := by same_arguments
    note h6 : J (k + 2 - 2) = J k := by same_arguments
    note h7 : J (k + 2) = 2 * J k + J (k + 1) := by
      rewrite [J.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
          (by omega)]; rewrite [h5.1, h6.1]; algebra
    constructor
    · note h8 : J (k + 1 + 1) = 2 * J k + J (k + 1) := by
        apply Eq.trans _ h7.1; same_arguments
      note h9 : pow (-2) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-2) (k + 1 - 1) * -2
          else pow (-2) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h10 : pow (-2) (k + 1 - 1) = pow (-2) k := by same_arguments
      note h11 : pow (-2) (k + 1) = -2 * pow (-2) k := by
        rewrite [h9.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h10.1]; algebra
      note h12 : 6 * J (k + 1) * J (k + 1 + 1) + 2 * pow (-2) (k + 1) + 1 = 3 * J (k +
          1 + 1) ^ 2 := by
        rewrite [h8.1, h11.1]; algebra [(-3 : Int) * h4.1.1, (-2 : Int) * h4.1.2]
      exact ⟨(by rewrite [h8.1]; algebra [(1 : Int) * h4.1.1]), h12.1⟩
    · intro n h13 h14
      obtain rfl : k = n := by omega
      rewrite [h7.1]; refine eq_of_scaled 2 ?_; algebra [(-1 : Int) * h4.1.1, (-1 : Int) * h4.1.2]

/-- `forall m n: nat, 2*JL(m + n) + JL(m + n + 2) = JL(m + 1)*JL(n + 1) + 2*JL(m)*JL(n)` -/
theorem JL_90ea020c7851 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 2 * JL (m + n) + JL (m + n + 2) = JL (m + 1) * JL (n + 1) + 2 * JL m * JL n := by
  intro m h1
  have h2 : JL (m + 2) = JL (m + 1) + 2 * JL m := respell (Eq.trans (JL.eq_1
      _) (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1])))))
  refine two_step_induction_from (0 : Int) ?_ ?_ ?_
  · have h3 : JL 0 = 2 := by
      rw [Memo.eq_patch JL (fun JL n => if n = 0 then (2 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then JL (n - 1) + 2 * JL (n - 2) else 0) JL.eq_1 (Memo.down (0 : Int) 1)]
      decide +kernel
    have h4 : JL (0 + 1) = 1 := by
      rw [Memo.eq_patch JL (fun JL n => if n = 0 then (2 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then JL (n - 1) + 2 * JL (n - 2) else 0) JL.eq_1 (Memo.down (1 : Int) 1)]
      decide +kernel
    have h5 : JL (m + 0 + 2) = JL (m + 2) := congrArg _ (by linear)
    have h6 : JL (m + 0) = JL m := congrArg _ (by linear)
    algebra [(-2 * JL m) * h3, (-JL (m + 1)) * h4, h5, h2, (2 : Int) * h6]
  · show 2 * JL (m + 1) + JL (m + 1 + 2) = JL (m + 1) * JL (1 + 1) + 2 *
        JL m * JL 1
    have h7 : JL 1 = 1 := by
      rw [Memo.eq_patch JL (fun JL n => if n = 0 then (2 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then JL (n - 1) + 2 * JL (n - 2) else 0) JL.eq_1 (Memo.down (1 : Int) 1)]
      decide +kernel
    have h8 : JL (1 + 1) = 5 := by
      rw [Memo.eq_patch JL (fun JL n => if n = 0 then (2 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then JL (n - 1) + 2 * JL (n - 2) else 0) JL.eq_1 [2, 0, 1]]
      decide +kernel
    have h9 : JL (m + 1 + 2) = JL (m + 3) := congrArg _ (Int.add_assoc ..)
    have h10 : JL (m + 3) = JL (m + 2) + 2 * JL (m + 1) := respell (Eq.trans
        (JL.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos
        (by linear [h1])))))
    algebra [(-2 * JL m) * h7, (-JL (m + 1)) * h8, h9, h10, h2]
  · intro n h11 h12 h13
    exact algebra% Int, 2 * JL (m + (n + 2)) + JL (m + (n + 2) + 2) = JL (m + 1) * JL (n + 2 + 1) + 2 * JL m * JL (n + 2)
      with [
        JL (n + 1 + 1) = JL (n + 2) := congrArg _ (Int.add_assoc ..),
        JL (m + (n + 1) + 2) = JL (m + n + 3) := congrArg _ (by linear),
        JL (m + (n + 1)) = JL (m + n + 1) := congrArg _ (by linear),
        JL (n + 2 + 1) = JL (n + 3) := congrArg _ (Int.add_assoc ..),
        JL (n + 3) = JL (n + 2) + 2 * JL (n + 1) := respell (Eq.trans (JL.eq_1 _) (Eq.trans (if_neg (by linear [h11])) (Eq.trans (if_neg (by linear [h11])) (if_pos (by linear [h11]))))),
        JL (n + 2) = JL (n + 1) + 2 * JL n := respell (Eq.trans (JL.eq_1 _) (Eq.trans (if_neg (by linear [h11])) (Eq.trans (if_neg (by linear [h11])) (if_pos (by linear [h11]))))),
        JL (m + (n + 2) + 2) = JL (m + n + 4) := congrArg _ (by linear),
        JL (m + n + 4) = JL (m + n + 3) + 2 * JL (m + n + 2) := respell (Eq.trans (JL.eq_1 _) (Eq.trans (if_neg (by linear [h1, h11])) (Eq.trans (if_neg (by linear [h1, h11])) (if_pos (by linear [h1, h11]))))),
        JL (m + n + 3) = JL (m + n + 2) + 2 * JL (m + n + 1) := respell (Eq.trans (JL.eq_1 _) (Eq.trans (if_neg (by linear [h1, h11])) (Eq.trans (if_neg (by linear [h1, h11])) (if_pos (by linear [h1, h11]))))),
        JL (m + (n + 2)) = JL (m + n + 2) := congrArg _ (by linear),
        JL (m + n + 2) = JL (m + n + 1) + 2 * JL (m + n) := respell (Eq.trans (JL.eq_1 _) (Eq.trans (if_neg (by linear [h1, h11])) (Eq.trans (if_neg (by linear [h1, h11])) (if_pos (by linear [h1, h11])))))]
      using [
        2 : 2 * JL (m + n) + JL (m + n + 2) = JL (m + 1) * JL (n + 1) + 2 * JL m * JL n := h12,
        1 : 2 * JL (m + (n + 1)) + JL (m + (n + 1) + 2) = JL (m + 1) * JL (n + 1 + 1) + 2 * JL m * JL (n + 1) := h13]

/-- `forall n: nat, JL(n)*JL(n + 2) - JL(n + 1)^2 = 9*(-2)^n` -/
theorem JL_f588cc66629f :
    ∀ n : Int, 0 ≤ n → JL n * JL (n + 2) - JL (n + 1) ^ 2 = 9 * pow (-2) n := by
  refine induction_in_blocks 0 0 1 (fun k => 4 * JL k ^ 2 + JL (k + 1) ^ 2 = 4 * JL k *
      JL (k + 1) + 9 ∧ JL k * JL (k + 1) + 3 * pow (-2) k + 3 = 2 * JL k ^ 2)
      ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [JL.eq_1, pow_of_eq_zero, pow_pred] <;> grind
  · intro k h3 h4
    note h5 : JL (k + 2 - 1) = JL (k + 1) := by same_arguments
    note h6 : JL (k + 2 - 2) = JL k := by same_arguments
    note h7 : JL (k + 2) = 2 * JL k + JL (k + 1) := by
      rewrite [JL.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
          (by omega)]; rewrite [h5.1, h6.1]; algebra
    constructor
    · note h8 : JL (k + 1 + 1) = 2 * JL k + JL (k + 1) := by
        apply Eq.trans _ h7.1; same_arguments
      note h9 : pow (-2) (k + 1) = (if k + 1 = 0 then (1 : Int) else if 1 ≤ k + 1 then pow (-2) (k + 1 - 1) * -2
          else pow (-2) (k + 1)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h10 : pow (-2) (k + 1 - 1) = pow (-2) k := by same_arguments
      note h11 : pow (-2) (k + 1) = -2 * pow (-2) k := by
        rewrite [h9.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h10.1]; algebra
      note h12 : JL (k + 1) * JL (k + 1 + 1) + 3 * pow (-2) (k + 1) + 3 = 2 * JL (k +
          1) ^ 2 := by
        rewrite [h8.1, h11.1]; algebra [(-1 : Int) * h4.1.1, (-2 : Int) * h4.1.2]
      exact ⟨(by rewrite [h8.1]; algebra [(1 : Int) * h4.1.1]), h12.1⟩
    · intro n h13 h14
      obtain rfl : k = n := by omega
      rewrite [h7.1]; algebra [(-1 : Int) * h4.1.1, (-3 : Int) * h4.1.2]

/-- `forall n: nat, 2*sum(k = 0..n, J(k)) = J(n + 2) - 1` -/
theorem sum_J_d8d767767603 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => J k) = J (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => J (k + 2) = 2 * sum 0 k (fun k : Int => J k) + 1)
      ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [J.eq_1, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => J k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => J k) + J (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => J k) = sum 0 k (fun k : Int => J k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => J k) = J (k + 1) + sum 0 k (fun k : Int =>
          J k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : J (k + 3 - 1) = J (k + 2) := by same_arguments
      note h9 : J (k + 3 - 2) = J (k + 1) := by same_arguments
      note h10 : J (k + 3) = 2 * J (k + 1) + J (k + 2) := by
        rewrite [J.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h8.1, h9.1]; algebra
      note h11 : J (k + 1 + 2) = 2 * J (k + 1) + J (k + 2) := by
        apply Eq.trans _ h10.1; same_arguments
      rewrite [h7.1, h11.1]; algebra [(1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, 4*sum(k = 1..n, k*J(k)) = 2*n*J(n + 2) - J(n + 3) + 3` -/
theorem sum_J_c923a16a856b :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => k * J k) = 2 * n * J (n + 2) - J (n + 3) + 3 := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * J (k + 1) + J (k + 2) + 4 * sum 1 k
      (fun k : Int => k * J k) = 2 * k * J (k + 2) + 3) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [J.eq_1, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    note h5 : J (k + 3 - 1) = J (k + 2) := by same_arguments
    note h6 : J (k + 3 - 2) = J (k + 1) := by same_arguments
    note h7 : J (k + 3) = 2 * J (k + 1) + J (k + 2) := by
      rewrite [J.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
          (by omega)]; rewrite [h5.1, h6.1]; algebra
    constructor
    · note h8 : sum 1 (k + 1) (fun k : Int => k * J k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 -
          1) (fun k : Int => k * J k) + (k + 1) * J (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h9 : sum 1 (k + 1 - 1) (fun k : Int => k * J k) = sum 1 k (fun k : Int => k * J
          k) := by
        same_arguments
      note h10 : sum 1 (k + 1) (fun k : Int => k * J k) = k * J (k + 1) + J (k + 1) +
          sum 1 k (fun k : Int => k * J k) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [h9.1]; algebra
      note h11 : J (k + 1 + 1) = J (k + 2) := by same_arguments
      note h12 : J (k + 1 + 2) = 2 * J (k + 1) + J (k + 2) := by
        apply Eq.trans _ h7.1; same_arguments
      rewrite [h10.1, h11.1, h12.1]; algebra [(1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      rewrite [h7.1]; algebra [(1 : Int) * h4.1]

/-- `forall n: nat, 27*sum(k = 0..n, J(k)^2) = JL(n + 1)^2 + 3*n - 1` -/
theorem sum_J_d269271b1f28 :
    ∀ n : Int, 0 ≤ n → 27 * sum 0 n (fun k : Int => J k ^ 2) = JL (n + 1) ^ 2 + 3 * n - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => JL (k + 1) ^ 2 + 3 * k = 27 * sum 0 k (fun k : Int =>
      J k ^ 2) + 1 ∧ 9 * J (k + 1) + JL (k + 1) = 2 * JL (k + 2) ∧ JL
      (k + 2) ^ 2 + 108 * sum 0 k (fun k : Int => J k ^ 2) = 4 * JL (k + 1) * JL (k +
      2) + 12 * k + 5 ∧ 9 * J (k + 2) = 4 * JL (k + 1) + JL (k + 2)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [JL.eq_1, ↓sum_empty, ↓sum_last, J.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : JL (k + 1 + 1) = JL (k + 2) := by same_arguments
      note h6 : sum 0 (k + 1) (fun k : Int => J k ^ 2) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 -
          1) (fun k : Int => J k ^ 2) + J (k + 1) ^ 2) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h7 : sum 0 (k + 1 - 1) (fun k : Int => J k ^ 2) = sum 0 k (fun k : Int => J k ^
          2) := by
        same_arguments
      note h8 : sum 0 (k + 1) (fun k : Int => J k ^ 2) = J (k + 1) ^ 2 + sum 0 k (fun k : Int =>
          J k ^ 2) := by
        rewrite [h6.1]; rewrite [if_neg (by omega)]; rewrite [h7.1]; algebra
      note h9 : JL (k + 1 + 1) ^ 2 + 3 * (k + 1) = 27 * sum 0 (k + 1) (fun k : Int => J k ^ 2) +
          1 := by
        rewrite [h8.1, h5.1]; refine eq_of_scaled 3 ?_; algebra [(-9 * J (k + 1) + JL (k + 1) -
            2 * JL (k + 2)) * h4.1.2.1, (-1 : Int) * h4.1.2.2.1, (-1 : Int) * h4.1.1]
      note h10 : J (k + 1 + 1) = J (k + 2) := by same_arguments
      note h11 : JL (k + 3 - 1) = JL (k + 2) := by same_arguments
      note h12 : JL (k + 3 - 2) = JL (k + 1) := by same_arguments
      note h13 : JL (k + 3) = 2 * JL (k + 1) + JL (k + 2) := by
        rewrite [JL.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h11.1, h12.1]; algebra
      note h14 : JL (k + 1 + 2) = 2 * JL (k + 1) + JL (k + 2) := by
        apply Eq.trans _ h13.1; same_arguments
      note h15 : JL (k + 1 + 2) ^ 2 + 108 * sum 0 (k + 1) (fun k : Int => J k ^ 2) = 4 *
          JL (k + 1 + 1) * JL (k + 1 + 2) + 12 * (k + 1) + 5 := by
        rewrite [h8.1, h14.1, h5.1]; refine eq_of_scaled 3 ?_; algebra [(16 : Int) * h4.1.1, (36 * J (k +
            1) - 4 * JL (k + 1) + 8 * JL (k + 2)) * h4.1.2.1, (7 : Int) * h4.1.2.2.1]
      note h16 : J (k + 3 - 1) = J (k + 2) := by same_arguments
      note h17 : J (k + 3 - 2) = J (k + 1) := by same_arguments
      note h18 : J (k + 3) = 2 * J (k + 1) + J (k + 2) := by
        rewrite [J.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h16.1, h17.1]; algebra
      note h19 : J (k + 1 + 2) = 2 * J (k + 1) + J (k + 2) := by
        apply Eq.trans _ h18.1; same_arguments
      note h20 : 9 * J (k + 1 + 2) = 4 * JL (k + 1 + 1) + JL (k + 1 + 2) := by
        rewrite [h19.1, h5.1, h14.1]; algebra [(2 : Int) * h4.1.2.1, (1 : Int) * h4.1.2.2.2]
      have h21 : 9 * J (k + 1 + 1) + JL (k + 1 + 1) = 2 * JL (k + 1 + 2) ∧ JL
          (k + 1 + 2) ^ 2 + 108 * sum 0 (k + 1) (fun k : Int => J k ^ 2) = 4 * JL (k + 1 + 1) *
          JL (k + 1 + 2) + 12 * (k + 1) + 5 ∧ 9 * J (k + 1 + 2) = 4 * JL (k + 1 + 1) +
          JL (k + 1 + 2) := ⟨(by rewrite [h10.1, h5.1, h14.1]; algebra [(1 : Int) * h4.1.2.2.2]), ⟨h15.1,
          h20.1⟩⟩
      exact ⟨h9.1, h21⟩
    · intro n h22 h23
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1.1]

/-- `forall n: nat, 2*sum(k = 0..n, JL(k)) = JL(n + 2) - 1` -/
theorem sum_JL_ca8875efd4a3 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => JL k) = JL (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => JL (k + 2) = 2 * sum 0 k (fun k : Int => JL k) + 1)
      ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [JL.eq_1, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => JL k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => JL k) + JL (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => JL k) = sum 0 k (fun k : Int => JL k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => JL k) = JL (k + 1) + sum 0 k (fun k : Int =>
          JL k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : JL (k + 3 - 1) = JL (k + 2) := by same_arguments
      note h9 : JL (k + 3 - 2) = JL (k + 1) := by same_arguments
      note h10 : JL (k + 3) = 2 * JL (k + 1) + JL (k + 2) := by
        rewrite [JL.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h8.1, h9.1]; algebra
      note h11 : JL (k + 1 + 2) = 2 * JL (k + 1) + JL (k + 2) := by
        apply Eq.trans _ h10.1; same_arguments
      rewrite [h7.1, h11.1]; algebra [(1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, 4*sum(k = 1..n, k*JL(k)) = 2*n*JL(n + 2) - JL(n + 3) + 7` -/
theorem sum_JL_c9ac122d50a5 :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => k * JL k) = 2 * n * JL (n + 2) - JL (n + 3) + 7 := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * JL (k + 1) + JL (k + 2) + 4 * sum 1 k
      (fun k : Int => k * JL k) = 2 * k * JL (k + 2) + 7) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [JL.eq_1, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    note h5 : JL (k + 3 - 1) = JL (k + 2) := by same_arguments
    note h6 : JL (k + 3 - 2) = JL (k + 1) := by same_arguments
    note h7 : JL (k + 3) = 2 * JL (k + 1) + JL (k + 2) := by
      rewrite [JL.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
          (by omega)]; rewrite [h5.1, h6.1]; algebra
    constructor
    · note h8 : sum 1 (k + 1) (fun k : Int => k * JL k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1
          - 1) (fun k : Int => k * JL k) + (k + 1) * JL (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h9 : sum 1 (k + 1 - 1) (fun k : Int => k * JL k) = sum 1 k (fun k : Int => k * JL
          k) := by
        same_arguments
      note h10 : sum 1 (k + 1) (fun k : Int => k * JL k) = k * JL (k + 1) + JL (k + 1)
          + sum 1 k (fun k : Int => k * JL k) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [h9.1]; algebra
      note h11 : JL (k + 1 + 1) = JL (k + 2) := by same_arguments
      note h12 : JL (k + 1 + 2) = 2 * JL (k + 1) + JL (k + 2) := by
        apply Eq.trans _ h7.1; same_arguments
      rewrite [h10.1, h11.1, h12.1]; algebra [(1 : Int) * h4.1]
    · intro n h13 h14
      obtain rfl : k = n := by omega
      rewrite [h7.1]; algebra [(1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, JL(k)^2) = 3*J(n + 1)^2 + n + 1` -/
theorem sum_JL_7b6928f15448 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => JL k ^ 2) = 3 * J (n + 1) ^ 2 + n + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => 3 * J (k + 1) ^ 2 + k + 1 = sum 0 k (fun k : Int =>
      JL k ^ 2) ∧ J (k + 1) + JL (k + 1) = 2 * J (k + 2) ∧ 3 * J (k +
      2) ^ 2 + 4 * sum 0 k (fun k : Int => JL k ^ 2) = 12 * J (k + 1) * J (k + 2) + 4 *
      k + 7 ∧ JL (k + 2) = 4 * J (k + 1) + J (k + 2)) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [J.eq_1, ↓sum_empty, ↓sum_last, JL.eq_1] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : J (k + 1 + 1) = J (k + 2) := by same_arguments
      note h6 : sum 0 (k + 1) (fun k : Int => JL k ^ 2) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1
          - 1) (fun k : Int => JL k ^ 2) + JL (k + 1) ^ 2) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h7 : sum 0 (k + 1 - 1) (fun k : Int => JL k ^ 2) = sum 0 k (fun k : Int => JL k ^
          2) := by
        same_arguments
      note h8 : sum 0 (k + 1) (fun k : Int => JL k ^ 2) = JL (k + 1) ^ 2 + sum 0 k
          (fun k : Int => JL k ^ 2) := by
        rewrite [h6.1]; rewrite [if_neg (by omega)]; rewrite [h7.1]; algebra
      note h9 : 3 * J (k + 1 + 1) ^ 2 + (k + 1) + 1 = sum 0 (k + 1) (fun k : Int => JL k ^
          2) := by
        rewrite [h8.1, h5.1]; refine eq_of_scaled 3 ?_; algebra [(3 * J (k + 1) - 6 * J (k + 2)
            - 3 * JL (k + 1)) * h4.1.2.1, (-1 : Int) * h4.1.2.2.1, (-1 : Int) * h4.1.1]
      note h10 : JL (k + 1 + 1) = JL (k + 2) := by same_arguments
      note h11 : J (k + 3 - 1) = J (k + 2) := by same_arguments
      note h12 : J (k + 3 - 2) = J (k + 1) := by same_arguments
      note h13 : J (k + 3) = 2 * J (k + 1) + J (k + 2) := by
        rewrite [J.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h11.1, h12.1]; algebra
      note h14 : J (k + 1 + 2) = 2 * J (k + 1) + J (k + 2) := by
        apply Eq.trans _ h13.1; same_arguments
      note h15 : 3 * J (k + 1 + 2) ^ 2 + 4 * sum 0 (k + 1) (fun k : Int => JL k ^ 2) = 12 *
          J (k + 1 + 1) * J (k + 1 + 2) + 4 * (k + 1) + 7 := by
        rewrite [h8.1, h14.1, h5.1]; refine eq_of_scaled 3 ?_; algebra [(16 : Int) * h4.1.1, (-12 * J (k
            + 1) + 24 * J (k + 2) + 12 * JL (k + 1)) * h4.1.2.1, (7 : Int) * h4.1.2.2.1]
      note h16 : JL (k + 3 - 1) = JL (k + 2) := by same_arguments
      note h17 : JL (k + 3 - 2) = JL (k + 1) := by same_arguments
      note h18 : JL (k + 3) = 2 * JL (k + 1) + JL (k + 2) := by
        rewrite [JL.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos
            (by omega)]; rewrite [h16.1, h17.1]; algebra
      note h19 : JL (k + 1 + 2) = 2 * JL (k + 1) + JL (k + 2) := by
        apply Eq.trans _ h18.1; same_arguments
      note h20 : JL (k + 1 + 2) = 4 * J (k + 1 + 1) + J (k + 1 + 2) := by
        rewrite [h19.1, h5.1, h14.1]; algebra [(2 : Int) * h4.1.2.1, (1 : Int) * h4.1.2.2.2]
      have h21 : J (k + 1 + 1) + JL (k + 1 + 1) = 2 * J (k + 1 + 2) ∧ 3 * J (k
          + 1 + 2) ^ 2 + 4 * sum 0 (k + 1) (fun k : Int => JL k ^ 2) = 12 * J (k + 1 + 1) *
          J (k + 1 + 2) + 4 * (k + 1) + 7 ∧ JL (k + 1 + 2) = 4 * J (k + 1 + 1) +
          J (k + 1 + 2) := ⟨(by rewrite [h5.1, h10.1, h14.1]; algebra [(1 : Int) * h4.1.2.2.2]), ⟨h15.1,
          h20.1⟩⟩
      exact ⟨h9.1, h21⟩
    · intro n h22 h23
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1.1]

/-- `forall n: nat, n >= 1 -> odd(J(n))` -/
theorem odd_J_b48ef1c005a4 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → J n % 2 = 1 := by
  intro n _ h1
  have h4 : ∀ n : Int, 0 ≤ n → J (n + 1) = J (n + 1) ∧ J (n + 1 + 1) = 2 * J n
      + J (n + 1) ∧ True := by
    intro n h2
    have h3 : J (n + 2) = J (n + 2 - 1) + 2 * J (n + 2 - 2) := Eq.trans
        (J.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 1, [1]⟩
  have hcycle1 : cycle1.Describes J := cycle1.describes (fun n => [J n, J (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [1, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 1 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.rem (.unary (.term (J : Int → Int) cycle1) (.atom 0)) 2 1)) 2 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, J(n) = 2*n*5^n (mod 9)` -/
theorem congruent_J_620a8d05435b :
    ∀ n : Int, 0 ≤ n → 9 ∣ J n - 2 * n * pow 5 n := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → J (n + 1) = J (n + 1) ∧ J (n + 1 + 1) = 2 * J n
      + J (n + 1) ∧ True := by
    intro n h2
    have h3 : J (n + 2) = J (n + 2 - 1) + 2 * J (n + 2 - 2) := Eq.trans
        (J.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨9, 0, [0, 1, 1, 3, 5, 2, 3, 7, 4, 0, 8, 8, 6, 4, 7, 6, 2, 5]⟩
  have hcycle1 : cycle1.Describes J := cycle1.describes (fun n => [J n, J (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.dvd 9 (.sub (.unary (.term (J : Int → Int) cycle1) (.atom 0)) (.mul (.mul (.num 2) (.atom 0)) (.unary (.geometric (5 : Int) 0 6) (.atom 0)))))) 9 [18])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩

/-- `forall n: nat, 3 | J(n) <-> 3 | n` -/
theorem dvd_J_61d013ee0cd4 :
    ∀ n : Int, 0 ≤ n → (3 ∣ J n ↔ 3 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → J (n + 1) = J (n + 1) ∧ J (n + 1 + 1) = 2 * J n
      + J (n + 1) ∧ True := by
    intro n h2
    have h3 : J (n + 2) = J (n + 2 - 1) + 2 * J (n + 2 - 2) := Eq.trans
        (J.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 1, 0, 2, 2]⟩
  have hcycle1 : cycle1.Describes J := cycle1.describes (fun n => [J n, J (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (J : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 3 (.atom 0)))) 3 [6])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, 5 | J(n) <-> 4 | n` -/
theorem dvd_J_2260307ba346 :
    ∀ n : Int, 0 ≤ n → (5 ∣ J n ↔ 4 ∣ n) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → J (n + 1) = J (n + 1) ∧ J (n + 1 + 1) = 2 * J n
      + J (n + 1) ∧ True := by
    intro n h2
    have h3 : J (n + 2) = J (n + 2 - 1) + 2 * J (n + 2 - 2) := Eq.trans
        (J.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 3]⟩
  have hcycle1 : cycle1.Describes J := cycle1.describes (fun n => [J n, J (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (J : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 4 (.atom 0)))) 20 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, n >= 1 -> odd(JL(n))` -/
theorem odd_JL_277080ec0440 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → JL n % 2 = 1 := by
  intro n _ h1
  have h4 : ∀ n : Int, 0 ≤ n → JL (n + 1) = JL (n + 1) ∧ JL (n + 1 + 1) = 2 *
      JL n + JL (n + 1) ∧ True := by
    intro n h2
    have h3 : JL (n + 2) = JL (n + 2 - 1) + 2 * JL (n + 2 - 2) := Eq.trans
        (JL.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 1, [1]⟩
  have hcycle1 : cycle1.Describes JL := cycle1.describes (fun n => [JL n, JL (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [1, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 1 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.rem (.unary (.term (JL : Int → Int) cycle1) (.atom 0)) 2 1)) 2 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, JL(n) = 2*(3*n + 1)*(-1)^n (mod 9)` -/
theorem congruent_JL_90bb106be243 :
    ∀ n : Int, 0 ≤ n → 9 ∣ JL n - 2 * (3 * n + 1) * pow (-1) n := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → JL (n + 1) = JL (n + 1) ∧ JL (n + 1 + 1) = 2 *
      JL n + JL (n + 1) ∧ True := by
    intro n h2
    have h3 : JL (n + 2) = JL (n + 2 - 1) + 2 * JL (n + 2 - 2) := Eq.trans
        (JL.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨9, 0, [2, 1, 5, 7, 8, 4]⟩
  have hcycle1 : cycle1.Describes JL := cycle1.describes (fun n => [JL n, JL (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.dvd 9 (.sub (.unary (.term (JL : Int → Int) cycle1) (.atom 0)) (.mul (.mul (.num 2) (.add (.mul (.num 3) (.atom 0)) (.num 1))) (.unary (.geometric (-1 : Int) 0 2) (.atom 0)))))) 9 [18])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩

/-- `forall n: nat, not (3 | JL(n))` -/
theorem dvd_JL_db1547b39790 :
    ∀ n : Int, 0 ≤ n → ¬(3 ∣ JL n) := by
  intro n h1 h2
  have h5 : ∀ n : Int, 0 ≤ n → JL (n + 1) = JL (n + 1) ∧ JL (n + 1 + 1) = 2 *
      JL n + JL (n + 1) ∧ True := by
    intro n h3
    have h4 : JL (n + 2) = JL (n + 2 - 1) + 2 * JL (n + 2 - 2) := Eq.trans
        (JL.eq_1 _) (Eq.trans (if_neg (by linear [h3])) (Eq.trans (if_neg (by linear [h3])) (if_pos
        (by linear [h3]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [2, 1]⟩
  have hcycle1 : cycle1.Describes JL := cycle1.describes (fun n => [JL n, JL (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact (literals% (Modular.by_residues (.implies (.atom (.dvd 3 (.unary (.term (JL : Int → Int) cycle1) (.atom 0)))) .false) 3 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ h2

/-- `forall n: nat, 5 | JL(n) <-> n % 4 = 2` -/
theorem dvd_JL_7c708a137bce :
    ∀ n : Int, 0 ≤ n → (5 ∣ JL n ↔ n % 4 = 2) := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → JL (n + 1) = JL (n + 1) ∧ JL (n + 1 + 1) = 2 *
      JL n + JL (n + 1) ∧ True := by
    intro n h2
    have h3 : JL (n + 2) = JL (n + 2 - 1) + 2 * JL (n + 2 - 2) := Eq.trans
        (JL.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 0, 2]⟩
  have hcycle1 : cycle1.Describes JL := cycle1.describes (fun n => [JL n, JL (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (JL : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 4 2))) 20 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩

/-- `forall n: nat, gcd(J(n), J(n + 1)) = 1` -/
theorem gcd_J_4c37f4348091 :
    ∀ n : Int, 0 ≤ n → gcd (J n) (J (n + 1)) = 1 := by
  intro n h1
  have h2 : J 0 = 0 := by
    rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h5 : ∀ k : Int, 0 ≤ k → J (k + 2) = 1 * J (k + 1) + 2 * J k := by
    intro k h3
    have h4 : J (k + 2) = J (k + 1) + 2 * J k := respell (Eq.trans (J.eq_1 _)
        (Eq.trans (if_neg (by linear [h3])) (Eq.trans (if_neg (by linear [h3])) (if_pos (by linear [h3])))))
    algebra [h4]
  have h6 : gcd 2 1 = 1 := by decide +kernel
  have h7 : 0 ≤ n + 1 := by linear [h1]
  have h8 : gcd (J n) (J (n + 1)) = abs (J (gcd n (n + 1))) := (⟨h2, h5⟩ :
      LucasSequence (fun k : Int => J k) (1 : Int) (2 : Int)).gcd_eq h6 h1 h7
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
  rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
  decide +kernel

/-- `forall m n: nat, m | n -> J(m) | J(n)` -/
theorem dvd_J_6f3bef83ab54 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → J m ∣ J n := by
  intro m h1 n h2 h3
  have h4 : J 0 = 0 := by
    rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h7 : ∀ k : Int, 0 ≤ k → J (k + 2) = 1 * J (k + 1) + 2 * J k := by
    intro k h5
    have h6 : J (k + 2) = J (k + 1) + 2 * J k := respell (Eq.trans (J.eq_1 _)
        (Eq.trans (if_neg (by linear [h5])) (Eq.trans (if_neg (by linear [h5])) (if_pos (by linear [h5])))))
    algebra [h6]
  exact (⟨h4, h7⟩ : LucasSequence (fun k : Int => J k) (1 : Int) (2 : Int)).dvd h1 h2 h3

/-- `forall n: nat, gcd(JL(n), JL(n + 1)) = 1` -/
theorem gcd_JL_91639576fd70 :
    ∀ n : Int, 0 ≤ n → gcd (JL n) (JL (n + 1)) = 1 := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → JL (n + 1) = JL (n + 1) ∧ JL (n + 1 + 1) = 2 *
      JL n + JL (n + 1) ∧ True := by
    intro n h2
    have h3 : JL (n + 2) = JL (n + 2 - 1) + 2 * JL (n + 2 - 2) := Eq.trans
        (JL.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (Eq.trans (if_neg (by linear [h2])) (if_pos
        (by linear [h2]))))
    exact ⟨rfl, ⟨(by grind only), trivial⟩⟩
  have h5 : 0 ≤ n + 1 := by linear [h1]
  have h10 : ∀ n : Int, 0 ≤ n → 4 * JL n * JL n + (-4 * JL n + JL (n + 1)) *
      JL (n + 1) = 9 := by
    refine induction_from (0 : Int) ?_ ?_
    · rw [Memo.eq_patch JL (fun JL n => if n = 0 then (2 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then JL (n - 1) + 2 * JL (n - 2) else 0) JL.eq_1 (Memo.down (0 : Int) 2)]
      decide +kernel
    · intro n h6 h7
      have h8 : JL (n + 1 + 1) = JL (n + 2) := congrArg _ (Int.add_assoc ..)
      have h9 : JL (n + 2) = JL (n + 1) + 2 * JL n := respell (Eq.trans
          (JL.eq_1 _) (Eq.trans (if_neg (by linear [h6])) (Eq.trans (if_neg (by linear [h6])) (if_pos
          (by linear [h6])))))
      algebra [h7, (-4 * JL (n + 1) + JL (n + 2) + JL (n + 1 + 1)) * h8, (2 *
          JL n - 3 * JL (n + 1) + JL (n + 2)) * h9]
  have h11 : 4 * JL n * JL n + (-4 * JL n + JL (n + 1)) * JL (n + 1)
      = 9 := h10 n h1
  have h12 : gcd (JL n) (JL (n + 1)) ∣ 9 := gcd_dvd_of_eq h11
  let cycle1 : Modular.Cycle := ⟨9, 0, [2, 1, 5, 7, 8, 4]⟩
  have hcycle1 : cycle1.Describes JL := cycle1.describes (fun n => [JL n, JL (n + 1)]) [(.atom 1), (.add (.mul (.num 2) (.atom 0)) (.atom 1))]
    [2, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact (literals% (Modular.by_residues (.atom (.same (.gcd (.unary (.term (JL : Int → Int) cycle1) (.atom 0)) (.unary (.term (JL : Int → Int) cycle1) (.add (.atom 0) (.num 1))) 9) (.num (1 : Int)))) 1 [6])) [n] [] (by decide +kernel) ⟨hcycle1, h1, hcycle1, h5, h12, trivial⟩

/-- `forall n: nat, JL(n) = 2*J(n + 1) - J(n)` -/
theorem JL_J_f0ecf5e58290 :
    ∀ n : Int, 0 ≤ n → JL n = 2 * J (n + 1) - J n := by
  intro n h1
  have h2 : J (n + 1) = pow 2 1 * J n + pow (-1) n * J 1 := J_97f993509cc0 n h1 (1 :
      Int) (by linear [])
  have h3 : JL n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1
  have h4 : J (1 + n) = pow 2 n * J 1 + pow (-1) 1 * J n := J_97f993509cc0 (1 : Int)
      (by linear []) n h1
  have h5 : pow (-1) 1 = -1 := by decide +kernel
  have h6 : J (1 + n) = J (n + 1) := congrArg _ (by linear)
  have h7 : J 1 = 1 := by
    rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
    decide +kernel
  have h8 : pow 2 1 = 2 := by decide +kernel
  algebra [-h2, h3, -h4, (-J n) * h5, h6, (-pow (-1) n - pow 2 n) * h7, (-J n) * h8]

/-- `forall n: nat, 3*J(n) = 2^(n + 1) - JL(n)` -/
theorem J_JL_8ca94979cccd :
    ∀ n : Int, 0 ≤ n → 3 * J n = pow 2 (n + 1) - JL n := by
  intro n h1
  have h2 : (3 : Int) ≠ 0 := by linear []
  exact algebra% Int, 3 * J n = pow 2 (n + 1) - JL n
    with [
      J (n + 1 + 1) = J (n + 2) := congrArg _ (Int.add_assoc ..),
      J (n + 2) = J (n + 1) + 2 * J n := respell (Eq.trans (J.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1]))))),
      pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
      pow (-1) 1 = -1 := by decide +kernel,
      pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h1 rfl]
    using [
      2 : JL n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1,
      2 : JL (n + 1) = pow 2 (n + 1) + pow (-1) (n + 1) := JL_fb7f6bd74d40 (n + 1) (by linear [h1]),
      1 : JL n = 2 * J (n + 1) - J n := JL_J_f0ecf5e58290 n h1,
      -2 : JL (n + 1) = 2 * J (n + 1 + 1) - J (n + 1) := JL_J_f0ecf5e58290 (n + 1) (by linear [h1])]
    from 3 := Algebra.Regular.int h2

/-- `forall n: nat, J(n + 1) + J(n) = 2^n` -/
theorem J_c006ef98354c :
    ∀ n : Int, 0 ≤ n → J (n + 1) + J n = pow 2 n := by
  intro n h1
  have h2 : J (1 + n) = pow 2 n * J 1 + pow (-1) 1 * J n := J_97f993509cc0 (1 : Int)
      (by linear []) n h1
  have h3 : pow (-1) 1 = -1 := by decide +kernel
  have h4 : J 1 = 1 := by
    rw [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
    decide +kernel
  have h5 : J (1 + n) = J (n + 1) := congrArg _ (by linear)
  algebra [h2, (J n) * h3, (pow 2 n) * h4, -h5]

/-- `forall n: nat, JL(n + 1) + JL(n) = 3*2^n` -/
theorem JL_6928bd57d6c4 :
    ∀ n : Int, 0 ≤ n → JL (n + 1) + JL n = 3 * pow 2 n := by
  intro n h1
  have h2 : JL n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1
  have h3 : JL (n + 1) = pow 2 (n + 1) + pow (-1) (n + 1) := JL_fb7f6bd74d40 (n + 1) (by linear [h1])
  have h4 : pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear)
  have h5 : pow (-1) 1 = -1 := by decide +kernel
  have h6 : pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h1 rfl
  algebra [h2, h3, h4, (pow (-1) n) * h5, h6]

end Lakatos
