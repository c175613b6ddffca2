import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Ansatz.Cycles
import Lakatos.Integers.Computation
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
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  exact (literals% (Ansatz.rationals (.cast (.term sequence1 (.var 0))) (.div (.sub (.zpow (.plus 2) (.var 0)) (.zpow (.minus 1) (.var 0))) (.num 3)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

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
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.term sequence1 (.var 0)) (.add (.pow (2 : Int) (.var 0)) (.pow (-1 : Int) (.var 0))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, J(m + n) = 2^n*J(m) + (-1)^m*J(n)` -/
theorem J_97f993509cc0 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → J (m + n) = pow 2 n * J m + pow (-1) m * J n := by
  intro m h1 n h2
  let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.var 1))) (.add (.mul (.pow (2 : Int) (.var 1)) (.term sequence1 (.var 0))) (.mul (.pow (-1 : Int) (.var 0)) (.term sequence1 (.var 1)))) [0, 0])) [m, n] ⟨h1, h2, rfl⟩ (by decide +kernel)

/-- `forall n: nat, J(n + 1)^2 - J(n)*J(n + 2) = (-2)^n` -/
theorem J_03b691af80b9 :
    ∀ n : Int, 0 ≤ n → J (n + 1) ^ 2 - J n * J (n + 2) = pow (-2) n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.sub (.npow (.term sequence1 (.add (.var 0) (.num 1))) 2) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 2))))) (.pow (-2 : Int) (.var 0)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, 2*JL(m + n) + JL(m + n + 2) = JL(m + 1)*JL(n + 1) + 2*JL(m)*JL(n)` -/
theorem JL_90ea020c7851 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 2 * JL (m + n) + JL (m + n + 2) = JL (m + 1) * JL (n + 1) + 2 * JL m * JL n := by
  intro m h1 n h2
  let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.add (.mul (.num 2) (.term sequence1 (.add (.var 0) (.var 1)))) (.term sequence1 (.add (.add (.var 0) (.var 1)) (.num 2)))) (.add (.mul (.term sequence1 (.add (.var 0) (.num 1))) (.term sequence1 (.add (.var 1) (.num 1)))) (.mul (.mul (.num 2) (.term sequence1 (.var 0))) (.term sequence1 (.var 1)))) [0, 0])) [m, n] ⟨h1, h2, rfl⟩ (by decide +kernel)

