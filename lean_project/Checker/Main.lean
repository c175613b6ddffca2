import Checker.Requests

/-!
# The checker process

It imports the modules named on its command line, and answers requests, one line of JSON each. A request gets two lines:
`{"ready": true}` once its definitions are in place, which starts the caller's clock, and then the answer.

The main thread only reads. So the line `cancel` can interrupt a check, and the process ends the moment that its input
closes, even in the midst of a computation that would never end.
-/

open Lean Checker

def say (fields : List (String × Json)) : BaseIO Unit := do
  let out ← IO.getStdout
  discard (do out.putStrLn (Json.mkObj fields).compress; out.flush : IO Unit).toBaseIO

def answer (store : IO.Ref State) (line : String) (start : IO.Ref Nat) : CheckM (List (String × Json)) := do
  let request : Request ← match Json.parse line >>= fromJson? with | .ok r => pure r | .error error => refuse error
  let state ← (← store.get).prepare request
  store.set state
  say [("ready", true)]
  -- The kernel measures its limit from the thread's zero.
  IO.setNumHeartbeats 0
  start.set (← IO.getNumHeartbeats)
  let keep (result : Evidence × State) : CheckM _ := do store.set result.2; return [("evidence", toJson result.1)]
  match request.job with
  | "attempt" => state.attempt request; return []
  | "screen" => state.screen request; return []
  | "audit" => keep (← state.audit request)
  | "admit" =>
    let missing := state.missing request
    if missing.isEmpty then keep (← state.admit request) else return [("missing", toJson missing)]
  | job => refuse s!"unknown job {job}"

def serve (store : IO.Ref State) (line : String) (cancel : IO.CancelToken) : BaseIO Unit := do
  let start ← IO.mkRef (← IO.getNumHeartbeats)
  let result ← (answer store line start cancel).run
  let spent := ("heartbeats", toJson (((← IO.getNumHeartbeats) - (← start.get) + 999) / 1000))
  match result with
  | .ok fields => say (spent :: fields)
  | .error { error, goals } => say [spent, ("error", error), ("goals", toJson goals)]

def environment (read : ImportState) (modules : List Name) : IO Environment := do
  unsafe enableInitializersExecution
  let imports := modules.toArray.map ({ module := · })
  let env ← withImporting (finalizeImport read imports (options 0) (leakEnv := true) (loadExts := true))
  match ← (run (env.setMainModule `Proof) .anonymous 0 (activateScoped `Lakatos) (← IO.CancelToken.new)).run with
  | .ok (_, env) => return env
  | .error failure => throw (.userError failure.error)

/-- The two environments share the files that are read. That of `Statements/` is put together when first needed. -/
def load (modules : List Name) : IO State := do
  searchPathRef.set (System.SearchPath.parse ((← IO.getEnv "LEAN_PATH").getD ""))
  let (_, trusted) ← (importModulesCore #[{ module := `Init }, { module := `Statements }]).run
  let (_, all) ← (importModulesCore (modules.toArray.map ({ module := · }))).run trusted
  let kept ← IO.mkRef none
  let statements : CheckM Environment := do
    if let some env ← kept.get then return env
    match ← (environment trusted [`Init, `Statements]).toBaseIO with
    | .ok env => kept.set (some env); return env
    | .error error => refuse (toString error)
  return { base := ← environment all (`Init :: modules), statements }

def main (modules : List String) : IO Unit := do
  let store ← IO.mkRef (← load (modules.map String.toName))
  let input ← IO.getStdin
  let mut cancel ← IO.CancelToken.new
  repeat
    match ← input.getLine with
    | "" => IO.Process.forceExit 0
    | "cancel\n" => cancel.set
    | line =>
      cancel ← IO.CancelToken.new
      discard (BaseIO.asTask (serve store line cancel))
