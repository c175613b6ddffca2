import pytest

from lakatos.agents.board import Board
from lakatos.errors import InputError
from lakatos.knowledge.lookup import name_claim, resolve
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.language.read.parser import read_claim
from sample import ID, sample_workspace


@pytest.fixture
def store(tmp_path):
    with Store(sample_workspace(tmp_path)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("reference", "identity"),
    [
        (ID.top, ID.top),
        (ID.top[:5].upper(), ID.top),
        (" summit ", ID.top),
        (f"fib_{ID.base}", ID.base),
        (f"Lakatos.fib_{ID.base}", ID.base),
        ("forall k: nat, 0 <= fib(k)", ID.base),
        ("0 < fib(z) + 2*fib(b) + 1", ID.top),
        ("def a(0) = 1; def a(k + 1) = 3*a(k); a(j) < a(j) + 1", ID.tripling),
        ("forall n: nat, n + 0 = n", ID.dropped),
    ],
)
def test_a_claim_is_found(store, reference, identity):
    assert resolve(store, reference).id == identity


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("", "say which"),
        ("sumit", "did you mean `summit`"),
        (ID.canary, "no claim"),
        ("forall n: nat, fib(n) < 0", "not in this workspace"),
        ("a(n) < a(n) + 1", r"(?s)several.*3\*a\(n\).*2\*a\(n\)"),
        ("forall n: int, prime(n^2 + n + 41)", f"(?s)differ from it in their types.*{ID.euler}"),
        ("n^2 + = 3", r"\^"),
        ("%", r"\^"),
        ("' OR 1=1 --", r"\^"),
        ("caf\udce9", r"\^"),
    ],
)
def test_what_finds_no_single_claim_is_explained(store, reference, cause):
    with pytest.raises(InputError, match=cause):
        resolve(store, reference)


def test_a_formula_may_call_the_definitions_of_the_workspace(store):
    stored = store.add(read_claim("def a(0) = 1; def a(n + 1) = 2*a(n); a(n) = 2^n"), "claim")
    assert resolve(store, "a(k) = 2^k") == stored


def test_a_shared_prefix_is_refused(store):
    added = [store.add(read_claim(f"n < n + {k}"), "claim").id for k in range(1, 18)]
    shared = next(each[0] for each in added if sum(other[0] == each[0] for other in added) > 1)
    with pytest.raises(InputError, match="several"):
        resolve(store, shared)


def test_a_name_means_what_was_last_stated_under_it(store):
    board = Board(store, "prove")
    for text in "1 < 2", "2 < 3", "1 < 2":
        board.post(Role.USER, "claim", "stated", claim=store.add(read_claim(text), "claim", "edited").id)
        assert resolve(store, "edited").claim == text


def test_naming_moves_the_name(store):
    name_claim(store, ID.base[:6], "summit")
    assert resolve(store, "summit").id == ID.base and store.claim(ID.top).name is None
    for bad in "two words", "", "<b>", ID.left:
        with pytest.raises(InputError):
            name_claim(store, ID.base, bad)
