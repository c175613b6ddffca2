import pytest

from lakatos.kernel.facts import Facts
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Var, forall, free_variables, implication, op
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove.script import block, intro
from lakatos.prove.unfolding import recurrence, unfold, unfoldings
from proving import shared_checker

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
    for case in cases:
        goal = forall(free_variables(case.equation), implication(case.conditions, case.equation))
        proof = block(intro(Sequent.of(goal)), f"exact {case.proof()}")
        outcome = shared_checker().attempt(state(goal), proof, seconds=120)
        assert outcome.ok, outcome.error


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
