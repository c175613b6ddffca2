/-!
# Writing certificates that are quick to read, for people and for Lean

For the signs of arithmetic, instances of `Add` and the like would serve too, but resolving them takes longer
than checking the certificate.
-/

namespace Lakatos
open Lean

private def spelled : Nat → Term → MacroM Term
  | 0, term => pure term
  | fuel + 1, term => do
    let spell := spelled fuel
    match term with
    | `($a + $b) => `(.add $(← spell a) $(← spell b))
    | `($a - $b) => `(.sub $(← spell a) $(← spell b))
    | `($a * $b) => `(.mul $(← spell a) $(← spell b))
    | `($a / $b) => `(.div $(← spell a) $(← spell b))
    | `($a ^ $n) => `(.pow $(← spell a) (nat_lit $(⟨n⟩)))
    | `(-$a) => `(.neg $(← spell a))
    | `(($a)) => spell a
    | `($n:num) => `(.num (nat_lit $n))
    | `($f $n:num) => `($f (nat_lit $n))
    | _ =>
      let .node info kind parts := term.raw | pure term
      return ⟨.node info kind (← parts.mapM fun part => (·.raw) <$> spell ⟨part⟩)⟩

/-- The term with its arithmetic signs and numerals read as constructors. A function's sole numeral stays a number. -/
scoped macro "certificate% " term:term : term => spelled 1000000 term

private partial def literals : Syntax → Syntax
  | stx@(.node info kind parts) =>
    if kind == numLitKind then .node2 info ``rawNatLit (mkAtom "nat_lit") stx
    else if kind == `Lean.Parser.Term.typeAscription then stx
    else .node info kind (parts.map literals)
  | stx => stx

/-- Numerals outside any `(e : α)` are bare naturals, which spares Lean the search for an instance at each. -/
scoped macro "literals% " term:term:max : term => pure ⟨literals term⟩

end Lakatos
