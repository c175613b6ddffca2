"""The prover `words`."""

import pytest

from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import Call, subterms
from lakatos.language.read.parser import read_claim
from lakatos.prove.counting.words.counts import Count
from proving import assert_not_proved, assert_proved
from random_words import random_count

SPARSE = "def a(n: nat) = count(w in words(n, 0..1), forall i in 1..n-1, w[i-1] + w[i] < 2)\n"
GRID = "def a(n: nat) = count(m in words(n, words(2, 0..1)), m[0][0] = 1 and count(r in m, r[0] = r[1]) <= 1)\n"
SHUFFLES = "def a(n: nat) = count(p in permutations(1..n), forall i in 1..n, p[i-1] - i in [-2, 0, 1])\n"
ORDERED = """def before([], _) = true
def before(_, []) = false
def before(u :: us, v :: vs) = u < v or (u = v and before(us, vs))
def a(n: nat) = count(m in words(n, words(2, 0..1)), before([r[0] for r in m], [r[1] for r in m]))
"""
ALTERNATING = """def kept(w: list(int)) = [w[i] for i in 0..len(w)-1 if w[i] != 0]
def changing(r: list(int)) = forall i in 0..len(r)-2, r[i] != r[i+1]
def a(n: nat) = count(w in words(n, -1..1), changing(kept(w)))
"""
WIDE = "def a(n: nat) = count(m in words(2, words(n, 0..1)), m[0] = sort(m[0]) and m[0] != m[1])\n"
HALF = "def a(n: nat) = count(w in words(n + 1, 0..1), forall i in 1..n, w[i-1] + w[i] < 2)/2\n"
CARRIED = """def run([], s: int) = s
def run(c :: cs, s: int) = run(cs, [[0, 1], [2, 0], [1, 2]][s][c])
def a(n: nat) = count(w in words(n, 0..1), run(w, 0) = 0)
"""
FROM_THE_RIGHT = """def value([]) = 0
def value(c :: cs) = c + 2*value(cs)
def a(n: nat) = count(w in words(n, 0..1), 3 | value(w))
"""
PEEKING = """def sparse([]) = true
def sparse(c :: cs) = (cs = [] or c + cs[0] < 2) and sparse(cs)
def a(n: nat) = count(w in words(n, 0..1), sparse(w))
"""
RESPELLED = [
    "forall i in 0..n-2, w[i] = w[i+1] -> not (exists j in i+2..n-1, w[j] > w[i])",
    "exists i in 0..n-1, exists j in i+1..n-1, exists k in j+1..n-1, w[i] < w[k] < w[j]",
    "forall i in 0..n-1, forall j in 0..n-1, w[i] + 2*w[j] != 4",
    "forall i in 0..n-1, w[i] <= 1 + max([-1] ++ [w[j] for j in 0..i-1])",
    "n > 0 and min(w) = 1",
    "forall i in 0..n-1, count(j in 0..n-1, abs(i - j) = 1 and w[i] = w[j]) <= 1",
]


@pytest.mark.parametrize(
    "text",
    [
        SPARSE + "forall n: nat, a(n + 2) = a(n + 1) + a(n)",
        WIDE + "forall n: nat, a(n) = (n + 1)*(2^n - 1)",
        HALF + "forall n: nat, n >= 2 -> a(n) = a(n - 1) + a(n - 2)",
        "def a(n: nat) = count(w in words(n + 1, 0..2), w = sort(w))/3\nforall n: nat, (n + 2)*(n + 3)/6 = a(n)",
        "forall n: nat, count(w in words(n, 0..1), forall i in 0..n-1, forall j in i+1..n-1, w[i] <= w[j]) = n + 1",
        SPARSE + "forall n: nat, fib(n + 2) = a(n)",
        GRID + "forall n: nat, n >= 1 -> a(n) = (n + 1) * 2^n / 2",
        "forall n: nat, count(w in words(n, 0..1), sum(w) <= 2) = (n^2 + n + 2)/2",
        ORDERED + "forall n: nat, n >= 1 -> a(n + 1) = 4*a(n) - 2^n",
        SHUFFLES + "forall n: nat, a(n + 3) = a(n + 2) + a(n)",
        ALTERNATING + "forall n: nat, n >= 2 -> a(n) = 3*a(n-1) - 2*a(n-2)",
        CARRIED + "forall n: nat, a(n + 3) = 2*a(n + 2) + a(n + 1) - 2*a(n)",
        FROM_THE_RIGHT + "forall n: nat, a(n + 3) = 2*a(n + 2) + a(n + 1) - 2*a(n)",
        PEEKING + "forall n: nat, a(n + 2) = a(n + 1) + a(n)",
    ],
)
def test_proves(text):
    assert_proved(text, using="words")


@pytest.mark.parametrize(
    "text",
    [
        SPARSE + "forall n: nat, a(n + 2) = 2*a(n + 1) - a(n)",
        SPARSE + "forall n: nat, a(n) = n + 1",
        HALF + "forall n: nat, a(n) = fib(n + 3)",
        CARRIED + "forall n: nat, a(n + 2) = a(n + 1) + a(n)",
        FROM_THE_RIGHT + "forall n: nat, a(n + 3) = 2*a(n + 2) + a(n + 1) - a(n)",
        SHUFFLES + "forall n: nat, a(n + 3) = a(n + 1) + a(n)",
        "def a(n: nat) = count(w in words(n, 0..1), sum(w) < 40)\nforall n: nat, a(n + 1) = 2*a(n)",
        "def a(n: nat) = count(w in words(n, 0..1), w[0] = 0)\nforall n: nat, a(n + 2) = 2*a(n + 1) + 0*a(n)",
    ],
)
def test_does_not_prove_what_is_false_or_undefined(text):
    assert_not_proved(text, using="words")


@pytest.mark.parametrize("condition", RESPELLED)
def test_a_condition_that_looks_ahead_gets_an_automaton_that_counts_rightly(condition):
    claim = lower(read_claim(f"def a(n: nat) = count(w in words(n, 0..2), {condition})\na(n) >= 0"))
    call = next(node for node in subterms(claim) if isinstance(node, Call))
    enumerated = compile_term(call, call.args)(6)  # words this short are listed one by one
    assert Count.of(call, call.args[0]).values(6, 7) == {6: enumerated}


@pytest.mark.parametrize("seed", [1, 3])
def test_proves_the_recurrence_of_a_random_count_and_not_its_twin(seed):
    definition = f"def a(n: nat) = {random_count(seed)}\n"
    call = next(node for node in subterms(lower(read_claim(definition + "a(n) >= 0"))) if isinstance(node, Call))
    start, weights = Count.of(call, call.args[0]).shortest
    earlier = " + ".join(["0", *(f"({weight})*a(n - {lag})" for lag, weight in weights.items())])
    claim = f"{definition}forall n: nat, n >= {start + 1} -> a(n) = {earlier}"
    assert_proved(claim, using="words")
    assert_not_proved(f"{claim} + a(n - 1)", using="words")
