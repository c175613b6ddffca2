"""What people type is read as they would read it on paper, or they are asked, and each reading shown can be typed."""

import re

import pytest

from lakatos.errors import TextError
from lakatos.evaluate.evaluator import UndefinedError, evaluate
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.plain import plain, source
from lakatos.language.read.parser import read, read_claim
from lakatos.language.read.sources import read_source


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


def fault(text):
    with pytest.raises(TextError) as raised:
        read(text)
    return raised.value


@pytest.mark.parametrize(
    ("text", "quantifiers"),
    [
        [cell.strip() for cell in line.split("::")]
        for line in lines("""
        6 | n^3 - n                                 :: forall n: int
        3 | 4^a - b                                 :: forall a: nat, forall b: int
        x^2 >= 0                                    :: forall x: real
        (1 + x)^n >= 1 + n*x                        :: forall n: nat, forall x: real
        (m + k)^2 = m^2 + 2m*k + k^2                :: forall k m: int
        m < n -> m + 1 <= n                         :: forall m n: int
        n < 0 -> 2^n > 1                            :: forall n: int
        n >= -1 -> fib(n + 1) >= 0                  :: forall n: int
        2^abs(n) > n                                :: forall n: int
        prime(p) -> 2^p > p                         :: forall p: nat
        x^2 + p*x + q = 0 -> p^2 >= 4q              :: forall p q x: real
        x = 1/n -> x <= 1                           :: forall n: int, forall x: real
        sum(k = 0..n, a + k*d) = (n+1)(2a + n*d)/2  :: forall a d: real, forall n: nat
        exists k, k <= x < k + 1                    :: forall x: real, exists k: int
        exists c, a < c < b                         :: forall a b: real, exists c: real
        a + b + c + d + e >= 0                      :: forall a b c d e: real
        x1 + x2 >= x_3                              :: forall x1 x2 x_3: real
        def big(n) = n >= 1; x > 0 -> big(x)        :: forall x: real
        """)
    ],
)
def test_everyday_claims_need_no_types(text, quantifiers):
    assert plain(read_claim(text)).startswith(f"{quantifiers}, ")


