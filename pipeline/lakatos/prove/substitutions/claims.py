"""Decides strict bounds on `r*n - u(n)`, where `u(n)` is the place of the `n`-th copy of a letter and `r` is quadratic.

The certificate is an interval for each letter, which `Substitution.Certificate.places` checks.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from lakatos.algebra.ring import Polynomial, Ring, constant_term
from lakatos.evaluate.evaluator import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, Num, Op, Term, Var, conjunction, functions_used, op, operands, subterms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import LOGIC, Remark, auxiliary, certificate
from lakatos.prove.proof.steps import Proof, conjuncts, tactic, term
from lakatos.prove.protocol import Session
from lakatos.prove.substitutions.certificates import Bounds, HeightCertificate, certificate_for
from lakatos.prove.substitutions.definitions import Places, places_of
from lakatos.prove.substitutions.surds import Surd


@dataclass(frozen=True)
class _Bound:
    """`side * (slope*n - u(n)) < side * value`."""

    side: int
    slope: Surd
    value: Surd


def proofs(claim: Term, _: Session) -> Iterator[Proof]:
    sequences = [places for places in map(places_of, functions_used(claim)) if places]
    if not sequences:
        return
    whole = Goal(claim)
    goal, known = whole.opened(), dict[Term, Proof]()
    if len(goal.variables) != 1:
        return
    with suppress(NoValueError):
        for places in sequences:
            parts = [part for part in operands("and", goal.target) if _speaks_of(part, places.function)]
            if parts and (proof := _bounded(goal, places, parts)):
                known |= {each.statement: each for each in conjuncts(proof)}
    if all(part in known for part in operands("and", goal.target)):
        yield whole.back_from(goal, _joined(goal.target, known))


def _speaks_of(statement: Term, function: Function) -> bool:
    """Of its value or its domain."""
    return any(isinstance(node, Call) and node.function.source == function.source for node in subterms(statement))


def _joined(statement: Term, known: dict[Term, Proof]) -> Proof:
    match statement:
        case Op("and", (left, right)):
            return term(statement, LOGIC, "⟨{}, {}⟩", _joined(left, known), _joined(right, known))
    return known[statement]


def _bounded(goal: Goal, places: Places, parts: Sequence[Term]) -> Proof | None:
    """Of the conjunction of the parts: that the place exists, and bounds on it."""
    (n,), domains = goal.variables, [part for part in parts if isinstance(part, Call)]
    comparisons = [each for part in parts if part not in domains for each in _without_abs(part)]
    found = [_bound(each, n, places.function(n)) for each in comparisons]
    bounds = [each for each in found if each]
    least = places.first + 1 if goal.entails(op("lt", places.first, n)) else places.first
    later = goal.linear(op("le", least, n))
    if not domains or later is None or len(bounds) < len(found) or len({each.slope for each in bounds}) != 1:
        return None
    low = max((each.value for each in bounds if each.side < 0), default=None)
    high = min((each.value for each in bounds if each.side > 0), default=None)
    slope = bounds[0].slope
    heights = certificate_for(places, domains[0].function, n, least, Bounds(slope, low, high))
    if heights is None:
        return None
    remarks = _remarks(heights, places, n, slope)
    reason = certificate(f"comparing the interval for {places.letter} with the bounds", remarks=remarks)
    return tactic(conjunction(parts), reason, "{}", heights.tactics, given=[later])


def _remarks(heights: HeightCertificate, places: Places, n: Var, slope: Surd) -> Iterator[Remark]:
    place, letter = places.function(n), places.letter
    r, h = (auxiliary(name, Scalar.REAL, [place]) for name in "rh")
    yield Remark(
        f"Let {{0}}. In the infinite word, take each letter {letter} as a step of {{1}} and any other as a step of -1."
        " The height {2} before a letter is the sum of the earlier steps.",
        (op("eq", r, slope.term), r - 1, h),
    )
    images = ", ".join(f"{each} to {list(image)}" for each, image in heights.images.items())
    yield Remark(
        f"The word stays the same under the substitution that takes {images}. The steps of each image add up to {{0}}"
        " times the step of its letter, so the substitution multiplies heights by that factor.",
        (heights.factor.term,),
    )
    for each in heights.images:
        low, high = (heights.ends[each, side].term for side in (-1, 1))
        yield Remark(f"Before a letter {each}, {{0}} is between {{1}} and {{2}}.", (h, low, high))
    yield Remark(
        "This goes by induction: a letter whose height is in its interval gives letters whose heights are in theirs."
        " Where the claim leaves room, the intervals are widened by that much and taken to be open."
    )
    gap = r * op("to_real", n) - op("to_real", place)
    yield Remark(
        f"At the place {{0}} stands a letter {letter}, and there {{1}}.",
        (place, op("eq", gap, h + (-heights.shift).term)),
    )


def _without_abs(comparison: Term) -> list[Term]:
    match comparison:
        case Op("lt" | "le" as name, (Op("abs", (inner,)), bound)) if bound.sort is Scalar.REAL:
            return [op(name, inner, bound), op(name, -inner, bound)]
    return [comparison]


def _bound(comparison: Term, n: Var, place: Term) -> _Bound | None:
    if not isinstance(comparison, Op) or comparison.name not in ("lt", "le"):
        return None
    ring = Ring.of(comparison, n, place)
    excess = ring.polynomial(op("sub", *comparison.args))
    if comparison.name == "le" and comparison.args[0].sort is Scalar.INT:
        excess -= 1  # the same bound, as a strict one
    match [atom for atom in ring.atoms if atom not in (n, place)]:
        case []:
            root, radicand = n, 0
        case [Op("sqrt", (Num(radicand, Scalar.REAL),)) as root] if math.isqrt(abs(radicand)) ** 2 < radicand:
            excess %= ring.generator(root) ** 2 - radicand
        case _:
            return None

    def surd(polynomial: Polynomial) -> Surd:
        times_root = polynomial.derivative(ring.index(root)) if radicand else ring.constant(0)
        return Surd(Fraction(constant_term(polynomial)), Fraction(constant_term(times_root)), radicand)

    by_n, by_place = (excess.derivative(ring.index(each)) for each in (n, place))
    if {n, place} & {*ring.atoms_of(by_n), *ring.atoms_of(by_place)} or not by_place.is_constant() or not by_place:
        return None
    scale = -surd(by_place)
    return _Bound(scale.sign, surd(by_n) / scale, -surd(excess) / scale)
