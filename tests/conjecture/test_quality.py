"""From bare definitions, known laws are found and boring ones are not. No Lean is needed: taste judges every claim."""

import random
from functools import cache

import pytest

from lakatos.conjecture.patterns.portfolio import CONJECTURERS
from lakatos.conjecture.protocol import World
from lakatos.conjecture.sampling import parts
from lakatos.conjecture.subjects import heads, name_of
from lakatos.conjecture.taste.ranking import merit
from lakatos.conjecture.taste.selection import review
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.plain import plain, source
from lakatos.language.read.parser import read, read_claim, read_file
from lakatos.resources import CONJECTURES

BALANCING = "def B(0) = 0; def B(1) = 1; def B(n+2) = 6*B(n+1) - B(n)"
FROM_ONE = "def b(1) = 1; def b(2) = 3; def b(n+3) = 4*b(n+2) - b(n+1)"
HARMONIC = "def H(n: nat) = sum(k = 1..n, 1/k)"
FERMAT = "def F(n: nat) = 2^(2^n) + 1"
CHEBYSHEV = "def V(0, x: int) = 1; def V(1, x: int) = x; def V(n+2, x: int) = 2*x*V(n+1, x) - V(n, x)"
BITS = "def ones(n: nat) = if n = 0 then 0 else n % 2 + ones(n // 2)"
TRITS = "def t(n: nat) = sum(digits(n, 3))"
JOSEPHUS = "def J(1) = 1; def J(2n) = 2*J(n) - 1; def J(2n+1) = 2*J(n) + 1"
CYCLES = "def c(0, 0) = 1; def c(0, k+1) = 0; def c(n+1, 0) = 0; def c(n+1, k+1) = n*c(n, k+1) + c(n, k)"
SQUARES = "def S(n: nat) = sum(k = 1..n, k^2)"


def proposals(world):
    return [found.claim for conjecturer in CONJECTURERS for found in conjecturer.propose(world)]


@cache
def survivors(text, rounds=2):
    """The claims that taste does not drop, as if each were proved."""
    concepts, known = read(text).explore, []
    for round in range(rounds):
        claims = proposals(World(concepts, tuple(known), round=round))
        known += [claim for claim, judged in zip(claims, review(claims, known), strict=True) if judged.action != "drop"]
    return known


@pytest.mark.parametrize(
    ("theory", "law"),
    [
        (BALANCING, "B(n+1)^2 - B(n)*B(n+2) = 1"),
        (BALANCING, "B(m+n+1) = B(m+1)*B(n+1) - B(m)*B(n)"),
        (BALANCING, "sum(k = 0..n, B(2*k+1)) = B(n+1)^2"),
        (BALANCING, "gcd(B(m), B(n)) = B(gcd(m, n))"),
        (BALANCING, "B(n) = n (mod 4)"),
        (BALANCING, "5 | B(n) <-> 3 | n"),
        (FROM_ONE, "n >= 1 -> b(n)*b(n+2) - b(n+1)^2 = 2"),
        (FROM_ONE, "n >= 1 -> 2*sum(k = 1..n, b(k)) = b(n+1) - b(n)"),
        (HARMONIC, "sum(k = 0..n, H(k)) = (n+1)*H(n) - n"),
        (FERMAT, "prod(k = 0..n, F(k)) = F(n+1) - 2"),
        (FERMAT, "m < n -> gcd(F(m), F(n)) = 1"),
        (CHEBYSHEV, "V(2*n, x) = 2*V(n, x)^2 - 1"),
        (CHEBYSHEV, "forall m n x: nat, V(m, V(n, x)) = V(m*n, x)"),
        (BITS, "ones(2^n - 1) = n"),
        (BITS, "forall m n: nat, ones(2^m*n) = ones(n)"),
        (BITS, "sum(k = 0..2^n - 1, 2^ones(k)) = 3^n"),
        (BITS, "forall m n: nat, m < 2^n -> ones(2^n + m) = ones(m) + 1"),
        (TRITS, "sum(k = 0..3^n - 1, t(k)) = n*3^n"),
        (JOSEPHUS, "forall m n: nat, m < 2^n -> J(2^n + m) = 2*m + 1"),
        (CYCLES, "forall m n: nat, n < m -> c(n, m) = 0"),
        (CYCLES, "c(n + 1, 1) = factorial(n)"),
        (CYCLES, "forall m n: nat, sum(k = 0..n, (m + k)*c(m + k, k)) = c(m + n + 1, n)"),
        (CYCLES, "forall m n: nat, sum(k = 0..n, (-1)^k*c(n + 1, k + 1)*binomial(k, m)) = (-1)^m*c(n, m)"),
        (CYCLES, "forall m n: nat, sum(k = 0..n, (-1)^k*m^k*c(n, k)) = (-1)^n*binomial(m, n)*factorial(n)"),
        ("explore totient", "n >= 1 -> sum(d | n, totient(d)) = n"),
        ("explore tau", "forall n p: nat, prime(p) -> tau(p^n) = n + 1"),
        ("explore mobius", "n >= 1 -> sum(k = 1..n, mobius(k)*(n // k)) = 1"),
        (SQUARES, "S(n) = n*(n+1)*(2*n+1)/6"),
        ("explore binomial", "sum(k = 0..n, binomial(n, k)^2) = binomial(2*n, n)"),
        ("explore binomial", "sum(k = 0..r, binomial(m, k)*binomial(n, r-k)) = binomial(m+n, r)"),
        ("explore binomial", "binomial(2*n, n) <= 4^n"),
        ("explore totient", "n >= 2 -> totient(n) <= n - 1"),
        ("explore gcd, lcm", "forall m n: nat, gcd(m, n)*lcm(m, n) = m*n"),
        ("explore gcd, lcm", "odd(n) -> n^4 % 16 = 1"),
        ("explore gcd, lcm", "42 | n^7 - n"),
        ("explore gcd, lcm", "forall n: int, forall p: nat, prime(p) -> p | n^p - n"),
    ],
)
def test_a_known_law_is_found(theory, law):
    (judgement,) = review([read_claim(f"{theory}; {law}")], survivors(theory))
    assert judgement.parent is not None and judgement.reason.startswith(("it is a known law", "the definitions turn"))


