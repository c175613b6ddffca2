import Lean

/-!
# Plain arithmetic, read directly

Lean's elaborator spends longer on the types and instances of a short statement than its kernel does on the proof. Where
every variable is an integer and every sign is one of those below, there is nothing to work out. The term made here is the
very one that the elaborator would make, which `verify` confirms for each theorem. Any other statement gives `none`.
-/

open Lean

namespace Checker.Arithmetic

/-- `bound` names the binders around the term, the innermost first. -/
private partial def integer (bound : List Name) : Term → Option Expr
  | `($n:num) => mkIntLit n.getNat
  | `($x:ident) => (bound.idxOf? x.getId).map .bvar
  | `(($a)) => integer bound a
  | `(-$a) => return mkIntNeg (← integer bound a)
  | `($a + $b) => return mkIntAdd (← integer bound a) (← integer bound b)
  | `($a - $b) => return mkIntSub (← integer bound a) (← integer bound b)
  | `($a * $b) => return mkIntMul (← integer bound a) (← integer bound b)
  | `($a / $b) => return mkIntDiv (← integer bound a) (← integer bound b)
  | `($a % $b) => return mkIntMod (← integer bound a) (← integer bound b)
  | `($a ^ $n:num) => return mkIntPowNat (← integer bound a) (mkNatLit n.getNat)
  | _ => none

/-- Without a variable on either side, Lean would take the numerals for naturals. -/
private def relation (bound : List Name) (make : Expr → Expr → Expr) (a b : Term) : Option Expr := do
  let (a, b) := (← integer bound a, ← integer bound b)
  guard (a.hasLooseBVars || b.hasLooseBVars)
  return make a b

partial def proposition (bound : List Name) : Term → Option Expr
  | `(∀ $variables:ident* : $type:ident, $p) => do
    let names := variables.toList.map (·.getId)
    guard (type.getId == ``Int && !bound.contains ``Int && !names.contains ``Int)
    return names.foldr (.forallE · Int.mkType · .default) (← proposition (names.reverse ++ bound) p)
  | `($p → $q) => return .forallE `a (← proposition bound p) (← proposition (.anonymous :: bound) q) .default
  | `(($p)) => proposition bound p
  | `(¬$p) => return mkNot (← proposition bound p)
  | `($p ∧ $q) => return mkAnd (← proposition bound p) (← proposition bound q)
  | `($p ∨ $q) => return mkOr (← proposition bound p) (← proposition bound q)
  | `($p ↔ $q) => return mkIff (← proposition bound p) (← proposition bound q)
  | `($a = $b) => relation bound mkIntEq a b
  | `($a ≠ $b) => relation bound (mkApp3 (.const ``Ne [1]) Int.mkType) a b
  | `($a < $b) => relation bound mkIntLT a b
  | `($a ≤ $b) => relation bound mkIntLE a b
  | `($a ∣ $b) => relation bound mkIntDvd a b
  | _ => none

end Checker.Arithmetic
