import Lakatos.Inequalities.Polynomial

/-!
# Expressions as data

An `Expr` mirrors a term node for node, so that its `eval` unfolds to that very term.
-/

namespace Lakatos.Inequalities
open Lean.Grind

inductive Expr where
  | atom (i : Nat)
  | num (n : Nat)
  | neg (a : Expr)
  | add (a b : Expr)
  | sub (a b : Expr)
  | mul (a b : Expr)
  | div (a b : Expr)
  | pow (a : Expr) (n : Nat)

noncomputable section
namespace Expr

abbrev eval {α : Type} [Ring α] [Div α] (x : Nat → α) (e : Expr) : α :=
  Expr.rec x (fun n => OfNat.ofNat n) (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b)
    (fun _ _ a b => a * b) (fun _ _ a b => a / b) (fun _ n a => a ^ n) e

/-- Whether only the first `n` atoms occur, and division only if it is `exact`. -/
def within (n : Nat) (exact : Bool) (e : Expr) : Bool :=
  Expr.rec (Nat.blt · n) (fun _ => true) (fun _ a => a) (fun _ _ => and) (fun _ _ => and) (fun _ _ => and)
    (fun _ _ a b => exact && (a && b)) (fun _ _ a => a) e

/-- A ring homomorphism passes through `eval`. -/
theorem map_eval {α : Type} [Ring α] [Div α] (φ : α → Real) {x : Nat → α} {y : Nat → Real} {n : Nat} {exact : Bool}
    (atom : ∀ i < n, φ (x i) = y i) (num : ∀ n, φ (OfNat.ofNat n) = OfNat.ofNat n) (neg : ∀ a, φ (-a) = -φ a)
    (add : ∀ a b, φ (a + b) = φ a + φ b) (mul : ∀ a b, φ (a * b) = φ a * φ b) (pow : ∀ a (n : Nat), φ (a ^ n) = φ a ^ n)
    (div : exact = true → ∀ a b, φ (a / b) = φ a / φ b) {e : Expr} (h : e.within n exact = true) :
    φ (e.eval x) = e.eval y := by
  have both {a b : Bool} (h : (a && b) = true) := Bool.and_eq_true_iff.1 h
  induction e with
  | atom i => exact atom i (Nat.blt_eq ▸ h)
  | num n => exact num n
  | neg a p => exact (neg _).trans (by rw [p h])
  | add a b p q => exact (add ..).trans (by rw [p (both h).1, q (both h).2])
  | mul a b p q => exact (mul ..).trans (by rw [p (both h).1, q (both h).2])
  | pow a n p => exact (pow ..).trans (by rw [p h])
  | div a b p q => exact (div (both h).1 ..).trans (by rw [p (both (both h).2).1, q (both (both h).2).2])
  | sub a b p q =>
    show φ (a.eval x - b.eval x) = a.eval y - b.eval y
    rw [Ring.sub_eq_add_neg, add, neg, p (both h).1, q (both h).2, Ring.sub_eq_add_neg]

end Expr

/-- A polynomial over a constant. A denominator that is not positive marks a failure, such as division by a variable. -/
structure Fraction where
  num : Poly
  den : Int

namespace Fraction

def neg (a : Fraction) : Fraction := ⟨a.num.scale (-1), a.den⟩

