import math
import pickle
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from lakatos.evaluate.algebraic import Algebraic, between, real_roots, sqrt, value_at
from lakatos.evaluate.evaluator import evaluate
from lakatos.evaluate.spelling import abridged, as_term, spell
from lakatos.language.read.parser import read_claim

CUBE_ROOT = real_roots([-2, 0, 0, 1])[0]
NUMBERS = [sqrt(2), -sqrt(3), (1 + sqrt(5)) / 2, CUBE_ROOT, *real_roots([1, -3, 0, 1]), Fraction(-7, 3), 2]


def test_a_rational_result_is_never_algebraic():
    assert sqrt(2) * sqrt(8) == 4 and type(sqrt(2) * sqrt(8)) is int
    assert (sqrt(2) + 1) * (sqrt(2) - 1) == 1
    assert sqrt(Fraction(9, 4)) == Fraction(3, 2)
    assert CUBE_ROOT**3 == 2
    assert sqrt(3 + 2 * sqrt(2)) - sqrt(2) == 1


def test_arithmetic_is_exact_and_agrees_with_floats():
    random = Random(2)
    for _ in range(60):
        a, b = random.choice(NUMBERS[:-2]), random.choice(NUMBERS)
        assert float(a * b + a) == pytest.approx(float(a) * float(b) + float(a))
        assert float(b / (a * a - 7)) == pytest.approx(float(b) / (float(a) ** 2 - 7))
        assert (a + b) - b == a and (a * b) / b == a
        assert (a < b) == (float(a) < float(b))
        assert math.floor(1000 * a) == math.floor(1000 * float(a))


def test_near_numbers_are_told_apart():
    near = Fraction(math.isqrt(2 * 10**400), 10**200)
    assert near < sqrt(2) < near + Fraction(1, 10**200)
    assert math.floor(sqrt(10**100 - 1)) == 10**50 - 1


def test_roots_of_polynomials_with_irrational_coefficients():
    assert real_roots([2, -2 * sqrt(3), 1]) == [sqrt(3) - 1, sqrt(3) + 1]
    assert real_roots([2, -2 * sqrt(2), 1]) == [sqrt(2)]
    assert real_roots([sqrt(2), 0, 1]) == []
    assert real_roots([0, 0, -1, 1, 0]) == [0, 1]
    assert value_at([1, -3, 0, 1], NUMBERS[4]) == 0


def test_between_is_strictly_between():
    ends = sorted([*NUMBERS, 0, 1, Fraction(1, 1000), sqrt(2) + Fraction(1, 10**40)])
    for low, high in pairwise(ends):
        assert low < between(low, high) < high
    assert (between(None, None), between(sqrt(2), None), between(None, -3), between(1, 2)) == (0, 2, -4, Fraction(3, 2))


@pytest.mark.parametrize("value", [*NUMBERS, sqrt(2) + sqrt(3), 1 - sqrt(sqrt(2)), -sqrt(Fraction(8, 3)), -CUBE_ROOT])
def test_a_spelling_reads_back(value):
    assert evaluate(read_claim(f"{spell(value)} = 0").args[0]) == value
    assert (term := as_term(value)) is None or evaluate(term) == value
    assert pickle.loads(pickle.dumps(value)) == value


def test_spellings_are_those_that_people_write():
    assert spell((5 - sqrt(17)) / 4) == "(5 - sqrt(17))/4"
    assert spell(sqrt(8)) == "2*sqrt(2)"
    assert isinstance(CUBE_ROOT, Algebraic) and abridged(CUBE_ROOT) == "the root of x^3 - 2 between 1 and 2"
    assert len(spell(10**9999)) == 10000
    assert abridged(10**9999) == "100000000000...000000000000 (10,000 digits)"
