import Lakatos.Algebra.Combination
import Lakatos.Algebra.Expression
import Lakatos.Algebra.Polynomial

/-!
# Checking a ring identity under equations

`algebra%` closes an equation in a commutative ring from a certificate: values for some atoms, which are substituted, and
a linear combination of other equations. The macro reads the arithmetic off the syntax, and the kernel expands it.
Nothing is searched for, and the hypotheses in scope play no part.
-/

namespace Lakatos.Algebra
open Lean.Grind

theorem Regular.int {a : Int} (h : a ≠ 0) : Regular a := fun _ zero => (Int.mul_eq_zero.1 zero).resolve_left h

theorem Regular.field {α : Type} [Field α] {a : α} (h : a ≠ 0) : Regular a :=
  fun _ zero => (Field.of_mul_eq_zero zero).resolve_left h

/-- There is no further operation. -/
abbrev RingExpr := Expr Empty

variable {α : Type} [CommRing α]

/-- `denote`, written out: one unfolding less at each equation saves 3% of the work on a proof. -/
noncomputable abbrev Expr.value (atoms : Nat → α) (e : RingExpr) : α :=
  e.rec atoms (fun n => OfNat.ofNat n) (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b) (fun _ _ a b => a * b)
    (fun _ n a => a ^ n) fun _ _ _ a _ => a

/-- The expansion of an expression, given that of each atom. -/
noncomputable def Expr.expand (values : Nat → Poly) (e : RingExpr) : Poly :=
  e.rec values .ofNat (fun _ a => a.neg) (fun _ _ a b => a.add b) (fun _ _ a b => a.sub b) (fun _ _ a b => a.mul b)
    (fun _ n a => a.pow n) fun f => f.elim

theorem Expr.eval_expand {atoms : Nat → α} {values : Nat → Poly} (h : ∀ i, (values i).eval atoms = atoms i)
    (e : RingExpr) : (e.expand values).eval atoms = e.value atoms := by
  unfold expand value
  induction e with
  | num n => exact (Poly.eval_ofNat n).trans (Semiring.ofNat_eq_natCast n).symm
  | binary f => exact f.elim
  | _ => simp only [Poly.eval_neg, Poly.eval_add, Poly.eval_sub, Poly.eval_mul, Poly.eval_pow, *]

/-- Atoms with their values. A value may mention the atoms that come later in the list. -/
inductive Rules
  | nil
  | cons (index : Nat) (value : RingExpr) (rest : Rules)

/-- Something of each atom, such as its expansion: `free` if it has no value, and else `of` its value. -/
noncomputable def Rules.through {β : Type} (of : (Nat → β) → RingExpr → β) (free : Nat → β) (rules : Rules) : Nat → β :=
  rules.rec free fun index value _ rest i => (Nat.beq i index).rec (rest i) (of rest value)

theorem Rules.through_cons {β : Type} (of : (Nat → β) → RingExpr → β) (free : Nat → β) (index : Nat) (value : RingExpr)
    (rest : Rules) (i : Nat) :
    (cons index value rest).through of free i =
      if i = index then of (rest.through of free) value else rest.through of free i := by
  show ((Nat.beq i index).rec (rest.through of free i) (of (rest.through of free) value) : β) = _
  cases same : Nat.beq i index
  · exact (if_neg (Nat.ne_of_beq_eq_false same)).symm
  · exact (if_pos (Nat.eq_of_beq_eq_true same)).symm

noncomputable abbrev Rules.values (rules : Rules) : Nat → Poly := rules.through Expr.expand .var

inductive Rules.Hold (atoms : Nat → α) : Rules → Prop
  | nil : Hold atoms .nil
  | cons (index : Nat) (value : RingExpr) (rest : Rules) (h : atoms index = value.value atoms) (hrest : Hold atoms rest) :
    Hold atoms (.cons index value rest)

theorem Rules.Hold.eval_values {atoms : Nat → α} {rules : Rules} (h : rules.Hold atoms) (i : Nat) :
    (rules.values i).eval atoms = atoms i := by
  induction h generalizing i with
  | nil => exact Poly.eval_var i
  | cons index value rest h _ ih =>
    rw [values, through_cons]
    split
    · subst i; rw [h]; exact value.eval_expand ih
    · exact ih i

/-- The expression is `0`: it is a sum of multiples of equations. -/
inductive Vanishes (atoms : Nat → α) : RingExpr → Prop
  | nil : Vanishes atoms (.num 0)
  | cons (c l r rest : RingExpr) (h : l.value atoms = r.value atoms) (hrest : Vanishes atoms rest) :
    Vanishes atoms (.add (.mul c (.sub l r)) rest)

theorem Vanishes.eq_zero {atoms : Nat → α} {e : RingExpr} (h : Vanishes atoms e) : e.value atoms = 0 := by
  induction h with
  | nil => rfl
  | cons c l r rest h _ ih =>
    show c.value atoms * (l.value atoms - r.value atoms) + rest.value atoms = 0
    rw [h, ih, AddCommGroup.sub_self, Semiring.mul_zero, Semiring.add_zero]

theorem eq_of_vanishes {atoms : Nat → α} {l r scale zero : RingExpr} (vanishes : Vanishes atoms zero)
    (regular : Regular (scale.value atoms)) (h : (Expr.sub (.mul scale (.sub l r)) zero).value atoms = 0) :
    l.value atoms = r.value atoms :=
  AddCommGroup.sub_eq_zero_iff.1 (regular _ ((AddCommGroup.sub_eq_zero_iff.1 h).trans vanishes.eq_zero))

theorem sound (ctx : Lean.RArray α) (l r scale zero : RingExpr) (rules : Rules) (hold : rules.Hold ctx.get)
    (vanishes : Vanishes ctx.get zero) (regular : Regular (scale.value ctx.get))
    (check : ((Expr.sub (.mul scale (.sub l r)) zero).expand rules.values).isZero = true) :
    l.value ctx.get = r.value ctx.get :=
  eq_of_vanishes vanishes regular ((Expr.eval_expand hold.eval_values _).symm.trans (Poly.eval_of_isZero check))

attribute [local instance] Ring.intCast in
theorem cast_value (atoms : Nat → Int) (e : RingExpr) {x : Int} (h : x = e.value atoms) :
    (x : α) = e.value fun index => (atoms index : α) := by
  refine h ▸ isHom_intCast.denote (F := fun _ a _ => a) (G := fun _ a _ => a) (test := fun _ => true) (allowed := true)
    (fun _ _ => rfl) (fun _ f => f.elim) ?_
  clear h
  induction e <;> simp_all [Expr.only]

end Lakatos.Algebra
