import Lakatos.Counting.Shapes
import Lakatos.Lists.Enumerators

/-!
# Rules that put a condition in a form that can be read from left to right

An array with long rows is read by columns, a quantifier over later letters goes outside, and a quantifier over the whole
word is cut down to the places that matter. `evaluate/words/` applies them.
-/

namespace Lakatos.Words

variable {α β : Type} {a b c d k n : Int}

/-! ## Arrays by columns -/

section
variable [Inhabited α] {A xs ys : List α} {t : List (List α)}

def transposed (k : Int) (t : List (List α)) : List (List α) := (range 0 (k - 1)).map fun i => t.map fun c => nth c i

private theorem transposed_mem (h : t ∈ words n (words k A)) : transposed k t ∈ words k (words n A) := by
  have ⟨height, rows⟩ := mem_words.1 h
  refine mem_words.2 ⟨by simp [transposed, range], List.forall_mem_map.2 fun i inside => ?_⟩
  refine mem_words.2 ⟨by simpa using height, List.forall_mem_map.2 fun c member => ?_⟩
  have ⟨width, letters⟩ := mem_words.1 (rows c member)
  have := mem_range.1 inside
  exact letter_mem letters (by simp only [len]; omega)

private theorem transposed_twice (h : t ∈ words n (words k A)) : transposed n (transposed k t) = t := by
  have ⟨height, rows⟩ := mem_words.1 h
  refine List.ext_getElem (by simp [transposed, range, height]) fun i _ inside => ?_
  have ⟨width, _⟩ := mem_words.1 (rows _ (List.getElem_mem inside))
  refine List.ext_getElem (by simp [transposed, range, width]) fun j _ within => ?_
  simp [transposed, range, nth, inside, within]

/-- `rows` spells out the rows of the array that has these columns. -/
theorem by_columns (rows : List (List α) → List (List α)) (same : ∀ t, transposed k t = rows t) (distinct : A.Nodup)
    {P : List (List α) → Bool} :
    count (words k (words n A)) P = count (words n (words k A)) fun t => P (rows t) := by
  obtain rfl := funext same
  have once : ((words n (words k A)).map (transposed k)).Nodup :=
    List.pairwise_map.2 <| (nodup_words (nodup_words distinct)).imp_of_mem fun first second differ same =>
      differ (by rw [← transposed_twice first, same, transposed_twice second])
  have all (m) : m ∈ words k (words n A) ↔ m ∈ (words n (words k A)).map (transposed k) :=
    ⟨fun h => List.mem_map.2 ⟨_, transposed_mem h, transposed_twice h⟩,
      List.forall_mem_map.2 (fun _ => transposed_mem) m⟩
  rw [count, ((List.perm_ext_iff_of_nodup (nodup_words (nodup_words distinct)) once).2 all).countP_eq, List.countP_map]
  rfl

/-! ## Whole lists -/

theorem same_lists : (xs = ys) = (len xs = len ys ∧ ∀ i, 0 ≤ i → i ≤ len xs - 1 → nth xs i = nth ys i) := by
  refine propext ⟨fun same => by simp [same], fun ⟨lengths, members⟩ => ?_⟩
  refine List.ext_getElem (Int.ofNat_inj.1 lengths) fun i left right => ?_
  simpa [nth, left, right] using members i (by omega) (by simp only [len]; omega)

theorem differing {x y : β} : (x ≠ y) = ¬x = y := rfl

theorem turned {x y : β} : (x = y) = (y = x) := propext eq_comm

end

theorem sorted {xs : List Int} : (xs = sort xs) = ∀ i, 1 ≤ i → i ≤ len xs - 1 → nth xs (i - 1) ≤ nth xs i := by
  have value (i : Nat) (inside : i < xs.length) : nth xs i = xs[i] := by simp [nth, inside]
  refine propext ⟨fun same i low high => ?_, fun steps => ?_⟩
  · rw [nth_eq (by omega), nth_eq (by omega)]
    exact List.pairwise_iff_getElem.1 (same ▸ sort_rising xs) _ _ _ _ (by omega)
  have rising (i j : Nat) (before : i ≤ j) (inside : j < xs.length) : nth xs i ≤ nth xs j := by
    induction before with
    | refl => exact Int.le_refl _
    | @step j _ ih => exact Int.le_trans (ih (by omega)) (by simpa using steps (j + 1) (by omega) (by simp only [len]; omega))
  refine (sort_perm xs).symm.eq_of_pairwise (fun _ _ _ _ => Int.le_antisymm) ?_ (sort_rising xs)
  exact List.pairwise_iff_getElem.2 fun i j left right before => value i left ▸ value j right ▸ rising i j (by omega) right

/-! ## A comparison with the greatest or the least member, which is 0 if there is none -/

theorem equivalent {P : Prop} (Q : Prop) (h : P ↔ Q) : P = Q := propext h

section
variable {xs : List Int} (C : Int → Prop)

theorem max_rising (h : ∀ x y, x ≤ y → C x → C y) : C (listMax xs) = ((∃ x ∈ xs, C x) ∨ (∀ x ∈ xs, False) ∧ C 0) := by
  unfold listMax
  cases found : xs.max? with
  | none => simp [List.max?_eq_none_iff.1 found]
  | some m => have := List.max?_eq_some_iff.1 found; grind

theorem min_falling (h : ∀ x y, x ≤ y → C y → C x) : C (listMin xs) = ((∃ x ∈ xs, C x) ∨ (∀ x ∈ xs, False) ∧ C 0) := by
  unfold listMin
  cases found : xs.min? with
  | none => simp [List.min?_eq_none_iff.1 found]
  | some m => have := List.min?_eq_some_iff.1 found; grind

