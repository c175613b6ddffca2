import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Induction.Blocks
import Lakatos.Induction.Splitting
import Lakatos.Integers.Computation
import Lakatos.Integers.Cycles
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
def D(0) = 1
def D(n + 1) = (n + 1)*D(n) + (-1)^(n + 1)
```
-/

def D (n : Int) : Int :=
  if n = 0 then 1
  else if 1 ≤ n then n * D (n - 1) + pow (-1) n
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev D_de504a8d := @D

/-- `forall n: nat, even(D(n)) <-> odd(n)` -/
theorem even_D_7f9c8e8ef61c :
    ∀ n : Int, 0 ≤ n → (D n % 2 = 0 ↔ n % 2 = 1) := by
  intro n h1
  have h5 : ∀ n : Int, 0 ≤ n → D (n + 1) = n * D n + D n - pow (-1) n ∧ n + 1 = n + 1 ∧
      pow (-1) (n + 1) = -pow (-1) n ∧ True := by
    intro n h2
    have h3 : pow (-1) (n + 1) = pow (-1) (n + 1 - 1) * -1 := pow_pred _ (by linear [h2])
    have h4 : D (n + 1) = (n + 1) * D (n + 1 - 1) + pow (-1) (n + 1) := Eq.trans
        (D.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (if_pos (by linear [h2])))
    exact ⟨(by grind only), ⟨rfl, ⟨(by grind only), trivial⟩⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 0, [1, 0]⟩
  have hcycle1 : cycle1.Describes D := cycle1.describes (fun n => [D n, n, pow (-1) n]) [(.sub (.add (.mul (.atom 1) (.atom 0)) (.atom 0)) (.atom 2)), (.add (.atom 1) (.num 1)), (.neg (.atom 2))]
    [1, 0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact ((literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (D : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.rem (.atom 0) 2 1))) 2 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 3 | D(n) <-> n % 3 = 1` -/
