"""Floors: `floors` takes those of quotients of integers, and `roundings` those of real numbers."""
