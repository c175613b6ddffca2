import Lakatos.Inequalities.Expression

/-!
# Certificates that polynomial constraints have no real solution

A `Step` derives a `Fact` from those in scope. Sums, products and squares give Positivstellensatz and Nullstellensatz
certificates; the other rules give case analysis and cutting planes. A rule that is misapplied derives `Fact.trivial`.
-/

namespace Lakatos.Inequalities
open Std Lean.Grind

inductive Sign where
  | zero | positive | nonnegative | nonzero | any

namespace Sign

def Holds : Sign → Real → Prop
  | zero, r => r = 0
  | positive, r => 0 < r
  | nonnegative, r => 0 ≤ r
  | nonzero, r => r ≠ 0
  | any, _ => True

def add : Sign → Sign → Sign
  | zero, s | s, zero => s
  | nonnegative, nonnegative => nonnegative
  | positive, positive | positive, nonnegative | nonnegative, positive => positive
  | _, _ => any

def mul : Sign → Sign → Sign
  | zero, _ | _, zero => zero
  | positive, s | s, positive => s
  | nonnegative, nonnegative => nonnegative
  | nonzero, nonzero => nonzero
  | _, _ => any

def square : Sign → Sign
  | positive | nonzero => positive
  | _ => nonnegative

/-- What two signs of one number say together. -/
def meet : Sign → Sign → Sign
  | nonnegative, nonzero => positive
  | s, _ => s

def excludes : Sign → Int → Bool
  | zero, c => c != 0
  | positive, c => c ≤ 0
  | nonnegative, c => c < 0
  | nonzero, c => c == 0
  | any, _ => false

variable {s t : Sign} {a b : Real}

theorem Holds.add (p : s.Holds a) (q : t.Holds b) : (s.add t).Holds (a + b) := by
  cases s <;> cases t <;> simp only [Sign.add, Holds] at * <;>
    first | rwa [p, AddCommMonoid.zero_add] | rwa [q, Semiring.add_zero] | grind only

theorem Holds.mul (p : s.Holds a) (q : t.Holds b) : (s.mul t).Holds (a * b) := by
  have weak {r : Real} : 0 < r → 0 ≤ r := le_of_lt
  have apart {r : Real} (h : 0 < r) : r ≠ 0 := (ne_of_lt h).symm
  have nonzero (p : a ≠ 0) (q : b ≠ 0) : a * b ≠ 0 := fun h => (Field.of_mul_eq_zero h).elim p q
  cases s <;> cases t <;> simp only [Sign.mul, Holds] at p q ⊢ <;>
    first
    | rw [p, Semiring.zero_mul] | rw [q, Semiring.mul_zero] | with_reducible exact OrderedRing.mul_pos p q
    | with_reducible apply OrderedRing.mul_nonneg <;> first | assumption | exact weak ‹_›
    | with_reducible apply nonzero <;> first | assumption | exact apart ‹_›

theorem Holds.square (p : s.Holds a) : s.square.Holds (a * a) := by
  rw [← Semiring.pow_two]
  cases s with
  | positive => exact OrderedRing.sq_pos (ne_of_lt p).symm
  | nonzero => exact OrderedRing.sq_pos p
  | _ => exact OrderedRing.sq_nonneg

theorem Holds.meet (p : s.Holds a) (q : t.Holds a) : (s.meet t).Holds a := by
  unfold Sign.meet
  split
  · exact lt_of_le_of_ne p (Ne.symm q)
  · exact p

theorem not_holds {c : Int} (h : s.excludes c = true) : ¬s.Holds c := by
  cases s <;> simp only [Holds, ← Ring.intCast_zero (α := Real), Real.intCast_le, Real.intCast_lt, ne_eq, Real.intCast_inj] <;>
    revert h <;> simp [excludes]

end Sign

inductive Fact where
  | sign (s : Sign) (p : Poly)
  | and (f g : Fact)
  | or (f g : Fact)

noncomputable section
namespace Fact

def Holds (x : Nat → Real) : Fact → Prop
  | sign s p => s.Holds (p.eval x 0)
  | and f g => f.Holds x ∧ g.Holds x
  | or f g => f.Holds x ∨ g.Holds x

def trivial : Fact := sign .any (.const 0)

def false : Fact := sign .positive (.const 0)

/-- Whether it gives a constant a sign that the constant lacks. -/
def absurd (f : Fact) : Bool :=
  Fact.rec (fun s p => p.isConst s.excludes) (fun _ _ _ _ => Bool.false) (fun _ _ _ _ => Bool.false) f

