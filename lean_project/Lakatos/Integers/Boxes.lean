import Lakatos.Integers.Fibonacci
import Lakatos.Integers.Ranges

/-!
# Refuting facts box by box

A `Plan` cuts the space of the variables into boxes, which may be unbounded, and names for each box a fact that interval
arithmetic shows to be false throughout it.
-/

namespace Lakatos.Interval

inductive Expr
  | num (k : Int)
  | var (i : Nat)
  | neg (a : Expr)
  | add (a b : Expr)
  | sub (a b : Expr)
  | mul (a b : Expr)
  | npow (a : Expr) (k : Nat)
  | ipow (a b : Expr)
  | ediv (a b : Expr)
  | emod (a b : Expr)
  | gcd (a b : Expr)
  | lcm (a b : Expr)
  | max (a b : Expr)
  | min (a b : Expr)
  | abs (a : Expr)
  | factorial (a : Expr)
  | fib (a : Expr)
  | isqrt (a : Expr)

inductive Formula
  | le (a b : Expr)
  | lt (a b : Expr)
  | eq (a b : Expr)
  | dvd (a b : Expr)
  | prime (a : Expr)
  /-- A proposition of which nothing is known. -/
  | other (i : Nat)
  | not (p : Formula)
  | and (p q : Formula)
  | or (p q : Formula)
  | implies (p q : Formula)
  | iff (p q : Formula)

inductive Plan
  /-- The fact of this number is false throughout the box. -/
  | refute (fact : Nat)
  /-- Variable `i` is at most `c`, or greater. -/
  | cut (i : Nat) (c : Int) (below above : Plan)

noncomputable section

abbrev Expr.denote (xs : List Int) (e : Expr) : Int :=
  e.rec (fun k => k) (entry 0 xs) (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b) (fun _ _ a b => a * b)
    (fun _ k a => a ^ k) (fun _ _ a b => pow a b) (fun _ _ a b => a / b) (fun _ _ a b => a % b)
    (fun _ _ a b => Lakatos.gcd a b) (fun _ _ a b => Lakatos.lcm a b) (fun _ _ a b => Max.max a b)
    (fun _ _ a b => Min.min a b) (fun _ a => Lakatos.abs a) (fun _ a => Lakatos.factorial a) (fun _ a => Lakatos.fib a)
    (fun _ a => Lakatos.isqrt a)

abbrev Formula.denote (xs : List Int) (ps : List Prop) (f : Formula) : Prop :=
  f.rec (fun a b => a.denote xs ≤ b.denote xs) (fun a b => a.denote xs < b.denote xs)
    (fun a b => a.denote xs = b.denote xs)
    (fun a b => a.denote xs ∣ b.denote xs) (fun a => Prime (a.denote xs)) (entry True ps) (fun _ p => ¬p)
    (fun _ _ p q => p ∧ q) (fun _ _ p q => p ∨ q) (fun _ _ p q => p → q) (fun _ _ p q => p ↔ q)

/-- For a function that is monotone from 0 on. -/
def Range.rising (f : Int → Int) (r : Range) : Range := .when (atLeast 0 r.low) (r.image f) .all

def Expr.range (box : Nat → Range) (e : Expr) : Range :=
  e.rec .point box (fun _ => .neg) (fun _ _ => .add) (fun _ _ a b => a.add b.neg) (fun _ _ => .mul)
    (fun _ k a => a.npow k)
    (fun _ _ => .pow) (fun _ _ => .ediv) (fun _ _ => .emod) (fun _ _ => .gcd) (fun _ _ => .lcm) (fun _ _ => .max)
    (fun _ _ a b => (a.neg.max b.neg).neg) (fun _ a => a.size.positive) (fun _ => .rising Lakatos.factorial)
    (fun _ => .rising Lakatos.fib) (fun _ => .rising Lakatos.isqrt)

/-- Whether each member of `r`, with `gap` added, is at most each member of `s`. -/
def Range.below (gap : Int) (r s : Range) : Bool := atLeast gap (both Int.add s.low r.negHigh)

def Range.same (r s : Range) (truth : Bool) : Bool :=
  truth.rec ((r.below 1 s).or' (s.below 1 r)) ((r.below 0 s).and' (s.below 0 r))

