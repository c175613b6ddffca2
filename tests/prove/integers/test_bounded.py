"""The prover `bounded`, and the interval arithmetic beneath it."""

import math
import random

import pytest

from lakatos.kernel.operators import OPERATORS
from lakatos.prove.integers.bounds import ranges
from proving import assert_not_proved, assert_proved


@pytest.mark.parametrize(
    "claim",
    [
        "forall n: int, n^3 - 4*n^2 = 75*n + 5*n^2 - 650 -> n = 10",
        "forall x y: nat, x*y + 2*x + 3*y = 85 -> x + y = 15",
        "forall x y: int, x^2 - y^2 = 101 -> abs(x) = 51",
        "forall x y: nat, x > 0 and y > 0 and 1/x + 1/y = 1/5 -> x + y <= 36",
        "forall a b: nat, 2^a*5^b = 4000 -> a - b = 2",
        "forall m n: nat, gcd(m, n) = 4 and lcm(m, n) = 60 -> m + n >= 32",
        "forall n: nat, n + 3 | n^2 + 1000 -> n = 1006",
        "forall n: nat, 1001 | factorial(n) -> n >= 13",
        "forall n: nat, n > 1 and (exists a: nat, a^2 = n) and (exists b: nat, b^5 = n) -> n >= 1024",
        "forall k: nat, (forall n: nat, gcd(n + k, 2*n + 1) = 1 or n > 1) and k > 1 -> k >= 3",
        "forall a: int, sum(k = 1..4, a + k) = 50 -> a = 10",
        "forall a b: int, 1 < a < b and (a - 1)*(b - 1) | a*b - 1 -> a <= 3",
        "forall a b c: nat, 0 < a <= b <= c and a*b*c = a + b + c -> c = 3",
    ],
)
def test_bounded(claim):
    assert_proved(claim, using="bounded")


@pytest.mark.parametrize("seed", range(4))
def test_the_greatest_solution_of_a_product_is_found(seed):
    chance = random.Random(seed)
    a, b, c = chance.randint(1, 5), chance.randint(1, 5), 6 * chance.randint(6, 20)
    most = max(x + y for x in range(c) for y in range(c) if (x + a) * (y + b) == c)
    text = f"forall x y: nat, x*y + {b}*x + {a}*y = {c - a * b} -> x + y "
    assert_proved(text + f"<= {most}", using="bounded")
    assert_not_proved(text + f"< {most}", using="bounded")


@pytest.mark.parametrize("name", sorted({*ranges.OPERATIONS, *ranges.RELATIONS}))
def test_a_range_holds_every_value(name):
    chance, declared = random.Random(name), OPERATORS[name]
    for _ in range(300):
        points = [chance.randint(0 if name in ("factorial", "fib", "isqrt") else -6, 6) for _ in declared.domains]
        if name in ("ediv", "emod") and not points[1]:
            continue
        box = [(x - chance.choice([0, 0, 2, math.inf]), x + chance.choice([0, 0, 3, math.inf])) for x in points]
        value = declared.compute(*points)
        if name in ranges.RELATIONS:
            assert ranges.RELATIONS[name](*box) in (None, value)
        else:
            low, high = ranges.OPERATIONS[name](*box)
            assert low <= value <= high
