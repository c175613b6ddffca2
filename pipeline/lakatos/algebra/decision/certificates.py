"""The steps of a certificate. Each is the combinator of the same name in Elimination/Proof.lean."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from lakatos.algebra.decision.space import Factor, Product
from lakatos.algebra.ring import Polynomial


@dataclass(frozen=True, eq=False)
class Division:
    """`multiplier * target = remainder + quotient * divisor`, which gives a sign where the divisor vanishes."""

    target: Factor
    divisor: Factor
    multiplier: Product
    remainder: Product
    quotient: Polynomial


@dataclass(frozen=True, eq=False)
class Limit:
    """The `leading` coefficient gives the target's signs far out."""

    target: Factor
    leading: Product


@dataclass(frozen=True, eq=False)
class Slope:
    """Where the `derivative` keeps its sign, the target is monotone."""

    target: Factor
    derivative: Product


@dataclass(frozen=True, eq=False)
class CertificateStep:
    """A `Proof` or a `Sweep`."""

    name: str
    parts: tuple[Argument, ...] = ()


Argument: TypeAlias = CertificateStep | Division | Limit | Slope | Product | int | tuple[Division | Limit, ...]

SKIP = CertificateStep("skip")


@dataclass(frozen=True, eq=False)
class SignReason:
    """Why a goal holds or fails at a point. It does the same wherever the polynomials have these `signs`."""

    holds: bool
    signs: Mapping[Factor, int]
    proof: CertificateStep = SKIP
    """Of a goal that holds."""
