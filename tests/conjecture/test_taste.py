"""Each boring kind is dropped or folded, and what merely resembles it is kept."""

import pytest

from lakatos.conjecture.taste.ranking import merit
from lakatos.conjecture.taste.selection import overtaken, review
from lakatos.conjecture.taste.variety import varied
from lakatos.language.read.parser import read, read_claim

DEFINED = read(
    """
def B(0) = 0
def B(1) = 1
def B(n+2) = 6*B(n+1) - B(n)
def D(0) = 1
def D(n) = n*D(n-1) + (-1)^n
def Y(0) = 1
def Y(n+1) = Y(n)*(4*n + 2)/(n + 2)
def ones(n: nat) = if n = 0 then 0 else n % 2 + ones(n // 2)
def s(0) = 0
def s(1) = 1
def s(n) = if even(n) then s(n/2) else s((n-1)/2) + s((n+1)/2)
def S(n: nat) = sum(k = 1..n, k^2)
def s_steps(n: nat) = s(n+1) - s(n)
"""
).functions
SQUARE = "B(n+1)^2 - B(n)*B(n+2) = 1"
ADDITION = "B(m+n+1) = B(m+1)*B(n+1) - B(m)*B(n)"
TOTAL = "4*sum(k = 0..n, B(k)) = B(n+1) - B(n) - 1"


def claim(text):
    return read_claim(text, DEFINED)


KNOWN = [claim(text) for text in (SQUARE, ADDITION, TOTAL, "42 | n^7 - n", "B(n) = n (mod 4)")]


@pytest.mark.parametrize(
    ("text", "action", "reason"),
    [
        ("(B(n) + 1)^2 = B(n)^2 + 2*B(n) + 1", "drop", "algebra alone"),
        ("6^(n+1) = 6*2^n*3^n", "drop", "algebra alone"),
        ("gcd(m, gcd(n, m)) = gcd(n, m)", "drop", "algebra alone"),
        ("sum(k = 0..n, s_steps(k)) = s(n+1)", "drop", "any sequence"),
        ("B(n+3) = 35*B(n+1) - 6*B(n)", "drop", "restates the definitions"),
        ("n >= 1 -> B(n+1) + B(n-1) = 6*B(n)", "drop", "restates the definitions"),
        ("D(n+1) - (n+1)*D(n) = (-1)^(n+1)", "drop", "restates the definitions"),
        ("(n+2)*Y(n+1) = (4*n+2)*Y(n)", "drop", "restates the definitions"),
        ("ones(2*n+1) = ones(n) + 1", "drop", "restates the definitions"),
        ("s(2*n+1) = s(n) + s(n+1)", "drop", "restates the definitions"),
        ("gcd(s(n), s(n+1)) = 1", "keep", "nothing known"),
        ("S(n+1) - S(n) = (n+1)^2", "drop", "restates the definitions"),
        ("6 | B(n+2) + B(n)", "drop", "restates the definitions"),
        ("n + 1 | factorial(n+1)", "drop", "is a factor"),
        ("B(n+2)^2 = B(n+1)*B(n+3) + 1", "drop", "shifted, rescaled"),
        ("3*B(j+1)^2 - 3 = 3*B(j)*B(j+2)", "drop", "shifted, rescaled"),
        ("B(n+1)^2 + B(n)^2 - 6*B(n)*B(n+1) = 1", "fold", "the definitions turn"),
        ("B(n)*B(n+1)^2 - B(n)^2*B(n+2) = B(n)", "fold", "a multiple"),
        ("B(2*n+1) = B(n+1)^2 - B(n)^2", "fold", "special case"),
        ("B(2*n+1) = B(n)*B(n+2) + 1 - B(n)^2", "fold", "sum of known"),
        ("sum(k = 0..n, 4*B(k) + 1) = B(n+1) - B(n) + n", "fold", "the definitions turn"),
        ("4*sum(k = 1..n, B(k+2)) = B(n+3) - B(n+2) - 29", "fold", "the definitions turn"),
        ("n^7 = n (mod 7)", "drop", "at least as strong"),
        ("21 | n^8 - n^2", "drop", "at least as strong"),
        ("even(B(n) - n)", "drop", "at least as strong"),
        ("odd(n) -> 6 | n^3 - n", "drop", "idle"),
        ("prime(n) -> 42 | n^7 - n", "drop", "without one of its hypotheses"),
        ("B(n) <= 9^n", "drop", "different growth"),
        ("n^2 <= B(n+3)", "drop", "different growth"),
        ("98765*sum(k = 0..n, k^3*B(k)) = 43210*B(n) + 1", "drop", "fitted"),
        ("sum(k = 0..n, B(2*k+1)) = B(n+1)^2", "keep", ""),
        ("30 | n^5 - n", "keep", ""),
        ("odd(n) -> 168 | n^7 - n", "keep", ""),
        ("ones(m+n) <= ones(m) + ones(n)", "keep", ""),
        ("S(n) = n*(n+1)*(2*n+1)/6", "keep", ""),
        ("forall x y: real, 2*x*y <= x^2 + y^2", "keep", ""),
        ("exists m: nat, 8*B(n)^2 + 1 = m^2", "keep", ""),
    ],
)
def test_judgement(text, action, reason):
    (judgement,) = review([claim(text)], KNOWN)
    assert judgement.action == action and reason in judgement.reason
    assert judgement.parent in KNOWN if action == "fold" else True


