import Lakatos

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option linter.all false

noncomputable section

namespace Lakatos

/-- `forall x: int, forall n: nat, (x - 1)*sum(k = 0..n, x^k) = x^(n + 1) - 1` -/
theorem sum_403fe4bf549a :
    ∀ x n : Int, 0 ≤ n → (x - 1) * sum 0 n (fun k : Int => pow x k) = pow x (n + 1) - 1 := by
  intro x
  refine induction_in_blocks 0 0 1 (fun k => pow x (k + 1) + sum 0 k (fun k : Int => pow x k) = x * sum 0 k (fun k : Int => pow x k) + 1) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : pow x (k + 2 - 1) = pow x (k + 1) := by same_arguments
    note he2 : pow x (k + 2) = x * pow x (k + 1) := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
    note he3 : pow x (k + 1 + 1) = x * pow x (k + 1) := by apply Eq.trans _ he2.1; same_arguments
    note he4 : sum 0 (k + 1 - 1) (fun k : Int => pow x k) = sum 0 k (fun k : Int => pow x k) := by same_arguments
    note he5 : sum 0 (k + 1) (fun k : Int => pow x k) = pow x (k + 1) + sum 0 k (fun k : Int => pow x k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he4.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he5.1, he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 1..n, k) = n*(n + 1)/2` -/
theorem sum_4a5f8b3148a1 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat)) = (n : Rat) * ((n : Rat) + 1) / 2 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat)) = (n : Rat) * ((n : Rat) + 1) / 2) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 1) (fun k : Int => (k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) / 2
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 1 n (fun k : Int => (k : Rat)) = ((sum 1 n (fun k : Int => k) : Int) : Rat) := sum_eq_cast fun k => cast% k := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat)) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := sum_eq_cast fun k => cast% k := rfl,
        ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        2 : sum 1 n (fun k : Int => (k : Rat)) = (n : Rat) * ((n : Rat) + 1) / 2 := ih2,
        -1 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) / 2 * 2 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear []),
        1 : (n : Rat) * ((n : Rat) + 1) / 2 * 2 = (n : Rat) * ((n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]
      from 2 := regular% 2 := by linear []

/-- `forall n: nat, sum(k = 1..n, k^2) = n*(n + 1)*(2*n + 1)/6` -/
theorem sum_e9c9a8c24260 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) ^ 2) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat) ^ 2) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 1) (fun k : Int => (k : Rat) ^ 2) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (2 * ((n + 1 : Int) : Rat) + 1) / 6
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 1 n (fun k : Int => (k : Rat) ^ 2) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 2 := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat) ^ 2) = ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 2 := rfl,
        ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) + ((n : Rat) + 1) ^ 2 := cast% sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        6 : sum 1 n (fun k : Int => (k : Rat) ^ 2) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := ih2,
        -1 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (2 * ((n + 1 : Int) : Rat) + 1) / 6 * 6 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (2 * ((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        1 : (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear [])]
      from 6 := regular% 6 := by linear []

/-- `forall n: nat, sum(k = 1..n, k^3) = n^2*(n + 1)^2/4` -/
theorem sum_1fec7b367aea :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) ^ 3) = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat) ^ 3) = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 1) (fun k : Int => (k : Rat) ^ 3) = ((n + 1 : Int) : Rat) ^ 2 * (((n + 1 : Int) : Rat) + 1) ^ 2 / 4
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 1 n (fun k : Int => (k : Rat) ^ 3) = ((sum 1 n (fun k : Int => k ^ 3) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 3 := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat) ^ 3) = ((sum 1 (n + 1) (fun k : Int => k ^ 3) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 3 := rfl,
        ((sum 1 (n + 1) (fun k : Int => k ^ 3) : Int) : Rat) = ((sum 1 n (fun k : Int => k ^ 3) : Int) : Rat) + ((n : Rat) + 1) ^ 3 := cast% sum 1 n (fun k : Int => k ^ 3) + (n + 1) ^ 3 := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        4 : sum 1 n (fun k : Int => (k : Rat) ^ 3) = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 := ih2,
        -1 : ((n + 1 : Int) : Rat) ^ 2 * (((n + 1 : Int) : Rat) + 1) ^ 2 / 4 * 4 = ((n + 1 : Int) : Rat) ^ 2 * (((n + 1 : Int) : Rat) + 1) ^ 2 := Algebra.Regular.div_mul_cancel (regular% 4 := by linear []),
        1 : (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 * 4 = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 := Algebra.Regular.div_mul_cancel (regular% 4 := by linear [])]
      from 4 := regular% 4 := by linear []

/-- `forall n: nat, sum(k = 1..n, 1/(k*(k + 1))) = n/(n + 1)` -/
theorem sum_15f5b029ec00 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = (n : Rat) / ((n : Rat) + 1) := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = (n : Rat) / ((n : Rat) + 1)) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 1) (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = ((n + 1 : Int) : Rat) / (((n + 1 : Int) : Rat) + 1)
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 1 (n + 1) (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) + 1 / (((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        ((n : Rat) + 1) * ((n : Rat) + 2) : sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = (n : Rat) / ((n : Rat) + 1) := ih2,
        -(n : Rat) - 1 : ((n + 1 : Int) : Rat) / (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 1) = ((n + 1 : Int) : Rat) := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, (((n + 1 : Int) : Rat) + 1) * 1 = (n : Rat) + 2 with [ ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]) (regular% n + 2 := by linear [h2])),
        1 : 1 / (((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)) * (((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)) = 1 := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * 1 = ((n : Rat) + 1) * ((n : Rat) + 2) with [ ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]) (.mul (regular% n + 1 := by linear [h2]) (regular% n + 2 := by linear [h2]))),
        (n : Rat) + 2 : (n : Rat) / ((n : Rat) + 1) * ((n : Rat) + 1) = (n : Rat) := Algebra.Regular.div_mul_cancel (regular% n + 1 := by linear [h2])]
      from ((n : Rat) + 1) * ((n : Rat) + 2) := .mul (regular% n + 1 := by linear [h2]) (regular% n + 2 := by linear [h2])

/-!
```
def Catalan(0) = 1
def Catalan(n + 1) = Catalan(n)*(4*n + 2)/(n + 2)
```
-/

def Catalan_8dc4f256 (n : Int) : Rat :=
  if n = 0 then 1
  else if 1 ≤ n then Catalan_8dc4f256 (n - 1) * (4 * ((n : Rat) - 1) + 2) / ((n : Rat) + 1)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

/-- `forall n: nat, Catalan(n) = binomial(2*n, n)/(n + 1)` -/
theorem Catalan_binomial_3edf535ff8b8 :
    ∀ n : Int, 0 ≤ n → Catalan_8dc4f256 n = (binomial (2 * n) n : Rat) / ((n : Rat) + 1) := by
  have hstep1 : ∀ n j : Int, 1 ≤ n → n - 1 = j → Catalan_8dc4f256 n = Catalan_8dc4f256 j * (4 * ((n : Rat) - 1) + 2) / ((n : Rat) + 1) := by
    rintro n _ h1 rfl
    exact (Catalan_8dc4f256.eq_1 n).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro n h1
  refine window_induction (fun n : Int => Catalan_8dc4f256 n = (binomial (2 * n) n : Rat) / ((n : Rat) + 1)) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, Catalan_8dc4f256 (n + 1) = (binomial (2 * (n + 1)) (n + 1) : Rat) / (((n + 1 : Int) : Rat) + 1)
      with [
        (((n + 1) * binomial (2 * n + 2) (n + 1) : Int) : Rat) = ((n : Rat) + 1) * (binomial (2 * n + 2) (n + 1) : Rat) := cast% (n + 1) * binomial (2 * n + 2) (n + 1) := rfl,
        (((2 * n + 2) * binomial (2 * n + 1) n : Int) : Rat) = (2 * (n : Rat) + 2) * (binomial (2 * n + 1) n : Rat) := cast% (2 * n + 2) * binomial (2 * n + 1) n := rfl,
        (((2 * n + 1 - n) * binomial (2 * n + 1) n : Int) : Rat) = (2 * (n : Rat) + 1 - (n : Rat)) * (binomial (2 * n + 1) n : Rat) := cast% (2 * n + 1 - n) * binomial (2 * n + 1) n := rfl,
        (((2 * n + 1) * binomial (2 * n) n : Int) : Rat) = (2 * (n : Rat) + 1) * (binomial (2 * n) n : Rat) := cast% (2 * n + 1) * binomial (2 * n) n := rfl,
        (binomial (2 * (n + 1)) (n + 1) : Rat) = (binomial (2 * n + 2) (n + 1) : Rat) := cast% binomial (2 * n + 2) (n + 1) := congrArg (fun z : Int => binomial z (n + 1)) (by linear),
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        Catalan_8dc4f256 (n + 1) = Catalan_8dc4f256 n * (4 * (((n + 1 : Int) : Rat) - 1) + 2) / (((n + 1 : Int) : Rat) + 1) := hstep1 _ _ (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        2 * ((n : Rat) + 1) * (2 * (n : Rat) + 1) : Catalan_8dc4f256 n = (binomial (2 * n) n : Rat) / ((n : Rat) + 1) := ih2,
        -(n : Rat) - 1 : (binomial (2 * (n + 1)) (n + 1) : Rat) / (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 1) = (binomial (2 * (n + 1)) (n + 1) : Rat) := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, (((n + 1 : Int) : Rat) + 1) * 1 = (n : Rat) + 2 with [ ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]) (regular% n + 2 := by linear [h2])),
        (n : Rat) + 1 : Catalan_8dc4f256 n * (4 * (((n + 1 : Int) : Rat) - 1) + 2) / (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 1) = Catalan_8dc4f256 n * (4 * (((n + 1 : Int) : Rat) - 1) + 2) := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, (((n + 1 : Int) : Rat) + 1) * 1 = (n : Rat) + 2 with [ ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]) (regular% n + 2 := by linear [h2])),
        4 * (n : Rat) + 2 : (binomial (2 * n) n : Rat) / ((n : Rat) + 1) * ((n : Rat) + 1) = (binomial (2 * n) n : Rat) := Algebra.Regular.div_mul_cancel (regular% n + 1 := by linear [h2]),
        2 : (((2 * n + 1) * binomial (2 * n) n : Int) : Rat) = (((2 * n + 1 - n) * binomial (2 * n + 1) n : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (2 * n + 1) (by linear [2 * h2]) rfl),
        1 : (((2 * n + 2) * binomial (2 * n + 1) n : Int) : Rat) = (((n + 1) * binomial (2 * n + 2) (n + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_both (2 * n + 2) (n + 1) (by linear [2 * h2]) (Int.add_assoc ..) rfl)]
      from ((n : Rat) + 1) * ((n : Rat) + 2) := .mul (regular% n + 1 := by linear [h2]) (regular% n + 2 := by linear [h2])

/-- `forall n: nat, sum(k = 1..n, k*factorial(k)) = factorial(n + 1) - 1` -/
theorem sum_factorial_cbe3c36fcce5 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * factorial k) = factorial (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => factorial (k + 1) = sum 1 k (fun k : Int => k * factorial k) + 1) ?_ ?_ ?_
  · omega
  · simp [factorial_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : factorial (k + 2 - 1) = factorial (k + 1) := by same_arguments
    note he2 : factorial (k + 2) = k * factorial (k + 1) + 2 * factorial (k + 1) := by rewrite [factorial_unroll]; rewrite [if_neg (by omega)]; rewrite [he1.1]; algebra
    note he3 : factorial (k + 1 + 1) = k * factorial (k + 1) + 2 * factorial (k + 1) := by apply Eq.trans _ he2.1; same_arguments
    note he4 : sum 1 (k + 1 - 1) (fun k : Int => k * factorial k) = sum 1 k (fun k : Int => k * factorial k) := by same_arguments
    note he5 : sum 1 (k + 1) (fun k : Int => k * factorial k) = k * factorial (k + 1) + factorial (k + 1) + sum 1 k (fun k : Int => k * factorial k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he4.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he5.1, he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, (n + 1)*binomial(2*n + 2, n + 1) = 2*(2*n + 1)*binomial(2*n, n)` -/
