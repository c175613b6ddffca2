import Checker.Evidence

/-!
# From text to the kernel

Lean recovers from errors: a failed tactic becomes `sorry`, and a declaration that the kernel rejects stays as an axiom.
So an environment comes out of this file only if nothing was thrown and no error was logged.
-/

open Lean Elab Meta

namespace Checker

structure Failure where
  error : String
  goals : Array String := #[]

abbrev CheckM := ReaderT IO.CancelToken (ExceptT Failure BaseIO)

def refuse {α : Type} (error : String) : CheckM α := throw { error }

/-- Exported files set the same limits. With `Elab.async` on, a rejection by the kernel would go unseen. -/
def options (heartbeats : Nat) : Options :=
  Options.empty.set `Elab.async false |>.set `autoImplicit false |>.set `maxRecDepth (100000 : Nat)
    |>.set `exponentiation.threshold (100000 : Nat) |>.set `maxHeartbeats heartbeats |>.set `linter.all false
    |>.set `synthInstance.maxSize (4000 : Nat)

/-- `grind` attaches its whole state to a failure, and printing that can cost more than the attempt did. -/
private partial def withoutTraces : MessageData → MessageData
  | .trace .. => .nil
  | .compose a b => .compose (withoutTraces a) (withoutTraces b)
  | .withContext context m => .withContext context (withoutTraces m)
  | .withNamingContext context m => .withNamingContext context (withoutTraces m)
  | .nest depth m => .nest depth (withoutTraces m)
  | .group m => .group (withoutTraces m)
  | .tagged tag m => .tagged tag (withoutTraces m)
  | m => m

private def refuseWith {α : Type} (message : MessageData) : CheckM α := do
  let message := MessageData.withNamingContext { currNamespace := `Lakatos, openDecls := [] } (withoutTraces message)
  let error := (← message.toString).trimAscii.copy
  let goals := (error.dropPrefix? "unsolved goals\n").elim [] (·.copy.splitOn "\n\n")
  throw { error, goals := goals.toArray }

private def refuseLogged (log : MessageLog) : CheckM Unit := do
  if let some message := log.toList.find? (·.severity == .error) then refuseWith message.data

/-- Run an elaborator inside `namespace Lakatos`, on behalf of the declaration `name`. -/
def run {α : Type} (env : Environment) (name : Name) (heartbeats : Nat) (action : TermElabM α) :
    CheckM (α × Environment) := do
  let options := options heartbeats
  let state ← IO.mkRef ({ env, auxDeclNGen := .ofPrefix name, infoState.enabled := false } : Core.State)
  let context : Core.Context := {
    fileName := "proof", fileMap := default, options, maxRecDepth := maxRecDepth.get options, currNamespace := `Lakatos
    quotContext := name, initHeartbeats := ← IO.getNumHeartbeats, cancelTk? := some (← read) }
  let action := action.run' { declName? := name, errToSorry := false } |>.run' Command.mkMetaContext
  let result ← (action context state).toBaseIO
  refuseLogged (← state.get).messages
  match result with
  | .ok value => return (value, (← state.get).env)
  | .error exception => refuseWith exception.toMessageData

/-- Elaborate one command from the translator. -/
def runCommand (env : Environment) (text : String) (edit : Syntax → Syntax := id) : CheckM Environment := do
  let stx ← match parse env `command text with | .ok stx => pure (edit stx) | .error error => refuse error
  let options := options 2000000
  let scope : Command.Scope := { header := "", opts := options, currNamespace := `Lakatos, isNoncomputable := true }
  let state ← IO.mkRef { Command.mkState env {} options with scopes := [scope], infoState.enabled := false }
  let context : Command.Context :=
    { fileName := "definition", fileMap := .ofString text, snap? := none, cancelTk? := some (← read) }
  let result ← (Command.elabCommand stx context state).toBaseIO
  refuseLogged (← state.get).messages
  if let .error exception := result then refuseWith exception.toMessageData
  return (← state.get).env

def elabStatement (text : String) : TermElabM Expr := do
  let stx ← ofExcept (parse (← getEnv) `term text)
  let type ← Term.withSynthesize (Term.elabTermEnsuringType stx (mkSort .zero))
  let type ← instantiateMVars type
  if type.hasMVar || type.hasSorry then throwError "the statement is incomplete: {type}"
  return type

/-- Run tactics on `type`, up to their first error, and hand the kernel their term as a proof of that very `type`. -/
def addTheorem (name : Name) (type : Expr) (tactics : Syntax) : TermElabM Unit := do
  let goal ← mkFreshExprSyntheticOpaqueMVar type
  let left ← Tactic.run goal.mvarId! <| Tactic.withoutRecover do
    Tactic.evalTactic tactics
    Term.synthesizeSyntheticMVarsNoPostponing
  unless left.isEmpty do throwError "unsolved goals\n{goalsToMessageData left}"
  if ← MonadLog.hasErrors then throwAbortTerm
  let value ← instantiateMVars goal
  if value.hasMVar then throwError "the proof leaves a placeholder unfilled"
  addDecl (.thmDecl { name, levelParams := [], type, value := ShareCommon.shareCommon' value })

end Checker
