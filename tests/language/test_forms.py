"""Lists, binders, data, unknown functions, series and the forms of paper: how each is read, and that it reads back."""

import pytest

from lakatos.errors import TextError
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.plain import plain, source
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.language.read import limits
from lakatos.language.read.parser import read, read_claim, read_expression, read_printed

TREE = "type Tree = Leaf | Node(Tree, int, Tree); "
REVERSE = "def rev([]) = []; def rev(x :: xs) = rev(xs) ++ [x]; "


def rows(text):
    return [[cell.strip() for cell in line.split("  @  ")] for line in text.strip().splitlines()]


def fault(text):
    with pytest.raises(TextError) as raised:
        read(text)
    return raised.value


@pytest.mark.parametrize(
    ("typed", "printed"),
    rows("""
    2^n > n^2 for n >= 5                    @  forall n: nat, n >= 5 -> 2^n > n^2
    n! > 2^n, n >= 4                        @  forall n: nat, n >= 4 -> factorial(n) > 2^n
    x + y > 0 for all x, y > 0              @  forall x y: real, x > 0 -> y > 0 -> x + y > 0
    a*b <= a^2 + b^2 for a b: int           @  forall a b: int, a*b <= a^2 + b^2
    forall x, y > 0, x*y > 0                @  forall x y: real, x > 0 -> y > 0 -> x*y > 0
    sum(p in divisors(6), p) = 12           @  sum(p in divisors(6), p) = 12
    n^2 >= n for n in N                     @  forall n: nat, n^2 >= n
    8 | n^2 - 1 for odd n                   @  forall n: int, odd(n) -> 8 | n^2 - 1
    n^2 < 200 for n = 1..10                 @  forall n in 1..10, n^2 < 200
    forall n: nat, n^2 > n for n >= 2       @  forall n: nat, n >= 2 -> n^2 > n
    ||x| - |y|| <= |x||y| || x = 0          @  forall x y: real, abs(abs(x) - abs(y)) <= abs(x)*abs(y) or x = 0
    ∀ (a b : ℕ) (x : ℝ), a ≤ b + ⌈x⌉        @  forall a b: nat, forall x: real, a <= b + ceil(x)
    exists! x: real, 2x = 1                 @  exists x: real, 2*x = 1 and forall x1: real, 2*x1 = 1 -> x1 = x
    prime(p) -> irrational(sqrt(p))         @  forall p: int, prime(p) -> forall r: rat, r != sqrt(p)
    (2n)!! = 2^n*n!                         @  forall n: nat, doublefactorial(2*n) = 2^n*factorial(n)
    let s = a + b in s(s + 1) >= s          @  forall a b: real, (a + b)*(a + b + 1) >= a + b
    n mod 2n = n                            @  forall n: int, n % (2*n) = n
    n not in [1, 2, 3]                      @  forall n: int, not (n in [1, 2, 3])
    n^2 % 4 in [0, 1]                       @  forall n: int, n^2 % 4 in {0, 1}
    1 + 1 :: 1..n - 1 ++ xs = xs            @  forall n: nat, forall xs: list(int), 1 + 1 :: 1..n - 1 ++ xs = xs
    len(subsets([1..n])) = 2^n              @  forall n: nat, len(subsets(1..n)) = 2^n
    len([[1..5]]) = 1                       @  len([(1..5)]) = 1
    max([x, x^2]) >= x                      @  forall x: real, max([x, x^2]) >= x
    m[0][1] = len(m)                        @  forall m: list(list(int)), m[0][1] = len(m)
    sum(x^2 for x in 1..3) = 14             @  sum([x^2 for x in 1..3]) = 14
    [x*y for x in 1..3 for y | x if y > 1] = []  @  [x*y for x in 1..3, y | x if y > 1] = []
    sum(d in divisors(n), totient(d)) = n   @  forall n: nat, sum(d | n, totient(d)) = n
    count(a = 1..n, b in a..n, a < b) > 0   @  forall n: nat, count(a in 1..n, b in a..n, a < b) > 0
    forall a b in 1..3, a*b < 10            @  forall a in 1..3, forall b in 1..3, a*b < 10
    least(k > 7, prime(k)) = 11             @  least(k >= 7 + 1, prime(k)) = 11
    least(k >= n/2, odd(k)) > 0             @  forall n: nat, least(k >= ceil(n/2), odd(k)) > 0
    least(k > 1/2, odd(k)) = 1              @  least(k >= floor(1/2) + 1, odd(k)) = 1
    forall f: nat -> real, 1/f(0)^2 > 0     @  forall f: nat -> real, 1/f(0)^2 > 0
    ∀ g : ℤ → ℤ → ℤ, g(0, 1) = g(1, 0)      @  forall g: (int, int) -> int, g(0, 1) = g(1, 0)
    coeff(x^n, 1/(1 - a*x)) = a^n           @  forall a: rat, forall n: nat, coeff(x^n, 1/(1 - a*x)) = a^n
    forall y: real, y = 2 -> 2^y = 4        @  forall y: rat, y = 2 -> 2^y = 4
    forall let for type: int, let < for*type  @  forall let for type: int, let < for*type
    len + ceil = count                      @  forall ceil count len: real, len + ceil = count
    """),
)
def test_how_a_form_is_read(typed, printed):
    claim = read_claim(typed)
    assert plain(claim) == printed
    assert read_claim(printed) == claim


