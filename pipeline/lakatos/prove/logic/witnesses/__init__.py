"""The prover `witnesses`, for claims that something exists."""