/-- Whether the formula surely has this truth value throughout the box. -/
def Formula.surely (box : Nat → Range) (f : Formula) : Bool → Bool :=
  f.rec (fun a b truth => truth.rec ((b.range box).below 1 (a.range box)) ((a.range box).below 0 (b.range box)))
    (fun a b truth => truth.rec ((b.range box).below 0 (a.range box)) ((a.range box).below 1 (b.range box)))
    (fun a b => (a.range box).same (b.range box))
    (fun a b truth => (((a.range box).same (.point 0) true).and' ((b.range box).same (.point 0) truth)).or'
      (((b.range box).size.positive.emod (a.range box).size.positive).same (.point 0) truth))
    (fun a truth => (a.range box).value.rec (truth.not'.and' ((a.range box).below 1 (.point 2)))
      fun p => decide (Prime p) == truth)
    (fun _ _ => false) (fun _ p truth => p truth.not')
    (fun _ _ p q truth => truth.rec ((p false).or' (q false)) ((p true).and' (q true)))
    (fun _ _ p q truth => truth.rec ((p false).and' (q false)) ((p true).or' (q true)))
    (fun _ _ p q truth => truth.rec ((p true).and' (q false)) ((p false).or' (q true)))
    (fun _ _ p q truth => ((p true).and' (q truth)).or' ((p false).and' (q truth.not')))

def update (box : Nat → Range) (i : Nat) (r : Range) (j : Nat) : Range := Bool.rec (box j) r (Nat.beq j i)

def Plan.check (facts : List Formula) (plan : Plan) : (Nat → Range) → Bool :=
  plan.rec (fun k box => (entry (.other 0) facts k).surely box false) fun i c _ _ below above box =>
    (below (update box i ⟨(box i).low, some (Int.neg c)⟩)).and'
      (above (update box i ⟨some (Int.add c 1), (box i).negHigh⟩))

/-- The facts imply `False`. -/
abbrev Absurd (xs : List Int) (ps : List Prop) (facts : List Formula) : Prop :=
  facts.rec False fun f _ rest => f.denote xs ps → rest

end

variable {box : Nat → Range} {xs : List Int} {ps : List Prop} {r s : Range} {x y : Int}

theorem Range.Has.rising {f : Int → Int} (h : r.Has x) (monotone : ∀ {a b}, 0 ≤ a → a ≤ b → f a ≤ f b) :
    (r.rising f).Has (f x) :=
  Range.has_when (fun test => h.image (fun _ low => monotone (le_of_atLeast (low ▸ above_some.2 (Int.le_refl _)) test))
    fun _ => monotone (le_of_atLeast h.1 test)) Range.has_all

theorem Expr.has (inside : ∀ i, (box i).Has (entry 0 xs i)) (e : Expr) : (e.range box).Has (e.denote xs) := by
  induction e with
  | num k => exact Range.has_point
  | var i => exact inside i
  | neg _ a => exact a.neg
  | add _ _ a b => exact a.add b
  | sub _ _ a b => exact a.add b.neg
  | mul _ _ a b => exact a.mul b
  | npow _ k a => exact a.npow k
  | ipow _ _ a b => exact a.pow b
  | ediv _ _ a b => exact a.ediv b
  | emod _ _ a b => exact a.emod b
  | gcd _ _ a b => exact a.gcd b
  | lcm _ _ a b => exact a.lcm b
  | max _ _ a b => exact a.max b
  | min _ _ a b =>
    have h := (a.neg.max b.neg).neg
    rwa [show ∀ x y : Int, -Max.max (-x) (-y) = Min.min x y by omega] at h
  | abs _ a =>
    have h := a.size.positive
    rwa [← abs_eq_natAbs] at h
  | factorial _ a => exact a.rising factorial_le_factorial
  | fib _ a => exact a.rising fib_le_fib
  | isqrt _ a => exact a.rising isqrt_le_isqrt

theorem Range.Has.below {gap : Int} (hr : r.Has x) (hs : s.Has y) (test : r.below gap s = true) : x + gap ≤ y := by
  have := le_of_atLeast (hs.add hr.neg).1 test
  omega

theorem Range.Has.same (hr : r.Has x) (hs : s.Has y) : Sound (r.same s) (x = y) := by
  refine ⟨fun test => ?_, fun test => ?_⟩
  · have := (and'_iff.1 test).imp (hr.below hs) (hs.below hr); omega
  · have := (or'_iff.1 test).imp (hr.below hs) (hs.below hr); omega

theorem Formula.sound (inside : ∀ i, (box i).Has (entry 0 xs i)) (f : Formula) :
    Sound (f.surely box) (f.denote xs ps) := by
  have has := Expr.has inside
  induction f with
  | le a b | lt a b =>
    refine ⟨fun test => ?_, fun test => ?_⟩ <;> dsimp only [Formula.denote]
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
      dsimp only [Formula.denote] <;> rw [zero (and'_iff.1 h).1, Int.zero_dvd]
    · exact multiple.1 (and'_iff.1 h).2
    · exact multiple.2 (and'_iff.1 h).2
  | prime a =>
    dsimp only [Formula.surely, Formula.denote]
    cases known : (a.range box).value with
    | none => exact ⟨nofun, fun test prime =>
      by have := (has a).below (Range.has_point (x := 2)) test; have := prime.1; omega⟩
    | some p => rw [(has a).value known]; simp [Sound]
  | other i => exact ⟨nofun, nofun⟩
  | not _ p => exact p.not
  | and _ _ p q => exact p.and q
  | or _ _ p q => exact p.or q
  | implies _ _ p q => exact p.imp q
  | iff _ _ p q => exact p.iff q

theorem absurd_of_refuted (inside : ∀ i, (box i).Has (entry 0 xs i)) (facts : List Formula) (k : Nat)
    (test : (entry (.other 0) facts k).surely box false = true) : Absurd xs ps facts := by
  induction facts generalizing k with
  | nil => contradiction
  | cons f facts ih =>
    cases k with
    | zero => exact fun h => absurd h ((f.sound inside).2 test)
    | succ k => exact fun _ => ih k test

theorem Plan.sound {facts : List Formula} (plan : Plan) (inside : ∀ i, (box i).Has (entry 0 xs i))
    (check : plan.check facts box = true) : Absurd xs ps facts := by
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
theorem by_boxes (facts : List Formula) (plan : Plan) (xs : List Int) (ps : List Prop)
    (check : plan.check facts (fun _ => .all) = true) : Absurd xs ps facts :=
  plan.sound (fun _ => Range.has_all) check

/-! Interval arithmetic is sharper on some ways of writing a comparison than on others. -/

theorem rearranged_eq {a b c d : Int} (h : a = b) (same : b - a = d - c := by ring_identity) : c = d := by omega

theorem rearranged_le {a b c d : Int} (h : a ≤ b) (same : b - a = d - c := by ring_identity) : c ≤ d := by omega

theorem rearranged_lt {a b c d : Int} (h : a < b) (same : b - a = d - c := by ring_identity) : c < d := by omega

end Lakatos.Interval
