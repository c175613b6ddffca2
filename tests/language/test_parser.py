import os
import subprocess
import sys
from pathlib import Path

import pytest

from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Quantified, Term, Var, op
from lakatos.language.read.parser import read, read_claim, read_file


def table(text: str) -> list[tuple[str, ...]]:
    return [tuple(cell.strip() for cell in line.split("::")) for line in text.strip().splitlines()]


def test_trees() -> None:
    assert read_claim("-3 = -3^2") == op("eq", Num(-3), op("neg", op("pow", 3, 2)))
    assert read_claim("1 = 3 (mod 2)") == op("congruent", 1, 3, 2)
    assert read_claim("1 < 2 <= 3 = 4") == op("and", op("lt", 1, 2), op("and", op("le", 2, 3), op("eq", 3, 4)))
    n = Var("n", Scalar.INT)
    assert read_claim("n - 1 - 2 > 0") == Quantified("forall", n, op("gt", (n - 1) - 2, 0))


@pytest.mark.parametrize(
    ("spelled", "meant"),
    table(r"""
    a + b*c^m^n = -x^2              :: (a + (b*(c^(m^n)))) = (-(x^2))
    a/b*c // d % e = -a*b           :: (((a/b)*c) // d) % e = (-a)*b
    2^-n*3 = 2^n!                   :: (2^(-n))*3 = 2^factorial(n)
    not a = b and a < b or a > b    :: ((not (a = b)) and a < b) or a > b
    a = 2 <-> a = 1 -> b = 1 -> c = 1   :: a = 2 <-> (a = 1 -> (b = 1 -> c = 1))
    a = 1 and forall b, b = 1 or a = b  :: a = 1 and (forall b, (b = 1 or a = b))
    x = 1 + if x < 0 then 2 else 3 + 4  :: x = 1 + (if x < 0 then 2 else (3 + 4))
    n + 1 | 2*n                     :: (n + 1) | (2*n)
    if x > 0 then x = 1 else x = 2  :: x > 0 and x = 1 or not x > 0 and x = 2
    x**2 == 1 && x > 0 || x < 0 => x <> 0   :: x^2 = 1 and x > 0 or x < 0 -> x != 0
    True iff x = 1 implies x > 0    :: true <-> x = 1 -> x > 0
    !(x = 1)                        :: not x = 1
    n! = (n+1)!/(n+1)               :: factorial(n) = factorial(n+1)/(n+1)
    n! ==1                          :: factorial(n) = 1
    2n + 2(n+1) = (a+b)(a-b)        :: 2*n + 2*(n+1) = (a+b)*(a-b)
    n(n+1)(2n+1)/6 = n(n+1)^2       :: n*(n+1)*(2*n+1)/6 = n*(n+1)^2
    n^2(n+1)^2/4 = -2n^2            :: n^2*(n+1)^2/4 = -2*n^2
    2^(p-1)(2^p - 1) = 3fib(p)p     :: 2^(p-1)*(2^p - 1) = 3*fib(p)*p
    n mod 8 = 1                     :: n % 8 = 1
    a*b mod 8 = b mod 8             :: a*b % 8 = b % 8
    0 <= n mod 8 < 8                :: 0 <= n % 8 < 8
    r = (n mod 8)                   :: r = n % 8
    n^2 = 1 mod 8                   :: n^2 = 1 (mod 8)
    n = 3 mod 4                     :: n = 3 (mod 4)
    a^p = a + p mod 2p              :: a^p = a + p (mod 2*p)
    a ≡ b(mod8) and a mod2 = 1      :: a = b (mod 8) and a % 2 = 1
    a ≡ b mod m                     :: a = b (mod m)
    a ≡ b ≡ c (mod m)               :: a = b (mod m) and b = c (mod m)
    a ≢ b (mod m) ∨ a != 1 (mod 2)  :: not a = b (mod m) or not a = 1 (mod 2)
    0.25 + .5 - 2.0 = -0.5x         :: 1/4 + 1/2 - 2 = -1/2*x
    x²y + x⁻¹ + 2ⁿ⁺¹ = n²!          :: x^2*y + x^(-1) + 2^(n+1) = factorial(n^2)
    2√3 + √2√x = √(x+1)/2           :: 2*sqrt(3) + sqrt(2)*sqrt(x) = sqrt(x+1)/2
    ∀ n ∈ ℕ, ∃ q: ℚ, ¬ n ≤ q        :: forall n: nat, exists q: rat, not n <= q
    2 ∣ n ↔ n ≥ 1 ∧ n ≠ 2 → n = 1   :: 2 | n <-> n >= 1 and n != 2 -> n = 1
    ∀x:ℝ, ∀k:ℤ, x × k · 2 − 1 > 0 ∨ 3 ∤ k   :: forall x: real, forall k: int, x*k*2 - 1 > 0 or not 3 | k
    Fibonacci(n) = C(n, k) + φ(n)   :: fib(n) = binomial(n, k) + totient(n)
    C(x + 1) = C                    :: C*(x + 1) = C
    ｆｉｂ（ｎ）＋１　＞＝　ｇｃｄ（ｎ，２）   :: fib(n) + 1 >= gcd(n, 2)
    |x - |y| | >= ⌊x⌋               :: abs(x - abs(y)) >= floor(x)
    min(a, b, c) = gcd(i, j, k)     :: min(min(a, b), c) = gcd(gcd(i, j), k)
    Sum(k**2, (k, 1, n)) = prod(k in 1..n, k)   :: sum(k = 1..n, k^2) = prod(k = 1..n, k)
    α + x₁ = 0                      :: alpha + x1 = 0
    forall a b: int, n: nat, a < n  :: forall a b: int, forall n: nat, a < n
    for all a, b: int, a < b        :: forall a b: int, a < b
    forall x, y, x < y              :: forall x y: real, x < y
    forall n >= 1, exists k < n, 2^n = k    :: forall n: nat, n >= 1 -> exists k: int, k < n and 2^n = k
    """),
)
def test_spellings(spelled: str, meant: str) -> None:
    assert read_claim(spelled) == read_claim(meant)


