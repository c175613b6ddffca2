"""Three-valued tests, which answer None where they cannot tell. They mirror Lean's `Formula.surely`."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from lakatos.kernel.terms import Op, Term

Test: TypeAlias = Callable[[Any], bool | None]


def combined(statement: Term, atoms: Mapping[Term, Test]) -> Test:
    """The test of a statement, from those of its atoms. Of any other atom nothing is known."""
    match statement:
        case Op("ne", sides):
            return _negated(combined(Op("eq", sides), atoms))
        case Op("not", (p,)):
            return _negated(combined(p, atoms))
        case Op("and" | "or" | "implies" | "iff" as name, (p, q)):
            return _joined(name, combined(p, atoms), combined(q, atoms))
    return atoms.get(statement, unknown)


def unknown(point: object) -> None:
    return None


def _negated(x: Test) -> Test:
    if x is unknown:
        return unknown
    return lambda point: None if (truth := x(point)) is None else not truth


def _joined(name: str, x: Test, y: Test) -> Test:
    """Two tests of one point, under a connective. The second is run only if the first does not settle it."""

    def equivalent(point: object) -> bool | None:
        p = x(point)
        q = None if p is None else y(point)
        return None if q is None else p == q

    # One side is enough to make `and` false, and to make `or` or `implies` true.
    settling_first, settled = name == "or", name != "and"

    def verdict(point: object) -> bool | None:
        p = x(point)
        if p is settling_first:
            return settled
        q = y(point)
        if q is settled:
            return settled
        return None if p is None else q

    return equivalent if name == "iff" else verdict
