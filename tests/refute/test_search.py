"""The quality suite: known false claims die, by the method made for them, and true ones never do."""

import pickle
import subprocess
import sys
from fractions import Fraction

import pytest

from lakatos.budget import Budget, StopReason
from lakatos.evaluate.algebraic import sqrt
from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.refute.hunt import Hunt, Method
from lakatos.refute.search import glance, refute
from lakatos.refute.sweep.ascent import Scan

PELL = "def P(0) = 0; def P(1) = 1; def P(n+2) = 2*P(n+1) + P(n); "


def search(text, work=300_000, **options):
    return refute(read_claim(text), Budget(work=work), **options)


@pytest.mark.parametrize(
    ("text", "least"),
    [
        ("forall n: nat, prime(n^2 - 79*n + 1601)", 80),
        ("forall n: int, n^3 > -100", -5),
        ("forall p: nat, prime(p) -> prime(2^p - 1)", 11),
        ("forall p: nat, prime(p) and p > 13 -> not (p^2 | factorial(p - 1) + 1)", 563),
        ("forall p: nat, prime(p) and p > 5 -> not (p^2 | 7^(p - 1) - 1)", 491531),
        ("forall n: nat, n > 1 and n | lucas(n) - 1 -> prime(n)", 705),
        (PELL + "forall n: nat, n > 1 and odd(n) and n | P(n)^2 - 1 -> prime(n)", 35),
        ("forall n: nat, n > 1 and (forall a: nat, a < n -> n | a^n - a) -> prime(n)", 561),
        ("forall n: nat, odd(n) and n > 1 -> exists p k: nat, prime(p) and n = p + 2*k^2", 5777),
        ("forall n: nat, sum(k = 3..n, if prime(k) then k % 4 - 2 else 0) >= 0", 26861),
        ("forall n: nat, n > 672 -> sigma(n) != 3*n", 523776),
        ("forall n: nat, not prime(47*2^n + 1)", 583),
        (
            "forall n: nat, gcd(n^19 + 6, (n + 1)^19 + 6) = 1",
            1578270389554680057141787800241971645032008710129107338825798,
        ),
        ("forall n: int, 11*n - 4 != -10864197535", -987654321),
        ("forall n: nat, not (1000000009 | n^2 + 1)", 430477711),
        ("forall n: nat, not (n % 10007 = 5 and n % 10009 = 7 and n % 10037 = 11)", 373396704862),
        ("forall n: nat, n^3 <= 5*10^12*(n + 1)*n", 5 * 10**12 + 1),
        ("forall n: int, n^2 - 2000000001*n + 1000000001000000000 > 0", 10**9),
    ],
)
def test_the_least_counterexample_is_found(text, least):
    found = search(text).counterexample
    assert list(found.point.values()) == [least]
    assert found.least