/-- Go on with the sign and the polynomial, if the fact is of that kind. -/
def bind (f : Fact) (k : Sign → Poly → Fact) : Fact := Fact.rec k (fun _ _ _ _ => trivial) (fun _ _ _ _ => trivial) f

def guard (test : Bool) (f : Fact) : Fact := Bool.rec trivial f test

/-- That `p` does not have the sign `s`. -/
def opposite (p : Poly) : Sign → Fact
  | .zero => sign .nonzero p
  | .nonzero => sign .zero p
  | .positive => sign .nonnegative (p.scale (-1))
  | .nonnegative => sign .positive (p.scale (-1))
  | .any => trivial

variable {x : Nat → Real} {f : Fact}

theorem not_holds (h : f.absurd = true) : ¬f.Holds x := by
  cases f with
  | sign s p => obtain ⟨c, rfl, lacks⟩ := Poly.eq_const h; exact Sign.not_holds lacks
  | _ => cases h

theorem Holds.bind {k} (h : f.Holds x) (next : ∀ s p, s.Holds (p.eval x 0) → (k s p : Fact).Holds x) :
    (f.bind k).Holds x := by
  cases f with
  | sign s p => exact next s p h
  | _ => exact True.intro

theorem holds_guard {test : Bool} (h : test = true → f.Holds x) : (guard test f).Holds x := by
  cases test
  · exact True.intro
  · exact h rfl

theorem holds_opposite {s : Sign} {p : Poly} (h : ¬s.Holds (p.eval x 0)) : (opposite p s).Holds x := by
  cases s <;> simp only [opposite, trivial, Holds, Sign.Holds, Poly.eval_scale, Ring.intCast_neg_one] at * <;> grind only

end Fact

inductive Step where
  /-- A fact in scope, counting from the newest. -/
  | given (i : Nat)
  /-- A polynomial of unknown sign. -/
  | term (e : Expr)
  | num (n : Nat)
  | add (a b : Step)
  | mul (a b : Step)
  | square (a : Step)
  /-- From `0 ≤ p` and `p ≠ 0`, `0 < p`. -/
  | strict (a b : Step)
  /-- From `0 < p` over the integers, `0 ≤ p - 1`. -/
  | round (a : Step)
  | left (a : Step)
  | right (a : Step)
  /-- The first side of a disjunction, since the second, brought into scope, leads to an absurdity. -/
  | first (a refutation : Step)
  | second (a refutation : Step)
  /-- `e` has the sign `s`, since the opposite, brought into scope, leads to an absurdity. -/
  | claim (s : Sign) (e : Expr) (refutation : Step)
  /-- Bring a fact into scope. -/
  | note (a rest : Step)

open Fact in
/-- What the step derives from the facts in scope, where the first `whole` atoms are integers. -/
def Step.derive (whole : Nat) (step : Step) : List Fact → Fact :=
  Step.rec
    (given := fun i scope => List.rec (fun _ => .trivial) (fun f _ rest i => Nat.rec f (fun j _ => rest j) i) scope i)
    (term := fun e _ => sign .any e.fraction.num)
    (num := fun n _ => Fact.guard (Nat.blt 0 n) (sign .positive (.const (.ofNat n))))
    (add := fun _ _ a b scope => (a scope).bind fun s p => (b scope).bind fun t q => sign (s.add t) (p.add q))
    (mul := fun _ _ a b scope => (a scope).bind fun s p => (b scope).bind fun t q => sign (s.mul t) (p.mul q))
    (square := fun _ a scope => (a scope).bind fun s p => sign s.square (p.mul p))
    (strict := fun _ _ a b scope => (a scope).bind fun s p => (b scope).bind fun t q =>
      Fact.guard (p.add (q.scale (-1))).isZero (sign (s.meet t) p))
    (round := fun _ a scope => (a scope).bind fun s p =>
      Fact.guard (s matches .positive && p.within whole) (sign .nonnegative (p.addConst (-1))))
    (left := fun _ a scope => match a scope with | .and f _ => f | _ => .trivial)
    (right := fun _ a scope => match a scope with | .and _ g => g | _ => .trivial)
    (first := fun _ _ a r scope => match a scope with | .or f g => Fact.guard (r (g :: scope)).absurd f | _ => .trivial)
    (second := fun _ _ a r scope => match a scope with | .or f g => Fact.guard (r (f :: scope)).absurd g | _ => .trivial)
    (claim := fun s e _ r scope => Fact.guard (r (opposite e.fraction.num s :: scope)).absurd (sign s e.fraction.num))
    (note := fun _ _ a rest scope => rest (a scope :: scope))
    step

