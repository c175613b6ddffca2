"""A refuted claim gets the simplest condition that bars all its counterexamples and leaves it much to say."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from lakatos.algebra.writing import closed
from lakatos.conjecture.patterns.moduli import divides, not_divides
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import box, outcomes, parts, sample, variables_of
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Term, Var, op

MOST_CONSIDERED = 60
MOST_HYPOTHESES = 2
LARGEST_THRESHOLD = 12
LEAST_SUPPORT = 6
"""A condition must keep so many of the small points, and an eighth of them."""


def repairs(world: World) -> Iterator[Conjecture]:
    for refuted in world.refuted[-MOST_CONSIDERED:]:
        variables, hypotheses, conclusion = parts(refuted.claim)
        whole = all(is_integer(var.sort) for var in variables)
        if whole and 0 < len(variables) <= 3 and len(hypotheses) < MOST_HYPOTHESES:
            named = dict(refuted.counterexample)
            witness = {var: named[var.name] for var in variables if var.name in named}
            if claim := mended(conclusion, hypotheses, witness):
                yield Conjecture(claim, "a refuted claim, with a condition that bars its counterexamples")


def _conditions(variables: Sequence[Var]) -> Iterator[Term]:
    for var in variables:
        least = 1 if var.sort is Scalar.NAT else 0
        yield from (op("ge", var, bound) for bound in range(least, LARGEST_THRESHOLD + 1))
    for a, b in itertools.permutations(variables, 2):
        yield from (op("le", a, b), op("lt", a, b))
    for var in variables:
        yield from (not_divides(2, var), divides(2, var), not_divides(3, var), op("prime", var), divides(3, var))
    for a, b in itertools.combinations(variables, 2):
        yield from (op("eq", op("gcd", a, b), 1), op("dvd", a, b), op("dvd", b, a))


def mended(conclusion: Term, hypotheses: Sequence[Term], witness: Mapping[Var, Fraction] | None = None) -> Term | None:
    """The condition that keeps the most small points. It must also bar the `witness`, which may be far out."""
    variables = variables_of(conclusion, *hypotheses)
    results = dict(outcomes(conclusion, hypotheses))
    if all(results.values()):
        return None
    grid = box(variables)
    best, most = None, max(LEAST_SUPPORT, len(results) // 8) - 1
    for condition in _conditions(variables):
        met = zip(grid.points, sample(condition, grid), strict=False)
        kept = [results[point] for point, inside in met if inside and point in results]
        if all(kept) and len(kept) > most and not _admits(condition, witness or {}):
            best, most = condition, len(kept)
    return None if best is None else closed(conclusion, *hypotheses, best)


def _admits(condition: Term, witness: Mapping[Var, Fraction]) -> bool:
    try:
        return set(variables_of(condition)) <= set(witness) and bool(evaluate(condition, witness, allowance=QUICK))
    except NoValueError:
        return False