theorem dvd_D_b05a1289b644 :
    ∀ n : Int, 0 ≤ n → (3 ∣ D n ↔ n % 3 = 1) := by
  intro n h1
  have h5 : ∀ n : Int, 0 ≤ n → D (n + 1) = n * D n + D n - pow (-1) n ∧ n + 1 = n + 1 ∧
      pow (-1) (n + 1) = -pow (-1) n ∧ True := by
    intro n h2
    have h3 : pow (-1) (n + 1) = pow (-1) (n + 1 - 1) * -1 := pow_pred _ (by linear [h2])
    have h4 : D (n + 1) = (n + 1) * D (n + 1 - 1) + pow (-1) (n + 1) := Eq.trans
        (D.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (if_pos (by linear [h2])))
    exact ⟨(by grind only), ⟨rfl, ⟨(by grind only), trivial⟩⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [1, 0, 1, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes D := cycle1.describes (fun n => [D n, n, pow (-1) n]) [(.sub (.add (.mul (.atom 1) (.atom 0)) (.atom 0)) (.atom 2)), (.add (.atom 1) (.num 1)), (.neg (.atom 2))]
    [1, 0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (D : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 3 1))) 3 [6])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 5 | D(n) <-> n % 5 = 1` -/
theorem dvd_D_42e47efe456c :
    ∀ n : Int, 0 ≤ n → (5 ∣ D n ↔ n % 5 = 1) := by
  intro n h1
  have h5 : ∀ n : Int, 0 ≤ n → D (n + 1) = n * D n + D n - pow (-1) n ∧ n + 1 = n + 1 ∧
      pow (-1) (n + 1) = -pow (-1) n ∧ True := by
    intro n h2
    have h3 : pow (-1) (n + 1) = pow (-1) (n + 1 - 1) * -1 := pow_pred _ (by linear [h2])
    have h4 : D (n + 1) = (n + 1) * D (n + 1 - 1) + pow (-1) (n + 1) := Eq.trans
        (D.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (if_pos (by linear [h2])))
    exact ⟨(by grind only), ⟨rfl, ⟨(by grind only), trivial⟩⟩⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [1, 0, 1, 2, 4, 4, 0, 4, 3, 1]⟩
  have hcycle1 : cycle1.Describes D := cycle1.describes (fun n => [D n, n, pow (-1) n]) [(.sub (.add (.mul (.atom 1) (.atom 0)) (.atom 0)) (.atom 2)), (.add (.atom 1) (.num 1)), (.neg (.atom 2))]
    [1, 0, 1] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (D : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 5 1))) 5 [10])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-!
```
def S(0) = 2
def S(n + 1) = S(n)^2 - S(n) + 1
```
-/

def S (n : Int) : Int :=
  if n = 0 then 2
  else if 1 ≤ n then S (n - 1) ^ 2 - S (n - 1) + 1
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev S_9bfa2c98 := @S

/-- `forall n: nat, S(n) = 2*(-1)^n (mod 5)` -/
theorem congruent_S_394f1cfb37b3 :
    ∀ n : Int, 0 ≤ n → 5 ∣ S n - 2 * pow (-1) n := by
  intro n h1
  have h4 : ∀ n : Int, 0 ≤ n → S (n + 1) = S n ^ 2 - S n + 1 ∧ True := by
    intro n h2
    have h3 : S (n + 1) = S (n + 1 - 1) ^ 2 - S (n + 1 - 1) + 1 := Eq.trans
        (S.eq_1 _) (Eq.trans (if_neg (by linear [h2])) (if_pos (by linear [h2])))
    exact ⟨(by grind only), trivial⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 3]⟩
  have hcycle1 : cycle1.Describes S := cycle1.describes (fun n => [S n]) [(.add (.sub (.pow (.atom 0) 2) (.atom 0)) (.num 1))]
    [2] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h4 n (by omega)
  exact ((literals% (Modular.by_residues (.atom (.dvd 5 (.sub (.unary (.term (S : Int → Int) cycle1) (.atom 0)) (.mul (.num 2) (.unary (.geometric (-1 : Int) 0 2) (.atom 0)))))) 5 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩ :)

/-- `forall n: nat, not (5 | S(n))` -/
theorem dvd_S_41c91db2db51 :
    ∀ n : Int, 0 ≤ n → ¬(5 ∣ S n) := by
  intro n h1 h2
  have h5 : ∀ n : Int, 0 ≤ n → S (n + 1) = S n ^ 2 - S n + 1 ∧ True := by
    intro n h3
    have h4 : S (n + 1) = S (n + 1 - 1) ^ 2 - S (n + 1 - 1) + 1 := Eq.trans
        (S.eq_1 _) (Eq.trans (if_neg (by linear [h3])) (if_pos (by linear [h3])))
    exact ⟨(by grind only), trivial⟩
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 3]⟩
  have hcycle1 : cycle1.Describes S := cycle1.describes (fun n => [S n]) [(.add (.sub (.pow (.atom 0) 2) (.atom 0)) (.num 1))]
    [2] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact ((literals% (Modular.by_residues (.implies (.atom (.dvd 5 (.unary (.term (S : Int → Int) cycle1) (.atom 0)))) .false) 5 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ h2 :)

/-- `forall m n: nat, m < n -> gcd(S(m), S(n)) = 1` -/
theorem gcd_S_88bb6eb52a24 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m < n → gcd (S m) (S n) = 1 := by
  intro m h1 n _ h2
  obtain ⟨n1, h3⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ m + 1 + n1 = n := exists_offset (by linear [h2])
  obtain rfl : m + 1 + n1 = n := h3.2
  have h11 : ∀ n1 : Int, 0 ≤ n1 → S m ∣ S (m + 1 + n1) - 1 := by
    refine induction_from (0 : Int) ?_ ?_
    · have h4 : S (m + 1 + 0) = S (m + 1) := by same_arguments
      have h5 : S (m + 1) = S (m + 1 - 1) ^ 2 - S (m + 1 - 1) + 1 := Eq.trans
          (S.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1])))
      have h6 : S (m + 1 - 1) = S m := by same_arguments
      exact ⟨(S (m + 1 - 1) - 1), (by algebra [h4, h5, (S (m + 1 - 1) - 1) * h6])⟩
    · intro n1 h7 h8
      obtain ⟨k, h9⟩ : ∃ k : Int, S (m + 1 + n1) - 1 = S m * k := id h8
      have h10 : S (m + 1 + (n1 + 1)) - 1 = S m * (S (m + n1) ^ 2 * k - S (m + n1) * k + k) := algebra% Int, S (m + 1 + (n1 + 1)) - 1 = S m * (S (m + n1) ^ 2 * k - S (m + n1) * k + k)
        using [
          1 : S (m + 1 + (n1 + 1)) = S (m + n1 + 2) := by same_arguments,
          1 : S (m + n1 + 2) = S (m + n1 + 2 - 1) ^ 2 - S (m + n1 + 2 - 1) + 1 := Eq.trans (S.eq_1 _) (Eq.trans (if_neg (by linear [h1, h7])) (if_pos (by linear [h1, h7]))),
          S (m + n1 + 1) + S (m + n1 + 2 - 1) - 1 : S (m + n1 + 2 - 1) = S (m + n1 + 1) := by same_arguments,
          S (m + 1 + n1) - 1 : S (m + n1 + 1) = S (m + n1 + 1 - 1) ^ 2 - S (m + n1 + 1 - 1) + 1 := Eq.trans (S.eq_1 _) (Eq.trans (if_neg (by linear [h1, h7])) (if_pos (by linear [h1, h7]))),
          S (m + n1) * S (m + 1 + n1) + S (m + 1 + n1) * S (m + n1 + 1 - 1) - S (m + n1) - S (m + 1 + n1) - S (m + n1 + 1 - 1) + 1 : S (m + n1 + 1 - 1) = S (m + n1) := by same_arguments,
          -S (m + n1 + 1) : S (m + 1 + n1) = S (m + n1 + 1) := by same_arguments,
          S (m + n1) ^ 2 - S (m + n1) + 1 : S (m + 1 + n1) - 1 = S m * k := h9]
      exact ⟨(S (m + n1) ^ 2 * k - S (m + n1) * k + k), h10⟩
  have h12 : S m ∣ S (m + 1 + n1) - 1 := h11 n1 h3.1
  have h18 : gcd (S m) (S (m + 1 + n1)) ∣ 1 := by
    obtain ⟨k, h13⟩ : ∃ k : Int, S (m + 1 + n1) - 1 = S m * k := id h12
    have h14 : gcd (S m) (S (m + 1 + n1)) ∣ S m := gcd_dvd_left _ _
    obtain ⟨k1, h15⟩ : ∃ k1 : Int, S m = gcd (S m) (S (m + 1 + n1)) * k1 := id h14
    have h16 : gcd (S m) (S (m + 1 + n1)) ∣ S (m + 1 + n1) := gcd_dvd_right _ _
    obtain ⟨k2, h17⟩ : ∃ k2 : Int, S (m + 1 + n1) = gcd (S m) (S (m + 1 + n1)) * k2 :=
        id h16
    exact ⟨(-k * k1 + k2), (by algebra [-h13, (-k) * h15, h17])⟩
  exact gcd_eq_one_of_dvd h18

/-- `forall n: nat, gcd(D(n), D(n + 1)) = 1` -/
theorem gcd_D_97274c90e307 :
    ∀ n : Int, 0 ≤ n → gcd (D n) (D (n + 1)) = 1 := by
  intro n h1
  have h2 : gcd (D n) (D (n + 1)) ∣ D n := gcd_dvd_left _ _
  have h7 : gcd (D n) (D (n + 1)) ∣ 1 := by
    obtain ⟨k, h3⟩ : ∃ k : Int, D n = gcd (D n) (D (n + 1)) * k := id h2
    have h4 : gcd (D n) (D (n + 1)) ∣ D (n + 1) := gcd_dvd_right _ _
    obtain ⟨k1, h5⟩ : ∃ k1 : Int, D (n + 1) = gcd (D n) (D (n + 1)) * k1 := id h4
    have h6 : 1 = gcd (D n) (D (n + 1)) * (n * pow (-1) n * k + pow (-1) n * k - pow (-1) n * k1) := algebra% Int, 1 = gcd (D n) (D (n + 1)) * (n * pow (-1) n * k + pow (-1) n * k - pow (-1) n * k1)
      using [
        pow (-1) n : D (n + 1) = (n + 1) * D (n + 1 - 1) + pow (-1) (n + 1) := Eq.trans (D.eq_1 _) (Eq.trans (if_neg (by linear [h1])) (if_pos (by linear [h1]))),
        n * pow (-1) n + pow (-1) n : D (n + 1 - 1) = D n := by same_arguments,
        pow (-1) n : pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := pow_of_eq_add _ h1 (by linear []) (by algebra),
        pow (-1) n ^ 2 : pow (-1) 1 = (-1) ^ 1 := pow_of_eq_numeral _ 1 (by algebra),
        n * pow (-1) n + pow (-1) n : D n = gcd (D n) (D (n + 1)) * k := h3,
        -pow (-1) n : D (n + 1) = gcd (D n) (D (n + 1)) * k1 := h5,
        -1 : pow (-1) n * pow (-1) n = 1 := neg_one_pow_mul_self _]
    exact ⟨(n * pow (-1) n * k + pow (-1) n * k - pow (-1) n * k1), h6⟩
  exact gcd_eq_one_of_dvd h7

/-!
```
def H(n: nat) = sum(k = 1..n, 1/k)
```
-/

def H (n : Int) : Rat :=
  sum 1 n (fun k : Int => 1 / (k : Rat))

abbrev H_e12bccf0 := @H

/-- `forall n: nat, sum(k = 0..n, H(k)) = (n + 1)*H(n) - n` -/
theorem sum_H_d77cfab9c715 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => H k) = ((n : Rat) + 1) * H n - (n : Rat) := by
  refine induction_from (0 : Int) ?_ ?_
  · decide +kernel
  · intro n h1 h2
    exact algebra% Rat, sum 0 (n + 1) (fun k : Int => H k) = (((n + 1 : Int) : Rat) + 1) * H (n + 1) - ((n + 1 : Int) : Rat)
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 0 (n + 1) (fun k : Int => H k) = sum 0 n (fun k : Int => H k) + H (n + 1) := respell (sum_last _ (by linear [h1])),
        H (n + 1) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) := H.eq_1 _,
        sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) = sum 1 n (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 1 : Int) : Rat) := respell (sum_last _ (by linear [h1])),
        sum 0 n (fun k : Int => H k) = sum 0 (n - 1) (fun k : Int => H k) + H n := sum_last _ h1,
        H n = sum 1 n (fun k : Int => 1 / (k : Rat)) := H.eq_1 _]
      using [
        1 : sum 0 n (fun k : Int => H k) = ((n : Rat) + 1) * H n - (n : Rat) := h2,
        -1 : 1 / ((n + 1 : Int) : Rat) * ((n + 1 : Int) : Rat) = 1 := div_mul_cancel _ (intCast_ne_zero (by linear [h1]))]

/-- `forall n: nat, prod(k = 0..n, S(k)) = S(n + 1) - 1` -/
theorem prod_S_012094237adf :
    ∀ n : Int, 0 ≤ n → prod 0 n (fun k : Int => S k) = S (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => S (k + 1) = prod 0 k (fun k : Int => S k) + 1) ?_
      ?_ ?_
  · intro n h1 h2
    omega
  · simp [S.eq_1, ↓prod_empty, ↓prod_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : prod 0 (k + 1) (fun k : Int => S k) = (if k + 1 < 0 then (1 : Int) else prod 0 (k + 1 -
          1) (fun k : Int => S k) * S (k + 1)) := by
        exact eq_ite (fun h => prod_empty _ h) fun _ => prod_last _ (by omega)
      note h6 : prod 0 (k + 1 - 1) (fun k : Int => S k) = prod 0 k (fun k : Int => S k) := by
        same_arguments
      note h7 : prod 0 (k + 1) (fun k : Int => S k) = S (k + 1) * prod 0 k (fun k : Int =>
          S k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : S (k + 2 - 1) = S (k + 1) := by same_arguments
      note h9 : S (k + 2) = S (k + 1) ^ 2 - S (k + 1) + 1 := by
        rewrite [S.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h8.1];
            algebra
      note h10 : S (k + 1 + 1) = S (k + 1) ^ 2 - S (k + 1) + 1 := by
        apply Eq.trans _ h9.1; same_arguments
      rewrite [h7.1, h10.1]; algebra [(S (k + 1)) * h4.1]
    · intro n h11 h12
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, n - 1 | D(n)` -/
theorem dvd_D_f4f1fe850770 :
    ∀ n : Int, 0 ≤ n → n - 1 ∣ D n := by
  intro n h1
  by_cases h2 : 2 ≤ n
  · obtain ⟨n1, h3⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 2 + n1 = n := exists_offset h2
    obtain rfl : 2 + n1 = n := h3.2
    have h4 : D (2 + n1) = (2 + n1 - 1) * (D (n1 + 1 - 1) + D (n1 + 2 - 1)) := algebra% Int, D (2 + n1) = (2 + n1 - 1) * (D (n1 + 1 - 1) + D (n1 + 2 - 1))
      using [
        1 : D (2 + n1) = D (n1 + 2) := by same_arguments,
        1 : D (n1 + 2) = (n1 + 2) * D (n1 + 2 - 1) + pow (-1) (n1 + 2) := Eq.trans (D.eq_1 _) (Eq.trans (if_neg (by linear [h3.1])) (if_pos (by linear [h3.1]))),
        1 : D (n1 + 2 - 1) = D (n1 + 1) := by same_arguments,
        1 : D (n1 + 1) = (n1 + 1) * D (n1 + 1 - 1) + pow (-1) (n1 + 1) := Eq.trans (D.eq_1 _) (Eq.trans (if_neg (by linear [h3.1])) (if_pos (by linear [h3.1]))),
        1 : pow (-1) (n1 + 1) = pow (-1) n1 * pow (-1) 1 := pow_of_eq_add _ h3.1 (by linear []) (by algebra),
        pow (-1) n1 : pow (-1) 1 = (-1) ^ 1 := pow_of_eq_numeral _ 1 (by algebra),
        1 : pow (-1) (n1 + 2) = pow (-1) n1 * pow (-1) 2 := pow_of_eq_add _ h3.1 (by linear []) (by algebra),
        pow (-1) n1 : pow (-1) 2 = (-1) ^ 2 := pow_of_eq_numeral _ 2 (by algebra)]
    exact ⟨(D (n1 + 1 - 1) + D (n1 + 2 - 1)), h4⟩
  · obtain rfl | rfl : 0 = n ∨ 1 = n := by omega
    · rewrite [Memo.eq_patch D (fun D n => if n = 0 then (1 : Int) else if 1 ≤ n then n * D (n - 1) + pow (-1) n else 0) D.eq_1 (Memo.down (0 : Int) 1)]
      decide +kernel
    · rewrite [Memo.eq_patch D (fun D n => if n = 0 then (1 : Int) else if 1 ≤ n then n * D (n - 1) + pow (-1) n else 0) D.eq_1 (Memo.down (0 : Int) 2)]
      decide +kernel

