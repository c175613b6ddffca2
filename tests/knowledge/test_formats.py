"""A workspace of each released format opens whole. A new format adds its own file here."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from commands import objects, sql
from lakatos import InputError, Workspace
from lakatos.explorer.pages import Pages
from lakatos.knowledge.database import FILE_NAME, FORMAT_VERSION
from lakatos.knowledge.store import Store


def restored(folder, name):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(Path(__file__).with_name(f"{name}.sql").read_text(encoding="utf-8"))
    return Workspace(folder)


def verdicts_by_name(workspace):
    return {claim.name: claim.verdict for claim in workspace.list() if claim.name}


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_released_workspace_opens_whole(tmp_path, version):
    workspace = restored(tmp_path, f"format_{version}")
    verdicts, edges = "SELECT id, verdict FROM claims ORDER BY seq", "SELECT * FROM edges"
    before = sql(tmp_path, verdicts), sql(tmp_path, edges)
    assert len(objects("log", "--workspace", tmp_path)) == sql(tmp_path, "SELECT count(*) FROM traces")[0][0]

    assert verdicts_by_name(workspace) == {
        "closed": "proved",
        "euler": "refuted",
        "absurd": "proved",
        "perfect": "open",
    }
    (again,) = workspace.prove("def a(0) = 1; def a(k + 1) = 3*a(k) + 2; a(m) = 2*3^m - 1", time=120)
    assert again.id == workspace.show("closed").id  # fingerprints and digests are part of the format
    assert (sql(tmp_path, verdicts)[: len(before[0])], sql(tmp_path, edges)) == before


STANDING = {"closed": "proved", "euler": "refuted", "squares": "refuted"}
REFUSED = {"positive", "bernoulli", "whole"}
"""Their exponents range over the reals."""
ONCE_REFUTED = {"root_of_four", "root_of_nine", "cube_root"}
ONCE_PROVED = {"hundred", "through_definition"}


def test_verdicts_that_a_new_meaning_overturns_are_never_shown(tmp_path, capsys):
    workspace = restored(tmp_path, "format_1_exponents")
    overturned = dict.fromkeys(REFUSED | ONCE_REFUTED | ONCE_PROVED, "open") | {"hundred": "refuted"}
    assert verdicts_by_name(workspace) == STANDING | overturned
    assert "was refuted and is now open: 4^(1/2) = 2" in capsys.readouterr().err
    shown = {claim.name: workspace.show(claim.id) for claim in workspace.list()}
    assert shown["positive"].claim == "forall x: real, 2^x > 0"
    assert "stored as refuted" in shown["positive"].evidence[-1] and "exponent" in shown["positive"].evidence[-1]
    assert capsys.readouterr().err == ""
    with pytest.raises(InputError, match="exponent"):
        workspace.prove("positive")
    with Store(tmp_path) as store:
        for path in "open.html", "concepts.html", f"claims/{shown['positive'].id}.html":
            assert Pages(store).read(path)


def test_verdicts_that_a_new_meaning_overturns_are_settled_again(tmp_path):
    workspace = restored(tmp_path, "format_1_exponents")
    (result,) = workspace.prove("root_of_nine", time=120, jobs=1)
    assert (result.verdict, result.withdrawn[:25]) == ("proved", "it was stored as refuted,")
    verdicts = verdicts_by_name(workspace)
    assert {name: verdicts[name] for name in STANDING} == STANDING
    assert {verdicts[name] for name in ONCE_PROVED} == {"refuted"}
    assert {verdicts[name] for name in REFUSED} == {"open"}
