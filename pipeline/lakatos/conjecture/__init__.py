"""Patterns found in computed values."""
