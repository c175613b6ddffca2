import Checker.Meaning

/-!
# What the checker is asked, and what it keeps

One environment grows with the definitions that were needed and the theorems that were admitted. A request may name
only what it brings or cites, so its answer does not depend on the requests before it.
-/

open Lean Elab Meta

namespace Checker

structure Definition where
  names : Array String
  text : String
  deriving FromJson

structure Statement where
  name : String
  text : String
  definitions : Array Definition
  deriving FromJson

structure Request where
  job : String
  statement : Statement
  proof : String
  assumed : Array Statement
  /-- The theorems that the proof names. For an audit, nothing. -/
  cited : Array String
  heartbeats : Nat
  deriving FromJson

/-- A definition or an admitted theorem. -/
structure Held where
  text : String
  /-- For a theorem, the axioms that it rests on. -/
  axioms : Option (Array Name) := none
  /-- The definitions in a theorem's statement. -/
  definitions : Array String := #[]
  cited : Array String := #[]

structure State where
  base : Environment
  /-- The environment of `Statements/` alone. -/
  statements : CheckM Environment
  env : Environment := base
  /-- Only a job that makes or audits a theorem needs it. -/
  meaning : Option Meaning := none
  held : PersistentHashMap String Held := {}

def fullName (name : String) : Name := `Lakatos ++ name.toName

def Statement.defined (statement : Statement) : Array String := statement.definitions.flatMap (·.names)

private def State.ours (state : State) : Ours
  | .str `Lakatos name => state.held[name].bind (·.axioms)
  | _ => none

/-- Tactics reuse the auxiliary lemmas of earlier declarations, which would tie one proof to another. -/
private def State.keep (state : State) (env : Environment) (names : Array String) (held : Held) : State :=
  { state with env := auxLemmasExt.setState env {}, held := names.foldl (·.insert · held) state.held }

private def State.define (state : State) (definition : Definition) : CheckM State := do
  if definition.names.all fun name => state.held[name].any (·.text == definition.text) then return state
  let mut env ← runCommand state.env definition.text
  for name in definition.names.map fullName do
    (_, env) ← run env name 2000000 do
      discard (getUnfoldEqnFor? name (nonRec := true))
      discard (getEqnsFor? name)
  return state.keep env definition.names { text := definition.text }

private def State.withMeaning (state : State) (statement : Statement) : CheckM State := do
  let mut meaning ← match state.meaning with | some meaning => pure meaning | none => do pure { env := ← state.statements }
  for definition in statement.definitions do
    unless definition.names.all (meaning.env.contains <| fullName ·) do meaning ← meaning.define definition.text
  return { state with meaning }

/-- What a prepared statement says. -/
private def State.meant (state : State) (statement : Statement) : CheckM (Expr × State) := do
  let some meaning := state.meaning | refuse "the statement was not prepared"
  let (type, meaning) ← meaning.read state.env (fullName statement.name) statement.text
  return (type, { state with meaning })

/-- Make a request's definitions available. If one of its names is held with another text, start afresh. -/
def State.prepare (state : State) (request : Request) : CheckM State := do
  if request.job == "screen" then return state
  if request.job == "audit" then return ← state.withMeaning request.statement
  let statements := request.assumed.push request.statement
  let definitions := statements.flatMap (·.definitions)
  let differs (text name : String) := state.held[name].any (·.text != text)
  let clash := definitions.any (fun d => d.names.any (differs d.text)) || statements.any fun s => differs s.text s.name
  let state := if clash then { base := state.base, statements := state.statements } else state
  let state ← definitions.foldlM State.define state
  if request.job == "admit" then state.withMeaning request.statement else return state

private def State.reaches (state : State) (start : Array String) (target : String) : Bool := Id.run do
  let mut (pending, seen) := (start, (∅ : Std.HashSet String))
  while let some name := pending.back? do
    pending := pending.pop
    if name == target then return true
    unless seen.contains name do
      seen := seen.insert name
      pending := pending ++ state.held[name].elim #[] (·.cited)
  return false

/-- Parse a proof that names nothing of ours but what is `visible`. -/
private def State.read (state : State) (proof : String) (visible : Array String) : CheckM Syntax := do
  let tactics ← match parseProof state.env proof with | .ok stx => pure stx | .error error => refuse error
  let hidden (part : Name) := state.held.contains part.getString! && !visible.contains part.getString!
  if let some name := tactics.find? fun stx => stx.isIdent && stx.getId.components.any fun part => part.isStr && hidden part then
    refuse s!"Unknown identifier `{name.getId}`"
  return tactics

/-- Check a proof, under a spare name if the theorem is held already. -/
private def State.prove (state : State) (request : Request) (env : Environment) (type : TermElabM Expr)
    (tactics : Syntax) (ours : Ours) : CheckM (Evidence × Environment) := do
  let name := fullName request.statement.name
  let name := if state.held.contains request.statement.name then name.str "again" else name
  let (_, env) ← run env name request.heartbeats do addTheorem name (← type) tactics
  run env name 0 (evidence ours name)

/-- Try a proof, with the assumed theorems as axioms. Nothing is kept. -/
def State.attempt (state : State) (request : Request) : CheckM Unit := do
  let visible := request.statement.defined ++ request.assumed.flatMap fun s => s.defined.push s.name
  let tactics ← state.read request.proof visible
  let mut env := state.env
  for statement in request.assumed do
    let name := fullName statement.name
    if statement.name == request.statement.name then refuse "a theorem cannot be assumed in its own proof"
    unless state.held.contains statement.name do
      (_, env) ← run env name 0 do
        addDecl (.axiomDecl { name, levelParams := [], type := ← elabStatement statement.text, isUnsafe := false })
  let assumed := request.assumed.map (fullName ·.name)
  discard <| state.prove request env (elabStatement request.statement.text) tactics fun name =>
    if assumed.contains name then some #[] else state.ours name

/-- The cited theorems that have yet to be admitted in this process. -/
def State.missing (state : State) (request : Request) : Array String :=
  request.cited.filter fun name => (state.held[name].bind (·.axioms)).isNone

/-- Check a proof, assuming nothing, and keep the theorem. -/
def State.admit (state : State) (request : Request) : CheckM (Evidence × State) := do
  let { statement, cited, .. } := request
  let again := state.held.contains statement.name
  if again && state.reaches cited statement.name then refuse s!"the proof is circular: it rests on {statement.name}"
  let visible := statement.defined ++ cited.flatMap fun name => (state.held[name].elim #[] (·.definitions)).push name
  let (type, state) ← state.meant statement
  let (evidence, env) ← state.prove request state.env (pure type) (← state.read request.proof visible) state.ours
  let held : Held := { text := statement.text, axioms := evidence.axioms, definitions := statement.defined, cited }
  return (evidence, state.keep (if again then state.env else env) #[statement.name] held)

def State.screen (state : State) (request : Request) : CheckM Unit := discard (state.read request.proof #[])

/-- Examine a theorem of an imported project: it must state what the request does. Ancestors are audited first. -/
def State.audit (state : State) (request : Request) : CheckM (Evidence × State) := do
  let name := fullName request.statement.name
  let (type, state) ← state.meant request.statement
  let (evidence, _) ← run state.env (name.str "audit") 0 do
    unless (← getConstInfo name).type == type do throwError "the theorem that was built states something else"
    evidence state.ours name
  return (evidence, state.keep state.env #[request.statement.name] { text := "", axioms := evidence.axioms })

end Checker
