import Goal

/-!
LeanDojo opens only theorems of a repository that it has traced, and tracing is slow. So this one theorem is traced
once, and each claim is compiled as another `Goal` for it to import.
-/

set_option Elab.async false
set_option autoImplicit false
set_option maxRecDepth 100000
set_option exponentiation.threshold 100000
set_option synthInstance.maxSize 4000
set_option linter.all false

theorem Lakatos.staged : Lakatos.Goal := by
  trivial
