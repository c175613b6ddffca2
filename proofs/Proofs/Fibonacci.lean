import Lakatos.Algebra.Notation
import Lakatos.Ansatz.Cycles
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

/-- `forall n: nat, lucas(n + 1) = fib(n + 2) + fib(n)` -/
theorem lucas_fib_a898d79dfc8e :
    ∀ n : Int, 0 ≤ n → lucas (n + 1) = fib (n + 2) + fib n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
  let sequence2 : Ansatz.Sequence := Ansatz.Sequence.fib
  exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 1))) (.add (.term sequence2 (.add (.var 0) (.num 2))) (.term sequence2 (.var 0))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, fib(m + n + 1) = fib(m + 1)*fib(n + 1) + fib(m)*fib(n)` -/
theorem fib_ecdfd5b223a9 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → fib (m + n + 1) = fib (m + 1) * fib (n + 1) + fib m * fib n := by
  intro m h1 n h2
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
  exact (literals% (Ansatz.integers (.term sequence1 (.add (.add (.var 0) (.var 1)) (.num 1))) (.add (.mul (.term sequence1 (.add (.var 0) (.num 1))) (.term sequence1 (.add (.var 1) (.num 1)))) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.var 1)))) [0, 0])) [m, n] ⟨h1, h2, rfl⟩ (by decide +kernel)

/-- `forall n: nat, fib(n + 1)^2 - fib(n)*fib(n + 2) = (-1)^n` -/
theorem fib_8fa1be709d31 :
    ∀ n : Int, 0 ≤ n → fib (n + 1) ^ 2 - fib n * fib (n + 2) = pow (-1) n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
  exact (literals% (Ansatz.integers (.sub (.npow (.term sequence1 (.add (.var 0) (.num 1))) 2) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 2))))) (.pow (-1 : Int) (.var 0)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall m n: nat, lucas(m + n) + lucas(m + n + 2) = lucas(m + 1)*lucas(n + 1) + lucas(m)*lucas(n)` -/
theorem lucas_697d8a638b04 :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → lucas (m + n) + lucas (m + n + 2) = lucas (m + 1) * lucas (n + 1) + lucas m * lucas n := by
  intro m h1 n h2
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
  exact (literals% (Ansatz.integers (.add (.term sequence1 (.add (.var 0) (.var 1))) (.term sequence1 (.add (.add (.var 0) (.var 1)) (.num 2)))) (.add (.mul (.term sequence1 (.add (.var 0) (.num 1))) (.term sequence1 (.add (.var 1) (.num 1)))) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.var 1)))) [0, 0])) [m, n] ⟨h1, h2, rfl⟩ (by decide +kernel)

/-- `forall n: nat, lucas(n)*lucas(n + 2) - lucas(n + 1)^2 = 5*(-1)^n` -/
theorem lucas_ec2a85e356df :
    ∀ n : Int, 0 ≤ n → lucas n * lucas (n + 2) - lucas (n + 1) ^ 2 = 5 * pow (-1) n := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
  exact (literals% (Ansatz.integers (.sub (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 2)))) (.npow (.term sequence1 (.add (.var 0) (.num 1))) 2)) (.mul (.num 5) (.pow (-1 : Int) (.var 0))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, fib(k)) = fib(n + 2) - 1` -/
theorem sum_fib_9a10aa999e46 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => fib k) = fib (n + 2) - 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.term sequence1 (.var 0))) (.sub (.term sequence1 (.add (.var 0) (.num 2))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*fib(k)) = n*fib(n + 2) - fib(n + 3) + 2` -/
theorem sum_fib_fd7502760ab6 :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * fib k) = n * fib (n + 2) - fib (n + 3) + 2 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
  exact (literals% (Ansatz.integers (.sum 1 (.var 0) (.mul (.index (.var 0)) (.term sequence1 (.var 0)))) (.add (.sub (.mul (.index (.var 0)) (.term sequence1 (.add (.var 0) (.num 2)))) (.term sequence1 (.add (.var 0) (.num 3)))) (.num 2)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, fib(k)^2) = fib(n)*fib(n + 1)` -/
theorem sum_fib_f71b186c5c1b :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => fib k ^ 2) = fib n * fib (n + 1) := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.npow (.term sequence1 (.var 0)) 2)) (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 1)))) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, lucas(k)) = lucas(n + 2) - 1` -/
theorem sum_lucas_cc4e3c7ccc31 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => lucas k) = lucas (n + 2) - 1 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.term sequence1 (.var 0))) (.sub (.term sequence1 (.add (.var 0) (.num 2))) (.num 1)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 1..n, k*lucas(k)) = n*lucas(n + 2) - lucas(n + 3) + 4` -/
theorem sum_lucas_76ffa229804f :
    ∀ n : Int, 0 ≤ n → sum 1 n (fun k : Int => k * lucas k) = n * lucas (n + 2) - lucas (n + 3) + 4 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
  exact (literals% (Ansatz.integers (.sum 1 (.var 0) (.mul (.index (.var 0)) (.term sequence1 (.var 0)))) (.add (.sub (.mul (.index (.var 0)) (.term sequence1 (.add (.var 0) (.num 2)))) (.term sequence1 (.add (.var 0) (.num 3)))) (.num 4)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, sum(k = 0..n, lucas(k)^2) = lucas(n)*lucas(n + 1) + 2` -/
