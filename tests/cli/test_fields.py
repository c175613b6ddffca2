"""Every field that the manual promises of a command's JSON is there."""

import re
from pathlib import Path

import pytest

from commands import objects, sql

DOCS = Path(__file__).parents[2] / "docs"
THEORY = "def a(0) = 1; def a(n + 1) = 2*a(n)"


def table(page, heading):
    """The names in the first column of the table whose first heading this is."""
    rows = re.search(rf"(?m)^\| {re.escape(heading)} \|.*\n((?:\|.*\n)+)", (DOCS / page).read_text(encoding="utf-8"))[1]
    return {name for row in rows.splitlines() for name in re.findall(r"`(\w+)`", row.split("|")[1])}


def row(page, command):
    """The names in the second column of the row about a command's JSON."""
    cell = re.search(rf"(?m)^\| `{re.escape(command)}` \|(.*)\|$", (DOCS / page).read_text(encoding="utf-8"))[1]
    return set(re.findall(r"`(\w+)`", cell))


def names_in(value):
    """At any depth."""
    if isinstance(value, dict):
        return set(value) | names_in(list(value.values()))
    return set().union(*map(names_in, value)) if isinstance(value, list) else set()


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    workspace = tmp_path_factory.mktemp("fields")
    return lambda *args, status=0: objects(*args, "--workspace", workspace, status=status)


@pytest.fixture(scope="module")
def proved(run):
    return run("prove", "claim pronic: 2 | n^2 + n", "--time", 600)[0]


def test_prove_and_refute(run, proved):
    found, none = run("refute", "forall n: nat, n > 1 -> 2^n > n^2; forall n: nat, n < 5 -> n^2 < 17", status=1)
    for printed in proved, found, none:
        assert table("commands.md", "field") | table("refute.md", "field") <= set(printed)
    assert (found["counterexample"], found["confirmed_by"], found["exhaustive"]) == ({"n": "2"}, "interpreter", False)
    assert found["tried"] >= found["met"] >= 1
    assert (none["exhaustive"], none["skipped"], none["coverage"]) == (True, 0, none["searched"])
    assert none["tried"] >= none["met"] >= 5


def test_solve_and_guess(run):
    assert table("solve.md", "field") <= set(run("solve", "solve x: real, 2*x = 6", "--time", 600)[0])
    assert row("guess.md", "--json") <= names_in(run("guess", "1, 2, 4, 8, 16, 32, 64, 128, 256, 512"))


def test_the_commands_that_read(run, proved):
    assert table("agents.md", "field") <= set(run("log")[0])
    assert row("commands.md", "list --json") <= set(run("list")[0])
    assert row("commands.md", "list --json") | row("commands.md", "show --json") <= set(run("show", "pronic")[0])
    assert "depth" in run("graph", "tree", "pronic")[0]


def test_discover_and_verify(tmp_path):
    (found,) = objects("discover", THEORY, "--time", 0.1, "--jobs", 1, "--workspace", tmp_path)
    assert row("commands.md", "discover --json") <= set(found)
    objects("refute", "1 = 2", "--workspace", tmp_path, status=1)
    sql(tmp_path, "UPDATE claims SET verdict = 'proved' WHERE claim = '1 = 2'")
    assert row("commands.md", "verify --json") <= names_in(objects("verify", "--workspace", tmp_path, status=1))
