"""What claims and definitions look like in Lean. `test_agreement` compares their meaning with the evaluator's."""

import pytest

from lakatos.errors import InputError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var
from lakatos.kernel.translator import translate, variable
from lakatos.language.read.parser import read_claim
from proving import shared_checker


@pytest.mark.parametrize(
    ("text", "lean"),
    [
        ("forall n: nat, n - 5 >= 0", "∀ n : Int, 0 ≤ n → 0 ≤ n - 5"),
        ("odd(n) -> n^2 = 1 (mod 8)", "∀ n : Int, n % 2 = 1 → 8 ∣ n ^ 2 - 1"),
        ("forall n: nat, fib(n - 1) >= 0", "∀ n : Int, 0 ≤ n → 0 ≤ n - 1 ∧ 0 ≤ fib (n - 1)"),
        ("forall n: nat, n > 0 -> fib(n - 1) >= 0", "∀ n : Int, 0 ≤ n → 0 < n → 0 ≤ fib (n - 1)"),
        ("forall x: rat, not (1/x = 0)", "∀ x : Rat, x ≠ 0 ∧ ¬(1 / x = 0)"),
        ("forall x: real, 1/(x^2 + 1) <= 1", "∀ x : Real, 1 / (x ^ 2 + 1) ≤ 1"),
        ("3 | n*(n + 1)/2", "∀ n : Int, 2 ∣ n * (n + 1) ∧ 3 ∣ n * (n + 1) / 2"),
        ("2 - 3 < 0", "(2 - 3 : Int) < 0"),
        ("m // n = 0", "∀ m n : Int, n ≠ 0 ∧ Int.fdiv m n = 0"),
        ("forall n: nat, 2^(n - 1) > 0", "∀ n : Int, 0 ≤ n → 0 < zpow (2 : Rat) (n - 1)"),
        ("forall fun h: int, fun = h", "∀ v_fun v_h : Int, v_fun = v_h"),
    ],
)
def test_statement(text, lean):
    assert translate(read_claim(text)).text == lean


def test_distinct_names_stay_distinct():
    names = ["a", "h", "h1", "v_h", "v", "a_b", "a__b", "α", "_3b1_", "fib", "pow", "Type", "n'"]
    assert len({variable(Var(name, Scalar.INT)) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("text", "plain_domain"),
    [
        ("def a(1) = 1; def a(n) = 2*a(n - 1); a(n + 1) > 0", True),
        ("def c(0) = 1; def c(n + 1) = sum(k = 0..n, c(k)*c(n - k)); c(n) > 0", True),
        ("def g(a: nat, b: nat) = if b = 0 then a else g(b, a % b); g(m, n) = gcd(m, n)", True),
        ("def up(i: int, n: int) = if i > n then 0 else i + up(i + 1, n); up(1, n) >= 0", True),
        ("def e(0) = 1; def e(n + 1) = o(n); def o(n: nat) = 1 - e(n); e(n) + o(n) = 1", True),
        ("def A(0, n) = n + 1; def A(m + 1, 0) = A(m, 1); def A(m + 1, n + 1) = A(m, A(m + 1, n)); A(1, n) > 0", True),
        ("def r(0) = 1; def r(n + 1) = 1 + 1/r(n); r(n) >= 1", True),
        ("def s(0) = 2; def s(n + 1) = sqrt(s(n) + 1); s(n) >= 1", True),
        ("def b(0) = 3; def b(n + 1) = 1/(b(n) - 1); b(n) != 7", False),
        ("def q(0) = 1; def q(n + 1) = sum(k = 0..n, 1/(q(k) - 3)); q(n) != 7", False),
    ],
)
def test_lean_accepts_the_definition(text, plain_domain):
    statement = translate(read_claim(text))
    assert ("_defined" not in statement.text) == plain_domain
    assert shared_checker().attempt(statement, "skip").goals


@pytest.mark.parametrize(
    "text",
    [
        "def f(n: int) = if n = 0 then 1 else n*f(n - 1); f(3) = 6",
        "def f(n: nat) = f(n + 1); f(0) = 0",
        "def f(n: nat) = if n <= 1 then 0 else if even(n) then f(n/2) else f(3*n + 1); f(n) = 0",
        "def f(n: nat) = g(n); def g(n: nat) = f(n); f(0) = 0",
    ],
)
def test_a_definition_that_may_not_end_is_refused(text):
    with pytest.raises(InputError, match="ends"):
        read_claim(text)
