import Lakatos.Algebra.Notation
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
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.term sequence1 (.var 0)) (.sub (.term sequence2 (.add (.var 0) (.num 1))) (.term sequence2 (.var 0))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, P(m + n + 1) = P(m + 1)*P(n + 1) + P(m)*P(n)` -/
theorem P_84e95d1f3148 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → P (m + n + 1) = P (m + 1) * P (n + 1) + P m * P n := by
  intro m h1 n h2
  let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.term sequence1 (.add (.add (.var 0) (.var 1)) (.num 1))) (.add (.mul (.term sequence1 (.add (.var 0) (.num 1))) (.term sequence1 (.add (.var 1) (.num 1)))) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.var 1)))) [0, 0])) [m, n] ⟨h1, h2, rfl⟩ (by decide +kernel)

/-- `forall n: nat, P(n + 1)^2 - P(n)*P(n + 2) = (-1)^n` -/
theorem P_6cad1304bffc :
    ∀ n : Int, 0 ≤ n → P (n + 1) ^ 2 - P n * P (n + 2) = pow (-1) n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.sub (.npow (.term sequence1 (.add (.var 0) (.num 1))) 2) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 2))))) (.pow (-1 : Int) (.var 0)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, Q(m + n) + Q(m + n + 1) = Q(m + 1)*Q(n + 1) + Q(m)*Q(n)` -/
theorem Q_4d4b097ddc70 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → Q (m + n) + Q (m + n + 1) = Q (m + 1) * Q (n + 1) + Q m * Q n := by
  intro m h1 n h2
  let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.add (.term sequence1 (.add (.var 0) (.var 1))) (.term sequence1 (.add (.add (.var 0) (.var 1)) (.num 1)))) (.add (.mul (.term sequence1 (.add (.var 0) (.num 1))) (.term sequence1 (.add (.var 1) (.num 1)))) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.var 1)))) [0, 0])) [m, n] ⟨h1, h2, rfl⟩ (by decide +kernel)

