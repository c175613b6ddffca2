"""Finding, installing and running Lean."""
