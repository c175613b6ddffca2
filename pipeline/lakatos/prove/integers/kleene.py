"""Three-valued tests, which answer None where they cannot tell. Lean's `Sound` says when one is right."""

from collections.abc import Callable
from typing import Any, TypeAlias

Test: TypeAlias = Callable[[Any], bool | None]


def negated(x: Test) -> Test:
    return lambda point: None if (truth := x(point)) is None else not truth


def joined(name: str, x: Test, y: Test) -> Test:
    """Two tests of one point, under a connective."""
    if name == "iff":
        return lambda point: None if (p := x(point)) is None or (q := y(point)) is None else p == q
    settling, result = name == "or", name != "and"

    def verdict(point: object) -> bool | None:
        if (p := x(point)) is settling or (q := y(point)) is result:
            return result
        return None if p is None else q

    return verdict
