import Lakatos.Algebra.Expression
import Lakatos.Algebra.Polynomial
import Lakatos.Algebra.Sign

/-! # Expressions with division by constants, as polynomials over a denominator -/

namespace Lakatos.Algebra
open Lean.Grind
attribute [local instance] Semiring.natCast

/-- The one further operation is division. -/
abbrev FieldExpr := Expr Unit

/-- The denominator `0` marks a failure, such as division by a variable. -/
structure Fraction where
  num : Poly
  den : Nat

noncomputable section

abbrev Expr.div (a b : FieldExpr) : FieldExpr := .binary () a b

abbrev Expr.eval {α : Type} [Ring α] [Div α] (x : Nat → α) (e : FieldExpr) : α := e.denote (fun _ a b => a / b) x

namespace Fraction

def neg (a : Fraction) : Fraction := ⟨a.num.neg, a.den⟩

def add (a b : Fraction) : Fraction :=
  (Nat.beq a.den b.den).rec ⟨(a.num.scale b.den 0).add (b.num.scale a.den 0), Nat.mul a.den b.den⟩ ⟨a.num.add b.num, a.den⟩

def mul (a b : Fraction) : Fraction := ⟨a.num.mul b.num, Nat.mul a.den b.den⟩

def inv (a : Fraction) : Fraction :=
  a.den.rec ⟨.ofNat 0, 0⟩ fun _ _ =>
    a.num.rec (fun k l => ⟨a.num.scale a.den 0, Nat.pow (Nat.add (Nat.sub k l) (Nat.sub l k)) 2⟩)
      fun _ _ _ _ _ => ⟨.ofNat 0, 0⟩

def Spells (x : Nat → Real) (a : Fraction) (r : Real) : Prop := a.den ≠ 0 → a.num.eval x = a.den * r

variable {x : Nat → Real} {a b : Fraction} {r s : Real}

theorem Spells.neg (p : a.Spells x r) : a.neg.Spells x (-r) := fun h => by
  rw [Fraction.neg, Poly.eval_neg, p h, Ring.mul_neg]

theorem Spells.add (p : a.Spells x r) (q : b.Spells x s) : (a.add b).Spells x (r + s) := by
  unfold Fraction.add
  cases e : Nat.beq a.den b.den <;> intro h <;> dsimp only at h ⊢
  · have ⟨ha, hb⟩ := Nat.mul_ne_zero_iff.1 h
    simp only [Poly.eval_add, Poly.eval_scale, p ha, q hb, Nat.mul_eq, Semiring.natCast_mul, Semiring.natCast_zero]
    clear e h; grobner
  · rw [Nat.beq_eq] at e
    rw [Poly.eval_add, p h, q (e ▸ h), e, Semiring.left_distrib]

theorem Spells.mul (p : a.Spells x r) (q : b.Spells x s) : (a.mul b).Spells x (r * s) := fun h => by
  have ⟨ha, hb⟩ := Nat.mul_ne_zero_iff.1 h
  simp only [Fraction.mul, Poly.eval_mul, p ha, q hb, Nat.mul_eq, Semiring.natCast_mul]; clear h; grobner

theorem Spells.inv (p : a.Spells x r) : a.inv.Spells x r⁻¹ := by
  obtain ⟨⟨k, l⟩ | _, _ | d⟩ := a <;> intro h <;> try exact absurd rfl h
  have value : (k : Real) - l = (d + 1 : Nat) * r := p d.succ_ne_zero
  have square : (((k - l + (l - k)) ^ 2 : Nat) : Real) = (k - l) ^ 2 := by
    obtain ⟨c, rfl⟩ | ⟨c, rfl⟩ := (Nat.le_total k l).imp Nat.le.dest Nat.le.dest <;>
      simp [Semiring.natCast_pow, Semiring.natCast_add] <;> clear p h value <;> grobner
  show (Poly.scale (d + 1) 0 (.const k l)).eval x = ((k - l + (l - k)) ^ 2 : Nat) * r⁻¹
  rw [Poly.eval_scale, Poly.eval, square, value, Semiring.natCast_zero]; clear h p value square; grind only

end Fraction

def Expr.fraction (e : FieldExpr) : Fraction :=
  e.rec (fun i => ⟨.var i, 1⟩) (fun n => ⟨.ofNat n, 1⟩) (fun _ a => a.neg) (fun _ _ a b => a.add b)
    (fun _ _ a b => a.add b.neg) (fun _ _ a b => a.mul b) (fun _ n a => ⟨a.num.pow n, Nat.pow a.den n⟩)
    fun _ _ _ a b => a.mul b.inv

theorem Expr.fraction_spells (x : Nat → Real) (e : FieldExpr) : e.fraction.Spells x (e.eval x) := by
  have one (r : Real) : r = (1 : Nat) * r := by rw [Semiring.natCast_one, Semiring.one_mul]
  induction e with
  | atom i => exact fun _ => (Poly.eval_var i).trans (one _)
  | num n => exact fun _ => (Poly.eval_ofNat n).trans ((Semiring.ofNat_eq_natCast n).symm.trans (one _))
  | neg a p => exact p.neg
  | add a b p q => exact p.add q
  | sub a b p q => have := p.add q.neg; rwa [← Ring.sub_eq_add_neg] at this
  | mul a b p q => exact p.mul q
  | binary _ a b p q => have := p.mul q.inv; rwa [← Field.div_eq_mul_inv] at this
  | pow a n p =>
    intro (h : a.fraction.den ^ n ≠ 0)
    show (a.fraction.num.pow n).eval x = (a.fraction.den ^ n : Nat) * a.eval x ^ n
    rw [Poly.eval_pow, Semiring.natCast_pow, ← CommSemiring.mul_pow]
    cases n with
    | zero => rw [Semiring.pow_zero, Semiring.pow_zero]
    | succ n => rw [p fun z => h (by rw [z]; rfl)]

/-- An expression has the sign of its numerator. -/
theorem Expr.sign_numerator {x : Nat → Real} {e : FieldExpr} (h : Nat.ble 1 e.fraction.den = true) {s : Sign} :
    s.Holds (e.fraction.num.eval x) ↔ s.Holds (e.eval x) := by
  have pos := Nat.le_of_ble_eq_true h
  have den : Sign.positive.Holds e.fraction.den := OrderedRing.pos_natCast_of_pos _ pos
  rw [e.fraction_spells x (Nat.ne_of_gt pos)]
  exact ⟨den.cancel rfl, den.mul⟩

end
end Lakatos.Algebra
