import Lean

/-!
# The syntax that a proof may use

A proof is untrusted text, and some of Lean's syntax runs programs (`by_elab`, `run_tac`, `include_str`), trusts the
compiler (`native_decide`) or turns the kernel off (`set_option`). So a proof is parsed as one tactic block, and
everything in it that Lean would dispatch on has to be listed here or declared by our library.
-/

open Lean

namespace Checker

private def under (space : Name) (names : String) : List Name :=
  (names.split Char.isWhitespace).toStringList.filter (!·.isEmpty) |>.map space.str

private def allowedKinds : NameSet := .ofList <|
  under `Lean.Parser.Term "anonymousCtor app arrow byTactic cdot char depArrow dotIdent explicit explicitUniv forall fun
    have haveI hole ident inaccessible inferInstanceAs let letI let_fun match namedPattern nofun nomatch num open paren
    pipeProj proj prop scientific set_option show sort str structInst structInstFieldDef structInstFieldEqns subst
    suffices syntheticHole tuple type typeAscription typeOf" ++
  under `Lean.Parser.Level "addLit hole ident imax max num paren" ++
  under `Lean.Parser.Tactic "acNf0 acRfl allGoals anyGoals apply applyAssumption applyRfl applyRules as_aux_lemma
    assumption case case' cases cbv change classical clear clearValue congr constructor contradiction cutsat decide
    decide_cbv delta done dsimp dsimpAutoUnfold eqRefl exact exposeNames extractLets fail failIfSuccess falseOrByContra
    first focus funCases funInduction generalize grind grind_linarith grind_order grobner induction injection injections
    intro introMatch intros left letToHave lia liftLets match nestedTactic normCast0 obtain omega open paren pushCast
    rcases refine refine' rename renameI repeat' repeat1' replace revert rewriteSeq right rintro rotateLeft rotateRight
    rwSeq set_option show simp simpAll simpAllAutoUnfold simpAutoUnfold simpa simpaUsingBang skip solveByElim specialize
    split subst substEqs substVars symm symmSaturate tacDepIfThenElse tacIfThenElse tacticAc_nf_ tacticAnd_intros
    tacticApply_mod_cast_ tacticAssumption_mod_cast_ tacticErw___ tacticExact_mod_cast_ tacticExfalso tacticExists_,,
    tacticHave' tacticHaveI__ tacticHave__ tacticInfer_instance tacticIterate____ tacticLet'__ tacticLetI__ tacticLet__
    tacticNext_=>_ tacticNofun tacticNomatch_,, tacticNorm_cast__ tacticRefine_lift_ tacticRepeat_ tacticRfl tacticRfl'
    tacticRw_mod_cast___ tacticRwa__ tacticSimpa!_ tacticSimpa!__1 tacticSuffices_ tacticTrivial tacticTry_
    tacticUnhygienic_ tactic_<;>_ unfold withReducible withReducibleAndInstances withUnfoldingAll" ++
  under `Lean.Parser.Tactic.rcasesPat "clear explicit ignore one paren tuple" ++
  under `Lean.Parser.Tactic.rintroPat "binder one" ++
  under `Lean.Parser.Tactic.Conv "allGoals anyGoals arg case case' cbv change congr conv convApply_ convArgs convConvSeq
    convDone convErw__ convIntro___ convLeft convNext__=>_ convRepeat_ convRfl convRight convRw__ convTactic convTry_
    conv_<;>_ conv·_ delta dsimp enter ext first focus fun lhs nestedConv nestedTactic nestedTacticCore normCast paren
    pattern reduce rewrite rhs simp simpMatch skip unfold whnf zeta" ++
  under `Lean.Parser.Tactic.Grind "ac allGoals anyGoals cases casesNext done finish first focus grindExact_ grindRepeat_
    grindTry_ grind_<;>_ grind_ref_ grind_ref__1 grind·_ have haveSilent instantiate lia linarith mbtc nestedTacticCore
    next paren ring skip use" ++
  under `Lean.Elab.Tactic.Ext "applyExtTheorem ext tacticExt1___" ++
  under `Lean "calc calcTactic cdot convCalc_ modCast solveTactic" ++
  under .anonymous "boolIfThenElse coeFunNotation coeNotation coeSortNotation rawNatLit tacticBy_cases_:_
    tacticFunext___ tacticGet_elem_tactic termDepIfThenElse termIfLet termIfThenElse"

private def allowedOptions : List Name :=
  [`maxRecDepth, `maxHeartbeats, `exponentiation.threshold, `synthInstance.maxHeartbeats, `synthInstance.maxSize]

