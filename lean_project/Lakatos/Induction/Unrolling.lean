import Lakatos.Integers.Binomials
import Lakatos.Integers.Fibonacci
import Lakatos.Integers.Powers

/-!
# Built-in functions as recursive definitions

Each equation holds at all arguments and has the shape of the `eq_1` of a translated definition, so that a prover treats
the two alike. A branch that repeats the left side says nothing.
-/

namespace Lakatos

theorem pow_unroll (a n : Int) : pow a n = if n = 0 then 1 else if 1 ≤ n then pow a (n - 1) * a else pow a n := by
  split
  · simp only [*, pow_zero]
  · split
    · exact pow_pred a ‹_›
    · rfl

theorem zpow_unroll {α : Type} [Lean.Grind.Field α] (a : α) (n : Int) :
    zpow a n = if n = 0 then 1 else if 1 ≤ n then zpow a (n - 1) * a else zpow a n := by
  split
  · simp only [*, zpow_zero]
  · split
    · rw [← zpow_succ a (by omega), Int.sub_add_cancel]
    · rfl

theorem factorial_unroll (n : Int) : factorial n = if n ≤ 0 then 1 else n * factorial (n - 1) := by
  split
  · exact factorial_of_nonpos ‹_›
  · exact factorial_pred (by omega)

private theorem additive_unroll {f : Int → Int} {a b : Int} (zero : f 0 = a) (one : f 1 = b)
    (step : ∀ n, 0 ≤ n → f (n + 2) = f (n + 1) + f n) (n : Int) :
    f n = if n = 0 then a else if n = 1 then b else if 2 ≤ n then f (n - 1) + f (n - 2) else f n := by
  have := step (n - 2)
  rw [Int.sub_add_cancel, show n - 2 + 1 = n - 1 by omega] at this
  repeat' split
  · simp only [*]
  · simp only [*]
  · exact this (by omega)
  · rfl

theorem fib_unroll (n : Int) :
    fib n = if n = 0 then 0 else if n = 1 then 1 else if 2 ≤ n then fib (n - 1) + fib (n - 2) else fib n :=
  additive_unroll fib_zero fib_one (fun _ => fib_add_two) n

theorem lucas_unroll (n : Int) :
    lucas n = if n = 0 then 2 else if n = 1 then 1 else if 2 ≤ n then lucas (n - 1) + lucas (n - 2) else lucas n :=
  additive_unroll lucas_zero lucas_one (fun _ => lucas_add_two) n

theorem sum_unroll {α : Type} [Lean.Grind.CommRing α] (a b : Int) (f : Int → α) :
    sum a b f = if b < a then 0 else sum a (b - 1) f + f b := by
  split
  · exact sum_empty f ‹_›
  · exact sum_last f (by omega)

theorem prod_unroll {α : Type} [Lean.Grind.CommRing α] (a b : Int) (f : Int → α) :
    prod a b f = if b < a then 1 else prod a (b - 1) f * f b := by
  split
  · exact prod_empty f ‹_›
  · exact prod_last f (by omega)

end Lakatos
