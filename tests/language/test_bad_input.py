"""Whatever the input, the reader gives a theory or a message that points at the fault."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lakatos.errors import InputError
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.plain import source
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import translate
from lakatos.language.read import limits
from lakatos.language.read.parser import read, read_claim, read_file
from lakatos.language.show.latex import latex
from random_terms import claims, seeded


def message(text: str) -> str:
    with pytest.raises(InputError) as raised:
        read(text, source="t.lak")
    return str(raised.value)


def test_a_message_has_the_place_the_line_a_caret_the_cause_and_a_suggestion() -> None:
    assert message("1 = 1\r\n\r\nclaim c: fibb(n) > 0  # why\r\n").splitlines() == [
        "t.lak, line 3: there is no function `fibb`",
        "  claim c: fibb(n) > 0  # why",
        "           ^^^^",
        "Did you mean `fib`?",
    ]


def test_the_caret_allows_for_wide_characters_and_nothing_controls_the_terminal() -> None:
    assert message("（x）= \x1b[2J").splitlines()[1:3] == ["  （x）= ?[2J", "         ^"]


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("n!=k", "n != ...", "n! = ..."),
        ("n!==k", "n != ...", "n! = ..."),
        ("n !== 0 -> n = 17", "n != ...", "n! = ..."),
        ("1/2n > 0", "(1/2)*n", "1/(2*n)"),
        ("1/n(n+1) > 0", "(1/n)*(n+1)", "1/(n*(n+1))"),
        ("n % 2k = 0", "(n%2)*k", "n%(2*k)"),
        ("r = n mod 8", "r = n % 8", "r = n (mod 8)"),
        ("def f(n) = n; f(n) = n mod 2", "f(n) = n % 2", "f(n) = n (mod 2)"),
        ("n^2 + n mod 2 = 0", "(n^2 + n) % 2", "n^2 + n % 2"),
        ("2^2n > 0", "2^2*n", "2^(2*n)"),
        ("3*2^n(n+1) > 0", "2^n*(n+1)", "2^(n*(n+1))"),
        ("√2x > 0", "sqrt(2)*x", "sqrt(2*x)"),
        ("√x² = x", "sqrt(x)²", "sqrt(x²)"),
        ("x < 1e6", "1*10^(6)", "1*e6"),
        ("true <-> false <-> false", "(true <-> false) and (false <-> false)", "true <-> (false <-> false)"),
    ],
)
def test_two_readings_are_both_shown(text: str, one: str, other: str) -> None:
    assert "two readings" in message(text)
    assert f"Write `{one}` or `{other}`." in message(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pi > 3", "the constant `pi`"),
        ("π > 3", "the constant `pi`"),
        ("e^x > 0", "the constant `e`"),
        ("x^2 + y^2 >= 2xy", "Write `x*y`"),
        ("a*x^2 + bx > 0", "Write `b*x`"),
        ("b^2 > 4ac", "Write `a*c`"),
        ("1 + 2 + ... + n > 0", "dots cannot stand"),
        ("def f(x) = if x <= 0 then 0 else f(x - 1)", "`x: int`"),
        ("sin(x) <= 1", "trigonometric functions are out of scope"),
        ("sin x <= 1", "nothing joins `sin` and `x`"),
        ("1 000 > 1", "starts with 0"),
        ("x > 0\n  y > 0", "An indented line continues"),
        ("x > 0\nand y > 0", "cannot start with `and`"),
        ("(x +\n1) > 0", "never closed"),
        ("x + 1) > 0", "closes nothing"),
        ("x +", "ends too soon"),
        ("x + * 2 = 0", "`*` cannot follow `+`"),
        ("x + 1", "is a number, but a statement"),
        ("(x > 1) + 1 = 2", "is a statement, but a number"),
        ("if x > 0 then 1 else 0 = 1", "put parentheses around"),
        ("if x > 0 then x > 1", "`P -> Q`"),
        ("sum(k, 1, n) = 0", "sum(k = 1..n, k^2)"),
        ("minimum(1, 2) = 1", "min(a, b)"),
        ("forall n: natt, n = n", "not a type"),
        ("gcd(n) = 1", "takes 2 arguments, not 1"),
        ("fib > 0", "has no argument"),
        ("2 | 4 | 8", "cannot be part of a chain"),
        ("2|x| >= 0", "2*abs(x)"),
        ("a != b != c", "every pair"),
        ("a < b (mod 3)", "takes no modulus"),
        ("a = b = c (mod 3)", "which links"),
        ("a ≡ b", "no modulus"),
        ("n!!! > 0", "triple factorial"),
        (r"x \prec 1", "LaTeX"),
        ("name: x = x", "claim name: P"),
        ("claim a: true; claim a: false", "used twice"),
        ("explore nothing", "no function `nothing`"),
        ("def a(n) = 1; forall a: real, a(a + 1) > 0", "a variable and a function"),
        ("def a(n) = 1; a^2 >= 0", "`a` is a function"),
        ("def fib(n) = n", "is built in"),
        ("def f(n) = n + k", "`k` is not a parameter"),
        ("def f(n, n) = n", "names two parameters"),
        ("def f(n^2) = n", "not a pattern"),
        ("def f(-1) = 0", "not a pattern"),
        ("def f(0) = 0; def f(m, n) = 1", "1 parameter above, but 2"),
        ("def f(n) = 1; def f(0) = 2", "never applies"),
        ("def f(0) = 1; def f(n+1) = 2; def f(n) = 3", "never applies"),
        ("def f(0) = 1; def f(n: int) = 2", "so it is `nat`"),
        ("def f(0) = 1\ndef f(n) = f(n + 1)", "line 2: cannot show that f ends"),
        ("def c = c + 1", "cannot be defined by recursion"),
        ("def good(n: nat) = n < 3; good(k - 1)", "need not be one"),
    ],
)
def test_refusals(text: str, expected: str) -> None:
    assert expected in message(text)
    assert len(message(text).splitlines()) == 4


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sum(k = 1...10, k) = 55", "dots cannot stand for more terms"),
        ("aᵐⁿ = (aᵐ)ⁿ", "`mn` would be a variable of its own"),
        ("2ⁿ² >= 2ⁿ", "`n2` would be a variable of its own"),
        ("def c = 2; forall c: real, root(x^2 - c, 2) > 0", "a polynomial in one variable"),
        ("def int(x) = floor(x); int(n) = n", "`int` is built in"),
    ],
)
def test_what_would_be_read_as_something_else_is_refused(text: str, expected: str) -> None:
    assert expected in message(text)


def test_one_claim_is_one_claim() -> None:
    with pytest.raises(InputError, match="found 2"):
        read_claim("true; false")


def test_unreadable_files(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="cannot read"):
        read_file(tmp_path)
    (path := tmp_path / "old.lak").write_bytes("true\n# Gödel".encode("latin-1"))
    with pytest.raises(InputError, match="line 2: this is not UTF-8"):
        read_file(path)


TOO_MUCH = {
    "parentheses": "(" * 100_000 + "1" + ")" * 100_000 + " = 1",
    "sum": "1" + " + 1" * 1000 + " = 1",
    "tower": "2^" * 1000 + "2 = 1",
    "signs": "-" * 1000 + "x = 1",
    "negations": "not " * 1000 + "true",
    "comparisons": "1 < " * 1000 + "1",
    "arguments": "max(" + "1, " * 1000 + "1) = 1",
    "variables": " and ".join("+".join(f"x{i}_{j}" for j in range(30)) + " > 0" for i in range(30)),
    "numeral": "9" * 5000 + " > 0",
    "name": "x" * 1000 + " > 0",
    "file": "#" * (limits.FILE_BYTES + 1),
    "shared middles": "0 < " + "(if 0 < " * 40 + "1" + " < 2 then 1 else 0)" * 40,
    "copied conditions": "if " * 40 + "true" + " then true else false" * 40,
    "conditions": "(if not 1/" * 6 + "n" + " = 1 then 1 else 0)" * 6 + " = 1",
    "denials": "not (" * 30 + "1/x > 1" + " or x > 0)" * 30,
    "roundings": "floor(" * 30 + "n" + "/2)" * 30 + " >= 0",
    "sums": "sum(k = 1..n, 1/" * 30 + "n" + ")" * 30 + " >= 0",
    "doubling constants": "def c0 = 1;" + "".join(f"def c{i + 1} = c{i} + c{i};" for i in range(60)),
    "definitions": "def f0(n) = n;" + "".join(f"def f{i + 1}(n) = f{i}(n);" for i in range(200)),
    "definitions, backwards": "".join(f"def f{i}(n) = f{i + 1}(n);" for i in range(200)) + "def f200(n) = n",
    "equations": "".join(f"def f({i}) = 0;" for i in range(1000)),
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_past_the_limits(kind: str) -> None:
    text = message(TOO_MUCH[kind])
    assert any(words in text for words in ("more than", "at most", "larger than"))
    assert len(text) < 800


DEEP = limits.DEPTH - 5
WITHIN = {
    "sum": "x" + " + x" * DEEP + " = 1",
    "calls": "abs(" * DEEP + "x" + ")" * DEEP + " = 1",
    "arguments": "max(" + "x, " * 100 + "1) = 1",
    "conditions": "(if " * limits.CONDITIONS + "n" + " = 1 then 1 else 0)" * limits.CONDITIONS + " = 1",
    "denials": "not (" * limits.DENIALS + "1/x > 1" + " or x > 0)" * limits.DENIALS,
    "roundings": "floor(" * limits.ROUNDINGS + "n" + "/2)" * limits.ROUNDINGS + " >= 0",
    "hypotheses": "x > 0 -> " * DEEP + "x = 1",
    "exponents": "2^(1 + " * 40 + "n" + ")" * 40 + " > 0",
    "numeral": "9" * limits.DIGITS + " > 0",
    "order": "".join(f"def f({i}) = {i};" for i in range(30)) + "def f(n+30) = f(n) + f(n+1); f(n) = n",
}


@pytest.mark.parametrize("kind", WITHIN)
def test_up_to_the_limits_every_pass_works(kind: str) -> None:
    claim = read_claim(WITHIN[kind])
    assert fingerprint(read_claim(source(claim))) == fingerprint(claim)
    assert latex(claim)
    assert translate(claim).text


def _read_or_refuse(text: str) -> None:
    try:
        theory = read(text)
    except InputError as error:
        assert len(str(error).splitlines()) == 4
        assert "^" in str(error).splitlines()[2]
    else:
        for claim in theory.claims:
            assert read_claim(source(claim.formula)) == claim.formula


PIECES = (
    "def claim solve explore forall exists if then else and or not mod in sum minimum Sum fib gcd C f f( n k x nat ℝ"
    " 0 1 2.5 ( ) ( ) [ ] | ⌊ ⌋ , : ; .. = = < != ≡ (mod -> <-> + - * / // % ^ ! √ ² ⁽ ⁿ ₁ α ς # true"
    " type series let for exists! count least coeff len list(int) :: ++ _ || { } [] xs !! T"
)
pieces = st.sampled_from([*PIECES.split(), " ", " ", "\n", "\n "])


@seeded(500)
@given(st.lists(pieces, max_size=12), st.sampled_from(["", " "]))
def test_any_jumble_of_symbols(parts: list[str], gap: str) -> None:
    _read_or_refuse(gap.join(parts))


@seeded(300)
@given(claims(depth=3), st.randoms(use_true_random=True), pieces)
def test_any_slip_in_a_good_text(claim: Term, random: Random, piece: str) -> None:
    text = source(claim)
    at = random.randrange(len(text))
    _read_or_refuse(text[:at] + piece + text[at + random.randrange(3) :])


@seeded(200)
@given(st.text(st.characters()) | st.binary().map(lambda data: data.decode(errors="surrogateescape")))
def test_any_text(text: str) -> None:
    _read_or_refuse(text)


@seeded(50)
@given(content=st.binary())
def test_any_bytes(tmp_path_factory: pytest.TempPathFactory, content: bytes) -> None:
    (path := tmp_path_factory.getbasetemp() / "any.lak").write_bytes(content)
    with suppress(InputError):
        assert read_file(path) == read(content.decode())
