import Lakatos
import Proofs.Part001

set_option maxHeartbeats 2000000
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option linter.all false

noncomputable section

namespace Lakatos

/-- `forall n: nat, sum(k = 0..n, pyramid(k)) = n*(n + 1)^2*(n + 2)/12` -/
theorem sum_pyramid_d1c3a499dcbc :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => (pyramid_a3862a8e k : Rat)) = (n : Rat) * ((n : Rat) + 1) ^ 2 * ((n : Rat) + 2) / 12 := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => (pyramid_a3862a8e k : Rat)) = (n : Rat) * ((n : Rat) + 1) ^ 2 * ((n : Rat) + 2) / 12) (0 : Int) 1
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, sum 0 (n + 2) (fun k : Int => (pyramid_a3862a8e k : Rat)) = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) ^ 2 * (((n + 2 : Int) : Rat) + 2) / 12
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        ((n + 2 : Int) : Rat) = (n : Rat) + 2 := cast% n + 2 := rfl,
        sum 0 (n + 1) (fun k : Int => (pyramid_a3862a8e k : Rat)) = ((sum 0 (n + 1) (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) := sum_eq_cast fun k => cast% pyramid_a3862a8e k := rfl,
        sum 0 n (fun k : Int => (pyramid_a3862a8e k : Rat)) = ((sum 0 n (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) := sum_eq_cast fun k => cast% pyramid_a3862a8e k := rfl,
        sum 0 (n + 2) (fun k : Int => (pyramid_a3862a8e k : Rat)) = ((sum 0 (n + 2) (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) := sum_eq_cast fun k => cast% pyramid_a3862a8e k := rfl,
        ((sum 0 (n + 2) (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) = ((sum 0 (n + 1) (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) + (pyramid_a3862a8e (n + 2) : Rat) := cast% sum 0 (n + 1) (fun k : Int => pyramid_a3862a8e k) + pyramid_a3862a8e (n + 2) := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        (pyramid_a3862a8e (n + 2) : Rat) = ((sum 1 (n + 2) (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 (n + 2) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 2),
        ((sum 1 (n + 2) (fun k : Int => k ^ 2) : Int) : Rat) = ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) + ((n : Rat) + 2) ^ 2 := cast% sum 1 (n + 1) (fun k : Int => k ^ 2) + (n + 2) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_assoc ..),
        ((sum 0 (n + 1) (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) = ((sum 0 n (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) + (pyramid_a3862a8e (n + 1) : Rat) := cast% sum 0 n (fun k : Int => pyramid_a3862a8e k) + pyramid_a3862a8e (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        (pyramid_a3862a8e (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) + ((n : Rat) + 1) ^ 2 := cast% sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        ((sum 0 n (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) = ((sum 0 (n - 1) (fun k : Int => pyramid_a3862a8e k) : Int) : Rat) + (pyramid_a3862a8e n : Rat) := cast% sum 0 (n - 1) (fun k : Int => pyramid_a3862a8e k) + pyramid_a3862a8e n := sum_step h2 rfl,
        (pyramid_a3862a8e n : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 n (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 n]
      using [
        -12 : sum 0 n (fun k : Int => (pyramid_a3862a8e k : Rat)) = (n : Rat) * ((n : Rat) + 1) ^ 2 * ((n : Rat) + 2) / 12 := ih2.1,
        24 : sum 0 (n + 1) (fun k : Int => (pyramid_a3862a8e k : Rat)) = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) ^ 2 * (((n + 1 : Int) : Rat) + 2) / 12 := ih2.2,
        -1 : ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) ^ 2 * (((n + 2 : Int) : Rat) + 2) / 12 * 12 = ((n + 2 : Int) : Rat) * (((n + 2 : Int) : Rat) + 1) ^ 2 * (((n + 2 : Int) : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 12 := by linear []),
        2 : ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) ^ 2 * (((n + 1 : Int) : Rat) + 2) / 12 * 12 = ((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1) ^ 2 * (((n + 1 : Int) : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 12 := by linear []),
        -1 : (n : Rat) * ((n : Rat) + 1) ^ 2 * ((n : Rat) + 2) / 12 * 12 = (n : Rat) * ((n : Rat) + 1) ^ 2 * ((n : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 12 := by linear [])]
      from 12 := regular% 12 := by linear []

/-- `forall n: nat, sum(k = 1..n, k^3) = triangle(n)^2` -/
theorem sum_triangle_4fa99cbb34fa :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k ^ 3) = triangle_8219d95d n ^ 2 := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  exact algebra% Rat, ((sum 1 n (fun k : Int => k ^ 3) : Int) : Rat) = ((triangle_8219d95d n ^ 2 : Int) : Rat)
    with [
      sum 1 n (fun k : Int => (k : Rat) ^ 3) = ((sum 1 n (fun k : Int => k ^ 3) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 3 := rfl,
      ((triangle_8219d95d n ^ 2 : Int) : Rat) = (triangle_8219d95d n : Rat) ^ 2 := cast% triangle_8219d95d n ^ 2 := rfl,
      (triangle_8219d95d n : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) := cast% sum 1 n (fun k : Int => k) := triangle_8219d95d.eq_1 n]
    using [
      4 : sum 1 n (fun k : Int => (k : Rat) ^ 3) = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 := sum_1fec7b367aea n h1,
      -2 * ((n : Rat) ^ 2 + (n : Rat) + 2 * ((sum 1 n (fun k : Int => k) : Int) : Rat)) : (triangle_8219d95d n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := triangle_600ca5a86c85 n h1,
      1 : (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 * 4 = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 := Algebra.Regular.div_mul_cancel (regular% 4 := by linear []),
      -1 * ((n : Rat) ^ 2 + (n : Rat) + 2 * ((sum 1 n (fun k : Int => k) : Int) : Rat)) : (n : Rat) * ((n : Rat) + 1) / 2 * 2 = (n : Rat) * ((n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]
    from 4 := regular% 4 := by linear []

/-- `forall n: nat, 3 | pentagon(n) <-> 3 | n` -/
theorem dvd_pentagon_a7dc419a7a78 :
    ∀ n : Int, 0 ≤ n → (3 ∣ pentagon_16822c99 n ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 2]⟩
  have hcycle1 : cycle1.Describes pentagon_16822c99 := by
    refine cycle1.describes (fun n => [pentagon_16822c99 n, sum 1 n (fun k : Int => 3 * k - 2), n]) [(.add (.add (.mul (.const (3 : Int)) (.var 2)) (.var 1)) (.const (1 : Int))), (.add (.add (.mul (.const (3 : Int)) (.var 2)) (.var 1)) (.const (1 : Int))), (.add (.var 2) (.const (1 : Int)))]
      [0, 0, 0] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : pentagon_16822c99 (n + 1) = sum 1 (n + 1) (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 (n + 1)
    have : sum 1 (n + 1) (fun k : Int => 3 * k - 2) = sum 1 (n + 1 - 1) (fun k : Int => 3 * k - 2) + (3 * (n + 1) - 2) := sum_last _ (by omega)
    have hs0 : pentagon_16822c99 (n + 1) = 3 * n + sum 1 n (fun k : Int => 3 * k - 2) + 1 := by grind only
    have hs1 : sum 1 (n + 1) (fun k : Int => 3 * k - 2) = 3 * n + sum 1 n (fun k : Int => 3 * k - 2) + 1 := by grind only
    have hs2 : n + 1 = n + 1 := by grind only
    exact ⟨hs0, hs1, hs2, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term pentagon_16822c99 (.var 0) cycle1)) (.dvd 3 (.var 0))) 3 [3] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, even(hexagon(n)) <-> even(n)` -/
theorem even_hexagon_dc8297ae82db :
    ∀ n : Int, 0 ≤ n → (hexagon_c1ae98b4 n % 2 = 0 ↔ n % 2 = 0) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1]⟩
  have hcycle1 : cycle1.Describes hexagon_c1ae98b4 := by
    refine cycle1.describes (fun n => [hexagon_c1ae98b4 n, sum 1 n (fun k : Int => 4 * k - 3), n]) [(.add (.add (.mul (.const (4 : Int)) (.var 2)) (.var 1)) (.const (1 : Int))), (.add (.add (.mul (.const (4 : Int)) (.var 2)) (.var 1)) (.const (1 : Int))), (.add (.var 2) (.const (1 : Int)))]
      [0, 0, 0] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : hexagon_c1ae98b4 (n + 1) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 1)
    have : sum 1 (n + 1) (fun k : Int => 4 * k - 3) = sum 1 (n + 1 - 1) (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := sum_last _ (by omega)
    have hs0 : hexagon_c1ae98b4 (n + 1) = 4 * n + sum 1 n (fun k : Int => 4 * k - 3) + 1 := by grind only
    have hs1 : sum 1 (n + 1) (fun k : Int => 4 * k - 3) = 4 * n + sum 1 n (fun k : Int => 4 * k - 3) + 1 := by grind only
    have hs2 : n + 1 = n + 1 := by grind only
    exact ⟨hs0, hs1, hs2, trivial⟩
  exact Modular.by_residues (.iff (.rem (.term hexagon_c1ae98b4 (.var 0) cycle1) 2 0) (.rem (.var 0) 2 0)) 2 [2] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, pentagon(n) = n*(3*n - 1)/2` -/
theorem pentagon_7f080edb71c6 :
    ∀ n : Int, 0 ≤ n → (pentagon_16822c99 n : Rat) = (n : Rat) * (3 * (n : Rat) - 1) / 2 := by
  intro n h1
  refine window_induction (fun n : Int => (pentagon_16822c99 n : Rat) = (n : Rat) * (3 * (n : Rat) - 1) / 2) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Rat, (pentagon_16822c99 (n + 1) : Rat) = ((n + 1 : Int) : Rat) * (3 * ((n + 1 : Int) : Rat) - 1) / 2
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        (pentagon_16822c99 n : Rat) = ((sum 1 n (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 n (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 n,
        (pentagon_16822c99 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 3 * k - 2) := pentagon_16822c99.eq_1 (n + 1),
        ((sum 1 (n + 1) (fun k : Int => 3 * k - 2) : Int) : Rat) = ((sum 1 n (fun k : Int => 3 * k - 2) : Int) : Rat) + (3 * ((n : Rat) + 1) - 2) := cast% sum 1 n (fun k : Int => 3 * k - 2) + (3 * (n + 1) - 2) := sum_step (by linear [h2]) (Int.add_sub_cancel ..)]
      using [
        2 : (pentagon_16822c99 n : Rat) = (n : Rat) * (3 * (n : Rat) - 1) / 2 := ih2,
        -1 : ((n + 1 : Int) : Rat) * (3 * ((n + 1 : Int) : Rat) - 1) / 2 * 2 = ((n + 1 : Int) : Rat) * (3 * ((n + 1 : Int) : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear []),
        1 : (n : Rat) * (3 * (n : Rat) - 1) / 2 * 2 = (n : Rat) * (3 * (n : Rat) - 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]
      from 2 := regular% 2 := by linear []

/-- `forall n: nat, hexagon(n) = n*(2*n - 1)` -/
theorem hexagon_69d8a9a9001b :
    ∀ n : Int, 0 ≤ n → hexagon_c1ae98b4 n = n * (2 * n - 1) := by
  intro n h1
  exact algebra% Int, hexagon_c1ae98b4 n = n * (2 * n - 1)
    with [
      hexagon_c1ae98b4 (n + 1 + 1) = hexagon_c1ae98b4 (n + 2) := congrArg hexagon_c1ae98b4 (Int.add_assoc ..),
      hexagon_c1ae98b4 (n + 2) = sum 1 (n + 2) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 2),
      sum 1 (n + 2) (fun k : Int => 4 * k - 3) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) + (4 * (n + 2) - 3) := sum_step (by linear [h1]) (Int.add_sub_assoc ..),
      pyramid_a3862a8e (n + 1) = sum 1 (n + 1) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 1),
      sum 1 (n + 1) (fun k : Int => k ^ 2) = sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := sum_step (by linear [h1]) (Int.add_sub_cancel ..),
      hexagon_c1ae98b4 (n + 1) = sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 1),
      sum 1 (n + 1) (fun k : Int => 4 * k - 3) = sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := sum_step (by linear [h1]) (Int.add_sub_cancel ..),
      pyramid_a3862a8e n = sum 1 n (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 n,
      hexagon_c1ae98b4 n = sum 1 n (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 n]
    using [
      1 : 6 * pyramid_a3862a8e n = n * hexagon_c1ae98b4 (n + 1) := pyramid_hexagon_80336f87c40f n h1,
      -1 : 6 * pyramid_a3862a8e (n + 1) = (n + 1) * hexagon_c1ae98b4 (n + 1 + 1) := pyramid_hexagon_80336f87c40f (n + 1) (by linear [h1])]

/-- `forall n: nat, n >= 1 -> odd(J(n))` -/
theorem odd_J_b48ef1c005a4 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → J_b1cb8b17 n % 2 = 1 := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨2, 1, [1]⟩
  have hcycle1 : cycle1.Describes J_b1cb8b17 := by
    refine cycle1.describes (fun n => [J_b1cb8b17 n, J_b1cb8b17 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [1, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 1 ≤ n) => ?_
    have : J_b1cb8b17 (n + 2) = J_b1cb8b17 (n + 2 - 1) + 2 * J_b1cb8b17 (n + 2 - 2) := (J_b1cb8b17.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : J_b1cb8b17 (n + 1) = J_b1cb8b17 (n + 1) := by grind only
    have hs1 : J_b1cb8b17 (n + 1 + 1) = 2 * J_b1cb8b17 n + J_b1cb8b17 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.rem (.term J_b1cb8b17 (.var 0) cycle1) 2 1) 2 [1] [n] [] (by decide +kernel) ⟨hcycle1, show 1 ≤ n by omega, trivial⟩

/-- `forall n: nat, J(n) = 2*n*5^n (mod 9)` -/
theorem congruent_J_620a8d05435b :
    ∀ n : Int, 0 ≤ n → 9 ∣ J_b1cb8b17 n - 2 * n * pow 5 n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨9, 0, [0, 1, 1, 3, 5, 2, 3, 7, 4, 0, 8, 8, 6, 4, 7, 6, 2, 5]⟩
  have hcycle1 : cycle1.Describes J_b1cb8b17 := by
    refine cycle1.describes (fun n => [J_b1cb8b17 n, J_b1cb8b17 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : J_b1cb8b17 (n + 2) = J_b1cb8b17 (n + 2 - 1) + 2 * J_b1cb8b17 (n + 2 - 2) := (J_b1cb8b17.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : J_b1cb8b17 (n + 1) = J_b1cb8b17 (n + 1) := by grind only
    have hs1 : J_b1cb8b17 (n + 1 + 1) = 2 * J_b1cb8b17 n + J_b1cb8b17 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.dvd 9 (.sub (.term J_b1cb8b17 (.var 0) cycle1) (.mul (.mul (.num 2) (.var 0)) (.geometric (5 : Int) (.var 0) 0 6)))) 9 [18] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | J(n) <-> 3 | n` -/
theorem dvd_J_61d013ee0cd4 :
    ∀ n : Int, 0 ≤ n → (3 ∣ J_b1cb8b17 n ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 1, 0, 2, 2]⟩
  have hcycle1 : cycle1.Describes J_b1cb8b17 := by
    refine cycle1.describes (fun n => [J_b1cb8b17 n, J_b1cb8b17 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : J_b1cb8b17 (n + 2) = J_b1cb8b17 (n + 2 - 1) + 2 * J_b1cb8b17 (n + 2 - 2) := (J_b1cb8b17.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : J_b1cb8b17 (n + 1) = J_b1cb8b17 (n + 1) := by grind only
    have hs1 : J_b1cb8b17 (n + 1 + 1) = 2 * J_b1cb8b17 n + J_b1cb8b17 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term J_b1cb8b17 (.var 0) cycle1)) (.dvd 3 (.var 0))) 3 [6] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 5 | J(n) <-> 4 | n` -/
theorem dvd_J_2260307ba346 :
    ∀ n : Int, 0 ≤ n → (5 ∣ J_b1cb8b17 n ↔ 4 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 3]⟩
  have hcycle1 : cycle1.Describes J_b1cb8b17 := by
    refine cycle1.describes (fun n => [J_b1cb8b17 n, J_b1cb8b17 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : J_b1cb8b17 (n + 2) = J_b1cb8b17 (n + 2 - 1) + 2 * J_b1cb8b17 (n + 2 - 2) := (J_b1cb8b17.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : J_b1cb8b17 (n + 1) = J_b1cb8b17 (n + 1) := by grind only
    have hs1 : J_b1cb8b17 (n + 1 + 1) = 2 * J_b1cb8b17 n + J_b1cb8b17 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 5 (.term J_b1cb8b17 (.var 0) cycle1)) (.dvd 4 (.var 0))) 20 [4] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, n >= 1 -> odd(JL(n))` -/
theorem odd_JL_277080ec0440 :
    ∀ n : Int, 0 ≤ n → 1 ≤ n → JL_f7b3a4d8 n % 2 = 1 := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨2, 1, [1]⟩
  have hcycle1 : cycle1.Describes JL_f7b3a4d8 := by
    refine cycle1.describes (fun n => [JL_f7b3a4d8 n, JL_f7b3a4d8 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [1, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 1 ≤ n) => ?_
    have : JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 2 - 1) + 2 * JL_f7b3a4d8 (n + 2 - 2) := (JL_f7b3a4d8.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : JL_f7b3a4d8 (n + 1) = JL_f7b3a4d8 (n + 1) := by grind only
    have hs1 : JL_f7b3a4d8 (n + 1 + 1) = 2 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.rem (.term JL_f7b3a4d8 (.var 0) cycle1) 2 1) 2 [1] [n] [] (by decide +kernel) ⟨hcycle1, show 1 ≤ n by omega, trivial⟩

/-- `forall n: nat, JL(n) = 2*(3*n + 1)*(-1)^n (mod 9)` -/
theorem congruent_JL_90bb106be243 :
    ∀ n : Int, 0 ≤ n → 9 ∣ JL_f7b3a4d8 n - 2 * (3 * n + 1) * pow (-1) n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨9, 0, [2, 1, 5, 7, 8, 4]⟩
  have hcycle1 : cycle1.Describes JL_f7b3a4d8 := by
    refine cycle1.describes (fun n => [JL_f7b3a4d8 n, JL_f7b3a4d8 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 2 - 1) + 2 * JL_f7b3a4d8 (n + 2 - 2) := (JL_f7b3a4d8.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : JL_f7b3a4d8 (n + 1) = JL_f7b3a4d8 (n + 1) := by grind only
    have hs1 : JL_f7b3a4d8 (n + 1 + 1) = 2 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.dvd 9 (.sub (.term JL_f7b3a4d8 (.var 0) cycle1) (.mul (.mul (.num 2) (.add (.mul (.num 3) (.var 0)) (.num 1))) (.geometric (-1 : Int) (.var 0) 0 2)))) 9 [18] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | P(n) <-> 4 | n` -/
theorem dvd_P_3e8d939759df :
    ∀ n : Int, 0 ≤ n → (3 ∣ P_bc1df665 n ↔ 4 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 2, 2, 0, 2, 1, 1]⟩
  have hcycle1 : cycle1.Describes P_bc1df665 := by
    refine cycle1.describes (fun n => [P_bc1df665 n, P_bc1df665 (n + 1)]) [(.var 1), (.add (.var 0) (.mul (.const (2 : Int)) (.var 1)))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : P_bc1df665 (n + 2) = 2 * P_bc1df665 (n + 2 - 1) + P_bc1df665 (n + 2 - 2) := (P_bc1df665.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : P_bc1df665 (n + 1) = P_bc1df665 (n + 1) := by grind only
    have hs1 : P_bc1df665 (n + 1 + 1) = P_bc1df665 n + 2 * P_bc1df665 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term P_bc1df665 (.var 0) cycle1)) (.dvd 4 (.var 0))) 12 [8] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 5 | P(n) <-> 3 | n` -/
theorem dvd_P_64a885d3350a :
    ∀ n : Int, 0 ≤ n → (5 ∣ P_bc1df665 n ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 2, 0, 2, 4, 0, 4, 3, 0, 3, 1]⟩
  have hcycle1 : cycle1.Describes P_bc1df665 := by
    refine cycle1.describes (fun n => [P_bc1df665 n, P_bc1df665 (n + 1)]) [(.var 1), (.add (.var 0) (.mul (.const (2 : Int)) (.var 1)))]
      [0, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : P_bc1df665 (n + 2) = 2 * P_bc1df665 (n + 2 - 1) + P_bc1df665 (n + 2 - 2) := (P_bc1df665.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : P_bc1df665 (n + 1) = P_bc1df665 (n + 1) := by grind only
    have hs1 : P_bc1df665 (n + 1 + 1) = P_bc1df665 n + 2 * P_bc1df665 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 5 (.term P_bc1df665 (.var 0) cycle1)) (.dvd 3 (.var 0))) 15 [12] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, odd(Q(n))` -/
theorem odd_Q_304feed75b7e :
    ∀ n : Int, 0 ≤ n → Q_6410bab4 n % 2 = 1 := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [1]⟩
  have hcycle1 : cycle1.Describes Q_6410bab4 := by
    refine cycle1.describes (fun n => [Q_6410bab4 n, Q_6410bab4 (n + 1)]) [(.var 1), (.add (.var 0) (.mul (.const (2 : Int)) (.var 1)))]
      [1, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : Q_6410bab4 (n + 2) = 2 * Q_6410bab4 (n + 2 - 1) + Q_6410bab4 (n + 2 - 2) := (Q_6410bab4.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : Q_6410bab4 (n + 1) = Q_6410bab4 (n + 1) := by grind only
    have hs1 : Q_6410bab4 (n + 1 + 1) = Q_6410bab4 n + 2 * Q_6410bab4 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.rem (.term Q_6410bab4 (.var 0) cycle1) 2 1) 2 [1] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | Q(n) <-> n % 4 = 2` -/
theorem dvd_Q_4b9bd040cc1e :
    ∀ n : Int, 0 ≤ n → (3 ∣ Q_6410bab4 n ↔ n % 4 = 2) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [1, 1, 0, 1, 2, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes Q_6410bab4 := by
    refine cycle1.describes (fun n => [Q_6410bab4 n, Q_6410bab4 (n + 1)]) [(.var 1), (.add (.var 0) (.mul (.const (2 : Int)) (.var 1)))]
      [1, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : Q_6410bab4 (n + 2) = 2 * Q_6410bab4 (n + 2 - 1) + Q_6410bab4 (n + 2 - 2) := (Q_6410bab4.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : Q_6410bab4 (n + 1) = Q_6410bab4 (n + 1) := by grind only
    have hs1 : Q_6410bab4 (n + 1 + 1) = Q_6410bab4 n + 2 * Q_6410bab4 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 3 (.term Q_6410bab4 (.var 0) cycle1)) (.rem (.var 0) 4 2)) 12 [8] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, gcd(P(n), P(n + 1)) = 1` -/
theorem gcd_P_58ebddab9d2e :
    ∀ n : Int, 0 ≤ n → gcd (P_bc1df665 n) (P_bc1df665 (n + 1)) = 1 := by
  intro n h1
  have hlucas : LucasSequence (fun k : Int => P_bc1df665 k) (2 : Int) (1 : Int) := by
    constructor
    · exact (by decide +kernel : P_bc1df665 0 = 0)
    · have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → P_bc1df665 n = 2 * P_bc1df665 j + P_bc1df665 j1 := by
        rintro n _ _ h1 rfl rfl
        exact (P_bc1df665.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
      intro k h1
      exact algebra% Int, P_bc1df665 (k + 2) = 2 * P_bc1df665 (k + 1) + 1 * P_bc1df665 k
        with [
          P_bc1df665 (k + 2) = 2 * P_bc1df665 (k + 1) + P_bc1df665 k := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  have h2 : 0 ≤ n := by omega
  have h3 : 0 ≤ n + 1 := by omega
  have h4 : gcd 1 2 = 1 := by decide +kernel
  have h5 : gcd (P_bc1df665 n) (P_bc1df665 (n + 1)) = abs (P_bc1df665 (gcd n (n + 1))) := hlucas.gcd_eq h4 h1 h3
  rewrite [h5]
  have h6 : gcd n (n + 1) = 1 := by
    have h6 : ∀ n : Int, 0 ≤ n → 0 ≤ n + 1 → gcd 1 2 = 1 → gcd n (n + 1) = 1 := by
      intro n h1 h2 h3
      have h4 : gcd n (n + 1) ∣ 1 := by exact ((fun (x0 x1 x2 x3 : Int) (e0 : x0 * x1 = x3) (e1 : x0 * x2 = x3 + 1) => show x0 ∣ 1 from dvd_of_vanishing (-x1 + x2) (add_vanishing (1 : Int) e0 (add_vanishing (-1 : Int) e1 rfl))) (gcd n (n + 1)) (n / gcd n (n + 1)) ((n + 1) / gcd n (n + 1)) n (Int.mul_ediv_cancel' (gcd_dvd_left n (n + 1))) (Int.mul_ediv_cancel' (gcd_dvd_right n (n + 1))) : gcd n (n + 1) ∣ 1)
      exact gcd_eq_one_of_dvd h4
    exact h6 n h1 h3 h4
  rewrite [h6]
  rw [Memo.eq_patch P_bc1df665 (fun P_bc1df665 n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then 2 * P_bc1df665 (n - 1) + P_bc1df665 (n - 2) else 0) P_bc1df665.eq_1 (Memo.down (1 : Int) 1)]
  decide +kernel

/-- `forall m n: nat, m | n -> P(m) | P(n)` -/
theorem dvd_P_d9c22869a24b :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → P_bc1df665 m ∣ P_bc1df665 n := by
  intro m h1 n h2 h3
  have hlucas : LucasSequence (fun k : Int => P_bc1df665 k) (2 : Int) (1 : Int) := by
    constructor
    · exact (by decide +kernel : P_bc1df665 0 = 0)
    · have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → P_bc1df665 n = 2 * P_bc1df665 j + P_bc1df665 j1 := by
        rintro n _ _ h1 rfl rfl
        exact (P_bc1df665.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
      intro k h1
      exact algebra% Int, P_bc1df665 (k + 2) = 2 * P_bc1df665 (k + 1) + 1 * P_bc1df665 k
        with [
          P_bc1df665 (k + 2) = 2 * P_bc1df665 (k + 1) + P_bc1df665 k := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  have h4 : 0 ≤ m := by omega
  have h5 : 0 ≤ n := by omega
  refine hlucas.dvd h1 h2 ?_
  · exact h3

/-- `forall m n: nat, m < n -> gcd(S(m), S(n)) = 1` -/
theorem gcd_S_88bb6eb52a24 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m < n → gcd (S_9bfa2c98 m) (S_9bfa2c98 n) = 1 := by
  intro m h1 n h2 h3
  obtain ⟨n1, h4, rfl⟩ : ∃ n1 : Int, 0 ≤ n1 ∧ m + 1 + n1 = n := ⟨n - (m + 1), by omega⟩
  have h5 : S_9bfa2c98 m ∣ S_9bfa2c98 (m + 1 + n1) - 1 := by
    refine induction_from (P := fun n1 => S_9bfa2c98 m ∣ S_9bfa2c98 (m + 1 + n1) - 1) 0 ?_ (fun n1 h5 h6 => ?_) n1 (by omega)
    · exact (fun (x0 x1 x2 x3 : Int) (e0 : x1 = x3) (e1 : x3 = x2 ^ (2 : Nat) - x2 + 1) (e2 : x2 = x0) => show x0 ∣ x1 - 1 from dvd_of_vanishing (x2 - 1) (add_vanishing (1 : Int) e0 (add_vanishing (1 : Int) e1 (add_vanishing (x2 - 1) e2 rfl)))) (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + 0)) (S_9bfa2c98 (m + 1 - 1)) (S_9bfa2c98 (m + 1)) (by grind only : S_9bfa2c98 (m + 1 + 0) = S_9bfa2c98 (m + 1)) ((S_9bfa2c98.eq_1 (m + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega) : S_9bfa2c98 (m + 1) = S_9bfa2c98 (m + 1 - 1) ^ 2 - S_9bfa2c98 (m + 1 - 1) + 1) (by grind only : S_9bfa2c98 (m + 1 - 1) = S_9bfa2c98 m)
    · exact (fun (x0 x1 x2 x3 x4 x5 x6 x7 x8 : Int) (e0 : x1 = x4) (e1 : x4 = x5 ^ (2 : Nat) - x5 + 1) (e2 : x5 = x6) (e3 : x6 = x7 ^ (2 : Nat) - x7 + 1) (e4 : x7 = x2) (e5 : x8 = x6) (e6 : x0 * x3 = x8 - 1) => show x0 ∣ x1 - 1 from dvd_of_vanishing (x2 ^ (2 : Nat) * x3 - x2 * x3 + x3) (add_vanishing (1 : Int) e0 (add_vanishing (1 : Int) e1 (add_vanishing (x6 + x5 - 1) e2 (add_vanishing (x8 - 1) e3 (add_vanishing (x2 * x8 + x8 * x7 - x2 - x8 - x7 + 1) e4 (add_vanishing (-x6) e5 (add_vanishing (-x2 ^ (2 : Nat) + x2 - 1) e6 rfl)))))))) (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + (n1 + 1))) (S_9bfa2c98 (m + n1)) ((S_9bfa2c98 (m + 1 + n1) - 1) / S_9bfa2c98 m) (S_9bfa2c98 (m + n1 + 2)) (S_9bfa2c98 (m + n1 + 2 - 1)) (S_9bfa2c98 (m + n1 + 1)) (S_9bfa2c98 (m + n1 + 1 - 1)) (S_9bfa2c98 (m + 1 + n1)) (by grind only : S_9bfa2c98 (m + 1 + (n1 + 1)) = S_9bfa2c98 (m + n1 + 2)) ((S_9bfa2c98.eq_1 (m + n1 + 2)).trans <| (if_neg (by omega)).trans <| if_pos (by omega) : S_9bfa2c98 (m + n1 + 2) = S_9bfa2c98 (m + n1 + 2 - 1) ^ 2 - S_9bfa2c98 (m + n1 + 2 - 1) + 1) (by grind only : S_9bfa2c98 (m + n1 + 2 - 1) = S_9bfa2c98 (m + n1 + 1)) ((S_9bfa2c98.eq_1 (m + n1 + 1)).trans <| (if_neg (by omega)).trans <| if_pos (by omega) : S_9bfa2c98 (m + n1 + 1) = S_9bfa2c98 (m + n1 + 1 - 1) ^ 2 - S_9bfa2c98 (m + n1 + 1 - 1) + 1) (by grind only : S_9bfa2c98 (m + n1 + 1 - 1) = S_9bfa2c98 (m + n1)) (by grind only : S_9bfa2c98 (m + 1 + n1) = S_9bfa2c98 (m + n1 + 1)) (Int.mul_ediv_cancel' h6)
  have h6 : gcd (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1)) ∣ 1 := by exact (fun (x0 x1 x2 x3 x4 x5 : Int) (e0 : x4 * x1 = x5 - 1) (e1 : x0 * x2 = x4) (e2 : x0 * x3 = x5) => show x0 ∣ 1 from dvd_of_vanishing (-x1 * x2 + x3) (add_vanishing (1 : Int) e0 (add_vanishing x1 e1 (add_vanishing (-1 : Int) e2 rfl)))) (gcd (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1))) ((S_9bfa2c98 (m + 1 + n1) - 1) / S_9bfa2c98 m) (S_9bfa2c98 m / gcd (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1))) (S_9bfa2c98 (m + 1 + n1) / gcd (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1))) (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1)) (Int.mul_ediv_cancel' h5) (Int.mul_ediv_cancel' (gcd_dvd_left (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1)))) (Int.mul_ediv_cancel' (gcd_dvd_right (S_9bfa2c98 m) (S_9bfa2c98 (m + 1 + n1))))
  exact gcd_eq_one_of_dvd h6

/-- `forall n: int, 60 | n^6 - n^2` -/
theorem dvd_a3785b2a9806 :
    ∀ n : Int, 60 ∣ n ^ 6 - n ^ 2 := by
  intro n
  exact Modular.by_residues (.dvd 60 (.sub (.npow (.var 0) 6) (.npow (.var 0) 2))) 60 [60] [n] [] (by decide +kernel) trivial

/-- `forall n: int, 120 | n^7 - n^3` -/
theorem dvd_70d74fce969e :
    ∀ n : Int, 120 ∣ n ^ 7 - n ^ 3 := by
  intro n
  exact Modular.by_residues (.dvd 120 (.sub (.npow (.var 0) 7) (.npow (.var 0) 3))) 120 [120] [n] [] (by decide +kernel) trivial

/-- `forall n: int, 42 | n^7 - n` -/
theorem dvd_8ff621663ae9 :
    ∀ n : Int, 42 ∣ n ^ 7 - n := by
  intro n
  exact Modular.by_residues (.dvd 42 (.sub (.npow (.var 0) 7) (.var 0))) 42 [42] [n] [] (by decide +kernel) trivial

/-- `forall n: int, n^2 % 4 = 0 or n^2 % 4 = 1` -/
theorem mod_542f288943ca :
    ∀ n : Int, n ^ 2 % 4 = 0 ∨ n ^ 2 % 4 = 1 := by
  intro n
  exact Modular.by_residues (.or (.rem (.npow (.var 0) 2) 4 0) (.rem (.npow (.var 0) 2) 4 1)) 4 [4] [n] [] (by decide +kernel) trivial

/-- `forall n: int, n^3 % 9 = 0 or n^3 % 9 = 1 or n^3 % 9 = 8` -/
theorem mod_77c5f5dcacbd :
    ∀ n : Int, n ^ 3 % 9 = 0 ∨ n ^ 3 % 9 = 1 ∨ n ^ 3 % 9 = 8 := by
  intro n
  exact Modular.by_residues (.or (.rem (.npow (.var 0) 3) 9 0) (.or (.rem (.npow (.var 0) 3) 9 1) (.rem (.npow (.var 0) 3) 9 8))) 9 [9] [n] [] (by decide +kernel) trivial

/-- `forall n: int, n^3 % 7 = 0 or n^3 % 7 = 1 or n^3 % 7 = 6` -/
theorem mod_5d132b8b3bae :
    ∀ n : Int, n ^ 3 % 7 = 0 ∨ n ^ 3 % 7 = 1 ∨ n ^ 3 % 7 = 6 := by
  intro n
  exact Modular.by_residues (.or (.rem (.npow (.var 0) 3) 7 0) (.or (.rem (.npow (.var 0) 3) 7 1) (.rem (.npow (.var 0) 3) 7 6))) 7 [7] [n] [] (by decide +kernel) trivial

/-- `forall m n: nat, binomial(m + n, n) = binomial(m + n, m)` -/
theorem binomial_35c82eede287 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → binomial (m + n) n = binomial (m + n) m := by
  intro m h1 n h2
  exact algebra% Int, binomial (m + n) n = binomial (m + n) m
    with [
      binomial (m + n) n = binomial (m + n) m := binomial_reflect (by linear)]

/-- `forall n: nat, sum(k = 0..n, binomial(n, k)) = 2^n` -/
theorem sum_binomial_34e73e3f0b48 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => binomial n k) = pow 2 n := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => binomial n k) = pow 2 n) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => binomial (n + 1) k) = pow 2 (n + 1)
      with [
        binomial (n + 1) 0 = 1 := binomial_of_end (⟨by linear [h2], .inl (rfl)⟩),
        binomial (n + 1) (n - 1 + 1) = binomial (n + 1) n := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        sum 0 n (fun k : Int => binomial n k) = sum 0 (n - 1) (fun k : Int => binomial n k) + binomial n n := sum_step h2 rfl,
        binomial n n = 1 := binomial_of_end (⟨h2, .inr (rfl)⟩),
        pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h2 rfl,
        sum 0 (n + 1) (fun k : Int => binomial (n + 1) k) = sum 0 n (fun k : Int => binomial (n + 1) k) + binomial (n + 1) (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        binomial (n + 1) (n + 1) = 1 := binomial_of_end (⟨by linear [h2], .inr (rfl)⟩),
        sum 0 n (fun k : Int => binomial (n + 1) k) = sum 0 (n - 1) (fun k : Int => binomial (n + 1) k) + binomial (n + 1) n := sum_step h2 rfl,
        binomial (n + 1) n = binomial (n + 1) 1 := binomial_reflect (by linear)]
      using [
        2 * n + 2 : sum 0 n (fun k : Int => binomial n k) = pow 2 n := ih2,
        1 : (-2 * n - 2) * sum 0 (n - 1) (fun k : Int => binomial n k) + (n + 1) * sum 0 (n - 1) (fun k : Int => binomial (n + 1) k) = -(n - 1 + 1) * binomial (n + 1) (n - 1 + 1) - -0 * binomial (n + 1) 0 := telescopes (0 : Int) (n - 1) (fun k : Int => -k * binomial (n + 1) k) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h2])
          fun k h3 h4 => algebra% Int, (-2 * n - 2) * binomial n k + (n + 1) * binomial (n + 1) k = -(k + 1) * binomial (n + 1) (k + 1) - -k * binomial (n + 1) k
            using [
              k + 1 : (n + 2) * binomial (n + 1) (k + 1) = (n + 2 - (k + 1)) * binomial (n + 2) (k + 1) := binomial_raise_top (n + 2) (by linear [h4, h3]) (Int.add_assoc ..),
              -2 * n - 4 : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := binomial_raise_top (n + 1) h2 rfl,
              -1 * (-k + n + 1) : (n + 2) * binomial (n + 1) k = (k + 1) * binomial (n + 2) (k + 1) := binomial_raise_both (n + 2) (k + 1) (by linear [h4, h3]) (Int.add_assoc ..) rfl]
            from n + 2 := .int (a := (n + 2)) (by linear [h4, h3]),
        1 : 1 * binomial (n + 1) 1 = (n + 1 - 0) * binomial (n + 1) 0 := binomial_lower 1 0 rfl]
      from n + 1 := .int (a := (n + 1)) (by linear [h2])

/-- `forall n: nat, sum(k = 0..n, 2^k*binomial(n, k)) = 3^n` -/
theorem sum_binomial_4a70e8297898 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => pow 2 k * binomial n k) = pow 3 n := by
  intro n h1
  refine window_induction (fun n : Int => sum 0 n (fun k : Int => pow 2 k * binomial n k) = pow 3 n) (0 : Int) 0
    ?_ ?_ n h1
  · decide +kernel
  · intro n h2 ih2
    exact algebra% Int, sum 0 (n + 1) (fun k : Int => pow 2 k * binomial (n + 1) k) = pow 3 (n + 1)
      with [
        binomial (n + 1) 0 = 1 := binomial_of_end (⟨by linear [h2], .inl (rfl)⟩),
        pow 2 0 = 1 := (by decide +kernel : pow 2 0 = 1),
        binomial (n + 1) (n - 1 + 1) = binomial (n + 1) n := congrArg (fun z : Int => binomial (n + 1) z) (by linear),
        pow 2 (n - 1 + 1) = pow 2 n := congrArg (fun z : Int => pow 2 z) (by linear),
        sum 0 n (fun k : Int => pow 2 k * binomial n k) = sum 0 (n - 1) (fun k : Int => pow 2 k * binomial n k) + pow 2 n * binomial n n := sum_step h2 rfl,
        binomial n n = 1 := binomial_of_end (⟨h2, .inr (rfl)⟩),
        pow 3 (n + 1) = pow 3 n * 3 ^ 1 := pow_peel 1 h2 rfl,
        sum 0 (n + 1) (fun k : Int => pow 2 k * binomial (n + 1) k) = sum 0 n (fun k : Int => pow 2 k * binomial (n + 1) k) + pow 2 (n + 1) * binomial (n + 1) (n + 1) := sum_step (by linear [h2]) (Int.add_sub_cancel ..),
        binomial (n + 1) (n + 1) = 1 := binomial_of_end (⟨by linear [h2], .inr (rfl)⟩),
        pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h2 rfl,
        sum 0 n (fun k : Int => pow 2 k * binomial (n + 1) k) = sum 0 (n - 1) (fun k : Int => pow 2 k * binomial (n + 1) k) + pow 2 n * binomial (n + 1) n := sum_step h2 rfl,
        binomial (n + 1) n = binomial (n + 1) 1 := binomial_reflect (by linear)]
      using [
        3 * n + 3 : sum 0 n (fun k : Int => pow 2 k * binomial n k) = pow 3 n := ih2,
        1 : (-3 * n - 3) * sum 0 (n - 1) (fun k : Int => pow 2 k * binomial n k) + (n + 1) * sum 0 (n - 1) (fun k : Int => pow 2 k * binomial (n + 1) k) = -(n - 1 + 1) * (pow 2 (n - 1 + 1) * binomial (n + 1) (n - 1 + 1)) - -0 * (pow 2 0 * binomial (n + 1) 0) := telescopes (0 : Int) (n - 1) (fun k : Int => -k * (pow 2 k * binomial (n + 1) k)) (add_weighted_sum (weighted_sum _ rfl) _ rfl) (by linear [h2])
          fun k h3 h4 => algebra% Int, (-3 * n - 3) * (pow 2 k * binomial n k) + (n + 1) * (pow 2 k * binomial (n + 1) k) = -(k + 1) * (pow 2 (k + 1) * binomial (n + 1) (k + 1)) - -k * (pow 2 k * binomial (n + 1) k)
            with [
              pow 2 (k + 1) = pow 2 k * 2 ^ 1 := pow_peel 1 h3 rfl]
            using [
              2 * k * pow 2 k + 2 * pow 2 k : (n + 2) * binomial (n + 1) (k + 1) = (n + 2 - (k + 1)) * binomial (n + 2) (k + 1) := binomial_raise_top (n + 2) (by linear [h4, h3]) (Int.add_assoc ..),
              -3 * n * pow 2 k - 6 * pow 2 k : (n + 1) * binomial n k = (n + 1 - k) * binomial (n + 1) k := binomial_raise_top (n + 1) h2 rfl,
              2 * pow 2 k * (k - n - 1) : (n + 2) * binomial (n + 1) k = (k + 1) * binomial (n + 2) (k + 1) := binomial_raise_both (n + 2) (k + 1) (by linear [h4, h3]) (Int.add_assoc ..) rfl]
            from n + 2 := .int (a := (n + 2)) (by linear [h4, h3]),
        pow 2 n : 1 * binomial (n + 1) 1 = (n + 1 - 0) * binomial (n + 1) 0 := binomial_lower 1 0 rfl]
      from n + 1 := .int (a := (n + 1)) (by linear [h2])

/-- `forall n: nat, not (5 | lucas(n))` -/
theorem dvd_lucas_ac58950242aa :
    ∀ n : Int, 0 ≤ n → ¬(5 ∣ lucas n) := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := by
    refine cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by omega)
    have hs0 : lucas (n + 1) = lucas (n + 1) := by grind only
    have hs1 : lucas (n + 1 + 1) = lucas n + lucas (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.imp (.dvd 5 (.term lucas (.var 0) cycle1)) (.other 0)) 5 [4] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩ h2

/-- `forall n: nat, gcd(fib(n), fib(n + 1)) = 1` -/
theorem gcd_fib_85e33502df6a :
    ∀ n : Int, 0 ≤ n → gcd (fib n) (fib (n + 1)) = 1 := by
  intro n h1
  have hlucas : LucasSequence (fun k : Int => fib k) (1 : Int) (1 : Int) := by
    constructor
    · exact (by decide +kernel : fib 0 = 0)
    · intro k h1
      exact algebra% Int, fib (k + 2) = 1 * fib (k + 1) + 1 * fib k
        with [
          fib (k + 2) = fib (k + 1) + fib k := fib_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  have h2 : 0 ≤ n := by omega
  have h3 : 0 ≤ n + 1 := by omega
  have h4 : gcd 1 1 = 1 := by decide +kernel
  have h5 : gcd (fib n) (fib (n + 1)) = abs (fib (gcd n (n + 1))) := hlucas.gcd_eq h4 h1 h3
  rewrite [h5]
  have h6 : gcd n (n + 1) = 1 := by
    have h6 : ∀ n : Int, 0 ≤ n → 0 ≤ n + 1 → gcd 1 1 = 1 → gcd n (n + 1) = 1 := by
      intro n h1 h2 h3
      have h4 : gcd n (n + 1) ∣ 1 := by exact ((fun (x0 x1 x2 x3 : Int) (e0 : x0 * x1 = x3) (e1 : x0 * x2 = x3 + 1) => show x0 ∣ 1 from dvd_of_vanishing (-x1 + x2) (add_vanishing (1 : Int) e0 (add_vanishing (-1 : Int) e1 rfl))) (gcd n (n + 1)) (n / gcd n (n + 1)) ((n + 1) / gcd n (n + 1)) n (Int.mul_ediv_cancel' (gcd_dvd_left n (n + 1))) (Int.mul_ediv_cancel' (gcd_dvd_right n (n + 1))) : gcd n (n + 1) ∣ 1)
      exact gcd_eq_one_of_dvd h4
    exact h6 n h1 h3 h4
  rewrite [h6]
  decide +kernel

/-- `forall m n: nat, m | n -> fib(m) | fib(n)` -/
theorem dvd_fib_925e3f3dba0f :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → fib m ∣ fib n := by
  intro m h1 n h2 h3
  have hlucas : LucasSequence (fun k : Int => fib k) (1 : Int) (1 : Int) := by
    constructor
    · exact (by decide +kernel : fib 0 = 0)
    · intro k h1
      exact algebra% Int, fib (k + 2) = 1 * fib (k + 1) + 1 * fib k
        with [
          fib (k + 2) = fib (k + 1) + fib k := fib_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  have h4 : 0 ≤ m := by omega
  have h5 : 0 ≤ n := by omega
  refine hlucas.dvd h1 h2 ?_
  · exact h3

/-- `forall n: nat, gcd(lucas(n), lucas(n + 1)) = 1` -/
theorem gcd_lucas_a3c278a8513a :
    ∀ n : Int, 0 ≤ n → gcd (lucas n) (lucas (n + 1)) = 1 := by
  intro n h1
  have h2 : gcd (lucas n) (lucas (n + 1)) ∣ 5 := by
    have h2 : lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n := by
      have h2 : ∀ n : Int, 0 ≤ n → lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n := by
        intro n h1
        refine window_induction (fun n : Int => lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n) (0 : Int) 0
          ?_ ?_ n h1
        · decide +kernel
        · intro n h2 ih2
          exact algebra% Int, lucas (n + 1) * lucas (n + 1) + (lucas (n + 1) - lucas (n + 1 + 1)) * lucas (n + 1 + 1) = 5 * pow (-1) (n + 1)
            with [
              pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
              pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
              lucas (n + 1 + 1) = lucas (n + 2) := congrArg lucas (Int.add_assoc ..),
              lucas (n + 2) = lucas (n + 1) + lucas n := lucas_step (by linear [h2]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
            using [
              -1 : lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n := ih2]
      exact h2 n h1
    refine gcd_dvd_of_dvd_mul_pow (gcd_dvd_of_eq h2) (.inl ?_)
    simp [gcd]
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := by
    refine cycle1.describes (fun n => [lucas n, lucas (n + 1)]) [(.var 1), (.add (.var 0) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : lucas (n + 2) = lucas (n + 2 - 1) + lucas (n + 2 - 2) := lucas_of_two_le (by omega)
    have hs0 : lucas (n + 1) = lucas (n + 1) := by grind only
    have hs1 : lucas (n + 1 + 1) = lucas n + lucas (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.same (.gcd (.term lucas (.var 0) cycle1) (.term lucas (.add (.var 0) (.num 1)) cycle1) 5) (.num (1 : Int))) 1 [4] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, hcycle1, show 0 ≤ n + 1 by omega, h2, trivial⟩

/-- `forall n: nat, 5*fib(n + 1) = lucas(n + 2) + lucas(n)` -/
theorem fib_lucas_e36d14776183 :
    ∀ n : Int, 0 ≤ n → 5 * fib (n + 1) = lucas (n + 2) + lucas n := by
  intro n h1
  exact algebra% Int, 5 * fib (n + 1) = lucas (n + 2) + lucas n
    with [
      fib (n + 1 + 2) = fib (n + 3) := congrArg fib (Int.add_assoc ..),
      fib (n + 3) = fib (n + 2) + fib (n + 1) := fib_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_assoc ..),
      lucas (n + 1 + 1) = lucas (n + 2) := congrArg lucas (Int.add_assoc ..),
      fib (n + 2) = fib (n + 1) + fib n := fib_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
      lucas (n + 2) = lucas (n + 1) + lucas n := lucas_step (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
    using [
      1 : lucas (n + 1) = fib (n + 2) + fib n := lucas_fib_a898d79dfc8e n h1,
      -2 : lucas (n + 1 + 1) = fib (n + 1 + 2) + fib (n + 1) := lucas_fib_a898d79dfc8e (n + 1) (by linear [h1])]

/-- `forall n: nat, pyramid(n + 1) = tetrahedron(n + 1) + tetrahedron(n)` -/
theorem pyramid_tetrahedron_f86825a954d6 :
    ∀ n : Int, 0 ≤ n → pyramid_a3862a8e (n + 1) = tetrahedron_5a507123 (n + 1) + tetrahedron_5a507123 n := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  exact algebra% Rat, (pyramid_a3862a8e (n + 1) : Rat) = ((tetrahedron_5a507123 (n + 1) + tetrahedron_5a507123 n : Int) : Rat)
    with [
      (pyramid_a3862a8e n : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 n (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 n,
      sum 1 n (fun k : Int => (k : Rat)) = ((sum 1 n (fun k : Int => k) : Int) : Rat) := sum_eq_cast fun k => cast% k := rfl,
      ((tetrahedron_5a507123 (n + 1) + tetrahedron_5a507123 n : Int) : Rat) = (tetrahedron_5a507123 (n + 1) : Rat) + (tetrahedron_5a507123 n : Rat) := cast% tetrahedron_5a507123 (n + 1) + tetrahedron_5a507123 n := rfl,
      (tetrahedron_5a507123 n : Rat) = ((sum 1 n (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 n (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 n,
      (tetrahedron_5a507123 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) := tetrahedron_5a507123.eq_1 (n + 1),
      ((sum 1 (n + 1) (fun k : Int => triangle_8219d95d k) : Int) : Rat) = ((sum 1 n (fun k : Int => triangle_8219d95d k) : Int) : Rat) + (triangle_8219d95d (n + 1) : Rat) := cast% sum 1 n (fun k : Int => triangle_8219d95d k) + triangle_8219d95d (n + 1) := sum_step (by linear [h1]) (Int.add_sub_cancel ..),
      (triangle_8219d95d (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
      ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h1]) (Int.add_sub_cancel ..),
      (pyramid_a3862a8e (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k ^ 2) := pyramid_a3862a8e.eq_1 (n + 1),
      ((sum 1 (n + 1) (fun k : Int => k ^ 2) : Int) : Rat) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) + ((n : Rat) + 1) ^ 2 := cast% sum 1 n (fun k : Int => k ^ 2) + (n + 1) ^ 2 := sum_step (by linear [h1]) (Int.add_sub_cancel ..)]
    using [
      -6 : sum 1 n (fun k : Int => (k : Rat)) = (n : Rat) * ((n : Rat) + 1) / 2 := sum_4a5f8b3148a1 n h1,
      -12 : (tetrahedron_5a507123 n : Rat) = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 := tetrahedron_3f8239579803 n h1,
      6 : (pyramid_a3862a8e n : Rat) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := pyramid_6b84562bd3cb n h1,
      1 : (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
      -2 : (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * ((n : Rat) + 2) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear []),
      -3 : (n : Rat) * ((n : Rat) + 1) / 2 * 2 = (n : Rat) * ((n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]
    from 6 := regular% 6 := by linear []

/-- `forall n: nat, triangle(n + 1) + triangle(n) = (n + 1)^2` -/
theorem triangle_5cd27e835658 :
    ∀ n : Int, 0 ≤ n → triangle_8219d95d (n + 1) + triangle_8219d95d n = (n + 1) ^ 2 := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  exact algebra% Rat, ((triangle_8219d95d (n + 1) + triangle_8219d95d n : Int) : Rat) = (((n + 1) ^ 2 : Int) : Rat)
    with [
      (((n + 1) ^ 2 : Int) : Rat) = ((n : Rat) + 1) ^ 2 := cast% (n + 1) ^ 2 := rfl,
      ((triangle_8219d95d (n + 1) + triangle_8219d95d n : Int) : Rat) = (triangle_8219d95d (n + 1) : Rat) + (triangle_8219d95d n : Rat) := cast% triangle_8219d95d (n + 1) + triangle_8219d95d n := rfl,
      (triangle_8219d95d n : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) := cast% sum 1 n (fun k : Int => k) := triangle_8219d95d.eq_1 n,
      (triangle_8219d95d (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => k) := triangle_8219d95d.eq_1 (n + 1),
      ((sum 1 (n + 1) (fun k : Int => k) : Int) : Rat) = ((sum 1 n (fun k : Int => k) : Int) : Rat) + ((n : Rat) + 1) := cast% sum 1 n (fun k : Int => k) + (n + 1) := sum_step (by linear [h1]) (Int.add_sub_cancel ..)]
    using [
      2 : (triangle_8219d95d n : Rat) = (n : Rat) * ((n : Rat) + 1) / 2 := triangle_600ca5a86c85 n h1,
      1 : (n : Rat) * ((n : Rat) + 1) / 2 * 2 = (n : Rat) * ((n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 2 := by linear [])]

/-- `forall n: nat, 3*sum(k = 0..n, triangle(k)) = n*triangle(n + 1)` -/
theorem sum_triangle_b103a82a0f49 :
    ∀ n : Int, 0 ≤ n → 3 * sum 0 n (fun k : Int => triangle_8219d95d k) = n * triangle_8219d95d (n + 1) := by
  refine induction_in_blocks 0 0 1 (fun k => k * sum 1 (k + 1) (fun k : Int => k) = 3 * sum 0 k (fun k : Int => triangle_8219d95d k) ∧ 2 * sum 1 (k + 1) (fun k : Int => k) = k ^ 2 + 3 * k + 2) ?_ ?_ ?_
  · omega
  · simp [↓sum_unroll, triangle_8219d95d.eq_1] <;> grind
  · intro k hk ih
    obtain ⟨ih1, ih2⟩ := ih.1
    set_aside ih1 ih2
    note he1 : triangle_8219d95d (k + 1) = sum 1 (k + 1) (fun k : Int => k) := by rewrite [triangle_8219d95d.eq_1]; algebra
    note he2 : sum 1 (k + 2 - 1) (fun k : Int => k) = sum 1 (k + 1) (fun k : Int => k) := by same_arguments
    note he3 : sum 1 (k + 2) (fun k : Int => k) = sum 1 (k + 1) (fun k : Int => k) + k + 2 := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he2.1]; algebra
    note he4 : sum 1 (k + 1 + 1) (fun k : Int => k) = sum 1 (k + 1) (fun k : Int => k) + k + 2 := by apply Eq.trans _ he3.1; same_arguments
    note he5 : sum 0 (k + 1 - 1) (fun k : Int => triangle_8219d95d k) = sum 0 k (fun k : Int => triangle_8219d95d k) := by same_arguments
    note he6 : sum 0 (k + 1) (fun k : Int => triangle_8219d95d k) = sum 1 (k + 1) (fun k : Int => k) + sum 0 k (fun k : Int => triangle_8219d95d k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he5.1, he1.1]; algebra
    refine ⟨⟨?_, ?_⟩, ?_⟩
    · rewrite [he4.1, he6.1]; refine eq_modulo ih1 (1 : Int) (eq_modulo ih2 (-1 : Int) ?_); algebra
    · rewrite [he4.1]; refine eq_modulo ih2 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · rewrite [he1.1]; refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, 6*sum(k = 1..n, k^2) = n*hexagon(n + 1)` -/
theorem sum_hexagon_9c91d15ff5bc :
    ∀ n : Int, 0 ≤ n → 6 * sum 1 n (fun k : Int => k ^ 2) = n * hexagon_c1ae98b4 (n + 1) := by
  intro n h1
  refine Rat.intCast_inj.1 ?_
  exact algebra% Rat, ((6 * sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) = ((n * hexagon_c1ae98b4 (n + 1) : Int) : Rat)
    with [
      ((n * (2 * n - 1) : Int) : Rat) = (n : Rat) * (2 * (n : Rat) - 1) := cast% n * (2 * n - 1) := rfl,
      (hexagon_c1ae98b4 n : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 n (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 n,
      sum 1 n (fun k : Int => (k : Rat) ^ 2) = ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := sum_eq_cast fun k => cast% k ^ 2 := rfl,
      ((n * hexagon_c1ae98b4 (n + 1) : Int) : Rat) = (n : Rat) * (hexagon_c1ae98b4 (n + 1) : Rat) := cast% n * hexagon_c1ae98b4 (n + 1) := rfl,
      (hexagon_c1ae98b4 (n + 1) : Rat) = ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) := cast% sum 1 (n + 1) (fun k : Int => 4 * k - 3) := hexagon_c1ae98b4.eq_1 (n + 1),
      ((sum 1 (n + 1) (fun k : Int => 4 * k - 3) : Int) : Rat) = ((sum 1 n (fun k : Int => 4 * k - 3) : Int) : Rat) + (4 * ((n : Rat) + 1) - 3) := cast% sum 1 n (fun k : Int => 4 * k - 3) + (4 * (n + 1) - 3) := sum_step (by linear [h1]) (Int.add_sub_cancel ..),
      ((6 * sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) = 6 * ((sum 1 n (fun k : Int => k ^ 2) : Int) : Rat) := cast% 6 * sum 1 n (fun k : Int => k ^ 2) := rfl]
    using [
      6 : sum 1 n (fun k : Int => (k : Rat) ^ 2) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := sum_e9c9a8c24260 n h1,
      -(n : Rat) : (hexagon_c1ae98b4 n : Rat) = ((n * (2 * n - 1) : Int) : Rat) := congrArg (Int.cast (R := Rat)) (hexagon_69d8a9a9001b n h1),
      1 : (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 * 6 = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) := Algebra.Regular.div_mul_cancel (regular% 6 := by linear [])]

/-- `forall n: nat, not (3 | JL(n))` -/
theorem dvd_JL_db1547b39790 :
    ∀ n : Int, 0 ≤ n → ¬(3 ∣ JL_f7b3a4d8 n) := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨3, 0, [2, 1]⟩
  have hcycle1 : cycle1.Describes JL_f7b3a4d8 := by
    refine cycle1.describes (fun n => [JL_f7b3a4d8 n, JL_f7b3a4d8 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 2 - 1) + 2 * JL_f7b3a4d8 (n + 2 - 2) := (JL_f7b3a4d8.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : JL_f7b3a4d8 (n + 1) = JL_f7b3a4d8 (n + 1) := by grind only
    have hs1 : JL_f7b3a4d8 (n + 1 + 1) = 2 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.imp (.dvd 3 (.term JL_f7b3a4d8 (.var 0) cycle1)) (.other 0)) 3 [2] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩ h2

/-- `forall n: nat, 5 | JL(n) <-> n % 4 = 2` -/
theorem dvd_JL_7c708a137bce :
    ∀ n : Int, 0 ≤ n → (5 ∣ JL_f7b3a4d8 n ↔ n % 4 = 2) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 0, 2]⟩
  have hcycle1 : cycle1.Describes JL_f7b3a4d8 := by
    refine cycle1.describes (fun n => [JL_f7b3a4d8 n, JL_f7b3a4d8 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 2 - 1) + 2 * JL_f7b3a4d8 (n + 2 - 2) := (JL_f7b3a4d8.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : JL_f7b3a4d8 (n + 1) = JL_f7b3a4d8 (n + 1) := by grind only
    have hs1 : JL_f7b3a4d8 (n + 1 + 1) = 2 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.iff (.dvd 5 (.term JL_f7b3a4d8 (.var 0) cycle1)) (.rem (.var 0) 4 2)) 20 [4] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, gcd(J(n), J(n + 1)) = 1` -/
theorem gcd_J_4c37f4348091 :
    ∀ n : Int, 0 ≤ n → gcd (J_b1cb8b17 n) (J_b1cb8b17 (n + 1)) = 1 := by
  intro n h1
  have hlucas : LucasSequence (fun k : Int => J_b1cb8b17 k) (1 : Int) (2 : Int) := by
    constructor
    · exact (by decide +kernel : J_b1cb8b17 0 = 0)
    · have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → J_b1cb8b17 n = J_b1cb8b17 j + 2 * J_b1cb8b17 j1 := by
        rintro n _ _ h1 rfl rfl
        exact (J_b1cb8b17.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
      intro k h1
      exact algebra% Int, J_b1cb8b17 (k + 2) = 1 * J_b1cb8b17 (k + 1) + 2 * J_b1cb8b17 k
        with [
          J_b1cb8b17 (k + 2) = J_b1cb8b17 (k + 1) + 2 * J_b1cb8b17 k := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  have h2 : 0 ≤ n := by omega
  have h3 : 0 ≤ n + 1 := by omega
  have h4 : gcd 2 1 = 1 := by decide +kernel
  have h5 : gcd (J_b1cb8b17 n) (J_b1cb8b17 (n + 1)) = abs (J_b1cb8b17 (gcd n (n + 1))) := hlucas.gcd_eq h4 h1 h3
  rewrite [h5]
  have h6 : gcd n (n + 1) = 1 := by
    have h6 : ∀ n : Int, 0 ≤ n → 0 ≤ n + 1 → gcd 2 1 = 1 → gcd n (n + 1) = 1 := by
      intro n h1 h2 h3
      have h4 : gcd n (n + 1) ∣ 1 := by exact ((fun (x0 x1 x2 x3 : Int) (e0 : x0 * x1 = x3) (e1 : x0 * x2 = x3 + 1) => show x0 ∣ 1 from dvd_of_vanishing (-x1 + x2) (add_vanishing (1 : Int) e0 (add_vanishing (-1 : Int) e1 rfl))) (gcd n (n + 1)) (n / gcd n (n + 1)) ((n + 1) / gcd n (n + 1)) n (Int.mul_ediv_cancel' (gcd_dvd_left n (n + 1))) (Int.mul_ediv_cancel' (gcd_dvd_right n (n + 1))) : gcd n (n + 1) ∣ 1)
      exact gcd_eq_one_of_dvd h4
    exact h6 n h1 h3 h4
  rewrite [h6]
  rw [Memo.eq_patch J_b1cb8b17 (fun J_b1cb8b17 n => if n = 0 then (0 : Int) else if n = 1 then (1 : Int) else if 2 ≤ n then J_b1cb8b17 (n - 1) + 2 * J_b1cb8b17 (n - 2) else 0) J_b1cb8b17.eq_1 (Memo.down (1 : Int) 1)]
  decide +kernel

/-- `forall m n: nat, m | n -> J(m) | J(n)` -/
theorem dvd_J_6f3bef83ab54 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → J_b1cb8b17 m ∣ J_b1cb8b17 n := by
  intro m h1 n h2 h3
  have hlucas : LucasSequence (fun k : Int => J_b1cb8b17 k) (1 : Int) (2 : Int) := by
    constructor
    · exact (by decide +kernel : J_b1cb8b17 0 = 0)
    · have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → J_b1cb8b17 n = J_b1cb8b17 j + 2 * J_b1cb8b17 j1 := by
        rintro n _ _ h1 rfl rfl
        exact (J_b1cb8b17.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
      intro k h1
      exact algebra% Int, J_b1cb8b17 (k + 2) = 1 * J_b1cb8b17 (k + 1) + 2 * J_b1cb8b17 k
        with [
          J_b1cb8b17 (k + 2) = J_b1cb8b17 (k + 1) + 2 * J_b1cb8b17 k := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
  have h4 : 0 ≤ m := by omega
  have h5 : 0 ≤ n := by omega
  refine hlucas.dvd h1 h2 ?_
  · exact h3

/-- `forall n: nat, gcd(JL(n), JL(n + 1)) = 1` -/
theorem gcd_JL_91639576fd70 :
    ∀ n : Int, 0 ≤ n → gcd (JL_f7b3a4d8 n) (JL_f7b3a4d8 (n + 1)) = 1 := by
  intro n h1
  have h2 : gcd (JL_f7b3a4d8 n) (JL_f7b3a4d8 (n + 1)) ∣ 9 := by
    have h2 : 4 * JL_f7b3a4d8 n * JL_f7b3a4d8 n + (-4 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1)) * JL_f7b3a4d8 (n + 1) = 9 := by
      have h2 : ∀ n : Int, 0 ≤ n → 4 * JL_f7b3a4d8 n * JL_f7b3a4d8 n + (-4 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1)) * JL_f7b3a4d8 (n + 1) = 9 := by
        have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → JL_f7b3a4d8 n = JL_f7b3a4d8 j + 2 * JL_f7b3a4d8 j1 := by
          rintro n _ _ h1 rfl rfl
          exact (JL_f7b3a4d8.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
        intro n h1
        refine window_induction (fun n : Int => 4 * JL_f7b3a4d8 n * JL_f7b3a4d8 n + (-4 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1)) * JL_f7b3a4d8 (n + 1) = 9) (0 : Int) 0
          ?_ ?_ n h1
        · decide +kernel
        · intro n h2 ih2
          exact algebra% Int, 4 * JL_f7b3a4d8 (n + 1) * JL_f7b3a4d8 (n + 1) + (-4 * JL_f7b3a4d8 (n + 1) + JL_f7b3a4d8 (n + 1 + 1)) * JL_f7b3a4d8 (n + 1 + 1) = 9
            with [
              JL_f7b3a4d8 (n + 1 + 1) = JL_f7b3a4d8 (n + 2) := congrArg JL_f7b3a4d8 (Int.add_assoc ..),
              JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 1) + 2 * JL_f7b3a4d8 n := hstep1 _ _ _ (by linear [h2]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
            using [
              1 : 4 * JL_f7b3a4d8 n * JL_f7b3a4d8 n + (-4 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1)) * JL_f7b3a4d8 (n + 1) = 9 := ih2]
      exact h2 n h1
    exact (gcd_dvd_of_eq h2)
  let cycle1 : Modular.Cycle := ⟨9, 0, [2, 1, 5, 7, 8, 4]⟩
  have hcycle1 : cycle1.Describes JL_f7b3a4d8 := by
    refine cycle1.describes (fun n => [JL_f7b3a4d8 n, JL_f7b3a4d8 (n + 1)]) [(.var 1), (.add (.mul (.const (2 : Int)) (.var 0)) (.var 1))]
      [2, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : JL_f7b3a4d8 (n + 2) = JL_f7b3a4d8 (n + 2 - 1) + 2 * JL_f7b3a4d8 (n + 2 - 2) := (JL_f7b3a4d8.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : JL_f7b3a4d8 (n + 1) = JL_f7b3a4d8 (n + 1) := by grind only
    have hs1 : JL_f7b3a4d8 (n + 1 + 1) = 2 * JL_f7b3a4d8 n + JL_f7b3a4d8 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.same (.gcd (.term JL_f7b3a4d8 (.var 0) cycle1) (.term JL_f7b3a4d8 (.add (.var 0) (.num 1)) cycle1) 9) (.num (1 : Int))) 1 [6] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, hcycle1, show 0 ≤ n + 1 by omega, h2, trivial⟩

/-- `forall n: nat, JL(n) = 2*J(n + 1) - J(n)` -/
theorem JL_J_f0ecf5e58290 :
    ∀ n : Int, 0 ≤ n → JL_f7b3a4d8 n = 2 * J_b1cb8b17 (n + 1) - J_b1cb8b17 n := by
  intro n h1
  exact algebra% Int, JL_f7b3a4d8 n = 2 * J_b1cb8b17 (n + 1) - J_b1cb8b17 n
    with [
      pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
      J_b1cb8b17 (1 + n) = J_b1cb8b17 (n + 1) := congrArg J_b1cb8b17 (by linear),
      J_b1cb8b17 1 = 1 := (by decide +kernel : J_b1cb8b17 1 = 1),
      pow 2 1 = 2 := (by decide +kernel : pow 2 1 = 2)]
    using [
      -1 : J_b1cb8b17 (n + 1) = pow 2 1 * J_b1cb8b17 n + pow (-1) n * J_b1cb8b17 1 := J_97f993509cc0 n h1 (1 : Int) (by linear []),
      1 : JL_f7b3a4d8 n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1,
      -1 : J_b1cb8b17 (1 + n) = pow 2 n * J_b1cb8b17 1 + pow (-1) 1 * J_b1cb8b17 n := J_97f993509cc0 (1 : Int) (by linear []) n h1]

/-- `forall n: nat, gcd(Q(n), Q(n + 1)) = 1` -/
theorem gcd_Q_bcdf4597f33e :
    ∀ n : Int, 0 ≤ n → gcd (Q_6410bab4 n) (Q_6410bab4 (n + 1)) = 1 := by
  intro n h1
  have h2 : gcd (Q_6410bab4 n) (Q_6410bab4 (n + 1)) ∣ 2 := by
    have h2 : Q_6410bab4 n * Q_6410bab4 n + (2 * Q_6410bab4 n - Q_6410bab4 (n + 1)) * Q_6410bab4 (n + 1) = 2 * pow (-1) n := by
      have h2 : ∀ n : Int, 0 ≤ n → Q_6410bab4 n * Q_6410bab4 n + (2 * Q_6410bab4 n - Q_6410bab4 (n + 1)) * Q_6410bab4 (n + 1) = 2 * pow (-1) n := by
        have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → Q_6410bab4 n = 2 * Q_6410bab4 j + Q_6410bab4 j1 := by
          rintro n _ _ h1 rfl rfl
          exact (Q_6410bab4.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
        intro n h1
        refine window_induction (fun n : Int => Q_6410bab4 n * Q_6410bab4 n + (2 * Q_6410bab4 n - Q_6410bab4 (n + 1)) * Q_6410bab4 (n + 1) = 2 * pow (-1) n) (0 : Int) 0
          ?_ ?_ n h1
        · decide +kernel
        · intro n h2 ih2
          exact algebra% Int, Q_6410bab4 (n + 1) * Q_6410bab4 (n + 1) + (2 * Q_6410bab4 (n + 1) - Q_6410bab4 (n + 1 + 1)) * Q_6410bab4 (n + 1 + 1) = 2 * pow (-1) (n + 1)
            with [
              pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
              pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
              Q_6410bab4 (n + 1 + 1) = Q_6410bab4 (n + 2) := congrArg Q_6410bab4 (Int.add_assoc ..),
              Q_6410bab4 (n + 2) = 2 * Q_6410bab4 (n + 1) + Q_6410bab4 n := hstep1 _ _ _ (by linear [h2]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
            using [
              -1 : Q_6410bab4 n * Q_6410bab4 n + (2 * Q_6410bab4 n - Q_6410bab4 (n + 1)) * Q_6410bab4 (n + 1) = 2 * pow (-1) n := ih2]
      exact h2 n h1
    refine gcd_dvd_of_dvd_mul_pow (gcd_dvd_of_eq h2) (.inl ?_)
    simp [gcd]
  let cycle1 : Modular.Cycle := ⟨2, 0, [1]⟩
  have hcycle1 : cycle1.Describes Q_6410bab4 := by
    refine cycle1.describes (fun n => [Q_6410bab4 n, Q_6410bab4 (n + 1)]) [(.var 1), (.add (.var 0) (.mul (.const (2 : Int)) (.var 1)))]
      [1, 1] (by decide +kernel) (by decide +kernel) fun n (hn : 0 ≤ n) => ?_
    have : Q_6410bab4 (n + 2) = 2 * Q_6410bab4 (n + 2 - 1) + Q_6410bab4 (n + 2 - 2) := (Q_6410bab4.eq_1 (n + 2)).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (by omega)
    have hs0 : Q_6410bab4 (n + 1) = Q_6410bab4 (n + 1) := by grind only
    have hs1 : Q_6410bab4 (n + 1 + 1) = Q_6410bab4 n + 2 * Q_6410bab4 (n + 1) := by grind only
    exact ⟨hs0, hs1, trivial⟩
  exact Modular.by_residues (.same (.gcd (.term Q_6410bab4 (.var 0) cycle1) (.term Q_6410bab4 (.add (.var 0) (.num 1)) cycle1) 2) (.num (1 : Int))) 1 [1] [n] [] (by decide +kernel) ⟨hcycle1, show 0 ≤ n by omega, hcycle1, show 0 ≤ n + 1 by omega, h2, trivial⟩

/-- `forall n: nat, 2*P(n) = Q(n + 1) - Q(n)` -/
theorem P_Q_b54f6678962f :
    ∀ n : Int, 0 ≤ n → 2 * P_bc1df665 n = Q_6410bab4 (n + 1) - Q_6410bab4 n := by
  have hstep1 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → P_bc1df665 n = 2 * P_bc1df665 j + P_bc1df665 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (P_bc1df665.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro n h1
  exact algebra% Int, 2 * P_bc1df665 n = Q_6410bab4 (n + 1) - Q_6410bab4 n
    with [
      P_bc1df665 (n + 1 + 1) = P_bc1df665 (n + 2) := congrArg P_bc1df665 (Int.add_assoc ..),
      P_bc1df665 (n + 2) = 2 * P_bc1df665 (n + 1) + P_bc1df665 n := hstep1 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..)]
    using [
      1 : Q_6410bab4 n = P_bc1df665 (n + 1) - P_bc1df665 n := Q_P_4a2c29dfd363 n h1,
      -1 : Q_6410bab4 (n + 1) = P_bc1df665 (n + 1 + 1) - P_bc1df665 (n + 1) := Q_P_4a2c29dfd363 (n + 1) (by linear [h1])]

/-- `forall n: int, 24 | n*(n + 1)*(n + 2)*(n + 3)` -/
theorem dvd_5bd3d484db03 :
    ∀ n : Int, 24 ∣ n * (n + 1) * (n + 2) * (n + 3) := by
  intro n
  exact Modular.by_residues (.dvd 24 (.mul (.mul (.mul (.var 0) (.add (.var 0) (.num 1))) (.add (.var 0) (.num 2))) (.add (.var 0) (.num 3)))) 24 [24] [n] [] (by decide +kernel) trivial

/-- `forall a b: int, 6 | a*b*(a^2 - b^2)` -/
theorem dvd_2e1254ba8256 :
    ∀ a b : Int, 6 ∣ a * b * (a ^ 2 - b ^ 2) := by
  intro a b
  exact Modular.by_residues (.dvd 6 (.mul (.mul (.var 0) (.var 1)) (.sub (.npow (.var 0) 2) (.npow (.var 1) 2)))) 6 [6, 6] [a, b] [] (by decide +kernel) trivial

/-- `forall n: int, gcd(n, n + 1) = 1` -/
theorem gcd_756d5f13fc2b :
    ∀ n : Int, gcd n (n + 1) = 1 := by
  intro n
  have h1 : gcd n (n + 1) ∣ 1 := by exact ((fun (x0 x1 x2 x3 : Int) (e0 : x0 * x1 = x3) (e1 : x0 * x2 = x3 + 1) => show x0 ∣ 1 from dvd_of_vanishing (-x1 + x2) (add_vanishing (1 : Int) e0 (add_vanishing (-1 : Int) e1 rfl))) (gcd n (n + 1)) (n / gcd n (n + 1)) ((n + 1) / gcd n (n + 1)) n (Int.mul_ediv_cancel' (gcd_dvd_left n (n + 1))) (Int.mul_ediv_cancel' (gcd_dvd_right n (n + 1))) : gcd n (n + 1) ∣ 1)
  exact gcd_eq_one_of_dvd h1

/-- `forall a b: int, (a^2 + b^2) % 4 != 3` -/
theorem mod_a179fa6596f3 :
    ∀ a b : Int, (a ^ 2 + b ^ 2) % 4 ≠ 3 := by
  intro a b h1
  exact Modular.by_residues (.imp (.rem (.add (.npow (.var 0) 2) (.npow (.var 1) 2)) 4 3) (.other 0)) 4 [4, 4] [a, b] [] (by decide +kernel) trivial h1

/-- `forall a b: int, 3 | a^2 + b^2 -> 3 | a and 3 | b` -/
theorem dvd_37fbb3f5e018 :
    ∀ a b : Int, 3 ∣ a ^ 2 + b ^ 2 → 3 ∣ a ∧ 3 ∣ b := by
  intro a b h1
  exact Modular.by_residues (.imp (.dvd 3 (.add (.npow (.var 0) 2) (.npow (.var 1) 2))) (.and (.dvd 3 (.var 0)) (.dvd 3 (.var 1)))) 3 [3, 3] [a, b] [] (by decide +kernel) trivial h1

/-- `forall n: nat, 3 | 2^n - 1 <-> even(n)` -/
theorem dvd_even_272755c05ab3 :
    ∀ n : Int, 0 ≤ n → (3 ∣ pow 2 n - 1 ↔ n % 2 = 0) := by
  intro n h1
  exact Modular.by_residues (.iff (.dvd 3 (.sub (.geometric (2 : Int) (.var 0) 0 2) (.num 1))) (.rem (.var 0) 2 0)) 6 [2] [n] [] (by decide +kernel) ⟨show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3*J(n) = 2^(n + 1) - JL(n)` -/
theorem J_JL_8ca94979cccd :
    ∀ n : Int, 0 ≤ n → 3 * J_b1cb8b17 n = pow 2 (n + 1) - JL_f7b3a4d8 n := by
  have hstep2 : ∀ n j j1 : Int, 2 ≤ n → n - 1 = j → n - 2 = j1 → J_b1cb8b17 n = J_b1cb8b17 j + 2 * J_b1cb8b17 j1 := by
    rintro n _ _ h1 rfl rfl
    exact (J_b1cb8b17.eq_1 n).trans <| (if_neg (by omega)).trans <| (if_neg (by omega)).trans <| if_pos (h1)
  intro n h1
  exact algebra% Int, 3 * J_b1cb8b17 n = pow 2 (n + 1) - JL_f7b3a4d8 n
    with [
      J_b1cb8b17 (n + 1 + 1) = J_b1cb8b17 (n + 2) := congrArg J_b1cb8b17 (Int.add_assoc ..),
      J_b1cb8b17 (n + 2) = J_b1cb8b17 (n + 1) + 2 * J_b1cb8b17 n := hstep2 _ _ _ (by linear [h1]) (Int.add_sub_assoc ..) (Int.add_sub_cancel ..),
      pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
      pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
      pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h1 rfl]
    using [
      2 : JL_f7b3a4d8 n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1,
      2 : JL_f7b3a4d8 (n + 1) = pow 2 (n + 1) + pow (-1) (n + 1) := JL_fb7f6bd74d40 (n + 1) (by linear [h1]),
      1 : JL_f7b3a4d8 n = 2 * J_b1cb8b17 (n + 1) - J_b1cb8b17 n := JL_J_f0ecf5e58290 n h1,
      -2 : JL_f7b3a4d8 (n + 1) = 2 * J_b1cb8b17 (n + 1 + 1) - J_b1cb8b17 (n + 1) := JL_J_f0ecf5e58290 (n + 1) (by linear [h1])]
    from 3 := .int (a := (3 : Int)) (by linear [])

/-- `forall n: nat, J(n + 1) + J(n) = 2^n` -/
theorem J_c006ef98354c :
    ∀ n : Int, 0 ≤ n → J_b1cb8b17 (n + 1) + J_b1cb8b17 n = pow 2 n := by
  intro n h1
  exact algebra% Int, J_b1cb8b17 (n + 1) + J_b1cb8b17 n = pow 2 n
    with [
      pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
      J_b1cb8b17 1 = 1 := (by decide +kernel : J_b1cb8b17 1 = 1),
      J_b1cb8b17 (1 + n) = J_b1cb8b17 (n + 1) := congrArg J_b1cb8b17 (by linear)]
    using [
      1 : J_b1cb8b17 (1 + n) = pow 2 n * J_b1cb8b17 1 + pow (-1) 1 * J_b1cb8b17 n := J_97f993509cc0 (1 : Int) (by linear []) n h1]

/-- `forall n: nat, JL(n + 1) + JL(n) = 3*2^n` -/
theorem JL_6928bd57d6c4 :
    ∀ n : Int, 0 ≤ n → JL_f7b3a4d8 (n + 1) + JL_f7b3a4d8 n = 3 * pow 2 n := by
  intro n h1
  exact algebra% Int, JL_f7b3a4d8 (n + 1) + JL_f7b3a4d8 n = 3 * pow 2 n
    with [
      pow (-1) (n + 1) = pow (-1) n * pow (-1) 1 := neg_one_pow_split (0 : Int) (by linear),
      pow (-1) 1 = -1 := (by decide +kernel : pow (-1) 1 = -1),
      pow 2 (n + 1) = pow 2 n * 2 ^ 1 := pow_peel 1 h1 rfl]
    using [
      1 : JL_f7b3a4d8 n = pow 2 n + pow (-1) n := JL_fb7f6bd74d40 n h1,
      1 : JL_f7b3a4d8 (n + 1) = pow 2 (n + 1) + pow (-1) (n + 1) := JL_fb7f6bd74d40 (n + 1) (by linear [h1])]

/-- `forall n: nat, 5 | 2^n - 1 <-> 4 | n` -/
theorem dvd_48284c50bd22 :
    ∀ n : Int, 0 ≤ n → (5 ∣ pow 2 n - 1 ↔ 4 ∣ n) := by
  intro n h1
  exact Modular.by_residues (.iff (.dvd 5 (.sub (.geometric (2 : Int) (.var 0) 0 4) (.num 1))) (.dvd 4 (.var 0))) 20 [4] [n] [] (by decide +kernel) ⟨show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 7 | 2^n - 1 <-> 3 | n` -/
theorem dvd_6fa27fdb6e26 :
    ∀ n : Int, 0 ≤ n → (7 ∣ pow 2 n - 1 ↔ 3 ∣ n) := by
  intro n h1
  exact Modular.by_residues (.iff (.dvd 7 (.sub (.geometric (2 : Int) (.var 0) 0 3) (.num 1))) (.dvd 3 (.var 0))) 21 [3] [n] [] (by decide +kernel) ⟨show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 3 | 2^n + 1 <-> odd(n)` -/
theorem dvd_odd_d6d8add5f397 :
    ∀ n : Int, 0 ≤ n → (3 ∣ pow 2 n + 1 ↔ n % 2 = 1) := by
  intro n h1
  exact Modular.by_residues (.iff (.dvd 3 (.add (.geometric (2 : Int) (.var 0) 0 2) (.num 1))) (.rem (.var 0) 2 1)) 6 [2] [n] [] (by decide +kernel) ⟨show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, 5 | 2^n + 1 <-> n % 4 = 2` -/
theorem dvd_mod_c68bdfcd4958 :
    ∀ n : Int, 0 ≤ n → (5 ∣ pow 2 n + 1 ↔ n % 4 = 2) := by
  intro n h1
  exact Modular.by_residues (.iff (.dvd 5 (.add (.geometric (2 : Int) (.var 0) 0 4) (.num 1))) (.rem (.var 0) 4 2)) 20 [4] [n] [] (by decide +kernel) ⟨show 0 ≤ n by omega, trivial⟩

/-- `forall n: nat, not (7 | 2^n + 1)` -/
theorem dvd_8274a6729e59 :
    ∀ n : Int, 0 ≤ n → ¬(7 ∣ pow 2 n + 1) := by
  intro n h1 h2
  exact Modular.by_residues (.imp (.dvd 7 (.add (.geometric (2 : Int) (.var 0) 0 3) (.num 1))) (.other 0)) 7 [3] [n] [] (by decide +kernel) ⟨show 0 ≤ n by omega, trivial⟩ h2

/-- `forall m n: nat, gcd(m, n)*lcm(m, n) = m*n` -/
theorem gcd_lcm_9602e5ab60fd :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → gcd m n * lcm m n = m * n := by
  intro m h1 n h2
  apply Int.dvd_antisymm
  · apply Int.mul_nonneg
    · exact gcd_nonneg _ _
    · exact lcm_nonneg _ _
  · apply Int.mul_nonneg
    · omega
    · omega
  · refine dvd_of_valuation_le fun hp hN hprime => ?_
    have := valuation_le hp hN m
    have := valuation_le hp hN n
    simp only [hprime.valuation_mul, valuation_gcd, hprime.valuation_lcm] at ⊢ <;> omega
  · refine dvd_of_valuation_le fun hp hN hprime => ?_
    have := valuation_le hp hN m
    have := valuation_le hp hN n
    simp only [hprime.valuation_mul, valuation_gcd, hprime.valuation_lcm] at ⊢ <;> omega

/-- `forall m n: nat, gcd(m, m + n) = gcd(m, n)` -/
theorem gcd_a0e76089faff :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → gcd m (m + n) = gcd m n := by
  intro m h1 n h2
  apply Int.dvd_antisymm
  · exact gcd_nonneg _ _
  · exact gcd_nonneg _ _
  · apply dvd_gcd
    · exact (fun (x0 x1 x2 : Int) (e0 : x0 * x2 = x1) => show x0 ∣ x1 from dvd_of_vanishing x2 (add_vanishing (-1 : Int) e0 rfl)) (gcd m (m + n)) m (m / gcd m (m + n)) (Int.mul_ediv_cancel' (gcd_dvd_left m (m + n)))
    · exact (fun (x0 x1 x2 x3 x4 : Int) (e0 : x0 * x2 = x4) (e1 : x0 * x3 = x4 + x1) => show x0 ∣ x1 from dvd_of_vanishing (-x2 + x3) (add_vanishing (1 : Int) e0 (add_vanishing (-1 : Int) e1 rfl))) (gcd m (m + n)) n (m / gcd m (m + n)) ((m + n) / gcd m (m + n)) m (Int.mul_ediv_cancel' (gcd_dvd_left m (m + n))) (Int.mul_ediv_cancel' (gcd_dvd_right m (m + n)))
  · apply dvd_gcd
    · exact (fun (x0 x1 x2 : Int) (e0 : x0 * x2 = x1) => show x0 ∣ x1 from dvd_of_vanishing x2 (add_vanishing (-1 : Int) e0 rfl)) (gcd m n) m (m / gcd m n) (Int.mul_ediv_cancel' (gcd_dvd_left m n))
    · exact (fun (x0 x1 x2 x3 x4 : Int) (e0 : x0 * x3 = x1) (e1 : x0 * x4 = x2) => show x0 ∣ x1 + x2 from dvd_of_vanishing (x3 + x4) (add_vanishing (-1 : Int) e0 (add_vanishing (-1 : Int) e1 rfl))) (gcd m n) m n (m / gcd m n) (n / gcd m n) (Int.mul_ediv_cancel' (gcd_dvd_left m n)) (Int.mul_ediv_cancel' (gcd_dvd_right m n))

/-- `forall m n r: nat, gcd(m*n, m*r) = m*gcd(n, r)` -/
theorem gcd_e4d4b5f23cbf :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → ∀ r : Int, 0 ≤ r → gcd (m * n) (m * r) = m * gcd n r := by
  intro m h1 n h2 r h3
  apply Int.dvd_antisymm
  · exact gcd_nonneg _ _
  · apply Int.mul_nonneg
    · omega
    · exact gcd_nonneg _ _
  · refine dvd_of_valuation_le fun hp hN hprime => ?_
    have := valuation_le hp hN m
    have := valuation_le hp hN n
    have := valuation_le hp hN r
    simp only [valuation_gcd, hprime.valuation_mul] at ⊢ <;> omega
  · refine dvd_of_valuation_le fun hp hN hprime => ?_
    have := valuation_le hp hN m
    have := valuation_le hp hN n
    have := valuation_le hp hN r
    simp only [hprime.valuation_mul, valuation_gcd] at ⊢ <;> omega

/-- `forall m n r: nat, lcm(m*n, m*r) = m*lcm(n, r)` -/
theorem lcm_b6db9924f566 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → ∀ r : Int, 0 ≤ r → lcm (m * n) (m * r) = m * lcm n r := by
  intro m h1 n h2 r h3
  apply Int.dvd_antisymm
  · exact lcm_nonneg _ _
  · apply Int.mul_nonneg
    · omega
    · exact lcm_nonneg _ _
  · refine dvd_of_valuation_le fun hp hN hprime => ?_
    have := valuation_le hp hN m
    have := valuation_le hp hN n
    have := valuation_le hp hN r
    simp only [hprime.valuation_lcm, hprime.valuation_mul] at ⊢ <;> omega
  · refine dvd_of_valuation_le fun hp hN hprime => ?_
    have := valuation_le hp hN m
    have := valuation_le hp hN n
    have := valuation_le hp hN r
    simp only [hprime.valuation_mul, hprime.valuation_lcm] at ⊢ <;> omega

/-- `forall n: nat, sum(k = 0..n, 2^k) = 2^(n + 1) - 1` -/
theorem sum_05845e21ff36 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => pow 2 k) = pow 2 (n + 1) - 1 := by
  refine induction_in_blocks 0 0 1 (fun k => pow 2 (k + 1) = sum 0 k (fun k : Int => pow 2 k) + 1) ?_ ?_ ?_
  · omega
  · simp [pow_unroll, ↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : pow 2 (k + 2 - 1) = pow 2 (k + 1) := by same_arguments
    note he2 : pow 2 (k + 2) = 2 * pow 2 (k + 1) := by rewrite [pow_unroll]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [he1.1]; algebra
    note he3 : pow 2 (k + 1 + 1) = 2 * pow 2 (k + 1) := by apply Eq.trans _ he2.1; same_arguments
    note he4 : sum 0 (k + 1 - 1) (fun k : Int => pow 2 k) = sum 0 k (fun k : Int => pow 2 k) := by same_arguments
    note he5 : sum 0 (k + 1) (fun k : Int => pow 2 k) = pow 2 (k + 1) + sum 0 k (fun k : Int => pow 2 k) := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he4.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he5.1, he3.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (-1 : Int) ?_; algebra

/-- `forall n: nat, sum(k = 1..n, 2*k - 1) = n^2` -/
theorem sum_6dc3726dedf7 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => 2 * k - 1) = n ^ 2 := by
  refine induction_in_blocks 0 0 1 (fun k => sum 1 k (fun k : Int => 2 * k - 1) = k ^ 2) ?_ ?_ ?_
  · omega
  · simp [↓sum_unroll] <;> grind
  · intro k hk ih
    have ih1 := ih.1
    set_aside ih1
    note he1 : sum 1 (k + 1 - 1) (fun k : Int => 2 * k - 1) = sum 1 k (fun k : Int => 2 * k - 1) := by same_arguments
    note he2 : sum 1 (k + 1) (fun k : Int => 2 * k - 1) = sum 1 k (fun k : Int => 2 * k - 1) + 2 * k + 1 := by rewrite [sum_unroll]; rewrite [if_neg (by omega)]; rewrite [he1.1]; algebra
    refine ⟨?_, ?_⟩
    · rewrite [he2.1]; refine eq_modulo ih1 (1 : Int) ?_; algebra
    intro n hlow hhigh
    obtain rfl : k = n := by omega
    · refine eq_modulo ih1 (1 : Int) ?_; algebra

end Lakatos
