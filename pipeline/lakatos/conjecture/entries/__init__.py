"""An OEIS entry as a definition and claims about it: `entry` reads the text, and `theory` gives the result."""
