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


@pytest.mark.parametrize(
    ("cases", "polynomial", "holds"),
    [
        (".symmetric 0 1 .plain", "x * x + y * y - 2 * x * y", True),
        (".plain", "x * x + y * y - 2 * x * y", False),
        (".symmetric 0 1 .plain", "x - y", False),
        (".compare 0 1 .plain .plain", "x * x - x * y + 3 * y * y", True),
        (".compare 0 1 .plain .plain", "1000 * x * x - 2001 * x * y + 1000 * y * y", False),
        (".plain", "y * y - x * x", False),
        (".plain", "x * x - x", False),
    ],
)
def test_differences_need_a_form_with_no_negative_coefficient_in_any_case(cases, polynomial, holds):
    proof = (
        "intro x y h1 h2\nrefine Classical.byContradiction fun h3 => ?_\nopen Inequalities.Step in\n"
        "exact Inequalities.refute ⟨[], [], [x, y], []⟩ 0 0 (let x : Algebra.FieldExpr := .atom 0;"
        f" let y : Algebra.FieldExpr := .atom 1; let cases : Algebra.Differences := {cases};"
        f" certificate% ⟨[.atom (.real 0 .le x), .atom (.real 0 .le y), .not (.atom (.real 0 .le ({polynomial})))],"
        f" differences cases ({polynomial}) (both (given 0) (given 1)) + given 2⟩) (by decide +kernel) rfl h1 h2 h3"
    )
    assert accepted(f"forall x y: real, 0 <= x -> 0 <= y -> 0 <= {polynomial}", proof) == holds


def test_intermediate_values():
    proof = (
        "have ⟨x, _, _, _⟩ := Real.Continuous.exists_root (f := fun x => x ^ 5 - x - 1) (a := 1) (b := 2)"
        " (by polynomial_continuous) (by grind) (by grind) (by grind)\nexact ⟨x, by grind⟩"
    )
    assert accepted("exists x: real, x^5 = x + 1", proof)


def test_archimedean():
    assert accepted("forall x: real, exists n: int, x < n", "exact Real.exists_int_gt")
