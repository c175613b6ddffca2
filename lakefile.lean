import Lake
open Lake DSL

package lakatos where
  restoreAllArtifacts := true
  leanOptions := #[⟨`autoImplicit, false⟩]

/-- The trusted definitions. -/
@[default_target]
lean_lib Statements where
  srcDir := "lean_project"

@[default_target]
lean_lib Lakatos where
  srcDir := "lean_project"

/-- The process that checks proofs. Lakatos builds its own copy, in the user's cache. -/
@[default_target]
lean_lib Checker where
  srcDir := "lean_project"
  globs := #[.submodules `Checker]

/-- The theorems that Lakatos finds from `conjectures/`. -/
@[default_target]
lean_lib Proofs where
  srcDir := "proofs"
