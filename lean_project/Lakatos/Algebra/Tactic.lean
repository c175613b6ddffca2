import Lakatos.Algebra.Identity

/-!
# The syntax of a stated certificate

```
algebra% Int, l = r
  with [atom = value := proof, …]
  using [coefficient : a = b := proof, …]
  from scale := proof
```
proves `l = r` if, once the atoms are replaced, `scale * (l - r)` expands to the sum of each `coefficient * (a - b)`.
The last proof is that `scale` is `Regular`. Each of the three parts may be left out. Atoms are the same if they are
spelled the same. Only the atoms are elaborated, and our `Poly` expands, so a long certificate is far cheaper than
`algebra […]`.
-/

namespace Lakatos.Algebra
open Lean

attribute [local instance] Grind.Ring.intCast in
theorem cast_values {α : Type} [Grind.CommRing α] (atoms : Nat → Int) (l r : RingExpr)
    (h : l.value atoms = r.value atoms) :
    (l.value fun index => (atoms index : α)) = r.value fun index => (atoms index : α) :=
  (cast_value atoms l rfl).symm.trans (cast_value atoms r h)

/-! An implicit argument would double the time that Lean takes to elaborate a node. -/

abbrev RingExpr.atom := @Expr.atom Empty
abbrev RingExpr.num := @Expr.num Empty
abbrev RingExpr.neg := @Expr.neg Empty
abbrev RingExpr.add := @Expr.add Empty
abbrev RingExpr.sub := @Expr.sub Empty
abbrev RingExpr.mul := @Expr.mul Empty
abbrev RingExpr.pow := @Expr.pow Empty

private abbrev Reading := StateT (Array Term) MacroM

private def numeral (n : Nat) : Term := ⟨Syntax.node2 .none ``rawNatLit (mkAtom "nat_lit") (Syntax.mkNatLit n)⟩

private def indexOf (atom : Term) : Reading Term := do
  let atoms ← get
  match atoms.findIdx? (·.raw.structEq atom) with
  | some index => return numeral index
  | none => set (atoms.push atom); return numeral atoms.size

private def hasName (term : Term) : Bool :=
  (term.raw.find? fun part => part.isIdent && part.getId.eraseMacroScopes != .anonymous).isSome

private partial def reflect (term : Term) : Reading Term :=
  let node (name : Name) (parts : Array Term) := Syntax.mkCApp name <$> parts.mapM reflect
  match term with
  | `($a + $b) => node ``RingExpr.add #[a, b]
  | `($a - $b) => node ``RingExpr.sub #[a, b]
  | `($a * $b) => node ``RingExpr.mul #[a, b]
  | `(-$a) => node ``RingExpr.neg #[a]
  | `($a ^ $n:num) => return Syntax.mkCApp ``RingExpr.pow #[← reflect a, numeral n.getNat]
  | `($n:num) => return Syntax.mkCApp ``RingExpr.num #[numeral n.getNat]
  | `(($a)) => reflect a
  | `(($a : $_)) => if hasName a then atom else reflect a -- a cast, or numerals with their type
  | _ => atom
where atom := return Syntax.mkCApp ``RingExpr.atom #[← indexOf term]

private partial def tree (type : Term) (atoms : Array Term) (low high : Nat) : MacroM Term := do
  if high ≤ low + 1 then return ← `(@RArray.leaf $type $(← atoms[low]?.elim `(0) pure))
  let middle := (low + high) / 2
  `(@RArray.branch $type $(numeral middle) $(← tree type atoms low middle) $(← tree type atoms middle high))

/-- The atoms, elaborated to the end: unification takes exponential time while the type of an exponent is still open. -/
private def context (type : Term) (atoms : Array Term) : MacroM Term := do `(($(← tree type atoms 0 atoms.size) :))

/-- The checker expects the equation in its own spelling, in which a tactic or a lemma would not recognise it. -/
private def stated (type : Term) (a b proof : Term) : MacroM Term :=
  let isOurs := proof.raw[0].isToken "cast%" || proof.raw[0].isToken "casts%"
  if proof.raw.isIdent || isOurs then pure proof else `(($proof : ((($a : $type) = $b) :)))

syntax rule := term:51 " = " term:51 " := " term
syntax multiple := term:51 " : " term:51 " = " term:51 " := " term

end Algebra

open Lean Algebra

scoped syntax "algebra% " ident ", " term:51 " = " term:51 (" with " "[" rule,* "]")?
  (" using " "[" multiple,* "]")? (" from " term:51 " := " term)? : term

scoped macro_rules
  | `(algebra% $type, $l = $r $[with [$rules?,*]]? $[using [$multiples?,*]]? $[from $scale? := $regular?]?) => do
    let read : Reading (Array Term) := do
      let mut (rules, hold) := ((mkCIdent ``Rules.nil : Term), (mkCIdent ``Rules.Hold.nil : Term))
      for entry in (rules?.elim #[] (·.getElems)).reverse do
        let `(rule| $atom = $value := $proof) := entry | Macro.throwUnsupported
        let `($_ $index) ← reflect atom | Macro.throwUnsupported
        rules := Syntax.mkCApp ``Rules.cons #[index, ← reflect value, rules]
        hold ← `(@Rules.Hold.cons _ _ _ _ _ _ $(← stated type atom value proof) $hold)
      let mut (zero, vanishes) := (Syntax.mkCApp ``RingExpr.num #[numeral 0], (mkCIdent ``Vanishes.nil : Term))
      for entry in (multiples?.elim #[] (·.getElems)).reverse do
        let `(multiple| $c : $a = $b := $proof) := entry | Macro.throwUnsupported
        zero ← `(RingExpr.add (RingExpr.mul $(← reflect c) (RingExpr.sub $(← reflect a) $(← reflect b))) $zero)
        vanishes ← `(@Vanishes.cons _ _ _ _ _ _ _ $(← stated type a b proof) $vanishes)
      let scale ← reflect (← scale?.elim `(1) pure)
      return #[← reflect l, ← reflect r, scale, zero, rules, hold, vanishes, regular?.getD (mkCIdent ``Regular.one)]
    let (parts, atoms) ← read.run #[]
    `(set_option maxRecDepth 20000 in
      @sound $type _ $(← context type atoms) $parts* (by decide +kernel))

/-- From a proof that an integer equals `value`, the equation between their casts, with that of `value` at its atoms. -/
scoped macro "cast% " value:term:51 " := " proof:term : term => do
  let (e, atoms) ← (reflect value).run #[]
  `(cast_value (RArray.get $(← context (mkCIdent ``Int) atoms)) $e $(← stated (mkCIdent ``Int) (← `(_)) value proof))

/-- From a proof of `a = b` for integers, the same equation with its atoms cast. -/
scoped macro "casts% " a:term:51 " = " b:term:51 " := " proof:term : term => do
  let ((l, r), atoms) ← (do pure (← reflect a, ← reflect b) : Reading _).run #[]
  `(cast_values (RArray.get $(← context (mkCIdent ``Int) atoms)) $l $r $(← stated (mkCIdent ``Int) a b proof))

end Lakatos
