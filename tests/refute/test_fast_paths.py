"""Each shortcut of the ascending search against the plain evaluator, as `least` and the coverage rest on them."""

from contextlib import closing
from random import Random

import pytest

from lakatos.algebra.recurrences import linear_recurrence
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.evaluator import AMPLE
from lakatos.evaluate.metered import Metered
from lakatos.kernel import arithmetic
from lakatos.kernel.operators import OPERATORS
from lakatos.language.read.parser import read, read_claim
from lakatos.language.sequent import Sequent
from lakatos.refute.judge import Judge, Outcome
from lakatos.refute.points.congruences import Classes, roots
from lakatos.refute.sweep.arrays import sift
from lakatos.refute.sweep.modular import ModularCompiler
from lakatos.refute.sweep.sieves import multiplicative, primality
from lakatos.refute.sweep.stretches import Stretches
from lakatos.refute.sweep.sweeper import Progressions
from lakatos.refute.sweep.tabulation import Tables

DEFINITIONS = """
def A(0) = 3
def A(1) = -1
def A(7) = 1000
def A(n+2) = 3*A(n+1) - 5*A(n) + n^2 + (-2)^n
def x(0) = 1
def x(n+1) = 3*x(n) + 4*y(n)
def y(0) = 0
def y(n+1) = 2*x(n) + 3*y(n) + 1
def G(n: nat) = if n < 3 then n else 3*G(n-1)
def S(0) = 2
def S(n+1) = S(n)^2 - S(n) + 1
def D(0) = 1
def D(n+1) = (n+1)*D(n) + (-1)^(n+1)
def half(n: nat) = n // 2
def walk(n: nat) = if n < 2 then 1 else walk(n-1) + walk(n-2) % 5
"""
FUNCTIONS = read(DEFINITIONS).functions


def sequent(text):
    return Sequent.of(read_claim(f"forall n: int, {text}", FUNCTIONS))


def outcomes(claim, compiler, points):
    judge = Judge(claim, compiler)
    return [judge.outcome((n,), AMPLE) for n in points]


@pytest.mark.parametrize(
    "text",
    [
        "A(n) % (n - 20) < n/3",
        "x(n) = y(n + 1) (mod 7)",
        "(G(n)*fib(n) - lucas(2*n)) % (10^20 + n) > 4*10^19",
        "even(D(n) + G(n))",
        "n | factorial(n - 1) + 1",
        "factorial(n) % (n^3 + 1) > n^3/2",
        "n < 14 -> S(n) % (n + 3) > 3",
        "n | sum(k = 1..n-1, k^(n-1)) + 1",
        "sum(k = 1..n, n^k/2) % 5 > 2",
        "prod(k = 1..n, k + n) % 101 > 50",
        "((A(n) + 2^n)/3) % 5 > 2",
    ],
)
def test_modular_evaluation_agrees_with_plain(text):
    claim, points = sequent(text), range(-3, 130)
    expected = outcomes(claim, Compiler(), points)
    assert outcomes(claim, ModularCompiler(), points) == expected
    assert {Outcome.HOLDS, Outcome.FAILS} <= set(expected)


def test_only_linear_recurrences_are_taken_for_them():
    assert [name for name, function in FUNCTIONS.items() if linear_recurrence(function)] == ["A", "x", "y", "G"]
    machine = Metered()
    machine.left = AMPLE
    assert linear_recurrence("lucas").term(5000, machine) == arithmetic.lucas(5000)


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("prime(n) -> not (n^2 | 7^(n - 1) - 1)", 491000),
        ("odd(n) and 2^((n-1)/2) % n = 1 -> prime(n)", 3 * 10**9),
        ("(3^n*n - 5) % (n^2 + 1) > n^2 // 2", 3 * 10**7),
        ("(A(n) - x(n)*fib(n)) % n > n // 2", 5000),
        ("sigma(n) + tau(n + 1) > 2*totient(n) <-> digitsum(n) > isqrt(n) % 40", 10**6),
        ("(if n % 3 = 0 then half(abs(n)) else -n) // 7 * (-1)^n > gcd(n, 60) or max(n, -n^3) = 8", -500),
        ("even(n) -> n^5 % 7 > 2 or n % 3 > 0", 10**6),
        ("n % 5 = 0 -> 1000 // n > 3", -500),
        ("walk(n) - walk(n - 3) > 1 + walk(n + 9) % 7", 10),
        ("walk(n // 2) + walk(n) > walk(3*n // 2)", 0),
    ],
)
def test_arrays_settle_points_as_the_evaluator_does(text, start):
    claim, points = sequent(text), range(start, start + 1000)
    expected = dict(zip(points, outcomes(claim, ModularCompiler(), points), strict=True))
    sifted = sift(claim, [points], Tables(ModularCompiler()))
    assert {expected[n] for n in sifted.unmet.tolist()} <= {Outcome.UNMET}
    assert {expected[n] for n in sifted.held.tolist()} <= {Outcome.HOLDS}
    assert sorted([*sifted.left, *sifted.unmet, *sifted.held]) == list(points)


@pytest.mark.parametrize("low", [1, 10**6 - 300, 2**34 - 300])
def test_sieves_agree_with_factorisation(low):
    points = range(low, low + 601)
    assert primality(low, points[-1]).tolist() == [arithmetic.prime(n) for n in points]
    for name in ("sigma", "tau", "totient"):
        assert multiplicative(name, low, points[-1]).tolist() == [OPERATORS[name].compute(n) for n in points]


def test_congruences_keep_exactly_the_roots():
    random, machine = Random(3), Metered()
    machine.left = AMPLE
    for _ in range(300):
        terms = [random.randrange(-12, 13) for _ in range(random.randrange(2, 5))]
        modulus = random.choice([2, 8, 27, 72, 101, 360, 67 * 4, 625])
        classes = roots(machine, terms, modulus)
        expected = [n for n in range(modulus) if sum(c * n**k for k, c in enumerate(terms)) % modulus == 0]
        assert list(classes.upwards(0, modulus - 1)) == expected


def test_a_line_is_cut_into_stretches_without_loss():
    line = Progressions(-20, 33, Classes(6, (1, 4)))
    points = [n for start in range(line.start, line.end, 5) for run in line.runs(start, start + 5) for n in run]
    assert sorted(points) == [n for n in range(-20, 34) if n % 3 == 1]


def test_another_process_sweeps_and_leaves_no_gap():
    job = sequent("n != 777"), Progressions(0, None, Classes()), 1000, False
    with closing(Stretches(1, job, 0, 100)) as shared:
        reached = 0
        while (swept := shared.collect(reached)) is None or swept.failure is None:
            assert shared.alive
            reached = swept.end if swept else reached
    assert swept.failure == 777