/-- `forall n: nat, JL(n)*JL(n + 2) - JL(n + 1)^2 = 9*(-2)^n` -/
theorem JL_f588cc66629f :
    ∀ n : Int, 0 ≤ n → JL n * JL (n + 2) - JL (n + 1) ^ 2 = 9 * pow (-2) n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.sub (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 2)))) (.npow (.term sequence1 (.add (.var 0) (.num 1))) 2)) (.mul (.num 9) (.pow (-2 : Int) (.var 0))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 0..n, J(k)) = J(n + 2) - 1` -/
theorem sum_J_d8d767767603 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => J k) = J (n + 2) - 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 0 (.var 0) (.term sequence1 (.var 0)))) (.sub (.term sequence1 (.add (.var 0) (.num 2))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 4*sum(k = 1..n, k*J(k)) = 2*n*J(n + 2) - J(n + 3) + 3` -/
theorem sum_J_c923a16a856b :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => k * J k) = 2 * n * J (n + 2) - J (n + 3) + 3 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 4) (.sum 1 (.var 0) (.mul (.index (.var 0)) (.term sequence1 (.var 0))))) (.add (.sub (.mul (.mul (.num 2) (.index (.var 0))) (.term sequence1 (.add (.var 0) (.num 2)))) (.term sequence1 (.add (.var 0) (.num 3)))) (.num 3)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 27*sum(k = 0..n, J(k)^2) = JL(n + 1)^2 + 3*n - 1` -/
theorem sum_J_d269271b1f28 :
    ∀ n : Int, 0 ≤ n → 27 * sum 0 n (fun k : Int => J k ^ 2) = JL (n + 1) ^ 2 + 3 * n - 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 27) (.sum 0 (.var 0) (.npow (.term sequence1 (.var 0)) 2))) (.sub (.add (.npow (.term sequence2 (.add (.var 0) (.num 1))) 2) (.mul (.num 3) (.index (.var 0)))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 0..n, JL(k)) = JL(n + 2) - 1` -/
theorem sum_JL_ca8875efd4a3 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => JL k) = JL (n + 2) - 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 0 (.var 0) (.term sequence1 (.var 0)))) (.sub (.term sequence1 (.add (.var 0) (.num 2))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 4*sum(k = 1..n, k*JL(k)) = 2*n*JL(n + 2) - JL(n + 3) + 7` -/
theorem sum_JL_c9ac122d50a5 :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => k * JL k) = 2 * n * JL (n + 2) - JL (n + 3) + 7 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 4) (.sum 1 (.var 0) (.mul (.index (.var 0)) (.term sequence1 (.var 0))))) (.add (.sub (.mul (.mul (.num 2) (.index (.var 0))) (.term sequence1 (.add (.var 0) (.num 2)))) (.term sequence1 (.add (.var 0) (.num 3)))) (.num 7)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, JL(k)^2) = 3*J(n + 1)^2 + n + 1` -/
theorem sum_JL_7b6928f15448 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => JL k ^ 2) = 3 * J (n + 1) ^ 2 + n + 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.npow (.term sequence1 (.var 0)) 2)) (.add (.add (.mul (.num 3) (.npow (.term sequence2 (.add (.var 0) (.num 1))) 2)) (.index (.var 0))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, n >= 1 -> odd(J(n))` -/
theorem odd_J_b48ef1c005a4 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → J n % 2 = 1 := by
  intro n _ h1
  let cycle1 : Modular.Cycle := ⟨2, 1, [1]⟩
  have hcycle1 : cycle1.Describes J := Ansatz.Sequence.describes (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.rem (.unary (.term (J : Int → Int) cycle1) (.atom 0)) 2 1)) 2 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, J(n) = 2*n*5^n (mod 9)` -/
theorem congruent_J_620a8d05435b :
    ∀ n : Int, 0 ≤ n → 9 ∣ J n - 2 * n * pow 5 n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨9, 0, [0, 1, 1, 3, 5, 2, 3, 7, 4, 0, 8, 8, 6, 4, 7, 6, 2, 5]⟩
  have hcycle1 : cycle1.Describes J := Ansatz.Sequence.describes (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.dvd 9 (.sub (.unary (.term (J : Int → Int) cycle1) (.atom 0)) (.mul (.mul (.num 2) (.atom 0)) (.unary (.geometric (5 : Int) 0 6) (.atom 0)))))) 9 [18])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩ :)

/-- `forall n: nat, 3 | J(n) <-> 3 | n` -/
theorem dvd_J_61d013ee0cd4 :
    ∀ n : Int, 0 ≤ n → (3 ∣ J n ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 1, 0, 2, 2]⟩
  have hcycle1 : cycle1.Describes J := Ansatz.Sequence.describes (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (J : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 3 (.atom 0)))) 3 [6])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 5 | J(n) <-> 4 | n` -/
theorem dvd_J_2260307ba346 :
    ∀ n : Int, 0 ≤ n → (5 ∣ J n ↔ 4 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 3]⟩
  have hcycle1 : cycle1.Describes J := Ansatz.Sequence.describes (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (J : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 4 (.atom 0)))) 20 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, n >= 1 -> odd(JL(n))` -/