@pytest.mark.parametrize(
    "text",
    lines("""
    2^x >= x + 1
    x > -1 and r > 0 -> (1+x)^r >= 1 + r*x
    3^floor(x) >= x + 1
    sum(k = 1..floor(x), 1) = x
    sum(k = a..b, k) >= 0
    2^a*2^b = 2^(a + b)
    odd(a) -> 2^a >= 2
    exists n, 2^n = 1/8
    x % 1 = 0
    m^2 - 2m - 1 != 0
    k > 0 -> k*x^2 >= x^2
    def f(x) = 2^x
    odd(n) -> exists q, n = 2q
    exists x y z, x^3 + y^3 + z^3 = 33
    exists x y, a*x + b*y = gcd(a, b)
    n >= 8 -> exists a b, n = 3a + 5b
    exists p q, q != 0 and p/q = sqrt(2)
    q != 0 -> p^2 != 2q^2
    n = 2a -> even(n)
    odd(a) and a < b -> a + 1 <= b
    forall eps > 0, exists N, forall n > N, 1/n < eps
    solve x, 2^x = 1/8
    solve m, m^2 - 2m - 1 = 0
    solve k, forall x, x^2 + k*x + 1 > 0
    solve x: real, a*x + b = 0
    solve roots x, x^2 + y = 0
    exists k, n = 3k -> 7 | n
    exists k, n = 2k <-> even(n)
    exists k, n = 2k -> n^2 = 4k^2
    exists k < n, k > 0 -> n > 1
    forall x, x^2 + b*x + 1 > 0 -> b^2 < 4
    n^2 = 0 or n^2 = 1 (mod 4)
    n^2 = 0 or n^2 = 1 or n^2 = 4 mod 8
    n != 0 and n != 1 (mod 3)
    x > 2 => x > 3 => x > 1
    9^1/2 = 3
    4^-1/2 = 1/2
    -1^n <= 0
    forall x: real, forall eps > 0, x < eps -> x <= 0
    forall a: nat -> real, a(0) = 1 and forall n: nat, a(n + 1) = 2*a(n) -> a(5) = 32
    n > 0 -> even(n) <-> even(n^2)
    valuation(8, 2) = 3
    min(x in [0, 1], x^2 - x) = 0
    count(k in [1, 100], prime(k)) = 25
    """),
)
def test_each_reading_that_is_offered_can_be_typed(text):
    error = fault(text)
    quoted = re.fullmatch("`(.*)` has two readings", error.cause)
    readings = [text.replace(quoted[1], each) if quoted else each for each in re.findall("`([^`]*)`", error.advice)]
    theories = [read(reading) for reading in readings]
    assert len(theories) >= 2
    assert theories[0] != theories[1]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("def f(n) = 2^n; f(-1) = 1/2", "write `n: int` or `n: nat`"),
        ("def f(n) = n^2; f(x) >= x", "write `n: real` or `n: int`"),
        ("def f(x, k) = k*x; f(1, 0.5) = 0.5", "write `k: real` or `k: int`"),
        ("solve x y, x + y = 3; x - y = 1", "Join it to the problem with `and`"),
        ("2 < e < 3", "forall e: real"),
        ("(1 + 1/n)^n < E", "forall E: real"),
        ("phi^2 = phi + 1", "def phi = (1 + sqrt(5))/2"),
        ("I^2 = -1", "forall I: real"),
        ("(1 + i)^2 = 2i", "forall i: real"),
        ("n < oo", "for every bound"),
        ("sqrt2 > 1", "Write `sqrt(2)`"),
        ("sinx <= 1", "no function `sin`"),
        ("F_n < 2^n", "Write `fib(n)`"),
        ("F_10 = 55", "Write `fib(10)`"),
        ("b_n > 0", "write `b(n)`"),
        ("def a(n) = n; a1 = 1", "Write `a(1)`"),
        ("ab = ba", "Write `a*b`"),
        ("x2 - 1 = (x - 1)(x + 1)", "Write `x^2`"),
        ("2x3 = 6", "Write `*3`"),
        ("!4 = 9", "Write `not 4 = 9`"),
        ("n^2 >= 0 // trivial", "A comment starts with `#`"),
        ("n^2 + 1 >= 1 QED", "A comment starts with `#`"),
        ("x^2 + 1 >= 1    (2)", "put it after `#`"),
        ("(a) x^2 >= 0", "put it after `#`"),
        ("2^n = 3n for n = 1 and n = 2", "join them with `or`"),
        ("x^2 < x for x < 0, x > 1", "join them with `or`"),
        ("exists M: real, x <= M for all x", "Write `forall x` where it is meant"),
        ("exists c > 0, n^2 <= c*n, n >= 1", "A quantifier takes one range"),
        ("a > 0 -> exists c > 0, n^2 <= c*a^n for n >= 1", "Write `forall n` where it is meant"),
        ("b^2 < 4c <-> x^2 + b*x + c > 0 for all x", "Write `forall x` where it is meant"),
        ("a <= b + eps for all eps > 0 -> a <= b", "Put the quantifier first"),
        ("forall x: real, x > 1, x > 0", "Join statements with `and` or `->`"),
        ("a*b > 0 for real a, b > 0", "Say each of one variable"),
        ("binomial(n, k) > 0 for k = 0..n, n = 1..5", "Put that range first"),
        ("forall k in 1..n, k <= 5 for n = 1..5", "Put that range first"),
        ("forall d | 6, d >= 1", "forall d in divisors(6)"),
        ("def f(d: nat, n: nat) = sum(k in 1..n, d | k, k)", "A condition is written"),
        ("forall f: real -> real, f(x + y) = f(x) + f(y) -> f(0) = 0", "write `(forall x, ...)` there"),
        ("def a(0) = 0; def a(2n) = 5 for n > 0", "as in `a(2n + 2)`"),
        ("def f(x) = x^2 for x > 0", "with `if`"),
        ("def f(x: real) = if x in [0, 1] then 1 else 0", "0 <= x <= 1"),
        ("1/2 = 3 (mod 5)", "Multiply through"),
        ("prime(p) and p > 3 -> sum(k = 1..p - 1, 1/k) = 0 (mod p^2)", "Multiply through"),
    ],
)
def test_what_is_no_variable_or_has_no_safe_reading_is_refused(text, advice):
    assert advice in fault(text).advice


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("even(m + n) for odd m, n", "forall m n: int, odd(m) -> odd(n) -> even(m + n)"),
        ("a*b >= 0 for all natural a, b", "forall a b: nat, a*b >= 0"),
        ("x*n >= 0 for all x, natural n", "forall x: real, forall n: nat, x*n >= 0"),
        ("k <= n for n = 1..5, k = 0..n", "forall n in 1..5, forall k in 0..n, k <= n"),
        ("(exists k, n = 2k) for even n", "forall n: int, even(n) -> exists k: int, n = 2*k"),
        ("exists p in n..2n, prime(p) for n >= 1", "forall n: nat, n >= 1 -> exists p in n..2*n, prime(p)"),
        ("even(n) <-> even(n^2) for n > 0", "forall n: int, n > 0 -> (even(n) <-> even(n^2))"),
    ],
)
def test_what_follows_for_is_read_as_on_paper(text, reading):
    assert plain(read_claim(text)) == reading


def test_an_error_has_its_place_as_data():
    error = fault("1 = 1\nclaim c: 2^x > 0")
    assert (error.line, error.column) == (2, 12)


