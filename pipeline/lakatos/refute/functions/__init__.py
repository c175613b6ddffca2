"""Counterexamples to claims about unknown functions."""
