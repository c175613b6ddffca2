"""Where the challenger spends its share of a run."""

import pytest

from lakatos.agents.board import Board
from lakatos.agents.challenger import Challenger
from lakatos.knowledge.store import Store
from lakatos.knowledge.theories import Subject, count_round, enrol, file_under
from lakatos.language.read.parser import read, read_claim

SUBJECT = Subject("both", read("explore fib, lucas").explore)


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, create=True) as store:
        enrol(store, SUBJECT)
        yield store


@pytest.fixture
def challenger(store):
    return Challenger(Board(store, "discover"))


def file(store, text, verdict):
    identity = store.add(read_claim(text), "conjecture").id
    store.database.execute("UPDATE claims SET verdict = ? WHERE id = ?", verdict, identity)
    file_under(store, SUBJECT.key, identity)


def test_the_concept_with_fewest_theorems_goes_a_round_ahead(store, challenger):
    assert challenger.neglected([SUBJECT]) == []
    file(store, "forall n: nat, gcd(fib(n), fib(n + 1)) = 1", "proved")
    count_round(store, SUBJECT, fruitful=True)
    (specialist,) = challenger.neglected([SUBJECT])
    assert (specialist.concepts, specialist.beside) == (("lucas",), ("fib",))
    assert (specialist.round, specialist.queue) == (2, SUBJECT.key)


def test_attacks_are_not_due_while_new_conjectures_pay_better(store, challenger):
    file(store, "forall n: nat, fib(n) < 2^n", "open")
    assert [challenger.is_due([SUBJECT], gained) for gained in (2, 1)] == [False, True]


def test_an_open_conjecture_is_attacked_again_only_when_the_graph_has_grown(store, challenger):
    file(store, "forall n: nat, fib(n) < 2^n", "open")
    assert [challenger.attack([SUBJECT]) for _ in range(2)] == [1, 0]
    file(store, "forall n: nat, fib(n) >= 0", "proved")
    assert challenger.attack([SUBJECT]) == 1
