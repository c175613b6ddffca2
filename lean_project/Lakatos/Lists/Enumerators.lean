import Lakatos.Lists.Basic
import Statements.Enumerators

/-! # What each enumerator lists, and that it lists nothing twice -/

namespace Lakatos
open List

variable {α β : Type} {xs w : List α} {n : Int} {parts : List Int}

/-- Lists that start differently are different. -/
private theorem nodup_prefixed {choices : List β} {first : β → α} {rest : β → List (List α)}
    (firsts : (choices.map first).Nodup) (rests : ∀ c ∈ choices, (rest c).Nodup) :
    (choices.flatMap fun c => (rest c).map (first c :: ·)).Nodup := by
  refine pairwise_flatMap.2 ⟨fun c member => pairwise_map.2 ((rests c member).imp (by simp)), ?_⟩
  exact (pairwise_map.1 firsts).imp fun differ => by simp only [forall_mem_map]; simp [differ]

theorem mem_words : w ∈ words n xs ↔ w.length = n.toNat ∧ ∀ x ∈ w, x ∈ xs := by
  unfold words
  induction n.toNat generalizing w with
  | zero => cases w <;> simp [wordsOver]
  | succ n ih => cases w <;> simp [wordsOver, ih] <;> grind

theorem nodup_words (h : xs.Nodup) : (words n xs).Nodup := by
  unfold words
  induction n.toNat with
  | zero => exact pairwise_singleton ..
  | succ n ih => exact nodup_prefixed (first := fun x => x) (by simpa using h) fun _ _ => ih

theorem mem_subsets : w ∈ subsets xs ↔ w <+ xs := by
  induction xs generalizing w with
  | nil => simp [subsets]
  | cons x xs ih => simp only [subsets, mem_append, mem_map, ih, sublist_cons_iff, eq_comm, and_comm]

theorem nodup_subsets (h : xs.Nodup) : (subsets xs).Nodup := by
  induction xs with
  | nil => exact pairwise_singleton ..
  | cons x xs ih =>
    have ⟨absent, h⟩ := nodup_cons.1 h
    refine nodup_append.2 ⟨ih h, pairwise_map.2 ((ih h).imp (by simp)), fun s without t within same => ?_⟩
    obtain ⟨t, _, rfl⟩ := mem_map.1 within
    exact absent ((mem_subsets.1 without).subset (same ▸ mem_cons_self))

theorem map_fst_picks (xs : List α) : (picks xs).map (·.1) = xs := by
  induction xs <;> simp_all [picks, Function.comp_def]

theorem perm_of_mem_picks {pick : α × List α} (h : pick ∈ picks xs) : pick.1 :: pick.2 ~ xs := by
  induction xs generalizing pick with
  | nil => cases h
  | cons x xs ih =>
    rcases mem_cons.1 h with rfl | h
    · exact .rfl
    · obtain ⟨inner, member, rfl⟩ := mem_map.1 h
      exact (Perm.swap x inner.1 inner.2).trans ((ih member).cons x)

theorem mem_permutations : w ∈ permutations xs ↔ w ~ xs := by
  unfold permutations
  generalize size : xs.length = N
  induction N generalizing w xs with
  | zero => simp [arrangements, length_eq_zero_iff.1 size]
  | succ N ih =>
    have rest {pick w} (h : pick ∈ picks xs) := @ih pick.2 w (by simpa [size] using (perm_of_mem_picks h).length_eq)
    simp only [arrangements, mem_flatMap, mem_map]
    constructor
    · rintro ⟨pick, h, w, member, rfl⟩
      exact (((rest h).1 member).cons _).trans (perm_of_mem_picks h)
    · intro same
      obtain _ | ⟨x, w⟩ := w
      · simpa [size] using same.length_eq
      obtain ⟨pick, h, rfl⟩ := mem_map.1 ((map_fst_picks xs).symm ▸ same.subset mem_cons_self)
      exact ⟨pick, h, w, (rest h).2 (same.trans (perm_of_mem_picks h).symm).cons_inv, rfl⟩

