import Lakatos.Algebra.Fraction
import Lakatos.Inequalities.Differences

/-!
# Certificates that polynomial constraints have no real solution

A `Step` derives a `Fact` from those in scope. Sums, products and squares give Positivstellensatz and Nullstellensatz
certificates; the other rules give case analysis and cutting planes. A rule that is misapplied derives `Fact.trivial`.
-/

namespace Lakatos.Inequalities
open Std Lean.Grind Algebra

inductive Fact where
  | sign (s : Sign) (p : Poly)
  | and (f g : Fact)
  | or (f g : Fact)

noncomputable section
namespace Fact

def Holds (x : Nat → Real) : Fact → Prop
  | sign s p => s.Holds (p.eval x)
  | and f g => f.Holds x ∧ g.Holds x
  | or f g => f.Holds x ∨ g.Holds x

def trivial : Fact := sign .unknown (.ofNat 0)

def false : Fact := sign .positive (.ofNat 0)

/-- Whether `plus - minus` lacks the sign. -/
def lacks (s : Sign) (plus minus : Nat) : Bool :=
  s.rec .false (Nat.beq plus minus).not' (Nat.ble plus minus) (Nat.ble (Nat.succ plus) minus) (Nat.beq plus minus) .false

/-- Whether it gives a constant a sign that the constant lacks. -/
def absurd (f : Fact) : Bool :=
  Fact.rec (fun s p => p.isConst (lacks s)) (fun _ _ _ _ => Bool.false) (fun _ _ _ _ => Bool.false) f

/-- Go on with the sign and the polynomial, if the fact is of that kind. -/
def bind (f : Fact) (k : Sign → Poly → Fact) : Fact := Fact.rec k (fun _ _ _ _ => trivial) (fun _ _ _ _ => trivial) f

def bindAnd (f : Fact) (k : Fact → Fact → Fact) : Fact :=
  f.rec (fun _ _ => trivial) (fun f g _ _ => k f g) fun _ _ _ _ => trivial

def bindOr (f : Fact) (k : Fact → Fact → Fact) : Fact :=
  f.rec (fun _ _ => trivial) (fun _ _ _ _ => trivial) fun f g _ _ => k f g

def guard (test : Bool) (f : Fact) : Fact := Bool.rec trivial f test

/-- That `p` does not have the sign `s`. -/
def opposite (p : Poly) : Sign → Fact
  | .zero => sign .nonzero p
  | .nonzero => sign .zero p
  | .positive => sign .nonnegative p.neg
  | .nonnegative => sign .positive p.neg
  | _ => trivial

/-- The polynomials of a conjunction that is grouped to the right, by place; or 0 for one that may be negative. -/
def coordinate (f : Fact) : Nat → Poly :=
  f.rec (fun s p _ => s.rec (.ofNat 0) p p p (.ofNat 0) (.ofNat 0)) (fun _ _ f g j => j.rec (f 0) fun j _ => g j)
    fun _ _ _ _ _ => .ofNat 0

variable {x : Nat → Real} {f : Fact}

theorem Holds.coordinate (h : f.Holds x) (j : Nat) : 0 ≤ (f.coordinate j).eval x := by
  have zero : 0 ≤ (Poly.ofNat 0).eval x := by rw [Poly.eval_ofNat]; exact OrderedRing.natCast_nonneg
  induction f generalizing j with
  | sign s p => cases s <;> first | exact zero | exact h | exact le_of_lt h | exact le_of_eq (Eq.symm h)
  | and _ _ f g => cases j; exact f h.1 0; exact g h.2 _
  | or => exact zero

theorem not_holds (h : f.absurd = true) : ¬f.Holds x := by
  cases f with
  | sign s p =>
    obtain ⟨k, l⟩ | _ := p <;> try cases h
    rw [Holds, Poly.eval, ← Ring.intCast_natCast, ← Ring.intCast_natCast l, ← Ring.intCast_sub]
    cases s <;>
      simp only [Sign.Holds, ← Ring.intCast_zero (α := Real), Real.intCast_le, Real.intCast_lt, ne_eq, Real.intCast_inj] <;>
      simp [absurd, Poly.isConst, lacks, ← Bool.not_eq_true] at h <;> omega
  | _ => cases h

