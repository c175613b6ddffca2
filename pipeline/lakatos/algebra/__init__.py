"""Rings of terms, linear algebra, the fitting of formulas, and the decision procedure for the reals."""
