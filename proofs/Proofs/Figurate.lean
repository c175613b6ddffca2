import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Ansatz.Check
import Lakatos.Integers.Cycles
import Lakatos.Integers.Residues
import Lakatos.Laws.Division
import Lakatos.Sequences.Linear
import Lakatos.Sequences.Recurrences
import Statements
import Proofs.Arithmetic

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

noncomputable section

namespace Lakatos

/-!
```
def triangle(n: nat) = sum(k = 1..n, k)
```
-/

def triangle (n : Int) : Int :=
  sum 1 n (fun k : Int => k)

abbrev triangle_8219d95d := @triangle

/-- `forall n: nat, triangle(n) = n*(n + 1)/2` -/
theorem triangle_600ca5a86c85 :
    ∀ n : Int, 0 ≤ n → (triangle n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.cast (.call (.sum 1 (.var 0) (.index (.var 0))) (.var 0))) (.div (.mul
      (.cast (.index (.var 0))) (.add (.cast (.index (.var 0))) (.num 1))) (.num 2)) [0])) [n] ⟨h1, rfl⟩ true
      (by decide +kernel)

/-!
```
def triangle(n: nat) = sum(k = 1..n, k)
def tetrahedron(n: nat) = sum(k = 1..n, triangle(k))
```
-/

def tetrahedron (n : Int) : Int :=
  sum 1 n (fun k : Int => triangle k)

abbrev tetrahedron_5a507123 := @tetrahedron

/-- `forall n: nat, tetrahedron(n) = n*(n + 1)*(n + 2)/6` -/
theorem tetrahedron_3f8239579803 :
    ∀ n : Int, 0 ≤ n → (tetrahedron n : Rat) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.cast (.call (.sum 1 (.var 0) (.call (.sum 1 (.var 0) (.index (.var 0)))
      (.var 0))) (.var 0))) (.div (.mul (.mul (.cast (.index (.var 0))) (.add (.cast (.index (.var 0))) (.num 1)))
      (.add (.cast (.index (.var 0))) (.num 2))) (.num 6)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-!
```
def pyramid(n: nat) = sum(k = 1..n, k^2)
```
-/

def pyramid (n : Int) : Int :=
  sum 1 n (fun k : Int => k ^ 2)

abbrev pyramid_a3862a8e := @pyramid

/-- `forall n: nat, pyramid(n) = n*(n + 1)*(2*n + 1)/6` -/
theorem pyramid_6b84562bd3cb :
    ∀ n : Int, 0 ≤ n → (pyramid n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.cast (.call (.sum 1 (.var 0) (.npow (.index (.var 0)) 2)) (.var 0))) (.div
      (.mul (.mul (.cast (.index (.var 0))) (.add (.cast (.index (.var 0))) (.num 1))) (.add (.mul (.num 2) (.cast
      (.index (.var 0)))) (.num 1))) (.num 6)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, 3*tetrahedron(n) = n*triangle(n + 1)` -/
theorem tetrahedron_triangle_819cd7445664 :
    ∀ n : Int, 0 ≤ n → 3 * tetrahedron n = n * triangle (n + 1) := by
  intro n h1
  exact (literals% (Ansatz.integers (.mul (.num 3) (.call (.sum 1 (.var 0) (.call (.sum 1 (.var 0) (.index (.var
      0))) (.var 0))) (.var 0))) (.mul (.index (.var 0)) (.call (.sum 1 (.var 0) (.index (.var 0))) (.add (.var 0)
      (.num 1)))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*triangle(k)) = n*(n + 1)*(n + 2)*(3*n + 1)/24` -/
theorem sum_triangle_c257a536cbd0 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (triangle k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * (3 * (n : Rat) + 1) / 24 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.mul (.cast (.index (.var 0))) (.cast (.call (.sum 1 (.var
      0) (.index (.var 0))) (.var 0))))) (.div (.mul (.mul (.mul (.cast (.index (.var 0))) (.add (.cast (.index
      (.var 0))) (.num 1))) (.add (.cast (.index (.var 0))) (.num 2))) (.add (.mul (.num 3) (.cast (.index (.var
      0)))) (.num 1))) (.num 24)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-!
```
def pentagon(n: nat) = sum(k = 1..n, 3*k - 2)
```
-/

def pentagon (n : Int) : Int :=
  sum 1 n (fun k : Int => 3 * k - 2)

abbrev pentagon_16822c99 := @pentagon

/-- `forall n: nat, sum(k = 0..n, pentagon(k)) = n^2*(n + 1)/2` -/
theorem sum_pentagon_141a94651a65 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (pentagon k : Rat)) = (n : Rat) ^ 2 * ((n : Rat) + 1) / 2 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 0 (.var 0) (.cast (.call (.sum 1 (.var 0) (.sub (.mul (.num 3) (.index
      (.var 0))) (.num 2))) (.var 0)))) (.div (.mul (.npow (.cast (.index (.var 0))) 2) (.add (.cast (.index (.var
      0))) (.num 1))) (.num 2)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*pentagon(k)) = n*(n + 1)*(9*n^2 + 5*n - 2)/24` -/
theorem sum_pentagon_d1a94c3d7f9d :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (pentagon k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (9 * (n : Rat) ^ 2 + 5 * (n : Rat) - 2) / 24 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.mul (.cast (.index (.var 0))) (.cast (.call (.sum 1 (.var
      0) (.sub (.mul (.num 3) (.index (.var 0))) (.num 2))) (.var 0))))) (.div (.mul (.mul (.cast (.index (.var
      0))) (.add (.cast (.index (.var 0))) (.num 1))) (.sub (.add (.mul (.num 9) (.npow (.cast (.index (.var 0)))
      2)) (.mul (.num 5) (.cast (.index (.var 0))))) (.num 2))) (.num 24)) [0])) [n] ⟨h1, rfl⟩ true
      (by decide +kernel)

/-!
```
def hexagon(n: nat) = sum(k = 1..n, 4*k - 3)
```
-/

def hexagon (n : Int) : Int :=
  sum 1 n (fun k : Int => 4 * k - 3)

abbrev hexagon_c1ae98b4 := @hexagon

/-- `forall n: nat, sum(k = 0..n, hexagon(k)) = n*(n + 1)*(4*n - 1)/6` -/
theorem sum_hexagon_98ac5ddd79d7 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (hexagon k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (4 * (n : Rat) - 1) / 6 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 0 (.var 0) (.cast (.call (.sum 1 (.var 0) (.sub (.mul (.num 4) (.index
      (.var 0))) (.num 3))) (.var 0)))) (.div (.mul (.mul (.cast (.index (.var 0))) (.add (.cast (.index (.var
      0))) (.num 1))) (.sub (.mul (.num 4) (.cast (.index (.var 0)))) (.num 1))) (.num 6)) [0])) [n] ⟨h1, rfl⟩
      true (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*hexagon(k)) = n*(n + 1)*(3*n^2 + n - 1)/6` -/
