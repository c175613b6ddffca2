from lakatos.algebra.exploration import Exploration, Symbol, constructors_of, variables_for
from lakatos.algebra.numbering import UNKNOWN
from lakatos.algebra.trials import Trials
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import Call, Var, functions_used, op
from lakatos.language.lifting import lift
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent

INTS = ListOf(Scalar.INT)
xs, ys, x, y = Var("xs", INTS), Var("ys", INTS), Var("x", Scalar.INT), Var("y", Scalar.INT)


def explored(symbols, size):
    exploration = Exploration([*variables_for(symbols), *symbols], Trials(64))
    found = [law for _ in range(size) for law in exploration.grow()]
    return [plain(lift(law)) for law in (*found, *exploration.conditional())]


def test_the_laws_of_lists_are_found_and_none_in_a_context():
    found = explored([Symbol.of(op("append", xs, ys)), Symbol.of(op("reverse", xs)), *constructors_of(INTS)], 5)
    assert "reverse(reverse(xs)) = xs" in found
    assert "reverse(xs) ++ reverse(ys) = reverse(ys ++ xs)" in found
    assert "xs ++ ys = ys ++ xs" not in found
    assert sum("reverse(reverse(xs))" in law for law in found) == 1


def test_the_laws_of_an_order_are_found_among_its_conditions():
    claim = "type N = Z | S(N); def le(Z, _) = true; def le(S(_), Z) = false; def le(S(a), S(b)) = le(a, b); le(Z, Z)"
    (le,) = functions_used(lower(read_claim(claim)))
    found = explored([Symbol.of(Call(le, le.variables)), *constructors_of(le.parameters[0])], 4)
    assert {"le(a, a)", "not le(a, b) -> le(b, a)", "le(a, b) -> le(b, c) -> le(a, c)"} <= set(found)


def test_written_and_total_functions_have_the_same_values():
    claim = read_claim(
        "def f([]) = 0; def f(x :: xs) = if x > 0 then x + f(xs) else 2*f(xs); forall xs: list(int), f(xs) = 0"
    )
    written, total = (Sequent.of(each).conclusion.args[0] for each in (claim, lower(claim)))
    trials = Trials(64)
    assert trials.column(written) == trials.column(total)
    assert len(set(trials.column(total))) > 5


def test_an_undefined_point_neither_holds_nor_fails():
    trials = Trials(64)
    quotient = op("floordiv", x, y)
    truth = trials.truth(op("eq", quotient, quotient))
    assert not truth.fails
    assert 0 < trials.column(quotient).count(UNKNOWN) == 64 - truth.holds.bit_count()
