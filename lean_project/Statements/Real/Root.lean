import Statements.Real.Definitions

/-!
# What `root` means

The definitions in this file are trusted.
-/

namespace Lakatos.Real
open Std

noncomputable section

/-- The least number that has the property, if there is one. -/
def least (P : Real → Prop) : Real := Classical.epsilon fun r => P r ∧ ∀ t, P t → r ≤ t

/-- The roots of `f` are counted upwards from `1`, and each only once. -/
def root (f : Real → Real) : Nat → Real
  | 0 | 1 => least fun t => f t = 0
  | i + 2 => least fun t => root f (i + 1) < t ∧ f t = 0

theorem least_eq {P : Real → Prop} {r : Real} (has : P r) (first : ∀ t, P t → r ≤ t) : least P = r :=
  have ⟨p, q⟩ := Classical.epsilon_spec (p := fun r => P r ∧ ∀ t, P t → r ≤ t) ⟨r, has, first⟩
  le_antisymm (q r has) (first _ p)

end
end Lakatos.Real