SQUARE = "def square(m) = exists k: int, k^2 = m; "


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("not (if 1/0 > 0 then 0 < 0 else 0 > 0)", None),
        ("if 1/0 > 0 then true else true", None),
        ("not (if 1/1 > 0 then 1 < 0 else 1 > 0)", True),
        ("def small(x) = x < 1 or true; small(1/0)", None),
        ("def never(x) = x < 1 and false; not never(1/0)", None),
        ("def never(x) = x < 1 and false; not never(1/fib(3))", True),
    ],
)
def test_what_is_undefined_stays_so(text, truth):
    if truth is None:
        with pytest.raises(UndefinedError):
            evaluate(read_claim(text))
    else:
        assert evaluate(read_claim(text)) is truth


def test_what_has_a_value_is_written_out_as_it_is():
    assert plain(read_claim(SQUARE + "square(n^2/4)")) == "forall n: int, exists k: int, k^2 = n^2/4"


@pytest.mark.parametrize(
    ("stored", "printed"),
    [
        ("forall n: int, exists k: int, n = 3*k -> 7 | n", "forall n: int, exists k: int, (n = 3*k -> 7 | n)"),
        ("forall n: int, n = 0 or n = 1 (mod 4)", "forall n: int, n = 0 or (n = 1 (mod 4))"),
        ("forall x: real, x^1/2 = x", "forall x: real, (x^1)/2 = x"),
        ("forall e F_n sinx: real, e < F_n*sinx", "forall e F_n sinx: real, e < F_n*sinx"),
    ],
)
def test_a_stored_claim_is_read_without_a_question_and_printed_so_that_none_arises(stored, printed):
    claim = read_source(stored)
    assert source(claim) == printed
    assert fingerprint(read_claim(printed)) == fingerprint(claim)


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("forall x: real, (forall n: nat, x < 1/n) -> x = 77", "n = 0"),
        ("forall a: nat -> int, (forall n: nat, a(n) = a(n - 1) + 1) -> a(5) = 77", "n = 0"),
        ("forall f: real -> real, f(1) = 1 and (forall x: real, f(x) + 2*f(1/x) = x) -> f(2) = 77", "x = 0"),
        ("forall f: real -> real, (forall x: real, f(x) = 1/(2x - 7)) -> f(0) = 77", "x = 7/2"),
        ("forall f: real -> real, (forall x: real, f(x) = sqrt(x)) -> f(4) = 77", "x = -1"),
        ("forall f: real -> real, (forall x y: real, f(x*y) = f(x)/y) -> f(4) = 77", "y = 0"),
        ("forall f: real -> real, forall a: real, (forall x: real, f(x) = 1/(x - a)) -> a = 77", "x = 2"),
        ("forall xs: list(int), (forall i: nat, xs[i] > 0) -> sum(xs) = 77", "i = 3"),
        ("forall xs: list(int), (forall i in 0..len(xs) - 1, xs[i] <= xs[i + 1]) -> sum(xs) = 0", "i = 2"),
        ("forall x: real, x > 0 <-> (forall n: nat, x + 1/n > 0)", "n = 0"),
        ("solve x: real, forall n: nat, x < 1/n", "n = 0"),
        ("forall x: real, (forall y: real, x < 1/(y^2 - 2)^2) -> x = 77", "sqrt(2)"),
        ("forall x: real, (forall n: nat, x < 1/(n^2 - 40*n + 391)) -> x = 77", "n = 17"),
    ],
)
def test_a_hypothesis_that_is_always_undefined_somewhere_is_put_back(text, point):
    assert point in fault(text).cause


@pytest.mark.parametrize(
    "text",
    lines("""
    forall x: real, (forall n: nat, n > 0 -> x < 1/n) -> x <= 0
    forall a: nat -> real, (forall n: nat, a(n + 1) = 1/(a(n) - 2)) -> a(0) != 2
    forall a: nat -> int, (forall n: nat, n = 0 or a(n) = a(n - 1) + 1) -> a(1) > a(0)
    forall f: real -> real, forall a: real, (forall x: real, f(x) = sqrt(x^2 + a - 100)) -> a >= 100
    forall xs: list(int), forall n: nat, (forall i in 0..n, xs[i] > 0) -> n < len(xs)
    forall n: nat, 1/n > 0
    """),
)
def test_a_hypothesis_that_can_be_defined_throughout_is_read(text):
    assert len(read(text).claims) == 1


@pytest.mark.parametrize(
    "text", ["def f(n: nat): nat = n - 5", "def c: nat = 5 - 7", "def f(n: nat): list(nat) = [n - 1]"]
)
def test_a_value_that_may_be_negative_is_no_nat(text):
    assert "need not be of the type" in fault(text).cause


@pytest.mark.parametrize("text", ["def f(n: nat): nat = 2*n", "def f([]): nat = 0; def f(x :: xs) = 1 + f(xs)"])
def test_a_value_that_is_plainly_a_nat_may_be_declared_so(text):
    assert list(read(text).functions) == ["f"]