/-- `forall n: nat, 2*sum(k = 1..n, k*D(k)) = (n + 1)*D(n) + D(n + 1) - 1` -/
theorem sum_D_fe962bb58285 :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * D k) = (n + 1) * D n + D (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * k * D k + 2 * D k + pow (-1) (k + 1) = 2 * sum
      1 k (fun k : Int => k * D k) + 1) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [D.eq_1, pow_of_eq_zero, pow_pred, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    note h5 : D (k + 1 - 1) = D k := by same_arguments
    note h6 : D (k + 1) = k * D k + D k + pow (-1) (k + 1) := by
      rewrite [D.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h5.1]; algebra
    constructor
    · note h7 : sum 1 (k + 1) (fun k : Int => k * D k) = (if k + 1 < 1 then (0 : Int) else sum 1 (k + 1 -
          1) (fun k : Int => k * D k) + (k + 1) * D (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h8 : sum 1 (k + 1 - 1) (fun k : Int => k * D k) = sum 1 k (fun k : Int => k * D
          k) := by
        same_arguments
      note h9 : typed% Int, sum 1 (k + 1) (fun k : Int => k * D k) = k ^ 2 * D k + 2 * k *
          D k + k * pow (-1) (k + 1) + D k + pow (-1) (k + 1) + sum 1 k (fun k : Int => k *
          D k) := by
        rewrite [h7.1]; rewrite [if_neg (by omega)]; rewrite [h8.1, h6.1]; algebra
      note h10 : pow (-1) (k + 2) = (if k + 2 = 0 then (1 : Int) else if 1 ≤ k + 2 then pow (-1) (k + 2 - 1) * -1
          else pow (-1) (k + 2)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h11 : pow (-1) (k + 2 - 1) = pow (-1) (k + 1) := by same_arguments
      note h12 : pow (-1) (k + 2) = -pow (-1) (k + 1) := by
        rewrite [h10.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h11.1]; algebra
      note h13 : pow (-1) (k + 1 + 1) = -pow (-1) (k + 1) := by apply Eq.trans _ h12.1; same_arguments
      rewrite [h9.1, h13.1, h6.1]; algebra [(1 : Int) * h4.1]
    · intro n h14 h15
      obtain rfl : k = n := by omega
      rewrite [h6.1]; algebra [(-1 : Int) * h4.1]

/-- `forall n: nat, sum(k = 0..n, H(k)^2) = (n + 1)*(H(n)*H(n + 1) - 2*H(n)) + 2*n` -/
theorem sum_H_2e17fbfa4978 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => H k ^ 2) = ((n : Rat) + 1) * (H n * H (n + 1) - 2 * H n) + 2 * (n : Rat) := by
  refine induction_from (0 : Int) ?_ ?_
  · decide +kernel
  · intro n h1 h2
    exact algebra% Rat, sum 0 (n + 1) (fun k : Int => H k ^ 2) = (((n + 1 : Int) : Rat) + 1) * (H (n + 1) * H (n + 1 + 1) - 2 * H (n + 1)) + 2 * ((n + 1 : Int) : Rat)
      with [
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        H (n + 1 + 1) = H (n + 2) := congrArg _ (Int.add_assoc ..),
        H (n + 2) = sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) := H.eq_1 _,
        sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 2 : Int) : Rat) := respell (sum_last _ (by linear [h1])),
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 0 (n + 1) (fun k : Int => H k ^ 2) = sum 0 n (fun k : Int => H k ^ 2) + H (n + 1) ^ 2 := respell (sum_last _ (by linear [h1])),
        H (n + 1) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) := H.eq_1 _,
        sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) = sum 1 n (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 1 : Int) : Rat) := respell (sum_last _ (by linear [h1])),
        sum 0 n (fun k : Int => H k ^ 2) = sum 0 (n - 1) (fun k : Int => H k ^ 2) + H n ^ 2 := sum_last _ h1,
        H n = sum 1 n (fun k : Int => 1 / (k : Rat)) := H.eq_1 _]
      using [
        1 : sum 0 n (fun k : Int => H k ^ 2) = ((n : Rat) + 1) * (H n * H (n + 1) - 2 * H n) + 2 * (n : Rat) := h2,
        -(1 / ((n + 1 : Int) : Rat)) - sum 1 n (fun k : Int => 1 / (k : Rat)) : 1 / ((n + 2 : Int) : Rat) * ((n + 2 : Int) : Rat) = 1 := div_mul_cancel _ (intCast_ne_zero (by linear [h1])),
        -1 * (1 / ((n + 1 : Int) : Rat) + sum 1 n (fun k : Int => 1 / (k : Rat)) - 2) : 1 / ((n + 1 : Int) : Rat) * ((n + 1 : Int) : Rat) = 1 := div_mul_cancel _ (intCast_ne_zero (by linear [h1]))]

