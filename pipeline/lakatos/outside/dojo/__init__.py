"""LeanDojo: as a prover, and as the tracer of an export."""
