import Lakatos.Algebra.Packing
import Lakatos.Algebra.Typed

/-!
# The syntax of a stated certificate

```
algebra% Int, l = r
  with [atom = value := proof, …]
  using [coefficient : a = b := proof, …]
  from scale := proof
  in [atom, …]
```
proves `l = r` if, once the atoms are replaced, `scale * (l - r)` expands to the sum of each `coefficient * (a - b)`.
The last proof is that `scale` is `Regular`. The atoms after `in` are packed into numbers (`Packing.lean`). Each of the
four parts may be left out. Atoms are the same if they are spelled the same. Each is elaborated once, and our `Poly`
expands, so a long certificate is far cheaper than `algebra […]`.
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

/-- It keeps the atoms that have been met. -/
private abbrev Reading := StateT (Array Term) Sharing

private def indexOf (atom : Term) : Reading Term := do
  let atoms ← get
  match atoms.findIdx? (·.raw.structEq atom) with
  | some index => return numeral index
  | none => set (atoms.push atom); return numeral atoms.size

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

private partial def tree (type : Ident) (atoms : Array Term) (low high : Nat) : Sharing Term := do
  if high ≤ low + 1 then return ← `(@RArray.leaf $type $(← typed type (← atoms[low]?.elim `(0) pure)))
  let middle := (low + high) / 2
  `(@RArray.branch $type $(numeral middle) $(← tree type atoms low middle) $(← tree type atoms middle high))

/-- The terms as data, after the values of their atoms. -/
private def reflected (type : Ident) (read : Reading (Array Term)) (first : Array Term := #[]) :
    Sharing (Term × Array Term) := do
  let (parts, atoms) ← read.run first
  return (← tree type atoms 0 atoms.size, parts)

syntax rule := term:51 " = " term:51 " := " term
syntax multiple := term:51 " : " term:51 " = " term:51 " := " term

end Algebra

open Lean Algebra

scoped syntax "algebra% " ident ", " term:51 " = " term:51 (" with " "[" rule,* "]")?
  (" using " "[" multiple,* "]")? (" from " term:51 " := " term)? (" in " "[" term,* "]")? : term

/-- From a proof that an integer equals `value`, the equation between their casts, with that of `value` at its atoms. -/
scoped syntax "cast% " term:51 " := " term : term

/-- From a proof of `a = b` for integers, the same equation with its atoms cast. -/
scoped syntax "casts% " term:51 " = " term:51 " := " term : term

/-- The checker expects the equation in its own spelling, in which a tactic or a lemma would not recognise it. -/
private partial def stated (type : Ident) (a? : Option Term) (b proof : Term) : Sharing Term := do
  let int := mkCIdent ``Int
  match proof with
  | `($_:ident) => return proof
  | `(cast% $value := $proof) =>
    let (atoms, parts) ← reflected int (#[value].mapM reflect)
    `(cast_value (RArray.get $atoms) $parts* $(← stated int none value proof))
  | `(casts% $a = $b := $proof) =>
    let (atoms, parts) ← reflected int (#[a, b].mapM reflect)
    `(cast_values (RArray.get $atoms) $parts* $(← stated int a b proof))
  | _ => `(($proof : @Eq $type $(← a?.elim `(_) (typed type)) $(← typed type b)))

scoped macro_rules
  | `(cast% $value := $proof) => sharing do stated (mkCIdent ``Int) none value (← `(cast% $value := $proof))
  | `(algebra% $type, $l = $r $[with [$rules?,*]]? $[using [$multiples?,*]]? $[from $scale? := $regular?]?
      $[in [$packed?,*]]?) => do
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
    let packed := packed?.elim #[] (·.getElems)
    let checked ← sharing do
      let (atoms, parts) ← reflected type read packed
      if packed.isEmpty then `(@sound $type _ $atoms $parts* (by decide +kernel))
      else `(@sound_packed $type _ $(numeral packed.size) $atoms $parts* (by decide +kernel))
    `(set_option maxRecDepth 20000 in $checked)

end Lakatos
