import Lakatos.Algebra.Formula
import Lakatos.Polyhedra.Rational

/-!
# A summand as a weight

The tactic `mirror` shows that a weight has the value of a summand. The two have the same connectives and signs of
arithmetic, down to comparisons and piecewise linear terms, which are left to `omega`.
-/

namespace Lakatos.Polyhedra
open Algebra

/-- A tree of decisions on the signs of forms. -/
inductive Test where
  | sure (truth : Bool)
  | nonneg (L : Form)
  | positive (L : Form)
  | null (L : Form)
  | branch (test yes no : Test)

def Test.Holds (x : Point) : Test → Prop
  | sure truth => truth = true
  | nonneg L => 0 ≤ L.eval x
  | positive L => 0 < L.eval x
  | null L => L.eval x = 0
  | branch test yes no => test.Holds x ∧ yes.Holds x ∨ ¬test.Holds x ∧ no.Holds x

def Meets (x : Point) (f : Formula Test) : Prop := f.Holds (Test.Holds x) []

noncomputable section
open Classical
namespace Weight

def neg (a : Weight) : Weight := mulOf (const (-1)) a

def plus (a b : Weight) : Weight := addOf a b

def minus (a b : Weight) : Weight := addOf a b.neg

def times (a b : Weight) : Weight := mulOf a b

def power (a : Weight) (n : Nat) : Weight := n.rec (const 1) fun _ rest => mulOf rest a

/-- The weights of the test and of its denial. -/
def ofTest : Test → Weight × Weight :=
  Test.rec (fun truth => (ofBool truth, ofBool !truth)) (fun L => (nonnegOf L, nonnegOf L.denied))
    (fun L => (nonnegOf (L.offset (-1)), nonnegOf (L.offset (-1)).denied)) (fun L => (nullOf L, minus (const 1) (nullOf L)))
    fun _ _ _ c yes no => (addOf (mulOf c.1 yes.1) (mulOf c.2 no.1), addOf (mulOf c.1 yes.2) (mulOf c.2 no.2))

def ofFormula : Formula Test → Weight × Weight :=
  Formula.rec ofTest (const 1, const 0) (const 0, const 1) (fun _ => (const 0, const 1)) (fun _ f => (f.2, f.1))
    (fun _ _ f g => (mulOf f.1 g.1, minus (const 1) (mulOf f.1 g.1)))
    (fun _ _ f g => (addOf f.1 (mulOf f.2 g.1), mulOf f.2 g.2))
    (fun _ _ f g => (minus (const 1) (mulOf f.1 g.2), mulOf f.1 g.2))
    fun _ _ f g => (addOf (mulOf f.1 g.1) (mulOf f.2 g.2), addOf (mulOf f.1 g.2) (mulOf f.2 g.1))

def choice (f : Formula Test) (a b : Weight) : Weight := addOf (mulOf (ofFormula f).1 a) (mulOf (ofFormula f).2 b)

def linear (L : Form) : Weight := valueOf L

variable {x : Point} {a b : Weight} {f : Formula Test}

theorem eval_neg : a.neg.eval x = -a.eval x := by rw [neg, eval_mulOf, eval]; omega

theorem eval_minus : (minus a b).eval x = a.eval x - b.eval x := by rw [minus, eval_addOf, eval_neg]; omega

theorem eval_linear {L : Form} : (linear L).eval x = L.eval x := eval_valueOf

private theorem eval_ofTest (test : Test) : (test.Holds x → (ofTest test).1.eval x = 1 ∧ (ofTest test).2.eval x = 0) ∧
    (¬test.Holds x → (ofTest test).1.eval x = 0 ∧ (ofTest test).2.eval x = 1) := by
  unfold ofTest
  induction test with
  | sure truth => cases truth <;> simp [Test.Holds, eval_ofBool]
  | branch c yes no p q r =>
    simp only [eval_addOf, eval_mulOf, Test.Holds]
    by_cases h : c.Holds x <;> by_cases k : yes.Holds x <;> by_cases l : no.Holds x <;> simp [p, q, r, h, k, l]
  | _ => simp only [Test.Holds, eval_minus, eval_nonnegOf, eval_nullOf, eval, Form.eval_denied, Form.eval_offset]; omega