/-- `forall n: nat, Q(n)*Q(n + 2) - Q(n + 1)^2 = 2*(-1)^n` -/
theorem Q_486f0053747f :
    ∀ n : Int, 0 ≤ n → Q n * Q (n + 2) - Q (n + 1) ^ 2 = 2 * pow (-1) n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.sub (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 2)))) (.npow (.term sequence1 (.add (.var 0) (.num 1))) 2)) (.mul (.num 2) (.pow (-1 : Int) (.var 0))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 0..n, P(k)) = Q(n + 1) - 1` -/
theorem sum_P_bf46cbda9c8f :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => P k) = Q (n + 1) - 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 0 (.var 0) (.term sequence1 (.var 0)))) (.sub (.term sequence2 (.add (.var 0) (.num 1))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 1..n, k*P(k)) = n*Q(n + 1) - P(n + 1) + 1` -/
theorem sum_P_f9970331973b :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * P k) = n * Q (n + 1) - P (n + 1) + 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 1 (.var 0) (.mul (.index (.var 0)) (.term sequence1 (.var 0))))) (.add (.sub (.mul (.index (.var 0)) (.term sequence2 (.add (.var 0) (.num 1)))) (.term sequence1 (.add (.var 0) (.num 1)))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 0..n, P(k)^2) = P(n)*P(n + 1)` -/
theorem sum_P_3b94c2f25bec :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => P k ^ 2) = P n * P (n + 1) := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 0 (.var 0) (.npow (.term sequence1 (.var 0)) 2))) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 1)))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, Q(k)) = P(n + 1)` -/
theorem sum_Q_2cf55ef07f22 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => Q k) = P (n + 1) := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.term sequence1 (.var 0))) (.term sequence2 (.add (.var 0) (.num 1))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 1..n, k*Q(k)) = 2*n*P(n + 1) - Q(n + 1) + 1` -/
theorem sum_Q_fdf6813551fe :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * Q k) = 2 * n * P (n + 1) - Q (n + 1) + 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  let sequence2 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 1 (.var 0) (.mul (.index (.var 0)) (.term sequence1 (.var 0))))) (.add (.sub (.mul (.mul (.num 2) (.index (.var 0))) (.term sequence2 (.add (.var 0) (.num 1)))) (.term sequence1 (.add (.var 0) (.num 1)))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 2*sum(k = 0..n, Q(k)^2) = Q(n)*Q(n + 1) + 1` -/
theorem sum_Q_45fafbfc2c75 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => Q k ^ 2) = Q n * Q (n + 1) + 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
  exact (literals% (Ansatz.integers (.mul (.num 2) (.sum 0 (.var 0) (.npow (.term sequence1 (.var 0)) 2))) (.add (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 1)))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, even(P(n)) <-> even(n)` -/
theorem even_P_7cd44f693efe :
    ∀ n : Int, 0 ≤ n → (P n % 2 = 0 ↔ n % 2 = 0) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1]⟩
  have hcycle1 : cycle1.Describes P := Ansatz.Sequence.describes (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (P : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.rem (.atom 0) 2 0))) 2 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 3 | P(n) <-> 4 | n` -/
theorem dvd_P_3e8d939759df :
    ∀ n : Int, 0 ≤ n → (3 ∣ P n ↔ 4 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 2, 2, 0, 2, 1, 1]⟩
  have hcycle1 : cycle1.Describes P := Ansatz.Sequence.describes (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (P : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 4 (.atom 0)))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 5 | P(n) <-> 3 | n` -/
theorem dvd_P_64a885d3350a :
    ∀ n : Int, 0 ≤ n → (5 ∣ P n ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 2, 0, 2, 4, 0, 4, 3, 0, 3, 1]⟩
  have hcycle1 : cycle1.Describes P := Ansatz.Sequence.describes (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (P : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 3 (.atom 0)))) 15 [12])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, odd(Q(n))` -/
theorem odd_Q_304feed75b7e :
    ∀ n : Int, 0 ≤ n → Q n % 2 = 1 := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [1]⟩
  have hcycle1 : cycle1.Describes Q := Ansatz.Sequence.describes (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.rem (.unary (.term (Q : Int → Int) cycle1) (.atom 0)) 2 1)) 2 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 3 | Q(n) <-> n % 4 = 2` -/
theorem dvd_Q_4b9bd040cc1e :
    ∀ n : Int, 0 ≤ n → (3 ∣ Q n ↔ n % 4 = 2) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [1, 1, 0, 1, 2, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes Q := Ansatz.Sequence.describes (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (Q : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 4 2))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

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

/-- `forall m n: nat, m | n -> P(m) | P(n)` -/
theorem dvd_P_d9c22869a24b :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → P m ∣ P n := by
  intro m h1 n h2 h3
  have h4 : P 0 = 0 := by
    rewrite [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h6 : ∀ k : Int, 0 ≤ k → P (k + 2) = 2 * P (k + 1) + 1 * P k := by
    intro k h5
    let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
    exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 2))) (.add (.mul (.num 2) (.term sequence1 (.add (.var 0) (.num 1)))) (.mul (.num 1) (.term sequence1 (.var 0)))) [0])) [k] ⟨h5, rfl⟩ (by decide +kernel)
  exact (⟨h4, h6⟩ : LucasSequence (fun k : Int => P k) (2 : Int) (1 : Int)).dvd h1 h2 h3

/-- `forall n: nat, gcd(P(n), P(n + 1)) = 1` -/
theorem gcd_P_58ebddab9d2e :
    ∀ n : Int, 0 ≤ n → gcd (P n) (P (n + 1)) = 1 := by
  intro n h1
  have h2 : P 0 = 0 := by
    rewrite [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  have h4 : ∀ k : Int, 0 ≤ k → P (k + 2) = 2 * P (k + 1) + 1 * P k := by
    intro k h3
    let sequence1 : Ansatz.Sequence := (literals% (⟨P, [(0 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), P.eq_1, rfl⟩))
    exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 2))) (.add (.mul (.num 2) (.term sequence1 (.add (.var 0) (.num 1)))) (.mul (.num 1) (.term sequence1 (.var 0)))) [0])) [k] ⟨h3, rfl⟩ (by decide +kernel)
  have h5 : gcd 1 2 = 1 := by decide +kernel
  have h6 : 0 ≤ n + 1 := by linear [h1]
  have h7 : gcd (P n) (P (n + 1)) = abs (P (gcd n (n + 1))) := (⟨h2, h4⟩ :
      LucasSequence (fun k : Int => P k) (2 : Int) (1 : Int)).gcd_eq h5 h1 h6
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
  rewrite [Memo.eq_patch P (fun P n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P (n - 1) + P (n - 2) else 0) P.eq_1 (Memo.down (1 : Int) 1)]
  decide +kernel

/-- `forall n: nat, gcd(Q(n), Q(n + 1)) = 1` -/
theorem gcd_Q_bcdf4597f33e :
    ∀ n : Int, 0 ≤ n → gcd (Q n) (Q (n + 1)) = 1 := by
  intro n h1
  have h2 : 0 ≤ n + 1 := by linear [h1]
  have h4 : ∀ n : Int, 0 ≤ n → Q n * Q n + (2 * Q n - Q (n + 1)) * Q
      (n + 1) = 2 * pow (-1) n := by
    intro n h3
    let sequence1 : Ansatz.Sequence := (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩))
    exact (literals% (Ansatz.integers (.add (.mul (.term sequence1 (.var 0)) (.term sequence1 (.var 0))) (.mul (.sub (.mul (.num 2) (.term sequence1 (.var 0))) (.term sequence1 (.add (.var 0) (.num 1)))) (.term sequence1 (.add (.var 0) (.num 1))))) (.mul (.num 2) (.pow (-1 : Int) (.var 0))) [0])) [n] ⟨h3, rfl⟩ (by decide +kernel)
  have h5 : Q n * Q n + (2 * Q n - Q (n + 1)) * Q (n + 1) = 2 * pow
      (-1) n := h4 n h1
  have h6 : gcd (Q n) (Q (n + 1)) ∣ 2 * pow (-1) n := gcd_dvd_of_eq h5
  have h7 : gcd (Q n) 1 = 1 ∨ gcd (Q (n + 1)) 1 = 1 := by simp [gcd]
  have h8 : gcd (Q n) (Q (n + 1)) ∣ 2 := gcd_dvd_of_dvd_mul_pow h6 h7
  let cycle1 : Modular.Cycle := ⟨2, 0, [1]⟩
  have hcycle1 : cycle1.Describes Q := Ansatz.Sequence.describes (literals% (⟨Q, [(1 : Int), (1 : Int)], (.add (.times (2 : Int) (.back 1)) (.back 2)), (0 : Int), Q.eq_1, rfl⟩)) cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.same (.gcd (.unary (.term (Q : Int → Int) cycle1) (.atom 0)) (.unary (.term (Q : Int → Int) cycle1) (.add (.atom 0) (.num 1))) 2) (.num (1 : Int)))) 1 [1])) [n] [] (by decide +kernel) ⟨hcycle1, h1, hcycle1, h2, h8, trivial⟩ :)

end Lakatos
