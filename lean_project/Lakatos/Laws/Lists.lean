import Lakatos.Lists.Basic

/-!
# The laws of the functions on lists

Most of them are folds. Each has its value at `[]`, at `x :: xs` and at `xs ++ ys`, and if the order of the members does
not matter, at a rearrangement. `prove/laws/lists.py` relies on the pattern of these names.
-/

namespace Lakatos.Lists
open List

variable {α β : Type} {a x y : α} {xs ys : List α} {f : α → β} {g : α → List β} {p : α → Bool} {P : α → Prop}
  {c : Prop} {i m n : Int}

theorem len_nil : len ([] : List α) = 0 := rfl
theorem len_cons : len (x :: xs) = 1 + len xs := by simp [len, Int.add_comm]
theorem len_append : len (xs ++ ys) = len xs + len ys := by simp [len]
theorem len_perm (h : xs ~ ys) : len xs = len ys := by simp [len, h.length_eq]
theorem len_map : len (xs.map f) = len xs := by simp [len]
theorem len_nonneg : 0 ≤ len xs := Int.natCast_nonneg _
theorem len_filter_le : len (xs.filter p) ≤ len xs := Int.ofNat_le.2 (length_filter_le ..)

theorem member_nil : a ∈ ([] : List α) ↔ False := by simp
theorem member_cons : a ∈ x :: xs ↔ a = x ∨ a ∈ xs := mem_cons
theorem member_append : a ∈ xs ++ ys ↔ a ∈ xs ∨ a ∈ ys := mem_append
theorem member_perm (h : xs ~ ys) : a ∈ xs ↔ a ∈ ys := h.mem_iff

theorem forall_nil : (∀ x ∈ ([] : List α), P x) ↔ True := by simp
theorem forall_cons : (∀ y ∈ x :: xs, P y) ↔ P x ∧ ∀ y ∈ xs, P y := forall_mem_cons
theorem forall_append : (∀ y ∈ xs ++ ys, P y) ↔ (∀ y ∈ xs, P y) ∧ ∀ y ∈ ys, P y := forall_mem_append
theorem forall_perm (h : xs ~ ys) : (∀ y ∈ xs, P y) ↔ ∀ y ∈ ys, P y := by simp [h.mem_iff]
theorem forall_congr (h : xs = ys) : (∀ y ∈ xs, P y) ↔ ∀ y ∈ ys, P y := h ▸ Iff.rfl

theorem exists_nil : (∃ x ∈ ([] : List α), P x) ↔ False := by simp
theorem exists_cons : (∃ y ∈ x :: xs, P y) ↔ P x ∨ ∃ y ∈ xs, P y := by simp
theorem exists_append : (∃ y ∈ xs ++ ys, P y) ↔ (∃ y ∈ xs, P y) ∨ ∃ y ∈ ys, P y := by grind
theorem exists_perm (h : xs ~ ys) : (∃ y ∈ xs, P y) ↔ ∃ y ∈ ys, P y := by simp [h.mem_iff]
theorem exists_congr (h : xs = ys) : (∃ y ∈ xs, P y) ↔ ∃ y ∈ ys, P y := h ▸ Iff.rfl

theorem map_nil : ([] : List α).map f = [] := rfl
theorem map_cons : (x :: xs).map f = f x :: xs.map f := rfl
theorem map_append : (xs ++ ys).map f = xs.map f ++ ys.map f := List.map_append

theorem flatmap_nil : ([] : List α).flatMap g = [] := rfl
theorem flatmap_cons : (x :: xs).flatMap g = g x ++ xs.flatMap g := flatMap_cons
theorem flatmap_append : (xs ++ ys).flatMap g = xs.flatMap g ++ ys.flatMap g := flatMap_append

