import pytest

from lakatos.algebra.ring import normal
from lakatos.kernel.lowering import lower
from lakatos.kernel.translator import lean
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import applications, matches


@pytest.mark.parametrize(
    ("general", "goal", "values"),
    [
        ("fib(2*k + 1) > 0", "fib(4*n + 7) > 0", [["2 * n + 3"]]),
        ("fib(2*k + 1) > 0", "fib(4*n + 6) > 0", []),
        ("k < 2^k", "3^n > 0", []),
    ],
)
def test_matching_solves_for_indices(general, goal, values):
    general, goal = (Sequent.of(lower(read_claim(text))) for text in (general, goal))
    targets = [normal(term) for term in applications(goal.conclusion)]
    assert [list(map(lean, found)) for found in matches(general, targets)] == values
