import Lakatos.Laws.Sums
import Statements.Lists

/-! # Sums over the list of divisors, as sums over a range -/

namespace Lakatos

theorem sum_map_range {α : Type} [Lean.Grind.CommRing α] (f : Int → α) (a b : Int) :
    ((range a b).map f).sum = sum a b f := by
  unfold range sum
  induction (b + 1 - a).toNat with
  | zero => rfl
  | succ n ih =>
    have append (xs : List α) (x : α) : (xs ++ [x]).sum = xs.sum + x := by induction xs <;> grind
    simp only [List.range_succ, List.map_append, List.map_cons, List.map_nil, append, ih, sumFrom]

theorem sum_map_divisors {α : Type} [Lean.Grind.CommRing α] (f : Int → α) (n : Int) :
    ((divisors n).map f).sum = sum 1 n fun d => if d ∣ n then f d else 0 := by
  rw [← sum_map_range, divisors]
  induction range 1 n with
  | nil => rfl
  | cons d ds ih => by_cases h : d ∣ n <;> simp [h, ih, Lean.Grind.AddCommMonoid.zero_add]

theorem sum_divisors (n : Int) : (divisors n).sum = sigma n := by simpa [sigma] using sum_map_divisors id n

theorem len_divisors (n : Int) : len (divisors n) = tau n := by
  rw [tau, ← sum_map_divisors fun _ => (1 : Int), len]
  induction divisors n <;> grind

end Lakatos
