"""Whether Lean can compute a closed term or statement, and the proof by which it does."""

from lakatos.prove.computation.deciding import computed, decision
from lakatos.prove.computation.dry_run import MOMENT, constant, value_of

__all__ = ["MOMENT", "computed", "constant", "decision", "value_of"]
