"""A theorem loses a hypothesis that it never needed, or has a constant become a variable."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from lakatos.algebra.writing import closed, tidy
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import holds, parts
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Binder, Num, Op, Term, Var, map_children, op, size, subterms

MOST_CONSIDERED = 150
LARGEST = 30
_GENERALISED = ("eq", "dvd", "even", "congruent")


def generalisations(world: World) -> Iterator[Conjecture]:
    small = [theorem for theorem in world.theorems if size(theorem) <= LARGEST]
    for theorem in sorted(small, key=size)[:MOST_CONSIDERED]:
        variables, hypotheses, conclusion = parts(theorem)
        if 0 < len(variables) <= 2 and all(is_integer(var.sort) for var in variables):
            yield from _without_hypotheses(hypotheses, conclusion)
            if not hypotheses and isinstance(conclusion, Op) and conclusion.name in _GENERALISED:
                yield from itertools.islice(_with_variable(conclusion), 1)


def _without_hypotheses(hypotheses: tuple[Term, ...], conclusion: Term) -> Iterator[Conjecture]:
    for idle in hypotheses:
        others = [hypothesis for hypothesis in hypotheses if hypothesis != idle]
        if holds(conclusion, *others, support=12):
            yield Conjecture(closed(conclusion, *others), "a theorem, without a hypothesis that it never needed")


def _replace(term: Term, numerals: Mapping[int, Term], exponents: bool) -> Term:
    match term:
        case Num(value):
            return numerals.get(value, term)
        case Op("pow", (base, Num() as exponent)) if not exponents:
            return op("pow", _replace(base, numerals, exponents), exponent)
    return map_children(lambda child: _replace(child, numerals, exponents), term)


def _with_variable(conclusion: Term) -> Iterator[Conjecture]:
    """Every occurrence of a numeral `c` becomes `r`, and those of `c + 1`, `c - 1` or `c^2` may go with it."""
    if isinstance(conclusion, Op) and conclusion.name == "even":
        conclusion = op("dvd", 2, *conclusion.args)
    taken = {node.name for node in subterms(conclusion) if isinstance(node, Var)}
    numerals = sorted({node.value for node in subterms(conclusion) if isinstance(node, Num) and node.value >= 2})
    if taken & {"r", "p"} or len(numerals) > 3 or any(isinstance(node, Binder) for node in subterms(conclusion)):
        return
    r, p = Var("r", Scalar.NAT), Var("p", Scalar.NAT)
    for c in numerals:
        linked = {c + 1: r + 1, c - 1: r - 1, c * c: op("pow", r, 2)}
        linked.pop(1, None)  # a 1 is seldom a disguised `r - 1`
        for extra in ({}, linked):
            general = tidy(_replace(conclusion, {c: r, **extra}, exponents=False))
            if general != conclusion and holds(general, support=40):
                yield Conjecture(closed(general), "a theorem, with a variable for a constant")
        general = _replace(conclusion, {c: p}, exponents=True)
        if len(taken) == 1 and holds(general, op("prime", p), support=40):
            yield Conjecture(closed(general, op("prime", p)), "a theorem, with any prime for a constant")
