import Lakatos.Laws.Sums
import Statements.Lists

/-! # A list, as the sequence of the members at its places -/

namespace Lakatos.Places
open Lean.Grind

variable {α β : Type} [Inhabited α] [CommRing β]

private theorem nth_succ (x : α) (xs : List α) {k : Int} (h : 0 ≤ k) : nth (x :: xs) (k + 1) = nth xs k := by
  rw [nth, show (k + 1).toNat = k.toNat + 1 by omega]; rfl

theorem sum_map (f : α → β) (xs : List α) : (xs.map f).sum = sum 0 (len xs - 1) fun k => f (nth xs k) := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    rw [show len (x :: xs) - 1 = len xs - 1 + 1 by simp [len], sum_first _ (by simp [len]), sum_shift,
      sum_congr fun k low _ => congrArg f (nth_succ x xs low), ← ih]; rfl

theorem prod_map (f : α → β) (xs : List α) : listProd (xs.map f) = prod 0 (len xs - 1) fun k => f (nth xs k) := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    rw [show len (x :: xs) - 1 = len xs - 1 + 1 by simp [len], prod_first _ (by simp [len]), prod_shift,
      prod_congr fun k low _ => congrArg f (nth_succ x xs low), ← ih]; rfl

theorem sum_self [Inhabited β] (xs : List β) : xs.sum = sum 0 (len xs - 1) fun k => nth xs k := by
  simpa using sum_map id xs

theorem prod_self [Inhabited β] (xs : List β) : listProd xs = prod 0 (len xs - 1) fun k => nth xs k := by
  simpa using prod_map id xs

theorem forall_mem (P : α → Prop) (xs : List α) : (∀ x ∈ xs, P x) ↔ ∀ k, 0 ≤ k → k ≤ len xs - 1 → P (nth xs k) := by
  rw [List.forall_mem_iff_forall_getElem]
  refine ⟨fun h k _ high => ?_, fun h i small => ?_⟩
  · have small : k.toNat < xs.length := by rw [len] at high; omega
    simpa [nth, small] using h _ small
  · simpa [nth, small] using h i (by omega) (by rw [len]; omega)

end Lakatos.Places
