import Lakatos.Counting.Automata
import Lakatos.Induction.Tactics
import Lakatos.Laws.Lists
import Lakatos.Laws.Sums
import Lakatos.Lists.Basic

/-!
# The rules by which a condition on a word becomes a machine

Each is an equation, between propositions too. Its left side is found by unification, and fixes its right side. So a
derivation names rules and hardly any terms. `evaluate/words/` applies the same rules, under the same names.
-/

noncomputable section
namespace Lakatos.Words

variable {α β γ δ : Type} {a b c d i j k m : Int} {P P' Q Q' : Prop}

export Lakatos.Lists (count_nonneg len_map len_nonneg range_empty range_last)

/-! ## Congruence -/

/-- An equation that is cited more than once. -/
def shared (x : α) {y : α} (h : x = y) : Note (x = y) := ⟨h⟩

theorem becomes {x : α} (y : α) (h : x = y) : x = y := h

theorem evaluates {x : α} (y : α) (h : x = y) : x = y := h

theorem chain {x y z : α} (first : x = y) (second : y = z) : x = z := first.trans second

theorem holds (h : P) : P = True := eq_true h

theorem fails (h : ¬P) : P = False := eq_false h

theorem found_true [Decidable P] (h : decide P = true) : P = True := eq_true_of_decide h

theorem found_false [Decidable P] (h : decide P = false) : P = False := eq_false_of_decide h

theorem one (f : α → β) {x x'} (h : x = x') : f x = f x' := congrArg f h

theorem two (f : α → β → γ) {x x' y y'} (hx : x = x') (hy : y = y') : f x y = f x' y' := hx ▸ hy ▸ rfl

theorem three (f : α → β → γ → δ) {x x' y y' z z'} (hx : x = x') (hy : y = y') (hz : z = z') :
    f x y z = f x' y' z' := hx ▸ hy ▸ hz ▸ rfl

theorem listing {x x' : α} {xs xs'} (h : x = x') (rest : xs = xs') : x :: xs = x' :: xs' := h ▸ rest ▸ rfl

