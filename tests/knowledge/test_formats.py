"""A workspace of each released format opens whole. A new format adds its own file here."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from commands import objects, sql
from lakatos import Workspace
from lakatos.knowledge.database import FILE_NAME, FORMAT_VERSION


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_released_workspace_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(Path(__file__).with_name(f"format_{version}.sql").read_text(encoding="utf-8"))
    verdicts, edges = "SELECT id, verdict FROM claims ORDER BY seq", "SELECT * FROM edges"
    before = sql(tmp_path, verdicts), sql(tmp_path, edges)
    assert len(objects("log", "--workspace", tmp_path)) == sql(tmp_path, "SELECT count(*) FROM traces")[0][0]

    workspace = Workspace(tmp_path)
    assert {claim.name: claim.verdict for claim in workspace.list() if claim.name} == {
        "closed": "proved",
        "euler": "refuted",
        "absurd": "proved",
        "perfect": "open",
    }
    (again,) = workspace.prove("def a(0) = 1; def a(k + 1) = 3*a(k) + 2; a(m) = 2*3^m - 1", time=120)
    assert again.id == workspace.show("closed").id  # fingerprints and digests are part of the format
    assert (sql(tmp_path, verdicts)[: len(before[0])], sql(tmp_path, edges)) == before