theorem odd_JL_277080ec0440 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → JL n % 2 = 1 := by
  intro n _ h1
  let cycle1 : Modular.Cycle := ⟨2, 1, [1]⟩
  have hcycle1 : cycle1.Describes JL := Ansatz.Sequence.describes (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.rem (.unary (.term (JL : Int → Int) cycle1) (.atom 0)) 2 1)) 2 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, JL(n) = 2*(3*n + 1)*(-1)^n (mod 9)` -/
theorem congruent_JL_90bb106be243 :
    ∀ n : Int, 0 ≤ n → 9 ∣ JL n - 2 * (3 * n + 1) * pow (-1) n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨9, 0, [2, 1, 5, 7, 8, 4]⟩
  have hcycle1 : cycle1.Describes JL := Ansatz.Sequence.describes (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.dvd 9 (.sub (.unary (.term (JL : Int → Int) cycle1) (.atom 0)) (.mul (.mul (.num 2) (.add (.mul (.num 3) (.atom 0)) (.num 1))) (.unary (.geometric (-1 : Int) 0 2) (.atom 0)))))) 9 [18])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩ :)

/-- `forall n: nat, not (3 | JL(n))` -/
theorem dvd_JL_db1547b39790 :
    ∀ n : Int, 0 ≤ n → ¬(3 ∣ JL n) := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨3, 0, [2, 1]⟩
  have hcycle1 : cycle1.Describes JL := Ansatz.Sequence.describes (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.implies (.atom (.dvd 3 (.unary (.term (JL : Int → Int) cycle1) (.atom 0)))) .false) 3 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ h2 :)

/-- `forall n: nat, 5 | JL(n) <-> n % 4 = 2` -/
theorem dvd_JL_7c708a137bce :
    ∀ n : Int, 0 ≤ n → (5 ∣ JL n ↔ n % 4 = 2) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 0, 2]⟩
  have hcycle1 : cycle1.Describes JL := Ansatz.Sequence.describes (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (JL : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 4 2))) 20 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, JL(n) = 2*J(n + 1) - J(n)` -/
theorem JL_J_f0ecf5e58290 :
    ∀ n : Int, 0 ≤ n → JL n = 2 * J (n + 1) - J n := by
  intro n h1
  have h2 : J 1 = 1 := by
    rewrite [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
    decide +kernel
  have h3 : 9 * pow (-1) n ≠ 0 := mul_ne_zero (by linear []) (pow_ne_zero (Ne.symm (by linear [])) _)
  exact algebra% Int, JL n = 2 * J (n + 1) - J n
    with [
      JL (n + 2) = JL (n + 1) + 2 * JL n := respell (Eq.trans (JL.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1]))))),
      J (n + 2) = J (n + 1) + 2 * J n := respell (Eq.trans (J.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1]))))),
      pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
      pow (-1) 1 = -1 := by decide +kernel,
      pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h1 rfl,
      J 1 = 1 := h2,
      pow 2 1 = 2 := by decide +kernel]
    using [
      9 * (J n - pow (-1) n + J (n + 1)) : J (n + 1) = pow 2 1 * J n + pow (-1) n * J 1 := J_97f993509cc0 n h1 (1 : Int) (by linear []),
      -2 * (JL n - 3 * pow (-1) n + JL (n + 1)) : JL n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1,
      JL n - 3 * pow (-1) n + JL (n + 1) : JL (n + 1) = pow 2 (n + 1) + pow (-1) (n + 1) := JL_fb7f6bd74d40 (n + 1) (by linear [h1]),
      -9 : J (n + 1) ^ 2 - J n * J (n + 2) = pow (-2) n := J_03b691af80b9 n h1,
      1 : JL n * JL (n + 2) - JL (n + 1) ^ 2 = 9 * pow (-2) n := JL_f588cc66629f n h1]
    from 9 * pow (-1) n := Algebra.Regular.int h3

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
    rewrite [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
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

/-- `forall m n: nat, m | n -> J(m) | J(n)` -/
theorem dvd_J_6f3bef83ab54 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → J m ∣ J n := by
  intro m h1 n h2 h3
  have h4 : J 0 = 0 := by
    rewrite [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h6 : ∀ k : Int, 0 ≤ k → J (k + 2) = 1 * J (k + 1) + 2 * J k := by
    intro k h5
    let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
    exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 2))) (.add (.mul (.num 1) (.term sequence1 (.add (.var 0) (.num 1)))) (.mul (.num 2) (.term sequence1 (.var 0)))) [0])) [k] ⟨h5, rfl⟩ (by decide +kernel)
  exact (⟨h4, h6⟩ : LucasSequence (fun k : Int => J k) (1 : Int) (2 : Int)).dvd h1 h2 h3

