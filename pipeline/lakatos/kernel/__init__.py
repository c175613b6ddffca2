"""TRUSTED: all that a verdict rests on. It imports nothing else of ours. See docs/trust.md."""
