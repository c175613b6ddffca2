import random

import pytest

from lakatos.algebra.operations import replaced
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.terms import cons, nil, op, subterms
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove import laws
from lakatos.prove.laws.lists import list_of
from proving import assert_accepted, assert_not_proved, assert_proved, attempt

NAT = "type N = Z | S(N); def add(Z, b: N) = b; def add(S(a), b: N) = S(add(a, b)); "
TREE = (
    "type T = Leaf | Node(T, int, T); def flat(Leaf) = []; def flat(Node(l, x, r)) = flat(l) ++ [x] ++ flat(r); "
    "def mirror(Leaf) = Leaf; def mirror(Node(l, x, r)) = Node(mirror(r), x, mirror(l)); "
)
INSERT = (
    "def put(x, []) = [x]; def put(x, y :: ys) = if x >= y then x :: y :: ys else y :: put(x, ys); "
    "def order([]) = []; def order(x :: xs) = put(x, order(xs)); "
    "def falls([]) = true; def falls([x]) = true; def falls(x :: y :: ys) = x >= y and falls(y :: ys); "
)
TOTAL = "def total([], a: int) = a; def total(x :: xs, a: int) = total(xs, a + x); "
QUICK = "def q([]) = []; def q(x :: xs) = q([y for y in xs if y < x]) ++ [x] ++ q([y for y in xs if y >= x]); "

CLAIMS = {
    "trees and built-in functions": TREE + "forall t: T, flat(mirror(t)) = reverse(flat(t))",
    "a lemma for each case": NAT + "forall a b: N, add(a, b) = add(b, a)",
    "an accumulator": TOTAL + "forall xs: list(int), total(xs, 0) = sum(xs)",
    "two steps at once": "def odds([]) = []; def odds([x]) = [x]; def odds(x :: _ :: xs) = x :: odds(xs); "
    "forall xs: list(int), 2*len(odds(xs)) <= len(xs) + 1",
    "a count": "def copies(0, x: int) = []; def copies(n+1, x: int) = x :: copies(n, x); "
    "forall n: nat, forall x: int, len(copies(n, x)) = n",
    "a number and a list": "def take(0, xs) = []; def take(n+1, []) = []; def take(n+1, x :: xs) = x :: take(n, xs); "
    "forall n: nat, forall xs: list(int), len(take(n, xs)) = min(n, len(xs))",
    "a measure": QUICK + "forall xs: list(int), len(q(xs)) = len(xs)",
    "a measure of two lists": "def zig([], ys: list(int)) = ys; def zig(x :: xs, []) = x :: xs; "
    "def zig(x :: xs, y :: ys) = if x > y then x :: zig(xs, y :: ys) else y :: zig(x :: xs, ys); "
    "forall xs ys: list(int), sum(zig(xs, ys)) = sum(xs) + sum(ys)",
    "the size of a tree": TREE + "def comb(Leaf) = []; def comb(Node(Leaf, x, r)) = x :: comb(r); "
    "def comb(Node(Node(a, y, b), x, r)) = flat(a) ++ [y] ++ comb(Node(b, x, r)); forall t: T, comb(t) = flat(t)",
    "a lexicographic measure": NAT + "def walk(Z, Z) = 0; def walk(a, S(b)) = 1 + walk(a, b); "
    "def walk(S(a), Z) = 1 + walk(a, S(S(Z))); forall a b: N, walk(a, b) >= 0",
    "a maximum and a sign": TREE + "def high(Leaf) = 0; def high(Node(l, _, r)) = 1 + max(high(l), high(r)); "
    "def big(Leaf) = 0; def big(Node(l, _, r)) = 1 + big(l) + big(r); forall t: T, high(t) <= big(t)",
    "a list with its length": "def cut(0, xs) = []; def cut(n+1, []) = []; def cut(n+1, x :: xs) = x :: cut(n, xs); "
    "forall xs: list(int), cut(len(xs), reverse(xs)) = reverse(xs)",
    "all members": INSERT + "forall xs: list(int), (forall x in xs, x > 0) -> (forall x in order(xs), x > 0)",
    "real members": "forall xs: list(real), sum(x in xs, 2*x) = 2*sum(xs)",
    "a type that holds a list of itself": "type R = Tip | Wrap(R, list(R)); def depth(Tip) = 0; "
    "def depth(Wrap(r, _)) = 1 + depth(r); forall r: R, depth(r) >= 0",
}


