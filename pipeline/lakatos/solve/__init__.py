"""Whole solution sets. An answer is found by untrusted means, and counts once it is a theorem. See docs/solve.md."""
