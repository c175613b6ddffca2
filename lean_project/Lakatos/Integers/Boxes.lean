import Lakatos.Algebra.Expression
import Lakatos.Algebra.Formula
import Lakatos.Integers.Ranges
import Lakatos.Laws.Fibonacci
import Lakatos.Laws.Roots

/-!
# Refuting facts box by box

A `Plan` cuts the space of the variables into boxes, which may be unbounded, and names for each box a fact that interval
arithmetic shows to be false throughout it.
-/

namespace Lakatos.Interval
open Algebra

/-- A function, with the range of its values on two ranges. -/
structure Operation where
  denote : Int → Int → Int
  range : Range → Range → Range
  has {r s : Range} {x y : Int} : r.Has x → s.Has y → (range r s).Has (denote x y)

inductive Atom
  | le (a b : Expr Operation)
  | lt (a b : Expr Operation)
  | eq (a b : Expr Operation)
  | dvd (a b : Expr Operation)
  | prime (a : Expr Operation)

inductive Plan
  /-- The fact of this number is false throughout the box. -/
  | refute (fact : Nat)
  /-- Variable `i` is at most `c`, or greater. -/
  | cut (i : Nat) (c : Int) (below above : Plan)

noncomputable section

namespace Operation

/-- A function that is monotone from 0 on. -/
abbrev rising (f : Int → Int) (monotone : ∀ {a b}, 0 ≤ a → a ≤ b → f a ≤ f b) : Operation where
  denote x _ := f x
  range r _ := .when (atLeast 0 r.low) (r.image f) .all
  has h _ := Range.has_when (fun test => h.image
    (fun _ low => monotone (le_of_atLeast (low ▸ above_some.2 (Int.le_refl _)) test))
    fun _ => monotone (le_of_atLeast h.1 test)) Range.has_all

abbrev const (k : Int) : Operation := ⟨fun _ _ => k, fun _ _ => .point k, fun _ _ => Range.has_point⟩
abbrev ipow : Operation := ⟨pow, .pow, .pow⟩
abbrev ediv : Operation := ⟨(· / ·), .ediv, .ediv⟩
abbrev emod : Operation := ⟨(· % ·), .emod, .emod⟩
abbrev gcd : Operation := ⟨Lakatos.gcd, .gcd, .gcd⟩
abbrev lcm : Operation := ⟨Lakatos.lcm, .lcm, .lcm⟩
abbrev max : Operation := ⟨Max.max, .max, .max⟩
abbrev min : Operation := ⟨Min.min, fun r s => (r.neg.max s.neg).neg,
  fun {_ _ x y} a b => (by omega : -Max.max (-x) (-y) = Min.min x y) ▸ (a.neg.max b.neg).neg⟩
abbrev abs : Operation :=
  ⟨fun x _ => Lakatos.abs x, fun r _ => r.size.positive, fun a _ => abs_eq_natAbs _ ▸ a.size.positive⟩
abbrev factorial := rising Lakatos.factorial factorial_le_factorial
abbrev fib := rising Lakatos.fib fib_le_fib
abbrev isqrt := rising Lakatos.isqrt isqrt_le_isqrt

end Operation

abbrev value (xs : List Int) (e : Expr Operation) : Int := e.denote Operation.denote (entry 0 xs)

abbrev Atom.Holds (xs : List Int) (f : Atom) : Prop :=
  f.rec (fun a b => value xs a ≤ value xs b) (fun a b => value xs a < value xs b) (fun a b => value xs a = value xs b)
    (fun a b => value xs a ∣ value xs b) fun a => Prime (value xs a)

def range (box : Nat → Range) (e : Expr Operation) : Range :=
  e.rec box (fun n => .point (.ofNat n)) (fun _ => .neg) (fun _ _ => .add) (fun _ _ a b => a.add b.neg) (fun _ _ => .mul)
    (fun _ k a => a.npow k) fun f _ _ => f.range

/-- Whether each member of `r`, with `gap` added, is at most each member of `s`. -/
def Range.below (gap : Int) (r s : Range) : Bool := atLeast gap (both Int.add s.low r.negHigh)

def Range.same (r s : Range) (truth : Bool) : Bool :=
  truth.rec ((r.below 1 s).or' (s.below 1 r)) ((r.below 0 s).and' (s.below 0 r))

