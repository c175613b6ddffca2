"""`prove` on a made-up OEIS entry, as a user runs it."""

from commands import lakatos, objects
from lakatos import Workspace

HEAD = "%I A999001\n%S A999001 1,5,14,30,55,91,140,204\n%N A999001 Cannonballs in a square pile.\n%O A999001 1,2\n"


def test_each_conjecture_is_proved_or_corrected_or_listed(tmp_path):
    formulas = [
        "a(n) = Sum_{k=1..n} k^2.",
        "Conjectures from _A. Cee_, May 01 2020: (Start)",
        "a(n) = (n+1)*(n+2)*(2*n+3)/6.",
        "a(n) = 2*a(n-1) - a(n-2) + 2*n - 1 for n>2.",
        "a(n) is a square only twice. (End)",
    ]
    (path := tmp_path / "A999001.seq").write_text(HEAD + "".join(f"%F A999001 {line}\n" for line in formulas))
    false, true, unread = objects("prove", path, "--workspace", tmp_path, "--time", 120, status=1)
    assert (false["verdict"], false["counterexample"], false["least"]) == ("refuted", {"n": "1"}, True)
    assert false["correction"]["verdict"] == true["verdict"] == "proved"
    assert false["correction"]["claim"] == "forall n: nat, n >= 1 -> A999001(n) = n*(n + 1)*(2*n + 1)/6"
    assert (unread["read"], unread["verdict"], unread["formula"]) == (False, "open", "a(n) is a square only twice")
    assert true["definition"]["text"] == "def A999001(n: nat) = sum(k = 1..n, k^2)"


def test_the_definition_may_be_the_users(tmp_path):
    (path := tmp_path / "A999001.seq").write_text(HEAD + "%F A999001 Empirical: a(n) = a(n-1) + n^2.\n")
    (own := tmp_path / "own.lak").write_text("def a(n: nat) = n*(n + 1)*(2*n + 1)/6")
    assert "no formula as fact" in lakatos("prove", path, "--workspace", tmp_path, status=2).stderr
    (result,) = Workspace(tmp_path).prove(path, own, time=120)
    assert (result.verdict, result.definition.checked, result.definition.source) == ("proved", 8, str(own))