/-- The settings of tactics, as in `decide +kernel`. Left out are those that run compiled code, and those that draw on
whatever else happens to be in the file. -/
private def isAllowedSetting (env : Environment) (name : Name) : Bool :=
  ![`native, `locals, `suggestions].contains name &&
    [``Meta.Simp.ConfigCtx, ``Meta.DSimp.Config, ``Grind.Config, ``Meta.Omega.OmegaConfig, ``Meta.Rewrite.Config,
      ``Meta.ApplyConfig, ``Parser.Tactic.DecideConfig].any fun config =>
        isStructure env config && (findField? env config name).isSome

/-- Whether our library declares the name. -/
def inLibrary (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).any fun index =>
    [`Statements, `Lakatos].contains env.header.modules[index]!.module.getRoot

/-- Notation made of symbols alone, such as `«term_+_»` and `«binderPred<_»`. -/
private def isSymbolic : Name → Bool
  | .str _ last => ["term", "binderPred"].any fun start => last.startsWith start && !(last.drop start.length).any Char.isAlpha
  | _ => false

/-- A kind that is in no category is a mere part, such as a `simp` argument, and occurs only inside a listed whole. -/
private def isAllowedKind (env : Environment) (kind : Name) : Bool :=
  allowedKinds.contains kind || isSymbolic kind || inLibrary env kind ||
    (Parser.parserExtension.getState env).categories.foldl (fun part _ category => part && !category.kinds.contains kind) true

/-- Lean compiles and runs the value of a setting if it has to, so only plain data may stand there. -/
private partial def checkSetting (env : Environment) (name : Name) (value : Syntax) : Except String Unit := do
  if name == `config && value.isOfKind ``Parser.Term.structInst && value[1].isNone then
    for field in value[2][0].getSepArgs do
      let `(Parser.Term.structInstField| $name:ident := $value) := field | throw "a setting must read `name := value`"
      checkSetting env name.getId value
  else if !isAllowedSetting env name then
    throw s!"the setting `{name}` is not allowed in a proof"
  else unless value.isMissing || value.isIdent || value.isOfKind numLitKind || value.isOfKind ``Parser.Term.dotIdent ||
      name == `occs && (value.find? (·.isIdent) |>.all fun first => [`pos, `neg].contains first.getId) &&
        value.isOfKind ``Parser.Term.app && value[1].getArgs.all (·.find? (·.isIdent) |>.isNone) do
    throw s!"the value of the setting `{name}` must be a literal"

private partial def checkSyntax (env : Environment) (stx : Syntax) : Except String Unit := do
  let .node _ kind parts := stx | return
  unless kind == nullKind || isAllowedKind env kind do
    throw s!"`{(stx.find? (·.isAtom)).elim "" (·.getAtomVal)}` ({kind}) is not allowed in a proof"
  if kind == ``Parser.Tactic.set_option || kind == ``Parser.Term.set_option then
    unless allowedOptions.contains stx[1].getId && stx[2].isNone do
      throw s!"the option `{stx[1].getId}` is not allowed in a proof"
  else if [``Parser.Tactic.posConfigItem, ``Parser.Tactic.negConfigItem, ``Parser.Term.posConfigItem,
      ``Parser.Term.negConfigItem].contains kind then
    checkSetting env stx[1].getId .missing
  else if [``Parser.Tactic.valConfigItem, ``Parser.Term.valConfigItem].contains kind then
    checkSetting env stx[1].getId stx[3]
  else if kind == ``Parser.Tactic.config then
    checkSetting env `config stx[3]
  parts.forM (checkSyntax env)

/-- Parse all of `text` in a category, as it would be read inside `namespace Lakatos`. -/
def parse (env : Environment) (category : Name) (text : String) : Except String Syntax := do
  let input := Parser.mkInputContext text "proof"
  let parser := Parser.andthenFn Parser.whitespace (Parser.categoryParserFnImpl category)
  let state := parser.run input { env, options := {}, currNamespace := `Lakatos } (Parser.getTokenTable env)
    (Parser.mkParserState text)
  unless state.allErrors.isEmpty do throw (state.toErrorMsg input)
  unless input.atEnd state.pos do throw ((state.mkError "end of input").toErrorMsg input)
  return state.stxStack.back

/-- The tactics of a proof, if they are allowed. The text is parsed just as an exported file lays it out, indented
under `by`, and has to end where the block does. So it cannot reach beyond its theorem there either. -/
def parseProof (env : Environment) (proof : String) : Except String Syntax := do
  if proof.any fun c => c < ' ' && c != '\n' then throw "a proof may hold no control character"
  let stx ← parse env `term ("by\n  " ++ proof.replace "\n" "\n  " ++ "\n")
  unless stx.isOfKind ``Parser.Term.byTactic do throw "a proof must be one block of tactics"
  checkSyntax env stx
  return stx[1]

end Checker
