/-!
# Arithmetic whose type is known

Lean infers a type and seeks an instance at each sign and numeral, and again wherever an atom is repeated. That is half
the cost of a long certificate. `typed% Rat, e` is the very term that Lean would make of `e`, or of a comparison, but each
sign, numeral and atom is elaborated once.
-/

namespace Lakatos.Algebra
open Lean

/-- It keeps the terms that are to be elaborated once, each after those that it is made of. -/
abbrev Sharing := StateT (Array (Term × Ident)) MacroM

/-- An assigned metavariable stands for the term. Unlike a `let`, it leaves no trace. -/
def shared (term : Term) : Sharing Term := do
  let known ← get
  if let some (_, name) := known.find? (·.1.raw.structEq term) then return ← `(?$name)
  let name := mkIdent (← Macro.addMacroScope (.mkSimple s!"t{known.size}"))
  set (known.push (term, name))
  `(?$name)

def sharing (build : Sharing Term) : MacroM Term := do
  let (whole, known) ← build.run #[]
  known.foldrM (init := whole) fun (term, name) rest => `(let_mvar% ?$name := ($term :); $rest)

def numeral (n : Nat) : Term := ⟨Syntax.node2 .none ``rawNatLit (mkAtom "nat_lit") (Syntax.mkNatLit n)⟩

def hasName (term : Term) : Bool :=
  (term.raw.find? fun part => part.isIdent && part.getId.eraseMacroScopes != .anonymous).isSome

/-- `isBound` says that the term may hold a bound variable, so that its atoms must stay where they are. -/
partial def typed (type : Ident) (term : Term) (isBound := false) : Sharing Term := do
  let same (part : Term) := typed type part isBound
  let whole (part : Term) := typed (mkCIdent ``Int) part isBound
  let sign (name : Name) (a b : Term) : Sharing Term := do
    `($(← shared (← `(@$(mkCIdent name) $type $type $type _))) $(← same a) $(← same b))
  let atom (part : Term) : Sharing Term := if isBound then `((($part : $type) :)) else do shared (← `(($part : $type)))
  match term with
  | `($a + $b) => sign ``HAdd.hAdd a b
  | `($a - $b) => sign ``HSub.hSub a b
  | `($a * $b) => sign ``HMul.hMul a b
  | `($a / $b) => sign ``HDiv.hDiv a b
  | `(-$a) => `($(← shared (← `(@Neg.neg $type _))) $(← same a))
  | `($a ^ $n:num) => `($(← shared (← `(@HPow.hPow $type Nat $type _))) $(← same a) $(← shared (← `(($n : Nat)))))
  | `($n:num) => shared (← `(($n : $type)))
  | `($_:ident) => return term
  | `(($a)) => same a
  | `((($a : $inner:ident) : $_)) => atom (← `(($(← typed inner a isBound) : $inner)))
  | `(($a : $_)) => if hasName a then atom (← if a.raw.isIdent then pure a else integral a) else same a
  | `($f:ident $a $b (fun $k:ident : $_ => $body)) =>
    unless [`sum, `prod].contains f.getId do return ← atom term
    atom (← `($f $(← whole a) $(← whole b) fun $k : Int => $(← typed type body true)))
  | _ => atom (← integral term)
where
  /-- The built-in functions of two integers that certificates are full of. -/
  integral (term : Term) : Sharing Term := do
    let `($f:ident $a $b) := term | return term
    unless [`binomial, `pow].contains f.getId do return term
    `($f $(← typed (mkCIdent ``Int) a isBound) $(← typed (mkCIdent ``Int) b isBound))

end Algebra

open Algebra in
scoped macro "typed% " type:ident ", " term:term : term => sharing do
  match term with
  | `($a = $b) => `(@Eq $type $(← typed type a) $(← typed type b))
  | `($a ≠ $b) => `(@Ne $type $(← typed type a) $(← typed type b))
  | _ => typed type term

end Lakatos
