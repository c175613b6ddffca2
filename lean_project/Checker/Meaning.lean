import Checker.Arithmetic
import Checker.Elaborate

/-!
# What a statement means

An instance, a macro or a name such as `Lakatos.min` anywhere in the library could change how Lean reads a text. So the
statement of a theorem is read in a second environment, which imports `Statements/` alone, and so are the definitions
that it uses. The kernel's own copy of each definition must then be the same, but for the proofs inside it.
-/

open Lean Elab Meta

namespace Checker

/-- `Statements/`, and the definitions that were read against it. -/
structure Meaning where
  env : Environment
  /-- The constants that were found to be the same in the kernel's environment. -/
  agreed : NameSet := {}

/-- Whether a definition ends is for the kernel's copy to show, so this one leaves the proof out. -/
def Meaning.define (meaning : Meaning) (text : String) : CheckM Meaning := do
  let omitted (stx : Syntax) : Option Syntax :=
    if stx.isOfKind ``Parser.Termination.decreasingBy then
      Unhygienic.run `(Parser.Termination.decreasingBy| decreasing_by all_goals sorry) |>.raw
    else none
  return { meaning with env := ← runCommand meaning.env text (·.replaceM (m := Id) omitted) }

/-- Without its proofs, and with Lean's auxiliary definitions written out: their names depend on what came before. -/
private def essence (given : Name → Bool) (term : Expr) : MetaM Expr :=
  Meta.transform term fun part => do
    if let .mdata _ inner := part then return .visit inner
    if ← isProof part then return .done (mkConst ``lcProof)
    let .const name levels := part | return .continue
    if given name || !name.isInternalDetail then return .continue
    let .defnInfo info ← getConstInfo name | return .continue
    return .visit (info.value.instantiateLevelParams info.levelParams levels)

/-- The terms that fix what a constant is: its type, and its value or constructors. -/
private def outline (given : Name → Bool) (name : Name) : MetaM (Array Expr) := do
  let info ← getConstInfo name
  let type ← essence given info.type
  match info with
  | .defnInfo { value, .. } => return #[type, ← essence given value]
  | .inductInfo { ctors, .. } => return #[type, mkStrLit "inductive"] ++ ctors.map mkConst
  | .ctorInfo _ => return #[type, mkStrLit "constructor"]
  | .recInfo _ => return #[type, mkStrLit "recursor"]
  | _ => throwError "`{name}` is not a definition"

/-- The statement's term, which means the same in `env`. -/
def Meaning.read (meaning : Meaning) (env : Environment) (name : Name) (text : String) : CheckM (Expr × Meaning) := do
  if let .ok stx := parse meaning.env `term text then
    if let some type := Arithmetic.proposition [] ⟨stx⟩ then return (type, meaning)
  let (type, _) ← run meaning.env name 0 (elabStatement text)
  let given := meaning.env.isImportedConst
  let mut (pending, agreed) := (type.getUsedConstants, meaning.agreed)
  while let some constant := pending.back? do
    pending := pending.pop
    if given constant || agreed.contains constant then continue
    let (meant, _) ← run meaning.env name 0 (outline given constant)
    let (held, _) ← run env name 0 (outline given constant)
    unless meant == held do refuse s!"the library changes the meaning of the definition `{constant}`"
    agreed := agreed.insert constant
    pending := pending ++ meant.flatMap (·.getUsedConstants)
  return (type, { meaning with agreed })

end Checker
