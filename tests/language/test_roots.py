"""`root(p, i)`."""

import pytest

from lakatos.errors import InputError
from lakatos.evaluate.algebraic import real_roots
from lakatos.evaluate.evaluator import evaluate
from lakatos.evaluate.spelling import exact_term, spell
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.translator import lean
from lakatos.language.read.parser import read_claim
from lakatos.language.show.latex import latex


@pytest.mark.parametrize(
    "text",
    [
        "root(x^3 - 2, 1)^3 = 2",
        "root(t^2 - 2, 1) = -sqrt(2)",
        "root((x - 1)^2*(x - 3), 2) = 3",
        "root(1/2 - x/3, 1) = 3/2",
        "floor(100*root(x^5 - x - 1, 1)) = 116",
    ],
)
def test_its_value(text):
    assert evaluate(read_claim(text)) is True


def test_it_binds_its_variable_and_reads_back():
    claim = read_claim("x > root(4 - 2*y^3, 1) + root(x^3 - 3x + 1, 2)")
    assert plain(claim) == "forall x: real, x > root(x^3 - 2, 1) + root(x^3 - 3*x + 1, 2)"
    assert read_claim(plain(claim)) == claim
    assert r"\operatorname{root}_{1}(x^{3} - 2)" in latex(claim)
    assert "Real.root (fun x : Real => x ^ 3 - 3 * x + 1) 2" in lean(lower(claim))


def test_any_algebraic_number_has_a_spelling():
    for value in real_roots([1, -4, 0, 0, 0, 1]):
        assert evaluate(exact_term(value)) == value
        assert read_claim(f"{spell(value)} = 0").args[0] == exact_term(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("root(x^2 + 1, 1) > 0", "has 0 real roots"),
        ("root(x^2 - 2, 0) > 0", "no root number 0"),
        ("root(x^2 - a, 1) > 0", "one variable"),
        ("root(8, 3) = 2", "one variable"),
        ("root(x^2 - 2, n) > 0", "a numeral"),
        ("root(x - x, 1) = 0", "constant"),
        ("root(x^2 - sqrt(2), 1) < 0", "rational coefficients"),
        ("root(1/x - 1, 1) = 1", "rational coefficients"),
        ("root(x^1000000000 - 2, 1) < 0", "too large"),
        ("def root(n) = n; root(1) = 1", "root"),
    ],
)
def test_what_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_claim(text)
