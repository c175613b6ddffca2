"""Written terms for people to look at, beyond their plain spelling."""
