"""A sum of `f(k) * g(n - k)` is a coefficient of the product of two series (`Series.sum_eq_coeff`).

With a factor `binomial(n, k)` they are exponential series.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import atoms, cast, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Function,
    If,
    Num,
    Op,
    Span,
    Term,
    Var,
    calls,
    children,
    forall,
    free_variables,
    functions_used,
    implication,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Proof, Stated, lemma
from lakatos.prove.series.equations import OutOfClassError, linear, respelled, unfolded
from lakatos.prove.series.heights import path_shape
from lakatos.prove.series.names import INDEX, Names, TermSequence
from lakatos.prove.series.writing import factorial

_ONE = Num(1, Scalar.RAT)


@dataclass(frozen=True)
class Convolution:
    """The summand is `rising` at `k` times `falling` at `high - k`, and times the `binomial` if there is one."""

    total: Binder
    rising: TermSequence
    falling: TermSequence
    written: Term
    """The falling factor, as the summand spells it."""
    binomial: Term | None

    @property
    def is_proper(self) -> bool:
        """Whether it is more than a repeated partial sum."""
        return self.binomial is not None or any(atom != INDEX for atom in atoms(self.falling.term))


@lru_cache(maxsize=1024)
def convolution(total: Term) -> Convolution | None:
    """If it is one, in a single variable."""
    match total, free_variables(total):
        case Binder("sum", k, Span(low, high), body), (n,) if body.sort in (Scalar.INT, Scalar.RAT):
            constant, start = split_offset(low)
        case _:
            return None
    if constant != Num(0) or split_offset(high)[0] != n:
        return None
    rising, falling, binomial = list[Term](), list[Term](), None
    lowest: tuple[int | None, int | None] = None, None
    for factor in _factors(body):
        if n not in free_variables(factor):
            rising.append(factor)
        elif n not in free_variables(normal(substitute(factor, {k: high - INDEX}))):
            falling.append(factor)
        elif binomial is None and (places := _lowest_factorials(factor, total)):
            binomial, lowest = factor, places
        else:
            return None
    written = _product(falling)
    first = TermSequence(substitute(_product(rising), {k: INDEX}), start, lowest[0])
    second = TermSequence(normal(substitute(written, {k: high - INDEX})), 0, lowest[1])
    return Convolution(total, first, second, written, binomial)


def _factors(term: Term) -> Iterator[Term]:
    match term:
        case Op("mul", args):
            yield from (factor for arg in args for factor in _factors(arg))
        case Op("to_rat", (inner,)):
            yield from _factors(inner)
        case Op("neg", (inner,)):
            yield from (Num(-1, term.sort), *_factors(inner))
        case Op("div", (a, b)) if a != _ONE:
            yield from (*_factors(a), _ONE / b)
        case If(_, then, _) if _is_guard(term):
            yield from _factors(then)
        case _:
            yield term


def _is_guard(term: Term) -> bool:
    """Whether it may be the `if` that repeats the range of a sum around a recursive call."""
    return isinstance(term, If) and all(symbol(each) in ("le", "lt") for each in operands("and", term.condition))


def _product(factors: list[Term]) -> Term:
    return product_of((cast(each, Scalar.RAT) for each in factors), _ONE)


def _lowest_factorials(factor: Term, total: Binder) -> tuple[int, int] | None:
    """For a binomial: the two factorials below it, each at the end of the sum where it is least."""
    if symbol(factor) == "binomial":
        top, bottom = children(factor)
        match normal(bottom - total.var + total.span.low), normal(top - bottom + total.var - total.span.high):
            case Num(first), Num(second) if min(first, second) >= 0:
                return first, second
    return None


def nodes_beneath(term: Term) -> Iterator[Term]:
    bodies = [equation.body for function in functions_used(term) for equation in function.equations]
    return (node for part in (term, *bodies) for node in subterms(part))


def convolutions_in(term: Term) -> list[Convolution]:
    """In it and in the definitions that it rests on."""
    return [found for node in nodes_beneath(term) if isinstance(node, Binder) and (found := convolution(node))]


def has_coefficient(term: Term) -> bool:
    return any(symbol(node) == "coeff" for node in nodes_beneath(term))


@lru_cache(maxsize=1024)
def has_series(term: Term) -> bool:
    """Whether it rests on a coefficient, a proper convolution or a count of lattice paths."""
    return has_coefficient(term) or any(each.is_proper for each in convolutions_in(term)) or has_paths(term)


def has_paths(term: Term) -> bool:
    return any(map(path_shape, functions_used(term)))


@lru_cache(maxsize=256)
def own_convolutions(function: Function) -> list[Convolution]:
    """The proper ones in its recursion that run over its own terms."""
    nodes = (node for node in subterms(function.equations[0].body) if isinstance(node, Binder))
    found = (convolution(node) for node in nodes if calls(node, function.group))
    return [each for each in found if each and each.is_proper]


def is_about_series(claim: Term) -> bool:
    """Whether it rests on a coefficient, or on a recursion by convolution."""
    return has_coefficient(claim) or any(map(own_convolutions, functions_used(claim)))


def as_coefficient(goal: Goal, names: Names, parts: Convolution, a: Var, b: Var, product: Var) -> Proof:
    """That the sum is a coefficient of the `product` of `a` and `b`, which generate its two factors."""
    total = parts.total
    k, low, high = total.var, total.span.low, total.span.high
    scale = _ONE if parts.binomial is None else factorial(children(parts.binomial)[0])
    summand = cast(total.body, Scalar.RAT)
    termwise = op("eq", summand, scale * (op("coeff", k - low, a) * op("coeff", high - k, b)))
    each = goal.towards(forall([k], implication([op("le", low, k), op("le", k, high)], termwise)))
    inside = each.opened()
    if inside.variables[-1] != k:
        raise OutOfClassError
    proof = each.back_from(inside, _product_of_coefficients(inside, names, parts, a, b))
    statement = op("eq", cast(total, Scalar.RAT), scale * op("coeff", normal(high - low), product))
    name = "Series.cast_sum_eq_coeff" if total.sort is Scalar.INT else "Series.sum_eq_coeff"
    return lemma(statement, law("Cauchy's product"), name, Stated(proof), names.definition(product))


def _product_of_coefficients(goal: Goal, names: Names, parts: Convolution, a: Var, b: Var) -> Proof:
    k, low, high = parts.total.var, parts.total.span.low, parts.total.span.high
    top, bottom = children(parts.binomial) if parts.binomial else (high, k)
    rising = names.term_at(goal, a, k, k - low, bottom)
    falling = names.term_at(goal, b, high - k, high - k, top - bottom)
    spelled, value = children(falling.statement)
    if spelled != parts.written:
        same = Stated(respelled(goal, parts.written, spelled))
        falling = lemma(op("eq", parts.written, value), LOGIC, "Eq.trans", same, falling)
    product = parts.rising.at(k) * parts.written
    if parts.binomial is not None:
        product = cast(parts.binomial, Scalar.RAT) * product
    summand, _ = children(goal.target)
    split = Stated(by_algebra(summand, product, values=_opened(goal, summand)))
    if parts.binomial is None:
        return lemma(goal.target, LOGIC, "Series.ordinary_term", split, Stated(rising), Stated(falling))
    inside = linear(goal, op("and", op("le", 0, bottom), op("le", bottom, top)))
    reason = law("binomial coefficients by factorials")
    return lemma(goal.target, reason, "Series.exponential_term", split, Stated(rising), Stated(falling), inside)


def _opened(goal: Goal, term: Term) -> dict[Term, Proof]:
    """Values for the guards and quotients that `_factors` looks through."""
    values: dict[Term, Proof] = {}
    for atom in atoms(term):
        match atom:
            case Op("div", (a, b)) if a != _ONE:
                values[atom] = lemma(op("eq", atom, a * (_ONE / b)), LOGIC, "Series.div_eq_mul_reciprocal", "_", "_")
            case If() if _is_guard(atom):
                values[atom] = unfolded(goal, atom)
            case _:
                continue
        values |= _opened(goal, children(values[atom].statement)[1])
    return values
