/-!
# Linear side conditions, with the multipliers given

A certificate has dozens of conditions such as `2 ≤ 2 * n + 5`. `linear [2 * h]` proves one at a third of the cost of
`omega`: the goal, less the given multiples of hypotheses, must hold whatever the variables are.
-/

namespace Lakatos.Linear

/-- The proposition gives `0 ≤ e`. -/
class Gives (p : Prop) (e : outParam Int) : Prop where
  out : p → 0 ≤ e

/-- The proposition follows from `0 ≤ e`. -/
class Needs (p : Prop) (e : outParam Int) : Prop where
  out : 0 ≤ e → p

variable {a b d e : Int} {p : Prop}

instance : Gives (a ≤ b) (b - a) := ⟨by omega⟩
instance : Gives (a < b) (b - a - 1) := ⟨by omega⟩
instance : Gives (¬a ≤ b) (a - b - 1) := ⟨by omega⟩
instance : Gives (¬a < b) (a - b) := ⟨by omega⟩
instance : Needs (a ≤ b) (b - a) := ⟨by omega⟩
instance : Needs (a < b) (b - a - 1) := ⟨by omega⟩
instance : Needs (¬a ≤ b) (a - b - 1) := ⟨by omega⟩
instance : Needs (¬a < b) (a - b) := ⟨by omega⟩
instance : Needs (¬a = b) (a - b - 1) := ⟨by omega⟩
instance : Needs (a ≠ b) (a - b - 1) := ⟨by omega⟩

theorem use (c : Int) (h : p) [gives : Gives p d] (rest : 0 ≤ e - c * d) (hc : c.natAbs = c) : 0 ≤ e := by
  have := Int.mul_nonneg (show 0 ≤ c by omega) (gives.out h)
  omega

syntax multiple := (num " * ")? term:max

end Linear

/-- Proves a linear equation that holds outright, or an inequality from multiples of the hypotheses listed. -/
scoped syntax (name := linear) &"linear" (" [" Linear.multiple,* "]")? : tactic

scoped macro_rules
  | `(tactic| linear) => `(tactic| simp +arith only)
  | `(tactic| linear [$multiples,*]) => do
    let mut proof ← `(by simp +arith only)
    for entry in multiples.getElems do
      let `(Linear.multiple| $[$c? *]? $h) := entry | Lean.Macro.throwUnsupported
      proof ← `(Linear.use $(c?.getD (Lean.Syntax.mkNumLit "1")) $h $proof rfl)
    `(tactic| exact Linear.Needs.out $proof)

end Lakatos
