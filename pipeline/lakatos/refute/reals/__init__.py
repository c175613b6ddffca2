"""Counterexamples among the reals, where no list of points holds them all."""
