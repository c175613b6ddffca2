import Statements.Lists

/-!
# Deciding bounded quantifiers and searches

These instances let a statement stand in a `count` or an `if`. The kernel checks that each decides what it says, so this
file need not be read.
-/

namespace Lakatos

variable {a b k : Int} {p : Int → Bool} {P : Int → Prop}

@[simp] theorem mem_range : k ∈ range a b ↔ a ≤ k ∧ k ≤ b := by
  simp only [range, List.mem_map, List.mem_range]
  exact ⟨fun ⟨_, _, _⟩ => by omega, fun _ => ⟨(k - a).toNat, by omega, by omega⟩⟩

instance decidableForallBetween [DecidablePred P] : Decidable (∀ k, a ≤ k → k ≤ b → P k) :=
  decidable_of_iff ((range a b).all fun k => P k) (by simp)

instance decidableExistsBetween [DecidablePred P] : Decidable (∃ k, a ≤ k ∧ k ≤ b ∧ P k) :=
  decidable_of_iff ((range a b).any fun k => P k) (by simp [and_assoc])

theorem search_spec (p : Int → Bool) (N : Nat) (a : Int) :
    match search p N a with
    | some k => IsLeast a p k
    | none => ∀ j, a ≤ j → p j → a + N ≤ j := by
  induction N generalizing a with
  | zero => exact fun j _ _ => by omega
  | succ N ih =>
    rw [search]
    by_cases here : p a
    · rw [if_pos here]; exact ⟨Int.le_refl a, here, fun _ h _ => h⟩
    have later (j) (low : a ≤ j) (has : p j) : a + 1 ≤ j := Int.lt_iff_le_and_ne.2 ⟨low, fun same => here (same ▸ has)⟩
    have ih := ih (a + 1)
    rw [if_neg here]
    split at ih
    · exact ⟨by have := ih.1; omega, ih.2.1, fun j low has => ih.2.2 j (later j low has) has⟩
    · exact fun j low has => by have := ih j (later j low has) has; omega

theorem Occurs.isLeast (h : Occurs a p) : IsLeast a p (least a p) := by
  have ⟨k, low, has⟩ := h
  have some : ∃ k, IsLeast a p k := by
    have found := search_spec p (k + 1 - a).toNat a
    split at found
    · exact ⟨_, found⟩
    · have := found k low has; omega
  have near := search_spec p (2 ^ 32) a
  unfold least
  generalize search p (2 ^ 32) a = found at near
  cases found
  · exact Classical.epsilon_spec some
  · exact near

/-- It ends only if the answer is yes. -/
instance : Decidable (Occurs a p) :=
  decidable_of_iff (a ≤ least a p ∧ p (least a p)) ⟨fun h => ⟨_, h⟩, fun h => ⟨h.isLeast.1, h.isLeast.2.1⟩⟩

end Lakatos
