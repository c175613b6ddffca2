"""Theorems as a Lake project: laid out, written, and built again by `verify`."""
