import subprocess
from dataclasses import replace

import pytest

from lakatos.errors import InputError, SetupError
from lakatos.kernel.gate import Gate, Theorem
from lakatos.kernel.translator import translate
from lakatos.knowledge.lake import layout
from lakatos.knowledge.lake.layout import Entry
from lakatos.knowledge.lake.project import write_project
from lakatos.knowledge.lake.verify import verify
from lakatos.language.read.parser import read_claim
from lakatos.lean.build import lake_environment, set_up
from lakatos.lean.checker import Checker
from lakatos.resources import LEAN_PROJECT

DOUBLING = "def d(n: int) = if n <= 0 then 1 else 2*d(n-1)\n"


def bound(k):
    return read_claim(f"forall n: int, n < n + {k}")


@pytest.fixture(autouse=True)
def small_modules(monkeypatch):
    monkeypatch.setattr(layout, "THEOREMS_PER_MODULE", 6)


@pytest.fixture(scope="module")
def entries():
    d = translate(read_claim(DOUBLING + "d(0) = 1")).definitions[0].names[0]
    with Checker() as checker:
        gate = Gate(checker)

        def admit(claim, proof, negated=False):
            theorem = gate.admit(claim, proof, negated=negated)
            assert isinstance(theorem, Theorem), theorem
            return Entry(claim, negated, theorem.statement.name, theorem.statement.text, proof, theorem.uses)

        def step(k, earlier):
            return admit(bound(k), f"intro n\nexact Int.lt_trans ({earlier.name} n) (by omega)")

        start = admit(read_claim(DOUBLING + "d(0) = 1"), f"rw [{d}]\nrfl")
        first, other = admit(bound(1), "intro n\nomega"), admit(bound(5), "intro n\nomega")
        return {
            "start": start,
            "first": first,
            "other": other,
            "second": step(2, first),
            "refuted": admit(read_claim("forall n: int, n/-2 = 1"), "intro h\nhave := h 0\ngrind", negated=True),
            "follower": step(6, other),
            "third": step(3, first),
            "next": admit(read_claim(DOUBLING + "d(1) = 2"), f"rw [{d}]\ngrind [{start.name}]"),
            "idle": admit(bound(9), f"have h := {first.name}\nintro n\nomega"),
        }


@pytest.fixture(scope="module")
def build_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("with a space")


def test_sound_theorems_pass_and_more_of_them_rebuild_only_the_end(entries, build_dir):
    assert verify(list(entries.values())[:7], build_dir) == []
    (built,) = build_dir.rglob("Part001.olean")
    stamp = built.stat().st_mtime_ns
    assert verify(list(entries.values())[::-1], build_dir) == []
    assert built.stat().st_mtime_ns == stamp


def test_every_altered_theorem_is_named(entries, build_dir, tmp_path):
    witness = tmp_path / "witness"
    changes = {
        "first": {"statement_text": "True"},
        "other": {"proof": "intro n\nrfl"},
        "second": {"uses": ()},
        "refuted": {"proof": "exact sorryAx _ false"},
        "third": {"claim": bound(4)},
        "next": {"uses": (entries["start"].name, entries["first"].name)},
        "idle": {"proof": f'intro n\nomega\n#eval IO.FS.writeFile "{witness}" ""'},
    }
    failures = verify([replace(entry, **changes.get(key, {})) for key, entry in entries.items()], build_dir)
    causes = {
        "first": "stored statement",
        "other": "does not check",
        "second": "no such edge",
        "refuted": "sorryAx",
        "follower": f"cites {entries['other'].name}, which fails",
        "third": "another theorem",
        "next": "does not use",
        "idle": "refused",
    }
    assert [failure.name for failure in failures] == [entries[key].name for key in causes]
    for failure, cause in zip(failures, causes.values(), strict=True):
        assert cause in failure.reason
    assert not witness.exists()


def test_a_skipped_kernel_check_would_be_caught_even_past_the_guard(build_dir, monkeypatch):
    monkeypatch.setattr("lakatos.knowledge.lake.verify.screen", lambda _: [])
    claim = read_claim("fib(5) = 6")
    statement = translate(claim)
    cheat = Entry(claim, False, statement.name, statement.text, "set_option debug.skipKernelTC true in decide +kernel")
    (failure,) = verify([cheat], build_dir)
    assert failure.name == statement.name and "leanchecker rejects" in failure.reason


def test_a_build_that_names_no_line_is_traced_by_the_gate(entries, build_dir, monkeypatch):
    monkeypatch.setattr("lakatos.knowledge.lake.verify._named_in", lambda *_: [])
    (failure,) = verify([replace(entries["other"], proof="intro n\nrfl")], build_dir)
    assert failure.name == entries["other"].name and "does not check" in failure.reason


def test_an_export_builds_with_nothing_but_lean(entries, tmp_path):
    write_project([entries["next"], entries["start"]], tmp_path / "out", library=LEAN_PROJECT)
    text = (tmp_path / "out/Proofs/Claims.lean").read_text(encoding="utf-8")
    assert "def d(n: int) = " in text and "/-- `d(1) = 2` -/" in text
    assert not (tmp_path / "out/Lakatos").exists()
    toolchain = set_up().toolchain
    variables = lake_environment(toolchain)
    subprocess.run([toolchain.program("lake"), "build"], cwd=tmp_path / "out", env=variables, check=True)


def test_a_second_export_removes_only_its_own_files(entries, tmp_path):
    write_project(list(entries.values()), tmp_path)
    (tmp_path / "Proofs/Mine.lean").write_text("-- mine")
    write_project([entries["first"]], tmp_path)
    assert sorted(path.name for path in (tmp_path / "Proofs").iterdir()) == ["Claims.lean", "Mine.lean"]
    assert (tmp_path / "Statements/Definitions.lean").exists()


def test_a_foreign_folder_is_left_alone(entries, tmp_path):
    (tmp_path / "lakefile.toml").write_text("mine")
    with pytest.raises(InputError, match="no record of writing"):
        write_project([entries["first"]], tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_two_definitions_whose_names_collide_are_not_merged(entries, tmp_path):
    twin = replace(entries["next"])
    (definition,) = twin.statement.definitions
    vars(twin)["statement"] = replace(twin.statement, definitions=(replace(definition, text="another"),))
    with pytest.raises(SetupError, match="different definition"):
        write_project([entries["start"], twin], tmp_path)


def test_a_damaged_store_is_not_exported(entries, tmp_path):
    with pytest.raises(SetupError, match=f"cites {entries['first'].name}, which is not stored"):
        write_project([entries["second"]], tmp_path)
    assert not any(tmp_path.iterdir())
