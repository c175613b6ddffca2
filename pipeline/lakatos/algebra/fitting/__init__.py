"""Formulas fitted to values. What is fitted is a guess, which someone else must test or prove."""
