import Lakatos.Counting.Reading

/-!
# Rules for a function that recurses along the word with finitely many states

Two tails are `Alike` if some calls have the same values on both. If they stay so when a letter is put before each,
then one may stand for the other at the end of any word. So it is enough to know the function on the letters read so
far, followed by one tail of each kind.
-/

namespace Lakatos

/-- For `Alike s t → …`, once the longer tails are written in terms of `s` and `t`. -/
scoped macro "alike_tails" : tactic =>
  `(tactic| (intro h; first | (simp only [h, and_self, iff_self, true_and, and_true]; done) | (and_intros <;> grind)))

end Lakatos

namespace Lakatos.Words

variable {α β : Type} {P Q R : Prop}

theorem rewritten (same : P = Q) (h : Q) : P := same ▸ h

/-- For an equation whose sides Lean cannot infer, as it must to choose a case of a definition. -/
theorem stated (x y : α) (h : x = y) : x = y := h

theorem first_eq {x y : β} (h : x = y ∧ R) : x = y := h.1

theorem first_iff (h : (P ↔ Q) ∧ R) : P = Q := propext h.1

theorem one_longer {x : α} {xs : List α} : len (x :: xs) = len xs + 1 := rfl

theorem cons_eq_nil {x : α} {xs : List α} : (x :: xs = []) = False := eq_false nofun

theorem cons_ne_nil {x : α} {xs : List α} : (x :: xs ≠ []) = True := eq_true nofun

variable [Inhabited α] {w A : List α} {Alike : List α → List α → Prop}

theorem all_read (T : List α → β) (p : Int) (h : p = len w) :
    T w = T (((range 0 (p - 1)).map fun i => nth w i) ++ []) := by
  rw [h, List.append_nil, ← by_places]

/-- The letter at hand and the tail `t` give way to the tail that is picked for that letter. -/
theorem next_letter (letters : ∀ x ∈ w, x ∈ A)
    (stays : (∀ s t, Alike s t → ∀ c ∈ A, Alike (c :: s) (c :: t)) = True) (T : List α → β) (t : List α)
    (pick : α → List α) (p : Int) (decides : ∀ s t, Alike s t → T s = T t) (picked : ∀ c ∈ A, Alike (c :: t) (pick c))
    (h : 0 ≤ p ∧ p < len w) :
    T (((range 0 (p + 1 - 1)).map fun i => nth w i) ++ t) =
      T (((range 0 (p - 1)).map fun i => nth w i) ++ pick (nth w p)) := by
  rw [Int.add_sub_cancel, range_last h.1, List.map_append, List.append_assoc]
  have inside : ∀ i ∈ range 0 (p - 1), nth w i ∈ A := fun i member =>
    letter_mem letters (by have := mem_range.1 member; omega)
  apply decides
  generalize range 0 (p - 1) = places at inside
  induction places with
  | nil => exact picked _ (letter_mem letters h)
  | cons i places ih =>
    rw [List.forall_mem_cons] at inside
    exact of_eq_true stays _ _ (ih inside.2) _ inside.1

end Lakatos.Words