theorem sum_lucas_2b46623b74f7 :
    ∀ n : Int, 0 ≤ n → sum 0 n (fun k : Int => lucas k ^ 2) = lucas n * lucas (n + 1) + 2 := by
  intro n h1
  let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
  exact (literals% (Ansatz.integers (.sum 0 (.var 0) (.npow (.term sequence1 (.var 0)) 2)) (.add (.mul (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 1)))) (.num 2)) [0])) [n] ⟨h1, rfl⟩ (by decide +kernel)

/-- `forall n: nat, fib(n) = 2*n*3^n (mod 5)` -/
theorem congruent_fib_5213bb8ba1de :
    ∀ n : Int, 0 ≤ n → 5 ∣ fib n - 2 * n * pow 3 n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 2, 3, 0, 3, 3, 1, 4, 0, 4, 4, 3, 2, 0, 2, 2, 4, 1]⟩
  have hcycle1 : cycle1.Describes fib := Ansatz.Sequence.describes Ansatz.Sequence.fib cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.dvd 5 (.sub (.unary (.term (fib : Int → Int) cycle1) (.atom 0)) (.mul (.mul (.num 2) (.atom 0)) (.unary (.geometric (3 : Int) 0 4) (.atom 0)))))) 5 [20])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩ :)

/-- `forall n: nat, even(fib(n)) <-> 3 | n` -/
theorem even_fib_f094ec204690 :
    ∀ n : Int, 0 ≤ n → (fib n % 2 = 0 ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1, 1]⟩
  have hcycle1 : cycle1.Describes fib := Ansatz.Sequence.describes Ansatz.Sequence.fib cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (fib : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.dvd 3 (.atom 0)))) 6 [3])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 3 | fib(n) <-> 4 | n` -/
theorem dvd_fib_a22310450d43 :
    ∀ n : Int, 0 ≤ n → (3 ∣ fib n ↔ 4 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [0, 1, 1, 2, 0, 2, 2, 1]⟩
  have hcycle1 : cycle1.Describes fib := Ansatz.Sequence.describes Ansatz.Sequence.fib cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (fib : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 4 (.atom 0)))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 5 | fib(n) <-> 5 | n` -/