def test_ranges_that_are_printed_together_have_different_variables():
    assert plain(read_claim("sum(a = 1..3, count(a | 6, odd(a))) = 6")) == "count(a in 1..3, a1 | 6, odd(a1)) = 6"


@pytest.mark.parametrize(
    "text",
    [
        REVERSE + "rev([1, 2, 3]) = [3, 2, 1]",
        REVERSE + "def twice(xs) = rev(rev(xs)); twice([1/2, 1]) = [1/2, 1]",
        REVERSE + TREE + "rev([Leaf, Node(Leaf, 1, Leaf)])[1] = Leaf",
        TREE + "def none(n) = []; Leaf :: none(1) = [Leaf]",
        TREE + "def top(Node(_, x, _)) = x; def top(_) = 0; top(Node(Leaf, 7, Leaf)) = 7",
        "type Nat = Z | S(Nat); def plus(Z, y) = y; def plus(S(x), y) = S(plus(x, y)); plus(S(Z), Z) = S(Z)",
        "def h(0) = []; def h(n + 1) = 1/(n + 1) :: h(n); sum(h(3)) = 11/6",
        "def f([0, _]) = 1; def f(n + 1 :: _) = n; def f(_) = 9; [f([0, 5]), f([3]), f([-1])] = [1, 2, 9]",
        "def up([]) = true; def up([_]) = true; def up(x :: y :: ys) = x <= y and up(y :: ys); not up([1, 3, 2])",
        "def ev(n: nat) = if n = 0 then true else not ev(n - 1); ev(4)",
        "def perfect(n) = sum(d | n, d) = 2n; perfect(28)",
        "def s(0) = 0; def s(1) = 1; def s(2n) = s(n); def s(2n+1) = s(n) + s(n+1); [s(k) for k in 4..6] = [1, 3, 2]",
        "def a(1) = 1; def a(2n) = 2a(n) - 1; def a(2n+1) = 2a(n) + 1; a(41) = 19",
        "def f(3n + 4, x) = n*x; def f(2n - 1, _) = n; def f(_, _) = 0; [f(10, 5), f(1, 0), f(2, 0)] = [10, 1, 0]",
        "series A(x) = 1 + x*B(x); series B(x) = A(x)^2; coeff(x^4, A(x)) = 14",
        "series A(x) = x/(1 - A(x)); coeff(x^4, A(x)) = 5",
        "series A(x) = 1 + x/A(x); coeff(x^3, A(x)) = 2",
        "def count(n) = n; def type(n) = n; def exp(n) = 1; def mobius(n) = 7; count(1) + mobius(1) = type(exp(2)) + 7",
        "def divisors(n) = count(d | n, true); divisors(6) = 4",
    ],
)
def test_definitions_have_the_meant_values_and_read_back(text):
    claim = read_claim(text)
    assert evaluate(claim) is True
    assert read_claim(source(claim)) == read_printed(source(claim)) == claim


@pytest.mark.parametrize(
    ("use", "member"), [("rev([]) = []", Scalar.INT), ("forall xs: list(real), rev(xs) = xs", Scalar.REAL)]
)
def test_a_use_fixes_the_members_that_nothing_else_does(use, member):
    assert read(REVERSE + use).functions["rev"].parameters == (ListOf(member),)


