from lakatos.prove.search.samples import eventual_period, integer_combination, relations

N = range(12)


def test_a_relation_gives_a_later_column_in_terms_of_earlier_ones():
    assert relations([[1] * 12, list(N), [n * n for n in N], [n * (n + 1) // 2 for n in N]]) == [[0, -1, -1, 2]]


def test_too_few_samples_show_no_relation():
    assert relations([[1, 1], [0, 1], [1, 2]]) == []


def test_an_integer_combination_needs_integers():
    assert integer_combination([[2 * n for n in N]], list(N)) is None
    a, b = integer_combination([[2 * n for n in N], [3 * n for n in N]], list(N))
    assert 2 * a + 3 * b == 1


def test_a_period_may_set_in_late():
    assert eventual_period([2**n % 12 for n in range(20)]) == (2, 2)
    assert eventual_period(list(range(20))) is None
