"""What the command line does with bad input and awkward surroundings."""

import os
import subprocess
import sys

import pytest

from commands import SOURCE, lakatos, objects, start


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["prove", "n^2 + = 3"], "^"),
        (["prove", "missing.lak"], "missing.lak"),
        (["prove", "def a(0) = 1"], "no claim"),
        (["prove", "1 = 1", "--time", "0"], "positive"),
        (["prove", "1 = 1", "--time", "nan"], "positive"),
        (["prove", "1 = 1", "--jobs", "0"], "jobs"),
        (["prove", "1 = 1", "--jbos", "2"], "--jbos"),
        (["refute", ""], "no claim"),
        (["discover", "fibonaci"], "fibonacci"),
        (["discover", "1 + 1 = 2"], "nothing to explore"),
        (["status"], "no workspace"),
        (["conjure"], "conjure"),
    ],
)
def test_bad_input_is_named_and_stores_nothing(tmp_path, args, cause):
    run = lakatos(*args, status=2, cwd=tmp_path)
    assert cause in run.stderr and not run.stdout
    assert list(tmp_path.iterdir()) == []


def test_under_json_an_error_is_json(tmp_path):
    (error,) = objects("prove", "\nn^2 + = 3", status=2, cwd=tmp_path)
    assert (error["line"], error["column"]) == (2, 7) and error["error"] and error["advice"]
    for args in ["prove", "missing.lak"], ["list", "--limit", "many"]:
        (error,) = objects(*args, status=2, cwd=tmp_path)
        assert error == {"error": error["error"], "line": None, "column": None, "advice": None}


@pytest.mark.parametrize("args", [["--help"], ["list"], ["refute", "n > 0"]])
def test_quick_commands_load_neither_sympy_nor_lean(tmp_path, args):
    lakatos("refute", "1 = 2", status=1, cwd=tmp_path)
    command = [sys.executable, "-X", "importtime", "-m", "lakatos", *args]
    run = subprocess.run(command, env=os.environ | {"PYTHONPATH": SOURCE}, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode in (0, 1) and "lakatos.cli" in run.stderr
    assert "sympy" not in run.stderr and "lakatos.lean" not in run.stderr


def test_a_terminal_that_is_not_utf8(tmp_path):
    run = lakatos("refute", "claim é: ∀ α: ℕ, α > 0", status=1, cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert run.stdout.isascii() and "refuted" in run.stdout


def test_a_closed_pipe_ends_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with start("refute", "1 = 2", cwd=tmp_path, stdout=writer) as process:
        os.close(writer)
        assert process.stderr.read() == ""
    assert process.returncode == 141


def test_a_workspace_that_cannot_be_made(tmp_path):
    (blocked := tmp_path / "a file").touch()
    assert "--workspace" in lakatos("prove", "1 = 1", "--workspace", blocked / "w", status=4).stderr
    assert "not recorded" in lakatos("refute", "1 = 2", "--workspace", blocked / "w", status=1).stderr


def test_a_read_only_workspace_is_read_and_left_as_it_was(tmp_path):
    lakatos("refute", "n^2 > n", "--workspace", tmp_path, status=1)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for path in *before, tmp_path:
        path.chmod(0o555)
    overrides = "-dac_override,-dac_read_search"
    as_a_user = ["setpriv", f"--bounding-set={overrides}", f"--inh-caps={overrides}"] if os.getuid() == 0 else []
    listed = lakatos("list", "--verdict", "refuted", "--workspace", tmp_path, through=as_a_user)
    assert "n^2 > n" in listed.stdout
    assert "not recorded" in lakatos("refute", "1 = 2", "--workspace", tmp_path, status=1, through=as_a_user).stderr
    assert "readonly" in lakatos("prove", "1 = 1", "--workspace", tmp_path, status=4, through=as_a_user).stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_doctor_tries_the_gate(tmp_path):
    (report,) = objects("doctor", "--set-up", cwd=tmp_path)
    assert report["ready"] and report["problems"] == [] and "rejects a bogus one" in report["gate"]
    assert list(tmp_path.iterdir()) == []
