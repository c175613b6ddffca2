"""`guess` as a user runs it."""

import pytest

from commands import lakatos, objects
from lakatos import InputError, Workspace


def test_from_terms_it_is_called_a_guess_and_stores_nothing(tmp_path):
    shown = lakatos("guess", 1, -3, 9, -27, 81, -243, cwd=tmp_path).stdout
    assert shown.startswith("guess    def a(n: nat) = (-3)^n\n") and "not proved" in shown
    assert not any(tmp_path.iterdir())


def test_a_file_gives_its_offset(tmp_path):
    (path := tmp_path / "b.txt").write_text("# cubes\n" + "".join(f"{n} {n**3}\n" for n in range(2, 10)))
    (found,) = objects("guess", path)
    only = found["guesses"][0]
    assert (only["definition"], only["verdict"]) == ("def a(n: nat) = n^3", "open")
    assert only["next"] == [str(n**3) for n in range(10, 20)]


def test_no_formula_is_no_failure_and_a_rounded_term_is():
    assert lakatos("guess", "2, 3, 5, 7, 11, 13, 17, 19").stdout.startswith("no formula found")
    assert "rounded" in lakatos("guess", "1, 20, 300, 1.2E+15", status=2).stderr
    assert "cannot read" in lakatos("guess", "missing.tsv", status=2).stderr


def test_from_a_definition_it_becomes_a_theorem(tmp_path):
    definition = "def term(k: nat) = k*3^k; def s(n: nat) = sum(k = 1..n, term(k))"
    (found,) = objects("guess", definition, "--workspace", tmp_path, "--time", 120)
    assert found["name"] == "s" and found["guesses"][0]["kind"] == "closed form"
    assert found["guesses"][0]["verdict"] == "proved"


def test_a_definition_is_not_proved_from_itself(tmp_path):
    tribonacci = "def t(0) = 0; def t(1) = 0; def t(2) = 1; def t(n+3) = t(n+2) + t(n+1) + t(n)"
    (only,) = Workspace(tmp_path).guess(tribonacci, time=120)[0].guesses
    assert (only.oeis, only.verdict) == ("G.f.: x^2/(1 - x - x^2 - x^3).", "proved")


def test_the_python_interface(tmp_path):
    (found,) = Workspace(tmp_path).guess([1, 4, 9, 16, 25, 36], offset=1)
    assert found.guesses[0].definition == "def a(n: nat) = n^2"
    with pytest.raises(InputError, match="not exact"):
        Workspace(tmp_path).guess([1, 0.5, 0.25, 0.125])