theorem sum_hexagon_c89c52b7dc40 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (hexagon k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (3 * (n : Rat) ^ 2 + (n : Rat) - 1) / 6 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.mul (.cast (.index (.var 0))) (.cast (.call (.sum 1 (.var
      0) (.sub (.mul (.num 4) (.index (.var 0))) (.num 3))) (.var 0))))) (.div (.mul (.mul (.cast (.index (.var
      0))) (.add (.cast (.index (.var 0))) (.num 1))) (.sub (.add (.mul (.num 3) (.npow (.cast (.index (.var 0)))
      2)) (.cast (.index (.var 0)))) (.num 1))) (.num 6)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, 4*sum(k = 0..n, tetrahedron(k)) = n*tetrahedron(n + 1)` -/
theorem sum_tetrahedron_08f8fa9b07f9 :
    ∀ n : Int, 0 ≤ n → 4 * sum 0 n (fun k : Int => tetrahedron k) = n * tetrahedron (n + 1) := by
  intro n h1
  exact (literals% (Ansatz.integers (.mul (.num 4) (.sum 0 (.var 0) (.call (.sum 1 (.var 0) (.call (.sum 1 (.var
      0) (.index (.var 0))) (.var 0))) (.var 0)))) (.mul (.index (.var 0)) (.call (.sum 1 (.var 0) (.call (.sum 1
      (.var 0) (.index (.var 0))) (.var 0))) (.add (.var 0) (.num 1)))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*tetrahedron(k)) = n*(n + 1)*(n + 2)*(n + 3)*(4*n + 1)/120` -/
theorem sum_tetrahedron_3940f8d3f999 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (tetrahedron k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * ((n : Rat) + 3) * (4 * (n : Rat) + 1) / 120 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.mul (.cast (.index (.var 0))) (.cast (.call (.sum 1 (.var
      0) (.call (.sum 1 (.var 0) (.index (.var 0))) (.var 0))) (.var 0))))) (.div (.mul (.mul (.mul (.mul (.cast
      (.index (.var 0))) (.add (.cast (.index (.var 0))) (.num 1))) (.add (.cast (.index (.var 0))) (.num 2)))
      (.add (.cast (.index (.var 0))) (.num 3))) (.add (.mul (.num 4) (.cast (.index (.var 0)))) (.num 1))) (.num
      120)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, pyramid(k)) = n*(n + 1)^2*(n + 2)/12` -/
theorem sum_pyramid_d1c3a499dcbc :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (pyramid k : Rat)) = (n : Rat) * ((n : Rat) + 1) ^ 2 * ((n : Rat) + 2) / 12 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 0 (.var 0) (.cast (.call (.sum 1 (.var 0) (.npow (.index (.var 0)) 2))
      (.var 0)))) (.div (.mul (.mul (.cast (.index (.var 0))) (.npow (.add (.cast (.index (.var 0))) (.num 1)) 2))
      (.add (.cast (.index (.var 0))) (.num 2))) (.num 12)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k^3) = triangle(n)^2` -/