theorem nodup_permutations (h : xs.Nodup) : (permutations xs).Nodup := by
  unfold permutations
  generalize xs.length = N
  induction N generalizing xs with
  | zero => exact pairwise_singleton ..
  | succ N ih =>
    exact nodup_prefixed (first := Prod.fst) ((map_fst_picks xs).symm ▸ h) fun _ member =>
      ih ((perm_of_mem_picks member).nodup_iff.2 h).of_cons

private theorem length_le_sum (h : ∀ k ∈ parts, 0 < k) : parts.length ≤ parts.sum := by
  induction parts with
  | nil => exact Int.le_refl 0
  | cons k parts ih =>
    have ⟨_, h⟩ := forall_mem_cons.1 h
    have := ih h
    simp only [length_cons, sum_cons]; omega

private theorem mem_compositionsUpTo {N : Nat} (enough : n ≤ N) :
    parts ∈ compositionsUpTo N n ↔ (∀ k ∈ parts, 0 < k) ∧ parts.sum = n := by
  induction parts generalizing N n with
  | nil => cases N <;> simp only [compositionsUpTo] <;> split <;> simp <;> omega
  | cons k parts ih =>
    have := @length_le_sum parts
    cases N with
    | zero => simp only [compositionsUpTo]; split <;> simp <;> grind
    | succ N =>
      have ih := @ih (n - k) N
      simp only [compositionsUpTo]; split <;> simp <;> grind

theorem mem_compositions : parts ∈ compositions n ↔ (∀ k ∈ parts, 0 < k) ∧ parts.sum = n :=
  mem_compositionsUpTo (by omega)

theorem nodup_compositions (n : Int) : (compositions n).Nodup := by
  unfold compositions
  generalize n.toNat = N
  induction N generalizing n with
  | zero => rw [compositionsUpTo]; split <;> simp
  | succ N ih =>
    rw [compositionsUpTo]; split
    · simp
    · exact nodup_prefixed (first := fun k => k) (by simpa using nodup_range 1 n) fun _ _ => ih _

private theorem mem_partitionsUpTo {N : Nat} {most : Int} (enough : n ≤ N) :
    parts ∈ partitionsUpTo N most n ↔ (∀ k ∈ parts, 0 < k) ∧ parts.sum = n ∧ (most :: parts).Pairwise (· ≥ ·) := by
  induction parts generalizing N n most with
  | nil => cases N <;> simp only [partitionsUpTo] <;> split <;> simp <;> omega
  | cons k parts ih =>
    have := @length_le_sum parts
    cases N with
    | zero => simp only [partitionsUpTo]; split <;> simp <;> grind
    | succ N =>
      have ih := @ih (n - k) N k
      simp only [pairwise_cons] at ih
      simp only [partitionsUpTo]; split <;> simp <;> grind

theorem mem_partitions : parts ∈ partitions n ↔ (∀ k ∈ parts, 0 < k) ∧ parts.sum = n ∧ parts.Pairwise (· ≥ ·) := by
  rw [partitions, mem_partitionsUpTo (by omega), pairwise_cons]
  refine and_congr_right fun positive => and_congr_right fun total => and_iff_right fun k member => ?_
  obtain ⟨before, after, rfl⟩ := append_of_mem member
  have := length_le_sum (parts := before) fun k h => positive k (by simp [h])
  have := length_le_sum (parts := after) fun k h => positive k (by simp [h])
  simp only [sum_append, sum_cons] at total
  omega

theorem nodup_partitions (n : Int) : (partitions n).Nodup := by
  suffices ∀ N most n, (partitionsUpTo N most n).Nodup from this ..
  intro N most n
  induction N generalizing most n with
  | zero => rw [partitionsUpTo]; split <;> simp
  | succ N ih =>
    rw [partitionsUpTo]; split
    · simp
    · exact nodup_prefixed (first := fun k => k) (by simpa using nodup_range 1 _) fun _ _ => ih ..

end Lakatos
