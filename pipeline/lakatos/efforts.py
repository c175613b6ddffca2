"""What `settle` is given besides the claim: how much each effort may spend, and what is known."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Protocol

from lakatos.budget import CHEAP, Budget, Meter
from lakatos.outcomes import Witness

if TYPE_CHECKING:
    from lakatos.conjecture.protocol import Conjecturer
    from lakatos.prove.protocol import Prover


class Consultation(Protocol):
    """An adviser at work on one job."""

    spent: int
    silence: str | None
    """Why the last request got no reply."""

    def prover(self, helpers: Sequence[str]) -> Prover:
        """`helpers` name the provers that take on its lemmas."""

    def conjecturer(self, meter: Meter) -> Conjecturer: ...


class Adviser(Protocol):
    """A prover and conjecturer from outside that is paid in tokens, such as a language model. It can be pickled."""

    @property
    def name(self) -> str: ...

    @property
    def tokens(self) -> int:
        """For a whole command."""

    @property
    def grant(self) -> int:
        """The most that one job gets."""

    def consult(self, tokens: int, seed: int) -> Consultation: ...


@cache
def built_in_provers() -> Sequence[Prover]:
    from lakatos.prove.portfolio import PROVERS

    return PROVERS


@dataclass(frozen=True)
class Share:
    """A part of the time that the claim has left, up to a cap."""

    part: float = 1.0
    cap: Budget = field(default_factory=Budget)


@dataclass(frozen=True, kw_only=True)
class Efforts:
    """The budget of one claim. An effort that has no share is not made."""

    seconds: float = math.inf
    glance: bool = False
    procedures: Share | None = None
    hunt: Share | None = None
    search: Share | None = None
    advice: Share | None = None
    last_hunt: Share | None = None
    disproof: Share | None = None
    gate_seconds: float = 0.0
    """What the gate gets beyond the time that is left."""

    seed: int = 0
    provers: Callable[[], Sequence[Prover]] = built_in_provers
    """Called in the worker, so that the head need not load them."""
    dearest: float = math.inf
    """A prover of a higher cost gets no turn at the claim itself."""
    passed_over: frozenset[str] = frozenset()
    """Nor do the provers with these names."""
    only: str | None = None
    """The one prover that the user chose. It takes the place of the search."""
    adviser: Adviser | None = None
    tokens: int = 0
    """What the adviser may spend on this claim."""
    careful: bool = False
    """Every proof gets a trial run, even one from a prover that is all but never wrong."""


@dataclass(frozen=True, kw_only=True)
class Known:
    theorems: Mapping[str, str] = field(default_factory=dict)
    """The source of each theorem that may be cited, by its Lean name."""
    points: Sequence[Mapping[str, str]] = ()
    """Counterexamples to other claims, which a hunt tries first."""
    witness: Witness | None = None
    """A stored counterexample to this claim. It counts for nothing until it has been confirmed afresh."""
    unmet: bool = False
    """An earlier hunt found no point that meets the hypotheses."""


def for_a_claim(base: Efforts, seconds: float) -> Efforts:
    """For what a user states. An adviser is asked only when the search has failed, and is left half of the time."""
    whole = replace(base, seconds=seconds, glance=True, last_hunt=Share(), disproof=Share())
    if base.only is not None:
        asked = base.adviser is not None and base.only == base.adviser.name
        return replace(whole, advice=Share()) if asked else replace(whole, search=Share())
    if base.adviser is not None:
        return replace(whole, procedures=Share(0.25), hunt=Share(0.06), search=Share(0.25), advice=Share())
    return replace(whole, procedures=Share(0.85), hunt=Share(0.06), search=Share())


def at_first_sight(whole: Efforts) -> Efforts:
    """Enough of it for an easy claim, and so little that a hard one does not miss it."""
    procedures = whole.procedures and Share(0.1)
    return replace(whole, procedures=procedures, hunt=None, search=None, advice=None, last_hunt=None)


# For conjectures it is work that counts, points or heartbeats, so that a run repeats. The seconds only back it up, and
# `patience` stretches them.


def for_testing(base: Efforts, patience: float) -> Efforts:
    """A light hunt, as a conjecture fits many values already. One that the provers leave open gets a longer one."""
    hunt, disproof = Budget(2 * patience, 300), Budget(6 * patience, 20_000)
    return replace(base, seconds=8 * patience, hunt=Share(cap=hunt), disproof=Share(cap=disproof))


def for_a_first_try(base: Efforts, patience: float) -> Efforts:
    return replace(base, seconds=3 * patience, procedures=Share(cap=Budget(work=5_000)), dearest=CHEAP)


def for_a_second_try(base: Efforts, patience: float) -> Efforts:
    """`grind` waits for the challenge: it is slow to give up, and the critic has dropped most of what it can prove."""
    return replace(
        base,
        seconds=7 * patience,
        passed_over=frozenset(["grind"]),
        procedures=Share(cap=Budget(5 * patience, 15_000)),
        hunt=Share(cap=Budget(2 * patience, 3_000)),
        disproof=Share(cap=Budget(6 * patience, 20_000)),
    )


def for_a_challenge(base: Efforts, patience: float) -> Efforts:
    advice = None if base.adviser is None else Share(cap=Budget(30 * patience, 200_000))
    return replace(
        base,
        seconds=(11 if advice is None else 41) * patience,
        procedures=Share(cap=Budget(3 * patience, 40_000)),
        hunt=Share(cap=Budget(2 * patience, 200_000)),
        search=Share(cap=Budget(6 * patience, 100_000)),
        advice=advice,
        disproof=Share(cap=Budget(6 * patience, 20_000)),
    )
