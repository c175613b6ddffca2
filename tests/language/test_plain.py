from random import Random

import pytest
from hypothesis import given

from lakatos.errors import TextError
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.operators import WRITTEN
from lakatos.kernel.plain import definitions, distinct_names, plain, source
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Num, Op, Quantified, Span, Term, Var, forall, functions_used, op, subterms
from lakatos.language.read.parser import read, read_claim
from lakatos.language.read.sources import read_source
from random_terms import BINDERS, VARIABLES, Grower, claims, functions, seeded

SLIPS = ("is undefined at a point", "inverses to a modulus", "`valuation(", "`-1^")
"""What a person is asked about even as the printer spells it, since hardly anyone means it."""
n, x = Var("n", Scalar.NAT), Var("x", Scalar.REAL)


@pytest.mark.parametrize(
    "text",
    [
        "forall n: nat, prime(n^2 + n + 41)",
        "forall m n: nat, m <= n and odd(m) -> n^2 = m (mod 8)",
        "forall a: real, 0 <= a <= 2 and a != 1 <-> 2 >= a > 1 or 1 > a >= 0",
        "forall n: nat, n >= 2 -> exists p: nat, n < p < 2*n and prime(p)",
        "forall n: int, (exists k: int, n = 2*k) -> not (4 | n^2 + 1)",
        "forall x: real, forall n: nat, sum(k = 0..n - 1, x^k)*(x - 1) = x^n - 1",
        "forall a: real, minimum(x in [0, 2], -x^2 + a) = -(a*a) - (-3)",
        "forall n: nat, (-1)^n = (if even(n) then 1 else -1)",
        "(2^3)^2 < 2^3^2 and 2^(-1) = 1/2 and (7 % 4)*2 = 7*2 // 2 - (3 - 2)",
        "(true -> false) -> (true <-> false) <-> not not true",
    ],
)
def test_plain_text_prints_as_itself(text: str) -> None:
    assert plain(read_claim(text)) == text


@seeded(600)
@given(claims(depth=5))
def test_what_is_printed_reads_back_as_the_same_tree(claim: Term) -> None:
    assert read_source(source(claim)) == claim
    try:
        assert read_claim(source(claim)) == claim
    except TextError as error:
        assert any(slip in error.cause for slip in SLIPS)


def test_random_terms_cover_the_language() -> None:
    grower = Grower(Random(0))
    nodes = [node for _ in range(400) for node in subterms(grower.statement(VARIABLES, 4))]
    seen = {node.name if isinstance(node, Op) else getattr(node, "kind", type(node).__name__.lower()) for node in nodes}
    assert seen >= {*(operator.name for operator in WRITTEN), *BINDERS, "call"}


def _built() -> list[tuple[Term, str]]:
    whole, pell, index = Var("n", Scalar.INT), functions()[0], Var("n", Scalar.NAT)
    named, odd_one = Var("P", Scalar.NAT), Var("if", Scalar.INT)
    return [
        (forall([n, whole], op("lt", n, whole)), "forall n: nat, forall n1: int, n < n1"),
        (forall([n, n], op("lt", n, 1)), "forall n n: nat, n < 1"),
        (forall([named], op("eq", pell(named), 0)), "forall P1: nat, P(P1) = 0"),
        (forall([odd_one, Var("a'", Scalar.INT)], op("even", odd_one)), "forall if1 a1: int, even(if1)"),
        (forall([x], op("eq", op("pow", Num(-2, Scalar.REAL), -1), x * -3)), "forall x: real, (-2)^(-1) = x*(-3)"),
        (op("eq", op("neg", 3), op("neg", -3)), "-(3) = -(-3)"),
        (forall([n], op("eq", Binder("sum", index, Span(Num(0), n), index), 0)), "forall n: nat, sum(n = 0..n, n) = 0"),
        (forall([n], op("eq", Binder("sum", whole, Span(Num(0), n), n), 0)), "forall n: nat, sum(n1 = 0..n, n) = 0"),
    ]


@pytest.mark.parametrize(("claim", "text"), _built())
def test_terms_that_programs_build_keep_their_identity(claim: Term, text: str) -> None:
    assert plain(claim) == text
    assert fingerprint(read_claim(source(claim))) == fingerprint(claim)


def test_free_variables_are_printed_as_they_are() -> None:
    assert plain(Quantified("exists", x, op("lt", x, n + Var("n", Scalar.INT)))) == "exists x: real, x < n + n1"


def test_a_numeral_of_any_length_is_printed() -> None:
    assert plain(Num(10**5000)) == "1" + "0" * 5000


def test_definitions_read_back_with_the_same_digests() -> None:
    again = read(definitions(functions())).functions
    assert {name: f.digest for name, f in again.items()} == {f.name: f.digest for f in functions()}


def test_definitions_bring_what_they_rest_on() -> None:
    theory = read("def g(n, x) = f(n)*x; def f(0) = 1; def f(k+1) = 2f(k); def unused(n) = n")
    assert definitions([theory.functions["g"]]).splitlines() == [
        "def f(0) = 1",
        "def f(k + 1) = 2*f(k)",
        "def g(n: nat, x: real) = f(n)*x",
    ]


def test_two_functions_of_one_name_are_told_apart() -> None:
    first, second, third = (read(f"def {text}").functions.values() for text in ("a(n)=1", "a(n)=2", "a_2(n)=3"))
    assert list(distinct_names([*first, *second, *third]).values()) == ["a", "a_3", "a_2"]
    claim = op("lt", next(iter(first))(0), next(iter(second))(0))
    assert source(claim) == "def a(n: int) = 1\ndef a_2(n: int) = 2\na(0) < a_2(0)"
    assert len(functions_used(read_claim(source(claim)))) == 2
