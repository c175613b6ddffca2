"""The mark on a verdict whose statement a model wrote."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from lakatos.knowledge.records import Verdict

_Judged = TypeVar("_Judged", bound=Any)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """A model turned `prose` into `text`, in the claim language. Nothing can check that the two mean the same."""

    prose: str
    text: str
    model: str
    confirmed: bool = False
    """Whether the user has said that they do."""
    verdict: Verdict = "open"
    """The verdict on `text`."""


def about_prose(judged: _Judged, reading: Reading | None) -> _Judged:
    """A `Result` or `Solution` for a reading's text, as one for its prose, which is open until the user confirms."""
    if reading is None:
        return judged
    verdict = judged.verdict if reading.confirmed else "open"
    marked: _Judged = replace(judged, verdict=verdict, reading=replace(reading, verdict=judged.verdict))
    return marked


def caveat(reading: Reading) -> str:
    if reading.confirmed:
        return f"as the model {reading.model} read your text, and you confirmed"
    return (
        f"UNCONFIRMED: what the model {reading.model} read is {reading.verdict}, but your text may mean something else."
        " To confirm the reading, give it without --prose"
    )
