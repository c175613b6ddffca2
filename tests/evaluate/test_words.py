"""The automata for counts of words."""

from itertools import islice

import pytest

from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.words.automaton import automaton_of
from lakatos.evaluate.words.machine import counted_words, machine_for
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.lowering import lower_function
from lakatos.kernel.terms import Call, subterms
from lakatos.language.read.parser import read_claim
from random_words import random_count


def defined(count):
    claim = read_claim(f"def a(n: nat) = {count}\na(0) = 0")
    return next(node.function for node in subterms(claim) if isinstance(node, Call))


def automaton(function):
    machine = machine_for(counted_words(lower_function(function).equations[0].body, compile_term), compile_term)
    return machine.first, automaton_of(machine, compile_term, 20_000)


@pytest.mark.parametrize("seed", range(30))
def test_an_automaton_agrees_with_plain_enumeration(seed):
    function = defined(random_count(seed))
    first, found = automaton(function)
    places = range(first, max(first + 1, 6))
    assert list(islice(found.totals(), len(places))) == [interpret(function(n)) for n in places]


@pytest.mark.parametrize(
    "condition",
    ["w = reverse(w)", "forall i in 0..n-1, w[i] <= w[n-1-i]", "sum(w) = count(v in w, v = 0)", "2*sum(w) = n"],
)
def test_a_condition_that_needs_unbounded_memory_has_no_automaton(condition):
    with pytest.raises(IrregularError):
        automaton(defined(f"count(w in words(n, 0..1), {condition})"))
