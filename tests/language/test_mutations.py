"""Texts in every notation, spliced and mistyped: each is refused with a message, or survives every later pass."""

import random
import re

import pytest

from lakatos.errors import InputError
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.plain import source
from lakatos.kernel.translator import translate
from lakatos.language.read.parser import read, read_printed
from lakatos.language.show.latex import latex

NOTATIONS = {
    "LaTeX": [
        r"\sum_{k=1}^{n} \frac{1}{k(k+1)} = \frac{n}{n+1}",
        r"\forall n \in \mathbb{N}, \left\lfloor \sqrt[3]{n} \right\rfloor \le {n + 1 \choose 2}",
        r"$\prod_{d | n} d \equiv \binom{2n}{n} \pmod{3}$ \text{ for } n \geq 1",
        r"def a(n) = n^2; a_{n+1} \ge \left| a_n \bmod 4 \right|",
    ],
    "OEIS": [
        "Sum_{k=0..n/2} binomial(n-k,k) = Fibonacci(n+1) for n >= 0.",
        "def a(0) = 1; def a(n) = 2*a(n-1) + 1 for n > 0; Product_{1 <= k < n, odd(k)} a(k) > 0",
    ],
    "algebra systems": [
        "Implies(And(Ge(n, 2), Ne(n, 3)), Eq(Mod(Sum(k**2, (k, 1, n)), 4), Rational(2, 2)))",
        "add(k, k = 0..n) = sum(k^2, k, 1, n) + sum(k=0,n,k) + sumdiv(n + 1, d, eulerphi(d))",
        "Sum[Binomial[n, k], {k, 0, n}] == 2^n && PrimeQ[DivisorSigma[1, n + 1]]",
    ],
    "paper": [
        "∀ n ∈ ℕ, 2ⁿ⁺¹ ≥ ⌊√n⌋ + |n − 3| ∧ n² ≡ n (mod 2)",
        "(exists! x: real, let s = x + 1 in s^(1/3) = n!!) for odd n",
    ],
    "structures": [
        "count(w in words(n, 0..2), forall i in 0..n-2, w[i] != w[i+1]) = len([d^2 for d | n + 1 if d in {1, 2}])",
        "type T = L | N(T, int); def f(L) = []; def f(N(t, x)) = x :: f(t) ++ [1]; forall t: T, sort(f(t)) = f(t)",
        "series C(x) = 1 + x*C(x)^2; coeff(x^n, C(x)/(1 - x)) >= least(k >= n, prime(k))",
        "def s(0) = 0; def s(2n+1) = s(n); forall g: nat -> int, g(0) <= max(k in 0..3, s(k))",
    ],
}
_TOKEN = re.compile(r"\\[A-Za-z]+|[A-Za-z]+|\d+|\.\.|->|::|\+\+|[<>!=]=|.")
TEXTS = [text for texts in NOTATIONS.values() for text in texts]
TOKENS = sorted({token for text in TEXTS for token in _TOKEN.findall(text)})
BRACKETED = sorted({part for text in TEXTS for part in re.findall(r"\w*[({\[][^(){}\[\]]*[)}\]]", text)})


def mutated(text, rng):
    tokens = _TOKEN.findall(text)
    at = rng.randrange(len(tokens))
    operands = [place for place, token in enumerate(tokens) if len(token) == 1 and token.isalnum()]
    if rng.random() < 0.5:
        tokens[rng.choice(operands)] = rng.choice([*BRACKETED, "0", "(-1)", "10^20", "[]", "true"])
    else:
        tokens[at : at + rng.randrange(3)] = rng.choices(TOKENS, k=rng.randrange(2))
    return "".join(tokens)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_mutations(notation):
    rng, survivors = random.Random(0), 0
    assert all(read(text).claims for text in NOTATIONS[notation])
    for _ in range(150):
        text = mutated(rng.choice(NOTATIONS[notation]), rng)
        try:
            claims = [claim.formula for claim in read(text).claims]
            statements = list(map(translate, claims))
        except InputError as error:
            assert str(error), text
            continue
        for claim, statement in zip(claims, statements, strict=True):
            assert fingerprint(read_printed(source(claim))) == fingerprint(claim), text
            assert latex(claim) and statement.text
            survivors += 1
    assert survivors > 10


@pytest.mark.parametrize(
    ("text", "cause"), [(r"\prod_{k=1}^n / 2 = n!", "has no terms"), (r"n = 0 \pmod.5", "takes one symbol")]
)
def test_what_longer_runs_found(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
