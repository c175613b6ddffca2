"""Formulas for a sequence from its first terms, as people have them."""
