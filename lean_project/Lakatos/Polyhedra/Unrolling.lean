import Statements.Decisions
import Statements.Enumerators
import Lakatos.Laws.Lists
import Lakatos.Laws.Powers
import Lakatos.Laws.Sums

/-!
# Words of a fixed length, cell by cell

The tactic `unroll` writes a count over words as nested sums, and writes out every list, quantifier and sum whose length
is a numeral.
-/

namespace Lakatos.Polyhedra
variable {α β : Type} {xs : List α} {x : α} {f : α → Int} {a b k : Int}

def over (xs : List α) (f : α → Int) : Int := (xs.map f).sum

theorem over_nil : over [] f = 0 := rfl

theorem over_cons : over (x :: xs) f = f x + over xs f := rfl

theorem over_map {g : β → α} {ys : List β} : over (ys.map g) f = over ys fun y => f (g y) := by simp [over, Function.comp_def]

theorem over_filter {p : α → Bool} : over (xs.filter p) f = over xs fun x => if p x = true then f x else 0 := by
  induction xs <;> grind [over_nil, over_cons]

theorem over_flatMap {g : β → List α} {ys : List β} : over (ys.flatMap g) f = over ys fun y => over (g y) f := by
  induction ys <;> simp_all [over]

theorem range_cons (h : a ≤ b) : range a b = a :: range (a + 1) b := by
  rw [range, range, show (b + 1 - a).toNat = (b + 1 - (a + 1)).toNat + 1 by omega, List.range_succ_eq_map]
  simp; omega

theorem over_range {f : Int → Int} : over (range a b) f = sum a b f := by
  rw [range, sum]
  induction (b + 1 - a).toNat <;> simp_all [over, sumFrom, List.range_succ]

private theorem words_succ (h : 0 < k) : words k xs = xs.flatMap fun x => (words (k - 1) xs).map (x :: ·) := by
  rw [words, show k.toNat = (k - 1).toNat + 1 by omega]; rfl

private theorem words_zero (h : k ≤ 0) : words k xs = [[]] := by rw [words, show k.toNat = 0 by omega]; rfl

theorem over_words {f : List α → Int} (h : 0 < k) :
    over (words k xs) f = over xs fun x => over (words (k - 1) xs) fun w => f (x :: w) := by
  simp only [words_succ h, over_flatMap, over_map]

theorem over_no_words {f : List α → Int} (h : k ≤ 0) : over (words k xs) f = f [] := by simp [words_zero h, over]

theorem forall_words {P : List α → Prop} (h : 0 < k) :
    (∀ w ∈ words k xs, P w) ↔ ∀ x ∈ xs, ∀ w ∈ words (k - 1) xs, P (x :: w) := by
  simp only [words_succ h, List.forall_mem_flatMap, List.forall_mem_map]

theorem forall_no_words {P : List α → Prop} (h : k ≤ 0) : (∀ w ∈ words k xs, P w) ↔ P [] := by simp [words_zero h]

theorem sum_over {xs : List Int} : xs.sum = over xs fun x => x := by simp [over]

theorem count_over {p : α → Bool} : count xs p = over xs fun x => if p x = true then 1 else 0 := by
  induction xs <;> grind [count, over_nil, over_cons]

theorem len_over : len xs = over xs fun _ => 1 := by
  induction xs <;> grind [len, over_nil, over_cons]

section
variable {P : Int → Prop}

theorem forall_first (h : a ≤ b) : (∀ i, a ≤ i → i ≤ b → P i) ↔ P a ∧ ∀ i, a + 1 ≤ i → i ≤ b → P i := by grind

theorem forall_none (h : b < a) : (∀ i, a ≤ i → i ≤ b → P i) ↔ True := by grind

theorem exists_first (h : a ≤ b) : (∃ i, a ≤ i ∧ i ≤ b ∧ P i) ↔ P a ∨ ∃ i, a + 1 ≤ i ∧ i ≤ b ∧ P i := by grind

theorem exists_none (h : b < a) : (∃ i, a ≤ i ∧ i ≤ b ∧ P i) ↔ False := by grind

end

theorem either {c P R : Prop} [Decidable c] : (if c then P else R) ↔ c ∧ P ∨ ¬c ∧ R := by grind

theorem ite_sum {c : Prop} [Decidable c] {f : Int → Int} :
    (if c then sum a b f else 0) = sum a b fun k => if c then f k else 0 := by
  split
  · rfl
  · exact (sum_eq_zero fun _ _ _ => rfl).symm

/-- `insertRising` with no comparison. -/
def bubble (x : Int) : List Int → List Int
  | [] => [x]
  | y :: ys => min x y :: bubble (max x y) ys

def Rising : List Int → Prop
  | x :: y :: ys => x ≤ y ∧ Rising (y :: ys)
  | _ => True

