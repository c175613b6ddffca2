import math

import pytest
from hypothesis import HealthCheck, find, given, settings
from hypothesis import strategies as st

from lakatos import assert_no_counterexample
from lakatos.budget import Budget
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.refute.hunt import Hunt, Method
from lakatos.refute.points.strategies import strategy
from lakatos.refute.points.targeting import targeted

SEEDED = settings(
    max_examples=25, derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)


@pytest.mark.parametrize(
    ("text", "met"),
    [
        ("forall n: int, n % 10007 = 5 and odd(n) -> n > 0", lambda n: n % 10007 == 5 and n % 2),
        (
            "forall p: nat, prime(p) and 100 < p < 10^6 -> odd(p)",
            lambda p: all(p % d for d in range(2, 99)) and p > 100,
        ),
        ("forall a b: int, a > 10^6 and a | b -> a <= b", lambda a, b: a > 10**6 and b % a == 0),
        ("forall a b c: real, a + b + c = 1 and a*b = 3 -> a > 0", lambda a, b, c: a + b + c == 1 and a * b == 3),
        ("forall x: real, 2 < x^2 < 2.001 -> x > 0", lambda x: math.isclose(x * x, 2.0005, abs_tol=0.00051)),
    ],
)
def test_points_meet_rare_hypotheses_by_construction(text, met):
    @SEEDED
    @given(strategy(read_claim(text)))
    def check(point):
        assert met(**point)

    check()


def test_points_shrink_within_the_hypotheses():
    points = strategy(read_claim("forall n: nat, n % 7 = 3 -> n < 100"))
    assert find(points, lambda point: point["n"] >= 100, settings=SEEDED) == {"n": 101}


def test_hypothesis_alone_refutes_and_leaves_no_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hunt = Hunt(Sequent.of(read_claim("forall a b: nat, a*b < 5000")), Budget(work=200_000), 0)
    hunt.run([Method(targeted(hunt))], hunt.meter)
    assert hunt.found.method == "Hypothesis" and math.prod(hunt.found.point.values()) >= 5000
    assert not list(tmp_path.iterdir())


def test_the_search_runs_the_same_inside_a_users_given():
    def refuted_at():
        hunt = Hunt(Sequent.of(read_claim("forall a b: nat, a*b < 5000")), Budget(work=200_000), 0)
        hunt.run([Method(targeted(hunt))], hunt.meter)
        return hunt.found.point

    alone = refuted_at()

    @settings(SEEDED, max_examples=2)
    @given(st.integers(1, 9))
    def check(k):
        assert refuted_at() == alone
        assert_no_counterexample(f"forall a b: nat, gcd(a, b) <= {k}*(a + b)", time=0.3)

    check()
