import Lakatos

/-! Executable decisions for bounded quantifiers, so that `#eval` can give Lean's own value of a statement. -/

namespace Lakatos

variable {a b : Int} {P : Int → Prop} [DecidablePred P]

instance (priority := high) runForall : Decidable (∀ k, a ≤ k → k ≤ b → P k) :=
  decidable_of_iff (∀ i : Nat, i < (b + 1 - a).toNat → P (a + i))
    ⟨fun h k _ _ => (by omega : a + (k - a).toNat = k) ▸ h (k - a).toNat (by omega),
     fun h _ _ => h _ (by omega) (by omega)⟩

instance (priority := high) runExists : Decidable (∃ k, a ≤ k ∧ k ≤ b ∧ P k) :=
  decidable_of_iff (¬∀ k, a ≤ k → k ≤ b → ¬P k) (by simp)

end Lakatos
