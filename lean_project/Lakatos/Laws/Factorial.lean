import Lakatos.Laws.Sums

/-! # Factorials -/

namespace Lakatos

variable {m n k : Int}

theorem factorial_of_nonpos (h : n ≤ 0) : factorial n = 1 := prod_empty _ (by omega)

theorem factorial_zero : factorial 0 = 1 := rfl

theorem factorial_succ (h : 0 ≤ n) : factorial (n + 1) = (n + 1) * factorial n :=
  (prod_succ _ (by omega)).trans (Int.mul_comm _ _)

theorem factorial_pred (h : 1 ≤ n) : factorial n = n * factorial (n - 1) :=
  (prod_last _ h).trans (Int.mul_comm _ _)

theorem factorial_pos (n : Int) : 0 < factorial n := prod_pos fun _ h _ => h

theorem factorial_ne_zero (n : Int) : factorial n ≠ 0 := Int.ne_of_gt (factorial_pos n)

theorem dvd_factorial (hk : 1 ≤ k) (h : k ≤ n) : k ∣ factorial n := dvd_prod (fun k => k) hk h

theorem factorial_dvd_factorial (hm : 0 ≤ m) (h : m ≤ n) : factorial m ∣ factorial n :=
  ⟨_, prod_split _ (by omega) h⟩

theorem factorial_le_factorial (hm : 0 ≤ m) (h : m ≤ n) : factorial m ≤ factorial n :=
  Int.le_of_dvd (factorial_pos n) (factorial_dvd_factorial hm h)

theorem le_factorial (n : Int) : n ≤ factorial n := by
  have := factorial_pos n
  exact if h : 1 ≤ n then Int.le_of_dvd this (dvd_factorial h (Int.le_refl n)) else by omega

end Lakatos