private theorem eval_ofFormula (f : Formula Test) : (Meets x f → (ofFormula f).1.eval x = 1 ∧ (ofFormula f).2.eval x = 0) ∧
    (¬Meets x f → (ofFormula f).1.eval x = 0 ∧ (ofFormula f).2.eval x = 1) := by
  unfold ofFormula Meets Formula.Holds
  induction f with
  | atom test => exact eval_ofTest test
  | true | false | other => simp [eval]
  | not f p => exact ⟨fun h => (p.2 h).symm, fun h => (p.1 (not_not.1 h)).symm⟩
  | and f g p q | or f g p q | implies f g p q | iff f g p q =>
    simp only [eval_minus, eval_addOf, eval_mulOf, eval]
    by_cases h : Meets x f <;> by_cases k : Meets x g <;> unfold Meets Formula.Holds at h k <;> simp [p, q, h, k]

theorem eval_choice : (choice f a b).eval x = if Meets x f then a.eval x else b.eval x := by
  have := eval_ofFormula (x := x) f
  simp only [choice, eval_addOf, eval_mulOf]; grind only

end Weight

def Mirrors (x : Point) (f : Formula Test) (P : Prop) : Prop := Meets x f ↔ P

def Weighs (x : Point) (w : Weight) (s : Int) : Prop := w.eval x = s

variable {x : Point} {f g : Formula Test} {P R : Prop} {a b : Weight} {s t : Int}

theorem Mirrors.not (h : Mirrors x f P) : Mirrors x (.not f) ¬P := not_congr h
theorem Mirrors.and (h : Mirrors x f P) (k : Mirrors x g R) : Mirrors x (.and f g) (P ∧ R) := and_congr h k
theorem Mirrors.or (h : Mirrors x f P) (k : Mirrors x g R) : Mirrors x (.or f g) (P ∨ R) := or_congr h k
theorem Mirrors.implies (h : Mirrors x f P) (k : Mirrors x g R) : Mirrors x (.implies f g) (P → R) := imp_congr h k
theorem Mirrors.iff (h : Mirrors x f P) (k : Mirrors x g R) : Mirrors x (.iff f g) (P ↔ R) := iff_congr h k

theorem Mirrors.branch {test yes no : Test} (h : test.Holds x → Mirrors x (.atom yes) P)
    (k : ¬test.Holds x → Mirrors x (.atom no) P) : Mirrors x (.atom (.branch test yes no)) P := by
  by_cases holds : test.Holds x
  · exact Iff.trans ⟨(·.elim (·.2) (absurd holds ·.1)), (.inl ⟨holds, ·⟩)⟩ (h holds)
  · exact Iff.trans ⟨(·.elim (absurd ·.1 holds) (·.2)), (.inr ⟨holds, ·⟩)⟩ (k holds)

theorem Mirrors.then_eq {_ : Decidable P} {c : Int} (holds : P) (h : Mirrors x f (s = c)) :
    Mirrors x f ((if P then s else t) = c) := by rwa [if_pos holds]

theorem Mirrors.else_eq {_ : Decidable P} {c : Int} (fails : ¬P) (h : Mirrors x f (t = c)) :
    Mirrors x f ((if P then s else t) = c) := by rwa [if_neg fails]

theorem Weighs.neg (h : Weighs x a s) : Weighs x a.neg (-s) := h ▸ Weight.eval_neg
theorem Weighs.plus (h : Weighs x a s) (k : Weighs x b t) : Weighs x (a.plus b) (s + t) := h ▸ k ▸ Weight.eval_addOf
theorem Weighs.minus (h : Weighs x a s) (k : Weighs x b t) : Weighs x (a.minus b) (s - t) := h ▸ k ▸ Weight.eval_minus
theorem Weighs.times (h : Weighs x a s) (k : Weighs x b t) : Weighs x (a.times b) (s * t) := h ▸ k ▸ Weight.eval_mulOf

