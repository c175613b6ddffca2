"""Candidate answers, before anything is proved."""

import random

import pytest

from lakatos.budget import Budget
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.plain import plain
from lakatos.language.read.parser import as_problem, read, read_condition
from lakatos.solve.proposing import propose


def proposed(text):
    (problem,) = read(f"solve {text}").problems
    return problem, propose(problem, Budget(work=2_000_000).start())


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("x: real, x^2 + 2 = x", "empty", "false"),
        ("a: real, exists x: real, x^3 = a", "everything", "true"),
        ("x: real, 3*x^2 - 2*x = 2", "finite set", "x = (1 - sqrt(7))/3 or x = (1 + sqrt(7))/3"),
        ("x: real, x^2 + 2*sqrt(5)*x + 2 = 0", "finite set", "x = -(sqrt(5) + sqrt(3)) or x = sqrt(3) - sqrt(5)"),
        ("x: real, (x - 1 - sqrt(3))^2 = 2", "finite set", "x = 1 + sqrt(3) - sqrt(2) or x = 1 + sqrt(3) + sqrt(2)"),
        ("x: real, x^3 + x > 1", "interval", "x > root(x^3 + x - 1, 1)"),
        ("x: real, (x - 1)/(x + 2) >= 0", "union", "x < -2 or x >= 1"),
        ("x: real, x^2*(x - 1) >= 0", "union", "x = 0 or x >= 1"),
        ("k: real, exists x y: real, x != y and k*x^2 + 4*x = 1 and k*y^2 + 4*y = 1", "union", "k > -4 and k != 0"),
        ("t: real, maximum(x in [t, t + 1], 4*x - x^2) = 4", "interval", "1 <= t <= 2"),
        ("p q: real, forall x: real, (x + p)^2 + q = x^2 - 6*x", "value", "p = -3 and q = -9"),
        ("a b: real, forall x: real, x^2 + a*x + b >= 0", "region", "b >= a^2/4"),
        ("q: rat, q^3 = 3*q", "value", "q = 0"),
        ("n: int, 4*n = 6 (mod 10)", "residue classes", "n = 4 (mod 5)"),
        ("n: int, 2*n = 1 (mod 4)", "empty", "false"),
        ("n: int, 6 | n^2 + n", "residue classes", "n % 3 != 1"),
        (
            "n: int, 7654321*n = 5 (mod 1000033)",
            "residue classes",
            f"n = {5 * pow(7654321, -1, 1000033) % 1000033} (mod 1000033)",
        ),
        ("n: nat, 5 | 3^n + 1 and n > 100", "residue classes", "n >= 102 and n = 2 (mod 4)"),
        ("n: int, n^2 <= 10^12 + 5", "interval", "-1000000 <= n <= 1000000"),
        ("n: nat, factorial(n) > 3^n", "interval", "n >= 7"),
        ("k: nat, forall x: real, x^2 + 2 > k*x", "finite set", "k = 0 or k = 1 or k = 2"),
        ("a b x: real, a*x + b = 0", "region", "a != 0 and x = -b/a or a = 0 and b = 0"),
        ("y x: real, x^2 + y = 0", "region", "-y >= 0 and x = -sqrt(-y) or -y >= 0 and x = sqrt(-y)"),
        ("x y: int, 4*x + 6*y = 10", "region", "x = 1 (mod 3) and y = (10 - 4*x)/6"),
        ("x y: nat, y = x^2 - 10", "region", "x >= 4 and y = x^2 - 10"),
        ("x y: int, 3*y = x^2 + 2", "region", "x % 3 != 0 and y = (x^2 + 2)/3"),
        ("x y z: int, z = x*y + 1", "region", "z = x*y + 1"),
        ("x: real, floor(x/3 - 1/2) = -1", "interval", "-3/2 <= x < 3/2"),
        ("x: real, floor(x) != 3", "union", "x < 3 or x >= 4"),
        ("x: real, ceil(x)^2 = 4", "union", "-3 < x <= -2 or 1 < x <= 2"),
        ("x: real, floor(x*floor(x)) = 5", "interval", "5/2 <= x < 3"),
        ("x y z: real, x^2 = 2 and x*y = 2", "region", "x = -sqrt(2) and y = -sqrt(2) or x = sqrt(2) and y = sqrt(2)"),
        ("x y: int, 4*x + 6*y = 9", "empty", "false"),
        ("x y: nat, 7*x + 11*y = 100", "value", "x = 8 and y = 4"),
        ("x y: nat, x^2 + y^2 = 50 and x <= y", "finite set", "x = 1 and y = 7 or x = 5 and y = 5"),
    ],
)
def test_it_writes_the_answer_as_a_person_would(text, kind, expected):
    problem, answer = proposed(text)
    assert (answer.kind, plain(answer.statement), answer.partial) == (kind, expected, False)
    assert plain(read_condition(expected, problem.unknowns)) == expected


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("y - x = 1 and x + y = 3", "solve x, y, y - x = 1 and x + y = 3"),
        ("def f(n) = sum(k = 1..n, k); f(m) = 6", "def f(n) = sum(k = 1..n, k); solve m, f(m) = 6"),
        ("x: int, 2^x = 1/8", "solve x: int, 2^x = 1/8"),
        ("forall x: real, x^2 > c", "solve c, forall x: real, x^2 > c"),
        ("x = 1; x = 2", "x = 1; x = 2"),
        ("1 = 1", "1 = 1"),
    ],
)
def test_one_bare_condition_asks_for_its_free_variables(text, problem):
    assert as_problem(text) == problem


def test_a_set_with_no_pattern_is_marked_partial():
    _, answer = proposed("n: nat, prime(n^2 + 1)")
    assert answer.partial
    assert answer.points[:4] == ((1,), (2,), (4,), (6,))


@pytest.mark.parametrize("seed", range(30))
def test_an_answer_over_the_integers_has_the_members_of_its_condition(seed):
    draw = random.Random(seed)

    def atom():
        a, b, m = draw.randint(1, 6), draw.randint(-90, 90), draw.randint(2, 9)
        return draw.choice(
            (f"{m} | {a}*n + {b}", f"n^2 % {m} != 1", f"n > {b}", f"n^2 <= {a}*n + {b * b}", f"n != {b}")
        )

    condition = f"({atom()} {draw.choice(('and', 'or'))} {atom()}) {draw.choice(('and', 'or'))} {atom()}"
    problem, answer = proposed(f"n: {draw.choice(('int', 'nat'))}, {condition}")
    (n,) = problem.unknowns
    assert not answer.partial
    for value in (*range(0 if str(n.sort) == "nat" else -100, 100), 10**6 + 1):
        assert evaluate(answer.statement, {n: value}) == evaluate(problem.condition, {n: value}), plain(
            answer.statement
        )
