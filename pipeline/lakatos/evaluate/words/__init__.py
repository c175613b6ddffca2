"""Counts of words whose condition a finite automaton can check."""