theorem dvd_fib_c6d68e7c4e8c :
    ∀ n : Int, 0 ≤ n → (5 ∣ fib n ↔ 5 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [0, 1, 1, 2, 3, 0, 3, 3, 1, 4, 0, 4, 4, 3, 2, 0, 2, 2, 4, 1]⟩
  have hcycle1 : cycle1.Describes fib := Ansatz.Sequence.describes Ansatz.Sequence.fib cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 5 (.unary (.term (fib : Int → Int) cycle1) (.atom 0)))) (.atom (.dvd 5 (.atom 0)))) 5 [20])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, lucas(n) = 2*3^n (mod 5)` -/
theorem congruent_lucas_c3e851c00e46 :
    ∀ n : Int, 0 ≤ n → 5 ∣ lucas n - 2 * pow 3 n := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := Ansatz.Sequence.describes Ansatz.Sequence.lucas cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.dvd 5 (.sub (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)) (.mul (.num 2) (.unary (.geometric (3 : Int) 0 4) (.atom 0)))))) 5 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, h1, trivial⟩ :)

/-- `forall n: nat, even(lucas(n)) <-> 3 | n` -/
theorem even_lucas_f654267b627c :
    ∀ n : Int, 0 ≤ n → (lucas n % 2 = 0 ↔ 3 ∣ n) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨2, 0, [0, 1, 1]⟩
  have hcycle1 : cycle1.Describes lucas := Ansatz.Sequence.describes Ansatz.Sequence.lucas cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.rem (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)) 2 0)) (.atom (.dvd 3 (.atom 0)))) 6 [3])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, 3 | lucas(n) <-> n % 4 = 2` -/
theorem dvd_lucas_7d98f0faeb64 :
    ∀ n : Int, 0 ≤ n → (3 ∣ lucas n ↔ n % 4 = 2) := by
  intro n h1
  let cycle1 : Modular.Cycle := ⟨3, 0, [2, 1, 0, 1, 1, 2, 0, 2]⟩
  have hcycle1 : cycle1.Describes lucas := Ansatz.Sequence.describes Ansatz.Sequence.lucas cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.iff (.atom (.dvd 3 (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)))) (.atom (.rem (.atom 0) 4 2))) 12 [8])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ :)

/-- `forall n: nat, not (5 | lucas(n))` -/
theorem dvd_lucas_ac58950242aa :
    ∀ n : Int, 0 ≤ n → ¬(5 ∣ lucas n) := by
  intro n h1 h2
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := Ansatz.Sequence.describes Ansatz.Sequence.lucas cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.implies (.atom (.dvd 5 (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)))) .false) 5 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, trivial⟩ h2 :)

/-- `forall n: nat, 5*fib(n + 1) = lucas(n + 2) + lucas(n)` -/
theorem fib_lucas_e36d14776183 :
    ∀ n : Int, 0 ≤ n → 5 * fib (n + 1) = lucas (n + 2) + lucas n := by
  intro n h1
  have h2 : lucas (n + 1) = fib (n + 2) + fib n := lucas_fib_a898d79dfc8e n h1
  have h3 : lucas (n + 1 + 1) = fib (n + 1 + 2) + fib (n + 1) := lucas_fib_a898d79dfc8e (n + 1) (by linear [h1])
  have h4 : fib (n + 1 + 2) = fib (n + 3) := congrArg _ (Int.add_assoc ..)
  have h5 : fib (n + 3) = fib (n + 2) + fib (n + 1) := respell (fib_of_two_le (by linear [h1]))
  have h6 : lucas (n + 1 + 1) = lucas (n + 2) := congrArg _ (Int.add_assoc ..)
  have h7 : fib (n + 2) = fib (n + 1) + fib n := respell (fib_of_two_le (by linear [h1]))
  have h8 : lucas (n + 2) = lucas (n + 1) + lucas n := respell (lucas_of_two_le (by linear [h1]))
  algebra [h2, (-2 : Int) * h3, (-2 : Int) * h4, (-2 : Int) * h5, (2 : Int) * h6, -h7, h8]

/-- `forall m n: nat, m | n -> fib(m) | fib(n)` -/
theorem dvd_fib_925e3f3dba0f :
    ∀ m : Int, 0 ≤ m → ∀ n : Int, 0 ≤ n → m ∣ n → fib m ∣ fib n := by
  intro m h1 n h2 h3
  have h4 : fib 0 = 0 := by decide +kernel
  have h6 : ∀ k : Int, 0 ≤ k → fib (k + 2) = 1 * fib (k + 1) + 1 * fib k := by
    intro k h5
    let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
    exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 2))) (.add (.mul (.num 1) (.term sequence1 (.add (.var 0) (.num 1)))) (.mul (.num 1) (.term sequence1 (.var 0)))) [0])) [k] ⟨h5, rfl⟩ (by decide +kernel)
  exact (⟨h4, h6⟩ : LucasSequence (fun k : Int => fib k) (1 : Int) (1 : Int)).dvd h1 h2 h3

