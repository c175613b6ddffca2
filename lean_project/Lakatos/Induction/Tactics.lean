import Lakatos.Algebra.Combination

/-!
# Facts that automation does not read

`omega` and `grind` take in every hypothesis in sight. A computed proof has dozens, and knows which ones each step needs,
so it keeps them as data and cites them as `h.1`.
-/

namespace Lakatos

structure Note (p : Prop) : Type where
  fact : p

/-- Like `have`. -/
scoped macro "note " name:ident " : " p:term " := " "by " proof:tacticSeq : tactic =>
  `(tactic| have $name : Note $p := by constructor; ($proof))

/-- Proves `f a b = f c d` where `a = c` and `b = d` are identities of commutative rings. -/
scoped macro "same_arguments" : tactic => `(tactic| (with_reducible congr 1) <;> algebra)

end Lakatos