theorem Weighs.power {n : Nat} (h : Weighs x a s) : Weighs x (a.power n) (s ^ n) := by
  induction n with
  | zero => exact (Int.pow_zero s).symm
  | succ n ih => exact Int.pow_succ s n ▸ ih.times h

theorem Weighs.choice {decides : Decidable P} (test : Mirrors x f P) (h : Weighs x a s) (k : Weighs x b t) :
    Weighs x (.choice f a b) (@ite _ P decides s t) := by
  unfold Weighs Mirrors at *
  rw [Weight.eval_choice]; grind only

theorem Nest.point {place : Point → Point} (bounds : Mirrors (place origin) f P) (summand : P → Weighs (place origin) a s) :
    Nest 0 P (fun x => (Weight.choice f a (.const 0)).eval (place x)) s := by
  refine ⟨fun inside => ?_, fun outside x within => ?_⟩
  · have := Total.single fun x => (Weight.choice f a (.const 0)).eval (place x)
    rwa [Weight.eval_choice, if_pos (bounds.2 inside), summand inside] at this
  · rw [show x = origin from funext fun j => within j j.zero_le]
    exact Weight.eval_choice.trans (if_neg fun h => outside (bounds.1 h))

theorem meets_atom {test : Test} : Meets x (.atom test) ↔ test.Holds x := .rfl
theorem meets_true : Meets x .true ↔ True := .rfl
theorem meets_false : Meets x .false ↔ False := .rfl
theorem meets_not : Meets x (.not f) ↔ ¬Meets x f := .rfl
theorem meets_and : Meets x (.and f g) ↔ Meets x f ∧ Meets x g := .rfl
theorem meets_or : Meets x (.or f g) ↔ Meets x f ∨ Meets x g := .rfl
theorem meets_implies : Meets x (.implies f g) ↔ (Meets x f → Meets x g) := .rfl
theorem meets_iff : Meets x (.iff f g) ↔ (Meets x f ↔ Meets x g) := .rfl

theorem dot_cons {c y : Int} {slopes : List Int} : dot (c :: slopes) (insertAt 0 y x) = c * y + dot slopes x := by
  rw [dot, insertAt_self, without_insertAt]

/-- The cell `r` for a remainder by a modulus that grows, where the quotient lies between two numerals. -/
theorem Mirrors.remainder {e m r : Int} (low high : Int) (h : Mirrors x f P)
    (between : P → 0 < m ∧ low * m ≤ e ∧ e < (high + 1) * m)
    (k : Mirrors x g (0 ≤ r ∧ r < m ∧ ∃ j, low ≤ j ∧ j ≤ high ∧ r = e - j * m)) :
    Mirrors x (.and f g) (P ∧ e % m ≤ r ∧ r ≤ e % m) := by
  refine (and_congr h k).trans (and_congr_right fun holds => ?_)
  have ⟨positive, above, below⟩ := between holds
  constructor
  · rintro ⟨nonneg, small, j, -, -, rfl⟩
    have := Int.emod_eq_of_lt nonneg small
    rw [Int.sub_mul_emod_self_right] at this; omega
  · have := Int.emod_nonneg e (b := m) (by omega)
    have := Int.emod_lt_of_pos e positive
    have := Int.ediv_mul_add_emod e m
    have := Int.ediv_lt_of_lt_mul positive below
    exact fun _ => ⟨by omega, by omega, e / m, Int.le_ediv_of_mul_le positive above, by omega, by omega⟩

/-- What `omega` must be told of the remainder of a product. -/
theorem emod_product (a b c r : Int) : a % c ≠ r ∨ a * b % c = r * b % c :=
  Decidable.not_or_of_imp fun h => by rw [← h, Int.mul_emod a b, Int.mul_emod (a % c) b, Int.emod_emod]

