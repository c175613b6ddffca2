"""Number theory that reaches integer counterexamples too large for a sweep."""
