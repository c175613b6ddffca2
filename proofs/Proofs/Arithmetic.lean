import Lakatos.Algebra.Notation
import Lakatos.Algebra.Tactic
import Lakatos.Ansatz.Check
import Lakatos.Induction.Blocks
import Lakatos.Integers.Residues
import Lakatos.Integers.Valuations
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

/-- `forall n: nat, sum(k = 1..n, k) = n*(n + 1)/2` -/
theorem sum_4a5f8b3148a1 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat)) = (n : Rat) * ((n : Rat) + 1) / 2 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.cast (.index (.var 0)))) (.div (.mul (.cast (.index (.var
      0))) (.add (.cast (.index (.var 0))) (.num 1))) (.num 2)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k^2) = n*(n + 1)*(2*n + 1)/6` -/
theorem sum_e9c9a8c24260 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) ^ 2) = (n : Rat) * ((n : Rat) + 1) * (2 * (n : Rat) + 1) / 6 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.npow (.cast (.index (.var 0))) 2)) (.div (.mul (.mul
      (.cast (.index (.var 0))) (.add (.cast (.index (.var 0))) (.num 1))) (.add (.mul (.num 2) (.cast (.index
      (.var 0)))) (.num 1))) (.num 6)) [0])) [n] ⟨h1, rfl⟩ true (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k^3) = n^2*(n + 1)^2/4` -/
theorem sum_1fec7b367aea :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => (k : Rat) ^ 3) = (n : Rat) ^ 2 * ((n : Rat) + 1) ^ 2 / 4 := by
  intro n h1
  exact (literals% (Ansatz.rationals (.sum 1 (.var 0) (.npow (.cast (.index (.var 0))) 3)) (.div (.mul (.npow
      (.cast (.index (.var 0))) 2) (.npow (.add (.cast (.index (.var 0))) (.num 1)) 2)) (.num 4)) [0])) [n] ⟨h1,
      rfl⟩ true (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*2^k) = (n - 1)*2^(n + 1) + 2` -/
theorem sum_312da8b9246e :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * pow 2 k) = (n - 1) * pow 2 (n + 1) + 2 := by
  intro n h1
  exact (literals% (Ansatz.integers (.sum 1 (.var 0) (.mul (.index (.var 0)) (.pow (2 : Int) (.var 0)))) (.add
      (.mul (.sub (.index (.var 0)) (.num 1)) (.pow (2 : Int) (.add (.var 0) (.num 1)))) (.num 2)) [0])) [n] ⟨h1,
      rfl⟩ (by decide +kernel)

/-- `forall n: int, odd(n) -> n^2 % 8 = 1` -/
theorem odd_mod_9afb94b80568 :
    ∀ n : Int, n % 2 = 1 → n ^ 2 % 8 = 1 := by
  intro n h1
  exact ((literals% (Modular.by_residues (.implies (.atom (.rem (.atom 0) 2 1)) (.atom (.rem (.pow (.atom 0) 2) 8
      1))) 8 [8])) [n] [] (by decide +kernel) trivial h1 :)

/-- `forall n: int, not (3 | n) -> n^2 % 3 = 1` -/
theorem dvd_mod_28b4f21f372b :
    ∀ n : Int, ¬(3 ∣ n) → n ^ 2 % 3 = 1 := by
  intro n h1
  exact ((literals% (Modular.by_residues (.implies (.not (.atom (.dvd 3 (.atom 0)))) (.atom (.rem (.pow (.atom 0)
      2) 3 1))) 3 [3])) [n] [] (by decide +kernel) trivial h1 :)

/-- `forall n: int, gcd(n, 6) = 1 -> n^2 % 24 = 1` -/
theorem gcd_mod_b67f423b1a35 :
    ∀ n : Int, gcd n 6 = 1 → n ^ 2 % 24 = 1 := by
  intro n h1
  exact ((literals% (Modular.by_residues (.implies (.atom (.coprime (.atom 0) 6)) (.atom (.rem (.pow (.atom 0) 2)
      24 1))) 24 [24])) [n] [] (by decide +kernel) trivial h1 :)

/-- `forall n: int, odd(n) -> n^4 % 16 = 1` -/
theorem odd_mod_ea3b3b6c03c2 :
    ∀ n : Int, n % 2 = 1 → n ^ 4 % 16 = 1 := by
  intro n h1
  exact ((literals% (Modular.by_residues (.implies (.atom (.rem (.atom 0) 2 1)) (.atom (.rem (.pow (.atom 0) 4) 16
      1))) 16 [16])) [n] [] (by decide +kernel) trivial h1 :)

/-- `forall n: int, not (5 | n) -> n^4 % 5 = 1` -/
theorem dvd_mod_fa55f7dc42f9 :
    ∀ n : Int, ¬(5 ∣ n) → n ^ 4 % 5 = 1 := by
  intro n h1
  exact ((literals% (Modular.by_residues (.implies (.not (.atom (.dvd 5 (.atom 0)))) (.atom (.rem (.pow (.atom 0)
      4) 5 1))) 5 [5])) [n] [] (by decide +kernel) trivial h1 :)

/-- `forall n: int, gcd(n, 30) = 1 -> n^4 % 240 = 1` -/
theorem gcd_mod_e73b1a32247e :
    ∀ n : Int, gcd n 30 = 1 → n ^ 4 % 240 = 1 := by
  intro n h1
  have h2 : 240 ∣ n ^ 4 - 1 := (literals% (Modular.by_parts (.atom (.coprime (.atom 0) 30)) 240 (.sub (.pow (.atom
      0) 4) (.num 1)) [(16, [16]), (3, [3]), (5, [5])])) [n] [] (by decide +kernel) h1 trivial
  exact emod_eq_of_dvd_sub h2 ⟨(by linear []), (by linear [])⟩

/-- `forall n: int, even(n^2 - n)` -/
theorem even_92db9596729d :
    ∀ n : Int, (n ^ 2 - n) % 2 = 0 := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.rem (.sub (.pow (.atom 0) 2) (.atom 0)) 2 0)) 2 [2])) [n] []
      (by decide +kernel) trivial :)

/-- `forall n: int, 6 | n^3 - n` -/
theorem dvd_7dbff2bb1b4d :
    ∀ n : Int, 6 ∣ n ^ 3 - n := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 6 (.sub (.pow (.atom 0) 3) (.atom 0)))) 6 [6])) [n] []
      (by decide +kernel) trivial :)

/-- `forall n: int, 12 | n^4 - n^2` -/
theorem dvd_9eb1cde954f3 :
    ∀ n : Int, 12 ∣ n ^ 4 - n ^ 2 := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 12 (.sub (.pow (.atom 0) 4) (.pow (.atom 0) 2)))) 12 [12]))
      [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, 24 | n^5 - n^3` -/