theorem of_and (p : P = P') (q : Q = Q') : (P ∧ Q) = (P' ∧ Q') := p ▸ q ▸ rfl
theorem of_or (p : P = P') (q : Q = Q') : (P ∨ Q) = (P' ∨ Q') := p ▸ q ▸ rfl
theorem of_implies (p : P = P') (q : Q = Q') : (P → Q) = (P' → Q') := p ▸ q ▸ rfl
theorem decided_and (p : P = False) : (P ∧ Q) = False := by simp [p]
theorem decided_or (p : P = True) : (P ∨ Q) = True := by simp [p]
theorem decided_implies (p : P = False) : (P → Q) = True := by simp [p]
theorem passed_and (p : P = True) (q : Q = Q') : (P ∧ Q) = Q' := by simp [p, q]
theorem passed_or (p : P = False) (q : Q = Q') : (P ∨ Q) = Q' := by simp [p, q]
theorem passed_implies (p : P = True) (q : Q = Q') : (P → Q) = Q' := by simp [p, q]
theorem and_true_right : (P ∧ True) = P := and_true P
theorem and_false_right : (P ∧ False) = False := and_false P
theorem or_true_right : (P ∨ True) = True := or_true P
theorem or_false_right : (P ∨ False) = P := or_false P
theorem implies_true_right : (P → True) = True := by simp
theorem zero_left : 0 + a = a := Int.zero_add a
theorem zero_right : a + 0 = a := Int.add_zero a

section
variable {x x' y y' : α} {_ : Decidable P}

theorem of_if (p : P = P') (hx : x = x') (hy : y = y') [Decidable P'] :
    (if P then x else y) = if P' then x' else y' := by subst p hx hy; congr
theorem taken_then (p : P = True) (h : x = x') : (if P then x else y) = x' := h ▸ if_pos (of_eq_true p)
theorem taken_else (p : P = False) (h : y = y') : (if P then x else y) = y' := h ▸ if_neg (of_eq_false p)
theorem inside_if (f : α → β) : f (if P then x else y) = if P then f x else f y := apply_ite ..

/-! ## Tests, and the registers that hold their results -/

theorem tested : (decide P = true) = P := decide_eq_true_eq
theorem untested : P = (decide P = true) := tested.symm
theorem tested_true : (true = true) = True := eq_self _
theorem tested_false : (false = true) = False := Bool.false_eq_true
theorem tested_if {s t : Bool} (hs : (s = true) = Q) (ht : (t = true) = Q') :
    ((if P then s else t) = true) = if P then Q else Q' := by split <;> assumption
theorem called {s t : Bool} (unfolded : s = t) (h : (t = true) = Q) : (s = true) = Q := unfolded ▸ h

@[irreducible] def flag (P : Prop) : Int := open Classical in if P then 1 else 0

theorem flagged : P = (flag P = 1) := by unfold flag; split <;> simp [*]
theorem of_flag (h : Q = P) : flag Q = if P then 1 else 0 := by subst h; unfold flag; congr
theorem demanded [Decidable Q] : Q = ((if Q then 1 else 0 : Int) = 1) := by split <;> simp [*]
theorem raised (h : (if P then 1 else 0 : Int) = 1) : P := by split at h <;> trivial

end

/-! ## Quantifiers, sums and comprehensions are all folds -/

/-- `B _ xs f` joins the values of `f` on `xs` with `op`. -/
structure Fold (B : (α : Type) → List α → (α → β) → β) (op : β → β → β) (unit : β) : Prop where
  empty : ∀ α f, B α [] f = unit
  first : ∀ α x xs f, B α (x :: xs) f = op (f x) (B α xs f)
  assoc : ∀ x y z, op (op x y) z = op x (op y z)
  left : ∀ x, op unit x = x
  right : ∀ x, op x unit = x

theorem fold_forall : Fold (fun _ xs f => ∀ x ∈ xs, f x) And True :=
  ⟨by simp, by simp, by simp [and_assoc], true_and, and_true⟩

theorem fold_exists : Fold (fun _ xs f => ∃ x ∈ xs, f x) Or False :=
  ⟨by simp, by simp, by simp [or_assoc], false_or, or_false⟩

theorem fold_sum : Fold (fun _ xs f => (xs.map f).sum) (· + · : Int → Int → Int) 0 :=
  ⟨by simp, by simp, Int.add_assoc, Int.zero_add, Int.add_zero⟩

theorem fold_flatmap : Fold (fun _ xs f => xs.flatMap f) (· ++ · : List β → _ → _) [] :=
  ⟨by simp, by simp, List.append_assoc, List.nil_append, List.append_nil⟩

section
variable {xs ys : List α} (same : xs = ys)
include same

theorem over_forall {f : α → Prop} : (∀ x ∈ xs, f x) = ∀ x ∈ ys, f x := same ▸ rfl
theorem over_exists {f : α → Prop} : (∃ x ∈ xs, f x) = ∃ x ∈ ys, f x := same ▸ rfl
theorem over_sum {f : α → Int} : (xs.map f).sum = (ys.map f).sum := same ▸ rfl
theorem over_flatmap {f : α → List β} : xs.flatMap f = ys.flatMap f := same ▸ rfl
theorem over_map {f : α → β} : xs.map f = ys.map f := same ▸ rfl

end

theorem range_ends (c d : Int) (h : a = c ∧ b = d) : range a b = range c d := h.1 ▸ h.2 ▸ rfl

theorem range_offsets (last : Int) (h : b = a + last) : range a b = (range 0 last).map fun k => a + k := by
  simp [range, h, show a + last + 1 - a = last + 1 by omega]

theorem by_places [Inhabited α] {xs : List α} : xs = (range 0 (len xs - 1)).map fun i => nth xs i :=
  List.ext_getElem (by simp [range, len]) fun _ h _ => by simp [range, nth, h]

namespace Fold
variable {B : (α : Type) → List α → (α → β) → β} {op : β → β → β} {unit : β} (h : Fold B op unit)
  {xs ys : List α} {x : α} {f : α → β}
include h

@[elab_without_expected_type] theorem nil : B _ [] f = unit := h.empty ..

@[elab_without_expected_type] theorem cons : B _ (x :: xs) f = op (f x) (B _ xs f) := h.first ..

@[elab_without_expected_type] theorem append : B _ (xs ++ ys) f = op (B _ xs f) (B _ ys f) := by
  induction xs <;> simp [h.nil, h.cons, h.left, h.assoc, *]

@[elab_without_expected_type] theorem map {g : γ → α} {zs} : B _ (zs.map g) f = B _ zs fun z => f (g z) := by
  induction zs <;> simp [h.nil, h.cons, *]

@[elab_without_expected_type] theorem flatmap {g : γ → List α} {zs} :
    B _ (List.flatMap g zs) f = B _ zs fun z => B _ (g z) f := by
  induction zs <;> simp [h.nil, h.cons, h.append, *]

@[elab_without_expected_type] theorem choice {_ : Decidable P} :
    B _ (if P then xs else ys) f = if P then B _ xs f else B _ ys f := by have := h; split <;> rfl

@[elab_without_expected_type] theorem filter {P : α → Prop} {_ : DecidablePred P} :
    B _ (xs.filter fun x => decide (P x)) f = B _ xs fun x => if P x then f x else unit := by
  induction xs with
  | nil => simp [h.nil]
  | cons x xs ih => by_cases kept : P x <;> simp [h.cons, h.left, kept, ih]

@[elab_without_expected_type] theorem last {f : Int → β} (some : a ≤ b) :
    B _ (range a b) f = op (B _ (range a (b - 1)) f) (f b) := by
  rw [range_last some, h.append, h.cons, h.nil, h.right]

theorem congr {g : α → β} (same : ∀ x ∈ xs, f x = g x) : B _ xs f = B _ xs g := by
  induction xs <;> simp_all [h.nil, h.cons]

/-- The last case of an inner quantifier is the same for every `k`. -/
theorem inner_forall (F : Int → Prop → β) (low : Int → Int) (Q : Int → Prop) (a b t : Int) [Decidable (Q t)]
    (some : ∀ k, a ≤ k → k ≤ b → low k ≤ t) :
    (B _ (range a b) fun k => F k (∀ i, low k ≤ i → i ≤ t → Q i)) =
      if Q t then B _ (range a b) fun k => F k (∀ i, low k ≤ i → i ≤ t - 1 → Q i)
      else B _ (range a b) fun k => F k False := by
  split <;> refine h.congr fun k member => congrArg _ ?_ <;> have := And.elim (some k) (mem_range.1 member) <;> grind

theorem inner_exists (F : Int → Prop → β) (low : Int → Int) (Q : Int → Prop) (a b t : Int) [Decidable (Q t)]
    (some : ∀ k, a ≤ k → k ≤ b → low k ≤ t) :
    (B _ (range a b) fun k => F k (∃ i, low k ≤ i ∧ i ≤ t ∧ Q i)) =
      if Q t then B _ (range a b) fun k => F k True
      else B _ (range a b) fun k => F k (∃ i, low k ≤ i ∧ i ≤ t - 1 ∧ Q i) := by
  split <;> refine h.congr fun k member => congrArg _ ?_ <;> have := And.elim (some k) (mem_range.1 member) <;> grind

end Fold

section
variable {xs ys : List α} {x : α} {p : α → Bool} {R : α → Prop}

theorem spanned_forall {R : Int → Prop} : (∀ k, a ≤ k → k ≤ b → R k) = ∀ k ∈ range a b, R k := by simp

theorem spanned_exists {R : Int → Prop} : (∃ k, a ≤ k ∧ k ≤ b ∧ R k) = ∃ k ∈ range a b, R k := by simp [and_assoc]

theorem spanned_sum {f : Int → Int} : sum a b f = ((range a b).map f).sum := by
  unfold sum range
  induction (b + 1 - a).toNat <;> simp_all [sumFrom, List.range_succ]

theorem as_sum (h : ∀ x, (p x = true) = R x) [DecidablePred R] :
    count xs p = (xs.map fun x => if R x then (1 : Int) else 0).sum := by
  induction xs with
  | nil => rfl
  | cons x xs ih => by_cases r : R x <;> simp [count, h, r] at ih ⊢ <;> omega

theorem as_decided (h : ∀ x, (p x = true) = R x) [DecidablePred R] : xs.filter p = xs.filter fun x => decide (R x) :=
  List.filter_congr fun x _ => by simp [← h]

theorem sum_members {ns : List Int} : ns.sum = (ns.map fun x => x).sum := by simp
theorem len_members : len xs = (xs.map fun _ => (1 : Int)).sum := by induction xs <;> simp_all [len] <;> omega
theorem as_exists : (x ∈ xs) = ∃ y ∈ xs, x = y := by simp
theorem map_joined {f : α → β} : xs.map f = xs.flatMap fun x => [f x] := List.map_eq_flatMap
theorem filter_joined : xs.filter p = (xs.filter p).flatMap fun x => [x] := by simp

/-! ## Places in lists -/

theorem measured (k : Int) (same : xs = ys) (h : len ys = k) : len xs = k := same ▸ h

theorem len_range (h : (a ≤ b + 1) = True) : len (range a b) = b + 1 - a := by
  have := of_eq_true h
  simp [len, range]; omega

theorem nth_range (h : (0 ≤ i ∧ a + i ≤ b) = True) : nth (range a b) i = a + i := by
  have := of_eq_true h
  simp [nth, range, show i.toNat < (b + 1 - a).toNat by omega]; omega

variable [Inhabited α] {w A : List α}

theorem nth_eq (h : 0 ≤ i ∧ i < len xs) : nth xs i = xs[i.toNat]'(by simp only [len] at h; omega) := by
  simp [nth, show i.toNat < xs.length by simp only [len] at h; omega]

theorem nth_map [Inhabited β] {f : α → β} (h : (0 ≤ i ∧ i < len xs) = True) : nth (xs.map f) i = f (nth xs i) := by
  rw [nth_eq (of_eq_true h), nth_eq (by simpa only [len_map] using of_eq_true h), List.getElem_map]

theorem picked {rest} (same : xs = ys) (place : i = j) (h : ys.drop j.toNat = x :: rest) : nth xs i = x := by
  simp [nth, same, place, ← List.head?_drop, h]

theorem letter_mem (letters : ∀ x ∈ w, x ∈ A) (h : 0 ≤ i ∧ i < len w) : nth w i ∈ A :=
  letters _ (nth_eq h ▸ List.getElem_mem _)

omit [Inhabited α] in
theorem measures (h : w ∈ words m A) : len w = max m 0 ∧ ∀ x ∈ w, x ∈ A :=
  have ⟨length, letters⟩ := of_mem_wordsOver h
  ⟨by simp only [len]; omega, letters⟩

omit [Inhabited α] in
theorem widths {rows : List (List α)} (letters : ∀ x ∈ rows, x ∈ words m A) (natural : 0 ≤ m) :
    (∀ x ∈ rows, len x = m) ∧ ∀ i, 0 ≤ i → i < len rows → len (nth rows i) = m :=
  have width (x) (h : x ∈ words m A) : len x = m := by have := (measures h).1; omega
  ⟨fun x member => width x (letters x member), fun _ low high => width _ (letter_mem letters ⟨low, high⟩)⟩

/-- A letter, cell by cell. -/
theorem letter {spell : α → α} (letters : ∀ x ∈ w, x ∈ A) (shape : ∀ x ∈ A, x = spell x)
    (k : Int) (place : i = j) (h : j = k ∧ 0 ≤ k ∧ k < len w) : nth w i = spell (nth w k) := by
  rw [place, h.1]; exact shape _ (letter_mem letters h.2)

theorem first_letter {spell : α → α} (letters : ∀ x ∈ w, x ∈ A)
    (shape : ∀ x ∈ A, x = spell x) (head k : Int) (place : i = j) (h : j = k ∧ 0 ≤ k ∧ k < head ∧ head ≤ len w) :
    nth w i = spell (nth (opening head w) k) := by
  rw [letter letters shape k place (by omega)]
  simp [nth, opening, show k.toNat < head.toNat by omega]

theorem by_value (letters : ∀ x ∈ w, x ∈ A) (part : α → β) (F : β → Prop) (values : List β) (i : Int)
    (all : ∀ x ∈ A, part x ∈ values) (h : (0 ≤ i ∧ i < len w) = True) :
    F (part (nth w i)) = ∃ v ∈ values, part (nth w i) = v ∧ F v :=
  propext ⟨fun here => ⟨_, all _ (letter_mem letters (of_eq_true h)), rfl, here⟩, fun ⟨_, _, same, there⟩ => same ▸ there⟩

theorem wraps_emod (k : Int) (h : 0 ≤ a - k * m ∧ a - k * m < m) : a % m = a - k * m := by
  rw [← Int.emod_eq_of_lt h.1 h.2, Int.sub_mul_emod_self_right]

theorem wraps_fmod (k : Int) (h : 0 ≤ a - k * m ∧ a - k * m < m) : a.fmod m = a - k * m := by
  rw [Int.fmod_eq_emod_of_nonneg _ (by omega), wraps_emod k h]

/-- Neighbours in a comprehension come from two places that it keeps, with none kept between them. -/
theorem neighbours (Q : α → α → Prop) (left right : Int → Int) {f : Int → α} {kept : Int → Prop} {_ : DecidablePred kept}
    (same : xs = ((range c d).filter fun k => decide (kept k)).map f)
    (places : ∀ i, left i = i - a ∧ right i = i - a + 1 ∧ b = len xs - 2 + a) :
    (∀ i, a ≤ i → i ≤ b → Q (nth xs (left i)) (nth xs (right i))) = ∀ k, c ≤ k → k ≤ d → kept k →
      ∀ j, c ≤ j → j ≤ k - 1 → kept j → (∀ l, j + 1 ≤ l → l ≤ k - 1 → ¬kept l) → Q (f j) (f k) := by
  have rising := List.pairwise_iff_getElem.1 ((range_rising c d).filter fun k => decide (kept k))
  have members (k) : k ∈ (range c d).filter (fun k => decide (kept k)) ↔ (c ≤ k ∧ k ≤ d) ∧ kept k := by simp
  generalize (range c d).filter _ = ks at same rising members
  have order (s t : Nat) (hs : s < ks.length) (ht : t < ks.length) : ks[s] < ks[t] ↔ s < t := by
    have := rising s t hs ht; have := rising t s ht hs; grind
  have size : b = ks.length - 2 + a := by simpa [same, len] using (places 0).2.2
  have value (s : Nat) (hs : s < ks.length) : nth xs s = f ks[s] := by simp [same, nth, hs]
  simp only [(places _).1, (places _).2.1]
  refine propext ⟨fun h k _ _ later j _ _ earlier between => ?_, fun h i low high => ?_⟩
  · obtain ⟨s, hs, rfl⟩ := List.getElem_of_mem ((members j).2 ⟨by omega, earlier⟩)
    obtain ⟨t, ht, rfl⟩ := List.getElem_of_mem ((members k).2 ⟨by omega, later⟩)
    have := (order s t hs ht).1 (by omega)
    obtain rfl : t = s + 1 := Decidable.byContradiction fun _ =>
      have hu : s + 1 < ks.length := by omega
      between ks[s + 1] (by have := order s _ hs hu; omega) (by have := order _ t hu ht; omega)
        ((members _).1 (List.getElem_mem hu)).2
    simpa [← value] using h (s + a) (by omega) (by omega)
  · obtain ⟨s, place⟩ := Int.eq_ofNat_of_zero_le (show 0 ≤ i - a by omega)
    have ⟨hs, ht⟩ : s < ks.length ∧ s + 1 < ks.length := by omega
    have ⟨_, earlier⟩ := (members _).1 (List.getElem_mem hs)
    have ⟨_, later⟩ := (members _).1 (List.getElem_mem ht)
    rw [place, ← Int.natCast_succ, value s hs, value _ ht]
    refine h _ (by omega) (by omega) later _ (by omega) (by have := order s _ hs ht; omega) earlier fun l _ _ also => ?_
    obtain ⟨u, hu, rfl⟩ := List.getElem_of_mem ((members l).2 ⟨by omega, also⟩)
    have := order s u hs hu; have := order u _ hu ht; omega

/-! ## Sums that matter only up to a cap, or modulo a number -/

theorem capped (F : Int → Prop) (cap : Int) (h : ∀ x, F x ↔ F (min x cap)) : F a = F (min a cap) := propext (h a)

theorem min_add (ha : 0 ≤ a) (hb : 0 ≤ b) (hc : 0 ≤ c) : min (a + b) c = min (min a c + min b c) c := by omega
theorem emod_add : (a + b) % m = (a % m + b % m) % m := Int.add_emod ..
theorem emod_sub : (a - b) % m = (a % m - b % m) % m := Int.sub_emod ..
theorem emod_mul : (a * b) % m = (a % m * (b % m)) % m := Int.mul_emod ..
theorem as_remainder : (m ∣ a) = (a % m = 0) := propext Int.dvd_iff_emod_eq_zero

theorem natural_if {_ : Decidable P} (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ if P then a else b := by split <;> assumption

theorem natural_add (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ a + b := Int.add_nonneg ha hb

theorem natural_mul (ha : 0 ≤ a) (hb : 0 ≤ b) : 0 ≤ a * b := Int.mul_nonneg ha hb

theorem natural_of (same : a = b) (h : 0 ≤ b) : 0 ≤ a := same ▸ h

theorem natural_abs : 0 ≤ abs a := by unfold abs; omega

theorem natural_span {f : Int → Int} (h : ∀ k, 0 ≤ f k) : 0 ≤ sum a b f := sum_nonneg fun k _ _ => h k

omit [Inhabited α] in
theorem natural_sum {f : α → Int} (h : ∀ x, 0 ≤ f x) : 0 ≤ (xs.map f).sum := by
  induction xs with
  | nil => exact Int.le_refl 0
  | cons x xs ih => exact Int.add_nonneg (h x) ih

theorem holds_of_nth (all : ∀ x ∈ xs, R x) (beyond : R default) : R (nth xs i) := by
  by_cases h : i.toNat < xs.length <;> simp [nth, h, all, beyond]

theorem natural_letter {w A : List Int} (letters : ∀ x ∈ w, x ∈ A) (h : ∀ x ∈ A, 0 ≤ x) : 0 ≤ nth w i :=
  holds_of_nth (fun x member => h x (letters x member)) (Int.le_refl 0)

theorem natural_cell {w A : List (List Int)} (letters : ∀ x ∈ w, x ∈ A) (h : ∀ x ∈ A, ∀ y ∈ x, 0 ≤ y) :
    0 ≤ nth (nth w i) j :=
  natural_letter (fun _ => id) (holds_of_nth (R := fun x => ∀ y ∈ x, 0 ≤ y) (fun x member => h x (letters x member)) nofun)

end
end Lakatos.Words
