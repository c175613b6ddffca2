"""Functions and sets that a claim knows only by its hypotheses."""

import pytest

from proving import assert_not_proved, assert_proved

CLAIMS = {
    "a formula inside a sum": (
        "forall v: nat -> int, (forall n: nat, v(n) = 3*n - 1) -> sum(k = 1..20, v(k)) = {}",
        610,
    ),
    "a formula with a condition": (
        "forall f: int -> int, (forall x: int, x > 2 -> f(x) = x^2) -> count(x in 3..9, f(x) < 40) = {}",
        4,
    ),
    "a value at a variable": (
        "forall f: int -> int, forall n: int, (forall x: int, f(x) = x^3 - x) -> f(n + 1) % 6 = {}",
        0,
    ),
    "inverse functions": (
        "forall f: real -> real, forall g: real -> real, (forall x: real, f(g(x)) = x) -> g(1) = 5 -> f(5) = {}",
        1,
    ),
    "a recursion at a far index": (
        "forall a: nat -> int, a(0) = 1 -> (forall n: nat, a(n + 1) = a(n) + 2*n + 3) -> a(999) = {}",
        1_000_000,
    ),
    "a periodic recursion": (
        "forall a: nat -> int, a(0) = 2 -> a(1) = 9 -> (forall n: nat, a(n + 2) + a(n) = a(n + 1)) -> a(2000) = {}",
        7,
    ),
    "a recursion with no formula": (
        "forall a: nat -> int, a(1) = 1 -> (forall n: nat, a(n + 1) = a(n)^2 + n) -> a(5) = {}",
        1525,
    ),
    "a recursion with a parameter and no first value": (
        "forall d: int, forall a: nat -> int, (forall n: nat, a(n + 1) = a(n) + d) -> a(30) = a(10) + 40 -> d = {}",
        2,
    ),
    "a formula by cases": (
        "forall f: int -> int, forall n: int, (forall x: int, x < 0 -> f(x) = -x) -> "
        "(forall x: int, x >= 0 -> f(x) = x + 3) -> f(n) = 2 -> n = {}",
        -2,
    ),
    "a functional equation": (
        "forall f: int -> int, (forall x y: int, x > 0 and y > 0 -> f(x*y) = f(x) + f(y)) -> f(2) = 5 -> f(12) = 17 -> "
        "f(18) = {}",
        19,
    ),
    "a set of natural numbers": (
        "forall s: list(nat), (forall v in s, count(w in s, w = v) = 1) -> "
        "(forall n: nat, (n in s) <-> n | 12 and n > 2) -> sum(s) = {}",
        25,
    ),
    "a set of reals": (
        "forall s: list(real), (forall v in s, count(w in s, w = v) = 1) -> "
        "(forall x: real, (x in s) <-> abs(x - 1) = 4) -> len(s) = {}",
        2,
    ),
}


@pytest.mark.parametrize("name", CLAIMS)
def test_a_claim_is_proved_and_its_false_twin_is_not(name):
    claim, value = CLAIMS[name]
    assert_proved(claim.format(value), using="unknowns")
    assert_not_proved(claim.format(value + 1), using="unknowns")