@pytest.mark.parametrize(
    ("text", "method"),
    [
        ("forall n m: nat, n > 0 -> 1141*n^2 + 1 != m^2", "a Pell equation"),
        ("forall x y: int, x^2 + 2*x*y - 276*y^2 != -1", "a Pell equation"),
        ("forall n: nat, n > 0 -> not (exists m: nat, 991*n^2 + 1 = m^2)", "a Pell equation"),
        ("forall a b c: int, a^3 + b^3 + c^3 != 16 or a = b or b = c or a = c or a*b*c = 0", None),
        ("forall a b c d: nat, a^4 + b^4 = c^4 + d^4 -> a = c or a = d", "meeting in the middle"),
        ("forall a b: nat, a > 1 and b > 1 -> a*b != 1000000016000000063", "factorisation"),
        ("forall a b: nat, a > 5 -> a*b + 2*a + 3*b != 1000000016000000057", "factorisation"),
        ("forall n: nat, n > 1 -> 2^n % n != 3", "a prime times a cofactor"),
        ("forall n: nat, 5^n % 1000000007 != 123456789", "a discrete logarithm"),
        ("forall n: nat, gcd(n^2 + 10^9, n^3 + 7) < 10^20", "a resultant"),
        ("forall n: nat, n > 1 -> 2^n < n^700", None),
        ("forall x y: real, (x - 1234/1001)^2 + (y - x^2)^2 > 1/10^12", "a decomposition into cells"),
        ("forall x y: rat, (x - 1/7)^2 + (x*y - 3)^2 > 0", "a decomposition into cells"),
        ("forall n: nat, forall x: real, (x - n/77 - 1/13)^2 + (3*n - 1501)^2 > 2", None),
        ("forall x: real, sum(k = 1..4, x^k) != 17", "critical points"),
        ("forall a b c: real, a > b > c > 0 and a^3 + b^3 + c^3 + a*b*c = 4 -> a*b*c <= 9/10", None),
        ("forall a b c: real, a > b > c > 0 and sqrt(a) + sqrt(b) + sqrt(c) = 3 -> a*b*c <= 1/2", None),
        ("forall x: real, x^6 != 2*(1000*x - 1)^2", None),
        ("forall x: real, x >= 0 -> sqrt(x) + sqrt(x + 1) != 7/3", "a decomposition into cells"),
        ("forall x y: real, x^2 + y^2 = 3 and x*y = 1 -> x + y < 2", None),
        ("forall a b c: real, a > 0 and b > 0 and c > 0 and a + b + c = 1 -> a^2*b + b^2*c + c^2*a <= 0.1481", None),
        ("forall a b c d e f: real, (a-3)^2 + (b-a)^2 + (c+b)^2 + (d-17)^2 + (e-d*a)^2 + (7*f-1)^2 > 0.001", None),
    ],
)
def test_a_witness_beyond_sampling_is_found(text, method):
    found = search(text, 600_000).counterexample
    assert found is not None
    assert tuple(found.point) == Sequent.of(read_claim(text)).variables
    assert method in (None, found.method)


@pytest.mark.parametrize(
    "text",
    [
        "forall n: int, 42 | n^7 - n",
        "forall x: rat, x^2 != 2",
        "forall x: real, 1/x = 3 -> x = 1/3",
        "forall x y: real, x^2 + y^2 >= 2*x*y",
        "forall x y: int, x^2 - 3*y^2 != -1",
        "forall a b c: nat, a*b > 0 -> a^3 + b^3 != c^3",
        "forall n: nat, gcd(n^2 + n + 1, n + 1) = 1",
        "forall n: nat, exists p: nat, p > n and prime(p)",
        "forall n: nat, exists k: nat, k > 10^50*n and digitsum(k) = 1",
        "forall x: real, exists y z: real, y*z = x^2 + 1 and y + z > 1000",
        "forall n: nat, 2^2^2^n > n",
        PELL + "forall n: nat, P(n) | P(2*n)",
    ],
)
def test_a_true_claim_is_never_refuted(text):
    assert search(text, 12_000).counterexample is None


def test_a_counterexample_shows_its_sides():
    found = search("forall n: nat, n >= 0 and sum(k = 1..n, k) < n + 10").counterexample
    assert (found.sides, found.relation) == ((15, 15), "sum(k = 1..n, k) < n + 10")
    assert str(found).startswith("false at n = 5, the least counterexample")


def test_an_irrational_witness_is_exact():
    report = search("forall x: real, x^2 != 3")
    assert list(report.counterexample.point.values()) == [sqrt(3)]
    assert report.counterexample.spelt().counterexample == {"x": "sqrt(3)"}
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    ("text", "guard"),
    [
        ("forall x: real, 1/(x^2 - 7) != 0", "x^2 - 7 != 0"),
        ("forall n: nat, sum(k = 1..n, 1/(k - 30)) < 1", "forall k: int, 1 <= k <= n -> k - 30 != 0"),
    ],
)
def test_an_undefined_conclusion_refutes_and_names_the_guard(text, guard):
    found = search(text).counterexample
    assert (found.undefined, found.guard) == ("division by zero", guard)


def test_in_a_total_term_an_undefined_point_is_no_evidence():
    claim = read_claim("forall n: nat, n/n = 1")
    assert glance(claim).counterexample.undefined
    assert glance(claim, total=True).counterexample is None
    assert glance(lower(read_claim("forall n: nat, n^2 < 50")), total=True).counterexample.least


