"""How a discovery is going, from its traces."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lakatos.knowledge.traces import Trace

_FATES = {
    ("conjecture", "proposed"): "proposed",
    ("search", "refuted"): "refuted",
    ("review", "dropped"): "dropped",
    ("verdict", "admitted"): "proved",
}
"""By a trace's action and status."""


class FateCounts:
    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._canaries: set[str | None] = set()

    def after(self, trace: Trace) -> str:
        """Counts it, and gives the line to show."""
        fate = _FATES.get((trace.action_type, trace.status))
        is_negation = fate == "proved" and trace.detail["negated"]  # its search has been counted
        if trace.action_type == "canary":
            self._canaries.add(trace.output_link)
        elif fate and not is_negation and trace.output_link not in self._canaries:
            self._counts[fate] += 1
        return "discovering: " + ", ".join(f"{self._counts[each]} {each}" for each in _FATES.values())