/-- `forall n: nat, gcd(fib(n), fib(n + 1)) = 1` -/
theorem gcd_fib_85e33502df6a :
    ∀ n : Int, 0 ≤ n → gcd (fib n) (fib (n + 1)) = 1 := by
  intro n h1
  have h2 : fib 0 = 0 := by decide +kernel
  have h4 : ∀ k : Int, 0 ≤ k → fib (k + 2) = 1 * fib (k + 1) + 1 * fib k := by
    intro k h3
    let sequence1 : Ansatz.Sequence := Ansatz.Sequence.fib
    exact (literals% (Ansatz.integers (.term sequence1 (.add (.var 0) (.num 2))) (.add (.mul (.num 1) (.term sequence1 (.add (.var 0) (.num 1)))) (.mul (.num 1) (.term sequence1 (.var 0)))) [0])) [k] ⟨h3, rfl⟩ (by decide +kernel)
  have h5 : gcd 1 1 = 1 := by decide +kernel
  have h6 : 0 ≤ n + 1 := by linear [h1]
  have h7 : gcd (fib n) (fib (n + 1)) = abs (fib (gcd n (n + 1))) := (⟨h2, h4⟩ : LucasSequence (fun k : Int => fib
      k) (1 : Int) (1 : Int)).gcd_eq h5 h1 h6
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
  decide +kernel

/-- `forall n: nat, gcd(lucas(n), lucas(n + 1)) = 1` -/
theorem gcd_lucas_a3c278a8513a :
    ∀ n : Int, 0 ≤ n → gcd (lucas n) (lucas (n + 1)) = 1 := by
  intro n h1
  have h2 : 0 ≤ n + 1 := by linear [h1]
  have h4 : ∀ n : Int, 0 ≤ n → lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1)
      n := by
    intro n h3
    let sequence1 : Ansatz.Sequence := Ansatz.Sequence.lucas
    exact (literals% (Ansatz.integers (.add (.mul (.term sequence1 (.var 0)) (.term sequence1 (.var 0))) (.mul (.sub (.term sequence1 (.var 0)) (.term sequence1 (.add (.var 0) (.num 1)))) (.term sequence1 (.add (.var 0) (.num 1))))) (.mul (.num 5) (.pow (-1 : Int) (.var 0))) [0])) [n] ⟨h3, rfl⟩ (by decide +kernel)
  have h5 : lucas n * lucas n + (lucas n - lucas (n + 1)) * lucas (n + 1) = 5 * pow (-1) n := h4 n h1
  have h6 : gcd (lucas n) (lucas (n + 1)) ∣ 5 * pow (-1) n := gcd_dvd_of_eq h5
  have h7 : gcd (lucas n) 1 = 1 ∨ gcd (lucas (n + 1)) 1 = 1 := by simp [gcd]
  have h8 : gcd (lucas n) (lucas (n + 1)) ∣ 5 := gcd_dvd_of_dvd_mul_pow h6 h7
  let cycle1 : Modular.Cycle := ⟨5, 0, [2, 1, 3, 4]⟩
  have hcycle1 : cycle1.Describes lucas := Ansatz.Sequence.describes Ansatz.Sequence.lucas cycle1 (by decide +kernel)
  exact ((literals% (Modular.by_residues (.atom (.same (.gcd (.unary (.term (lucas : Int → Int) cycle1) (.atom 0)) (.unary (.term (lucas : Int → Int) cycle1) (.add (.atom 0) (.num 1))) 5) (.num (1 : Int)))) 1 [4])) [n] [] (by decide +kernel) ⟨hcycle1, h1, hcycle1, h2, h8, trivial⟩ :)

end Lakatos
