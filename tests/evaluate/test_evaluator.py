import math
import pickle
from fractions import Fraction
from random import Random

import pytest

from lakatos.evaluate.algebraic import canonical, radical, sqrt
from lakatos.evaluate.evaluator import (
    QUICK,
    TooCostlyError,
    UndecidedError,
    UndefinedError,
    compile_term,
    evaluate,
)
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import OPERATORS, WRITTEN
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Domain, Scalar
from lakatos.kernel.terms import Binder, If, Num, Op, Quantified, Span, Var, op
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent

N, M, X, K = Var("n", Scalar.NAT), Var("m", Scalar.INT), Var("x", Scalar.RAT), Var("k", Scalar.INT)


def truth(text, **options):
    try:
        return evaluate(read_claim(text), **options)
    except UndefinedError:
        return "undefined"
    except UndecidedError:
        return "undecided"


@pytest.mark.parametrize(
    "text",
    [
        "3 - 5 = -2 and 7/2 = 3.5 and 0^0 = 1 and 2^(-2) = 1/4",
        "7 % (-2) = -1 and (-7) // 2 = -4 and (7/2) // (1/3) = 10 and (7/2) % (1/3) = 1/6",
        "sqrt(2) // (1/10) = 14 and 3 % sqrt(2) = 3 - 2*sqrt(2)",
        "0 | 0 and not (0 | 1) and 3 = 3 (mod 0) and not (3 = 4 (mod 0))",
        "3 | 4*5*6/2 and 3 | 2^(-1)*6 and 5 | 2^(10^30) - 1 and (10^(10^20) - 1)/9 % 7 = 5",
        "gcd(0, -4) = 4 and lcm(-4, 6) = 12 and binomial(3, -1) = 0 and binomial(3, 4) = 0",
        "totient(10^20) = 4*10^19 and tau(2^70) = 71 and sigma(2^70) = 2^71 - 1 and digitsum(10^5000 - 1) = 45000",
        "prime(2^521 - 1) and not prime(2^523 - 1) and not prime(1) and not prime(-7)",
        "61.8 < sum(k = 1..1000, 1/sqrt(k)) < 61.81 and sqrt(2) + sqrt(8) = sqrt(18)",
        "sqrt(10^100 + 1) + sqrt(10^100 - 1) < 2*10^50 and (1 - sqrt(2))^(-3) < -sqrt(197)",
        "floor(sum(k = 1..1000, -sqrt(k))) = -21098 and floor(sqrt(2)*sqrt(8)) = 4",
        "sum(k = 1..0, 1/0) = 0 and prod(k = 1..0, 1/0) = 1",
        "(if 1 < 2 then 1 else 1/0) = 1",
        "def f(n: nat) = n; f(6/3) = 2",
        "minimum(x in [0, 2], x^3 - 2*x) = -4*sqrt(6)/9",
        "maximum(x in [-3, 3], x/(1 + x^2)) = 1/2",
        "minimum(x in [-5, 5], abs(x - 1) + max(x^2, 2)) = 2",
        "minimum(x in [0, 2], x^2 - 2*sqrt(2)*x + 1) = -1",
        "maximum(x in [0, 5/2], floor(x) + x) = 9/2",
        "minimum(x in [1, 1], x) = 1",
        "def f(x: real) = x^2 - x; minimum(x in [0, 1], f(x) + sum(k = 1..2, 0*x^k)) = -1/4",
    ],
)
def test_operators_mean_what_they_do_on_paper(text):
    assert truth(text) is True


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("not (1/0 = 1)", "undefined"),
        ("1/0 = 1 and false", False),
        ("1/0 = 1 and true", "undefined"),
        ("1/0 = 1 or true", True),
        ("false or 1/0 = 1", "undefined"),
        ("1/0 = 1 -> false", True),
        ("true -> 1/0 = 1", "undefined"),
        ("1/0 = 1 <-> false", True),
        ("1/0 = 1 <-> true", "undefined"),
        ("1/0 = 1 <-> 2/0 = 1", True),
        ("(if 1/0 = 1 then 1 else 1) = 1", "undefined"),
        ("0*(1/0) = 0", "undefined"),
        ("(1/0)^0 = 1", "undefined"),
        ("0*sqrt(1 - sqrt(2)) < 1", "undefined"),
        ("(1/(sqrt(8) - 2*sqrt(2)))^0 > 0", "undefined"),
        ("(sqrt(0)*sqrt(2))^(-1) != 5", "undefined"),
        ("sqrt(sqrt(2)^2 - 2 - 1/10^60) < 1", "undefined"),
        ("2 | 3^(-1)", "undefined"),
        ("forall k: nat, k < 3 -> 1/k > 0", "undefined"),
        ("forall k: nat, k < 3 -> 1/k > 1/2", False),
        ("exists k: nat, k < 3 and 1/k = 7", False),
        ("minimum(x in [1, 0], x) = 0", "undefined"),
        ("minimum(x in [-1, 1], 1/x^2) = 1", "undefined"),
        ("minimum(x in [0, 1], if x > 0 then x else 1) = 0", "undefined"),
        ("maximum(x in [0, 1], if x > 0 then 1/x else 1) = 1", "undefined"),
        ("minimum(x in [0, 1], if x > 0 then 1/x else 1) = 1", True),
        ("def f(n: nat) = n; f(1/2) = 0", "undefined"),
        ("def f(x: rat) = x; f(sqrt(2)) = 0", "undefined"),
        ("def a(1) = 1; def a(n+2) = a(n) + 1; a(4) = 0 or a(5) = 3", True),
    ],
)
def test_logic_has_three_values(text, expected):
    assert truth(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("exists m: nat, 10^40 = m^2", True),
        ("exists m: nat, 10^40 + 1 = m^2", False),
        ("exists m: nat, m*(m+1)/2 = 500000500000", True),
        ("exists k: nat, 2^k = 2^300 + 1", False),
        ("exists k: nat, fib(k) = 354224848179261915075", True),
        ("exists k: nat, factorial(k) = 3628801", False),
        ("exists k: nat, prime(127 - 2^k)", False),
        ("exists a b: int, a^2 + b^2 = 21", False),
        ("exists p k: nat, prime(p) and 5777 = p + 2*k^2", False),
        ("forall d: nat, d | 10^18 + 9 -> d = 1 or d = 10^18 + 9", True),
        ("forall k: int, k^2 != 10^30 + 1", True),
        ("exists k: int, k < -100 and 7 | k", True),
        ("exists x: real, x^2 = 2", True),
        ("exists x: rat, x^2 = 2", False),
        ("exists x: rat, 2 < x^2 < 2 + 1/10^30", True),
        ("forall x: real, x^4 + 1 > x", True),
        ("forall x: real, x/x = 1", "undefined"),
        ("exists k: nat, k > 500 and prime(k)", True),
        ("exists k: nat, odd(k) and sigma(k) = 2*k", "undecided"),
        ("forall k: nat, even(k^2 + k)", "undecided"),
        ("(forall k: nat, even(k^2 + k)) and false", False),
        ("(forall k: nat, even(k^2 + k)) -> true", True),
        ("(forall k: nat, even(k^2 + k)) -> false", "undecided"),
        ("forall x y: real, x^2 + y^2 >= 0", "undecided"),
    ],
)
def test_a_quantifier_is_decided_or_said_not_to_be(text, expected):
    assert truth(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "def a(0) = 0; def a(1) = 1; def a(n+2) = a(n+1) + a(n); a(100000) = fib(100000)",
        "def e(0) = 1; def e(n+1) = o(n); def o(0) = 0; def o(n+1) = e(n); e(100000) = 1",
        "def f(0, a: int, b: int) = a; def f(n+1, a: int, b: int) = f(n, b, a + b); f(30000, 0, 1) = fib(30000)",
        "def c(0) = 1; def c(n+1) = sum(k = 0..n, c(k)*c(n-k)); c(200) = binomial(400, 200)/201",
        "def A(0, n: nat) = n + 1; def A(m+1, 0) = A(m, 1); def A(m+1, n+1) = A(m, A(m+1, n)); A(3, 10) = 2^13 - 3",
    ],
)
def test_recursion_is_iterative_and_memoised(text):
    assert truth(text) is True