theorem sort_nil : sort ([] : List Int) = [] := rfl

theorem sort_cons {xs : List Int} : sort (a :: xs) = bubble a (sort xs) := by
  have least {x : Int} {ys : List Int} (h : ∀ y ∈ ys, x ≤ y) : insertRising x ys = x :: ys := by
    cases ys <;> simp_all [insertRising]
  suffices ∀ ys : List Int, ys.Pairwise (· ≤ ·) → ∀ x, insertRising x ys = bubble x ys from this _ (sort_rising xs) a
  intro ys rising
  induction rising with
  | nil => exact fun _ => rfl
  | cons first _ ih =>
    intro x
    rw [insertRising, bubble, ← ih]
    split
    · rw [Int.min_eq_left ‹_›, Int.max_eq_right ‹_›, least first]
    · rw [Int.min_eq_right (by omega), Int.max_eq_left (by omega)]

theorem eq_sort {xs : List Int} : xs = sort xs ↔ Rising xs := by
  constructor
  · intro same
    have rising : xs.Pairwise (· ≤ ·) := by rw [same]; exact sort_rising xs
    clear same
    fun_induction Rising xs with
    | case1 x y ys ih => exact ⟨List.rel_of_pairwise_cons rising List.mem_cons_self, ih rising.of_cons⟩
    | case2 => trivial
  · intro rising
    induction xs with
    | nil => rfl
    | cons x xs ih =>
      obtain _ | ⟨y, ys⟩ := xs
      · rfl
      show _ = insertRising x (sort (y :: ys))
      rw [← ih rising.2, insertRising, if_pos rising.1]

theorem sort_eq {xs : List Int} : sort xs = xs ↔ Rising xs := eq_comm.trans eq_sort

theorem listMin_cons {xs : List Int} : listMin (a :: xs) = xs.foldl min a := rfl

theorem listMax_cons {xs : List Int} : listMax (a :: xs) = xs.foldl max a := rfl

/-- Each case knows the test as a rule for `unroll`, which leaves its terms alone. -/
theorem fork {c : Prop} {decides : Decidable c} (yes : c = True → k = a) (no : c = False → k = b) : k = @ite _ c decides a b := by
  by_cases h : c <;> simp_all

end Polyhedra

open Polyhedra

scoped macro "unroll" "[" rules:Lean.Parser.Tactic.simpLemma,* "]" : tactic =>
  `(tactic| simp -failIfUnchanged (maxSteps := 2000000) only [↓reduceIte, ↓count_over, ↓len_over, ↓sum_over, ↓over_nil,
    ↓over_cons, ↓over_map, ↓over_filter, ↓over_flatMap, ↓over_range, ↓over_words, ↓over_no_words, over_nil, over_cons,
    over_map, over_filter, over_flatMap, over_range, over_words, ↓forall_words, ↓forall_no_words, ↓sum_first, ↓sum_empty,
    ↓forall_first, ↓forall_none, ↓exists_first, ↓exists_none, ↓List.forall_mem_cons, ↓Lists.exists_cons,
    ↓Lists.forall_nil, ↓Lists.exists_nil, List.forall_mem_cons, Lists.exists_cons, Lists.forall_nil, Lists.exists_nil,
    ↓eq_sort, ↓sort_eq, ↓mem_range, range_cons, Lists.range_empty, Rising,
    sort_nil, sort_cons, bubble, listMin_cons, listMax_cons, List.foldl_cons, List.foldl_nil, nth, List.getD_cons_zero,
    List.getD_cons_succ, List.map_cons, List.map_nil, List.flatMap_cons, List.flatMap_nil, List.filter_nil,
    List.filter_cons_of_pos, List.filter_cons_of_neg, List.reverse_cons, List.reverse_nil, List.cons_append, List.nil_append,
    List.sum_cons, List.sum_nil, List.mem_cons, List.not_mem_nil, List.cons.injEq, reduceCtorEq, abs, Int.max_eq_left,
    Int.max_eq_right, Int.min_eq_left, Int.min_eq_right, neg_one_pow, mul_sum, sum_mul, ite_sum,
    Int.add_zero, Rat.add_zero, ne_eq, decide_eq_true_eq,
    Bool.ite_eq_true_distrib, Bool.false_eq_true, either, true_and, and_true, false_and, and_false, true_or, or_true, false_or,
    or_false, true_implies, false_implies, implies_true, not_true_eq_false, not_false_eq_true, Int.reduceNeg, Int.reduceAdd,
    Int.reduceSub, Int.reduceMul, Int.reduceDiv, Int.reduceMod, Int.reducePow, Int.reduceEq, Int.reduceLT, Int.reduceLE,
    Int.reduceDvd, Int.reduceToNat, $rules,*])

end Lakatos
