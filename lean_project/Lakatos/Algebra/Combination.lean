/-!
# An equation as a combination of others

`algebra [c₁ * h₁, c₂ * h₂]` proves `l = r` in a commutative ring if `l - r` expands to the sum of each `cᵢ * (aᵢ - bᵢ)`,
where `hᵢ` proves `aᵢ = bᵢ`. An entry may also be `h` or `-h`, and `↑h` casts an equation between integers. Division by a
numeral is worked out, and so are casts of sums and products. With `from h`, where `h : Regular c`, it is `c * (l - r)`
that is expanded. No other hypothesis plays a part.
-/

namespace Lakatos.Algebra
open Lean.Grind

variable {α : Type} [CommRing α] {a b c l r s : α}

/-- A factor that can be cancelled. -/
def Regular (c : α) : Prop := ∀ x : α, c * x = 0 → x = 0

theorem Regular.one : Regular (1 : α) := fun x h => (Semiring.one_mul x).symm.trans h

theorem Regular.cancel (h : Regular c) (same : c * l = c * r) : l = r :=
  AddCommGroup.sub_eq_zero_iff.1 (h _ (by grobner))

theorem eq_of_multiple (c : α) (h : a = b) (rest : l = r + c * (a - b)) : l = r := by grobner

end Algebra

/-- `simp` takes a third of the time where the identity is linear. `grobner` would read every hypothesis. -/
scoped syntax (name := algebra) &"algebra" (" [" term,* "]")? (" from " term)? : tactic

open Lean Algebra in
macro_rules
  | `(tactic| algebra) => `(tactic| first | (simp +arith only; done) | ((repeat clear ‹(_ : Prop)›); grobner))
  | `(tactic| algebra $[[$entries?,*]]? from $h) => `(tactic| (refine Regular.cancel $h ?_; algebra $[[$entries?,*]]?))
  | `(tactic| algebra [$entries,*]) => do
    let steps ← entries.getElems.mapM fun (entry : Term) => do
      let (c, h) ← match entry with
        | `($c * $h) => pure (c, h)
        | `(-$h) => pure (← `(-1), h)
        | _ => pure (← `(1), entry)
      let h ← if let `(↑$h) := h then `(congrArg Int.cast $h) else pure h
      `(tactic| refine eq_of_multiple $c $h ?_)
    `(tactic| ($[$steps];*; algebra))

end Lakatos
