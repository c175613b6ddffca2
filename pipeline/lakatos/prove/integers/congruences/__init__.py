"""Congruences to a numeral modulus, by trying every residue: the provers `residues` and `periodic`.

`modular` reads terms modulo a number, `cycles` finds the period of a sequence, and `tables` shows a check to a reader.
"""
