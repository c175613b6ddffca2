"""Provers. Nothing here is trusted: they only suggest proofs to the gate."""
