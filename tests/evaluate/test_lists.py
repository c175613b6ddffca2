"""Lists, data, unknown functions and counts, beside known numbers."""

import pickle
from fractions import Fraction
from itertools import islice

import pytest

from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.evaluator import QUICK, TooCostlyError, UndecidedError, UndefinedError, evaluate
from lakatos.evaluate.spelling import exact_term, spell
from lakatos.evaluate.values import Table, has_sort
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.language.read.parser import read, read_claim
from lakatos.language.sequent import Sequent

TREE = (
    "type Tree = Leaf | Node(Tree, int, Tree); "
    "def flat(Leaf) = []; def flat(Node(l, x, r)) = flat(l) ++ [x] ++ flat(r); "
    "def full(0) = Leaf; def full(n+1) = Node(full(n), n, full(n)); "
)


def outcome(run, term, **options):
    try:
        return run(term, **options)
    except UndefinedError:
        return "undefined"
    except UndecidedError:
        return "undecided"


@pytest.mark.parametrize(
    "text",
    [
        "reverse(1 :: [2] ++ 3..5) = [5, 4, 3, 2, 1] and sort([3, 1/2, 2]) = [1/2, 2, 3] and 3..2 = []",
        "[x*y for x in 1..3, y in x..3 if x != y] = [2, 3, 6]",
        "divisors(28) = [1, 2, 4, 7, 14, 28] and digits(0, 2) = [] and digits(11, 2) = [1, 0, 1, 1]",
        "sum(digits(7^500, 10)) = digitsum(7^500) and len(digits(10^300, 10)) = 301",
        "min([3, 1, 2]) = 1 and max([sqrt(2), 7/5]) = sqrt(2) and prod([2, 3/4]) = 3/2",
        "10^30 in 1..10^40 and not (1/2 in 0..10^40) and len(1..10^40) = 10^40",
        "[p for p in partitions(4) if len(p) > 1] = [[1, 1, 1, 1], [2, 1, 1], [2, 2], [3, 1]]",
        "[w for w in words(2, words(1, 0..1)) if w[0] != w[1]] = [[[0], [1]], [[1], [0]]]",
        "len(partitions(100)) = 190569292 and count(p in partitions(60), len(p) = 7) = 23961",
        "len(words(40, 0..3)) = 4^40 and len(words(2, words(0, 1..0))) = 1 and len(words(3, 1..0)) = 0",
        "count(w in words(60, 0..1), forall i in 0..58, w[i] + w[i+1] < 2) = fib(62)",
        "count(p in permutations(0..11), forall i in 0..11, p[i] != i) = 176214841",
        "count(w in words(30, 0..3), w = sort(w)) = binomial(33, 3)",
        "count(w in words(12, 0..2), forall i in 0..11, w[(i + 1) % 12] != w[i]) = 2^12 + 2",
        "count(m in words(12, words(2, 0..1)), (forall r in m, sum(r) < 2) and (forall i in 1..11, forall j in 0..1, "
        "m[i][j] + m[i-1][j] < 2)) = 47321",
        "count(c in compositions(24), forall x in c, x <= 2) = fib(25)",
        "count(s in subsets(1..20), forall i in 1..len(s)-1, s[i] > s[i-1] + 1) = fib(22)",
        "exists p in permutations(0..9), forall i in 0..9, forall j in 0..i-1, abs(p[i] - p[j]) != i - j",
        "forall w in words(40, 0..2), w = sort(w) and w[1] = 2 -> w[39] = 2",
        "exists k in 1..10^30, k^2 > 50",
        "sum(d | 360, totient(d)) = 360",
        "count(a in 1..12, b in a..12, c in b..12, a + b + c = 12 and a + b > c) = 3",
        "least(k >= 90, prime(k)) = 97 and least(k >= 0, k^2 > 10^30) = 10^15 + 1 and least(k >= -500, k > -7) = -6",
        "least(k >= 0, 1/k < 1) = 2",
        TREE + "flat(full(2)) = [0, 1, 0] and full(3) != full(2) and len(flat(full(12))) = 4095",
        "def size([]) = 0; def size(x :: xs) = 1 + size(xs); size(1..3000) = 3000",
        "def d([], ys: list(int)) = len(ys); def d(xs, []) = len(xs); def d(x :: xs, y :: ys) = "
        "min(1 + d(xs, y :: ys), 1 + d(x :: xs, ys), d(xs, ys) + abs(x - y)); d(1..40, 2..41) = 2",
        "exists xs: list(int), len(xs) = 2 and sum(xs) = 1",
        "type Side = Left | Right; not (exists s: Side, s != Left and s != Right)",
    ],
)
def test_a_true_statement_is_true(text):
    assert evaluate(read_claim(text)) is True


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[1, 2][2] = 0", "undefined"),
        ("[1, 2][-1] = 2", "undefined"),
        ("min(1..0) = 0", "undefined"),
        ("least(k >= 0, k^2 < 0) = 0", "undefined"),
        ("exists x in [1/k for k in -1..1], x < 0", "undefined"),
        ("exists k in 0..1, 1/k = 1", True),
        ("exists k in 0..1, 1/k = 2", "undefined"),
        ("count(w in words(30, 0..1), w[0] = 0 or 1/w[29] = 1) = 0", "undefined"),
        ("count(w in words(30, 0..1), 1/w[0] = 1 and w[29] = 2) = 0", True),
        ("count(w in words(30, 0..1), 1/w[0] = 1 and w[29] = 1) = 0", "undefined"),
        ("def f(xs: list(nat)) = len(xs); f([1, -1]) = 2", "undefined"),
        ("exists xs: list(int), len(xs) < 0", "undecided"),
    ],
)
def test_what_is_undefined(text, expected):
    assert outcome(evaluate, read_claim(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "words(40, 0..3)[0] = []",
        "reverse(1..10^9) = []",
        "subsets(1..40)[0] = []",
        "count(w in words(10^9, 0..1), w[0] = 0) = 0",
        "count(k in 1..10^30, odd(k)) = 0",
        "def d(0) = [1]; def d(n+1) = d(n) ++ d(n); len(d(60)) = 0",
        "def big(n: nat) = 2^n; reverse([big(10^6) for k in 1..10^4]) = []",
        TREE + "full(80) = full(80)",
    ],
)
def test_what_is_too_long_is_refused(text):
    with pytest.raises(TooCostlyError):
        evaluate(read_claim(text))