theorem Holds.bind {k} (h : f.Holds x) (next : ∀ s p, s.Holds (p.eval x) → (k s p : Fact).Holds x) :
    (f.bind k).Holds x := by
  cases f <;> first | exact next _ _ h | exact True.intro

theorem Holds.bindAnd {k} (h : f.Holds x) (next : ∀ f g, (and f g).Holds x → (k f g : Fact).Holds x) :
    (f.bindAnd k).Holds x := by
  cases f <;> first | exact next _ _ h | exact True.intro

theorem Holds.bindOr {k} (h : f.Holds x) (next : ∀ f g, (or f g).Holds x → (k f g : Fact).Holds x) :
    (f.bindOr k).Holds x := by
  cases f <;> first | exact next _ _ h | exact True.intro

theorem holds_guard {test : Bool} (h : test = true → f.Holds x) : (guard test f).Holds x := by
  cases test <;> first | exact h rfl | exact True.intro

theorem holds_opposite {s : Sign} {p : Poly} (h : ¬s.Holds (p.eval x)) : (opposite p s).Holds x := by
  cases s <;> simp only [opposite, trivial, Holds, Sign.Holds, Poly.eval_neg] at * <;> grind only

end Fact

inductive Step where
  /-- A fact in scope, counting from the newest. -/
  | given (i : Nat)
  /-- A polynomial of unknown sign. -/
  | term (e : FieldExpr)
  | num (n : Nat)
  | add (a b : Step)
  | mul (a b : Step)
  | square (a : Step)
  /-- From `0 ≤ p` and `p ≠ 0`, `0 < p`. -/
  | strict (a b : Step)
  /-- From `0 < p` over the integers, `0 ≤ p - 1`. -/
  | round (a : Step)
  /-- That `e` is not negative, where its atoms stand for the polynomials of a conjunction of inequalities. -/
  | differences (cases : Differences) (e : FieldExpr) (coordinates : Step)
  | both (a b : Step)
  | left (a : Step)
  | right (a : Step)
  /-- The first side of a disjunction, since the second, brought into scope, leads to an absurdity. -/
  | first (a refutation : Step)
  | second (a refutation : Step)
  /-- `e` has the sign `s`, since the opposite, brought into scope, leads to an absurdity. -/
  | claim (s : Sign) (e : FieldExpr) (refutation : Step)
  /-- Bring a fact into scope. -/
  | note (a rest : Step)