/-- Whether the atom surely has this truth value throughout the box. -/
def Atom.surely (box : Nat → Range) (f : Atom) : Bool → Bool :=
  f.rec (fun a b truth => truth.rec ((range box b).below 1 (range box a)) ((range box a).below 0 (range box b)))
    (fun a b truth => truth.rec ((range box b).below 0 (range box a)) ((range box a).below 1 (range box b)))
    (fun a b => (range box a).same (range box b))
    (fun a b truth => (((range box a).same (.point 0) true).and' ((range box b).same (.point 0) truth)).or'
      (((range box b).size.positive.emod (range box a).size.positive).same (.point 0) truth))
    (fun a truth => (range box a).value.rec (truth.not'.and' ((range box a).below 1 (.point 2)))
      fun p => decide (Prime p) == truth)

def update (box : Nat → Range) (i : Nat) (r : Range) (j : Nat) : Range := Bool.rec (box j) r (Nat.beq j i)

def Plan.check (facts : List (Formula Atom)) (plan : Plan) : (Nat → Range) → Bool :=
  plan.rec (fun k box => (entry (.other 0) facts k).surely (·.surely box) false) fun i c _ _ below above box =>
    (below (update box i ⟨(box i).low, some (Int.neg c)⟩)).and'
      (above (update box i ⟨some (Int.add c 1), (box i).negHigh⟩))

end

variable {box : Nat → Range} {xs : List Int} {ps : List Prop} {r s : Range} {x y : Int}

theorem range_has (inside : ∀ i, (box i).Has (entry 0 xs i)) (e : Expr Operation) : (range box e).Has (value xs e) := by
  induction e with
  | num k => exact Range.has_point
  | atom i => exact inside i
  | neg _ a => exact a.neg
  | add _ _ a b => exact a.add b
  | sub _ _ a b => exact a.add b.neg
  | mul _ _ a b => exact a.mul b
  | pow _ k a => exact a.npow k
  | binary f _ _ a b => exact f.has a b

theorem Range.Has.below {gap : Int} (hr : r.Has x) (hs : s.Has y) (test : r.below gap s = true) : x + gap ≤ y := by
  have := le_of_atLeast (hs.add hr.neg).1 test
  omega

/-- A three-valued test of `P` is right whenever it is sure. -/
def Sound (surely : Bool → Bool) (P : Prop) : Prop := (surely true = true → P) ∧ (surely false = true → ¬P)

theorem Range.Has.same (hr : r.Has x) (hs : s.Has y) : Sound (r.same s) (x = y) := by
  refine ⟨fun test => ?_, fun test => ?_⟩
  · have := (and'_iff.1 test).imp (hr.below hs) (hs.below hr); omega
  · have := (or'_iff.1 test).imp (hr.below hs) (hs.below hr); omega

theorem Atom.sound (inside : ∀ i, (box i).Has (entry 0 xs i)) (f : Atom) : Sound (f.surely box) (f.Holds xs) := by
  have has := range_has inside
  cases f with
  | le a b | lt a b =>
    refine ⟨fun test => ?_, fun test => ?_⟩ <;> dsimp only [Atom.Holds]
    · have := (has a).below (has b) test; omega
    · have := (has b).below (has a) test; omega
  | eq a b => exact (has a).same (has b)
  | dvd a b =>
    have zero := ((has a).same (Range.has_point (x := 0))).1
    have multiple := (has b).same (Range.has_point (x := 0))
    have remainder := ((has b).size.positive.emod (has a).size.positive).same (Range.has_point (x := 0))
    rw [← Int.dvd_iff_emod_eq_zero, Int.natAbs_dvd, Int.dvd_natAbs] at remainder
    refine ⟨fun test => (or'_iff.1 test).elim (fun h => ?_) remainder.1, fun test =>
      (or'_iff.1 test).elim (fun h => ?_) remainder.2⟩ <;>
      dsimp only [Atom.Holds] <;> rw [zero (and'_iff.1 h).1, Int.zero_dvd]
    · exact multiple.1 (and'_iff.1 h).2
    · exact multiple.2 (and'_iff.1 h).2
  | prime a =>
    dsimp only [Atom.surely, Atom.Holds]
    cases known : (range box a).value with
    | none => exact ⟨nofun, fun test prime =>
      by have := (has a).below (Range.has_point (x := 2)) test; have := prime.1; omega⟩
    | some p => rw [(has a).value known]; simp [Sound]

theorem absurd_of_refuted (inside : ∀ i, (box i).Has (entry 0 xs i)) (facts : List (Formula Atom)) (k : Nat)
    (test : (entry (.other 0) facts k).surely (·.surely box) false = true) : Contradictory (Atom.Holds xs) ps facts := by
  induction facts generalizing k with
  | nil => contradiction
  | cons f facts ih =>
    cases k with
    | zero => exact (absurd · (f.of_surely (fun a _ truth => truth.rec (a.sound inside).2 (a.sound inside).1) false test))
    | succ k => exact fun _ => ih k test

theorem Plan.sound {facts : List (Formula Atom)} (plan : Plan) (inside : ∀ i, (box i).Has (entry 0 xs i))
    (check : plan.check facts box = true) : Contradictory (Atom.Holds xs) ps facts := by
  induction plan generalizing box with
  | refute k => exact absurd_of_refuted inside facts k check
  | cut i c _ _ below above =>
    have updated {r : Range} (h : r.Has (entry 0 xs i)) (j : Nat) : (update box i r j).Has (entry 0 xs j) := by
      unfold update
      cases same : Nat.beq j i
      · exact inside j
      · exact Nat.eq_of_beq_eq_true same ▸ h
    by_cases side : entry 0 xs i ≤ c
    · exact below (updated (r := ⟨_, some (-c)⟩) ⟨(inside i).1, above_some.2 (Int.neg_le_neg side)⟩)
        (and'_iff.1 check).1
    · exact above (updated (r := ⟨_, _⟩) ⟨above_some.2 (Int.not_le.1 side), (inside i).2⟩) (and'_iff.1 check).2

/-- Facts that a plan refutes cannot all hold. -/
theorem by_boxes (facts : List (Formula Atom)) (plan : Plan) (xs : List Int) (ps : List Prop)
    (check : plan.check facts (fun _ => .all) = true) : Contradictory (Atom.Holds xs) ps facts :=
  plan.sound (fun _ => Range.has_all) check

/-! Interval arithmetic is sharper on some ways of writing a comparison than on others. -/

theorem rearranged_eq {a b c d : Int} (h : a = b) (same : b - a = d - c := by algebra) : c = d := by omega

theorem rearranged_le {a b c d : Int} (h : a ≤ b) (same : b - a = d - c := by algebra) : c ≤ d := by omega

theorem rearranged_lt {a b c d : Int} (h : a < b) (same : b - a = d - c := by algebra) : c < d := by omega

end Lakatos.Interval
