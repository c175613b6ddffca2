"""Whole solution sets."""
