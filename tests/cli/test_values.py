"""`values`, which needs no Lean and no workspace."""

import pytest

import lakatos
from commands import lakatos as run
from commands import objects

STIRLING = "def S(0, 0) = 1; def S(0, k+1) = 0; def S(n+1, 0) = 0; def S(n+1, k+1) = (k+1)*S(n, k+1) + S(n, k)"


@pytest.fixture
def values(tmp_path):
    yield lakatos.Workspace(tmp_path / "none").values
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "offset", "expected"),
    [
        ("def a(n: nat) = count(w in words(n, 0..1), forall i in 1..n-1, w[i] + w[i-1] < 2)", 0, ["1", "2", "3", "5"]),
        ("def a(n: nat) = sum(d | n, 1/d)", 1, ["1", "3/2", "4/3", "7/4"]),
        ("def a(n: nat) = 2/(n - 2)", 0, ["-1", "-2", None, "2"]),
        ("series C(x) = 1 + x*C(x)^2", 0, ["1", "1", "2", "5"]),
        ("def small(n: nat) = n < 2", 0, ["true", "true", "false", "false"]),
        ("def a(n: nat) = digits(n, 2); claim: a(0) = []", 0, ["[]", "[1]", "[1, 0]", "[1, 1]"]),
        ("sigma", 1, ["1", "3", "4", "7"]),
        (STIRLING, 0, ["1", "0", "1", "0", "1", "1", "0", "1", "3", "1"]),
        ("def t(n: nat, k: nat) = n/k", 1, ["1", "2", "1", "3", "3/2", "1", "4", "2", "4/3", "1"]),
        ("def a(n) = n^2; a(3) + sqrt(8)", None, ["9 + 2*sqrt(2)"]),
        ("1/0", None, [None]),
    ],
)
def test_values(values, text, offset, expected):
    (found,) = values(text, count=4)
    assert (found.offset, found.values, found.stopped) == (offset, expected, None)
    assert (found.undefined is None) == (None not in expected)


def test_a_function_of_lists_is_shown_at_the_smallest(values):
    (found,) = values("def twice(xs: list(nat)) = xs ++ xs", count=2)
    assert (found.arguments, found.values) == ([["[]"], ["[0]"]], ["[]", "[0, 0]"])


def test_it_says_why_it_stops(values):
    (huge,) = values("def a(n: nat) = 2^(10^(4*n))", time=600)
    assert len(huge.values) == 2 and huge.stopped == "a(2) was not computed: a number has more than five million digits"
    (endless,) = values("def a(n: nat) = sum(k = 1..10^(15*n), k % 7)", time=0.2)
    assert len(endless.values) <= 1 and "--time" in endless.stopped


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("n^2", {}, "`n` has no value"),
        ("claim: 1 = 1", {}, "holds no definition"),
        ("nothing", {}, "no function `nothing`"),
        ("def a(n) = ", {}, "ends too soon"),
        ("fib", {"count": 0}, "the count must be"),
    ],
)
def test_bad_input(values, text, options, words):
    with pytest.raises(lakatos.InputError, match=words):
        values(text, **options)


def test_the_forms_of_output(tmp_path):
    def lines(*args):
        return run("values", *args, cwd=tmp_path).stdout.splitlines()

    table = ["n  a(n)", "0     1", "1    10", "", "S(n, k)", "n\\k  0  1", "  0  1", "  1  0  1"]
    assert lines(f"def a(n: nat) = 10^n; {STIRLING}", "--count", "2") == table
    assert lines("def h(n) = n^2; def a(n) = h(n) + 1", "--b-file", "--offset", "5", "--count", "2") == ["5 26", "6 37"]
    (found,) = objects("values", "fib", "--count", "3", cwd=tmp_path)
    assert found.items() >= {"name": "fib", "offset": 0, "values": ["0", "1", "1"]}.items()
    assert "holds integers" in run("values", "def a(n) = n/2", "--b-file", status=2, cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())
