"""A total term as a person would write it: `fib(n + 1 + 1) = 1*fib(n + 1) + 1*fib(n)` loses its clutter.

Each change keeps the value, and is one that a reader makes without noticing.
"""

from __future__ import annotations

import operator
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache

from lakatos.algebra.writing import affine
from lakatos.evaluate.guards import MIRROR, NEGATION
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    disjunction,
    free_variables,
    fresh,
    map_children,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.language.lifting import lift

_INDICES = "jil"

_Summand = tuple[int, Term]
"""A sign, and a term with no minus in front."""


@lru_cache(maxsize=4096)
def tidied(total: Term) -> Term:
    """A written term."""
    written = _tidy(lift(total))
    return _unshadowed(written, free_variables(written))


def is_trivial(written: Term) -> bool:
    """Whether all that a tidy statement says is that something equals itself, or what would be if `0 > 1`."""
    match written:
        case Op("eq", (Op("sub", (left, right)), Num(0))):
            return left == right
        case Op("eq" | "iff", (left, right)):
            return left == right
        case Op("implies", (hypothesis, rest)):
            return _at_a_glance(hypothesis) is False or is_trivial(rest)
        case Quantified("forall", _, rest):
            return is_trivial(rest)
    return written == TRUE


def _tidy(term: Term) -> Term:
    match term := map_children(_tidy, term):
        case Op("add" | "sub"):
            return _added(list(_summands(term)))
        case Op("neg", (Op("neg", (inner,)),)):
            return inner
        case Op("neg", (Num(value),)):
            return Num(-value)
        case Op("pow", (Var(), Num(0)) | (Num(1), Num())):
            return Num(1)
        case Op("mul", (Num(a), Num(b))):
            return Num(a * b)
        case Op("mul", factors) if Num(0) in factors:
            return Num(0)
        case Op("div", (Num(0), Num(other))) | Op("pow", (Num(0), Num(other))) if other > 0:
            return Num(0)
        case Op("mul", (Num(), Op("add" | "sub"))) if all(isinstance(part, Var) for part, _ in affine(term)[0]):
            return _added(list(_summands(term)))
        case Op("mul", (left, Op("mul", (middle, right)))):
            return _tidy(left * middle) * right
        case Op("mul", (Num(1), inner)) | Op("mul" | "div" | "pow", (inner, Num(1))):
            return inner
        case Op("mul", (Num(-1), inner)) | Op("mul", (inner, Num(-1))):
            return op("neg", inner)
        case Op("mul", (left, Num() as factor)):
            return _tidy(factor * left)
        case If(condition, then, otherwise) if (holds := _at_a_glance(condition)) is not None:
            return then if holds else otherwise
        case Binder("sum", var, over, If(condition, Num(1), Num(0))):
            return Binder("count", var, over, condition)
        case Op("list_sum" | "list_prod" as name, (Binder("map") as values,)):
            return replace(values, kind="sum" if name == "list_sum" else "prod")
        case Op("not", (Op("not", (inner,)),)):
            return inner
        case Op("not", (Op(name, sides),)) if name in NEGATION:
            return Op(NEGATION[name], sides)
        case Op("lt" | "le" as name, (left, right)) if free_variables(right) and not free_variables(left):
            return op(MIRROR[name], right, left)
        case Quantified("forall", var, Op("implies", (hypothesis, body))) if var.sort is Scalar.INT:
            return _without_variable(var, operands("and", hypothesis), body) or term
        case Op("and"):
            return conjunction(part for part in operands("and", term) if not (is_trivial(part) or _at_a_glance(part)))
        case Op("or"):
            return disjunction(operands("or", term))
        case Op("implies", (hypothesis, conclusion)) if is_trivial(hypothesis):
            return conclusion
        case Op("implies", (hypothesis, conclusion)) if conclusion == FALSE:
            return _tidy(op("not", hypothesis))
    return term


def _without_variable(var: Var, hypotheses: list[Term], body: Term) -> Term | None:
    """`P(n + 1)` for `forall m, n + 1 = m -> P(m)`."""
    for equation in hypotheses:
        match equation:
            case Op("eq", (value, other)) if other == var and is_integer(value.sort):
                if var not in free_variables(value):
                    others = conjunction(each for each in hypotheses if each != equation)
                    return _tidy(substitute(op("implies", others, body), {var: value}))
    return None


def _at_a_glance(statement: Term) -> bool | None:
    """The truth of a comparison of two numerals, or of a term with itself."""
    match statement:
        case Op(name, (Num(a), Num(b))) if name in NEGATION:
            return bool(getattr(operator, name)(a, b))
        case Op(name, (a, b)) if name in NEGATION and a == b:
            return name in ("eq", "le", "ge")
    return None


def _summands(total: Term) -> Iterator[_Summand]:
    """Multiples of variables are collected, if there is nothing else. Numerals are, if there are several."""
    parts, constant = affine(total)
    if all(isinstance(part, Var) for part, _ in parts):
        yield from (_signed(part if scale == 1 else _tidy(scale * part)) for part, scale in parts)
        yield _signed(Num(constant))
        return
    chain = list(_chain(total))
    numerals = [sign * term.value for sign, term in chain if isinstance(term, Num)]
    if len(numerals) < 2:
        yield from chain
    else:
        yield from ((sign, term) for sign, term in chain if not isinstance(term, Num))
        yield _signed(Num(sum(numerals)))


def _chain(total: Term) -> Iterator[_Summand]:
    match total:
        case Op("add" | "sub" as name, (left, right)):
            yield from _chain(left)
            sign, last = _signed(right)
            yield (sign if name == "add" else -sign), last
        case _:
            yield _signed(total)


def _signed(term: Term) -> _Summand:
    match term:
        case Num(value) if value < 0:
            return -1, Num(-value)
        case Op("neg", (inner,)):
            return -1, inner
        case Op("mul", (left, right)):
            sign, factor = _signed(left)
            return sign, factor * right
    return 1, term


def _added(summands: list[_Summand]) -> Term:
    """With a positive one first, if there is one."""
    summands = [(sign, term) for sign, term in summands if term != Num(0)]
    if not summands:
        return Num(0)
    sign, total = summands.pop(next((place for place, (sign, _) in enumerate(summands) if sign > 0), 0))
    if sign < 0:
        total = _negated(total)
    for sign, term in summands:
        total = total + term if sign > 0 else total - term
    return total


def _negated(term: Term) -> Term:
    match term:
        case Op("mul", (left, right)):
            return _negated(left) * right
    return -term


def _unshadowed(term: Term, free: Collection[Var]) -> Term:
    """With `sum(j = 1..k, j)` for `sum(k = 1..k, k)`."""
    if isinstance(term, Binder) and term.var.name in {var.name for var in free}:
        taken = [*free, *(node for node in subterms(term) if isinstance(node, Var))]
        choices = (fresh(Var(letter, term.var.sort), taken) for letter in _INDICES)
        index = min(choices, key=lambda var: len(var.name))
        term = replace(term, var=index, body=substitute(term.body, {term.var: index}))
    return map_children(lambda child: _unshadowed(child, free), term)