/-- `forall n: nat, gcd(J(n), J(n + 1)) = 1` -/
theorem gcd_J_4c37f4348091 :
    ∀ n : Int, 0 ≤ n → gcd (J n) (J (n + 1)) = 1 := by
  intro n h1
  have h2 : J 0 = 0 := by
    rewrite [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h4 : ∀ k : Int, 0 ≤ k → J (k + 2) = 1 * J (k + 1) + 2 * J k := by
    intro k h3
    let sequence1 : Ansatz.Sequence := (literals% (⟨J, [(0 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), J.eq_1, rfl⟩))
    exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 2))) (.add (.mul (.num 1) (.term sequence1 (.add (.var 0) (.num 1)))) (.mul (.num 2) (.term sequence1 (.var 0)))) [0])) [k] ⟨h3, rfl⟩ (by decide +kernel)
  have h5 : gcd 2 1 = 1 := by decide +kernel
  have h6 : 0 ≤ n + 1 := by linear [h1]
  have h7 : gcd (J n) (J (n + 1)) = abs (J (gcd n (n + 1))) := (⟨h2, h4⟩ :
      LucasSequence (fun k : Int => J k) (1 : Int) (2 : Int)).gcd_eq h5 h1 h6
  rewrite [h7]
  have h13 : ∀ n : Int, 0 ≤ n → gcd n (n + 1) = 1 := by
    intro n _
    have h8 : gcd n (n + 1) ∣ n := gcd_dvd_left _ _
    have h12 : gcd n (n + 1) ∣ 1 := by
      obtain ⟨k, h9⟩ : ∃ k : Int, n = gcd n (n + 1) * k := id h8
      have h10 : gcd n (n + 1) ∣ n + 1 := gcd_dvd_right _ _
      obtain ⟨k1, h11⟩ : ∃ k1 : Int, n + 1 = gcd n (n + 1) * k1 := id h10
      exact ⟨(-k + k1), (by algebra [-h9, h11])⟩
    exact gcd_eq_one_of_dvd h12
  have h14 : gcd n (n + 1) = 1 := h13 n h1
  rewrite [h14]
  rewrite [Memo.eq_patch J (fun J n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J (n - 1) + 2 * J (n - 2) else 0) J.eq_1 (Memo.down (1 : Int) 1)]
  decide +kernel

/-- `forall n: nat, gcd(JL(n), JL(n + 1)) = 1` -/
theorem gcd_JL_91639576fd70 :
    ∀ n : Int, 0 ≤ n → gcd (JL n) (JL (n + 1)) = 1 := by
  intro n h1
  have h2 : 0 ≤ n + 1 := by linear [h1]
  have h4 : ∀ n : Int, 0 ≤ n → 4 * JL n * JL n + (-4 * JL n + JL (n + 1)) *
      JL (n + 1) = 9 := by
    intro n h3
    let sequence1 : Ansatz.Sequence := (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩))
    exact (literals% (Ansatz.integers (.add (.mul (.mul (.num 4) (.term sequence1 (.var 0))) (.term sequence1 (.var 0))) (.mul (.add (.mul (.neg (.num 4)) (.term sequence1 (.var 0))) (.term sequence1 (.add (.var 0) (.num 1)))) (.term sequence1 (.add (.var 0) (.num 1))))) (.num 9) [0])) [n] ⟨h3, rfl⟩ (by decide +kernel)
  have h5 : 4 * JL n * JL n + (-4 * JL n + JL (n + 1)) * JL (n + 1) =
      9 := h4 n h1
  have h6 : gcd (JL n) (JL (n + 1)) ∣ 9 := gcd_dvd_of_eq h5
  let cycle1 : Modular.Cycle := ⟨9, 0, [2, 1, 5, 7, 8, 4]⟩
  have hcycle1 : cycle1.Describes JL := Ansatz.Sequence.describes (literals% (⟨JL, [(2 : Int), (1 : Int)], (.add (.back 1) (.times (2 : Int) (.back 2))), (0 : Int), JL.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.same (.gcd (.unary (.term (JL : Int → Int) cycle1) (.atom 0)) (.unary (.term (JL : Int → Int) cycle1) (.add (.atom 0) (.num 1))) 9) (.num (1 : Int)))) 1 [6])) [n] [] (by decide +kernel) ⟨hcycle1, h1, hcycle1, h2, h6, trivial⟩ :)

end Lakatos