def add (a b : Fraction) : Fraction :=
  Bool.rec ⟨(a.num.scale b.den).add (b.num.scale a.den), Int.mul a.den b.den⟩ ⟨a.num.add b.num, a.den⟩
    (Int.beq' a.den b.den)

def mul (a b : Fraction) : Fraction := ⟨a.num.mul b.num, Int.mul a.den b.den⟩

def inv (a : Fraction) : Fraction :=
  Bool.rec (Poly.rec (fun c => ⟨.const (Int.mul a.den c), Int.mul c c⟩) (fun _ _ _ _ => ⟨.const 0, 0⟩) a.num)
    ⟨.const 0, 0⟩ (Int.beq' a.den 0)

def Spells (x : Nat → Real) (a : Fraction) (r : Real) : Prop := a.den ≠ 0 → a.num.eval x 0 = r * a.den

variable {x : Nat → Real} {a b : Fraction} {r s : Real}

theorem Spells.neg (p : a.Spells x r) : a.neg.Spells x (-r) := fun h => by
  have := p h
  simp only [Fraction.neg, Poly.eval_scale, Ring.intCast_neg_one]; grind only

theorem Spells.add (p : a.Spells x r) (q : b.Spells x s) : (a.add b).Spells x (r + s) := by
  unfold Fraction.add
  cases e : Int.beq' a.den b.den <;> intro h <;> dsimp only at h ⊢
  · have ⟨ha, hb⟩ := Int.mul_ne_zero_iff.1 h
    simp only [Poly.eval_add, Poly.eval_scale, p ha, q hb, Int.mul_def, Ring.intCast_mul]; clear e h; grind only
  · rw [Int.beq'_eq] at e
    rw [Poly.eval_add, p h, q (e ▸ h), e, Semiring.right_distrib]

theorem Spells.mul (p : a.Spells x r) (q : b.Spells x s) : (a.mul b).Spells x (r * s) := fun h => by
  have ⟨ha, hb⟩ := Int.mul_ne_zero_iff.1 h
  simp only [Fraction.mul, Poly.eval_mul, p ha, q hb, Int.mul_def, Ring.intCast_mul]; clear h; grind only

theorem Spells.inv (p : a.Spells x r) : a.inv.Spells x r⁻¹ := by
  obtain ⟨c | _, d⟩ := a <;> unfold Fraction.inv <;> cases e : Int.beq' d 0 <;> intro h <;> try exact absurd rfl h
  have value : (c : Real) = r * d := p fun (z : d = 0) => by subst z; cases e
  have nonzero : r ≠ 0 := fun z =>
    (Int.mul_ne_zero_iff.1 h).1 (Real.intCast_inj.1 (by rw [value, z, Semiring.zero_mul, Ring.intCast_zero]))
  show ((d * c : Int) : Real) = r⁻¹ * (c * c : Int)
  rw [Ring.intCast_mul, Ring.intCast_mul, value]; clear h e p value; grind only

end Fraction

def Expr.fraction (e : Expr) : Fraction :=
  Expr.rec (fun i => ⟨.var i, 1⟩) (fun n => ⟨.const (.ofNat n), 1⟩) (fun _ a => a.neg) (fun _ _ a b => a.add b)
    (fun _ _ a b => a.add b.neg) (fun _ _ a b => a.mul b) (fun _ _ a b => a.mul b.inv)
    (fun _ n a => ⟨a.num.pow n, a.den ^ n⟩) e

theorem Expr.fraction_spells (x : Nat → Real) (e : Expr) : e.fraction.Spells x (e.eval x) := by
  have one (r : Real) : r = r * (1 : Int) := by rw [Ring.intCast_one, Semiring.mul_one]
  induction e with
  | atom i => exact fun _ => (Poly.eval_var i).trans (by rw [Nat.zero_add]; exact one _)
  | num n => exact fun _ => (Ring.intCast_ofNat n).trans (one _)
  | neg a p => exact p.neg
  | add a b p q => exact p.add q
  | sub a b p q => have := p.add q.neg; rwa [← Ring.sub_eq_add_neg] at this
  | mul a b p q => exact p.mul q
  | div a b p q => have := p.mul q.inv; rwa [← Field.div_eq_mul_inv] at this
  | pow a n p =>
    intro (h : a.fraction.den ^ n ≠ 0)
    show (a.fraction.num.pow n).eval x 0 = a.eval x ^ n * (a.fraction.den ^ n : Int)
    rw [Poly.eval_pow, Ring.intCast_pow, ← CommSemiring.mul_pow]
    cases n with
    | zero => rw [Semiring.pow_zero, Semiring.pow_zero]
    | succ n => rw [p fun z => h (by rw [z, Int.pow_succ, Int.mul_zero])]

end
end Lakatos.Inequalities
