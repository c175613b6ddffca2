import Lake
open Lake DSL

package lakatos where
  leanOptions := #[⟨`autoImplicit, false⟩]

@[default_target]
lean_lib Lakatos where
  srcDir := "lean_project"
