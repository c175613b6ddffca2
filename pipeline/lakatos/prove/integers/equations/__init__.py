"""Equations of a special form, reduced to simpler ones or to finitely many values. Each file is one prover."""
