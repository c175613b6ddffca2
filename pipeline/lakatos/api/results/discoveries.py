"""The result of `discover`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from lakatos.agents import discovery
from lakatos.api.notebook import cards
from lakatos.api.results.claims import Result

_BEST = 15


class Discovery(discovery.Discovery):
    """What one run did. Each conjecture that it worked on is `refuted`, `dropped`, `open` or `proved`."""

    theorems: cards.Shelf[Result]

    @classmethod
    def of(cls, record: discovery.Discovery, definitions: Mapping[str, str]) -> Self:
        """`definitions` are those of each theorem, by its id."""
        theorems = cards.Shelf(Result.of(each, definitions[each.id]) for each in record.theorems)
        return cls(**vars(replace(record, theorems=theorems)))

    def _repr_html_(self) -> str:
        fates = ", ".join(f"{getattr(self, fate)} {fate}" for fate in ("refuted", "dropped", "open", "proved"))
        heading = f"{self.proposed} conjectures in {self.seconds:.0f} s: {fates}"
        return cards.section(heading, [each._repr_html_() for each in self.theorems[:_BEST]], len(self.theorems))