end

/-! ## Later letters -/

section
variable {G : Prop} {R : Int → Prop} {Q : Int → Int → Prop} {low : Int → Int}

theorem under_forall {R' : Int → Prop} (h : ∀ i, R i = R' i) :
    (∀ i, a ≤ i → i ≤ b → R i) = ∀ i, a ≤ i → i ≤ b → R' i := funext h ▸ rfl

theorem under_exists {R' : Int → Prop} (h : ∀ i, R i = R' i) :
    (∃ i, a ≤ i ∧ i ≤ b ∧ R i) = ∃ i, a ≤ i ∧ i ≤ b ∧ R' i := funext h ▸ rfl

theorem of_not {G' : Prop} (h : G = G') : (¬G) = ¬G' := h ▸ rfl
theorem pulled_implies : (G → ∀ j, a ≤ j → j ≤ b → R j) = ∀ j, a ≤ j → j ≤ b → G → R j := by grind
theorem pulled_or : (G ∨ ∀ j, a ≤ j → j ≤ b → R j) = ∀ j, a ≤ j → j ≤ b → G ∨ R j := by grind
theorem pulled_and : (G ∧ ∃ j, a ≤ j ∧ j ≤ b ∧ R j) = ∃ j, a ≤ j ∧ j ≤ b ∧ G ∧ R j := by grind
theorem not_forall : (¬∀ j, a ≤ j → j ≤ b → R j) = ∃ j, a ≤ j ∧ j ≤ b ∧ ¬R j := by simp
theorem not_exists : (¬∃ j, a ≤ j ∧ j ≤ b ∧ R j) = ∀ j, a ≤ j → j ≤ b → ¬R j := by simp

theorem later_forall (gap : Int) (h : ∀ i, low i = i + gap ∧ d ≤ b + gap) :
    (∀ i, a ≤ i → i ≤ b → ∀ j, low i ≤ j → j ≤ d → Q i j) = ∀ j, a + gap ≤ j → j ≤ d → ∀ i, a ≤ i → i ≤ j - gap → Q i j :=
  propext ⟨fun all j _ _ i _ _ => have := h i; all i ‹_› (by omega) j (by omega) ‹_›,
    fun all i _ _ j _ _ => have := h i; all j (by omega) ‹_› i ‹_› (by omega)⟩

theorem later_exists (gap : Int) (h : ∀ i, low i = i + gap ∧ d ≤ b + gap) :
    (∃ i, a ≤ i ∧ i ≤ b ∧ ∃ j, low i ≤ j ∧ j ≤ d ∧ Q i j) = ∃ j, a + gap ≤ j ∧ j ≤ d ∧ ∃ i, a ≤ i ∧ i ≤ j - gap ∧ Q i j :=
  propext ⟨fun ⟨i, _, _, j, _, _, q⟩ => have := h i; ⟨j, by omega, ‹_›, i, ‹_›, by omega, q⟩,
    fun ⟨j, _, _, i, _, _, q⟩ => have := h i; ⟨i, ‹_›, by omega, j, by omega, ‹_›, q⟩⟩

theorem square_forall :
    (∀ i, a ≤ i → i ≤ b → ∀ j, a ≤ j → j ≤ b → Q i j) = ∀ i, a ≤ i → i ≤ b → ∀ j, a ≤ j → j ≤ i → Q i j ∧ Q j i := by grind

theorem square_exists :
    (∃ i, a ≤ i ∧ i ≤ b ∧ ∃ j, a ≤ j ∧ j ≤ b ∧ Q i j) = ∃ i, a ≤ i ∧ i ≤ b ∧ ∃ j, a ≤ j ∧ j ≤ i ∧ (Q i j ∨ Q j i) := by grind

end

/-! ## Places that are far apart -/

theorem far {P : Prop}
    (h : ¬P := by simp -failIfUnchanged only [abs, List.mem_cons, List.not_mem_nil, List.cons.injEq, and_true, or_false]; omega) :
    P = False := eq_false h

theorem denied_and {P Q : Prop} (h : Q = False) : (P ∧ Q) = False := by simp [h]
theorem granted_implies {P Q : Prop} (h : Q = True) : (P → Q) = True := by simp [h]

namespace Fold
variable {B : (α : Type) → List α → (α → β) → β} {op : β → β → β} {unit : β} (h : Fold B op unit)
include h

theorem idle {xs : List α} {f : α → β} (none : ∀ x ∈ xs, f x = unit) : B _ xs f = unit := by
  induction xs <;> simp_all [h.nil, h.cons, h.left]

@[elab_without_expected_type] theorem narrowed (f : Int → β) (a b c d : Int) (outside : ∀ k, k < c ∨ d < k → f k = unit) :
    B _ (range a b) f = B _ (range (max a c) (min b d)) f := by
  have away (low high : Int) (apart : ∀ k, low ≤ k → k ≤ high → k < c ∨ d < k) : B _ (range low high) f = unit :=
    h.idle fun k member => outside k (And.elim (apart k) (mem_range.1 member))
  by_cases some : max a c ≤ min b d
  · rw [range_append (max a c - 1) (by omega), Int.sub_add_cancel, range_append (a := max a c) (min b d) (by omega),
      h.append, h.append, away a _ (by omega), away (min b d + 1) _ (by omega), h.left, h.right]
  · rw [away a b (by omega), away _ _ (by omega)]

end Fold
end Lakatos.Words
