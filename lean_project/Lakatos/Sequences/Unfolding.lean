import Lakatos.Integers.Powers
import Lakatos.Integers.Binomials
import Lakatos.Integers.Fibonacci

/-!
# One step of each built-in function

The argument on the left is a variable, so that a lemma applies however the argument is written.
-/

namespace Lakatos
open Lean.Grind

variable {n k : Int}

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

theorem pow_of_eq_zero (a : Int) (h : n = 0) : pow a n = 1 := h ▸ pow_zero a

theorem zpow_of_eq_zero {α : Type} [Field α] (a : α) (h : n = 0) : zpow a n = 1 := h ▸ zpow_zero a

theorem zpow_pred {α : Type} [Field α] (a : α) (h : 1 ≤ n) : zpow a n = zpow a (n - 1) * a := by
  rw [← zpow_succ a (by omega), Int.sub_add_cancel]

theorem binomial_of_outside (h : k < 0 ∨ n < k) : binomial n k = 0 := h.elim (binomial_of_neg n) binomial_of_lt

theorem binomial_of_end (h : 0 ≤ n ∧ (k = 0 ∨ k = n)) : binomial n k = 1 := by
  obtain ⟨hn, rfl | rfl⟩ := h
  · exact binomial_zero hn
  · exact binomial_self hn

theorem binomial_pred (k : Int) (h : 1 ≤ n) : binomial n k = binomial (n - 1) k + binomial (n - 1) (k - 1) := by
  rw [← binomial_succ (by omega), Int.sub_add_cancel]

end Lakatos
