import re

import pytest
from hypothesis import given

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Quantified, Term, Var
from lakatos.language.read.parser import read, read_claim
from lakatos.language.show.latex import declaration, equations, latex
from random_terms import claims, functions, seeded

KNOWN = {function.name: function for function in functions()}


@pytest.mark.parametrize(
    ("text", "typeset"),
    [
        ("sum(k = 1..n, k^3) = (n*(n+1)/2)^2", r"\sum_{k=1}^{n} k^{3} = \left(\frac{n (n + 1)}{2}\right)^{2}"),
        ("P(n)*P(n+2) - P(n+1)^2 = (-1)^(n+1)", "P_{n} P_{n + 2} - P_{n + 1}^{2} = (-1)^{n + 1}"),
        ("odd(n) -> n^2 = 1 (mod 8)", r"n \text{ is odd} \implies n^{2} \equiv 1 \pmod{8}"),
        ("not (n + 1 | binomial(2n, n))", r"n + 1 \nmid \binom{2 n}{n}"),
        ("not prime(fib(n))", r"F_{n} \text{ is not prime}"),
        ("0 <= n*2 < (n+1)!", r"0 \le n \cdot 2 < (n + 1)!"),
        ("2*(1/2) = -1/2 - (-x)", r"2 \cdot \frac{1}{2} = -\frac{1}{2} - (-x)"),
        ("sum(k = 0..n, k + 1)*x > 0", r"\left(\sum_{k=0}^{n} (k + 1)\right) x > 0"),
        ("(n % 3)*2 = 1 + n % 3", r"(n \bmod 3) \cdot 2 = 1 + (n \bmod 3)"),
        ("n // 2 = down(n, α₁)", r"\left\lfloor \frac{n}{2} \right\rfloor = \mathrm{down}(n, \alpha_{1})"),
        ("maximum(x in [0, 1], abs(x)) = 1", r"\max_{0 \le x \le 1} \left|x\right| = 1"),
        ("x = (if n < 0 then 0 else 1)", r"x = \begin{cases} 0 & \text{if } n < 0 \\ 1 & \text{otherwise} \end{cases}"),
        ("x < 0 or x > 1 and x = 2", r"x < 0 \lor (x > 1 \land x = 2)"),
    ],
)
def test_typesetting(text: str, typeset: str) -> None:
    term = read_claim(text, KNOWN)
    while isinstance(term, Quantified):
        term = term.body
    assert latex(term) == typeset


def test_quantifiers_are_gathered() -> None:
    assert latex(read_claim("gcd(m, n) >= 0")) == r"\forall m, n \in \mathbb{Z},\; \gcd(m, n) \ge 0"


def test_a_users_sequence_does_not_look_like_a_built_in_one() -> None:
    assert latex(read_claim("def F(n: nat) = n; F(1) = fib(1)")) == "F(1) = F_{1}"


def test_a_definition() -> None:
    theory = read("def a(0) = 1; def a(n+1) = 2a(n); def empty([]) = true; def empty(_ :: _) = false")
    shown = [latex(each) for function in theory.functions.values() for each in equations(function)]
    assert shown[:2] == ["a_{0} = 1", "a_{n + 1} = 2 a_{n}"]
    assert shown[3] == r"\mathrm{empty}(\_ \mathbin{::} \_) \iff \text{false}"


def test_names_stay_text() -> None:
    assert latex(Var("input_file", Scalar.INT)) == r"\mathrm{input\_file}"
    assert latex(KNOWN["down"](1, 2), {KNOWN["down"]: r"\input{x}"}) == r"\mathrm{?input?x?}(1, 2)"


@seeded(200)
@given(claims())
def test_everything_opened_is_closed(claim: Term) -> None:
    text, opened = latex(claim), []
    for token in re.findall(r"\\left\b|\\right\b|\\begin|\\end|[{}]", text):
        if token in (r"\left", r"\begin", "{"):
            opened.append(token)
        else:
            assert (opened.pop(), token) in {(r"\left", r"\right"), (r"\begin", r"\end"), ("{", "}")}
    assert not opened
    assert "None" not in text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            "forall u: list(int), u[0] = sum(u)",
            r"\forall u \in \operatorname{list}(\mathbb{Z}),\; u[0] = \operatorname{sum}(u)",
        ),
        ("(1 :: [2] ++ [])[0] in 1..3", r"(1 \mathbin{::} [2] \mathbin{+\!\!+} [\,])[0] \in [1, \ldots, 3]"),
        ("[a*b for a in 1..2, b in [a] if b > 0] != []", r"[\,a b : 1 \le a \le 2,\; b \in [a],\; b > 0\,] \ne [\,]"),
        ("2*count(a in 1..4, b in a..4, a < b) = 12", r"2 \cdot \#\{1 \le a \le 4,\; a \le b \le 4 : a < b\} = 12"),
        ("sum(d | 6, d)*2 = 24", r"\left(\sum_{d \mid 6} d\right) \cdot 2 = 24"),
        ("least(k >= 8, 5 | k) = 10", r"\min\{k \ge 8 : 5 \mid k\} = 10"),
        ("coeff(x^2, 1 + exp(x)) > 0", r"[x^{2}]\,(1 + \exp(x)) > 0"),
        ("(forall i in 0..1, i < 2) and 1 = 1", r"(\forall i \in [0, \ldots, 1],\; i < 2) \land 1 = 1"),
        (
            "forall g: (nat, int) -> real, g(0, 1) = 0",
            r"\forall g : \mathbb{N} \times \mathbb{Z} \to \mathbb{R},\; g(0, 1) = 0",
        ),
        ("type T = L | N(T, int); forall t: T, N(t, 1) != L", r"\forall t \in T,\; N(t, 1) \ne L"),
    ],
)
def test_lists_data_unknown_functions_and_series(text, shown):
    assert latex(read_claim(text)) == shown


def test_a_type():
    (data,) = read("type Rose = Leaf | Node(int, list(Rose))").types.values()
    node = r"\mathrm{Node}(\mathbb{Z}, \operatorname{list}(\mathrm{Rose}))"
    assert declaration(data) == rf"\mathrm{{Rose}} = \mathrm{{Leaf}} \mid {node}"


def test_a_function_of_the_users_is_never_set_as_the_fibonacci_numbers_are():
    assert "F_" not in latex(read_claim("def F(0) = 1; def F(n+1) = 2*F(n); F(n) >= 1"))
