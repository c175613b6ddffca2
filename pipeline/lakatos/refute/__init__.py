"""The search for counterexamples. It needs no Lean."""
