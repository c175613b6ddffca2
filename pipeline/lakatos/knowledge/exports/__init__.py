"""The theorems in the formats of other tools. Each format is written from a `Publication`."""
