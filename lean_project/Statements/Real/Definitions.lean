import Statements.Definitions
import Statements.Real.Construction

/-!
# What `real`, `floor`, `sqrt`, `minimum` and `maximum` mean

This file is trusted, with `Statements.Real.Specification`. `Classical.epsilon P` is a value that satisfies `P` if any does.
-/

namespace Lakatos
open Std Lean.Grind

noncomputable section

/-- A complete ordered field. Choice hides how it was built, so nothing but its laws can be used or unfolded. -/
def Real.model : CompleteOrderedField := Classical.choice exists_completeOrderedField

def Real : Type := Real.model.carrier

namespace Real

instance field : Field Real := model.field
instance : LE Real := model.le
instance : LT Real := model.lt
instance : IsLinearOrder Real := model.linear
instance : LawfulOrderLT Real := model.lawful
instance : OrderedRing Real := model.ordered

/-- The least-upper-bound property. -/
theorem exists_least_upper_bound (S : Real → Prop) : (∃ x, S x) → (∃ b, ∀ x, S x → x ≤ b) →
    ∃ s, (∀ x, S x → x ≤ s) ∧ ∀ b, (∀ x, S x → x ≤ b) → s ≤ b := model.complete S

attribute [irreducible] Real

instance : Inhabited Real := ⟨0⟩
instance : DecidableEq Real := fun _ _ => Classical.propDecidable _
instance : DecidableLE Real := fun _ _ => Classical.propDecidable _
instance : DecidableLT Real := fun _ _ => Classical.propDecidable _
instance : Min Real := ⟨fun x y => if x ≤ y then x else y⟩
instance : Max Real := ⟨fun x y => if x ≤ y then y else x⟩
instance : NatCast Real := Semiring.natCast
instance : IntCast Real := Ring.intCast

@[coe] def ofRat (q : Rat) : Real := (q.num : Real) / ((q.den : Int) : Real)

instance : Coe Rat Real := ⟨ofRat⟩

instance : Floor Real := ⟨fun x => Classical.epsilon fun n : Int => (n : Real) ≤ x ∧ x < (n : Real) + 1⟩

/-- The square root, which is `0` at a negative number. -/
def sqrt (x : Real) : Real := Classical.epsilon fun y => 0 ≤ y ∧ y ^ 2 = max x 0

/-- `m` is the least value that `f` takes from `a` to `b`. -/
def IsMinimum (a b : Real) (f : Real → Real) (m : Real) : Prop :=
  (∃ x, a ≤ x ∧ x ≤ b ∧ f x = m) ∧ ∀ x, a ≤ x → x ≤ b → m ≤ f x

/-- `m` is the greatest value that `f` takes from `a` to `b`. -/
def IsMaximum (a b : Real) (f : Real → Real) (m : Real) : Prop :=
  (∃ x, a ≤ x ∧ x ≤ b ∧ f x = m) ∧ ∀ x, a ≤ x → x ≤ b → f x ≤ m

def HasMinimum (a b : Real) (f : Real → Real) : Prop := ∃ m, IsMinimum a b f m

def HasMaximum (a b : Real) (f : Real → Real) : Prop := ∃ m, IsMaximum a b f m

def minimum (a b : Real) (f : Real → Real) : Real := Classical.epsilon (IsMinimum a b f)

def maximum (a b : Real) (f : Real → Real) : Real := Classical.epsilon (IsMaximum a b f)

end Real
end
end Lakatos