def test_a_claim_is_judged_against_the_earlier_ones_and_a_parent_is_never_folded_itself():
    doubled, shifted = claim("B(2*n+1) = B(n+1)^2 - B(n)^2"), claim("B(4*n+1) = B(2*n+1)^2 - B(2*n)^2")
    judgements = review([claim(ADDITION), doubled, shifted], [])
    assert [(each.action, each.parent) for each in judgements] == [("keep", None), *[("fold", claim(ADDITION))] * 2]


def test_a_sum_is_no_multiple_of_an_unrelated_law():
    defined = "def p(n: nat) = sum(k = 1..n, 3*k - 2); "
    addition = read_claim(defined + "forall m n: nat, p(m + n) = p(m) + p(n) + 3*m*n")
    alternating = read_claim(defined + "8*sum(k = 0..n, (-1)^k*p(k)) = 1 + (6*n^2 + 4*n - 1)*(-1)^n")
    assert [each.action for each in review([alternating], [addition])] == ["keep"]


def test_a_sum_is_known_under_an_abbreviation():
    known = read_claim("sum(k = 0..n, fib(2*k + 1)) = fib(2*n + 2)")
    renamed = read_claim("def f(n: nat) = fib(2*n + 1); sum(k = 0..n, f(k)) = fib(2*n + 2)")
    assert [each.parent for each in review([renamed], [known])] == [known]


def test_merit_says_why():
    general, particular, long = (
        merit(claim(text)) for text in (ADDITION, "B(n+8) = B(n) (mod 24)", f"{TOTAL} and {SQUARE}")
    )
    assert general.score > particular.score and "general: a law in 2 variables" in general.reasons
    assert "long" in long.reasons
    used, folded = merit(claim(ADDITION), used_by=3), merit(claim(ADDITION), folded=True)
    assert folded.score < particular.score and used.score > general.score
    assert "used by 3 other proofs" in used.reasons


def test_an_earlier_theorem_gives_way_to_a_later_one_that_says_more():
    doubled, weak, total = map(claim, ("B(2*n+1) = B(n+1)^2 - B(n)^2", "6 | n^7 - n", TOTAL))
    addition, strong = claim(ADDITION), claim("42 | n^7 - n")
    assert overtaken([doubled, weak, total], [addition, strong]) == {doubled: addition, weak: strong}


def test_a_formed_concept_ranks_below_the_users_own():
    assert merit(claim("gcd(s_steps(n), s_steps(n+1)) = 1")).score < merit(claim("s(2^n) = 1")).score


def test_the_first_look_is_varied():
    addition, other, square = map(claim, (ADDITION, "fib(m+n+1) = fib(m+1)*fib(n+1) + fib(m)*fib(n)", SQUARE))
    assert varied({addition: 80, other: 79, square: 75}) == [addition, square, other]
