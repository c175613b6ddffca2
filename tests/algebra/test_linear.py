"""The search for sparse combinations misses none."""

import itertools
import random
from fractions import Fraction

import pytest

from lakatos.algebra.linear import PRIME, rank, solve, supports


@pytest.mark.parametrize("seed", range(20))
def test_supports_are_just_the_sets_that_span_the_target(seed):
    chance = random.Random(seed)
    columns = [[chance.randint(-1, 1) % PRIME for _ in range(5)] for _ in range(12)]
    target = [1, *(chance.randint(-2, 2) % PRIME for _ in range(4))]
    for count in range(1, 5):
        sets = itertools.combinations(range(len(columns)), count)
        spanning = {s for s in sets if rank([*(columns[i] for i in s), target]) == rank([columns[i] for i in s])}
        assert set(supports(target, columns, count)) == spanning
        if spanning:
            break


def test_a_solution_is_exact_and_leans_on_early_columns():
    assert solve([[2, 0, 2], [0, 3, 3]], [1, 1, 2]) == [Fraction(1, 2), Fraction(1, 3)]
    assert solve([[1, 0], [2, 0]], [3, 0]) == [3, 0]
    assert solve([[1, 0]], [0, 1]) is None