@pytest.mark.parametrize(
    "text",
    [
        "2^2^2^2^2^2 > 0",
        "factorial(10^12) > 0",
        "fib(10^30) > 0",
        "binomial(10^12, 10^11) > 0",
        "sum(k = 1..10^30, k) > 0",
        "prod(k = 1..5000, 10^1000 + k) > 0",
        "(3/2)^(10^10) > 0",
        "sigma((2^521 - 1)*(2^607 - 1)) > 0",
        "prime(2^44497 - 1)",
        "forall k: nat, k < 10^30 -> even(k^2 + k)",
        "def s(0) = 2; def s(n+1) = s(n)^2; s(100) > 0",
        "def t(0) = 0; def t(n+1) = t(n) + 1; t(10^20) > 0",
        "sqrt(2) + sqrt(3) + sqrt(5) + sqrt(7) + sqrt(11) + sqrt(13) + sqrt(17) + sqrt(19) + sqrt(23) | 1",
    ],
)
def test_a_costly_point_is_refused(text):
    with pytest.raises(TooCostlyError):
        truth(text, allowance=QUICK)


def test_ascending_points_reuse_partial_sums():
    total = compile_term(Binder("sum", K, Span(Num(1), N), K * K), [N], allowance=500)
    assert [total(n) for n in range(5000)][-1] == 4999 * 5000 * 9999 // 6
    total.forget()
    with pytest.raises(TooCostlyError):
        total(5000)


