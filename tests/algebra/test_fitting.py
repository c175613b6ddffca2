from fractions import Fraction

from lakatos.algebra.fitting.combinations import fit, fit_polynomial, fit_relations
from lakatos.algebra.fitting.samples import Samples, eventual_period
from lakatos.algebra.linear import solve_in_integers
from lakatos.algebra.recurrences import shortest_recurrence
from lakatos.algebra.ring import normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import TRUE, Num, Var, op

N = range(12)
X = Var("x", Scalar.INT)


def test_a_relation_gives_a_later_column_in_terms_of_earlier_ones():
    columns = [[1] * 12, list(N), [n * n for n in N], [n * (n + 1) // 2 for n in N]]
    assert list(fit_relations(columns)) == [[0, -1, -1, 2]]


def test_too_few_samples_show_no_relation():
    assert list(fit_relations([[1, 1], [0, 1], [1, 2]])) == []
    assert fit([1, 2], [Num(1), X], Samples.meeting(TRUE, [X], 2)) is None


def test_the_polynomial_of_least_degree_is_found():
    samples = Samples.meeting(op("le", 3, X), [X], 12)
    found = fit_polynomial([n * (n + 1) // 2 for (n,) in samples.points], [[op("fib", X)], [X]], samples)
    assert found.term == op("ediv", normal(X * X + X), 2)


def test_an_integer_combination_needs_integers():
    assert solve_in_integers([[2 * n for n in N]], list(N)) is None
    a, b = solve_in_integers([[2 * n for n in N], [3 * n for n in N]], list(N))
    assert 2 * a + 3 * b == 1


def test_a_period_may_set_in_late():
    assert eventual_period([2**n % 12 for n in range(20)]) == (2, 2)
    assert eventual_period(list(range(20))) is None


def test_the_shortest_recurrence():
    assert shortest_recurrence([Fraction(n * n) for n in N], Fraction(1)) == [1, -3, 3]
    assert shortest_recurrence([Fraction(n) for n in (0, 1, 1, 1, 1)], Fraction(1)) == [0, 1]
    assert shortest_recurrence([Fraction(0)] * 4, Fraction(1)) == []
