import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Ansatz.Check
import Lakatos.Arithmetic.DivisorSums
import Lakatos.Facts
import Lakatos.Induction.Splitting
import Lakatos.Induction.Tactics
import Lakatos.Integers.Boxes
import Lakatos.Integers.Orders
import Lakatos.Integers.Residues
import Lakatos.Laws.Digits
import Lakatos.Sequences.Linear
import Lakatos.Sequences.Rewriting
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
def liouville(n: nat) = (-1)^sum(p = 2..n, if prime(p) then valuation(p, n) else 0)
```
-/

def liouville (n : Int) : Int :=
  pow (-1) (sum 2 n (fun p : Int => if Prime p then valuation p n else 0))

abbrev liouville_87965ed3 := @liouville

/-- `forall n: nat, n >= 1 -> liouville(2*n) = -liouville(n)` -/
theorem liouville_102e1c4614b6 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → liouville (2 * n) = -liouville n := by
  intro n _ h1
  have h2 : Prime 2 := by decide +kernel
  have h3 : 0 < n := by linear [h1]
  have h14 : ∀ p : Int, Prime p → 0 ≤ (if 0 < (if p = 2 then (1 : Int) else 0) + valuation p n then (if p = 2 then
      (1 : Int) else 0) + valuation p n else 0) := by
    intro p _
    have h13 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < (if p = 2 then (1 : Int) else 0) + e then (if p = 2 then (1 : Int)
        else 0) + e else 0) := by
      intro e h4
      by_cases h5 : 2 = p
      · obtain rfl : 2 = p := h5
        note h6 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h7 : 0 < e + 1 := by linear [h4]
        note h8 : (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else
            0) + e else 0) = e + 1 := by
          exact algebra% Int, (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else 0) + e else 0) = e + 1
            with [
              (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else 0) + e else 0) = (if (2 : Int) = 2 then (1 : Int) else 0) + e := if_pos (Eq.mpr (congrArg (fun (z : Int) => (0 < z)) h6.1) h7),
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h9 : 0 ≤ e + 1 := by linear [h4]
        exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h8.1) h9
      · note h10 : (if p = 2 then (1 : Int) else 0) + e = e := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := if_neg (by omega)]
        note h11 : (if 0 < (if p = 2 then (1 : Int) else 0) + e then (if p = 2 then (1 : Int) else 0) + e else 0)
            = (if 0 < e then e else 0) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then (if p = 2 then (1 : Int) else 0) + e else 0))
              h10.1) (congrArg (fun (z : Int) => (if 0 < e then z else 0)) h10.1))
        have h12 : 0 ≤ (if 0 < e then e else 0) := le_ite (by omega) (by omega)
        exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h11.1) h12
    exact h13 (valuation p n) (valuation_nonneg _ _)
  have h16 : ∀ p : Int, Prime p → 0 ≤ (if 0 < valuation p n then valuation p n else 0) := by
    intro p _
    have h15 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < e then e else 0) := by
      intro e _
      exact le_ite (by omega) (by omega)
    exact h15 (valuation p n) (valuation_nonneg _ _)
  have h44 : ∀ p : Int, Prime p → typed% Int, pow (-1) (if 0 < (if p = 2 then (1 : Int) else 0) + valuation p n
      then (if p = 2 then (1 : Int) else 0) + valuation p n else 0) = (if p = 2 then (-1 : Int) else 1) * pow (-1)
      (if 0 < valuation p n then valuation p n else 0) := by
    intro p _
    have h43 : ∀ e : Int, 0 ≤ e → pow (-1) (if 0 < (if p = 2 then (1 : Int) else 0) + e then (if p = 2 then (1 :
        Int) else 0) + e else 0) = (if p = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < e then e else 0) := by
      intro e h17
      by_cases h18 : 2 = p
      · obtain rfl : 2 = p := h18
        note h19 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h20 : 0 < e + 1 := by linear [h17]
        note h21 : (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else
            0) + e else 0) = e + 1 := by
          exact algebra% Int, (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else 0) + e else 0) = e + 1
            with [
              (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else 0) + e else 0) = (if (2 : Int) = 2 then (1 : Int) else 0) + e := if_pos (Eq.mpr (congrArg (fun (z : Int) => (0 < z)) h19.1) h20),
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        note h22 : pow (-1) (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 :
            Int) else 0) + e else 0) = -pow (-1) e := by
          exact algebra% Int, pow (-1) (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else 0) + e else 0) = -pow (-1) e
            with [
              pow (-1) (if 0 < (if (2 : Int) = 2 then (1 : Int) else 0) + e then (if (2 : Int) = 2 then (1 : Int) else 0) + e else 0) = pow (-1) (e + 1) := (congrArg (fun (z : Int) => (pow (-1) z)) h21.1),
              pow (-1) (e + 1) = pow (-1) e * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
              pow (-1) 1 = (-1) ^ 1 := rfl]
        note h23 : (if (2 : Int) = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < e then e else 0) = -pow (-1) (if 0
            < e then e else 0) := by
          exact algebra% Int, (if (2 : Int) = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < e then e else 0) = -pow (-1) (if 0 < e then e else 0)
            with [
              (if (2 : Int) = 2 then (-1 : Int) else 1) = -1 := rfl]
        have h35 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → -pow (-1) e = -pow (-1) (if 0 < e then e else
            0) := by
          refine induction_from 0 ?_ ?_
          · and_intros <;> intros <;> omega
          · intro t _ _
            intro e _ h24
            by_cases h25 : 0 = e
            · obtain rfl : 0 = e := h25
              decide +kernel
            · obtain ⟨e1, h26⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset (by omega)
              obtain rfl : 1 + e1 = e := h26.2
              note h27 : pow (-1) 1 = (-1) ^ 1 := by exact rfl
              note h28 : pow (-1) (e1 + 1) = pow (-1) e1 * pow (-1) 1 := by
                exact neg_one_pow_split (0 : Int) (by linear)
              have h29 : 1 + e1 = e1 + 1 := by linear
              note h30 : pow (-1) (1 + e1) = pow (-1) (e1 + 1) := by
                exact (congrArg (fun (z : Int) => (pow (-1) z)) h29)
              note h31 : -pow (-1) (1 + e1) = pow (-1) e1 := by algebra [-h30.1, -h28.1, (-pow (-1) e1) * h27.1]
              note h32 : (if 0 < 1 + e1 then 1 + e1 else 0) = e1 + 1 := by
                exact algebra% Int, (if 0 < 1 + e1 then 1 + e1 else 0) = e1 + 1
                  with [
                    (if 0 < 1 + e1 then 1 + e1 else 0) = 1 + e1 := if_pos (by linear [h26.1])]
              note h33 : -pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) = pow (-1) e1 := by
                exact algebra% Int, -pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) = pow (-1) e1
                  with [
                    pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) = pow (-1) (e1 + 1) := (congrArg (fun (z : Int) => (pow (-1) z)) h32.1),
                    pow (-1) (e1 + 1) = pow (-1) e1 * pow (-1) 1 := h28.1,
                    pow (-1) 1 = (-1) ^ 1 := h27.1]
              have h34 : pow (-1) e1 = pow (-1) e1 := by algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = -pow (-1) (if 0 < 1 + e1 then 1 + e1 else
                  0))) h31.1) (congrArg (fun (z : Int) => (pow (-1) e1 = z)) h33.1)) h34
        have h36 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → -pow (-1) e1 = -pow (-1) (if 0 < e1 then e1 else 0) := h35 (e
            + 1) (by linear [h17])
        have h37 : -pow (-1) e = -pow (-1) (if 0 < e then e else 0) := h36 e (by linear []) h17
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if (2 : Int) = 2 then (-1 : Int) else 1) * pow
            (-1) (if 0 < e then e else 0))) h22.1) (congrArg (fun (z : Int) => (-pow (-1) e = z)) h23.1)) h37
      · note h38 : (if p = 2 then (1 : Int) else 0) + e = e := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := if_neg (by omega)]
        note h39 : (if 0 < (if p = 2 then (1 : Int) else 0) + e then (if p = 2 then (1 : Int) else 0) + e else 0)
            = (if 0 < e then e else 0) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then (if p = 2 then (1 : Int) else 0) + e else 0))
              h38.1) (congrArg (fun (z : Int) => (if 0 < e then z else 0)) h38.1))
        note h40 : pow (-1) (if 0 < (if p = 2 then (1 : Int) else 0) + e then (if p = 2 then (1 : Int) else 0) + e
            else 0) = pow (-1) (if 0 < e then e else 0) := by
          exact (congrArg (fun (z : Int) => (pow (-1) z)) h39.1)
        note h41 : (if p = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < e then e else 0) = pow (-1) (if 0 < e then
            e else 0) := by
          exact algebra% Int, (if p = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < e then e else 0) = pow (-1) (if 0 < e then e else 0)
            with [
              (if p = 2 then (-1 : Int) else 1) = 1 := if_neg (by omega)]
        have h42 : pow (-1) (if 0 < e then e else 0) = pow (-1) (if 0 < e then e else 0) := by algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = 2 then (-1 : Int) else 1) * pow (-1) (if 0
            < e then e else 0))) h40.1) (congrArg (fun (z : Int) => (pow (-1) (if 0 < e then e else 0) = z))
            h41.1)) h42
    exact h43 (valuation p n) (valuation_nonneg _ _)
  exact Euler.eq (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.mul (Exponents.prime h2 :
      Exponents (2) fun p : Int => (if p = 2 then (1 : Int) else 0)) (Exponents.of_pos h3 : Exponents (n)
      fun p : Int => (valuation p n)) : Exponents (2 * n) fun p : Int => ((if p = 2 then (1 : Int) else 0) +
      valuation p n)) (2 : Int) (fun (p : Int) (j : Int) => j) (fun p => (by by_divisors p (2 * n))) : Additive
      (sum 2 (2 * n) (fun p : Int => if Prime p then valuation p (2 * n) else 0)) fun p : Int => (if 0 < (if p = 2
      then (1 : Int) else 0) + valuation p n then (if p = 2 then (1 : Int) else 0) + valuation p n else 0)) (h14)
      : Euler (pow (-1) (sum 2 (2 * n) (fun p : Int => if Prime p then valuation p (2 * n) else 0)))
      fun p : Int => (pow (-1) (if 0 < (if p = 2 then (1 : Int) else 0) + valuation p n then (if p = 2 then (1 :
      Int) else 0) + valuation p n else 0))) rfl : Euler (liouville (2 * n)) fun p : Int => (pow (-1) (if
      0 < (if p = 2 then (1 : Int) else 0) + valuation p n then (if p = 2 then (1 : Int) else 0) + valuation p n
      else 0))) (Euler.congr (Euler.mul (Euler.single h2 (-1 : Int) : Euler (-1) fun p : Int => (if p = 2 then (-1
      : Int) else 1)) (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.of_pos h3 : Exponents
      (n) fun p : Int => (valuation p n)) (2 : Int) (fun (p : Int) (j : Int) => j) (fun p => (by by_divisors p n))
      : Additive (sum 2 n (fun p : Int => if Prime p then valuation p n else 0)) fun p : Int => (if 0 < valuation
      p n then valuation p n else 0)) (h16) : Euler (pow (-1) (sum 2 n (fun p : Int => if Prime p then valuation p
      n else 0))) fun p : Int => (pow (-1) (if 0 < valuation p n then valuation p n else 0))) rfl : Euler
      (liouville n) fun p : Int => (pow (-1) (if 0 < valuation p n then valuation p n else 0))) : Euler
      (-1 * liouville n) fun p : Int => ((if p = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < valuation p
      n then valuation p n else 0))) (Int.neg_one_mul _).symm : Euler (-liouville n) fun p : Int => ((if
      p = 2 then (-1 : Int) else 1) * pow (-1) (if 0 < valuation p n then valuation p n else 0))) h44

/-- `forall n p: nat, n >= 1 and prime(p) -> mobius(p^(n + 1)) = 0` -/
theorem prime_mobius_91eb26114147 :
    ∀ n : Int, 0 ≤ n → ∀ p : Int, 0 ≤ p → 1 ≤ n ∧ Prime p → mobius (pow p (n + 1)) = 0 := by
  intro n h1 p _ h2
  by_cases h3 : 0 = p
  · obtain rfl : 0 = p := h3
    have h16 : ∀ n : Int, 0 ≤ n → 1 ≤ n → Prime 0 → mobius (pow 0 (n + 1)) = 0 := by
      intro n _ h4 h5
      have h6 : 0 ≤ n + 1 := by linear [h4]
      have h15 : ∀ p : Int, Prime p → (if (n + 1) * (if p = 0 then (1 : Int) else 0) = 0 then (1 : Int) else if (n
          + 1) * (if p = 0 then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = pow p (if p = 0 then (1 : Int)
          else 0) := by
        intro p h7
        have h8 : 2 ≤ p := Prime.two_le h7
        note h9 : (if p = 0 then (1 : Int) else 0) = 0 := by exact if_neg (by linear [h8])
        note h10 : (n + 1) * (if p = 0 then (1 : Int) else 0) = 0 := by
          exact algebra% Int, (n + 1) * (if p = 0 then (1 : Int) else 0) = 0
            with [
              (if p = 0 then (1 : Int) else 0) = 0 := h9.1]
        have h11 : (0 : Int) = 0 := rfl
        note h12 : (if (n + 1) * (if p = 0 then (1 : Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p = 0
            then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = 1 := by
          exact if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h10.1) h11)
        note h13 : pow p (if p = 0 then (1 : Int) else 0) = 1 := by
          exact algebra% Int, pow p (if p = 0 then (1 : Int) else 0) = 1
            with [
              pow p (if p = 0 then (1 : Int) else 0) = pow p 0 := (congrArg (fun (z : Int) => (pow p z)) h9.1),
              pow p 0 = p ^ 0 := rfl]
        have h14 : (1 : Int) = 1 := by decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p (if p = 0 then (1 : Int) else 0))) h12.1)
            (congrArg (fun (z : Int) => (1 = z)) h13.1)) h14
      exact Euler.eq (Euler.mobius (Exponents.pow (Exponents.prime h5 : Exponents (0) fun p : Int => (if p = 0
          then (1 : Int) else 0)) (n + 1) h6 : Exponents (pow 0 (n + 1)) fun p : Int => ((n + 1) * (if p = 0 then
          (1 : Int) else 0))) : Euler (mobius (pow 0 (n + 1))) fun p : Int => (if (n + 1) * (if p = 0 then (1 :
          Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p = 0 then (1 : Int) else 0) = 1 then (-1 : Int)
          else 0)) (Euler.self (Exponents.prime h5 : Exponents (0) fun p : Int => (if p = 0 then (1 : Int) else
          0)) : Euler (0) fun p : Int => (pow p (if p = 0 then (1 : Int) else 0))) h15
    exact h16 n h1 h2.1 h2.2
  · have h17 : 0 ≤ n + 1 := by linear [h2.1]
    have h27 : ∀ p1 : Int, Prime p1 → p1 = p → (if (n + 1) * (if p1 = p then (1 : Int) else 0) = 0 then (1 : Int)
        else if (n + 1) * (if p1 = p then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = 0 := by
      intro p1 _ h18
      by_cases h19 : p = p1
      · obtain rfl : p = p1 := h19
        note h20 : (n + 1) * (if p = p then (1 : Int) else 0) = n + 1 := by
          exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) = n + 1
            with [
              (if p = p then (1 : Int) else 0) = 1 := if_pos rfl]
        have h21 : ¬(n + 1 = 0) := by linear [h2.1]
        have h22 : ¬(n + 1 = 1) := by linear [h2.1]
        note h23 : (if (n + 1) * (if p = p then (1 : Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p = p
            then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = 0 := by
          exact algebra% Int, (if (n + 1) * (if p = p then (1 : Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = 0
            with [
              (if (n + 1) * (if p = p then (1 : Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = (if (n + 1) * (if p = p then (1 : Int) else 0) = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h20.1) h21),
              (if (n + 1) * (if p = p then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = 0 := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 1))) h20.1) h22)]
        have h24 : (0 : Int) = 0 := by decide +kernel
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h23.1) h24
      · note h25 : (if (n + 1) * (if p1 = p then (1 : Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p1 = p
            then (1 : Int) else 0) = 1 then (-1 : Int) else 0) = 1 := by
          exact if_pos (by omega)
        have h26 : (1 : Int) = 0 := by
          obtain rfl : p = p1 := Eq.symm h18
          exfalso
          omega
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h25.1) h26
    exact Euler.eq_zero h2.2 (Euler.mobius (Exponents.pow (Exponents.prime h2.2 : Exponents (p) fun p1 : Int =>
        (if p1 = p then (1 : Int) else 0)) (n + 1) h17 : Exponents (pow p (n + 1)) fun p1 : Int => ((n + 1) * (if
        p1 = p then (1 : Int) else 0))) : Euler (mobius (pow p (n + 1))) fun p1 : Int => (if (n + 1) * (if p1 = p
        then (1 : Int) else 0) = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) = 1 then (-1
        : Int) else 0)) h27

/-- `forall n: nat, odd(n) -> mobius(2*n) = -mobius(n)` -/
theorem odd_mobius_d6ad0095958e :
    ∀ n : Int, 0 ≤ n → n % 2 = 1 → mobius (2 * n) = -mobius n := by
  intro n h1 h2
  have h3 : Prime 2 := by decide +kernel
  have h4 : 0 < n := by omega
  have h22 : ∀ p : Int, Prime p → typed% Int, (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 :
      Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n = 1 then (-1 : Int) else 0) = (if p = 2 then
      (-1 : Int) else 1) * (if valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int) else
      0) := by
    intro p h5
    have h20 : ∀ e : Int, (p = 2 → e = 0) → 0 ≤ e → typed% Int, (if (if p = 2 then (1 : Int) else 0) + e = 0 then
        (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = (if p = 2 then (-1 :
        Int) else 1) * (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) := by
      intro e h6 h7
      by_cases h8 : 2 = p
      · obtain rfl : 2 = p := h8
        note h9 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h10 : ¬(e + 1 = 0) := by linear [h7]
        have h11 : e + 1 = 1 := by omega
        note h12 : (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if (2 : Int) = 2
            then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = -1 := by
          exact algebra% Int, (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = -1
            with [
              (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h9.1) h10),
              (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = -1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h9.1) h11)]
        note h13 : (if (2 : Int) = 2 then (-1 : Int) else 1) * (if e = 0 then (1 : Int) else if e = 1 then (-1 :
            Int) else 0) = -1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (-1 : Int) else 1) * (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = -1
            with [
              (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = 1 := if_pos (by omega),
              (if (2 : Int) = 2 then (-1 : Int) else 1) = -1 := rfl]
        have h14 : (-1 : Int) = -1 := by decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if (2 : Int) = 2 then (-1 : Int) else 1) * (if e
            = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0))) h12.1) (congrArg (fun (z : Int) => (-1 =
            z)) h13.1)) h14
      · note h15 : (if p = 2 then (1 : Int) else 0) + e = e := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := if_neg (by omega)]
        note h16 : (if (if p = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 :
            Int) else 0) := by
          exact (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h15.1)
        note h17 : (if (if p = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if p = 2 then (1 : Int)
            else 0) + e = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else
            0) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else if (if p = 2 then (1 : Int)
              else 0) + e = 1 then (-1 : Int) else 0)) h15.1) (congrArg (fun (z : Int) => (if e = 0 then (1 : Int)
              else z)) h16.1))
        note h18 : (if p = 2 then (-1 : Int) else 1) * (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else
            0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) := by
          exact algebra% Int, (if p = 2 then (-1 : Int) else 1) * (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0)
            with [
              (if p = 2 then (-1 : Int) else 1) = 1 := if_neg (by omega)]
        have h19 : (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else
            if e = 1 then (-1 : Int) else 0) := by
          algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = 2 then (-1 : Int) else 1) * (if e = 0 then
            (1 : Int) else if e = 1 then (-1 : Int) else 0))) h17.1) (congrArg (fun (z : Int) => ((if e = 0 then
            (1 : Int) else if e = 1 then (-1 : Int) else 0) = z)) h18.1)) h19
    have h21 : ∀ p : Int, Prime p → p = 2 → valuation p n = 0 := (Locally.iff (Locally.congr (Locally.not_dvd h3
        (Exponents.of_pos h4 : Exponents (n) fun p : Int => (valuation p n)) : Locally (¬(2 ∣ n)) fun p : Int =>
        (p = 2 → valuation p n = 0)) (by omega) : Locally (n % 2 = 1) fun p : Int => (p = 2 → valuation p n =
        0))).1 h2
    exact h20 (valuation p n) (h21 p h5) (valuation_nonneg _ _)
  exact Euler.eq (Euler.mobius (Exponents.mul (Exponents.prime h3 : Exponents (2) fun p : Int => (if p = 2 then (1
      : Int) else 0)) (Exponents.of_pos h4 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (2 * n)
      fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n)) : Euler (mobius (2 * n)) fun p : Int =>
      (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 : Int) else if (if p = 2 then (1 : Int)
      else 0) + valuation p n = 1 then (-1 : Int) else 0)) (Euler.congr (Euler.mul (Euler.single h3 (-1 : Int) :
      Euler (-1) fun p : Int => (if p = 2 then (-1 : Int) else 1)) (Euler.mobius (Exponents.of_pos h4 : Exponents
      (n) fun p : Int => (valuation p n)) : Euler (mobius n) fun p : Int => (if valuation p n = 0 then (1 : Int)
      else if valuation p n = 1 then (-1 : Int) else 0)) : Euler (-1 * mobius n) fun p : Int => ((if p = 2 then
      (-1 : Int) else 1) * (if valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int) else
      0))) (Int.neg_one_mul _).symm : Euler (-mobius n) fun p : Int => ((if p = 2 then (-1 : Int) else 1) * (if
      valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int) else 0))) h22

/-- `forall n: nat, n >= 1 and even(n) -> mobius(2*n) = 0` -/
theorem even_mobius_0026a94834e7 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n ∧ n % 2 = 0 → mobius (2 * n) = 0 := by
  intro n _ h1
  have h2 : Prime 2 := by decide +kernel
  have h3 : 0 < n := by linear [h1.1]
  have h20 : ∀ p : Int, Prime p → p = 2 → (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 : Int)
      else if (if p = 2 then (1 : Int) else 0) + valuation p n = 1 then (-1 : Int) else 0) = 0 := by
    intro p h4 h5
    have h18 : ∀ e : Int, (if p = 2 then (1 : Int) else 0) ≤ e → 0 ≤ e → (if (if p = 2 then (1 : Int) else 0) + e
        = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = 0 := by
      intro e h6 h7
      by_cases h8 : 2 = p
      · obtain rfl : 2 = p := h8
        note h9 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h10 : ¬(e + 1 = 0) := by linear [h7]
        note h11 : (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := by exact rfl
        note h12 : 1 ≤ e := by exact Eq.mp (congrArg (fun (z : Int) => (z ≤ e)) h11.1) h6
        have h13 : ¬(e + 1 = 1) := by linear [h12.1]
        note h14 : (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if (2 : Int) = 2
            then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = 0 := by
          exact algebra% Int, (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = 0
            with [
              (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h9.1) h10),
              (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 1 then (-1 : Int) else 0) = 0 := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 1))) h9.1) h13)]
        have h15 : (0 : Int) = 0 := by decide +kernel
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h14.1) h15
      · note h16 : (if (if p = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else if (if p = 2 then (1 : Int)
            else 0) + e = 1 then (-1 : Int) else 0) = 1 := by
          exact if_pos (by omega)
        have h17 : (1 : Int) = 0 := by
          obtain rfl : 2 = p := Eq.symm h5
          exfalso
          omega
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h16.1) h17
    have h19 : ∀ p : Int, Prime p → (if p = 2 then (1 : Int) else 0) ≤ valuation p n := (Locally.iff
        (Locally.congr (Locally.dvd (Exponents.prime h2 : Exponents (2) fun p : Int => (if p = 2 then (1 : Int)
        else 0)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Locally (2 ∣ n)
        fun p : Int => ((if p = 2 then (1 : Int) else 0) ≤ valuation p n)) Int.dvd_iff_emod_eq_zero.symm : Locally
        (n % 2 = 0) fun p : Int => ((if p = 2 then (1 : Int) else 0) ≤ valuation p n))).1 h1.2
    exact h18 (valuation p n) (h19 p h4) (valuation_nonneg _ _)
  exact Euler.eq_zero h2 (Euler.mobius (Exponents.mul (Exponents.prime h2 : Exponents (2) fun p : Int => (if p = 2
      then (1 : Int) else 0)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (2
      * n) fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n)) : Euler (mobius (2 * n))
      fun p : Int => (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 : Int) else if (if p = 2
      then (1 : Int) else 0) + valuation p n = 1 then (-1 : Int) else 0)) h20

/-- `forall m n: nat, m >= 1 and n >= 1 -> mobius(gcd(m, n))*mobius(lcm(m, n)) = mobius(m)*mobius(n)` -/
theorem mobius_gcd_b6128c911ae8 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 1 ≤ m ∧ 1 ≤ n → 0 < lcm m n ∧ mobius (gcd m n) * mobius (lcm m n) = mobius m * mobius n := by
  intro m _ n _ h1
  constructor
  · exact lcm_pos (by linear [h1.1]) (by linear [h1.2])
  · have h2 : 0 < m := by linear [h1.1]
    have h3 : 0 < n := by linear [h1.2]
    have h23 : ∀ p : Int, Prime p → typed% Int, (if min (valuation p m) (valuation p n) = 0 then (1 : Int) else if
        min (valuation p m) (valuation p n) = 1 then (-1 : Int) else 0) * (if max (valuation p m) (valuation p n)
        = 0 then (1 : Int) else if max (valuation p m) (valuation p n) = 1 then (-1 : Int) else 0) = (if valuation
        p m = 0 then (1 : Int) else if valuation p m = 1 then (-1 : Int) else 0) * (if valuation p n = 0 then (1 :
        Int) else if valuation p n = 1 then (-1 : Int) else 0) := by
      intro p _
      have h22 : ∀ e : Int, 0 ≤ e → typed% Int, (if min e (valuation p n) = 0 then (1 : Int) else if min e
          (valuation p n) = 1 then (-1 : Int) else 0) * (if max e (valuation p n) = 0 then (1 : Int) else if max e
          (valuation p n) = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int)
          else 0) * (if valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int) else 0) := by
        intro e _
        have h21 : ∀ e1 : Int, 0 ≤ e1 → typed% Int, (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1
            : Int) else 0) * (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) = (if e
            = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1
            then (-1 : Int) else 0) := by
          intro e1 h4
          note h5 : typed% Int, (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) * (if
              max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) = (if max e e1 = 0 then (1
              : Int) else if max e e1 = 1 then (-1 : Int) else 0) * (if min e e1 = 0 then (1 : Int) else if min e
              e1 = 1 then (-1 : Int) else 0) := by
            exact algebra% Int, (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) * (if
                max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) = (if max e e1 = 0 then
                (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) * (if min e e1 = 0 then (1 : Int) else if
                min e e1 = 1 then (-1 : Int) else 0)
          have h20 : typed% Int, (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) *
              (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e = 0 then (1 :
              Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 :
              Int) else 0) := by
            by_cases h6 : e ≤ e1
            · note h7 : min e e1 = e := by exact Int.min_eq_left h6
              note h8 : (if min e e1 = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) := by
                exact (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h7.1)
              note h9 : max e e1 = e1 := by exact Int.max_eq_right h6
              note h10 : (if max e e1 = 1 then (-1 : Int) else 0) = (if e1 = 1 then (-1 : Int) else 0) := by
                exact (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h9.1)
              note h11 : typed% Int, (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0)
                  * (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e = 0 then
                  (1 : Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then
                  (-1 : Int) else 0) := by
                exact algebra% Int, (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) * (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0)
                  with [
                    (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) := (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0)) h7.1) (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h8.1)),
                    (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) = (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) := (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0)) h9.1) (congrArg (fun (z : Int) => (if e1 = 0 then (1 : Int) else z)) h10.1))]
              have h12 : typed% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0
                  then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1
                  then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) := by
                algebra
              exact Eq.mpr (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int)
                  else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0))) h11.1) h12
            · have h13 : e1 + 1 ≤ e := by linear [h6]
              note h14 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h13])
              note h15 : (if min e e1 = 1 then (-1 : Int) else 0) = (if e1 = 1 then (-1 : Int) else 0) := by
                exact (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h14.1)
              note h16 : max e e1 = e := by exact Int.max_eq_left (by linear [h13])
              note h17 : typed% Int, (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0)
                  * (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e = 1 then
                  (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) := by
                exact algebra% Int, (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) * (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0)
                  with [
                    (if min e e1 = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0) = (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) := (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else if min e e1 = 1 then (-1 : Int) else 0)) h14.1) (congrArg (fun (z : Int) => (if e1 = 0 then (1 : Int) else z)) h15.1)),
                    (if max e e1 = 0 then (1 : Int) else if max e e1 = 1 then (-1 : Int) else 0) = (if max e e1 = 1 then (-1 : Int) else 0) := if_neg (by omega),
                    (if max e e1 = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h16.1)]
              note h18 : typed% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0
                  then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) * (if
                  e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) := by
                exact algebra% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0)
                  with [
                    (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) := if_neg (by linear [h13, h4])]
              have h19 : (if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 :
                  Int) else 0) = (if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then
                  (-1 : Int) else 0) := by
                algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else if e = 1 then
                  (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0))) h17.1)
                  (congrArg (fun (z : Int) => ((if e = 1 then (-1 : Int) else 0) * (if e1 = 0 then (1 : Int) else
                  if e1 = 1 then (-1 : Int) else 0) = z)) h18.1)) h19
          exact Eq.mpr (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int)
              else 0) * (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0))) h5.1) h20
        exact h21 (valuation p n) (valuation_nonneg _ _)
      exact h22 (valuation p m) (valuation_nonneg _ _)
    exact Euler.eq (Euler.mul (Euler.mobius (Exponents.gcd (Exponents.of_pos h2 : Exponents (m) fun p : Int =>
        (valuation p m)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (gcd m
        n) fun p : Int => (min (valuation p m) (valuation p n))) : Euler (mobius (gcd m n)) fun p : Int => (if min
        (valuation p m) (valuation p n) = 0 then (1 : Int) else if min (valuation p m) (valuation p n) = 1 then
        (-1 : Int) else 0)) (Euler.mobius (Exponents.lcm (Exponents.of_pos h2 : Exponents (m) fun p : Int =>
        (valuation p m)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (lcm m
        n) fun p : Int => (max (valuation p m) (valuation p n))) : Euler (mobius (lcm m n)) fun p : Int => (if max
        (valuation p m) (valuation p n) = 0 then (1 : Int) else if max (valuation p m) (valuation p n) = 1 then
        (-1 : Int) else 0)) : Euler (mobius (gcd m n) * mobius (lcm m n)) fun p : Int => ((if min (valuation p m)
        (valuation p n) = 0 then (1 : Int) else if min (valuation p m) (valuation p n) = 1 then (-1 : Int) else 0)
        * (if max (valuation p m) (valuation p n) = 0 then (1 : Int) else if max (valuation p m) (valuation p n) =
        1 then (-1 : Int) else 0))) (Euler.mul (Euler.mobius (Exponents.of_pos h2 : Exponents (m) fun p : Int =>
        (valuation p m)) : Euler (mobius m) fun p : Int => (if valuation p m = 0 then (1 : Int) else if valuation
        p m = 1 then (-1 : Int) else 0)) (Euler.mobius (Exponents.of_pos h3 : Exponents (n) fun p : Int =>
        (valuation p n)) : Euler (mobius n) fun p : Int => (if valuation p n = 0 then (1 : Int) else if valuation
        p n = 1 then (-1 : Int) else 0)) : Euler (mobius m * mobius n) fun p : Int => ((if valuation p m = 0 then
        (1 : Int) else if valuation p m = 1 then (-1 : Int) else 0) * (if valuation p n = 0 then (1 : Int) else if
        valuation p n = 1 then (-1 : Int) else 0))) h23

/-- `forall n: nat, n >= 1 -> sum(d | n, mobius(d)) = mobius(n^2)` -/
theorem sum_divisors_997ef6a889ae :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → List.sum (List.map (fun d : Int => mobius d) (divisors n)) = mobius (n ^ 2) := by
  intro n h1 h2
  have h3 : List.sum (List.map (fun d : Int => mobius d) (divisors n)) = sum 1 n (fun d : Int => if d ∣ n then
      mobius d else 0) := sum_map_divisors _ _
  rewrite [h3]
  have h26 : ∀ n : Int, 0 ≤ n → 1 ≤ n → sum 1 n (fun d : Int => if d ∣ n then mobius d else 0) = mobius (n ^
      2) := by
    intro n _ h4
    have h5 : 0 < n := by linear [h4]
    have h25 : ∀ p : Int, Prime p → sum 0 (valuation p n) (fun j : Int => if j = 0 then (1 : Int) else if j = 1
        then (-1 : Int) else 0) = (if 2 * valuation p n = 0 then (1 : Int) else if 2 * valuation p n = 1 then (-1
        : Int) else 0) := by
      intro p _
      have h24 : ∀ e : Int, 0 ≤ e → sum 0 e (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int)
          else 0) = (if 2 * e = 0 then (1 : Int) else if 2 * e = 1 then (-1 : Int) else 0) := by
        intro e h6
        note h7 : typed% Int, sum 0 e (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else
            0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if
            i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) := by
          exact algebra% Int, sum 0 e (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)
            with [
              sum 0 e (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) = sum 0 (e - 1) (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) + (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) := sum_last _ h6,
              sum 0 (e - 1) (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) = sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) := rfl]
        note h8 : (if 2 * e = 1 then (-1 : Int) else 0) = 0 := by exact if_neg (by omega)
        note h9 : (if 2 * e = 0 then (1 : Int) else if 2 * e = 1 then (-1 : Int) else 0) = (if 2 * e = 0 then (1 :
            Int) else 0) := by
          exact (congrArg (fun (z : Int) => (if 2 * e = 0 then (1 : Int) else z)) h8.1)
        have h23 : (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int =>
            if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = (if 2 * e = 0 then (1 : Int) else
            0) := by
          by_cases h10 : 0 = e
          · obtain rfl : 0 = e := h10
            decide +kernel
          · have h11 : 1 ≤ e := by omega
            note h12 : typed% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1)
                (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = (if e = 1 then (-1
                : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 :
                Int) else 0) := by
              exact algebra% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)
                with [
                  (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) := if_neg (by linear [h11])]
            note h13 : (if 2 * e = 0 then (1 : Int) else 0) = 0 := by exact if_neg (by linear [2 * h11])
            have h22 : (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int)
                else if i = 1 then (-1 : Int) else 0) = 0 := by
              by_cases h14 : 1 = e
              · obtain rfl : 1 = e := h14
                decide +kernel
              · have h17 : ∀ i : Int, 2 ≤ i → i ≤ e - 1 → (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int)
                    else 0) = 0 := by
                  intro i h15 _
                  note h16 : (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0 := by
                    exact algebra% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0
                      with [
                        (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = (if i = 1 then (-1 : Int) else 0) := if_neg (by linear [h15]),
                        (if i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h15])]
                  exact algebra% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0
                    using [
                      1 : (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0 := h16.1]
                have h18 : 2 ≤ e := by omega
                note h19 : typed% Int, sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then
                    (-1 : Int) else 0) = 0 + (sum 0 (2 - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1
                    then (-1 : Int) else 0) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := by
                  exact algebra% Int, sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0 + (sum 0 (2 - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) - sum 0 (2 - 1) (fun i : Int => (0 : Int)))
                    using [
                      1 : sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = sum 0 (e - 1) (fun i : Int => (0 : Int)) + (sum 0 (2 - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := sum_congr_from 2 h17 (by linear [h18]),
                      1 : sum 0 (e - 1) (fun i : Int => (0 : Int)) = 0 := (sum_no_multiples _ _)]
                note h20 : (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 :
                    Int) else if i = 1 then (-1 : Int) else 0) = 0 := by
                  exact algebra% Int, (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0
                    with [
                      sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0 + (sum 0 (2 - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := h19.1,
                      sum 0 (2 - 1) (fun i : Int => (0 : Int)) = 0 + 0 + 0 := rfl,
                      sum 0 (2 - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0 + 1 + -1 := rfl,
                      (if e = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h18])]
                have h21 : (0 : Int) = 0 := by decide +kernel
                exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h20.1) h21
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if 2 * e = 0 then (1 : Int) else 0))) h12.1)
                (congrArg (fun (z : Int) => ((if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if
                i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = z)) h13.1)) h22
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if 2 * e = 0 then (1 : Int) else if 2 * e = 1
            then (-1 : Int) else 0))) h7.1) (congrArg (fun (z : Int) => ((if e = 0 then (1 : Int) else if e = 1
            then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else if i = 1 then (-1
            : Int) else 0) = z)) h9.1)) h23
      exact h24 (valuation p n) (valuation_nonneg _ _)
    exact Euler.eq (Euler.divisor_sum (Exponents.of_pos h5 : Exponents (n) fun p : Int => (valuation p n)) (fun (p
        : Int) (j : Int) => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0)) (fun d hpos0 hle0 =>
        (Euler.mobius (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (mobius d)
        fun p : Int => (if valuation p d = 0 then (1 : Int) else if valuation p d = 1 then (-1 : Int) else 0))) :
        Euler (sum 1 n (fun d : Int => if d ∣ n then mobius d else 0)) fun p : Int => (sum 0 (valuation p n)
        (fun j : Int => if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0))) (Euler.mobius
        (Exponents.npow (Exponents.of_pos h5 : Exponents (n) fun p : Int => (valuation p n)) 2 : Exponents (n ^ 2)
        fun p : Int => (2 * valuation p n)) : Euler (mobius (n ^ 2)) fun p : Int => (if 2 * valuation p n = 0 then
        (1 : Int) else if 2 * valuation p n = 1 then (-1 : Int) else 0)) h25
  exact h26 n h1 h2

/-- `forall n p: nat, prime(p) -> totient(p^(n + 1)) = p^(n + 1) - p^n` -/
theorem prime_totient_1c6d7ae00416 :
    ∀ n : Int, 0 ≤ n → ∀ p : Int, 0 ≤ p → Prime p → totient (pow p (n + 1)) = pow p (n + 1) - pow p n := by
  intro n h1 p _ h2
  by_cases h3 : 0 = p
  · obtain rfl : 0 = p := h3
    have h4 : pow 0 (n + 1) - pow 0 n = -pow 0 n + pow 0 (n + 1) := by linear
    have h6 : ∀ n : Int, 0 ≤ n → Prime 0 → totient (pow 0 (n + 1)) = -pow 0 n + pow 0 (n + 1) := by
      intro n _ h5
      apply Classical.byContradiction
      intro _
      exact (literals% (Interval.by_boxes [(.atom (.prime (.num 0)))] (.refute 0))) [n, totient (pow 0 (n + 1))]
          [] (by decide +kernel) h5
    have h7 : totient (pow 0 (n + 1)) = -pow 0 n + pow 0 (n + 1) := h6 n h1 h2
    exact Eq.mpr (congrArg (fun (z : Int) => (totient (pow 0 (n + 1)) = z)) h4) h7
  · have h8 : 0 ≤ n + 1 := by linear [h1]
    have h21 : ∀ p1 : Int, Prime p1 → typed% Int, (if (n + 1) * (if p1 = p then (1 : Int) else 0) = 0 then (1 :
        Int) else pow p1 ((n + 1) * (if p1 = p then (1 : Int) else 0) - 1) * (p1 - 1)) = (if p1 = p then pow p (n
        + 1) - pow p n else 1) := by
      intro p1 _
      by_cases h9 : p = p1
      · obtain rfl : p = p1 := h9
        note h10 : (n + 1) * (if p = p then (1 : Int) else 0) = n + 1 := by
          exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) = n + 1
            with [
              (if p = p then (1 : Int) else 0) = 1 := (if_pos rfl)]
        have h11 : ¬(n + 1 = 0) := by linear [h1]
        note h12 : (n + 1) * (if p = p then (1 : Int) else 0) - 1 = n := by
          exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) - 1 = n
            with [
              (if p = p then (1 : Int) else 0) = 1 := (if_pos rfl)]
        note h13 : typed% Int, (if (n + 1) * (if p = p then (1 : Int) else 0) = 0 then (1 : Int) else pow p ((n +
            1) * (if p = p then (1 : Int) else 0) - 1) * (p - 1)) = p * pow p n - pow p n := by
          exact algebra% Int, (if (n + 1) * (if p = p then (1 : Int) else 0) = 0 then (1 : Int) else pow p ((n + 1) * (if p = p then (1 : Int) else 0) - 1) * (p - 1)) = p * pow p n - pow p n
            with [
              (if (n + 1) * (if p = p then (1 : Int) else 0) = 0 then (1 : Int) else pow p ((n + 1) * (if p = p then (1 : Int) else 0) - 1) * (p - 1)) = pow p ((n + 1) * (if p = p then (1 : Int) else 0) - 1) * (p - 1) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h10.1) h11),
              pow p ((n + 1) * (if p = p then (1 : Int) else 0) - 1) = pow p n := (congrArg (fun (z : Int) => (pow p z)) h12.1)]
        note h14 : (if p = p then pow p (n + 1) - pow p n else 1) = p * pow p n - pow p n := by
          exact algebra% Int, (if p = p then pow p (n + 1) - pow p n else 1) = p * pow p n - pow p n
            with [
              (if p = p then pow p (n + 1) - pow p n else 1) = pow p (n + 1) - pow p n := if_pos rfl,
              pow p (n + 1) = pow p 1 * pow p n := pow_of_eq_add _ (by linear []) h1 (by linear),
              pow p 1 = p ^ 1 := rfl]
        have h15 : p * pow p n - pow p n = p * pow p n - pow p n := by algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = p then pow p (n + 1) - pow p n else 1)))
            h13.1) (congrArg (fun (z : Int) => (p * pow p n - pow p n = z)) h14.1)) h15
      · note h16 : (n + 1) * (if p1 = p then (1 : Int) else 0) = 0 := by
          exact algebra% Int, (n + 1) * (if p1 = p then (1 : Int) else 0) = 0
            with [
              (if p1 = p then (1 : Int) else 0) = 0 := if_neg (by omega)]
        have h17 : (0 : Int) = 0 := rfl
        note h18 : (if (n + 1) * (if p1 = p then (1 : Int) else 0) = 0 then (1 : Int) else pow p1 ((n + 1) * (if
            p1 = p then (1 : Int) else 0) - 1) * (p1 - 1)) = 1 := by
          exact if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h16.1) h17)
        note h19 : (if p1 = p then pow p (n + 1) - pow p n else 1) = 1 := by exact if_neg (by omega)
        have h20 : (1 : Int) = 1 := by decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p1 = p then pow p (n + 1) - pow p n else 1)))
            h18.1) (congrArg (fun (z : Int) => (1 = z)) h19.1)) h20
    exact Euler.eq (Euler.totient (Exponents.pow (Exponents.prime h2 : Exponents (p) fun p1 : Int => (if p1 = p
        then (1 : Int) else 0)) (n + 1) h8 : Exponents (pow p (n + 1)) fun p1 : Int => ((n + 1) * (if p1 = p then
        (1 : Int) else 0))) : Euler (totient (pow p (n + 1))) fun p1 : Int => (if (n + 1) * (if p1 = p then (1 :
        Int) else 0) = 0 then (1 : Int) else pow p1 ((n + 1) * (if p1 = p then (1 : Int) else 0) - 1) * (p1 - 1)))
        (Euler.single h2 (pow p (n + 1) - pow p n) : Euler (pow p (n + 1) - pow p n) fun p1 : Int => (if p1 = p
        then pow p (n + 1) - pow p n else 1)) h21

/-- `forall n: nat, n >= 1 -> totient(n^2) = n*totient(n)` -/
theorem totient_d307af5c7777 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → totient (n ^ 2) = n * totient n := by
  intro n _ h1
  have h2 : 0 < n := by linear [h1]
  have h18 : ∀ p : Int, Prime p → typed% Int, (if 2 * valuation p n = 0 then (1 : Int) else pow p (2 * valuation p
      n - 1) * (p - 1)) = pow p (valuation p n) * (if valuation p n = 0 then (1 : Int) else pow p (valuation p n -
      1) * (p - 1)) := by
    intro p _
    have h17 : ∀ e : Int, 0 ≤ e → (if 2 * e = 0 then (1 : Int) else pow p (2 * e - 1) * (p - 1)) = pow p e * (if e
        = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) := by
      intro e h3
      note h4 : pow p (2 * e - 1) * (p - 1) = p * pow p (2 * e - 1) - pow p (2 * e - 1) := by algebra
      note h5 : typed% Int, (if 2 * e = 0 then (1 : Int) else pow p (2 * e - 1) * (p - 1)) = (if 2 * e = 0 then (1
          : Int) else p * pow p (2 * e - 1) - pow p (2 * e - 1)) := by
        exact (congrArg (fun (z : Int) => (if 2 * e = 0 then (1 : Int) else z)) h4.1)
      note h6 : pow p (e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1) := by algebra
      note h7 : typed% Int, pow p e * (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = pow p e * (if e = 0
          then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := by
        exact algebra% Int, pow p e * (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = pow p e * (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1))
          with [
            (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h6.1)]
      have h16 : typed% Int, (if 2 * e = 0 then (1 : Int) else p * pow p (2 * e - 1) - pow p (2 * e - 1)) = pow p
          e * (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := by
        by_cases h8 : 0 = e
        · obtain rfl : 0 = e := h8
          note h9 : (if (2 * 0 : Int) = 0 then (1 : Int) else p * pow p (2 * 0 - 1) - pow p (2 * 0 - 1)) = 1 := by
            exact rfl
          note h10 : pow p 0 * (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) = 1 := by
            exact algebra% Int, pow p 0 * (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) = 1
              with [
                (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) = 1 := rfl,
                pow p 0 = p ^ 0 := rfl]
          have h11 : (1 : Int) = 1 := by decide +kernel
          exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p 0 * (if (0 : Int) = 0 then (1 : Int) else
              p * pow p (0 - 1) - pow p (0 - 1)))) h9.1) (congrArg (fun (z : Int) => (1 = z)) h10.1)) h11
        · have h12 : 1 ≤ e := by omega
          note h13 : typed% Int, (if 2 * e = 0 then (1 : Int) else p * pow p (2 * e - 1) - pow p (2 * e - 1)) = p
              * pow p e * pow p (e - 1) - pow p e * pow p (e - 1) := by
            exact algebra% Int, (if 2 * e = 0 then (1 : Int) else p * pow p (2 * e - 1) - pow p (2 * e - 1)) = p * pow p e * pow p (e - 1) - pow p e * pow p (e - 1)
              with [
                (if 2 * e = 0 then (1 : Int) else p * pow p (2 * e - 1) - pow p (2 * e - 1)) = p * pow p (2 * e - 1) - pow p (2 * e - 1) := if_neg (by linear [2 * h12]),
                pow p (2 * e - 1) = pow p e * pow p (e - 1) := pow_of_eq_add _ h3 (by linear [h12]) (by linear)]
          note h14 : typed% Int, pow p e * (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = p *
              pow p e * pow p (e - 1) - pow p e * pow p (e - 1) := by
            exact algebra% Int, pow p e * (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = p * pow p e * pow p (e - 1) - pow p e * pow p (e - 1)
              with [
                (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = p * pow p (e - 1) - pow p (e - 1) := if_neg (by linear [h12])]
          have h15 : typed% Int, p * pow p e * pow p (e - 1) - pow p e * pow p (e - 1) = p * pow p e * pow p (e -
              1) - pow p e * pow p (e - 1) := by
            algebra
          exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p e * (if e = 0 then (1 : Int) else p * pow
              p (e - 1) - pow p (e - 1)))) h13.1) (congrArg (fun (z : Int) => (p * pow p e * pow p (e - 1) - pow p
              e * pow p (e - 1) = z)) h14.1)) h15
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p e * (if e = 0 then (1 : Int) else pow p (e -
          1) * (p - 1)))) h5.1) (congrArg (fun (z : Int) => ((if 2 * e = 0 then (1 : Int) else p * pow p (2 * e -
          1) - pow p (2 * e - 1)) = z)) h7.1)) h16
    exact h17 (valuation p n) (valuation_nonneg _ _)
  exact Euler.eq (Euler.totient (Exponents.npow (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p
      n)) 2 : Exponents (n ^ 2) fun p : Int => (2 * valuation p n)) : Euler (totient (n ^ 2)) fun p : Int => (if 2
      * valuation p n = 0 then (1 : Int) else pow p (2 * valuation p n - 1) * (p - 1))) (Euler.mul (Euler.self
      (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p n)) : Euler (n) fun p : Int => (pow p
      (valuation p n))) (Euler.totient (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p n)) :
      Euler (totient n) fun p : Int => (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p -
      1))) : Euler (n * totient n) fun p : Int => (pow p (valuation p n) * (if valuation p n = 0 then (1 : Int)
      else pow p (valuation p n - 1) * (p - 1)))) h18

/-- `forall n: nat, odd(n) -> totient(2*n) = totient(n)` -/
theorem odd_totient_6d6c62a81214 :
    ∀ n : Int, 0 ≤ n → n % 2 = 1 → totient (2 * n) = totient n := by
  intro n h1 h2
  have h3 : Prime 2 := by decide +kernel
  have h4 : 0 < n := by omega
  have h24 : ∀ p : Int, Prime p → typed% Int, (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 :
      Int) else pow p ((if p = 2 then (1 : Int) else 0) + valuation p n - 1) * (p - 1)) = (if valuation p n = 0
      then (1 : Int) else pow p (valuation p n - 1) * (p - 1)) := by
    intro p h5
    have h22 : ∀ e : Int, (p = 2 → e = 0) → 0 ≤ e → typed% Int, (if (if p = 2 then (1 : Int) else 0) + e = 0 then
        (1 : Int) else pow p ((if p = 2 then (1 : Int) else 0) + e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else
        pow p (e - 1) * (p - 1)) := by
      intro e h6 h7
      by_cases h8 : 2 = p
      · obtain rfl : 2 = p := h8
        note h9 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h10 : ¬(e + 1 = 0) := by linear [h7]
        note h11 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - 1 = e := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - 1 = e
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        note h12 : (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow 2 ((if (2 : Int) =
            2 then (1 : Int) else 0) + e - 1) * (2 - 1)) = pow 2 e := by
          exact algebra% Int, (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) * (2 - 1)) = pow 2 e
            with [
              (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) * (2 - 1)) = pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) * (2 - 1) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h9.1) h10),
              pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) = pow 2 e := (congrArg (fun (z : Int) => (pow 2 z)) h11.1)]
        note h13 : (if e = 0 then (1 : Int) else pow 2 (e - 1) * (2 - 1)) = 1 := by exact if_pos (by omega)
        have h14 : pow 2 e = 1 := by
          obtain rfl : 0 = e := by omega
          decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else pow 2 (e - 1) * (2 -
            1)))) h12.1) (congrArg (fun (z : Int) => (pow 2 e = z)) h13.1)) h14
      · note h15 : (if p = 2 then (1 : Int) else 0) + e = e := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
        note h16 : (if p = 2 then (1 : Int) else 0) + e - 1 = e - 1 := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e - 1 = e - 1
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
        note h17 : pow p ((if p = 2 then (1 : Int) else 0) + e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e -
            1) := by
          exact algebra% Int, pow p ((if p = 2 then (1 : Int) else 0) + e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1)
            with [
              pow p ((if p = 2 then (1 : Int) else 0) + e - 1) = pow p (e - 1) := (congrArg (fun (z : Int) => (pow p z)) h16.1)]
        note h18 : typed% Int, (if (if p = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow p ((if p = 2
            then (1 : Int) else 0) + e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p
            (e - 1)) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else pow p ((if p = 2 then (1 :
              Int) else 0) + e - 1) * (p - 1))) h15.1) (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else
              z)) h17.1))
        note h19 : pow p (e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1) := by algebra
        note h20 : (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow
            p (e - 1) - pow p (e - 1)) := by
          exact (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h19.1)
        have h21 : (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = (if e = 0 then (1 : Int)
            else p * pow p (e - 1) - pow p (e - 1)) := by
          algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else pow p (e - 1) * (p -
            1)))) h18.1) (congrArg (fun (z : Int) => ((if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e -
            1)) = z)) h20.1)) h21
    have h23 : ∀ p : Int, Prime p → p = 2 → valuation p n = 0 := (Locally.iff (Locally.congr (Locally.not_dvd h3
        (Exponents.of_pos h4 : Exponents (n) fun p : Int => (valuation p n)) : Locally (¬(2 ∣ n)) fun p : Int =>
        (p = 2 → valuation p n = 0)) (by omega) : Locally (n % 2 = 1) fun p : Int => (p = 2 → valuation p n =
        0))).1 h2
    exact h22 (valuation p n) (h23 p h5) (valuation_nonneg _ _)
  exact Euler.eq (Euler.totient (Exponents.mul (Exponents.prime h3 : Exponents (2) fun p : Int => (if p = 2 then
      (1 : Int) else 0)) (Exponents.of_pos h4 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (2 * n)
      fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n)) : Euler (totient (2 * n)) fun p : Int =>
      (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 : Int) else pow p ((if p = 2 then (1 : Int)
      else 0) + valuation p n - 1) * (p - 1))) (Euler.totient (Exponents.of_pos h4 : Exponents (n) fun p : Int =>
      (valuation p n)) : Euler (totient n) fun p : Int => (if valuation p n = 0 then (1 : Int) else pow p
      (valuation p n - 1) * (p - 1))) h24

/-- `forall n: nat, n >= 1 and even(n) -> totient(2*n) = 2*totient(n)` -/
theorem even_totient_ae2f5828d3ae :
    ∀ n : Int, 0 ≤ n → 1 ≤ n ∧ n % 2 = 0 → totient (2 * n) = 2 * totient n := by
  intro n _ h1
  have h2 : Prime 2 := by decide +kernel
  have h3 : 0 < n := by linear [h1.1]
  have h29 : ∀ p : Int, Prime p → typed% Int, (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 :
      Int) else pow p ((if p = 2 then (1 : Int) else 0) + valuation p n - 1) * (p - 1)) = pow p (if p = 2 then (1
      : Int) else 0) * (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1)) := by
    intro p h4
    have h27 : ∀ e : Int, (if p = 2 then (1 : Int) else 0) ≤ e → 0 ≤ e → typed% Int, (if (if p = 2 then (1 : Int)
        else 0) + e = 0 then (1 : Int) else pow p ((if p = 2 then (1 : Int) else 0) + e - 1) * (p - 1)) = pow p
        (if p = 2 then (1 : Int) else 0) * (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) := by
      intro e h5 h6
      by_cases h7 : 2 = p
      · obtain rfl : 2 = p := h7
        note h8 : (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := by exact rfl
        note h9 : (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := by exact rfl
        note h10 : 1 ≤ e := by exact Eq.mp (congrArg (fun (z : Int) => (z ≤ e)) h9.1) h5
        note h11 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := h8.1]
        have h12 : ¬(e + 1 = 0) := by linear [h6]
        note h13 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - 1 = e := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - 1 = e
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := h8.1]
        note h14 : (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow 2 ((if (2 : Int) =
            2 then (1 : Int) else 0) + e - 1) * (2 - 1)) = pow 2 e := by
          exact algebra% Int, (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) * (2 - 1)) = pow 2 e
            with [
              (if (if (2 : Int) = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) * (2 - 1)) = pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) * (2 - 1) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h11.1) h12),
              pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + e - 1) = pow 2 e := (congrArg (fun (z : Int) => (pow 2 z)) h13.1)]
        note h15 : pow 2 (if (2 : Int) = 2 then (1 : Int) else 0) * (if e = 0 then (1 : Int) else pow 2 (e - 1) *
            (2 - 1)) = 2 * pow 2 (e - 1) := by
          exact algebra% Int, pow 2 (if (2 : Int) = 2 then (1 : Int) else 0) * (if e = 0 then (1 : Int) else pow 2 (e - 1) * (2 - 1)) = 2 * pow 2 (e - 1)
            with [
              (if e = 0 then (1 : Int) else pow 2 (e - 1) * (2 - 1)) = pow 2 (e - 1) * (2 - 1) := if_neg (by linear [h10.1]),
              pow 2 (if (2 : Int) = 2 then (1 : Int) else 0) = pow 2 1 := (congrArg (fun (z : Int) => (pow 2 z)) h8.1),
              pow 2 1 = 2 ^ 1 := rfl]
        have h17 : ∀ e : Int, 1 ≤ e → 0 ≤ e → pow 2 e = 2 * pow 2 (e - 1) := by
          intro e h16 _
          exact (literals% (Ansatz.integers (.pow (2 : Int) (.var 0)) (.mul (.num 2) (.pow (2 : Int) (.minus (.var
              0) 1))) [1])) [e] ⟨h16, rfl⟩ (by decide +kernel)
        have h18 : pow 2 e = 2 * pow 2 (e - 1) := h17 e h10.1 h6
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 (if (2 : Int) = 2 then (1 : Int) else 0) *
            (if e = 0 then (1 : Int) else pow 2 (e - 1) * (2 - 1)))) h14.1) (congrArg (fun (z : Int) => (pow 2 e =
            z)) h15.1)) h18
      · note h19 : (if p = 2 then (1 : Int) else 0) = 0 := by exact if_neg (by omega)
        note h20 : (if p = 2 then (1 : Int) else 0) + e = e := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := h19.1]
        note h21 : (if p = 2 then (1 : Int) else 0) + e - 1 = e - 1 := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e - 1 = e - 1
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := h19.1]
        note h22 : pow p ((if p = 2 then (1 : Int) else 0) + e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e -
            1) := by
          exact algebra% Int, pow p ((if p = 2 then (1 : Int) else 0) + e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1)
            with [
              pow p ((if p = 2 then (1 : Int) else 0) + e - 1) = pow p (e - 1) := (congrArg (fun (z : Int) => (pow p z)) h21.1)]
        note h23 : typed% Int, (if (if p = 2 then (1 : Int) else 0) + e = 0 then (1 : Int) else pow p ((if p = 2
            then (1 : Int) else 0) + e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p
            (e - 1)) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else pow p ((if p = 2 then (1 :
              Int) else 0) + e - 1) * (p - 1))) h20.1) (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else
              z)) h22.1))
        note h24 : pow p (e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1) := by algebra
        note h25 : typed% Int, pow p (if p = 2 then (1 : Int) else 0) * (if e = 0 then (1 : Int) else pow p (e -
            1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := by
          exact algebra% Int, pow p (if p = 2 then (1 : Int) else 0) * (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1))
            with [
              (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h24.1),
              pow p (if p = 2 then (1 : Int) else 0) = pow p 0 := (congrArg (fun (z : Int) => (pow p z)) h19.1),
              pow p 0 = p ^ 0 := rfl]
        have h26 : (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = (if e = 0 then (1 : Int)
            else p * pow p (e - 1) - pow p (e - 1)) := by
          algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p (if p = 2 then (1 : Int) else 0) * (if e = 0
            then (1 : Int) else pow p (e - 1) * (p - 1)))) h23.1) (congrArg (fun (z : Int) => ((if e = 0 then (1 :
            Int) else p * pow p (e - 1) - pow p (e - 1)) = z)) h25.1)) h26
    have h28 : ∀ p : Int, Prime p → (if p = 2 then (1 : Int) else 0) ≤ valuation p n := (Locally.iff
        (Locally.congr (Locally.dvd (Exponents.prime h2 : Exponents (2) fun p : Int => (if p = 2 then (1 : Int)
        else 0)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Locally (2 ∣ n)
        fun p : Int => ((if p = 2 then (1 : Int) else 0) ≤ valuation p n)) Int.dvd_iff_emod_eq_zero.symm : Locally
        (n % 2 = 0) fun p : Int => ((if p = 2 then (1 : Int) else 0) ≤ valuation p n))).1 h1.2
    exact h27 (valuation p n) (h28 p h4) (valuation_nonneg _ _)
  exact Euler.eq (Euler.totient (Exponents.mul (Exponents.prime h2 : Exponents (2) fun p : Int => (if p = 2 then
      (1 : Int) else 0)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (2 * n)
      fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n)) : Euler (totient (2 * n)) fun p : Int =>
      (if (if p = 2 then (1 : Int) else 0) + valuation p n = 0 then (1 : Int) else pow p ((if p = 2 then (1 : Int)
      else 0) + valuation p n - 1) * (p - 1))) (Euler.mul (Euler.self (Exponents.prime h2 : Exponents (2)
      fun p : Int => (if p = 2 then (1 : Int) else 0)) : Euler (2) fun p : Int => (pow p (if p = 2 then (1 : Int)
      else 0))) (Euler.totient (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Euler
      (totient n) fun p : Int => (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1))) :
      Euler (2 * totient n) fun p : Int => (pow p (if p = 2 then (1 : Int) else 0) * (if valuation p n = 0 then (1
      : Int) else pow p (valuation p n - 1) * (p - 1)))) h29

/-- `forall m n: nat, m >= 1 and n >= 1 -> totient(gcd(m, n))*totient(lcm(m, n)) = totient(m)*totient(n)` -/
theorem totient_gcd_b40c8b07f584 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 1 ≤ m ∧ 1 ≤ n → 0 < lcm m n ∧ totient (gcd m n) * totient (lcm m n) = totient m * totient n := by
  intro m _ n _ h1
  constructor
  · exact lcm_pos (by linear [h1.1]) (by linear [h1.2])
  · have h2 : 0 < m := by linear [h1.1]
    have h3 : 0 < n := by linear [h1.2]
    have h35 : ∀ p : Int, Prime p → typed% Int, (if min (valuation p m) (valuation p n) = 0 then (1 : Int) else
        pow p (min (valuation p m) (valuation p n) - 1) * (p - 1)) * (if max (valuation p m) (valuation p n) = 0
        then (1 : Int) else pow p (max (valuation p m) (valuation p n) - 1) * (p - 1)) = (if valuation p m = 0
        then (1 : Int) else pow p (valuation p m - 1) * (p - 1)) * (if valuation p n = 0 then (1 : Int) else pow p
        (valuation p n - 1) * (p - 1)) := by
      intro p _
      have h34 : ∀ e : Int, 0 ≤ e → typed% Int, (if min e (valuation p n) = 0 then (1 : Int) else pow p (min e
          (valuation p n) - 1) * (p - 1)) * (if max e (valuation p n) = 0 then (1 : Int) else pow p (max e
          (valuation p n) - 1) * (p - 1)) = (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) * (if valuation
          p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1)) := by
        intro e _
        have h33 : ∀ e1 : Int, 0 ≤ e1 → typed% Int, (if min e e1 = 0 then (1 : Int) else pow p (min e e1 - 1) * (p
            - 1)) * (if max e e1 = 0 then (1 : Int) else pow p (max e e1 - 1) * (p - 1)) = (if e = 0 then (1 :
            Int) else pow p (e - 1) * (p - 1)) * (if e1 = 0 then (1 : Int) else pow p (e1 - 1) * (p - 1)) := by
          intro e1 h4
          note h5 : pow p (max e e1 - 1) * (p - 1) = p * pow p (max e e1 - 1) - pow p (max e e1 - 1) := by
            algebra
          note h6 : pow p (min e e1 - 1) * (p - 1) = p * pow p (min e e1 - 1) - pow p (min e e1 - 1) := by
            algebra
          note h7 : typed% Int, (if min e e1 = 0 then (1 : Int) else pow p (min e e1 - 1) * (p - 1)) * (if max e
              e1 = 0 then (1 : Int) else pow p (max e e1 - 1) * (p - 1)) = (if max e e1 = 0 then (1 : Int) else p
              * pow p (max e e1 - 1) - pow p (max e e1 - 1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min
              e e1 - 1) - pow p (min e e1 - 1)) := by
            exact algebra% Int, (if min e e1 = 0 then (1 : Int) else pow p (min e e1 - 1) * (p - 1)) * (if max e e1 = 0 then (1 : Int) else pow p (max e e1 - 1) * (p - 1)) = (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1))
              with [
                (if max e e1 = 0 then (1 : Int) else pow p (max e e1 - 1) * (p - 1)) = (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) := (congrArg (fun (z : Int) => (if max e e1 = 0 then (1 : Int) else z)) h5.1),
                (if min e e1 = 0 then (1 : Int) else pow p (min e e1 - 1) * (p - 1)) = (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) := (congrArg (fun (z : Int) => (if min e e1 = 0 then (1 : Int) else z)) h6.1)]
          note h8 : pow p (e1 - 1) * (p - 1) = p * pow p (e1 - 1) - pow p (e1 - 1) := by algebra
          note h9 : pow p (e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1) := by algebra
          note h10 : typed% Int, (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) * (if e1 = 0 then (1 :
              Int) else pow p (e1 - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e -
              1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := by
            exact algebra% Int, (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) * (if e1 = 0 then (1 : Int) else pow p (e1 - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1))
              with [
                (if e1 = 0 then (1 : Int) else pow p (e1 - 1) * (p - 1)) = (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := (congrArg (fun (z : Int) => (if e1 = 0 then (1 : Int) else z)) h8.1),
                (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h9.1)]
          have h32 : typed% Int, (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 -
              1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) = (if e
              = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow
              p (e1 - 1) - pow p (e1 - 1)) := by
            by_cases h11 : e ≤ e1
            · note h12 : min e e1 = e := by exact Int.min_eq_left h11
              note h13 : min e e1 - 1 = e - 1 := by algebra [h12.1]
              note h14 : pow p (min e e1 - 1) = pow p (e - 1) := by
                exact (congrArg (fun (z : Int) => (pow p z)) h13.1)
              note h15 : p * pow p (min e e1 - 1) - pow p (min e e1 - 1) = p * pow p (e - 1) - pow p (e - 1) := by
                algebra [(p - 1) * h14.1]
              note h16 : max e e1 = e1 := by exact Int.max_eq_right h11
              note h17 : max e e1 - 1 = e1 - 1 := by algebra [h16.1]
              note h18 : pow p (max e e1 - 1) = pow p (e1 - 1) := by
                exact (congrArg (fun (z : Int) => (pow p z)) h17.1)
              note h19 : p * pow p (max e e1 - 1) - pow p (max e e1 - 1) = p * pow p (e1 - 1) - pow p (e1 -
                  1) := by
                algebra [(p - 1) * h18.1]
              note h20 : typed% Int, (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e
                  e1 - 1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1))
                  = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int)
                  else p * pow p (e1 - 1) - pow p (e1 - 1)) := by
                exact algebra% Int, (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1))
                  with [
                    (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1))) h12.1) (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h15.1)),
                    (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) = (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1))) h16.1) (congrArg (fun (z : Int) => (if e1 = 0 then (1 : Int) else z)) h19.1))]
              have h21 : typed% Int, (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0
                  then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) = (if e = 0 then (1 : Int) else p * pow
                  p (e - 1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 -
                  1)) := by
                algebra
              exact Eq.mpr (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow
                  p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)))) h20.1) h21
            · have h22 : e1 + 1 ≤ e := by linear [h11]
              note h23 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h22])
              note h24 : min e e1 - 1 = e1 - 1 := by algebra [h23.1]
              note h25 : pow p (min e e1 - 1) = pow p (e1 - 1) := by
                exact (congrArg (fun (z : Int) => (pow p z)) h24.1)
              note h26 : p * pow p (min e e1 - 1) - pow p (min e e1 - 1) = p * pow p (e1 - 1) - pow p (e1 -
                  1) := by
                algebra [(p - 1) * h25.1]
              note h27 : max e e1 = e := by exact Int.max_eq_left (by linear [h22])
              note h28 : max e e1 - 1 = e - 1 := by algebra [h27.1]
              note h29 : typed% Int, (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e
                  e1 - 1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1))
                  = p * pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) - pow
                  p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := by
                exact algebra% Int, (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) * (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) = p * pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) - pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1))
                  with [
                    (if min e e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) = (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1))) h23.1) (congrArg (fun (z : Int) => (if e1 = 0 then (1 : Int) else z)) h26.1)),
                    (if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) = p * pow p (max e e1 - 1) - pow p (max e e1 - 1) := if_neg (by omega),
                    pow p (max e e1 - 1) = pow p (e - 1) := (congrArg (fun (z : Int) => (pow p z)) h28.1)]
              note h30 : typed% Int, (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0
                  then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) = p * pow p (e - 1) * (if e1 = 0 then
                  (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) - pow p (e - 1) * (if e1 = 0 then (1 : Int)
                  else p * pow p (e1 - 1) - pow p (e1 - 1)) := by
                exact algebra% Int, (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) = p * pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) - pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1))
                  with [
                    (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = p * pow p (e - 1) - pow p (e - 1) := if_neg (by linear [h22, h4])]
              have h31 : typed% Int, p * pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p
                  (e1 - 1)) - pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1))
                  = p * pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) - pow
                  p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := by
                algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else p * pow p (e -
                  1) - pow p (e - 1)) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1))))
                  h29.1) (congrArg (fun (z : Int) => (p * pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p
                  (e1 - 1) - pow p (e1 - 1)) - pow p (e - 1) * (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) -
                  pow p (e1 - 1)) = z)) h30.1)) h31
          exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if e = 0 then (1 : Int) else pow p (e - 1) * (p
              - 1)) * (if e1 = 0 then (1 : Int) else pow p (e1 - 1) * (p - 1)))) h7.1) (congrArg (fun (z : Int) =>
              ((if max e e1 = 0 then (1 : Int) else p * pow p (max e e1 - 1) - pow p (max e e1 - 1)) * (if min e
              e1 = 0 then (1 : Int) else p * pow p (min e e1 - 1) - pow p (min e e1 - 1)) = z)) h10.1)) h32
        exact h33 (valuation p n) (valuation_nonneg _ _)
      exact h34 (valuation p m) (valuation_nonneg _ _)
    exact Euler.eq (Euler.mul (Euler.totient (Exponents.gcd (Exponents.of_pos h2 : Exponents (m) fun p : Int =>
        (valuation p m)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (gcd m
        n) fun p : Int => (min (valuation p m) (valuation p n))) : Euler (totient (gcd m n)) fun p : Int => (if
        min (valuation p m) (valuation p n) = 0 then (1 : Int) else pow p (min (valuation p m) (valuation p n) -
        1) * (p - 1))) (Euler.totient (Exponents.lcm (Exponents.of_pos h2 : Exponents (m) fun p : Int =>
        (valuation p m)) (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (lcm m
        n) fun p : Int => (max (valuation p m) (valuation p n))) : Euler (totient (lcm m n)) fun p : Int => (if
        max (valuation p m) (valuation p n) = 0 then (1 : Int) else pow p (max (valuation p m) (valuation p n) -
        1) * (p - 1))) : Euler (totient (gcd m n) * totient (lcm m n)) fun p : Int => ((if min (valuation p m)
        (valuation p n) = 0 then (1 : Int) else pow p (min (valuation p m) (valuation p n) - 1) * (p - 1)) * (if
        max (valuation p m) (valuation p n) = 0 then (1 : Int) else pow p (max (valuation p m) (valuation p n) -
        1) * (p - 1)))) (Euler.mul (Euler.totient (Exponents.of_pos h2 : Exponents (m) fun p : Int => (valuation p
        m)) : Euler (totient m) fun p : Int => (if valuation p m = 0 then (1 : Int) else pow p (valuation p m - 1)
        * (p - 1))) (Euler.totient (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) : Euler
        (totient n) fun p : Int => (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1)))
        : Euler (totient m * totient n) fun p : Int => ((if valuation p m = 0 then (1 : Int) else pow p (valuation
        p m - 1) * (p - 1)) * (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1)))) h35

/-- `forall n: nat, n >= 1 -> sum(d | n, totient(d)) = n` -/
theorem sum_divisors_13b6211bc3b7 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → List.sum (List.map (fun d : Int => totient d) (divisors n)) = n := by
  intro n _ h1
  have h2 : 0 < n := by linear [h1]
  have h34 : ∀ p : Int, Prime p → sum 0 (valuation p n) (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1)
      * (p - 1)) = pow p (valuation p n) := by
    intro p _
    have h33 : ∀ e : Int, 0 ≤ e → sum 0 e (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) =
        pow p e := by
      intro e h3
      note h4 : pow p (e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1) := by algebra
      have h6 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → (if i = 0 then (1 : Int) else pow p (i - 1) * (p - 1)) = 0 + 1 *
          (if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) := by
        intro i _ _
        note h5 : pow p (i - 1) * (p - 1) = p * pow p (i - 1) - pow p (i - 1) := by algebra
        exact algebra% Int, (if i = 0 then (1 : Int) else pow p (i - 1) * (p - 1)) = 0 + 1 * (if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1))
          using [
            1 : (if i = 0 then (1 : Int) else pow p (i - 1) * (p - 1)) = (if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) := (congrArg (fun (z : Int) => (if i = 0 then (1 : Int) else z)) h5.1)]
      have h7 : typed% Int, sum 0 (e - 1) (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) =
          sum 0 (e - 1) (fun i : Int => 0 + 1 * (if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)))
          := sum_congr h6
      have h8 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (if i = 0 then (1 : Int) else p * pow p (i - 1)
          - pow p (i - 1))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1)
          - pow p (i - 1)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (if i = 0 then
          (1 : Int) else p * pow p (i - 1) - pow p (i - 1))))
      note h9 : typed% Int, sum 0 e (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) = (if e
          = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) + sum 0 (e - 1) (fun i : Int => if i = 0 then
          (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) := by
        exact algebra% Int, sum 0 e (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1))
          with [
            sum 0 e (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) = sum 0 (e - 1) (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) + (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) := sum_last _ h3,
            (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) := (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h4.1),
            sum 0 (e - 1) (fun j : Int => if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) := Eq.trans h7 h8]
      have h30 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → typed% Int, (if e = 0 then (1 : Int) else p * pow p
          (e - 1) - pow p (e - 1)) + sum 0 (e - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1)
          - pow p (i - 1)) = pow p e := by
        refine induction_from 0 ?_ ?_
        · and_intros <;> intros <;> omega
        · intro t _ h10
          intro e h11 h12
          by_cases h13 : 0 = e
          · obtain rfl : 0 = e := h13
            note h14 : typed% Int, (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) + sum
                0 (0 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) =
                1 := by
              exact algebra% Int, (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) + sum 0 (0 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = 1
                with [
                  sum 0 (0 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = 0 := rfl,
                  (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) = 1 := rfl]
            note h15 : pow p 0 = p ^ 0 := by exact rfl
            note h16 : pow p 0 = 1 := by algebra [h15.1]
            have h17 : (1 : Int) = 1 := by decide +kernel
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p 0)) h14.1) (congrArg (fun (z : Int) =>
                (1 = z)) h16.1)) h17
          · obtain ⟨e1, h18⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset (by omega)
            obtain rfl : 1 + e1 = e := h18.2
            have h19 : 1 + e1 - 1 = e1 := by linear
            note h20 : typed% Int, (if 1 + e1 = 0 then (1 : Int) else p * pow p (1 + e1 - 1) - pow p (1 + e1 - 1))
                + sum 0 (1 + e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i -
                1)) = p * pow p e1 - pow p e1 + (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 -
                1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i -
                1)) := by
              exact algebra% Int, (if 1 + e1 = 0 then (1 : Int) else p * pow p (1 + e1 - 1) - pow p (1 + e1 - 1)) + sum 0 (1 + e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = p * pow p e1 - pow p e1 + (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1))
                with [
                  sum 0 (1 + e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = sum 0 e1 (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)))) h19),
                  sum 0 e1 (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) + (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := sum_last _ h18.1,
                  (if 1 + e1 = 0 then (1 : Int) else p * pow p (1 + e1 - 1) - pow p (1 + e1 - 1)) = p * pow p (1 + e1 - 1) - pow p (1 + e1 - 1) := if_neg (by linear [h18.1]),
                  pow p (1 + e1 - 1) = pow p e1 := (congrArg (fun (z : Int) => (pow p z)) h19)]
            have h21 : 1 + e1 = e1 + 1 := by linear
            note h22 : pow p (1 + e1) = pow p (e1 + 1) := by exact (congrArg (fun (z : Int) => (pow p z)) h21)
            note h23 : pow p (e1 + 1) = pow p 1 * pow p e1 := by
              exact pow_of_eq_add _ (by linear []) h18.1 (by linear)
            note h24 : pow p 1 = p ^ 1 := by exact rfl
            note h25 : pow p (1 + e1) = p * pow p e1 := by algebra [h22.1, h23.1, (pow p e1) * h24.1]
            have h26 : 1 + e1 = e1 + 1 := by linear
            note h27 : e1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h26) h11
            have h28 : e1 + 1 ≤ t := by linear [h27.1]
            have h29 : typed% Int, p * pow p e1 - pow p e1 + (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = p * pow p e1 := algebra% Int, p * pow p e1 - pow p e1 + (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = p * pow p e1
              using [
                1 : (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = pow p e1 := h10 e1 (by linear [h28]) h18.1]
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p (1 + e1))) h20.1) (congrArg (fun (z :
                Int) => (p * pow p e1 - pow p e1 + (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) - pow p (e1 -
                1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i -
                1)) = z)) h25.1)) h29
      have h31 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → typed% Int, (if e1 = 0 then (1 : Int) else p * pow p (e1 - 1) -
          pow p (e1 - 1)) + sum 0 (e1 - 1) (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p
          (i - 1)) = pow p e1 := h30 (e + 1) (by linear [h3])
      have h32 : typed% Int, (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) + sum 0 (e - 1)
          (fun i : Int => if i = 0 then (1 : Int) else p * pow p (i - 1) - pow p (i - 1)) = pow p e := h31 e
          (by linear []) h3
      exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e)) h9.1) h32
    exact h33 (valuation p n) (valuation_nonneg _ _)
  exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p
      n)) (fun (p : Int) (j : Int) => (if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1))) (fun d hpos0 hle0 =>
      (Euler.totient (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (totient d)
      fun p : Int => (if valuation p d = 0 then (1 : Int) else pow p (valuation p d - 1) * (p - 1)))) : Euler (sum
      1 n (fun d : Int => if d ∣ n then totient d else 0)) fun p : Int => (sum 0 (valuation p n) (fun j : Int =>
      if j = 0 then (1 : Int) else pow p (j - 1) * (p - 1)))) (sum_map_divisors _ _) : Euler (List.sum (List.map
      (fun d : Int => totient d) (divisors n))) fun p : Int => (sum 0 (valuation p n) (fun j : Int => if j = 0
      then (1 : Int) else pow p (j - 1) * (p - 1)))) (Euler.self (Exponents.of_pos h2 : Exponents (n)
      fun p : Int => (valuation p n)) : Euler (n) fun p : Int => (pow p (valuation p n))) h34

/-- `forall n p: nat, prime(p) -> liouville(p^n) = (-1)^n` -/
theorem prime_liouville_3c4521f2c020 :
    ∀ n : Int, 0 ≤ n → ∀ p : Int, 0 ≤ p → Prime p → liouville (pow p n) = pow (-1) n := by
  intro n h1 p _ h2
  by_cases h3 : 0 = p
  · obtain rfl : 0 = p := h3
    have h5 : ∀ n : Int, 0 ≤ n → Prime 0 → liouville (pow 0 n) = pow (-1) n := by
      intro n _ h4
      apply Classical.byContradiction
      intro _
      exact (literals% (Interval.by_boxes [(.atom (.prime (.num 0)))] (.refute 0))) [n, liouville (pow 0
          n)] [] (by decide +kernel) h4
    exact h5 n h1 h2
  · have h14 : ∀ p1 : Int, Prime p1 → 0 ≤ (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then
        (1 : Int) else 0) else 0) := by
      intro p1 _
      by_cases h6 : p = p1
      · obtain rfl : p = p1 := h6
        note h7 : n * (if p = p then (1 : Int) else 0) = n := by
          exact algebra% Int, n * (if p = p then (1 : Int) else 0) = n
            with [
              (if p = p then (1 : Int) else 0) = 1 := if_pos rfl]
        note h8 : (if 0 < n * (if p = p then (1 : Int) else 0) then n * (if p = p then (1 : Int) else 0) else 0) =
            (if 0 < n then n else 0) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then n * (if p = p then (1 : Int) else 0) else 0))
              h7.1) (congrArg (fun (z : Int) => (if 0 < n then z else 0)) h7.1))
        have h9 : 0 ≤ (if 0 < n then n else 0) := le_ite (by omega) (by omega)
        exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h8.1) h9
      · note h10 : n * (if p1 = p then (1 : Int) else 0) = 0 := by
          exact algebra% Int, n * (if p1 = p then (1 : Int) else 0) = 0
            with [
              (if p1 = p then (1 : Int) else 0) = 0 := if_neg (by omega)]
        have h11 : ¬((0 : Int) < 0) := by linear []
        note h12 : (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then (1 : Int) else 0) else
            0) = 0 := by
          exact if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(0 < z))) h10.1) h11)
        have h13 : (0 : Int) ≤ 0 := by decide +kernel
        exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h12.1) h13
    have h40 : ∀ p1 : Int, Prime p1 → pow (-1) (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p
        then (1 : Int) else 0) else 0) = (if p1 = p then pow (-1) n else 1) := by
      intro p1 _
      by_cases h15 : p = p1
      · obtain rfl : p = p1 := h15
        note h16 : n * (if p = p then (1 : Int) else 0) = n := by
          exact algebra% Int, n * (if p = p then (1 : Int) else 0) = n
            with [
              (if p = p then (1 : Int) else 0) = 1 := if_pos rfl]
        note h17 : (if 0 < n * (if p = p then (1 : Int) else 0) then n * (if p = p then (1 : Int) else 0) else 0)
            = (if 0 < n then n else 0) := by
          exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then n * (if p = p then (1 : Int) else 0) else 0))
              h16.1) (congrArg (fun (z : Int) => (if 0 < n then z else 0)) h16.1))
        note h18 : pow (-1) (if 0 < n * (if p = p then (1 : Int) else 0) then n * (if p = p then (1 : Int) else 0)
            else 0) = pow (-1) (if 0 < n then n else 0) := by
          exact (congrArg (fun (z : Int) => (pow (-1) z)) h17.1)
        note h19 : (if p = p then pow (-1) n else 1) = pow (-1) n := by exact if_pos rfl
        have h31 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → pow (-1) (if 0 < n then n else 0) = pow (-1)
            n := by
          refine induction_from 0 ?_ ?_
          · and_intros <;> intros <;> omega
          · intro t _ _
            intro n _ h20
            by_cases h21 : 0 = n
            · obtain rfl : 0 = n := h21
              decide +kernel
            · obtain ⟨n1, h22⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
              obtain rfl : 1 + n1 = n := h22.2
              note h23 : pow (-1) 1 = (-1) ^ 1 := by exact rfl
              note h24 : pow (-1) (n1 + 1) = pow (-1) n1 * pow (-1) 1 := by
                exact neg_one_pow_split (0 : Int) (by linear)
              note h25 : (if 0 < 1 + n1 then 1 + n1 else 0) = n1 + 1 := by
                exact algebra% Int, (if 0 < 1 + n1 then 1 + n1 else 0) = n1 + 1
                  with [
                    (if 0 < 1 + n1 then 1 + n1 else 0) = 1 + n1 := if_pos (by linear [h22.1])]
              note h26 : pow (-1) (if 0 < 1 + n1 then 1 + n1 else 0) = -pow (-1) n1 := by
                exact algebra% Int, pow (-1) (if 0 < 1 + n1 then 1 + n1 else 0) = -pow (-1) n1
                  with [
                    pow (-1) (if 0 < 1 + n1 then 1 + n1 else 0) = pow (-1) (n1 + 1) := (congrArg (fun (z : Int) => (pow (-1) z)) h25.1),
                    pow (-1) (n1 + 1) = pow (-1) n1 * pow (-1) 1 := h24.1,
                    pow (-1) 1 = (-1) ^ 1 := h23.1]
              have h27 : 1 + n1 = n1 + 1 := by linear
              note h28 : pow (-1) (1 + n1) = pow (-1) (n1 + 1) := by
                exact (congrArg (fun (z : Int) => (pow (-1) z)) h27)
              note h29 : pow (-1) (1 + n1) = -pow (-1) n1 := by algebra [h28.1, h24.1, (pow (-1) n1) * h23.1]
              have h30 : -pow (-1) n1 = -pow (-1) n1 := by algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow (-1) (1 + n1))) h26.1) (congrArg (fun (z
                  : Int) => (-pow (-1) n1 = z)) h29.1)) h30
        have h32 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → pow (-1) (if 0 < n1 then n1 else 0) = pow (-1) n1 := h31 (n +
            1) (by linear [h1])
        have h33 : pow (-1) (if 0 < n then n else 0) = pow (-1) n := h32 n (by linear []) h1
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = p then pow (-1) n else 1))) h18.1)
            (congrArg (fun (z : Int) => (pow (-1) (if 0 < n then n else 0) = z)) h19.1)) h33
      · note h34 : n * (if p1 = p then (1 : Int) else 0) = 0 := by
          exact algebra% Int, n * (if p1 = p then (1 : Int) else 0) = 0
            with [
              (if p1 = p then (1 : Int) else 0) = 0 := if_neg (by omega)]
        have h35 : ¬((0 : Int) < 0) := by linear []
        note h36 : (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then (1 : Int) else 0) else
            0) = 0 := by
          exact if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(0 < z))) h34.1) h35)
        note h37 : pow (-1) (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then (1 : Int) else
            0) else 0) = 1 := by
          exact algebra% Int, pow (-1) (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then (1 : Int) else 0) else 0) = 1
            with [
              pow (-1) (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then (1 : Int) else 0) else 0) = pow (-1) 0 := (congrArg (fun (z : Int) => (pow (-1) z)) h36.1),
              pow (-1) 0 = (-1) ^ 0 := rfl]
        note h38 : (if p1 = p then pow (-1) n else 1) = 1 := by exact if_neg (by omega)
        have h39 : (1 : Int) = 1 := by decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p1 = p then pow (-1) n else 1))) h37.1)
            (congrArg (fun (z : Int) => (1 = z)) h38.1)) h39
    exact Euler.eq (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.pow (Exponents.prime h2 :
        Exponents (p) fun p1 : Int => (if p1 = p then (1 : Int) else 0)) n h1 : Exponents (pow p n)
        fun p1 : Int => (n * (if p1 = p then (1 : Int) else 0))) (2 : Int) (fun (p1 : Int) (j : Int) => j) (fun p1
        => (by by_divisors p1 (pow p n))) : Additive (sum 2 (pow p n) (fun p1 : Int => if Prime p1 then valuation
        p1 (pow p n) else 0)) fun p1 : Int => (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p
        then (1 : Int) else 0) else 0)) (h14) : Euler (pow (-1) (sum 2 (pow p n) (fun p1 : Int => if Prime p1 then
        valuation p1 (pow p n) else 0))) fun p1 : Int => (pow (-1) (if 0 < n * (if p1 = p then (1 : Int) else 0)
        then n * (if p1 = p then (1 : Int) else 0) else 0))) rfl : Euler (liouville (pow p n))
        fun p1 : Int => (pow (-1) (if 0 < n * (if p1 = p then (1 : Int) else 0) then n * (if p1 = p then (1 : Int)
        else 0) else 0))) (Euler.single h2 (pow (-1) n) : Euler (pow (-1) n) fun p1 : Int => (if p1 = p then pow
        (-1) n else 1)) h40

/-- `forall n: nat, liouville(n^2) = 1` -/
theorem liouville_eef9c5f69bd4 :
    ∀ n : Int, 0 ≤ n → liouville (n ^ 2) = 1 := by
  intro n h1
  by_cases h2 : 0 = n
  · obtain rfl : 0 = n := h2
    note h3 : (0 ^ 2 : Int) = 0 := by algebra
    note h4 : liouville (0 ^ 2) = liouville 0 := by
      exact (congrArg (fun (z : Int) => (liouville z)) h3.1)
    note h5 : liouville 0 = 1 := by decide +kernel
    note h6 : liouville (0 ^ 2) = 1 := by algebra [h4.1, h5.1]
    have h7 : (1 : Int) = 1 := by algebra
    exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h6.1) h7
  · have h8 : 1 ≤ n := by omega
    have h9 : 0 < n := by linear [h8]
    have h11 : ∀ p : Int, Prime p → 0 ≤ (if 0 < 2 * valuation p n then 2 * valuation p n else 0) := by
      intro p _
      have h10 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < 2 * e then 2 * e else 0) := by
        intro e _
        exact le_ite (by omega) (by omega)
      exact h10 (valuation p n) (valuation_nonneg _ _)
    have h25 : ∀ p : Int, Prime p → pow (-1) (if 0 < 2 * valuation p n then 2 * valuation p n else 0) = pow p
        0 := by
      intro p _
      have h24 : ∀ e : Int, 0 ≤ e → pow (-1) (if 0 < 2 * e then 2 * e else 0) = pow p 0 := by
        intro e h12
        note h13 : pow p 0 = p ^ 0 := by exact rfl
        note h14 : pow p 0 = 1 := by algebra [h13.1]
        have h21 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → pow (-1) (if 0 < 2 * e then 2 * e else 0) =
            1 := by
          refine induction_from 0 ?_ ?_
          · and_intros <;> intros <;> omega
          · intro t _ _
            intro e _ h15
            by_cases h16 : 0 = e
            · obtain rfl : 0 = e := h16
              decide +kernel
            · obtain ⟨e1, h17⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset (by omega)
              obtain rfl : 1 + e1 = e := h17.2
              note h18 : (if 0 < 2 * (1 + e1) then 2 * (1 + e1) else 0) = 2 * e1 + 2 := by
                exact algebra% Int, (if 0 < 2 * (1 + e1) then 2 * (1 + e1) else 0) = 2 * e1 + 2
                  with [
                    (if 0 < 2 * (1 + e1) then 2 * (1 + e1) else 0) = 2 * (1 + e1) := if_pos (by linear [2 * h17.1])]
              note h19 : pow (-1) (if 0 < 2 * (1 + e1) then 2 * (1 + e1) else 0) = 1 := by
                exact algebra% Int, pow (-1) (if 0 < 2 * (1 + e1) then 2 * (1 + e1) else 0) = 1
                  with [
                    pow (-1) (if 0 < 2 * (1 + e1) then 2 * (1 + e1) else 0) = pow (-1) (2 * e1 + 2) := (congrArg (fun (z : Int) => (pow (-1) z)) h18.1),
                    pow (-1) (2 * e1 + 2) = pow (-1) 0 * pow (-1) 0 := neg_one_pow_split (e1 + 1) (by linear),
                    pow (-1) 0 = (-1) ^ 0 := rfl]
              have h20 : (1 : Int) = 1 := by algebra
              exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h19.1) h20
        have h22 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → pow (-1) (if 0 < 2 * e1 then 2 * e1 else 0) = 1 := h21 (e +
            1) (by linear [h12])
        have h23 : pow (-1) (if 0 < 2 * e then 2 * e else 0) = 1 := h22 e (by linear []) h12
        exact Eq.mpr (congrArg (fun (z : Int) => (pow (-1) (if 0 < 2 * e then 2 * e else 0) = z)) h14.1) h23
      exact h24 (valuation p n) (valuation_nonneg _ _)
    exact Euler.eq (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.npow (Exponents.of_pos h9
        : Exponents (n) fun p : Int => (valuation p n)) 2 : Exponents (n ^ 2) fun p : Int => (2 * valuation p n))
        (2 : Int) (fun (p : Int) (j : Int) => j) (fun p => (by by_divisors p (n ^ 2))) : Additive (sum 2 (n ^ 2)
        (fun p : Int => if Prime p then valuation p (n ^ 2) else 0)) fun p : Int => (if 0 < 2 * valuation p n then
        2 * valuation p n else 0)) (h11) : Euler (pow (-1) (sum 2 (n ^ 2) (fun p : Int => if Prime p then
        valuation p (n ^ 2) else 0))) fun p : Int => (pow (-1) (if 0 < 2 * valuation p n then 2 * valuation p n
        else 0))) rfl : Euler (liouville (n ^ 2)) fun p : Int => (pow (-1) (if 0 < 2 * valuation p n then
        2 * valuation p n else 0))) (Euler.self (Exponents.one : Exponents (1) fun p : Int => (0 : Int)) : Euler
        (1) fun p : Int => (pow p 0)) h25

/-- `forall m n: nat, liouville(gcd(m, n))*liouville(lcm(m, n)) = liouville(m)*liouville(n)` -/
theorem liouville_gcd_b5cda391c26b :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → liouville (gcd m n) * liouville (lcm m n) = liouville m * liouville n := by
  intro m h1 n h2
  by_cases h3 : 0 = m
  · obtain rfl : 0 = m := h3
    note h4 : liouville 0 = 1 := by decide +kernel
    note h5 : lcm 0 n = 0 := by simp [lcm]
    note h6 : liouville (lcm 0 n) = liouville 0 := by
      exact (congrArg (fun (z : Int) => (liouville z)) h5.1)
    note h7 : gcd 0 n = n := by simpa [gcd] using Int.natAbs_of_nonneg h2
    note h8 : liouville (gcd 0 n) = liouville n := by
      exact (congrArg (fun (z : Int) => (liouville z)) h7.1)
    note h9 : liouville (gcd 0 n) * liouville (lcm 0 n) = liouville n := by
      algebra [(liouville (gcd 0 n)) * h6.1, (liouville (gcd 0 n)) * h4.1, h8.1]
    note h10 : liouville 0 * liouville n = liouville n := by
      algebra [(liouville n) * h4.1]
    have h11 : liouville n = liouville n := by algebra
    exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = liouville 0 * liouville n)) h9.1)
        (congrArg (fun (z : Int) => (liouville n = z)) h10.1)) h11
  · by_cases h12 : 0 = n
    · obtain rfl : 0 = n := h12
      note h13 : liouville 0 = 1 := by decide +kernel
      note h14 : lcm m 0 = 0 := by simp [lcm]
      note h15 : liouville (lcm m 0) = liouville 0 := by
        exact (congrArg (fun (z : Int) => (liouville z)) h14.1)
      note h16 : gcd m 0 = m := by simpa [gcd] using Int.natAbs_of_nonneg h1
      note h17 : liouville (gcd m 0) = liouville m := by
        exact (congrArg (fun (z : Int) => (liouville z)) h16.1)
      note h18 : liouville (gcd m 0) * liouville (lcm m 0) = liouville m := by
        algebra [(liouville (gcd m 0)) * h15.1, (liouville (gcd m 0)) * h13.1, h17.1]
      note h19 : liouville m * liouville 0 = liouville m := by
        algebra [(liouville m) * h13.1]
      have h20 : liouville m = liouville m := by algebra
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = liouville m * liouville 0)) h18.1)
          (congrArg (fun (z : Int) => (liouville m = z)) h19.1)) h20
    · have h21 : 1 ≤ m := by omega
      have h22 : 0 < m := by linear [h21]
      have h23 : 1 ≤ n := by omega
      have h24 : 0 < n := by linear [h23]
      have h35 : ∀ p : Int, Prime p → 0 ≤ (if 0 < min (valuation p m) (valuation p n) then min (valuation p m)
          (valuation p n) else 0) := by
        intro p _
        have h34 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < min e (valuation p n) then min e (valuation p n) else 0) := by
          intro e _
          have h33 : ∀ e1 : Int, 0 ≤ e1 → 0 ≤ (if 0 < min e e1 then min e e1 else 0) := by
            intro e1 _
            by_cases h25 : e ≤ e1
            · note h26 : min e e1 = e := by exact Int.min_eq_left h25
              note h27 : (if 0 < min e e1 then min e e1 else 0) = (if 0 < e then e else 0) := by
                exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then min e e1 else 0)) h26.1) (congrArg (fun
                    (z : Int) => (if 0 < e then z else 0)) h26.1))
              have h28 : 0 ≤ (if 0 < e then e else 0) := le_ite (by omega) (by omega)
              exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h27.1) h28
            · have h29 : e1 + 1 ≤ e := by linear [h25]
              note h30 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h29])
              note h31 : (if 0 < min e e1 then min e e1 else 0) = (if 0 < e1 then e1 else 0) := by
                exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then min e e1 else 0)) h30.1) (congrArg (fun
                    (z : Int) => (if 0 < e1 then z else 0)) h30.1))
              have h32 : 0 ≤ (if 0 < e1 then e1 else 0) := le_ite (by omega) (by omega)
              exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h31.1) h32
          exact h33 (valuation p n) (valuation_nonneg _ _)
        exact h34 (valuation p m) (valuation_nonneg _ _)
      have h46 : ∀ p : Int, Prime p → 0 ≤ (if 0 < max (valuation p m) (valuation p n) then max (valuation p m)
          (valuation p n) else 0) := by
        intro p _
        have h45 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < max e (valuation p n) then max e (valuation p n) else 0) := by
          intro e h36
          have h44 : ∀ e1 : Int, 0 ≤ e1 → 0 ≤ (if 0 < max e e1 then max e e1 else 0) := by
            intro e1 h37
            by_cases h38 : e ≤ e1
            · note h39 : max e e1 = e1 := by exact Int.max_eq_right h38
              note h40 : (if 0 < max e e1 then max e e1 else 0) = (if 0 < e1 then e1 else 0) := by
                exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then max e e1 else 0)) h39.1) (congrArg (fun
                    (z : Int) => (if 0 < e1 then z else 0)) h39.1))
              have h41 : 0 ≤ (if 0 < e1 then e1 else 0) := le_ite (by omega) (by omega)
              exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h40.1) h41
            · have h42 : e1 + 1 ≤ e := by linear [h38]
              note h43 : (if 0 < max e e1 then max e e1 else 0) = e := by
                exact algebra% Int, (if 0 < max e e1 then max e e1 else 0) = e
                  with [
                    (if 0 < max e e1 then max e e1 else 0) = max e e1 := if_pos (by omega),
                    max e e1 = e := Int.max_eq_left (by linear [h42])]
              exact Eq.mpr (congrArg (fun (z : Int) => (0 ≤ z)) h43.1) h36
          exact h44 (valuation p n) (valuation_nonneg _ _)
        exact h45 (valuation p m) (valuation_nonneg _ _)
      have h48 : ∀ p : Int, Prime p → 0 ≤ (if 0 < valuation p m then valuation p m else 0) := by
        intro p _
        have h47 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < e then e else 0) := by
          intro e _
          exact le_ite (by omega) (by omega)
        exact h47 (valuation p m) (valuation_nonneg _ _)
      have h50 : ∀ p : Int, Prime p → 0 ≤ (if 0 < valuation p n then valuation p n else 0) := by
        intro p _
        have h49 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < e then e else 0) := by
          intro e _
          exact le_ite (by omega) (by omega)
        exact h49 (valuation p n) (valuation_nonneg _ _)
      have h71 : ∀ p : Int, Prime p → typed% Int, pow (-1) (if 0 < min (valuation p m) (valuation p n) then min
          (valuation p m) (valuation p n) else 0) * pow (-1) (if 0 < max (valuation p m) (valuation p n) then max
          (valuation p m) (valuation p n) else 0) = pow (-1) (if 0 < valuation p m then valuation p m else 0) *
          pow (-1) (if 0 < valuation p n then valuation p n else 0) := by
        intro p _
        have h70 : ∀ e : Int, 0 ≤ e → typed% Int, pow (-1) (if 0 < min e (valuation p n) then min e (valuation p
            n) else 0) * pow (-1) (if 0 < max e (valuation p n) then max e (valuation p n) else 0) = pow (-1) (if
            0 < e then e else 0) * pow (-1) (if 0 < valuation p n then valuation p n else 0) := by
          intro e _
          have h69 : ∀ e1 : Int, 0 ≤ e1 → typed% Int, pow (-1) (if 0 < min e e1 then min e e1 else 0) * pow (-1)
              (if 0 < max e e1 then max e e1 else 0) = pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1
              then e1 else 0) := by
            intro e1 h51
            note h52 : typed% Int, pow (-1) (if 0 < min e e1 then min e e1 else 0) * pow (-1) (if 0 < max e e1
                then max e e1 else 0) = pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e
                e1 then min e e1 else 0) := by
              exact algebra% Int, pow (-1) (if 0 < min e e1 then min e e1 else 0) * pow (-1) (if 0 < max e e1 then
                  max e e1 else 0) = pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e e1
                  then min e e1 else 0)
            have h68 : typed% Int, pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e e1
                then min e e1 else 0) = pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else
                0) := by
              by_cases h53 : e ≤ e1
              · note h54 : min e e1 = e := by exact Int.min_eq_left h53
                note h55 : (if 0 < min e e1 then min e e1 else 0) = (if 0 < e then e else 0) := by
                  exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then min e e1 else 0)) h54.1) (congrArg
                      (fun (z : Int) => (if 0 < e then z else 0)) h54.1))
                note h56 : max e e1 = e1 := by exact Int.max_eq_right h53
                note h57 : (if 0 < max e e1 then max e e1 else 0) = (if 0 < e1 then e1 else 0) := by
                  exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then max e e1 else 0)) h56.1) (congrArg
                      (fun (z : Int) => (if 0 < e1 then z else 0)) h56.1))
                note h58 : typed% Int, pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e e1
                    then min e e1 else 0) = pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else
                    0) := by
                  exact algebra% Int, pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e e1 then min e e1 else 0) = pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else 0)
                    with [
                      pow (-1) (if 0 < min e e1 then min e e1 else 0) = pow (-1) (if 0 < e then e else 0) := (congrArg (fun (z : Int) => (pow (-1) z)) h55.1),
                      pow (-1) (if 0 < max e e1 then max e e1 else 0) = pow (-1) (if 0 < e1 then e1 else 0) := (congrArg (fun (z : Int) => (pow (-1) z)) h57.1)]
                have h59 : pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) (if
                    0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else 0) := by
                  algebra
                exact Eq.mpr (congrArg (fun (z : Int) => (z = pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 <
                    e1 then e1 else 0))) h58.1) h59
              · have h60 : e1 + 1 ≤ e := by linear [h53]
                note h61 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h60])
                note h62 : (if 0 < min e e1 then min e e1 else 0) = (if 0 < e1 then e1 else 0) := by
                  exact (Eq.trans (congrArg (fun (z : Int) => (if 0 < z then min e e1 else 0)) h61.1) (congrArg
                      (fun (z : Int) => (if 0 < e1 then z else 0)) h61.1))
                note h63 : (if 0 < max e e1 then max e e1 else 0) = e := by
                  exact algebra% Int, (if 0 < max e e1 then max e e1 else 0) = e
                    with [
                      (if 0 < max e e1 then max e e1 else 0) = max e e1 := if_pos (by omega),
                      max e e1 = e := Int.max_eq_left (by linear [h60])]
                note h64 : pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e e1 then min e
                    e1 else 0) = pow (-1) e * pow (-1) (if 0 < e1 then e1 else 0) := by
                  exact algebra% Int, pow (-1) (if 0 < max e e1 then max e e1 else 0) * pow (-1) (if 0 < min e e1 then min e e1 else 0) = pow (-1) e * pow (-1) (if 0 < e1 then e1 else 0)
                    with [
                      pow (-1) (if 0 < min e e1 then min e e1 else 0) = pow (-1) (if 0 < e1 then e1 else 0) := (congrArg (fun (z : Int) => (pow (-1) z)) h62.1),
                      pow (-1) (if 0 < max e e1 then max e e1 else 0) = pow (-1) e := (congrArg (fun (z : Int) => (pow (-1) z)) h63.1)]
                note h65 : (if 0 < e then e else 0) = e := by exact if_pos (by linear [h60, h51])
                note h66 : pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) e *
                    pow (-1) (if 0 < e1 then e1 else 0) := by
                  exact algebra% Int, pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) e * pow (-1) (if 0 < e1 then e1 else 0)
                    with [
                      pow (-1) (if 0 < e then e else 0) = pow (-1) e := (congrArg (fun (z : Int) => (pow (-1) z)) h65.1)]
                have h67 : pow (-1) e * pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) e * pow (-1) (if 0 < e1
                    then e1 else 0) := by
                  algebra
                exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow (-1) (if 0 < e then e else 0) * pow
                    (-1) (if 0 < e1 then e1 else 0))) h64.1) (congrArg (fun (z : Int) => (pow (-1) e * pow (-1)
                    (if 0 < e1 then e1 else 0) = z)) h66.1)) h67
            exact Eq.mpr (congrArg (fun (z : Int) => (z = pow (-1) (if 0 < e then e else 0) * pow (-1) (if 0 < e1
                then e1 else 0))) h52.1) h68
          exact h69 (valuation p n) (valuation_nonneg _ _)
        exact h70 (valuation p m) (valuation_nonneg _ _)
      exact Euler.eq (Euler.mul (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.gcd
          (Exponents.of_pos h22 : Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos h24 : Exponents
          (n) fun p : Int => (valuation p n)) : Exponents (gcd m n) fun p : Int => (min (valuation p m) (valuation
          p n))) (2 : Int) (fun (p : Int) (j : Int) => j) (fun p => (by by_divisors p (gcd m n))) : Additive (sum
          2 (gcd m n) (fun p : Int => if Prime p then valuation p (gcd m n) else 0)) fun p : Int => (if 0 < min
          (valuation p m) (valuation p n) then min (valuation p m) (valuation p n) else 0)) (h35) : Euler (pow
          (-1) (sum 2 (gcd m n) (fun p : Int => if Prime p then valuation p (gcd m n) else 0))) fun p : Int =>
          (pow (-1) (if 0 < min (valuation p m) (valuation p n) then min (valuation p m) (valuation p n) else 0)))
          rfl : Euler (liouville (gcd m n)) fun p : Int => (pow (-1) (if 0 < min (valuation p m)
          (valuation p n) then min (valuation p m) (valuation p n) else 0))) (Euler.congr (Euler.of_sum (-1 : Int)
          (Additive.of_primes (Exponents.lcm (Exponents.of_pos h22 : Exponents (m) fun p : Int => (valuation p m))
          (Exponents.of_pos h24 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (lcm m n)
          fun p : Int => (max (valuation p m) (valuation p n))) (2 : Int) (fun (p : Int) (j : Int) => j) (fun p =>
          (by by_divisors p (lcm m n))) : Additive (sum 2 (lcm m n) (fun p : Int => if Prime p then valuation p
          (lcm m n) else 0)) fun p : Int => (if 0 < max (valuation p m) (valuation p n) then max (valuation p m)
          (valuation p n) else 0)) (h46) : Euler (pow (-1) (sum 2 (lcm m n) (fun p : Int => if Prime p then
          valuation p (lcm m n) else 0))) fun p : Int => (pow (-1) (if 0 < max (valuation p m) (valuation p n)
          then max (valuation p m) (valuation p n) else 0))) rfl : Euler (liouville (lcm m n))
          fun p : Int => (pow (-1) (if 0 < max (valuation p m) (valuation p n) then max (valuation p m) (valuation
          p n) else 0))) : Euler (liouville (gcd m n) * liouville (lcm m n)) fun p : Int => (pow
          (-1) (if 0 < min (valuation p m) (valuation p n) then min (valuation p m) (valuation p n) else 0) * pow
          (-1) (if 0 < max (valuation p m) (valuation p n) then max (valuation p m) (valuation p n) else 0)))
          (Euler.mul (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.of_pos h22 : Exponents
          (m) fun p : Int => (valuation p m)) (2 : Int) (fun (p : Int) (j : Int) => j) (fun p =>
          (by by_divisors p m)) : Additive (sum 2 m (fun p : Int => if Prime p then valuation p m else 0))
          fun p : Int => (if 0 < valuation p m then valuation p m else 0)) (h48) : Euler (pow (-1) (sum 2 m
          (fun p : Int => if Prime p then valuation p m else 0))) fun p : Int => (pow (-1) (if 0 < valuation p m
          then valuation p m else 0))) rfl : Euler (liouville m) fun p : Int => (pow (-1) (if 0 <
          valuation p m then valuation p m else 0))) (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes
          (Exponents.of_pos h24 : Exponents (n) fun p : Int => (valuation p n)) (2 : Int) (fun (p : Int) (j : Int)
          => j) (fun p => (by by_divisors p n)) : Additive (sum 2 n (fun p : Int => if Prime p then valuation p n
          else 0)) fun p : Int => (if 0 < valuation p n then valuation p n else 0)) (h50) : Euler (pow (-1) (sum 2
          n (fun p : Int => if Prime p then valuation p n else 0))) fun p : Int => (pow (-1) (if 0 < valuation p n
          then valuation p n else 0))) rfl : Euler (liouville n) fun p : Int => (pow (-1) (if 0 <
          valuation p n then valuation p n else 0))) : Euler (liouville m * liouville n)
          fun p : Int => (pow (-1) (if 0 < valuation p m then valuation p m else 0) * pow (-1) (if 0 < valuation p
          n then valuation p n else 0))) h71

/-- `forall n: nat, n >= 1 -> sum(d | n, liouville(d)) = sum(d | n, liouville(d))^2` -/
theorem sum_divisors_d9d2127dbd04 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → List.sum (List.map (fun d : Int => liouville d) (divisors n)) = List.sum (List.map (fun d : Int => liouville d) (divisors n)) ^ 2 := by
  intro n _ h1
  have h2 : 0 < n := by linear [h1]
  have h4 : ∀ d p : Int, Prime p → 0 ≤ (if 0 < valuation p d then valuation p d else 0) := by
    intro d p _
    have h3 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < e then e else 0) := by
      intro e _
      exact le_ite (by omega) (by omega)
    exact h3 (valuation p d) (valuation_nonneg _ _)
  have h6 : ∀ d p : Int, Prime p → 0 ≤ (if 0 < valuation p d then valuation p d else 0) := by
    intro d p _
    have h5 : ∀ e : Int, 0 ≤ e → 0 ≤ (if 0 < e then e else 0) := by
      intro e _
      exact le_ite (by omega) (by omega)
    exact h5 (valuation p d) (valuation_nonneg _ _)
  have h52 : ∀ p : Int, Prime p → sum 0 (valuation p n) (fun j : Int => pow (-1) (if 0 < j then j else 0)) = sum 0
      (valuation p n) (fun j : Int => pow (-1) (if 0 < j then j else 0)) ^ 2 := by
    intro p _
    have h51 : ∀ e : Int, 0 ≤ e → sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) = sum 0 e
        (fun j : Int => pow (-1) (if 0 < j then j else 0)) ^ 2 := by
      intro e h7
      note h8 : sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) = pow (-1) (if 0 < e then e else 0) +
          sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) := by
        exact algebra% Int, sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) = pow (-1) (if 0 < e then e else 0) + sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))
          with [
            sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) = sum 0 (e - 1) (fun j : Int => pow (-1) (if 0 < j then j else 0)) + pow (-1) (if 0 < e then e else 0) := (sum_last _ h7),
            sum 0 (e - 1) (fun j : Int => pow (-1) (if 0 < j then j else 0)) = sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) := rfl]
      note h9 : typed% Int, sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) ^ 2 = pow (-1) (if 0 < e
          then e else 0) ^ 2 + 2 * (pow (-1) (if 0 < e then e else 0) * sum 0 (e - 1) (fun i : Int => pow (-1) (if
          0 < i then i else 0))) + sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := by
        exact algebra% Int, sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) ^ 2 = pow (-1) (if 0 < e then e else 0) ^ 2 + 2 * (pow (-1) (if 0 < e then e else 0) * sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2
          with [
            sum 0 e (fun j : Int => pow (-1) (if 0 < j then j else 0)) = sum 0 (e - 1) (fun j : Int => pow (-1) (if 0 < j then j else 0)) + pow (-1) (if 0 < e then e else 0) := (sum_last _ h7),
            sum 0 (e - 1) (fun j : Int => pow (-1) (if 0 < j then j else 0)) = sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) := rfl]
      have h48 : ∀ t : Int, 0 ≤ t → (∀ e : Int, e < t → 0 ≤ e → pow (-1) (if 0 < e then e else 0) + sum 0 (e - 1)
          (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e then e else 0) ^ 2 + 2 * (pow
          (-1) (if 0 < e then e else 0) * sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum
          0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2) ∧ (∀ e : Int, e < t → 1 ≤ e → sum 0 (e
          - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 <
          i then i else 0)) ^ 2) := by
        refine induction_from 0 ?_ ?_
        · and_intros <;> intros <;> omega
        · intro t _ h10
          have h35 : ∀ e : Int, e < t + 1 → 0 ≤ e → typed% Int, pow (-1) (if 0 < e then e else 0) + sum 0 (e - 1)
              (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e then e else 0) ^ 2 + 2 *
              (pow (-1) (if 0 < e then e else 0) * sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else
              0))) + sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := by
            intro e h11 h12
            by_cases h13 : 0 = e
            · obtain rfl : 0 = e := h13
              decide +kernel
            · have h14 : 1 ≤ e := by omega
              obtain ⟨e1, h15⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset h14
              obtain rfl : 1 + e1 = e := h15.2
              note h16 : pow (-1) (e1 + 1) = pow (-1) e1 * pow (-1) 1 := by
                exact neg_one_pow_split (0 : Int) (by linear)
              note h17 : (if 0 < 1 + e1 then 1 + e1 else 0) = e1 + 1 := by
                exact algebra% Int, (if 0 < 1 + e1 then 1 + e1 else 0) = e1 + 1
                  with [
                    (if 0 < 1 + e1 then 1 + e1 else 0) = 1 + e1 := if_pos (by linear [h15.1])]
              note h18 : pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) = pow (-1) (e1 + 1) := by
                exact (congrArg (fun (z : Int) => (pow (-1) z)) h17.1)
              have h19 : 1 + e1 - 1 = e1 := by linear
              note h20 : sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 e1
                  (fun i : Int => pow (-1) (if 0 < i then i else 0)) := by
                exact (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow (-1) (if 0 < i then i else 0))))
                    h19)
              note h21 : typed% Int, pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) + sum 0 (1 + e1 - 1)
                  (fun i : Int => pow (-1) (if 0 < i then i else 0)) = -pow (-1) e1 + pow (-1) (if 0 < e1 then e1
                  else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) := by
                exact algebra% Int, pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) + sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = -pow (-1) e1 + pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))
                  with [
                    sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) := h20.1,
                    sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) + pow (-1) (if 0 < e1 then e1 else 0) := (sum_last _ h15.1),
                    pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) = pow (-1) (e1 + 1) := h18.1,
                    pow (-1) (e1 + 1) = pow (-1) e1 * pow (-1) 1 := h16.1,
                    pow (-1) 1 = (-1) ^ 1 := rfl]
              note h22 : typed% Int, pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < 1 +
                  e1 then 1 + e1 else 0) * sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)))
                  + sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 = pow (-1) e1 ^ 2 -
                  2 * (pow (-1) e1 * pow (-1) (if 0 < e1 then e1 else 0)) - 2 * (pow (-1) e1 * sum 0 (e1 - 1)
                  (fun i : Int => pow (-1) (if 0 < i then i else 0))) + pow (-1) (if 0 < e1 then e1 else 0) ^ 2 +
                  2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i
                  then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := by
                exact algebra% Int, pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) * sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 = pow (-1) e1 ^ 2 - 2 * (pow (-1) e1 * pow (-1) (if 0 < e1 then e1 else 0)) - 2 * (pow (-1) e1 * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2
                  with [
                    sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) := h20.1,
                    sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) + pow (-1) (if 0 < e1 then e1 else 0) := (sum_last _ h15.1),
                    pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) = pow (-1) (e1 + 1) := h18.1,
                    pow (-1) (e1 + 1) = pow (-1) e1 * pow (-1) 1 := h16.1,
                    pow (-1) 1 = (-1) ^ 1 := rfl]
              have h34 : typed% Int, -pow (-1) e1 + pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1)
                  (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) e1 ^ 2 - 2 * (pow (-1) e1 * pow
                  (-1) (if 0 < e1 then e1 else 0)) - 2 * (pow (-1) e1 * sum 0 (e1 - 1) (fun i : Int => pow (-1)
                  (if 0 < i then i else 0))) + pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1
                  then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1
                  - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := by
                by_cases h23 : 0 = e1
                · obtain rfl : 0 = e1 := h23
                  decide +kernel
                · have h24 : 1 + e1 = e1 + 1 := by linear
                  note h25 : 1 ≤ e1 + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (1 ≤ z)) h24) h14
                  have h26 : 1 ≤ e1 := by
                    have := h25.1
                    omega
                  note h27 : (if 0 < e1 then e1 else 0) = e1 := by exact if_pos (by linear [h26])
                  note h28 : pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) e1 := by
                    exact (congrArg (fun (z : Int) => (pow (-1) z)) h27.1)
                  note h29 : typed% Int, -pow (-1) e1 + pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1)
                      (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int => pow (-1)
                      (if 0 < i then i else 0)) := by
                    exact algebra% Int, -pow (-1) e1 + pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))
                      with [
                        pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) e1 := h28.1]
                  note h30 : typed% Int, pow (-1) e1 ^ 2 - 2 * (pow (-1) e1 * pow (-1) (if 0 < e1 then e1 else 0))
                      - 2 * (pow (-1) e1 * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) +
                      pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0
                      (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1)
                      (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 = sum 0 (e1 - 1) (fun i : Int => pow
                      (-1) (if 0 < i then i else 0)) ^ 2 := by
                    exact algebra% Int, pow (-1) e1 ^ 2 - 2 * (pow (-1) e1 * pow (-1) (if 0 < e1 then e1 else 0)) - 2 * (pow (-1) e1 * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 = sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2
                      with [
                        pow (-1) (if 0 < e1 then e1 else 0) = pow (-1) e1 := h28.1]
                  note h31 : e1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h24) h11
                  have h32 : e1 + 1 ≤ t := by linear [h31.1]
                  have h33 : sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1)
                      (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := h10.2 e1 (by linear [h32]) h26
                  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow (-1) e1 ^ 2 - 2 * (pow (-1) e1 * pow
                      (-1) (if 0 < e1 then e1 else 0)) - 2 * (pow (-1) e1 * sum 0 (e1 - 1) (fun i : Int => pow
                      (-1) (if 0 < i then i else 0))) + pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1)
                      (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else
                      0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2)) h29.1)
                      (congrArg (fun (z : Int) => (sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else
                      0)) = z)) h30.1)) h33
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0)
                  ^ 2 + 2 * (pow (-1) (if 0 < 1 + e1 then 1 + e1 else 0) * sum 0 (1 + e1 - 1) (fun i : Int => pow
                  (-1) (if 0 < i then i else 0))) + sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i
                  else 0)) ^ 2)) h21.1) (congrArg (fun (z : Int) => (-pow (-1) e1 + pow (-1) (if 0 < e1 then e1
                  else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = z)) h22.1)) h34
          have h47 : ∀ e : Int, e < t + 1 → 1 ≤ e → sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else
              0)) = sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := by
            intro e h36 h37
            obtain ⟨e1, h38⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset h37
            obtain rfl : 1 + e1 = e := h38.2
            have h39 : 1 + e1 - 1 = e1 := by linear
            note h40 : sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 e1
                (fun i : Int => pow (-1) (if 0 < i then i else 0)) := by
              exact (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow (-1) (if 0 < i then i else 0)))) h39)
            note h41 : sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e1
                then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) := by
              exact algebra% Int, sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))
                with [
                  sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) := h40.1,
                  sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) + pow (-1) (if 0 < e1 then e1 else 0) := (sum_last _ h38.1)]
            note h42 : typed% Int, sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 = pow
                (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1)
                (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if
                0 < i then i else 0)) ^ 2 := by
              exact algebra% Int, sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 = pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2
                with [
                  sum 0 (1 + e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) := h40.1,
                  sum 0 e1 (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) + pow (-1) (if 0 < e1 then e1 else 0) := (sum_last _ h38.1)]
            have h43 : 1 + e1 = e1 + 1 := by linear
            note h44 : e1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h43) h36
            have h45 : e1 + 1 ≤ t := by linear [h44.1]
            have h46 : typed% Int, pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := algebra% Int, pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2
              using [
                1 : pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2 := h10.1 e1 (by linear [h45]) h38.1]
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = sum 0 (1 + e1 - 1) (fun i : Int => pow (-1)
                (if 0 < i then i else 0)) ^ 2)) h41.1) (congrArg (fun (z : Int) => (pow (-1) (if 0 < e1 then e1
                else 0) + sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = z)) h42.1)) h46
          exact ⟨h35, h47⟩
      have h49 : (∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → pow (-1) (if 0 < e1 then e1 else 0) + sum 0 (e1 - 1)
          (fun i : Int => pow (-1) (if 0 < i then i else 0)) = pow (-1) (if 0 < e1 then e1 else 0) ^ 2 + 2 * (pow
          (-1) (if 0 < e1 then e1 else 0) * sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) +
          sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) ^ 2) ∧ (∀ e1 : Int, e1 < e + 1 → 1 ≤
          e1 → sum 0 (e1 - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0)) = sum 0 (e1 - 1) (fun i : Int =>
          pow (-1) (if 0 < i then i else 0)) ^ 2) := h48 (e + 1) (by linear [h7])
      have h50 : typed% Int, pow (-1) (if 0 < e then e else 0) + sum 0 (e - 1) (fun i : Int => pow (-1) (if 0 < i
          then i else 0)) = pow (-1) (if 0 < e then e else 0) ^ 2 + 2 * (pow (-1) (if 0 < e then e else 0) * sum 0
          (e - 1) (fun i : Int => pow (-1) (if 0 < i then i else 0))) + sum 0 (e - 1) (fun i : Int => pow (-1) (if
          0 < i then i else 0)) ^ 2 := h49.1 e (by linear []) h7
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = sum 0 e (fun j : Int => pow (-1) (if 0 < j then j
          else 0)) ^ 2)) h8.1) (congrArg (fun (z : Int) => (pow (-1) (if 0 < e then e else 0) + sum 0 (e - 1)
          (fun i : Int => pow (-1) (if 0 < i then i else 0)) = z)) h9.1)) h50
    exact h51 (valuation p n) (valuation_nonneg _ _)
  exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p
      n)) (fun (p : Int) (j : Int) => (pow (-1) (if 0 < j then j else 0))) (fun d hpos0 hle0 => (Euler.congr
      (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.of_pos hpos0 : Exponents (d) fun p : Int =>
      (valuation p d)) (2 : Int) (fun (p : Int) (j1 : Int) => j1) (fun p => (by by_divisors p d)) : Additive (sum
      2 d (fun p : Int => if Prime p then valuation p d else 0)) fun p : Int => (if 0 < valuation p d then
      valuation p d else 0)) (h4 d) : Euler (pow (-1) (sum 2 d (fun p : Int => if Prime p then valuation p d else
      0))) fun p : Int => (pow (-1) (if 0 < valuation p d then valuation p d else 0))) rfl : Euler
      (liouville d) fun p : Int => (pow (-1) (if 0 < valuation p d then valuation p d else 0)))) : Euler
      (sum 1 n (fun d : Int => if d ∣ n then liouville d else 0)) fun p : Int => (sum 0 (valuation p n)
      (fun j : Int => pow (-1) (if 0 < j then j else 0)))) (sum_map_divisors _ _) : Euler (List.sum (List.map
      (fun d : Int => liouville d) (divisors n))) fun p : Int => (sum 0 (valuation p n) (fun j : Int =>
      pow (-1) (if 0 < j then j else 0)))) (Euler.npow (Euler.congr (Euler.divisor_sum (Exponents.of_pos h2 :
      Exponents (n) fun p : Int => (valuation p n)) (fun (p : Int) (j : Int) => (pow (-1) (if 0 < j then j else
      0))) (fun d hpos0 hle0 => (Euler.congr (Euler.of_sum (-1 : Int) (Additive.of_primes (Exponents.of_pos hpos0
      : Exponents (d) fun p : Int => (valuation p d)) (2 : Int) (fun (p : Int) (j1 : Int) => j1) (fun p =>
      (by by_divisors p d)) : Additive (sum 2 d (fun p : Int => if Prime p then valuation p d else 0))
      fun p : Int => (if 0 < valuation p d then valuation p d else 0)) (h6 d) : Euler (pow (-1) (sum 2 d
      (fun p : Int => if Prime p then valuation p d else 0))) fun p : Int => (pow (-1) (if 0 < valuation p d then
      valuation p d else 0))) rfl : Euler (liouville d) fun p : Int => (pow (-1) (if 0 < valuation p d
      then valuation p d else 0)))) : Euler (sum 1 n (fun d : Int => if d ∣ n then liouville d else 0))
      fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow (-1) (if 0 < j then j else 0)))) (sum_map_divisors
      _ _) : Euler (List.sum (List.map (fun d : Int => liouville d) (divisors n))) fun p : Int => (sum 0
      (valuation p n) (fun j : Int => pow (-1) (if 0 < j then j else 0)))) 2 : Euler (List.sum (List.map
      (fun d : Int => liouville d) (divisors n)) ^ 2) fun p : Int => (sum 0 (valuation p n)
      (fun j : Int => pow (-1) (if 0 < j then j else 0)) ^ 2)) h52

/-!
```
def jordan(n: nat) = sum(d = 1..n, if d | n then d^2*mobius(n // d) else 0)
```
-/

def jordan (n : Int) : Int :=
  sum 1 n (fun d : Int => if d ∣ n then d ^ 2 * mobius (n / d) else 0)

abbrev jordan_29bc0dd1 := @jordan

/-- `forall n p: nat, prime(p) -> jordan(p^(n + 1)) = p^(2*n + 2) - p^(2*n)` -/
theorem prime_jordan_11be20f2b280 :
    ∀ n : Int, 0 ≤ n → ∀ p : Int, 0 ≤ p → Prime p → (if 0 ≤ pow p (n + 1) then (∀ d : Int, 1 ≤ d → d ≤ pow p (n + 1) → d ∣ pow p (n + 1) → 0 < pow p (n + 1) / d) else False) ∧ jordan (pow p (n + 1)) = pow p (2 * n + 2) - pow p (2 * n) := by
  intro n h1 p h2 h3
  constructor
  · have h6 : ∀ d : Int, 1 ≤ d → d ≤ pow p (n + 1) → d ∣ pow p (n + 1) → 0 < pow p (n + 1) / d := by
      intro d h4 h5 _
      exact ediv_pos (by linear [h4]) h5
    exact if_holds (pow_nonneg h2 _) h6
  · by_cases h7 : 0 = p
    · obtain rfl : 0 = p := h7
      have h8 : pow 0 (2 * n + 2) - pow 0 (2 * n) = -pow 0 (2 * n) + pow 0 (2 * n + 2) := by linear
      have h12 : ∀ n : Int, 0 ≤ n → Prime 0 → jordan (pow 0 (n + 1)) = -pow 0 (2 * n) + pow 0 (2 * n +
          2) := by
        intro n h9 h10
        have h11 : pow 0 (n + 1) = pow 0 n * 0 ^ 1 := pow_peel 1 h9 rfl
        exact algebra% Int, jordan (pow 0 (n + 1)) = -pow 0 (2 * n) + pow 0 (2 * n + 2)
          with [
            pow 0 (n + 1) = pow 0 n * 0 ^ 1 := h11,
            totient (pow 0 (n + 1)) = totient 0 := congrArg _ (by algebra [h11]),
            totient 0 = 0 := by decide +kernel,
            pow 0 (2 * n + 2) = pow 0 (2 * n) * 0 ^ 2 := pow_peel 2 (by linear [2 * h9]) rfl,
            pow 0 (2 * n) = pow 0 n ^ 2 * pow 0 0 := pow_split 2 h9 (by linear []) (by linear),
            pow 0 0 = 1 := by decide +kernel,
            jordan (pow 0 (n + 1)) = jordan 0 := congrArg _ (by algebra [h11]),
            jordan 0 = 0 := by decide +kernel]
          using [
            pow 0 n : totient (pow 0 (n + 1)) = pow 0 (n + 1) - pow 0 n := prime_totient_1c6d7ae00416 n h9 (0 : Int) (by linear []) h10]
      have h13 : jordan (pow 0 (n + 1)) = -pow 0 (2 * n) + pow 0 (2 * n + 2) := h12 n h1 h3
      exact Eq.mpr (congrArg (fun (z : Int) => (jordan (pow 0 (n + 1)) = z)) h8) h13
    · have h14 : 0 ≤ n + 1 := by linear [h1]
      have h39 : ∀ p1 : Int, Prime p1 → typed% Int, sum 0 ((n + 1) * (if p1 = p then (1 : Int) else 0))
          (fun j : Int => pow p1 j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int)
          else if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = (if p1 = p then
          pow p (2 * n + 2) - pow p (2 * n) else 1) := by
        intro p1 _
        by_cases h15 : p = p1
        · obtain rfl : p = p1 := h15
          note h16 : (n + 1) * (if p = p then (1 : Int) else 0) = n + 1 := by
            exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) = n + 1
              with [
                (if p = p then (1 : Int) else 0) = 1 := (if_pos rfl)]
          note h17 : (n + 1) * (if p = p then (1 : Int) else 0) - (n + 1) = 0 := by
            exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) - (n + 1) = 0
              with [
                (if p = p then (1 : Int) else 0) = 1 := (if_pos rfl)]
          have h18 : (0 : Int) = 0 := rfl
          have h19 : n + 1 - 1 = n := Int.add_sub_cancel ..
          note h20 : (n + 1) * (if p = p then (1 : Int) else 0) - n = 1 := by
            exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) - n = 1
              with [
                (if p = p then (1 : Int) else 0) = 1 := (if_pos rfl)]
          have h21 : ¬((1 : Int) = 0) := by linear []
          have h22 : (1 : Int) = 1 := rfl
          have h28 : ∀ i : Int, 0 ≤ i → i ≤ n - 1 → typed% Int, pow p i ^ 2 * (if (n + 1) * (if p = p then (1 :
              Int) else 0) - i = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then
              (-1 : Int) else 0) = 0 := by
            intro i _ h23
            note h24 : (n + 1) * (if p = p then (1 : Int) else 0) - i = -i + n + 1 := by
              exact algebra% Int, (n + 1) * (if p = p then (1 : Int) else 0) - i = -i + n + 1
                with [
                  (if p = p then (1 : Int) else 0) = 1 := if_pos rfl]
            have h25 : ¬(-i + n + 1 = 0) := by linear [h23]
            have h26 : ¬(-i + n + 1 = 1) := by linear [h23]
            note h27 : typed% Int, pow p i ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 0 then (1 :
                Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) = 0 := by
              exact algebra% Int, pow p i ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) = 0
                with [
                  (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) = (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h24.1) h25),
                  (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) = 0 := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 1))) h24.1) h26)]
            exact algebra% Int, pow p i ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) = 0
              using [
                1 : pow p i ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - i = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - i = 1 then (-1 : Int) else 0) = 0 := h27.1]
          have h29 : typed% Int, sum 0 (n - 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 :
              Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then
              (-1 : Int) else 0)) = sum 0 (n - 1) (fun i : Int => (0 : Int)) := sum_congr h28
          note h30 : typed% Int, sum 0 ((n + 1) * (if p = p then (1 : Int) else 0)) (fun j : Int => pow p j ^ 2 *
              (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p
              then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = p ^ 2 * pow p n ^ 2 - pow p n ^ 2 := by
            exact algebra% Int, sum 0 ((n + 1) * (if p = p then (1 : Int) else 0)) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = p ^ 2 * pow p n ^ 2 - pow p n ^ 2
              with [
                sum 0 ((n + 1) * (if p = p then (1 : Int) else 0)) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = sum 0 (n + 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)))) h16.1),
                sum 0 (n + 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = sum 0 (n + 1 - 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) + pow p (n + 1) ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - (n + 1) = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - (n + 1) = 1 then (-1 : Int) else 0) := sum_last _ (by linear [h1]),
                (if (n + 1) * (if p = p then (1 : Int) else 0) - (n + 1) = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - (n + 1) = 1 then (-1 : Int) else 0) = 1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h17.1) h18),
                pow p (n + 1) = pow p 1 * pow p n := pow_of_eq_add _ (by linear []) h1 (by linear),
                pow p 1 = p ^ 1 := rfl,
                sum 0 (n + 1 - 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = sum 0 n (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)))) h19),
                sum 0 n (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = sum 0 (n - 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) + pow p n ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - n = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - n = 1 then (-1 : Int) else 0) := sum_last _ h1,
                (if (n + 1) * (if p = p then (1 : Int) else 0) - n = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - n = 1 then (-1 : Int) else 0) = (if (n + 1) * (if p = p then (1 : Int) else 0) - n = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h20.1) h21),
                (if (n + 1) * (if p = p then (1 : Int) else 0) - n = 1 then (-1 : Int) else 0) = -1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h20.1) h22),
                sum 0 (n - 1) (fun j : Int => pow p j ^ 2 * (if (n + 1) * (if p = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h29 ((sum_no_multiples _ _))]
          note h31 : (if p = p then pow p (2 * n + 2) - pow p (2 * n) else 1) = p ^ 2 * pow p n ^ 2 - pow p n ^
              2 := by
            exact algebra% Int, (if p = p then pow p (2 * n + 2) - pow p (2 * n) else 1) = p ^ 2 * pow p n ^ 2 - pow p n ^ 2
              with [
                (if p = p then pow p (2 * n + 2) - pow p (2 * n) else 1) = pow p (2 * n + 2) - pow p (2 * n) := if_pos rfl,
                pow p (2 * n + 2) = pow p 2 * pow p (2 * n) := pow_of_eq_add _ (by linear []) (by linear [2 * h1]) (by linear),
                pow p (2 * n) = pow p n * pow p n := pow_of_eq_add _ h1 h1 (by linear),
                pow p 2 = p ^ 2 := rfl]
          have h32 : p ^ 2 * pow p n ^ 2 - pow p n ^ 2 = p ^ 2 * pow p n ^ 2 - pow p n ^ 2 := by algebra
          exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = p then pow p (2 * n + 2) - pow p (2 * n)
              else 1))) h30.1) (congrArg (fun (z : Int) => (p ^ 2 * pow p n ^ 2 - pow p n ^ 2 = z)) h31.1)) h32
        · note h33 : (n + 1) * (if p1 = p then (1 : Int) else 0) = 0 := by
            exact algebra% Int, (n + 1) * (if p1 = p then (1 : Int) else 0) = 0
              with [
                (if p1 = p then (1 : Int) else 0) = 0 := (if_neg (by omega))]
          note h34 : (n + 1) * (if p1 = p then (1 : Int) else 0) - 0 = 0 := by
            exact algebra% Int, (n + 1) * (if p1 = p then (1 : Int) else 0) - 0 = 0
              with [
                (if p1 = p then (1 : Int) else 0) = 0 := (if_neg (by omega))]
          have h35 : (0 : Int) = 0 := rfl
          note h36 : typed% Int, sum 0 ((n + 1) * (if p1 = p then (1 : Int) else 0)) (fun j : Int => pow p1 j ^ 2
              * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 =
              p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = 1 := by
            exact algebra% Int, sum 0 ((n + 1) * (if p1 = p then (1 : Int) else 0)) (fun j : Int => pow p1 j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = 1
              with [
                sum 0 ((n + 1) * (if p1 = p then (1 : Int) else 0)) (fun j : Int => pow p1 j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = sum 0 0 (fun j : Int => pow p1 j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow p1 j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)))) h33.1),
                sum 0 0 (fun j : Int => pow p1 j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)) = 0 + (p1 ^ 0) ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - 0 = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - 0 = 1 then (-1 : Int) else 0) := rfl,
                (if (n + 1) * (if p1 = p then (1 : Int) else 0) - 0 = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - 0 = 1 then (-1 : Int) else 0) = 1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h34.1) h35)]
          note h37 : (if p1 = p then pow p (2 * n + 2) - pow p (2 * n) else 1) = 1 := by
            exact if_neg (by omega)
          have h38 : (1 : Int) = 1 := by decide +kernel
          exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p1 = p then pow p (2 * n + 2) - pow p (2 *
              n) else 1))) h36.1) (congrArg (fun (z : Int) => (1 = z)) h37.1)) h38
      exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.pow (Exponents.prime h3 : Exponents (p)
          fun p1 : Int => (if p1 = p then (1 : Int) else 0)) (n + 1) h14 : Exponents (pow p (n + 1))
          fun p1 : Int => ((n + 1) * (if p1 = p then (1 : Int) else 0))) (fun (p1 : Int) (j : Int) => (pow p1 j ^
          2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p
          then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow
          (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p1 : Int => (valuation p1 d)) : Euler (d)
          fun p1 : Int => (pow p1 (valuation p1 d))) 2 : Euler (d ^ 2) fun p1 : Int => (pow p1 (valuation p1 d) ^
          2)) (Euler.mobius (Exponents.div (Exponents.pow (Exponents.prime h3 : Exponents (p) fun p1 : Int => (if
          p1 = p then (1 : Int) else 0)) (n + 1) h14 : Exponents (pow p (n + 1)) fun p1 : Int => ((n + 1) * (if p1
          = p then (1 : Int) else 0))) (Exponents.of_pos hpos0 : Exponents (d) fun p1 : Int => (valuation p1 d))
          (fun p1 hprime => have := (hle0 p1 hprime); have := (valuation_nonneg p1 d); (by omega)) : Exponents
          (pow p (n + 1) / d) fun p1 : Int => ((n + 1) * (if p1 = p then (1 : Int) else 0) - valuation p1 d)) :
          Euler (mobius (pow p (n + 1) / d)) fun p1 : Int => (if (n + 1) * (if p1 = p then (1 : Int) else 0) -
          valuation p1 d = 0 then (1 : Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - valuation p1 d =
          1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (pow p (n + 1) / d)) fun p1 : Int => (pow p1
          (valuation p1 d) ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - valuation p1 d = 0 then (1 :
          Int) else if (n + 1) * (if p1 = p then (1 : Int) else 0) - valuation p1 d = 1 then (-1 : Int) else 0))))
          : Euler (sum 1 (pow p (n + 1)) (fun d : Int => if d ∣ pow p (n + 1) then d ^ 2 * mobius (pow p (n + 1) /
          d) else 0)) fun p1 : Int => (sum 0 ((n + 1) * (if p1 = p then (1 : Int) else 0)) (fun j : Int => pow p1
          j ^ 2 * (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1
          = p then (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan (pow p (n +
          1))) fun p1 : Int => (sum 0 ((n + 1) * (if p1 = p then (1 : Int) else 0)) (fun j : Int => pow p1 j ^ 2 *
          (if (n + 1) * (if p1 = p then (1 : Int) else 0) - j = 0 then (1 : Int) else if (n + 1) * (if p1 = p then
          (1 : Int) else 0) - j = 1 then (-1 : Int) else 0)))) (Euler.single h3 (pow p (2 * n + 2) - pow p (2 *
          n)) : Euler (pow p (2 * n + 2) - pow p (2 * n)) fun p1 : Int => (if p1 = p then pow p (2 * n + 2) - pow
          p (2 * n) else 1)) h39

/-- `forall n: nat, jordan(n^2) = n^2*jordan(n)` -/
theorem jordan_c7374126543d :
    ∀ n : Int, 0 ≤ n → (if 0 ≤ n ^ 2 then (∀ d : Int, 1 ≤ d → d ≤ n ^ 2 → d ∣ n ^ 2 → 0 < n ^ 2 / d) else False) ∧ (if 0 ≤ n then (∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d) else False) ∧ jordan (n ^ 2) = n ^ 2 * jordan n := by
  intro n h1
  constructor
  · have h4 : ∀ d : Int, 1 ≤ d → d ≤ n ^ 2 → d ∣ n ^ 2 → 0 < n ^ 2 / d := by
      intro d h2 h3 _
      exact ediv_pos (by linear [h2]) h3
    exact if_holds (even_npow_nonneg _ 2) h4
  · constructor
    · have h7 : ∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d := by
        intro d h5 h6 _
        exact ediv_pos (by linear [h5]) h6
      exact if_holds h1 h7
    · by_cases h8 : 0 = n
      · obtain rfl : 0 = n := h8
        note h9 : (0 ^ 2 : Int) = 0 := by algebra
        note h10 : jordan (0 ^ 2) = jordan 0 := by
          exact (congrArg (fun (z : Int) => (jordan z)) h9.1)
        note h11 : jordan 0 = 0 := by decide +kernel
        note h12 : jordan (0 ^ 2) = 0 := by algebra [h10.1, h11.1]
        note h13 : 0 ^ 2 * jordan 0 = 0 := by algebra
        have h14 : (0 : Int) = 0 := by algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 0 ^ 2 * jordan 0)) h12.1) (congrArg (fun
            (z : Int) => (0 = z)) h13.1)) h14
      · have h15 : 1 ≤ n := by omega
        have h16 : 0 < n := by linear [h15]
        have h57 : ∀ p : Int, Prime p → typed% Int, sum 0 (2 * valuation p n) (fun j : Int => pow p j ^ 2 * (if 2
            * valuation p n - j = 0 then (1 : Int) else if 2 * valuation p n - j = 1 then (-1 : Int) else 0)) =
            pow p (valuation p n) ^ 2 * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j
            = 0 then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)) := by
          intro p _
          have h56 : ∀ e : Int, 0 ≤ e → typed% Int, sum 0 (2 * e) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0
              then (1 : Int) else if 2 * e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * sum 0 e
              (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else
              0)) := by
            intro e h17
            have h20 : ∀ i : Int, 0 ≤ i → i ≤ 2 * e - 1 → typed% Int, pow p i ^ 2 * (if 2 * e - i = 0 then (1 :
                Int) else if 2 * e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if 2 * e - i = 1 then
                (-1 : Int) else 0)) := by
              intro i _ h18
              note h19 : typed% Int, pow p i ^ 2 * (if 2 * e - i = 0 then (1 : Int) else if 2 * e - i = 1 then (-1
                  : Int) else 0) = pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0) := by
                exact algebra% Int, pow p i ^ 2 * (if 2 * e - i = 0 then (1 : Int) else if 2 * e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0)
                  with [
                    (if 2 * e - i = 0 then (1 : Int) else if 2 * e - i = 1 then (-1 : Int) else 0) = (if 2 * e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h18])]
              exact algebra% Int, pow p i ^ 2 * (if 2 * e - i = 0 then (1 : Int) else if 2 * e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0))
                using [
                  1 : pow p i ^ 2 * (if 2 * e - i = 0 then (1 : Int) else if 2 * e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0) := h19.1]
            have h21 : typed% Int, sum 0 (2 * e - 1) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0 then (1 :
                Int) else if 2 * e - j = 1 then (-1 : Int) else 0)) = sum 0 (2 * e - 1) (fun i : Int => 0 + 1 *
                (pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0))) := sum_congr h20
            have h22 : typed% Int, sum 0 (2 * e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if 2 * e - i = 1 then
                (-1 : Int) else 0))) = 0 + 1 * sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2 * (if 2 * e - i = 1
                then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) =>
                (pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0))))
            note h23 : typed% Int, sum 0 (2 * e) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0 then (1 : Int)
                else if 2 * e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int =>
                pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0)) := by
              exact algebra% Int, sum 0 (2 * e) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0 then (1 : Int) else if 2 * e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0))
                with [
                  sum 0 (2 * e) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0 then (1 : Int) else if 2 * e - j = 1 then (-1 : Int) else 0)) = sum 0 (2 * e - 1) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0 then (1 : Int) else if 2 * e - j = 1 then (-1 : Int) else 0)) + pow p (2 * e) ^ 2 * (if 2 * e - 2 * e = 0 then (1 : Int) else if 2 * e - 2 * e = 1 then (-1 : Int) else 0) := sum_last _ (by linear [2 * h17]),
                  (if 2 * e - 2 * e = 0 then (1 : Int) else if 2 * e - 2 * e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                  pow p (2 * e) = pow p e * pow p e := pow_of_eq_add _ h17 h17 (by linear),
                  sum 0 (2 * e - 1) (fun j : Int => pow p j ^ 2 * (if 2 * e - j = 0 then (1 : Int) else if 2 * e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0)) := Eq.trans h21 h22]
            have h26 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1
                then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
              intro i _ h24
              note h25 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) =
                  pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
                exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                  with [
                    (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h24])]
              exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                using [
                  1 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h25.1]
            have h27 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else
                if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e
                - i = 1 then (-1 : Int) else 0))) := sum_congr h26
            have h28 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 :
                Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int)
                else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2 *
                (if e - i = 1 then (-1 : Int) else 0))))
            note h29 : typed% Int, pow p e ^ 2 * sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 :
                Int) else if e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 4 + pow p e ^ 2 * sum 0 (e - 1)
                (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
              exact algebra% Int, pow p e ^ 2 * sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 4 + pow p e ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                with [
                  sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h17,
                  (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                  sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h27 h28]
            have h53 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → typed% Int, pow p e ^ 4 + sum 0 (2 * e - 1)
                (fun i : Int => pow p i ^ 2 * (if 2 * e - i = 1 then (-1 : Int) else 0)) = pow p e ^ 4 + pow p e ^
                2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
              refine induction_from 0 ?_ ?_
              · and_intros <;> intros <;> omega
              · intro t _ _
                intro e _ h30
                by_cases h31 : 0 = e
                · obtain rfl : 0 = e := h31
                  note h32 : pow p 0 ^ 4 + sum 0 (2 * 0 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * 0 - i = 1 then
                      (-1 : Int) else 0)) = 1 := by
                    exact algebra% Int, pow p 0 ^ 4 + sum 0 (2 * 0 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * 0 - i = 1 then (-1 : Int) else 0)) = 1
                      with [
                        sum 0 (2 * 0 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * 0 - i = 1 then (-1 : Int) else 0)) = 0 := rfl,
                        pow p 0 = p ^ 0 := rfl]
                  note h33 : pow p 0 ^ 4 + pow p 0 ^ 2 * sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1
                      then (-1 : Int) else 0)) = 1 := by
                    exact algebra% Int, pow p 0 ^ 4 + pow p 0 ^ 2 * sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) = 1
                      with [
                        sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) = 0 := rfl,
                        pow p 0 = p ^ 0 := rfl]
                  have h34 : (1 : Int) = 1 := by decide +kernel
                  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p 0 ^ 4 + pow p 0 ^ 2 * sum 0 (0 -
                      1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)))) h32.1) (congrArg
                      (fun (z : Int) => (1 = z)) h33.1)) h34
                · obtain ⟨e1, h35⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset (by omega)
                  obtain rfl : 1 + e1 = e := h35.2
                  note h36 : pow p (e1 + 1) = pow p 1 * pow p e1 := by
                    exact pow_of_eq_add _ (by linear []) h35.1 (by linear)
                  have h37 : 1 + e1 = e1 + 1 := by linear
                  note h38 : pow p (1 + e1) = pow p (e1 + 1) :=
                      by exact (congrArg (fun (z : Int) => (pow p z)) h37)
                  have h39 : 2 * (1 + e1) - 1 = 2 * e1 + 1 := by linear
                  have h40 : 2 * e1 + 1 - 1 = 2 * e1 := Int.add_sub_cancel ..
                  have h43 : ∀ i : Int, 0 ≤ i → i ≤ 2 * e1 - 1 → pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 :
                      Int) else 0) = 0 := by
                    intro i _ h41
                    note h42 : pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0) = 0 := by
                      exact algebra% Int, pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0) = 0
                        with [
                          (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h41])]
                    exact algebra% Int, pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0) = 0
                      using [
                        1 : pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0) = 0 := h42.1]
                  have h44 : sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 :
                      Int) else 0)) = sum 0 (2 * e1 - 1) (fun i : Int => (0 : Int)) := sum_congr h43
                  note h45 : typed% Int, pow p (1 + e1) ^ 4 + sum 0 (2 * (1 + e1) - 1) (fun i : Int => pow p i ^ 2
                      * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = p ^ 4 * pow p e1 ^ 4 - p ^ 2 * pow p
                      e1 ^ 4 := by
                    exact algebra% Int, pow p (1 + e1) ^ 4 + sum 0 (2 * (1 + e1) - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = p ^ 4 * pow p e1 ^ 4 - p ^ 2 * pow p e1 ^ 4
                      with [
                        sum 0 (2 * (1 + e1) - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = sum 0 (2 * e1 + 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)))) h39),
                        sum 0 (2 * e1 + 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = sum 0 (2 * e1 + 1 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) + pow p (2 * e1 + 1) ^ 2 * (if 2 * (1 + e1) - (2 * e1 + 1) = 1 then (-1 : Int) else 0) := sum_last _ (by linear [2 * h35.1]),
                        (if 2 * (1 + e1) - (2 * e1 + 1) = 1 then (-1 : Int) else 0) = -1 := if_pos (by linear),
                        pow p (2 * e1 + 1) = pow p 1 * pow p (2 * e1) := pow_of_eq_add _ (by linear []) (by linear [2 * h35.1]) (by linear),
                        sum 0 (2 * e1 + 1 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = sum 0 (2 * e1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)))) h40),
                        sum 0 (2 * e1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) + pow p (2 * e1) ^ 2 * (if 2 * (1 + e1) - 2 * e1 = 1 then (-1 : Int) else 0) := sum_last _ (by linear [2 * h35.1]),
                        (if 2 * (1 + e1) - 2 * e1 = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear []),
                        pow p (2 * e1) = pow p e1 * pow p e1 := pow_of_eq_add _ h35.1 h35.1 (by linear),
                        sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2 * (if 2 * (1 + e1) - i = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h44 ((sum_no_multiples _ _)),
                        pow p (1 + e1) = pow p (e1 + 1) := h38.1,
                        pow p (e1 + 1) = pow p 1 * pow p e1 := h36.1,
                        pow p 1 = p ^ 1 := rfl]
                  have h46 : 1 + e1 - 1 = e1 := by linear
                  have h49 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else
                      0) = 0 := by
                    intro i _ h47
                    note h48 : pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := by
                      exact algebra% Int, pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                        with [
                          (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h47])]
                    exact algebra% Int, pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                      using [
                        1 : pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := h48.1]
                  have h50 : sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else
                      0)) = sum 0 (e1 - 1) (fun i : Int => (0 : Int)) := sum_congr h49
                  note h51 : typed% Int, pow p (1 + e1) ^ 4 + pow p (1 + e1) ^ 2 * sum 0 (1 + e1 - 1)
                      (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = p ^ 4 * pow p e1
                      ^ 4 - p ^ 2 * pow p e1 ^ 4 := by
                    exact algebra% Int, pow p (1 + e1) ^ 4 + pow p (1 + e1) ^ 2 * sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = p ^ 4 * pow p e1 ^ 4 - p ^ 2 * pow p e1 ^ 4
                      with [
                        sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 e1 (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)))) h46),
                        sum 0 e1 (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) := sum_last _ h35.1,
                        (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) = -1 := if_pos (by linear),
                        sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h50 ((sum_no_multiples _ _)),
                        pow p (1 + e1) = pow p (e1 + 1) := h38.1,
                        pow p (e1 + 1) = pow p 1 * pow p e1 := h36.1,
                        pow p 1 = p ^ 1 := rfl]
                  have h52 : p ^ 4 * pow p e1 ^ 4 - p ^ 2 * pow p e1 ^ 4 = p ^ 4 * pow p e1 ^ 4 - p ^ 2 * pow p e1
                      ^ 4 := by
                    algebra
                  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p (1 + e1) ^ 4 + pow p (1 + e1) ^ 2
                      * sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else
                      0)))) h45.1) (congrArg (fun (z : Int) => (p ^ 4 * pow p e1 ^ 4 - p ^ 2 * pow p e1 ^ 4 = z))
                      h51.1)) h52
            have h54 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → typed% Int, pow p e1 ^ 4 + sum 0 (2 * e1 - 1)
                (fun i : Int => pow p i ^ 2 * (if 2 * e1 - i = 1 then (-1 : Int) else 0)) = pow p e1 ^ 4 + pow p
                e1 ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) :=
                h53 (e + 1) (by linear [h17])
            have h55 : typed% Int, pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2 * (if 2 * e - i = 1
                then (-1 : Int) else 0)) = pow p e ^ 4 + pow p e ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 *
                (if e - i = 1 then (-1 : Int) else 0)) := h54 e (by linear []) h17
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p e ^ 2 * sum 0 e (fun j : Int => pow p j
                ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)))) h23.1) (congrArg
                (fun (z : Int) => (pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2 * (if 2 * e - i = 1
                then (-1 : Int) else 0)) = z)) h29.1)) h55
          exact h56 (valuation p n) (valuation_nonneg _ _)
        exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.npow (Exponents.of_pos h16 : Exponents (n)
            fun p : Int => (valuation p n)) 2 : Exponents (n ^ 2) fun p : Int => (2 * valuation p n)) (fun (p :
            Int) (j : Int) => (pow p j ^ 2 * (if 2 * valuation p n - j = 0 then (1 : Int) else if 2 * valuation p
            n - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self
            (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int =>
            (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius
            (Exponents.div (Exponents.npow (Exponents.of_pos h16 : Exponents (n) fun p : Int => (valuation p n)) 2
            : Exponents (n ^ 2) fun p : Int => (2 * valuation p n)) (Exponents.of_pos hpos0 : Exponents (d)
            fun p : Int => (valuation p d)) (fun p hprime => have := (hle0 p hprime); have := (valuation_nonneg p
            d); have := (valuation_nonneg p n); (by omega)) : Exponents (n ^ 2 / d) fun p : Int => (2 * valuation
            p n - valuation p d)) : Euler (mobius (n ^ 2 / d)) fun p : Int => (if 2 * valuation p n - valuation p
            d = 0 then (1 : Int) else if 2 * valuation p n - valuation p d = 1 then (-1 : Int) else 0)) : Euler (d
            ^ 2 * mobius (n ^ 2 / d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if 2 * valuation p n -
            valuation p d = 0 then (1 : Int) else if 2 * valuation p n - valuation p d = 1 then (-1 : Int) else
            0)))) : Euler (sum 1 (n ^ 2) (fun d : Int => if d ∣ n ^ 2 then d ^ 2 * mobius (n ^ 2 / d) else 0))
            fun p : Int => (sum 0 (2 * valuation p n) (fun j : Int => pow p j ^ 2 * (if 2 * valuation p n - j = 0
            then (1 : Int) else if 2 * valuation p n - j = 1 then (-1 : Int) else 0)))) rfl : Euler
            (jordan (n ^ 2)) fun p : Int => (sum 0 (2 * valuation p n) (fun j : Int => pow p j ^ 2 * (if
            2 * valuation p n - j = 0 then (1 : Int) else if 2 * valuation p n - j = 1 then (-1 : Int) else 0))))
            (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos h16 : Exponents (n) fun p : Int => (valuation p
            n)) : Euler (n) fun p : Int => (pow p (valuation p n))) 2 : Euler (n ^ 2) fun p : Int => (pow p
            (valuation p n) ^ 2)) (Euler.congr (Euler.divisor_sum (Exponents.of_pos h16 : Exponents (n)
            fun p : Int => (valuation p n)) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if valuation p n - j = 0
            then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul
            (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) :
            Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p
            d) ^ 2)) (Euler.mobius (Exponents.div (Exponents.of_pos h16 : Exponents (n) fun p : Int => (valuation
            p n)) (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime => have :=
            (hle0 p hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p n); (by omega)) :
            Exponents (n / d) fun p : Int => (valuation p n - valuation p d)) : Euler (mobius (n / d))
            fun p : Int => (if valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation
            p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (n / d)) fun p : Int => (pow p (valuation p
            d) ^ 2 * (if valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation p d =
            1 then (-1 : Int) else 0)))) : Euler (sum 1 n (fun d : Int => if d ∣ n then d ^ 2 * mobius (n / d)
            else 0)) fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0
            then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan
            n) fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then
            (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) : Euler (n ^ 2 * jordan n)
            fun p : Int => (pow p (valuation p n) ^ 2 * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if
            valuation p n - j = 0 then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) h57

/-- `forall n: nat, odd(n) -> jordan(2*n) = 3*jordan(n)` -/
theorem odd_jordan_b4d59d896788 :
    ∀ n : Int, 0 ≤ n → n % 2 = 1 → (if 0 ≤ 2 * n then (∀ d : Int, 1 ≤ d → d ≤ 2 * n → d ∣ 2 * n → 0 < 2 * n / d) else False) ∧ (if 0 ≤ n then (∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d) else False) ∧ jordan (2 * n) = 3 * jordan n := by
  intro n h1 h2
  constructor
  · have h5 : ∀ d : Int, 1 ≤ d → d ≤ 2 * n → d ∣ 2 * n → 0 < 2 * n / d := by
      intro d h3 h4 _
      exact ediv_pos (by linear [h3]) h4
    exact if_holds (by linear [2 * h1]) h5
  · constructor
    · have h8 : ∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d := by
        intro d h6 h7 _
        exact ediv_pos (by linear [h6]) h7
      exact if_holds h1 h8
    · have h9 : Prime 2 := by decide +kernel
      have h10 : 0 < n := by omega
      have h11 : ∀ p : Int, Prime p → p = 2 → valuation p n = 0 := (Locally.iff (Locally.congr (Locally.not_dvd h9
          (Exponents.of_pos h10 : Exponents (n) fun p : Int => (valuation p n)) : Locally (¬(2 ∣ n))
          fun p : Int => (p = 2 → valuation p n = 0)) (by omega) : Locally (n % 2 = 1) fun p : Int => (p = 2 →
          valuation p n = 0))).1 h2
      have h45 : ∀ p : Int, Prime p → typed% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + valuation p n)
          (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 0 then (1 :
          Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 1 then (-1 : Int) else 0)) = (if p =
          2 then (3 : Int) else 1) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0
          then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)) := by
        intro p h12
        have h44 : ∀ e : Int, (p = 2 → e = 0) → 0 ≤ e → typed% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + e)
            (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if
            (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = (if p = 2 then (3 : Int) else
            1) * sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 :
            Int) else 0)) := by
          intro e h13 h14
          by_cases h15 : 2 = p
          · obtain rfl : 2 = p := h15
            note h16 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
              exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
                with [
                  (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
            note h17 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0 := by
              exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0
                with [
                  (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
            have h18 : (0 : Int) = 0 := rfl
            have h19 : e + 1 - 1 = e := Int.add_sub_cancel ..
            note h20 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 := by
              exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1
                with [
                  (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
            have h21 : ¬((1 : Int) = 0) := by linear []
            have h22 : (1 : Int) = 1 := rfl
            note h23 : typed% Int, sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^
                2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int)
                = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 3 * pow 2 e ^ 2 := by
              exact algebra% Int, sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 3 * pow 2 e ^ 2
                with [
                  sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e + 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)))) h16.1),
                  sum 0 (e + 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e + 1 - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) + pow 2 (e + 1) ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 1 then (-1 : Int) else 0) := sum_last _ (by linear [h14]),
                  (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 1 then (-1 : Int) else 0) = 1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h17.1) h18),
                  pow 2 (e + 1) = pow 2 1 * pow 2 e := pow_of_eq_add _ (by linear []) h14 (by linear),
                  pow 2 1 = 2 ^ 1 := rfl,
                  sum 0 (e + 1 - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 e (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)))) h19),
                  sum 0 e (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) + pow 2 e ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) := sum_last _ h14,
                  (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) = (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h20.1) h21),
                  (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) = -1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h20.1) h22),
                  sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 0 := sum_empty _ (by omega)]
            note h24 : (if (2 : Int) = 2 then (3 : Int) else 1) * sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j
                = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 3 * pow 2 e ^ 2 := by
              exact algebra% Int, (if (2 : Int) = 2 then (3 : Int) else 1) * sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 3 * pow 2 e ^ 2
                with [
                  sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow 2 e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h14,
                  (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                  sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 := sum_empty _ (by omega),
                  (if (2 : Int) = 2 then (3 : Int) else 1) = 3 := rfl]
            have h25 : 3 * pow 2 e ^ 2 = 3 * pow 2 e ^ 2 := by
              obtain rfl : 0 = e := by omega
              decide +kernel
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if (2 : Int) = 2 then (3 : Int) else 1) * sum
                0 e (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int)
                else 0)))) h23.1) (congrArg (fun (z : Int) => (3 * pow 2 e ^ 2 = z)) h24.1)) h25
          · note h26 : (if p = 2 then (1 : Int) else 0) + e = e := by
              exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
                with [
                  (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
            note h27 : (if p = 2 then (1 : Int) else 0) + e - e = 0 := by
              exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e - e = 0
                with [
                  (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
            have h28 : (0 : Int) = 0 := rfl
            have h33 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → typed% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else
                0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int)
                else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
              intro i _ h29
              note h30 : (if p = 2 then (1 : Int) else 0) + e - i = e - i := by
                exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e - i = e - i
                  with [
                    (if p = 2 then (1 : Int) else 0) = 0 := if_neg (by omega)]
              have h31 : ¬(e - i = 0) := by linear [h29]
              note h32 : typed% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int)
                  else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if
                  e - i = 1 then (-1 : Int) else 0) := by
                exact algebra% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                  with [
                    (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = (if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h30.1) h31),
                    (if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h30.1)]
              exact algebra% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                using [
                  1 : pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h32.1]
            have h34 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else
                0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int)
                else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else
                0))) := sum_congr h33
            have h35 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 :
                Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int)
                else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2 *
                (if e - i = 1 then (-1 : Int) else 0))))
            note h36 : typed% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 * (if
                (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else
                0) + e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2
                * (if e - i = 1 then (-1 : Int) else 0)) := by
              exact algebra% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                with [
                  sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 e (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)))) h26.1),
                  sum 0 e (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) := sum_last _ h14,
                  (if (if p = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h27.1) h28),
                  sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h34 h35]
            have h39 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1
                then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
              intro i _ h37
              note h38 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) =
                  pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
                exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                  with [
                    (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h37])]
              exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                using [
                  1 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h38.1]
            have h40 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else
                if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e
                - i = 1 then (-1 : Int) else 0))) := sum_congr h39
            have h41 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 :
                Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int)
                else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2 *
                (if e - i = 1 then (-1 : Int) else 0))))
            note h42 : typed% Int, (if p = 2 then (3 : Int) else 1) * sum 0 e (fun j : Int => pow p j ^ 2 * (if e
                - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1)
                (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
              exact algebra% Int, (if p = 2 then (3 : Int) else 1) * sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                with [
                  sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h14,
                  (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                  sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h40 h41,
                  (if p = 2 then (3 : Int) else 1) = 1 := if_neg (by omega)]
            have h43 : typed% Int, pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then
                (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then
                (-1 : Int) else 0)) := by
              algebra
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = 2 then (3 : Int) else 1) * sum 0 e
                (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else
                0)))) h36.1) (congrArg (fun (z : Int) => (pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2
                * (if e - i = 1 then (-1 : Int) else 0)) = z)) h42.1)) h43
        exact h44 (valuation p n) (h11 p h12) (valuation_nonneg _ _)
      exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.mul (Exponents.prime h9 : Exponents (2)
          fun p : Int => (if p = 2 then (1 : Int) else 0)) (Exponents.of_pos h10 : Exponents (n) fun p : Int =>
          (valuation p n)) : Exponents (2 * n) fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n))
          (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 0
          then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 1 then (-1 : Int) else
          0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d)
          fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2)
          fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius (Exponents.div (Exponents.mul (Exponents.prime
          h9 : Exponents (2) fun p : Int => (if p = 2 then (1 : Int) else 0)) (Exponents.of_pos h10 : Exponents
          (n) fun p : Int => (valuation p n)) : Exponents (2 * n) fun p : Int => ((if p = 2 then (1 : Int) else 0)
          + valuation p n)) (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime
          => have := (h11 p hprime); have := (hle0 p hprime); have := (valuation_nonneg p d); have :=
          (valuation_nonneg p n); (by omega)) : Exponents (2 * n / d) fun p : Int => ((if p = 2 then (1 : Int)
          else 0) + valuation p n - valuation p d)) : Euler (mobius (2 * n / d)) fun p : Int => (if (if p = 2 then
          (1 : Int) else 0) + valuation p n - valuation p d = 0 then (1 : Int) else if (if p = 2 then (1 : Int)
          else 0) + valuation p n - valuation p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (2 * n /
          d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n -
          valuation p d = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - valuation p
          d = 1 then (-1 : Int) else 0)))) : Euler (sum 1 (2 * n) (fun d : Int => if d ∣ 2 * n then d ^ 2 * mobius
          (2 * n / d) else 0)) fun p : Int => (sum 0 ((if p = 2 then (1 : Int) else 0) + valuation p n)
          (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 0 then (1 :
          Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 1 then (-1 : Int) else 0)))) rfl :
          Euler (jordan (2 * n)) fun p : Int => (sum 0 ((if p = 2 then (1 : Int) else 0) + valuation p n)
          (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 0 then (1 :
          Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 1 then (-1 : Int) else 0))))
          (Euler.mul (Euler.single h9 (3 : Int) : Euler (3) fun p : Int => (if p = 2 then (3 : Int) else 1))
          (Euler.congr (Euler.divisor_sum (Exponents.of_pos h10 : Exponents (n) fun p : Int => (valuation p n))
          (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p
          n - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self
          (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow
          p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius
          (Exponents.div (Exponents.of_pos h10 : Exponents (n) fun p : Int => (valuation p n)) (Exponents.of_pos
          hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime => have := (h11 p hprime); have :=
          (hle0 p hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p n); (by omega)) : Exponents
          (n / d) fun p : Int => (valuation p n - valuation p d)) : Euler (mobius (n / d)) fun p : Int => (if
          valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation p d = 1 then (-1 :
          Int) else 0)) : Euler (d ^ 2 * mobius (n / d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if valuation
          p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation p d = 1 then (-1 : Int) else
          0)))) : Euler (sum 1 n (fun d : Int => if d ∣ n then d ^ 2 * mobius (n / d) else 0)) fun p : Int => (sum
          0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if
          valuation p n - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan n) fun p : Int => (sum 0
          (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation
          p n - j = 1 then (-1 : Int) else 0)))) : Euler (3 * jordan n) fun p : Int => ((if p = 2 then (3
          : Int) else 1) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 :
          Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) h45

/-- `forall n: nat, even(n) -> jordan(2*n) = 4*jordan(n)` -/
theorem even_jordan_ec3057af990f :
    ∀ n : Int, 0 ≤ n → n % 2 = 0 → (if 0 ≤ 2 * n then (∀ d : Int, 1 ≤ d → d ≤ 2 * n → d ∣ 2 * n → 0 < 2 * n / d) else False) ∧ (if 0 ≤ n then (∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d) else False) ∧ jordan (2 * n) = 4 * jordan n := by
  intro n h1 h2
  constructor
  · fact h5 : ∀ d : Int, 1 ≤ d → d ≤ 2 * n → d ∣ 2 * n → 0 < 2 * n / d := by
      intro d h3 h4 _
      exact ediv_pos (by linear [h3]) h4
    exact if_holds (by linear [2 * h1]) h5
  · constructor
    · fact h8 : ∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d := by
        intro d h6 h7 _
        exact ediv_pos (by linear [h6]) h7
      exact if_holds h1 h8
    · by_cases h9 : 0 = n
      · obtain rfl : 0 = n := h9
        note h10 : jordan 0 = 0 := by decide +kernel
        fact h11 : (2 * 0 : Int) = 0 := by linear
        note h12 : jordan (2 * 0) = jordan 0 := by
          exact (congrArg (fun (z : Int) => (jordan z)) h11)
        note h13 : jordan (2 * 0) = 0 := by algebra [h12.1, h10.1]
        note h14 : 4 * jordan 0 = 0 := by algebra [(4 : Int) * h10.1]
        fact h15 : (0 : Int) = 0 := by algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 4 * jordan 0)) h13.1) (congrArg (fun (z :
            Int) => (0 = z)) h14.1)) h15
      · fact h16 : Prime 2 := by decide +kernel
        fact h17 : 1 ≤ n := by omega
        fact h18 : 0 < n := by linear [h17]
        fact h19 : ∀ p : Int, Prime p → (if p = 2 then (1 : Int) else 0) ≤ valuation p n := (Locally.iff
            (Locally.congr (Locally.dvd (Exponents.prime h16 : Exponents (2) fun p : Int => (if p = 2 then (1 :
            Int) else 0)) (Exponents.of_pos h18 : Exponents (n) fun p : Int => (valuation p n)) : Locally (2 ∣ n)
            fun p : Int => ((if p = 2 then (1 : Int) else 0) ≤ valuation p n)) Int.dvd_iff_emod_eq_zero.symm :
            Locally (n % 2 = 0) fun p : Int => ((if p = 2 then (1 : Int) else 0) ≤ valuation p n))).1 h2
        fact h86 : ∀ p : Int, Prime p → typed% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + valuation p n)
            (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 0 then (1 :
            Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 1 then (-1 : Int) else 0)) = pow p
            ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0)) * sum 0 (valuation p n)
            (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p n - j = 1
            then (-1 : Int) else 0)) := by
          intro p h20
          fact h85 : ∀ e : Int, (if p = 2 then (1 : Int) else 0) ≤ e → 0 ≤ e → typed% Int, sum 0 ((if p = 2 then
              (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j =
              0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = pow
              p ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0)) * sum 0 e (fun j : Int =>
              pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) := by
            intro e h21 h22
            by_cases h23 : 2 = p
            · obtain rfl : 2 = p := h23
              note h24 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
                exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
                  with [
                    (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
              note h25 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0 := by
                exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0
                  with [
                    (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
              fact h26 : (0 : Int) = 0 := rfl
              fact h27 : e + 1 - 1 = e := Int.add_sub_cancel ..
              note h28 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 := by
                exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1
                  with [
                    (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
              fact h29 : ¬((1 : Int) = 0) := by linear []
              fact h30 : (1 : Int) = 1 := rfl
              fact h36 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow 2 i ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0)
                  + e - i = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1
                  : Int) else 0) = 0 := by
                intro i _ h31
                note h32 : (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = e - i + 1 := by
                  exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = e - i + 1
                    with [
                      (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
                fact h33 : ¬(e - i + 1 = 0) := by linear [h31]
                fact h34 : ¬(e - i + 1 = 1) := by linear [h31]
                note h35 : pow 2 i ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int)
                    else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0 := by
                  exact algebra% Int, pow 2 i ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0
                    with [
                      (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h32.1) h33),
                      (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0 := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 1))) h32.1) h34)]
                exact algebra% Int, pow 2 i ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0
                  using [
                    1 : pow 2 i ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0 := h35.1]
              fact h37 : typed% Int, sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 :
                  Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j
                  = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => (0 : Int)) := sum_congr h36
              note h38 : typed% Int, sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j
                  ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 :
                  Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 3 * pow 2 e ^ 2 := by
                exact algebra% Int, sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 3 * pow 2 e ^ 2
                  with [
                    sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e + 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)))) h24.1),
                    sum 0 (e + 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e + 1 - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) + pow 2 (e + 1) ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 1 then (-1 : Int) else 0) := sum_last _ (by linear [h22]),
                    (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - (e + 1) = 1 then (-1 : Int) else 0) = 1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h25.1) h26),
                    pow 2 (e + 1) = pow 2 1 * pow 2 e := pow_of_eq_add _ (by linear []) h22 (by linear),
                    pow 2 1 = 2 ^ 1 := rfl,
                    sum 0 (e + 1 - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 e (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)))) h27),
                    sum 0 e (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) + pow 2 e ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) := sum_last _ h22,
                    (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) = (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h28.1) h29),
                    (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) = -1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h28.1) h30),
                    sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if (2 : Int) = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h37 ((sum_no_multiples _ _))]
              fact h41 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow 2 i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i =
                  1 then (-1 : Int) else 0) = 0 + 1 * (pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                intro i _ h39
                note h40 : pow 2 i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) =
                    pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
                  exact algebra% Int, pow 2 i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                    with [
                      (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h39])]
                exact algebra% Int, pow 2 i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                  using [
                    1 : pow 2 i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h40.1]
              fact h42 : typed% Int, sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else
                  if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow 2 i ^ 2 * (if
                  e - i = 1 then (-1 : Int) else 0))) := sum_congr h41
              fact h43 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow 2 i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow 2 i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow 2 i ^
                  2 * (if e - i = 1 then (-1 : Int) else 0))))
              note h44 : (if (2 : Int) = 2 then (1 : Int) else 0) + (if (2 : Int) = 2 then (1 : Int) else 0) =
                  2 := by
                exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + (if (2 : Int) = 2 then (1 : Int) else 0) = 2
                  with [
                    (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
              note h45 : typed% Int, pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + (if (2 : Int) = 2 then (1 :
                  Int) else 0)) * sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j
                  = 1 then (-1 : Int) else 0)) = 4 * pow 2 e ^ 2 + 4 * sum 0 (e - 1) (fun i : Int => pow 2 i ^ 2 *
                  (if e - i = 1 then (-1 : Int) else 0)) := by
                exact algebra% Int, pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + (if (2 : Int) = 2 then (1 : Int) else 0)) * sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 4 * pow 2 e ^ 2 + 4 * sum 0 (e - 1) (fun i : Int => pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                  with [
                    sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow 2 e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h22,
                    (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                    sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h42 h43,
                    pow 2 ((if (2 : Int) = 2 then (1 : Int) else 0) + (if (2 : Int) = 2 then (1 : Int) else 0)) = pow 2 2 := (congrArg (fun (z : Int) => (pow 2 z)) h44.1),
                    pow 2 2 = 2 ^ 2 := rfl]
              fact h60 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 1 ≤ e → 0 ≤ e → 3 * pow 2 e ^ 2 = 4 * pow 2 e ^ 2 +
                  4 * sum 0 (e - 1) (fun i : Int => pow 2 i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                refine induction_from 0 ?_ ?_
                · and_intros <;> intros <;> omega
                · intro t _ _
                  intro e _ h46 _
                  obtain ⟨e1, h47⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset h46
                  obtain rfl : 1 + e1 = e := h47.2
                  note h48 : pow 2 1 = 2 ^ 1 := by exact rfl
                  note h49 : pow 2 (e1 + 1) = pow 2 1 * pow 2 e1 := by
                    exact pow_of_eq_add _ (by linear []) h47.1 (by linear)
                  fact h50 : 1 + e1 = e1 + 1 := by linear
                  note h51 : pow 2 (1 + e1) = pow 2 (e1 + 1) :=
                      by exact (congrArg (fun (z : Int) => (pow 2 z)) h50)
                  note h52 : 3 * pow 2 (1 + e1) ^ 2 = 12 * pow 2 e1 ^ 2 := by
                    algebra [(3 * pow 2 (1 + e1) + 3 * pow 2 (e1 + 1)) * h51.1, (3 * pow 2 1 * pow 2 e1 + 3 * pow
                        2 (e1 + 1)) * h49.1, (3 * pow 2 1 * pow 2 e1 ^ 2 + 6 * pow 2 e1 ^ 2) * h48.1]
                  fact h53 : 1 + e1 - 1 = e1 := by linear
                  fact h56 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else
                      0) = 0 := by
                    intro i _ h54
                    note h55 : pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := by
                      exact algebra% Int, pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                        with [
                          (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h54])]
                    exact algebra% Int, pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                      using [
                        1 : pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := h55.1]
                  fact h57 : sum 0 (e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else
                      0)) = sum 0 (e1 - 1) (fun i : Int => (0 : Int)) := sum_congr h56
                  note h58 : typed% Int, 4 * pow 2 (1 + e1) ^ 2 + 4 * sum 0 (1 + e1 - 1) (fun i : Int => pow 2 i ^
                      2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = 12 * pow 2 e1 ^ 2 := by
                    exact algebra% Int, 4 * pow 2 (1 + e1) ^ 2 + 4 * sum 0 (1 + e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = 12 * pow 2 e1 ^ 2
                      with [
                        sum 0 (1 + e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 e1 (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)))) h53),
                        sum 0 e1 (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) + pow 2 e1 ^ 2 * (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) := sum_last _ h47.1,
                        (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) = -1 := if_pos (by linear),
                        sum 0 (e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h57 ((sum_no_multiples _ _)),
                        pow 2 (1 + e1) = pow 2 (e1 + 1) := h51.1,
                        pow 2 (e1 + 1) = pow 2 1 * pow 2 e1 := h49.1,
                        pow 2 1 = 2 ^ 1 := h48.1]
                  fact h59 : 12 * pow 2 e1 ^ 2 = 12 * pow 2 e1 ^ 2 := by algebra
                  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 4 * pow 2 (1 + e1) ^ 2 + 4 * sum 0 (1 +
                      e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)))) h52.1)
                      (congrArg (fun (z : Int) => (12 * pow 2 e1 ^ 2 = z)) h58.1)) h59
              fact h61 : ∀ e1 : Int, e1 < e + 1 → 1 ≤ e1 → 0 ≤ e1 → 3 * pow 2 e1 ^ 2 = 4 * pow 2 e1 ^ 2 + 4 * sum
                  0 (e1 - 1) (fun i : Int => pow 2 i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := h60 (e + 1)
                  (by linear [h22])
              note h62 : (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := by exact rfl
              fact h63 : 3 * pow 2 e ^ 2 = 4 * pow 2 e ^ 2 + 4 * sum 0 (e - 1) (fun i : Int => pow 2 i ^ 2 * (if e
                  - i = 1 then (-1 : Int) else 0)) := h61 e (by linear []) (Eq.mp (congrArg (fun (z : Int) => (z ≤
                  e)) h62.1) h21) h22
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 ((if (2 : Int) = 2 then (1 : Int) else
                  0) + (if (2 : Int) = 2 then (1 : Int) else 0)) * sum 0 e (fun j : Int => pow 2 j ^ 2 * (if e - j
                  = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)))) h38.1) (congrArg (fun (z : Int)
                  => (3 * pow 2 e ^ 2 = z)) h45.1)) h63
            · note h64 : (if p = 2 then (1 : Int) else 0) = 0 := by exact if_neg (by omega)
              note h65 : 0 ≤ e := by exact Eq.mp (congrArg (fun (z : Int) => (z ≤ e)) h64.1) h21
              note h66 : (if p = 2 then (1 : Int) else 0) + e = e := by
                exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
                  with [
                    (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
              note h67 : (if p = 2 then (1 : Int) else 0) + e - e = 0 := by
                exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e - e = 0
                  with [
                    (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
              fact h68 : (0 : Int) = 0 := rfl
              fact h73 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → typed% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int)
                  else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1
                  : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                intro i _ h69
                note h70 : (if p = 2 then (1 : Int) else 0) + e - i = e - i := by
                  exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e - i = e - i
                    with [
                      (if p = 2 then (1 : Int) else 0) = 0 := if_neg (by omega)]
                fact h71 : ¬(e - i = 0) := by linear [h69]
                note h72 : typed% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 :
                    Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = pow p i ^
                    2 * (if e - i = 1 then (-1 : Int) else 0) := by
                  exact algebra% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                    with [
                      (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = (if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) := if_neg (Eq.mpr (congrArg (fun (z : Int) => (¬(z = 0))) h70.1) h71),
                      (if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h70.1)]
                exact algebra% Int, pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                  using [
                    1 : pow p i ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - i = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h72.1]
              fact h74 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else
                  0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 :
                  Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0))) := sum_congr h73
              fact h75 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^
                  2 * (if e - i = 1 then (-1 : Int) else 0))))
              note h76 : typed% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 *
                  (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int)
                  else 0) + e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p
                  i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                exact algebra% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                  with [
                    sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 e (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)))) h66.1),
                    sum 0 e (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) := sum_last _ h65.1,
                    (if (if p = 2 then (1 : Int) else 0) + e - e = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h67.1) h68),
                    sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + e - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h74 h75]
              fact h79 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i =
                  1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                intro i _ h77
                note h78 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) =
                    pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
                  exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                    with [
                      (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h77])]
                exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                  using [
                    1 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h78.1]
              fact h80 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else
                  if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if
                  e - i = 1 then (-1 : Int) else 0))) := sum_congr h79
              fact h81 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                  Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^
                  2 * (if e - i = 1 then (-1 : Int) else 0))))
              note h82 : (if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0) = 0 := by
                exact algebra% Int, (if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0) = 0
                  with [
                    (if p = 2 then (1 : Int) else 0) = 0 := (if_neg (by omega))]
              note h83 : typed% Int, pow p ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0)) *
                  sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 :
                  Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1
                  : Int) else 0)) := by
                exact algebra% Int, pow p ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0)) * sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                  with [
                    sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h65.1,
                    (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                    sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h80 h81,
                    pow p ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0)) = pow p 0 := (congrArg (fun (z : Int) => (pow p z)) h82.1),
                    pow p 0 = p ^ 0 := rfl]
              fact h84 : typed% Int, pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then
                  (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1
                  then (-1 : Int) else 0)) := by
                algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p ((if p = 2 then (1 : Int) else 0) +
                  (if p = 2 then (1 : Int) else 0)) * sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1
                  : Int) else if e - j = 1 then (-1 : Int) else 0)))) h76.1) (congrArg (fun (z : Int) => (pow p e
                  ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) = z))
                  h83.1)) h84
          exact h85 (valuation p n) (h19 p h20) (valuation_nonneg _ _)
        exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.mul (Exponents.prime h16 : Exponents (2)
            fun p : Int => (if p = 2 then (1 : Int) else 0)) (Exponents.of_pos h18 : Exponents (n) fun p : Int =>
            (valuation p n)) : Exponents (2 * n) fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p
            n)) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if (if p = 2 then (1 : Int) else 0) + valuation p n -
            j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - j = 1 then (-1 : Int)
            else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents
            (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^
            2) fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius (Exponents.div (Exponents.mul
            (Exponents.prime h16 : Exponents (2) fun p : Int => (if p = 2 then (1 : Int) else 0))
            (Exponents.of_pos h18 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (2 * n)
            fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n)) (Exponents.of_pos hpos0 : Exponents
            (d) fun p : Int => (valuation p d)) (fun p hprime => have := (h19 p hprime); have := (hle0 p hprime);
            have := (valuation_nonneg p d); have := (valuation_nonneg p n); (by omega)) : Exponents (2 * n / d)
            fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n - valuation p d)) : Euler (mobius (2
            * n / d)) fun p : Int => (if (if p = 2 then (1 : Int) else 0) + valuation p n - valuation p d = 0 then
            (1 : Int) else if (if p = 2 then (1 : Int) else 0) + valuation p n - valuation p d = 1 then (-1 : Int)
            else 0)) : Euler (d ^ 2 * mobius (2 * n / d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if (if p =
            2 then (1 : Int) else 0) + valuation p n - valuation p d = 0 then (1 : Int) else if (if p = 2 then (1
            : Int) else 0) + valuation p n - valuation p d = 1 then (-1 : Int) else 0)))) : Euler (sum 1 (2 * n)
            (fun d : Int => if d ∣ 2 * n then d ^ 2 * mobius (2 * n / d) else 0)) fun p : Int => (sum 0 ((if p = 2
            then (1 : Int) else 0) + valuation p n) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 : Int)
            else 0) + valuation p n - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) + valuation p
            n - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan (2 * n)) fun p : Int => (sum 0 ((if
            p = 2 then (1 : Int) else 0) + valuation p n) (fun j : Int => pow p j ^ 2 * (if (if p = 2 then (1 :
            Int) else 0) + valuation p n - j = 0 then (1 : Int) else if (if p = 2 then (1 : Int) else 0) +
            valuation p n - j = 1 then (-1 : Int) else 0)))) (Euler.mul (Euler.self (id (Exponents.mul
            (Exponents.prime h16 : Exponents (2) fun p : Int => (if p = 2 then (1 : Int) else 0)) (Exponents.prime
            h16 : Exponents (2) fun p : Int => (if p = 2 then (1 : Int) else 0)) : Exponents (2 * 2)
            fun p : Int => ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0))) : Exponents (4)
            fun p : Int => ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0))) : Euler (4)
            fun p : Int => (pow p ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0))))
            (Euler.congr (Euler.divisor_sum (Exponents.of_pos h18 : Exponents (n) fun p : Int => (valuation p n))
            (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation
            p n - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self
            (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int =>
            (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius
            (Exponents.div (Exponents.of_pos h18 : Exponents (n) fun p : Int => (valuation p n)) (Exponents.of_pos
            hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime => have := (h19 p hprime); have :=
            (hle0 p hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p n); (by omega)) :
            Exponents (n / d) fun p : Int => (valuation p n - valuation p d)) : Euler (mobius (n / d))
            fun p : Int => (if valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation
            p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (n / d)) fun p : Int => (pow p (valuation p
            d) ^ 2 * (if valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation p d =
            1 then (-1 : Int) else 0)))) : Euler (sum 1 n (fun d : Int => if d ∣ n then d ^ 2 * mobius (n / d)
            else 0)) fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0
            then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan
            n) fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then
            (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) : Euler (4 * jordan n)
            fun p : Int => (pow p ((if p = 2 then (1 : Int) else 0) + (if p = 2 then (1 : Int) else 0)) * sum 0
            (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if
            valuation p n - j = 1 then (-1 : Int) else 0)))) h86

/-- `forall m n: nat, jordan(gcd(m, n))*jordan(lcm(m, n)) = jordan(m)*jordan(n)` -/
theorem jordan_gcd_124c736ac0c0 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → (if 0 ≤ gcd m n then (∀ d : Int, 1 ≤ d → d ≤ gcd m n → d ∣ gcd m n → 0 < gcd m n / d) else False) ∧ (if 0 ≤ lcm m n then (∀ d : Int, 1 ≤ d → d ≤ lcm m n → d ∣ lcm m n → 0 < lcm m n / d) else False) ∧ (if 0 ≤ m then (∀ d : Int, 1 ≤ d → d ≤ m → d ∣ m → 0 < m / d) else False) ∧ (if 0 ≤ n then (∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d) else False) ∧ jordan (gcd m n) * jordan (lcm m n) = jordan m * jordan n := by
  intro m h1 n h2
  constructor
  · fact h5 : ∀ d : Int, 1 ≤ d → d ≤ gcd m n → d ∣ gcd m n → 0 < gcd m n / d := by
      intro d h3 h4 _
      exact ediv_pos (by linear [h3]) h4
    exact if_holds (gcd_nonneg _ _) h5
  · constructor
    · fact h8 : ∀ d : Int, 1 ≤ d → d ≤ lcm m n → d ∣ lcm m n → 0 < lcm m n / d := by
        intro d h6 h7 _
        exact ediv_pos (by linear [h6]) h7
      exact if_holds (lcm_nonneg _ _) h8
    · constructor
      · fact h11 : ∀ d : Int, 1 ≤ d → d ≤ m → d ∣ m → 0 < m / d := by
          intro d h9 h10 _
          exact ediv_pos (by linear [h9]) h10
        exact if_holds h1 h11
      · constructor
        · fact h14 : ∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d := by
            intro d h12 h13 _
            exact ediv_pos (by linear [h12]) h13
          exact if_holds h2 h14
        · by_cases h15 : 0 = m
          · obtain rfl : 0 = m := h15
            note h16 : jordan 0 = 0 := by decide +kernel
            note h17 : lcm 0 n = 0 := by simp [lcm]
            note h18 : jordan (lcm 0 n) = jordan 0 := by
              exact (congrArg (fun (z : Int) => (jordan z)) h17.1)
            note h19 : jordan (gcd 0 n) * jordan (lcm 0 n) = 0 := by
              algebra [(jordan (gcd 0 n)) * h18.1, (jordan (gcd 0 n)) * h16.1]
            note h20 : jordan 0 * jordan n = 0 := by algebra [(jordan n) * h16.1]
            fact h21 : (0 : Int) = 0 := by algebra
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = jordan 0 * jordan n)) h19.1)
                (congrArg (fun (z : Int) => (0 = z)) h20.1)) h21
          · by_cases h22 : 0 = n
            · obtain rfl : 0 = n := h22
              note h23 : jordan 0 = 0 := by decide +kernel
              note h24 : lcm m 0 = 0 := by simp [lcm]
              note h25 : jordan (lcm m 0) = jordan 0 := by
                exact (congrArg (fun (z : Int) => (jordan z)) h24.1)
              note h26 : jordan (gcd m 0) * jordan (lcm m 0) = 0 := by
                algebra [(jordan (gcd m 0)) * h25.1, (jordan (gcd m 0)) * h23.1]
              note h27 : jordan m * jordan 0 = 0 := by algebra [(jordan m) * h23.1]
              fact h28 : (0 : Int) = 0 := by algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = jordan m * jordan 0))
                  h26.1) (congrArg (fun (z : Int) => (0 = z)) h27.1)) h28
            · fact h29 : 1 ≤ m := by omega
              fact h30 : 0 < m := by linear [h29]
              fact h31 : 1 ≤ n := by omega
              fact h32 : 0 < n := by linear [h31]
              fact h100 : ∀ p : Int, Prime p → typed% Int, sum 0 (min (valuation p m) (valuation p n))
                  (fun j : Int => pow p j ^ 2 * (if min (valuation p m) (valuation p n) - j = 0 then (1 : Int)
                  else if min (valuation p m) (valuation p n) - j = 1 then (-1 : Int) else 0)) * sum 0 (max
                  (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2 * (if max (valuation p m)
                  (valuation p n) - j = 0 then (1 : Int) else if max (valuation p m) (valuation p n) - j = 1 then
                  (-1 : Int) else 0)) = sum 0 (valuation p m) (fun j : Int => pow p j ^ 2 * (if valuation p m - j
                  = 0 then (1 : Int) else if valuation p m - j = 1 then (-1 : Int) else 0)) * sum 0 (valuation p
                  n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p n
                  - j = 1 then (-1 : Int) else 0)) := by
                intro p _
                fact h99 : ∀ e : Int, 0 ≤ e → typed% Int, sum 0 (min e (valuation p n)) (fun j : Int => pow p j ^
                    2 * (if min e (valuation p n) - j = 0 then (1 : Int) else if min e (valuation p n) - j = 1
                    then (-1 : Int) else 0)) * sum 0 (max e (valuation p n)) (fun j : Int => pow p j ^ 2 * (if max
                    e (valuation p n) - j = 0 then (1 : Int) else if max e (valuation p n) - j = 1 then (-1 : Int)
                    else 0)) = sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j =
                    1 then (-1 : Int) else 0)) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation
                    p n - j = 0 then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)) := by
                  intro e h33
                  fact h98 : ∀ e1 : Int, 0 ≤ e1 → typed% Int, sum 0 (min e e1) (fun j : Int => pow p j ^ 2 * (if
                      min e e1 - j = 0 then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) * sum 0
                      (max e e1) (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0 then (1 : Int) else if max e
                      e1 - j = 1 then (-1 : Int) else 0)) = sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0
                      then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) * sum 0 e1 (fun j : Int => pow p j
                      ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) := by
                    intro e1 h34
                    fact h38 : ∀ i : Int, 0 ≤ i → i ≤ max e e1 - 1 → typed% Int, pow p i ^ 2 * (if max e e1 - i =
                        0 then (1 : Int) else if max e e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 *
                        (if -i + max e e1 = 1 then (-1 : Int) else 0)) := by
                      intro i _ h35
                      fact h36 : max e e1 - i = -i + max e e1 := by linear
                      note h37 : typed% Int, pow p i ^ 2 * (if max e e1 - i = 0 then (1 : Int) else if max e e1 -
                          i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else
                          0) := by
                        exact algebra% Int, pow p i ^ 2 * (if max e e1 - i = 0 then (1 : Int) else if max e e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)
                          with [
                            (if max e e1 - i = 0 then (1 : Int) else if max e e1 - i = 1 then (-1 : Int) else 0) = (if max e e1 - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h35]),
                            (if max e e1 - i = 1 then (-1 : Int) else 0) = (if -i + max e e1 = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h36)]
                      exact algebra% Int, pow p i ^ 2 * (if max e e1 - i = 0 then (1 : Int) else if max e e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0))
                        using [
                          1 : pow p i ^ 2 * (if max e e1 - i = 0 then (1 : Int) else if max e e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) := h37.1]
                    fact h39 : typed% Int, sum 0 (max e e1 - 1) (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0
                        then (1 : Int) else if max e e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (max e e1 - 1)
                        (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0))) :=
                        sum_congr h38
                    fact h40 : typed% Int, sum 0 (max e e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if -i +
                        max e e1 = 1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (max e e1 - 1) (fun i : Int => pow
                        p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) := (sum_add_multiple
                        (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2 * (if -i + max e e1 = 1
                        then (-1 : Int) else 0))))
                    fact h44 : ∀ i : Int, 0 ≤ i → i ≤ min e e1 - 1 → typed% Int, pow p i ^ 2 * (if min e e1 - i =
                        0 then (1 : Int) else if min e e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 *
                        (if -i + min e e1 = 1 then (-1 : Int) else 0)) := by
                      intro i _ h41
                      fact h42 : min e e1 - i = -i + min e e1 := by linear
                      note h43 : typed% Int, pow p i ^ 2 * (if min e e1 - i = 0 then (1 : Int) else if min e e1 -
                          i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else
                          0) := by
                        exact algebra% Int, pow p i ^ 2 * (if min e e1 - i = 0 then (1 : Int) else if min e e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)
                          with [
                            (if min e e1 - i = 0 then (1 : Int) else if min e e1 - i = 1 then (-1 : Int) else 0) = (if min e e1 - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h41]),
                            (if min e e1 - i = 1 then (-1 : Int) else 0) = (if -i + min e e1 = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h42)]
                      exact algebra% Int, pow p i ^ 2 * (if min e e1 - i = 0 then (1 : Int) else if min e e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0))
                        using [
                          1 : pow p i ^ 2 * (if min e e1 - i = 0 then (1 : Int) else if min e e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) := h43.1]
                    fact h45 : typed% Int, sum 0 (min e e1 - 1) (fun j : Int => pow p j ^ 2 * (if min e e1 - j = 0
                        then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (min e e1 - 1)
                        (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0))) :=
                        sum_congr h44
                    fact h46 : typed% Int, sum 0 (min e e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if -i +
                        min e e1 = 1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (min e e1 - 1) (fun i : Int => pow
                        p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) := (sum_add_multiple
                        (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2 * (if -i + min e e1 = 1
                        then (-1 : Int) else 0))))
                    note h47 : typed% Int, sum 0 (min e e1) (fun j : Int => pow p j ^ 2 * (if min e e1 - j = 0
                        then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) * sum 0 (max e e1)
                        (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0 then (1 : Int) else if max e e1 - j = 1
                        then (-1 : Int) else 0)) = pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1)
                        ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 :
                        Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 *
                        (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1) (fun i : Int => pow
                        p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0 (min e e1 - 1)
                        (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) := by
                      exact algebra% Int, sum 0 (min e e1) (fun j : Int => pow p j ^ 2 * (if min e e1 - j = 0 then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) * sum 0 (max e e1) (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0 then (1 : Int) else if max e e1 - j = 1 then (-1 : Int) else 0)) = pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0))
                        with [
                          sum 0 (max e e1) (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0 then (1 : Int) else if max e e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (max e e1 - 1) (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0 then (1 : Int) else if max e e1 - j = 1 then (-1 : Int) else 0)) + pow p (max e e1) ^ 2 * (if max e e1 - max e e1 = 0 then (1 : Int) else if max e e1 - max e e1 = 1 then (-1 : Int) else 0) := sum_last _ (by omega),
                          (if max e e1 - max e e1 = 0 then (1 : Int) else if max e e1 - max e e1 = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                          sum 0 (max e e1 - 1) (fun j : Int => pow p j ^ 2 * (if max e e1 - j = 0 then (1 : Int) else if max e e1 - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) := Eq.trans h39 h40,
                          sum 0 (min e e1) (fun j : Int => pow p j ^ 2 * (if min e e1 - j = 0 then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (min e e1 - 1) (fun j : Int => pow p j ^ 2 * (if min e e1 - j = 0 then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) + pow p (min e e1) ^ 2 * (if min e e1 - min e e1 = 0 then (1 : Int) else if min e e1 - min e e1 = 1 then (-1 : Int) else 0) := sum_last _ (by omega),
                          (if min e e1 - min e e1 = 0 then (1 : Int) else if min e e1 - min e e1 = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                          sum 0 (min e e1 - 1) (fun j : Int => pow p j ^ 2 * (if min e e1 - j = 0 then (1 : Int) else if min e e1 - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) := Eq.trans h45 h46]
                    fact h50 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if
                        e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int)
                        else 0)) := by
                      intro i _ h48
                      note h49 : pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int)
                          else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0) := by
                        exact algebra% Int, pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)
                          with [
                            (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = (if e1 - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h48])]
                      exact algebra% Int, pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                        using [
                          1 : pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0) := h49.1]
                    fact h51 : typed% Int, sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 :
                        Int) else if e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => 0 + 1 *
                        (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))) := sum_congr h50
                    fact h52 : typed% Int, sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1
                        then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 -
                        i = 1 then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun
                        (i : Int) => (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))))
                    fact h55 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e
                        - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int)
                        else 0)) := by
                      intro i _ h53
                      note h54 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else
                          0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
                        exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                          with [
                            (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h53])]
                      exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                        using [
                          1 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h54.1]
                    fact h56 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 :
                        Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 *
                        (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))) := sum_congr h55
                    fact h57 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then
                        (-1 : Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1
                        then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i :
                        Int) => (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))))
                    note h58 : typed% Int, sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else
                        if e - j = 1 then (-1 : Int) else 0)) * sum 0 e1 (fun j : Int => pow p j ^ 2 * (if e1 - j
                        = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * pow p e1 ^
                        2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 :
                        Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1
                        then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then
                        (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1
                        : Int) else 0)) := by
                      exact algebra% Int, sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) * sum 0 e1 (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                        with [
                          sum 0 e1 (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * (if e1 - e1 = 0 then (1 : Int) else if e1 - e1 = 1 then (-1 : Int) else 0) := sum_last _ h34,
                          (if e1 - e1 = 0 then (1 : Int) else if e1 - e1 = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                          sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := Eq.trans h51 h52,
                          sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h33,
                          (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                          sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h56 h57]
                    fact h97 : typed% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 *
                        sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int)
                        else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if
                        -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1) (fun i : Int => pow p i
                        ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0 (min e e1 - 1)
                        (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = pow p e ^ 2
                        * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1
                        then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if
                        e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i
                        = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1
                        then (-1 : Int) else 0)) := by
                      by_cases h59 : e ≤ e1
                      · note h60 : max e e1 = e1 := by exact Int.max_eq_right h59
                        note h61 : max e e1 - 1 = e1 - 1 := by algebra [h60.1]
                        fact h65 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 :
                            Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := by
                          intro i _ _
                          note h62 : max e e1 = e1 := by exact Int.max_eq_right h59
                          note h63 : -i + max e e1 = e1 - i := by algebra [h62.1]
                          note h64 : pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 *
                              (if e1 - i = 1 then (-1 : Int) else 0) := by
                            exact algebra% Int, pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)
                              with [
                                (if -i + max e e1 = 1 then (-1 : Int) else 0) = (if e1 - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h63.1)]
                          exact algebra% Int, pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                            using [
                              1 : pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0) := h64.1]
                        fact h66 : typed% Int, sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1
                            then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if
                            e1 - i = 1 then (-1 : Int) else 0))) := sum_congr h65
                        fact h67 : typed% Int, sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e1 - i =
                            1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if
                            e1 - i = 1 then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 :
                            Int) (fun (i : Int) => (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))))
                        note h68 : min e e1 = e := by exact Int.min_eq_left h59
                        note h69 : min e e1 - 1 = e - 1 := by algebra [h68.1]
                        fact h73 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 :
                            Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                          intro i _ _
                          note h70 : min e e1 = e := by exact Int.min_eq_left h59
                          note h71 : -i + min e e1 = e - i := by algebra [h70.1]
                          note h72 : pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 *
                              (if e - i = 1 then (-1 : Int) else 0) := by
                            exact algebra% Int, pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                              with [
                                (if -i + min e e1 = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h71.1)]
                          exact algebra% Int, pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                            using [
                              1 : pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h72.1]
                        fact h74 : typed% Int, sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1
                            then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e
                            - i = 1 then (-1 : Int) else 0))) := sum_congr h73
                        fact h75 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1
                            then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e
                            - i = 1 then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int)
                            (fun (i : Int) => (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))))
                        note h76 : typed% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2
                            * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 :
                            Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^
                            2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0
                            (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int)
                            else 0)) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int =>
                            pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := by
                          exact algebra% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                            with [
                              sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)))) h61.1),
                              sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := Eq.trans h66 h67,
                              sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)))) h69.1),
                              sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h74 h75,
                              pow p (min e e1) = pow p e := (congrArg (fun (z : Int) => (pow p z)) h68.1),
                              pow p (max e e1) = pow p e1 := (congrArg (fun (z : Int) => (pow p z)) h60.1)]
                        fact h77 : typed% Int, pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 *
                            sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) +
                            sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) *
                            sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) =
                            pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2
                            * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := algebra% Int,
                            pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2
                            * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) = pow p e ^ 2 *
                            pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i =
                            1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2
                            * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 *
                            (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 *
                            (if e1 - i = 1 then (-1 : Int) else 0))
                        exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 *
                            sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) +
                            pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                            Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                            Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 :
                            Int) else 0)))) h76.1) h77
                      · fact h78 : e1 + 1 ≤ e := by linear [h59]
                        note h79 : max e e1 = e := by exact Int.max_eq_left (by linear [h78])
                        note h80 : max e e1 - 1 = e - 1 := by algebra [h79.1]
                        fact h84 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 :
                            Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
                          intro i _ _
                          note h81 : max e e1 = e := by exact Int.max_eq_left (by linear [h78])
                          note h82 : -i + max e e1 = e - i := by algebra [h81.1]
                          note h83 : pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 *
                              (if e - i = 1 then (-1 : Int) else 0) := by
                            exact algebra% Int, pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                              with [
                                (if -i + max e e1 = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h82.1)]
                          exact algebra% Int, pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                            using [
                              1 : pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h83.1]
                        fact h85 : typed% Int, sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1
                            then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e
                            - i = 1 then (-1 : Int) else 0))) := sum_congr h84
                        fact h86 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1
                            then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e
                            - i = 1 then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int)
                            (fun (i : Int) => (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))))
                        note h87 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h78])
                        note h88 : min e e1 - 1 = e1 - 1 := by algebra [h87.1]
                        fact h92 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 :
                            Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := by
                          intro i _ _
                          note h89 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h78])
                          note h90 : -i + min e e1 = e1 - i := by algebra [h89.1]
                          note h91 : pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 *
                              (if e1 - i = 1 then (-1 : Int) else 0) := by
                            exact algebra% Int, pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)
                              with [
                                (if -i + min e e1 = 1 then (-1 : Int) else 0) = (if e1 - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h90.1)]
                          exact algebra% Int, pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                            using [
                              1 : pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0) := h91.1]
                        fact h93 : typed% Int, sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1
                            then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if
                            e1 - i = 1 then (-1 : Int) else 0))) := sum_congr h92
                        fact h94 : typed% Int, sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e1 - i =
                            1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if
                            e1 - i = 1 then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 :
                            Int) (fun (i : Int) => (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))))
                        note h95 : typed% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2
                            * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 :
                            Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^
                            2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0
                            (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int)
                            else 0)) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int =>
                            pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := by
                          exact algebra% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                            with [
                              sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)))) h80.1),
                              sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h85 h86,
                              sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)))) h88.1),
                              sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := Eq.trans h93 h94,
                              pow p (min e e1) = pow p e1 := (congrArg (fun (z : Int) => (pow p z)) h87.1),
                              pow p (max e e1) = pow p e := (congrArg (fun (z : Int) => (pow p z)) h79.1)]
                        fact h96 : typed% Int, pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 *
                            sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) +
                            sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) *
                            sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) =
                            pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2
                            * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := algebra% Int,
                            pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2
                            * (if e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) = pow p e ^ 2 *
                            pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i =
                            1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2
                            * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 *
                            (if e - i = 1 then (-1 : Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 *
                            (if e1 - i = 1 then (-1 : Int) else 0))
                        exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 *
                            sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) +
                            pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                            Int) else 0)) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                            Int) else 0)) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 :
                            Int) else 0)))) h95.1) h96
                    exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = sum 0 e (fun j : Int => pow p j ^ 2 *
                        (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) * sum 0 e1
                        (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 :
                        Int) else 0)))) h47.1) (congrArg (fun (z : Int) => (pow p (max e e1) ^ 2 * pow p (min e
                        e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i
                        + min e e1 = 1 then (-1 : Int) else 0)) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1)
                        (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) + sum 0 (max
                        e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + max e e1 = 1 then (-1 : Int) else 0)) *
                        sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2 * (if -i + min e e1 = 1 then (-1 : Int)
                        else 0)) = z)) h58.1)) h97
                  exact h98 (valuation p n) (valuation_nonneg _ _)
                exact h99 (valuation p m) (valuation_nonneg _ _)
              exact Euler.eq (Euler.mul (Euler.congr (Euler.divisor_sum (Exponents.gcd (Exponents.of_pos h30 :
                  Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos h32 : Exponents (n)
                  fun p : Int => (valuation p n)) : Exponents (gcd m n) fun p : Int => (min (valuation p m)
                  (valuation p n))) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if min (valuation p m) (valuation
                  p n) - j = 0 then (1 : Int) else if min (valuation p m) (valuation p n) - j = 1 then (-1 : Int)
                  else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos hpos0 :
                  Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p
                  d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius (Exponents.div
                  (Exponents.gcd (Exponents.of_pos h30 : Exponents (m) fun p : Int => (valuation p m))
                  (Exponents.of_pos h32 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (gcd m n)
                  fun p : Int => (min (valuation p m) (valuation p n))) (Exponents.of_pos hpos0 : Exponents (d)
                  fun p : Int => (valuation p d)) (fun p hprime => have := (hle0 p hprime); have :=
                  (valuation_nonneg p d); have := (valuation_nonneg p m); have := (valuation_nonneg p n);
                  (by omega)) : Exponents (gcd m n / d) fun p : Int => (min (valuation p m) (valuation p n) -
                  valuation p d)) : Euler (mobius (gcd m n / d)) fun p : Int => (if min (valuation p m) (valuation
                  p n) - valuation p d = 0 then (1 : Int) else if min (valuation p m) (valuation p n) - valuation
                  p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (gcd m n / d)) fun p : Int => (pow p
                  (valuation p d) ^ 2 * (if min (valuation p m) (valuation p n) - valuation p d = 0 then (1 : Int)
                  else if min (valuation p m) (valuation p n) - valuation p d = 1 then (-1 : Int) else 0)))) :
                  Euler (sum 1 (gcd m n) (fun d : Int => if d ∣ gcd m n then d ^ 2 * mobius (gcd m n / d) else 0))
                  fun p : Int => (sum 0 (min (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2 * (if
                  min (valuation p m) (valuation p n) - j = 0 then (1 : Int) else if min (valuation p m)
                  (valuation p n) - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan (gcd m n))
                  fun p : Int => (sum 0 (min (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2 * (if
                  min (valuation p m) (valuation p n) - j = 0 then (1 : Int) else if min (valuation p m)
                  (valuation p n) - j = 1 then (-1 : Int) else 0)))) (Euler.congr (Euler.divisor_sum
                  (Exponents.lcm (Exponents.of_pos h30 : Exponents (m) fun p : Int => (valuation p m))
                  (Exponents.of_pos h32 : Exponents (n) fun p : Int => (valuation p n)) : Exponents (lcm m n)
                  fun p : Int => (max (valuation p m) (valuation p n))) (fun (p : Int) (j : Int) => (pow p j ^ 2 *
                  (if max (valuation p m) (valuation p n) - j = 0 then (1 : Int) else if max (valuation p m)
                  (valuation p n) - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow
                  (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d)
                  fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d)
                  ^ 2)) (Euler.mobius (Exponents.div (Exponents.lcm (Exponents.of_pos h30 : Exponents (m)
                  fun p : Int => (valuation p m)) (Exponents.of_pos h32 : Exponents (n) fun p : Int => (valuation
                  p n)) : Exponents (lcm m n) fun p : Int => (max (valuation p m) (valuation p n)))
                  (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime => have :=
                  (hle0 p hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p m); have :=
                  (valuation_nonneg p n); (by omega)) : Exponents (lcm m n / d) fun p : Int => (max (valuation p
                  m) (valuation p n) - valuation p d)) : Euler (mobius (lcm m n / d)) fun p : Int => (if max
                  (valuation p m) (valuation p n) - valuation p d = 0 then (1 : Int) else if max (valuation p m)
                  (valuation p n) - valuation p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (lcm m n /
                  d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if max (valuation p m) (valuation p n) -
                  valuation p d = 0 then (1 : Int) else if max (valuation p m) (valuation p n) - valuation p d = 1
                  then (-1 : Int) else 0)))) : Euler (sum 1 (lcm m n) (fun d : Int => if d ∣ lcm m n then d ^ 2 *
                  mobius (lcm m n / d) else 0)) fun p : Int => (sum 0 (max (valuation p m) (valuation p n))
                  (fun j : Int => pow p j ^ 2 * (if max (valuation p m) (valuation p n) - j = 0 then (1 : Int)
                  else if max (valuation p m) (valuation p n) - j = 1 then (-1 : Int) else 0)))) rfl : Euler
                  (jordan (lcm m n)) fun p : Int => (sum 0 (max (valuation p m) (valuation p n))
                  (fun j : Int => pow p j ^ 2 * (if max (valuation p m) (valuation p n) - j = 0 then (1 : Int)
                  else if max (valuation p m) (valuation p n) - j = 1 then (-1 : Int) else 0)))) : Euler
                  (jordan (gcd m n) * jordan (lcm m n)) fun p : Int => (sum 0 (min (valuation p
                  m) (valuation p n)) (fun j : Int => pow p j ^ 2 * (if min (valuation p m) (valuation p n) - j =
                  0 then (1 : Int) else if min (valuation p m) (valuation p n) - j = 1 then (-1 : Int) else 0)) *
                  sum 0 (max (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2 * (if max (valuation p
                  m) (valuation p n) - j = 0 then (1 : Int) else if max (valuation p m) (valuation p n) - j = 1
                  then (-1 : Int) else 0)))) (Euler.mul (Euler.congr (Euler.divisor_sum (Exponents.of_pos h30 :
                  Exponents (m) fun p : Int => (valuation p m)) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if
                  valuation p m - j = 0 then (1 : Int) else if valuation p m - j = 1 then (-1 : Int) else 0)))
                  (fun d hpos0 hle0 => (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d)
                  fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d
                  ^ 2) fun p : Int => (pow p (valuation p d) ^ 2)) (Euler.mobius (Exponents.div (Exponents.of_pos
                  h30 : Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos hpos0 : Exponents (d)
                  fun p : Int => (valuation p d)) (fun p hprime => have := (hle0 p hprime); have :=
                  (valuation_nonneg p d); have := (valuation_nonneg p m); (by omega)) : Exponents (m / d)
                  fun p : Int => (valuation p m - valuation p d)) : Euler (mobius (m / d)) fun p : Int => (if
                  valuation p m - valuation p d = 0 then (1 : Int) else if valuation p m - valuation p d = 1 then
                  (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (m / d)) fun p : Int => (pow p (valuation p d) ^ 2 *
                  (if valuation p m - valuation p d = 0 then (1 : Int) else if valuation p m - valuation p d = 1
                  then (-1 : Int) else 0)))) : Euler (sum 1 m (fun d : Int => if d ∣ m then d ^ 2 * mobius (m / d)
                  else 0)) fun p : Int => (sum 0 (valuation p m) (fun j : Int => pow p j ^ 2 * (if valuation p m -
                  j = 0 then (1 : Int) else if valuation p m - j = 1 then (-1 : Int) else 0)))) rfl : Euler
                  (jordan m) fun p : Int => (sum 0 (valuation p m) (fun j : Int => pow p j ^ 2 * (if
                  valuation p m - j = 0 then (1 : Int) else if valuation p m - j = 1 then (-1 : Int) else 0))))
                  (Euler.congr (Euler.divisor_sum (Exponents.of_pos h32 : Exponents (n) fun p : Int => (valuation
                  p n)) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else
                  if valuation p n - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow
                  (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d)
                  fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d)
                  ^ 2)) (Euler.mobius (Exponents.div (Exponents.of_pos h32 : Exponents (n) fun p : Int =>
                  (valuation p n)) (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p
                  hprime => have := (hle0 p hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p
                  n); (by omega)) : Exponents (n / d) fun p : Int => (valuation p n - valuation p d)) : Euler
                  (mobius (n / d)) fun p : Int => (if valuation p n - valuation p d = 0 then (1 : Int) else if
                  valuation p n - valuation p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius (n / d))
                  fun p : Int => (pow p (valuation p d) ^ 2 * (if valuation p n - valuation p d = 0 then (1 : Int)
                  else if valuation p n - valuation p d = 1 then (-1 : Int) else 0)))) : Euler (sum 1 n
                  (fun d : Int => if d ∣ n then d ^ 2 * mobius (n / d) else 0)) fun p : Int => (sum 0 (valuation p
                  n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p n
                  - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan n) fun p : Int => (sum 0
                  (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if
                  valuation p n - j = 1 then (-1 : Int) else 0)))) : Euler (jordan m * jordan n)
                  fun p : Int => (sum 0 (valuation p m) (fun j : Int => pow p j ^ 2 * (if valuation p m - j = 0
                  then (1 : Int) else if valuation p m - j = 1 then (-1 : Int) else 0)) * sum 0 (valuation p n)
                  (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p n - j
                  = 1 then (-1 : Int) else 0)))) h100

/-- `forall n: nat, n >= 1 -> sum(d | n, jordan(d)) = n^2` -/
theorem sum_divisors_34abe9473caa :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → (∀ d ∈ divisors n, if 0 ≤ d then (∀ d1 : Int, 1 ≤ d1 → d1 ≤ d → d1 ∣ d → 0 < d / d1) else False) ∧ List.sum (List.map (fun d : Int => jordan d) (divisors n)) = n ^ 2 := by
  intro n _ h1
  constructor
  · have h6 : ∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → (if 0 ≤ d then (∀ d1 : Int, 1 ≤ d1 → d1 ≤ d → d1 ∣ d → 0 < d /
        d1) else False) := by
      intro d h2 _ _
      have h5 : ∀ d1 : Int, 1 ≤ d1 → d1 ≤ d → d1 ∣ d → 0 < d / d1 := by
        intro d1 h3 h4 _
        exact ediv_pos (by linear [h3]) h4
      exact if_holds (by linear [h2]) h5
    exact forall_mem_divisors h6
  · have h7 : 0 < n := by linear [h1]
    have h53 : ∀ p : Int, Prime p → sum 0 (valuation p n) (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 *
        (if j - j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = pow p (valuation p n) ^
        2 := by
      intro p _
      have h52 : ∀ e : Int, 0 ≤ e → sum 0 e (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0
          then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = pow p e ^ 2 := by
        intro e h8
        have h11 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1
            then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := by
          intro i _ h9
          note h10 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p
              i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
            exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
              with [
                (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h9])]
          exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
            using [
              1 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h10.1]
        have h12 : typed% Int, sum 0 (e - 1) (fun j1 : Int => pow p j1 ^ 2 * (if e - j1 = 0 then (1 : Int) else if
            e - j1 = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i =
            1 then (-1 : Int) else 0))) := sum_congr h11
        have h13 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int)
            else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
            := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2 * (if e - i = 1
            then (-1 : Int) else 0))))
        have h21 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → typed% Int, sum 0 i (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 =
            0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) = 0 + 1 * pow p i ^ 2 + 1 * sum 0 (i - 1)
            (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)) := by
          intro i h14 _
          have h17 : ∀ i1 : Int, 0 ≤ i1 → i1 ≤ i - 1 → pow p i1 ^ 2 * (if i - i1 = 0 then (1 : Int) else if i - i1
              = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)) := by
            intro i1 _ h15
            note h16 : pow p i1 ^ 2 * (if i - i1 = 0 then (1 : Int) else if i - i1 = 1 then (-1 : Int) else 0) =
                pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0) := by
              exact algebra% Int, pow p i1 ^ 2 * (if i - i1 = 0 then (1 : Int) else if i - i1 = 1 then (-1 : Int) else 0) = pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)
                with [
                  (if i - i1 = 0 then (1 : Int) else if i - i1 = 1 then (-1 : Int) else 0) = (if i - i1 = 1 then (-1 : Int) else 0) := if_neg (by linear [h15])]
            exact algebra% Int, pow p i1 ^ 2 * (if i - i1 = 0 then (1 : Int) else if i - i1 = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))
              using [
                1 : pow p i1 ^ 2 * (if i - i1 = 0 then (1 : Int) else if i - i1 = 1 then (-1 : Int) else 0) = pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0) := h16.1]
          have h18 : typed% Int, sum 0 (i - 1) (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else
              if i - j1 = 1 then (-1 : Int) else 0)) = sum 0 (i - 1) (fun i1 : Int => 0 + 1 * (pow p i1 ^ 2 * (if
              i - i1 = 1 then (-1 : Int) else 0))) := sum_congr h17
          have h19 : typed% Int, sum 0 (i - 1) (fun i1 : Int => 0 + 1 * (pow p i1 ^ 2 * (if i - i1 = 1 then (-1 :
              Int) else 0))) = 0 + 1 * sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 :
              Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i1 : Int) => (pow p i1 ^ 2
              * (if i - i1 = 1 then (-1 : Int) else 0))))
          note h20 : typed% Int, sum 0 i (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i -
              j1 = 1 then (-1 : Int) else 0)) = pow p i ^ 2 + sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i
              - i1 = 1 then (-1 : Int) else 0)) := by
            exact algebra% Int, sum 0 i (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) = pow p i ^ 2 + sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))
              with [
                sum 0 i (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) = sum 0 (i - 1) (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) + pow p i ^ 2 * (if i - i = 0 then (1 : Int) else if i - i = 1 then (-1 : Int) else 0) := sum_last _ h14,
                (if i - i = 0 then (1 : Int) else if i - i = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                sum 0 (i - 1) (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)) := Eq.trans h18 h19]
          exact algebra% Int, sum 0 i (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) = 0 + 1 * pow p i ^ 2 + 1 * sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))
            using [
              1 : sum 0 i (fun j1 : Int => pow p j1 ^ 2 * (if i - j1 = 0 then (1 : Int) else if i - j1 = 1 then (-1 : Int) else 0)) = pow p i ^ 2 + sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)) := h20.1]
        have h22 : typed% Int, sum 0 (e - 1) (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 =
            0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = sum 0 (e - 1) (fun i : Int => 0 + 1 *
            pow p i ^ 2 + 1 * sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else
            0))) := sum_congr h21
        have h23 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * pow p i ^ 2 + 1 * sum 0 (i - 1)
            (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e - 1)
            (fun i : Int => pow p i ^ 2) + 1 * sum 0 (e - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p
            i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) := (sum_add_multiple (sum_add_multiple
            (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p i ^ 2))) (1 : Int) (fun (i : Int) => (sum 0
            (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)))))
        note h24 : typed% Int, sum 0 e (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then
            (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int =>
            pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) +
            sum 0 (e - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 :
            Int) else 0))) := by
          exact algebra% Int, sum 0 e (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)))
            with [
              sum 0 e (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = sum 0 (e - 1) (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) + sum 0 e (fun j1 : Int => pow p j1 ^ 2 * (if e - j1 = 0 then (1 : Int) else if e - j1 = 1 then (-1 : Int) else 0)) := sum_last _ h8,
              sum 0 e (fun j1 : Int => pow p j1 ^ 2 * (if e - j1 = 0 then (1 : Int) else if e - j1 = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j1 : Int => pow p j1 ^ 2 * (if e - j1 = 0 then (1 : Int) else if e - j1 = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h8,
              (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
              sum 0 (e - 1) (fun j1 : Int => pow p j1 ^ 2 * (if e - j1 = 0 then (1 : Int) else if e - j1 = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h12 h13,
              sum 0 (e - 1) (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + 1 * sum 0 (e - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) := Eq.trans h22 h23]
        have h49 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → typed% Int, pow p e ^ 2 + sum 0 (e - 1)
            (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
            Int) else 0)) + sum 0 (e - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1
            = 1 then (-1 : Int) else 0))) = pow p e ^ 2 := by
          refine induction_from 0 ?_ ?_
          · and_intros <;> intros <;> omega
          · intro t _ h25
            intro e h26 h27
            by_cases h28 : 0 = e
            · obtain rfl : 0 = e := h28
              note h29 : pow p 0 = p ^ 0 := by exact rfl
              note h30 : typed% Int, pow p 0 ^ 2 + sum 0 (0 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (0 - 1)
                  (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) + sum 0 (0 - 1)
                  (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int)
                  else 0))) = 1 := by
                exact algebra% Int, pow p 0 ^ 2 + sum 0 (0 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) + sum 0 (0 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = 1
                  with [
                    sum 0 (0 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = 0 := rfl,
                    sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) = 0 := rfl,
                    sum 0 (0 - 1) (fun i : Int => pow p i ^ 2) = 0 := rfl,
                    pow p 0 = p ^ 0 := h29.1]
              note h31 : pow p 0 ^ 2 = 1 := by algebra [(pow p 0 + 1) * h29.1]
              have h32 : (1 : Int) = 1 := by decide +kernel
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p 0 ^ 2)) h30.1) (congrArg (fun (z :
                  Int) => (1 = z)) h31.1)) h32
            · obtain ⟨e1, h33⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset (by omega)
              obtain rfl : 1 + e1 = e := h33.2
              note h34 : pow p 1 = p ^ 1 := by exact rfl
              note h35 : pow p (e1 + 1) = pow p 1 * pow p e1 := by
                exact pow_of_eq_add _ (by linear []) h33.1 (by linear)
              have h36 : 1 + e1 = e1 + 1 := by linear
              note h37 : pow p (1 + e1) = pow p (e1 + 1) := by exact (congrArg (fun (z : Int) => (pow p z)) h36)
              have h38 : 1 + e1 - 1 = e1 := by linear
              have h41 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)
                  = 0 := by
                intro i _ h39
                note h40 : pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := by
                  exact algebra% Int, pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                    with [
                      (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h39])]
                exact algebra% Int, pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                  using [
                    1 : pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := h40.1]
              have h42 : sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0))
                  = sum 0 (e1 - 1) (fun i : Int => (0 : Int)) := sum_congr h41
              note h43 : typed% Int, pow p (1 + e1) ^ 2 + sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0
                  (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) + sum 0
                  (1 + e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then
                  (-1 : Int) else 0))) = p ^ 2 * pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + sum
                  0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (e1 -
                  1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int)
                  else 0))) := by
                exact algebra% Int, pow p (1 + e1) ^ 2 + sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (1 + e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = p ^ 2 * pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0)))
                  with [
                    sum 0 (1 + e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = sum 0 e1 (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))))) h38),
                    sum 0 e1 (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = sum 0 (e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) + sum 0 (e1 - 1) (fun i1 : Int => pow p i1 ^ 2 * (if e1 - i1 = 1 then (-1 : Int) else 0)) := sum_last _ h33.1,
                    sum 0 (e1 - 1) (fun i1 : Int => pow p i1 ^ 2 * (if e1 - i1 = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := rfl,
                    sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 e1 (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)))) h38),
                    sum 0 e1 (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) := sum_last _ h33.1,
                    (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) = -1 := if_pos (by linear),
                    sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h42 ((sum_no_multiples _ _)),
                    sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2) = sum 0 e1 (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h38),
                    sum 0 e1 (fun i : Int => pow p i ^ 2) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 := sum_last _ h33.1,
                    pow p (1 + e1) = pow p (e1 + 1) := h37.1,
                    pow p (e1 + 1) = pow p 1 * pow p e1 := h35.1,
                    pow p 1 = p ^ 1 := h34.1]
              note h44 : pow p (1 + e1) ^ 2 = p ^ 2 * pow p e1 ^ 2 := by
                algebra [(pow p (1 + e1) + pow p (e1 + 1)) * h37.1, (pow p 1 * pow p e1 + pow p (e1 + 1)) * h35.1,
                    (p * pow p e1 ^ 2 + pow p 1 * pow p e1 ^ 2) * h34.1]
              have h45 : 1 + e1 = e1 + 1 := by linear
              note h46 : e1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h45) h26
              have h47 : e1 + 1 ≤ t := by linear [h46.1]
              have h48 : typed% Int, p ^ 2 * pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = p ^ 2 * pow p e1 ^ 2 := algebra% Int, p ^ 2 * pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = p ^ 2 * pow p e1 ^ 2
                using [
                  1 : pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = pow p e1 ^ 2 := h25 e1 (by linear [h47]) h33.1]
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p (1 + e1) ^ 2)) h43.1) (congrArg (fun
                  (z : Int) => (p ^ 2 * pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e1 -
                  1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum 0 (e1 - 1)
                  (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int)
                  else 0))) = z)) h44.1)) h48
        have h50 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → typed% Int, pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow
            p i ^ 2) + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) + sum
            0 (e1 - 1) (fun i : Int => sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 :
            Int) else 0))) = pow p e1 ^ 2 := h49 (e + 1) (by linear [h8])
        have h51 : typed% Int, pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1)
            (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int =>
            sum 0 (i - 1) (fun i1 : Int => pow p i1 ^ 2 * (if i - i1 = 1 then (-1 : Int) else 0))) = pow p e ^ 2
            := h50 e (by linear []) h8
        exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2)) h24.1) h51
      exact h52 (valuation p n) (valuation_nonneg _ _)
    exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.of_pos h7 : Exponents (n) fun p : Int => (valuation
        p n)) (fun (p : Int) (j : Int) => (sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then (1 : Int)
        else if j - j1 = 1 then (-1 : Int) else 0)))) (fun d hpos0 hle0 => (Euler.congr (Euler.divisor_sum
        (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun (p : Int) (j1 : Int) => (pow
        p j1 ^ 2 * (if valuation p d - j1 = 0 then (1 : Int) else if valuation p d - j1 = 1 then (-1 : Int) else
        0))) (fun d1 hpos1 hle1 => (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos hpos1 : Exponents (d1)
        fun p : Int => (valuation p d1)) : Euler (d1) fun p : Int => (pow p (valuation p d1))) 2 : Euler (d1 ^ 2)
        fun p : Int => (pow p (valuation p d1) ^ 2)) (Euler.mobius (Exponents.div (Exponents.of_pos hpos0 :
        Exponents (d) fun p : Int => (valuation p d)) (Exponents.of_pos hpos1 : Exponents (d1) fun p : Int =>
        (valuation p d1)) (fun p hprime => have := (hle0 p hprime); have := (hle1 p hprime); have :=
        (valuation_nonneg p d1); have := (valuation_nonneg p d); have := (valuation_nonneg p n); (by omega)) :
        Exponents (d / d1) fun p : Int => (valuation p d - valuation p d1)) : Euler (mobius (d / d1))
        fun p : Int => (if valuation p d - valuation p d1 = 0 then (1 : Int) else if valuation p d - valuation p
        d1 = 1 then (-1 : Int) else 0)) : Euler (d1 ^ 2 * mobius (d / d1)) fun p : Int => (pow p (valuation p d1)
        ^ 2 * (if valuation p d - valuation p d1 = 0 then (1 : Int) else if valuation p d - valuation p d1 = 1
        then (-1 : Int) else 0)))) : Euler (sum 1 d (fun d1 : Int => if d1 ∣ d then d1 ^ 2 * mobius (d / d1) else
        0)) fun p : Int => (sum 0 (valuation p d) (fun j1 : Int => pow p j1 ^ 2 * (if valuation p d - j1 = 0 then
        (1 : Int) else if valuation p d - j1 = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan d)
        fun p : Int => (sum 0 (valuation p d) (fun j1 : Int => pow p j1 ^ 2 * (if valuation p d - j1 = 0 then (1 :
        Int) else if valuation p d - j1 = 1 then (-1 : Int) else 0))))) : Euler (sum 1 n (fun d : Int => if d ∣ n
        then jordan d else 0)) fun p : Int => (sum 0 (valuation p n) (fun j : Int => sum 0 j
        (fun j1 : Int => pow p j1 ^ 2 * (if j - j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else
        0))))) (sum_map_divisors _ _) : Euler (List.sum (List.map (fun d : Int => jordan d) (divisors
        n))) fun p : Int => (sum 0 (valuation p n) (fun j : Int => sum 0 j (fun j1 : Int => pow p j1 ^ 2 * (if j -
        j1 = 0 then (1 : Int) else if j - j1 = 1 then (-1 : Int) else 0))))) (Euler.npow (Euler.self
        (Exponents.of_pos h7 : Exponents (n) fun p : Int => (valuation p n)) : Euler (n) fun p : Int => (pow p
        (valuation p n))) 2 : Euler (n ^ 2) fun p : Int => (pow p (valuation p n) ^ 2)) h53

/-!
```
def sigma2(n: nat) = sum(d = 1..n, if d | n then d^2 else 0)
```
-/

def sigma2 (n : Int) : Int :=
  sum 1 n (fun d : Int => if d ∣ n then d ^ 2 else 0)

abbrev sigma2_b3d7cb5c := @sigma2

/-- `forall n: nat, odd(n) -> sigma2(2*n) = 5*sigma2(n)` -/
theorem odd_sigma2_30f0144a446e :
    ∀ n : Int, 0 ≤ n → n % 2 = 1 → sigma2 (2 * n) = 5 * sigma2 n := by
  intro n h1 h2
  have h3 : Prime 2 := by decide +kernel
  have h4 : 0 < n := by omega
  have h20 : ∀ p : Int, Prime p → sum 0 ((if p = 2 then (1 : Int) else 0) + valuation p n) (fun j : Int => pow p j
      ^ 2) = (if p = 2 then (5 : Int) else 1) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2) := by
    intro p h5
    have h18 : ∀ e : Int, (p = 2 → e = 0) → 0 ≤ e → sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int =>
        pow p j ^ 2) = (if p = 2 then (5 : Int) else 1) * sum 0 e (fun j : Int => pow p j ^ 2) := by
      intro e h6 h7
      by_cases h8 : 2 = p
      · obtain rfl : 2 = p := h8
        note h9 : (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1 := by
          exact algebra% Int, (if (2 : Int) = 2 then (1 : Int) else 0) + e = e + 1
            with [
              (if (2 : Int) = 2 then (1 : Int) else 0) = 1 := rfl]
        have h10 : e + 1 - 1 = e := Int.add_sub_cancel ..
        note h11 : sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2) = 5 * pow 2 e
            ^ 2 := by
          exact algebra% Int, sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2) = 5 * pow 2 e ^ 2
            with [
              sum 0 ((if (2 : Int) = 2 then (1 : Int) else 0) + e) (fun j : Int => pow 2 j ^ 2) = sum 0 (e + 1) (fun j : Int => pow 2 j ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow 2 j ^ 2))) h9.1),
              sum 0 (e + 1) (fun j : Int => pow 2 j ^ 2) = sum 0 (e + 1 - 1) (fun j : Int => pow 2 j ^ 2) + pow 2 (e + 1) ^ 2 := sum_last _ (by linear [h7]),
              pow 2 (e + 1) = pow 2 1 * pow 2 e := pow_of_eq_add _ (by linear []) h7 (by linear),
              pow 2 1 = 2 ^ 1 := rfl,
              sum 0 (e + 1 - 1) (fun j : Int => pow 2 j ^ 2) = sum 0 e (fun j : Int => pow 2 j ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow 2 j ^ 2))) h10),
              sum 0 e (fun j : Int => pow 2 j ^ 2) = sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2) + pow 2 e ^ 2 := (sum_last _ h7),
              sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2) = 0 := (sum_empty _ (by omega))]
        note h12 : (if (2 : Int) = 2 then (5 : Int) else 1) * sum 0 e (fun j : Int => pow 2 j ^ 2) = 5 * pow 2 e ^
            2 := by
          exact algebra% Int, (if (2 : Int) = 2 then (5 : Int) else 1) * sum 0 e (fun j : Int => pow 2 j ^ 2) = 5 * pow 2 e ^ 2
            with [
              sum 0 e (fun j : Int => pow 2 j ^ 2) = sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2) + pow 2 e ^ 2 := (sum_last _ h7),
              sum 0 (e - 1) (fun j : Int => pow 2 j ^ 2) = 0 := (sum_empty _ (by omega)),
              (if (2 : Int) = 2 then (5 : Int) else 1) = 5 := rfl]
        have h13 : 5 * pow 2 e ^ 2 = 5 * pow 2 e ^ 2 := by
          obtain rfl : 0 = e := by omega
          decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if (2 : Int) = 2 then (5 : Int) else 1) * sum 0 e
            (fun j : Int => pow 2 j ^ 2))) h11.1) (congrArg (fun (z : Int) => (5 * pow 2 e ^ 2 = z)) h12.1)) h13
      · note h14 : (if p = 2 then (1 : Int) else 0) + e = e := by
          exact algebra% Int, (if p = 2 then (1 : Int) else 0) + e = e
            with [
              (if p = 2 then (1 : Int) else 0) = 0 := if_neg (by omega)]
        note h15 : sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2) = pow p e ^ 2 + sum 0
            (e - 1) (fun i : Int => pow p i ^ 2) := by
          exact algebra% Int, sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2)
            with [
              sum 0 ((if p = 2 then (1 : Int) else 0) + e) (fun j : Int => pow p j ^ 2) = sum 0 e (fun j : Int => pow p j ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun j : Int => pow p j ^ 2))) h14.1),
              sum 0 e (fun j : Int => pow p j ^ 2) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2) + pow p e ^ 2 := (sum_last _ h7),
              sum 0 (e - 1) (fun j : Int => pow p j ^ 2) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2) := rfl]
        note h16 : (if p = 2 then (5 : Int) else 1) * sum 0 e (fun j : Int => pow p j ^ 2) = pow p e ^ 2 + sum 0
            (e - 1) (fun i : Int => pow p i ^ 2) := by
          exact algebra% Int, (if p = 2 then (5 : Int) else 1) * sum 0 e (fun j : Int => pow p j ^ 2) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2)
            with [
              sum 0 e (fun j : Int => pow p j ^ 2) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2) + pow p e ^ 2 := (sum_last _ h7),
              sum 0 (e - 1) (fun j : Int => pow p j ^ 2) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2) := rfl,
              (if p = 2 then (5 : Int) else 1) = 1 := if_neg (by omega)]
        have h17 : pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 + sum 0 (e - 1)
            (fun i : Int => pow p i ^ 2) := by
          algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (if p = 2 then (5 : Int) else 1) * sum 0 e
            (fun j : Int => pow p j ^ 2))) h15.1) (congrArg (fun (z : Int) => (pow p e ^ 2 + sum 0 (e - 1)
            (fun i : Int => pow p i ^ 2) = z)) h16.1)) h17
    have h19 : ∀ p : Int, Prime p → p = 2 → valuation p n = 0 := (Locally.iff (Locally.congr (Locally.not_dvd h3
        (Exponents.of_pos h4 : Exponents (n) fun p : Int => (valuation p n)) : Locally (¬(2 ∣ n)) fun p : Int =>
        (p = 2 → valuation p n = 0)) (by omega) : Locally (n % 2 = 1) fun p : Int => (p = 2 → valuation p n =
        0))).1 h2
    exact h18 (valuation p n) (h19 p h5) (valuation_nonneg _ _)
  exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.mul (Exponents.prime h3 : Exponents (2) fun p : Int =>
      (if p = 2 then (1 : Int) else 0)) (Exponents.of_pos h4 : Exponents (n) fun p : Int => (valuation p n)) :
      Exponents (2 * n) fun p : Int => ((if p = 2 then (1 : Int) else 0) + valuation p n)) (fun (p : Int) (j :
      Int) => (pow p j ^ 2)) (fun d hpos0 hle0 => (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d)
      fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2)
      fun p : Int => (pow p (valuation p d) ^ 2))) : Euler (sum 1 (2 * n) (fun d : Int => if d ∣ 2 * n then d ^ 2
      else 0)) fun p : Int => (sum 0 ((if p = 2 then (1 : Int) else 0) + valuation p n) (fun j : Int => pow p j ^
      2))) rfl : Euler (sigma2 (2 * n)) fun p : Int => (sum 0 ((if p = 2 then (1 : Int) else 0) +
      valuation p n) (fun j : Int => pow p j ^ 2))) (Euler.mul (Euler.single h3 (5 : Int) : Euler (5)
      fun p : Int => (if p = 2 then (5 : Int) else 1)) (Euler.congr (Euler.divisor_sum (Exponents.of_pos h4 :
      Exponents (n) fun p : Int => (valuation p n)) (fun (p : Int) (j : Int) => (pow p j ^ 2)) (fun d hpos0 hle0
      => (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler
      (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2))) :
      Euler (sum 1 n (fun d : Int => if d ∣ n then d ^ 2 else 0)) fun p : Int => (sum 0 (valuation p n)
      (fun j : Int => pow p j ^ 2))) rfl : Euler (sigma2 n) fun p : Int => (sum 0 (valuation p n)
      (fun j : Int => pow p j ^ 2))) : Euler (5 * sigma2 n) fun p : Int => ((if p = 2 then (5 : Int) else
      1) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2))) h20

/-- `forall m n: nat, sigma2(gcd(m, n))*sigma2(lcm(m, n)) = sigma2(m)*sigma2(n)` -/
theorem sigma2_gcd_b751c9c7766d :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → sigma2 (gcd m n) * sigma2 (lcm m n) = sigma2 m * sigma2 n := by
  intro m h1 n h2
  by_cases h3 : 0 = m
  · obtain rfl : 0 = m := h3
    note h4 : sigma2 0 = 0 := by decide +kernel
    note h5 : lcm 0 n = 0 := by simp [lcm]
    note h6 : sigma2 (lcm 0 n) = sigma2 0 := by
      exact (congrArg (fun (z : Int) => (sigma2 z)) h5.1)
    note h7 : sigma2 (gcd 0 n) * sigma2 (lcm 0 n) = 0 := by
      algebra [(sigma2 (gcd 0 n)) * h6.1, (sigma2 (gcd 0 n)) * h4.1]
    note h8 : sigma2 0 * sigma2 n = 0 := by algebra [(sigma2 n) * h4.1]
    have h9 : (0 : Int) = 0 := by algebra
    exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = sigma2 0 * sigma2 n)) h7.1)
        (congrArg (fun (z : Int) => (0 = z)) h8.1)) h9
  · by_cases h10 : 0 = n
    · obtain rfl : 0 = n := h10
      note h11 : sigma2 0 = 0 := by decide +kernel
      note h12 : lcm m 0 = 0 := by simp [lcm]
      note h13 : sigma2 (lcm m 0) = sigma2 0 := by
        exact (congrArg (fun (z : Int) => (sigma2 z)) h12.1)
      note h14 : sigma2 (gcd m 0) * sigma2 (lcm m 0) = 0 := by
        algebra [(sigma2 (gcd m 0)) * h13.1, (sigma2 (gcd m 0)) * h11.1]
      note h15 : sigma2 m * sigma2 0 = 0 := by algebra [(sigma2 m) * h11.1]
      have h16 : (0 : Int) = 0 := by algebra
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = sigma2 m * sigma2 0)) h14.1)
          (congrArg (fun (z : Int) => (0 = z)) h15.1)) h16
    · have h17 : 1 ≤ m := by omega
      have h18 : 0 < m := by linear [h17]
      have h19 : 1 ≤ n := by omega
      have h20 : 0 < n := by linear [h19]
      have h42 : ∀ p : Int, Prime p → typed% Int, sum 0 (min (valuation p m) (valuation p n)) (fun j : Int => pow
          p j ^ 2) * sum 0 (max (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2) = sum 0 (valuation p
          m) (fun j : Int => pow p j ^ 2) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2) := by
        intro p _
        have h41 : ∀ e : Int, 0 ≤ e → typed% Int, sum 0 (min e (valuation p n)) (fun j : Int => pow p j ^ 2) * sum
            0 (max e (valuation p n)) (fun j : Int => pow p j ^ 2) = sum 0 e (fun j : Int => pow p j ^ 2) * sum 0
            (valuation p n) (fun j : Int => pow p j ^ 2) := by
          intro e h21
          have h40 : ∀ e1 : Int, 0 ≤ e1 → sum 0 (min e e1) (fun j : Int => pow p j ^ 2) * sum 0 (max e e1)
              (fun j : Int => pow p j ^ 2) = sum 0 e (fun j : Int => pow p j ^ 2) * sum 0 e1 (fun j : Int => pow p
              j ^ 2) := by
            intro e1 h22
            note h23 : typed% Int, sum 0 (min e e1) (fun j : Int => pow p j ^ 2) * sum 0 (max e e1)
                (fun j : Int => pow p j ^ 2) = pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2
                * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1)
                (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min e e1
                - 1) (fun i : Int => pow p i ^ 2) := by
              exact algebra% Int, sum 0 (min e e1) (fun j : Int => pow p j ^ 2) * sum 0 (max e e1) (fun j : Int => pow p j ^ 2) = pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2)
                with [
                  sum 0 (max e e1) (fun j : Int => pow p j ^ 2) = sum 0 (max e e1 - 1) (fun j : Int => pow p j ^ 2) + pow p (max e e1) ^ 2 := sum_last _ (by omega),
                  sum 0 (max e e1 - 1) (fun j : Int => pow p j ^ 2) = sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) := rfl,
                  sum 0 (min e e1) (fun j : Int => pow p j ^ 2) = sum 0 (min e e1 - 1) (fun j : Int => pow p j ^ 2) + pow p (min e e1) ^ 2 := sum_last _ (by omega),
                  sum 0 (min e e1 - 1) (fun j : Int => pow p j ^ 2) = sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) := rfl]
            note h24 : typed% Int, sum 0 e (fun j : Int => pow p j ^ 2) * sum 0 e1 (fun j : Int => pow p j ^ 2) =
                pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1
                ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) *
                sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) := by
              exact algebra% Int, sum 0 e (fun j : Int => pow p j ^ 2) * sum 0 e1 (fun j : Int => pow p j ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                with [
                  sum 0 e1 (fun j : Int => pow p j ^ 2) = sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2) + pow p e1 ^ 2 := sum_last _ h22,
                  sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) := rfl,
                  sum 0 e (fun j : Int => pow p j ^ 2) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2) + pow p e ^ 2 := sum_last _ h21,
                  sum 0 (e - 1) (fun j : Int => pow p j ^ 2) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2) := rfl]
            have h39 : typed% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min
                e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1)
                (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min e e1
                - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1)
                (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0
                (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) := by
              by_cases h25 : e ≤ e1
              · note h26 : max e e1 = e1 := by exact Int.max_eq_right h25
                note h27 : max e e1 - 1 = e1 - 1 := by algebra [h26.1]
                note h28 : min e e1 = e := by exact Int.min_eq_left h25
                note h29 : min e e1 - 1 = e - 1 := by algebra [h28.1]
                note h30 : typed% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0
                    (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1)
                    (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min
                    e e1 - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1
                    - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2)
                    + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^
                    2) := by
                  exact algebra% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                    with [
                      sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h27.1),
                      sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h29.1),
                      pow p (min e e1) = pow p e := (congrArg (fun (z : Int) => (pow p z)) h28.1),
                      pow p (max e e1) = pow p e1 := (congrArg (fun (z : Int) => (pow p z)) h26.1)]
                have h31 : typed% Int, pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int =>
                    pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1)
                    (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow
                    p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e
                    - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 -
                    1) (fun i : Int => pow p i ^ 2) := algebra% Int, pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 *
                    sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow
                    p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i
                    ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                    + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int =>
                    pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1
                    - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2)
                    + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)))
                    h30.1) h31
              · have h32 : e1 + 1 ≤ e := by linear [h25]
                note h33 : max e e1 = e := by exact Int.max_eq_left (by linear [h32])
                note h34 : max e e1 - 1 = e - 1 := by algebra [h33.1]
                note h35 : min e e1 = e1 := by exact Int.min_eq_right (by linear [h32])
                note h36 : min e e1 - 1 = e1 - 1 := by algebra [h35.1]
                note h37 : typed% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0
                    (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1)
                    (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min
                    e e1 - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1
                    - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2)
                    + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^
                    2) := by
                  exact algebra% Int, pow p (max e e1) ^ 2 * pow p (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                    with [
                      sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h34.1),
                      sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h36.1),
                      pow p (min e e1) = pow p e1 := (congrArg (fun (z : Int) => (pow p z)) h35.1),
                      pow p (max e e1) = pow p e := (congrArg (fun (z : Int) => (pow p z)) h33.1)]
                have h38 : typed% Int, pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int =>
                    pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1)
                    (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) = pow p e ^ 2 * pow
                    p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e
                    - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 -
                    1) (fun i : Int => pow p i ^ 2) := algebra% Int, pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 *
                    sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow
                    p i ^ 2) + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i
                    ^ 2) = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                    + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2) + sum 0 (e - 1) (fun i : Int =>
                    pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)
                exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2 * pow p e1 ^ 2 + pow p e ^ 2 * sum 0 (e1
                    - 1) (fun i : Int => pow p i ^ 2) + pow p e1 ^ 2 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2)
                    + sum 0 (e - 1) (fun i : Int => pow p i ^ 2) * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2)))
                    h37.1) h38
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = sum 0 e (fun j : Int => pow p j ^ 2) * sum 0
                e1 (fun j : Int => pow p j ^ 2))) h23.1) (congrArg (fun (z : Int) => (pow p (max e e1) ^ 2 * pow p
                (min e e1) ^ 2 + pow p (max e e1) ^ 2 * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) + pow p
                (min e e1) ^ 2 * sum 0 (max e e1 - 1) (fun i : Int => pow p i ^ 2) + sum 0 (max e e1 - 1)
                (fun i : Int => pow p i ^ 2) * sum 0 (min e e1 - 1) (fun i : Int => pow p i ^ 2) = z)) h24.1)) h39
          exact h40 (valuation p n) (valuation_nonneg _ _)
        exact h41 (valuation p m) (valuation_nonneg _ _)
      exact Euler.eq (Euler.mul (Euler.congr (Euler.divisor_sum (Exponents.gcd (Exponents.of_pos h18 : Exponents
          (m) fun p : Int => (valuation p m)) (Exponents.of_pos h20 : Exponents (n) fun p : Int => (valuation p
          n)) : Exponents (gcd m n) fun p : Int => (min (valuation p m) (valuation p n))) (fun (p : Int) (j : Int)
          => (pow p j ^ 2)) (fun d hpos0 hle0 => (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d)
          fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2)
          fun p : Int => (pow p (valuation p d) ^ 2))) : Euler (sum 1 (gcd m n) (fun d : Int => if d ∣ gcd m n
          then d ^ 2 else 0)) fun p : Int => (sum 0 (min (valuation p m) (valuation p n)) (fun j : Int => pow p j
          ^ 2))) rfl : Euler (sigma2 (gcd m n)) fun p : Int => (sum 0 (min (valuation p m) (valuation p
          n)) (fun j : Int => pow p j ^ 2))) (Euler.congr (Euler.divisor_sum (Exponents.lcm (Exponents.of_pos h18
          : Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos h20 : Exponents (n) fun p : Int =>
          (valuation p n)) : Exponents (lcm m n) fun p : Int => (max (valuation p m) (valuation p n))) (fun (p :
          Int) (j : Int) => (pow p j ^ 2)) (fun d hpos0 hle0 => (Euler.npow (Euler.self (Exponents.of_pos hpos0 :
          Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 :
          Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2))) : Euler (sum 1 (lcm m n) (fun d : Int => if d
          ∣ lcm m n then d ^ 2 else 0)) fun p : Int => (sum 0 (max (valuation p m) (valuation p n))
          (fun j : Int => pow p j ^ 2))) rfl : Euler (sigma2 (lcm m n)) fun p : Int => (sum 0 (max
          (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2))) : Euler (sigma2 (gcd m n) *
          sigma2 (lcm m n)) fun p : Int => (sum 0 (min (valuation p m) (valuation p n)) (fun j : Int =>
          pow p j ^ 2) * sum 0 (max (valuation p m) (valuation p n)) (fun j : Int => pow p j ^ 2))) (Euler.mul
          (Euler.congr (Euler.divisor_sum (Exponents.of_pos h18 : Exponents (m) fun p : Int => (valuation p m))
          (fun (p : Int) (j : Int) => (pow p j ^ 2)) (fun d hpos0 hle0 => (Euler.npow (Euler.self
          (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow
          p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2))) : Euler (sum 1 m
          (fun d : Int => if d ∣ m then d ^ 2 else 0)) fun p : Int => (sum 0 (valuation p m) (fun j : Int => pow p
          j ^ 2))) rfl : Euler (sigma2 m) fun p : Int => (sum 0 (valuation p m) (fun j : Int => pow p j ^
          2))) (Euler.congr (Euler.divisor_sum (Exponents.of_pos h20 : Exponents (n) fun p : Int => (valuation p
          n)) (fun (p : Int) (j : Int) => (pow p j ^ 2)) (fun d hpos0 hle0 => (Euler.npow (Euler.self
          (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow
          p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2))) : Euler (sum 1 n
          (fun d : Int => if d ∣ n then d ^ 2 else 0)) fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p
          j ^ 2))) rfl : Euler (sigma2 n) fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^
          2))) : Euler (sigma2 m * sigma2 n) fun p : Int => (sum 0 (valuation p m)
          (fun j : Int => pow p j ^ 2) * sum 0 (valuation p n) (fun j : Int => pow p j ^ 2))) h42

/-- `forall n: nat, n >= 1 -> sum(d | n, mobius(d)*sigma2(n/d)) = n^2` -/
theorem sum_divisors_5d30e6c1c903 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → List.sum (List.map (fun d : Int => mobius d * sigma2 (n / d)) (divisors n)) = n ^ 2 := by
  intro n _ h1
  have h2 : 0 < n := by linear [h1]
  have h41 : ∀ p : Int, Prime p → sum 0 (valuation p n) (fun j : Int => (if j = 0 then (1 : Int) else if j = 1
      then (-1 : Int) else 0) * sum 0 (valuation p n - j) (fun j1 : Int => pow p j1 ^ 2)) = pow p (valuation p n)
      ^ 2 := by
    intro p _
    have h40 : ∀ e : Int, 0 ≤ e → sum 0 e (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int)
        else 0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) = pow p e ^ 2 := by
      intro e h3
      have h4 : e - e = 0 := by linear
      have h7 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → typed% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int)
          else 0) * sum 0 (e - i) (fun j1 : Int => pow p j1 ^ 2) = 0 + 1 * (pow p (e - i) ^ 2 * (if i = 0 then (1
          : Int) else if i = 1 then (-1 : Int) else 0)) + 1 * ((if i = 0 then (1 : Int) else if i = 1 then (-1 :
          Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) := by
        intro i _ h5
        note h6 : typed% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i)
            (fun j1 : Int => pow p j1 ^ 2) = pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 :
            Int) else 0) + (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1)
            (fun i1 : Int => pow p i1 ^ 2) := by
          exact algebra% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i) (fun j1 : Int => pow p j1 ^ 2) = pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) + (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)
            with [
              sum 0 (e - i) (fun j1 : Int => pow p j1 ^ 2) = sum 0 (e - i - 1) (fun j1 : Int => pow p j1 ^ 2) + pow p (e - i) ^ 2 := sum_last _ (by linear [h5]),
              sum 0 (e - i - 1) (fun j1 : Int => pow p j1 ^ 2) = sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2) := rfl]
        exact algebra% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i) (fun j1 : Int => pow p j1 ^ 2) = 0 + 1 * (pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + 1 * ((if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2))
          using [
            1 : (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i) (fun j1 : Int => pow p j1 ^ 2) = pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) + (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2) := h6.1]
      have h8 : typed% Int, sum 0 (e - 1) (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int)
          else 0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p
          (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + 1 * ((if i = 0 then (1 :
          Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2))) :=
          sum_congr h7
      have h9 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p (e - i) ^ 2 * (if i = 0 then (1 : Int)
          else if i = 1 then (-1 : Int) else 0)) + 1 * ((if i = 0 then (1 : Int) else if i = 1 then (-1 : Int)
          else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow
          p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + 1 * sum 0 (e - 1)
          (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1)
          (fun i1 : Int => pow p i1 ^ 2)) := (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (1 : Int)
          (fun (i : Int) => (pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0))))
          (1 : Int) (fun (i : Int) => ((if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e -
          i - 1) (fun i1 : Int => pow p i1 ^ 2))))
      note h10 : typed% Int, sum 0 e (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else
          0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) = (if e = 0 then (1 : Int) else if e = 1 then (-1 :
          Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1
          then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1
          : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) := by
        exact algebra% Int, sum 0 e (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) = (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2))
          with [
            sum 0 e (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) = sum 0 (e - 1) (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) + (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) * sum 0 (e - e) (fun j1 : Int => pow p j1 ^ 2) := sum_last _ h3,
            sum 0 (e - e) (fun j1 : Int => pow p j1 ^ 2) = sum 0 0 (fun j1 : Int => pow p j1 ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun j1 : Int => pow p j1 ^ 2))) h4),
            sum 0 0 (fun j1 : Int => pow p j1 ^ 2) = 0 + (p ^ 0) ^ 2 := rfl,
            sum 0 (e - 1) (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0 (e - j) (fun j1 : Int => pow p j1 ^ 2)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + 1 * sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) := Eq.trans h8 h9]
      have h39 : typed% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1)
          (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) +
          sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e
          - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = pow p e ^ 2 := by
        by_cases h11 : 0 = e
        · obtain rfl : 0 = e := h11
          note h12 : typed% Int, (if (0 : Int) = 0 then (1 : Int) else if (0 : Int) = 1 then (-1 : Int) else 0) +
              sum 0 (0 - 1) (fun i : Int => pow p (0 - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 :
              Int) else 0)) + sum 0 (0 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int)
              else 0) * sum 0 (0 - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 1 := by
            exact algebra% Int, (if (0 : Int) = 0 then (1 : Int) else if (0 : Int) = 1 then (-1 : Int) else 0) + sum 0 (0 - 1) (fun i : Int => pow p (0 - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (0 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (0 - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 1
              with [
                sum 0 (0 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (0 - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 0 := rfl,
                sum 0 (0 - 1) (fun i : Int => pow p (0 - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) = 0 := rfl,
                (if (0 : Int) = 0 then (1 : Int) else if (0 : Int) = 1 then (-1 : Int) else 0) = 1 := rfl]
          note h13 : pow p 0 = p ^ 0 := by exact rfl
          note h14 : pow p 0 ^ 2 = 1 := by algebra [(pow p 0 + 1) * h13.1]
          have h15 : (1 : Int) = 1 := by decide +kernel
          exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p 0 ^ 2)) h12.1) (congrArg (fun (z : Int) =>
              (1 = z)) h14.1)) h15
        · have h16 : 1 ≤ e := by omega
          note h17 : typed% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1)
              (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0))
              + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum
              0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1)
              (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0))
              + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum
              0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) := by
            exact algebra% Int, (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2))
              with [
                (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0) = (if e = 1 then (-1 : Int) else 0) := if_neg (by linear [h16])]
          have h38 : typed% Int, (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e - i) ^
              2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int =>
              (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int =>
              pow p i1 ^ 2)) = pow p e ^ 2 := by
            by_cases h18 : 1 = e
            · obtain rfl : 1 = e := h18
              note h19 : typed% Int, (if (1 : Int) = 1 then (-1 : Int) else 0) + sum 0 (1 - 1) (fun i : Int => pow
                  p (1 - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (1 - 1)
                  (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (1 - i -
                  1) (fun i1 : Int => pow p i1 ^ 2)) = p ^ 2 := by
                exact algebra% Int, (if (1 : Int) = 1 then (-1 : Int) else 0) + sum 0 (1 - 1) (fun i : Int => pow p (1 - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (1 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (1 - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = p ^ 2
                  with [
                    sum 0 (1 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (1 - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 0 + 1 * (0 + (p ^ 0) ^ 2) := rfl,
                    sum 0 (1 - 1) (fun i : Int => pow p (1 - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) = 0 + (p ^ 1) ^ 2 * 1 := rfl,
                    (if (1 : Int) = 1 then (-1 : Int) else 0) = -1 := rfl]
              note h20 : pow p 1 = p ^ 1 := by exact rfl
              note h21 : pow p 1 ^ 2 = p ^ 2 := by algebra [(p + pow p 1) * h20.1]
              have h22 : p ^ 2 = p ^ 2 := by algebra
              exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow p 1 ^ 2)) h19.1) (congrArg (fun (z :
                  Int) => (p ^ 2 = z)) h21.1)) h22
            · have h25 : ∀ i : Int, 2 ≤ i → i ≤ e - 1 → (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int)
                  else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2) = 0 := by
                intro i h23 _
                note h24 : (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1)
                    (fun i1 : Int => pow p i1 ^ 2) = 0 := by
                  exact algebra% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2) = 0
                    with [
                      (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = (if i = 1 then (-1 : Int) else 0) := if_neg (by linear [h23]),
                      (if i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h23])]
                exact algebra% Int, (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2) = 0
                  using [
                    1 : (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2) = 0 := h24.1]
              have h26 : 2 ≤ e := by omega
              note h27 : typed% Int, sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1
                  : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 0 + (sum 0 (2 - 1)
                  (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i -
                  1) (fun i1 : Int => pow p i1 ^ 2)) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := by
                exact algebra% Int, sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 0 + (sum 0 (2 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) - sum 0 (2 - 1) (fun i : Int => (0 : Int)))
                  using [
                    1 : sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = sum 0 (e - 1) (fun i : Int => (0 : Int)) + (sum 0 (2 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := sum_congr_from 2 h25 (by linear [h26]),
                    1 : sum 0 (e - 1) (fun i : Int => (0 : Int)) = 0 := (sum_no_multiples _ _)]
              have h28 : e - 1 - 1 = e - 2 := by linear
              have h29 : e - 2 + 1 = e - 1 := by linear
              have h30 : e - 0 - 1 = e - 1 := by linear
              have h33 : ∀ i : Int, 2 ≤ i → i ≤ e - 1 → pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1
                  then (-1 : Int) else 0) = 0 := by
                intro i h31 _
                note h32 : pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) =
                    0 := by
                  exact algebra% Int, pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0
                    with [
                      (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = (if i = 1 then (-1 : Int) else 0) := if_neg (by linear [h31]),
                      (if i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h31])]
                exact algebra% Int, pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0
                  using [
                    1 : pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) = 0 := h32.1]
              note h34 : typed% Int, sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int)
                  else if i = 1 then (-1 : Int) else 0)) = 0 + (sum 0 (2 - 1) (fun i : Int => pow p (e - i) ^ 2 *
                  (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) - sum 0 (2 - 1) (fun i : Int =>
                  (0 : Int))) := by
                exact algebra% Int, sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) = 0 + (sum 0 (2 - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) - sum 0 (2 - 1) (fun i : Int => (0 : Int)))
                  using [
                    1 : sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => (0 : Int)) + (sum 0 (2 - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := sum_congr_from 2 h33 (by linear [h26]),
                    1 : sum 0 (e - 1) (fun i : Int => (0 : Int)) = 0 := (sum_no_multiples _ _)]
              have h35 : e - 0 = e := by linear
              note h36 : typed% Int, (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e -
                  i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1)
                  (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i -
                  1) (fun i1 : Int => pow p i1 ^ 2)) = pow p e ^ 2 := by
                exact algebra% Int, (if e = 1 then (-1 : Int) else 0) + sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) + sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = pow p e ^ 2
                  with [
                    sum 0 (e - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 0 + (sum 0 (2 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := h27.1,
                    sum 0 (2 - 1) (fun i : Int => (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0) * sum 0 (e - i - 1) (fun i1 : Int => pow p i1 ^ 2)) = 0 + 1 * sum 0 (e - 0 - 1) (fun i1 : Int => pow p i1 ^ 2) + -1 * sum 0 (e - 1 - 1) (fun i1 : Int => pow p i1 ^ 2) := rfl,
                    sum 0 (e - 1 - 1) (fun i1 : Int => pow p i1 ^ 2) = sum 0 (e - 2) (fun i1 : Int => pow p i1 ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i1 : Int => pow p i1 ^ 2))) h28),
                    sum 0 (e - 2) (fun i1 : Int => pow p i1 ^ 2) = sum 0 (e - 2 + 1) (fun i1 : Int => pow p i1 ^ 2) - pow p (e - 2 + 1) ^ 2 := sum_one_longer _ (by linear [h26]),
                    pow p (e - 2 + 1) = pow p (e - 1) := (congrArg (fun (z : Int) => (pow p z)) h29),
                    sum 0 (e - 2 + 1) (fun i1 : Int => pow p i1 ^ 2) = sum 0 (e - 1) (fun i1 : Int => pow p i1 ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i1 : Int => pow p i1 ^ 2))) h29),
                    sum 0 (e - 0 - 1) (fun i1 : Int => pow p i1 ^ 2) = sum 0 (e - 1) (fun i1 : Int => pow p i1 ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i1 : Int => pow p i1 ^ 2))) h30),
                    sum 0 (e - 1) (fun i1 : Int => pow p i1 ^ 2) = sum 0 (e - 1) (fun i : Int => pow p i ^ 2) := rfl,
                    sum 0 (e - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) = 0 + (sum 0 (2 - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) - sum 0 (2 - 1) (fun i : Int => (0 : Int))) := h34.1,
                    sum 0 (2 - 1) (fun i : Int => (0 : Int)) = 0 + 0 + 0 := rfl,
                    sum 0 (2 - 1) (fun i : Int => pow p (e - i) ^ 2 * (if i = 0 then (1 : Int) else if i = 1 then (-1 : Int) else 0)) = 0 + pow p (e - 0) ^ 2 * 1 + pow p (e - 1) ^ 2 * -1 := rfl,
                    pow p (e - 0) = pow p e := (congrArg (fun (z : Int) => (pow p z)) h35),
                    (if e = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h26])]
              have h37 : pow p e ^ 2 = pow p e ^ 2 := by algebra
              exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2)) h36.1) h37
          exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2)) h17.1) h38
      exact Eq.mpr (congrArg (fun (z : Int) => (z = pow p e ^ 2)) h10.1) h39
    exact h40 (valuation p n) (valuation_nonneg _ _)
  exact Euler.eq (Euler.congr (Euler.divisor_sum (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p
      n)) (fun (p : Int) (j : Int) => ((if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0
      (valuation p n - j) (fun j1 : Int => pow p j1 ^ 2))) (fun d hpos0 hle0 => (Euler.mul (Euler.mobius
      (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (mobius d) fun p : Int =>
      (if valuation p d = 0 then (1 : Int) else if valuation p d = 1 then (-1 : Int) else 0)) (Euler.congr
      (Euler.divisor_sum (Exponents.div (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p n))
      (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime => have := (hle0 p
      hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p n); (by omega)) : Exponents (n / d)
      fun p : Int => (valuation p n - valuation p d)) (fun (p : Int) (j1 : Int) => (pow p j1 ^ 2)) (fun d1 hpos1
      hle1 => (Euler.npow (Euler.self (Exponents.of_pos hpos1 : Exponents (d1) fun p : Int => (valuation p d1)) :
      Euler (d1) fun p : Int => (pow p (valuation p d1))) 2 : Euler (d1 ^ 2) fun p : Int => (pow p (valuation p
      d1) ^ 2))) : Euler (sum 1 (n / d) (fun d1 : Int => if d1 ∣ n / d then d1 ^ 2 else 0)) fun p : Int => (sum 0
      (valuation p n - valuation p d) (fun j1 : Int => pow p j1 ^ 2))) rfl : Euler (sigma2 (n / d))
      fun p : Int => (sum 0 (valuation p n - valuation p d) (fun j1 : Int => pow p j1 ^ 2))) : Euler (mobius d *
      sigma2 (n / d)) fun p : Int => ((if valuation p d = 0 then (1 : Int) else if valuation p d = 1 then
      (-1 : Int) else 0) * sum 0 (valuation p n - valuation p d) (fun j1 : Int => pow p j1 ^ 2)))) : Euler (sum 1
      n (fun d : Int => if d ∣ n then mobius d * sigma2 (n / d) else 0)) fun p : Int => (sum 0 (valuation
      p n) (fun j : Int => (if j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0 (valuation p n -
      j) (fun j1 : Int => pow p j1 ^ 2)))) (sum_map_divisors _ _) : Euler (List.sum (List.map (fun d : Int =>
      mobius d * sigma2 (n / d)) (divisors n))) fun p : Int => (sum 0 (valuation p n) (fun j : Int => (if
      j = 0 then (1 : Int) else if j = 1 then (-1 : Int) else 0) * sum 0 (valuation p n - j) (fun j1 : Int => pow
      p j1 ^ 2)))) (Euler.npow (Euler.self (Exponents.of_pos h2 : Exponents (n) fun p : Int => (valuation p n)) :
      Euler (n) fun p : Int => (pow p (valuation p n))) 2 : Euler (n ^ 2) fun p : Int => (pow p (valuation p n) ^
      2)) h41

/-- `forall n: nat, n >= 1 -> odd(sigma2(n^2))` -/
theorem odd_sigma2_6fde2c6ae576 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sigma2 (n ^ 2) % 2 = 1 := by
  intro n _ h1
  have h2 : Prime 2 := by decide +kernel
  have h3 : 0 < n := by linear [h1]
  have h44 : ∀ p : Int, Prime p → ¬(2 ∣ sum 0 (2 * valuation p n) (fun j : Int => pow p j ^ 2)) := by
    intro p h4
    have h43 : ∀ e : Int, 0 ≤ e → ¬(2 ∣ sum 0 (2 * e) (fun j : Int => pow p j ^ 2)) := by
      intro e h5
      note h6 : sum 0 (2 * e) (fun j : Int => pow p j ^ 2) = pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int => pow p
          i ^ 2) := by
        exact algebra% Int, sum 0 (2 * e) (fun j : Int => pow p j ^ 2) = pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2)
          with [
            sum 0 (2 * e) (fun j : Int => pow p j ^ 2) = sum 0 (2 * e - 1) (fun j : Int => pow p j ^ 2) + pow p (2 * e) ^ 2 := sum_last _ (by linear [2 * h5]),
            pow p (2 * e) = pow p e * pow p e := pow_of_eq_add _ h5 h5 (by linear),
            sum 0 (2 * e - 1) (fun j : Int => pow p j ^ 2) = sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2) := rfl]
      have h40 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → ¬(2 ∣ pow p e ^ 4 + sum 0 (2 * e - 1)
          (fun i : Int => pow p i ^ 2)) := by
        refine induction_from 0 ?_ ?_
        · and_intros <;> intros <;> omega
        · intro t _ h7
          intro e h8 h9
          by_cases h10 : 0 = e
          · obtain rfl : 0 = e := h10
            note h11 : pow p 0 ^ 4 + sum 0 (2 * 0 - 1) (fun i : Int => pow p i ^ 2) = 1 := by
              exact algebra% Int, pow p 0 ^ 4 + sum 0 (2 * 0 - 1) (fun i : Int => pow p i ^ 2) = 1
                with [
                  sum 0 (2 * 0 - 1) (fun i : Int => pow p i ^ 2) = 0 := rfl,
                  pow p 0 = p ^ 0 := rfl]
            have h12 : ¬((2 : Int) ∣ 1) := by decide +kernel
            exact Eq.mpr (congrArg (fun (z : Int) => (¬(2 ∣ z))) h11.1) h12
          · have h13 : 1 ≤ e := by omega
            obtain ⟨e1, h14⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset h13
            obtain rfl : 1 + e1 = e := h14.2
            have h15 : 2 * (1 + e1) - 1 = 2 * e1 + 1 := by linear
            have h16 : 2 * e1 + 1 - 1 = 2 * e1 := Int.add_sub_cancel ..
            have h17 : 1 + e1 = e1 + 1 := by linear
            note h18 : typed% Int, pow p (1 + e1) ^ 4 + sum 0 (2 * (1 + e1) - 1) (fun i : Int => pow p i ^ 2) = p
                ^ 4 * pow p e1 ^ 4 + p ^ 2 * pow p e1 ^ 4 + pow p e1 ^ 4 + sum 0 (2 * e1 - 1) (fun i : Int => pow
                p i ^ 2) := by
              exact algebra% Int, pow p (1 + e1) ^ 4 + sum 0 (2 * (1 + e1) - 1) (fun i : Int => pow p i ^ 2) = p ^ 4 * pow p e1 ^ 4 + p ^ 2 * pow p e1 ^ 4 + pow p e1 ^ 4 + sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2)
                with [
                  sum 0 (2 * (1 + e1) - 1) (fun i : Int => pow p i ^ 2) = sum 0 (2 * e1 + 1) (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h15),
                  sum 0 (2 * e1 + 1) (fun i : Int => pow p i ^ 2) = sum 0 (2 * e1 + 1 - 1) (fun i : Int => pow p i ^ 2) + pow p (2 * e1 + 1) ^ 2 := sum_last _ (by linear [2 * h14.1]),
                  pow p (2 * e1 + 1) = pow p 1 * pow p (2 * e1) := pow_of_eq_add _ (by linear []) (by linear [2 * h14.1]) (by linear),
                  sum 0 (2 * e1 + 1 - 1) (fun i : Int => pow p i ^ 2) = sum 0 (2 * e1) (fun i : Int => pow p i ^ 2) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2))) h16),
                  sum 0 (2 * e1) (fun i : Int => pow p i ^ 2) = sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2) + pow p (2 * e1) ^ 2 := sum_last _ (by linear [2 * h14.1]),
                  pow p (2 * e1) = pow p e1 * pow p e1 := pow_of_eq_add _ h14.1 h14.1 (by linear),
                  pow p (1 + e1) = pow p (e1 + 1) := (congrArg (fun (z : Int) => (pow p z)) h17),
                  pow p (e1 + 1) = pow p 1 * pow p e1 := pow_of_eq_add _ (by linear []) h14.1 (by linear),
                  pow p 1 = p ^ 1 := rfl]
            have h34 : ∀ x : Int, ¬(2 ∣ x ^ 4 + sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2)) → 0 < x → 1 ≤ x →
                e1 < x → ¬(2 ∣ p ^ 4 * x ^ 4 + p ^ 2 * x ^ 4 + x ^ 4 + sum 0 (2 * e1 - 1) (fun i : Int => pow p i
                ^ 2)) := by
              intro x h19 h20 h21 h22
              have h32 : ∀ x1 : Int, 0 ≤ x1 → ¬(2 ∣ x ^ 4 + x1) → ¬(2 ∣ p ^ 4 * x ^ 4 + p ^ 2 * x ^ 4 + x ^ 4 +
                  x1) := by
                intro x1 h23 h24
                have h25 : 1 + e1 = e1 + 1 := by linear
                have h28 : ∀ p t e1 x x1 : Int, Prime p → 2 ≤ p → e1 + 1 ≤ t → 0 ≤ e1 + 1 → 1 ≤ e1 + 1 → 0 ≤ e1 →
                    0 < x → 1 ≤ x → e1 < x → 0 ≤ x1 → ¬(2 ∣ x ^ 4 + x1) → ¬(2 ∣ p ^ 4 * x ^ 4 + p ^ 2 * x ^ 4 + x
                    ^ 4 + x1) := by
                  intro p t e1 x x1 _ _ _ _ _ _ _ _ _ _ h26 h27
                  exact ((literals% (Modular.by_residues (.implies (.not (.atom (.dvd 2 (.add (.pow (.atom 0) 4)
                      (.atom 1))))) (.implies (.atom (.dvd 2 (.add (.add (.add (.mul (.pow (.atom 2) 4) (.pow
                      (.atom 0) 4)) (.mul (.pow (.atom 2) 2) (.pow (.atom 0) 4))) (.pow (.atom 0) 4)) (.atom 1))))
                      .false)) 2 [2, 2, 2])) [x, x1, p] [] (by decide +kernel) trivial h26 h27 :)
                have h29 : 2 ≤ p := Prime.two_le h4
                note h30 : e1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h25) h8
                have h31 : e1 + 1 ≤ t := by linear [h30.1]
                exact h28 p t e1 x x1 h4 h29 h31 (Eq.mp (congrArg (fun (z : Int) => (0 ≤ z)) h25) h9) (Eq.mp
                    (congrArg (fun (z : Int) => (1 ≤ z)) h25) h13) h14.1 h20 h21 h22 h23 h24
              have h33 : ∀ k : Int, 0 ≤ k → k ≤ 2 * e1 - 1 → 0 ≤ pow p k ^ 2 := by
                intro k _ _
                exact even_npow_nonneg _ 2
              exact h32 (sum 0 (2 * e1 - 1) (fun i : Int => pow p i ^ 2)) (sum_nonneg h33) h19
            have h35 : 1 + e1 = e1 + 1 := by linear
            note h36 : e1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h35) h8
            have h37 : e1 + 1 ≤ t := by linear [h36.1]
            have h38 : 2 ≤ p := Prime.two_le h4
            have h39 : ¬(2 ∣ p ^ 4 * pow p e1 ^ 4 + p ^ 2 * pow p e1 ^ 4 + pow p e1 ^ 4 + sum 0 (2 * e1 - 1)
                (fun i : Int => pow p i ^ 2)) := h34 (pow p e1) (h7 e1 (by linear [h37]) h14.1) (pow_pos
                (by linear [h38]) _) (isPower_pow.one_le _ _ (by linear [h38]) h14.1) (lt_pow_self h38 _ h14.1)
            exact Eq.mpr (congrArg (fun (z : Int) => (¬(2 ∣ z))) h18.1) h39
      have h41 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → ¬(2 ∣ pow p e1 ^ 4 + sum 0 (2 * e1 - 1) (fun i : Int => pow p i
          ^ 2)) := h40 (e + 1) (by linear [h5])
      have h42 : ¬(2 ∣ pow p e ^ 4 + sum 0 (2 * e - 1) (fun i : Int => pow p i ^ 2)) := h41 e (by linear []) h5
      exact Eq.mpr (congrArg (fun (z : Int) => (¬(2 ∣ z))) h6.1) h42
    exact h43 (valuation p n) (valuation_nonneg _ _)
  exact Iff.mpr (Locally.iff (Locally.congr (Euler.not_dvd h2 (Euler.congr (Euler.divisor_sum (Exponents.npow
      (Exponents.of_pos h3 : Exponents (n) fun p : Int => (valuation p n)) 2 : Exponents (n ^ 2) fun p : Int => (2
      * valuation p n)) (fun (p : Int) (j : Int) => (pow p j ^ 2)) (fun d hpos0 hle0 => (Euler.npow (Euler.self
      (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d) fun p : Int => (pow p
      (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^ 2))) : Euler (sum 1 (n ^ 2)
      (fun d : Int => if d ∣ n ^ 2 then d ^ 2 else 0)) fun p : Int => (sum 0 (2 * valuation p n) (fun j : Int =>
      pow p j ^ 2))) rfl : Euler (sigma2 (n ^ 2)) fun p : Int => (sum 0 (2 * valuation p n)
      (fun j : Int => pow p j ^ 2))) : Locally (¬(2 ∣ sigma2 (n ^ 2))) fun p : Int => (¬(2 ∣ sum 0 (2 *
      valuation p n) (fun j : Int => pow p j ^ 2)))) (by omega) : Locally (sigma2 (n ^ 2) % 2 = 1)
      fun p : Int => (¬(2 ∣ sum 0 (2 * valuation p n) (fun j : Int => pow p j ^ 2))))) h44

/-- `forall m n: nat, n >= 1 and m | n -> mobius(m) | mobius(n)` -/
theorem dvd_mobius_31f9764480d5 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 1 ≤ n ∧ m ∣ n → 0 < m ∧ mobius m ∣ mobius n := by
  intro m h1 n h2 h3
  constructor
  · fact h9 : ∀ m n : Int, 0 ≤ m → 0 ≤ n → 1 ≤ n → m ∣ n → 0 < m := by
      intro m n h4 h5 h6 h7
      apply Classical.byContradiction
      intro h8
      exact (literals% (Interval.by_boxes [(.atom (.le (.num 0) (.atom 0))), (.atom (.le (.num 0) (.atom 1))),
          (.atom (.le (.num 1) (.atom 1))), (.atom (.dvd (.atom 0) (.atom 1))), (.not (.atom (.lt (.num 0) (.atom
          0))))] (.cut 0 (-1 : Int) (.refute 0) (.cut 0 (0 : Int) (.cut 1 (-1 : Int) (.refute 1) (.cut 1 (0 : Int)
          (.refute 2) (.refute 3))) (.refute 4))))) [m, n] [] (by decide +kernel) h4 h5 h6 h7 h8
    exact h9 m n h1 h2 h3.1 h3.2
  · by_cases h10 : 0 = m
    · obtain rfl : 0 = m := h10
      obtain rfl : 0 = n := Eq.symm (Int.zero_dvd.1 h3.2)
      note h11 : mobius 0 = 1 := by decide +kernel
      fact h12 : (1 : Int) ∣ 1 := by
        exfalso
        omega
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ mobius 0)) h11.1) (congrArg (fun (z : Int) => (1 ∣
          z)) h11.1)) h12
    · fact h13 : 1 ≤ m := by omega
      fact h14 : 0 < m := by linear [h13]
      fact h15 : 0 < n := by linear [h3.1]
      fact h68 : ∀ p : Int, Prime p → (if valuation p m = 0 then (1 : Int) else if valuation p m = 1 then (-1 :
          Int) else 0) ∣ (if valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int) else
          0) := by
        intro p h16
        fact h66 : ∀ e : Int, e ≤ valuation p n → 0 ≤ e → (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int)
            else 0) ∣ (if valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int) else 0) := by
          intro e h17 h18
          fact h65 : ∀ e1 : Int, e ≤ e1 → 0 ≤ e1 → (if e = 0 then (1 : Int) else if e = 1 then (-1 : Int) else 0)
              ∣ (if e1 = 0 then (1 : Int) else if e1 = 1 then (-1 : Int) else 0) := by
            intro e1 h19 h20
            obtain ⟨e2, h21⟩ : ∃ e2 : Int, 0 ≤ e2 ∧ e + e2 = e1 := exists_offset h19
            obtain rfl : e + e2 = e1 := h21.2
            fact h63 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → e ≤ e + e2 → 0 ≤ e + e2 → (if e = 0 then (1 :
                Int) else if e = 1 then (-1 : Int) else 0) ∣ (if e + e2 = 0 then (1 : Int) else if e + e2 = 1 then
                (-1 : Int) else 0) := by
              refine induction_from 0 ?_ ?_
              · and_intros <;> intros <;> omega
              · intro t _ _
                intro e _ h22 h23 h24
                by_cases h25 : 0 = e
                · obtain rfl : 0 = e := h25
                  note h26 : (if (0 : Int) = 0 then (1 : Int) else if (0 : Int) = 1 then (-1 : Int) else 0) =
                      1 := by
                    exact rfl
                  fact h27 : 0 + e2 = e2 := by linear
                  note h28 : (if 0 + e2 = 1 then (-1 : Int) else 0) = (if e2 = 1 then (-1 : Int) else 0) := by
                    exact (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h27)
                  note h29 : (if 0 + e2 = 0 then (1 : Int) else if 0 + e2 = 1 then (-1 : Int) else 0) = (if e2 = 0
                      then (1 : Int) else if e2 = 1 then (-1 : Int) else 0) := by
                    exact (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else if 0 + e2 = 1 then
                        (-1 : Int) else 0)) h27) (congrArg (fun (z : Int) => (if e2 = 0 then (1 : Int) else z))
                        h28.1))
                  fact h30 : 1 ∣ (if e2 = 0 then (1 : Int) else if e2 = 1 then (-1 : Int) else 0) := by omega
                  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if 0 + e2 = 0 then (1 : Int) else if 0
                      + e2 = 1 then (-1 : Int) else 0))) h26.1) (congrArg (fun (z : Int) => (1 ∣ z)) h29.1)) h30
                · fact h31 : 1 ≤ e := by omega
                  obtain ⟨e1, h32⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset h31
                  obtain rfl : 1 + e1 = e := h32.2
                  fact h33 : 1 + e1 = e1 + 1 := by linear
                  fact h34 : 1 + e1 + e2 = e1 + e2 + 1 := by linear
                  note h35 : e1 + 1 ≤ e1 + e2 + 1 := by
                    exact Eq.mp (Eq.trans (congrArg (fun (z : Int) => (z ≤ 1 + e1 + e2)) h33) (congrArg (fun (z :
                        Int) => (e1 + 1 ≤ z)) h34)) h23
                  fact h36 : 1 + e1 = e1 + 1 := by linear
                  note h37 : (if 1 + e1 = 0 then (1 : Int) else if 1 + e1 = 1 then (-1 : Int) else 0) = (if e1 + 1
                      = 1 then (-1 : Int) else 0) := by
                    exact algebra% Int, (if 1 + e1 = 0 then (1 : Int) else if 1 + e1 = 1 then (-1 : Int) else 0) = (if e1 + 1 = 1 then (-1 : Int) else 0)
                      with [
                        (if 1 + e1 = 0 then (1 : Int) else if 1 + e1 = 1 then (-1 : Int) else 0) = (if 1 + e1 = 1 then (-1 : Int) else 0) := if_neg (by linear [h32.1]),
                        (if 1 + e1 = 1 then (-1 : Int) else 0) = (if e1 + 1 = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h36)]
                  fact h38 : 1 + e1 + e2 = e1 + e2 + 1 := by linear
                  note h39 : (if 1 + e1 + e2 = 0 then (1 : Int) else if 1 + e1 + e2 = 1 then (-1 : Int) else 0) =
                      (if e1 + e2 + 1 = 1 then (-1 : Int) else 0) := by
                    exact algebra% Int, (if 1 + e1 + e2 = 0 then (1 : Int) else if 1 + e1 + e2 = 1 then (-1 : Int) else 0) = (if e1 + e2 + 1 = 1 then (-1 : Int) else 0)
                      with [
                        (if 1 + e1 + e2 = 0 then (1 : Int) else if 1 + e1 + e2 = 1 then (-1 : Int) else 0) = (if 1 + e1 + e2 = 1 then (-1 : Int) else 0) := if_neg (by linear [h32.1, h35.1]),
                        (if 1 + e1 + e2 = 1 then (-1 : Int) else 0) = (if e1 + e2 + 1 = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h38)]
                  fact h62 : (if e1 + 1 = 1 then (-1 : Int) else 0) ∣ (if e1 + e2 + 1 = 1 then (-1 : Int) else
                      0) := by
                    by_cases h40 : 0 = e1
                    · note h41 : 0 ≤ e1 + e2 + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (0 ≤ z)) h34) h24
                      obtain rfl : 0 = e1 := h40
                      note h42 : (if (0 + 1 : Int) = 1 then (-1 : Int) else 0) = -1 := by exact rfl
                      fact h43 : 0 + e2 + 1 = e2 + 1 := by linear
                      note h44 : (if 0 + e2 + 1 = 1 then (-1 : Int) else 0) = (if e2 + 1 = 1 then (-1 : Int) else
                          0) := by
                        exact (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h43)
                      fact h50 : ∀ t1 : Int, 0 ≤ t1 → ∀ e2 : Int, e2 < t1 → 0 ≤ e2 → 1 ≤ e2 + 1 → 0 ≤ e2 + 1 → -1
                          ∣ (if e2 + 1 = 1 then (-1 : Int) else 0) := by
                        refine induction_from 0 ?_ ?_
                        · and_intros <;> intros <;> omega
                        · intro t1 _ _
                          intro e2 _ h45 _ _
                          by_cases h46 : 0 = e2
                          · obtain rfl : 0 = e2 := h46
                            decide +kernel
                          · obtain ⟨e1, h47⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e2 := exists_offset (by omega)
                            obtain rfl : 1 + e1 = e2 := h47.2
                            note h48 : (if 1 + e1 + 1 = 1 then (-1 : Int) else 0) = 0 :=
                                by exact if_neg (by linear [h47.1])
                            fact h49 : (-1 : Int) ∣ 0 := by decide +kernel
                            exact Eq.mpr (congrArg (fun (z : Int) => (-1 ∣ z)) h48.1) h49
                      fact h51 : 0 + e2 + 1 = e2 + 1 := by linear
                      note h52 : 0 ≤ e2 + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (0 ≤ z)) h51) h41.1
                      fact h53 : ∀ e1 : Int, e1 < e2 + 1 → 0 ≤ e1 → 1 ≤ e1 + 1 → 0 ≤ e1 + 1 → -1 ∣ (if e1 + 1 = 1
                          then (-1 : Int) else 0) := h50 (e2 + 1) h52.1
                      fact h54 : (0 + 1 : Int) = 1 := by linear
                      note h55 : 1 ≤ e2 + 1 := by
                        exact Eq.mp (Eq.trans (congrArg (fun (z : Int) => (z ≤ 0 + e2 + 1)) h54) (congrArg (fun (z
                            : Int) => (1 ≤ z)) h51)) h35.1
                      fact h56 : -1 ∣ (if e2 + 1 = 1 then (-1 : Int) else 0) := h53 e2 (by linear []) h21.1 h55.1
                          h52.1
                      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if 0 + e2 + 1 = 1 then (-1 : Int)
                          else 0))) h42.1) (congrArg (fun (z : Int) => (-1 ∣ z)) h44.1)) h56
                    · note h57 : 1 ≤ e1 + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (1 ≤ z)) h33) h31
                      fact h58 : 1 ≤ e1 := by
                        have := h57.1
                        omega
                      note h59 : (if e1 + 1 = 1 then (-1 : Int) else 0) = 0 := by exact if_neg (by linear [h58])
                      note h60 : (if e1 + e2 + 1 = 1 then (-1 : Int) else 0) = 0 := by
                        exact if_neg (by linear [h58, h35.1])
                      fact h61 : (0 : Int) ∣ 0 := by decide +kernel
                      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if e1 + e2 + 1 = 1 then (-1 : Int)
                          else 0))) h59.1) (congrArg (fun (z : Int) => (0 ∣ z)) h60.1)) h61
                  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if 1 + e1 + e2 = 0 then (1 : Int) else
                      if 1 + e1 + e2 = 1 then (-1 : Int) else 0))) h37.1) (congrArg (fun (z : Int) => ((if e1 + 1
                      = 1 then (-1 : Int) else 0) ∣ z)) h39.1)) h62
            fact h64 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → e1 ≤ e1 + e2 → 0 ≤ e1 + e2 → (if e1 = 0 then (1 : Int)
                else if e1 = 1 then (-1 : Int) else 0) ∣ (if e1 + e2 = 0 then (1 : Int) else if e1 + e2 = 1 then
                (-1 : Int) else 0) := h63 (e + 1) (by linear [h18])
            exact h64 e (by linear []) h18 h19 h20
          exact h65 (valuation p n) h17 (valuation_nonneg _ _)
        fact h67 : ∀ p : Int, Prime p → valuation p m ≤ valuation p n := (Locally.iff (Locally.dvd
            (Exponents.of_pos h14 : Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos h15 :
            Exponents (n) fun p : Int => (valuation p n)) : Locally (m ∣ n) fun p : Int => (valuation p m ≤
            valuation p n))).1 h3.2
        exact h66 (valuation p m) (h67 p h16) (valuation_nonneg _ _)
      exact Euler.dvd (Euler.mobius (Exponents.of_pos h14 : Exponents (m) fun p : Int => (valuation p m)) : Euler
          (mobius m) fun p : Int => (if valuation p m = 0 then (1 : Int) else if valuation p m = 1 then (-1 : Int)
          else 0)) (Euler.mobius (Exponents.of_pos h15 : Exponents (n) fun p : Int => (valuation p n)) : Euler
          (mobius n) fun p : Int => (if valuation p n = 0 then (1 : Int) else if valuation p n = 1 then (-1 : Int)
          else 0)) h68

/-- `forall m n: nat, n >= 1 and m | n -> totient(m) | totient(n)` -/
theorem dvd_totient_1d2b90cc5f2e :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 1 ≤ n ∧ m ∣ n → 0 < m ∧ totient m ∣ totient n := by
  intro m h1 n h2 h3
  constructor
  · have h9 : ∀ m n : Int, 0 ≤ m → 0 ≤ n → 1 ≤ n → m ∣ n → 0 < m := by
      intro m n h4 h5 h6 h7
      apply Classical.byContradiction
      intro h8
      exact (literals% (Interval.by_boxes [(.atom (.le (.num 0) (.atom 0))), (.atom (.le (.num 0) (.atom 1))),
          (.atom (.le (.num 1) (.atom 1))), (.atom (.dvd (.atom 0) (.atom 1))), (.not (.atom (.lt (.num 0) (.atom
          0))))] (.cut 0 (-1 : Int) (.refute 0) (.cut 0 (0 : Int) (.cut 1 (-1 : Int) (.refute 1) (.cut 1 (0 : Int)
          (.refute 2) (.refute 3))) (.refute 4))))) [m, n] [] (by decide +kernel) h4 h5 h6 h7 h8
    exact h9 m n h1 h2 h3.1 h3.2
  · by_cases h10 : 0 = m
    · obtain rfl : 0 = m := h10
      obtain rfl : 0 = n := Eq.symm (Int.zero_dvd.1 h3.2)
      note h11 : totient 0 = 0 := by decide +kernel
      have h12 : (0 : Int) ∣ 0 := by
        exfalso
        omega
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ totient 0)) h11.1) (congrArg (fun (z : Int) => (0 ∣
          z)) h11.1)) h12
    · have h13 : 1 ≤ m := by omega
      have h14 : 0 < m := by linear [h13]
      have h15 : 0 < n := by linear [h3.1]
      have h53 : ∀ p : Int, Prime p → (if valuation p m = 0 then (1 : Int) else pow p (valuation p m - 1) * (p -
          1)) ∣ (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1)) := by
        intro p h16
        have h51 : ∀ e : Int, e ≤ valuation p n → 0 ≤ e → (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) ∣
            (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p - 1)) := by
          intro e h17 h18
          have h50 : ∀ e1 : Int, e ≤ e1 → 0 ≤ e1 → (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) ∣ (if e1
              = 0 then (1 : Int) else pow p (e1 - 1) * (p - 1)) := by
            intro e1 h19 h20
            note h21 : pow p (e - 1) * (p - 1) = p * pow p (e - 1) - pow p (e - 1) := by algebra
            note h22 : (if e = 0 then (1 : Int) else pow p (e - 1) * (p - 1)) = (if e = 0 then (1 : Int) else p *
                pow p (e - 1) - pow p (e - 1)) := by
              exact (congrArg (fun (z : Int) => (if e = 0 then (1 : Int) else z)) h21.1)
            note h23 : pow p (e1 - 1) * (p - 1) = p * pow p (e1 - 1) - pow p (e1 - 1) := by algebra
            note h24 : (if e1 = 0 then (1 : Int) else pow p (e1 - 1) * (p - 1)) = (if e1 = 0 then (1 : Int) else p
                * pow p (e1 - 1) - pow p (e1 - 1)) := by
              exact (congrArg (fun (z : Int) => (if e1 = 0 then (1 : Int) else z)) h23.1)
            have h49 : (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) ∣ (if e1 = 0 then (1 :
                Int) else p * pow p (e1 - 1) - pow p (e1 - 1)) := by
              obtain ⟨e2, h25⟩ : ∃ e2 : Int, 0 ≤ e2 ∧ e + e2 = e1 := exists_offset h19
              obtain rfl : e + e2 = e1 := h25.2
              by_cases h26 : 0 = e
              · obtain rfl : 0 = e := h26
                note h27 : (if (0 : Int) = 0 then (1 : Int) else p * pow p (0 - 1) - pow p (0 - 1)) = 1 := by
                  exact rfl
                have h28 : 0 + e2 = e2 := by linear
                have h29 : 0 + e2 - 1 = e2 - 1 := by linear
                note h30 : pow p (0 + e2 - 1) = pow p (e2 - 1) := by
                  exact (congrArg (fun (z : Int) => (pow p z)) h29)
                note h31 : p * pow p (0 + e2 - 1) - pow p (0 + e2 - 1) = p * pow p (e2 - 1) - pow p (e2 - 1) := by
                  algebra [(p - 1) * h30.1]
                note h32 : typed% Int, (if 0 + e2 = 0 then (1 : Int) else p * pow p (0 + e2 - 1) - pow p (0 + e2 -
                    1)) = (if e2 = 0 then (1 : Int) else p * pow p (e2 - 1) - pow p (e2 - 1)) := by
                  exact (Eq.trans (congrArg (fun (z : Int) => (if z = 0 then (1 : Int) else p * pow p (0 + e2 - 1)
                      - pow p (0 + e2 - 1))) h28) (congrArg (fun (z : Int) => (if e2 = 0 then (1 : Int) else z))
                      h31.1))
                have h33 : 1 ∣ (if e2 = 0 then (1 : Int) else p * pow p (e2 - 1) - pow p (e2 - 1)) := by omega
                exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if 0 + e2 = 0 then (1 : Int) else p * pow
                    p (0 + e2 - 1) - pow p (0 + e2 - 1)))) h27.1) (congrArg (fun (z : Int) => (1 ∣ z)) h32.1)) h33
              · have h34 : 1 ≤ e := by omega
                note h35 : (if e = 0 then (1 : Int) else p * pow p (e - 1) - pow p (e - 1)) = p * pow p (e - 1) -
                    pow p (e - 1) := by
                  exact if_neg (by linear [h34])
                note h36 : typed% Int, (if e + e2 = 0 then (1 : Int) else p * pow p (e + e2 - 1) - pow p (e + e2 -
                    1)) = p * pow p e2 * pow p (e - 1) - pow p e2 * pow p (e - 1) := by
                  exact algebra% Int, (if e + e2 = 0 then (1 : Int) else p * pow p (e + e2 - 1) - pow p (e + e2 - 1)) = p * pow p e2 * pow p (e - 1) - pow p e2 * pow p (e - 1)
                    with [
                      (if e + e2 = 0 then (1 : Int) else p * pow p (e + e2 - 1) - pow p (e + e2 - 1)) = p * pow p (e + e2 - 1) - pow p (e + e2 - 1) := if_neg (by linear [h34, h25.1]),
                      pow p (e + e2 - 1) = pow p e2 * pow p (e - 1) := pow_of_eq_add _ h25.1 (by linear [h34]) (by linear)]
                have h46 : ∀ x : Int, 0 < x → 1 ≤ x → e - 1 < x → p * x - x ∣ p * pow p e2 * x - pow p e2 *
                    x := by
                  intro x h37 h38 h39
                  have h40 : 2 ≤ p := Prime.two_le h16
                  have h45 : ∀ x1 : Int, 0 < x1 → 1 ≤ x1 → e2 < x1 → p * x - x ∣ p * x1 * x - x1 * x := by
                    intro x1 h41 h42 h43
                    have h44 : ∀ p e e2 x x1 : Int, Prime p → 2 ≤ p → 0 ≤ e → e ≤ e + e2 → 0 ≤ e + e2 → 0 ≤ e2 → 1
                        ≤ e → 0 < x → 1 ≤ x → e - 1 < x → 0 < x1 → 1 ≤ x1 → e2 < x1 → p * x - x ∣ p * x1 * x - x1
                        * x := by
                      intro p e e2 x x1 _ _ _ _ _ _ _ _ _ _ _ _ _
                      exact ⟨x1, (by algebra)⟩
                    exact h44 p e e2 x x1 h16 h40 h18 h19 h20 h25.1 h34 h37 h38 h39 h41 h42 h43
                  exact h45 (pow p e2) (pow_pos (by linear [h40]) _) (isPower_pow.one_le _ _ (by linear [h40])
                      h25.1) (lt_pow_self h40 _ h25.1)
                have h47 : 2 ≤ p := Prime.two_le h16
                have h48 : p * pow p (e - 1) - pow p (e - 1) ∣ p * pow p e2 * pow p (e - 1) - pow p e2 * pow p (e
                    - 1) := h46 (pow p (e - 1)) (pow_pos (by linear [h47]) _) (isPower_pow.one_le _ _
                    (by linear [h47]) (by linear [h34])) (lt_pow_self h47 _ (by linear [h34]))
                exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if e + e2 = 0 then (1 : Int) else p * pow
                    p (e + e2 - 1) - pow p (e + e2 - 1)))) h35.1) (congrArg (fun (z : Int) => (p * pow p (e - 1) -
                    pow p (e - 1) ∣ z)) h36.1)) h48
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ (if e1 = 0 then (1 : Int) else pow p (e1 - 1)
                * (p - 1)))) h22.1) (congrArg (fun (z : Int) => ((if e = 0 then (1 : Int) else p * pow p (e - 1) -
                pow p (e - 1)) ∣ z)) h24.1)) h49
          exact h50 (valuation p n) h17 (valuation_nonneg _ _)
        have h52 : ∀ p : Int, Prime p → valuation p m ≤ valuation p n := (Locally.iff (Locally.dvd
            (Exponents.of_pos h14 : Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos h15 :
            Exponents (n) fun p : Int => (valuation p n)) : Locally (m ∣ n) fun p : Int => (valuation p m ≤
            valuation p n))).1 h3.2
        exact h51 (valuation p m) (h52 p h16) (valuation_nonneg _ _)
      exact Euler.dvd (Euler.totient (Exponents.of_pos h14 : Exponents (m) fun p : Int => (valuation p m)) : Euler
          (totient m) fun p : Int => (if valuation p m = 0 then (1 : Int) else pow p (valuation p m - 1) * (p -
          1))) (Euler.totient (Exponents.of_pos h15 : Exponents (n) fun p : Int => (valuation p n)) : Euler
          (totient n) fun p : Int => (if valuation p n = 0 then (1 : Int) else pow p (valuation p n - 1) * (p -
          1))) h53

/-- `forall m n: nat, m | n -> jordan(m) | jordan(n)` -/
theorem dvd_jordan_942e1aca381c :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → (if 0 ≤ m then (∀ d : Int, 1 ≤ d → d ≤ m → d ∣ m → 0 < m / d) else False) ∧ (if 0 ≤ n then (∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d) else False) ∧ jordan m ∣ jordan n := by
  intro m h1 n h2 h3
  constructor
  · fact h6 : ∀ d : Int, 1 ≤ d → d ≤ m → d ∣ m → 0 < m / d := by
      intro d h4 h5 _
      exact ediv_pos (by linear [h4]) h5
    exact if_holds h1 h6
  · constructor
    · fact h9 : ∀ d : Int, 1 ≤ d → d ≤ n → d ∣ n → 0 < n / d := by
        intro d h7 h8 _
        exact ediv_pos (by linear [h7]) h8
      exact if_holds h2 h9
    · by_cases h10 : 0 = m
      · obtain rfl : 0 = m := h10
        obtain rfl : 0 = n := Eq.symm (Int.zero_dvd.1 h3)
        note h11 : jordan 0 = 0 := by decide +kernel
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ jordan 0)) h11.1) (congrArg (fun (z :
            Int) => (0 ∣ z)) h11.1)) h3
      · fact h12 : 1 ≤ m := by omega
        by_cases h13 : 0 = n
        · obtain rfl : 0 = n := h13
          note h14 : jordan 0 = 0 := by decide +kernel
          fact h15 : ∀ m : Int, 0 ≤ m → 1 ≤ m → jordan m ∣ 0 := by
            intro m _ _
            exact ⟨(0 : Int), (by algebra)⟩
          fact h16 : jordan m ∣ 0 := h15 m h1 h12
          exact Eq.mpr (congrArg (fun (z : Int) => (jordan m ∣ z)) h14.1) h16
        · fact h17 : 0 < m := by linear [h12]
          fact h18 : 1 ≤ n := by omega
          fact h19 : 0 < n := by linear [h18]
          fact h20 : ∀ p : Int, Prime p → valuation p m ≤ valuation p n := (Locally.iff (Locally.dvd
              (Exponents.of_pos h17 : Exponents (m) fun p : Int => (valuation p m)) (Exponents.of_pos h19 :
              Exponents (n) fun p : Int => (valuation p n)) : Locally (m ∣ n) fun p : Int => (valuation p m ≤
              valuation p n))).1 h3
          fact h104 : ∀ p : Int, Prime p → sum 0 (valuation p m) (fun j : Int => pow p j ^ 2 * (if valuation p m -
              j = 0 then (1 : Int) else if valuation p m - j = 1 then (-1 : Int) else 0)) ∣ sum 0 (valuation p n)
              (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p n - j = 1
              then (-1 : Int) else 0)) := by
            intro p h21
            fact h103 : ∀ e : Int, e ≤ valuation p n → 0 ≤ e → sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0
                then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) ∣ sum 0 (valuation p n) (fun j : Int =>
                pow p j ^ 2 * (if valuation p n - j = 0 then (1 : Int) else if valuation p n - j = 1 then (-1 :
                Int) else 0)) := by
              intro e h22 h23
              fact h102 : ∀ e1 : Int, e ≤ e1 → 0 ≤ e1 → sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then
                  (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) ∣ sum 0 e1 (fun j : Int => pow p j ^ 2 *
                  (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) := by
                intro e1 h24 h25
                fact h28 : ∀ i : Int, 0 ≤ i → i ≤ e - 1 → pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i
                    = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else
                    0)) := by
                  intro i _ h26
                  note h27 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0)
                      = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := by
                    exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)
                      with [
                        (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = (if e - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h26])]
                  exact algebra% Int, pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                    using [
                      1 : pow p i ^ 2 * (if e - i = 0 then (1 : Int) else if e - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0) := h27.1]
                fact h29 : typed% Int, sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int)
                    else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^
                    2 * (if e - i = 1 then (-1 : Int) else 0))) := sum_congr h28
                fact h30 : typed% Int, sum 0 (e - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e - i = 1 then (-1
                    : Int) else 0))) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1
                    : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (pow p
                    i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))))
                note h31 : typed% Int, sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if
                    e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 *
                    (if e - i = 1 then (-1 : Int) else 0)) := by
                  exact algebra% Int, sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0))
                    with [
                      sum 0 e (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) + pow p e ^ 2 * (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) := sum_last _ h23,
                      (if e - e = 0 then (1 : Int) else if e - e = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                      sum 0 (e - 1) (fun j : Int => pow p j ^ 2 * (if e - j = 0 then (1 : Int) else if e - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) := Eq.trans h29 h30]
                fact h34 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1
                    - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else
                    0)) := by
                  intro i _ h32
                  note h33 : pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else
                      0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0) := by
                    exact algebra% Int, pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)
                      with [
                        (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = (if e1 - i = 1 then (-1 : Int) else 0) := if_neg (by linear [h32])]
                  exact algebra% Int, pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                    using [
                      1 : pow p i ^ 2 * (if e1 - i = 0 then (1 : Int) else if e1 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0) := h33.1]
                fact h35 : typed% Int, sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int)
                    else if e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i
                    ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))) := sum_congr h34
                fact h36 : typed% Int, sum 0 (e1 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e1 - i = 1 then
                    (-1 : Int) else 0))) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1
                    then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int)
                    => (pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))))
                note h37 : typed% Int, sum 0 e1 (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else
                    if e1 - j = 1 then (-1 : Int) else 0)) = pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i
                    ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := by
                  exact algebra% Int, sum 0 e1 (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0))
                    with [
                      sum 0 e1 (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * (if e1 - e1 = 0 then (1 : Int) else if e1 - e1 = 1 then (-1 : Int) else 0) := sum_last _ h25,
                      (if e1 - e1 = 0 then (1 : Int) else if e1 - e1 = 1 then (-1 : Int) else 0) = 1 := if_pos (by linear),
                      sum 0 (e1 - 1) (fun j : Int => pow p j ^ 2 * (if e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) := Eq.trans h35 h36]
                fact h101 : pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                    Int) else 0)) ∣ pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1
                    then (-1 : Int) else 0)) := by
                  obtain ⟨e2, h38⟩ : ∃ e2 : Int, 0 ≤ e2 ∧ e + e2 = e1 := exists_offset h24
                  obtain rfl : e + e2 = e1 := h38.2
                  note h39 : typed% Int, pow p (e + e2) ^ 2 + sum 0 (e + e2 - 1) (fun i : Int => pow p i ^ 2 * (if
                      e + e2 - i = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * pow p e2 ^ 2 + sum 0 (e + e2 - 1)
                      (fun i : Int => pow p i ^ 2 * (if e + e2 - i = 1 then (-1 : Int) else 0)) := by
                    exact algebra% Int, pow p (e + e2) ^ 2 + sum 0 (e + e2 - 1) (fun i : Int => pow p i ^ 2 * (if e + e2 - i = 1 then (-1 : Int) else 0)) = pow p e ^ 2 * pow p e2 ^ 2 + sum 0 (e + e2 - 1) (fun i : Int => pow p i ^ 2 * (if e + e2 - i = 1 then (-1 : Int) else 0))
                      with [
                        pow p (e + e2) = pow p e * pow p e2 := pow_of_eq_add _ h23 h38.1 rfl]
                  fact h98 : ∀ t : Int, 0 ≤ t → ∀ e : Int, e < t → 0 ≤ e → e ≤ e + e2 → 0 ≤ e + e2 → pow p e ^ 2 +
                      sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 : Int) else 0)) ∣ pow p e
                      ^ 2 * pow p e2 ^ 2 + sum 0 (e + e2 - 1) (fun i : Int => pow p i ^ 2 * (if e + e2 - i = 1
                      then (-1 : Int) else 0)) := by
                    refine induction_from 0 ?_ ?_
                    · and_intros <;> intros <;> omega
                    · intro t _ h40
                      intro e h41 h42 h43 h44
                      by_cases h45 : 0 = e
                      · obtain rfl : 0 = e := h45
                        note h46 : pow p 0 ^ 2 + sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then
                            (-1 : Int) else 0)) = 1 := by
                          exact algebra% Int, pow p 0 ^ 2 + sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) = 1
                            with [
                              sum 0 (0 - 1) (fun i : Int => pow p i ^ 2 * (if 0 - i = 1 then (-1 : Int) else 0)) = 0 := rfl,
                              pow p 0 = p ^ 0 := rfl]
                        fact h47 : 0 + e2 - 1 = e2 - 1 := by linear
                        fact h50 : ∀ i : Int, 0 ≤ i → i ≤ e2 - 1 → pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 :
                            Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0)) := by
                          intro i _ _
                          fact h48 : 0 + e2 - i = e2 - i := by linear
                          note h49 : pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if
                              e2 - i = 1 then (-1 : Int) else 0) := by
                            exact algebra% Int, pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0)
                              with [
                                (if 0 + e2 - i = 1 then (-1 : Int) else 0) = (if e2 - i = 1 then (-1 : Int) else 0) := (congrArg (fun (z : Int) => (if z = 1 then (-1 : Int) else 0)) h48)]
                          exact algebra% Int, pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0) = 0 + 1 * (pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0))
                            using [
                              1 : pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0) = pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0) := h49.1]
                        fact h51 : typed% Int, sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1
                            then (-1 : Int) else 0)) = sum 0 (e2 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if
                            e2 - i = 1 then (-1 : Int) else 0))) := sum_congr h50
                        fact h52 : typed% Int, sum 0 (e2 - 1) (fun i : Int => 0 + 1 * (pow p i ^ 2 * (if e2 - i =
                            1 then (-1 : Int) else 0))) = 0 + 1 * sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if
                            e2 - i = 1 then (-1 : Int) else 0)) := (sum_add_multiple (sum_no_multiples _ _) (1 :
                            Int) (fun (i : Int) => (pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0))))
                        note h53 : typed% Int, pow p 0 ^ 2 * pow p e2 ^ 2 + sum 0 (0 + e2 - 1) (fun i : Int => pow
                            p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0)) = pow p e2 ^ 2 + sum 0 (e2 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0)) := by
                          exact algebra% Int, pow p 0 ^ 2 * pow p e2 ^ 2 + sum 0 (0 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0)) = pow p e2 ^ 2 + sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0))
                            with [
                              sum 0 (0 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0)) = sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0)))) h47),
                              sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else 0)) = 0 + 1 * sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if e2 - i = 1 then (-1 : Int) else 0)) := Eq.trans h51 h52,
                              pow p 0 = p ^ 0 := rfl]
                        fact h54 : 1 ∣ pow p e2 ^ 2 + sum 0 (e2 - 1) (fun i : Int => pow p i ^ 2 * (if e2 - i = 1
                            then (-1 : Int) else 0)) := by
                          omega
                        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ pow p 0 ^ 2 * pow p e2 ^ 2 + sum 0
                            (0 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 0 + e2 - i = 1 then (-1 : Int) else
                            0)))) h46.1) (congrArg (fun (z : Int) => (1 ∣ z)) h53.1)) h54
                      · fact h55 : 1 ≤ e := by omega
                        obtain ⟨e1, h56⟩ : ∃ e1 : Int, 0 ≤ e1 ∧ 1 + e1 = e := exists_offset h55
                        obtain rfl : 1 + e1 = e := h56.2
                        note h57 : pow p (e1 + 1) = pow p 1 * pow p e1 := by
                          exact pow_of_eq_add _ (by linear []) h56.1 (by linear)
                        fact h58 : 1 + e1 = e1 + 1 := by linear
                        note h59 : pow p (1 + e1) = pow p (e1 + 1) :=
                            by exact (congrArg (fun (z : Int) => (pow p z)) h58)
                        fact h60 : 1 + e1 = e1 + 1 := by linear
                        fact h61 : 1 + e1 + e2 = e1 + e2 + 1 := by linear
                        note h62 : e1 + 1 ≤ e1 + e2 + 1 := by
                          exact Eq.mp (Eq.trans (congrArg (fun (z : Int) => (z ≤ 1 + e1 + e2)) h60) (congrArg (fun
                              (z : Int) => (e1 + 1 ≤ z)) h61)) h43
                        fact h63 : 1 + e1 - 1 = e1 := by linear
                        fact h66 : ∀ i : Int, 0 ≤ i → i ≤ e1 - 1 → pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 :
                            Int) else 0) = 0 := by
                          intro i _ h64
                          note h65 : pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := by
                            exact algebra% Int, pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                              with [
                                (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h64])]
                          exact algebra% Int, pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0
                            using [
                              1 : pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0) = 0 := h65.1]
                        fact h67 : sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int)
                            else 0)) = sum 0 (e1 - 1) (fun i : Int => (0 : Int)) := sum_congr h66
                        note h68 : typed% Int, pow p (1 + e1) ^ 2 + sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2
                            * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = p ^ 2 * pow p e1 ^ 2 - pow p e1 ^
                            2 := by
                          exact algebra% Int, pow p (1 + e1) ^ 2 + sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = p ^ 2 * pow p e1 ^ 2 - pow p e1 ^ 2
                            with [
                              sum 0 (1 + e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 e1 (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)))) h63),
                              sum 0 e1 (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) + pow p e1 ^ 2 * (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) := sum_last _ h56.1,
                              (if 1 + e1 - e1 = 1 then (-1 : Int) else 0) = -1 := if_pos (by linear),
                              sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 - i = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h67 ((sum_no_multiples _ _)),
                              pow p (1 + e1) = pow p (e1 + 1) := h59.1,
                              pow p (e1 + 1) = pow p 1 * pow p e1 := h57.1,
                              pow p 1 = p ^ 1 := rfl]
                        fact h69 : 1 + e1 + e2 - 1 = e1 + e2 := by linear
                        fact h72 : ∀ i : Int, 0 ≤ i → i ≤ e1 + e2 - 1 → pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then
                            (-1 : Int) else 0) = 0 := by
                          intro i _ h70
                          note h71 : pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0) = 0 := by
                            exact algebra% Int, pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0) = 0
                              with [
                                (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0) = 0 := if_neg (by linear [h70])]
                          exact algebra% Int, pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0) = 0
                            using [
                              1 : pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0) = 0 := h71.1]
                        fact h73 : sum 0 (e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then
                            (-1 : Int) else 0)) = sum 0 (e1 + e2 - 1) (fun i : Int => (0 : Int)) := sum_congr h72
                        note h74 : typed% Int, pow p (1 + e1) ^ 2 * pow p e2 ^ 2 + sum 0 (1 + e1 + e2 - 1)
                            (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) = p ^ 2
                            * pow p e1 ^ 2 * pow p e2 ^ 2 - pow p e1 ^ 2 * pow p e2 ^ 2 := by
                          exact algebra% Int, pow p (1 + e1) ^ 2 * pow p e2 ^ 2 + sum 0 (1 + e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) = p ^ 2 * pow p e1 ^ 2 * pow p e2 ^ 2 - pow p e1 ^ 2 * pow p e2 ^ 2
                            with [
                              sum 0 (1 + e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) = sum 0 (e1 + e2) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)))) h69),
                              sum 0 (e1 + e2) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) = sum 0 (e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) + pow p (e1 + e2) ^ 2 * (if 1 + e1 + e2 - (e1 + e2) = 1 then (-1 : Int) else 0) := sum_last _ (by linear [h56.1, h62.1]),
                              (if 1 + e1 + e2 - (e1 + e2) = 1 then (-1 : Int) else 0) = -1 := if_pos (by linear),
                              pow p (e1 + e2) = pow p e1 * pow p e2 := pow_of_eq_add _ h56.1 h38.1 rfl,
                              sum 0 (e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then (-1 : Int) else 0)) = 0 := Eq.trans h73 ((sum_no_multiples _ _)),
                              pow p (1 + e1) = pow p (e1 + 1) := h59.1,
                              pow p (e1 + 1) = pow p 1 * pow p e1 := h57.1,
                              pow p 1 = p ^ 1 := rfl]
                        fact h92 : ∀ x : Int, x ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1
                            then (-1 : Int) else 0)) ∣ x ^ 2 * pow p e2 ^ 2 + sum 0 (e1 + e2 - 1) (fun i : Int =>
                            pow p i ^ 2 * (if e1 + e2 - i = 1 then (-1 : Int) else 0)) → 0 < x → 1 ≤ x → e1 < x →
                            p ^ 2 * x ^ 2 - x ^ 2 ∣ p ^ 2 * x ^ 2 * pow p e2 ^ 2 - x ^ 2 * pow p e2 ^ 2 := by
                          intro x h75 h76 h77 h78
                          fact h79 : 2 ≤ p := Prime.two_le h21
                          fact h91 : ∀ x1 : Int, 0 < x1 → 1 ≤ x1 → e2 < x1 → x ^ 2 + sum 0 (e1 - 1)
                              (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) ∣ x ^ 2 * x1 ^
                              2 + sum 0 (e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if e1 + e2 - i = 1 then (-1 :
                              Int) else 0)) → p ^ 2 * x ^ 2 - x ^ 2 ∣ p ^ 2 * x ^ 2 * x1 ^ 2 - x ^ 2 * x1 ^
                              2 := by
                            intro x1 h80 h81 h82 h83
                            fact h90 : ∀ x2 : Int, x ^ 2 + x2 ∣ x ^ 2 * x1 ^ 2 + sum 0 (e1 + e2 - 1)
                                (fun i : Int => pow p i ^ 2 * (if e1 + e2 - i = 1 then (-1 : Int) else 0)) → p ^ 2
                                * x ^ 2 - x ^ 2 ∣ p ^ 2 * x ^ 2 * x1 ^ 2 - x ^ 2 * x1 ^ 2 := by
                              intro x2 h84
                              fact h89 : ∀ x3 : Int, x ^ 2 + x2 ∣ x ^ 2 * x1 ^ 2 + x3 → p ^ 2 * x ^ 2 - x ^ 2 ∣ p
                                  ^ 2 * x ^ 2 * x1 ^ 2 - x ^ 2 * x1 ^ 2 := by
                                intro x3 h85
                                fact h86 : ∀ p e2 t e1 x x1 x2 x3 : Int, Prime p → 2 ≤ p → 0 ≤ e2 → e1 + 1 ≤ t → 0
                                    ≤ e1 + 1 → e1 + 1 ≤ e1 + e2 + 1 → 0 ≤ e1 + e2 + 1 → 1 ≤ e1 + 1 → 0 ≤ e1 → 0 <
                                    x → 1 ≤ x → e1 < x → 0 < x1 → 1 ≤ x1 → e2 < x1 → x ^ 2 + x2 ∣ x ^ 2 * x1 ^ 2 +
                                    x3 → p ^ 2 * x ^ 2 - x ^ 2 ∣ p ^ 2 * x ^ 2 * x1 ^ 2 - x ^ 2 * x1 ^ 2 := by
                                  intro p e2 t e1 x x1 x2 x3 _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
                                  exact ⟨(x1 ^ 2), (by algebra)⟩
                                note h87 : e1 + 1 < t + 1 :=
                                    by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h60) h41
                                fact h88 : e1 + 1 ≤ t := by linear [h87.1]
                                exact h86 p e2 t e1 x x1 x2 x3 h21 h79 h38.1 h88 (Eq.mp (congrArg (fun (z : Int)
                                    => (0 ≤ z)) h60) h42) h62.1 (Eq.mp (congrArg (fun (z : Int) => (0 ≤ z)) h61)
                                    h44) (Eq.mp (congrArg (fun (z : Int) => (1 ≤ z)) h60) h55) h56.1 h76 h77 h78
                                    h80 h81 h82 h85
                              exact h89 (sum 0 (e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if e1 + e2 - i = 1
                                  then (-1 : Int) else 0))) h84
                            exact h90 (sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int)
                                else 0))) h83
                          exact h91 (pow p e2) (pow_pos (by linear [h79]) _) (isPower_pow.one_le _ _
                              (by linear [h79]) h38.1) (lt_pow_self h79 _ h38.1) h75
                        note h93 : e1 + 1 < t + 1 :=
                            by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h60) h41
                        fact h94 : e1 + 1 ≤ t := by linear [h93.1]
                        fact h95 : pow p e1 ^ 2 + sum 0 (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then
                            (-1 : Int) else 0)) ∣ pow p e1 ^ 2 * pow p e2 ^ 2 + sum 0 (e1 + e2 - 1)
                            (fun i : Int => pow p i ^ 2 * (if e1 + e2 - i = 1 then (-1 : Int) else 0)) := h40 e1
                            (by linear [h94]) h56.1 (by linear [h62.1]) (by linear [h56.1, h62.1])
                        fact h96 : 2 ≤ p := Prime.two_le h21
                        fact h97 : p ^ 2 * pow p e1 ^ 2 - pow p e1 ^ 2 ∣ p ^ 2 * pow p e1 ^ 2 * pow p e2 ^ 2 - pow
                            p e1 ^ 2 * pow p e2 ^ 2 := h92 (pow p e1) h95 (pow_pos (by linear [h96]) _)
                            (isPower_pow.one_le _ _ (by linear [h96]) h56.1) (lt_pow_self h96 _ h56.1)
                        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ pow p (1 + e1) ^ 2 * pow p e2 ^ 2
                            + sum 0 (1 + e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if 1 + e1 + e2 - i = 1 then
                            (-1 : Int) else 0)))) h68.1) (congrArg (fun (z : Int) => (p ^ 2 * pow p e1 ^ 2 - pow p
                            e1 ^ 2 ∣ z)) h74.1)) h97
                  fact h99 : ∀ e1 : Int, e1 < e + 1 → 0 ≤ e1 → e1 ≤ e1 + e2 → 0 ≤ e1 + e2 → pow p e1 ^ 2 + sum 0
                      (e1 - 1) (fun i : Int => pow p i ^ 2 * (if e1 - i = 1 then (-1 : Int) else 0)) ∣ pow p e1 ^
                      2 * pow p e2 ^ 2 + sum 0 (e1 + e2 - 1) (fun i : Int => pow p i ^ 2 * (if e1 + e2 - i = 1
                      then (-1 : Int) else 0)) := h98 (e + 1) (by linear [h23])
                  fact h100 : pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1 :
                      Int) else 0)) ∣ pow p e ^ 2 * pow p e2 ^ 2 + sum 0 (e + e2 - 1) (fun i : Int => pow p i ^ 2
                      * (if e + e2 - i = 1 then (-1 : Int) else 0)) := h99 e (by linear []) h23 h24 h25
                  exact Eq.mpr (congrArg (fun (z : Int) => (pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^
                      2 * (if e - i = 1 then (-1 : Int) else 0)) ∣ z)) h39.1) h100
                exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z ∣ sum 0 e1 (fun j : Int => pow p j ^ 2 * (if
                    e1 - j = 0 then (1 : Int) else if e1 - j = 1 then (-1 : Int) else 0)))) h31.1) (congrArg (fun
                    (z : Int) => (pow p e ^ 2 + sum 0 (e - 1) (fun i : Int => pow p i ^ 2 * (if e - i = 1 then (-1
                    : Int) else 0)) ∣ z)) h37.1)) h101
              exact h102 (valuation p n) h22 (valuation_nonneg _ _)
            exact h103 (valuation p m) (h20 p h21) (valuation_nonneg _ _)
          exact Euler.dvd (Euler.congr (Euler.divisor_sum (Exponents.of_pos h17 : Exponents (m) fun p : Int =>
              (valuation p m)) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if valuation p m - j = 0 then (1 : Int)
              else if valuation p m - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 => (Euler.mul (Euler.npow
              (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) : Euler (d)
              fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p (valuation p d) ^
              2)) (Euler.mobius (Exponents.div (Exponents.of_pos h17 : Exponents (m) fun p : Int => (valuation p
              m)) (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p d)) (fun p hprime => have :=
              (h20 p hprime); have := (hle0 p hprime); have := (valuation_nonneg p d); have := (valuation_nonneg p
              m); have := (valuation_nonneg p n); (by omega)) : Exponents (m / d) fun p : Int => (valuation p m -
              valuation p d)) : Euler (mobius (m / d)) fun p : Int => (if valuation p m - valuation p d = 0 then
              (1 : Int) else if valuation p m - valuation p d = 1 then (-1 : Int) else 0)) : Euler (d ^ 2 * mobius
              (m / d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if valuation p m - valuation p d = 0 then (1 :
              Int) else if valuation p m - valuation p d = 1 then (-1 : Int) else 0)))) : Euler (sum 1 m
              (fun d : Int => if d ∣ m then d ^ 2 * mobius (m / d) else 0)) fun p : Int => (sum 0 (valuation p m)
              (fun j : Int => pow p j ^ 2 * (if valuation p m - j = 0 then (1 : Int) else if valuation p m - j = 1
              then (-1 : Int) else 0)))) rfl : Euler (jordan m) fun p : Int => (sum 0 (valuation p m)
              (fun j : Int => pow p j ^ 2 * (if valuation p m - j = 0 then (1 : Int) else if valuation p m - j = 1
              then (-1 : Int) else 0)))) (Euler.congr (Euler.divisor_sum (Exponents.of_pos h19 : Exponents (n)
              fun p : Int => (valuation p n)) (fun (p : Int) (j : Int) => (pow p j ^ 2 * (if valuation p n - j = 0
              then (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0))) (fun d hpos0 hle0 =>
              (Euler.mul (Euler.npow (Euler.self (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation
              p d)) : Euler (d) fun p : Int => (pow p (valuation p d))) 2 : Euler (d ^ 2) fun p : Int => (pow p
              (valuation p d) ^ 2)) (Euler.mobius (Exponents.div (Exponents.of_pos h19 : Exponents (n)
              fun p : Int => (valuation p n)) (Exponents.of_pos hpos0 : Exponents (d) fun p : Int => (valuation p
              d)) (fun p hprime => have := (h20 p hprime); have := (hle0 p hprime); have := (valuation_nonneg p
              d); have := (valuation_nonneg p n); have := (valuation_nonneg p m); (by omega)) : Exponents (n / d)
              fun p : Int => (valuation p n - valuation p d)) : Euler (mobius (n / d)) fun p : Int => (if
              valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation p d = 1 then (-1
              : Int) else 0)) : Euler (d ^ 2 * mobius (n / d)) fun p : Int => (pow p (valuation p d) ^ 2 * (if
              valuation p n - valuation p d = 0 then (1 : Int) else if valuation p n - valuation p d = 1 then (-1
              : Int) else 0)))) : Euler (sum 1 n (fun d : Int => if d ∣ n then d ^ 2 * mobius (n / d) else 0))
              fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then
              (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) rfl : Euler (jordan n)
              fun p : Int => (sum 0 (valuation p n) (fun j : Int => pow p j ^ 2 * (if valuation p n - j = 0 then
              (1 : Int) else if valuation p n - j = 1 then (-1 : Int) else 0)))) h104

/-- `forall n: nat, n >= 3 -> even(totient(n))` -/
theorem even_totient_562c165d7107 :
    ∀ n : Int, 0 ≤ n → 3 ≤ n → totient n % 2 = 0 := by
  intro n h1 h2
  have h4 : ∀ t : Int, ¬Prime n ∧ n = 1 ∧ t = 1 ∨ Prime n ∧ 2 ≤ n ∧ t = n - 1 ∨ ¬Prime n ∧ 2 ≤ n ∧ t < n - 1 → 2 ∣
      t → 0 ≤ t → 0 < t → t ≤ n → t % 2 = 0 := by
    intro t _ h3 _ _ _
    omega
  exact h4 (totient n) (totient_cases (by linear [h2])) (two_dvd_totient h2) (totient_nonneg _) (totient_pos
      (by linear [h2])) (totient_le h1)

end Lakatos
