"""Everything that touches Lean: the toolchain, the translator, the checker and the gate."""
