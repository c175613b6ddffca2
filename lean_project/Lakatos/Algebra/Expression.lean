import Lakatos.Integers.Loops

/-!
# Expressions as data

An `Expr` mirrors a term node for node, so that its `denote` unfolds to that very term. Each checker says what operations
it knows beyond those of a ring.
-/

namespace Lakatos.Algebra
open Lean.Grind

inductive Expr (Operation : Type) where
  | atom (i : Nat)
  | num (n : Nat)
  | neg (a : Expr Operation)
  | add (a b : Expr Operation)
  | sub (a b : Expr Operation)
  | mul (a b : Expr Operation)
  | pow (a : Expr Operation) (n : Nat)
  | binary (f : Operation) (a b : Expr Operation)

noncomputable section
namespace Expr
variable {ω α β : Type}

abbrev unary (f : ω) (a : Expr ω) : Expr ω := binary f a (num (nat_lit 0))

abbrev nullary (f : ω) : Expr ω := unary f (num (nat_lit 0))

/-- It asks for the bare signs, as Lean would have to unfold a `Ring` to see that it has those of the term. -/
abbrev denote [∀ n, OfNat α n] [Neg α] [Add α] [Sub α] [Mul α] [HPow α Nat α] (operation : ω → α → α → α) (x : Nat → α)
    (e : Expr ω) : α :=
  e.rec x (fun n => OfNat.ofNat n) (fun _ a => -a) (fun _ _ a b => a + b) (fun _ _ a b => a - b) (fun _ _ a b => a * b)
    (fun _ n a => a ^ n) fun f _ _ => operation f

/-- Whether each of its atoms passes the test, and it has further operations only if they are `allowed`. -/
def only (test : Nat → Bool) (allowed : Bool) (e : Expr ω) : Bool :=
  e.rec test (fun _ => true) (fun _ a => a) (fun _ _ => .and') (fun _ _ => .and') (fun _ _ => .and') (fun _ _ a => a)
    fun _ _ _ a b => allowed.and' (a.and' b)

end Expr

structure IsHom {α β : Type} [Ring α] [Ring β] (φ : α → β) : Prop where
  num (n : Nat) : φ (OfNat.ofNat n) = OfNat.ofNat n
  neg (a : α) : φ (-a) = -φ a
  add (a b : α) : φ (a + b) = φ a + φ b
  mul (a b : α) : φ (a * b) = φ a * φ b
  pow (a : α) (n : Nat) : φ (a ^ n) = φ a ^ n

variable {ω α β : Type} [Ring α] [Ring β]

attribute [local instance] Ring.intCast in
theorem isHom_intCast : IsHom (Int.cast : Int → α) :=
  ⟨Ring.intCast_ofNat, Ring.intCast_neg, Ring.intCast_add, Ring.intCast_mul, Ring.intCast_pow⟩

theorem isHom_id : IsHom (fun a : α => a) := by constructor <;> intros <;> rfl

theorem IsHom.denote {φ : α → β} (hom : IsHom φ) {F G x y test allowed} (atom : ∀ i, test i = true → φ (x i) = y i)
    (operation : allowed = true → ∀ f a b, φ (F f a b) = G f (φ a) (φ b)) {e : Expr ω} (h : e.only test allowed = true) :
    φ (e.denote F x) = e.denote G y := by
  induction e with
  | atom i => exact atom i h
  | num n => exact hom.num n
  | neg a p => exact (hom.neg _).trans (by rw [p h])
  | add a b p q => exact (hom.add ..).trans (by rw [p (and'_iff.1 h).1, q (and'_iff.1 h).2])
  | mul a b p q => exact (hom.mul ..).trans (by rw [p (and'_iff.1 h).1, q (and'_iff.1 h).2])
  | pow a n p => exact (hom.pow ..).trans (by rw [p h])
  | sub a b p q =>
    show φ (a.denote F x - b.denote F x) = a.denote G y - b.denote G y
    rw [Ring.sub_eq_add_neg, hom.add, hom.neg, p (and'_iff.1 h).1, q (and'_iff.1 h).2, Ring.sub_eq_add_neg]
  | binary f a b p q =>
    have ⟨allowed, ha, hb⟩ := (and'_iff.1 h).imp id and'_iff.1
    exact (operation allowed ..).trans (by rw [p ha, q hb])

end
end Lakatos.Algebra