theorem Step.derive_holds {x : Nat → Real} {whole : Nat} (integers : ∀ j < whole, ∃ k : Int, x j = k) (step : Step)
    {scope : List Fact} (h : ∀ f ∈ scope, f.Holds x) : (step.derive whole scope).Holds x := by
  have more {f : Fact} {scope : List Fact} (k : f.Holds x) (h : ∀ f ∈ scope, f.Holds x) : ∀ g ∈ f :: scope, g.Holds x :=
    List.forall_mem_cons.2 ⟨k, h⟩
  induction step generalizing scope with
  | given i =>
    induction scope generalizing i with
    | nil => exact True.intro
    | cons f rest ih =>
      cases i with
      | zero => exact (List.forall_mem_cons.1 h).1
      | succ j => exact ih j (List.forall_mem_cons.1 h).2
  | term e => exact True.intro
  | num n =>
    exact Fact.holds_guard fun pos => OrderedRing.pos_intCast_of_pos _ (Int.natCast_pos.2 (Nat.blt_eq ▸ pos))
  | add _ _ a b => exact (a h).bind fun _ _ p => (b h).bind fun _ _ q => by rw [Fact.Holds, Poly.eval_add]; exact p.add q
  | mul _ _ a b => exact (a h).bind fun _ _ p => (b h).bind fun _ _ q => by rw [Fact.Holds, Poly.eval_mul]; exact p.mul q
  | square _ a => exact (a h).bind fun _ _ p => by rw [Fact.Holds, Poly.eval_mul]; exact p.square
  | strict _ _ a b =>
    refine (a h).bind fun _ p hp => (b h).bind fun _ q hq => Fact.holds_guard fun same => hp.meet ?_
    have same := Poly.eval_of_isZero (x := x) (i := 0) same
    rw [Poly.eval_add, Poly.eval_scale, Ring.intCast_neg_one, Ring.neg_mul, Semiring.one_mul, ← Ring.sub_eq_add_neg] at same
    exact AddCommGroup.sub_eq_zero_iff.1 same ▸ hq
  | round _ a =>
    refine (a h).bind fun s p hp => Fact.holds_guard fun ok => ?_
    cases s <;> try cases ok
    have ⟨k, e⟩ := Poly.exists_int (x := x) (i := 0) (n := whole) ok (by rwa [Nat.zero_add])
    rw [e, Sign.Holds, ← Ring.intCast_zero, Real.intCast_lt] at hp
    rw [Fact.Holds, Poly.eval_addConst, e, ← Ring.intCast_add]
    exact OrderedRing.nonneg_intCast_of_nonneg _ (by omega)
  | left step a =>
    show (match step.derive whole scope with | .and f _ => f | _ => .trivial : Fact).Holds x
    split
    · next e => exact (e ▸ a h : Fact.Holds x (.and _ _)).1
    · exact True.intro
  | right step a =>
    show (match step.derive whole scope with | .and _ g => g | _ => .trivial : Fact).Holds x
    split
    · next e => exact (e ▸ a h : Fact.Holds x (.and _ _)).2
    · exact True.intro
  | first step next a r =>
    show (match step.derive whole scope with
      | .or f g => Fact.guard (next.derive whole (g :: scope)).absurd f | _ => .trivial : Fact).Holds x
    split
    · next e =>
      exact Fact.holds_guard fun ok =>
        (e ▸ a h : Fact.Holds x (.or _ _)).resolve_right fun k => Fact.not_holds ok (r (more k h))
    · exact True.intro
  | second step next a r =>
    show (match step.derive whole scope with
      | .or f g => Fact.guard (next.derive whole (f :: scope)).absurd g | _ => .trivial : Fact).Holds x
    split
    · next e =>
      exact Fact.holds_guard fun ok =>
        (e ▸ a h : Fact.Holds x (.or _ _)).resolve_left fun k => Fact.not_holds ok (r (more k h))
    · exact True.intro
  | claim s e _ r =>
    exact Fact.holds_guard fun ok =>
      Classical.byContradiction fun no => Fact.not_holds ok (r (more (Fact.holds_opposite no) h))
  | note _ _ a rest => exact rest (more (a h) h)

end
end Lakatos.Inequalities
