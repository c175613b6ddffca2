"""Equations between loops, proved by running the loops symbolically under an invariant that their values suggest."""
