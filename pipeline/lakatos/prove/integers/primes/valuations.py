"""Laws of `gcd`, `lcm` and products, by comparing the exponent of each prime.

Complete for divisibilities and equations between terms made of variables with `gcd`, `lcm`, `*`, powers with numerals
as exponents, `abs`, 0 and 1, under hypotheses of the same kind, unless the claim rests on an exponent's being finite,
as cancelling does. The tactic `valuations` turns the goal into one about `min`, `max` and `+`, which `omega` decides.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, children
from lakatos.prove.integers.divisibility.gcds import by_antisymmetry, has_gcd
from lakatos.prove.integers.goals import facts_named, operations
from lakatos.prove.proof.cases import in_parts
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, Stated, tactic
from lakatos.prove.protocol import Session

_SEEN_INTO = ("gcd", "lcm", "mul", "npow", "abs", "add")
_NUMERALS = (Num(0), Num(1))


def prove(goal: Goal, session: Session) -> Proof | None:
    """Sums are seen only in part, so a claim with one is taken up only if it has an `lcm` too."""
    is_lattice = operations(goal, "lcm") or (operations(goal, "gcd", "dvd") and not operations(goal, "add"))
    return _close(goal, session) if is_lattice and session.plausible(goal.closed()) else None


def _close(goal: Goal, session: Session) -> Proof | None:
    match goal.target:
        case Op("dvd") if _is_multiplicative(goal):
            return _compared(goal)
        case Op("eq") if any(map(has_gcd, goal.statements)) and _is_multiplicative(goal):
            return by_antisymmetry(goal, _compared, session)
    split = in_parts(goal)
    return split.by(lambda part: _close(part, session)) if split else None


def _relations(goal: Goal) -> list[tuple[Proof, tuple[Term, ...]]]:
    return [each for each in (*facts_named(goal, "dvd"), *facts_named(goal, "eq")) if each[1][0].sort is Scalar.INT]


def _parts(term: Term) -> Iterator[Term]:
    """The term and, as far as valuations see into it, its subterms."""
    yield term
    if isinstance(term, Op) and term.name in _SEEN_INTO:
        yield from (part for arg in term.args[: 1 if term.name == "npow" else 2] for part in _parts(arg))


def _leaves(term: Term) -> set[Term]:
    return {part for part in _parts(term) if not (isinstance(part, Op) and part.name in _SEEN_INTO)}


def _is_multiplicative(goal: Goal) -> bool:
    """Whether each atom of the target occurs on its other side or in a fact, or is one that a `gcd` may drop."""
    left, right = map(_leaves, children(goal.target))
    known = {leaf for _, sides in _relations(goal) for side in sides for leaf in _leaves(side)}
    loose = (left ^ right) - known - set(_NUMERALS)
    return all(not isinstance(leaf, Op | Num) for leaf in loose) and bool(left & (right | known) or right & known)


def _compared(goal: Goal) -> Proof:
    relations = _relations(goal)
    sides = [*children(goal.target), *(side for _, pair in relations for side in pair)]
    parts = dict.fromkeys(part for side in sides for part in _parts(side))
    opaque = [part for part in parts if symbol(part) == "add" or (_leaves(part) == {part} and part not in _NUMERALS)]
    reason = certificate("comparing the exponents of each prime")
    return tactic(goal.target, reason, "valuations {} {}", [Stated(fact) for fact, _ in relations], [*opaque])
