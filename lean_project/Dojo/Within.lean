import Lean

/-! LeanDojo runs a tactic with no limit, and ends when one overflows the stack. This gives it a budget. -/

open Lean Elab Tactic

/-- `within n => tactics` stops at the first error or after `n` heartbeats, and says how many it used. -/
elab "within " limit:num " => " tactics:tacticSeq : tactic => do
  let start ← IO.getNumHeartbeats
  let limited (context : Core.Context) := { context with initHeartbeats := start, maxHeartbeats := limit.getNat * 1000 }
  let failure ← tryCatchRuntimeEx
    (withTheReader Core.Context limited <| Term.withoutErrToSorry <| withoutRecover do
      evalTactic tactics
      return none)
    fun exception => return some exception.toMessageData
  let cost := ((← IO.getNumHeartbeats) - start) / 1000
  -- As plain text, or the error would still count as an overflow.
  if let some message := failure then throwError "heartbeats {cost}\n{← message.toString}"
  IO.println s!"heartbeats {cost}"
