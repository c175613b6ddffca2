"""`list`, `show`, `name`, `graph` and `export`, as a user types them."""

import json

import pytest

from commands import lakatos, objects
from sample import ID, THEOREMS, ids, sample_workspace


@pytest.fixture
def here(tmp_path):
    return "--workspace", sample_workspace(tmp_path)


def test_list(here):
    run = lakatos("list", *here)
    lines = {line[:12]: line for line in run.stdout.splitlines()}
    assert list(lines) == ids(*(key for key in THEOREMS if key != "corollary"), "open", "euler")
    assert lines[ID.vacuous].endswith("[vacuous]") and lines[ID.left].endswith("[+1 corollary]")
    assert lines[ID.euler].endswith("[false at n = 40]") and lines[ID.tripling].endswith("def a(n + 1) = 3*a(n)")
    assert run.stderr == "9 of 10 proved, 1 open, 1 refuted; --all shows the rest\n"
    assert [each["id"] for each in objects("list", "--verdict", "proved", *here)] == ids(*THEOREMS)


def test_name_and_show(here):
    lakatos("name", "0 < fib(k) + 1", "positive", *here)
    text = lakatos("show", "positive", *here).stdout
    for part in f"theorem fib_{ID.left} :", f"Uses\n  {ID.base}", f"Used by\n  {ID.top}", "gate admitted it":
        assert part in text
    (shown,) = objects("show", ID.vacuous[:6], *here)
    assert shown["vacuous"] and shown["depends_on"] == [ID.absurd] and len(shown["history"]) == 2


def test_graph(here):
    tree = lakatos("graph", "tree", "summit", *here).stdout.splitlines()
    assert [len(line) - len(line.lstrip()) for line in tree] == [0, 2, 4, 2, 4] and tree[-1].endswith("(as above)")
    path = objects("graph", *here, "path", ID.base, ID.corollary)
    assert [(each["id"], each["depth"]) for each in path] == [(ID.corollary, 0), (ID.left, 1), (ID.base, 2)]
    assert lakatos("graph", "dependents", ID.base, "--limit", 1, *here).stderr == "the first 1 of 4\n"


def test_export(here, tmp_path):
    printed = json.loads(lakatos("export", "--format", "json", *here).stdout)
    (done,) = objects("export", "--format", "json", "--out", tmp_path / "out.json", *here)
    assert json.loads((tmp_path / "out.json").read_text()) == printed and done["theorems"] == len(printed["theorems"])


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["list", "--verdict", "true"], "proved, open, refuted"),
        (["list", "--limit", "-1"], "negative"),
        (["show", "nonesuch"], "nonesuch"),
        (["graph", "path", "summit"], "path ID ID"),
        (["export", "--format", "pdf"], "graphml"),
        (["export", "--format", "site"], "--out"),
    ],
)
def test_bad_input(here, args, cause):
    run = lakatos(*args, *here, status=2)
    assert cause in run.stderr and not run.stdout
