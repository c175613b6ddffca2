import Lakatos.Algebra.Tactic
import Lakatos.Facts
import Lakatos.Induction.Splitting
import Lakatos.Induction.Tactics
import Lakatos.Integers.Denominators
import Lakatos.Laws.Digits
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
def thue(0) = 0
def thue(n) = if even(n) then thue(n // 2) else 1 - thue(n // 2)
```
-/

def thue (n : Int) : Int :=
  if n = 0 then 0
  else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2))
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev thue_34105a78 := @thue

/-- `forall n: nat, thue(n + 1)^2 = thue(n + 1)` -/
theorem thue_8da7851377e5 :
    ∀ n : Int, 0 ≤ n → thue (n + 1) ^ 2 = thue (n + 1) := by
  intro n h1
  have h45 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → thue (n + 1) ^ 2 = thue (n + 1) := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      obtain ⟨q, rfl | rfl⟩ : ∃ q : Int, 2 * q = n ∨ 2 * q + 1 = n := ⟨n / 2, (by omega)⟩
      · have h11 : ∀ q : Int, 0 ≤ q → thue (2 * q + 1) = -thue q + 1 := by
          intro q h5
          have h6 : typed% Int, thue (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1
              then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q +
              1) / 2)) else 0) := thue.eq_1 ..
          note h7 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h8 : (1 / 2 : Int) = 0 := by exact rfl
          note h9 : (2 * q + 1) / 2 = q := by algebra [h7.1, h8.1]
          note h10 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 =
              0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) =
              -thue q + 1 := by
            exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = -thue q + 1
              with [
                (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) := if_neg (by linear [2 * h5]),
                (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) := if_pos (by linear [2 * h5]),
                (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) = 1 - thue ((2 * q + 1) / 2) := if_neg (by omega),
                thue ((2 * q + 1) / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h9.1)]
          exact Eq.trans h6 (Eq.trans h10.1 (Eq.symm rfl))
        have h12 : 0 ≤ q := by omega
        note h13 : thue (2 * q + 1) = -thue q + 1 := by exact h11 q h12
        note h14 : thue (2 * q + 1) ^ 2 = thue q ^ 2 - 2 * thue q + 1 := by
          algebra [(-thue q + thue (2 * q + 1) + 1) * h13.1]
        have h22 : thue q ^ 2 - 2 * thue q + 1 = -thue q + 1 := by
          by_cases h15 : 0 = q
          · obtain rfl : 0 = q := h15
            rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          · have h16 : q - 1 + 1 = q := by linear
            note h17 : thue (q - 1 + 1) = thue q := by
              exact (congrArg (fun (z : Int) => (thue z)) h16)
            note h18 : thue (q - 1 + 1) ^ 2 = thue q ^ 2 := by
              algebra [(thue q + thue (q - 1 + 1)) * h17.1]
            have h19 : 2 * q ≤ t := by linear [h3]
            have h20 : 1 ≤ q := by omega
            note h21 : thue q ^ 2 = thue q := by
              exact Eq.mp (Eq.trans (congrArg (fun (z : Int) => (z = thue (q - 1 + 1))) h18.1) (congrArg
                  (fun (z : Int) => (thue q ^ 2 = z)) h17.1)) (h2 (q - 1) (by linear [h19, h20])
                  (by linear [h20]))
            algebra [h21.1]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = thue (2 * q + 1))) h14.1) (congrArg (fun
            (z : Int) => (thue q ^ 2 - 2 * thue q + 1 = z)) h13.1)) h22
      · have h23 : 2 * q + 2 = 2 * (q + 1) := by linear
        have h24 : thue (2 * q + 2) = thue (2 * (q + 1)) := (congrArg (fun (z : Int) =>
            (thue z)) h23)
        have h35 : ∀ q : Int, 0 ≤ q → thue (2 * q) = thue q := by
          intro q h25
          by_cases h26 : 0 = q
          · obtain rfl : 0 = q := h26
            have h27 : typed% Int, thue (2 * 0) = (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int)
                ≤ 2 * 0 then (if (2 * 0 % 2 : Int) = 0 then thue (2 * 0 / 2) else 1 - thue (2 *
                0 / 2)) else 0) := thue.eq_1 ..
            note h28 : (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0 then (if (2 * 0 % 2 : Int) =
                0 then thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else 0) = 0 := by
              exact rfl
            note h29 : thue 0 = 0 := by
              rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h27 (Eq.trans h28.1 (Eq.symm h29.1))
          · have h30 : typed% Int, thue (2 * q) = (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if
                2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) :=
                thue.eq_1 ..
            note h31 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h32 : (0 / 2 : Int) = 0 := by exact rfl
            note h33 : 2 * q / 2 = q := by algebra [h31.1, h32.1]
            note h34 : (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2
                * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q := by
              exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q
                with [
                  (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) := if_pos (by linear [2 * h25]),
                  (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) = thue (2 * q / 2) := if_pos (by omega),
                  thue (2 * q / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h33.1)]
            exact Eq.trans h30 (Eq.trans h34.1 (Eq.symm rfl))
        have h36 : 0 ≤ q := by omega
        note h37 : thue (2 * q + 2) = thue (q + 1) := by
          exact Eq.trans h24 (h35 (q + 1) (by linear [h36]))
        have h38 : 2 * q + 1 + 1 = 2 * q + 2 := Int.add_assoc ..
        note h39 : thue (2 * q + 1 + 1) = thue (2 * q + 2) := by
          exact (congrArg (fun (z : Int) => (thue z)) h38)
        note h40 : thue (2 * q + 1 + 1) ^ 2 = thue (q + 1) ^ 2 := by
          algebra [(thue (2 * q + 2) + thue (2 * q + 1 + 1)) * h39.1, (thue (q + 1) +
              thue (2 * q + 2)) * h37.1]
        note h41 : thue (2 * q + 1 + 1) = thue (q + 1) := by algebra [h39.1, h37.1]
        have h42 : 2 * q + 1 ≤ t := by linear [h3]
        have h43 : thue (q + 1) ^ 2 = thue (q + 1) := h2 q (by linear [h42, h36]) h36
        have h44 : thue (q + 1) ^ 2 = thue (q + 1) := by algebra [h43]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = thue (2 * q + 1 + 1))) h40.1) (congrArg
            (fun (z : Int) => (thue (q + 1) ^ 2 = z)) h41.1)) h44
  have h46 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → thue (n1 + 1) ^ 2 = thue (n1 + 1) := h45 (n + 1)
      (by linear [h1])
  exact h46 n (by linear []) h1

/-!
```
def ruler(n: nat) = if n = 0 or odd(n) then 0 else ruler(n // 2) + 1
```
-/

def ruler (n : Int) : Int :=
  if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev ruler_0eb13d98 := @ruler

/-- `forall n: nat, n >= 1 -> ruler(2*n) - ruler(n) = 1` -/
theorem ruler_179365e450a6 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → ruler (2 * n) - ruler n = 1 := by
  intro n _ h1
  have h8 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
    intro q h2
    have h3 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else
        ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
    note h4 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
    note h5 : (0 / 2 : Int) = 0 := by exact rfl
    note h6 : 2 * q / 2 = q := by algebra [h4.1, h5.1]
    note h7 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1)
        else 0) = ruler q + 1 := by
      exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
        with [
          (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h2]),
          (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
          ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h6.1)]
    exact Eq.trans h3 (Eq.trans h7.1 (Eq.symm rfl))
  note h9 : ruler (2 * n) = ruler n + 1 := by exact h8 n h1
  note h10 : ruler (2 * n) - ruler n = 1 := by algebra [h9.1]
  have h11 : (1 : Int) = 1 := by decide +kernel
  exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h10.1) h11

/-- `forall n: nat, ruler(2*n + 1) = 0` -/
theorem ruler_8f2205b2c182 :
    ∀ n : Int, 0 ≤ n → ruler (2 * n + 1) = 0 := by
  intro n h1
  have h5 : ∀ q : Int, 0 ≤ q → ruler (2 * q + 1) = 0 := by
    intro q h2
    have h3 : typed% Int, ruler (2 * q + 1) = (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2
        = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) := ruler.eq_1 ..
    note h4 : (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler
        ((2 * q + 1) / 2) + 1) else 0) = 0 := by
      exact algebra% Int, (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = 0
        with [
          (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h2]),
          (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) = 0 := if_pos (by omega)]
    exact Eq.trans h3 (Eq.trans h4.1 (Eq.symm rfl))
  note h6 : ruler (2 * n + 1) = 0 := by exact h5 n h1
  have h7 : (0 : Int) = 0 := by decide +kernel
  exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h6.1) h7

/-!
```
def survivor(0) = 0
def survivor(1) = 1
def survivor(n) = if even(n) then 2*survivor(n // 2) - 1 else 2*survivor(n // 2) + 1
```
-/

def survivor (n : Int) : Int :=
  if n = 0 then 0
  else if n = 1 then 1
  else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

abbrev survivor_6c14b839 := @survivor

/-- `forall n: nat, survivor(n + 1)^2 = survivor(n)*survivor(n + 1) + 3*survivor(n + 1) - survivor(n) - 2` -/
theorem survivor_d760a1d984e3 :
    ∀ n : Int, 0 ≤ n → survivor (n + 1) ^ 2 = survivor n * survivor (n + 1) + 3 * survivor (n + 1) - survivor n - 2 := by
  intro n h1
  have h2 : survivor n * survivor (n + 1) + 3 * survivor (n + 1) - survivor n
      - 2 = survivor n * survivor (n + 1) - survivor n + 3 * survivor (n + 1)
      - 2 := by
    linear
  have h44 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → survivor (n + 1) ^ 2 = survivor n *
      survivor (n + 1) - survivor n + 3 * survivor (n + 1) - 2 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h3
      intro n h4 h5
      have h12 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
        intro q h6
        have h7 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 :
            Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 *
            survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
        note h8 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
        note h9 : (0 / 2 : Int) = 0 := by exact rfl
        note h10 : 2 * q / 2 = q := by algebra [h8.1, h9.1]
        note h11 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
            then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q /
            2) + 1) else 0) = 2 * survivor q - 1 := by
          exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
            with [
              (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h6]),
              (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h6]),
              (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h6]),
              (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
              survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h10.1)]
        exact Eq.trans h7 (Eq.trans h11.1 (Eq.symm rfl))
      have h23 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
        intro q h13
        by_cases h14 : 0 = q
        · obtain rfl : 0 = q := h14
          have h15 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if
              (2 * 0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int)
              = 0 then 2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) +
              1) else 0) := survivor.eq_1 ..
          note h16 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then (1 :
              Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 * survivor
              ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0) = 1 := by
            exact rfl
          note h17 : survivor 0 = 0 := by
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          exact Eq.trans h15 (Eq.trans h16.1 (Eq.symm (by algebra [(2 : Int) * h17.1])))
        · have h18 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q +
              1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor
              ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) :=
              survivor.eq_1 ..
          note h19 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h20 : (1 / 2 : Int) = 0 := by exact rfl
          note h21 : (2 * q + 1) / 2 = q := by algebra [h19.1, h20.1]
          note h22 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤
              2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 *
              survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
            exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
              with [
                (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h13]),
                (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
                (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h13]),
                (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
                survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h21.1)]
          exact Eq.trans h18 (Eq.trans h22.1 (Eq.symm rfl))
      obtain ⟨q, rfl | rfl⟩ : ∃ q : Int, 2 * q = n ∨ 2 * q + 1 = n := ⟨n / 2, (by omega)⟩
      · have h24 : 0 ≤ q := by omega
        note h25 : survivor (2 * q + 1) = 2 * survivor q + 1 := by exact h23 q h24
        note h26 : survivor (2 * q + 1) ^ 2 = 4 * survivor q ^ 2 + 4 * survivor q +
            1 := by
          algebra [(2 * survivor q + survivor (2 * q + 1) + 1) * h25.1]
        note h27 : typed% Int, survivor (2 * q) * survivor (2 * q + 1) - survivor (2 *
            q) + 3 * survivor (2 * q + 1) - 2 = 2 * (survivor q * survivor (2 * q)) + 6
            * survivor q + 1 := by
          algebra [(survivor (2 * q) + 3) * h25.1]
        have h32 : 4 * survivor q ^ 2 + 4 * survivor q + 1 = 2 * (survivor q *
            survivor (2 * q)) + 6 * survivor q + 1 := by
          by_cases h28 : 0 = q
          · obtain rfl : 0 = q := h28
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          · note h29 : survivor (2 * q) = 2 * survivor q - 1 := by exact h12 q (by omega)
            note h30 : 2 * (survivor q * survivor (2 * q)) + 6 * survivor q + 1 = 4 *
                survivor q ^ 2 + 4 * survivor q + 1 := by
              algebra [(2 * survivor q) * h29.1]
            have h31 : 4 * survivor q ^ 2 + 4 * survivor q + 1 = 4 * survivor q ^ 2 + 4
                * survivor q + 1 := by
              algebra
            exact Eq.mpr (congrArg (fun (z : Int) => (4 * survivor q ^ 2 + 4 * survivor q + 1 =
                z)) h30.1) h31
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = survivor (2 * q) * survivor (2 *
            q + 1) - survivor (2 * q) + 3 * survivor (2 * q + 1) - 2)) h26.1) (congrArg (fun (z
            : Int) => (4 * survivor q ^ 2 + 4 * survivor q + 1 = z)) h27.1)) h32
      · have h33 : 2 * q + 2 = 2 * (q + 1) := by linear
        have h34 : survivor (2 * q + 2) = survivor (2 * (q + 1)) := (congrArg (fun (z : Int) =>
            (survivor z)) h33)
        have h35 : 0 ≤ q := by omega
        note h36 : survivor (2 * q + 2) = 2 * survivor (q + 1) - 1 := by
          exact Eq.trans h34 (h12 (q + 1) (by linear [h35]))
        have h37 : 2 * q + 1 + 1 = 2 * q + 2 := Int.add_assoc ..
        note h38 : survivor (2 * q + 1 + 1) = survivor (2 * q + 2) := by
          exact (congrArg (fun (z : Int) => (survivor z)) h37)
        note h39 : survivor (2 * q + 1 + 1) ^ 2 = 4 * survivor (q + 1) ^ 2 - 4 *
            survivor (q + 1) + 1 := by
          algebra [(survivor (2 * q + 2) + survivor (2 * q + 1 + 1)) * h38.1, (2 *
              survivor (q + 1) + survivor (2 * q + 2) - 1) * h36.1]
        note h40 : typed% Int, survivor (2 * q + 1) * survivor (2 * q + 1 + 1) -
            survivor (2 * q + 1) + 3 * survivor (2 * q + 1 + 1) - 2 = 4 * (survivor q *
            survivor (q + 1)) - 4 * survivor q + 8 * survivor (q + 1) - 7 := by
          exact algebra% Int, survivor (2 * q + 1) * survivor (2 * q + 1 + 1) - survivor (2 * q + 1) + 3 * survivor (2 * q + 1 + 1) - 2 = 4 * (survivor q * survivor (q + 1)) - 4 * survivor q + 8 * survivor (q + 1) - 7
            with [
              survivor (2 * q + 1 + 1) = survivor (2 * q + 2) := h38.1,
              survivor (2 * q + 2) = 2 * survivor (q + 1) - 1 := h36.1,
              survivor (2 * q + 1) = 2 * survivor q + 1 := h23 q h35]
        have h41 : 2 * q + 1 ≤ t := by linear [h4]
        have h42 : survivor (q + 1) ^ 2 = survivor q * survivor (q + 1) -
            survivor q + 3 * survivor (q + 1) - 2 := h3 q (by linear [h41, h35]) h35
        have h43 : typed% Int, 4 * survivor (q + 1) ^ 2 - 4 * survivor (q + 1) + 1 = 4 *
            (survivor q * survivor (q + 1)) - 4 * survivor q + 8 * survivor (q
            + 1) - 7 := by
          algebra [(4 : Int) * h42]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = survivor (2 * q + 1) * survivor
            (2 * q + 1 + 1) - survivor (2 * q + 1) + 3 * survivor (2 * q + 1 + 1) - 2)) h39.1)
            (congrArg (fun (z : Int) => (4 * survivor (q + 1) ^ 2 - 4 * survivor (q + 1) + 1 =
            z)) h40.1)) h43
  have h45 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → survivor (n1 + 1) ^ 2 = survivor n1 *
      survivor (n1 + 1) - survivor n1 + 3 * survivor (n1 + 1) - 2 := h44 (n + 1)
      (by linear [h1])
  have h46 : survivor (n + 1) ^ 2 = survivor n * survivor (n + 1) - survivor n
      + 3 * survivor (n + 1) - 2 := h45 n (by linear []) h1
  exact Eq.mpr (congrArg (fun (z : Int) => (survivor (n + 1) ^ 2 = z)) h2) h46

/-- `forall n: nat, 3*sum(k = 0..n, survivor(k)) = survivor(n)^2 - (n - 1)*survivor(n) + n*(n + 1)` -/
theorem sum_survivor_28ce5b280d01 :
    ∀ n : Int, 0 ≤ n → 3 * sum 0 n (fun k : Int => survivor k) = survivor n ^ 2 - (n - 1) * survivor n + n * (n + 1) := by
  intro n h1
  note h2 : 3 * sum 0 n (fun k : Int => survivor k) = 3 * survivor n + 3 * sum 0 (n - 1)
      (fun i : Int => survivor i) := by
    exact algebra% Int, 3 * sum 0 n (fun k : Int => survivor k) = 3 * survivor n + 3 * sum 0 (n - 1) (fun i : Int => survivor i)
      with [
        sum 0 n (fun k : Int => survivor k) = sum 0 (n - 1) (fun k : Int => survivor k) + survivor n := sum_last _ h1,
        sum 0 (n - 1) (fun k : Int => survivor k) = sum 0 (n - 1) (fun i : Int => survivor i) := rfl]
  note h3 : survivor n ^ 2 - (n - 1) * survivor n + n * (n + 1) = n ^ 2 - n * survivor
      n + survivor n ^ 2 + n + survivor n := by
    algebra
  fact h75 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 3 * survivor n + 3 * sum 0 (n - 1)
      (fun i : Int => survivor i) = n ^ 2 - n * survivor n + survivor n ^ 2 + n +
      survivor n := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h4
      intro n h5 h6
      fact h13 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
        intro q h7
        fact h8 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 :
            Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 *
            survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
        note h9 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
        note h10 : (0 / 2 : Int) = 0 := by exact rfl
        note h11 : 2 * q / 2 = q := by algebra [h9.1, h10.1]
        note h12 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
            then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q /
            2) + 1) else 0) = 2 * survivor q - 1 := by
          exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
            with [
              (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h7]),
              (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h7]),
              (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h7]),
              (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
              survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h11.1)]
        exact Eq.trans h8 (Eq.trans h12.1 (Eq.symm rfl))
      fact h24 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
        intro q h14
        by_cases h15 : 0 = q
        · obtain rfl : 0 = q := h15
          fact h16 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if
              (2 * 0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int)
              = 0 then 2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) +
              1) else 0) := survivor.eq_1 ..
          note h17 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then (1 :
              Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 * survivor
              ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0) = 1 := by
            exact rfl
          note h18 : survivor 0 = 0 := by
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          exact Eq.trans h16 (Eq.trans h17.1 (Eq.symm (by algebra [(2 : Int) * h18.1])))
        · fact h19 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q +
              1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor
              ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) :=
              survivor.eq_1 ..
          note h20 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h21 : (1 / 2 : Int) = 0 := by exact rfl
          note h22 : (2 * q + 1) / 2 = q := by algebra [h20.1, h21.1]
          note h23 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤
              2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 *
              survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
            exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
              with [
                (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h14]),
                (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
                (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h14]),
                (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
                survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h22.1)]
          exact Eq.trans h19 (Eq.trans h23.1 (Eq.symm rfl))
      obtain ⟨q, rfl | rfl⟩ : ∃ q : Int, 2 * q = n ∨ 2 * q + 1 = n := ⟨n / 2, (by omega)⟩
      · fact h25 : 0 ≤ q := by omega
        fact h31 : ∀ i : Int, 0 ≤ i → i ≤ q - 1 → 0 + survivor (2 * i + 0) + survivor (2 * i +
            1) = 0 + 2 * survivor i + 1 * survivor (2 * i) + 1 * 1 := by
          intro i h26 _
          note h27 : survivor (2 * i + 1) = 2 * survivor i + 1 := by exact h24 i h26
          fact h28 : 2 * i + 0 = 2 * i := by linear
          note h29 : survivor (2 * i + 0) = survivor (2 * i) := by
            exact (congrArg (fun (z : Int) => (survivor z)) h28)
          note h30 : 0 + survivor (2 * i + 0) + survivor (2 * i + 1) = 2 * survivor i +
              survivor (2 * i) + 1 := by
            algebra [h27.1, h29.1]
          algebra [h30.1]
        fact h32 : typed% Int, sum 0 (q - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor
            (2 * i + 1)) = sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + 1 * survivor (2 *
            i) + 1 * 1) := sum_congr h31
        fact h33 : typed% Int, sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + 1 * survivor
            (2 * i) + 1 * 1) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + 1 * sum 0 (q - 1)
            (fun i : Int => survivor (2 * i)) + 1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) :=
            (sum_add_multiple (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (2 : Int) (fun (i : Int)
            => (survivor i))) (1 : Int) (fun (i : Int) => (survivor (2 * i)))) (1 : Int) (fun (i
            : Int) => (1 : Int)))
        note h34 : typed% Int, 3 * survivor (2 * q) + 3 * sum 0 (2 * q - 1) (fun i : Int =>
            survivor i) = 3 * q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int =>
            survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) := by
          exact algebra% Int, 3 * survivor (2 * q) + 3 * sum 0 (2 * q - 1) (fun i : Int => survivor i) = 3 * q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i))
            with [
              sum 0 (2 * q - 1) (fun i : Int => survivor i) = sum 0 (q - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (survivor i)) 2 q h25 rfl,
              sum 0 (q - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + 1 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) + 1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) := Eq.trans h32 h33,
              sum 0 (q - 1) (fun i : Int => (1 : Int)) = (q - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h25])]
        note h35 : typed% Int, (2 * q) ^ 2 - 2 * q * survivor (2 * q) + survivor (2 * q) ^ 2 + 2
            * q + survivor (2 * q) = 4 * q ^ 2 - 2 * (q * survivor (2 * q)) + survivor
            (2 * q) ^ 2 + 2 * q + survivor (2 * q) := by
          algebra
        fact h49 : typed% Int, 3 * q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int =>
            survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 4 * q ^ 2 - 2 *
            (q * survivor (2 * q)) + survivor (2 * q) ^ 2 + 2 * q + survivor (2 *
            q) := by
          by_cases h36 : 0 = q
          · obtain rfl : 0 = q := h36
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          · fact h37 : 1 ≤ q := by omega
            note h38 : survivor (2 * q) = 2 * survivor q - 1 := by exact h13 q h37
            fact h41 : ∀ i : Int, 1 ≤ i → i ≤ q - 1 → survivor (2 * i) = 0 + 2 * survivor i + -1
                * 1 := by
              intro i h39 _
              note h40 : survivor (2 * i) = 2 * survivor i - 1 := by exact h13 i h39
              algebra [h40.1]
            note h42 : typed% Int, sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 0 + 2 * sum 0 (q -
                1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) + (sum 0
                (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 *
                survivor i + -1 * 1)) := by
              exact algebra% Int, sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1))
                using [
                  1 : sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1) + (sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1)) := sum_congr_from 1 h41 (by linear [h37]),
                  1 : sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) := (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (2 : Int) (fun (i : Int) => (survivor i))) (-1 : Int) (fun (i : Int) => (1 : Int)))]
            fact h43 : (2 * 0 : Int) = 0 := by linear
            note h44 : survivor 0 = 0 := by
              rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            note h45 : typed% Int, 3 * q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int =>
                survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 6 *
                survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) := by
              exact algebra% Int, 3 * q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 6 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i)
                with [
                  sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1)) := h42.1,
                  sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1) = 0 + (0 + 2 * survivor 0 + -1) := rfl,
                  sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) = 0 + survivor (2 * 0) := rfl,
                  survivor (2 * 0) = survivor 0 := (congrArg (fun (z : Int) => (survivor z)) h43),
                  survivor 0 = 0 := h44.1,
                  sum 0 (q - 1) (fun i : Int => (1 : Int)) = (q - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h37]),
                  survivor (2 * q) = 2 * survivor q - 1 := h38.1]
            note h46 : typed% Int, 4 * q ^ 2 - 2 * (q * survivor (2 * q)) + survivor (2 * q) ^ 2
                + 2 * q + survivor (2 * q) = 4 * q ^ 2 - 4 * (q * survivor q) + 4 *
                survivor q ^ 2 + 4 * q - 2 * survivor q := by
              algebra [(-2 * q + 2 * survivor q + survivor (2 * q)) * h38.1]
            fact h47 : 2 * q ≤ t := by linear [h5]
            fact h48 : typed% Int, 6 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) = 4 * q ^ 2 - 4 * (q * survivor q) + 4 * survivor q ^ 2 + 4 * q - 2 * survivor q := algebra% Int, 6 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) = 4 * q ^ 2 - 4 * (q * survivor q) + 4 * survivor q ^ 2 + 4 * q - 2 * survivor q
              using [
                4 : 3 * survivor q + 3 * sum 0 (q - 1) (fun i : Int => survivor i) = q ^ 2 - q * survivor q + survivor q ^ 2 + q + survivor q := h4 q (by linear [h47, h37]) h25]
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 4 * q ^ 2 - 2 * (q * survivor (2 *
                q)) + survivor (2 * q) ^ 2 + 2 * q + survivor (2 * q))) h45.1) (congrArg (fun (z
                : Int) => (6 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) = z))
                h46.1)) h48
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (2 * q) ^ 2 - 2 * q * survivor (2 * q) +
            survivor (2 * q) ^ 2 + 2 * q + survivor (2 * q))) h34.1) (congrArg (fun (z : Int) =>
            (3 * q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 *
            sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = z)) h35.1)) h49
      · fact h50 : 0 ≤ q := by omega
        note h51 : survivor (2 * q + 1) = 2 * survivor q + 1 := by exact h24 q h50
        fact h52 : 2 * q + 1 - 1 = 2 * q := Int.add_sub_cancel ..
        fact h58 : ∀ i : Int, 0 ≤ i → i ≤ q - 1 → 0 + survivor (2 * i + 0) + survivor (2 * i +
            1) = 0 + 2 * survivor i + 1 * survivor (2 * i) + 1 * 1 := by
          intro i h53 _
          note h54 : survivor (2 * i + 1) = 2 * survivor i + 1 := by exact h24 i h53
          fact h55 : 2 * i + 0 = 2 * i := by linear
          note h56 : survivor (2 * i + 0) = survivor (2 * i) := by
            exact (congrArg (fun (z : Int) => (survivor z)) h55)
          note h57 : 0 + survivor (2 * i + 0) + survivor (2 * i + 1) = 2 * survivor i +
              survivor (2 * i) + 1 := by
            algebra [h54.1, h56.1]
          algebra [h57.1]
        fact h59 : typed% Int, sum 0 (q - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor
            (2 * i + 1)) = sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + 1 * survivor (2 *
            i) + 1 * 1) := sum_congr h58
        fact h60 : typed% Int, sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + 1 * survivor
            (2 * i) + 1 * 1) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + 1 * sum 0 (q - 1)
            (fun i : Int => survivor (2 * i)) + 1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) :=
            (sum_add_multiple (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (2 : Int) (fun (i : Int)
            => (survivor i))) (1 : Int) (fun (i : Int) => (survivor (2 * i)))) (1 : Int) (fun (i
            : Int) => (1 : Int)))
        note h61 : typed% Int, 3 * survivor (2 * q + 1) + 3 * sum 0 (2 * q + 1 - 1) (fun i : Int =>
            survivor i) = 3 * q + 6 * survivor q + 3 * survivor (2 * q) + 6 * sum 0 (q
            - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 *
            i)) + 3 := by
          exact algebra% Int, 3 * survivor (2 * q + 1) + 3 * sum 0 (2 * q + 1 - 1) (fun i : Int => survivor i) = 3 * q + 6 * survivor q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) + 3
            with [
              sum 0 (2 * q + 1 - 1) (fun i : Int => survivor i) = sum 0 (2 * q) (fun i : Int => survivor i) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => survivor i))) h52),
              sum 0 (2 * q) (fun i : Int => survivor i) = sum 0 (2 * q - 1) (fun i : Int => survivor i) + survivor (2 * q) := sum_last _ (by linear [2 * h50]),
              sum 0 (2 * q - 1) (fun i : Int => survivor i) = sum 0 (q - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (survivor i)) 2 q h50 rfl,
              sum 0 (q - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + 1 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) + 1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) := Eq.trans h59 h60,
              sum 0 (q - 1) (fun i : Int => (1 : Int)) = (q - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h50]),
              survivor (2 * q + 1) = 2 * survivor q + 1 := h51.1]
        note h62 : typed% Int, (2 * q + 1) ^ 2 - (2 * q + 1) * survivor (2 * q + 1) + survivor
            (2 * q + 1) ^ 2 + (2 * q + 1) + survivor (2 * q + 1) = 4 * q ^ 2 - 4 * (q * survivor
            q) + 4 * survivor q ^ 2 + 4 * q + 4 * survivor q + 3 := by
          algebra [(-2 * q + 2 * survivor q + survivor (2 * q + 1) + 1) * h51.1]
        fact h74 : typed% Int, 3 * q + 6 * survivor q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1)
            (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) +
            3 = 4 * q ^ 2 - 4 * (q * survivor q) + 4 * survivor q ^ 2 + 4 * q + 4 *
            survivor q + 3 := by
          by_cases h63 : 0 = q
          · obtain rfl : 0 = q := h63
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          · fact h64 : 1 ≤ q := by omega
            fact h67 : ∀ i : Int, 1 ≤ i → i ≤ q - 1 → survivor (2 * i) = 0 + 2 * survivor i + -1
                * 1 := by
              intro i h65 _
              note h66 : survivor (2 * i) = 2 * survivor i - 1 := by exact h13 i h65
              algebra [h66.1]
            note h68 : typed% Int, sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 0 + 2 * sum 0 (q -
                1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) + (sum 0
                (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 *
                survivor i + -1 * 1)) := by
              exact algebra% Int, sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1))
                using [
                  1 : sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1) + (sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1)) := sum_congr_from 1 h67 (by linear [h64]),
                  1 : sum 0 (q - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) := (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (2 : Int) (fun (i : Int) => (survivor i))) (-1 : Int) (fun (i : Int) => (1 : Int)))]
            fact h69 : (2 * 0 : Int) = 0 := by linear
            note h70 : survivor 0 = 0 := by
              rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            note h71 : typed% Int, 3 * q + 6 * survivor q + 3 * survivor (2 * q) + 6 * sum 0 (q
                - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2
                * i)) + 3 = 12 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) +
                3 := by
              exact algebra% Int, 3 * q + 6 * survivor q + 3 * survivor (2 * q) + 6 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor (2 * i)) + 3 = 12 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) + 3
                with [
                  sum 0 (q - 1) (fun i : Int => survivor (2 * i)) = 0 + 2 * sum 0 (q - 1) (fun i : Int => survivor i) + -1 * sum 0 (q - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) - sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1)) := h68.1,
                  sum 0 (1 - 1) (fun i : Int => 0 + 2 * survivor i + -1 * 1) = 0 + (0 + 2 * survivor 0 + -1) := rfl,
                  sum 0 (1 - 1) (fun i : Int => survivor (2 * i)) = 0 + survivor (2 * 0) := rfl,
                  survivor (2 * 0) = survivor 0 := (congrArg (fun (z : Int) => (survivor z)) h69),
                  survivor 0 = 0 := h70.1,
                  sum 0 (q - 1) (fun i : Int => (1 : Int)) = (q - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h64]),
                  survivor (2 * q) = 2 * survivor q - 1 := h13 q h64]
            fact h72 : 2 * q + 1 ≤ t := by linear [h5]
            fact h73 : typed% Int, 12 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 = 4 * q ^ 2 - 4 * (q * survivor q) + 4 * survivor q ^ 2 + 4 * q + 4 * survivor q + 3 := algebra% Int, 12 * survivor q + 12 * sum 0 (q - 1) (fun i : Int => survivor i) + 3 = 4 * q ^ 2 - 4 * (q * survivor q) + 4 * survivor q ^ 2 + 4 * q + 4 * survivor q + 3
              using [
                4 : 3 * survivor q + 3 * sum 0 (q - 1) (fun i : Int => survivor i) = q ^ 2 - q * survivor q + survivor q ^ 2 + q + survivor q := h4 q (by linear [h72, h64]) h50]
            exact Eq.mpr (congrArg (fun (z : Int) => (z = 4 * q ^ 2 - 4 * (q * survivor q) + 4 *
                survivor q ^ 2 + 4 * q + 4 * survivor q + 3)) h71.1) h73
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = (2 * q + 1) ^ 2 - (2 * q + 1) * survivor
            (2 * q + 1) + survivor (2 * q + 1) ^ 2 + (2 * q + 1) + survivor (2 * q + 1))) h61.1)
            (congrArg (fun (z : Int) => (3 * q + 6 * survivor q + 3 * survivor (2 * q) + 6 * sum
            0 (q - 1) (fun i : Int => survivor i) + 3 * sum 0 (q - 1) (fun i : Int => survivor
            (2 * i)) + 3 = z)) h62.1)) h74
  fact h76 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 3 * survivor n1 + 3 * sum 0 (n1 - 1) (fun i : Int =>
      survivor i) = n1 ^ 2 - n1 * survivor n1 + survivor n1 ^ 2 + n1 +
      survivor n1 := h75 (n + 1) (by linear [h1])
  fact h77 : 3 * survivor n + 3 * sum 0 (n - 1) (fun i : Int => survivor i) = n ^ 2 - n *
      survivor n + survivor n ^ 2 + n + survivor n := h76 n (by linear []) h1
  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = survivor n ^ 2 - (n - 1) * survivor n
      + n * (n + 1))) h2.1) (congrArg (fun (z : Int) => (3 * survivor n + 3 * sum 0 (n - 1)
      (fun i : Int => survivor i) = z)) h3.1)) h77

/-- `forall n: nat, thue(2^n) = 1` -/
theorem thue_a50ab0dd369d :
    ∀ n : Int, 0 ≤ n → thue (pow 2 n) = 1 := by
  intro n h1
  have h31 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → thue (pow 2 n) = 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      by_cases h5 : 0 = n
      · obtain rfl : 0 = n := h5
        rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 2)]
        decide +kernel
      · obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : pow 2 (1 + n1) = 2 * pow 2 n1 := by algebra [h8.1, h9.1, (pow 2 n1) * h10.1]
        note h12 : thue (pow 2 (1 + n1)) = thue (2 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (thue z)) h11.1)
        have h23 : ∀ q : Int, 0 ≤ q → thue (2 * q) = thue q := by
          intro q h13
          by_cases h14 : 0 = q
          · obtain rfl : 0 = q := h14
            have h15 : typed% Int, thue (2 * 0) = (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int)
                ≤ 2 * 0 then (if (2 * 0 % 2 : Int) = 0 then thue (2 * 0 / 2) else 1 - thue (2 *
                0 / 2)) else 0) := thue.eq_1 ..
            note h16 : (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0 then (if (2 * 0 % 2 : Int) =
                0 then thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else 0) = 0 := by
              exact rfl
            note h17 : thue 0 = 0 := by
              rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h15 (Eq.trans h16.1 (Eq.symm h17.1))
          · have h18 : typed% Int, thue (2 * q) = (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if
                2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) :=
                thue.eq_1 ..
            note h19 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h20 : (0 / 2 : Int) = 0 := by exact rfl
            note h21 : 2 * q / 2 = q := by algebra [h19.1, h20.1]
            note h22 : (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2
                * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q := by
              exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q
                with [
                  (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) := if_pos (by linear [2 * h13]),
                  (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) = thue (2 * q / 2) := if_pos (by omega),
                  thue (2 * q / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h21.1)]
            exact Eq.trans h18 (Eq.trans h22.1 (Eq.symm rfl))
        note h24 : thue (2 * pow 2 n1) = thue (pow 2 n1) := by
          exact h23 (pow 2 n1) (pow_nonneg (by linear []) _)
        note h25 : thue (pow 2 (1 + n1)) = thue (pow 2 n1) := by algebra [h12.1, h24.1]
        have h26 : 1 + n1 = n1 + 1 := by linear
        note h27 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h26) h3
        have h28 : n1 + 1 ≤ t := by linear [h27.1]
        have h29 : thue (pow 2 n1) = 1 := h2 n1 (by linear [h28]) h6.1
        have h30 : thue (pow 2 n1) = 1 := by algebra [h29]
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h25.1) h30
  have h32 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → thue (pow 2 n1) = 1 := h31 (n + 1) (by linear [h1])
  exact h32 n (by linear []) h1

/-- `forall n: nat, thue(2^n - 1) = (1 - (-1)^n)/2` -/
theorem thue_d74ee9d7f6c9 :
    ∀ n : Int, 0 ≤ n → (thue (pow 2 n - 1) : Rat) = (1 - zpow (-1 : Rat) n) / 2 := by
  intro n h1
  have h2 : 1 - pow (-1) n = -pow (-1) n + 1 := by linear
  have h35 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 2 * thue (pow 2 n - 1) = -pow (-1) n + 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h3
      intro n h4 h5
      by_cases h6 : 0 = n
      · obtain rfl : 0 = n := h6
        rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h7⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h7.2
        have h8 : 1 + n1 = n1 + 1 := by linear
        note h9 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h8)
        note h10 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h7.1 (by linear)
        note h11 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h12 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h9.1, h10.1, (pow 2 n1) * h11.1]
        note h13 : thue (pow 2 (1 + n1) - 1) = thue (2 * pow 2 n1 - 1) := by
          exact (congrArg (fun (z : Int) => (thue z)) h12.1)
        have h14 : 2 * pow 2 n1 - 1 = 2 * (pow 2 n1 - 1) + 1 := by linear
        have h15 : thue (2 * pow 2 n1 - 1) = thue (2 * (pow 2 n1 - 1) + 1) := (congrArg (fun (z
            : Int) => (thue z)) h14)
        have h22 : ∀ q : Int, 0 ≤ q → thue (2 * q + 1) = -thue q + 1 := by
          intro q h16
          have h17 : typed% Int, thue (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q +
              1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q +
              1) / 2)) else 0) := thue.eq_1 ..
          note h18 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h19 : (1 / 2 : Int) = 0 := by exact rfl
          note h20 : (2 * q + 1) / 2 = q := by algebra [h18.1, h19.1]
          note h21 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 =
              0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) =
              -thue q + 1 := by
            exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = -thue q + 1
              with [
                (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) := if_neg (by linear [2 * h16]),
                (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) := if_pos (by linear [2 * h16]),
                (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) = 1 - thue ((2 * q + 1) / 2) := if_neg (by omega),
                thue ((2 * q + 1) / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h20.1)]
          exact Eq.trans h17 (Eq.trans h21.1 (Eq.symm rfl))
        have h23 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h24 : thue (2 * pow 2 n1 - 1) = -thue (pow 2 n1 - 1) + 1 := by
          exact Eq.trans h15 (h22 (pow 2 n1 - 1) (by linear [h23]))
        note h25 : 2 * thue (pow 2 (1 + n1) - 1) = -2 * thue (pow 2 n1 - 1) + 2 := by
          algebra [(2 : Int) * h13.1, (2 : Int) * h24.1]
        note h26 : pow (-1) (1 + n1) = pow (-1) (n1 + 1) := by
          exact (congrArg (fun (z : Int) => (pow (-1) z)) h8)
        note h27 : pow (-1) (n1 + 1) = pow (-1) n1 * pow (-1) 1 := by
          exact neg_one_pow_split (0 : Int) (by linear)
        note h28 : pow (-1) 1 = (-1) ^ 1 := by exact rfl
        note h29 : -pow (-1) (1 + n1) + 1 = pow (-1) n1 + 1 := by
          algebra [-h26.1, -h27.1, (-pow (-1) n1) * h28.1]
        have h30 : 1 + n1 = n1 + 1 := by linear
        note h31 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h30) h4
        have h32 : n1 + 1 ≤ t := by linear [h31.1]
        have h33 : 2 * thue (pow 2 n1 - 1) = -pow (-1) n1 + 1 := h3 n1 (by linear [h32]) h7.1
        have h34 : -2 * thue (pow 2 n1 - 1) + 2 = pow (-1) n1 + 1 := by algebra [-h33]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = -pow (-1) (1 + n1) + 1)) h25.1) (congrArg (fun (z
            : Int) => (-2 * thue (pow 2 n1 - 1) + 2 = z)) h29.1)) h34
  have h36 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 2 * thue (pow 2 n1 - 1) = -pow (-1) n1 + 1 := h35 (n + 1)
      (by linear [h1])
  have h37 : 2 * thue (pow 2 n - 1) = -pow (-1) n + 1 := h36 n (by linear []) h1
  have h38 : 2 * thue (pow 2 n - 1) = 1 - pow (-1) n := Eq.mpr (congrArg (fun (z : Int) => (2 *
      thue (pow 2 n - 1) = z)) h2) h37
  exact Over.eq (Over.expand (Over.int (thue (pow 2 n - 1))) 2 2) (Over.div (Over.sub (Over.int (1 :
      Int)) (Over.sign n)) 2) h38

/-- `forall n: nat, n >= 1 -> thue(2^n + 1) = 0` -/
theorem thue_e0f097d70bc5 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → thue (pow 2 n + 1) = 0 := by
  intro n h1 h2
  have h3 : pow 2 n = pow 2 (n - 1) * 2 ^ 1 := pow_peel 1 (by linear [h2]) (by linear)
  have h4 : 2 * pow 2 (n - 1) ≠ 0 := mul_ne_zero (by linear []) (pow_ne_zero (by linear []) _)
  have h5 : 2 * pow 2 (n - 1) / 2 = pow 2 (n - 1) := ediv_eq_of_mul (by linear []) rfl
  have h6 : 0 < pow 2 (n - 1) := pow_pos (by linear []) _
  have h7 : (2 * pow 2 (n - 1) + 1) / 2 = 1 / 2 + pow 2 (n - 1) := ediv_eq_add (by linear []) (by linear)
  have h8 : (1 / 2 : Int) = 0 := by decide +kernel
  exact algebra% Int, thue (pow 2 n + 1) = 0
    with [
      thue (pow 2 n) = thue (2 * pow 2 (n - 1)) := congrArg _ (by algebra [h3]),
      thue (2 * pow 2 (n - 1)) = thue (2 * pow 2 (n - 1) / 2) := Eq.trans (thue.eq_1 _) (Eq.trans (if_neg h4) (Eq.trans (if_pos (mul_nonneg (by linear []) (pow_nonneg (by linear []) _))) (if_pos (by omega)))),
      thue (2 * pow 2 (n - 1) / 2) = thue (pow 2 (n - 1)) := congrArg _ (by algebra [h5]),
      thue (pow 2 n + 1) = thue (2 * pow 2 (n - 1) + 1) := congrArg _ (by algebra [h3]),
      thue (2 * pow 2 (n - 1) + 1) = 1 - thue ((2 * pow 2 (n - 1) + 1) / 2) := Eq.trans (thue.eq_1 _) (Eq.trans (if_neg (by omega)) (Eq.trans (if_pos (by linear [2 * h6])) (if_neg (by omega)))),
      thue ((2 * pow 2 (n - 1) + 1) / 2) = thue (pow 2 (n - 1)) := congrArg _ (by algebra [h7, h8])]
    using [
      -1 : thue (pow 2 n) = 1 := thue_a50ab0dd369d n h1]

/-- `forall n: nat, thue(3*2^n) = 0` -/
theorem thue_c61345a184c2 :
    ∀ n : Int, 0 ≤ n → thue (3 * pow 2 n) = 0 := by
  intro n h1
  have h34 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → thue (3 * pow 2 n) = 0 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      by_cases h5 : 0 = n
      · obtain rfl : 0 = n := h5
        rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 [3, 1, 0]]
        decide +kernel
      · obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : 3 * pow 2 (1 + n1) = 6 * pow 2 n1 := by
          algebra [(3 : Int) * h8.1, (3 : Int) * h9.1, (3 * pow 2 n1) * h10.1]
        note h12 : thue (3 * pow 2 (1 + n1)) = thue (6 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (thue z)) h11.1)
        have h13 : 6 * pow 2 n1 = 2 * (3 * pow 2 n1) := by linear
        have h14 : thue (6 * pow 2 n1) = thue (2 * (3 * pow 2 n1)) := (congrArg (fun (z : Int)
            => (thue z)) h13)
        have h25 : ∀ q : Int, 0 ≤ q → thue (2 * q) = thue q := by
          intro q h15
          by_cases h16 : 0 = q
          · obtain rfl : 0 = q := h16
            have h17 : typed% Int, thue (2 * 0) = (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int)
                ≤ 2 * 0 then (if (2 * 0 % 2 : Int) = 0 then thue (2 * 0 / 2) else 1 - thue (2 *
                0 / 2)) else 0) := thue.eq_1 ..
            note h18 : (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0 then (if (2 * 0 % 2 : Int) =
                0 then thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else 0) = 0 := by
              exact rfl
            note h19 : thue 0 = 0 := by
              rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h17 (Eq.trans h18.1 (Eq.symm h19.1))
          · have h20 : typed% Int, thue (2 * q) = (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if
                2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) :=
                thue.eq_1 ..
            note h21 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h22 : (0 / 2 : Int) = 0 := by exact rfl
            note h23 : 2 * q / 2 = q := by algebra [h21.1, h22.1]
            note h24 : (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2
                * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q := by
              exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q
                with [
                  (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) := if_pos (by linear [2 * h15]),
                  (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) = thue (2 * q / 2) := if_pos (by omega),
                  thue (2 * q / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h23.1)]
            exact Eq.trans h20 (Eq.trans h24.1 (Eq.symm rfl))
        have h26 : thue (2 * (3 * pow 2 n1)) = thue (3 * pow 2 n1) := h25 (3 * pow 2 n1)
            (mul_nonneg (by linear []) (pow_nonneg (by linear []) _))
        note h27 : thue (6 * pow 2 n1) = thue (3 * pow 2 n1) := by exact Eq.trans h14 h26
        note h28 : thue (3 * pow 2 (1 + n1)) = thue (3 * pow 2 n1) := by
          algebra [h12.1, h27.1]
        have h29 : 1 + n1 = n1 + 1 := by linear
        note h30 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h29) h3
        have h31 : n1 + 1 ≤ t := by linear [h30.1]
        have h32 : thue (3 * pow 2 n1) = 0 := h2 n1 (by linear [h31]) h6.1
        have h33 : thue (3 * pow 2 n1) = 0 := by algebra [h32]
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h28.1) h33
  have h35 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → thue (3 * pow 2 n1) = 0 := h34 (n + 1) (by linear [h1])
  exact h35 n (by linear []) h1

/-- `forall m n: nat, thue(2^m*n) = thue(n)` -/
theorem thue_f83849d3a689 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → thue (pow 2 m * n) = thue n := by
  intro m h1 n h2
  note h3 : pow 2 m * n = n * pow 2 m := by algebra
  note h4 : thue (pow 2 m * n) = thue (n * pow 2 m) := by
    exact (congrArg (fun (z : Int) => (thue z)) h3.1)
  have h38 : ∀ t : Int, 0 ≤ t → ∀ m : Int, m < t → 0 ≤ m → thue (n * pow 2 m) = thue n := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h5
      intro m h6 h7
      by_cases h8 : 0 = m
      · obtain rfl : 0 = m := h8
        note h9 : pow 2 0 = 2 ^ 0 := by exact rfl
        note h10 : n * pow 2 0 = n := by algebra [n * h9.1]
        note h11 : thue (n * pow 2 0) = thue n := by
          exact (congrArg (fun (z : Int) => (thue z)) h10.1)
        have h12 : thue n = thue n := by algebra
        exact Eq.mpr (congrArg (fun (z : Int) => (z = thue n)) h11.1) h12
      · obtain ⟨m1, h13⟩ : ∃ m1 : Int, 0 ≤ m1 ∧ 1 + m1 = m := exists_offset (by omega)
        obtain rfl : 1 + m1 = m := h13.2
        have h14 : 1 + m1 = m1 + 1 := by linear
        note h15 : pow 2 (1 + m1) = pow 2 (m1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h14)
        note h16 : pow 2 (m1 + 1) = pow 2 1 * pow 2 m1 := by
          exact pow_of_eq_add _ (by linear []) h13.1 (by linear)
        note h17 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h18 : n * pow 2 (1 + m1) = 2 * (n * pow 2 m1) := by
          algebra [n * h15.1, n * h16.1, (n * pow 2 m1) * h17.1]
        note h19 : thue (n * pow 2 (1 + m1)) = thue (2 * (n * pow 2 m1)) := by
          exact (congrArg (fun (z : Int) => (thue z)) h18.1)
        have h30 : ∀ q : Int, 0 ≤ q → thue (2 * q) = thue q := by
          intro q h20
          by_cases h21 : 0 = q
          · obtain rfl : 0 = q := h21
            have h22 : typed% Int, thue (2 * 0) = (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int)
                ≤ 2 * 0 then (if (2 * 0 % 2 : Int) = 0 then thue (2 * 0 / 2) else 1 - thue (2 *
                0 / 2)) else 0) := thue.eq_1 ..
            note h23 : (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0 then (if (2 * 0 % 2 : Int) =
                0 then thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else 0) = 0 := by
              exact rfl
            note h24 : thue 0 = 0 := by
              rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h22 (Eq.trans h23.1 (Eq.symm h24.1))
          · have h25 : typed% Int, thue (2 * q) = (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if
                2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) :=
                thue.eq_1 ..
            note h26 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h27 : (0 / 2 : Int) = 0 := by exact rfl
            note h28 : 2 * q / 2 = q := by algebra [h26.1, h27.1]
            note h29 : (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2
                * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q := by
              exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q
                with [
                  (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) := if_pos (by linear [2 * h20]),
                  (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) = thue (2 * q / 2) := if_pos (by omega),
                  thue (2 * q / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h28.1)]
            exact Eq.trans h25 (Eq.trans h29.1 (Eq.symm rfl))
        note h31 : thue (2 * (n * pow 2 m1)) = thue (n * pow 2 m1) := by
          exact h30 (n * pow 2 m1) (mul_nonneg h2 (pow_nonneg (by linear []) _))
        note h32 : thue (n * pow 2 (1 + m1)) = thue (n * pow 2 m1) := by
          algebra [h19.1, h31.1]
        have h33 : 1 + m1 = m1 + 1 := by linear
        note h34 : m1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h33) h6
        have h35 : m1 + 1 ≤ t := by linear [h34.1]
        have h36 : thue (n * pow 2 m1) = thue n := h5 m1 (by linear [h35]) h13.1
        have h37 : thue (n * pow 2 m1) = thue n := by algebra [h36]
        exact Eq.mpr (congrArg (fun (z : Int) => (z = thue n)) h32.1) h37
  have h39 : ∀ m1 : Int, m1 < m + 1 → 0 ≤ m1 → thue (n * pow 2 m1) = thue n := h38 (m + 1)
      (by linear [h1])
  have h40 : thue (n * pow 2 m) = thue n := h39 m (by linear []) h1
  exact Eq.mpr (congrArg (fun (z : Int) => (z = thue n)) h4.1) h40

/-- `forall n: nat, n >= 1 -> sum(k = 0..2^n - 1, thue(k)) = 2^(n - 1)` -/
theorem sum_thue_20a85985e92f :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sum 0 (pow 2 n - 1) (fun k : Int => thue k) = pow 2 (n - 1) := by
  intro n h1 h2
  note h3 : sum 0 (pow 2 n - 1) (fun k : Int => thue k) = sum 0 (pow 2 n - 1) (fun i : Int =>
      thue i) := by
    exact rfl
  have h43 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 1 ≤ n → sum 0 (pow 2 n - 1) (fun i : Int =>
      thue i) = pow 2 (n - 1) := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ _
      intro n _ _ h4
      obtain ⟨n1, h5⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset h4
      obtain rfl : 1 + n1 = n := h5.2
      have h6 : 1 + n1 = n1 + 1 := by linear
      note h7 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h6)
      note h8 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
        exact pow_of_eq_add _ (by linear []) h5.1 (by linear)
      note h9 : pow 2 1 = 2 ^ 1 := by exact rfl
      note h10 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h7.1, h8.1, (pow 2 n1) * h9.1]
      have h35 : ∀ i : Int, 0 ≤ i → i ≤ pow 2 n1 - 1 → 0 + thue (2 * i + 0) + thue (2 * i + 1) =
          0 + 1 * 1 := by
        intro i h11 _
        have h18 : ∀ q : Int, 0 ≤ q → thue (2 * q + 1) = -thue q + 1 := by
          intro q h12
          have h13 : typed% Int, thue (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q +
              1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q +
              1) / 2)) else 0) := thue.eq_1 ..
          note h14 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h15 : (1 / 2 : Int) = 0 := by exact rfl
          note h16 : (2 * q + 1) / 2 = q := by algebra [h14.1, h15.1]
          note h17 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 =
              0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) =
              -thue q + 1 := by
            exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = -thue q + 1
              with [
                (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) := if_neg (by linear [2 * h12]),
                (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) := if_pos (by linear [2 * h12]),
                (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) = 1 - thue ((2 * q + 1) / 2) := if_neg (by omega),
                thue ((2 * q + 1) / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h16.1)]
          exact Eq.trans h13 (Eq.trans h17.1 (Eq.symm rfl))
        note h19 : thue (2 * i + 1) = -thue i + 1 := by exact h18 i h11
        have h20 : 2 * i + 0 = 2 * i := by linear
        note h21 : thue (2 * i + 0) = thue (2 * i) := by
          exact (congrArg (fun (z : Int) => (thue z)) h20)
        have h32 : ∀ q : Int, 0 ≤ q → thue (2 * q) = thue q := by
          intro q h22
          by_cases h23 : 0 = q
          · obtain rfl : 0 = q := h23
            have h24 : typed% Int, thue (2 * 0) = (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int)
                ≤ 2 * 0 then (if (2 * 0 % 2 : Int) = 0 then thue (2 * 0 / 2) else 1 - thue (2 *
                0 / 2)) else 0) := thue.eq_1 ..
            note h25 : (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0 then (if (2 * 0 % 2 : Int) =
                0 then thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else 0) = 0 := by
              exact rfl
            note h26 : thue 0 = 0 := by
              rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h24 (Eq.trans h25.1 (Eq.symm h26.1))
          · have h27 : typed% Int, thue (2 * q) = (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if
                2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) :=
                thue.eq_1 ..
            note h28 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h29 : (0 / 2 : Int) = 0 := by exact rfl
            note h30 : 2 * q / 2 = q := by algebra [h28.1, h29.1]
            note h31 : (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2
                * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q := by
              exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q
                with [
                  (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) := if_pos (by linear [2 * h22]),
                  (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) = thue (2 * q / 2) := if_pos (by omega),
                  thue (2 * q / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h30.1)]
            exact Eq.trans h27 (Eq.trans h31.1 (Eq.symm rfl))
        note h33 : thue (2 * i) = thue i := by exact h32 i h11
        note h34 : 0 + thue (2 * i + 0) + thue (2 * i + 1) = 1 := by
          algebra [h19.1, h21.1, h33.1]
        algebra [h34.1]
      have h36 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) =
          sum 0 (pow 2 n1 - 1) (fun i : Int => (0 + 1 * 1 : Int)) := sum_congr h35
      have h37 : sum 0 (pow 2 n1 - 1) (fun i : Int => (0 + 1 * 1 : Int)) = 0 + 1 * sum 0 (pow 2 n1 - 1)
          (fun i : Int => (1 : Int)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (1 :
          Int)))
      have h38 : 0 < pow 2 n1 := pow_pos (by linear []) _
      note h39 : sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => thue i) = pow 2 n1 := by
        exact algebra% Int, sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => thue i) = pow 2 n1
          with [
            sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => thue i) = sum 0 (2 * pow 2 n1 - 1) (fun i : Int => thue i) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => thue i))) h10.1),
            sum 0 (2 * pow 2 n1 - 1) (fun i : Int => thue i) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (thue i)) 2 (pow 2 n1) (pow_nonneg (by linear []) _) rfl,
            sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) := Eq.trans h36 h37,
            sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) = (pow 2 n1 - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h38])]
      have h40 : 1 + n1 - 1 = n1 := by linear
      note h41 : pow 2 (1 + n1 - 1) = pow 2 n1 := by exact (congrArg (fun (z : Int) => (pow 2 z)) h40)
      have h42 : pow 2 n1 = pow 2 n1 := by algebra
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 (1 + n1 - 1))) h39.1) (congrArg (fun (z : Int)
          => (pow 2 n1 = z)) h41.1)) h42
  have h44 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 1 ≤ n1 → sum 0 (pow 2 n1 - 1) (fun i : Int => thue i) =
      pow 2 (n1 - 1) := h43 (n + 1) (by linear [h2])
  have h45 : sum 0 (pow 2 n - 1) (fun i : Int => thue i) = pow 2 (n - 1) := h44 n (by linear []) h1 h2
  exact Eq.mpr (congrArg (fun (z : Int) => (z = pow 2 (n - 1))) h3.1) h45

/-- `forall n: nat, n >= 1 -> sum(k = 2^n..2^(n + 1) - 1, thue(k)) = 2^(n - 1)` -/
theorem sum_thue_176de1d304ee :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => thue k) = pow 2 (n - 1) := by
  intro n h1 h2
  have h13 : ∀ q : Int, 0 ≤ q → thue (2 * q) = thue q := by
    intro q h3
    by_cases h4 : 0 = q
    · obtain rfl : 0 = q := h4
      have h5 : typed% Int, thue (2 * 0) = (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0
          then (if (2 * 0 % 2 : Int) = 0 then thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else
          0) := thue.eq_1 ..
      note h6 : (if (2 * 0 : Int) = 0 then (0 : Int) else if (0 : Int) ≤ 2 * 0 then (if (2 * 0 % 2 : Int) = 0 then
          thue (2 * 0 / 2) else 1 - thue (2 * 0 / 2)) else 0) = 0 := by
        exact rfl
      note h7 : thue 0 = 0 := by
        rewrite [Memo.eq_patch thue (fun thue n => if n = 0 then (0 : Int) else if 0 ≤ n then (if n % 2 = 0 then thue (n / 2) else 1 - thue (n / 2)) else 0) thue.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      exact Eq.trans h5 (Eq.trans h6.1 (Eq.symm h7.1))
    · have h8 : typed% Int, thue (2 * q) = (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q
          % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := thue.eq_1
          ..
      note h9 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
      note h10 : (0 / 2 : Int) = 0 := by exact rfl
      note h11 : 2 * q / 2 = q := by algebra [h9.1, h10.1]
      note h12 : (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q /
          2) else 1 - thue (2 * q / 2)) else 0) = thue q := by
        exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = thue q
          with [
            (if 2 * q = 0 then (0 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) := if_neg (by omega),
            (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) else 0) = (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) := if_pos (by linear [2 * h3]),
            (if 2 * q % 2 = 0 then thue (2 * q / 2) else 1 - thue (2 * q / 2)) = thue (2 * q / 2) := if_pos (by omega),
            thue (2 * q / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h11.1)]
      exact Eq.trans h8 (Eq.trans h12.1 (Eq.symm rfl))
  have h20 : ∀ q : Int, 0 ≤ q → thue (2 * q + 1) = -thue q + 1 := by
    intro q h14
    have h15 : typed% Int, thue (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then
        (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2))
        else 0) := thue.eq_1 ..
    note h16 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
    note h17 : (1 / 2 : Int) = 0 := by exact rfl
    note h18 : (2 * q + 1) / 2 = q := by algebra [h16.1, h17.1]
    note h19 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0
        then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = -thue q
        + 1 := by
      exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = -thue q + 1
        with [
          (if 2 * q + 1 = 0 then (0 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) := if_neg (by linear [2 * h14]),
          (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) else 0) = (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) := if_pos (by linear [2 * h14]),
          (if (2 * q + 1) % 2 = 0 then thue ((2 * q + 1) / 2) else 1 - thue ((2 * q + 1) / 2)) = 1 - thue ((2 * q + 1) / 2) := if_neg (by omega),
          thue ((2 * q + 1) / 2) = thue q := (congrArg (fun (z : Int) => (thue z)) h18.1)]
    exact Eq.trans h15 (Eq.trans h19.1 (Eq.symm rfl))
  note h21 : pow 2 (n + 1) = pow 2 1 * pow 2 n := by
    exact pow_of_eq_add _ (by linear []) h1 (by linear)
  note h22 : pow 2 1 = 2 ^ 1 := by exact rfl
  note h23 : pow 2 (n + 1) - 1 = 2 * pow 2 n - 1 := by algebra [h21.1, (pow 2 n) * h22.1]
  have h24 : 0 ≤ pow 2 n := pow_nonneg (by linear []) _
  have h25 : 0 < pow 2 n := pow_pos (by linear []) _
  have h32 : ∀ i : Int, 0 ≤ i → i ≤ pow 2 n - 1 → 0 + thue (2 * i + 0) + thue (2 * i + 1) = 0 +
      1 * 1 := by
    intro i h26 _
    note h27 : thue (2 * i + 1) = -thue i + 1 := by exact h20 i h26
    have h28 : 2 * i + 0 = 2 * i := by linear
    note h29 : thue (2 * i + 0) = thue (2 * i) := by
      exact (congrArg (fun (z : Int) => (thue z)) h28)
    note h30 : thue (2 * i) = thue i := by exact h13 i h26
    note h31 : 0 + thue (2 * i + 0) + thue (2 * i + 1) = 1 := by
      algebra [h27.1, h29.1, h30.1]
    algebra [h31.1]
  have h33 : sum 0 (pow 2 n - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) = sum
      0 (pow 2 n - 1) (fun i : Int => (0 + 1 * 1 : Int)) := sum_congr h32
  have h34 : sum 0 (pow 2 n - 1) (fun i : Int => (0 + 1 * 1 : Int)) = 0 + 1 * sum 0 (pow 2 n - 1) (fun i : Int =>
      (1 : Int)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (1 : Int)))
  note h35 : sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => thue k) = pow 2 n - sum 0 (pow 2 n - 1)
      (fun i : Int => thue i) := by
    exact algebra% Int, sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => thue k) = pow 2 n - sum 0 (pow 2 n - 1) (fun i : Int => thue i)
      with [
        sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => thue k) = sum (pow 2 n) (2 * pow 2 n - 1) (fun k : Int => thue k) := (congrArg (fun (z : Int) => (sum (pow 2 n) z (fun k : Int => thue k))) h23.1),
        sum (pow 2 n) (2 * pow 2 n - 1) (fun k : Int => thue k) = sum 0 (2 * pow 2 n - 1) (fun k : Int => thue k) - sum 0 (pow 2 n - 1) (fun k : Int => thue k) := sum_from_zero _ h24 (by linear [h25]),
        sum 0 (pow 2 n - 1) (fun k : Int => thue k) = sum 0 (pow 2 n - 1) (fun i : Int => thue i) := rfl,
        sum 0 (2 * pow 2 n - 1) (fun k : Int => thue k) = sum 0 (pow 2 n - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) := sum_in_blocks (fun (k : Int) => (thue k)) 2 (pow 2 n) h24 rfl,
        sum 0 (pow 2 n - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n - 1) (fun i : Int => (1 : Int)) := Eq.trans h33 h34,
        sum 0 (pow 2 n - 1) (fun i : Int => (1 : Int)) = (pow 2 n - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h25])]
  have h57 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 1 ≤ n → pow 2 n - sum 0 (pow 2 n - 1) (fun i : Int =>
      thue i) = pow 2 (n - 1) := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ _
      intro n _ _ h36
      obtain ⟨n1, h37⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset h36
      obtain rfl : 1 + n1 = n := h37.2
      have h38 : 1 + n1 = n1 + 1 := by linear
      note h39 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h38)
      note h40 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
        exact pow_of_eq_add _ (by linear []) h37.1 (by linear)
      note h41 : pow 2 1 = 2 ^ 1 := by exact rfl
      note h42 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h39.1, h40.1, (pow 2 n1) * h41.1]
      have h49 : ∀ i : Int, 0 ≤ i → i ≤ pow 2 n1 - 1 → 0 + thue (2 * i + 0) + thue (2 * i + 1) =
          0 + 1 * 1 := by
        intro i h43 _
        note h44 : thue (2 * i + 1) = -thue i + 1 := by exact h20 i h43
        have h45 : 2 * i + 0 = 2 * i := by linear
        note h46 : thue (2 * i + 0) = thue (2 * i) := by
          exact (congrArg (fun (z : Int) => (thue z)) h45)
        note h47 : thue (2 * i) = thue i := by exact h13 i h43
        note h48 : 0 + thue (2 * i + 0) + thue (2 * i + 1) = 1 := by
          algebra [h44.1, h46.1, h47.1]
        algebra [h48.1]
      have h50 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) =
          sum 0 (pow 2 n1 - 1) (fun i : Int => (0 + 1 * 1 : Int)) := sum_congr h49
      have h51 : sum 0 (pow 2 n1 - 1) (fun i : Int => (0 + 1 * 1 : Int)) = 0 + 1 * sum 0 (pow 2 n1 - 1)
          (fun i : Int => (1 : Int)) := (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (1 :
          Int)))
      have h52 : 0 < pow 2 n1 := pow_pos (by linear []) _
      note h53 : pow 2 (1 + n1) - sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => thue i) = pow 2 n1 := by
        exact algebra% Int, pow 2 (1 + n1) - sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => thue i) = pow 2 n1
          with [
            sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => thue i) = sum 0 (2 * pow 2 n1 - 1) (fun i : Int => thue i) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => thue i))) h42.1),
            sum 0 (2 * pow 2 n1 - 1) (fun i : Int => thue i) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (thue i)) 2 (pow 2 n1) (pow_nonneg (by linear []) _) rfl,
            sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + thue (2 * i + 0) + thue (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) := Eq.trans h50 h51,
            sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) = (pow 2 n1 - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h52]),
            pow 2 (1 + n1) = pow 2 (n1 + 1) := h39.1,
            pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := h40.1,
            pow 2 1 = 2 ^ 1 := h41.1]
      have h54 : 1 + n1 - 1 = n1 := by linear
      note h55 : pow 2 (1 + n1 - 1) = pow 2 n1 := by exact (congrArg (fun (z : Int) => (pow 2 z)) h54)
      have h56 : pow 2 n1 = pow 2 n1 := by algebra
      exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 (1 + n1 - 1))) h53.1) (congrArg (fun (z : Int)
          => (pow 2 n1 = z)) h55.1)) h56
  have h58 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 1 ≤ n1 → pow 2 n1 - sum 0 (pow 2 n1 - 1) (fun i : Int =>
      thue i) = pow 2 (n1 - 1) := h57 (n + 1) (by linear [h2])
  have h59 : pow 2 n - sum 0 (pow 2 n - 1) (fun i : Int => thue i) = pow 2 (n - 1) := h58 n
      (by linear []) h1 h2
  exact Eq.mpr (congrArg (fun (z : Int) => (z = pow 2 (n - 1))) h35.1) h59

/-- `forall n: nat, ruler(2^n) = n` -/
theorem ruler_8fc69e801500 :
    ∀ n : Int, 0 ≤ n → ruler (pow 2 n) = n := by
  intro n h1
  have h28 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → ruler (pow 2 n) = n := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      by_cases h5 : 0 = n
      · obtain rfl : 0 = n := h5
        rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (1 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : pow 2 (1 + n1) = 2 * pow 2 n1 := by algebra [h8.1, h9.1, (pow 2 n1) * h10.1]
        note h12 : ruler (pow 2 (1 + n1)) = ruler (2 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (ruler z)) h11.1)
        have h19 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
          intro q h13
          have h14 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else
              ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
          note h15 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h16 : (0 / 2 : Int) = 0 := by exact rfl
          note h17 : 2 * q / 2 = q := by algebra [h15.1, h16.1]
          note h18 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q /
              2) + 1) else 0) = ruler q + 1 := by
            exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
              with [
                (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h13]),
                (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
                ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h17.1)]
          exact Eq.trans h14 (Eq.trans h18.1 (Eq.symm rfl))
        have h20 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h21 : ruler (2 * pow 2 n1) = ruler (pow 2 n1) + 1 := by
          exact h19 (pow 2 n1) (by linear [h20])
        note h22 : ruler (pow 2 (1 + n1)) = ruler (pow 2 n1) + 1 := by
          algebra [h12.1, h21.1]
        have h23 : 1 + n1 = n1 + 1 := by linear
        note h24 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h23) h3
        have h25 : n1 + 1 ≤ t := by linear [h24.1]
        have h26 : ruler (pow 2 n1) = n1 := h2 n1 (by linear [h25]) h6.1
        have h27 : ruler (pow 2 n1) + 1 = n1 + 1 := by algebra [h26]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 1 + n1)) h22.1) (congrArg (fun (z : Int) =>
            (ruler (pow 2 n1) + 1 = z)) h7)) h27
  have h29 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → ruler (pow 2 n1) = n1 := h28 (n + 1) (by linear [h1])
  exact h29 n (by linear []) h1

/-- `forall n: nat, ruler(2^n - 1) = 0` -/
theorem ruler_ef215f875f3a :
    ∀ n : Int, 0 ≤ n → ruler (pow 2 n - 1) = 0 := by
  intro n h1
  have h21 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → ruler (pow 2 n - 1) = 0 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ _
      intro n _ h2
      by_cases h3 : 0 = n
      · obtain rfl : 0 = n := h3
        rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h4⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h4.2
        have h5 : 1 + n1 = n1 + 1 := by linear
        note h6 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h5)
        note h7 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h4.1 (by linear)
        note h8 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h9 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h6.1, h7.1, (pow 2 n1) * h8.1]
        note h10 : ruler (pow 2 (1 + n1) - 1) = ruler (2 * pow 2 n1 - 1) := by
          exact (congrArg (fun (z : Int) => (ruler z)) h9.1)
        have h11 : 2 * pow 2 n1 - 1 = 2 * (pow 2 n1 - 1) + 1 := by linear
        have h12 : ruler (2 * pow 2 n1 - 1) = ruler (2 * (pow 2 n1 - 1) + 1) := (congrArg (fun
            (z : Int) => (ruler z)) h11)
        have h16 : ∀ q : Int, 0 ≤ q → ruler (2 * q + 1) = 0 := by
          intro q h13
          have h14 : typed% Int, ruler (2 * q + 1) = (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q +
              1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) := ruler.eq_1
              ..
          note h15 : (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else
              ruler ((2 * q + 1) / 2) + 1) else 0) = 0 := by
            exact algebra% Int, (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = 0
              with [
                (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h13]),
                (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) = 0 := if_pos (by omega)]
          exact Eq.trans h14 (Eq.trans h15.1 (Eq.symm rfl))
        have h17 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h18 : ruler (2 * pow 2 n1 - 1) = 0 := by
          exact Eq.trans h12 (h16 (pow 2 n1 - 1) (by linear [h17]))
        note h19 : ruler (pow 2 (1 + n1) - 1) = 0 := by algebra [h10.1, h18.1]
        have h20 : (0 : Int) = 0 := by algebra
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h19.1) h20
  have h22 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → ruler (pow 2 n1 - 1) = 0 := h21 (n + 1) (by linear [h1])
  exact h22 n (by linear []) h1

/-- `forall n: nat, n >= 1 -> ruler(2^n + 1) = 0` -/
theorem ruler_afac3cb30584 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → ruler (pow 2 n + 1) = 0 := by
  intro n h1 h2
  have h18 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 1 ≤ n → ruler (pow 2 n + 1) = 0 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ _
      intro n _ _ h3
      obtain ⟨n1, h4⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset h3
      obtain rfl : 1 + n1 = n := h4.2
      have h5 : 1 + n1 = n1 + 1 := by linear
      note h6 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h5)
      note h7 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
        exact pow_of_eq_add _ (by linear []) h4.1 (by linear)
      note h8 : pow 2 1 = 2 ^ 1 := by exact rfl
      note h9 : pow 2 (1 + n1) + 1 = 2 * pow 2 n1 + 1 := by algebra [h6.1, h7.1, (pow 2 n1) * h8.1]
      note h10 : ruler (pow 2 (1 + n1) + 1) = ruler (2 * pow 2 n1 + 1) := by
        exact (congrArg (fun (z : Int) => (ruler z)) h9.1)
      have h14 : ∀ q : Int, 0 ≤ q → ruler (2 * q + 1) = 0 := by
        intro q h11
        have h12 : typed% Int, ruler (2 * q + 1) = (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1)
            % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) := ruler.eq_1 ..
        note h13 : (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else
            ruler ((2 * q + 1) / 2) + 1) else 0) = 0 := by
          exact algebra% Int, (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = 0
            with [
              (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h11]),
              (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) = 0 := if_pos (by omega)]
        exact Eq.trans h12 (Eq.trans h13.1 (Eq.symm rfl))
      note h15 : ruler (2 * pow 2 n1 + 1) = 0 := by
        exact h14 (pow 2 n1) (pow_nonneg (by linear []) _)
      note h16 : ruler (pow 2 (1 + n1) + 1) = 0 := by algebra [h10.1, h15.1]
      have h17 : (0 : Int) = 0 := by algebra
      exact Eq.mpr (congrArg (fun (z : Int) => (z = 0)) h16.1) h17
  have h19 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 1 ≤ n1 → ruler (pow 2 n1 + 1) = 0 := h18 (n + 1)
      (by linear [h2])
  exact h19 n (by linear []) h1 h2

/-- `forall n: nat, ruler(3*2^n) = n` -/
theorem ruler_a6c979be184a :
    ∀ n : Int, 0 ≤ n → ruler (3 * pow 2 n) = n := by
  intro n h1
  have h30 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → ruler (3 * pow 2 n) = n := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      by_cases h5 : 0 = n
      · obtain rfl : 0 = n := h5
        rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (3 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : 3 * pow 2 (1 + n1) = 6 * pow 2 n1 := by
          algebra [(3 : Int) * h8.1, (3 : Int) * h9.1, (3 * pow 2 n1) * h10.1]
        note h12 : ruler (3 * pow 2 (1 + n1)) = ruler (6 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (ruler z)) h11.1)
        have h13 : 6 * pow 2 n1 = 2 * (3 * pow 2 n1) := by linear
        have h14 : ruler (6 * pow 2 n1) = ruler (2 * (3 * pow 2 n1)) := (congrArg (fun (z : Int)
            => (ruler z)) h13)
        have h21 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
          intro q h15
          have h16 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else
              ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
          note h17 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h18 : (0 / 2 : Int) = 0 := by exact rfl
          note h19 : 2 * q / 2 = q := by algebra [h17.1, h18.1]
          note h20 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q /
              2) + 1) else 0) = ruler q + 1 := by
            exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
              with [
                (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h15]),
                (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
                ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h19.1)]
          exact Eq.trans h16 (Eq.trans h20.1 (Eq.symm rfl))
        have h22 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h23 : ruler (6 * pow 2 n1) = ruler (3 * pow 2 n1) + 1 := by
          exact Eq.trans h14 (h21 (3 * pow 2 n1) (by linear [3 * h22]))
        note h24 : ruler (3 * pow 2 (1 + n1)) = ruler (3 * pow 2 n1) + 1 := by
          algebra [h12.1, h23.1]
        have h25 : 1 + n1 = n1 + 1 := by linear
        note h26 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h25) h3
        have h27 : n1 + 1 ≤ t := by linear [h26.1]
        have h28 : ruler (3 * pow 2 n1) = n1 := h2 n1 (by linear [h27]) h6.1
        have h29 : ruler (3 * pow 2 n1) + 1 = n1 + 1 := by algebra [h28]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 1 + n1)) h24.1) (congrArg (fun (z : Int) =>
            (ruler (3 * pow 2 n1) + 1 = z)) h7)) h29
  have h31 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → ruler (3 * pow 2 n1) = n1 := h30 (n + 1) (by linear [h1])
  exact h31 n (by linear []) h1

/-- `forall m n: nat, n >= 1 -> ruler(2^m*n) = ruler(n) + m` -/
theorem ruler_3375d5459351 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 1 ≤ n → ruler (pow 2 m * n) = ruler n + m := by
  intro m h1 n _ h2
  note h3 : pow 2 m * n = n * pow 2 m := by algebra
  note h4 : ruler (pow 2 m * n) = ruler (n * pow 2 m) := by
    exact (congrArg (fun (z : Int) => (ruler z)) h3.1)
  have h5 : ruler n + m = m + ruler n := by linear
  have h38 : ∀ t : Int, 0 ≤ t → ∀ m : Int, m < t → 0 ≤ m → ruler (n * pow 2 m) = m + ruler
      n := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h6
      intro m h7 h8
      by_cases h9 : 0 = m
      · obtain rfl : 0 = m := h9
        note h10 : pow 2 0 = 2 ^ 0 := by exact rfl
        note h11 : n * pow 2 0 = n := by algebra [n * h10.1]
        note h12 : ruler (n * pow 2 0) = ruler n := by
          exact (congrArg (fun (z : Int) => (ruler z)) h11.1)
        have h13 : 0 + ruler n = ruler n := by linear
        have h14 : ruler n = ruler n := by algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 0 + ruler n)) h12.1) (congrArg (fun (z :
            Int) => (ruler n = z)) h13)) h14
      · obtain ⟨m1, h15⟩ : ∃ m1 : Int, 0 ≤ m1 ∧ 1 + m1 = m := exists_offset (by omega)
        obtain rfl : 1 + m1 = m := h15.2
        have h16 : 1 + m1 = m1 + 1 := by linear
        note h17 : pow 2 (1 + m1) = pow 2 (m1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h16)
        note h18 : pow 2 (m1 + 1) = pow 2 1 * pow 2 m1 := by
          exact pow_of_eq_add _ (by linear []) h15.1 (by linear)
        note h19 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h20 : n * pow 2 (1 + m1) = 2 * (n * pow 2 m1) := by
          algebra [n * h17.1, n * h18.1, (n * pow 2 m1) * h19.1]
        note h21 : ruler (n * pow 2 (1 + m1)) = ruler (2 * (n * pow 2 m1)) := by
          exact (congrArg (fun (z : Int) => (ruler z)) h20.1)
        have h28 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
          intro q h22
          have h23 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else
              ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
          note h24 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h25 : (0 / 2 : Int) = 0 := by exact rfl
          note h26 : 2 * q / 2 = q := by algebra [h24.1, h25.1]
          note h27 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q /
              2) + 1) else 0) = ruler q + 1 := by
            exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
              with [
                (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h22]),
                (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
                ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h26.1)]
          exact Eq.trans h23 (Eq.trans h27.1 (Eq.symm rfl))
        have h29 : 0 < n * pow 2 m1 := mul_pos (by linear [h2]) (pow_pos (by linear []) _)
        note h30 : ruler (2 * (n * pow 2 m1)) = ruler (n * pow 2 m1) + 1 := by
          exact h28 (n * pow 2 m1) (by linear [h29])
        note h31 : ruler (n * pow 2 (1 + m1)) = ruler (n * pow 2 m1) + 1 := by
          algebra [h21.1, h30.1]
        have h32 : 1 + m1 + ruler n = m1 + ruler n + 1 := by linear
        have h33 : 1 + m1 = m1 + 1 := by linear
        note h34 : m1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h33) h7
        have h35 : m1 + 1 ≤ t := by linear [h34.1]
        have h36 : ruler (n * pow 2 m1) = m1 + ruler n := h6 m1 (by linear [h35]) h15.1
        have h37 : ruler (n * pow 2 m1) + 1 = m1 + ruler n + 1 := by algebra [h36]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 1 + m1 + ruler n)) h31.1) (congrArg (fun
            (z : Int) => (ruler (n * pow 2 m1) + 1 = z)) h32)) h37
  have h39 : ∀ m1 : Int, m1 < m + 1 → 0 ≤ m1 → ruler (n * pow 2 m1) = m1 + ruler n := h38 (m +
      1) (by linear [h1])
  have h40 : ruler (n * pow 2 m) = m + ruler n := h39 m (by linear []) h1
  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = ruler n + m)) h4.1) (congrArg (fun (z : Int) =>
      (ruler (n * pow 2 m) = z)) h5)) h40

/-- `forall n: nat, sum(k = 0..2^n - 1, ruler(k)) = 2^n - n - 1` -/
theorem sum_ruler_e33aedc5c883 :
    ∀ n : Int, 0 ≤ n → sum 0 (pow 2 n - 1) (fun k : Int => ruler k) = pow 2 n - n - 1 := by
  intro n h1
  note h2 : sum 0 (pow 2 n - 1) (fun k : Int => ruler k) = sum 0 (pow 2 n - 1) (fun i : Int =>
      ruler i) := by
    exact rfl
  have h3 : pow 2 n - n - 1 = -n + pow 2 n - 1 := by linear
  have h44 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → sum 0 (pow 2 n - 1) (fun i : Int => ruler i) =
      -n + pow 2 n - 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h4
      intro n h5 h6
      by_cases h7 : 0 = n
      · obtain rfl : 0 = n := h7
        rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h8⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h8.2
        note h9 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h10 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h8.1 (by linear)
        have h11 : 1 + n1 = n1 + 1 := by linear
        note h12 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h11)
        note h13 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h12.1, h10.1, (pow 2 n1) * h9.1]
        have h31 : ∀ i : Int, 1 ≤ i → i ≤ pow 2 n1 - 1 → 0 + ruler (2 * i + 0) + ruler (2 * i +
            1) = 0 + 1 * ruler i + 1 * 1 := by
          intro i h14 _
          have h18 : ∀ q : Int, 0 ≤ q → ruler (2 * q + 1) = 0 := by
            intro q h15
            have h16 : typed% Int, ruler (2 * q + 1) = (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q
                + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) :=
                ruler.eq_1 ..
            note h17 : (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else
                ruler ((2 * q + 1) / 2) + 1) else 0) = 0 := by
              exact algebra% Int, (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = 0
                with [
                  (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h15]),
                  (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) = 0 := if_pos (by omega)]
            exact Eq.trans h16 (Eq.trans h17.1 (Eq.symm rfl))
          note h19 : ruler (2 * i + 1) = 0 := by exact h18 i (by linear [h14])
          have h20 : 2 * i + 0 = 2 * i := by linear
          note h21 : ruler (2 * i + 0) = ruler (2 * i) := by
            exact (congrArg (fun (z : Int) => (ruler z)) h20)
          have h28 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
            intro q h22
            have h23 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int)
                else ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
            note h24 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h25 : (0 / 2 : Int) = 0 := by exact rfl
            note h26 : 2 * q / 2 = q := by algebra [h24.1, h25.1]
            note h27 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q
                / 2) + 1) else 0) = ruler q + 1 := by
              exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
                with [
                  (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h22]),
                  (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
                  ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h26.1)]
            exact Eq.trans h23 (Eq.trans h27.1 (Eq.symm rfl))
          note h29 : ruler (2 * i) = ruler i + 1 := by exact h28 i h14
          note h30 : 0 + ruler (2 * i + 0) + ruler (2 * i + 1) = ruler i + 1 := by
            algebra [h19.1, h21.1, h29.1]
          algebra [h30.1]
        have h32 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h33 : typed% Int, sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) +
            ruler (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) + 1 * sum
            0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i
            + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 *
            1)) := by
          exact algebra% Int, sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1))
            using [
              1 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1)) := sum_congr_from 1 h31 (by linear [h32]),
              1 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1) = 0 + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) := (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (ruler i))) (1 : Int) (fun (i : Int) => (1 : Int)))]
        have h34 : (2 * 0 + 1 : Int) = 1 := by linear
        note h35 : ruler 1 = 0 := by
          rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (1 : Int) 1)]
          decide +kernel
        have h36 : (2 * 0 + 0 : Int) = 0 := by linear
        note h37 : ruler 0 = 0 := by
          rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (0 : Int) 1)]
          decide +kernel
        note h38 : sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => ruler i) = pow 2 n1 + sum 0 (pow 2 n1 - 1)
            (fun i : Int => ruler i) - 1 := by
          exact algebra% Int, sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => ruler i) = pow 2 n1 + sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) - 1
            with [
              sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => ruler i) = sum 0 (2 * pow 2 n1 - 1) (fun i : Int => ruler i) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => ruler i))) h13.1),
              sum 0 (2 * pow 2 n1 - 1) (fun i : Int => ruler i) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (ruler i)) 2 (pow 2 n1) (pow_nonneg (by linear []) _) rfl,
              sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1)) := h33.1,
              sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1) = 0 + (0 + 1 * ruler 0 + 1) := rfl,
              sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = 0 + (0 + ruler (2 * 0 + 0) + ruler (2 * 0 + 1)) := rfl,
              ruler (2 * 0 + 1) = ruler 1 := (congrArg (fun (z : Int) => (ruler z)) h34),
              ruler 1 = 0 := h35.1,
              ruler (2 * 0 + 0) = ruler 0 := (congrArg (fun (z : Int) => (ruler z)) h36),
              ruler 0 = 0 := h37.1,
              sum 0 (pow 2 n1 - 1) (fun i : Int => (1 : Int)) = (pow 2 n1 - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h32])]
        note h39 : -(1 + n1) + pow 2 (1 + n1) - 1 = -n1 + 2 * pow 2 n1 - 2 := by
          algebra [h12.1, h10.1, (pow 2 n1) * h9.1]
        have h40 : 1 + n1 = n1 + 1 := by linear
        note h41 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h40) h5
        have h42 : n1 + 1 ≤ t := by linear [h41.1]
        have h43 : pow 2 n1 + sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) - 1 = -n1 + 2 * pow 2 n1 - 2 := algebra% Int, pow 2 n1 + sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) - 1 = -n1 + 2 * pow 2 n1 - 2
          using [
            1 : sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) = -n1 + pow 2 n1 - 1 := h4 n1 (by linear [h42]) h8.1]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = -(1 + n1) + pow 2 (1 + n1) - 1)) h38.1) (congrArg
            (fun (z : Int) => (pow 2 n1 + sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) - 1 = z)) h39.1))
            h43
  have h45 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → sum 0 (pow 2 n1 - 1) (fun i : Int => ruler i) = -n1 + pow
      2 n1 - 1 := h44 (n + 1) (by linear [h1])
  have h46 : sum 0 (pow 2 n - 1) (fun i : Int => ruler i) = -n + pow 2 n - 1 := h45 n (by linear []) h1
  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 n - n - 1)) h2.1) (congrArg (fun (z : Int) => (sum
      0 (pow 2 n - 1) (fun i : Int => ruler i) = z)) h3)) h46

/-- `forall n: nat, sum(k = 2^n..2^(n + 1) - 1, ruler(k)) = 2^n - 1` -/
theorem sum_ruler_7104b8104d0d :
    ∀ n : Int, 0 ≤ n → sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => ruler k) = pow 2 n - 1 := by
  intro n h1
  note h2 : pow 2 (n + 1) = pow 2 1 * pow 2 n := by
    exact pow_of_eq_add _ (by linear []) h1 (by linear)
  note h3 : pow 2 1 = 2 ^ 1 := by exact rfl
  note h4 : pow 2 (n + 1) - 1 = 2 * pow 2 n - 1 := by algebra [h2.1, (pow 2 n) * h3.1]
  have h5 : 0 ≤ pow 2 n := pow_nonneg (by linear []) _
  have h6 : 0 < pow 2 n := pow_pos (by linear []) _
  have h24 : ∀ i : Int, 1 ≤ i → i ≤ pow 2 n - 1 → 0 + ruler (2 * i + 0) + ruler (2 * i + 1) = 0
      + 1 * ruler i + 1 * 1 := by
    intro i h7 _
    have h11 : ∀ q : Int, 0 ≤ q → ruler (2 * q + 1) = 0 := by
      intro q h8
      have h9 : typed% Int, ruler (2 * q + 1) = (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) %
          2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) := ruler.eq_1 ..
      note h10 : (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler
          ((2 * q + 1) / 2) + 1) else 0) = 0 := by
        exact algebra% Int, (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = 0
          with [
            (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h8]),
            (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) = 0 := if_pos (by omega)]
      exact Eq.trans h9 (Eq.trans h10.1 (Eq.symm rfl))
    note h12 : ruler (2 * i + 1) = 0 := by exact h11 i (by linear [h7])
    have h13 : 2 * i + 0 = 2 * i := by linear
    note h14 : ruler (2 * i + 0) = ruler (2 * i) := by
      exact (congrArg (fun (z : Int) => (ruler z)) h13)
    have h21 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
      intro q h15
      have h16 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else
          ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
      note h17 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
      note h18 : (0 / 2 : Int) = 0 := by exact rfl
      note h19 : 2 * q / 2 = q := by algebra [h17.1, h18.1]
      note h20 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) +
          1) else 0) = ruler q + 1 := by
        exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
          with [
            (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h15]),
            (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
            ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h19.1)]
      exact Eq.trans h16 (Eq.trans h20.1 (Eq.symm rfl))
    note h22 : ruler (2 * i) = ruler i + 1 := by exact h21 i h7
    note h23 : 0 + ruler (2 * i + 0) + ruler (2 * i + 1) = ruler i + 1 := by
      algebra [h12.1, h14.1, h22.1]
    algebra [h23.1]
  note h25 : typed% Int, sum 0 (pow 2 n - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 *
      i + 1)) = 0 + 1 * sum 0 (pow 2 n - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n - 1)
      (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler
      (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1)) := by
    exact algebra% Int, sum 0 (pow 2 n - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1))
      using [
        1 : sum 0 (pow 2 n - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = sum 0 (pow 2 n - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1)) := sum_congr_from 1 h24 (by linear [h6]),
        1 : sum 0 (pow 2 n - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1) = 0 + 1 * sum 0 (pow 2 n - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n - 1) (fun i : Int => (1 : Int)) := (sum_add_multiple (sum_add_multiple (sum_no_multiples _ _) (1 : Int) (fun (i : Int) => (ruler i))) (1 : Int) (fun (i : Int) => (1 : Int)))]
  have h26 : (2 * 0 + 1 : Int) = 1 := by linear
  note h27 : ruler 1 = 0 := by
    rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (1 : Int) 1)]
    decide +kernel
  have h28 : (2 * 0 + 0 : Int) = 0 := by linear
  note h29 : ruler 0 = 0 := by
    rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  note h30 : sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => ruler k) = pow 2 n - 1 := by
    exact algebra% Int, sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => ruler k) = pow 2 n - 1
      with [
        sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => ruler k) = sum (pow 2 n) (2 * pow 2 n - 1) (fun k : Int => ruler k) := (congrArg (fun (z : Int) => (sum (pow 2 n) z (fun k : Int => ruler k))) h4.1),
        sum (pow 2 n) (2 * pow 2 n - 1) (fun k : Int => ruler k) = sum 0 (2 * pow 2 n - 1) (fun k : Int => ruler k) - sum 0 (pow 2 n - 1) (fun k : Int => ruler k) := sum_from_zero _ h5 (by linear [h6]),
        sum 0 (pow 2 n - 1) (fun k : Int => ruler k) = sum 0 (pow 2 n - 1) (fun i : Int => ruler i) := rfl,
        sum 0 (2 * pow 2 n - 1) (fun k : Int => ruler k) = sum 0 (pow 2 n - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) := sum_in_blocks (fun (k : Int) => (ruler k)) 2 (pow 2 n) h5 rfl,
        sum 0 (pow 2 n - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = 0 + 1 * sum 0 (pow 2 n - 1) (fun i : Int => ruler i) + 1 * sum 0 (pow 2 n - 1) (fun i : Int => (1 : Int)) + (sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1)) := h25.1,
        sum 0 (1 - 1) (fun i : Int => 0 + 1 * ruler i + 1 * 1) = 0 + (0 + 1 * ruler 0 + 1) := rfl,
        sum 0 (1 - 1) (fun i : Int => 0 + ruler (2 * i + 0) + ruler (2 * i + 1)) = 0 + (0 + ruler (2 * 0 + 0) + ruler (2 * 0 + 1)) := rfl,
        ruler (2 * 0 + 1) = ruler 1 := (congrArg (fun (z : Int) => (ruler z)) h26),
        ruler 1 = 0 := h27.1,
        ruler (2 * 0 + 0) = ruler 0 := (congrArg (fun (z : Int) => (ruler z)) h28),
        ruler 0 = 0 := h29.1,
        sum 0 (pow 2 n - 1) (fun i : Int => (1 : Int)) = (pow 2 n - 1 + 1 - 0) * 1 := sum_const 1 (by linear [h6])]
  have h31 : pow 2 n - 1 = pow 2 n - 1 := by algebra
  exact Eq.mpr (congrArg (fun (z : Int) => (z = pow 2 n - 1)) h30.1) h31

/-- `forall n: nat, survivor(2^n) = 1` -/
theorem survivor_1c505f870817 :
    ∀ n : Int, 0 ≤ n → survivor (pow 2 n) = 1 := by
  intro n h1
  have h28 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → survivor (pow 2 n) = 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      by_cases h5 : 0 = n
      · obtain rfl : 0 = n := h5
        rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (1 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : pow 2 (1 + n1) = 2 * pow 2 n1 := by algebra [h8.1, h9.1, (pow 2 n1) * h10.1]
        note h12 : survivor (pow 2 (1 + n1)) = survivor (2 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (survivor z)) h11.1)
        have h19 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
          intro q h13
          have h14 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then
              (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2
              * survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
          note h15 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h16 : (0 / 2 : Int) = 0 := by exact rfl
          note h17 : 2 * q / 2 = q := by algebra [h15.1, h16.1]
          note h18 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
              then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q
              / 2) + 1) else 0) = 2 * survivor q - 1 := by
            exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
              with [
                (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h13]),
                (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h13]),
                (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h13]),
                (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
                survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h17.1)]
          exact Eq.trans h14 (Eq.trans h18.1 (Eq.symm rfl))
        have h20 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h21 : survivor (2 * pow 2 n1) = 2 * survivor (pow 2 n1) - 1 := by
          exact h19 (pow 2 n1) (by linear [h20])
        note h22 : survivor (pow 2 (1 + n1)) = 2 * survivor (pow 2 n1) - 1 := by
          algebra [h12.1, h21.1]
        have h23 : 1 + n1 = n1 + 1 := by linear
        note h24 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h23) h3
        have h25 : n1 + 1 ≤ t := by linear [h24.1]
        have h26 : survivor (pow 2 n1) = 1 := h2 n1 (by linear [h25]) h6.1
        have h27 : 2 * survivor (pow 2 n1) - 1 = 1 := by algebra [(2 : Int) * h26]
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h22.1) h27
  have h29 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → survivor (pow 2 n1) = 1 := h28 (n + 1) (by linear [h1])
  exact h29 n (by linear []) h1

/-- `forall n: nat, survivor(2^n - 1) = 2^n - 1` -/
theorem survivor_e360e00b5136 :
    ∀ n : Int, 0 ≤ n → survivor (pow 2 n - 1) = pow 2 n - 1 := by
  intro n h1
  have h34 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → survivor (pow 2 n - 1) = pow 2 n - 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      by_cases h5 : 0 = n
      · obtain rfl : 0 = n := h5
        rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h8.1, h9.1, (pow 2 n1) * h10.1]
        note h12 : survivor (pow 2 (1 + n1) - 1) = survivor (2 * pow 2 n1 - 1) := by
          exact (congrArg (fun (z : Int) => (survivor z)) h11.1)
        have h13 : 2 * pow 2 n1 - 1 = 2 * (pow 2 n1 - 1) + 1 := by linear
        have h14 : survivor (2 * pow 2 n1 - 1) = survivor (2 * (pow 2 n1 - 1) + 1) := (congrArg
            (fun (z : Int) => (survivor z)) h13)
        have h25 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
          intro q h15
          by_cases h16 : 0 = q
          · obtain rfl : 0 = q := h16
            have h17 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else
                if (2 * 0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 :
                Int) = 0 then 2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1)
                / 2) + 1) else 0) := survivor.eq_1 ..
            note h18 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then (1
                : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 *
                survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0)
                = 1 := by
              exact rfl
            note h19 : survivor 0 = 0 := by
              rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h17 (Eq.trans h18.1 (Eq.symm (by algebra [(2 : Int) * h19.1])))
          · have h20 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q
                + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 *
                survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0)
                := survivor.eq_1 ..
            note h21 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h22 : (1 / 2 : Int) = 0 := by exact rfl
            note h23 : (2 * q + 1) / 2 = q := by algebra [h21.1, h22.1]
            note h24 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0
                ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 *
                survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
              exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
                with [
                  (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h15]),
                  (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h15]),
                  (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
                  survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h23.1)]
            exact Eq.trans h20 (Eq.trans h24.1 (Eq.symm rfl))
        have h26 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h27 : survivor (2 * pow 2 n1 - 1) = 2 * survivor (pow 2 n1 - 1) + 1 := by
          exact Eq.trans h14 (h25 (pow 2 n1 - 1) (by linear [h26]))
        note h28 : survivor (pow 2 (1 + n1) - 1) = 2 * survivor (pow 2 n1 - 1) + 1 := by
          algebra [h12.1, h27.1]
        have h29 : 1 + n1 = n1 + 1 := by linear
        note h30 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h29) h3
        have h31 : n1 + 1 ≤ t := by linear [h30.1]
        have h32 : survivor (pow 2 n1 - 1) = pow 2 n1 - 1 := h2 n1 (by linear [h31]) h6.1
        have h33 : 2 * survivor (pow 2 n1 - 1) + 1 = 2 * pow 2 n1 - 1 := by
          algebra [(2 : Int) * h32]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 (1 + n1) - 1)) h28.1) (congrArg (fun (z :
            Int) => (2 * survivor (pow 2 n1 - 1) + 1 = z)) h11.1)) h33
  have h35 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → survivor (pow 2 n1 - 1) = pow 2 n1 - 1 := h34 (n + 1)
      (by linear [h1])
  exact h35 n (by linear []) h1

/-- `forall n: nat, n >= 1 -> survivor(2^n + 1) = 3` -/
theorem survivor_53096f38122d :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → survivor (pow 2 n + 1) = 3 := by
  intro n h1 h2
  have h62 : ∀ t : Int, 0 ≤ t → (∀ n : Int, n < t → 0 ≤ n → 1 ≤ n → survivor (pow 2 n + 1) = 3) ∧ (∀ n :
      Int, n < t → 1 ≤ n → 2 * survivor (pow 2 n) + 1 = 3) := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h3
      have h33 : ∀ n : Int, n < t + 1 → 0 ≤ n → 1 ≤ n → survivor (pow 2 n + 1) = 3 := by
        intro n h4 _ h5
        obtain ⟨n1, h6⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset h5
        obtain rfl : 1 + n1 = n := h6.2
        have h7 : 1 + n1 = n1 + 1 := by linear
        note h8 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h7)
        note h9 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h6.1 (by linear)
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : pow 2 (1 + n1) + 1 = 2 * pow 2 n1 + 1 := by algebra [h8.1, h9.1, (pow 2 n1) * h10.1]
        note h12 : survivor (pow 2 (1 + n1) + 1) = survivor (2 * pow 2 n1 + 1) := by
          exact (congrArg (fun (z : Int) => (survivor z)) h11.1)
        have h23 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
          intro q h13
          by_cases h14 : 0 = q
          · obtain rfl : 0 = q := h14
            have h15 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else
                if (2 * 0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 :
                Int) = 0 then 2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1)
                / 2) + 1) else 0) := survivor.eq_1 ..
            note h16 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then (1
                : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 *
                survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0)
                = 1 := by
              exact rfl
            note h17 : survivor 0 = 0 := by
              rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h15 (Eq.trans h16.1 (Eq.symm (by algebra [(2 : Int) * h17.1])))
          · have h18 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q
                + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 *
                survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0)
                := survivor.eq_1 ..
            note h19 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h20 : (1 / 2 : Int) = 0 := by exact rfl
            note h21 : (2 * q + 1) / 2 = q := by algebra [h19.1, h20.1]
            note h22 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0
                ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 *
                survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
              exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
                with [
                  (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h13]),
                  (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h13]),
                  (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
                  survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h21.1)]
            exact Eq.trans h18 (Eq.trans h22.1 (Eq.symm rfl))
        note h24 : survivor (2 * pow 2 n1 + 1) = 2 * survivor (pow 2 n1) + 1 := by
          exact h23 (pow 2 n1) (pow_nonneg (by linear []) _)
        note h25 : survivor (pow 2 (1 + n1) + 1) = 2 * survivor (pow 2 n1) + 1 := by
          algebra [h12.1, h24.1]
        have h32 : 2 * survivor (pow 2 n1) + 1 = 3 := by
          by_cases h26 : 0 = n1
          · obtain rfl : 0 = n1 := h26
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (1 : Int) 1)]
            decide +kernel
          · have h27 : 1 + n1 = n1 + 1 := by linear
            note h28 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h27) h4
            have h29 : n1 + 1 ≤ t := by linear [h28.1]
            note h30 : 1 ≤ n1 + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (1 ≤ z)) h27) h5
            have h31 : 1 ≤ n1 := by
              have := h30.1
              omega
            exact h3.2 n1 (by linear [h29]) h31
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 3)) h25.1) h32
      have h61 : ∀ n : Int, n < t + 1 → 1 ≤ n → 2 * survivor (pow 2 n) + 1 = 3 := by
        intro n h34 h35
        obtain ⟨n1, h36⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset h35
        obtain rfl : 1 + n1 = n := h36.2
        have h37 : 1 + n1 = n1 + 1 := by linear
        note h38 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h37)
        note h39 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h36.1 (by linear)
        note h40 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h41 : pow 2 (1 + n1) = 2 * pow 2 n1 := by algebra [h38.1, h39.1, (pow 2 n1) * h40.1]
        note h42 : survivor (pow 2 (1 + n1)) = survivor (2 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (survivor z)) h41.1)
        have h49 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
          intro q h43
          have h44 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then
              (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2
              * survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
          note h45 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h46 : (0 / 2 : Int) = 0 := by exact rfl
          note h47 : 2 * q / 2 = q := by algebra [h45.1, h46.1]
          note h48 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
              then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q
              / 2) + 1) else 0) = 2 * survivor q - 1 := by
            exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
              with [
                (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h43]),
                (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h43]),
                (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h43]),
                (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
                survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h47.1)]
          exact Eq.trans h44 (Eq.trans h48.1 (Eq.symm rfl))
        have h50 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h51 : survivor (2 * pow 2 n1) = 2 * survivor (pow 2 n1) - 1 := by
          exact h49 (pow 2 n1) (by linear [h50])
        note h52 : 2 * survivor (pow 2 (1 + n1)) + 1 = 4 * survivor (pow 2 n1) - 1 := by
          algebra [(2 : Int) * h42.1, (2 : Int) * h51.1]
        have h60 : 4 * survivor (pow 2 n1) - 1 = 3 := by
          by_cases h53 : 0 = n1
          · obtain rfl : 0 = n1 := h53
            rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (1 : Int) 1)]
            decide +kernel
          · have h54 : 1 + n1 = n1 + 1 := by linear
            note h55 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h54) h34
            have h56 : n1 + 1 ≤ t := by linear [h55.1]
            note h57 : 1 ≤ n1 + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (1 ≤ z)) h54) h35
            have h58 : 1 ≤ n1 := by
              have := h57.1
              omega
            have h59 : 2 * survivor (pow 2 n1) + 1 = 3 := h3.2 n1 (by linear [h56]) h58
            algebra [(2 : Int) * h59]
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 3)) h52.1) h60
      exact ⟨h33, h61⟩
  have h63 : (∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 1 ≤ n1 → survivor (pow 2 n1 + 1) = 3) ∧ (∀ n1 : Int, n1 <
      n + 1 → 1 ≤ n1 → 2 * survivor (pow 2 n1) + 1 = 3) := h62 (n + 1) (by linear [h2])
  exact h63.1 n (by linear []) h1 h2

/-- `forall n: nat, survivor(3*2^n) = 2^(n + 1) + 1` -/
theorem survivor_0201d1f2e3a2 :
    ∀ n : Int, 0 ≤ n → survivor (3 * pow 2 n) = pow 2 (n + 1) + 1 := by
  intro n h1
  note h2 : pow 2 (n + 1) = pow 2 1 * pow 2 n := by
    exact pow_of_eq_add _ (by linear []) h1 (by linear)
  note h3 : pow 2 1 = 2 ^ 1 := by exact rfl
  note h4 : pow 2 (n + 1) + 1 = 2 * pow 2 n + 1 := by algebra [h2.1, (pow 2 n) * h3.1]
  have h34 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → survivor (3 * pow 2 n) = 2 * pow 2 n + 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h5
      intro n h6 h7
      by_cases h8 : 0 = n
      · obtain rfl : 0 = n := h8
        rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 [3, 1]]
        decide +kernel
      · obtain ⟨n1, h9⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h9.2
        note h10 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h11 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h9.1 (by linear)
        have h12 : 1 + n1 = n1 + 1 := by linear
        note h13 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h12)
        note h14 : 3 * pow 2 (1 + n1) = 6 * pow 2 n1 := by
          algebra [(3 : Int) * h13.1, (3 : Int) * h11.1, (3 * pow 2 n1) * h10.1]
        note h15 : survivor (3 * pow 2 (1 + n1)) = survivor (6 * pow 2 n1) := by
          exact (congrArg (fun (z : Int) => (survivor z)) h14.1)
        have h16 : 6 * pow 2 n1 = 2 * (3 * pow 2 n1) := by linear
        have h17 : survivor (6 * pow 2 n1) = survivor (2 * (3 * pow 2 n1)) := (congrArg (fun (z
            : Int) => (survivor z)) h16)
        have h24 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
          intro q h18
          have h19 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then
              (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2
              * survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
          note h20 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h21 : (0 / 2 : Int) = 0 := by exact rfl
          note h22 : 2 * q / 2 = q := by algebra [h20.1, h21.1]
          note h23 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
              then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q
              / 2) + 1) else 0) = 2 * survivor q - 1 := by
            exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
              with [
                (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h18]),
                (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h18]),
                (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h18]),
                (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
                survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h22.1)]
          exact Eq.trans h19 (Eq.trans h23.1 (Eq.symm rfl))
        have h25 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h26 : survivor (6 * pow 2 n1) = 2 * survivor (3 * pow 2 n1) - 1 := by
          exact Eq.trans h17 (h24 (3 * pow 2 n1) (by linear [3 * h25]))
        note h27 : survivor (3 * pow 2 (1 + n1)) = 2 * survivor (3 * pow 2 n1) - 1 := by
          algebra [h15.1, h26.1]
        note h28 : 2 * pow 2 (1 + n1) + 1 = 4 * pow 2 n1 + 1 := by
          algebra [(2 : Int) * h13.1, (2 : Int) * h11.1, (2 * pow 2 n1) * h10.1]
        have h29 : 1 + n1 = n1 + 1 := by linear
        note h30 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h29) h6
        have h31 : n1 + 1 ≤ t := by linear [h30.1]
        have h32 : survivor (3 * pow 2 n1) = 2 * pow 2 n1 + 1 := h5 n1 (by linear [h31]) h9.1
        have h33 : 2 * survivor (3 * pow 2 n1) - 1 = 4 * pow 2 n1 + 1 := by
          algebra [(2 : Int) * h32]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 2 * pow 2 (1 + n1) + 1)) h27.1) (congrArg (fun (z
            : Int) => (2 * survivor (3 * pow 2 n1) - 1 = z)) h28.1)) h33
  have h35 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → survivor (3 * pow 2 n1) = 2 * pow 2 n1 + 1 := h34 (n + 1)
      (by linear [h1])
  have h36 : survivor (3 * pow 2 n) = 2 * pow 2 n + 1 := h35 n (by linear []) h1
  exact Eq.mpr (congrArg (fun (z : Int) => (survivor (3 * pow 2 n) = z)) h4.1) h36

/-- `forall n: nat, sum(k = 0..2^n - 1, survivor(k)) = (4^n - 1)/3` -/
theorem sum_survivor_ad368b685000 :
    ∀ n : Int, 0 ≤ n → sum 0 (pow 2 n - 1) (fun k : Int => (survivor k : Rat)) = (zpow (4 : Rat) n - 1) / 3 := by
  intro n h1
  have h2 : ∀ k : Int, 0 ≤ k → k ≤ pow 2 n - 1 → (survivor k : Rat) * ((1 : Int) : Rat) =
      (survivor k : Rat) := by
    intro k _ _
    exact id (Over.int (survivor k))
  note h3 : 3 * sum 0 (pow 2 n - 1) (fun k : Int => survivor k) = 3 * sum 0 (pow 2 n - 1) (fun i : Int =>
      survivor i) := by
    exact algebra% Int, 3 * sum 0 (pow 2 n - 1) (fun k : Int => survivor k) = 3 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i)
      with [
        sum 0 (pow 2 n - 1) (fun k : Int => survivor k) = sum 0 (pow 2 n - 1) (fun i : Int => survivor i) := rfl]
  note h4 : pow 4 n = pow 2 n * pow 2 n := by exact pow_of_base_eq _ _ _ (by linear)
  note h5 : pow 4 n - 1 = pow 2 n ^ 2 - 1 := by algebra [h4.1]
  have h53 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 3 * sum 0 (pow 2 n - 1) (fun i : Int =>
      survivor i) = pow 2 n ^ 2 - 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h6
      intro n h7 h8
      by_cases h9 : 0 = n
      · obtain rfl : 0 = n := h9
        rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h10⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h10.2
        note h11 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h12 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h10.1 (by linear)
        have h13 : 1 + n1 = n1 + 1 := by linear
        note h14 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h13)
        note h15 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h14.1, h12.1, (pow 2 n1) * h11.1]
        have h40 : ∀ i : Int, 1 ≤ i → i ≤ pow 2 n1 - 1 → 0 + survivor (2 * i + 0) + survivor (2
            * i + 1) = 0 + 4 * survivor i := by
          intro i h16 _
          have h27 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
            intro q h17
            by_cases h18 : 0 = q
            · obtain rfl : 0 = q := h18
              have h19 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else
                  if (2 * 0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2
                  : Int) = 0 then 2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 +
                  1) / 2) + 1) else 0) := survivor.eq_1 ..
              note h20 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then
                  (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 *
                  survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else
                  0) = 1 := by
                exact rfl
              note h21 : survivor 0 = 0 := by
                rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
                decide +kernel
              exact Eq.trans h19 (Eq.trans h20.1 (Eq.symm (by algebra [(2 : Int) * h21.1])))
            · have h22 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 *
                  q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 *
                  survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else
                  0) := survivor.eq_1 ..
              note h23 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
              note h24 : (1 / 2 : Int) = 0 := by exact rfl
              note h25 : (2 * q + 1) / 2 = q := by algebra [h23.1, h24.1]
              note h26 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if
                  0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else
                  2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
                exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
                  with [
                    (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h17]),
                    (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
                    (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h17]),
                    (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
                    survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h25.1)]
              exact Eq.trans h22 (Eq.trans h26.1 (Eq.symm rfl))
          note h28 : survivor (2 * i + 1) = 2 * survivor i + 1 := by
            exact h27 i (by linear [h16])
          have h29 : 2 * i + 0 = 2 * i := by linear
          note h30 : survivor (2 * i + 0) = survivor (2 * i) := by
            exact (congrArg (fun (z : Int) => (survivor z)) h29)
          have h37 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
            intro q h31
            have h32 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then
                (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else
                2 * survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
            note h33 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h34 : (0 / 2 : Int) = 0 := by exact rfl
            note h35 : 2 * q / 2 = q := by algebra [h33.1, h34.1]
            note h36 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
                then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 *
                q / 2) + 1) else 0) = 2 * survivor q - 1 := by
              exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
                with [
                  (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h31]),
                  (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h31]),
                  (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h31]),
                  (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
                  survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h35.1)]
            exact Eq.trans h32 (Eq.trans h36.1 (Eq.symm rfl))
          note h38 : survivor (2 * i) = 2 * survivor i - 1 := by exact h37 i h16
          note h39 : 0 + survivor (2 * i + 0) + survivor (2 * i + 1) = 4 * survivor
              i := by
            algebra [h28.1, h30.1, h38.1]
          algebra [h39.1]
        have h41 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h42 : typed% Int, sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) +
            survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) +
            (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) -
            sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := by
          exact algebra% Int, sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i))
            using [
              1 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + 4 * survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := sum_congr_from 1 h40 (by linear [h41]),
              1 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + 4 * survivor i) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) := (sum_add_multiple (sum_no_multiples _ _) (4 : Int) (fun (i : Int) => (survivor i)))]
        have h43 : (2 * 0 + 1 : Int) = 1 := by linear
        note h44 : survivor 1 = 1 := by
          rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (1 : Int) 1)]
          decide +kernel
        have h45 : (2 * 0 + 0 : Int) = 0 := by linear
        note h46 : survivor 0 = 0 := by
          rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
          decide +kernel
        note h47 : 3 * sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => survivor i) = 12 * sum 0 (pow 2 n1 - 1)
            (fun i : Int => survivor i) + 3 := by
          exact algebra% Int, 3 * sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => survivor i) = 12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 3
            with [
              sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => survivor i) = sum 0 (2 * pow 2 n1 - 1) (fun i : Int => survivor i) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => survivor i))) h15.1),
              sum 0 (2 * pow 2 n1 - 1) (fun i : Int => survivor i) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (survivor i)) 2 (pow 2 n1) (pow_nonneg (by linear []) _) rfl,
              sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := h42.1,
              sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i) = 0 + (0 + 4 * survivor 0) := rfl,
              sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + (0 + survivor (2 * 0 + 0) + survivor (2 * 0 + 1)) := rfl,
              survivor (2 * 0 + 1) = survivor 1 := (congrArg (fun (z : Int) => (survivor z)) h43),
              survivor 1 = 1 := h44.1,
              survivor (2 * 0 + 0) = survivor 0 := (congrArg (fun (z : Int) => (survivor z)) h45),
              survivor 0 = 0 := h46.1]
        note h48 : pow 2 (1 + n1) ^ 2 - 1 = 4 * pow 2 n1 ^ 2 - 1 := by
          algebra [(pow 2 (1 + n1) + pow 2 (n1 + 1)) * h14.1, (pow 2 1 * pow 2 n1 + pow 2 (n1 + 1)) * h12.1, (pow
              2 1 * pow 2 n1 ^ 2 + 2 * pow 2 n1 ^ 2) * h11.1]
        have h49 : 1 + n1 = n1 + 1 := by linear
        note h50 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h49) h7
        have h51 : n1 + 1 ≤ t := by linear [h50.1]
        have h52 : 12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 3 = 4 * pow 2 n1 ^ 2 - 1 := algebra% Int, 12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 3 = 4 * pow 2 n1 ^ 2 - 1
          using [
            4 : 3 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) = pow 2 n1 ^ 2 - 1 := h6 n1 (by linear [h51]) h10.1]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 (1 + n1) ^ 2 - 1)) h47.1) (congrArg (fun (z
            : Int) => (12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 3 = z)) h48.1)) h52
  have h54 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 3 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) = pow
      2 n1 ^ 2 - 1 := h53 (n + 1) (by linear [h1])
  have h55 : 3 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) = pow 2 n ^ 2 - 1 := h54 n
      (by linear []) h1
  have h56 : 3 * sum 0 (pow 2 n - 1) (fun k : Int => survivor k) = pow 4 n - 1 := Eq.mpr (Eq.trans
      (congrArg (fun (z : Int) => (z = pow 4 n - 1)) h3.1) (congrArg (fun (z : Int) => (3 * sum 0 (pow 2 n - 1)
      (fun i : Int => survivor i) = z)) h5.1)) h55
  exact Over.eq (Over.expand (Over.sum h2) 3 3) (Over.div (Over.sub (Over.zpow (Over.int (4 : Int)) h1) (Over.int
      (1 : Int))) 3) h56

/-- `forall n: nat, sum(k = 2^n..2^(n + 1) - 1, survivor(k)) = 4^n` -/
theorem sum_survivor_40340b66bdb0 :
    ∀ n : Int, 0 ≤ n → sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => survivor k) = pow 4 n := by
  intro n h1
  fact h8 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
    intro q h2
    fact h3 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 :
        Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 *
        survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
    note h4 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
    note h5 : (0 / 2 : Int) = 0 := by exact rfl
    note h6 : 2 * q / 2 = q := by algebra [h4.1, h5.1]
    note h7 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if
        2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else
        0) = 2 * survivor q - 1 := by
      exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
        with [
          (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h2]),
          (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h2]),
          (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h2]),
          (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
          survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h6.1)]
    exact Eq.trans h3 (Eq.trans h7.1 (Eq.symm rfl))
  fact h19 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
    intro q h9
    by_cases h10 : 0 = q
    · obtain rfl : 0 = q := h10
      fact h11 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 *
          0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then
          2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0) :=
          survivor.eq_1 ..
      note h12 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then (1 : Int)
          else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 * survivor ((2 * 0 +
          1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0) = 1 := by
        exact rfl
      note h13 : survivor 0 = 0 := by
        rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      exact Eq.trans h11 (Eq.trans h12.1 (Eq.symm (by algebra [(2 : Int) * h13.1])))
    · fact h14 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 =
          1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q +
          1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := survivor.eq_1 ..
      note h15 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
      note h16 : (1 / 2 : Int) = 0 := by exact rfl
      note h17 : (2 * q + 1) / 2 = q := by algebra [h15.1, h16.1]
      note h18 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 *
          q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 *
          survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
        exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
          with [
            (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h9]),
            (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
            (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h9]),
            (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
            survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h17.1)]
      exact Eq.trans h14 (Eq.trans h18.1 (Eq.symm rfl))
  note h20 : pow 2 (n + 1) = pow 2 1 * pow 2 n := by
    exact pow_of_eq_add _ (by linear []) h1 (by linear)
  note h21 : pow 2 1 = 2 ^ 1 := by exact rfl
  note h22 : pow 2 (n + 1) - 1 = 2 * pow 2 n - 1 := by algebra [h20.1, (pow 2 n) * h21.1]
  fact h23 : 0 ≤ pow 2 n := pow_nonneg (by linear []) _
  fact h24 : 0 < pow 2 n := pow_pos (by linear []) _
  fact h31 : ∀ i : Int, 1 ≤ i → i ≤ pow 2 n - 1 → 0 + survivor (2 * i + 0) + survivor (2 * i +
      1) = 0 + 4 * survivor i := by
    intro i h25 _
    note h26 : survivor (2 * i + 1) = 2 * survivor i + 1 := by
      exact h19 i (by linear [h25])
    fact h27 : 2 * i + 0 = 2 * i := by linear
    note h28 : survivor (2 * i + 0) = survivor (2 * i) := by
      exact (congrArg (fun (z : Int) => (survivor z)) h27)
    note h29 : survivor (2 * i) = 2 * survivor i - 1 := by exact h8 i h25
    note h30 : 0 + survivor (2 * i + 0) + survivor (2 * i + 1) = 4 * survivor i := by
      algebra [h26.1, h28.1, h29.1]
    algebra [h30.1]
  note h32 : typed% Int, sum 0 (pow 2 n - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor
      (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1)
      (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1)
      (fun i : Int => 0 + 4 * survivor i)) := by
    exact algebra% Int, sum 0 (pow 2 n - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i))
      using [
        1 : sum 0 (pow 2 n - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = sum 0 (pow 2 n - 1) (fun i : Int => 0 + 4 * survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := sum_congr_from 1 h31 (by linear [h24]),
        1 : sum 0 (pow 2 n - 1) (fun i : Int => 0 + 4 * survivor i) = 0 + 4 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) := (sum_add_multiple (sum_no_multiples _ _) (4 : Int) (fun (i : Int) => (survivor i)))]
  fact h33 : (2 * 0 + 1 : Int) = 1 := by linear
  note h34 : survivor 1 = 1 := by
    rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (1 : Int) 1)]
    decide +kernel
  fact h35 : (2 * 0 + 0 : Int) = 0 := by linear
  note h36 : survivor 0 = 0 := by
    rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
    decide +kernel
  note h37 : sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => survivor k) = 3 * sum 0 (pow 2 n - 1)
      (fun i : Int => survivor i) + 1 := by
    exact algebra% Int, sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => survivor k) = 3 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) + 1
      with [
        sum (pow 2 n) (pow 2 (n + 1) - 1) (fun k : Int => survivor k) = sum (pow 2 n) (2 * pow 2 n - 1) (fun k : Int => survivor k) := (congrArg (fun (z : Int) => (sum (pow 2 n) z (fun k : Int => survivor k))) h22.1),
        sum (pow 2 n) (2 * pow 2 n - 1) (fun k : Int => survivor k) = sum 0 (2 * pow 2 n - 1) (fun k : Int => survivor k) - sum 0 (pow 2 n - 1) (fun k : Int => survivor k) := sum_from_zero _ h23 (by linear [h24]),
        sum 0 (pow 2 n - 1) (fun k : Int => survivor k) = sum 0 (pow 2 n - 1) (fun i : Int => survivor i) := rfl,
        sum 0 (2 * pow 2 n - 1) (fun k : Int => survivor k) = sum 0 (pow 2 n - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) := sum_in_blocks (fun (k : Int) => (survivor k)) 2 (pow 2 n) h23 rfl,
        sum 0 (pow 2 n - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := h32.1,
        sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i) = 0 + (0 + 4 * survivor 0) := rfl,
        sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + (0 + survivor (2 * 0 + 0) + survivor (2 * 0 + 1)) := rfl,
        survivor (2 * 0 + 1) = survivor 1 := (congrArg (fun (z : Int) => (survivor z)) h33),
        survivor 1 = 1 := h34.1,
        survivor (2 * 0 + 0) = survivor 0 := (congrArg (fun (z : Int) => (survivor z)) h35),
        survivor 0 = 0 := h36.1]
  note h38 : pow 4 n = pow 2 n * pow 2 n := by exact pow_of_base_eq _ _ _ (by linear)
  note h39 : pow 4 n = pow 2 n ^ 2 := by algebra [h38.1]
  fact h69 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 3 * sum 0 (pow 2 n - 1) (fun i : Int =>
      survivor i) + 1 = pow 2 n ^ 2 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h40
      intro n h41 h42
      by_cases h43 : 0 = n
      · obtain rfl : 0 = n := h43
        rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
        decide +kernel
      · obtain ⟨n1, h44⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := exists_offset (by omega)
        obtain rfl : 1 + n1 = n := h44.2
        note h45 : pow 2 1 = 2 ^ 1 := by exact rfl
        note h46 : pow 2 (n1 + 1) = pow 2 1 * pow 2 n1 := by
          exact pow_of_eq_add _ (by linear []) h44.1 (by linear)
        fact h47 : 1 + n1 = n1 + 1 := by linear
        note h48 : pow 2 (1 + n1) = pow 2 (n1 + 1) := by exact (congrArg (fun (z : Int) => (pow 2 z)) h47)
        note h49 : pow 2 (1 + n1) - 1 = 2 * pow 2 n1 - 1 := by algebra [h48.1, h46.1, (pow 2 n1) * h45.1]
        fact h56 : ∀ i : Int, 1 ≤ i → i ≤ pow 2 n1 - 1 → 0 + survivor (2 * i + 0) + survivor (2
            * i + 1) = 0 + 4 * survivor i := by
          intro i h50 _
          note h51 : survivor (2 * i + 1) = 2 * survivor i + 1 := by
            exact h19 i (by linear [h50])
          fact h52 : 2 * i + 0 = 2 * i := by linear
          note h53 : survivor (2 * i + 0) = survivor (2 * i) := by
            exact (congrArg (fun (z : Int) => (survivor z)) h52)
          note h54 : survivor (2 * i) = 2 * survivor i - 1 := by exact h8 i h50
          note h55 : 0 + survivor (2 * i + 0) + survivor (2 * i + 1) = 4 * survivor
              i := by
            algebra [h51.1, h53.1, h54.1]
          algebra [h55.1]
        fact h57 : 0 < pow 2 n1 := pow_pos (by linear []) _
        note h58 : typed% Int, sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) +
            survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) +
            (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) -
            sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := by
          exact algebra% Int, sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i))
            using [
              1 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + 4 * survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := sum_congr_from 1 h56 (by linear [h57]),
              1 : sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + 4 * survivor i) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) := (sum_add_multiple (sum_no_multiples _ _) (4 : Int) (fun (i : Int) => (survivor i)))]
        fact h59 : (2 * 0 + 1 : Int) = 1 := by linear
        note h60 : survivor 1 = 1 := by
          rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (1 : Int) 1)]
          decide +kernel
        fact h61 : (2 * 0 + 0 : Int) = 0 := by linear
        note h62 : survivor 0 = 0 := by
          rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
          decide +kernel
        note h63 : 3 * sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => survivor i) + 1 = 12 * sum 0 (pow 2 n1
            - 1) (fun i : Int => survivor i) + 4 := by
          exact algebra% Int, 3 * sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => survivor i) + 1 = 12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 4
            with [
              sum 0 (pow 2 (1 + n1) - 1) (fun i : Int => survivor i) = sum 0 (2 * pow 2 n1 - 1) (fun i : Int => survivor i) := (congrArg (fun (z : Int) => (sum 0 z (fun i : Int => survivor i))) h49.1),
              sum 0 (2 * pow 2 n1 - 1) (fun i : Int => survivor i) = sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) := sum_in_blocks (fun (i : Int) => (survivor i)) 2 (pow 2 n1) (pow_nonneg (by linear []) _) rfl,
              sum 0 (pow 2 n1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + 4 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + (sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) - sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i)) := h58.1,
              sum 0 (1 - 1) (fun i : Int => 0 + 4 * survivor i) = 0 + (0 + 4 * survivor 0) := rfl,
              sum 0 (1 - 1) (fun i : Int => 0 + survivor (2 * i + 0) + survivor (2 * i + 1)) = 0 + (0 + survivor (2 * 0 + 0) + survivor (2 * 0 + 1)) := rfl,
              survivor (2 * 0 + 1) = survivor 1 := (congrArg (fun (z : Int) => (survivor z)) h59),
              survivor 1 = 1 := h60.1,
              survivor (2 * 0 + 0) = survivor 0 := (congrArg (fun (z : Int) => (survivor z)) h61),
              survivor 0 = 0 := h62.1]
        note h64 : pow 2 (1 + n1) ^ 2 = 4 * pow 2 n1 ^ 2 := by
          algebra [(pow 2 (1 + n1) + pow 2 (n1 + 1)) * h48.1, (pow 2 1 * pow 2 n1 + pow 2 (n1 + 1)) * h46.1, (pow
              2 1 * pow 2 n1 ^ 2 + 2 * pow 2 n1 ^ 2) * h45.1]
        fact h65 : 1 + n1 = n1 + 1 := by linear
        note h66 : n1 + 1 < t + 1 := by exact Eq.mp (congrArg (fun (z : Int) => (z < t + 1)) h65) h41
        fact h67 : n1 + 1 ≤ t := by linear [h66.1]
        fact h68 : 12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 4 = 4 * pow 2 n1 ^ 2 := algebra% Int, 12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 4 = 4 * pow 2 n1 ^ 2
          using [
            4 : 3 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 1 = pow 2 n1 ^ 2 := h40 n1 (by linear [h67]) h44.1]
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 2 (1 + n1) ^ 2)) h63.1) (congrArg (fun (z :
            Int) => (12 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 4 = z)) h64.1)) h68
  fact h70 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 3 * sum 0 (pow 2 n1 - 1) (fun i : Int => survivor i) + 1 =
      pow 2 n1 ^ 2 := h69 (n + 1) (by linear [h1])
  fact h71 : 3 * sum 0 (pow 2 n - 1) (fun i : Int => survivor i) + 1 = pow 2 n ^ 2 := h70 n
      (by linear []) h1
  exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = pow 4 n)) h37.1) (congrArg (fun (z : Int) => (3 * sum 0
      (pow 2 n - 1) (fun i : Int => survivor i) + 1 = z)) h39.1)) h71

/-- `forall n: nat, ruler(n^2) = 2*ruler(n)` -/
theorem ruler_cbcf2520d981 :
    ∀ n : Int, 0 ≤ n → ruler (n ^ 2) = 2 * ruler n := by
  intro n h1
  have h44 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → ruler (n ^ 2) = 2 * ruler n := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ h2
      intro n h3 h4
      obtain ⟨q, rfl | rfl⟩ : ∃ q : Int, 2 * q = n ∨ 2 * q + 1 = n := ⟨n / 2, (by omega)⟩
      · note h5 : (2 * q) ^ 2 = 4 * q ^ 2 := by algebra
        note h6 : ruler ((2 * q) ^ 2) = ruler (4 * q ^ 2) := by
          exact (congrArg (fun (z : Int) => (ruler z)) h5.1)
        have h28 : ruler (4 * q ^ 2) = 2 * ruler (2 * q) := by
          by_cases h7 : 0 = q
          · obtain rfl : 0 = q := h7
            rewrite [Memo.eq_patch ruler (fun ruler n => if 0 ≤ n then (if n = 0 ∨ n % 2 = 1 then (0 : Int) else ruler (n / 2) + 1) else 0) ruler.eq_1 (Memo.down (0 : Int) 1)]
            decide +kernel
          · have h8 : 0 ≤ q := by omega
            have h9 : 1 ≤ q := by omega
            have h16 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
              intro q h10
              have h11 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int)
                  else ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
              note h12 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
              note h13 : (0 / 2 : Int) = 0 := by exact rfl
              note h14 : 2 * q / 2 = q := by algebra [h12.1, h13.1]
              note h15 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 *
                  q / 2) + 1) else 0) = ruler q + 1 := by
                exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
                  with [
                    (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h10]),
                    (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
                    ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h14.1)]
              exact Eq.trans h11 (Eq.trans h15.1 (Eq.symm rfl))
            have h17 : 4 * q ^ 2 = 2 * (2 * q ^ 2) := by linear
            have h18 : ruler (4 * q ^ 2) = ruler (2 * (2 * q ^ 2)) := (congrArg (fun (z : Int)
                => (ruler z)) h17)
            have h19 : 0 < q ^ 2 := even_npow_pos (by linear [h9]) 2
            note h20 : ruler (4 * q ^ 2) = ruler (2 * q ^ 2) + 1 := by
              exact Eq.trans h18 (h16 (2 * q ^ 2) (by linear [2 * h19]))
            note h21 : ruler (2 * q ^ 2) = ruler (q ^ 2) + 1 := by
              exact h16 (q ^ 2) (by linear [h19])
            note h22 : ruler (4 * q ^ 2) = ruler (q ^ 2) + 2 := by algebra [h20.1, h21.1]
            note h23 : ruler (2 * q) = ruler q + 1 := by exact h16 q h9
            note h24 : 2 * ruler (2 * q) = 2 * ruler q + 2 := by algebra [(2 : Int) * h23.1]
            have h25 : 2 * q ≤ t := by linear [h3]
            have h26 : ruler (q ^ 2) = 2 * ruler q := h2 q (by linear [h25, h9]) h8
            have h27 : ruler (q ^ 2) + 2 = 2 * ruler q + 2 := by algebra [h26]
            exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 2 * ruler (2 * q))) h22.1) (congrArg
                (fun (z : Int) => (ruler (q ^ 2) + 2 = z)) h24.1)) h27
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 2 * ruler (2 * q))) h6.1) h28
      · have h29 : 0 ≤ q := by omega
        have h33 : ∀ q : Int, 0 ≤ q → ruler (2 * q + 1) = 0 := by
          intro q h30
          have h31 : typed% Int, ruler (2 * q + 1) = (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q +
              1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) := ruler.eq_1
              ..
          note h32 : (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else
              ruler ((2 * q + 1) / 2) + 1) else 0) = 0 := by
            exact algebra% Int, (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = 0
              with [
                (if 0 ≤ 2 * q + 1 then (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h30]),
                (if 2 * q + 1 = 0 ∨ (2 * q + 1) % 2 = 1 then (0 : Int) else ruler ((2 * q + 1) / 2) + 1) = 0 := if_pos (by omega)]
          exact Eq.trans h31 (Eq.trans h32.1 (Eq.symm rfl))
        note h34 : (2 * q + 1) ^ 2 = 4 * q ^ 2 + 4 * q + 1 := by algebra
        note h35 : ruler ((2 * q + 1) ^ 2) = ruler (4 * q ^ 2 + 4 * q + 1) := by
          exact (congrArg (fun (z : Int) => (ruler z)) h34.1)
        have h36 : 4 * q ^ 2 + 4 * q + 1 = 2 * (2 * q ^ 2 + 2 * q) + 1 := by linear
        have h37 : ruler (4 * q ^ 2 + 4 * q + 1) = ruler (2 * (2 * q ^ 2 + 2 * q) + 1) :=
            (congrArg (fun (z : Int) => (ruler z)) h36)
        have h38 : 0 ≤ q ^ 2 := even_npow_nonneg _ 2
        note h39 : ruler (4 * q ^ 2 + 4 * q + 1) = 0 := by
          exact Eq.trans h37 (h33 (2 * q ^ 2 + 2 * q) (by linear [2 * h38, 2 * h29]))
        note h40 : ruler ((2 * q + 1) ^ 2) = 0 := by algebra [h35.1, h39.1]
        note h41 : ruler (2 * q + 1) = 0 := by exact h33 q h29
        note h42 : 2 * ruler (2 * q + 1) = 0 := by algebra [(2 : Int) * h41.1]
        have h43 : (0 : Int) = 0 := by algebra
        exact Eq.mpr (Eq.trans (congrArg (fun (z : Int) => (z = 2 * ruler (2 * q + 1))) h40.1) (congrArg
            (fun (z : Int) => (0 = z)) h42.1)) h43
  have h45 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → ruler (n1 ^ 2) = 2 * ruler n1 := h44 (n + 1)
      (by linear [h1])
  exact h45 n (by linear []) h1

/-- `forall n: nat, odd(n) -> ruler(2*n) = 1` -/
theorem odd_ruler_422e96bdde8c :
    ∀ n : Int, 0 ≤ n → n % 2 = 1 → ruler (2 * n) = 1 := by
  intro n h1 h2
  have h9 : ∀ q : Int, 1 ≤ q → ruler (2 * q) = ruler q + 1 := by
    intro q h3
    have h4 : ruler (2 * q) = (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else
        ruler (2 * q / 2) + 1) else 0) := ruler.eq_1 ..
    note h5 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
    note h6 : (0 / 2 : Int) = 0 := by exact rfl
    note h7 : 2 * q / 2 = q := by algebra [h5.1, h6.1]
    note h8 : (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1)
        else 0) = ruler q + 1 := by
      exact algebra% Int, (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = ruler q + 1
        with [
          (if 0 ≤ 2 * q then (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) else 0) = (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) := if_pos (by linear [2 * h3]),
          (if 2 * q = 0 ∨ 2 * q % 2 = 1 then (0 : Int) else ruler (2 * q / 2) + 1) = ruler (2 * q / 2) + 1 := if_neg (by omega),
          ruler (2 * q / 2) = ruler q := (congrArg (fun (z : Int) => (ruler z)) h7.1)]
    exact Eq.trans h4 (Eq.trans h8.1 (Eq.symm rfl))
  note h10 : ruler (2 * n) = ruler n + 1 := by exact h9 n (by omega)
  note h11 : ruler n = 0 := by
    exact Eq.trans (ruler.eq_1 _) (Eq.trans (if_pos h1) (if_pos (Or.inr h2)))
  note h12 : ruler (2 * n) = 1 := by algebra [h10.1, h11.1]
  have h13 : (1 : Int) = 1 := by decide +kernel
  exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h12.1) h13

/-- `forall n: nat, n >= 1 -> odd(survivor(n))` -/
theorem odd_survivor_e331d3ee18ae :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → survivor n % 2 = 1 := by
  intro n h1 h2
  have h35 : ∀ t : Int, 0 ≤ t → ∀ n : Int, n < t → 0 ≤ n → 1 ≤ n → survivor n % 2 = 1 := by
    refine induction_from 0 ?_ ?_
    · and_intros <;> intros <;> omega
    · intro t _ _
      intro n _ h3 h4
      obtain ⟨q, rfl | rfl⟩ : ∃ q : Int, 2 * q = n ∨ 2 * q + 1 = n := ⟨n / 2, (by omega)⟩
      · have h11 : ∀ q : Int, 1 ≤ q → survivor (2 * q) = 2 * survivor q - 1 := by
          intro q h5
          have h6 : typed% Int, survivor (2 * q) = (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1
              : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 *
              survivor (2 * q / 2) + 1) else 0) := survivor.eq_1 ..
          note h7 : 2 * q / 2 = 0 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
          note h8 : (0 / 2 : Int) = 0 := by exact rfl
          note h9 : 2 * q / 2 = q := by algebra [h7.1, h8.1]
          note h10 : typed% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q
              then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q
              / 2) + 1) else 0) = 2 * survivor q - 1 := by
            exact algebra% Int, (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = 2 * survivor q - 1
              with [
                (if 2 * q = 0 then (0 : Int) else if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h5]),
                (if 2 * q = 1 then (1 : Int) else if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) := if_neg (by linear [2 * h5]),
                (if 0 ≤ 2 * q then (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) else 0) = (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) := if_pos (by linear [2 * h5]),
                (if 2 * q % 2 = 0 then 2 * survivor (2 * q / 2) - 1 else 2 * survivor (2 * q / 2) + 1) = 2 * survivor (2 * q / 2) - 1 := if_pos (by omega),
                survivor (2 * q / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h9.1)]
          exact Eq.trans h6 (Eq.trans h10.1 (Eq.symm rfl))
        note h12 : survivor (2 * q) = 2 * survivor q - 1 := by exact h11 q (by omega)
        note h13 : survivor (2 * q) % 2 = (2 * survivor q - 1) % 2 := by
          exact (congrArg (fun (z : Int) => (z % 2)) h12.1)
        note h14 : (2 * survivor q - 1) % 2 = 1 % 2 := by
          exact emod_of_eq_add (survivor q - 1) (by linear)
        note h15 : (1 % 2 : Int) = 1 := by exact rfl
        note h16 : survivor (2 * q) % 2 = 1 := by algebra [h13.1, h14.1, h15.1]
        have h17 : (1 : Int) = 1 := by algebra
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h16.1) h17
      · have h28 : ∀ q : Int, 0 ≤ q → survivor (2 * q + 1) = 2 * survivor q + 1 := by
          intro q h18
          by_cases h19 : 0 = q
          · obtain rfl : 0 = q := h19
            have h20 : typed% Int, survivor (2 * 0 + 1) = (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else
                if (2 * 0 + 1 : Int) = 1 then (1 : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 :
                Int) = 0 then 2 * survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1)
                / 2) + 1) else 0) := survivor.eq_1 ..
            note h21 : typed% Int, (if (2 * 0 + 1 : Int) = 0 then (0 : Int) else if (2 * 0 + 1 : Int) = 1 then (1
                : Int) else if (0 : Int) ≤ 2 * 0 + 1 then (if ((2 * 0 + 1) % 2 : Int) = 0 then 2 *
                survivor ((2 * 0 + 1) / 2) - 1 else 2 * survivor ((2 * 0 + 1) / 2) + 1) else 0)
                = 1 := by
              exact rfl
            note h22 : survivor 0 = 0 := by
              rewrite [Memo.eq_patch survivor (fun survivor n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 0 ≤ n then (if n % 2 = 0 then 2 * survivor (n / 2) - 1 else 2 * survivor (n / 2) + 1) else 0) survivor.eq_1 (Memo.down (0 : Int) 1)]
              decide +kernel
            exact Eq.trans h20 (Eq.trans h21.1 (Eq.symm (by algebra [(2 : Int) * h22.1])))
          · have h23 : typed% Int, survivor (2 * q + 1) = (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q
                + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 *
                survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0)
                := survivor.eq_1 ..
            note h24 : (2 * q + 1) / 2 = 1 / 2 + q := by exact ediv_eq_add (by linear []) (by linear)
            note h25 : (1 / 2 : Int) = 0 := by exact rfl
            note h26 : (2 * q + 1) / 2 = q := by algebra [h24.1, h25.1]
            note h27 : typed% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0
                ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 *
                survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1 := by
              exact algebra% Int, (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = 2 * survivor q + 1
                with [
                  (if 2 * q + 1 = 0 then (0 : Int) else if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by linear [2 * h18]),
                  (if 2 * q + 1 = 1 then (1 : Int) else if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) := if_neg (by omega),
                  (if 0 ≤ 2 * q + 1 then (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) else 0) = (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) := if_pos (by linear [2 * h18]),
                  (if (2 * q + 1) % 2 = 0 then 2 * survivor ((2 * q + 1) / 2) - 1 else 2 * survivor ((2 * q + 1) / 2) + 1) = 2 * survivor ((2 * q + 1) / 2) + 1 := if_neg (by omega),
                  survivor ((2 * q + 1) / 2) = survivor q := (congrArg (fun (z : Int) => (survivor z)) h26.1)]
            exact Eq.trans h23 (Eq.trans h27.1 (Eq.symm rfl))
        note h29 : survivor (2 * q + 1) = 2 * survivor q + 1 := by exact h28 q (by omega)
        note h30 : survivor (2 * q + 1) % 2 = (2 * survivor q + 1) % 2 := by
          exact (congrArg (fun (z : Int) => (z % 2)) h29.1)
        note h31 : (2 * survivor q + 1) % 2 = 1 % 2 := by
          exact emod_of_eq_add (survivor q) (by linear)
        note h32 : (1 % 2 : Int) = 1 := by exact rfl
        note h33 : survivor (2 * q + 1) % 2 = 1 := by algebra [h30.1, h31.1, h32.1]
        have h34 : (1 : Int) = 1 := by algebra
        exact Eq.mpr (congrArg (fun (z : Int) => (z = 1)) h33.1) h34
  have h36 : ∀ n1 : Int, n1 < n + 1 → 0 ≤ n1 → 1 ≤ n1 → survivor n1 % 2 = 1 := h35 (n + 1)
      (by linear [h2])
  exact h36 n (by linear []) h1 h2

end Lakatos