@pytest.mark.parametrize("theory", [BALANCING, FROM_ONE, CHEBYSHEV, "explore binomial", "explore gcd, lcm"])
def test_claims_read_back_and_are_few(theory):
    claims = survivors(theory)
    assert 3 < len(claims) < 120
    assert [fingerprint(read_claim(source(claim))) for claim in claims] == [*map(fingerprint, claims)]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_recurrence_has_laws_of_each_kind(seed):
    chance = random.Random(seed)
    first, second, p, q = (chance.randint(1, 6) for _ in range(4))
    claims = survivors(f"def a(0) = {first}; def a(1) = {second}; def a(n+2) = {p}*a(n+1) + {q}*a(n)")
    texts = [plain(claim) for claim in claims]
    assert len(texts) >= 15
    assert any("a(n + 1)^2" in text and "a(n)*a(n + 2)" in text for text in texts)
    assert any("a(m + n" in text and len(parts(claim)[0]) == 2 for text, claim in zip(texts, claims, strict=True))
    assert any("sum(k = 0..n, a(k))" in text for text in texts)
    assert any("(mod" in text or " | a(n)" in text for text in texts)


def test_the_best_of_a_theory_are_its_classical_laws():
    ranked = sorted(survivors(BALANCING), key=lambda claim: -merit(claim).score)
    assert "forall m n: nat, gcd(B(m), B(n)) = B(gcd(m, n))" in map(plain, ranked[:3])
    assert not any("(mod" in plain(claim) for claim in ranked[:10])


@pytest.mark.parametrize("round", [0, 3])
def test_a_specialist_forms_no_copy_of_a_sequence_beside_it(round):
    unit, trace = read(BALANCING + "; def C(0) = 1; def C(1) = 3; def C(n+2) = 6*C(n+1) - C(n)").explore
    alone, aware = (
        set(map(name_of, heads(*proposals(World((trace,), round=round, beside=beside))))) for beside in ((), (unit,))
    )
    assert "C_unit" in alone and "C_unit" not in aware and "B" in aware


def test_later_rounds_form_concepts_and_then_run_dry():
    concepts = read(BALANCING).explore
    formed = proposals(World(concepts, round=3))
    assert "B_binomial" in map(name_of, heads(*formed))
    fruitless, fruitful = (proposals(World(concepts, theorems, round=4)) for theorems in ((), tuple(formed)))
    assert "B_binomial" in set(map(name_of, heads(*fruitful))) - set(map(name_of, heads(*fruitless)))
    assert proposals(World(concepts, round=12)) == []


@pytest.mark.parametrize(
    "theory",
    [
        "def z(n: nat) = 0",
        "def r(n: nat) = sqrt(n)",
        "def q(n: nat) = 1/(n - 20)",
        "def f(x: real) = x^2 + 1",
        "def late(n+30) = n",
        "def t(0) = 2; def t(n+1) = 2^t(n)",
        "explore abs, max, floor, sqrt",
    ],
)
def test_odd_definitions_do_no_harm(theory):
    assert all(parts(claim)[0] for claim in survivors(theory, 3))


def test_at_least_six_theories_ship():
    assert sum(bool(read_file(path).explore) for path in CONJECTURES.glob("*.lak")) >= 6
