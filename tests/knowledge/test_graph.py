import pytest

from commands import sql
from lakatos import InputError, Workspace
from lakatos.knowledge import graph
from lakatos.knowledge.listing import Filter, count, described, listed
from lakatos.knowledge.store import Store
from sample import ID, THEOREMS, ids, sample_workspace


@pytest.fixture
def store(tmp_path):
    with Store(sample_workspace(tmp_path)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("wanted", "keys"),
    [
        (Filter("proved"), THEOREMS),
        (Filter("proved", folded=True), [key for key in THEOREMS if key != "corollary"]),
        (Filter("refuted"), ["euler"]),
        (Filter(concept="a"), ["doubling", "tripling"]),
        (Filter("open", concept="totient"), ["open"]),
        (Filter(text="2 * FIB"), ["top", "right"]),
        (Filter(text="summit"), ["top"]),
        (Filter(text="_"), []),
        (Filter(dropped=True), ["unused", "dropped"]),
    ],
)
def test_filters(store, wanted, keys):
    assert [claim.id for claim in listed(store, wanted)] == ids(*keys)
    assert count(store, wanted) == len(keys)


def test_a_corollary_is_not_hidden_under_a_parent_of_another_fate(store):
    store.fold(ID.corollary, ID.open)
    assert ID.corollary in [claim.id for claim in listed(store, Filter("proved", folded=True))]


def test_a_verdict_with_no_standing_proof_is_shown_as_open(store):
    store.withdraw(ID.right, "its proof no longer checks")
    sql(store.database.folder, "UPDATE claims SET verdict = 'proved' WHERE id = ?", ID.open)
    assert [(c.id, c.verdict) for c in listed(store, Filter("open"))] == [
        (i, "open") for i in ids("top", "right", "open")
    ]
    assert count(store, Filter("proved")) == len(THEOREMS) - 2
    shown = Workspace(store.database.folder).show("summit")
    assert (shown.verdict, shown.lean) == ("open", None) and "withdrawn" in shown.evidence[-1]


def test_the_tree_gives_a_shared_ancestor_once_in_full(store):
    first, second = sorted(ids("left", "right"))
    steps = [(ID.top, 0, False), (first, 1, False), (ID.base, 2, False), (second, 1, False), (ID.base, 2, True)]
    assert graph.tree(store, ID.top) == steps


def test_dependents_come_nearest_first_and_without_canaries(store):
    found = graph.dependents(store, ID.base)
    assert {step.id: step.depth for step in found} == {ID.left: 1, ID.right: 1, ID.top: 2, ID.corollary: 2}
    assert [graph.dependents(store, ID.base, limit) for limit in range(1, 6)] == [found[:n] for n in range(1, 6)]
    assert graph.count_dependents(store, ID.base) == 4 and described(store, [ID.base])[ID.base].dependents == 2


def test_a_path_is_found_from_either_end(store):
    chain = ids("corollary", "left", "base")
    assert graph.path(store, ID.base, ID.corollary) == graph.path(store, ID.corollary, ID.base) == chain
    assert graph.path(store, ID.left, ID.right) == []


def test_the_most_used(store):
    assert set(graph.most_used(store, 2)) == {ID.base, ID.left}
    assert set(graph.most_used(store)[2:]) == {ID.right, ID.absurd}


def test_a_reading_order_reaches_the_best_first_and_never_looks_ahead(store):
    order = graph.reading_order(store)
    assert sorted(order) == sorted(ids(*THEOREMS)) and order[3] == ID.top
    assert all(order.index(used) < order.index(each) for each in order for used in store.uses(each))
    assert graph.reading_order(store, limit=5) == order[:5]
    assert graph.reading_order(store, ID.corollary) == ids("base", "left", "corollary")


def test_the_python_interface(store):
    workspace = Workspace(store.database.folder)
    assert [claim.id for claim in workspace.list()] == ids(*THEOREMS, "open", "euler")
    left = workspace.show(ID.left)
    assert (left.depends_on, left.used_by, left.corollary_ids) == ([ID.base], ids("top", "corollary"), [ID.corollary])
    with pytest.raises(InputError, match="no verdict"):
        workspace.list(verdict="true")
