import pytest

from lakatos.errors import InputError
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Equation, Num, Var
from lakatos.language.definitions import define
from lakatos.language.read.parser import read, read_claim

NAT, INT, RAT, REAL = Scalar.NAT, Scalar.INT, Scalar.RAT, Scalar.REAL
n = Var("n", NAT)


@pytest.mark.parametrize(
    ("text", "parameters", "result"),
    [
        ("def f(0) = 1; def f(n) = n*f(n-1) + (-1)^n", (NAT,), INT),
        ("def f(n: nat) = sum(k = 1..n, 1/k)", (NAT,), RAT),
        ("def f(x, n, k, d) = x^k + n + d % 2", (REAL, INT, NAT, INT), REAL),
        ("def f(x) = g(x); def g(y) = fib(y)", (NAT,), INT),
        ("def f(0, x, y) = fib(x); def f(n+1, x, y) = f(n, y, x)", (NAT, NAT, NAT), INT),
        ("def f(0) = 1; def f(n+1) = g(n); def g(0) = 1; def g(n+1) = f(n)/2", (NAT,), RAT),
        ("def f(0, a: int) = a; def f(n+1, a) = f(n, 2a)", (NAT, INT), INT),
        ("def f(n: nat) = sqrt(n)", (NAT,), REAL),
    ],
)
def test_types(text: str, parameters: tuple[Sort, ...], result: Sort) -> None:
    function = read(text).functions["f"]
    assert (function.parameters, function.sort) == (parameters, result)


def test_groups_are_the_mutually_recursive_functions() -> None:
    found = read("def z(0) = 0; def y(0) = 1; def z(n+1) = y(n); def y(n+1) = z(n) + w(n); def w(n) = n").functions
    assert list(found) == ["z", "y", "w"]
    assert found["z"].group == found["y"].group == (found["y"], found["z"])
    assert found["w"].group == (found["w"],)


def test_a_function_from_terms_equals_the_one_from_text() -> None:
    built = define("a", [NAT], lambda a: [Equation((Num(0),), Num(1)), Equation((n + 1,), 2 * a(n))])
    assert built == read("def a(0) = 1; def a(k+1) = 2a(k)").functions["a"]


def test_a_function_from_terms_is_checked() -> None:
    with pytest.raises(InputError, match="cannot be the name"):
        define("fib", [NAT], lambda _: [Equation((n,), n)])
    with pytest.raises(InputError, match="does not fit"):
        define("a", [NAT], lambda _: [Equation((Num(0),), n)])
    with pytest.raises(InputError, match="never match"):
        define("a", [NAT], lambda _: [Equation((n,), n), Equation((Num(0),), Num(1))])
    with pytest.raises(InputError, match="ends"):
        define("a", [NAT], lambda a: [Equation((n,), a(n + 1))])


def test_an_equation_that_the_others_leave_room_for_is_kept() -> None:
    text = "def f(0, n) = 1; def f(m+2, n) = 2; def f(m, n+1) = 3; def f(m, n) = 4"
    assert len(read(text).functions["f"].equations) == 4
    with pytest.raises(InputError, match="never applies"):
        read(text.replace("f(m, n) = 4", "f(1, 0) = 4; def f(m, n) = 5"))


def test_known_functions_can_be_called_or_replaced() -> None:
    known = read("def a(n) = 1").functions
    assert read_claim("a(0) = 1", known) == read_claim("def a(n) = 1; a(0) = 1")
    assert read_claim("def a(n) = 2; a(0) = 1", known) == read_claim("def a(n) = 2; a(0) = 1")


@pytest.mark.parametrize(
    ("text", "expanded"),
    [
        ("def square(n) = exists k, k^2 = n; square(k + 1)", "forall k: int, exists k1: int, k1^2 = k + 1"),
        (
            "def twin(p: nat) = prime(p) and prime(p + 2); twin(a + 1)",
            "forall a: nat, prime(a + 1) and prime(a + 1 + 2)",
        ),
        ("def big(x) = huge(2x); def huge(x) = x > top; def top = 10^3; big(y)", "forall y: real, 2*y > 10^3"),
        ("def c = 5; exists c: int, c = 2", "exists c: int, c = 2"),
    ],
)
def test_statements_and_constants_are_written_out(text: str, expanded: str) -> None:
    assert plain(read_claim(text)) == expanded


@pytest.mark.parametrize("condition", ["f(n) = 0 -> false", "f(n) = 0 <-> false", "exists k: int, k = 0 and f(n) = k"])
def test_no_value_rests_on_what_lean_gives_an_undefined_recursive_call(condition: str) -> None:
    claim = read_claim(f"def f(0) = 1/0; def f(n+1) = if ({condition}) then 1 else 2; f(1) = 1")
    assert evaluate(lower(claim)) == evaluate(claim) == (not condition.startswith("exists"))
