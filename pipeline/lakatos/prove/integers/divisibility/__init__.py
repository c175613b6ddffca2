"""Divisibility by any term: the provers `quotients`, `gcds`, `coprime` and `lucas_sequences`.

`ideals` decides whether a term is a combination of others, and `generators` and `expansion` supply those others.
"""
