"""The mark on a verdict whose statement a model wrote."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Reading:
    """A model turned `prose` into `text`, in the claim language. Nothing can check that the two mean the same."""

    prose: str
    text: str
    model: str
    confirmed: bool = False
    """Whether the user has said that they do."""


def caveat(reading: Reading) -> str:
    if reading.confirmed:
        return f"as the model {reading.model} read your text, and you confirmed"
    return f"UNCONFIRMED: this is about how the model {reading.model} read your text, which may mean something else"
