import Lakatos.Integers.Induction

/-! # The lemmas behind the case splits and inductions of `prove/proof/` -/

namespace Lakatos

theorem and_of_imp {p q : Prop} (left : p) (right : p → q) : p ∧ q := ⟨left, right left⟩

theorem exists_offset {a n : Int} (h : a ≤ n) : ∃ k : Int, 0 ≤ k ∧ a + k = n := ⟨n - a, by omega⟩

/-- Strong induction on the natural part of an integer. -/
theorem measure_induction {P : Int → Prop} (step : ∀ t, (∀ s, 0 < t → s < t → P s) → P t) (t : Int) : P t :=
  step t fun s _ _ => measure_induction step s
termination_by t.toNat
decreasing_by omega

end Lakatos
