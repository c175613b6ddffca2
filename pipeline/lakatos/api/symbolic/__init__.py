"""To and from SymPy, by walking trees. Where its meaning of a form differs from ours, the difference is written out."""
