import Lakatos.Laws.Sums
import Statements.Lists

/-! # Double factorials -/

namespace Lakatos

variable {n : Int}

theorem doubleFactorial_of_nonpos (h : n ≤ 0) : doubleFactorial n = 1 := prod_empty _ (by omega)

theorem doubleFactorial_of_pos (h : 1 ≤ n) : doubleFactorial n = n * doubleFactorial (n - 2) := by
  rw [doubleFactorial, prod_first _ (by omega), show (n - 1) / 2 = (n - 2 - 1) / 2 + 1 by omega, prod_shift,
    Int.mul_zero, Int.sub_zero]
  exact congrArg _ (prod_congr fun _ _ _ => by omega)

theorem doubleFactorial_pos (n : Int) : 0 < doubleFactorial n := prod_pos fun _ _ _ => by omega

end Lakatos