def test_witnesses_of_an_inner_quantifier_are_sought_too():
    found = search("not (exists a b c: nat, a > 20 and b > 20 and a^3 + b^3 + 1 = c^3)").counterexample
    a, b, c = found.inner.values()
    assert found.point == {} and a**3 + b**3 + 1 == c**3


def test_a_report_says_what_was_covered():
    report = search("forall n: nat, odd(n) -> sigma(n) != 2*n", 3000)
    assert report.coverage.startswith("none for n <= ") and "random points" in report.coverage
    assert (report.stopped, report.exhaustive, report.unmet) == (StopReason.WORK, False, False)
    assert report.tried >= report.met > 1000


def test_costly_points_are_skipped_and_counted():
    report = search("forall n: nat, 2^2^n > n", 3000)
    assert report.skipped > 0 and "skipped as too costly" in report.coverage


def test_a_counterexample_found_with_the_last_of_the_budget_is_still_known_to_be_least():
    hunt = Hunt(Sequent.of(read_claim("forall n: nat, n != 2")), Budget(work=1000), 0)
    hunt.run([Method(Scan(hunt).steps())], Budget(work=1).start())
    assert hunt.found is not None and hunt.least


def test_a_counterexample_beyond_a_skipped_point_is_not_called_least():
    found = search("forall n: nat, (if n = 3 then factorial(10^12) else 50 - n) > 0").counterexample
    assert list(found.point.values()) == [50] and not found.least


@pytest.mark.parametrize(
    "text",
    [
        "forall n: nat, n < 40 -> prime(n^2 + n + 41)",
        "forall a b: int, a^2 + b^2 = 25 -> abs(a + b) < 8",
        "forall x: real, x^2 + 1 > x",
        "2^10 > 1000",
    ],
)
def test_a_finite_search_ends_and_says_so(text):
    report = search(text)
    assert (report.exhaustive, report.stopped, report.unmet) == (True, StopReason.EXHAUSTED, False)


@pytest.mark.parametrize("hypothesis", ["even(n) and n % 4 = 1", "n^2 = 2", "3 < n < 4", "sigma(n) = 0"])
def test_hypotheses_that_nothing_meets_are_reported(hypothesis):
    report = search(f"forall n: int, {hypothesis} -> n = 17", 2000)
    assert report.unmet and "meets the hypotheses" in report.coverage


def test_earlier_counterexamples_are_replayed_first():
    text = "forall n: nat, n < 10^6 or not (n | 2^n - 3)"
    found = search(text, 1000, replay=[{"x": Fraction(1, 2)}, {"n": -1}, {"n": 4700063497}]).counterexample
    assert (list(found.point.values()), found.method) == ([4700063497], "an earlier counterexample")


def test_a_budget_of_work_gives_one_report_whatever_the_jobs():
    text = "forall a b: int, forall x: real, a > b -> a*x^2 >= b*x^2"
    report = search(text, 100_000, seed=5)
    assert "points from Hypothesis" in report.coverage
    assert report == search(text, 100_000, seed=5, jobs=2)


def test_other_processes_help_and_the_least_is_still_found():
    claim = read_claim("forall n: nat, n < 10^5 or (n*10^20 + digitsum(n))^2 % 1000003 != 4")
    least = next(n for n in range(10**5, 10**7) if (n * 10**20 + sum(map(int, str(n)))) ** 2 % 1000003 == 4)
    found = refute(claim, Budget(seconds=300), jobs=2).counterexample
    assert list(found.point.values()) == [least] and found.least


def test_a_glance_imports_nothing_heavy():
    code = (
        "import sys; from lakatos.language.read.parser import read_claim; from lakatos.refute.search import glance\n"
        "assert glance(read_claim('x^2 + y^2 >= x')).counterexample\n"
        "assert not glance(read_claim('n^2 >= n')).counterexample\n"
        "print(sorted({'numpy', 'sympy', 'scipy', 'hypothesis'} & set(sys.modules)))"
    )
    path = f"import sys; sys.path[:0] = {sys.path!r}\n"
    assert subprocess.run([sys.executable, "-c", path + code], capture_output=True, text=True).stdout == "[]\n"
