"""Provers for counts."""
