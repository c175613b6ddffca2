"""The Lean side: the reals are what they should be, and the checker accepts no step beyond its rule."""

import pytest

from lakatos.kernel.lowering import lower
from lakatos.kernel.translator import state
from lakatos.language.read.parser import read_claim
from proving import shared_checker


def accepted(claim, proof):
    return shared_checker().attempt(state(lower(read_claim(claim))), proof, heartbeats=50_000, seconds=120).ok


def rounding(type):
    atoms, whole = ("[x], [], []", 1) if type == "int" else ("[], [], [x]", 0)
    return (
        "intro x h1\nrefine Classical.byContradiction fun h2 => ?_\n"
        f"exact Inequalities.refute ⟨{atoms}, []⟩ {whole} 0 (certificate% "
        f"⟨[.atom (.{type} 0 .lt (.atom 0)), .not (.atom (.{type} 1 .le (.atom 0)))], .round (.given 0) + .given 1⟩)"
        " (by decide +kernel) rfl h1 h2"
    )


@pytest.mark.parametrize("type", ["int", "real"])
def test_only_integers_are_rounded(type):
    assert accepted(f"forall x: {type}, 0 < x -> 1 <= x", rounding(type)) == (type == "int")


def test_intermediate_values():
    proof = (
        "have ⟨x, _, _, _⟩ := Real.Continuous.exists_root (f := fun x => x ^ 5 - x - 1) (a := 1) (b := 2)"
        " (by polynomial_continuous) (by grind) (by grind) (by grind)\nexact ⟨x, by grind⟩"
    )
    assert accepted("exists x: real, x^5 = x + 1", proof)


def test_archimedean():
    assert accepted("forall x: real, exists n: int, x < n", "exact Real.exists_int_gt")
