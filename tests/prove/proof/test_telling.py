"""Proofs in words: what each method shows, and that what is shown is true."""

import re
from functools import cache

import pytest
from hypothesis import given

from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain, source
from lakatos.language.read.parser import read_claim, read_printed
from lakatos.prove.claims import prove_claim
from lakatos.prove.portfolio import PROVERS
from lakatos.prove.session import ProofSession
from lakatos.prove.telling.narration import outline
from lakatos.prove.telling.tidying import tidied
from lakatos.refute.search import glance
from proving import PATIENT, shared_checker
from random_terms import numbers, points, seeded, statements

DIGIT_SUM = "def t(n: nat) = if n = 0 then 0 else t(n // 3) + n % 3; forall n: nat, t(3^n - 1) = 2*n"
SQUARES = "forall f: nat -> int, f(0) = 1 and (forall n: nat, f(n+1) = f(n) + 2*n + 3) -> f(100) = 10201"
MULTIPLES = "def l(n: nat) = lcm(n, n + 2); forall n: nat, n >= 6 -> l(n) = 3*l(n-2) - 3*l(n-4) + l(n-6)"
ZEROS = (
    "def word(0) = [0]; def word(k+1) = [d for c in word(k), d in (if c = 0 then [0, 1] else [0])];"
    " def a(n: nat) = word(least(k >= 0, len(word(k)) >= n))[n - 1];"
    " def u(0) = 0; def u(n+1) = least(k >= u(n) + 1, a(k) = 0);"
    " forall n: nat, n >= 1 -> 0 < n*(1 + sqrt(5))/2 - u(n) < 1"
)
SHOWN = [
    ("substitutions", ZEROS, "Before a letter 0, h is between (1 - sqrt(5))/2 and (3 - sqrt(5))/2."),
    ("substitutions", ZEROS, "The steps of each image add up to (1 - sqrt(5))/2 times the step of its letter"),
    ("unknowns", SQUARES, "Base: f(0) = 1. This holds by hypothesis."),
    ("classes", MULTIPLES, "We show l(2*q) = 2*q^2 + 2*q for every natural number q."),
    (
        "means",
        "forall xs: list(real), sum(xs)^2 <= len(xs)*sum(x in xs, x^2)",
        "By numbering the members of each list, it is enough to show",
    ),
    ("digits", DIGIT_SUM, "We use strong induction on n."),
    ("inequalities", "forall a: real, a > 0 -> a + 1/a >= 2", "with a > 0.\nWe have a*(a + 1/a - 2) = "),
    ("periodic", "forall n: nat, 3 | 4^n - 1", "Since 4 = 1 (mod 3), the powers of 4 have the period 1 modulo 3."),
    ("periodic", "forall n: nat, even(fib(n)) <-> 3 | n", "fib(n) has the period 3 modulo 2"),
    ("inequalities", "forall a b: real, 2*a*b <= a^2 + b^2", "a^2 - 2*a*b + b^2 = (a - b)^2"),
    ("growth", "forall n: nat, n >= 4 -> n^2 <= 2^n", "Base: 4^2 <= 2^4, by computation: both sides are 16."),
    ("recurrences", "forall n: nat, lucas(n+1) = fib(n) + fib(n+2)", "obeys d(n + 2) = d(n + 1) + d(n)"),
    ("recurrences", "forall n: nat, sum(k = 0..n, binomial(n, k)) = 2^n", "where G(k) = -k*binomial(n + 1, k)"),
    ("loops", "def h(0) = 0; def h(n+1) = 2*h(n) + 1; forall n: nat, h(n) = 2^n - 1", "h(n + 1) = 2*h(n) + 1"),
    ("primes", "forall a: int, forall p: nat, prime(p) -> p | a^p - a", "The claim holds by Fermat's little theorem."),
]


@cache
def told(prover, text):
    claim, session = read_claim(text), ProofSession(shared_checker(), PROVERS, PATIENT.start(), {})
    return outline(prove_claim(claim, session, [each for each in PROVERS if each.name == prover]).steps, claim)


@pytest.mark.parametrize(("prover", "text", "says"), SHOWN)
def test_a_method_shows_its_certificate_and_no_clutter(prover, text, says):
    words = "\n".join(each.written(str, lambda formula: formula.text, str) for each in told(prover, text))
    assert says in words
    assert not re.search(r"\b1\*|\+ 0\b|\+ 1 [+-] 1\b|\btrue\b| if .* then |//|n >= 0", words)


@pytest.mark.parametrize(("prover", "text", "_"), SHOWN)
def test_each_formula_reads_back_and_no_claim_has_a_counterexample(prover, text, _):
    definitions = source(read_claim(text)).splitlines()[:-1]
    for sentence in told(prover, text):
        for formula in sentence.formulas:
            read_printed("\n".join([*definitions, formula.closed]))
        if sentence.claim:
            assert glance(read_printed("\n".join([*definitions, sentence.claim]))).counterexample is None


@pytest.mark.parametrize(
    "text",
    [
        "forall a b c d: real, (a*c + b*d)^2 <= (a^2 + b^2)*(c^2 + d^2)",
        "forall a b c: real, a^2 + b^2 + c^2 >= a*b + b*c + c*a",
        "forall a b c: real, a >= 0 and b >= 0 and c >= 0 -> a^3 + b^3 + c^3 >= 3*a*b*c",
    ],
)
def test_what_is_said_to_hold_by_expanding_is_an_identity(text):
    identities = [each.formulas[0] for each in told("inequalities", text) if each.words.startswith("By expanding")]
    assert identities and all(glance(read_printed(each.closed)).counterexample is None for each in identities)


def test_a_variable_named_like_a_function_has_one_other_name_throughout():
    claim = "def q(n: nat) = if n = 0 then 0 else q(n // 2) + n % 2; forall n: nat, q(n) <= n"
    formulas = [formula.text for each in told("digits", claim) for formula in each.formulas]
    assert "n = 2*m + 1" in formulas
    assert not any(re.search(r"\bq\b(?!\()|q1", text) for text in formulas)


def test_a_table_has_the_values_at_each_residue():
    (table,) = [each.table for each in told("residues", "forall n: int, odd(n) -> n^2 % 8 = 1") if each.table]
    assert [(row.heading.text, "".join(row.values)) for row in table] == [
        ("n % 8", "01234567"),
        ("n^2 % 8", "01410141"),
    ]


def test_tidying_collects_numerals():
    claim = read_claim("forall n: int, fib(n + 1 + 1)*1 + (-3) = sum(k = 1..n + 1 - 1, 1*k + 0)")
    assert "fib(n + 2) - 3 = sum(k = 1..n, k)" in plain(tidied(lower(claim)))


def test_tidying_puts_in_the_value_of_a_variable_that_is_only_a_name():
    claim = read_claim("forall n m: int, n > 0 and n + 1 = m -> m^2 > 1")
    assert plain(tidied(lower(claim))) == "forall n: int, n > 0 -> (n + 1)^2 > 1"


@seeded(300)
@given(numbers() | statements(depth=3), points())
def test_tidying_keeps_the_value(term, point):
    try:
        before, after = (evaluate(each, point, allowance=QUICK) for each in (term, tidied(term)))
    except NoValueError:
        return
    assert before == after
