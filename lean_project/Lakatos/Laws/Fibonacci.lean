import Statements.Definitions
import Lakatos.Integers.Induction

/-! # Fibonacci and Lucas numbers -/

namespace Lakatos

variable {n : Int}

theorem additive_add_two (a b k : Nat) : additive a b (k + 2) = additive a b (k + 1) + additive a b k := by
  induction k generalizing a b with
  | zero => exact Nat.add_comm a b
  | succ k ih => exact ih b (a + b)

theorem fib_zero : fib 0 = 0 := rfl

theorem fib_one : fib 1 = 1 := rfl

theorem fib_add_two (h : 0 ≤ n) : fib (n + 2) = fib (n + 1) + fib n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  exact congrArg Int.ofNat (additive_add_two 0 1 k)

theorem lucas_zero : lucas 0 = 2 := rfl

theorem lucas_one : lucas 1 = 1 := rfl

theorem lucas_add_two (h : 0 ≤ n) : lucas (n + 2) = lucas (n + 1) + lucas n := by
  obtain ⟨k, rfl⟩ := Int.eq_ofNat_of_zero_le h
  exact congrArg Int.ofNat (additive_add_two 2 1 k)

theorem fib_nonneg (n : Int) : 0 ≤ fib n := Int.natCast_nonneg _

theorem fib_pos (h : 1 ≤ n) : 0 < fib n :=
  two_step_induction_from (P := fun n => 0 < fib n) 1 (by decide) (by decide)
    (fun n _ _ _ => by rw [fib_add_two (by omega)]; omega) n h

theorem lucas_pos (n : Int) : 0 < lucas n := by
  by_cases h : 0 ≤ n
  · exact two_step_induction_from (P := fun n => 0 < lucas n) 0 (by decide) (by decide)
      (fun n h _ _ => by rw [lucas_add_two h]; omega) n h
  · rw [lucas, show n.toNat = 0 by omega]; decide

theorem fib_le_fib_succ (h : 0 ≤ n) : fib n ≤ fib (n + 1) := by
  by_cases zero : n = 0
  · rw [zero]; decide
  · have step := fib_add_two (n := n - 1) (by omega)
    rw [Int.sub_add_cancel, show n - 1 + 2 = n + 1 by omega] at step
    have := fib_nonneg (n - 1)
    omega

theorem fib_le_fib {m : Int} (hm : 0 ≤ m) (h : m ≤ n) : fib m ≤ fib n :=
  induction_from (P := fun n => fib m ≤ fib n) m (Int.le_refl _)
    (fun _ _ ih => Int.le_trans ih (fib_le_fib_succ (by omega))) n h

theorem fib_of_eq_zero (h : n = 0) : fib n = 0 := h ▸ fib_zero

theorem fib_of_eq_one (h : n = 1) : fib n = 1 := h ▸ fib_one

theorem fib_of_two_le (h : 2 ≤ n) : fib n = fib (n - 1) + fib (n - 2) := by
  have := @fib_add_two (n - 2) (by omega)
  rwa [Int.sub_add_cancel, show n - 2 + 1 = n - 1 by omega] at this

theorem lucas_of_eq_zero (h : n = 0) : lucas n = 2 := h ▸ lucas_zero

theorem lucas_of_eq_one (h : n = 1) : lucas n = 1 := h ▸ lucas_one

theorem lucas_of_two_le (h : 2 ≤ n) : lucas n = lucas (n - 1) + lucas (n - 2) := by
  have := @lucas_add_two (n - 2) (by omega)
  rwa [Int.sub_add_cancel, show n - 2 + 1 = n - 1 by omega] at this

end Lakatos