theorem sum_triangle_4fa99cbb34fa :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k ^ 3) = triangle n ^ 2 := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  have h2 : sum 1 n (fun k : Int => (k : Rat) ^ 3) = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 := sum_1fec7b367aea n
      h1
  have h3 : (triangle n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := triangle_600ca5a86c85 n h1
  have h4 : sum 1 n (fun k : Int => (k : Rat) ^ 3) = ((sum 1 n (fun k : Int => k ^ 3) : Int) : Rat) := sum_eq_cast
      fun k => cast% k ^ 3 := rfl
  have h5 : triangle n = sum 1 n (fun k : Int => k) := triangle.eq_1 _
  algebra [h2, (-1 / 2 * (n : Rat) ^ 2 - 1 / 2 * (n : Rat) - ((sum 1 n (fun k : Int => k) : Int) : Rat)) * h3,
      -h4, (1 / 2 * (n : Rat) ^ 2 + 1 / 2 * (n : Rat) - (triangle n : Rat)) * ↑h5]

/-- `forall n: nat, 3 | pentagon(n) <-> 3 | n` -/
theorem dvd_pentagon_a7dc419a7a78 :
    ∀ n : Int, 0 ≤ n → (3 ∣ pentagon n ↔ 3 ∣ n) := by
  intro n h1
  have h5 : ∀ n : Int, 0 ≤ n → pentagon (n + 1) = 3 * n + sum 1 n (fun k : Int => 3 * k - 2) + 1 ∧ sum 1
      (n + 1) (fun k : Int => 3 * k - 2) = 3 * n + sum 1 n (fun k : Int => 3 * k - 2) + 1 ∧ n + 1 = n + 1 ∧
      True := by
    intro n h2
    have h3 : sum 1 (n + 1) (fun k : Int => 3 * k - 2) = sum 1 (n + 1 - 1) (fun k : Int => 3 * k - 2) + (3 * (n +
        1) - 2) := sum_last _ (by linear [h2])
    have h4 : pentagon (n + 1) = sum 1 (n + 1) (fun k : Int => 3 * k - 2) := pentagon.eq_1 _
    exact ⟨(by grind only), ⟨(by grind only), ⟨rfl, trivial⟩⟩⟩
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 2]⟩
  have hcycle1 : cycle1.Describes pentagon := cycle1.describes (fun n => [pentagon n, sum 1 n (fun k : Int => 3 * k - 2), n]) [(.add (.add (.mul (.num 3) (.atom 2)) (.atom 1)) (.num 1)), (.add (.add (.mul (.num 3) (.atom 2)) (.atom 1)) (.num 1)), (.add (.atom 2) (.num 1))]
    [0, 0, 0] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (pentagon : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 3 (.atom 0)))) 3 [3])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, even(hexagon(n)) <-> even(n)` -/
theorem even_hexagon_dc8297ae82db :
    ∀ n : Int, 0 ≤ n → (hexagon n % 2 = 0 ↔ n % 2 = 0) := by
  intro n h1
  have h5 : ∀ n : Int, 0 ≤ n → hexagon (n + 1) = 4 * n + sum 1 n (fun k : Int => 4 * k - 3) + 1 ∧ sum 1
      (n + 1) (fun k : Int => 4 * k - 3) = 4 * n + sum 1 n (fun k : Int => 4 * k - 3) + 1 ∧ n + 1 = n + 1 ∧
      True := by
    intro n h2
    have h3 : sum 1 (n + 1) (fun k : Int => 4 * k - 3) = sum 1 (n + 1 - 1) (fun k : Int => 4 * k - 3) + (4 * (n +
        1) - 3) := sum_last _ (by linear [h2])
    have h4 : hexagon (n + 1) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon.eq_1 _
    exact ⟨(by grind only), ⟨(by grind only), ⟨rfl, trivial⟩⟩⟩
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1]⟩
  have hcycle1 : cycle1.Describes hexagon := cycle1.describes (fun n => [hexagon n, sum 1 n (fun k : Int => 4 * k - 3), n]) [(.add (.add (.mul (.num 4) (.atom 2)) (.atom 1)) (.num 1)), (.add (.add (.mul (.num 4) (.atom 2)) (.atom 1)) (.num 1)), (.add (.atom 2) (.num 1))]
    [0, 0, 0] (by decide +kernel) (by decide +kernel) fun n (_ : 0 ≤ n) => h5 n (by omega)
  exact ((literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (hexagon : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.rem (.atom 0) 2 0))) 2 [2])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, pentagon(n) = n*(3*n - 1)/2` -/
