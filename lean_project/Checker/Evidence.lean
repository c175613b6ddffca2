import Checker.Guard

/-!
# What a proof term rests on

Axioms and edges are read from the term that the kernel accepted. Tactics hide parts of a proof in auxiliary
declarations, so the walk goes through those, whatever their names, and stops at our theorems and at Lean's own.
-/

open Lean

namespace Checker

structure Evidence where
  axioms : Array Name := #[]
  /-- Our theorems that the term uses. -/
  uses : Array Name := #[]
  /-- The lemmas of `lean_project/` that it uses. -/
  library : Array Name := #[]
  deriving ToJson

def standardAxioms : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- For each of our theorems, the axioms that it rests on; nothing for any other name. -/
abbrev Ours := Name → Option (Array Name)

private def isGiven (env : Environment) (name : Name) : Bool :=
  inLibrary env name || (env.getModuleIdxFor? name).any fun index => env.header.modules[index]!.module.getRoot == `Init

private def sorted (names : NameSet) : Array Name := names.toArray.qsort (·.toString < ·.toString)

private def walk (ours : Ours) (start : Array Name) : CoreM Evidence := do
  let env ← getEnv
  let mut (seen, axioms, uses, library) : NameSet × NameSet × NameSet × NameSet := ({}, {}, {}, {})
  let mut pending := start
  while let some name := pending.back? do
    pending := pending.pop
    if seen.contains name then continue
    seen := seen.insert name
    let some info := env.toKernelEnv.find? name | throwError "the kernel does not know `{name}`"
    if let some known := ours name then
      uses := uses.insert name
      axioms := axioms.insertMany known
    else if isGiven env name then
      axioms := axioms.insertMany (← collectAxioms name)
      if info matches .thmInfo _ && inLibrary env name && !name.isInternalDetail then library := library.insert name
    else
      if info matches .axiomInfo _ then axioms := axioms.insert name
      pending := pending ++ info.getUsedConstantsAsSet.toArray
  return { axioms := sorted axioms, uses := sorted uses, library := sorted library }

/-- Inline auxiliary theorems and reduce, so that a `have` which nothing refers to is gone. -/
private def withoutDeadSteps (ours : Ours) (proof : Expr) : CoreM Expr := do
  let env ← getEnv
  Core.transform proof fun e => do
    match e.getAppFn with
    | .letE _ _ value body _ => return .visit (mkAppN (body.instantiate1 value) e.getAppArgs)
    | .mdata _ inner => return .visit (mkAppN inner e.getAppArgs)
    | .lam .. => return if e.isApp then .visit e.headBeta else .continue
    | .const name levels =>
      let some info := env.toKernelEnv.find? name | return .continue
      if name == ``letFun || info matches .thmInfo _ && (ours name).isNone && !isGiven env name then
        let value := (info.value! (allowOpaque := true)).instantiateLevelParams info.levelParams levels
        return .visit (value.beta e.getAppArgs)
      return .continue
    | _ => return .continue

/-- The evidence for a theorem, which must rest on the standard axioms alone. -/
def evidence (ours : Ours) (name : Name) : CoreM Evidence := do
  let some (.thmInfo info) := (← getEnv).toKernelEnv.find? name | throwError "`{name}` is not a theorem"
  let whole ← walk ours (info.type.getUsedConstants ++ info.value.getUsedConstants)
  if let some other := whole.axioms.find? (!standardAxioms.contains ·) then
    throwError "the proof rests on the axiom `{other}`"
  if whole.uses.isEmpty then return whole
  let live ← walk ours (← withoutDeadSteps ours info.value).getUsedConstants
  return { whole with uses := live.uses }

end Checker