open Fact in
/-- What the step derives from the facts in scope, where the first `whole` atoms are integers. -/
def Step.derive (whole : Nat) (step : Step) : List Fact → Fact :=
  Step.rec
    (given := fun i scope => entry .trivial scope i)
    (term := fun e _ => sign .unknown e.fraction.num)
    (num := fun n _ => Fact.guard (Nat.blt 0 n) (sign .positive (.ofNat n)))
    (add := fun _ _ a b scope => (a scope).bind fun s p => (b scope).bind fun t q => sign (s.add t) (p.add q))
    (mul := fun _ _ a b scope => (a scope).bind fun s p => (b scope).bind fun t q => sign (s.mul t) (p.mul q))
    (square := fun _ a scope => (a scope).bind fun s p => sign s.square (p.mul p))
    (strict := fun _ _ a b scope => (a scope).bind fun s p => (b scope).bind fun t q =>
      Fact.guard (p.same q) (sign (((s.is .nonnegative).and' (t.is .nonzero)).rec s .positive) p))
    (round := fun _ a scope => (a scope).bind fun s p =>
      Fact.guard ((s.is .positive).and' (p.only (Nat.blt · whole))) (sign .nonnegative (p.sub (.ofNat 1))))
    (differences := fun cases e _ a scope => Fact.guard (cases.shows e.fraction.num)
      (sign .nonnegative (e.fraction.num.substitute fun j => ((a scope).coordinate j).mul)))
    (both := fun _ _ a b scope => .and (a scope) (b scope))
    (left := fun _ a scope => (a scope).bindAnd fun f _ => f)
    (right := fun _ a scope => (a scope).bindAnd fun _ g => g)
    (first := fun _ _ a r scope => (a scope).bindOr fun f g => Fact.guard (r (g :: scope)).absurd f)
    (second := fun _ _ a r scope => (a scope).bindOr fun f g => Fact.guard (r (f :: scope)).absurd g)
    (claim := fun s e _ r scope => Fact.guard (r (opposite e.fraction.num s :: scope)).absurd (sign s e.fraction.num))
    (note := fun _ _ a rest scope => rest (a scope :: scope))
    step

theorem Step.derive_holds {x : Nat → Real} {whole : Nat} {z : Nat → Int} (integers : ∀ j < whole, x j = z j)
    (step : Step) {scope : List Fact} (h : ∀ f ∈ scope, f.Holds x) : (step.derive whole scope).Holds x := by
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
    exact Fact.holds_guard fun pos => by
      rw [Fact.Holds, Poly.eval_ofNat]; exact OrderedRing.pos_natCast_of_pos _ (Nat.blt_eq ▸ pos)
  | add _ _ a b => exact (a h).bind fun _ _ p => (b h).bind fun _ _ q => by rw [Fact.Holds, Poly.eval_add]; exact p.add q
  | mul _ _ a b => exact (a h).bind fun _ _ p => (b h).bind fun _ _ q => by rw [Fact.Holds, Poly.eval_mul]; exact p.mul q
  | square _ a => exact (a h).bind fun _ _ p => by rw [Fact.Holds, Poly.eval_mul]; exact p.square
  | strict _ _ a b =>
    refine (a h).bind fun s p hp => (b h).bind fun t q hq => Fact.holds_guard fun same => ?_
    cases e : (s.is .nonnegative).and' (t.is .nonzero)
    · exact hp
    · obtain ⟨rfl, rfl⟩ := (and'_iff.1 e).imp Sign.eq_of_is Sign.eq_of_is
      exact lt_of_le_of_ne hp (Poly.eval_same same x ▸ Ne.symm hq)
  | round _ a =>
    refine (a h).bind fun s p hp => Fact.holds_guard fun ok => ?_
    obtain ⟨rfl, whole⟩ := (and'_iff.1 ok).imp_left Sign.eq_of_is
    have e := (Poly.eval_congr whole fun j k => integers j (Nat.blt_eq ▸ k)).trans (p.intCast_eval z).symm
    rw [e, Sign.Holds, ← Ring.intCast_zero, Real.intCast_lt] at hp
    rw [Fact.Holds, Poly.eval_sub, Poly.eval_ofNat, e, ← Ring.intCast_natCast, ← Ring.intCast_sub]
    exact OrderedRing.nonneg_intCast_of_nonneg _ (by omega)
  | differences _ e c a =>
    refine Fact.holds_guard fun ok => le_of_le_of_eq (Differences.nonnegative ok _ (a h).coordinate) (Eq.symm ?_)
    exact Poly.eval_substitute (x := x) (fun j p => Poly.eval_mul ((c.derive whole scope).coordinate j) p) e.fraction.num
  | both _ _ a b => exact ⟨a h, b h⟩
  | left _ a => exact (a h).bindAnd fun _ _ => And.left
  | right _ a => exact (a h).bindAnd fun _ _ => And.right
  | first _ _ a r =>
    exact (a h).bindOr fun _ _ p => Fact.holds_guard fun ok => p.resolve_right fun k => Fact.not_holds ok (r (more k h))
  | second _ _ a r =>
    exact (a h).bindOr fun _ _ p => Fact.holds_guard fun ok => p.resolve_left fun k => Fact.not_holds ok (r (more k h))
  | claim s e _ r =>
    exact Fact.holds_guard fun ok =>
      Classical.byContradiction fun no => Fact.not_holds ok (r (more (Fact.holds_opposite no) h))
  | note _ _ a rest => exact rest (more (a h) h)

end
end Lakatos.Inequalities
