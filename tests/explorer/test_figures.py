"""Typesetting, tables of values, and the layout of drawings."""

import random
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given

from lakatos.explorer.layout import HEIGHT, WIDTH, lay_out
from lakatos.explorer.plots import plot
from lakatos.explorer.typeset import formula, typeset
from lakatos.explorer.values import first_values, spelt
from lakatos.language.read.parser import read_claim
from lakatos.language.show.latex import latex
from random_terms import claims, seeded

ARITY = {"msub": 2, "msup": 2, "mfrac": 2, "munder": 2, "mroot": 2, "msubsup": 3, "munderover": 3}


def tree(markup):
    return ElementTree.fromstring(markup.replace("<wbr>", ""))


@seeded(150)
@given(claims())
def test_mathml_is_well_formed_and_loses_no_numeral(claim):
    """A browser sets an element with the wrong number of children as a plain row, which would say something else."""
    root = tree(formula(claim))
    assert all(len(node) == ARITY.get(node.tag, len(node)) for node in root.iter())
    if root.tag != "code":
        assert "\\" not in "".join(root.itertext())
        assert re.findall("[0-9]+", " ".join(root.itertext())) == re.findall("[0-9]+", latex(claim))


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("odd(n) -> n^2 = -1 (mod 8)", ["n is odd", "⟹n2", "≡−1", "(mod8)"]),
        ("forall b: real, (a + b)^2*binomial(a + 1, 2) < a - b", ["(a+b)2(a+12)", "<a", "−b"]),
        ("long_name + 1 > 0", ["long_name", "+1", ">0"]),
    ],
)
def test_a_line_may_break_only_outside_brackets(text, pieces):
    statement = tree(typeset(read_claim(text)).statement)
    assert ["".join(piece.itertext()).replace("\xa0", " ") for piece in statement] == pieces


def test_a_case_may_be_a_list():
    claim = read_claim("forall c: int, len(if c = 0 then [7, 8] else [9]) > 0")
    shown = "".join(tree(formula(claim)).itertext())
    assert "[7,8]" in shown and "[9]" in shown


def test_only_leading_universal_quantifiers_are_set_apart():
    found = typeset(read_claim("forall n: nat, forall x: real, exists k: int, forall j: int, j*k < x + n"))
    assert "".join(tree(found.domain).itertext()) == "n∈ℕ,x∈ℝ"
    assert "".join(tree(found.statement).itertext()).startswith("∃k∈ℤ,∀j∈ℤ")


def rows(text, counterexample=None):
    table = first_values(read_claim(text), counterexample)
    return table and [" ".join(map(spelt, (*row.point, *row.cells, row.holds))) for row in table.rows]


def test_values_meet_the_hypotheses():
    assert rows("forall n: nat, odd(n) -> n^2 % 8 = 1")[:3] == ["1 1 1 true", "3 9 1 true", "5 25 1 true"]
    assert rows("n > 3 and n < 2 -> n = 7") is None
    assert rows("2^10 > 1000") == ["1024 true"]


def test_values_show_the_counterexample_and_what_is_undefined():
    assert rows("forall n: nat, prime(n^2 + n + 41)", {"n": "40"})[-2:] == ["9 131 true", "40 1681 false"]
    assert rows("forall n: nat, n/n = 1", {"n": "0"})[0] == "0 undefined undefined"
    assert rows("forall x: real, x >= 0 -> sqrt(x) != 3", {"x": "sqrt(2)"})[1] == "1/2 ≈ 0.707107 true"


def test_values_of_lists_data_and_functions():
    found = rows("forall xs: list(nat), len(xs) > 1 -> reverse(xs) = xs", {"xs": "[7, 0]"})
    assert (found[0], found[-1]) == ("[0, 0] [0, 0] true", "[7, 0] [0, 7] false")
    assert rows("type T = A | B(T); forall t: T, B(t) != B(A)")[:2] == ["A B(A) B(A) false", "B(A) B(B(A)) B(A) true"]
    assert rows("forall f: int -> int, f(2) = 0", {"f": "def f(n: int) = n"}) == ["def f(n: int) = n 2 false"]
    assert plot(first_values(read_claim("forall xs: list(int), len(xs) >= sum(xs)"))) is None


def test_lists_and_data_are_set_with_their_type():
    found = typeset(read_claim("type T = A | B(T, int); forall t: T, forall i in 0..1, t :: [A] ++ [] != [B(t, i)]"))
    assert "".join(tree(found.statement).itertext()) == "∀i∈[0,…,1],t::[A]++[]≠[B(t,i)]"
    assert ["".join(tree(each).itertext()) for each in (found.domain, *found.definitions)] == ["t∈T", "T=A∣B(T,ℤ)"]


def test_values_that_explode_are_cut_short():
    table = first_values(read_claim("forall n: nat, 2^(2^(2^n)) > n"))
    assert "digits" in spelt(table.rows[3].cells[0]) and len(table.rows) < 10
    assert rows("sqrt(2)*10^400 > 1")[0].startswith("≈ 141421356237...")
    drawn = plot(table)
    assert drawn.logarithmic and all(0 <= y <= 1 for _, y in drawn.series[0])


@pytest.mark.parametrize("seed", range(10))
def test_no_two_boxes_of_a_drawing_overlap(seed):
    rng = random.Random(seed)
    layers = {str(node): rng.randint(-3, 3) for node in range(25)}
    edges = [(a, b) for a in layers for b in layers if layers[a] < layers[b] and rng.random() < 0.15]
    layout = lay_out(layers, dict.fromkeys(layers, HEIGHT), edges)
    corners = layout.corners
    assert all(abs(a[0] - b[0]) > WIDTH or abs(a[1] - b[1]) > HEIGHT for a, b in combinations(corners.values(), 2))
    assert all(0 <= x <= layout.width - WIDTH and 0 <= y <= layout.height - HEIGHT for x, y in corners.values())
    assert all(corners[a][0] < corners[b][0] for a, b in layout.curves) and len(layout.curves) == len(edges)
