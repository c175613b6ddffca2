import Lakatos.Sequences.Polynomials

/-!
# Checking a ring identity under equations

`algebra` closes an equation in a commutative ring from a certificate: values for some atoms, which are substituted, and
a linear combination of other equations. The macro reads the arithmetic off the syntax, and the kernel expands it.
Nothing is searched for, and the hypotheses in scope play no part.
-/

namespace Lakatos.Algebra
open Lean.Grind

inductive Expr
  | num (value : Nat)
  | atom (index : Nat)
  | neg (a : Expr)
  | add (a b : Expr)
  | sub (a b : Expr)
  | mul (a b : Expr)
  | pow (a : Expr) (exponent : Nat)

variable {α : Type} [CommRing α]

noncomputable abbrev Expr.denote (atoms : Nat → α) (e : Expr) : α :=
  e.rec (fun value => OfNat.ofNat value) atoms (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b)
    (fun _ _ a b => a * b) fun _ exponent a => a ^ exponent

/-- The expansion of an expression, given that of each atom. -/
noncomputable def Expr.expand (values : Nat → Poly) (e : Expr) : Poly :=
  e.rec (fun value => .term 1 value 0 .zero) values (fun _ a => a.neg) (fun _ _ a b => a.add b)
    (fun _ _ a b => a.add b.neg) (fun _ _ a b => a.mul b)
    fun _ exponent a => exponent.rec (.term 1 1 0 .zero) fun _ power => a.mul power

/-- Each atom's expansion has the atom's value. -/
def Faithful (count : Nat) (atoms : Nat → α) (values : Nat → Poly) : Prop :=
  ∀ index, Means count atoms (values index) (atoms index)

theorem Faithful.expand {count : Nat} {atoms : Nat → α} {values : Nat → Poly} (h : Faithful count atoms values)
    (e : Expr) : Means count atoms (e.expand values) (e.denote atoms) := by
  induction e with
  | num value => exact .numeral value
  | atom index => exact h index
  | neg a ha => exact ha.neg
  | add a b ha hb => exact ha.add hb
  | sub a b ha hb => exact (ha.add hb.neg).of_eq (Ring.sub_eq_add_neg _ _).symm
  | mul a b ha hb => exact ha.mul hb
  | pow a exponent ha =>
    induction exponent with
    | zero => exact (Means.numeral 1).of_eq (Semiring.pow_zero _).symm
    | succ k ih => exact (ha.mul ih).of_eq ((CommSemiring.mul_comm _ _).trans (Semiring.pow_succ _ k).symm)

/-- Atoms with their values. A value may mention the atoms that come later in the list. -/
inductive Rules
  | nil
  | cons (index : Nat) (value : Expr) (rest : Rules)

noncomputable def Rules.values (count : Nat) (rules : Rules) : Nat → Poly :=
  rules.rec (fun i => .term (code count i) 1 0 .zero) fun index value _ rest i =>
    (Nat.beq i index).rec (rest i) (value.expand rest)

inductive Rules.Hold (atoms : Nat → α) : Rules → Prop
  | nil : Hold atoms .nil
  | cons (index : Nat) (value : Expr) (rest : Rules) (h : atoms index = value.denote atoms) (hrest : Hold atoms rest) :
    Hold atoms (.cons index value rest)

theorem Rules.Hold.faithful {atoms : Nat → α} {rules : Rules} (h : rules.Hold atoms) (count : Nat) :
    Faithful count atoms (rules.values count) := by
  induction h with
  | nil => exact Means.atom
  | cons index value rest h _ ih =>
    intro i
    show Means _ _ ((Nat.beq i index).rec (rest.values count i) (value.expand (rest.values count))) _
    cases same : Nat.beq i index
    · exact ih i
    · rw [Nat.eq_of_beq_eq_true same, h]; exact ih.expand value

/-- The expression is `0`: it is a sum of multiples of equations. -/
inductive Vanishes (atoms : Nat → α) : Expr → Prop
  | nil : Vanishes atoms (.num 0)
  | cons (c l r rest : Expr) (h : l.denote atoms = r.denote atoms) (hrest : Vanishes atoms rest) :
    Vanishes atoms (.add (.mul c (.sub l r)) rest)

theorem Vanishes.eq_zero {atoms : Nat → α} {e : Expr} (h : Vanishes atoms e) : e.denote atoms = 0 := by
  induction h with
  | nil => rfl
  | cons c l r rest h _ ih =>
    show c.denote atoms * (l.denote atoms - r.denote atoms) + rest.denote atoms = 0
    rw [h, ih, AddCommGroup.sub_self, Semiring.mul_zero, Semiring.add_zero]

/-- A factor that can be cancelled. -/
def Regular (c : α) : Prop := ∀ x : α, c * x = 0 → x = 0

theorem Regular.one : Regular (1 : α) := fun x h => (Semiring.one_mul x).symm.trans h

theorem sound (ctx : Lean.RArray α) (count : Nat) (l r scale zero : Expr) (rules : Rules) (hold : rules.Hold ctx.get)
    (vanishes : Vanishes ctx.get zero) (regular : Regular (scale.denote ctx.get))
    (check : ((Expr.sub (.mul scale (.sub l r)) zero).expand (rules.values count)).isZero = true) :
    l.denote ctx.get = r.denote ctx.get := by
  have h : _ - zero.denote ctx.get = 0 := ((hold.faithful count).expand _).eq_zero check
  rw [AddCommGroup.sub_eq_zero_iff, vanishes.eq_zero] at h
  exact AddCommGroup.sub_eq_zero_iff.1 (regular _ h)

attribute [local instance] Ring.intCast in
theorem cast_denote (atoms : Nat → Int) (e : Expr) {x : Int} (h : x = e.denote atoms) :
    (x : α) = e.denote fun index => (atoms index : α) := by
  subst h
  induction e with
  | num value => exact Ring.intCast_ofNat value
  | atom index => rfl
  | neg a ha => exact (Ring.intCast_neg _).trans (congrArg _ ha)
  | add a b ha hb => exact (Ring.intCast_add _ _).trans (congr (congrArg _ ha) hb)
  | sub a b ha hb => exact (Ring.intCast_sub _ _).trans (congr (congrArg _ ha) hb)
  | mul a b ha hb => exact (Ring.intCast_mul _ _).trans (congr (congrArg _ ha) hb)
  | pow a exponent ha => exact (Ring.intCast_pow _ _).trans (congrArg (· ^ exponent) ha)

end Lakatos.Algebra
