/-! # Induction on lists and data, and the equations of a statement that is defined as a `Bool` -/

namespace Lakatos

/-- For the schemes that a type's own recursor does not give. -/
theorem size_induction {α : Type} [SizeOf α] {P : α → Prop} (step : ∀ t, (∀ s, sizeOf s < sizeOf t → P s) → P t)
    (t : α) : P t :=
  step t fun s _ => size_induction step s
termination_by sizeOf t

/-- Congruence, constructors and linear arithmetic, from facts without variables. It instantiates nothing. -/
scoped macro "retrace" : tactic => `(tactic| grind (ematch := 0) (splits := 24) only)

variable {a b : Bool} {p : Prop}

theorem holds_always (h : a = true) : a = true ↔ True := by simp [h]
theorem holds_never (h : a = false) : a = true ↔ False := by simp [h]
theorem holds_with (h : a = b) : a = true ↔ b = true := by rw [h]
theorem holds_when {_ : Decidable p} (h : a = decide p) : a = true ↔ p := by simp [h]

end Lakatos
