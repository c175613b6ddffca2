"""What a `Workspace` returns: the records that `--json` prints, which here also know SymPy, LaTeX and notebooks."""