/-- That a test which is printed as a `Bool` says what the proposition says. -/
scoped macro "same_test" : tactic => `(tactic| first | exact Iff.rfl | exact decide_eq_true_iff | simp)

theorem filter_nil : ([] : List α).filter p = [] := rfl
theorem filter_cons {_ : Decidable c} (h : p x = true ↔ c := by same_test) :
    (x :: xs).filter p = if c then x :: xs.filter p else xs.filter p := by simp [List.filter_cons, h]
theorem filter_append : (xs ++ ys).filter p = xs.filter p ++ ys.filter p := List.filter_append ..

theorem count_nil : count [] p = 0 := rfl
theorem count_cons {_ : Decidable c} (h : p x = true ↔ c := by same_test) :
    count (x :: xs) p = (if c then 1 else 0) + count xs p := by grind [Lakatos.count]
theorem count_append : count (xs ++ ys) p = count xs p + count ys p := by simp [Lakatos.count]
theorem count_perm (h : xs ~ ys) : count xs p = count ys p := by simp [Lakatos.count, h.countP_eq]
theorem count_nonneg : 0 ≤ count xs p := Int.natCast_nonneg _
theorem count_le : count xs p ≤ len xs := Int.ofNat_le.2 countP_le_length

theorem reverse_nil : ([] : List α).reverse = [] := rfl
theorem reverse_cons : (x :: xs).reverse = xs.reverse ++ [x] := List.reverse_cons
theorem reverse_append : (xs ++ ys).reverse = ys.reverse ++ xs.reverse := List.reverse_append

section
open Lean.Grind
variable [CommRing α]

theorem list_sum_nil : ([] : List α).sum = 0 := rfl
theorem list_sum_cons : (x :: xs).sum = x + xs.sum := rfl
theorem list_sum_append : (xs ++ ys).sum = xs.sum + ys.sum := by
  induction xs <;> simp only [nil_append, cons_append, list_sum_nil, list_sum_cons] <;> grind only
theorem list_sum_perm (h : xs ~ ys) : xs.sum = ys.sum := by
  induction h <;> (try simp only [list_sum_cons]) <;> grind only

theorem list_prod_nil : listProd ([] : List α) = 1 := rfl
theorem list_prod_cons : listProd (x :: xs) = x * listProd xs := rfl
theorem list_prod_append : listProd (xs ++ ys) = listProd xs * listProd ys := by
  induction xs <;> simp only [nil_append, cons_append, list_prod_nil, list_prod_cons] <;> grind only
theorem list_prod_perm (h : xs ~ ys) : listProd xs = listProd ys := by
  induction h <;> (try simp only [list_prod_cons]) <;> grind only
end

theorem nth_zero [Inhabited α] (h : i ≤ 0) : nth (x :: xs) i = x := by simp [nth, Int.toNat_of_nonpos h]
theorem nth_later [Inhabited α] (h : 1 ≤ i) : nth (x :: xs) i = nth xs (i - 1) := by
  rw [nth, show i.toNat = (i - 1).toNat + 1 by omega]; rfl

theorem list_min_single : listMin [m] = m := rfl
theorem list_min_cons {ns : List Int} : listMin (m :: n :: ns) = min m (listMin (n :: ns)) := by
  simp [listMin, min?_cons (x := m), min?_cons' (x := n)]
theorem list_max_single : listMax [m] = m := rfl
theorem list_max_cons {ns : List Int} : listMax (m :: n :: ns) = max m (listMax (n :: ns)) := by
  simp [listMax, max?_cons (x := m), max?_cons' (x := n)]

theorem range_empty (h : n < m) : range m n = [] := by simp [Lakatos.range]; omega
theorem range_last (h : m ≤ n) : range m n = range m (n - 1) ++ [n] := by
  rw [Lakatos.range, show (n + 1 - m).toNat = (n - 1 + 1 - m).toNat + 1 by omega, range_succ, List.map_append]
  simp [Lakatos.range]; omega

theorem sort_eq_of_perm {ms ns : List Int} (h : ms ~ ns) : sort ms = sort ns :=
  ((sort_perm ms).trans (h.trans (sort_perm ns).symm)).eq_of_pairwise (fun _ _ _ _ => Int.le_antisymm)
    (sort_rising ms) (sort_rising ns)

end Lakatos.Lists
