/-!
# Facts in a long proof

`have` leaves its proof in the context, and Lean copies the whole context at each nested `by`. With a hundred facts that
takes longer than all the rest.
-/

namespace Lakatos

/-- Like `have`, and with the same term in the end, but the context keeps only the statement. -/
scoped syntax (name := fact) &"fact " ident " : " term " := " term : tactic

scoped macro_rules
  | `(tactic| fact $name : $statement := $proof) =>
    `(tactic| (have $name : $statement := $proof; revert $name; intro $name:ident))

end Lakatos
