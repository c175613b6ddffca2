import Lean
import Lakatos

/-! Prints each of our modules that adds a token, a parser or a macro which holds outside `namespace Lakatos`. -/

open Lean

run_cmd do
  let env ← getEnv
  for index in [:env.header.moduleNames.size], name in env.header.moduleNames do
    unless [`Statements, `Lakatos].contains name.getRoot do continue
    for entry in Parser.parserExtension.ext.getModuleEntries env index do
      match entry with
      | .global (.parser _ declaration ..) => IO.println s!"{name}: {declaration}"
      | .global (.category category ..) => IO.println s!"{name}: {category}"
      | .global (.token token) => unless [":", ":=", "=", "*"].contains token do IO.println s!"{name}: {token}"
      | _ => pure ()
    for entry in Elab.macroAttribute.ext.ext.getModuleEntries env index do
      let .global rule := entry | continue
      unless rule.key.getRoot == `Lakatos do IO.println s!"{name}: {rule.declName}"
  IO.println "all read"
