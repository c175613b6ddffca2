from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Num, Span, Var, forall, free_variables, op

k, n = Var("k", Scalar.INT), Var("n", Scalar.INT)


def test_a_bound_variable_is_not_taken_for_a_free_one_of_its_name():
    total = Binder("sum", k, Span(Num(0), k + 1), k + 1)
    assert replaced(total, k + 1, n) == Binder("sum", k, Span(Num(0), n), k + 1)


def test_what_is_put_in_is_not_captured():
    changed = replaced(forall([k], op("le", k, n * n)), n * n, k)
    assert free_variables(changed) == (k,)
    assert changed.body == op("le", changed.var, k)
