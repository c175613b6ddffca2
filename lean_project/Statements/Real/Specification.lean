/-!
# What the real numbers are

This file is trusted, with `Statements.Real.Definitions`. Any two complete ordered fields are isomorphic, so the laws below
say all there is to say. `Statements.Real.Construction` proves that one exists, and need not be read.
-/

namespace Lakatos
open Std Lean.Grind

/-- An ordered field in which every nonempty set with an upper bound has a least one. -/
structure CompleteOrderedField where
  carrier : Type
  [field : Field carrier]
  [le : LE carrier]
  [lt : LT carrier]
  [linear : IsLinearOrder carrier]
  [lawful : LawfulOrderLT carrier]
  [ordered : OrderedRing carrier]
  complete : ∀ S : carrier → Prop, (∃ x, S x) → (∃ b, ∀ x, S x → x ≤ b) →
    ∃ s, (∀ x, S x → x ≤ s) ∧ ∀ b, (∀ x, S x → x ≤ b) → s ≤ b

end Lakatos