@pytest.mark.parametrize(
    ("text", "quantifiers"),
    table("""
    x^2 >= x                        :: forall x: real
    z + i + n + h + o > 0           :: forall h: real, forall i n: int, forall o z: real
    x^(k + 1) > 0                   :: forall k: nat, forall x: real
    sum(k = m..b, k*x) > 0          :: forall b m: nat, forall x: real
    binomial(a, b) = totient(c)     :: forall a: nat, forall b: int, forall c: nat
    a % b = c // d                  :: forall a b c d: int
    a | b^2/2 and odd(c) and gcd(d, 2) = x  :: forall a b c d: int, forall x: real
    a = b (mod c)                   :: forall a b c: int
    even(floor(x))                  :: forall x: real
    sum(x = 1..3, 2^x) = x          :: forall x: real
    def f(a: nat, b: int, c: rat) = 0; f(x, y, z) = 0   :: forall x: nat, forall y: int, forall z: real
    exists x n, x^n = 2             :: exists x: real, exists n: nat
    forall fun at def sum: int, sum = def   :: forall fun at def sum: int
    """),
)
def test_inferred_types(text: str, quantifiers: str) -> None:
    assert plain(read_claim(text)).startswith(f"{quantifiers}, ")


THEORY = """\
# a comment; with a semicolon
def a(0) = 1   # and another
def a(n+1) =
    2*a(n)

    # in the middle
    + 1
claim closed.form-1: a(n) = 2^(n+1) - 1
odd(a(n)); claim: a(0) = 1;
solve roots x: real, x^2 = 4
explore a, Fibonacci
"""