@pytest.mark.parametrize("claim", CLAIMS.values(), ids=CLAIMS)
def test_proves(claim):
    assert_proved(claim, using="structures")


def test_the_first_attempt_is_a_prover_of_its_own():
    assert_proved(CLAIMS["a lemma for each case"], using="shapes")
    assert_not_proved(NAT + "forall a b: N, add(a, b) = add(b, S(a))", using="shapes")


def test_a_conditional_lemma_is_filed_as_a_theorem_of_its_own():
    theorem, session = attempt(INSERT + "forall xs: list(int), falls(order(xs))", using="structures")
    (lemma,) = session.lemmas_for(theorem.proof)
    assert plain(lemma.claim).endswith("falls(xs) -> falls(put(x, xs))")


def test_a_known_theorem_is_cited_and_not_proved_again():
    known = assert_proved(INSERT + "forall x: int, forall xs: list(int), len(put(x, xs)) = len(xs) + 1", "structures")
    theorem, session = attempt(INSERT + "forall xs: list(int), len(order(xs)) = len(xs)", "structures", known=[known])
    assert known.statement.name in theorem.proof
    assert not session.lemmas_for(theorem.proof)


@pytest.mark.parametrize("seed", range(2))
def test_random_folds_have_their_formulas_and_no_others(seed):
    a, b, c = random.Random(seed).sample(range(2, 9), 3)
    fold = f"def f([]) = {c}; def f(x :: xs) = {a}*x + {b} + f(xs); forall xs: list(int), f(reverse(xs)) = "
    assert_proved(fold + f"{a}*sum(xs) + {b}*len(xs) + {c}", using="structures")
    assert_not_proved(fold + f"{a}*sum(xs) + {b}*len(xs) + {c + 1}", using="structures")


def test_a_claim_about_numbers_alone_is_declined():
    assert attempt("forall n: nat, n < 2^n", using="structures")[1].checks == 0


@pytest.mark.parametrize("member", ["int", "real"])
def test_each_law_of_lists_is_what_its_lemma_states(member):
    claim = (
        f"forall xs ys: list({member}), forall a: {member}, forall n: nat, a in xs and (forall x in xs, x > a) and "
        "(exists x in xs, x < a) and n in 1..n and sort(xs) = reverse(xs) ++ [y for x in xs, y in [x, a]] and "
        "len([2*x for x in xs]) + len([x for x in xs if x > a]) + count(x in xs, x = a) = xs[n] + sum(xs) + prod(xs)"
    ) + (" + min(xs) + max(xs)" if member == "int" else "")
    sequent = Sequent.of(lower(read_claim(claim)))
    xs, ys, a, _ = sequent.variables
    shapes = [
        nil(a.sort),
        cons(a, nil(a.sort)),
        cons(a, cons(a, ys)),
        op("append", xs, ys),
        op("reverse", xs),
        op("sort", xs),
    ]
    terms = [
        node for node in subterms(sequent.conclusion) if list_of(node) or getattr(node, "name", "") in ("sort", "range")
    ]
    found = {law for term in terms for shape in (xs, *shapes) for law in laws.about(replaced(term, xs, shape))}
    one_of_each = {law.citation.lemma: law for law in sorted(found, key=repr)}
    assert len(one_of_each) > 45
    assert_accepted(*(law.general() for law in one_of_each.values()))