theorem binomial_e91a851ecebc :
    ∀ n : Int, 0 ≤ n → (n + 1) * binomial (2 * n + 2) (n + 1) = 2 * (2 * n + 1) * binomial (2 * n) n := by
  intro n h1
  exact algebra% Int, (n + 1) * binomial (2 * n + 2) (n + 1) = 2 * (2 * n + 1) * binomial (2 * n) n
    using [
      -2 : (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_raise_top (2 * n + 1) (by linear [2 * h1]) rfl,
      -1 : (2 * n + 2) * binomial (2 * n + 1) n = (n + 1) * binomial (2 * n + 2) (n + 1) := binomial_raise_both (2 * n + 2) (n + 1) (by linear [2 * h1]) (Int.add_assoc ..) rfl]

/-- `forall m n: nat, binomial(n + 1, m + 1) = binomial(n, m + 1) + binomial(n, m)` -/
theorem binomial_f41e030afe27 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → binomial (n + 1) (m + 1) = binomial n (m + 1) + binomial n m := by
  intro m h1 n h2
  exact algebra% Int, binomial (n + 1) (m + 1) = binomial n (m + 1) + binomial n m
    using [
      -1 : (n + 1) * binomial n m = (m + 1) * binomial (n + 1) (m + 1) := binomial_raise_both (n + 1) (m + 1) h2 rfl rfl,
      -1 : (n + 1) * binomial n (m + 1) = (n + 1 - (m + 1)) * binomial (n + 1) (m + 1) := binomial_raise_top (n + 1) h2 rfl]
    from n + 1 := .int (a := (n + 1)) (by linear [h2])

/-- `forall m n: nat, (m + 1)*binomial(n + 1, m + 1) = (n + 1)*binomial(n, m)` -/
theorem binomial_5cc9ccd360c5 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → (m + 1) * binomial (n + 1) (m + 1) = (n + 1) * binomial n m := by
  intro m h1 n h2
  exact algebra% Int, (m + 1) * binomial (n + 1) (m + 1) = (n + 1) * binomial n m
    using [
      -1 : (n + 1) * binomial n m = (m + 1) * binomial (n + 1) (m + 1) := binomial_raise_both (n + 1) (m + 1) h2 rfl rfl]

/-- `forall m n: nat, (m + 1)*binomial(n, m + 1) = (n - m)*binomial(n, m)` -/
theorem binomial_70f8b15ac524 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → (m + 1) * binomial n (m + 1) = (n - m) * binomial n m := by
  intro m h1 n h2
  exact algebra% Int, (m + 1) * binomial n (m + 1) = (n - m) * binomial n m
    using [
      m - n : (n + 1) * binomial n m = (m + 1) * binomial (n + 1) (m + 1) := binomial_raise_both (n + 1) (m + 1) h2 rfl rfl,
      m + 1 : (n + 1) * binomial n (m + 1) = (n + 1 - (m + 1)) * binomial (n + 1) (m + 1) := binomial_raise_top (n + 1) h2 rfl]
    from n + 1 := .int (a := (n + 1)) (by linear [h2])

/-- `forall n: nat, lucas(n + 1) = fib(n + 2) + fib(n)` -/
theorem lucas_fib_a898d79dfc8e :
    ∀ n : Int, 0 ≤ n → lucas (n + 1) = fib (n + 2) + fib n := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * fib k + fib (k + 1) = lucas (k + 1) ∧ 2 * lucas (k + 2) = 5 * fib (k + 1) + lucas (k + 1)) ?_ ?_ ?_
  · omega
  · simp [fib_unroll, lucas_unroll] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2⟩ := ih.1
    set_aside ih1 ih2
    note he1 : fib (k + 2 - 1) = fib (k + 1) := by same_arguments
    note he2 : fib (k + 2 - 2) = fib k := by same_arguments
    note he3 : fib (k + 2) = fib k + fib (k + 1) := by rewrite [fib_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : fib (k + 1 + 1) = fib k + fib (k + 1) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : lucas (k + 1 + 1) = lucas (k + 2) := by same_arguments
    note he6 : lucas (k + 3 - 1) = lucas (k + 2) := by same_arguments
    note he7 : lucas (k + 3 - 2) = lucas (k + 1) := by same_arguments
    note he8 : lucas (k + 3) = lucas (k + 2) + lucas (k + 1) := by rewrite [lucas_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he6.1, he7.1]; algebra
    note he9 : lucas (k + 1 + 2) = lucas (k + 2) + lucas (k + 1) := by apply Eq.trans _ he8.1; same_arguments
    refine ⟨⟨?_, ?_⟩, ?_⟩
    · rewrite [he4.1, he5.1]; refine eq_of_scaled 2 (eq_modulo ih1 (1 : Int) (eq_modulo ih2 (-1 : Int) ?_)); algebra
    · rewrite [he9.1, he4.1, he5.1]; refine eq_of_scaled 2 (eq_modulo ih1 (-5 : Int) (eq_modulo ih2 (1 : Int) ?_)); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall m n: nat, fib(m + n + 1) = fib(m + 1)*fib(n + 1) + fib(m)*fib(n)` -/
theorem fib_ecdfd5b223a9 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → fib (m + n + 1) = fib (m + 1) * fib (n + 1) + fib m * fib n := by
  intro m h1 n h2
  refine window_induction (fun n : Int => fib (m + n + 1) = fib (m + 1) * fib (n + 1) + fib m * fib n) (0 : Int) 1
    ⟨?_, ?_⟩ ?_ n h2
  · exact algebra% Int, fib (m + 0 + 1) = fib (m + 1) * fib (0 + 1) + fib m * fib 0
      with [
        fib 0 = 0 := (by decide +kernel : fib 0 = 0),
        fib (0 + 1) = 1 := (by decide +kernel : fib (0 + 1) = 1),
        fib (m + 0 + 1) = fib (m + 1) := congrArg fib (by linear)]
  · exact algebra% Int, fib (m + 1 + 1) = fib (m + 1) * fib (1 + 1) + fib m * fib 1
      with [
        fib 1 = 1 := (by decide +kernel : fib 1 = 1),
        fib (1 + 1) = 1 := (by decide +kernel : fib (1 + 1) = 1),
        fib (m + 1 + 1) = fib (m + 2) := congrArg fib (Int.add_assoc ..),
        fib (m + 2) = fib (m + 1) + fib m := fib_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  · intro n h3 ih3
    exact algebra% Int, fib (m + (n + 2) + 1) = fib (m + 1) * fib (n + 2 + 1) + fib m * fib (n + 2)
      with [
        fib (n + 1 + 1) = fib (n + 2) := congrArg fib (Int.add_assoc ..),
        fib (m + (n + 1) + 1) = fib (m + n + 2) := congrArg fib (by linear),
        fib (n + 2 + 1) = fib (n + 3) := congrArg fib (Int.add_assoc ..),
        fib (n + 3) = fib (n + 2) + fib (n + 1) := fib_step (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        fib (n + 2) = fib (n + 1) + fib n := fib_step (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        fib (m + (n + 2) + 1) = fib (m + n + 3) := congrArg fib (by linear),
        fib (m + n + 3) = fib (m + n + 2) + fib (m + n + 1) := fib_step (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        fib (m + n + 2) = fib (m + n + 1) + fib (m + n) := fib_step (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        1 : fib (m + n + 1) = fib (m + 1) * fib (n + 1) + fib m * fib n := ih3.1,
        1 : fib (m + (n + 1) + 1) = fib (m + 1) * fib (n + 1 + 1) + fib m * fib (n + 1) := ih3.2]

/-- `forall n: nat, fib(n + 1)^2 - fib(n)*fib(n + 2) = (-1)^n` -/
theorem fib_8fa1be709d31 :
    ∀ n : Int, 0 ≤ n → fib (n + 1) ^ 2 - fib n * fib (n + 2) = pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => pow (-1) k + fib k ^ 2 + fib (k + 1) * fib k = fib (k + 1) ^ 2) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, fib_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : fib (k + 2 - 1) = fib (k + 1) := by same_arguments
    note he2 : fib (k + 2 - 2) = fib k := by same_arguments
    note he3 : fib (k + 2) = fib k + fib (k + 1) := by rewrite [fib_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
    note he5 : pow (-1) (k + 1) = -1 * pow (-1) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he4.1]; algebra
    note he6 : fib (k + 1 + 1) = fib k + fib (k + 1) := by apply Eq.trans _ he3.1; same_arguments
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he5.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall m n: nat, lucas(m + n) + lucas(m + n + 2) = lucas(m + 1)*lucas(n + 1) + lucas(m)*lucas(n)` -/
theorem lucas_697d8a638b04 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → lucas (m + n) + lucas (m + n + 2) = lucas (m + 1) * lucas (n + 1) + lucas m * lucas n := by
  intro m h1 n h2
  refine window_induction (fun n : Int => lucas (m + n) + lucas (m + n + 2) = lucas (m + 1) * lucas (n + 1) + lucas m * lucas n) (0 : Int) 1
    ⟨?_, ?_⟩ ?_ n h2
  · exact algebra% Int, lucas (m + 0) + lucas (m + 0 + 2) = lucas (m + 1) * lucas (0 + 1) + lucas m * lucas 0
      with [
        lucas 0 = 2 := (by decide +kernel : lucas 0 = 2),
        lucas (0 + 1) = 1 := (by decide +kernel : lucas (0 + 1) = 1),
        lucas (m + 0 + 2) = lucas (m + 2) := congrArg lucas (by linear),
        lucas (m + 2) = lucas (m + 1) + lucas m := lucas_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        lucas (m + 0) = lucas m := congrArg lucas (by linear)]
  · exact algebra% Int, lucas (m + 1) + lucas (m + 1 + 2) = lucas (m + 1) * lucas (1 + 1) + lucas m * lucas 1
      with [
        lucas 1 = 1 := (by decide +kernel : lucas 1 = 1),
        lucas (1 + 1) = 3 := (by decide +kernel : lucas (1 + 1) = 3),
        lucas (m + 1 + 2) = lucas (m + 3) := congrArg lucas (Int.add_assoc ..),
        lucas (m + 3) = lucas (m + 2) + lucas (m + 1) := lucas_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        lucas (m + 2) = lucas (m + 1) + lucas m := lucas_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  · intro n h3 ih3
    exact algebra% Int, lucas (m + (n + 2)) + lucas (m + (n + 2) + 2) = lucas (m + 1) * lucas (n + 2 + 1) + lucas m * lucas (n + 2)
      with [
        lucas (n + 1 + 1) = lucas (n + 2) := congrArg lucas (Int.add_assoc ..),
        lucas (m + (n + 1) + 2) = lucas (m + n + 3) := congrArg lucas (by linear),
        lucas (m + (n + 1)) = lucas (m + n + 1) := congrArg lucas (by linear),
        lucas (n + 2 + 1) = lucas (n + 3) := congrArg lucas (Int.add_assoc ..),
        lucas (n + 3) = lucas (n + 2) + lucas (n + 1) := lucas_step (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        lucas (n + 2) = lucas (n + 1) + lucas n := lucas_step (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        lucas (m + (n + 2) + 2) = lucas (m + n + 4) := congrArg lucas (by linear),
        lucas (m + n + 4) = lucas (m + n + 3) + lucas (m + n + 2) := lucas_step (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        lucas (m + n + 3) = lucas (m + n + 2) + lucas (m + n + 1) := lucas_step (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        lucas (m + (n + 2)) = lucas (m + n + 2) := congrArg lucas (by linear),
        lucas (m + n + 2) = lucas (m + n + 1) + lucas (m + n) := lucas_step (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        1 : lucas (m + n) + lucas (m + n + 2) = lucas (m + 1) * lucas (n + 1) + lucas m * lucas n := ih3.1,
        1 : lucas (m + (n + 1)) + lucas (m + (n + 1) + 2) = lucas (m + 1) * lucas (n + 1 + 1) + lucas m * lucas (n + 1) := ih3.2]

/-- `forall n: nat, lucas(n)*lucas(n + 2) - lucas(n + 1)^2 = 5*(-1)^n` -/
theorem lucas_ec2a85e356df :
    ∀ n : Int, 0 ≤ n → lucas n * lucas (n + 2) - lucas (n + 1) ^ 2 = 5 * pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => 5 * pow (-1) k + lucas (k + 1) ^ 2 = lucas k * lucas (k + 1) + lucas k ^ 2) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, lucas_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : lucas (k + 2 - 1) = lucas (k + 1) := by same_arguments
    note he2 : lucas (k + 2 - 2) = lucas k := by same_arguments
    note he3 : lucas (k + 2) = lucas (k + 1) + lucas k := by rewrite [lucas_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
    note he5 : pow (-1) (k + 1) = -1 * pow (-1) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he4.1]; algebra
    note he6 : lucas (k + 1 + 1) = lucas (k + 1) + lucas k := by apply Eq.trans _ he3.1; same_arguments
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he5.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 0..n, fib(k)) = fib(n + 2) - 1` -/
theorem sum_fib_9a10aa999e46 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => fib k) = fib (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => fib (k + 2) = sum 0 k (fun k : Int => fib k) + 1) ?_ ?_ ?_
  · omega
  · simp [fib_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : fib (k + 3 - 1) = fib (k + 2) := by same_arguments
    note he2 : fib (k + 3 - 2) = fib (k + 1) := by same_arguments
    note he3 : fib (k + 3) = fib (k + 1) + fib (k + 2) := by rewrite [fib_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : fib (k + 1 + 2) = fib (k + 1) + fib (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => fib k) = sum 0 k (fun k : Int => fib k) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => fib k) = fib (k + 1) + sum 0 k (fun k : Int => fib k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-!
```
def triangle(n: nat) = sum(k = 1..n, k)
```
-/

def triangle_8219d95d (n : Int) : Int :=
  sum 1 n (fun k : Int => k)

/-- `forall n: nat, triangle(n) = n*(n + 1)/2` -/
theorem triangle_600ca5a86c85 :
    ∀ n : Int, 0 ≤ n → (triangle_8219d95d n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := by
  intro n h1
  refine window_induction (fun n : Int => (triangle_8219d95d n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, (triangle_8219d95d (n + 1) : Rat) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) / 2
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        (triangle_8219d95d n : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) := cast% sum 1 n (fun k : Int => k) := triangle_8219d95d.eq_1 n,
        (triangle_8219d95d (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        2 : (triangle_8219d95d n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := ih2,
        -1 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) / 2 * 2 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear []),
        1 : (n : Rat) * ((n : Rat) + 1) / 2 * 2 = (n : Rat) * ((n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]
      from 2 := regular% 2 := by linear []

/-!
```
def triangle(n: nat) = sum(k = 1..n, k)
def tetrahedron(n: nat) = sum(k = 1..n, triangle(k))
```
-/

def tetrahedron_5a507123 (n : Int) : Int :=
  sum 1 n (fun k : Int => triangle_8219d95d k)

/-- `forall n: nat, tetrahedron(n) = n*(n + 1)*(n + 2)/6` -/
theorem tetrahedron_3f8239579803 :
    ∀ n : Int, 0 ≤ n → (tetrahedron_5a507123 n : Rat) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 := by
  intro n h1
  refine window_induction (fun n : Int => (tetrahedron_5a507123 n : Rat) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, (tetrahedron_5a507123 (n + 2) : Rat) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) / 6
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        (tetrahedron_5a507123 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 1),
        (tetrahedron_5a507123 n : Rat) = ((sum 1 n (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 n (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 n,
        (tetrahedron_5a507123 (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) + (triangle_8219d95d (n + 2) : Rat) := cast% sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (triangle_8219d95d (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 2) := cast% sum 1 (n + 1) (fun k : Int => k) + (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) = ((sum 1 n (fun k : Int => triangle_8219d95d k) : Int) : Rat) + (triangle_8219d95d (n + 1) : Rat) := cast% sum 1 n (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (triangle_8219d95d (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        -6 : (tetrahedron_5a507123 n : Rat) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 := ih2.1,
        12 : (tetrahedron_5a507123 (n + 1) : Rat) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) / 6 := ih2.2,
        -1 : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) / 6 * 6 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        2 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) / 6 * 6 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        -1 : (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear [])]
      from 6 := regular% 6 := by linear []

/-!
```
def pyramid(n: nat) = sum(k = 1..n, k^2)
```
-/

def pyramid_a3862a8e (n : Int) : Int :=
  sum 1 n (fun k : Int => k ^ 2)

/-- `forall n: nat, pyramid(n) = n*(n + 1)*(2*n + 1)/6` -/
theorem pyramid_6b84562bd3cb :
    ∀ n : Int, 0 ≤ n → (pyramid_a3862a8e n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := by
  intro n h1
  refine window_induction (fun n : Int => (pyramid_a3862a8e n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, (pyramid_a3862a8e (n + 1) : Rat) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (2 * ((n + 1 : Int) : Rat) + 1) / 6
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        (pyramid_a3862a8e n : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 n (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 n,
        (pyramid_a3862a8e (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) + ((n : Rat) + 1) ^ 2 := cast% sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        6 : (pyramid_a3862a8e n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := ih2,
        -1 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (2 * ((n + 1 : Int) : Rat) + 1) / 6 * 6 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (2 * ((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        1 : (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear [])]
      from 6 := regular% 6 := by linear []

/-- `forall n: nat, 3*tetrahedron(n) = n*triangle(n + 1)` -/
theorem tetrahedron_triangle_819cd7445664 :
    ∀ n : Int, 0 ≤ n → 3 * tetrahedron_5a507123 n = n * triangle_8219d95d (n + 1) := by
  intro n h1
  refine window_induction (fun n : Int => 3 * tetrahedron_5a507123 n = n * triangle_8219d95d (n + 1)) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Int, 3 * tetrahedron_5a507123 (n + 2) = (n + 2) * triangle_8219d95d (n + 2 + 1)
      with [
        triangle_8219d95d (n + 1 + 1) = triangle_8219d95d (n + 2) := congrArg triangle_8219d95d (Int.add_assoc ..),
        tetrahedron_5a507123 (n + 1) = sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 1),
        tetrahedron_5a507123 n = sum 1 n (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 n,
        triangle_8219d95d (n + 2 + 1) = triangle_8219d95d (n + 3) := congrArg triangle_8219d95d (Int.add_assoc ..),
        triangle_8219d95d (n + 3) = sum 1 (n + 3) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 3),
        sum 1 (n + 3) (fun k : Int => k) = sum 1 (n + 2) (fun k : Int => k) + (n + 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        tetrahedron_5a507123 (n + 2) = sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 2),
        sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) = sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        triangle_8219d95d (n + 2) = sum 1 (n + 2) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 2),
        sum 1 (n + 2) (fun k : Int => k) = sum 1 (n + 1) (fun k : Int => k) + (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) = sum 1 n (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        triangle_8219d95d (n + 1) = sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
        sum 1 (n + 1) (fun k : Int => k) = sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        -1 : 3 * tetrahedron_5a507123 n = n * triangle_8219d95d (n + 1) := ih2.1,
        2 : 3 * tetrahedron_5a507123 (n + 1) = (n + 1) * triangle_8219d95d (n + 1 + 1) := ih2.2]

/-!
```
def pyramid(n: nat) = sum(k = 1..n, k^2)
def hexagon(n: nat) = sum(k = 1..n, 4*k - 3)
```
-/

def hexagon_c1ae98b4 (n : Int) : Int :=
  sum 1 n (fun k : Int => 4 * k - 3)

/-- `forall n: nat, 6*pyramid(n) = n*hexagon(n + 1)` -/
theorem pyramid_hexagon_80336f87c40f :
    ∀ n : Int, 0 ≤ n → 6 * pyramid_a3862a8e n = n * hexagon_c1ae98b4 (n + 1) := by
  intro n h1
  refine window_induction (fun n : Int => 6 * pyramid_a3862a8e n = n * hexagon_c1ae98b4 (n + 1)) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Int, 6 * pyramid_a3862a8e (n + 2) = (n + 2) * hexagon_c1ae98b4 (n + 2 + 1)
      with [
        hexagon_c1ae98b4 (n + 1 + 1) = hexagon_c1ae98b4 (n + 2) := congrArg hexagon_c1ae98b4 (Int.add_assoc ..),
        hexagon_c1ae98b4 (n + 2) = sum 1 (n + 2) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 2),
        pyramid_a3862a8e (n + 1) = sum 1 (n + 1) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 1),
        hexagon_c1ae98b4 (n + 1) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 1),
        pyramid_a3862a8e n = sum 1 n (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 n,
        hexagon_c1ae98b4 (n + 2 + 1) = hexagon_c1ae98b4 (n + 3) := congrArg hexagon_c1ae98b4 (Int.add_assoc ..),
        hexagon_c1ae98b4 (n + 3) = sum 1 (n + 3) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 3),
        sum 1 (n + 3) (fun k : Int => 4 * k - 3) = sum 1 (n + 2) (fun k : Int => 4 * k - 3) + (4 * (n + 3) - 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        sum 1 (n + 2) (fun k : Int => 4 * k - 3) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) + (4 * (n + 2) - 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        sum 1 (n + 1) (fun k : Int => 4 * k - 3) = sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        pyramid_a3862a8e (n + 2) = sum 1 (n + 2) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 2),
        sum 1 (n + 2) (fun k : Int => k ^ 2) = sum 1 (n + 1) (fun k : Int => k ^ 2) + (n + 2) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        sum 1 (n + 1) (fun k : Int => k ^ 2) = sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        -1 : 6 * pyramid_a3862a8e n = n * hexagon_c1ae98b4 (n + 1) := ih2.1,
        2 : 6 * pyramid_a3862a8e (n + 1) = (n + 1) * hexagon_c1ae98b4 (n + 1 + 1) := ih2.2]

/-- `forall n: nat, sum(k = 1..n, k*triangle(k)) = n*(n + 1)*(n + 2)*(3*n + 1)/24` -/
theorem sum_triangle_c257a536cbd0 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * (3 * (n : Rat) + 1) / 24 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * (3 * (n : Rat) + 1) / 24) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 2) (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) * (3 * ((n + 2 : Int) : Rat) + 1) / 24
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = ((sum 1 (n + 1) (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) := sum_eq_cast fun k => cast% k * triangle_8219d95d k := rfl,
        sum 1 n (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = ((sum 1 n (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) := sum_eq_cast fun k => cast% k * triangle_8219d95d k := rfl,
        sum 1 (n + 2) (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = ((sum 1 (n + 2) (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) := sum_eq_cast fun k => cast% k * triangle_8219d95d k := rfl,
        ((sum 1 (n + 2) (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) + ((n : Rat) + 2) * (triangle_8219d95d (n + 2) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k * triangle_8219d95d k) + (n + 2) * triangle_8219d95d (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (triangle_8219d95d (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 2) := cast% sum 1 (n + 1) (fun k : Int => k) + (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 1 (n + 1) (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) = ((sum 1 n (fun k : Int => k * triangle_8219d95d k) : Int) : Rat) + ((n : Rat) + 1) * (triangle_8219d95d (n + 1) : Rat) := cast% sum 1 n (fun k : Int => k * triangle_8219d95d k) + (n + 1) * triangle_8219d95d (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (triangle_8219d95d (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        -24 * (n : Rat) - 48 : sum 1 n (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * (3 * (n : Rat) + 1) / 24 := ih2.1,
        48 * (n : Rat) + 72 : sum 1 (n + 1) (fun k : Int => (k : Rat) * (triangle_8219d95d k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) * (3 * ((n + 1 : Int) : Rat) + 1) / 24 := ih2.2,
        -(n : Rat) - 1 : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) * (3 * ((n + 2 : Int) : Rat) + 1) / 24 * 24 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) * (3 * ((n + 2 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 24 := by linear []),
        2 * (n : Rat) + 3 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) * (3 * ((n + 1 : Int) : Rat) + 1) / 24 * 24 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) * (3 * ((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 24 := by linear []),
        -(n : Rat) - 2 : (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * (3 * (n : Rat) + 1) / 24 * 24 = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * (3 * (n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 24 := by linear [])]
      from 24 * ((n : Rat) + 1) := .mul (regular% 24 := by linear []) (regular% n + 1 := by linear [h2])

/-!
```
def J(0) = 0
def J(1) = 1
def J(n + 2) = J(n + 1) + 2*J(n)
```
-/

def J_b1cb8b17 (n : Int) : Int :=
  if n = 0 then 0
  else if n = 1 then 1
  else if 2 ≤ n then J_b1cb8b17 (n - 1) + 2 * J_b1cb8b17 (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

/-- `forall n: nat, J(n) = (2^n - (-1)^n)/3` -/
theorem J_86bb57233959 :
    ∀ n : Int, 0 ≤ n → (J_b1cb8b17 n : Rat) = (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3 := by
  have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → J_b1cb8b17 n = J_b1cb8b17 j + 2 * J_b1cb8b17 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (J_b1cb8b17.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro n h1
  refine window_induction (fun n : Int => (J_b1cb8b17 n : Rat) = (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, (J_b1cb8b17 (n + 2) : Rat) = (zpow (2 : Rat) (n + 2) - zpow (-1 : Rat) (n + 2)) / 3
      with [
        zpow (-1 : Rat) n = (pow (-1) n : Rat) := zpow_eq_cast (cast% -1 := rfl) (h2),
        zpow (2 : Rat) n = (pow 2 n : Rat) := zpow_eq_cast (cast% 2 := rfl) (h2),
        zpow (-1 : Rat) (n + 1) = (pow (-1) (n + 1) : Rat) := zpow_eq_cast (cast% -1 := rfl) (by linear [h2]),
        (pow (-1) (n + 1) : Rat) = (pow (-1) n : Rat) * (pow (-1) 1 : Rat) := cast% pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
        (pow (-1) 1 : Rat) = -1 := cast% -1 := (by decide +kernel : pow (-1) 1 = -1),
        zpow (2 : Rat) (n + 1) = (pow 2 (n + 1) : Rat) := zpow_eq_cast (cast% 2 := rfl) (by linear [h2]),
        (pow 2 (n + 1) : Rat) = (pow 2 n : Rat) * 2 ^ 1 := cast% pow 2 n * 2 ^ 1 := pow_peel 1 h2 rfl,
        zpow (-1 : Rat) (n + 2) = (pow (-1) (n + 2) : Rat) := zpow_eq_cast (cast% -1 := rfl) (by linear [h2]),
        (pow (-1) (n + 2) : Rat) = (pow (-1) n : Rat) * (pow (-1) 0 : Rat) := cast% pow (-1) n * pow (-1) 0 := neg_one_pow_split (1 : Int) (by linear),
        (pow (-1) 0 : Rat) = 1 := cast% 1 := (by decide +kernel : pow (-1) 0 = 1),
        zpow (2 : Rat) (n + 2) = (pow 2 (n + 2) : Rat) := zpow_eq_cast (cast% 2 := rfl) (by linear [h2]),
        (pow 2 (n + 2) : Rat) = (pow 2 n : Rat) * 2 ^ 2 := cast% pow 2 n * 2 ^ 2 := pow_peel 2 h2 rfl,
        (J_b1cb8b17 (n + 2) : Rat) = (J_b1cb8b17 (n + 1) : Rat) + 2 * (J_b1cb8b17 n : Rat) := cast% J_b1cb8b17 (n + 1) + 2 * J_b1cb8b17 n := hstep1 _ _ _ (by linear [h2]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        6 : (J_b1cb8b17 n : Rat) = (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3 := ih2.1,
        3 : (J_b1cb8b17 (n + 1) : Rat) = (zpow (2 : Rat) (n + 1) - zpow (-1 : Rat) (n + 1)) / 3 := ih2.2,
        -1 : (zpow (2 : Rat) (n + 2) - zpow (-1 : Rat) (n + 2)) / 3 * 3 = zpow (2 : Rat) (n + 2) - zpow (-1 : Rat) (n + 2) := Algebra.Regular.div_mul_cancel (regular% 3 := by linear []),
        1 : (zpow (2 : Rat) (n + 1) - zpow (-1 : Rat) (n + 1)) / 3 * 3 = zpow (2 : Rat) (n + 1) - zpow (-1 : Rat) (n + 1) := Algebra.Regular.div_mul_cancel (regular% 3 := by linear []),
        2 : (zpow (2 : Rat) n - zpow (-1 : Rat) n) / 3 * 3 = zpow (2 : Rat) n - zpow (-1 : Rat) n := Algebra.Regular.div_mul_cancel (regular% 3 := by linear [])]
      from 3 := regular% 3 := by linear []

/-!
```
def JL(0) = 2
def JL(1) = 1
def JL(n + 2) = JL(n + 1) + 2*JL(n)
```
-/

def JL_f7b3a4d8 (n : Int) : Int :=
  if n = 0 then 2
  else if n = 1 then 1
  else if 2 ≤ n then JL_f7b3a4d8 (n - 1) + 2 * JL_f7b3a4d8 (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

/-- `forall n: nat, JL(n) = 2^n + (-1)^n` -/
theorem JL_fb7f6bd74d40 :
    ∀ n : Int, 0 ≤ n → JL_f7b3a4d8 n = pow 2 n + pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => pow (-1) k + pow 2 k = JL_f7b3a4d8 k ∧ JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 k = 3 * pow 2 k) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, JL_f7b3a4d8.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2⟩ := ih.1
    set_aside ih1 ih2
    note he1 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
    note he2 : pow (-1) (k + 1) = -1 * pow (-1) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
    note he3 : pow 2 (k + 1 - 1) = pow 2 k := by same_arguments
    note he4 : pow 2 (k + 1) = 2 * pow 2 k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he3.1]; algebra
    note he5 : JL_f7b3a4d8 (k + 2 - 1) = JL_f7b3a4d8 (k + 1) := by same_arguments
    note he6 : JL_f7b3a4d8 (k + 2 - 2) = JL_f7b3a4d8 k := by same_arguments
    note he7 : JL_f7b3a4d8 (k + 2) = JL_f7b3a4d8 (k + 1) + 2 * JL_f7b3a4d8 k := by rewrite [JL_f7b3a4d8.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : JL_f7b3a4d8 (k + 1 + 1) = JL_f7b3a4d8 (k + 1) + 2 * JL_f7b3a4d8 k := by apply Eq.trans _ he7.1; same_arguments
    refine ⟨⟨?_, ?_⟩, ?_⟩
    · rewrite [he2.1, he4.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (-1 : Int) ?_); algebra
    · rewrite [he8.1, he4.1]; refine eq_modulo ih2 (2 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall m n: nat, J(m + n) = 2^n*J(m) + (-1)^m*J(n)` -/
theorem J_97f993509cc0 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → J_b1cb8b17 (m + n) = pow 2 n * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 n := by
  have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → J_b1cb8b17 n = J_b1cb8b17 j + 2 * J_b1cb8b17 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (J_b1cb8b17.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro m h1 n h2
  refine window_induction (fun n : Int => J_b1cb8b17 (m + n) = pow 2 n * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 n) (0 : Int) 1
    ⟨?_, ?_⟩ ?_ n h2
  · exact algebra% Int, J_b1cb8b17 (m + 0) = pow 2 0 * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 0
      with [
        J_b1cb8b17 0 = 0 := (by decide +kernel : J_b1cb8b17 0 = 0),
        pow 2 0 = 1 := (by decide +kernel : pow 2 0 = 1),
        J_b1cb8b17 (m + 0) = J_b1cb8b17 m := congrArg J_b1cb8b17 (by linear)]
  · refine window_induction (fun m : Int => J_b1cb8b17 (m + 1) = pow 2 1 * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 1) (0 : Int) 0
      ?_ ?_ m h1
    · decide +kernel
    · intro m h3 ih3
      exact algebra% Int, J_b1cb8b17 (m + 1 + 1) = pow 2 1 * J_b1cb8b17 (m + 1) + pow (-1) (m + 1) * J_b1cb8b17 1
        with [
          J_b1cb8b17 1 = 1 := (by decide +kernel : J_b1cb8b17 1 = 1),
          pow (-1) (m + 1) = pow (-1) m * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
          pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
          pow 2 1 = 2 := (by decide +kernel : pow 2 1 = 2),
          J_b1cb8b17 (m + 1 + 1) = J_b1cb8b17 (m + 2) := congrArg J_b1cb8b17 (Int.add_assoc ..),
          J_b1cb8b17 (m + 2) = J_b1cb8b17 (m + 1) + 2 * J_b1cb8b17 m := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
        using [
          -1 : J_b1cb8b17 (m + 1) = pow 2 1 * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 1 := ih3]
  · intro n h3 ih3
    exact algebra% Int, J_b1cb8b17 (m + (n + 2)) = pow 2 (n + 2) * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 (n + 2)
      with [
        pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h3 rfl,
        J_b1cb8b17 (m + (n + 1)) = J_b1cb8b17 (m + n + 1) := congrArg J_b1cb8b17 (by linear),
        J_b1cb8b17 (n + 2) = J_b1cb8b17 (n + 1) + 2 * J_b1cb8b17 n := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        pow 2 (n + 2) = pow 2 n * 2 ^ 2 := pow_peel 2 h3 rfl,
        J_b1cb8b17 (m + (n + 2)) = J_b1cb8b17 (m + n + 2) := congrArg J_b1cb8b17 (by linear),
        J_b1cb8b17 (m + n + 2) = J_b1cb8b17 (m + n + 1) + 2 * J_b1cb8b17 (m + n) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        2 : J_b1cb8b17 (m + n) = pow 2 n * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 n := ih3.1,
        1 : J_b1cb8b17 (m + (n + 1)) = pow 2 (n + 1) * J_b1cb8b17 m + pow (-1) m * J_b1cb8b17 (n + 1) := ih3.2]

/-- `forall n: nat, J(n + 1)^2 - J(n)*J(n + 2) = (-2)^n` -/
theorem J_03b691af80b9 :
    ∀ n : Int, 0 ≤ n → J_b1cb8b17 (n + 1) ^ 2 - J_b1cb8b17 n * J_b1cb8b17 (n + 2) = pow (-2) n := by
  refine induction_in_blocks 0 0 1 (fun k => 4 * J_b1cb8b17 k ^ 2 + J_b1cb8b17 (k + 1) ^ 2 = 4 * (J_b1cb8b17 (k + 1) * J_b1cb8b17 k) + 1 ∧ 2 * pow (-2) k + 6 * (J_b1cb8b17 (k + 1) * J_b1cb8b17 k) + 1 = 3 * J_b1cb8b17 (k + 1) ^ 2) ?_ ?_ ?_
  · omega
  · simp [J_b1cb8b17.eq_1, pow_unroll] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2⟩ := ih.1
    set_aside ih1 ih2
    note he1 : J_b1cb8b17 (k + 2 - 1) = J_b1cb8b17 (k + 1) := by same_arguments
    note he2 : J_b1cb8b17 (k + 2 - 2) = J_b1cb8b17 k := by same_arguments
    note he3 : J_b1cb8b17 (k + 2) = 2 * J_b1cb8b17 k + J_b1cb8b17 (k + 1) := by rewrite [J_b1cb8b17.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : J_b1cb8b17 (k + 1 + 1) = 2 * J_b1cb8b17 k + J_b1cb8b17 (k + 1) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : pow (-2) (k + 1 - 1) = pow (-2) k := by same_arguments
    note he6 : pow (-2) (k + 1) = -2 * pow (-2) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1]; algebra
    refine ⟨⟨?_, ?_⟩, ?_⟩
    · rewrite [he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    · rewrite [he4.1, he6.1]; refine eq_modulo ih1 (-3 : Int) (eq_modulo ih2 (-2 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_of_scaled 2 (eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (-1 : Int) ?_)); algebra

/-- `forall m n: nat, 2*JL(m + n) + JL(m + n + 2) = JL(m + 1)*JL(n + 1) + 2*JL(m)*JL(n)` -/
theorem JL_90ea020c7851 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → 2 * JL_f7b3a4d8 (m + n) + JL_f7b3a4d8 (m + n + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (n + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 n := by
  have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → JL_f7b3a4d8 n = JL_f7b3a4d8 j + 2 * JL_f7b3a4d8 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (JL_f7b3a4d8.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro m h1 n h2
  refine window_induction (fun n : Int => 2 * JL_f7b3a4d8 (m + n) + JL_f7b3a4d8 (m + n + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (n + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 n) (0 : Int) 1
    ⟨?_, ?_⟩ ?_ n h2
  · exact algebra% Int, 2 * JL_f7b3a4d8 (m + 0) + JL_f7b3a4d8 (m + 0 + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (0 + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 0
      with [
        JL_f7b3a4d8 0 = 2 := (by decide +kernel : JL_f7b3a4d8 0 = 2),
        JL_f7b3a4d8 (0 + 1) = 1 := (by decide +kernel : JL_f7b3a4d8 (0 + 1) = 1),
        JL_f7b3a4d8 (m + 0 + 2) = JL_f7b3a4d8 (m + 2) := congrArg JL_f7b3a4d8 (by linear),
        JL_f7b3a4d8 (m + 2) = JL_f7b3a4d8 (m + 1) + 2 * JL_f7b3a4d8 m := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        JL_f7b3a4d8 (m + 0) = JL_f7b3a4d8 m := congrArg JL_f7b3a4d8 (by linear)]
  · exact algebra% Int, 2 * JL_f7b3a4d8 (m + 1) + JL_f7b3a4d8 (m + 1 + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (1 + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 1
      with [
        JL_f7b3a4d8 1 = 1 := (by decide +kernel : JL_f7b3a4d8 1 = 1),
        JL_f7b3a4d8 (1 + 1) = 5 := (by decide +kernel : JL_f7b3a4d8 (1 + 1) = 5),
        JL_f7b3a4d8 (m + 1 + 2) = JL_f7b3a4d8 (m + 3) := congrArg JL_f7b3a4d8 (Int.add_assoc ..),
        JL_f7b3a4d8 (m + 3) = JL_f7b3a4d8 (m + 2) + 2 * JL_f7b3a4d8 (m + 1) := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        JL_f7b3a4d8 (m + 2) = JL_f7b3a4d8 (m + 1) + 2 * JL_f7b3a4d8 m := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  · intro n h3 ih3
    exact algebra% Int, 2 * JL_f7b3a4d8 (m + (n + 2)) + JL_f7b3a4d8 (m + (n + 2) + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (n + 2 + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 (n + 2)
      with [
        JL_f7b3a4d8 (n + 1 + 1) = JL_f7b3a4d8 (n + 2) := congrArg JL_f7b3a4d8 (Int.add_assoc ..),
        JL_f7b3a4d8 (m + (n + 1) + 2) = JL_f7b3a4d8 (m + n + 3) := congrArg JL_f7b3a4d8 (by linear),
        JL_f7b3a4d8 (m + (n + 1)) = JL_f7b3a4d8 (m + n + 1) := congrArg JL_f7b3a4d8 (by linear),
        JL_f7b3a4d8 (n + 2 + 1) = JL_f7b3a4d8 (n + 3) := congrArg JL_f7b3a4d8 (Int.add_assoc ..),
        JL_f7b3a4d8 (n + 3) = JL_f7b3a4d8 (n + 2) + 2 * JL_f7b3a4d8 (n + 1) := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 1) + 2 * JL_f7b3a4d8 n := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        JL_f7b3a4d8 (m + (n + 2) + 2) = JL_f7b3a4d8 (m + n + 4) := congrArg JL_f7b3a4d8 (by linear),
        JL_f7b3a4d8 (m + n + 4) = JL_f7b3a4d8 (m + n + 3) + 2 * JL_f7b3a4d8 (m + n + 2) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        JL_f7b3a4d8 (m + n + 3) = JL_f7b3a4d8 (m + n + 2) + 2 * JL_f7b3a4d8 (m + n + 1) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        JL_f7b3a4d8 (m + (n + 2)) = JL_f7b3a4d8 (m + n + 2) := congrArg JL_f7b3a4d8 (by linear),
        JL_f7b3a4d8 (m + n + 2) = JL_f7b3a4d8 (m + n + 1) + 2 * JL_f7b3a4d8 (m + n) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        2 : 2 * JL_f7b3a4d8 (m + n) + JL_f7b3a4d8 (m + n + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (n + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 n := ih3.1,
        1 : 2 * JL_f7b3a4d8 (m + (n + 1)) + JL_f7b3a4d8 (m + (n + 1) + 2) = JL_f7b3a4d8 (m + 1) * JL_f7b3a4d8 (n + 1 + 1) + 2 * JL_f7b3a4d8 m * JL_f7b3a4d8 (n + 1) := ih3.2]

/-- `forall n: nat, JL(n)*JL(n + 2) - JL(n + 1)^2 = 9*(-2)^n` -/
theorem JL_f588cc66629f :
    ∀ n : Int, 0 ≤ n → JL_f7b3a4d8 n * JL_f7b3a4d8 (n + 2) - JL_f7b3a4d8 (n + 1) ^ 2 = 9 * pow (-2) n := by
  refine induction_in_blocks 0 0 1 (fun k => JL_f7b3a4d8 (k + 1) ^ 2 + 4 * JL_f7b3a4d8 k ^ 2 = 4 * (JL_f7b3a4d8 k * JL_f7b3a4d8 (k + 1)) + 9 ∧ 3 * pow (-2) k + JL_f7b3a4d8 k * JL_f7b3a4d8 (k + 1) + 3 = 2 * JL_f7b3a4d8 k ^ 2) ?_ ?_ ?_
  · omega
  · simp [JL_f7b3a4d8.eq_1, pow_unroll] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2⟩ := ih.1
    set_aside ih1 ih2
    note he1 : JL_f7b3a4d8 (k + 2 - 1) = JL_f7b3a4d8 (k + 1) := by same_arguments
    note he2 : JL_f7b3a4d8 (k + 2 - 2) = JL_f7b3a4d8 k := by same_arguments
    note he3 : JL_f7b3a4d8 (k + 2) = JL_f7b3a4d8 (k + 1) + 2 * JL_f7b3a4d8 k := by rewrite [JL_f7b3a4d8.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : JL_f7b3a4d8 (k + 1 + 1) = JL_f7b3a4d8 (k + 1) + 2 * JL_f7b3a4d8 k := by apply Eq.trans _ he3.1; same_arguments
    note he5 : pow (-2) (k + 1 - 1) = pow (-2) k := by same_arguments
    note he6 : pow (-2) (k + 1) = -2 * pow (-2) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1]; algebra
    refine ⟨⟨?_, ?_⟩, ?_⟩
    · rewrite [he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    · rewrite [he4.1, he6.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (-2 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (-3 : Int) ?_); algebra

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

def Q_6410bab4 (n : Int) : Int :=
  if n = 0 then 1
  else if n = 1 then 1
  else if 2 ≤ n then 2 * Q_6410bab4 (n - 1) + Q_6410bab4 (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

def P_bc1df665 (n : Int) : Int :=
  if n = 0 then 0
  else if n = 1 then 1
  else if 2 ≤ n then 2 * P_bc1df665 (n - 1) + P_bc1df665 (n - 2)
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

/-- `forall n: nat, Q(n) = P(n + 1) - P(n)` -/
theorem Q_P_4a2c29dfd363 :
    ∀ n : Int, 0 ≤ n → Q_6410bab4 n = P_bc1df665 (n + 1) - P_bc1df665 n := by
  refine induction_in_blocks 0 0 1 (fun k => P_bc1df665 k + Q_6410bab4 k = P_bc1df665 (k + 1) ∧ Q_6410bab4 (k + 1) + Q_6410bab4 k = 2 * P_bc1df665 (k + 1)) ?_ ?_ ?_
  · omega
  · simp [P_bc1df665.eq_1, Q_6410bab4.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2⟩ := ih.1
    set_aside ih1 ih2
    note he1 : P_bc1df665 (k + 2 - 1) = P_bc1df665 (k + 1) := by same_arguments
    note he2 : P_bc1df665 (k + 2 - 2) = P_bc1df665 k := by same_arguments
    note he3 : P_bc1df665 (k + 2) = P_bc1df665 k + 2 * P_bc1df665 (k + 1) := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : P_bc1df665 (k + 1 + 1) = P_bc1df665 k + 2 * P_bc1df665 (k + 1) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : Q_6410bab4 (k + 2 - 1) = Q_6410bab4 (k + 1) := by same_arguments
    note he6 : Q_6410bab4 (k + 2 - 2) = Q_6410bab4 k := by same_arguments
    note he7 : Q_6410bab4 (k + 2) = 2 * Q_6410bab4 (k + 1) + Q_6410bab4 k := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : Q_6410bab4 (k + 1 + 1) = 2 * Q_6410bab4 (k + 1) + Q_6410bab4 k := by apply Eq.trans _ he7.1; same_arguments
    refine ⟨⟨?_, ?_⟩, ?_⟩
    · rewrite [he4.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (1 : Int) ?_); algebra
    · rewrite [he8.1, he4.1]; refine eq_modulo ih1 (-2 : Int) (eq_modulo ih2 (3 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall m n: nat, P(m + n + 1) = P(m + 1)*P(n + 1) + P(m)*P(n)` -/
theorem P_84e95d1f3148 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → P_bc1df665 (m + n + 1) = P_bc1df665 (m + 1) * P_bc1df665 (n + 1) + P_bc1df665 m * P_bc1df665 n := by
  have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → P_bc1df665 n = 2 * P_bc1df665 j + P_bc1df665 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (P_bc1df665.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro m h1 n h2
  refine window_induction (fun n : Int => P_bc1df665 (m + n + 1) = P_bc1df665 (m + 1) * P_bc1df665 (n + 1) + P_bc1df665 m * P_bc1df665 n) (0 : Int) 1
    ⟨?_, ?_⟩ ?_ n h2
  · exact algebra% Int, P_bc1df665 (m + 0 + 1) = P_bc1df665 (m + 1) * P_bc1df665 (0 + 1) + P_bc1df665 m * P_bc1df665 0
      with [
        P_bc1df665 0 = 0 := (by decide +kernel : P_bc1df665 0 = 0),
        P_bc1df665 (0 + 1) = 1 := (by decide +kernel : P_bc1df665 (0 + 1) = 1),
        P_bc1df665 (m + 0 + 1) = P_bc1df665 (m + 1) := congrArg P_bc1df665 (by linear)]
  · exact algebra% Int, P_bc1df665 (m + 1 + 1) = P_bc1df665 (m + 1) * P_bc1df665 (1 + 1) + P_bc1df665 m * P_bc1df665 1
      with [
        P_bc1df665 1 = 1 := (by decide +kernel : P_bc1df665 1 = 1),
        P_bc1df665 (1 + 1) = 2 := (by decide +kernel : P_bc1df665 (1 + 1) = 2),
        P_bc1df665 (m + 1 + 1) = P_bc1df665 (m + 2) := congrArg P_bc1df665 (Int.add_assoc ..),
        P_bc1df665 (m + 2) = 2 * P_bc1df665 (m + 1) + P_bc1df665 m := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  · intro n h3 ih3
    exact algebra% Int, P_bc1df665 (m + (n + 2) + 1) = P_bc1df665 (m + 1) * P_bc1df665 (n + 2 + 1) + P_bc1df665 m * P_bc1df665 (n + 2)
      with [
        P_bc1df665 (n + 1 + 1) = P_bc1df665 (n + 2) := congrArg P_bc1df665 (Int.add_assoc ..),
        P_bc1df665 (m + (n + 1) + 1) = P_bc1df665 (m + n + 2) := congrArg P_bc1df665 (by linear),
        P_bc1df665 (n + 2 + 1) = P_bc1df665 (n + 3) := congrArg P_bc1df665 (Int.add_assoc ..),
        P_bc1df665 (n + 3) = 2 * P_bc1df665 (n + 2) + P_bc1df665 (n + 1) := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        P_bc1df665 (n + 2) = 2 * P_bc1df665 (n + 1) + P_bc1df665 n := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        P_bc1df665 (m + (n + 2) + 1) = P_bc1df665 (m + n + 3) := congrArg P_bc1df665 (by linear),
        P_bc1df665 (m + n + 3) = 2 * P_bc1df665 (m + n + 2) + P_bc1df665 (m + n + 1) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        P_bc1df665 (m + n + 2) = 2 * P_bc1df665 (m + n + 1) + P_bc1df665 (m + n) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        1 : P_bc1df665 (m + n + 1) = P_bc1df665 (m + 1) * P_bc1df665 (n + 1) + P_bc1df665 m * P_bc1df665 n := ih3.1,
        2 : P_bc1df665 (m + (n + 1) + 1) = P_bc1df665 (m + 1) * P_bc1df665 (n + 1 + 1) + P_bc1df665 m * P_bc1df665 (n + 1) := ih3.2]

/-- `forall n: nat, P(n + 1)^2 - P(n)*P(n + 2) = (-1)^n` -/
theorem P_6cad1304bffc :
    ∀ n : Int, 0 ≤ n → P_bc1df665 (n + 1) ^ 2 - P_bc1df665 n * P_bc1df665 (n + 2) = pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => pow (-1) k + P_bc1df665 k ^ 2 + 2 * (P_bc1df665 (k + 1) * P_bc1df665 k) = P_bc1df665 (k + 1) ^ 2) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, P_bc1df665.eq_1] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : P_bc1df665 (k + 2 - 1) = P_bc1df665 (k + 1) := by same_arguments
    note he2 : P_bc1df665 (k + 2 - 2) = P_bc1df665 k := by same_arguments
    note he3 : P_bc1df665 (k + 2) = P_bc1df665 k + 2 * P_bc1df665 (k + 1) := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
    note he5 : pow (-1) (k + 1) = -1 * pow (-1) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he4.1]; algebra
    note he6 : P_bc1df665 (k + 1 + 1) = P_bc1df665 k + 2 * P_bc1df665 (k + 1) := by apply Eq.trans _ he3.1; same_arguments
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he5.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall m n: nat, Q(m + n) + Q(m + n + 1) = Q(m + 1)*Q(n + 1) + Q(m)*Q(n)` -/
theorem Q_4d4b097ddc70 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → Q_6410bab4 (m + n) + Q_6410bab4 (m + n + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (n + 1) + Q_6410bab4 m * Q_6410bab4 n := by
  have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → Q_6410bab4 n = 2 * Q_6410bab4 j + Q_6410bab4 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (Q_6410bab4.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro m h1 n h2
  refine window_induction (fun n : Int => Q_6410bab4 (m + n) + Q_6410bab4 (m + n + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (n + 1) + Q_6410bab4 m * Q_6410bab4 n) (0 : Int) 1
    ⟨?_, ?_⟩ ?_ n h2
  · exact algebra% Int, Q_6410bab4 (m + 0) + Q_6410bab4 (m + 0 + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (0 + 1) + Q_6410bab4 m * Q_6410bab4 0
      with [
        Q_6410bab4 0 = 1 := (by decide +kernel : Q_6410bab4 0 = 1),
        Q_6410bab4 (0 + 1) = 1 := (by decide +kernel : Q_6410bab4 (0 + 1) = 1),
        Q_6410bab4 (m + 0 + 1) = Q_6410bab4 (m + 1) := congrArg Q_6410bab4 (by linear),
        Q_6410bab4 (m + 0) = Q_6410bab4 m := congrArg Q_6410bab4 (by linear)]
  · exact algebra% Int, Q_6410bab4 (m + 1) + Q_6410bab4 (m + 1 + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (1 + 1) + Q_6410bab4 m * Q_6410bab4 1
      with [
        Q_6410bab4 1 = 1 := (by decide +kernel : Q_6410bab4 1 = 1),
        Q_6410bab4 (1 + 1) = 3 := (by decide +kernel : Q_6410bab4 (1 + 1) = 3),
        Q_6410bab4 (m + 1 + 1) = Q_6410bab4 (m + 2) := congrArg Q_6410bab4 (Int.add_assoc ..),
        Q_6410bab4 (m + 2) = 2 * Q_6410bab4 (m + 1) + Q_6410bab4 m := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  · intro n h3 ih3
    exact algebra% Int, Q_6410bab4 (m + (n + 2)) + Q_6410bab4 (m + (n + 2) + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (n + 2 + 1) + Q_6410bab4 m * Q_6410bab4 (n + 2)
      with [
        Q_6410bab4 (n + 1 + 1) = Q_6410bab4 (n + 2) := congrArg Q_6410bab4 (Int.add_assoc ..),
        Q_6410bab4 (m + (n + 1) + 1) = Q_6410bab4 (m + n + 2) := congrArg Q_6410bab4 (by linear),
        Q_6410bab4 (m + (n + 1)) = Q_6410bab4 (m + n + 1) := congrArg Q_6410bab4 (by linear),
        Q_6410bab4 (n + 2 + 1) = Q_6410bab4 (n + 3) := congrArg Q_6410bab4 (Int.add_assoc ..),
        Q_6410bab4 (n + 3) = 2 * Q_6410bab4 (n + 2) + Q_6410bab4 (n + 1) := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        Q_6410bab4 (n + 2) = 2 * Q_6410bab4 (n + 1) + Q_6410bab4 n := hstep1 _ _ _ (by linear [h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        Q_6410bab4 (m + (n + 2) + 1) = Q_6410bab4 (m + n + 3) := congrArg Q_6410bab4 (by linear),
        Q_6410bab4 (m + n + 3) = 2 * Q_6410bab4 (m + n + 2) + Q_6410bab4 (m + n + 1) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        Q_6410bab4 (m + (n + 2)) = Q_6410bab4 (m + n + 2) := congrArg Q_6410bab4 (by linear),
        Q_6410bab4 (m + n + 2) = 2 * Q_6410bab4 (m + n + 1) + Q_6410bab4 (m + n) := hstep1 _ _ _ (by linear [h1, h3]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
      using [
        1 : Q_6410bab4 (m + n) + Q_6410bab4 (m + n + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (n + 1) + Q_6410bab4 m * Q_6410bab4 n := ih3.1,
        2 : Q_6410bab4 (m + (n + 1)) + Q_6410bab4 (m + (n + 1) + 1) = Q_6410bab4 (m + 1) * Q_6410bab4 (n + 1 + 1) + Q_6410bab4 m * Q_6410bab4 (n + 1) := ih3.2]

/-- `forall n: nat, Q(n)*Q(n + 2) - Q(n + 1)^2 = 2*(-1)^n` -/
theorem Q_486f0053747f :
    ∀ n : Int, 0 ≤ n → Q_6410bab4 n * Q_6410bab4 (n + 2) - Q_6410bab4 (n + 1) ^ 2 = 2 * pow (-1) n := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * pow (-1) k + Q_6410bab4 (k + 1) ^ 2 = 2 * (Q_6410bab4 k * Q_6410bab4 (k + 1)) + Q_6410bab4 k ^ 2) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, Q_6410bab4.eq_1] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : Q_6410bab4 (k + 2 - 1) = Q_6410bab4 (k + 1) := by same_arguments
    note he2 : Q_6410bab4 (k + 2 - 2) = Q_6410bab4 k := by same_arguments
    note he3 : Q_6410bab4 (k + 2) = 2 * Q_6410bab4 (k + 1) + Q_6410bab4 k := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : pow (-1) (k + 1 - 1) = pow (-1) k := by same_arguments
    note he5 : pow (-1) (k + 1) = -1 * pow (-1) k := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he4.1]; algebra
    note he6 : Q_6410bab4 (k + 1 + 1) = 2 * Q_6410bab4 (k + 1) + Q_6410bab4 k := by apply Eq.trans _ he3.1; same_arguments
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he5.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 2*sum(k = 0..n, P(k)) = Q(n + 1) - 1` -/
theorem sum_P_bf46cbda9c8f :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => P_bc1df665 k) = Q_6410bab4 (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => Q_6410bab4 (k + 1) = 2 * sum 0 k (fun k : Int => P_bc1df665 k) + 1 ∧ 2 * P_bc1df665 (k + 1) + 2 * sum 0 k (fun k : Int => P_bc1df665 k) + 1 = Q_6410bab4 (k + 2) ∧ 2 * P_bc1df665 (k + 2) = Q_6410bab4 (k + 2) + 2 * sum 0 k (fun k : Int => P_bc1df665 k) + 1) ?_ ?_ ?_
  · omega
  · simp [Q_6410bab4.eq_1, ↓sum_unroll, P_bc1df665.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3⟩ := ih.1
    set_aside ih1 ih2 ih3
    note he1 : Q_6410bab4 (k + 1 + 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he2 : sum 0 (k + 1 - 1) (fun k : Int => P_bc1df665 k) = sum 0 k (fun k : Int => P_bc1df665 k) := by same_arguments
    note he3 : sum 0 (k + 1) (fun k : Int => P_bc1df665 k) = P_bc1df665 (k + 1) + sum 0 k (fun k : Int => P_bc1df665 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : P_bc1df665 (k + 1 + 1) = P_bc1df665 (k + 2) := by same_arguments
    note he5 : Q_6410bab4 (k + 3 - 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he6 : Q_6410bab4 (k + 3 - 2) = Q_6410bab4 (k + 1) := by same_arguments
    note he7 : Q_6410bab4 (k + 3) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : Q_6410bab4 (k + 1 + 2) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by apply Eq.trans _ he7.1; same_arguments
    note he9 : P_bc1df665 (k + 3 - 1) = P_bc1df665 (k + 2) := by same_arguments
    note he10 : P_bc1df665 (k + 3 - 2) = P_bc1df665 (k + 1) := by same_arguments
    note he11 : P_bc1df665 (k + 3) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he9.1, he10.1]; algebra
    note he12 : P_bc1df665 (k + 1 + 2) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by apply Eq.trans _ he11.1; same_arguments
    refine ⟨⟨?_, ?_, ?_⟩, ?_⟩
    · rewrite [he3.1, he1.1]; refine eq_modulo ih2 (-1 : Int) ?_; algebra
    · rewrite [he3.1, he4.1, he8.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (1 : Int) (eq_modulo ih3 (1 : Int) ?_)); algebra
    · rewrite [he3.1, he12.1, he8.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih3 (2 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-!
```
def D(0) = 1
def D(n + 1) = (n + 1)*D(n) + (-1)^(n + 1)
```
-/

def D_de504a8d (n : Int) : Int :=
  if n = 0 then 1
  else if 1 ≤ n then n * D_de504a8d (n - 1) + pow (-1) n
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

/-- `forall n: nat, 2*sum(k = 1..n, k*D(k)) = (n + 1)*D(n) + D(n + 1) - 1` -/
theorem sum_D_fe962bb58285 :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * D_de504a8d k) = (n + 1) * D_de504a8d n + D_de504a8d (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => pow (-1) (k + 1) + 2 * (k * D_de504a8d k) + 2 * D_de504a8d k = 2 * sum 1 k (fun k : Int => k * D_de504a8d k) + 1) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, D_de504a8d.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : D_de504a8d (k + 1 - 1) = D_de504a8d k := by same_arguments
    note he2 : D_de504a8d (k + 1) = pow (-1) (k + 1) + k * D_de504a8d k + D_de504a8d k := by rewrite [D_de504a8d.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
    note he3 : pow (-1) (k + 2 - 1) = pow (-1) (k + 1) := by same_arguments
    note he4 : pow (-1) (k + 2) = -1 * pow (-1) (k + 1) := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he3.1]; algebra
    note he5 : pow (-1) (k + 1 + 1) = -1 * pow (-1) (k + 1) := by apply Eq.trans _ he4.1; same_arguments
    note he6 : sum 1 (k + 1 - 1) (fun k : Int => k * D_de504a8d k) = sum 1 k (fun k : Int => k * D_de504a8d k) := by same_arguments
    note he7 : sum 1 (k + 1) (fun k : Int => k * D_de504a8d k) = k * pow (-1) (k + 1) + pow (-1) (k + 1) + k ^ 2 * D_de504a8d k + 2 * (k * D_de504a8d k) + D_de504a8d k + sum 1 k (fun k : Int => k * D_de504a8d k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he6.1, he2.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he7.1, he5.1, he2.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he2.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-!
```
def H(n: nat) = sum(k = 1..n, 1/k)
```
-/

def H_e12bccf0 (n : Int) : Rat :=
  sum 1 n (fun k : Int => 1 / (k : Rat))

/-- `forall n: nat, sum(k = 0..n, H(k)) = (n + 1)*H(n) - n` -/
theorem sum_H_d77cfab9c715 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => H_e12bccf0 k) = ((n : Rat) + 1) * H_e12bccf0 n - (n : Rat) := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => H_e12bccf0 k) = ((n : Rat) + 1) * H_e12bccf0 n - (n : Rat)) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 0 (n + 1) (fun k : Int => H_e12bccf0 k) = (((n + 1 : Int) : Rat) + 1) * H_e12bccf0 (n + 1) - ((n + 1 : Int) : Rat)
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 0 (n + 1) (fun k : Int => H_e12bccf0 k) = sum 0 n (fun k : Int => H_e12bccf0 k) + H_e12bccf0 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        H_e12bccf0 (n + 1) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 (n + 1),
        sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) = sum 1 n (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 1 : Int) : Rat) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        sum 0 n (fun k : Int => H_e12bccf0 k) = sum 0 (n - 1) (fun k : Int => H_e12bccf0 k) + H_e12bccf0 n := sum_step h2 rfl,
        H_e12bccf0 n = sum 1 n (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 n]
      using [
        1 : sum 0 n (fun k : Int => H_e12bccf0 k) = ((n : Rat) + 1) * H_e12bccf0 n - (n : Rat) := ih2,
        -1 : 1 / ((n + 1 : Int) : Rat) * ((n + 1 : Int) : Rat) = 1 := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, ((n + 1 : Int) : Rat) * 1 = (n : Rat) + 1 with [ ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]) (regular% n + 1 := by linear [h2]))]

/-- `forall n: nat, 4*sum(k = 1..n, k*H(k)) = 2*n*(n + 1)*H(n + 1) - n*(n + 1)` -/
theorem sum_H_e505131b3855 :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => (k : Rat) * H_e12bccf0 k) = 2 * (n : Rat) * ((n : Rat) + 1) * H_e12bccf0 (n + 1) - (n : Rat) * ((n : Rat) + 1) := by
  intro n h1
  refine window_induction (fun n : Int => 4 * sum 1 n (fun k : Int => (k : Rat) * H_e12bccf0 k) = 2 * (n : Rat) * ((n : Rat) + 1) * H_e12bccf0 (n + 1) - (n : Rat) * ((n : Rat) + 1)) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, 4 * sum 1 (n + 1) (fun k : Int => (k : Rat) * H_e12bccf0 k) = 2 * ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * H_e12bccf0 (n + 1 + 1) - ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)
      with [
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        H_e12bccf0 (n + 1 + 1) = H_e12bccf0 (n + 2) := congrArg H_e12bccf0 (Int.add_assoc ..),
        H_e12bccf0 (n + 2) = sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 (n + 2),
        sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 2 : Int) : Rat) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        sum 1 (n + 1) (fun k : Int => (k : Rat) * H_e12bccf0 k) = sum 1 n (fun k : Int => (k : Rat) * H_e12bccf0 k) + ((n + 1 : Int) : Rat) * H_e12bccf0 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        H_e12bccf0 (n + 1) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 (n + 1),
        sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) = sum 1 n (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 1 : Int) : Rat) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]
      using [
        1 : 4 * sum 1 n (fun k : Int => (k : Rat) * H_e12bccf0 k) = 2 * (n : Rat) * ((n : Rat) + 1) * H_e12bccf0 (n + 1) - (n : Rat) * ((n : Rat) + 1) := ih2,
        -2 * (n : Rat) - 2 : 1 / ((n + 2 : Int) : Rat) * ((n + 2 : Int) : Rat) = 1 := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, ((n + 2 : Int) : Rat) * 1 = (n : Rat) + 2 with [ ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl]) (regular% n + 2 := by linear [h2]))]

/-- `forall n: nat, sum(k = 0..n, H(k)^2) = (n + 1)*(H(n)*H(n + 1) - 2*H(n)) + 2*n` -/
theorem sum_H_2e17fbfa4978 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => H_e12bccf0 k ^ 2) = ((n : Rat) + 1) * (H_e12bccf0 n * H_e12bccf0 (n + 1) - 2 * H_e12bccf0 n) + 2 * (n : Rat) := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => H_e12bccf0 k ^ 2) = ((n : Rat) + 1) * (H_e12bccf0 n * H_e12bccf0 (n + 1) - 2 * H_e12bccf0 n) + 2 * (n : Rat)) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 0 (n + 1) (fun k : Int => H_e12bccf0 k ^ 2) = (((n + 1 : Int) : Rat) + 1) * (H_e12bccf0 (n + 1) * H_e12bccf0 (n + 1 + 1) - 2 * H_e12bccf0 (n + 1)) + 2 * ((n + 1 : Int) : Rat)
      with [
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        H_e12bccf0 (n + 1 + 1) = H_e12bccf0 (n + 2) := congrArg H_e12bccf0 (Int.add_assoc ..),
        H_e12bccf0 (n + 2) = sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 (n + 2),
        sum 1 (n + 2) (fun k : Int => 1 / (k : Rat)) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 2 : Int) : Rat) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 0 (n + 1) (fun k : Int => H_e12bccf0 k ^ 2) = sum 0 n (fun k : Int => H_e12bccf0 k ^ 2) + H_e12bccf0 (n + 1) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        H_e12bccf0 (n + 1) = sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 (n + 1),
        sum 1 (n + 1) (fun k : Int => 1 / (k : Rat)) = sum 1 n (fun k : Int => 1 / (k : Rat)) + 1 / ((n + 1 : Int) : Rat) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        sum 0 n (fun k : Int => H_e12bccf0 k ^ 2) = sum 0 (n - 1) (fun k : Int => H_e12bccf0 k ^ 2) + H_e12bccf0 n ^ 2 := sum_step h2 rfl,
        H_e12bccf0 n = sum 1 n (fun k : Int => 1 / (k : Rat)) := H_e12bccf0.eq_1 n]
      using [
        1 : sum 0 n (fun k : Int => H_e12bccf0 k ^ 2) = ((n : Rat) + 1) * (H_e12bccf0 n * H_e12bccf0 (n + 1) - 2 * H_e12bccf0 n) + 2 * (n : Rat) := ih2,
        -(1 / ((n + 1 : Int) : Rat)) - sum 1 n (fun k : Int => 1 / (k : Rat)) : 1 / ((n + 2 : Int) : Rat) * ((n + 2 : Int) : Rat) = 1 := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, ((n + 2 : Int) : Rat) * 1 = (n : Rat) + 2 with [ ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl]) (regular% n + 2 := by linear [h2])),
        -1 * (1 / ((n + 1 : Int) : Rat) + sum 1 n (fun k : Int => 1 / (k : Rat)) - 2) : 1 / ((n + 1 : Int) : Rat) * ((n + 1 : Int) : Rat) = 1 := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, ((n + 1 : Int) : Rat) * 1 = (n : Rat) + 1 with [ ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]) (regular% n + 1 := by linear [h2]))]

/-!
```
def S(0) = 2
def S(n + 1) = S(n)^2 - S(n) + 1
```
-/

def S_9bfa2c98 (n : Int) : Int :=
  if n = 0 then 2
  else if 1 ≤ n then S_9bfa2c98 (n - 1) ^ 2 - S_9bfa2c98 (n - 1) + 1
  else 0
termination_by n.toNat
decreasing_by all_goals measure_falls

/-- `forall n: nat, prod(k = 0..n, S(k)) = S(n + 1) - 1` -/
theorem prod_S_012094237adf :
    ∀ n : Int, 0 ≤ n → prod 0 n (fun k : Int => S_9bfa2c98 k) = S_9bfa2c98 (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => S_9bfa2c98 (k + 1) = prod 0 k (fun k : Int => S_9bfa2c98 k) + 1) ?_ ?_ ?_
  · omega
  · simp [S_9bfa2c98.eq_1, ↓prod_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : S_9bfa2c98 (k + 2 - 1) = S_9bfa2c98 (k + 1) := by same_arguments
    note he2 : S_9bfa2c98 (k + 2) = S_9bfa2c98 (k + 1) ^ 2 - S_9bfa2c98 (k + 1) + 1 := by rewrite [S_9bfa2c98.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
    note he3 : S_9bfa2c98 (k + 1 + 1) = S_9bfa2c98 (k + 1) ^ 2 - S_9bfa2c98 (k + 1) + 1 := by apply Eq.trans _ he2.1; same_arguments
    note he4 : prod 0 (k + 1 - 1) (fun k : Int => S_9bfa2c98 k) = prod 0 k (fun k : Int => S_9bfa2c98 k) := by same_arguments
    note he5 : prod 0 (k + 1) (fun k : Int => S_9bfa2c98 k) = prod 0 k (fun k : Int => S_9bfa2c98 k) * S_9bfa2c98 (k + 1) := by rewrite [prod_unroll]; rewrite [if_neg (by omega)]; rewrite [he4.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he5.1, he3.1]; refine eq_modulo ih1 (S_9bfa2c98 (k + 1)) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, even(D(n)) <-> odd(n)` -/
theorem even_D_7f9c8e8ef61c :
    ∀ n : Int, 0 ≤ n → (D_de504a8d n % 2 = 0 ↔ n % 2 = 1) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [1, 0]⟩
  have hcycle1 : cycle1.Describes D_de504a8d := by
    refine cycle1.describes (fun n => [D_de504a8d n, n, pow (-1) n]) [(.sub (.add (.mul (.var 1) (.var 0)) (.var 0)) (.var 2)), (.add (.var 1) (.const (1 : Int))), (.neg (.var 2))]
      [1, 0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : D_de504a8d (n + 1) = (n + 1) * D_de504a8d (n + 1 - 1) + pow (-1) (n + 1) := (D_de504a8d.eq_1 (n + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have : pow (-1) (n + 1) = pow (-1) (n + 1 - 1) * -1 := pow_pred _ (by omega)
    have hs0 : D_de504a8d (n + 1) = n * D_de504a8d n + D_de504a8d n - pow (-1) n := by grind only
    have hs1 : n + 1 = n + 1 := by grind only
    have hs2 : pow (-1) (n + 1) = -pow (-1) n := by grind only
    exact ⟨hs0, hs1, hs2, trivial⟩
  exact Modular.by_residues (.iff (.rem (.term D_de504a8d (.var 0) cycle1) 2 0) (.rem (.var 0) 2 1)) 2 [2] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, sum(k = 1..n, k*2^k) = (n - 1)*2^(n + 1) + 2` -/
theorem sum_312da8b9246e :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * pow 2 k) = (n - 1) * pow 2 (n + 1) + 2 := by
  refine induction_in_blocks 0 0 1 (fun k => k * pow 2 (k + 1) + 2 = pow 2 (k + 1) + sum 1 k (fun k : Int => k * pow 2 k)) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : pow 2 (k + 2 - 1) = pow 2 (k + 1) := by same_arguments
    note he2 : pow 2 (k + 2) = 2 * pow 2 (k + 1) := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
    note he3 : pow 2 (k + 1 + 1) = 2 * pow 2 (k + 1) := by apply Eq.trans _ he2.1; same_arguments
    note he4 : sum 1 (k + 1 - 1) (fun k : Int => k * pow 2 k) = sum 1 k (fun k : Int => k * pow 2 k) := by same_arguments
    note he5 : sum 1 (k + 1) (fun k : Int => k * pow 2 k) = k * pow 2 (k + 1) + pow 2 (k + 1) + sum 1 k (fun k : Int => k * pow 2 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he4.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he5.1, he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: int, odd(n) -> n^2 % 8 = 1` -/
theorem odd_mod_9afb94b80568 :
    ∀ n : Int, n % 2 = 1 → n ^ 2 % 8 = 1 := by
  intro n h1
  exact Modular.by_residues (.imp (.rem (.var 0) 2 1) (.rem (.npow (.var 0) 2) 8 1)) 8 [8] [n] [] (by decide +kernel) trivial h1

/-- `forall n: int, not (3 | n) -> n^2 % 3 = 1` -/
theorem dvd_mod_28b4f21f372b :
    ∀ n : Int, ¬(3 ∣ n) → n ^ 2 % 3 = 1 := by
  intro n h1
  exact Modular.by_residues (.imp (.not (.dvd 3 (.var 0))) (.rem (.npow (.var 0) 2) 3 1)) 3 [3] [n] [] (by decide +kernel) trivial h1

/-- `forall n: int, gcd(n, 6) = 1 -> n^2 % 24 = 1` -/
theorem gcd_mod_b67f423b1a35 :
    ∀ n : Int, gcd n 6 = 1 → n ^ 2 % 24 = 1 := by
  intro n h1
  exact Modular.by_residues (.imp (.coprime (.var 0) 6) (.rem (.npow (.var 0) 2) 24 1)) 24 [24] [n] [] (by decide +kernel) trivial h1

/-- `forall n: int, odd(n) -> n^4 % 16 = 1` -/
theorem odd_mod_ea3b3b6c03c2 :
    ∀ n : Int, n % 2 = 1 → n ^ 4 % 16 = 1 := by
  intro n h1
  exact Modular.by_residues (.imp (.rem (.var 0) 2 1) (.rem (.npow (.var 0) 4) 16 1)) 16 [16] [n] [] (by decide +kernel) trivial h1

/-- `forall n: int, not (5 | n) -> n^4 % 5 = 1` -/
theorem dvd_mod_fa55f7dc42f9 :
    ∀ n : Int, ¬(5 ∣ n) → n ^ 4 % 5 = 1 := by
  intro n h1
  exact Modular.by_residues (.imp (.not (.dvd 5 (.var 0))) (.rem (.npow (.var 0) 4) 5 1)) 5 [5] [n] [] (by decide +kernel) trivial h1

/-- `forall m n: nat, sum(k = 0..n, binomial(k, m)) = binomial(n + 1, m + 1)` -/
theorem sum_binomial_c74b675f7aa2 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial k m) = binomial (n + 1) (m + 1) := by
  intro m h1 n h2
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => binomial k m) = binomial (n + 1) (m + 1)) (0 : Int) 0
    ?_ ?_ n h2
  · by_cases h3 : m + 1 ≤ 1
    · obtain rfl : 0 = m := by omega
      exact (by decide +kernel : sum 0 0 (fun k : Int => binomial k 0) = binomial (0 + 1) (0 + 1))
    · exact algebra% Int, sum 0 0 (fun k : Int => binomial k m) = binomial (0 + 1) (m + 1)
        with [
          binomial (0 + 1) (m + 1) = binomial 1 (m + 1) := congrArg (fun z : Int => binomial z (m + 1)) (by linear),
          binomial 1 (m + 1) = 0 := binomial_of_outside (.inr (by linear [h3])),
          sum 0 0 (fun k : Int => binomial k m) = sum 0 (-1) (fun k : Int => binomial k m) + binomial 0 m := sum_step (by linear []) (by linear),
          binomial 0 m = 0 := binomial_of_outside (.inr (by linear [h3])),
          sum 0 (-1) (fun k : Int => binomial k m) = 0 := sum_empty _ (by linear [])]
  · intro n h3 ih3
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial k m) = binomial (n + 1 + 1) (m + 1)
      with [
        binomial (n + 1 + 1) (m + 1) = binomial (n + 2) (m + 1) := congrArg (fun z : Int => binomial z (m + 1)) (Int.add_assoc ..),
        sum 0 (n + 1) (fun k : Int => binomial k m) = sum 0 n (fun k : Int => binomial k m) + binomial (n + 1) m := sum_step (by linear [h3]) (Int.add_sub_cancel ..),
        sum 0 n (fun k : Int => binomial k m) = sum 0 (n - 1) (fun k : Int => binomial k m) + binomial n m := sum_step h3 rfl]
      using [
        n + 2 : sum 0 n (fun k : Int => binomial k m) = binomial (n + 1) (m + 1) := ih3,
        1 : (n + 2) * binomial (n + 1) m = (m + 1) * binomial (n + 2) (m + 1) := binomial_raise_both (n + 2) (m + 1) (by linear [h3]) (Int.add_assoc ..) rfl,
        1 : (n + 2) * binomial (n + 1) (m + 1) = (n + 2 - (m + 1)) * binomial (n + 2) (m + 1) := binomial_raise_top (n + 2) (by linear [h3]) (Int.add_assoc ..)]
      from n + 2 := .int (a := (n + 2)) (by linear [h3])

/-- `forall x: int, forall n: nat, sum(k = 0..n, x^k*binomial(n, k)) = (x + 1)^n` -/
theorem sum_binomial_31a2e0b45e95 :
    ∀ x n : Int, 0 ≤ n → sum 0 n (fun k : Int => pow x k * binomial n k) = pow (x + 1) n := by
  intro x n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => pow x k * binomial n k) = pow (x + 1) n) (0 : Int) 0
    ?_ ?_ n h1
  · exact algebra% Int, sum 0 0 (fun k : Int => pow x k * binomial 0 k) = pow (x + 1) 0
      with [
        pow (x + 1) 0 = (x + 1) ^ 0 := pow_ofNat _ 0,
        sum 0 0 (fun k : Int => pow x k * binomial 0 k) = sum 0 (-1) (fun k : Int => pow x k * binomial 0 k) + pow x 0 * binomial 0 0 := sum_step (by linear []) (by linear),
        binomial 0 0 = 1 := (by decide +kernel : binomial 0 0 = 1),
        pow x 0 = x ^ 0 := pow_ofNat _ 0,
        sum 0 (-1) (fun k : Int => pow x k * binomial 0 k) = 0 := sum_empty _ (by linear [])]
  · intro n h2 ih2
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => pow x k * binomial (n + 1) k) = pow (x + 1) (n + 1)
      with [
        binomial (n + 1) 0 = 1 := binomial_of_end (⟨by linear [h2], .inl (rfl)⟩),
        pow x 0 = x ^ 0 := pow_ofNat _ 0,
        binomial (n + 1) (n - 1 + 1) = binomial (n + 1) n := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        pow x (n - 1 + 1) = pow x n := congrArg (fun z : Int => pow x z) (by linear),
        sum 0 n (fun k : Int => pow x k * binomial n k) = sum 0 (n - 1) (fun k : Int => pow x k * binomial n k) + pow x n * binomial n n := sum_step h2 rfl,
        binomial n n = 1 := binomial_of_end (⟨h2, .inr (rfl)⟩),
        pow (x + 1) (n + 1) = pow (x + 1) n * (x + 1) ^ 1 := pow_peel 1 h2 rfl,
        sum 0 (n + 1) (fun k : Int => pow x k * binomial (n + 1) k) = sum 0 n (fun k : Int => pow x k * binomial (n + 1) k) + pow x (n + 1) * binomial (n + 1) (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        binomial (n + 1) (n + 1) = 1 := binomial_of_end (⟨by linear [h2], .inr (rfl)⟩),
        pow x (n + 1) = pow x n * x ^ 1 := pow_peel 1 h2 rfl,
        sum 0 n (fun k : Int => pow x k * binomial (n + 1) k) = sum 0 (n - 1) (fun k : Int => pow x k * binomial (n + 1) k) + pow x n * binomial (n + 1) n := sum_step h2 rfl,
        binomial (n + 1) n = binomial (n + 1) 1 := binomial_reflect (by linear)]
      using [
        (x + 1) * (n + 1) : sum 0 n (fun k : Int => pow x k * binomial n k) = pow (x + 1) n := ih2,
        1 : (-n * x - n - x - 1) * sum 0 (n - 1) (fun k : Int => pow x k * binomial n k) + (n + 1) * sum 0 (n - 1) (fun k : Int => pow x k * binomial (n + 1) k) = -(n - 1 + 1) * (pow x (n - 1 + 1) * binomial (n + 1) (n - 1 + 1)) - -0 * (pow x 0 * binomial (n + 1) 0) := telescopes (0 : Int) (n - 1) (fun k : Int => -k * (pow x k * binomial (n + 1) k)) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h2])
          fun k h3 h4 => algebra% Int, (-n * x - n - x - 1) * (pow x k * binomial n k) + (n + 1) * (pow x k * binomial (n + 1) k) = -(k + 1) * (pow x (k + 1) * binomial (n + 1) (k + 1)) - -k * (pow x k * binomial (n + 1) k)
            with [
              pow x (k + 1) = pow x k * x ^ 1 := pow_peel 1 h3 rfl]
            using [
              k * x * pow x k + x * pow x k : (n + 2) * binomial (n + 1) (k + 1) = (n + 2 - (k + 1)) * binomial (n + 2) (k + 1) := binomial_raise_top (n + 2) (by linear [h4, h3]) (Int.add_assoc ..),
              -1 * (n + 2) * pow x k * (x + 1) : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := binomial_raise_top (n + 1) h2 rfl,
              pow x k * (k - n - 1) * x : (n + 2) * binomial (n + 1) k = (k + 1) * binomial (n + 2) (k + 1) := binomial_raise_both (n + 2) (k + 1) (by linear [h4, h3]) (Int.add_assoc ..) rfl]
            from n + 2 := .int (a := (n + 2)) (by linear [h4, h3]),
        pow x n : 1 * binomial (n + 1) 1 = (n + 1 - 0) * binomial (n + 1) 0 := binomial_lower 1 0 rfl]
      from n + 1 := .int (a := (n + 1)) (by linear [h2])

/-- `forall n: nat, sum(k = 0..n, binomial(n - k, k)) = fib(n + 1)` -/
theorem sum_binomial_10619a30b17f :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial (n - k) k) = fib (n + 1) := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  refine window_induction (fun n : Int => ((sum 0 n (fun k : Int => binomial (n - k) k) : Int) : Rat) = (fib (n + 1) : Rat)) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    have hrest2 : (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3 (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0 := by
      refine window_induction (fun n : Int => (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3 (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0) (0 : Int) 0
        ?_ ?_ n h2
      · decide +kernel
      · intro n h3 ih3
        exact algebra% Rat, ((n + 1 : Int) : Rat) ^ 3 * (binomial 3 (n + 1 + 1) : Rat) - 3 * ((n + 1 : Int) : Rat) ^ 2 * (binomial 3 (n + 1 + 1) : Rat) + 2 * ((n + 1 : Int) : Rat) * (binomial 3 (n + 1 + 1) : Rat) = 0
          with [
            (((n + 2) * binomial 4 (n + 2) : Int) : Rat) = ((n : Rat) + 2) * (binomial 4 (n + 2) : Rat) := cast% (n + 2) * binomial 4 (n + 2) := rfl,
            ((4 * binomial 3 (n + 1) : Int) : Rat) = 4 * (binomial 3 (n + 1) : Rat) := cast% 4 * binomial 3 (n + 1) := rfl,
            (((4 - (n + 2)) * binomial 4 (n + 2) : Int) : Rat) = (4 - ((n : Rat) + 2)) * (binomial 4 (n + 2) : Rat) := cast% (4 - (n + 2)) * binomial 4 (n + 2) := rfl,
            ((4 * binomial 3 (n + 2) : Int) : Rat) = 4 * (binomial 3 (n + 2) : Rat) := cast% 4 * binomial 3 (n + 2) := rfl,
            (binomial 3 (n + 1 + 1) : Rat) = (binomial 3 (n + 2) : Rat) := cast% binomial 3 (n + 2) := congrArg (fun z : Int => binomial 3 z) (Int.add_assoc ..),
            ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl]
          using [
            -4 * (n : Rat) - 4 : (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3 (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0 := ih3,
            (n : Rat) * ((n : Rat) - 1) * ((n : Rat) + 1) * ((n : Rat) + 2) : ((4 * binomial 3 (n + 2) : Int) : Rat) = (((4 - (n + 2)) * binomial 4 (n + 2) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (4 : Int) (by linear []) (by linear)),
            (n : Rat) * ((n : Rat) - 2) * ((n : Rat) - 1) * ((n : Rat) + 1) : ((4 * binomial 3 (n + 1) : Int) : Rat) = (((n + 2) * binomial 4 (n + 2) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_both (4 : Int) (n + 2) (by linear []) (by linear) (Int.add_assoc ..))]
          from 4 * ((n : Rat) + 2) := .mul (regular% 4 := by linear []) (regular% n + 2 := by linear [h3])
    exact algebra% Rat, ((sum 0 (n + 2) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = (fib (n + 2 + 1) : Rat)
      with [
        (((n + 1) * binomial 3 (n + 1) : Int) : Rat) = ((n : Rat) + 1) * (binomial 3 (n + 1) : Rat) := cast% (n + 1) * binomial 3 (n + 1) := rfl,
        ((3 * binomial 2 n : Int) : Rat) = 3 * (binomial 2 n : Rat) := cast% 3 * binomial 2 n := rfl,
        (((2 - n) * binomial 2 n : Int) : Rat) = (2 - (n : Rat)) * (binomial 2 n : Rat) := cast% (2 - n) * binomial 2 n := rfl,
        ((2 * binomial 1 n : Int) : Rat) = 2 * (binomial 1 n : Rat) := cast% 2 * binomial 1 n := rfl,
        (((1 - n) * binomial 1 n : Int) : Rat) = (1 - (n : Rat)) * (binomial 1 n : Rat) := cast% (1 - n) * binomial 1 n := rfl,
        ((1 * binomial 0 n : Int) : Rat) = 1 * (binomial 0 n : Rat) := cast% 1 * binomial 0 n := rfl,
        (((3 - (n + 1)) * binomial 3 (n + 1) : Int) : Rat) = (3 - ((n : Rat) + 1)) * (binomial 3 (n + 1) : Rat) := cast% (3 - (n + 1)) * binomial 3 (n + 1) := rfl,
        ((3 * binomial 2 (n + 1) : Int) : Rat) = 3 * (binomial 2 (n + 1) : Rat) := cast% 3 * binomial 2 (n + 1) := rfl,
        (((2 - (n + 1)) * binomial 2 (n + 1) : Int) : Rat) = (2 - ((n : Rat) + 1)) * (binomial 2 (n + 1) : Rat) := cast% (2 - (n + 1)) * binomial 2 (n + 1) := rfl,
        ((2 * binomial 1 (n + 1) : Int) : Rat) = 2 * (binomial 1 (n + 1) : Rat) := cast% 2 * binomial 1 (n + 1) := rfl,
        (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) = (binomial 2 (n - 1 + 1) : Rat) := cast% binomial 2 (n - 1 + 1) := congrArg (fun z : Int => binomial z (n - 1 + 1)) (by linear),
        (binomial 2 (n - 1 + 1) : Rat) = (binomial 2 n : Rat) := cast% binomial 2 n := congrArg (fun z : Int => binomial 2 z) (by linear),
        ((n - 1 + 1 : Int) : Rat) = (n : Rat) - 1 + 1 := cast% n - 1 + 1 := rfl,
        (binomial (-0 + n + 2) 0 : Rat) = (binomial (n + 2) 0 : Rat) := cast% binomial (n + 2) 0 := congrArg (fun z : Int => binomial z 0) (by linear),
        (binomial (n + 2) 0 : Rat) = 1 := cast% 1 := binomial_of_end (⟨by linear [h2], .inl (rfl)⟩),
        ((0 : Int) : Rat) = 0 := cast% 0 := rfl,
        (fib (n + 1 + 1) : Rat) = (fib (n + 2) : Rat) := cast% fib (n + 2) := congrArg fib (Int.add_assoc ..),
        ((sum 0 (n + 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) = ((sum 0 n (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) + (binomial (n + 1 - (n + 1)) (n + 1) : Rat) := cast% sum 0 n (fun k : Int => binomial (n + 1 - k) k) + binomial (n + 1 - (n + 1)) (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (binomial (n + 1 - (n + 1)) (n + 1) : Rat) = (binomial 0 (n + 1) : Rat) := cast% binomial 0 (n + 1) := congrArg (fun z : Int => binomial z (n + 1)) (by linear),
        (binomial 0 (n + 1) : Rat) = 0 := cast% 0 := binomial_of_outside (.inr (by linear [h2])),
        ((sum 0 n (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) + (binomial (n + 1 - n) n : Rat) := cast% sum 0 (n - 1) (fun k : Int => binomial (n + 1 - k) k) + binomial (n + 1 - n) n := sum_step h2 rfl,
        (binomial (n + 1 - n) n : Rat) = (binomial 1 n : Rat) := cast% binomial 1 n := congrArg (fun z : Int => binomial z n) (by linear),
        ((sum 0 n (fun k : Int => binomial (n - k) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => binomial (n - k) k) : Int) : Rat) + (binomial (n - n) n : Rat) := cast% sum 0 (n - 1) (fun k : Int => binomial (n - k) k) + binomial (n - n) n := sum_step h2 rfl,
        (binomial (n - n) n : Rat) = (binomial 0 n : Rat) := cast% binomial 0 n := congrArg (fun z : Int => binomial z n) (by linear),
        (fib (n + 2 + 1) : Rat) = (fib (n + 3) : Rat) := cast% fib (n + 3) := congrArg fib (Int.add_assoc ..),
        (fib (n + 3) : Rat) = (fib (n + 2) : Rat) + (fib (n + 1) : Rat) := cast% fib (n + 2) + fib (n + 1) := fib_step (by linear [h2]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
        (fib (n + 2) : Rat) = (fib (n + 1) : Rat) + (fib n : Rat) := cast% fib (n + 1) + fib n := fib_step (by linear [h2]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
        ((sum 0 (n + 2) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = ((sum 0 (n + 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) + (binomial (n + 2 - (n + 2)) (n + 2) : Rat) := cast% sum 0 (n + 1) (fun k : Int => binomial (n + 2 - k) k) + binomial (n + 2 - (n + 2)) (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (binomial (n + 2 - (n + 2)) (n + 2) : Rat) = (binomial 0 (n + 2) : Rat) := cast% binomial 0 (n + 2) := congrArg (fun z : Int => binomial z (n + 2)) (by linear),
        (binomial 0 (n + 2) : Rat) = 0 := cast% 0 := binomial_of_outside (.inr (by linear [h2])),
        ((sum 0 (n + 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = ((sum 0 n (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) + (binomial (n + 2 - (n + 1)) (n + 1) : Rat) := cast% sum 0 n (fun k : Int => binomial (n + 2 - k) k) + binomial (n + 2 - (n + 1)) (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (binomial (n + 2 - (n + 1)) (n + 1) : Rat) = (binomial 1 (n + 1) : Rat) := cast% binomial 1 (n + 1) := congrArg (fun z : Int => binomial z (n + 1)) (by linear),
        ((sum 0 n (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) + (binomial (n + 2 - n) n : Rat) := cast% sum 0 (n - 1) (fun k : Int => binomial (n + 2 - k) k) + binomial (n + 2 - n) n := sum_step h2 rfl,
        (binomial (n + 2 - n) n : Rat) = (binomial 2 n : Rat) := cast% binomial 2 n := congrArg (fun z : Int => binomial z n) (by linear)]
      using [
        6 * (n : Rat) + 12 : ((sum 0 n (fun k : Int => binomial (n - k) k) : Int) : Rat) = (fib (n + 1) : Rat) := ih2.1,
        6 * (n : Rat) + 12 : ((sum 0 (n + 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) = (fib (n + 1 + 1) : Rat) := ih2.2,
        6 * (n : Rat) + 12 : -1 * ((sum 0 (n - 1) (fun k : Int => binomial (n - k) k) : Int) : Rat) + -1 * ((sum 0 (n - 1) (fun k : Int => binomial (n + 1 - k) k) : Int) : Rat) + 1 * ((sum 0 (n - 1) (fun k : Int => binomial (n + 2 - k) k) : Int) : Rat) = -((n - 1 + 1 : Int) : Rat) * (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) / (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) - -((0 : Int) : Rat) * (binomial (-0 + n + 2) 0 : Rat) / (-((0 : Int) : Rat) + (n : Rat) + 2) := telescopes (0 : Int) (n - 1) (fun k : Int => -(k : Rat) * (binomial (-k + n + 2) k : Rat) / (-(k : Rat) + (n : Rat) + 2)) (add_weighted_sum (add_weighted_sum (weighted_sum _ (sum_of_casts _ _ _)) _ (sum_of_casts _ _ _)) _ (sum_of_casts _ _ _)) (by linear [h2])
          fun k h3 h4 => algebra% Rat, -1 * (binomial (n - k) k : Rat) + -1 * (binomial (n + 1 - k) k : Rat) + 1 * (binomial (n + 2 - k) k : Rat) = -((k + 1 : Int) : Rat) * (binomial (-(k + 1) + n + 2) (k + 1) : Rat) / (-((k + 1 : Int) : Rat) + (n : Rat) + 2) - -(k : Rat) * (binomial (-k + n + 2) k : Rat) / (-(k : Rat) + (n : Rat) + 2)
            with [
              (((k + 1) * binomial (-k + n + 3) (k + 1) : Int) : Rat) = ((k : Rat) + 1) * (binomial (-k + n + 3) (k + 1) : Rat) := cast% (k + 1) * binomial (-k + n + 3) (k + 1) := rfl,
              (((-k + n + 3) * binomial (-k + n + 2) k : Int) : Rat) = (-(k : Rat) + (n : Rat) + 3) * (binomial (-k + n + 2) k : Rat) := cast% (-k + n + 3) * binomial (-k + n + 2) k := rfl,
              (((-k + n + 2 - k) * binomial (-k + n + 2) k : Int) : Rat) = (-(k : Rat) + (n : Rat) + 2 - (k : Rat)) * (binomial (-k + n + 2) k : Rat) := cast% (-k + n + 2 - k) * binomial (-k + n + 2) k := rfl,
              (((-k + n + 2) * binomial (-k + n + 1) k : Int) : Rat) = (-(k : Rat) + (n : Rat) + 2) * (binomial (-k + n + 1) k : Rat) := cast% (-k + n + 2) * binomial (-k + n + 1) k := rfl,
              (((-k + n + 1 - k) * binomial (-k + n + 1) k : Int) : Rat) = (-(k : Rat) + (n : Rat) + 1 - (k : Rat)) * (binomial (-k + n + 1) k : Rat) := cast% (-k + n + 1 - k) * binomial (-k + n + 1) k := rfl,
              (((-k + n + 1) * binomial (-k + n) k : Int) : Rat) = (-(k : Rat) + (n : Rat) + 1) * (binomial (-k + n) k : Rat) := cast% (-k + n + 1) * binomial (-k + n) k := rfl,
              (((-k + n + 3 - (k + 1)) * binomial (-k + n + 3) (k + 1) : Int) : Rat) = (-(k : Rat) + (n : Rat) + 3 - ((k : Rat) + 1)) * (binomial (-k + n + 3) (k + 1) : Rat) := cast% (-k + n + 3 - (k + 1)) * binomial (-k + n + 3) (k + 1) := rfl,
              (((-k + n + 3) * binomial (-k + n + 2) (k + 1) : Int) : Rat) = (-(k : Rat) + (n : Rat) + 3) * (binomial (-k + n + 2) (k + 1) : Rat) := cast% (-k + n + 3) * binomial (-k + n + 2) (k + 1) := rfl,
              (((-k + n + 2 - (k + 1)) * binomial (-k + n + 2) (k + 1) : Int) : Rat) = (-(k : Rat) + (n : Rat) + 2 - ((k : Rat) + 1)) * (binomial (-k + n + 2) (k + 1) : Rat) := cast% (-k + n + 2 - (k + 1)) * binomial (-k + n + 2) (k + 1) := rfl,
              (((-k + n + 2) * binomial (-k + n + 1) (k + 1) : Int) : Rat) = (-(k : Rat) + (n : Rat) + 2) * (binomial (-k + n + 1) (k + 1) : Rat) := cast% (-k + n + 2) * binomial (-k + n + 1) (k + 1) := rfl,
              (binomial (-(k + 1) + n + 2) (k + 1) : Rat) = (binomial (-k + n + 1) (k + 1) : Rat) := cast% binomial (-k + n + 1) (k + 1) := congrArg (fun z : Int => binomial z (k + 1)) (by linear),
              ((k + 1 : Int) : Rat) = (k : Rat) + 1 := cast% k + 1 := rfl,
              (binomial (n + 2 - k) k : Rat) = (binomial (-k + n + 2) k : Rat) := cast% binomial (-k + n + 2) k := congrArg (fun z : Int => binomial z k) (by linear),
              (binomial (n + 1 - k) k : Rat) = (binomial (-k + n + 1) k : Rat) := cast% binomial (-k + n + 1) k := congrArg (fun z : Int => binomial z k) (by linear),
              (binomial (n - k) k : Rat) = (binomial (-k + n) k : Rat) := cast% binomial (-k + n) k := congrArg (fun z : Int => binomial z k) (by linear)]
            using [
              (-(k : Rat) + (n : Rat) + 1) * (-(k : Rat) + (n : Rat) + 3) : -(k : Rat) * (binomial (-k + n + 2) k : Rat) / (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 2) = -(k : Rat) * (binomial (-k + n + 2) k : Rat) := Algebra.Regular.div_mul_cancel (regular% -k + n + 2 := by linear [h4]),
              -1 * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) : -((k + 1 : Int) : Rat) * (binomial (-(k + 1) + n + 2) (k + 1) : Rat) / (-((k + 1 : Int) : Rat) + (n : Rat) + 2) * (-((k + 1 : Int) : Rat) + (n : Rat) + 2) = -((k + 1 : Int) : Rat) * (binomial (-(k + 1) + n + 2) (k + 1) : Rat) := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, (-((k + 1 : Int) : Rat) + (n : Rat) + 2) * 1 = -(k : Rat) + (n : Rat) + 1 with [ ((k + 1 : Int) : Rat) = (k : Rat) + 1 := cast% k + 1 := rfl]) (regular% -k + n + 1 := by linear [h4])),
              ((k : Rat) + 1) * (-(k : Rat) + (n : Rat) + 3) : (((-k + n + 2) * binomial (-k + n + 1) (k + 1) : Int) : Rat) = (((-k + n + 2 - (k + 1)) * binomial (-k + n + 2) (k + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (-k + n + 2) (by linear [h4]) (Int.add_assoc ..)),
              ((k : Rat) + 1) * (-2 * (k : Rat) + (n : Rat) + 1) : (((-k + n + 3) * binomial (-k + n + 2) (k + 1) : Int) : Rat) = (((-k + n + 3 - (k + 1)) * binomial (-k + n + 3) (k + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (-k + n + 3) (by linear [h4]) (Int.add_assoc ..)),
              -1 * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) : (((-k + n + 1) * binomial (-k + n) k : Int) : Rat) = (((-k + n + 1 - k) * binomial (-k + n + 1) k : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (-k + n + 1) (by linear [h4]) rfl),
              -1 * (-(k : Rat) + (n : Rat) + 3) * (-3 * (k : Rat) + 2 * (n : Rat) + 2) : (((-k + n + 2) * binomial (-k + n + 1) k : Int) : Rat) = (((-k + n + 2 - k) * binomial (-k + n + 2) k : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (-k + n + 2) (by linear [h4]) (Int.add_assoc ..)),
              -1 * (-2 * (k : Rat) + (n : Rat) + 1) * (-2 * (k : Rat) + (n : Rat) + 2) : (((-k + n + 3) * binomial (-k + n + 2) k : Int) : Rat) = (((k + 1) * binomial (-k + n + 3) (k + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_both (-k + n + 3) (k + 1) (by linear [h4]) (Int.add_assoc ..) rfl)]
            from (-(k : Rat) + (n : Rat) + 1) * (-(k : Rat) + (n : Rat) + 2) * (-(k : Rat) + (n : Rat) + 3) := .mul (.mul (regular% -k + n + 1 := by linear [h4]) (regular% -k + n + 2 := by linear [h4])) (regular% -k + n + 3 := by linear [h4]),
        -(n : Rat) - 2 : (n : Rat) ^ 3 * (binomial 3 (n + 1) : Rat) - 3 * (n : Rat) ^ 2 * (binomial 3 (n + 1) : Rat) + 2 * (n : Rat) * (binomial 3 (n + 1) : Rat) = 0 := hrest2,
        -6 : -((0 : Int) : Rat) * (binomial (-0 + n + 2) 0 : Rat) / (-((0 : Int) : Rat) + (n : Rat) + 2) * (-((0 : Int) : Rat) + (n : Rat) + 2) = -((0 : Int) : Rat) * (binomial (-0 + n + 2) 0 : Rat) := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, (-((0 : Int) : Rat) + (n : Rat) + 2) * 1 = (n : Rat) + 2 with [ ((0 : Int) : Rat) = 0 := cast% 0 := rfl]) (regular% n + 2 := by linear [h2])),
        3 * (n : Rat) + 6 : -((n - 1 + 1 : Int) : Rat) * (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) / (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) * (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) = -((n - 1 + 1 : Int) : Rat) * (binomial (-(n - 1 + 1) + n + 2) (n - 1 + 1) : Rat) := Algebra.Regular.div_mul_cancel (.of_mul_eq (algebra% Rat, (-((n - 1 + 1 : Int) : Rat) + (n : Rat) + 2) * 1 = 2 with [ ((n - 1 + 1 : Int) : Rat) = (n : Rat) - 1 + 1 := cast% n - 1 + 1 := rfl]) (regular% 2 := by linear [])),
        3 * (n : Rat) + 6 : ((2 * binomial 1 (n + 1) : Int) : Rat) = (((2 - (n + 1)) * binomial 2 (n + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (2 : Int) (by linear []) (by linear)),
        -1 * ((n : Rat) - 1) * ((n : Rat) + 2) : ((3 * binomial 2 (n + 1) : Int) : Rat) = (((3 - (n + 1)) * binomial 3 (n + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (3 : Int) (by linear []) (by linear)),
        -6 * (n : Rat) - 12 : ((1 * binomial 0 n : Int) : Rat) = (((1 - n) * binomial 1 n : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (1 : Int) (by linear []) (by linear)),
        3 * (n : Rat) ^ 2 - 12 : ((2 * binomial 1 n : Int) : Rat) = (((2 - n) * binomial 2 n : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (2 : Int) (by linear []) (by linear)),
        -1 * ((n : Rat) - 2) * ((n : Rat) - 1) * ((n : Rat) + 2) : ((3 * binomial 2 n : Int) : Rat) = (((n + 1) * binomial 3 (n + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_both (3 : Int) (n + 1) (by linear []) (by linear) rfl)]
      from 6 * ((n : Rat) + 2) := .mul (regular% 6 := by linear []) (regular% n + 2 := by linear [h2])

/-- `forall n: nat, sum(k = 0..n, binomial(n, k)^2) = binomial(2*n, n)` -/
theorem sum_binomial_e82c35dfc08e :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial n k ^ 2) = binomial (2 * n) n := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => binomial n k ^ 2) = binomial (2 * n) n) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial (n + 1) k ^ 2) = binomial (2 * (n + 1)) (n + 1)
      with [
        binomial (n + 1) 0 = 1 := binomial_of_end (⟨by linear [h2], .inl (rfl)⟩),
        binomial (n + 1) (n - 1 + 1) = binomial (n + 1) n := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        sum 0 n (fun k : Int => binomial n k ^ 2) = sum 0 (n - 1) (fun k : Int => binomial n k ^ 2) + binomial n n ^ 2 := sum_step h2 rfl,
        binomial n n = 1 := binomial_of_end (⟨h2, .inr (rfl)⟩),
        binomial (2 * (n + 1)) (n + 1) = binomial (2 * n + 2) (n + 1) := congrArg (fun z : Int => binomial z (n + 1)) (by linear),
        sum 0 (n + 1) (fun k : Int => binomial (n + 1) k ^ 2) = sum 0 n (fun k : Int => binomial (n + 1) k ^ 2) + binomial (n + 1) (n + 1) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        binomial (n + 1) (n + 1) = 1 := binomial_of_end (⟨by linear [h2], .inr (rfl)⟩),
        sum 0 n (fun k : Int => binomial (n + 1) k ^ 2) = sum 0 (n - 1) (fun k : Int => binomial (n + 1) k ^ 2) + binomial (n + 1) n ^ 2 := sum_step h2 rfl,
        binomial (n + 1) n = binomial (n + 1) 1 := binomial_reflect (by linear)]
      using [
        2 * (2 * n + 1) * (n + 1) ^ 2 : sum 0 n (fun k : Int => binomial n k ^ 2) = binomial (2 * n) n := ih2,
        1 : (-4 * n ^ 3 - 10 * n ^ 2 - 8 * n - 2) * sum 0 (n - 1) (fun k : Int => binomial n k ^ 2) + (n ^ 3 + 3 * n ^ 2 + 3 * n + 1) * sum 0 (n - 1) (fun k : Int => binomial (n + 1) k ^ 2) = -1 * (-2 * (n - 1 + 1) + 3 * n + 3) * (n - 1 + 1) ^ 2 * binomial (n + 1) (n - 1 + 1) ^ 2 - -1 * (-2 * 0 + 3 * n + 3) * 0 ^ 2 * binomial (n + 1) 0 ^ 2 := telescopes (0 : Int) (n - 1) (fun k : Int => -1 * (-2 * k + 3 * n + 3) * k ^ 2 * binomial (n + 1) k ^ 2 :) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h2])
          fun k h3 h4 => algebra% Int, (-4 * n ^ 3 - 10 * n ^ 2 - 8 * n - 2) * binomial n k ^ 2 + (n ^ 3 + 3 * n ^ 2 + 3 * n + 1) * binomial (n + 1) k ^ 2 = -1 * (-2 * (k + 1) + 3 * n + 3) * (k + 1) ^ 2 * binomial (n + 1) (k + 1) ^ 2 - -1 * (-2 * k + 3 * n + 3) * k ^ 2 * binomial (n + 1) k ^ 2
            using [
              (-2 * k + 3 * n + 1) * (-k * binomial (n + 2) (k + 1) + n * binomial (n + 1) (k + 1) + n * binomial (n + 2) (k + 1) + 2 * binomial (n + 1) (k + 1) + binomial (n + 2) (k + 1)) * (k + 1) ^ 2 : (n + 2) * binomial (n + 1) (k + 1) = (n + 2 - (k + 1)) * binomial (n + 2) (k + 1) := binomial_raise_top (n + 2) (by linear [h4, h3]) (Int.add_assoc ..),
              -2 * (2 * n + 1) * (-k * binomial (n + 1) k + n * binomial n k + n * binomial (n + 1) k + binomial n k + binomial (n + 1) k) * (n + 2) ^ 2 : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := binomial_raise_top (n + 1) h2 rfl,
              -1 * (-2 * k + 3 * n + 1) * (k * binomial (n + 2) (k + 1) + n * binomial (n + 1) k + 2 * binomial (n + 1) k + binomial (n + 2) (k + 1)) * (-k + n + 1) ^ 2 : (n + 2) * binomial (n + 1) k = (k + 1) * binomial (n + 2) (k + 1) := binomial_raise_both (n + 2) (k + 1) (by linear [h4, h3]) (Int.add_assoc ..) rfl]
            from (n + 2) ^ 2 := .pow (.int (a := (n + 2)) (by linear [h4, h3])),
        (n + binomial (n + 1) 1 + 1) * (3 * n + 1) : 1 * binomial (n + 1) 1 = (n + 1 - 0) * binomial (n + 1) 0 := binomial_lower 1 0 rfl,
        2 * (n + 1) ^ 2 : (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_raise_top (2 * n + 1) (by linear [2 * h2]) rfl,
        (n + 1) ^ 2 : (2 * n + 2) * binomial (2 * n + 1) n = (n + 1) * binomial (2 * n + 2) (n + 1) := binomial_raise_both (2 * n + 2) (n + 1) (by linear [2 * h2]) (Int.add_assoc ..) rfl]
      from (n + 1) ^ 3 := .pow (.int (a := (n + 1)) (by linear [h2]))

/-- `forall n: nat, sum(k = 0..n, k*binomial(n, k)) = n*2^(n - 1)` -/
theorem sum_binomial_fcbb5d120bad :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (k : Rat) * (binomial n k : Rat)) = (n : Rat) * zpow (2 : Rat) (n - 1) := by
  intro n h1
  by_cases h2 : n ≤ 0
  · obtain rfl : 0 = n := by omega
    exact (by decide +kernel : sum 0 0 (fun k : Int => (k : Rat) * (binomial 0 k : Rat)) = ((0 : Int) : Rat) * zpow (2 : Rat) (0 - 1))
  · refine window_induction (fun n : Int => sum 0 n (fun k : Int => (k : Rat) * (binomial n k : Rat)) = (n : Rat) * zpow (2 : Rat) (n - 1)) (1 : Int) 0
      ?_ ?_ n (by linear [h2])
    · decide +kernel
    · intro n h3 ih3
      exact algebra% Rat, sum 0 (n + 1) (fun k : Int => (k : Rat) * (binomial (n + 1) k : Rat)) = ((n + 1 : Int) : Rat) * zpow (2 : Rat) (n + 1 - 1)
        with [
          (((n - 0) * binomial n 0 : Int) : Rat) = ((n : Rat) - 0) * (binomial n 0 : Rat) := cast% (n - 0) * binomial n 0 := rfl,
          (binomial n 0 : Rat) = 1 := cast% 1 := binomial_of_end (⟨by linear [h3], .inl (rfl)⟩),
          ((1 * binomial n 1 : Int) : Rat) = 1 * (binomial n 1 : Rat) := cast% 1 * binomial n 1 := rfl,
          (((n + 1 - 0) * binomial (n + 1) 0 : Int) : Rat) = ((n : Rat) + 1 - 0) * (binomial (n + 1) 0 : Rat) := cast% (n + 1 - 0) * binomial (n + 1) 0 := rfl,
          ((1 * binomial (n + 1) 1 : Int) : Rat) = 1 * (binomial (n + 1) 1 : Rat) := cast% 1 * binomial (n + 1) 1 := rfl,
          (((n + 1 - 1) * binomial (n + 1) 1 : Int) : Rat) = ((n : Rat) + 1 - 1) * (binomial (n + 1) 1 : Rat) := cast% (n + 1 - 1) * binomial (n + 1) 1 := rfl,
          ((2 * binomial (n + 1) 2 : Int) : Rat) = 2 * (binomial (n + 1) 2 : Rat) := cast% 2 * binomial (n + 1) 2 := rfl,
          (binomial (n + 1) 0 : Rat) = 1 := cast% 1 := binomial_of_end (⟨by linear [h3], .inl (rfl)⟩),
          ((0 : Int) : Rat) = 0 := cast% 0 := rfl,
          (binomial (n + 1) (n - 2 + 1) : Rat) = (binomial (n + 1) (n - 1) : Rat) := cast% binomial (n + 1) (n - 1) := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
          ((n - 2 + 1 : Int) : Rat) = (n : Rat) - 2 + 1 := cast% n - 2 + 1 := rfl,
          zpow (2 : Rat) (n - 1) = (pow 2 (n - 1) : Rat) := zpow_eq_cast (cast% 2 := rfl) (by linear [h3]),
          sum 0 n (fun k : Int => (k : Rat) * (binomial n k : Rat)) = ((sum 0 n (fun k : Int => k * binomial n k) : Int) : Rat) := sum_eq_cast fun k => cast% k * binomial n k := rfl,
          ((sum 0 n (fun k : Int => k * binomial n k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => k * binomial n k) : Int) : Rat) + (n : Rat) * (binomial n n : Rat) := cast% sum 0 (n - 1) (fun k : Int => k * binomial n k) + n * binomial n n := sum_step (by linear [h3]) rfl,
          (binomial n n : Rat) = 1 := cast% 1 := binomial_of_end (⟨by linear [h3], .inr (rfl)⟩),
          ((sum 0 (n - 1) (fun k : Int => k * binomial n k) : Int) : Rat) = ((sum 0 (n - 2) (fun k : Int => k * binomial n k) : Int) : Rat) + ((n : Rat) - 1) * (binomial n (n - 1) : Rat) := cast% sum 0 (n - 2) (fun k : Int => k * binomial n k) + (n - 1) * binomial n (n - 1) := sum_step (by linear [h3]) (by linear),
          (binomial n (n - 1) : Rat) = (binomial n 1 : Rat) := cast% binomial n 1 := binomial_reflect (by linear),
          zpow (2 : Rat) (n + 1 - 1) = zpow (2 : Rat) n := congrArg (fun z : Int => zpow (2 : Rat) z) (Int.add_sub_cancel ..),
          zpow (2 : Rat) n = (pow 2 n : Rat) := zpow_eq_cast (cast% 2 := rfl) (by linear [h3]),
          (pow 2 n : Rat) = (pow 2 (n - 1) : Rat) * 2 ^ 1 := cast% pow 2 (n - 1) * 2 ^ 1 := pow_peel 1 (by linear [h3]) (by linear),
          ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
          sum 0 (n + 1) (fun k : Int => (k : Rat) * (binomial (n + 1) k : Rat)) = ((sum 0 (n + 1) (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) := sum_eq_cast fun k => cast% k * binomial (n + 1) k := rfl,
          ((sum 0 (n + 1) (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) = ((sum 0 n (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) + ((n : Rat) + 1) * (binomial (n + 1) (n + 1) : Rat) := cast% sum 0 n (fun k : Int => k * binomial (n + 1) k) + (n + 1) * binomial (n + 1) (n + 1) := sum_step (by linear [h3]) (Int.add_sub_cancel ..),
          (binomial (n + 1) (n + 1) : Rat) = 1 := cast% 1 := binomial_of_end (⟨by linear [h3], .inr (rfl)⟩),
          ((sum 0 n (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) + (n : Rat) * (binomial (n + 1) n : Rat) := cast% sum 0 (n - 1) (fun k : Int => k * binomial (n + 1) k) + n * binomial (n + 1) n := sum_step (by linear [h3]) rfl,
          (binomial (n + 1) n : Rat) = (binomial (n + 1) 1 : Rat) := cast% binomial (n + 1) 1 := binomial_reflect (by linear),
          ((sum 0 (n - 1) (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) = ((sum 0 (n - 2) (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) + ((n : Rat) - 1) * (binomial (n + 1) (n - 1) : Rat) := cast% sum 0 (n - 2) (fun k : Int => k * binomial (n + 1) k) + (n - 1) * binomial (n + 1) (n - 1) := sum_step (by linear [h3]) (by linear),
          (binomial (n + 1) (n - 1) : Rat) = (binomial (n + 1) 2 : Rat) := cast% binomial (n + 1) 2 := binomial_reflect (by linear)]
        using [
          2 * (n : Rat) + 2 : sum 0 n (fun k : Int => (k : Rat) * (binomial n k : Rat)) = (n : Rat) * zpow (2 : Rat) (n - 1) := ih3,
          1 : (-2 * (n : Rat) - 2) * ((sum 0 (n - 2) (fun k : Int => k * binomial n k) : Int) : Rat) + (n : Rat) * ((sum 0 (n - 2) (fun k : Int => k * binomial (n + 1) k) : Int) : Rat) = (-((n - 2 + 1 : Int) : Rat) ^ 2 + ((n - 2 + 1 : Int) : Rat)) * (binomial (n + 1) (n - 2 + 1) : Rat) - (-((0 : Int) : Rat) ^ 2 + ((0 : Int) : Rat)) * (binomial (n + 1) 0 : Rat) := telescopes (0 : Int) (n - 2) (fun k : Int => (-(k : Rat) ^ 2 + (k : Rat)) * (binomial (n + 1) k : Rat) :) (add_weighted_sum (weighted_sum _ (sum_of_casts _ _ _)) _ (sum_of_casts _ _ _)) (by linear [h3])
            fun k h4 h5 => algebra% Rat, (-2 * (n : Rat) - 2) * ((k * binomial n k : Int) : Rat) + (n : Rat) * ((k * binomial (n + 1) k : Int) : Rat) = (-((k + 1 : Int) : Rat) ^ 2 + ((k + 1 : Int) : Rat)) * (binomial (n + 1) (k + 1) : Rat) - (-(k : Rat) ^ 2 + (k : Rat)) * (binomial (n + 1) k : Rat)
              with [
                (((k + 1) * binomial (n + 2) (k + 1) : Int) : Rat) = ((k : Rat) + 1) * (binomial (n + 2) (k + 1) : Rat) := cast% (k + 1) * binomial (n + 2) (k + 1) := rfl,
                (((n + 2) * binomial (n + 1) k : Int) : Rat) = ((n : Rat) + 2) * (binomial (n + 1) k : Rat) := cast% (n + 2) * binomial (n + 1) k := rfl,
                (((n + 1 - k) * binomial (n + 1) k : Int) : Rat) = ((n : Rat) + 1 - (k : Rat)) * (binomial (n + 1) k : Rat) := cast% (n + 1 - k) * binomial (n + 1) k := rfl,
                (((n + 1) * binomial n k : Int) : Rat) = ((n : Rat) + 1) * (binomial n k : Rat) := cast% (n + 1) * binomial n k := rfl,
                (((n + 2 - (k + 1)) * binomial (n + 2) (k + 1) : Int) : Rat) = ((n : Rat) + 2 - ((k : Rat) + 1)) * (binomial (n + 2) (k + 1) : Rat) := cast% (n + 2 - (k + 1)) * binomial (n + 2) (k + 1) := rfl,
                (((n + 2) * binomial (n + 1) (k + 1) : Int) : Rat) = ((n : Rat) + 2) * (binomial (n + 1) (k + 1) : Rat) := cast% (n + 2) * binomial (n + 1) (k + 1) := rfl,
                ((k + 1 : Int) : Rat) = (k : Rat) + 1 := cast% k + 1 := rfl,
                ((k * binomial (n + 1) k : Int) : Rat) = (k : Rat) * (binomial (n + 1) k : Rat) := cast% k * binomial (n + 1) k := rfl,
                ((k * binomial n k : Int) : Rat) = (k : Rat) * (binomial n k : Rat) := cast% k * binomial n k := rfl]
              using [
                (k : Rat) ^ 2 + (k : Rat) : (((n + 2) * binomial (n + 1) (k + 1) : Int) : Rat) = (((n + 2 - (k + 1)) * binomial (n + 2) (k + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (n + 2) (by linear [h5, h4]) (Int.add_assoc ..)),
                -2 * (k : Rat) * (n : Rat) - 4 * (k : Rat) : (((n + 1) * binomial n k : Int) : Rat) = (((n + 1 - k) * binomial (n + 1) k : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_top (n + 1) (by linear [h5, h4]) rfl),
                (k : Rat) * ((k : Rat) - (n : Rat) - 1) : (((n + 2) * binomial (n + 1) k : Int) : Rat) = (((k + 1) * binomial (n + 2) (k + 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_raise_both (n + 2) (k + 1) (by linear [h5, h4]) (Int.add_assoc ..) rfl)]
              from (n : Rat) + 2 := regular% n + 2 := by linear [h5, h4],
          (n : Rat) - 1 : ((2 * binomial (n + 1) 2 : Int) : Rat) = (((n + 1 - 1) * binomial (n + 1) 1 : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_lower 2 1 rfl),
          2 * (n : Rat) ^ 2 - (n : Rat) : ((1 * binomial (n + 1) 1 : Int) : Rat) = (((n + 1 - 0) * binomial (n + 1) 0 : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_lower 1 0 rfl),
          -2 * (n : Rat) ^ 2 + 2 : ((1 * binomial n 1 : Int) : Rat) = (((n - 0) * binomial n 0 : Int) : Rat) := congrArg (Int.cast (R := Rat)) (binomial_lower 1 0 rfl)]
        from (n : Rat) := regular% n := by linear [h3]

/-- `forall n: nat, sum(k = 0..n, binomial(n + k, k)) = binomial(2*n + 1, n)` -/
theorem sum_binomial_fa418322e16f :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial (n + k) k) = binomial (2 * n + 1) n := by
  intro n h1
  have h2 : 0 ≤ n := by exact h1
  exact algebra% Int, sum 0 n (fun k : Int => binomial (n + k) k) = binomial (2 * n + 1) n
    with [
      binomial (0 + n) 0 = binomial n 0 := congrArg (fun z : Int => binomial z 0) (by linear),
      binomial n 0 = 1 := binomial_of_end (⟨h2, .inl (rfl)⟩),
      binomial (n - 1 + 1 + n) (n - 1 + 1) = binomial (2 * n) (n - 1 + 1) := congrArg (fun z : Int => binomial z (n - 1 + 1)) (by linear),
      binomial (2 * n) (n - 1 + 1) = binomial (2 * n) n := congrArg (fun z : Int => binomial (2 * n) z) (by linear),
      sum 0 n (fun k : Int => binomial (n + k) k) = sum 0 (n - 1) (fun k : Int => binomial (n + k) k) + binomial (n + n) n := sum_step h2 rfl,
      binomial (n + n) n = binomial (2 * n) n := congrArg (fun z : Int => binomial z n) (by linear)]
    using [
      1 : (n + 1) * sum 0 (n - 1) (fun k : Int => binomial (n + k) k) = (n - 1 + 1) * binomial (n - 1 + 1 + n) (n - 1 + 1) - 0 * binomial (0 + n) 0 := telescopes (0 : Int) (n - 1) (fun k : Int => k * binomial (k + n) k) (weighted_sum _ rfl) (by linear [h2])
        fun k h3 h4 => algebra% Int, (n + 1) * binomial (n + k) k = (k + 1) * binomial (k + 1 + n) (k + 1) - k * binomial (k + n) k
          with [
            binomial (k + 1 + n) (k + 1) = binomial (k + n + 1) (k + 1) := congrArg (fun z : Int => binomial z (k + 1)) (by linear),
            binomial (n + k) k = binomial (k + n) k := congrArg (fun z : Int => binomial z k) (by linear)]
          using [
            1 : (k + n + 1) * binomial (k + n) k = (k + 1) * binomial (k + n + 1) (k + 1) := binomial_raise_both (k + n + 1) (k + 1) (by linear [h3, h2]) rfl rfl],
      1 : (2 * n + 1) * binomial (2 * n) n = (2 * n + 1 - n) * binomial (2 * n + 1) n := binomial_raise_top (2 * n + 1) (by linear [2 * h2]) rfl]
    from n + 1 := .int (a := (n + 1)) (by linear [h2])

/-- `forall n: nat, sum(k = 1..n, k*fib(k)) = n*fib(n + 2) - fib(n + 3) + 2` -/
theorem sum_fib_fd7502760ab6 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * fib k) = n * fib (n + 2) - fib (n + 3) + 2 := by
  refine induction_in_blocks 0 0 1 (fun k => fib (k + 1) + fib (k + 2) + sum 1 k (fun k : Int => k * fib k) = k * fib (k + 2) + 2) ?_ ?_ ?_
  · omega
  · simp [fib_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : fib (k + 3 - 1) = fib (k + 2) := by same_arguments
    note he2 : fib (k + 3 - 2) = fib (k + 1) := by same_arguments
    note he3 : fib (k + 3) = fib (k + 1) + fib (k + 2) := by rewrite [fib_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : fib (k + 1 + 1) = fib (k + 2) := by same_arguments
    note he5 : fib (k + 1 + 2) = fib (k + 1) + fib (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he6 : sum 1 (k + 1 - 1) (fun k : Int => k * fib k) = sum 1 k (fun k : Int => k * fib k) := by same_arguments
    note he7 : sum 1 (k + 1) (fun k : Int => k * fib k) = k * fib (k + 1) + fib (k + 1) + sum 1 k (fun k : Int => k * fib k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he6.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he7.1, he4.1, he5.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 0..n, fib(k)^2) = fib(n)*fib(n + 1)` -/
theorem sum_fib_f71b186c5c1b :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => fib k ^ 2) = fib n * fib (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => fib k * fib (k + 1) = sum 0 k (fun k : Int => fib k ^ 2)) ?_ ?_ ?_
  · omega
  · simp [fib_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : fib (k + 2 - 1) = fib (k + 1) := by same_arguments
    note he2 : fib (k + 2 - 2) = fib k := by same_arguments
    note he3 : fib (k + 2) = fib (k + 1) + fib k := by rewrite [fib_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : fib (k + 1 + 1) = fib (k + 1) + fib k := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => fib k ^ 2) = sum 0 k (fun k : Int => fib k ^ 2) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => fib k ^ 2) = fib (k + 1) ^ 2 + sum 0 k (fun k : Int => fib k ^ 2) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 0..n, lucas(k)) = lucas(n + 2) - 1` -/
theorem sum_lucas_cc4e3c7ccc31 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => lucas k) = lucas (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => lucas (k + 2) = sum 0 k (fun k : Int => lucas k) + 1) ?_ ?_ ?_
  · omega
  · simp [lucas_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : lucas (k + 3 - 1) = lucas (k + 2) := by same_arguments
    note he2 : lucas (k + 3 - 2) = lucas (k + 1) := by same_arguments
    note he3 : lucas (k + 3) = lucas (k + 1) + lucas (k + 2) := by rewrite [lucas_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : lucas (k + 1 + 2) = lucas (k + 1) + lucas (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => lucas k) = sum 0 k (fun k : Int => lucas k) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => lucas k) = lucas (k + 1) + sum 0 k (fun k : Int => lucas k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 1..n, k*lucas(k)) = n*lucas(n + 2) - lucas(n + 3) + 4` -/
theorem sum_lucas_76ffa229804f :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * lucas k) = n * lucas (n + 2) - lucas (n + 3) + 4 := by
  refine induction_in_blocks 0 0 1 (fun k => lucas (k + 1) + lucas (k + 2) + sum 1 k (fun k : Int => k * lucas k) = k * lucas (k + 2) + 4) ?_ ?_ ?_
  · omega
  · simp [lucas_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : lucas (k + 3 - 1) = lucas (k + 2) := by same_arguments
    note he2 : lucas (k + 3 - 2) = lucas (k + 1) := by same_arguments
    note he3 : lucas (k + 3) = lucas (k + 1) + lucas (k + 2) := by rewrite [lucas_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : lucas (k + 1 + 1) = lucas (k + 2) := by same_arguments
    note he5 : lucas (k + 1 + 2) = lucas (k + 1) + lucas (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he6 : sum 1 (k + 1 - 1) (fun k : Int => k * lucas k) = sum 1 k (fun k : Int => k * lucas k) := by same_arguments
    note he7 : sum 1 (k + 1) (fun k : Int => k * lucas k) = k * lucas (k + 1) + lucas (k + 1) + sum 1 k (fun k : Int => k * lucas k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he6.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he7.1, he4.1, he5.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 0..n, lucas(k)^2) = lucas(n)*lucas(n + 1) + 2` -/
theorem sum_lucas_2b46623b74f7 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => lucas k ^ 2) = lucas n * lucas (n + 1) + 2 := by
  refine induction_in_blocks 0 0 1 (fun k => lucas k * lucas (k + 1) + 2 = sum 0 k (fun k : Int => lucas k ^ 2)) ?_ ?_ ?_
  · omega
  · simp [lucas_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : lucas (k + 2 - 1) = lucas (k + 1) := by same_arguments
    note he2 : lucas (k + 2 - 2) = lucas k := by same_arguments
    note he3 : lucas (k + 2) = lucas (k + 1) + lucas k := by rewrite [lucas_unroll]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : lucas (k + 1 + 1) = lucas (k + 1) + lucas k := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => lucas k ^ 2) = sum 0 k (fun k : Int => lucas k ^ 2) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => lucas k ^ 2) = lucas (k + 1) ^ 2 + sum 0 k (fun k : Int => lucas k ^ 2) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, fib(n) = 2*n*3^n (mod 5)` -/
theorem congruent_fib_5213bb8ba1de :
    ∀ n : Int, 0 ≤ n → 5 ∣ fib n - 2 * n * pow 3 n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 2, 3, 0, 3, 3, 1, 4, 0, 4, 4, 3, 2, 0, 2, 2, 4, 1]⟩
  have hcycle1 : cycle1.Describes fib := by
    refine cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by omega)
    have hs0 : fib (n + 1) = fib (n + 1) := by grind only
    have hs1 : fib (n + 1 + 1) = fib n + fib (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.dvd 5 (.sub (.term fib (.var 0) cycle1) (.mul (.mul (.num 2) (.var 0)) (.geometric (3 : Int) (.var 0) 0 4)))) 5 [20] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, show 0 ≤ n by omega, trivial⟩

/-!
```
def pentagon(n: nat) = sum(k = 1..n, 3*k - 2)
```
-/

def pentagon_16822c99 (n : Int) : Int :=
  sum 1 n (fun k : Int => 3 * k - 2)

/-- `forall n: nat, sum(k = 0..n, pentagon(k)) = n^2*(n + 1)/2` -/
theorem sum_pentagon_141a94651a65 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (pentagon_16822c99 k : Rat)) = (n : Rat) ^ 2 * ((n : Rat) + 1) / 2 := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => (pentagon_16822c99 k : Rat)) = (n : Rat) ^ 2 * ((n : Rat) + 1) / 2) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 0 (n + 2) (fun k : Int => (pentagon_16822c99 k : Rat)) = ((n + 2 : Int) : Rat) ^ 2 * (((n + 2 : Int) : Rat) + 1) / 2
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        sum 0 (n + 1) (fun k : Int => (pentagon_16822c99 k : Rat)) = ((sum 0 (n + 1) (fun k : Int => pentagon_16822c99 k) : Int) : Rat) := sum_eq_cast fun k => cast% pentagon_16822c99 k := rfl,
        sum 0 n (fun k : Int => (pentagon_16822c99 k : Rat)) = ((sum 0 n (fun k : Int => pentagon_16822c99 k) : Int) : Rat) := sum_eq_cast fun k => cast% pentagon_16822c99 k := rfl,
        sum 0 (n + 2) (fun k : Int => (pentagon_16822c99 k : Rat)) = ((sum 0 (n + 2) (fun k : Int => pentagon_16822c99 k) : Int) : Rat) := sum_eq_cast fun k => cast% pentagon_16822c99 k := rfl,
        ((sum 0 (n + 2) (fun k : Int => pentagon_16822c99 k) : Int) : Rat) = ((sum 0 (n + 1) (fun k : Int => pentagon_16822c99 k) : Int) : Rat) + (pentagon_16822c99 (n + 2) : Rat) := cast% sum 0 (n + 1) (fun k : Int => pentagon_16822c99 k) + pentagon_16822c99 (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (pentagon_16822c99 (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => 3 * k - 2) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) + (3 * ((n : Rat) + 2) - 2) := cast% sum 1 (n + 1) (fun k : Int => 3 * k - 2) + (3 * (n + 2) - 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 0 (n + 1) (fun k : Int => pentagon_16822c99 k) : Int) : Rat) = ((sum 0 n (fun k : Int => pentagon_16822c99 k) : Int) : Rat) + (pentagon_16822c99 (n + 1) : Rat) := cast% sum 0 n (fun k : Int => pentagon_16822c99 k) + pentagon_16822c99 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (pentagon_16822c99 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) = ((sum 1 n (fun k : Int => 3 * k - 2) : Int) : Rat) + (3 * ((n : Rat) + 1) - 2) := cast% sum 1 n (fun k : Int => 3 * k - 2) + (3 * (n + 1) - 2) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        ((sum 0 n (fun k : Int => pentagon_16822c99 k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => pentagon_16822c99 k) : Int) : Rat) + (pentagon_16822c99 n : Rat) := cast% sum 0 (n - 1) (fun k : Int => pentagon_16822c99 k) + pentagon_16822c99 n := sum_step h2 rfl,
        (pentagon_16822c99 n : Rat) = ((sum 1 n (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 n (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 n]
      using [
        -2 : sum 0 n (fun k : Int => (pentagon_16822c99 k : Rat)) = (n : Rat) ^ 2 * ((n : Rat) + 1) / 2 := ih2.1,
        4 : sum 0 (n + 1) (fun k : Int => (pentagon_16822c99 k : Rat)) = ((n + 1 : Int) : Rat) ^ 2 * (((n + 1 : Int) : Rat) + 1) / 2 := ih2.2,
        -1 : ((n + 2 : Int) : Rat) ^ 2 * (((n + 2 : Int) : Rat) + 1) / 2 * 2 = ((n + 2 : Int) : Rat) ^ 2 * (((n + 2 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear []),
        2 : ((n + 1 : Int) : Rat) ^ 2 * (((n + 1 : Int) : Rat) + 1) / 2 * 2 = ((n + 1 : Int) : Rat) ^ 2 * (((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear []),
        -1 : (n : Rat) ^ 2 * ((n : Rat) + 1) / 2 * 2 = (n : Rat) ^ 2 * ((n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]
      from 2 := regular% 2 := by linear []

/-- `forall n: nat, sum(k = 1..n, k*pentagon(k)) = n*(n + 1)*(9*n^2 + 5*n - 2)/24` -/
theorem sum_pentagon_d1a94c3d7f9d :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (9 * (n : Rat) ^ 2 + 5 * (n : Rat) - 2) / 24 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (9 * (n : Rat) ^ 2 + 5 * (n : Rat) - 2) / 24) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 2) (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (9 * ((n + 2 : Int) : Rat) ^ 2 + 5 * ((n + 2 : Int) : Rat) - 2) / 24
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = ((sum 1 (n + 1) (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * pentagon_16822c99 k := rfl,
        sum 1 n (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = ((sum 1 n (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * pentagon_16822c99 k := rfl,
        sum 1 (n + 2) (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = ((sum 1 (n + 2) (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * pentagon_16822c99 k := rfl,
        ((sum 1 (n + 2) (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) + ((n : Rat) + 2) * (pentagon_16822c99 (n + 2) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k * pentagon_16822c99 k) + (n + 2) * pentagon_16822c99 (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (pentagon_16822c99 (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => 3 * k - 2) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) + (3 * ((n : Rat) + 2) - 2) := cast% sum 1 (n + 1) (fun k : Int => 3 * k - 2) + (3 * (n + 2) - 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 1 (n + 1) (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) = ((sum 1 n (fun k : Int => k * pentagon_16822c99 k) : Int) : Rat) + ((n : Rat) + 1) * (pentagon_16822c99 (n + 1) : Rat) := cast% sum 1 n (fun k : Int => k * pentagon_16822c99 k) + (n + 1) * pentagon_16822c99 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (pentagon_16822c99 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) = ((sum 1 n (fun k : Int => 3 * k - 2) : Int) : Rat) + (3 * ((n : Rat) + 1) - 2) := cast% sum 1 n (fun k : Int => 3 * k - 2) + (3 * (n + 1) - 2) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        -24 * (n : Rat) - 48 : sum 1 n (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (9 * (n : Rat) ^ 2 + 5 * (n : Rat) - 2) / 24 := ih2.1,
        48 * (n : Rat) + 72 : sum 1 (n + 1) (fun k : Int => (k : Rat) * (pentagon_16822c99 k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (9 * ((n + 1 : Int) : Rat) ^ 2 + 5 * ((n + 1 : Int) : Rat) - 2) / 24 := ih2.2,
        -(n : Rat) - 1 : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (9 * ((n + 2 : Int) : Rat) ^ 2 + 5 * ((n + 2 : Int) : Rat) - 2) / 24 * 24 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (9 * ((n + 2 : Int) : Rat) ^ 2 + 5 * ((n + 2 : Int) : Rat) - 2) := Algebra.Regular.div_mul_cancel (regular% 24 := by linear []),
        2 * (n : Rat) + 3 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (9 * ((n + 1 : Int) : Rat) ^ 2 + 5 * ((n + 1 : Int) : Rat) - 2) / 24 * 24 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (9 * ((n + 1 : Int) : Rat) ^ 2 + 5 * ((n + 1 : Int) : Rat) - 2) := Algebra.Regular.div_mul_cancel (regular% 24 := by linear []),
        -(n : Rat) - 2 : (n : Rat) * ((n : Rat) + 1) * (9 * (n : Rat) ^ 2 + 5 * (n : Rat) - 2) / 24 * 24 = (n : Rat) * ((n : Rat) + 1) * (9 * (n : Rat) ^ 2 + 5 * (n : Rat) - 2) := Algebra.Regular.div_mul_cancel (regular% 24 := by linear [])]
      from 24 * ((n : Rat) + 1) := .mul (regular% 24 := by linear []) (regular% n + 1 := by linear [h2])

/-- `forall n: nat, sum(k = 0..n, hexagon(k)) = n*(n + 1)*(4*n - 1)/6` -/
theorem sum_hexagon_98ac5ddd79d7 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (4 * (n : Rat) - 1) / 6 := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (4 * (n : Rat) - 1) / 6) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 0 (n + 2) (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (4 * ((n + 2 : Int) : Rat) - 1) / 6
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        sum 0 (n + 1) (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = ((sum 0 (n + 1) (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) := sum_eq_cast fun k => cast% hexagon_c1ae98b4 k := rfl,
        sum 0 n (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = ((sum 0 n (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) := sum_eq_cast fun k => cast% hexagon_c1ae98b4 k := rfl,
        sum 0 (n + 2) (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = ((sum 0 (n + 2) (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) := sum_eq_cast fun k => cast% hexagon_c1ae98b4 k := rfl,
        ((sum 0 (n + 2) (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) = ((sum 0 (n + 1) (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) + (hexagon_c1ae98b4 (n + 2) : Rat) := cast% sum 0 (n + 1) (fun k : Int => hexagon_c1ae98b4 k) + hexagon_c1ae98b4 (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (hexagon_c1ae98b4 (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => 4 * k - 3) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) + (4 * ((n : Rat) + 2) - 3) := cast% sum 1 (n + 1) (fun k : Int => 4 * k - 3) + (4 * (n + 2) - 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 0 (n + 1) (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) = ((sum 0 n (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) + (hexagon_c1ae98b4 (n + 1) : Rat) := cast% sum 0 n (fun k : Int => hexagon_c1ae98b4 k) + hexagon_c1ae98b4 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (hexagon_c1ae98b4 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) + (4 * ((n : Rat) + 1) - 3) := cast% sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        ((sum 0 n (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => hexagon_c1ae98b4 k) : Int) : Rat) + (hexagon_c1ae98b4 n : Rat) := cast% sum 0 (n - 1) (fun k : Int => hexagon_c1ae98b4 k) + hexagon_c1ae98b4 n := sum_step h2 rfl,
        (hexagon_c1ae98b4 n : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 n (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 n]
      using [
        -6 : sum 0 n (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (4 * (n : Rat) - 1) / 6 := ih2.1,
        12 : sum 0 (n + 1) (fun k : Int => (hexagon_c1ae98b4 k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (4 * ((n + 1 : Int) : Rat) - 1) / 6 := ih2.2,
        -1 : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (4 * ((n + 2 : Int) : Rat) - 1) / 6 * 6 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (4 * ((n + 2 : Int) : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        2 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (4 * ((n + 1 : Int) : Rat) - 1) / 6 * 6 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (4 * ((n + 1 : Int) : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        -1 : (n : Rat) * ((n : Rat) + 1) * (4 * (n : Rat) - 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (4 * (n : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear [])]
      from 6 := regular% 6 := by linear []

/-- `forall n: nat, sum(k = 1..n, k*hexagon(k)) = n*(n + 1)*(3*n^2 + n - 1)/6` -/
theorem sum_hexagon_c89c52b7dc40 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (3 * (n : Rat) ^ 2 + (n : Rat) - 1) / 6 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (3 * (n : Rat) ^ 2 + (n : Rat) - 1) / 6) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 2) (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (3 * ((n + 2 : Int) : Rat) ^ 2 + ((n + 2 : Int) : Rat) - 1) / 6
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = ((sum 1 (n + 1) (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * hexagon_c1ae98b4 k := rfl,
        sum 1 n (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = ((sum 1 n (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * hexagon_c1ae98b4 k := rfl,
        sum 1 (n + 2) (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = ((sum 1 (n + 2) (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * hexagon_c1ae98b4 k := rfl,
        ((sum 1 (n + 2) (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) + ((n : Rat) + 2) * (hexagon_c1ae98b4 (n + 2) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k * hexagon_c1ae98b4 k) + (n + 2) * hexagon_c1ae98b4 (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (hexagon_c1ae98b4 (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => 4 * k - 3) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) + (4 * ((n : Rat) + 2) - 3) := cast% sum 1 (n + 1) (fun k : Int => 4 * k - 3) + (4 * (n + 2) - 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 1 (n + 1) (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) = ((sum 1 n (fun k : Int => k * hexagon_c1ae98b4 k) : Int) : Rat) + ((n : Rat) + 1) * (hexagon_c1ae98b4 (n + 1) : Rat) := cast% sum 1 n (fun k : Int => k * hexagon_c1ae98b4 k) + (n + 1) * hexagon_c1ae98b4 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (hexagon_c1ae98b4 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) + (4 * ((n : Rat) + 1) - 3) := cast% sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        -6 * (n : Rat) - 12 : sum 1 n (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * (3 * (n : Rat) ^ 2 + (n : Rat) - 1) / 6 := ih2.1,
        12 * (n : Rat) + 18 : sum 1 (n + 1) (fun k : Int => (k : Rat) * (hexagon_c1ae98b4 k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (3 * ((n + 1 : Int) : Rat) ^ 2 + ((n + 1 : Int) : Rat) - 1) / 6 := ih2.2,
        -(n : Rat) - 1 : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (3 * ((n + 2 : Int) : Rat) ^ 2 + ((n + 2 : Int) : Rat) - 1) / 6 * 6 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (3 * ((n + 2 : Int) : Rat) ^ 2 + ((n + 2 : Int) : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        2 * (n : Rat) + 3 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (3 * ((n + 1 : Int) : Rat) ^ 2 + ((n + 1 : Int) : Rat) - 1) / 6 * 6 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (3 * ((n + 1 : Int) : Rat) ^ 2 + ((n + 1 : Int) : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
        -(n : Rat) - 2 : (n : Rat) * ((n : Rat) + 1) * (3 * (n : Rat) ^ 2 + (n : Rat) - 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (3 * (n : Rat) ^ 2 + (n : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear [])]
      from 6 * ((n : Rat) + 1) := .mul (regular% 6 := by linear []) (regular% n + 1 := by linear [h2])

/-- `forall n: nat, 4*sum(k = 0..n, tetrahedron(k)) = n*tetrahedron(n + 1)` -/
theorem sum_tetrahedron_08f8fa9b07f9 :
    ∀ n : Int, 0 ≤ n → 4 * sum 0 n (fun k : Int => tetrahedron_5a507123 k) = n * tetrahedron_5a507123 (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => k * sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) = 4 * sum 0 k (fun k : Int => tetrahedron_5a507123 k) ∧ k * sum 1 (k + 2) (fun k : Int => k) + sum 1 (k + 2) (fun k : Int => k) = 3 * sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) ∧ 2 * sum 1 (k + 2) (fun k : Int => k) = k ^ 2 + 5 * k + 6) ?_ ?_ ?_
  · omega
  · simp [↓sum_unroll, triangle_8219d95d.eq_1, tetrahedron_5a507123.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3⟩ := ih.1
    set_aside ih1 ih2 ih3
    note he1 : tetrahedron_5a507123 (k + 1) = sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) := by rewrite [tetrahedron_5a507123.eq_1]; algebra
    note he2 : sum 1 (k + 2 - 1) (fun k : Int => triangle_8219d95d k) = sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) := by same_arguments
    note he3 : triangle_8219d95d (k + 2) = sum 1 (k + 2) (fun k : Int => k) := by rewrite [triangle_8219d95d.eq_1]; algebra
    note he4 : sum 1 (k + 2) (fun k : Int => triangle_8219d95d k) = sum 1 (k + 2) (fun k : Int => k) + sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1, he3.1]; algebra
    note he5 : sum 1 (k + 1 + 1) (fun k : Int => triangle_8219d95d k) = sum 1 (k + 2) (fun k : Int => k) + sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) := by apply Eq.trans _ he4.1; same_arguments
    note he6 : sum 0 (k + 1 - 1) (fun k : Int => tetrahedron_5a507123 k) = sum 0 k (fun k : Int => tetrahedron_5a507123 k) := by same_arguments
    note he7 : sum 0 (k + 1) (fun k : Int => tetrahedron_5a507123 k) = sum 1 (k + 1) (fun k : Int => triangle_8219d95d k) + sum 0 k (fun k : Int => tetrahedron_5a507123 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he6.1, he1.1]; algebra
    note he8 : sum 1 (k + 3 - 1) (fun k : Int => k) = sum 1 (k + 2) (fun k : Int => k) := by same_arguments
    note he9 : sum 1 (k + 3) (fun k : Int => k) = sum 1 (k + 2) (fun k : Int => k) + k + 3 := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he8.1]; algebra
    note he10 : sum 1 (k + 1 + 2) (fun k : Int => k) = sum 1 (k + 2) (fun k : Int => k) + k + 3 := by apply Eq.trans _ he9.1; same_arguments
    refine ⟨⟨?_, ?_, ?_⟩, ?_⟩
    · rewrite [he5.1, he7.1]; refine eq_modulo ih1 (1 : Int) (eq_modulo ih2 (1 : Int) ?_); algebra
    · rewrite [he5.1, he10.1]; refine eq_modulo ih2 (1 : Int) (eq_modulo ih3 (-1 : Int) ?_); algebra
    · rewrite [he10.1]; refine eq_modulo ih3 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he1.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 1..n, k*tetrahedron(k)) = n*(n + 1)*(n + 2)*(n + 3)*(4*n + 1)/120` -/
theorem sum_tetrahedron_3940f8d3f999 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * ((n : Rat) + 3) * (4 * (n : Rat) + 1) / 120 := by
  intro n h1
  refine window_induction (fun n : Int => sum 1 n (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * ((n : Rat) + 3) * (4 * (n : Rat) + 1) / 120) (0 : Int) 2
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 1 (n + 3) (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((n + 3 : Int) : Rat) * (((n + 3 : Int) : Rat) + 1) * (((n + 3 : Int) : Rat) + 2) * (((n + 3 : Int) : Rat) + 3) * (4 * ((n + 3 : Int) : Rat) + 1) / 120
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        ((n + 3 : Int) : Rat) = (n : Rat) + 3 := cast% n + 3 := rfl,
        sum 1 (n + 2) (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((sum 1 (n + 2) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * tetrahedron_5a507123 k := rfl,
        sum 1 (n + 1) (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((sum 1 (n + 1) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * tetrahedron_5a507123 k := rfl,
        sum 1 n (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((sum 1 n (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * tetrahedron_5a507123 k := rfl,
        sum 1 (n + 3) (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((sum 1 (n + 3) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) := sum_eq_cast fun k => cast% k * tetrahedron_5a507123 k := rfl,
        ((sum 1 (n + 3) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) = ((sum 1 (n + 2) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) + ((n : Rat) + 3) * (tetrahedron_5a507123 (n + 3) : Rat) := cast% sum 1 (n + 2) (fun k : Int => k * tetrahedron_5a507123 k) + (n + 3) * tetrahedron_5a507123 (n + 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (tetrahedron_5a507123 (n + 3) : Rat) = ((sum 1 (n + 3) (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 (n + 3) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 3),
        ((sum 1 (n + 3) (fun k : Int => triangle_8219d95d k) : Int) : Rat) = ((sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) : Int) : Rat) + (triangle_8219d95d (n + 3) : Rat) := cast% sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (triangle_8219d95d (n + 3) : Rat) = ((sum 1 (n + 3) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 3) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 3),
        ((sum 1 (n + 3) (fun k : Int => k) : Int) : Rat) = ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 3) := cast% sum 1 (n + 2) (fun k : Int => k) + (n + 3) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 1 (n + 2) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) + ((n : Rat) + 2) * (tetrahedron_5a507123 (n + 2) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k * tetrahedron_5a507123 k) + (n + 2) * tetrahedron_5a507123 (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (tetrahedron_5a507123 (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => triangle_8219d95d k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) + (triangle_8219d95d (n + 2) : Rat) := cast% sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (triangle_8219d95d (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => k) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 2) := cast% sum 1 (n + 1) (fun k : Int => k) + (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 1 (n + 1) (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) = ((sum 1 n (fun k : Int => k * tetrahedron_5a507123 k) : Int) : Rat) + ((n : Rat) + 1) * (tetrahedron_5a507123 (n + 1) : Rat) := cast% sum 1 n (fun k : Int => k * tetrahedron_5a507123 k) + (n + 1) * tetrahedron_5a507123 (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (tetrahedron_5a507123 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) = ((sum 1 n (fun k : Int => triangle_8219d95d k) : Int) : Rat) + (triangle_8219d95d (n + 1) : Rat) := cast% sum 1 n (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (triangle_8219d95d (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        120 * ((n : Rat) + 2) * ((n : Rat) + 3) : sum 1 n (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * ((n : Rat) + 3) * (4 * (n : Rat) + 1) / 120 := ih2.1.1,
        -120 * ((n : Rat) + 3) * (3 * (n : Rat) + 4) : sum 1 (n + 1) (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) * (((n + 1 : Int) : Rat) + 3) * (4 * ((n + 1 : Int) : Rat) + 1) / 120 := ih2.1.2,
        120 * ((n : Rat) + 1) * (3 * (n : Rat) + 8) : sum 1 (n + 2) (fun k : Int => (k : Rat) * (tetrahedron_5a507123 k : Rat)) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) * (((n + 2 : Int) : Rat) + 3) * (4 * ((n + 2 : Int) : Rat) + 1) / 120 := ih2.2,
        -1 * ((n : Rat) + 1) * ((n : Rat) + 2) : ((n + 3 : Int) : Rat) * (((n + 3 : Int) : Rat) + 1) * (((n + 3 : Int) : Rat) + 2) * (((n + 3 : Int) : Rat) + 3) * (4 * ((n + 3 : Int) : Rat) + 1) / 120 * 120 = ((n + 3 : Int) : Rat) * (((n + 3 : Int) : Rat) + 1) * (((n + 3 : Int) : Rat) + 2) * (((n + 3 : Int) : Rat) + 3) * (4 * ((n + 3 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 120 := by linear []),
        ((n : Rat) + 1) * (3 * (n : Rat) + 8) : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) * (((n + 2 : Int) : Rat) + 3) * (4 * ((n + 2 : Int) : Rat) + 1) / 120 * 120 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) * (((n + 2 : Int) : Rat) + 2) * (((n + 2 : Int) : Rat) + 3) * (4 * ((n + 2 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 120 := by linear []),
        -1 * ((n : Rat) + 3) * (3 * (n : Rat) + 4) : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) * (((n + 1 : Int) : Rat) + 3) * (4 * ((n + 1 : Int) : Rat) + 1) / 120 * 120 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 2) * (((n + 1 : Int) : Rat) + 3) * (4 * ((n + 1 : Int) : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 120 := by linear []),
        ((n : Rat) + 2) * ((n : Rat) + 3) : (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * ((n : Rat) + 3) * (4 * (n : Rat) + 1) / 120 * 120 = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) * ((n : Rat) + 3) * (4 * (n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 120 := by linear [])]
      from 120 * ((n : Rat) + 1) * ((n : Rat) + 2) := .mul (.mul (regular% 120 := by linear []) (regular% n + 1 := by linear [h2])) (regular% n + 2 := by linear [h2])

/-- `forall n: nat, 2*sum(k = 0..n, J(k)) = J(n + 2) - 1` -/
theorem sum_J_d8d767767603 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => J_b1cb8b17 k) = J_b1cb8b17 (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => J_b1cb8b17 (k + 2) = 2 * sum 0 k (fun k : Int => J_b1cb8b17 k) + 1) ?_ ?_ ?_
  · omega
  · simp [J_b1cb8b17.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : J_b1cb8b17 (k + 3 - 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he2 : J_b1cb8b17 (k + 3 - 2) = J_b1cb8b17 (k + 1) := by same_arguments
    note he3 : J_b1cb8b17 (k + 3) = 2 * J_b1cb8b17 (k + 1) + J_b1cb8b17 (k + 2) := by rewrite [J_b1cb8b17.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : J_b1cb8b17 (k + 1 + 2) = 2 * J_b1cb8b17 (k + 1) + J_b1cb8b17 (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => J_b1cb8b17 k) = sum 0 k (fun k : Int => J_b1cb8b17 k) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => J_b1cb8b17 k) = J_b1cb8b17 (k + 1) + sum 0 k (fun k : Int => J_b1cb8b17 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 4*sum(k = 1..n, k*J(k)) = 2*n*J(n + 2) - J(n + 3) + 3` -/
theorem sum_J_c923a16a856b :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => k * J_b1cb8b17 k) = 2 * n * J_b1cb8b17 (n + 2) - J_b1cb8b17 (n + 3) + 3 := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * J_b1cb8b17 (k + 1) + J_b1cb8b17 (k + 2) + 4 * sum 1 k (fun k : Int => k * J_b1cb8b17 k) = 2 * (k * J_b1cb8b17 (k + 2)) + 3) ?_ ?_ ?_
  · omega
  · simp [J_b1cb8b17.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : J_b1cb8b17 (k + 3 - 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he2 : J_b1cb8b17 (k + 3 - 2) = J_b1cb8b17 (k + 1) := by same_arguments
    note he3 : J_b1cb8b17 (k + 3) = 2 * J_b1cb8b17 (k + 1) + J_b1cb8b17 (k + 2) := by rewrite [J_b1cb8b17.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : J_b1cb8b17 (k + 1 + 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he5 : J_b1cb8b17 (k + 1 + 2) = 2 * J_b1cb8b17 (k + 1) + J_b1cb8b17 (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he6 : sum 1 (k + 1 - 1) (fun k : Int => k * J_b1cb8b17 k) = sum 1 k (fun k : Int => k * J_b1cb8b17 k) := by same_arguments
    note he7 : sum 1 (k + 1) (fun k : Int => k * J_b1cb8b17 k) = k * J_b1cb8b17 (k + 1) + J_b1cb8b17 (k + 1) + sum 1 k (fun k : Int => k * J_b1cb8b17 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he6.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he7.1, he4.1, he5.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall n: nat, 27*sum(k = 0..n, J(k)^2) = JL(n + 1)^2 + 3*n - 1` -/
theorem sum_J_d269271b1f28 :
    ∀ n : Int, 0 ≤ n → 27 * sum 0 n (fun k : Int => J_b1cb8b17 k ^ 2) = JL_f7b3a4d8 (n + 1) ^ 2 + 3 * n - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => JL_f7b3a4d8 (k + 1) ^ 2 + 3 * k = 27 * sum 0 k (fun k : Int => J_b1cb8b17 k ^ 2) + 1 ∧ 9 * J_b1cb8b17 (k + 1) + JL_f7b3a4d8 (k + 1) = 2 * JL_f7b3a4d8 (k + 2) ∧ JL_f7b3a4d8 (k + 2) ^ 2 + 108 * sum 0 k (fun k : Int => J_b1cb8b17 k ^ 2) = 4 * (JL_f7b3a4d8 (k + 1) * JL_f7b3a4d8 (k + 2)) + 12 * k + 5 ∧ 9 * J_b1cb8b17 (k + 2) = JL_f7b3a4d8 (k + 2) + 4 * JL_f7b3a4d8 (k + 1)) ?_ ?_ ?_
  · omega
  · simp [JL_f7b3a4d8.eq_1, ↓sum_unroll, J_b1cb8b17.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3, ih4⟩ := ih.1
    set_aside ih1 ih2 ih3 ih4
    note he1 : JL_f7b3a4d8 (k + 1 + 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he2 : sum 0 (k + 1 - 1) (fun k : Int => J_b1cb8b17 k ^ 2) = sum 0 k (fun k : Int => J_b1cb8b17 k ^ 2) := by same_arguments
    note he3 : sum 0 (k + 1) (fun k : Int => J_b1cb8b17 k ^ 2) = J_b1cb8b17 (k + 1) ^ 2 + sum 0 k (fun k : Int => J_b1cb8b17 k ^ 2) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : J_b1cb8b17 (k + 1 + 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he5 : JL_f7b3a4d8 (k + 3 - 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he6 : JL_f7b3a4d8 (k + 3 - 2) = JL_f7b3a4d8 (k + 1) := by same_arguments
    note he7 : JL_f7b3a4d8 (k + 3) = JL_f7b3a4d8 (k + 2) + 2 * JL_f7b3a4d8 (k + 1) := by rewrite [JL_f7b3a4d8.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : JL_f7b3a4d8 (k + 1 + 2) = JL_f7b3a4d8 (k + 2) + 2 * JL_f7b3a4d8 (k + 1) := by apply Eq.trans _ he7.1; same_arguments
    note he9 : J_b1cb8b17 (k + 3 - 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he10 : J_b1cb8b17 (k + 3 - 2) = J_b1cb8b17 (k + 1) := by same_arguments
    note he11 : J_b1cb8b17 (k + 3) = J_b1cb8b17 (k + 2) + 2 * J_b1cb8b17 (k + 1) := by rewrite [J_b1cb8b17.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he9.1, he10.1]; algebra
    note he12 : J_b1cb8b17 (k + 1 + 2) = J_b1cb8b17 (k + 2) + 2 * J_b1cb8b17 (k + 1) := by apply Eq.trans _ he11.1; same_arguments
    refine ⟨⟨?_, ?_, ?_, ?_⟩, ?_⟩
    · rewrite [he3.1, he1.1]; refine eq_of_scaled 3 (eq_modulo ih2 (-9 * J_b1cb8b17 (k + 1) - 2 * JL_f7b3a4d8 (k + 2) + JL_f7b3a4d8 (k + 1)) (eq_modulo ih3 (-1 : Int) (eq_modulo ih1 (-1 : Int) ?_))); algebra
    · rewrite [he4.1, he1.1, he8.1]; refine eq_modulo ih4 (1 : Int) ?_; algebra
    · rewrite [he3.1, he8.1, he1.1]; refine eq_of_scaled 3 (eq_modulo ih1 (16 : Int) (eq_modulo ih2 (36 * J_b1cb8b17 (k + 1) + 8 * JL_f7b3a4d8 (k + 2) - 4 * JL_f7b3a4d8 (k + 1)) (eq_modulo ih3 (7 : Int) ?_))); algebra
    · rewrite [he12.1, he8.1, he1.1]; refine eq_modulo ih2 (2 : Int) (eq_modulo ih4 (1 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 2*sum(k = 0..n, JL(k)) = JL(n + 2) - 1` -/
theorem sum_JL_ca8875efd4a3 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => JL_f7b3a4d8 k) = JL_f7b3a4d8 (n + 2) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => JL_f7b3a4d8 (k + 2) = 2 * sum 0 k (fun k : Int => JL_f7b3a4d8 k) + 1) ?_ ?_ ?_
  · omega
  · simp [JL_f7b3a4d8.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : JL_f7b3a4d8 (k + 3 - 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he2 : JL_f7b3a4d8 (k + 3 - 2) = JL_f7b3a4d8 (k + 1) := by same_arguments
    note he3 : JL_f7b3a4d8 (k + 3) = 2 * JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 (k + 2) := by rewrite [JL_f7b3a4d8.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : JL_f7b3a4d8 (k + 1 + 2) = 2 * JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => JL_f7b3a4d8 k) = sum 0 k (fun k : Int => JL_f7b3a4d8 k) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => JL_f7b3a4d8 k) = JL_f7b3a4d8 (k + 1) + sum 0 k (fun k : Int => JL_f7b3a4d8 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 4*sum(k = 1..n, k*JL(k)) = 2*n*JL(n + 2) - JL(n + 3) + 7` -/
theorem sum_JL_c9ac122d50a5 :
    ∀ n : Int, 0 ≤ n → 4 * sum 1 n (fun k : Int => k * JL_f7b3a4d8 k) = 2 * n * JL_f7b3a4d8 (n + 2) - JL_f7b3a4d8 (n + 3) + 7 := by
  refine induction_in_blocks 0 0 1 (fun k => 2 * JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 (k + 2) + 4 * sum 1 k (fun k : Int => k * JL_f7b3a4d8 k) = 2 * (k * JL_f7b3a4d8 (k + 2)) + 7) ?_ ?_ ?_
  · omega
  · simp [JL_f7b3a4d8.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : JL_f7b3a4d8 (k + 3 - 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he2 : JL_f7b3a4d8 (k + 3 - 2) = JL_f7b3a4d8 (k + 1) := by same_arguments
    note he3 : JL_f7b3a4d8 (k + 3) = 2 * JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 (k + 2) := by rewrite [JL_f7b3a4d8.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : JL_f7b3a4d8 (k + 1 + 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he5 : JL_f7b3a4d8 (k + 1 + 2) = 2 * JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 (k + 2) := by apply Eq.trans _ he3.1; same_arguments
    note he6 : sum 1 (k + 1 - 1) (fun k : Int => k * JL_f7b3a4d8 k) = sum 1 k (fun k : Int => k * JL_f7b3a4d8 k) := by same_arguments
    note he7 : sum 1 (k + 1) (fun k : Int => k * JL_f7b3a4d8 k) = k * JL_f7b3a4d8 (k + 1) + JL_f7b3a4d8 (k + 1) + sum 1 k (fun k : Int => k * JL_f7b3a4d8 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he6.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he7.1, he4.1, he5.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 0..n, JL(k)^2) = 3*J(n + 1)^2 + n + 1` -/
theorem sum_JL_7b6928f15448 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => JL_f7b3a4d8 k ^ 2) = 3 * J_b1cb8b17 (n + 1) ^ 2 + n + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => 3 * J_b1cb8b17 (k + 1) ^ 2 + k + 1 = sum 0 k (fun k : Int => JL_f7b3a4d8 k ^ 2) ∧ JL_f7b3a4d8 (k + 1) + J_b1cb8b17 (k + 1) = 2 * J_b1cb8b17 (k + 2) ∧ 3 * J_b1cb8b17 (k + 2) ^ 2 + 4 * sum 0 k (fun k : Int => JL_f7b3a4d8 k ^ 2) = 12 * (J_b1cb8b17 (k + 1) * J_b1cb8b17 (k + 2)) + 4 * k + 7 ∧ JL_f7b3a4d8 (k + 2) = J_b1cb8b17 (k + 2) + 4 * J_b1cb8b17 (k + 1)) ?_ ?_ ?_
  · omega
  · simp [J_b1cb8b17.eq_1, ↓sum_unroll, JL_f7b3a4d8.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3, ih4⟩ := ih.1
    set_aside ih1 ih2 ih3 ih4
    note he1 : J_b1cb8b17 (k + 1 + 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he2 : sum 0 (k + 1 - 1) (fun k : Int => JL_f7b3a4d8 k ^ 2) = sum 0 k (fun k : Int => JL_f7b3a4d8 k ^ 2) := by same_arguments
    note he3 : sum 0 (k + 1) (fun k : Int => JL_f7b3a4d8 k ^ 2) = JL_f7b3a4d8 (k + 1) ^ 2 + sum 0 k (fun k : Int => JL_f7b3a4d8 k ^ 2) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : JL_f7b3a4d8 (k + 1 + 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he5 : J_b1cb8b17 (k + 3 - 1) = J_b1cb8b17 (k + 2) := by same_arguments
    note he6 : J_b1cb8b17 (k + 3 - 2) = J_b1cb8b17 (k + 1) := by same_arguments
    note he7 : J_b1cb8b17 (k + 3) = J_b1cb8b17 (k + 2) + 2 * J_b1cb8b17 (k + 1) := by rewrite [J_b1cb8b17.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : J_b1cb8b17 (k + 1 + 2) = J_b1cb8b17 (k + 2) + 2 * J_b1cb8b17 (k + 1) := by apply Eq.trans _ he7.1; same_arguments
    note he9 : JL_f7b3a4d8 (k + 3 - 1) = JL_f7b3a4d8 (k + 2) := by same_arguments
    note he10 : JL_f7b3a4d8 (k + 3 - 2) = JL_f7b3a4d8 (k + 1) := by same_arguments
    note he11 : JL_f7b3a4d8 (k + 3) = JL_f7b3a4d8 (k + 2) + 2 * JL_f7b3a4d8 (k + 1) := by rewrite [JL_f7b3a4d8.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he9.1, he10.1]; algebra
    note he12 : JL_f7b3a4d8 (k + 1 + 2) = JL_f7b3a4d8 (k + 2) + 2 * JL_f7b3a4d8 (k + 1) := by apply Eq.trans _ he11.1; same_arguments
    refine ⟨⟨?_, ?_, ?_, ?_⟩, ?_⟩
    · rewrite [he3.1, he1.1]; refine eq_of_scaled 3 (eq_modulo ih2 (-3 * JL_f7b3a4d8 (k + 1) - 6 * J_b1cb8b17 (k + 2) + 3 * J_b1cb8b17 (k + 1)) (eq_modulo ih3 (-1 : Int) (eq_modulo ih1 (-1 : Int) ?_))); algebra
    · rewrite [he4.1, he1.1, he8.1]; refine eq_modulo ih4 (1 : Int) ?_; algebra
    · rewrite [he3.1, he8.1, he1.1]; refine eq_of_scaled 3 (eq_modulo ih1 (16 : Int) (eq_modulo ih2 (12 * JL_f7b3a4d8 (k + 1) + 24 * J_b1cb8b17 (k + 2) - 12 * J_b1cb8b17 (k + 1)) (eq_modulo ih3 (7 : Int) ?_))); algebra
    · rewrite [he12.1, he8.1, he1.1]; refine eq_modulo ih2 (2 : Int) (eq_modulo ih4 (1 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 2*sum(k = 1..n, k*P(k)) = n*Q(n + 1) - P(n + 1) + 1` -/
theorem sum_P_f9970331973b :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * P_bc1df665 k) = n * Q_6410bab4 (n + 1) - P_bc1df665 (n + 1) + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => P_bc1df665 (k + 1) + 2 * sum 1 k (fun k : Int => k * P_bc1df665 k) = k * Q_6410bab4 (k + 1) + 1 ∧ Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) = 2 * P_bc1df665 (k + 2) ∧ P_bc1df665 (k + 2) + 2 * sum 1 k (fun k : Int => k * P_bc1df665 k) = k * Q_6410bab4 (k + 1) + Q_6410bab4 (k + 1) + 1) ?_ ?_ ?_
  · omega
  · simp [P_bc1df665.eq_1, ↓sum_unroll, Q_6410bab4.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3⟩ := ih.1
    set_aside ih1 ih2 ih3
    note he1 : P_bc1df665 (k + 1 + 1) = P_bc1df665 (k + 2) := by same_arguments
    note he2 : sum 1 (k + 1 - 1) (fun k : Int => k * P_bc1df665 k) = sum 1 k (fun k : Int => k * P_bc1df665 k) := by same_arguments
    note he3 : sum 1 (k + 1) (fun k : Int => k * P_bc1df665 k) = k * P_bc1df665 (k + 1) + P_bc1df665 (k + 1) + sum 1 k (fun k : Int => k * P_bc1df665 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : Q_6410bab4 (k + 1 + 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he5 : Q_6410bab4 (k + 3 - 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he6 : Q_6410bab4 (k + 3 - 2) = Q_6410bab4 (k + 1) := by same_arguments
    note he7 : Q_6410bab4 (k + 3) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : Q_6410bab4 (k + 1 + 2) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by apply Eq.trans _ he7.1; same_arguments
    note he9 : P_bc1df665 (k + 3 - 1) = P_bc1df665 (k + 2) := by same_arguments
    note he10 : P_bc1df665 (k + 3 - 2) = P_bc1df665 (k + 1) := by same_arguments
    note he11 : P_bc1df665 (k + 3) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he9.1, he10.1]; algebra
    note he12 : P_bc1df665 (k + 1 + 2) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by apply Eq.trans _ he11.1; same_arguments
    refine ⟨⟨?_, ?_, ?_⟩, ?_⟩
    · rewrite [he3.1, he1.1, he4.1]; refine eq_modulo ih1 (2 * k + 2) (eq_modulo ih2 (-1 * k - 1) (eq_modulo ih3 (-2 * k - 1) ?_)); algebra
    · rewrite [he8.1, he4.1, he12.1]; refine eq_modulo ih1 (-2 : Int) (eq_modulo ih2 (3 : Int) (eq_modulo ih3 (2 : Int) ?_)); algebra
    · rewrite [he3.1, he12.1, he4.1]; refine eq_modulo ih1 (2 * k + 3) (eq_modulo ih2 (-1 * k - 2) (eq_modulo ih3 (-2 * k - 2) ?_)); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall n: nat, 2*sum(k = 0..n, P(k)^2) = P(n)*P(n + 1)` -/
theorem sum_P_3b94c2f25bec :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => P_bc1df665 k ^ 2) = P_bc1df665 n * P_bc1df665 (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => P_bc1df665 k * P_bc1df665 (k + 1) = 2 * sum 0 k (fun k : Int => P_bc1df665 k ^ 2)) ?_ ?_ ?_
  · omega
  · simp [P_bc1df665.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : P_bc1df665 (k + 2 - 1) = P_bc1df665 (k + 1) := by same_arguments
    note he2 : P_bc1df665 (k + 2 - 2) = P_bc1df665 k := by same_arguments
    note he3 : P_bc1df665 (k + 2) = 2 * P_bc1df665 (k + 1) + P_bc1df665 k := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : P_bc1df665 (k + 1 + 1) = 2 * P_bc1df665 (k + 1) + P_bc1df665 k := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => P_bc1df665 k ^ 2) = sum 0 k (fun k : Int => P_bc1df665 k ^ 2) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => P_bc1df665 k ^ 2) = P_bc1df665 (k + 1) ^ 2 + sum 0 k (fun k : Int => P_bc1df665 k ^ 2) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 0..n, Q(k)) = P(n + 1)` -/
theorem sum_Q_2cf55ef07f22 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => Q_6410bab4 k) = P_bc1df665 (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => P_bc1df665 (k + 1) = sum 0 k (fun k : Int => Q_6410bab4 k) ∧ Q_6410bab4 (k + 1) + sum 0 k (fun k : Int => Q_6410bab4 k) = P_bc1df665 (k + 2) ∧ Q_6410bab4 (k + 2) = P_bc1df665 (k + 2) + sum 0 k (fun k : Int => Q_6410bab4 k)) ?_ ?_ ?_
  · omega
  · simp [P_bc1df665.eq_1, ↓sum_unroll, Q_6410bab4.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3⟩ := ih.1
    set_aside ih1 ih2 ih3
    note he1 : P_bc1df665 (k + 1 + 1) = P_bc1df665 (k + 2) := by same_arguments
    note he2 : sum 0 (k + 1 - 1) (fun k : Int => Q_6410bab4 k) = sum 0 k (fun k : Int => Q_6410bab4 k) := by same_arguments
    note he3 : sum 0 (k + 1) (fun k : Int => Q_6410bab4 k) = Q_6410bab4 (k + 1) + sum 0 k (fun k : Int => Q_6410bab4 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : Q_6410bab4 (k + 1 + 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he5 : P_bc1df665 (k + 3 - 1) = P_bc1df665 (k + 2) := by same_arguments
    note he6 : P_bc1df665 (k + 3 - 2) = P_bc1df665 (k + 1) := by same_arguments
    note he7 : P_bc1df665 (k + 3) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : P_bc1df665 (k + 1 + 2) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by apply Eq.trans _ he7.1; same_arguments
    note he9 : Q_6410bab4 (k + 3 - 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he10 : Q_6410bab4 (k + 3 - 2) = Q_6410bab4 (k + 1) := by same_arguments
    note he11 : Q_6410bab4 (k + 3) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he9.1, he10.1]; algebra
    note he12 : Q_6410bab4 (k + 1 + 2) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by apply Eq.trans _ he11.1; same_arguments
    refine ⟨⟨?_, ?_, ?_⟩, ?_⟩
    · rewrite [he3.1, he1.1]; refine eq_modulo ih2 (-1 : Int) ?_; algebra
    · rewrite [he3.1, he4.1, he8.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (1 : Int) (eq_modulo ih3 (1 : Int) ?_)); algebra
    · rewrite [he3.1, he12.1, he8.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih3 (2 : Int) ?_); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 2*sum(k = 1..n, k*Q(k)) = 2*n*P(n + 1) - Q(n + 1) + 1` -/
theorem sum_Q_fdf6813551fe :
    ∀ n : Int, 0 ≤ n → 2 * sum 1 n (fun k : Int => k * Q_6410bab4 k) = 2 * n * P_bc1df665 (n + 1) - Q_6410bab4 (n + 1) + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => Q_6410bab4 (k + 1) + 2 * sum 1 k (fun k : Int => k * Q_6410bab4 k) = 2 * (k * P_bc1df665 (k + 1)) + 1 ∧ P_bc1df665 (k + 2) + P_bc1df665 (k + 1) = Q_6410bab4 (k + 2) ∧ Q_6410bab4 (k + 2) + 2 * sum 1 k (fun k : Int => k * Q_6410bab4 k) = 2 * (k * P_bc1df665 (k + 1)) + 2 * P_bc1df665 (k + 1) + 1) ?_ ?_ ?_
  · omega
  · simp [Q_6410bab4.eq_1, ↓sum_unroll, P_bc1df665.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2, ih3⟩ := ih.1
    set_aside ih1 ih2 ih3
    note he1 : Q_6410bab4 (k + 1 + 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he2 : sum 1 (k + 1 - 1) (fun k : Int => k * Q_6410bab4 k) = sum 1 k (fun k : Int => k * Q_6410bab4 k) := by same_arguments
    note he3 : sum 1 (k + 1) (fun k : Int => k * Q_6410bab4 k) = k * Q_6410bab4 (k + 1) + Q_6410bab4 (k + 1) + sum 1 k (fun k : Int => k * Q_6410bab4 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : P_bc1df665 (k + 1 + 1) = P_bc1df665 (k + 2) := by same_arguments
    note he5 : P_bc1df665 (k + 3 - 1) = P_bc1df665 (k + 2) := by same_arguments
    note he6 : P_bc1df665 (k + 3 - 2) = P_bc1df665 (k + 1) := by same_arguments
    note he7 : P_bc1df665 (k + 3) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by rewrite [P_bc1df665.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he5.1, he6.1]; algebra
    note he8 : P_bc1df665 (k + 1 + 2) = 2 * P_bc1df665 (k + 2) + P_bc1df665 (k + 1) := by apply Eq.trans _ he7.1; same_arguments
    note he9 : Q_6410bab4 (k + 3 - 1) = Q_6410bab4 (k + 2) := by same_arguments
    note he10 : Q_6410bab4 (k + 3 - 2) = Q_6410bab4 (k + 1) := by same_arguments
    note he11 : Q_6410bab4 (k + 3) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he9.1, he10.1]; algebra
    note he12 : Q_6410bab4 (k + 1 + 2) = 2 * Q_6410bab4 (k + 2) + Q_6410bab4 (k + 1) := by apply Eq.trans _ he11.1; same_arguments
    refine ⟨⟨?_, ?_, ?_⟩, ?_⟩
    · rewrite [he3.1, he1.1, he4.1]; refine eq_modulo ih1 (2 * k + 2) (eq_modulo ih2 (-2 * k - 2) (eq_modulo ih3 (-2 * k - 1) ?_)); algebra
    · rewrite [he8.1, he4.1, he12.1]; refine eq_modulo ih1 (-1 : Int) (eq_modulo ih2 (3 : Int) (eq_modulo ih3 (1 : Int) ?_)); algebra
    · rewrite [he3.1, he12.1, he4.1]; refine eq_modulo ih1 (2 * k + 3) (eq_modulo ih2 (-2 * k - 4) (eq_modulo ih3 (-2 * k - 2) ?_)); algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (1 : Int) ?_; algebra

/-- `forall n: nat, 2*sum(k = 0..n, Q(k)^2) = Q(n)*Q(n + 1) + 1` -/
theorem sum_Q_45fafbfc2c75 :
    ∀ n : Int, 0 ≤ n → 2 * sum 0 n (fun k : Int => Q_6410bab4 k ^ 2) = Q_6410bab4 n * Q_6410bab4 (n + 1) + 1 := by
  refine induction_in_blocks 0 0 1 (fun k => Q_6410bab4 k * Q_6410bab4 (k + 1) + 1 = 2 * sum 0 k (fun k : Int => Q_6410bab4 k ^ 2)) ?_ ?_ ?_
  · omega
  · simp [Q_6410bab4.eq_1, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : Q_6410bab4 (k + 2 - 1) = Q_6410bab4 (k + 1) := by same_arguments
    note he2 : Q_6410bab4 (k + 2 - 2) = Q_6410bab4 k := by same_arguments
    note he3 : Q_6410bab4 (k + 2) = 2 * Q_6410bab4 (k + 1) + Q_6410bab4 k := by rewrite [Q_6410bab4.eq_1]; rewrite [if_neg (by omega)]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1, he2.1]; algebra
    note he4 : Q_6410bab4 (k + 1 + 1) = 2 * Q_6410bab4 (k + 1) + Q_6410bab4 k := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => Q_6410bab4 k ^ 2) = sum 0 k (fun k : Int => Q_6410bab4 k ^ 2) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => Q_6410bab4 k ^ 2) = Q_6410bab4 (k + 1) ^ 2 + sum 0 k (fun k : Int => Q_6410bab4 k ^ 2) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he6.1, he4.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, even(P(n)) <-> even(n)` -/
theorem even_P_7cd44f693efe :
    ∀ n : Int, 0 ≤ n → (P_bc1df665 n % 2 = 0 ↔ n % 2 = 0) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1]⟩
  have hcycle1 : cycle1.Describes P_bc1df665 := by
    refine cycle1.describes (fun n => [P_bc1df665 n, P_bc1df665 (n + 1)]) [(.var 1), (.add (.var 0) (.mul (.const (2 : Int)) (.var 1)))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : P_bc1df665 (n + 2) = 2 * P_bc1df665 (n + 2 - 1) + P_bc1df665 (n + 2 - 2) := (P_bc1df665.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : P_bc1df665 (n + 1) = P_bc1df665 (n + 1) := by grind only
    have hs1 : P_bc1df665 (n + 1 + 1) = P_bc1df665 n + 2 * P_bc1df665 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.rem (.term P_bc1df665 (.var 0) cycle1) 2 0) (.rem (.var 0) 2 0)) 2 [2] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | D(n) <-> n % 3 = 1` -/
theorem dvd_D_b05a1289b644 :
    ∀ n : Int, 0 ≤ n → (3 ∣ D_de504a8d n ↔ n % 3 = 1) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [1, 0, 1, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes D_de504a8d := by
    refine cycle1.describes (fun n => [D_de504a8d n, n, pow (-1) n]) [(.sub (.add (.mul (.var 1) (.var 0)) (.var 0)) (.var 2)), (.add (.var 1) (.const (1 : Int))), (.neg (.var 2))]
      [1, 0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : D_de504a8d (n + 1) = (n + 1) * D_de504a8d (n + 1 - 1) + pow (-1) (n + 1) := (D_de504a8d.eq_1 (n + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have : pow (-1) (n + 1) = pow (-1) (n + 1 - 1) * -1 := pow_pred _ (by omega)
    have hs0 : D_de504a8d (n + 1) = n * D_de504a8d n + D_de504a8d n - pow (-1) n := by grind only
    have hs1 : n + 1 = n + 1 := by grind only
    have hs2 : pow (-1) (n + 1) = -pow (-1) n := by grind only
    exact ⟨hs0, hs1, hs2, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term D_de504a8d (.var 0) cycle1)) (.rem (.var 0) 3 1)) 3 [6] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 5 | D(n) <-> n % 5 = 1` -/
theorem dvd_D_42e47efe456c :
    ∀ n : Int, 0 ≤ n → (5 ∣ D_de504a8d n ↔ n % 5 = 1) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [1, 0, 1, 2, 4, 4, 0, 4, 3, 1]⟩
  have hcycle1 : cycle1.Describes D_de504a8d := by
    refine cycle1.describes (fun n => [D_de504a8d n, n, pow (-1) n]) [(.sub (.add (.mul (.var 1) (.var 0)) (.var 0)) (.var 2)), (.add (.var 1) (.const (1 : Int))), (.neg (.var 2))]
      [1, 0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : D_de504a8d (n + 1) = (n + 1) * D_de504a8d (n + 1 - 1) + pow (-1) (n + 1) := (D_de504a8d.eq_1 (n + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have : pow (-1) (n + 1) = pow (-1) (n + 1 - 1) * -1 := pow_pred _ (by omega)
    have hs0 : D_de504a8d (n + 1) = n * D_de504a8d n + D_de504a8d n - pow (-1) n := by grind only
    have hs1 : n + 1 = n + 1 := by grind only
    have hs2 : pow (-1) (n + 1) = -pow (-1) n := by grind only
    exact ⟨hs0, hs1, hs2, trivial⟩
  exact Modular.by_residues (.iff (.dvd 5 (.term D_de504a8d (.var 0) cycle1)) (.rem (.var 0) 5 1)) 5 [10] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, S(n) = 2*(-1)^n (mod 5)` -/
theorem congruent_S_394f1cfb37b3 :
    ∀ n : Int, 0 ≤ n → 5 ∣ S_9bfa2c98 n - 2 * pow (-1) n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 3]⟩
  have hcycle1 : cycle1.Describes S_9bfa2c98 := by
    refine cycle1.describes (fun n => [S_9bfa2c98 n]) [(.add (.sub (.npow (.var 0) 2) (.var 0)) (.const (1 : Int)))]
      [2] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : S_9bfa2c98 (n + 1) = S_9bfa2c98 (n + 1 - 1) ^ 2 - S_9bfa2c98 (n + 1 - 1) + 1 := (S_9bfa2c98.eq_1 (n + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : S_9bfa2c98 (n + 1) = S_9bfa2c98 n ^ 2 - S_9bfa2c98 n + 1 := by grind only
    exact ⟨hs0, trivial⟩
  exact Modular.by_residues (.dvd 5 (.sub (.term S_9bfa2c98 (.var 0) cycle1) (.mul (.num 2) (.geometric (-1 : Int) (.var 0) 0 2)))) 5 [2] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, not (5 | S(n))` -/
theorem dvd_S_41c91db2db51 :
    ∀ n : Int, 0 ≤ n → ¬(5 ∣ S_9bfa2c98 n) := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 3]⟩
  have hcycle1 : cycle1.Describes S_9bfa2c98 := by
    refine cycle1.describes (fun n => [S_9bfa2c98 n]) [(.add (.sub (.npow (.var 0) 2) (.var 0)) (.const (1 : Int)))]
      [2] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : S_9bfa2c98 (n + 1) = S_9bfa2c98 (n + 1 - 1) ^ 2 - S_9bfa2c98 (n + 1 - 1) + 1 := (S_9bfa2c98.eq_1 (n + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : S_9bfa2c98 (n + 1) = S_9bfa2c98 n ^ 2 - S_9bfa2c98 n + 1 := by grind only
    exact ⟨hs0, trivial⟩
  exact Modular.by_residues (.imp (.dvd 5 (.term S_9bfa2c98 (.var 0) cycle1)) (.other 0)) 5 [2] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩ h2

/-- `forall n: nat, n - 1 | D(n)` -/
theorem dvd_D_f4f1fe850770 :
    ∀ n : Int, 0 ≤ n → n - 1 ∣ D_de504a8d n := by
  intro n h1
  by_cases h2 : 2 ≤ n
  · obtain ⟨n1, h3, rfl⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 2 + n1 = n := ⟨n - 2, by omega⟩
    exact (fun (x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 x10 : Int) (e0 : x1 = x4) (e1 : x4 = (x0 + 2) * x3 + x5) (e2 : x3 = x6) (e3 : x6 = (x0 + 1) * x2 + x7) (e4 : x7 = x8 * x9) (e5 : x9 = (-1) ^ (1 : Nat)) (e6 : x5 = x8 * x10) (e7 : x10 = (-1) ^ (2 : Nat)) => show 2 + x0 - 1 ∣ x1 from dvd_of_vanishing (x2 + x3) (add_vanishing (1 : Int) e0 (add_vanishing (1 : Int) e1 (add_vanishing (1 : Int) e2 (add_vanishing (1 : Int) e3 (add_vanishing (1 : Int) e4 (add_vanishing x8 e5 (add_vanishing (1 : Int) e6 (add_vanishing x8 e7 rfl))))))))) n1 (D_de504a8d (2 + n1)) (D_de504a8d (n1 + 1 - 1)) (D_de504a8d (n1 + 2 - 1)) (D_de504a8d (n1 + 2)) (pow (-1) (n1 + 2)) (D_de504a8d (n1 + 1)) (pow (-1) (n1 + 1)) (pow (-1) n1) (pow (-1) 1) (pow (-1) 2) (by grind only : D_de504a8d (2 + n1) = D_de504a8d (n1 + 2)) ((D_de504a8d.eq_1 (n1 + 2)).trans <| (if_neg (by omega)).trans <| if_pos (by omega) : D_de504a8d (n1 + 2) = (n1 + 2) * D_de504a8d (n1 + 2 - 1) + pow (-1) (n1 + 2)) (by grind only : D_de504a8d (n1 + 2 - 1) = D_de504a8d (n1 + 1)) ((D_de504a8d.eq_1 (n1 + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega) : D_de504a8d (n1 + 1) = (n1 + 1) * D_de504a8d (n1 + 1 - 1) + pow (-1) (n1 + 1)) (pow_of_eq_add _ (by omega : 0 ≤ n1) (by omega : (0 : Int) ≤ 1) : pow (-1) (n1 + 1) = pow (-1) n1 * pow (-1) 1) (pow_of_eq_numeral _ 1 : pow (-1) 1 = (-1) ^ 1) (pow_of_eq_add _ (by omega : 0 ≤ n1) (by omega : (0 : Int) ≤ 2) : pow (-1) (n1 + 2) = pow (-1) n1 * pow (-1) 2) (pow_of_eq_numeral _ 2 : pow (-1) 2 = (-1) ^ 2)
  · obtain rfl | rfl : n = 0 ∨ n = 1 := by omega
    · rw [Memo.eq_patch D_de504a8d (fun D_de504a8d n => if n = 0 then (1 : Int) else if 1 ≤ n then n * D_de504a8d (n - 1) + pow (-1) n else 0) D_de504a8d.eq_1 (Memo.down (0 : Int) 1)]
      decide +kernel
    · rw [Memo.eq_patch D_de504a8d (fun D_de504a8d n => if n = 0 then (1 : Int) else if 1 ≤ n then n * D_de504a8d (n - 1) + pow (-1) n else 0) D_de504a8d.eq_1 (Memo.down (0 : Int) 2)]
      decide +kernel

/-- `forall n: nat, gcd(D(n), D(n + 1)) = 1` -/
theorem gcd_D_97274c90e307 :
    ∀ n : Int, 0 ≤ n → gcd (D_de504a8d n) (D_de504a8d (n + 1)) = 1 := by
  intro n h1
  have h2 : gcd (D_de504a8d n) (D_de504a8d (n + 1)) ∣ 1 := by exact ((fun (x0 x1 x2 x3 x4 x5 x6 x7 x8 x9 : Int) (e0 : x5 = (x1 + 1) * x6 + x7) (e1 : x6 = x8) (e2 : x7 = x2 * x9) (e3 : x9 = (-1) ^ (1 : Nat)) (e4 : x0 * x3 = x8) (e5 : x0 * x4 = x5) (e6 : x2 * x2 = 1) => show x0 ∣ 1 from dvd_of_vanishing (x1 * x2 * x3 + x2 * x3 - x2 * x4) (add_vanishing x2 e0 (add_vanishing (x1 * x2 + x2) e1 (add_vanishing x2 e2 (add_vanishing (x2 ^ (2 : Nat)) e3 (add_vanishing (-x1 * x2 - x2) e4 (add_vanishing x2 e5 (add_vanishing (-1 : Int) e6 rfl)))))))) (gcd (D_de504a8d n) (D_de504a8d (n + 1))) n (pow (-1) n) (D_de504a8d n / gcd (D_de504a8d n) (D_de504a8d (n + 1))) (D_de504a8d (n + 1) / gcd (D_de504a8d n) (D_de504a8d (n + 1))) (D_de504a8d (n + 1)) (D_de504a8d (n + 1 - 1)) (pow (-1) (n + 1)) (D_de504a8d n) (pow (-1) 1) ((D_de504a8d.eq_1 (n + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega) : D_de504a8d (n + 1) = (n + 1) * D_de504a8d (n + 1 - 1) + pow (-1) (n + 1)) (by grind only : D_de504a8d (n + 1 - 1) = D_de504a8d n) (pow_of_eq_add _ (by omega : 0 ≤ n) (by omega : (0 : Int) ≤ 1) : pow (-1) (n + 1) = pow (-1) n * pow (-1) 1) (pow_of_eq_numeral _ 1 : pow (-1) 1 = (-1) ^ 1) (Int.mul_ediv_cancel' (gcd_dvd_left (D_de504a8d n) (D_de504a8d (n + 1)))) (Int.mul_ediv_cancel' (gcd_dvd_right (D_de504a8d n) (D_de504a8d (n + 1)))) (neg_one_pow_mul_self _ : pow (-1) n * pow (-1) n = 1) : gcd (D_de504a8d n) (D_de504a8d (n + 1)) ∣ 1)
  exact gcd_eq_one_of_dvd h2

/-- `forall n: int, gcd(n, 30) = 1 -> n^4 % 240 = 1` -/
theorem gcd_mod_e73b1a32247e :
    ∀ n : Int, gcd n 30 = 1 → n ^ 4 % 240 = 1 := by
  intro n h1
  exact emod_eq_of_dvd_sub (Modular.by_parts (.coprime (.var 0) 30) 240 (.sub (.npow (.var 0) 4) (.num 1)) [(16, [16]), (3, [3]), (5, [5])] [n] [] (by decide +kernel) h1 trivial) (by decide)

/-- `forall n: int, even(n^2 - n)` -/
theorem even_92db9596729d :
    ∀ n : Int, (n ^ 2 - n) % 2 = 0 := by
  intro n
  exact Modular.by_residues (.rem (.sub (.npow (.var 0) 2) (.var 0)) 2 0) 2 [2] [n] [] (by decide +kernel) trivial

/-- `forall n: int, 6 | n^3 - n` -/
theorem dvd_7dbff2bb1b4d :
    ∀ n : Int, 6 ∣ n ^ 3 - n := by
  intro n
  exact Modular.by_residues (.dvd 6 (.sub (.npow (.var 0) 3) (.var 0))) 6 [6] [n] [] (by decide +kernel) trivial

/-- `forall n: int, 12 | n^4 - n^2` -/
theorem dvd_9eb1cde954f3 :
    ∀ n : Int, 12 ∣ n ^ 4 - n ^ 2 := by
  intro n
  exact Modular.by_residues (.dvd 12 (.sub (.npow (.var 0) 4) (.npow (.var 0) 2))) 12 [12] [n] [] (by decide +kernel) trivial

/-- `forall n: int, 24 | n^5 - n^3` -/
theorem dvd_f142b0907749 :
    ∀ n : Int, 24 ∣ n ^ 5 - n ^ 3 := by
  intro n
  exact Modular.by_residues (.dvd 24 (.sub (.npow (.var 0) 5) (.npow (.var 0) 3))) 24 [24] [n] [] (by decide +kernel) trivial

/-- `forall n: int, 30 | n^5 - n` -/
theorem dvd_aaa178ed35aa :
    ∀ n : Int, 30 ∣ n ^ 5 - n := by
  intro n
  exact Modular.by_residues (.dvd 30 (.sub (.npow (.var 0) 5) (.var 0))) 30 [30] [n] [] (by decide +kernel) trivial

/-- `forall n: nat, n >= 1 -> sum(k = 0..n, (-1)^k*binomial(n, k)) = 0` -/
theorem sum_binomial_2be091531b81 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sum 0 n (fun k : Int => pow (-1) k * binomial n k) = 0 := by
  intro n h1 h2
  have h3 : 1 ≤ n := by exact h2
  exact algebra% Int, sum 0 n (fun k : Int => pow (-1) k * binomial n k) = 0
    with [
      pow (-1) 0 = 1 := (by decide +kernel : pow (-1) 0 = 1),
      binomial n 0 = 1 := binomial_of_end (⟨by linear [h3], .inl (rfl)⟩),
      pow (-1) (n - 2 + 1) = pow (-1) (n - 1) := congrArg (fun z : Int => pow (-1) z) (by linear),
      binomial n (n - 2 + 1) = binomial n (n - 1) := congrArg (fun z : Int => binomial n z) (by linear),
      sum 0 n (fun k : Int => pow (-1) k * binomial n k) = sum 0 (n - 1) (fun k : Int => pow (-1) k * binomial n k) + pow (-1) n * binomial n n := sum_step (by linear [h3]) rfl,
      binomial n n = 1 := binomial_of_end (⟨by linear [h3], .inr (rfl)⟩),
      sum 0 (n - 1) (fun k : Int => pow (-1) k * binomial n k) = sum 0 (n - 2) (fun k : Int => pow (-1) k * binomial n k) + pow (-1) (n - 1) * binomial n (n - 1) := sum_step (by linear [h3]) (by linear),
      binomial n (n - 1) = binomial n 1 := binomial_reflect (by linear),
      pow (-1) (n - 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (-1 : Int) (by linear),
      pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1)]
    using [
      1 : n * sum 0 (n - 2) (fun k : Int => pow (-1) k * binomial n k) = -(n - 2 + 1) * (binomial n (n - 2 + 1) * pow (-1) (n - 2 + 1)) - -0 * (binomial n 0 * pow (-1) 0) := telescopes (0 : Int) (n - 2) (fun k : Int => -k * (binomial n k * pow (-1) k)) (weighted_sum _ rfl) (by linear [h3])
        fun k h4 h5 => algebra% Int, n * (pow (-1) k * binomial n k) = -(k + 1) * (binomial n (k + 1) * pow (-1) (k + 1)) - -k * (binomial n k * pow (-1) k)
          with [
            pow (-1) (k + 1) = pow (-1) k * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
            pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1)]
          using [
            -k * pow (-1) k - pow (-1) k : (n + 1) * binomial n (k + 1) = (n + 1 - (k + 1)) * binomial (n + 1) (k + 1) := binomial_raise_top (n + 1) (by linear [h5, h4]) rfl,
            -k * pow (-1) k + n * pow (-1) k : (n + 1) * binomial n k = (k + 1) * binomial (n + 1) (k + 1) := binomial_raise_both (n + 1) (k + 1) (by linear [h5, h4]) rfl rfl]
          from n + 1 := .int (a := (n + 1)) (by linear [h5, h4]),
      -pow (-1) n : 1 * binomial n 1 = (n - 0) * binomial n 0 := binomial_lower 1 0 rfl]
    from n := .int (a := n) (by linear [h3])

/-- `forall n: nat, n >= 1 -> sum(k = 0..n, binomial(n, 2*k)) = 2^(n - 1)` -/
theorem sum_binomial_dcaffe3bfed6 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → sum 0 n (fun k : Int => binomial n (2 * k)) = pow 2 (n - 1) := by
  intro n h1 h2
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => binomial n (2 * k)) = pow 2 (n - 1)) (1 : Int) 0
    ?_ ?_ n h2
  · decide +kernel
  · intro n h3 ih3
    have hrest3 : n ^ 3 * binomial (n + 3) (-n + 3) - 6 * n ^ 2 * binomial (n + 3) (-n + 3) + 11 * n * binomial (n + 3) (-n + 3) - 6 * binomial (n + 3) (-n + 3) = 0 := by
      refine window_induction (fun n : Int => n ^ 3 * binomial (n + 3) (-n + 3) - 6 * n ^ 2 * binomial (n + 3) (-n + 3) + 11 * n * binomial (n + 3) (-n + 3) - 6 * binomial (n + 3) (-n + 3) = 0) (1 : Int) 0
        ?_ ?_ n h3
      · decide +kernel
      · intro n h4 ih4
        exact algebra% Int, (n + 1) ^ 3 * binomial (n + 1 + 3) (-(n + 1) + 3) - 6 * (n + 1) ^ 2 * binomial (n + 1 + 3) (-(n + 1) + 3) + 11 * (n + 1) * binomial (n + 1 + 3) (-(n + 1) + 3) - 6 * binomial (n + 1 + 3) (-(n + 1) + 3) = 0
          with [
            binomial (n + 1 + 3) (-(n + 1) + 3) = binomial (n + 4) (-(n + 1) + 3) := congrArg (fun z : Int => binomial z (-(n + 1) + 3)) (Int.add_assoc ..),
            binomial (n + 4) (-(n + 1) + 3) = binomial (n + 4) (-n + 2) := congrArg (fun z : Int => binomial (n + 4) z) (by linear)]
          using [
            -1 * n * (n + 4) * (n + 5) : n ^ 3 * binomial (n + 3) (-n + 3) - 6 * n ^ 2 * binomial (n + 3) (-n + 3) + 11 * n * binomial (n + 3) (-n + 3) - 6 * binomial (n + 3) (-n + 3) = 0 := ih4,
            2 * n * (n - 2) * (n - 1) * (n + 1) * (2 * n + 1) : (n + 5) * binomial (n + 4) (-n + 2) = (-n + 3) * binomial (n + 5) (-n + 3) := binomial_raise_both (n + 5) (-n + 3) (by linear [h4]) (Int.add_assoc ..) (Int.add_assoc ..),
            n * (n - 3) * (n - 2) * (n - 1) * (n + 5) : (n + 4) * binomial (n + 3) (-n + 3) = (n + 4 - (-n + 3)) * binomial (n + 4) (-n + 3) := binomial_raise_top (n + 4) (by linear [h4]) (Int.add_assoc ..),
            n * (n - 3) * (n - 2) * (n - 1) * (2 * n + 1) : (n + 5) * binomial (n + 4) (-n + 3) = (n + 5 - (-n + 3)) * binomial (n + 5) (-n + 3) := binomial_raise_top (n + 5) (by linear [h4]) (Int.add_assoc ..)]
          from 2 * (n + 1) * (n + 5) * (2 * n + 1) := .mul (.mul (.mul (.int (a := (2 : Int)) (by linear [])) (.int (a := (n + 1)) (by linear [h4]))) (.int (a := (n + 5)) (by linear [h4]))) (.int (a := (2 * n + 1)) (by linear [2 * h4]))
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial (n + 1) (2 * k)) = pow 2 (n + 1 - 1)
      with [
        binomial (n + 1) (2 * 0) = binomial (n + 1) 0 := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        binomial (n + 1) 0 = 1 := binomial_of_end (⟨by linear [h3], .inl (rfl)⟩),
        binomial (n + 1) (2 * (n - 2 + 1)) = binomial (n + 1) (2 * n - 2) := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        sum 0 n (fun k : Int => binomial n (2 * k)) = sum 0 (n - 1) (fun k : Int => binomial n (2 * k)) + binomial n (2 * n) := sum_step (by linear [h3]) rfl,
        binomial n (2 * n) = 0 := binomial_of_outside (.inr (by linear [h3])),
        sum 0 (n - 1) (fun k : Int => binomial n (2 * k)) = sum 0 (n - 2) (fun k : Int => binomial n (2 * k)) + binomial n (2 * (n - 1)) := sum_step (by linear [h3]) (by linear),
        binomial n (2 * (n - 1)) = binomial n (2 * n - 2) := congrArg (fun z : Int => binomial n z) (by linear),
        binomial n (2 * n - 2) = binomial n (-n + 2) := binomial_reflect (by linear),
        pow 2 (n + 1 - 1) = pow 2 n := congrArg (fun z : Int => pow 2 z) (Int.add_sub_cancel ..),
        pow 2 n = pow 2 (n - 1) * 2 ^ 1 := pow_peel 1 (by linear [h3]) (by linear),
        sum 0 (n + 1) (fun k : Int => binomial (n + 1) (2 * k)) = sum 0 n (fun k : Int => binomial (n + 1) (2 * k)) + binomial (n + 1) (2 * (n + 1)) := sum_step (by linear [h3]) (Int.add_sub_cancel ..),
        binomial (n + 1) (2 * (n + 1)) = binomial (n + 1) (2 * n + 2) := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        binomial (n + 1) (2 * n + 2) = 0 := binomial_of_outside (.inr (by linear [h3])),
        sum 0 n (fun k : Int => binomial (n + 1) (2 * k)) = sum 0 (n - 1) (fun k : Int => binomial (n + 1) (2 * k)) + binomial (n + 1) (2 * n) := sum_step (by linear [h3]) rfl,
        binomial (n + 1) (2 * n) = binomial (n + 1) (-n + 1) := binomial_reflect (by linear),
        sum 0 (n - 1) (fun k : Int => binomial (n + 1) (2 * k)) = sum 0 (n - 2) (fun k : Int => binomial (n + 1) (2 * k)) + binomial (n + 1) (2 * (n - 1)) := sum_step (by linear [h3]) (by linear),
        binomial (n + 1) (2 * (n - 1)) = binomial (n + 1) (2 * n - 2) := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        binomial (n + 1) (2 * n - 2) = binomial (n + 1) (-n + 3) := binomial_reflect (by linear)]
      using [
        2 * n * (n + 1) * (n + 2) * (n + 3) : sum 0 n (fun k : Int => binomial n (2 * k)) = pow 2 (n - 1) := ih3,
        (n + 2) * (n + 3) : (-2 * n ^ 2 - 2 * n) * sum 0 (n - 2) (fun k : Int => binomial n (2 * k)) + (n ^ 2 + n) * sum 0 (n - 2) (fun k : Int => binomial (n + 1) (2 * k)) = (-4 * (n - 2 + 1) ^ 2 + 2 * (n - 2 + 1)) * binomial (n + 1) (2 * (n - 2 + 1)) - (-4 * 0 ^ 2 + 2 * 0) * binomial (n + 1) (2 * 0) := telescopes (0 : Int) (n - 2) (fun k : Int => (-4 * k ^ 2 + 2 * k) * binomial (n + 1) (2 * k) :) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h3])
          fun k h4 h5 => algebra% Int, (-2 * n ^ 2 - 2 * n) * binomial n (2 * k) + (n ^ 2 + n) * binomial (n + 1) (2 * k) = (-4 * (k + 1) ^ 2 + 2 * (k + 1)) * binomial (n + 1) (2 * (k + 1)) - (-4 * k ^ 2 + 2 * k) * binomial (n + 1) (2 * k)
            with [
              binomial (n + 1) (2 * (k + 1)) = binomial (n + 1) (2 * k + 2) := congrArg (fun z : Int => binomial (n + 1) z) (by linear)]
            using [
              2 * (k + 1) * (2 * k + 1) * (n + 3) : (n + 2) * binomial (n + 1) (2 * k + 2) = (n + 2 - (2 * k + 2)) * binomial (n + 2) (2 * k + 2) := binomial_raise_top (n + 2) (by linear [h5, h4]) (Int.add_assoc ..),
              2 * (k + 1) * (2 * k + 1) * (-2 * k + n) : (n + 3) * binomial (n + 2) (2 * k + 2) = (n + 3 - (2 * k + 2)) * binomial (n + 3) (2 * k + 2) := binomial_raise_top (n + 3) (by linear [h5, h4]) (Int.add_assoc ..),
              -2 * n * (n + 2) * (n + 3) : (n + 1) * binomial n (2 * k) = (n + 1 - 2 * k) * binomial (n + 1) (2 * k) := binomial_raise_top (n + 1) (by linear [h5, h4]) rfl,
              -1 * (n + 3) * (-2 * k + n) * (-2 * k + n + 1) : (n + 2) * binomial (n + 1) (2 * k) = (2 * k + 1) * binomial (n + 2) (2 * k + 1) := binomial_raise_both (n + 2) (2 * k + 1) (by linear [h5, h4]) (Int.add_assoc ..) rfl,
              -1 * (2 * k + 1) * (-2 * k + n) * (-2 * k + n + 1) : (n + 3) * binomial (n + 2) (2 * k + 1) = (2 * k + 2) * binomial (n + 3) (2 * k + 2) := binomial_raise_both (n + 3) (2 * k + 2) (by linear [h5, h4]) (Int.add_assoc ..) (Int.add_assoc ..)]
            from (n + 2) * (n + 3) := .mul (.int (a := (n + 2)) (by linear [h5, h4])) (.int (a := (n + 3)) (by linear [h5, h4])),
        -3 * n : n ^ 3 * binomial (n + 3) (-n + 3) - 6 * n ^ 2 * binomial (n + 3) (-n + 3) + 11 * n * binomial (n + 3) (-n + 3) - 6 * binomial (n + 3) (-n + 3) = 0 := hrest3,
        n * (n + 1) * (n + 3) : (n + 2) * binomial (n + 1) (-n + 1) = (-n + 2) * binomial (n + 2) (-n + 2) := binomial_raise_both (n + 2) (-n + 2) (by linear [h3]) (Int.add_assoc ..) (Int.add_assoc ..),
        -1 * (n - 3) * (n + 3) * (3 * n - 2) : (n + 2) * binomial (n + 1) (-n + 3) = (n + 2 - (-n + 3)) * binomial (n + 2) (-n + 3) := binomial_raise_top (n + 2) (by linear [h3]) (Int.add_assoc ..),
        -1 * (n - 3) * (2 * n - 1) * (3 * n - 2) : (n + 3) * binomial (n + 2) (-n + 3) = (n + 3 - (-n + 3)) * binomial (n + 3) (-n + 3) := binomial_raise_top (n + 3) (by linear [h3]) (Int.add_assoc ..),
        -2 * n * (n + 2) * (n + 3) : (n + 1) * binomial n (-n + 2) = (n + 1 - (-n + 2)) * binomial (n + 1) (-n + 2) := binomial_raise_top (n + 1) (by linear [h3]) rfl,
        -2 * n * (n + 3) * (2 * n - 1) : (n + 2) * binomial (n + 1) (-n + 2) = (n + 2 - (-n + 2)) * binomial (n + 2) (-n + 2) := binomial_raise_top (n + 2) (by linear [h3]) (Int.add_assoc ..),
        -1 * n * (9 * n ^ 2 - 5 * n - 2) : (n + 3) * binomial (n + 2) (-n + 2) = (-n + 3) * binomial (n + 3) (-n + 3) := binomial_raise_both (n + 3) (-n + 3) (by linear [h3]) (Int.add_assoc ..) (Int.add_assoc ..)]
      from n * (n + 1) * (n + 2) * (n + 3) := .mul (.mul (.mul (.int (a := n) (by linear [h3])) (.int (a := (n + 1)) (by linear [h3]))) (.int (a := (n + 2)) (by linear [h3]))) (.int (a := (n + 3)) (by linear [h3]))

/-- `forall m n: nat, m <= n -> factorial(m) | factorial(n)` -/
theorem dvd_factorial_c404d3e212b9 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ≤ n → factorial m ∣ factorial n := by
  intro m h1 n h2 h3
  obtain ⟨n1, h4, rfl⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ m + n1 = n := ⟨n - m, by omega⟩
  exact (fun (x0 x1 x2 x3 : Int) (e0 : x3 * (x0 * x2) = x1) => show x0 ∣ x1 from dvd_of_vanishing (x2 * x3) (add_vanishing (-1 : Int) e0 rfl)) (factorial m) (factorial (m + n1)) (factorial n1) (binomial (m + n1) m) (by have := binomial_mul_factorials (n := (m + n1)) (k := m) (by omega) (by omega); grind only : binomial (m + n1) m * (factorial m * factorial n1) = factorial (m + n1))

/-- `forall n: nat, n + 1 | binomial(2*n, n)` -/
theorem dvd_binomial_ebc7d9c87101 :
    ∀ n : Int, 0 ≤ n → n + 1 ∣ binomial (2 * n) n := by
  intro n h1
  exact (fun (x0 x1 x2 : Int) (e0 : (x0 + 1) * x2 = (2 * x0 - x0) * x1) => show x0 + 1 ∣ x1 from dvd_of_vanishing (x1 - x2) (add_vanishing (1 : Int) e0 rfl)) n (binomial (2 * n) n) (binomial (2 * n) (n + 1)) (by have := binomial_succ_right (2 * n) n; grind only : (n + 1) * binomial (2 * n) (n + 1) = (2 * n - n) * binomial (2 * n) n)

/-- `forall n: nat, 2*n - 1 | binomial(2*n, n)` -/
theorem dvd_binomial_456705fbff46 :
    ∀ n : Int, 0 ≤ n → 2 * n - 1 ∣ binomial (2 * n) n := by
  intro n h1
  by_cases h2 : 1 ≤ n
  · obtain ⟨n1, h3, rfl⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ 1 + n1 = n := ⟨n - 1, by omega⟩
    exact (fun (x0 x1 x2 x3 x4 : Int) (e0 : x1 = x4 + x3) (e1 : x4 = x3) (e2 : (2 * (1 + x0) - (1 + x0)) * x3 = (2 * (1 + x0) - 1) * x2) => show 2 * (1 + x0) - 1 ∣ x1 from dvd_of_vanishing (4 * x2 - 2 * x3) (add_vanishing (1 : Int) e0 (add_vanishing (1 : Int) e1 (add_vanishing (4 : Int) e2 rfl)))) n1 (binomial (2 * (1 + n1)) (1 + n1)) (binomial (2 * n1) n1) (binomial (2 * n1 + 1) n1) (binomial (2 * n1 + 1) (n1 + 1)) (by have := binomial_succ (n := (2 * (1 + n1) - 1)) (by omega) (1 + n1); grind only : binomial (2 * (1 + n1)) (1 + n1) = binomial (2 * n1 + 1) (n1 + 1) + binomial (2 * n1 + 1) n1) (by have := binomial_symm (2 * (1 + n1) - 1) (1 + n1); grind only : binomial (2 * n1 + 1) (n1 + 1) = binomial (2 * n1 + 1) n1) (by have := binomial_succ_left (n := (2 * (1 + n1) - 2)) (by omega) (1 + n1 - 1); grind only : (2 * (1 + n1) - (1 + n1)) * binomial (2 * n1 + 1) n1 = (2 * (1 + n1) - 1) * binomial (2 * n1) n1)
  · obtain rfl : n = 0 := by omega
    · decide +kernel

/-- `forall n: nat, even(fib(n)) <-> 3 | n` -/
theorem even_fib_f094ec204690 :
    ∀ n : Int, 0 ≤ n → (fib n % 2 = 0 ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1, 1]⟩
  have hcycle1 : cycle1.Describes fib := by
    refine cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by omega)
    have hs0 : fib (n + 1) = fib (n + 1) := by grind only
    have hs1 : fib (n + 1 + 1) = fib n + fib (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.rem (.term fib (.var 0) cycle1) 2 0) (.dvd 3 (.var 0))) 6 [3] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | fib(n) <-> 4 | n` -/
theorem dvd_fib_a22310450d43 :
    ∀ n : Int, 0 ≤ n → (3 ∣ fib n ↔ 4 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 1, 2, 0, 2, 2, 1]⟩
  have hcycle1 : cycle1.Describes fib := by
    refine cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by omega)
    have hs0 : fib (n + 1) = fib (n + 1) := by grind only
    have hs1 : fib (n + 1 + 1) = fib n + fib (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term fib (.var 0) cycle1)) (.dvd 4 (.var 0))) 12 [8] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 5 | fib(n) <-> 5 | n` -/
theorem dvd_fib_c6d68e7c4e8c :
    ∀ n : Int, 0 ≤ n → (5 ∣ fib n ↔ 5 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 2, 3, 0, 3, 3, 1, 4, 0, 4, 4, 3, 2, 0, 2, 2, 4, 1]⟩
  have hcycle1 : cycle1.Describes fib := by
    refine cycle1.describes (fun n => [fib n, fib (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : fib (n + 2) = fib (n + 2 - 1) + fib (n + 2 - 2) := fib_of_two_le (by omega)
    have hs0 : fib (n + 1) = fib (n + 1) := by grind only
    have hs1 : fib (n + 1 + 1) = fib n + fib (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 5 (.term fib (.var 0) cycle1)) (.dvd 5 (.var 0))) 5 [20] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, lucas(n) = 2*3^n (mod 5)` -/
theorem congruent_lucas_c3e851c00e46 :
    ∀ n : Int, 0 ≤ n → 5 ∣ lucas n - 2 * pow 3 n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := by
    refine cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by omega)
    have hs0 : lucas (n + 1) = lucas (n + 1) := by grind only
    have hs1 : lucas (n + 1 + 1) = lucas n + lucas (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.dvd 5 (.sub (.term lucas (.var 0) cycle1) (.mul (.num 2) (.geometric (3 : Int) (.var 0) 0 4)))) 5 [4] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, even(lucas(n)) <-> 3 | n` -/
theorem even_lucas_f654267b627c :
    ∀ n : Int, 0 ≤ n → (lucas n % 2 = 0 ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1, 1]⟩
  have hcycle1 : cycle1.Describes lucas := by
    refine cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by omega)
    have hs0 : lucas (n + 1) = lucas (n + 1) := by grind only
    have hs1 : lucas (n + 1 + 1) = lucas n + lucas (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.rem (.term lucas (.var 0) cycle1) 2 0) (.dvd 3 (.var 0))) 6 [3] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | lucas(n) <-> n % 4 = 2` -/
theorem dvd_lucas_7d98f0faeb64 :
    ∀ n : Int, 0 ≤ n → (3 ∣ lucas n ↔ n % 4 = 2) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [2, 1, 0, 1, 1, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes lucas := by
    refine cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by omega)
    have hs0 : lucas (n + 1) = lucas (n + 1) := by grind only
    have hs1 : lucas (n + 1 + 1) = lucas n + lucas (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term lucas (.var 0) cycle1)) (.rem (.var 0) 4 2)) 12 [8] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

end Lakatos
