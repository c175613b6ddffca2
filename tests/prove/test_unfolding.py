import pytest

from lakatos.kernel.facts import Facts
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Var, op
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.reasons import DEFINITION
from lakatos.prove.proof.steps import tactic
from lakatos.prove.unfolding import (
    Loop,
    congruence,
    counters,
    loop,
    recurrence,
    rules,
    tidied,
    unfold,
    unfoldings,
    unrolled,
    unrolling_rule,
)
from proving import assert_accepted

PELL = "def P(0) = 0; def P(1) = 1; def P(n+2) = 2*P(n+1) + P(n)"
PAIR = "def a(0, x: int) = 1; def a(n+1, x: int) = x*b(n, x); def b(0, x: int) = 0; def b(n+1, x: int) = a(n, x) + n"


def left_side(text):
    return Sequent.of(lower(read_claim(f"{text} = 0"))).conclusion.args[0]


@pytest.mark.parametrize(
    "text",
    [
        "fib(n+1)",
        "lucas(n)",
        "factorial(2*n)",
        "3^n",
        "digitsum(n)",
        "(1/2)^n",
        "binomial(n, k)",
        "sum(k = 1..n, k*k)",
        "prod(k = m..n, k + 1/2)",
        f"{PELL}; P(n+1)",
        f"{PAIR}; a(n, 3)",
    ],
)
def test_lean_accepts_every_case(text):
    cases = unfoldings(left_side(text))
    assert len(cases) >= 2
    term = left_side(text)
    proofs = [each.general() for case in cases for each in dict.fromkeys([case, tidied(case)])]
    if rules(term):
        equation = op("eq", term, unrolled(term))
        proofs.append(tactic(equation, DEFINITION, "apply {}", unrolling_rule(term)))
    assert_accepted(*proofs)


def test_indices_are_tidied():
    m, n = Var("m", Scalar.INT), Var("n", Scalar.INT)
    case = tidied(unfoldings(op("fib", 2 * (n + 1) + m))[-1])
    assert case.value == op("fib", m + 2 * n + 1) + op("fib", m + 2 * n)
    assert_accepted(case.general())


@pytest.mark.parametrize(
    ("text", "other"),
    [("fib(n)", "fib(m)"), ("binomial(n, k)", "binomial(m, 2)"), ("sum(k = n..9, 1/2)", "sum(k = 1..m, 1/2)")],
)
def test_equal_arguments_give_equal_values(text, other):
    assert_accepted(congruence(left_side(text), left_side(other)).general())


@pytest.mark.parametrize(
    ("text", "shape", "count"),
    [
        ("lucas(n)", Loop(0, 2), 1),
        ("factorial(n)", Loop(0, 1), 1),
        ("3^n", Loop(1, 1), 1),
        ("sum(k = 1..n, k)", Loop(1, 1), 1),
        ("binomial(n, k)", None, 1),
        ("digitsum(n)", None, 1),
        ("gcd(m, n)", None, 0),
    ],
)
def test_the_recursion_of_a_built_in_is_read_from_its_laws(text, shape, count):
    assert (loop(left_side(text)), len(counters(left_side(text)))) == (shape, count)


def test_the_hypotheses_pick_the_case():
    n = Var("n", Scalar.INT)
    natural = Facts().given(op("le", 0, n))
    assert unfold(op("fib", n + 1), natural) is None
    assert unfold(op("fib", n + 2), natural).value == op("fib", n + 2 - 1) + op("fib", n + 2 - 2)
    assert unfold(op("factorial", -n), natural).value == Num(1)


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        (f"{PELL}; P(n)", (0, 2, 2)),
        (f"{PAIR}; a(n, 3)", (0, 1, 1)),
        ("def u(y: int, x: int) = if x <= 3 then y else 2*u(y, x-3); u(1, n)", (1, 4, 3)),
        ("def f(0, a: int) = a; def f(n+1, a: int) = f(n, 2*a); f(n, 1)", None),
        ("def g(n: nat) = if n = 0 then 0 else g(n // 2) + 1; g(n)", None),
        ("def h(n: nat) = n^2; h(n)", None),
    ],
)
def test_recurrences_are_recognised(text, shape):
    found = recurrence(left_side(text).function)
    assert (found and (found.position, found.start, found.order)) == shape
