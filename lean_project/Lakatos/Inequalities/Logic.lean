import Lakatos.Laws.Arithmetic
import Lakatos.Real.Basic

/-! # The steps of logic that take a goal apart for a certificate -/

namespace Lakatos
open Lean.Grind

theorem ite_iff {c p q : Prop} [Decidable c] : (if c then p else q) ↔ (c → p) ∧ (¬c → q) := by
  by_cases h : c <;> simp [h]

theorem not_or_of_imp {p q : Prop} (h : p → q) : ¬p ∨ q := (Classical.em p).symm.imp_right h

/-- Shows that a cast into the reals may be moved to the leaves of some arithmetic. -/
scoped macro "push_real_casts" : tactic =>
  `(tactic| simp only [Real.ofRat_add, Real.ofRat_sub, Real.ofRat_mul, Real.ofRat_div, Real.ofRat_neg, Real.ofRat_pow,
      Real.ofRat_ofNat, Real.ofRat_intCast, Ring.intCast_add, Ring.intCast_sub, Ring.intCast_mul, Ring.intCast_neg,
      Ring.intCast_pow, intCast_numeral])

end Lakatos
