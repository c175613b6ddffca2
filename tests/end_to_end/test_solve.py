"""`solve`, from the command line to real Lean."""

import json
from fractions import Fraction

import pytest

from commands import lakatos, objects
from lakatos import Workspace

PROBLEMS = """
solve vertex a: real, minimum(x in [0, 1], x^2 - 2*a*x) = -3  # => a = 2
solve signs x: real, x^3 > 2*x
solve residues n: int, n^2 = 4 (mod 5)  # => n = 2 (mod 5)
solve coins x y: nat, 4*x + 7*y = 30
solve nothing x: real, x^2 < 0
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("solve")
    (folder / "problems.lak").write_text(PROBLEMS, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def solved(folder):
    found = objects("solve", folder / "problems.lak", "--workspace", folder / "w", "--time", 600)
    return {solution["name"]: solution for solution in found}


def test_each_problem_gets_its_answer_and_type(solved):
    assert {name: (each["verdict"], each["type"], each["answer"]) for name, each in solved.items()} == {
        "vertex": ("proved", "value", "a = 2"),
        "signs": ("proved", "union", "-sqrt(2) < x < 0 or x > sqrt(2)"),
        "residues": ("proved", "residue classes", "n = 2 (mod 5) or n = 3 (mod 5)"),
        "coins": ("proved", "value", "x = 4 and y = 2"),
        "nothing": ("proved", "empty", "false"),
    }


def test_the_cases_are_lemmas_of_the_theorem(folder, solved):
    lakatos("export", "--format", "json", "--out", folder / "graph.json", "--workspace", folder / "w")
    graph = json.loads((folder / "graph.json").read_text(encoding="utf-8"))
    theorem = next(each for each in graph["theorems"] if each["id"] == solved["signs"]["id"])
    assert theorem["claim"] == "forall x: real, x^3 > 2*x <-> -sqrt(2) < x < 0 or x > sqrt(2)"
    assert len(solved["signs"]["lemmas"]) == 3
    assert sorted(theorem["depends_on"]) == sorted(solved["signs"]["lemmas"])


def test_a_key_is_audited_and_the_rest_solved(folder, solved):
    file = folder / "problems.lak"
    shown = lakatos("solve", file, "--answers", file, "--workspace", folder / "w", "--time", 600, status=1)
    assert "given: a = 2, which is right and complete" in shown.stdout
    assert "given: n = 2 (mod 5), which is too narrow\n         it misses the solution n = -2" in shown.stdout
    assert f"answer: {solved['residues']['answer']}" in shown.stdout
    assert "4 proved, 1 refuted" in shown.stderr


def test_the_python_interface_audits_an_answer(folder):
    (solution,) = Workspace(folder / "w").solve("solve x: real, x^2 < 4", answer="x < 2", time=600)
    assert (solution.audit, solution.answer) == ("too wide", "-2 < x < 2")
    assert Fraction(solution.fails["x"]) <= -2


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["claim: x^2 = 4"], "holds no problem"),
        (["solve x: real, x = 1", "--answer", "y = 1"], "`y` is not an unknown"),
        (["solve x: real, x = 1; solve y: real, y = 1", "--answer", "x = 1"], "one problem"),
        (["solve x: real, x = 1", "--answers", "missing.txt"], "cannot read missing.txt"),
        (["solve x: real, x = 1", "--time", "0"], "positive"),
    ],
)
def test_bad_input_is_refused_before_anything_starts(tmp_path, args, cause):
    assert cause in lakatos("solve", *args, "--workspace", tmp_path / "w", status=2, cwd=tmp_path).stderr
    assert not (tmp_path / "w").exists()
