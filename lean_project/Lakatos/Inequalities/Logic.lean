/-! # The steps of logic that take a goal apart for a certificate -/

namespace Lakatos.Inequalities

theorem ite_iff {c p q : Prop} [Decidable c] : (if c then p else q) ↔ (c → p) ∧ (¬c → q) := by
  by_cases h : c <;> simp [h]

theorem not_or_of_imp {p q : Prop} (h : p → q) : ¬p ∨ q := (Classical.em p).symm.imp_right h

theorem imp_imp {p q r s : Prop} (f : r → p) (g : q → s) (h : p → q) : r → s := g ∘ h ∘ f

end Lakatos.Inequalities
