import pytest

from lakatos.kernel.lowering import lower
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from lakatos.prove.proof.printer import tactics
from lakatos.prove.search import BASELINE, PROVERS
from proving import BRIEF, assert_not_proved, assert_proved, attempt, shared_checker

TRIPLE = "def t(0, a: int) = a; def t(n+1, a: int) = t(n, 3*a + 2); "
DIGITS = "def d(n: nat) = if n = 0 then 0 else n % 3 + d(n // 3); "
HYPER = "def g(0, n: nat) = n + 2; def g(m+1, 0) = 1; def g(m+1, n+1) = g(m, g(m+1, n)); "
UPWARD = "def s(i: int, n: int, a: int) = if i > n then a else s(i + 1, n, a + 2*i - 1); "


def test_omega_takes_linear_arithmetic_alone():
    assert_proved("forall a b: int, 3*a + 6*b != 7 and (a + 1) // 2 + a // 2 = a", using="omega")
    assert attempt("forall a: int, a*a >= 0", using="omega")[1].checks == 0


def test_grind_cites_the_theorems_that_it_needs_and_no_others():
    needed = assert_proved(DIGITS + "d(n) <= n", using="induction")
    idle = assert_proved(DIGITS + "d(3*n) = d(n)", using="grind")
    corollary = assert_proved(DIGITS + "d(2*n + 5) < 2*n + 6", using="grind", known=[idle, needed])
    assert needed.statement.name in corollary.proof
    assert idle.statement.name not in corollary.proof


@pytest.mark.parametrize(
    "claim",
    [
        DIGITS + "d(n) = n (mod 2)",
        DIGITS + "d(3^n - 1) = 2*n",
        TRIPLE + "t(n, a) = 3^n * (a + 1) - 1",
        HYPER + "forall m n: nat, g(m, n) > n",
        UPWARD + "forall i n a: int, i <= n + 1 -> s(i, n, a) = a + n^2 - (i - 1)^2",
        "def a(0) = 1; def a(1) = 2; def a(n+2) = a(n+1) + a(n) // 2 + 1; a(n) > n",
        "def e(a: nat, b: nat) = if b = 0 then a else e(b, a % b); e(m, n) = gcd(m, n)",
    ],
)
def test_induction_follows_the_definition(claim):
    assert_proved(claim, using="induction")


@pytest.mark.parametrize(
    "claim",
    [
        "forall a: int, forall n: nat, a + 1 | a^(2*n) - 1",
        "forall n: nat, (n^2 + 5*n + 7) % (n + 3) = 1",
        HYPER + "g(2, n) = 2^(n+1) - 1",
        UPWARD + "forall n: nat, s(1, n, 0) = n^2",
    ],
)
def test_search(claim):
    assert_proved(claim, using="search")


def test_search_generalises_an_accumulator_into_a_lemma_of_its_own():
    theorem, session = attempt(TRIPLE + "t(n, 0) = 3^n - 1", using="search")
    (lemma,) = session.lemmas_for(theorem.proof)
    assert len(state(lower(lemma.claim)).text.split("∀")) == 3


def test_an_open_verdict_shows_a_step_that_reads_back():
    collatz = "def c(0) = 27; def c(n+1) = if even(c(n)) then c(n) // 2 else 3*c(n) + 1; "
    theorem, session = attempt(collatz + "c(n) < 10000", using="induction", budget=BRIEF)
    assert theorem is None
    assert "c(n + 1)" in session.stuck_at
    read_claim(collatz + session.stuck_at)


def test_a_false_claim_that_small_points_miss_stays_open():
    assert_not_proved(DIGITS + "d(n) < 60", using="induction")


def test_the_baseline_is_plain_induction_and_no_part_of_the_portfolio():
    goal = lower(read_claim("def a(0) = 0; def a(n+1) = a(n) + 2; a(n) = 2*n"))
    outcomes = [shared_checker().attempt(state(goal), tactics(proof)).ok for proof in BASELINE.proofs(goal, None)]
    assert outcomes == [False, True]
    assert BASELINE not in PROVERS
