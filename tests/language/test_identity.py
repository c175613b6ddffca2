import pytest

from lakatos.kernel.identity import claim_id, fingerprint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, op
from lakatos.language.read.parser import read, read_claim


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("forall a b: int, a < b", "forall y x: int, (y) < x"),
        ("sum(k = 1..n, k) > 0", "forall m: nat, sum(j = 1..m, j) > 0"),
        ("def a(0) = 1; def a(n+1) = 2a(n); a(3) = 8", "def a(0)=1\ndef a(1 + k: nat) = 2*a(k)\ndef b(n) = n\na(3)=8"),
    ],
)
def test_names_of_variables_and_spelling_do_not_count(one: str, other: str) -> None:
    assert fingerprint(read_claim(one)) == fingerprint(read_claim(other))


def test_all_else_counts() -> None:
    texts = [
        "forall a b: int, a < b",
        "forall a b: int, b < a",
        "forall a b: nat, a < b",
        "forall a: int, exists b: int, a < b",
        "forall a a: int, a < a",
        "forall a b: int, a < a",
        "forall k: int, sum(k = 1..k, k) = 0",
        "forall k: int, sum(j = 1..k, k) = 0",
        "def a(n: nat) = n; a(1) = 1",
        "def a(n: int) = n; a(1) = 1",
        "def b(n: int) = n; b(1) = 1",
        "def a(n: int) = b(n); def b(n: int) = n; a(1) = 1",
        "def a(n: int) = b(n); def b(n: int) = -n; a(1) = 1",
        "def a(m: int, n: int) = m; a(1, 1) = 1",
        "def a(m: int, n: int) = n; a(1, 1) = 1",
        *(
            f"def a(0) = 0; def a(n+1) = b(n); def b(0) = {start}; def b(n+1) = a(n); {name}(1) = 1"
            for start in (0, 1)
            for name in "ab"
        ),
    ]
    assert len({fingerprint(read_claim(text)) for text in texts}) == len(texts)


def test_the_type_of_a_numeral_does_not_count() -> None:
    assert fingerprint(op("eq", Num(1, Scalar.REAL), Num(1, Scalar.RAT))) == fingerprint(read_claim("1 = 1"))


def test_the_stored_format_has_not_changed() -> None:
    text = "def a(0) = 1; def a(n+1) = 2*a(n); forall n: nat, sum(k = 0..n, a(k)) = (if n < 0 then -1 else a(n+1) - 1)"
    assert read(text).functions["a"].digest[:12] == "311ca0eb8f50"
    assert claim_id(read_claim(text)) == "3c0e1878ec47"
