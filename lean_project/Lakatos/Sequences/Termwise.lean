import Lakatos.Laws.Sums

/-! # Sums over different ranges whose terms are the same -/

namespace Lakatos
open Lean.Grind

variable {α : Type} [CommRing α] {a b m n : Int} {f g : Int → α} {s t : α}

theorem sums_translated (hs : sum a b f = s) (ht : sum m n g = t) (c : Int) (hends : m = a + c ∧ n = b + c)
    (h : ∀ k, a ≤ k → k ≤ b → f k = g (k + c)) : s = t := by
  rw [← hs, ← ht, hends.1, hends.2, sum_shift, sum_congr h]

theorem sum_backwards (g : Int → α) (a b c : Int) : (sum a b fun k => g (c - k)) = sum (c - b) (c - a) g := by
  induction b using range_induction a with
  | empty b hb => rw [sum_empty _ hb, sum_empty _ (by omega)]
  | step b hb ih =>
    rw [sum_succ _ hb, ih, sum_first (a := c - (b + 1)) g (by omega), show c - (b + 1) + 1 = c - b by omega]
    exact Semiring.add_comm ..

theorem sums_mirrored (hs : sum a b f = s) (ht : sum m n g = t) (c : Int) (hends : m = c - b ∧ n = c - a)
    (h : ∀ k, a ≤ k → k ≤ b → f k = g (c - k)) : s = t := by
  rw [← hs, ← ht, hends.1, hends.2, sum_congr h, sum_backwards]

end Lakatos
