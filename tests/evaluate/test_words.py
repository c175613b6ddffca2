"""The automata for counts of words."""

from itertools import islice

import pytest

from lakatos.evaluate.evaluator import UndefinedError, compile_term, evaluate
from lakatos.evaluate.words.automaton import automaton_of
from lakatos.evaluate.words.machine import counted_words, machine_for
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.lowering import lower_function
from lakatos.kernel.terms import Call, subterms
from lakatos.language.read.parser import read_claim
from random_words import random_count

DEFINITIONS = """
def before([], _) = true
def before(_, []) = false
def before(u :: us, v :: vs) = u < v or (u = v and before(us, vs))
def rises([]) = 0
def rises([_]) = 0
def rises(x :: y :: rest) = (if x < y then 1 else 0) + rises(y :: rest)
def gradual(w: list(int)) = forall i in 0..len(w)-1, w[i] = 0 or (exists j in 0..i-1, w[j] = w[i] - 1)
def smooth(r: list(int)) = forall i in 1..len(r)-1, abs(r[i] - r[i-1]) != 2
def run([], s: nat) = s
def run(c :: cs, s: nat) = run(cs, (2*s + c) % 5)
def squares([]) = 1
def squares(c :: cs) = (c + squares(cs)^2) % 5
def binary([]) = 0
def binary(c :: cs) = c + 2*binary(cs)
def changes([], last: int) = 0
def changes(c :: cs, last: int) = (if c != last then 1 else 0) + changes(cs, c)
def balance([]) = 0
def balance(c :: cs) = if c = 1 then balance(cs) + 1 else balance(cs) - 1
def short([], k: nat) = true
def short(c :: cs, k: nat) = if c = 1 then short(cs, k + 1) and k < 2 else short(cs, 0)
def paired([]) = true
def paired([x]) = x = 0
def paired(x :: y :: rest) = x <= y and paired(rest)
def apart([]) = true
def apart(c :: cs) = (len(cs) < 2 or c != cs[1]) and apart(cs)
def evens([]) = true
def evens(c :: cs) = if c = 1 then odds(cs) else evens(cs)
def odds([]) = false
def odds(c :: cs) = if c = 1 then evens(cs) else odds(cs)
def carry([], _, k: int) = k
def carry(_, [], k: int) = k
def carry(x :: xs, y :: ys, k: int) = carry(xs, ys, (x + y + k) // 2)
"""
SHAPES = [
    "count(m in words(n, words(2, 0..1)), before([r[0] for r in m], [r[1] for r in m]))",
    "count(w in words(n, 0..2), rises(w) <= 1)",
    "count(m in words(n, words(2, 0..1)), gradual([v for r in m, v in r]))",
    "count(w in words(n, 0..3), smooth([w[i] for i in 0..n-1 if w[i] != 1]))",
    "count(w in words(n, 0..2), run(w, 0) in [1, 2])",
    "count(w in words(n, 0..2), squares(w) != 2 and even(sum(w)))",
    "count(w in words(n, 0..1), 3 | binary(w))",
    "count(w in words(n, 0..2), 2 >= changes(w, 0))",
    "count(w in words(n, 0..1), short(w, 0))",
    "count(w in words(n, 0..2), paired(w))",
    "count(w in words(n, 0..1), apart(w) or odds(1 :: w))",
    "count(m in words(n, words(2, 0..1)), carry([r[0] for r in m], [r[1] for r in m], 0) = 1)",
]


def defined(count):
    claim = read_claim(f"{DEFINITIONS}def a(n: nat) = {count}\na(0) = 0")
    return next(node.function for node in subterms(claim) if isinstance(node, Call))


def automaton(function):
    machine = machine_for(counted_words(lower_function(function).equations[0].body, compile_term), compile_term)
    return machine.first, automaton_of(machine, compile_term, 20_000)


@pytest.mark.parametrize("count", [*map(random_count, range(30)), *SHAPES])
def test_an_automaton_agrees_with_plain_enumeration(count):
    function = defined(count)
    first, found = automaton(function)
    places = range(first, max(first + 1, 6))
    assert list(islice(found.totals(), len(places))) == [interpret(function(n)) for n in places]


@pytest.mark.parametrize(
    "condition",
    [
        "w = reverse(w)",
        "forall i in 0..n-1, w[i] <= w[n-1-i]",
        "sum(w) = count(v in w, v = 0)",
        "2*sum(w) = n",
        "balance(w) <= 1",
        "changes(w, 0) = binary(w)",
    ],
)
def test_a_condition_that_needs_unbounded_memory_has_no_automaton(condition):
    with pytest.raises(IrregularError):
        automaton(defined(f"count(w in words(n, 0..1), {condition})"))


def test_a_far_value_comes_from_the_automaton():
    at_most_two = defined("count(m in words(n, words(2, 0..1)), count(r in m, r[0] < r[1]) <= 2)")
    assert evaluate(at_most_two(300)) == 3**300 + 300 * 3**299 + 300 * 299 // 2 * 3**298


def test_a_far_count_of_a_recursion_comes_from_the_automaton():
    multiples_of_five = defined("count(w in words(n, 0..1), run(w, 0) = 0)")
    assert evaluate(multiples_of_five(200)) == (2**200 - 1) // 5 + 1


@pytest.mark.parametrize(
    "condition",
    ["p[i] - i in [-2, 1, 3]", "abs(p[i] - i - 1) <= 2", "p[i] != i", "p[i] <= 2*i + 1 and p[i] >= i"],
)
def test_permutations_are_counted_as_by_enumeration(condition):
    function = defined(f"count(p in permutations(1..n), forall i in 0..n-1, {condition})")
    assert evaluate(function(7)) == interpret(function(7))


def test_a_far_count_of_permutations_comes_from_the_automaton():
    swaps = defined("count(p in permutations(0..n-1), forall i in 0..n-1, abs(p[i] - i) <= 1)")
    assert evaluate(swaps(99)) == 354224848179261915075


@pytest.mark.parametrize(
    "total",
    [
        "sum([2^count(v in w, v = 0)*w[0]^2 for w in words(n, -1..1) if sum(w) = 0])",
        "sum(w in words(n + 1, 0..1), count(i in 1..n, w[i-1] < w[i])^2)",
        "count(w in words(2*n - 6, 0..1), sum(w) = count(i in 1..2*n-7, w[i-1] = w[i]))",
    ],
)
def test_heights_and_weights_agree_with_plain_enumeration_and_reach_farther(total):
    function = defined(total)
    assert evaluate(function(7)) == interpret(function(7))
    assert evaluate(function(40)) > evaluate(function(39))


@pytest.mark.parametrize(
    "total",
    [
        "sum(w in words(n, [-1, 1]), 60 // sum(w)^2)",
        "sum([sum(i = 0..n-1, 6 // (sum(j = 0..i, w[j]) + 3)) for w in words(n, [-1, 1]) if sum(w) > 3])",
    ],
)
def test_a_weight_may_be_undefined_at_words_that_are_not_counted(total):
    function = defined(total)
    assert [evaluate(function(n)) for n in (7, 9)] == [interpret(function(n)) for n in (7, 9)]


def test_a_count_that_is_undefined_at_one_word_has_no_value():
    with pytest.raises(UndefinedError):
        evaluate(defined("count(w in words(n, 0..1), w[0] = 0 or w[n] = 1)")(9))
    with pytest.raises(UndefinedError):
        evaluate(defined("sum([w[n - sum(w)] for w in words(n, 0..1) if sum(w) < 2])")(9))
