"""The plain interpreter confirms counterexamples, so it is compared with the fast evaluator, which finds them."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.plain import plain
from lakatos.language.read.parser import read_claim
from random_terms import VARIABLES, Grower


def outcome(run, term, point, limit):
    try:
        return run(term, point, **limit)
    except UndefinedError:
        return "undefined"
    except NoValueError:
        return None


def test_it_agrees_with_the_fast_evaluator():
    random, seen = Random(1), Counter()
    grower = Grower(random, ("minimum", "maximum"))
    for index in range(1500):
        term = grower.statement(VARIABLES, 4) if index % 2 else grower.number(VARIABLES, 3)
        whole = random.randint(0, 5), random.randint(0, 3), random.randint(-4, 4)
        point = dict(zip(VARIABLES, (*whole, Fraction(random.randint(-6, 6), 2), Fraction(9, 4)), strict=True))
        naive = outcome(interpret, term, point, {"fuel": 3000})
        fast = outcome(evaluate, term, point, {"allowance": 20_000})
        if naive is not None and fast is not None:
            assert naive == fast, (plain(term), point)
            seen[naive if isinstance(naive, bool | str) else "number"] += 1
    assert len(seen) == 4
    assert min(seen.values()) > 100


@pytest.mark.parametrize(
    "text",
    [
        "def a(0) = 0; def a(n+1) = a(n) + n; a(3000) = 3000*2999/2",
        "not prime(2^32 + 1) and sigma(2^100) = 2^101 - 1",
        "not (exists p q: nat, p <= 57 and q <= 57 and prime(p) and prime(q) and p + q = 57)",
        "exists k: int, k^3 = -27",
        "not (exists k: nat, k < 1 and 1/k > 0)",
        "sqrt(9/4) = 3/2 or sqrt(2) = 1",
        "ceil(-7/2) = -3 and ceil(7/2) = 4 and mobius(30) = -1 and mobius(12) = 0 and valuation(6, -2^5*3^3) = 3",
    ],
)
def test_what_it_confirms(text):
    assert interpret(read_claim(text)) is True


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("sqrt(2) > 1", UndecidedError),
        ("forall n: nat, n >= 0", UndecidedError),
        ("forall x: rat, 0 <= x <= 1 -> x^2 = x", UndecidedError),
        ("factorial(10^9) > 0", TooCostlyError),
        ("2^(2^40) > 0", TooCostlyError),
        ("tau(2^400 + 1) > 0", TooCostlyError),
        ("def a(1) = 1; def a(n+2) = a(n); a(100) = 1", UndefinedError),
        ("valuation(2, 0) = 0", UndefinedError),
        ("valuation(1, 6) = 0", UndefinedError),
    ],
)
def test_what_it_gives_no_value(text, error):
    with pytest.raises(error):
        interpret(read_claim(text))


@pytest.mark.parametrize(
    "text",
    [
        "def ceil(x: real) = 7; ceil(1/2) = 7",
        "def mobius(0) = 5; def mobius(n+1) = mobius(n); mobius(4) = 5",
        "exists valuation: nat, valuation(1 + 1) = 6",
    ],
)
def test_a_name_of_the_users_wins_over_a_newer_built_in(text):
    assert interpret(read_claim(text)) is True
