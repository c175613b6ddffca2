"""Lakatos: from patterns in computed values to theorems checked by Lean."""
