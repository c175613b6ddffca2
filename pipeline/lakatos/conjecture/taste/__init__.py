"""Which claims are worth keeping, and in what order."""
