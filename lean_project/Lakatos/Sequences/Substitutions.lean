import Lakatos.Laws.Lists
import Lakatos.Real.Continuity
import Statements.Decisions

/-!
# The infinite word that a substitution gives, and the places of its letters

Give each letter a real step, so that the steps of its image add up to `μ` times its own. The substitution then multiplies
the height of each prefix by `μ`. So the heights before each letter stay in an interval, if these intervals pass one finite
test. Where the steps are `r - 1` for one letter and `-1` for the others, this bounds `r * n` less the place of its `n`-th copy.
-/

noncomputable section
namespace Lakatos.Substitution
open Lean.Grind

variable {σ : Int → List Int} {letters s w : List Int} {c : Int} {i k : Nat}

def iterate (σ : Int → List Int) (s : List Int) : Nat → List Int
  | 0 => s
  | k + 1 => (iterate σ s k).flatMap σ

def power (σ : Int → List Int) (j : Nat) (c : Int) : List Int := iterate σ [c] j

private theorem iterate_add (j : Nat) : iterate σ s (k + j) = (iterate σ s k).flatMap (power σ j) := by
  induction j with
  | zero => exact (List.flatMap_singleton' _).symm
  | succ j ih => rw [← Nat.add_assoc, iterate, ih, List.flatMap_assoc]; rfl

/-- `W` lists the words that the substitution makes of `s`. -/
def Stages (W : Int → List Int) (σ : Int → List Int) (s : List Int) : Prop := ∀ k : Nat, W k = iterate σ s k

theorem stages (W : Int → List Int) (σ s) (zero : W 0 = s) (next : ∀ k, 0 < k → W k = (W (k - 1)).flatMap σ) :
    Stages W σ s := fun k => by
  induction k with
  | zero => exact zero
  | succ k ih => rw [next _ (by omega), Int.natCast_succ, Int.add_sub_cancel, ih]; rfl

theorem Stages.every {W} (h : Stages W σ s) (stage : Int → Int) (j r : Nat) (linear : ∀ k, stage k = j * k + r) :
    Stages (fun k => W (stage k)) (power σ j) (iterate σ s r) := fun k => by
  refine (congrArg W (linear k)).trans ((h (j * k + r)).trans ?_)
  induction k with
  | zero => simp [iterate]
  | succ k ih => rw [iterate, ← ih, ← iterate_add]; congr 1; grind

/-! ## The limit -/

/-- Each word is a proper prefix of the next. -/
abbrev Grows (σ : Int → List Int) (letters s : List Int) : Prop :=
  (∀ c ∈ s, c ∈ letters) ∧ (∀ c ∈ letters, σ c ≠ [] ∧ ∀ d ∈ σ c, d ∈ letters) ∧ s <+: s.flatMap σ ∧ s ≠ s.flatMap σ

def limit (σ : Int → List Int) (s : List Int) (i : Nat) : Int := (iterate σ s (i + 1)).getD i 0

private theorem Grows.mem (h : Grows σ letters s) : ∀ k, ∀ c ∈ iterate σ s k, c ∈ letters
  | 0 => h.1
  | k + 1 => List.forall_mem_flatMap.2 fun c member => (h.2.1 c (h.mem k c member)).2

private theorem Grows.next (h : Grows σ letters s) : ∀ k, ∃ c rest, iterate σ s (k + 1) = iterate σ s k ++ c :: rest
  | 0 => by
    obtain ⟨_ | ⟨c, rest⟩, same⟩ := h.2.2.1
    · exact absurd (by simpa using same) h.2.2.2
    · exact ⟨c, rest, same.symm⟩
  | k + 1 => by
    have ⟨c, rest, same⟩ := h.next k
    have ⟨d, more, image⟩ := List.exists_cons_of_ne_nil (h.2.1 c (h.mem (k + 1) c (by simp [same]))).1
    refine ⟨d, more ++ rest.flatMap σ, (congrArg (List.flatMap σ) same).trans ?_⟩
    simp [image, iterate]

private theorem Grows.long (h : Grows σ letters s) : ∀ k, k ≤ (iterate σ s k).length
  | 0 => Nat.zero_le _
  | k + 1 => by have ⟨_, _, same⟩ := h.next k; have := h.long k; simp [same]; omega

private theorem Grows.extends (h : Grows σ letters s) (le : i ≤ k) : iterate σ s i <+: iterate σ s k := by
  induction le with
  | refl => exact List.prefix_refl _
  | @step k _ ih => have ⟨_, _, same⟩ := h.next k; exact ih.trans ⟨_, same.symm⟩

private theorem Grows.limit_eq (h : Grows σ letters s) (inside : i < (iterate σ s k).length) :
    limit σ s i = (iterate σ s k)[i] := by
  have own : i < (iterate σ s (i + 1)).length := h.long _
  rw [limit, ← List.getElem_eq_getD (h := own), (h.extends (Nat.le_max_left k (i + 1))).getElem inside,
    (h.extends (Nat.le_max_right k (i + 1))).getElem own]

/-- A letter, as it is read from the first word that is long enough. -/
theorem Stages.read {W} (h : Stages W σ s) (grows : Grows σ letters s) (p : Int → Bool) (i : Int) (natural : 0 ≤ i)
    (tests : ∀ k, p k = true ↔ i < len (W k)) :
    Occurs 0 p ∧ 0 ≤ least 0 p ∧ i < len (W (least 0 p)) ∧ nth (W (least 0 p)) i = limit σ s i.toNat := by
  have occurs : Occurs 0 p :=
    ⟨(i.toNat + 1 : Nat), by omega, (tests _).2 (by have := grows.long (i.toNat + 1); rw [h, len]; omega)⟩
  have ⟨low, passes, _⟩ := occurs.isLeast
  refine ⟨occurs, low, (tests _).1 passes, ?_⟩
  obtain ⟨k, same⟩ := Int.eq_ofNat_of_zero_le low
  have inside : i.toNat < (iterate σ s k).length := by have := (tests _).1 passes; rw [same, h, len] at this; omega
  rw [same, h, grows.limit_eq inside, nth, ← List.getElem_eq_getD (h := inside)]

theorem same_letter {a : Int} {x : Nat → Int} (h : a = x i) (place : i = k) : a = c ↔ x k = c := by rw [h, place]

/-! ## The places of a letter -/

/-- How often `c` comes among the first `i` letters. -/
def tally (x : Nat → Int) (c : Int) : Nat → Int
  | 0 => 0
  | i + 1 => tally x c i + if x i = c then 1 else 0

private theorem Grows.often (h : Grows σ letters s) {j : Nat} (reaches : ∀ d ∈ letters, c ∈ power σ j d) (i : Nat) :
    ∃ k, i ≤ k ∧ limit σ s k = c := by
  have many (w : List Int) (over : ∀ d ∈ w, d ∈ letters) : w.length ≤ (w.flatMap (power σ j)).count c := by
    induction w with
    | nil => simp
    | cons d w ih =>
      have ⟨first, rest⟩ := List.forall_mem_cons.1 over
      have := List.count_pos_iff.2 (reaches d first); have := ih rest
      rw [List.flatMap_cons, List.count_append, List.length_cons]; omega
  have enough := Nat.le_trans (h.long (i + 1)) (many _ (h.mem _))
  rw [← iterate_add, ← List.take_append_drop i (iterate ..), List.count_append] at enough
  have few := Nat.le_trans (List.count_le_length (a := c)) (List.length_take_le i (iterate σ s (i + 1 + j)))
  have ⟨k, inside, found⟩ := List.getElem_of_mem (List.count_pos_iff.1 (show 0 < ((iterate σ s (i + 1 + j)).drop i).count c by omega))
  exact ⟨i + k, by omega, (h.limit_eq _).trans (List.getElem_drop.symm.trans found)⟩

/-- `u` goes from each copy of `c` to the next, where letter `i` has the place `i + offset`. It is `defined` throughout. -/
structure Visits (x : Nat → Int) (c offset first : Int) (u : Int → Int) (defined : Int → Bool) (q : Int → Bool) : Prop where
  next : ∀ n, first < n → u n = least (u (n - 1) + 1) q
  goes_on : ∀ n, first < n → defined (n - 1) = true → Occurs (u (n - 1) + 1) q → defined n = true
  tests : ∀ k, offset ≤ k → (q k = true ↔ x (k - offset).toNat = c)

private theorem tally_between {x : Nat → Int} (le : i ≤ k) (none : ∀ j, i ≤ j → j < k → x j ≠ c) : tally x c k = tally x c i := by
  induction le with
  | refl => rfl
  | @step k le ih => rw [tally, if_neg (none k le (by omega)), ih fun j _ _ => none j ‹_› (by omega), Int.add_zero]

private theorem Visits.place {x offset first u defined q} (h : Visits x c offset first u defined q)
    (often : ∀ i, ∃ k, i ≤ k ∧ x k = c) {n : Int} (later : first < n) (known : defined (n - 1) = true)
    (after : u (n - 1) + 1 = i + offset) :
    defined n = true ∧ ∃ k : Nat, u n = k + offset ∧ x k = c ∧ tally x c k = tally x c i := by
  have tests (k : Nat) : q (k + offset) = true ↔ x k = c := by simpa using h.tests (k + offset) (by omega)
  have occurs : Occurs (u (n - 1) + 1) q := have ⟨k, _, found⟩ := often i; ⟨k + offset, by omega, (tests k).2 found⟩
  have ⟨low, passes, earliest⟩ := h.next n later ▸ occurs.isLeast
  obtain ⟨k, same⟩ : ∃ k : Nat, u n = k + offset := ⟨(u n - offset).toNat, by omega⟩
  refine ⟨h.goes_on n later known occurs, k, same, (tests k).1 (same ▸ passes), tally_between (by omega) fun j _ _ found => ?_⟩
  have := earliest (j + offset) (by omega) ((tests j).2 found)
  omega

private theorem Visits.places {x offset first u defined q} (h : Visits x c offset first u defined q)
    (often : ∀ i, ∃ k, i ≤ k ∧ x k = c) (known : defined first = true) (after : u first + 1 = i + offset) (n : Int)
    (later : first < n) :
    defined n = true ∧ ∃ k : Nat, u n = k + offset ∧ x k = c ∧ tally x c k = tally x c i + n - first - 1 := by
  by_cases start : n - 1 = first
  · have ⟨known, k, facts⟩ := h.place (i := i) often later (start ▸ known) (start ▸ after)
    exact ⟨known, k, by omega⟩
  have ⟨known, j, _, found, _⟩ := h.places often known after (n - 1) (by omega)
  have ⟨known, k, facts⟩ := h.place (i := j + 1) often later known (by omega)
  rw [tally, if_pos found] at facts
  exact ⟨known, k, by omega⟩
termination_by (n - first).toNat
decreasing_by omega

/-! ## Numbers `a + b * sqrt d` -/

abbrev Surd := Int × Int

namespace Surd
variable {d : Int} {root : Real} {a b : Surd}

abbrev value (root : Real) (a : Surd) : Real := a.1 + a.2 * root

def add (a b : Surd) : Surd := (a.1 + b.1, a.2 + b.2)

def mul (d : Int) (a b : Surd) : Surd := (a.1 * b.1 + d * a.2 * b.2, a.1 * b.2 + a.2 * b.1)

abbrev Less (d : Int) (a b : Surd) : Prop :=
  let p := b.1 - a.1; let q := b.2 - a.2
  0 < p ∧ (0 ≤ q ∨ d * (q * q) < p * p) ∨ 0 < q ∧ p * p < d * (q * q)

abbrev AtMost (d : Int) (a b : Surd) : Prop := a = b ∨ Less d a b

private theorem value_add : (add a b).value root = a.value root + b.value root := by
  simp only [value, add, Ring.intCast_add]; grobner

private theorem value_mul (square : root * root = d) : (mul d a b).value root = a.value root * b.value root := by
  simp only [value, mul, Ring.intCast_add, Ring.intCast_mul]; grobner

private theorem pos_of_square {x y : Real} (positive : 0 ≤ x) (h : y * y < x * x) : 0 < x + y := by
  refine Classical.byContradiction fun low => ?_
  have := OrderedRing.mul_nonneg (a := -(x + y)) (b := x - y) (by grind) (by grind)
  grind

private theorem Less.lt (natural : 0 ≤ root) (square : root * root = d) (h : Less d a b) : a.value root < b.value root := by
  obtain ⟨p, hp⟩ : ∃ p, b.1 - a.1 = p := ⟨_, rfl⟩
  obtain ⟨q, hq⟩ : ∃ q, b.2 - a.2 = q := ⟨_, rfl⟩
  have gap : b.value root - a.value root = p + q * root := by simp only [value, ← hp, ← hq, Ring.intCast_sub]; clear h; grobner
  have squared : (q * root) * (q * root) = d * (q * q) := by clear h; grobner
  simp only [Less, hp, hq, ← Real.intCast_lt, ← Real.intCast_le, Ring.intCast_mul, Ring.intCast_zero, ← squared] at h
  have sign (h : (0 : Real) ≤ q) := OrderedRing.mul_nonneg h natural
  have one := @pos_of_square p (q * root)
  have other := @pos_of_square (q * root) p
  clear hp hq squared square
  generalize (q : Real) * root = y, a.value root = u, b.value root = v at *
  grind only

private theorem AtMost.le (natural : 0 ≤ root) (square : root * root = d) (h : AtMost d a b) : a.value root ≤ b.value root := by
  rcases h with rfl | h
  · grind only
  · have := h.lt natural square; grind only

end Surd

/-! ## Heights -/

/-- All numbers are in `sqrt radicand`. The letter `c` has the step `slope - unit`, and any other `-unit`. -/
structure Certificate where
  (radicand c unit : Int)
  slope : Surd
  /-- Twice the factor by which the substitution multiplies a height. -/
  factor : Surd
  /-- The open interval of the heights before each letter. -/
  bounds : List (Int × Surd × Surd)

namespace Certificate
variable (C : Certificate) {root : Real}

def low (d : Int) : Surd := ((C.bounds.lookup d).getD default).1

def high (d : Int) : Surd := ((C.bounds.lookup d).getD default).2

private def step (d : Int) : Surd := Surd.add (if d = C.c then C.slope else (0, 0)) (-C.unit, 0)

private def twice (a : Surd) : Surd := Surd.add a a

private def rise : List Int → Surd
  | [] => (0, 0)
  | d :: w => Surd.add (C.step d) (rise w)

/-- Whether the word stays in bounds, when twice the height before it lies between `a` and `b`. -/
private def covers : List Int → Surd → Surd → Bool
  | [], _, _ => true
  | d :: w, a, b =>
    (∀ e ∈ [a, b], (twice (C.low d)).AtMost C.radicand e ∧ e.AtMost C.radicand (twice (C.high d))) &&
      (a = b → (twice (C.low d)).Less C.radicand a ∧ a.Less C.radicand (twice (C.high d))) &&
      covers w (a.add (twice (C.step d))) (b.add (twice (C.step d)))

def check (σ : Int → List Int) (letters s : List Int) : Bool :=
  C.covers s (0, 0) (0, 0) && (C.factor = (0, 0) ∨ Surd.Less C.radicand C.factor (0, 0) ∨ Surd.Less C.radicand (0, 0) C.factor) &&
    letters.all fun d => twice (C.rise (σ d)) = C.factor.mul C.radicand (C.step d) &&
      C.covers (σ d) (C.factor.mul C.radicand (C.low d)) (C.factor.mul C.radicand (C.high d))

private def Fits (root : Real) : List Int → Real → Prop
  | [], _ => True
  | d :: w, y => ((C.low d).value root < y ∧ y < (C.high d).value root) ∧ Fits root w (y + (C.step d).value root)

variable {C}

private theorem value_zero : Surd.value root (0, 0) = 0 := by simp only [Surd.value, Ring.intCast_zero]; grobner

private theorem fits_append {v : List Int} {y : Real} (first : C.Fits root w y)
    (second : C.Fits root v (y + (C.rise w).value root)) : C.Fits root (w ++ v) y := by
  induction w generalizing y with
  | nil => rwa [rise, value_zero, Semiring.add_zero] at second
  | cons d w ih => exact ⟨first.1, ih first.2 (by rwa [rise, Surd.value_add, ← Semiring.add_assoc] at second)⟩

private abbrev Between (root : Real) (a b : Surd) (z : Real) : Prop :=
  a.value root < z ∧ z < b.value root ∨ b.value root < z ∧ z < a.value root ∨ a = b ∧ a.value root = z

variable (natural : 0 ≤ root) (square : root * root = C.radicand)
include natural square

private theorem fits_of_covers {a b : Surd} {y : Real} (h : C.covers w a b) (between : Between root a b (y + y)) :
    C.Fits root w y := by
  induction w generalizing a b y with
  | nil => trivial
  | cons d w ih =>
    simp only [covers, Bool.and_eq_true, decide_eq_true_eq, List.forall_mem_cons] at h
    obtain ⟨⟨⟨⟨h1, h2⟩, ⟨h3, h4⟩, _⟩, point⟩, rest⟩ := h
    replace h1 := h1.le natural square; replace h2 := h2.le natural square
    replace h3 := h3.le natural square; replace h4 := h4.le natural square
    replace point (same) := (point same).imp (·.lt natural square) (·.lt natural square)
    refine ⟨?_, ih rest ?_⟩ <;> clear ih rest square <;> simp only [Between, twice, Surd.value_add] at *
    all_goals generalize Surd.value root = value at *; grind only

private theorem fits_image {y : Real} (h : C.check σ letters s) (over : ∀ d ∈ w, d ∈ letters) (fits : C.Fits root w y) :
    C.Fits root (w.flatMap σ) (C.factor.value root * y / 2) := by
  simp only [check, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  induction w generalizing y with
  | nil => trivial
  | cons d w ih =>
    have ⟨letter, over⟩ := List.forall_mem_cons.1 over
    have ⟨scales, covers⟩ := h.2 d letter
    have scales := congrArg (Surd.value root) scales
    rw [twice, Surd.value_add, Surd.value_mul square] at scales
    refine fits_append (fits_of_covers natural square covers ?_) (cast (congrArg _ ?_) (ih over fits.2))
    · have ⟨low, high⟩ := fits.1
      rw [show ∀ z : Real, z / 2 + z / 2 = z from fun z => by clear h ih scales square; grind only]
      simp only [Between, Surd.value_mul square]
      rcases h.1.2 with zero | sign | sign
      · exact .inr (.inr ⟨by simp [zero, Surd.mul], by rw [zero, value_zero, Semiring.zero_mul, Semiring.zero_mul]⟩)
      all_goals replace sign := sign.lt natural square; rw [value_zero] at sign
      · exact .inr (.inl ⟨OrderedRing.mul_lt_mul_of_neg_left high sign, OrderedRing.mul_lt_mul_of_neg_left low sign⟩)
      · exact .inl ⟨OrderedRing.mul_lt_mul_of_pos_left low sign, OrderedRing.mul_lt_mul_of_pos_left high sign⟩
    · clear h ih square covers fits
      generalize Surd.value root = value at *
      grind only

private theorem heights (grows : Grows σ letters s) (h : C.check σ letters s) (i : Nat) :
    let y := C.slope.value root * tally (limit σ s) C.c i - C.unit * (i : Int)
    (C.low (limit σ s i)).value root < y ∧ y < (C.high (limit σ s i)).value root := by
  let height (i : Nat) : Real := C.slope.value root * tally (limit σ s) C.c i - C.unit * (i : Int)
  have next (i) : height i + (C.step (limit σ s i)).value root = height (i + 1) := by
    clear square h grows
    simp only [height, tally, step, Int.natCast_succ]
    split <;> simp only [Surd.value, Surd.add, Ring.intCast_add, Ring.intCast_neg, Ring.intCast_zero, Ring.intCast_one] <;> grobner
  have zero : height 0 = 0 := by clear square next; simp only [height, tally, Int.natCast_zero, Ring.intCast_zero]; grobner
  have fits (k) : C.Fits root (iterate σ s k) 0 := by
    induction k with
    | zero =>
      refine fits_of_covers natural square (Bool.and_eq_true_iff.1 (Bool.and_eq_true_iff.1 h).1).1 (.inr (.inr ⟨rfl, ?_⟩))
      rw [value_zero, Semiring.add_zero]
    | succ k ih =>
      have := fits_image natural square h (grows.mem k) ih
      rwa [Semiring.mul_zero, Field.div_eq_mul_inv, Semiring.zero_mul] at this
  have rest (j) (inside : j ≤ i) : C.Fits root ((iterate σ s (i + 1)).drop j) (height j) := by
    induction j with
    | zero => exact zero ▸ fits _
    | succ j ih =>
      have inside : j < (iterate σ s (i + 1)).length := Nat.lt_of_lt_of_le (by omega) (grows.long _)
      have ih := ih (by omega)
      rw [List.drop_eq_getElem_cons inside, ← grows.limit_eq inside] at ih
      exact next j ▸ ih.2
  have last := rest i (Nat.le_refl i)
  rw [List.drop_eq_getElem_cons (grows.long _), ← grows.limit_eq] at last
  exact last.1

/-- Bounds on the height before the `n`-th place, which has `n - skipped` copies before it. The value at `first` may be a
place too. -/
theorem places {offset first : Int} {u defined q} (grows : Grows σ letters s) (j i : Nat) (skipped start : Int) (a b : Surd)
    (visits : Visits (limit σ s) C.c offset first u defined q)
    (h : C.check σ letters s ∧ (∀ d ∈ letters, C.c ∈ power σ j d) ∧ defined first = true ∧ u first + 1 = i + offset ∧
      tally (limit σ s) C.c i + skipped = first + 1 ∧ a.AtMost C.radicand (C.low C.c) ∧ (C.high C.c).AtMost C.radicand b ∧
      (first < start ∨ first = start ∧ 0 < i ∧ limit σ s (i - 1) = C.c)) (n : Int) (later : start ≤ n) :
    let y := C.slope.value root * ((n : Real) - skipped) - C.unit * ((u n : Real) - offset)
    defined n = true ∧ a.value root < y ∧ y < b.value root := by
  have ⟨checks, reaches, known, after, before, low, high, opens⟩ := h
  have ⟨known, k, place, found, copies⟩ : defined n = true ∧ ∃ k : Nat, u n = k + offset ∧ limit σ s k = C.c ∧
      tally (limit σ s) C.c k = tally (limit σ s) C.c i + n - first - 1 := by
    refine Decidable.byCases (visits.places (grows.often reaches) known after n) fun _ => ?_
    obtain ⟨rfl, _, found⟩ : n = first ∧ 0 < i ∧ limit σ s (i - 1) = C.c := by omega
    obtain ⟨k, rfl⟩ : ∃ k, i = k + 1 := ⟨i - 1, by omega⟩
    exact ⟨known, k, by omega, found, by rw [tally, if_pos (show limit σ s k = C.c from found)]; omega⟩
  have bounds := heights natural square grows checks k
  rw [found, show tally (limit σ s) C.c k = n - skipped by omega, show (k : Int) = u n - offset by omega,
    Ring.intCast_sub, Ring.intCast_sub] at bounds
  exact ⟨known, Std.lt_of_le_of_lt (low.le natural square) bounds.1, Std.lt_of_lt_of_le bounds.2 (high.le natural square)⟩

end Certificate

theorem square (d : Int) (natural : 0 ≤ d := by decide) {x : Real} (same : x = d := by grind only) : x.sqrt * x.sqrt = d := by
  rw [← Semiring.pow_two, same, Real.sq_sqrt (by rw [← Ring.intCast_zero]; exact Real.intCast_le.2 natural)]

end Lakatos.Substitution
