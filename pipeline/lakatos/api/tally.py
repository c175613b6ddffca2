"""How a discovery is going, from its traces."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lakatos.knowledge.traces import Trace

_FATES = {("conjecture", "proposed"): "proposed", ("search", "refuted"): "refuted", ("review", "dropped"): "dropped"}


class FateCounts:
    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._canaries: set[str | None] = set()

    def after(self, trace: Trace) -> str:
        """Counts it, and gives the line to show."""
        if trace.action_type == "canary":
            self._canaries.add(trace.output_link)
        elif trace.output_link not in self._canaries:
            admitted = trace.status == "admitted" and not trace.detail["negated"]
            self._counts["proved" if admitted else _FATES.get((trace.action_type, trace.status), "")] += 1
        return "discovering: " + ", ".join(f"{self._counts[fate]} {fate}" for fate in (*_FATES.values(), "proved"))
