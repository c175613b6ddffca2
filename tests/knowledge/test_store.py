import sqlite3
from types import SimpleNamespace

import psutil
import pytest

from commands import sql
from lakatos.errors import InputError, SetupError
from lakatos.kernel.gate import Gate
from lakatos.kernel.terms import op
from lakatos.knowledge.store import Store
from lakatos.language.concepts import concepts
from lakatos.language.read.parser import read_claim
from lakatos.outcomes import Witness
from proving import shared_checker

DOUBLING = "def a(0) = 1; def a(n + 1) = 2*a(n); "


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, create=True) as opened:
        yield opened


def theorem(text, proof="intros\nomega"):
    return Gate(shared_checker()).admit(read_claim(text), proof)


def test_a_claim_is_stored_once_up_to_renaming(store):
    first = store.add(read_claim("forall n: int, 2 | n*(n + 1)"), "conjecture")
    again = store.add(read_claim("forall k: int, 2 | k*(k + 1)"), "claim", "pronic")
    assert (again.id, again.claim, again.name, again.kind) == (first.id, first.claim, "pronic", "claim")


def test_only_a_theorem_makes_a_claim_proved(store):
    real = theorem("forall n: int, n < n + 1")
    with pytest.raises(TypeError):
        store.admit(SimpleNamespace(**vars(real)), "forger")
    assert store.ranked("proved") == []
    store.admit(real, "omega")
    assert [record.claim for record in store.ranked("proved")] == ["forall n: int, n < n + 1"]


def test_an_edited_definition_inherits_nothing(store):
    store.admit(theorem(DOUBLING + "a(n) < a(n) + 1"), "omega")
    edited = read_claim(DOUBLING.replace("2*", "3*") + "a(n) < a(n) + 1")
    assert store.add(edited, "claim").verdict == "open"
    assert store.theorems_about(concepts(edited), 10) == {}
    assert len(store.theorems_about(concepts(read_claim(DOUBLING + "a(0) = 1")), 10)) == 1


def test_lean_outweighs_a_stored_counterexample_and_nothing_outweighs_lean(store):
    proved = theorem("forall n: int, n < n + 1")
    identity = store.add(proved.claim, "claim").id
    store.refute(identity, Witness({"n": "0"}))
    store.admit(proved, "omega")
    record = store.claim(identity)
    assert (record.verdict, record.witness, record.evidence["withdrawn"]) == ("proved", None, "refuted")
    with pytest.raises(SetupError, match="yet it has a counterexample"):
        store.refute(identity, Witness({"n": "0"}))


def test_a_claim_whose_printed_form_reads_as_another_is_not_stored(store):
    """Two definitions of one name cannot both be printed under it."""
    sides = [read_claim(f"def a(n) = {body}; a(1) = 1").args[0] for body in ("n", "n^2")]
    with pytest.raises(InputError, match="does not read back"):
        store.add(op("eq", *sides), "claim")
    assert store.select("1") == []


def test_a_failed_transaction_leaves_nothing(store):
    with pytest.raises(KeyError), store.database.transaction():
        store.add(read_claim("1 = 1"), "claim")
        raise KeyError
    assert store.select("1") == []


def test_an_altered_claim_is_never_handed_out(store, tmp_path):
    identity = store.add(read_claim("1 = 2"), "claim").id
    sql(tmp_path, "UPDATE claims SET source = '1 = 1'")
    with pytest.raises(SetupError, match="altered"):
        store.formula(identity)


def test_reading_makes_no_workspace(tmp_path):
    with pytest.raises(InputError, match="no workspace"):
        Store(tmp_path / "absent")
    assert list(tmp_path.iterdir()) == []


def test_a_workspace_on_a_network_folder_gives_up_its_write_ahead_log_for_good(tmp_path, monkeypatch):
    def journal_on(file_system):
        mounts = {"/": "ext4", str(tmp_path.resolve()): file_system}
        disks = [SimpleNamespace(mountpoint=path, fstype=kind, opts="rw") for path, kind in mounts.items()]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
        with Store(tmp_path, create=True) as store:
            store.add(read_claim("1 = 1"), "claim")
            return store.database.column("PRAGMA journal_mode")[0]

    assert [journal_on(each) for each in ("xfs", "ext4", "nfs4", "ext4")] == ["wal", "wal", "delete", "delete"]


def newer(path):
    with Store(path.parent, create=True):
        pass
    sql(path.parent, "PRAGMA user_version = 99")


def foreign(path):
    sqlite3.connect(path, isolation_level=None).execute("CREATE TABLE diary (day)").connection.close()


def truncated(path):
    with Store(path.parent, create=True):
        pass
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (newer, "upgrade Lakatos"),
        (foreign, "not a Lakatos workspace"),
        (truncated, "damaged"),
        (lambda path: path.write_bytes(b"not a database" * 100), "damaged"),
    ],
)
def test_a_newer_or_damaged_workspace_is_refused_and_left_untouched(tmp_path, spoil, message):
    spoil(path := tmp_path / "lakatos.sqlite")
    before = path.read_bytes()
    with pytest.raises(SetupError, match=message):
        Store(tmp_path, create=True)
    assert path.read_bytes() == before