theorem intCast_sum {a b : Int} {g : Int → Int} : ((sum a b g : Int) : Rat) = sum a b fun k => (g k : Rat) := by
  unfold sum
  induction (b + 1 - a).toNat <;> simp [sumFrom, *]

theorem intCast_max {a b : Int} : ((max a b : Int) : Rat) = max (a : Rat) b := by
  have := @Rat.intCast_le_intCast a b; grind

theorem intCast_min {a b : Int} : ((min a b : Int) : Rat) = min (a : Rat) b := by
  have := @Rat.intCast_le_intCast a b; grind

theorem intCast_abs {a : Int} : ((abs a : Int) : Rat) = abs (a : Rat) := by rw [abs, intCast_max, Rat.intCast_neg, abs]

theorem zpow_sign {k : Int} : zpow (-1 : Rat) k = if k % 2 = 0 then 1 else -1 := by
  have (n : Nat) : (-1 : Rat) ^ n = if n % 2 = 0 then 1 else -1 := by induction n <;> grind
  rw [zpow, this]; grind

end
end Polyhedra

open Polyhedra

/-- Moves casts from the integers to the rationals inwards. -/
scoped macro "casts_inwards" place:(Lean.Parser.Tactic.location)? : tactic =>
  `(tactic| simp -failIfUnchanged only [Rat.intCast_add, Rat.intCast_sub, Rat.intCast_mul, Rat.intCast_neg, Rat.intCast_pow,
      Rat.intCast_ofNat, intCast_sum, intCast_max, intCast_min, intCast_abs, zpow_sign,
      apply_ite (Int.cast : Int → Rat)] $[$place]?)

scoped macro "mirror_leaf" : tactic =>
  `(tactic| (
    simp only [Mirrors, Weighs, Weight.eval_choice, Weight.eval_linear, meets_atom, meets_true, meets_false, meets_not,
      meets_and, meets_or, meets_implies, meets_iff, Test.Holds, Form.eval, dot_cons, dot.eq_1, Int.zero_mul, Int.zero_add,
      Int.add_zero, Int.one_mul, true_iff, false_iff, true_and, and_true, false_and, and_false, or_false, false_or, true_or,
      or_true, not_true_eq_false, not_false_eq_true, Bool.false_eq_true] <;>
    first
    | omega
    | (simp only [← Rat.intCast_le_intCast, ← Rat.intCast_lt_intCast, ← Rat.intCast_inj]; casts_inwards; grind only)))

/-- The decisions on the way to a leaf settle its minima, maxima and `if`s, from the inside out. A tree of `if`s on the
left of an equation is pruned on the way down, or each of its leaves would try every test of it. -/
scoped syntax "mirror_tree" : tactic

macro_rules
  | `(tactic| mirror_tree) => `(tactic| (with_reducible apply Mirrors.branch) <;> (
      intro case
      simp only [Test.Holds, Form.eval, dot_cons, dot.eq_1, Int.zero_mul, Int.zero_add, Int.add_zero, Int.one_mul] at case
      try first
        | (with_reducible apply Mirrors.then_eq); (· omega)
        | (with_reducible apply Mirrors.else_eq); (· omega)
      first
      | mirror_tree
      | (simp -failIfUnchanged (disch := omega) only [Int.min_eq_left, Int.min_eq_right, Int.max_eq_left, Int.max_eq_right,
          if_pos, if_neg]; mirror_leaf)))

scoped macro "mirror" : tactic =>
  `(tactic| repeat' first
    | with_reducible first
      | apply Mirrors.and | apply Mirrors.or | apply Mirrors.not | apply Mirrors.implies | apply Mirrors.iff
      | apply Weighs.choice | apply Weighs.times | apply Weighs.plus | apply Weighs.minus | apply Weighs.neg
      | apply Weighs.power
    | mirror_tree
    | mirror_leaf)

end Lakatos
