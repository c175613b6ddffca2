import Lakatos.Counting.Reading

/-!
# More rules: arrays that are read cell by cell, and functions that recurse along a word

They turn both into folds over the places of the word, which `Reading.lean` deals with.
-/

namespace Lakatos.Words

variable {α β γ : Type} {a b i k : Int}

theorem range_first (h : a ≤ b) : range a b = a :: range (a + 1) b := by
  rw [range, show (b + 1 - a).toNat = (b + 1 - (a + 1)).toNat + 1 by omega, List.range_succ_eq_map]
  simpa [range] using fun _ _ => by omega

theorem range_append (middle : Int) (h : a ≤ middle + 1 ∧ middle ≤ b) :
    range a b = range a middle ++ range (middle + 1) b := by
  rw [range, show (b + 1 - a).toNat = (middle + 1 - a).toNat + (b + 1 - (middle + 1)).toNat by omega, List.range_add]
  simpa [range] using fun _ _ => by omega

/-! ## Rows of one width -/

theorem range_blocks {b : Int} (k c d : Int) (h : 0 < k ∧ a = k * c ∧ b = k * d + k - 1 ∧ c ≤ d + 1) :
    range a b = (range c d).flatMap fun q => (range 0 (k - 1)).map fun r => k * q + r := by
  obtain ⟨positive, start, stop, some⟩ := h
  by_cases empty : d < c
  · obtain rfl : c = d + 1 := by omega
    rw [range_empty empty, range_empty (by grind)]; rfl
  have := Int.mul_le_mul_of_nonneg_left (Int.not_lt.1 empty) (Int.le_of_lt positive)
  rw [range_last (Int.not_lt.1 empty), List.flatMap_append, range_append (k * d - 1) (by omega),
    range_blocks (b := k * d - 1) k c (d - 1) ⟨positive, start, by grind, by omega⟩, List.flatMap_singleton, Int.sub_add_cancel,
    ← range_offsets (k - 1) (b := b) (by omega)]
termination_by (d + 1 - c).toNat
decreasing_by omega

variable {xs : List α} {g : α → List β}

theorem len_flat (k : Int) (h : ∀ x ∈ xs, len (g x) = k) : len (xs.flatMap g) = k * len xs := by
  induction xs with
  | nil => simp [len]
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    rw [List.flatMap_cons, Lists.len_append, ih h.2, h.1, Lists.len_cons, Int.mul_add, Int.mul_one]

theorem nth_flat [Inhabited α] [Inhabited β] (k q r : Int) (h : ∀ x ∈ xs, len (g x) = k)
    (place : (i = k * q + r ∧ 0 ≤ r ∧ r < k ∧ 0 ≤ q ∧ q < len xs) = True) :
    nth (xs.flatMap g) i = nth (g (nth xs q)) r := by
  obtain ⟨rfl, low, high, first, last⟩ := of_eq_true place
  clear place
  induction xs generalizing q with
  | nil => simp only [len, List.length_nil] at last; omega
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    have width : ((g x).length : Int) = k := h.1
    by_cases here : q = 0
    · simp [here, nth, List.getElem?_append_left (show r.toNat < (g x).length by omega)]
    have := Int.mul_nonneg (show 0 ≤ k by omega) (show 0 ≤ q - 1 by omega)
    have : k * q = k * (q - 1) + k := by grind
    rw [Lists.nth_later (by omega), ← ih (q - 1) h.2 (by omega) (by rw [Lists.len_cons] at last; omega)]
    simp only [nth, List.flatMap_cons, List.getD_eq_getElem?_getD]
    rw [List.getElem?_append_right (by omega)]
    congr 2; omega

theorem row_widths {w A : List α} (letters : ∀ x ∈ w, x ∈ A) (h : ∀ x ∈ A, len (g x) = k) : ∀ x ∈ w, len (g x) = k :=
  fun x member => h x (letters x member)

/-! ## Recursion -/

theorem map_map {f : β → γ} {g : α → β} : (xs.map g).map f = xs.map fun x => f (g x) := List.map_map

/-- So many places after `i`, and then any others. -/
def ahead (i : Int) (others : List Int) : Nat → List Int
  | 0 => others
  | d + 1 => (i + 1) :: ahead (i + 1) others d

theorem range_ahead : ∀ (d : Nat) {i : Int}, i + d ≤ b → ∃ others, range (i + 1) b = ahead i others d
  | 0, _, _ => ⟨_, rfl⟩
  | d + 1, i, _ =>
    have ⟨others, h⟩ := @range_ahead d (i + 1) (by omega)
    ⟨others, by rw [range_first (by omega), h]; rfl⟩

/-- A statement that rests on itself at the next place, and is no less true if that is. -/
theorem recursive_statement (T : List Int → Prop) (G : Int → Prop → Prop) (d : Nat) (a b last : Int)
    (ends : last + d = b ∧ a ≤ last + 1) (step : ∀ i others, T (i :: ahead i others d) = G i (T (ahead i others d)))
    (rising : ∀ i, G i False → G i True) :
    T (range a b) = ((∀ k, a ≤ k → k ≤ last → G k True ∨ ∃ j, a ≤ j ∧ j ≤ k - 1 ∧ G j False) ∧
      (T (range (last + 1) b) ∨ ∃ j, a ≤ j ∧ j ≤ last ∧ G j False)) := by
  by_cases done : a = last + 1
  · subst done; grind
  have ⟨others, same⟩ := range_ahead (b := b) d (i := a) (by omega)
  have cases (X : Prop) : G a X ↔ G a False ∨ G a True ∧ X := by have := rising a; by_cases h : X <;> simp_all
  rw [range_first (by omega), same, step, ← same, eq_iff_iff, cases,
    recursive_statement T G d (a + 1) b last (by omega) step rising]
  by_cases decided : G a False
  · refine iff_of_true (.inl decided) ⟨fun k _ _ => ?_, .inr ⟨a, by omega, by omega, decided⟩⟩
    exact if here : k = a then .inl (here ▸ rising a decided) else .inr ⟨a, by omega, by omega, decided⟩
  have later (t) : (∃ j, a ≤ j ∧ j ≤ t ∧ G j False) ↔ ∃ j, a + 1 ≤ j ∧ j ≤ t ∧ G j False :=
    exists_congr fun j => by grind
  simp only [later, decided, false_or, ← and_assoc (a := G a True)]
  refine and_congr_left fun _ => ⟨fun h k _ high => ?_, fun h => ⟨?_, fun k _ => h k (by omega)⟩⟩
  · exact if here : k = a then .inl (here ▸ h.1) else h.2 k (by omega) high
  · exact (h a (by omega) (by omega)).resolve_right fun ⟨_, _, _, _⟩ => by omega
termination_by (last + 1 - a).toNat
decreasing_by omega

/-- A number that adds something to itself at the next place. -/
theorem recursive_sum (T : List Int → Int) (H : Int → Int) (d : Nat) (a b last : Int)
    (ends : last + d = b ∧ a ≤ last + 1) (step : ∀ i others, T (i :: ahead i others d) = H i + T (ahead i others d)) :
    T (range a b) = sum a last H + T (range (last + 1) b) := by
  by_cases done : a = last + 1
  · rw [sum_empty _ (by omega), done, Int.zero_add]
  have ⟨others, same⟩ := range_ahead (b := b) d (i := a) (by omega)
  rw [range_first (by omega), same, step, ← same, recursive_sum T H d (a + 1) b last (by omega) step,
    sum_first H (a := a) (by omega), Int.add_assoc]
termination_by (last + 1 - a).toNat
decreasing_by omega

end Lakatos.Words
