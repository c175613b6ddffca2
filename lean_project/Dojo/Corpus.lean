import Lean

/-! Prints a line of JSON for a module and each that it imports, imports first: what it declares in its source, and where. -/

open Lean

def main (arguments : List String) : IO Unit := do
  let env ← importModules (arguments.toArray.map ({ module := ·.toName })) {}
  for name in env.header.moduleNames, data in env.header.moduleData do
    let declarations := data.constants.filterMap fun constant => do
      guard !constant.name.isInternal
      let { range, .. } ← declRangeExt.find? (level := .server) env constant.name
      return toJson (constant.name.toString, [range.pos.line, range.pos.column], [range.endPos.line, range.endPos.column])
    let imports := data.imports.map (·.module.toString)
    IO.println (json% { module: $(name.toString), imports: $imports, declarations: $declarations }).compress