def test_the_variable_of_a_root_says_nothing_about_another_of_its_name() -> None:
    assert plain(read_claim("2^floor(root(x^2 - 2, 2)) = 2 and x^2 >= x")).startswith("forall x: real,")


def test_items() -> None:
    theory = read(THEORY)
    assert plain(theory.functions["a"].equations[1].body) == "2*a(n) + 1"
    assert [claim.name for claim in theory.claims] == ["closed.form-1", None, None]
    assert [(problem.name, plain(problem.condition)) for problem in theory.problems] == [("roots", "x^2 = 4")]
    assert theory.explore == (theory.functions["a"], "fib")


@pytest.mark.parametrize(
    "saved",
    [
        THEORY.replace("\n", "\r\n"),
        THEORY.replace("\n", "\r"),
        "\ufeff" + THEORY,
        "\ufeff" + THEORY.partition("\n")[2],
        THEORY.replace("    ", "\t"),
        THEORY.replace(" ", "\u00a0"),
        THEORY.replace("\n", "  \n    "),
        THEORY.rstrip(),
    ],
)
def test_files_as_people_save_them(saved: str, tmp_path: Path) -> None:
    path = tmp_path / "ma théorie.lak"
    path.write_bytes(saved.encode())
    assert read_file(path) == read(THEORY)


def test_every_definition_is_explored_by_default() -> None:
    theory = read("def b(n) = n; def a(n) = n")
    assert theory.explore == (theory.functions["b"], theory.functions["a"])


@pytest.mark.parametrize(
    ("text", "name", "unknowns", "condition"),
    [
        ("solve x: real, x = 1", None, "x", "x = 1"),
        ("solve x y: real, x = y", None, "xy", "x = y"),
        ("solve q y x: real, x = y", "q", "yx", "x = y"),
        ("solve x x: real, x = 1", "x", "x", "x = 1"),
        ("solve x, y: real, y = 1", None, "xy", "y = 1"),
        ("solve a: real, forall x, x^2 > a", None, "a", "forall x: real, x^2 > a"),
    ],
)
def test_problems(text: str, name: str | None, unknowns: str, condition: str) -> None:
    (problem,) = read(text).problems
    assert (problem.name, problem.unknowns) == (name, tuple(Var(each, Scalar.REAL) for each in unknowns))
    assert plain(problem.condition) == condition


def test_an_alias_gives_way_to_a_definition() -> None:
    claim: Term = read_claim("def C(n, k) = 7; C(4, 2) = 7")
    assert isinstance(claim, Op)
    assert plain(claim) == "C(4, 2) = 7"


@pytest.mark.parametrize("page", ["language.md", "structures.md"])
def test_the_examples_in_the_manual_are_read(page: str) -> None:
    manual = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    blocks = [block.partition("```")[0] for block in manual.split("```lak\n")[1:]]
    assert len(blocks) >= 4
    for block in blocks:
        theory = read(block)
        assert theory.functions or theory.claims or theory.problems
        readings = [line.partition("# reads as ")[2] for line in block.splitlines() if "# reads as " in line]
        if readings:
            assert [plain(claim.formula) for claim in theory.claims] == readings


def test_the_cache_of_the_grammar_may_be_missing_damaged_or_impossible(tmp_path: Path) -> None:
    def run(cache: Path) -> tuple[str, str]:
        program = (
            "from lakatos.language.read import parser; from lakatos.kernel import plain;"
            " print(plain.plain(parser.read_claim('2n > n')))"
        )
        environment = os.environ | {"LAKATOS_CACHE": str(cache), "PYTHONPATH": os.pathsep.join(sys.path)}
        done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
        return done.stdout, done.stderr

    quiet = ("forall n: int, 2*n > n\n", "")
    assert run(tmp_path) == quiet
    (tables,) = tmp_path.iterdir()
    assert run(tmp_path) == quiet
    tables.write_bytes(tables.read_bytes()[:1000])
    assert run(tmp_path) == quiet
    assert run(tables / "under a file") == quiet
