"""The claim language: reading it and showing it."""
