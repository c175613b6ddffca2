/-! # Induction on the integers from a bound -/

namespace Lakatos

/-- What holds at `a` and passes from each integer to the next holds from `a` on. -/
theorem induction_from {P : Int → Prop} (a : Int) (base : P a) (step : ∀ n, a ≤ n → P n → P (n + 1)) :
    ∀ n, a ≤ n → P n := by
  have all (k : Nat) : P (a + k) := by
    induction k with
    | zero => simpa using base
    | succ k ih => simpa [Int.add_assoc] using step _ (by omega) ih
  intro n h
  exact (show a + (n - a).toNat = n by omega) ▸ all _

theorem strong_induction_from {P : Int → Prop} (a : Int) (step : ∀ n, a ≤ n → (∀ m, a ≤ m → m < n → P m) → P n) :
    ∀ n, a ≤ n → P n := by
  have below : ∀ n, a ≤ n → ∀ m, a ≤ m → m < n → P m :=
    induction_from a (by omega) fun n _ ih m hm _ => step m hm fun k hk _ => ih k hk (by omega)
  exact fun n h => step n h (below n h)

/-- Induction for recurrences of the second order. -/
theorem two_step_induction_from {P : Int → Prop} (a : Int) (first : P a) (second : P (a + 1))
    (step : ∀ n, a ≤ n → P n → P (n + 1) → P (n + 2)) : ∀ n, a ≤ n → P n := by
  have both : ∀ n, a ≤ n → P n ∧ P (n + 1) :=
    induction_from a ⟨first, second⟩ fun n h ih => ⟨ih.2, (show n + 2 = n + 1 + 1 by omega) ▸ step n h ih.1 ih.2⟩
  exact fun n h => (both n h).1

/-- Induction on the upper end of a range that starts at `a`. -/
theorem range_induction {P : Int → Prop} (a : Int) (empty : ∀ b, b < a → P b) (step : ∀ b, a ≤ b + 1 → P b → P (b + 1))
    (b : Int) : P b :=
  if h : b < a then empty b h
  else induction_from (a - 1) (empty _ (by omega)) (fun n _ => step n (by omega)) b (by omega)

end Lakatos