@pytest.mark.parametrize(
    ("text", "value", "cause", "guard"),
    [
        ("forall x: rat, 1/(x - 1) = 0", 1, "division by zero", "x - 1 != 0"),
        ("forall n: nat, fib(n - 1) = 0", 0, "must be a natural number, and is -1", "n - 1 >= 0"),
        ("forall x: rat, x^(1/2) = 0", -1, "-1 is negative, so it has no power 1/2", "x >= 0"),
        ("def a(1) = 1; def a(n+2) = a(n+1); a(n) = 1", 0, "a(0) has no value: no equation matches", "n >= 1"),
        ("def f(x: real) = 1/x; f(y + 2) = 1", -2, "f(0) has no value: division by zero", "y + 2 != 0"),
    ],
)
def test_an_undefined_value_names_its_cause_and_guard(text, value, cause, guard):
    sequent = Sequent.of(read_claim(text))
    with pytest.raises(UndefinedError) as raised:
        evaluate(sequent.conclusion, {sequent.variables[0]: value})
    error = pickle.loads(pickle.dumps(raised.value))
    assert cause in error.cause
    assert plain(error.guard) == guard


def test_total_terms_evaluate_too():
    claim = read_claim("def a(1) = 1; def a(n+2) = a(n+1)/2; forall n: nat, a(n)*2^(n-1) = 1 and n % (n - 9) <= 0")
    sequent = Sequent.of(lower(claim))
    holds = compile_term(sequent.conclusion, sequent.variables)
    assert [n for n in range(12) if holds(n)] == [*range(1, 9), 10]


def test_names_never_reach_the_code_and_depth_is_no_obstacle():
    term = odd = Var("__import__('os') #", Scalar.INT)
    for _ in range(150):
        term = term + 1
    assert evaluate(term, {odd: 1}) == 151


def reference(term, point):
    """The meaning of a term, written for clarity alone. `None` is undefined; quantifiers range over -6..6."""
    match term:
        case Num(value):
            return value
        case Var():
            return point[term]
        case If(condition, then, otherwise):
            taken = reference(condition, point)
            return None if taken is None else reference(then if taken else otherwise, point)
        case Binder(kind, var, Span(low, high), body):
            ends = [reference(end, point) for end in (low, high)]
            if not all(type(end) is int for end in ends):
                return None
            parts = [reference(body, point | {var: k}) for k in range(ends[0], ends[1] + 1)]
            return None if None in parts else canonical((sum if kind == "sum" else math.prod)(parts))
        case Quantified(kind, var, body):
            parts = [reference(body, point | {var: k}) for k in range(-6, 7)]
            return True in parts if kind == "exists" else False if False in parts else None if None in parts else True
        case Op("iff", args):
            return reference(op("and", Op("implies", args), Op("implies", args[::-1])), point)
    args = [reference(arg, point) for arg in term.args]
    if term.name in ("and", "or"):
        decisive = term.name == "or"
        return decisive if decisive in args else None if None in args else not decisive
    if term.name == "implies":
        return args[1] if args[0] else True
    if None in args or not all(map(Domain.holds, OPERATORS[term.name].domains, args)):
        return None
    if term.name == "pow" and args[0] == 0 and args[1] < 0:
        return None
    if term.name == "pow" and args[0] < 0 and args[1].denominator % 2 == 0:
        return None
    if term.name == "pow":
        args = [radical(args[0], args[1].denominator), args[1].numerator]
    return sqrt(*args) if term.name == "sqrt" else canonical(OPERATORS[term.name].compute(*args))


def random_term(random, statement, depth, variables):
    def part(statement=False, inner=()):
        return random_term(random, statement, depth - 1, [*variables, *inner])

    if depth <= 0 and not statement:
        return random.choice([*variables, Num(random.randrange(-2, 6))])
    if depth > 0 and random.random() < 0.25:
        if statement:
            kind, joint = random.choice([("forall", "implies"), ("exists", "and")])
            bound = random.choice([op("le", K * K, 36), op("and", op("le", -6, K), op("lt", K, 7)), op("dvd", K, 6)])
            return Quantified(kind, K, op(joint, bound, part(True, [K, K])))
        if random.random() < 0.5:
            return If(part(True), part(), part())
        return Binder(random.choice(["sum", "prod"]), K, Span(random.choice([Num(0), M]), N), part(inner=[K]))
    choices = [o for o in WRITTEN if (o.result is Scalar.PROP) == statement]
    choices = [o for o in choices if depth > 0 or Domain.STATEMENT not in o.domains]
    common = [o for o in choices if o.name in ("add", "sub", "mul", "pow", "mod", "floordiv", "eq", "lt", "dvd", "and")]
    chosen = random.choice(choices + 2 * common)
    return Op(chosen.name, tuple(part(domain is Domain.STATEMENT) for domain in chosen.domains))


def test_compiled_code_agrees_with_the_meaning_of_random_terms():
    random, defined = Random(1), 0
    for _ in range(700):
        term = random_term(random, random.random() < 0.6, random.randrange(1, 4), [N, M, X])
        run = compile_term(term, [N, M, X], allowance=QUICK)
        for _ in range(5):
            point = {N: random.randrange(5), M: random.randrange(-3, 4), X: Fraction(random.randrange(-4, 7), 2)}
            try:
                value = run(*point.values())
            except UndefinedError:
                value = None
            except (TooCostlyError, UndecidedError):  # the second, of an irrational exponent
                continue
            expected = reference(term, {var: canonical(v) for var, v in point.items()})
            assert (value, type(value)) == (expected, type(expected)), (plain(term), point)
            defined += value is not None
    assert defined > 1500
