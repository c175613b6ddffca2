from fractions import Fraction

import pytest

from lakatos.algebra.ring import Ring, TooLargeError, affine, content, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Var, op

m, n, x = Var("m", Scalar.INT), Var("n", Scalar.INT), Var("x", Scalar.RAT)


def test_equal_terms_have_one_normal_form():
    assert normal(op("fib", n + 1 + 1) * (n - m)) == normal(n * op("fib", 2 + n) - op("fib", n + 2) * m)
    assert normal((n + 1) * (n - 1)) == op("npow", n, 2) - 1
    assert normal(op("fib", n + 0) - op("fib", n)) == Num(0)


def test_casts_go_to_the_atoms():
    assert normal(op("to_rat", n + 1) * 2) == 2 * op("to_rat", n) + 2


def test_a_quotient_is_in_lowest_terms():
    term = 1 * x / (x * x + x) + x / (x + 1)
    ring = Ring.of(term, quotients=True)
    assert ring.quotient_term(ring.quotient(term), Scalar.RAT) == Num(1, Scalar.RAT)
    assert ring.quotient_term(ring.quotient(x / (2 * x + 2)), Scalar.RAT) == x / (2 * x + 2)


def test_content_clears_denominators():
    ring = Ring.of(x)
    assert content(ring.polynomial(x * 2 / 3 + Num(4, Scalar.RAT) / 5)) == Fraction(2, 15)


def test_a_ring_takes_only_its_spare_atoms():
    ring = Ring(spare=1)
    assert ring.atoms_of(ring.polynomial(n * n)) == [n]
    with pytest.raises(TooLargeError):
        ring.polynomial(m)


def test_indices_come_apart():
    assert split_offset(2 * (n + 1) + m) == (m + 2 * n, 2)
    assert affine(m * (n + 1), n) == (m, m)
    assert affine(n * n, n) is None