theorem pentagon_7f080edb71c6 :
    ∀ n : Int, 0 ≤ n → (pentagon n : Rat) = (n : Rat) * (3 * (n : Rat) - 1) / 2 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.cast (.call (.sum 1 (.var 0) (.sub (.mul (.num 3) (.index (.var 0))) (.num
      2))) (.var 0))) (.div (.mul (.cast (.index (.var 0))) (.sub (.mul (.num 3) (.cast (.index (.var 0)))) (.num
      1))) (.num 2)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, hexagon(n) = n*(2*n - 1)` -/
theorem hexagon_69d8a9a9001b :
    ∀ n : Int, 0 ≤ n → hexagon n = n * (2 * n - 1) := by
  intro n h1
  exact (literals% (Ansatz.integers (.call (.sum 1 (.var 0) (.sub (.mul (.num 4) (.index (.var 0))) (.num 3)))
      (.var 0)) (.mul (.index (.var 0)) (.sub (.mul (.num 2) (.index (.var 0))) (.num 1))) [0])) [n] ⟨h1, rfl⟩
      (by decide +kernel)

/-- `forall n: nat, pyramid(n + 1) = tetrahedron(n + 1) + tetrahedron(n)` -/
theorem pyramid_tetrahedron_f86825a954d6 :
    ∀ n : Int, 0 ≤ n → pyramid (n + 1) = tetrahedron (n + 1) + tetrahedron n := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  have h2 : (6 : Rat) ≠ 0 := by decide +kernel
  exact algebra% Rat, (pyramid (n + 1) : Rat) = ((tetrahedron (n + 1) + tetrahedron n : Int) : Rat)
    with [
      (pyramid n : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 n (fun k : Int => k ^ 2) := pyramid.eq_1 _,
      sum 1 n (fun k : Int => (k : Rat)) = ((sum 1 n (fun k : Int => k) : Int) : Rat) := sum_eq_cast fun k => cast% k := rfl,
      ((tetrahedron (n + 1) + tetrahedron n : Int) : Rat) = (tetrahedron (n + 1) : Rat) + (tetrahedron n : Rat) := cast% tetrahedron (n + 1) + tetrahedron n := rfl,
      (tetrahedron n : Rat) = ((sum 1 n (fun k : Int => triangle k) : Int) : Rat) := cast% sum 1 n (fun k : Int => triangle k) := tetrahedron.eq_1 _,
      (tetrahedron (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => triangle k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => triangle k) := tetrahedron.eq_1 _,
      ((sum 1 (n + 1) (fun k : Int => triangle k) : Int) : Rat) = ((sum 1 n (fun k : Int => triangle k) : Int) : Rat) + (triangle (n + 1) : Rat) := cast% sum 1 n (fun k : Int => triangle k) + triangle (n + 1) := respell (sum_last _ (by linear [h1])),
      (triangle (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle.eq_1 _,
      ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := respell (sum_last _ (by linear [h1])),
      (pyramid (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k ^ 2) := pyramid.eq_1 _,
      ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) + ((n : Rat) + 1) ^ 2 := cast% sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := respell (sum_last _ (by linear [h1]))]
    using [
      -6 : sum 1 n (fun k : Int => (k : Rat)) = (n : Rat) * ((n : Rat) + 1) / 2 := sum_4a5f8b3148a1 n h1,
      -12 : (tetrahedron n : Rat) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 := tetrahedron_3f8239579803 n h1,
      6 : (pyramid n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := pyramid_6b84562bd3cb n h1,
      1 : (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) := div_mul_cancel _ h2,
      -2 : (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) := div_mul_cancel _ h2,
      -3 : (n : Rat) * ((n : Rat) + 1) / 2 * 2 = (n : Rat) * ((n : Rat) + 1) := div_mul_cancel _ (by decide +kernel)]
    from 6 := Algebra.Regular.field h2

/-- `forall n: nat, 6*pyramid(n) = n*hexagon(n + 1)` -/
theorem pyramid_hexagon_80336f87c40f :
    ∀ n : Int, 0 ≤ n → 6 * pyramid n = n * hexagon (n + 1) := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  have h2 : (pyramid n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 :=
      pyramid_6b84562bd3cb n h1
  have h3 : hexagon n = n * (2 * n - 1) := hexagon_69d8a9a9001b n h1
  have h4 : hexagon n = sum 1 n (fun k : Int => 4 * k - 3) := hexagon.eq_1 _
  have h5 : hexagon (n + 1) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon.eq_1 _
  have h6 : sum 1 (n + 1) (fun k : Int => 4 * k - 3) = sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) :=
      respell (sum_last _ (by linear [h1]))
  algebra [(6 : Rat) * h2, (-(n : Rat)) * ↑h3, (n : Rat) * ↑h4, (-(n : Rat)) * ↑h5, (-(n : Rat)) * ↑h6]

/-- `forall n: nat, triangle(n + 1) + triangle(n) = (n + 1)^2` -/
theorem triangle_5cd27e835658 :
    ∀ n : Int, 0 ≤ n → triangle (n + 1) + triangle n = (n + 1) ^ 2 := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  have h2 : (triangle n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := triangle_600ca5a86c85 n h1
  have h3 : triangle n = sum 1 n (fun k : Int => k) := triangle.eq_1 _
  have h4 : triangle (n + 1) = sum 1 (n + 1) (fun k : Int => k) := triangle.eq_1 _
  have h5 : sum 1 (n + 1) (fun k : Int => k) = sum 1 n (fun k : Int => k) + (n + 1) := respell (sum_last _
      (by linear [h1]))
  algebra [(2 : Rat) * h2, -↑h3, ↑h4, ↑h5]

/-- `forall n: nat, 3*sum(k = 0..n, triangle(k)) = n*triangle(n + 1)` -/
theorem sum_triangle_b103a82a0f49 :
    ∀ n : Int, 0 ≤ n → 3 * sum 0 n (fun k : Int => triangle k) = n * triangle (n + 1) := by
  intro n h1
  exact (literals% (Ansatz.integers (.mul (.num 3) (.sum 0 (.var 0) (.call (.sum 1 (.var 0) (.index (.var 0)))
      (.var 0)))) (.mul (.index (.var 0)) (.call (.sum 1 (.var 0) (.index (.var 0))) (.add (.var 0) (.num 1))))
      [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, 6*sum(k = 1..n, k^2) = n*hexagon(n + 1)` -/
theorem sum_hexagon_9c91d15ff5bc :
    ∀ n : Int, 0 ≤ n → 6 * sum 1 n (fun k : Int => k ^ 2) = n * hexagon (n + 1) := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  exact algebra% Rat, ((6 * sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) = ((n * hexagon (n + 1) : Int) : Rat)
    with [
      (hexagon n : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 n (fun k : Int => 4 * k - 3) := hexagon.eq_1 _,
      sum 1 n (fun k : Int => (k : Rat) ^ 2) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 2 := rfl,
      ((n * hexagon (n + 1) : Int) : Rat) = (n : Rat) * (hexagon (n + 1) : Rat) := cast% n * hexagon (n + 1) := rfl,
      (hexagon (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon.eq_1 _,
      ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) + (4 * ((n : Rat) + 1) - 3) := cast% sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := respell (sum_last _ (by linear [h1])),
      ((6 * sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) = 6 * ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := cast% 6 * sum 1 n (fun k : Int => k ^ 2) := rfl]
    using [
      6 : sum 1 n (fun k : Int => (k : Rat) ^ 2) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := sum_e9c9a8c24260 n h1,
      -(n : Rat) : (hexagon n : Rat) = (n : Rat) * (2 * (n : Rat) - 1) := casts% hexagon n = n * (2 * n - 1) := hexagon_69d8a9a9001b n h1,
      1 : (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) := div_mul_cancel _ (by decide +kernel)]

end Lakatos