@pytest.mark.parametrize(
    ("text", "said"),
    rows(f"""
    forall x in [0, 1], x^2 = x             @  may be a list or an interval
    x in [0, 1] -> x^2 <= x                 @  may be a list or an interval
    [sqrt(n)] = [sqrt(n + 1/2)]             @  `floor(sqrt(n)) = floor(sqrt(n + 1/2))` or `(sqrt(n)) :: [] =
    [n/2] <= n                              @  Write `floor(n/2)`
    sum({{1, 1}}) = 2                       @  a set may stand only
    prod(p | n, p) <= n                     @  `p in [d for d | n if prime(d)]` or `p in divisors(n)`
    sum(d in 1..6, d | 12, d) = 16          @  `d` is given a second range
    [d for d in 1..6, k in 1..2, d | 4] = []  @  `d` is given a second range
    x*y < 1 for 0 < x, y < 1                @  for one variable or for both
    k < n for n, k < n                      @  would be for `n` too
    def f(x) = x % 2; f(0.5) = 0.5          @  write `x: real` or `x: int`
    x in Z                                  @  `floor(x) = x`
    n >= 4, n < 2^n                         @  what the comma
    forall x in xs, y in ys, x = y          @  takes one range
    exists k, n = 2k for k > 0              @  is bound further left
    exists! x y, x = y                      @  takes one variable
    let s = k in sum(k = 1..3, s) > 0       @  another variable here
    [1] = 1                                 @  is a number, but a list of numbers
    [true] = []                             @  is a statement, but a number
    def f(xs: list(int)) = 1; f([1/2]) = 1  @  takes a `list(int)`
    def f(_) = _                            @  only in a pattern
    def f(2n) = n; def f(4n) = 0            @  never applies
    def f(_ :: _) = 1; def f([x]) = 2       @  never applies
    def f(g: int -> int) = 1                @  cannot take or give a function
    def ceil(x) = x; ceil(1) = ⌈1⌉          @  both the built-in `ceil` and a definition
    {TREE} def f(Lef) = 0; def f(Leaf) = 1  @  Did you mean `Leaf`?
    {TREE} Node(Leaf, 1) = Leaf             @  takes 3 arguments
    type T = C(T)                           @  no finite value
    type T = A | A                          @  not free for a constructor
    forall f: nat -> nat, f = f             @  has no argument
    forall a: nat -> real, a_0 = a(0)       @  Write `a(0)`
    series A(x) = x + A(x)^2                @  does not fix each coefficient
    series A(x) = 1 + x*A(x)/x              @  a divisor has the constant term 0
    series A(x) = B(x); series B(x) = A(x)  @  does not fix each coefficient
    series A(x) = 1 + x*A(x); A(0) = 1      @  has no value at a number
    coeff(x^2, sqrt(2)*x) = 1               @  need not be rational
    coeff(x^2, abs(x)) = 1                  @  is a power series, but a number
    exp(1) > 2                              @  only for power series
    solve xs: list(int), len(xs) = 0        @  an unknown must be a number
    len([{"0, " * limits.MEMBERS}0]) > 0    @  more than {limits.MEMBERS} members
    len({"[" * 20}{"]" * 20}) > 0           @  nested more than {limits.NESTING} deep
    forall x: {"list(" * 20}int{")" * 20}, true  @  nested more than {limits.NESTING} deep
    type T = {" | ".join(f"C{n}" for n in range(200))}  @  at most {limits.CONSTRUCTORS} constructors
    def f(100000n) = n                      @  cases apart
    """),
    ids=lambda text: text[:40],
)
def test_refusals(text, said):
    assert said in str(fault(text))


FAULTY = """\
def f(0) = 1
def f(n + 1) = 2*f(n) +
def g(n) = f(n)
def C(n, k) = ?
type T = A | B(U)
def rev([]) = []
def rev(x :: xs) = rev(xs) ++ [x]
claim uses: g(1) = 2
claim hidden: C(2, 1) = 2
claim data: A = A
claim spoils: rev([[1]]) = 1
claim good: rev([1, 2]) = [2, 1]
claim asked: 2^x > 0
solve fine x: real, x = 1
"""


def test_a_lenient_reading_keeps_the_items_that_rest_on_no_fault():
    theory = read(FAULTY, lenient=True)
    assert [each.name for each in (*theory.claims, *theory.problems)] == ["good", "fine"]
    assert list(theory.functions) == ["rev"]
    assert [error.line for error in theory.faults] == [2, 3, 4, 5, 8, 9, 10, 11, 13]
    assert "uses `g`, whose definition is faulty" in theory.faults[4].cause


def test_a_strict_reading_names_a_cause_and_not_what_follows_from_it():
    assert fault("f(1) = 1\ndef f(n) = n +").line == 2


def test_an_expression_may_be_of_any_sort():
    types = read(TREE).types
    assert plain(read_expression("[Leaf]", types=types.values())) == "[Leaf]"
    assert read_expression("[]", sort=ListOf(types["Tree"])).sort == ListOf(types["Tree"])
    assert evaluate(read_expression("def a(n) = n^2; a(3) + 1")) == 10