theorem dvd_f142b0907749 :
    ∀ n : Int, 24 ∣ n ^ 5 - n ^ 3 := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 24 (.sub (.pow (.atom 0) 5) (.pow (.atom 0) 3)))) 24 [24]))
      [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, 30 | n^5 - n` -/
theorem dvd_aaa178ed35aa :
    ∀ n : Int, 30 ∣ n ^ 5 - n := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 30 (.sub (.pow (.atom 0) 5) (.atom 0)))) 30 [30])) [n] []
      (by decide +kernel) trivial :)

/-- `forall n: int, 60 | n^6 - n^2` -/
theorem dvd_a3785b2a9806 :
    ∀ n : Int, 60 ∣ n ^ 6 - n ^ 2 := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 60 (.sub (.pow (.atom 0) 6) (.pow (.atom 0) 2)))) 60 [60]))
      [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, 120 | n^7 - n^3` -/
theorem dvd_70d74fce969e :
    ∀ n : Int, 120 ∣ n ^ 7 - n ^ 3 := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 120 (.sub (.pow (.atom 0) 7) (.pow (.atom 0) 3)))) 120
      [120])) [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, 42 | n^7 - n` -/
theorem dvd_8ff621663ae9 :
    ∀ n : Int, 42 ∣ n ^ 7 - n := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 42 (.sub (.pow (.atom 0) 7) (.atom 0)))) 42 [42])) [n] []
      (by decide +kernel) trivial :)

/-- `forall n: int, n^2 % 4 = 0 or n^2 % 4 = 1` -/
theorem mod_542f288943ca :
    ∀ n : Int, n ^ 2 % 4 = 0 ∨ n ^ 2 % 4 = 1 := by
  intro n
  exact ((literals% (Modular.by_residues (.or (.atom (.rem (.pow (.atom 0) 2) 4 0)) (.atom (.rem (.pow (.atom 0)
      2) 4 1))) 4 [4])) [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, n^3 % 9 = 0 or n^3 % 9 = 1 or n^3 % 9 = 8` -/
theorem mod_77c5f5dcacbd :
    ∀ n : Int, n ^ 3 % 9 = 0 ∨ n ^ 3 % 9 = 1 ∨ n ^ 3 % 9 = 8 := by
  intro n
  exact ((literals% (Modular.by_residues (.or (.atom (.rem (.pow (.atom 0) 3) 9 0)) (.or (.atom (.rem (.pow (.atom
      0) 3) 9 1)) (.atom (.rem (.pow (.atom 0) 3) 9 8)))) 9 [9])) [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, n^3 % 7 = 0 or n^3 % 7 = 1 or n^3 % 7 = 6` -/
theorem mod_5d132b8b3bae :
    ∀ n : Int, n ^ 3 % 7 = 0 ∨ n ^ 3 % 7 = 1 ∨ n ^ 3 % 7 = 6 := by
  intro n
  exact ((literals% (Modular.by_residues (.or (.atom (.rem (.pow (.atom 0) 3) 7 0)) (.or (.atom (.rem (.pow (.atom
      0) 3) 7 1)) (.atom (.rem (.pow (.atom 0) 3) 7 6)))) 7 [7])) [n] [] (by decide +kernel) trivial :)

/-- `forall n: int, 24 | n*(n + 1)*(n + 2)*(n + 3)` -/
theorem dvd_5bd3d484db03 :
    ∀ n : Int, 24 ∣ n * (n + 1) * (n + 2) * (n + 3) := by
  intro n
  exact ((literals% (Modular.by_residues (.atom (.dvd 24 (.mul (.mul (.mul (.atom 0) (.add (.atom 0) (.num 1)))
      (.add (.atom 0) (.num 2))) (.add (.atom 0) (.num 3))))) 24 [24])) [n] [] (by decide +kernel) trivial :)

/-- `forall a b: int, 6 | a*b*(a^2 - b^2)` -/
theorem dvd_2e1254ba8256 :
    ∀ a b : Int, 6 ∣ a * b * (a ^ 2 - b ^ 2) := by
  intro a b
  exact ((literals% (Modular.by_residues (.atom (.dvd 6 (.mul (.mul (.atom 0) (.atom 1)) (.sub (.pow (.atom 0) 2)
      (.pow (.atom 1) 2))))) 6 [6, 6])) [a, b] [] (by decide +kernel) trivial :)

/-- `forall a b: int, (a^2 + b^2) % 4 != 3` -/
theorem mod_a179fa6596f3 :
    ∀ a b : Int, (a ^ 2 + b ^ 2) % 4 ≠ 3 := by
  intro a b h1
  exact ((literals% (Modular.by_residues (.implies (.atom (.rem (.add (.pow (.atom 0) 2) (.pow (.atom 1) 2)) 4 3))
      .false) 4 [4, 4])) [a, b] [] (by decide +kernel) trivial h1 :)

/-- `forall a b: int, 3 | a^2 + b^2 -> 3 | a and 3 | b` -/
theorem dvd_37fbb3f5e018 :
    ∀ a b : Int, 3 ∣ a ^ 2 + b ^ 2 → 3 ∣ a ∧ 3 ∣ b := by
  intro a b h1
  exact ((literals% (Modular.by_residues (.implies (.atom (.dvd 3 (.add (.pow (.atom 0) 2) (.pow (.atom 1) 2))))
      (.and (.atom (.dvd 3 (.atom 0))) (.atom (.dvd 3 (.atom 1))))) 3 [3, 3])) [a, b] [] (by decide +kernel)
      trivial h1 :)

/-- `forall n: nat, 3 | 2^n - 1 <-> even(n)` -/
theorem dvd_even_272755c05ab3 :
    ∀ n : Int, 0 ≤ n → (3 ∣ pow 2 n - 1 ↔ n % 2 = 0) := by
  intro n h1
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.sub (.unary (.geometric (2 : Int) 0 2) (.atom 0))
      (.num 1)))) (.atom (.rem (.atom 0) 2 0))) 6 [2])) [n] [] (by decide +kernel) ⟨h1, trivial⟩ :)

/-- `forall n: nat, 5 | 2^n - 1 <-> 4 | n` -/
theorem dvd_48284c50bd22 :
    ∀ n : Int, 0 ≤ n → (5 ∣ pow 2 n - 1 ↔ 4 ∣ n) := by
  intro n h1
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.sub (.unary (.geometric (2 : Int) 0 4) (.atom 0))
      (.num 1)))) (.atom (.dvd 4 (.atom 0)))) 20 [4])) [n] [] (by decide +kernel) ⟨h1, trivial⟩ :)

/-- `forall n: nat, 7 | 2^n - 1 <-> 3 | n` -/
theorem dvd_6fa27fdb6e26 :
    ∀ n : Int, 0 ≤ n → (7 ∣ pow 2 n - 1 ↔ 3 ∣ n) := by
  intro n h1
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 7 (.sub (.unary (.geometric (2 : Int) 0 3) (.atom 0))
      (.num 1)))) (.atom (.dvd 3 (.atom 0)))) 21 [3])) [n] [] (by decide +kernel) ⟨h1, trivial⟩ :)

/-- `forall n: nat, 3 | 2^n + 1 <-> odd(n)` -/
theorem dvd_odd_d6d8add5f397 :
    ∀ n : Int, 0 ≤ n → (3 ∣ pow 2 n + 1 ↔ n % 2 = 1) := by
  intro n h1
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.add (.unary (.geometric (2 : Int) 0 2) (.atom 0))
      (.num 1)))) (.atom (.rem (.atom 0) 2 1))) 6 [2])) [n] [] (by decide +kernel) ⟨h1, trivial⟩ :)

/-- `forall n: nat, 5 | 2^n + 1 <-> n % 4 = 2` -/
theorem dvd_mod_c68bdfcd4958 :
    ∀ n : Int, 0 ≤ n → (5 ∣ pow 2 n + 1 ↔ n % 4 = 2) := by
  intro n h1
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.add (.unary (.geometric (2 : Int) 0 4) (.atom 0))
      (.num 1)))) (.atom (.rem (.atom 0) 4 2))) 20 [4])) [n] [] (by decide +kernel) ⟨h1, trivial⟩ :)

/-- `forall n: nat, not (7 | 2^n + 1)` -/
theorem dvd_8274a6729e59 :
    ∀ n : Int, 0 ≤ n → ¬(7 ∣ pow 2 n + 1) := by
  intro n h1 h2
  exact ((literals% (Modular.by_residues (.implies (.atom (.dvd 7 (.add (.unary (.geometric (2 : Int) 0 3) (.atom
      0)) (.num 1)))) .false) 7 [3])) [n] [] (by decide +kernel) ⟨h1, trivial⟩ h2 :)

/-- `forall n: nat, sum(k = 0..n, 2^k) = 2^(n + 1) - 1` -/
theorem sum_05845e21ff36 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => pow 2 k) = pow 2 (n + 1) - 1 := by
  intro n h1
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.pow (2 : Int) (.var 0))) (.sub (.pow (2 : Int) (.add (.var
      0) (.num 1))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, 2*k - 1) = n^2` -/
theorem sum_6dc3726dedf7 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => 2 * k - 1) = n ^ 2 := by
  intro n h1
  exact (literals% (Ansatz.integers (.sum 1 (.var 0) (.sub (.mul (.num 2) (.index (.var 0))) (.num 1))) (.npow
      (.index (.var 0)) 2) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, gcd(m, lcm(m, n)) = m` -/
theorem gcd_lcm_5b777960dddb :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → gcd m (lcm m n) = m := by
  intro m h1 n _
  exact Int.dvd_antisymm (gcd_nonneg _ _) h1 (by valuations [] [m, n]) (by valuations [] [m, n])

/-- `forall m n: nat, lcm(m, gcd(m, n)) = m` -/
theorem lcm_gcd_6919d920b01f :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → lcm m (gcd m n) = m := by
  intro m h1 n _
  exact Int.dvd_antisymm (lcm_nonneg _ _) h1 (by valuations [] [m, n]) (by valuations [] [m, n])

/-- `forall x: int, forall n: nat, (x - 1)*sum(k = 0..n, x^k) = x^(n + 1) - 1` -/
theorem sum_403fe4bf549a :
    ∀ x n : Int, 0 ≤ n → (x - 1) * sum 0 n (fun k : Int => pow x k) = pow x (n + 1) - 1 := by
  intro x
  refine induction_in_blocks 0 0 1 (fun k => pow x (k + 1) + sum 0 k (fun k : Int => pow x k) = x * sum 0 k
      (fun k : Int => pow x k) + 1) ?_ ?_ ?_
  · intro n h1 h2
    omega
  · simp [pow_of_eq_zero, pow_pred, ↓sum_empty, ↓sum_last] <;> grind
  · intro k h3 h4
    constructor
    · note h5 : sum 0 (k + 1) (fun k : Int => pow x k) = (if k + 1 < 0 then (0 : Int) else sum 0 (k + 1 - 1)
          (fun k : Int => pow x k) + pow x (k + 1)) := by
        exact eq_ite (fun h => sum_empty _ h) fun _ => sum_last _ (by omega)
      note h6 : sum 0 (k + 1 - 1) (fun k : Int => pow x k) = sum 0 k (fun k : Int => pow x k) := by
        same_arguments
      note h7 : sum 0 (k + 1) (fun k : Int => pow x k) = pow x (k + 1) + sum 0 k (fun k : Int => pow x k) := by
        rewrite [h5.1]; rewrite [if_neg (by omega)]; rewrite [h6.1]; algebra
      note h8 : pow x (k + 2) = (if k + 2 = 0 then (1 : Int) else if 1 ≤ k + 2 then pow x (k + 2 - 1) * x else pow
          x (k + 2)) := by
        exact eq_ite (fun h => pow_of_eq_zero _ h) fun _ => eq_ite (fun h => pow_pred _ h) fun _ => rfl
      note h9 : pow x (k + 2 - 1) = pow x (k + 1) := by same_arguments
      note h10 : pow x (k + 2) = x * pow x (k + 1) := by
        rewrite [h8.1]; rewrite [if_neg (by omega)]; rewrite [if_pos (by omega)]; rewrite [h9.1]; algebra
      note h11 : pow x (k + 1 + 1) = x * pow x (k + 1) := by apply Eq.trans _ h10.1; same_arguments
      rewrite [h7.1, h11.1]; algebra [(1 : Int) * h4.1]
    · intro n h12 h13
      obtain rfl : k = n := by omega
      algebra [(-1 : Int) * h4.1]

/-- `forall m n: nat, gcd(m, m*n) = m` -/
theorem gcd_2007593a931d :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → gcd m (m * n) = m := by
  intro m h1 n _
  exact Int.dvd_antisymm (gcd_nonneg _ _) h1 (by valuations [] [m, n]) (by valuations [] [m, n])

/-- `forall m n: nat, gcd(m, m + n) = gcd(m, n)` -/
theorem gcd_a0e76089faff :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → gcd m (m + n) = gcd m n := by
  intro m _ n _
  have h1 : gcd m (m + n) ∣ m := gcd_dvd_left _ _
  have h3 : gcd m (m + n) ∣ m := by
    obtain ⟨k, h2⟩ : ∃ k : Int, m = gcd m (m + n) * k := id h1
    exact ⟨k, (by algebra [h2])⟩
  have h7 : gcd m (m + n) ∣ n := by
    obtain ⟨k, h4⟩ : ∃ k : Int, m = gcd m (m + n) * k := id h1
    have h5 : gcd m (m + n) ∣ m + n := gcd_dvd_right _ _
    obtain ⟨k1, h6⟩ : ∃ k1 : Int, m + n = gcd m (m + n) * k1 := id h5
    exact ⟨(-k + k1), (by algebra [-h4, h6])⟩
  have h8 : gcd m n ∣ m := gcd_dvd_left _ _
  have h10 : gcd m n ∣ m := by
    obtain ⟨k, h9⟩ : ∃ k : Int, m = gcd m n * k := id h8
    exact ⟨k, (by algebra [h9])⟩
  have h14 : gcd m n ∣ m + n := by
    obtain ⟨k, h11⟩ : ∃ k : Int, m = gcd m n * k := id h8
    have h12 : gcd m n ∣ n := gcd_dvd_right _ _
    obtain ⟨k1, h13⟩ : ∃ k1 : Int, n = gcd m n * k1 := id h12
    exact ⟨(k + k1), (by algebra [h11, h13])⟩
  exact Int.dvd_antisymm (gcd_nonneg _ _) (gcd_nonneg _ _) (dvd_gcd h3 h7) (dvd_gcd h10 h14)

/-- `forall m n: nat, lcm(m, m*n) = m*n` -/
theorem lcm_1e43fb32e898 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → lcm m (m * n) = m * n := by
  intro m h1 n h2
  exact Int.dvd_antisymm (lcm_nonneg _ _) (mul_nonneg h1 h2) (by valuations [] [m, n]) (by valuations [] [m, n])

/-- `forall n: nat, sum(k = 1..n, 1/(k*(k + 1))) = n/(n + 1)` -/
theorem sum_15f5b029ec00 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = (n : Rat) / ((n : Rat) + 1) := by
  refine induction_from (0 : Int) ?_ ?_
  · decide +kernel
  · intro n h1 h2
    have h3 : 0 < ((n + 1 : Int) : Rat) + 1 := add_pos_of_nonneg_of_pos (intCast_nonneg (by linear [h1]))
        (by decide +kernel)
    have h4 : (n : Rat) + 1 ≠ 0 := ne_of_int (n + 1) (0 : Int) (by linear [h1])
    have h5 : ((n : Rat) + 1) * ((n : Rat) + 2) ≠ 0 := mul_ne_zero h4 (ne_of_int (n + 2) (0 : Int)
        (by linear [h1]))
    exact algebra% Rat, sum 1 (n + 1) (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = ((n + 1 : Int) : Rat) / (((n + 1 : Int) : Rat) + 1)
      with [
        ((n + 1 : Int) : Rat) = (n : Rat) + 1 := cast% n + 1 := rfl,
        sum 1 (n + 1) (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) + 1 / (((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)) := respell (sum_last _ (by linear [h1]))]
      using [
        ((n : Rat) + 1) * ((n : Rat) + 2) : sum 1 n (fun k : Int => 1 / ((k : Rat) * ((k : Rat) + 1))) = (n : Rat) / ((n : Rat) + 1) := h2,
        -(n : Rat) - 1 : ((n + 1 : Int) : Rat) / (((n + 1 : Int) : Rat) + 1) * (((n + 1 : Int) : Rat) + 1) = ((n + 1 : Int) : Rat) := div_mul_cancel _ (pos_ne_zero h3),
        1 : 1 / (((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)) * (((n + 1 : Int) : Rat) * (((n + 1 : Int) : Rat) + 1)) = 1 := div_mul_cancel _ (mul_ne_zero (intCast_ne_zero (by linear [h1])) (pos_ne_zero h3)),
        (n : Rat) + 2 : (n : Rat) / ((n : Rat) + 1) * ((n : Rat) + 1) = (n : Rat) := div_mul_cancel _ h4]
      from ((n : Rat) + 1) * ((n : Rat) + 2) := Algebra.Regular.field h5

/-- `forall n: int, gcd(n, n + 1) = 1` -/
theorem gcd_756d5f13fc2b :
    ∀ n : Int, gcd n (n + 1) = 1 := by
  intro n
  have h1 : gcd n (n + 1) ∣ n := gcd_dvd_left _ _
  have h5 : gcd n (n + 1) ∣ 1 := by
    obtain ⟨k, h2⟩ : ∃ k : Int, n = gcd n (n + 1) * k := id h1
    have h3 : gcd n (n + 1) ∣ n + 1 := gcd_dvd_right _ _
    obtain ⟨k1, h4⟩ : ∃ k1 : Int, n + 1 = gcd n (n + 1) * k1 := id h3
    exact ⟨(-k + k1), (by algebra [-h2, h4])⟩
  exact gcd_eq_one_of_dvd h5

end Lakatos
