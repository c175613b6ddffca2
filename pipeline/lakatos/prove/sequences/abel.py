"""Sums with the index in the base of a power, or times a parameter in a binomial. They obey no recurrence in `n`.

The factors of the summand suggest the arguments of a few laws: finite differences, and the sums of Abel and Rothe. The
identity must then be a combination of those, up to a sum that telescopes. The first and last terms are taken off all of
them, so that no exponent is negative in what is left.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import affine, cast, normal
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Binder, Num, Span, Term, Var, children, free_variables, is_indexed, op, subterms
from lakatos.prove.laws import Inference, Summand, abel
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, lemma
from lakatos.prove.sequences.certificates import Algebra, sort_of
from lakatos.prove.sequences.goals import GIVING_UP, in_rationals
from lakatos.prove.sequences.recurrences import by_telescoping
from lakatos.prove.sequences.work import Work

_NEARBY = ((0, 0), (1, 0), (0, 1), (-1, 0), (0, -1))
"""By how much Rothe's two parameters may differ from what the tops of the binomials suggest."""


@dataclass(frozen=True)
class _Factor:
    """The power, or the binomial, of `start + k * slope` to `degree + k * rise`."""

    is_power: bool
    start: Term
    slope: Term
    degree: Term
    rise: int


@dataclass(frozen=True)
class _Candidates:
    """Laws about sums to `n` that are tried together. The `backward` ones are to be read from the other end."""

    n: Term
    forward: Sequence[Inference]
    backward: Sequence[Inference] = ()


def by_laws(goal: Goal, atoms: Sequence[Term], work: Work, solve: Closer) -> Proof | None:
    """`atoms` are those that rewriting has left."""
    sort = sort_of(goal.target)
    field = Scalar.RAT if sort is Scalar.INT else sort
    sums = (atom for atom in atoms if is_indexed(atom) and atom.kind == "sum")
    start = in_rationals(goal)
    for candidates in (each for total in sums for each in _candidates(total, field)):
        if proof := _combined(start, candidates, work, solve):
            return goal.back_from(start, proof)
    return None


def _combined(goal: Goal, candidates: _Candidates, work: Work, solve: Closer) -> Proof | None:
    with suppress(*GIVING_UP):
        algebra = Algebra(goal, work, sort_of(goal.target), start=1)
        has_terms = op("le", 1, candidates.n)
        if not algebra.justify(has_terms):
            if not goal.entails(op("le", 0, candidates.n)):
                return None
            split = on_condition(goal, has_terms)
            proof = _combined(split.goals[0], candidates, work, solve)
            return proof and split.join([proof, solve(split.goals[1])])
        known = list(filter(None, map(algebra.apply, candidates.forward)))
        known += map(_backwards, filter(None, map(algebra.apply, candidates.backward)))
        return by_telescoping(algebra, known, solve) if known else None
    return None


def _backwards(equation: Proof) -> Proof:
    """With its sum from 1 to `n` written as one from `n - 1` down to 0."""
    left, right = children(equation.statement)
    total = next(node for node in subterms(left) if is_indexed(node))
    k, n = total.var, total.span.high
    mirrored = Binder("sum", k, Span(Num(0), n - 1), Summand.of(total).at(n - k))
    same = lemma(op("eq", total, mirrored), law("a change of index"), "sum_reversed", "_", "_")
    return by_algebra(replaced(left, total, mirrored), right, [(Num(1, left.sort), equation)], values={total: same})


def _candidates(total: Binder, sort: Sort) -> Iterator[_Candidates]:
    factors = list(dict.fromkeys(_factors(total)))
    moving = [each for each in factors if each.slope != Num(0, each.slope.sort)]
    rows = [each.start for each in factors if not each.is_power and each not in moving and _is_row(each)]
    for n, factor in product(rows, moving):
        if not factor.rise and free_variables(factor.degree):
            yield from _differences(n, factor, sort)
    for first, second in product(moving, moving):
        if (first.rise, second.rise) != (1, -1) or first.is_power != second.is_power:
            continue
        if first.is_power:
            for n in rows:
                yield from _abel(n, first, second, sort)
        elif free_variables(first.slope) and sort is Scalar.RAT:
            yield from _rothe(second.degree, first, second)


def _factors(total: Binder) -> Iterator[_Factor]:
    k = total.var
    for node in subterms(total.body):
        if symbol(node) in ("ipow", "zpow", "binomial"):
            match [affine(part, k) for part in children(node)]:
                case [(slope, start), (Num(rise), degree)] if _are_free_of(k, slope, start, degree):
                    yield _Factor(symbol(node) != "binomial", start, slope, degree, rise)


def _are_free_of(index: Var, *terms: Term) -> bool:
    return all(index not in free_variables(each) for each in terms)


def _is_row(binomial: _Factor) -> bool:
    """Whether it is `binomial(n, k)`, or the same as `binomial(n, n - k)`."""
    return (binomial.degree, binomial.rise) in ((Num(0), 1), (binomial.start, -1))


def _differences(n: Term, factor: _Factor, sort: Sort) -> Iterator[_Candidates]:
    """With the next degree too, in case the summand has a further factor that is linear in the index."""
    degrees = factor.degree, normal(factor.degree + 1)
    if factor.is_power:
        x, z = _in(sort, factor.start), _in(sort, factor.slope)
        laws = [abel.OF_POWER.at(x=x, z=z, m=m, n=n) for m in degrees]
        if normal(n + 1) in degrees:
            laws.append(abel.OF_NEXT_POWER.at(x=x, z=z, n=n))
        yield _Candidates(n, laws)
    elif free_variables(factor.slope):  # else it telescopes
        yield _Candidates(n, [abel.OF_BINOMIAL.at(a=factor.start, d=factor.slope, m=m, n=n) for m in degrees])


def _abel(n: Term, first: _Factor, second: _Factor, sort: Sort) -> Iterator[_Candidates]:
    x, z = _in(sort, first.start), _in(sort, first.slope)
    y = normal(_in(sort, second.start) - cast(n, sort) * z)

    def one_sided(x: Term, y: Term) -> Inference:
        return abel.ABEL_AT_ZERO.at(y=y, z=z, n=n) if x == Num(0, sort) else abel.ABEL.at(x=x, y=y, z=z, n=n)

    if Num(0, sort) not in (x, y) and normal(first.degree + second.degree - n) == Num(-2):
        yield _Candidates(n, [abel.ABEL_CONVOLUTION.at(x=x, y=y, z=z, n=n)])
    else:
        yield _Candidates(n, [one_sided(x, y)], [one_sided(y, x)])


def _rothe(n: Term, first: _Factor, second: _Factor) -> Iterator[_Candidates]:
    d = first.slope
    for left, right in _NEARBY:
        a, b = normal(first.start + left), normal(second.start - n * d + right)
        yield _Candidates(n, [abel.ROTHE.at(a=a, b=b, d=d, n=n)], [abel.ROTHE.at(a=b, b=a, d=d, n=n)])


def _in(sort: Sort, number: Term) -> Term:
    return normal(cast(number, sort))