/-- `forall n: nat, 4*sum(k = 1..n, k*H(k)) = 2*n*(n + 1)*H(n + 1) - n*(n + 1)` -/
theorem sum_H_e505131b3855 :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => (k : Rat) * H k) = 2 * (n : Rat) * ((n : Rat) + 1) * H (n + 1) - (n : Rat) * ((n : Rat) + 1) := by
  refine induction_from (0 : Int) ?_ ?_
  · decide +kernel
  · intro n h1 h2
    exact algebra% Rat, 4 * sum 1 (n + 1) (fun k : Int => (k : Rat) * H k) = 2 * ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * H (n + 1 + 1) - ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)
      with [
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        H (n + 1 + 1) = H (n + 2) := congrArg _ (Int.add_assoc ..),
        H (n + 2) = sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) := H.eq_1 _,
        sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 2 : Int) : Rat) := respell (sum_last _ (by linear [h1])),
        sum 1 (n + 1) (fun k : Int => (k : Rat) * H k) = sum 1 n (fun k : Int => (k : Rat) * H k) + ((n + 1 : Int) : Rat) * H (n + 1) := respell (sum_last _ (by linear [h1])),
        H (n + 1) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) := H.eq_1 _,
        sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) = sum 1 n (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 1 : Int) : Rat) := respell (sum_last _ (by linear [h1])),
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]
      using [
        1 : 4 * sum 1 n (fun k : Int => (k : Rat) * H k) = 2 * (n : Rat) * ((n : Rat) + 1) * H (n + 1) - (n : Rat) * ((n : Rat) + 1) := h2,
        -2 * (n : Rat) - 2 : 1 / ((n + 2 : Int) : Rat) * ((n + 2 : Int) : Rat) = 1 := div_mul_cancel _ (intCast_ne_zero (by linear [h1]))]

end Lakatos