def test_a_search_without_end_is_cut_short():
    with pytest.raises(TooCostlyError):
        evaluate(read_claim("least(k >= 1, odd(k) and sigma(k) = 2*k) = 0"), allowance=QUICK)


def test_an_unknown_function_is_a_table_or_a_definition():
    sequent = Sequent.of(read_claim("forall f: nat -> int, forall n: int, sum(k = 0..2, f(k + n)) = 9"))
    f, n = sequent.variables
    table = Table({(1,): 7}, 1)
    for given in table, read("def g(k: nat) = 2*k + 1").functions["g"], lambda k: 3:
        assert evaluate(sequent.conclusion, {f: given, n: 0}) is True
        assert outcome(evaluate, sequent.conclusion, point={f: given, n: -1}) == "undefined"
    assert outcome(evaluate, sequent.conclusion, point={f: Table({}, Fraction(1, 2)), n: 0}) == "undecided"


def test_small_values_are_distinct_and_read_back():
    (tree,) = Sequent.of(read_claim(TREE + "forall t: Tree, t = t")).variables
    for sort in tree.sort, ListOf(tree.sort), ListOf(ListOf(Scalar.NAT)), ListOf(Scalar.RAT):
        values = list(islice(small_values(sort), 40))
        assert len(set(values)) == 40 and pickle.loads(pickle.dumps(values)) == values
        assert all(has_sort(value, sort) and evaluate(exact_term(value, sort)) == value for value in values)
        assert evaluate(read_claim(f"{TREE}{spell(values[-1])} = {spell(values[-1])}").args[0]) == values[-1]
