"""What is guessed continues the sequence, as a definition that reads back; what has no formula gets none."""

import math
import random
from fractions import Fraction
from math import comb, factorial

import pytest

from lakatos.algebra.writing import N
from lakatos.conjecture.guess.guessing import guess
from lakatos.conjecture.sampling import holds, parts
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel import arithmetic
from lakatos.kernel.operators import OPERATORS
from lakatos.language.read.parser import read


def checked(rule, count, offset=0):
    """The guesses, after checking that each one's definition gives the terms and the ten that follow."""
    terms = [rule(n) for n in range(offset, offset + count + 10)]
    guesses = guess(terms[:count], offset)
    assert guesses
    for each in guesses:
        a = read(each.definition).functions["a"]
        assert list(each.next) == terms[count:]
        assert [evaluate(a(n)) for n in range(offset, offset + count + 10)] == terms, each.definition
    return guesses


@pytest.mark.parametrize(
    ("rule", "count", "offset", "formula"),
    [
        (lambda n: n * n, 5, 1, "n^2"),
        (lambda n: n * (n + 1) * (n + 2) // 6, 8, 0, "n*(n + 1)*(n + 2)/6"),
        (lambda n: n * n // 3, 20, 0, "n^2 // 3"),
        (lambda n: 2 ** (n + 1) - 1, 6, 0, "2^(n + 1) - 1"),
        (lambda n: n * 2**n // 2, 9, 0, "n*2^(n - 1)"),
        (lambda n: n * 3**n - 2**n, 12, 0, "n*3^n - 2^n"),
        (lambda n: arithmetic.fib(n + 2) - 1, 10, 0, "fib(n + 2) - 1"),
        (lambda n: factorial(n + 1), 9, 0, "factorial(n + 1)"),
        (lambda n: comb(3 * n, n) // (2 * n + 1), 14, 0, "binomial(3*n, n)/(2*n + 1)"),
        (lambda n: Fraction(n, n + 1), 9, 1, "n/(n + 1)"),
        (lambda n: Fraction(2**n, factorial(n)), 9, 0, "2^n/factorial(n)"),
    ],
)
def test_closed_forms_are_written_as_a_person_would(rule, count, offset, formula):
    assert checked(rule, count, offset)[0].definition == f"def a(n: nat) = {formula}"


@pytest.mark.parametrize(
    ("rule", "count", "offset", "kind"),
    [
        (lambda n: 0, 6, 0, "polynomial"),
        (lambda n: round((n + 3) ** 2 / 12), 18, 0, "quasi-polynomial"),
        (lambda n: n if n % 2 else n // 2, 14, 1, "quasi-polynomial"),
        (lambda n: 2 ** (n - 1) if n else 1, 9, 0, "closed form"),
        (lambda n: Fraction(3) ** n + n, 12, -2, "closed form"),
        (lambda n: factorial(n - 1), 10, 1, "closed form"),
        (lambda n: sum(comb(n, k) ** 3 for k in range(n + 1)), 20, 0, "recurrence with polynomial coefficients"),
        (lambda n: sum(Fraction(1, k) for k in range(1, n + 1)), 14, 1, "recurrence with polynomial coefficients"),
        (lambda n: sum(comb(n - 2 * k, k) for k in range(n // 3 + 1)), 14, 0, "recurrence with constant coefficients"),
    ],
)
def test_each_kind(rule, count, offset, kind):
    assert checked(rule, count, offset)[0].kind == kind


@pytest.mark.parametrize("seed", range(25))
def test_random_recurrences(seed):
    chance = random.Random(seed)
    order, degree = chance.randint(1, 3), chance.randint(0, 1)
    coefficients = [(chance.choice([-3, -2, -1, 1, 2, 3]), chance.randint(0, 2) * degree) for _ in range(order)]
    terms = [chance.randint(1, 9) for _ in range(order)]
    for n in range(40):
        terms.append(sum((a + b * n) * terms[n + i] for i, (a, b) in enumerate(coefficients)) + seed % 2)
    checked(lambda n: terms[n - seed % 3], 30, seed % 3)


@pytest.mark.parametrize(
    "rule",
    [
        lambda n: [p for p in range(400) if arithmetic.prime(p)][n],
        lambda n: OPERATORS["tau"].compute(n + 1),
        lambda n: OPERATORS["totient"].compute(n + 1),
        lambda n: math.isqrt(n),
        lambda n: math.isqrt(2 * n * n),
        lambda n: int(math.isqrt(n) ** 2 == n),
        lambda n: n.bit_count(),
        lambda n: n.bit_count() % 2,
        lambda n: n**n,
        lambda n: random.Random(n).randint(0, 3),
    ],
)
def test_nothing_is_overfitted(rule):
    assert [
        (count, each.definition) for count in (8, 13, 20, 30, 45) for each in guess([*map(rule, range(count))])
    ] == []


def test_a_pattern_that_breaks_is_no_formula():
    assert guess([*(2**n for n in range(300)), 1]) == []
    assert guess([1, 2, 4]) == []


def test_from_a_definition_come_claims():
    s = read("def s(1) = 5; def s(n+2) = s(n+1) + 2^n").functions["s"]
    guesses = guess([evaluate(s(n)) for n in range(1, 20)], 1)
    assert len(guesses) == 2
    for _, hypotheses, conclusion in (parts(each.claim(s(N))) for each in guesses):
        assert holds(conclusion, *hypotheses) and not holds(conclusion)
