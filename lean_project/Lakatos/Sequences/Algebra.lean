/-!
# Checking a ring identity under equations

`algebra` closes an equation in a commutative ring from a certificate: values for some atoms, which are substituted, and
a linear combination of other equations. The macro reads the arithmetic off the syntax, and the kernel expands it. Nothing
is searched for, and the hypotheses in scope play no part.
-/

namespace Lakatos.Algebra
open Lean.Grind
open Lean.Grind.CommRing (Poly Context)

inductive Expr
  | num (value : Nat)
  | atom (index : Nat)
  | neg (a : Expr)
  | add (a b : Expr)
  | sub (a b : Expr)
  | mul (a b : Expr)
  | pow (a : Expr) (exponent : Nat)

variable {α : Type} [CommRing α]

-- Recursors, here and below, are what the kernel unfolds fastest.
noncomputable abbrev Expr.denote (atoms : Nat → α) (e : Expr) : α :=
  e.rec (fun value => OfNat.ofNat value) atoms (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b)
    (fun _ _ a b => a * b) fun _ exponent a => a ^ exponent

noncomputable def product (p q : Poly) : Poly :=
  p.rec (fun c => q.mulConst_k c) fun c m _ rest => (q.mulMon_k c m).combine_k rest

theorem denote_product (ctx : Context α) (p q : Poly) : (product p q).denote ctx = p.denote ctx * q.denote ctx := by
  induction p with
  | num c => exact (congrArg _ (Poly.mulConst_k_eq_mulConst c q)).trans (Poly.denote_mulConst ctx c q)
  | add c m p ih =>
    show ((q.mulMon_k c m).combine_k (product p q)).denote ctx = _
    rw [Poly.combine_k_eq_combine, Poly.mulMon_k_eq_mulMon, Poly.denote_combine, Poly.denote_mulMon, ih, Poly.denote,
      Ring.zsmul_eq_intCast_mul, Semiring.right_distrib]

/-- The expansion of an expression, given that of each atom. -/
noncomputable def Expr.expand (values : Nat → Poly) (e : Expr) : Poly :=
  e.rec (fun value => .num (.ofNat value)) values (fun _ a => a.mulConst_k (.negSucc 0)) (fun _ _ a b => a.combine_k b)
    (fun _ _ a b => a.combine_k (b.mulConst_k (.negSucc 0))) (fun _ _ a b => product a b)
    fun _ exponent a => exponent.rec (.num (.ofNat 1)) fun _ power => product a power

/-- Each atom's expansion has the atom's value. -/
def Faithful (ctx : Context α) (values : Nat → Poly) : Prop := ∀ index, (values index).denote ctx = ctx.get index

theorem Faithful.expand {ctx : Context α} {values : Nat → Poly} (h : Faithful ctx values) (e : Expr) :
    (e.expand values).denote ctx = e.denote ctx.get := by
  have negated (p : Poly) : (p.mulConst_k (.negSucc 0)).denote ctx = -p.denote ctx := by
    rw [Poly.mulConst_k_eq_mulConst, Poly.denote_mulConst, show Int.negSucc 0 = -1 from rfl, Ring.intCast_neg_one,
      Ring.neg_mul, Semiring.one_mul]
  have added (p q : Poly) : (p.combine_k q).denote ctx = p.denote ctx + q.denote ctx := by
    rw [Poly.combine_k_eq_combine, Poly.denote_combine]
  induction e with
  | num value => exact Ring.intCast_ofNat value
  | atom index => exact h index
  | neg a ha => exact (negated _).trans (congrArg _ ha)
  | add a b ha hb => exact (added _ _).trans (congr (congrArg _ ha) hb)
  | sub a b ha hb =>
    exact ((added _ _).trans (congr (congrArg _ ha) ((negated _).trans (congrArg _ hb)))).trans
      (Ring.sub_eq_add_neg _ _).symm
  | mul a b ha hb => exact (denote_product ctx _ _).trans (congr (congrArg _ ha) hb)
  | pow a exponent ha =>
    induction exponent with
    | zero => exact Ring.intCast_one.trans (Semiring.pow_zero _).symm
    | succ k ih =>
      exact ((denote_product ctx _ _).trans (congr (congrArg _ ha) ih)).trans
        ((CommSemiring.mul_comm _ _).trans (Semiring.pow_succ _ k).symm)

/-- Atoms with their values. A value may mention the atoms that come later in the list. -/
inductive Rules
  | nil
  | cons (index : Nat) (value : Expr) (rest : Rules)

noncomputable def Rules.values (rules : Rules) : Nat → Poly :=
  rules.rec Poly.ofVar fun index value _ rest i => (Nat.beq i index).rec (rest i) (value.expand rest)

inductive Rules.Hold (atoms : Nat → α) : Rules → Prop
  | nil : Hold atoms .nil
  | cons (index : Nat) (value : Expr) (rest : Rules) (h : atoms index = value.denote atoms) (hrest : Hold atoms rest) :
    Hold atoms (.cons index value rest)

theorem Rules.Hold.faithful {ctx : Context α} {rules : Rules} (h : rules.Hold ctx.get) : Faithful ctx rules.values := by
  induction h with
  | nil => exact Poly.denote_ofVar ctx
  | cons index value rest h _ ih =>
    intro i
    show Poly.denote ctx ((Nat.beq i index).rec (rest.values i) (value.expand rest.values)) = _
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

theorem sound (ctx : Context α) (l r scale zero : Expr) (rules : Rules) (hold : rules.Hold ctx.get)
    (vanishes : Vanishes ctx.get zero) (regular : Regular (scale.denote ctx.get))
    (check : ((Expr.sub (.mul scale (.sub l r)) zero).expand rules.values).beq' (.num 0) = true) :
    l.denote ctx.get = r.denote ctx.get := by
  have h := hold.faithful.expand (.sub (.mul scale (.sub l r)) zero)
  rw [(Poly.beq'_eq _ _).mp check] at h
  replace h : _ - zero.denote ctx.get = 0 := h.symm.trans Ring.intCast_zero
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
