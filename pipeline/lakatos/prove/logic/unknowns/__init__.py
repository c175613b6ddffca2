"""The prover `unknowns`, for functions, sequences and sets that only the hypotheses describe."""
