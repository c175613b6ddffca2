"""The laws that exploration proposes for lists and data, and what the critic makes of such claims."""

from functools import cache

import pytest

from lakatos.conjecture.patterns.laws import laws
from lakatos.conjecture.protocol import World
from lakatos.conjecture.sampling import parts
from lakatos.conjecture.taste.selection import review
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.plain import plain, source
from lakatos.language.read.parser import read, read_claim
from lakatos.refute.search import glance

FLIP = "def flip([]) = []; def flip(x :: xs) = flip(xs) ++ [x]; "
SETS = (
    "def once([]) = []; def once(x :: xs) = if x in xs then once(xs) else x :: once(xs); "
    "def distinct([]) = true; def distinct(x :: xs) = not (x in xs) and distinct(xs); "
)
END = "def final([x]) = x; def final(x :: y :: ys) = final(y :: ys); "
NATURALS = "def doubled([]: list(nat)) = []; def doubled(n :: ns) = n :: n :: doubled(ns); "
TREE = (
    "type T = Tip | Fork(T, int, T); def mass(Tip) = 0; def mass(Fork(l, x, r)) = mass(l) + x + mass(r); "
    "def twist(Tip) = Tip; def twist(Fork(l, x, r)) = Fork(r, x, twist(l)); "
)


@cache
def proposed(theory, round=0):
    earlier = tuple(claim for each in range(round) for claim in proposed(theory, each))
    return [found.claim for found in laws(World(read(theory).explore, earlier, round=round))]


def bodies(claims):
    return [" -> ".join(map(plain, (*parts(claim)[1], parts(claim)[2]))) for claim in claims]


@pytest.mark.parametrize(
    ("theory", "law"),
    [
        (FLIP, "flip(xs ++ ys) = flip(ys) ++ flip(xs)"),
        (SETS, "distinct(once(xs))"),
        (SETS, "distinct(xs) -> once(xs) = xs"),
        (SETS, "len(once(xs)) <= len(xs)"),
        (NATURALS, "len(doubled(xs)) = 2*len(xs)"),
        (END, "xs != [] -> final(xs ++ xs) = final(xs)"),
        (TREE, "mass(twist(a)) = mass(a)"),
    ],
)
def test_a_known_law_is_found(theory, law):
    assert law in bodies(proposed(theory))


@pytest.mark.parametrize("theory", [FLIP, SETS, END, NATURALS, TREE])
def test_the_laws_are_few_and_true_and_read_back(theory):
    claims = proposed(theory)
    assert 0 < len(claims) < 20
    assert all(glance(claim).counterexample is None for claim in claims)
    assert [fingerprint(read_claim(source(claim))) for claim in claims] == [*map(fingerprint, claims)]


def test_a_built_in_function_that_is_defined_anew_is_named_last():
    assert not any("reverse" in law for law in bodies(proposed(FLIP)))
    assert "flip(xs) = reverse(xs)" in bodies(proposed(FLIP, 2))
    assert proposed(FLIP, 3) == []


def test_the_critic_drops_a_definition_and_folds_a_consequence():
    texts = ["flip(flip(xs)) = xs", "flip(1 :: xs) = flip(xs) ++ [1]", "len(flip(flip(xs ++ xs))) = 2*len(xs)"]
    claims = [read_claim(f"{FLIP}forall xs: list(int), {text}") for text in texts]
    kept, dropped, folded = review(claims, [])
    assert (kept.action, dropped.action, folded.action, folded.parent) == ("keep", "drop", "fold", claims[0])
