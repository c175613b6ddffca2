"""A decision procedure for first-order statements about the reals, with certificates that Lean checks.

It needs no Lean itself, and serves `refute`, `prove.elimination` and `solve`. See docs/solve.md.
"""
