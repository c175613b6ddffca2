"""Judging a condition on prefixes gives what judging it on each whole member gives, undefined values too."""

import random

import pytest

from lakatos.evaluate.evaluator import UndefinedError, evaluate
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import Binder, Equation, Function, Members, Num, Op, Span, Var, cons, op

W, U = (Var(name, ListOf(Scalar.INT)) for name in "wu")
PLACE, MEMBER, N = Var("i", Scalar.INT), Var("v", Scalar.INT), Var("n", Scalar.NAT)
LAST = op("len", W) - 1
PLACES = (Num(0), Num(1), Num(2), LAST)
TWICE = Function("twice", (Scalar.NAT,), Scalar.INT, (Equation((N,), 2 * N),))
HEAD = Function("head", (W.sort,), Scalar.INT, (Equation((cons(MEMBER, U),), MEMBER),))
DIGITS = op("range", 0, 2)
FAMILIES = [
    *[Op("words", (Num(5), DIGITS))] * 2,
    op("permutations", cons(Num(1), DIGITS)),
    op("subsets", op("range", 0, 3)),
    op("compositions", 5),
    op("partitions", 7),
]


def number(chance, places):
    cell, other = (op("nth", W, chance.choice(places)) for _ in range(2))
    pairs = Members(Op("words", (Num(2), DIGITS)))
    rare = [
        op("list_sum", W),
        op("list_max", W),
        Binder("count", MEMBER, Members(W), op("gt", MEMBER, 1)),
        Binder("count", U, pairs, op("lt", op("list_sum", U), cell)),
        Binder("sum", MEMBER, Span(Num(1), Num(2)), MEMBER * cell),
        HEAD(op("reverse", W)),
    ]
    return chance.choice(
        [cell] * 5 + [Num(1), Num(2), cell + other, Num(2) / (cell - 1), TWICE(cell), chance.choice(rare)]
    )


def condition(chance, depth, places=PLACES):
    match chance.randrange(8) if depth else 0:
        case 1 | 2 | 3:
            name = chance.choice(["and", "and", "or", "implies", "iff"])
            return op(name, condition(chance, depth - 1, places), condition(chance, depth - 1, places))
        case 4:
            return op("not", condition(chance, depth - 1, places))
        case 5 | 6:
            body = condition(chance, depth - 1, (PLACE, PLACE - 1, PLACE, PLACE - 1, Num(0)))
            return Binder(chance.choice(["forall", "forall", "exists"]), PLACE, Span(Num(1), LAST), body)
        case 7:
            each = Binder("forall", MEMBER, Members(W), op("ne", MEMBER, 2))
            return chance.choice(
                [op("eq", W, op("sort", W)), Op("member", (Num(2), W)), op("ne", W, op("reverse", W)), each]
            )
    return op(chance.choice(["eq", "ne", "lt", "le"]), number(chance, places), number(chance, places))


def outcome(run, term):
    try:
        return run(term)
    except UndefinedError:
        return "undefined"


@pytest.mark.parametrize("seed", range(3))
def test_pruning_changes_no_value(seed):
    chance, seen = random.Random(seed), set()
    for _ in range(40):
        members, body = Members(chance.choice(FAMILIES)), condition(chance, 3)
        for kind in "count", chance.choice(["filter", "forall", "exists"]):
            term = Binder(kind, W, members, body)
            expected = outcome(interpret, term)
            assert outcome(evaluate, term) == expected, term
            seen.add(expected)
    assert "undefined" in seen and len(seen) > 8


def test_a_local_condition_is_counted_on_long_words():
    apart = Binder("forall", PLACE, Span(Num(1), LAST), op("lt", op("nth", W, PLACE) + op("nth", W, PLACE - 1), 2))
    words = Members(Op("words", (Num(60), op("range", 0, 1))))
    assert evaluate(Binder("count", W, words, apart)) == evaluate(op("fib", 62))
