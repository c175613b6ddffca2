"""The table of laws: each says what its Lean lemma says, and is found by its trigger."""

from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules
from textwrap import indent

import pytest

from lakatos.algebra.ring import cast
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import TRUE, Function, Num, Var, forall, free_variables, op
from lakatos.kernel.translator import lean, state
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.prove import laws
from lakatos.prove.laws.law import ANY, Choice, Law, Summand, symbol_at
from lakatos.prove.laws.table import entries
from lakatos.prove.proof.printer import tactics
from lakatos.prove.proof.steps import Intro
from proving import assert_accepted, shared_checker

LAWS = [entry for entry in entries() if isinstance(entry, Law)]


def value_for(law, variable, sort):
    """A variable for a variable; and for a summand, a function of which no lemma holds by chance."""
    if isinstance(variable, Function):
        index = Var("t", Scalar.INT)
        return Summand(index, cast(op("gcd", index, Var(f"{variable.name}0", Scalar.INT)), sort))
    if variable.sort is Scalar.NAT:
        return 3 if "radical" in law.lemma else 2
    if variable.sort is Scalar.PROP:
        return op("lt", 0, Var("s", Scalar.INT))
    return Var(variable.name, sort if variable.sort is ANY else variable.sort)


def in_general(law, sort):
    return law.at(sort, **{name: value_for(law, variable, sort) for name, variable in law.variables.items()})


def claim(inference):
    variables, proof = free_variables(inference.statement), inference.general()
    return Intro(forall(variables, proof.statement), variables, proof) if variables else proof


def put_to_lean(inferences):
    lines = []
    for proof in map(claim, inferences):
        lines += [f"have : {lean(proof.statement)} := by", indent(tactics(proof), "  "), "clear this"]
    return shared_checker().attempt(state(TRUE), "\n".join([*lines, "trivial"]), heartbeats=2_000_000, seconds=300)


def test_each_law_is_what_its_lemma_states():
    every = [in_general(law, sort) for law in LAWS for sort in law.sorts]
    errors = (f"{each.citation.lemma}: {put_to_lean([each]).error}" for each in every if not put_to_lean([each]).ok)
    assert put_to_lean(every).ok, "\n".join(errors)


def test_a_misstated_law_is_rejected():
    (law,) = (law for law in LAWS if law.lemma == "fib_nonneg")
    wrong = replace(law, conclusion=op("lt", *law.conclusion.args))
    assert not put_to_lean([in_general(wrong, Scalar.INT)]).ok


def test_lean_can_infer_each_variable_that_it_is_not_given():
    for law in LAWS:
        shown = replace(law, given=[each for each in law.given if isinstance(each, Var | Function)])
        assert shown.variables.keys() == law.variables.keys(), law.lemma


def test_each_law_of_a_file_is_in_its_list():
    for module in iter_modules(laws.__path__):
        named = vars(import_module(f"{laws.__name__}.{module.name}")).values()
        assert all(law in LAWS for law in named if isinstance(law, Law)), module.name


def test_each_built_in_function_has_a_sign_or_a_bound():
    known = {
        symbol_at(law.trigger, sort)
        for law in LAWS
        if law.kind in (laws.SIGN, laws.BOUND) and not isinstance(law.trigger, tuple | None)
        for sort in law.sorts
    }
    functions = {
        name for name, each in OPERATORS.items() if each.lean and each.level is None and each.result is Scalar.INT
    }
    known.update(name for entry in entries() if isinstance(entry, Choice) for name in entry.symbols)
    assert functions <= known


def term(text):
    return Sequent.of(lower(read_claim(f"forall m n p: nat, forall x: real, x = x -> {text} = 0"))).conclusion


def atom(text):
    statement = term(text)
    while statement.name == "and":
        statement = statement.args[1]
    return statement.args[0]


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("binomial(n, 2)", laws.NEIGHBOUR, "2 * binomial n 2 = (n - 2 + 1) * binomial n (2 - 1)"),
        ("2^(m + n)", laws.IDENTITY, "pow 2 (m + n) = pow 2 m * pow 2 n"),
        ("12^n", laws.IDENTITY, "pow 12 n = pow 2 n * pow 6 n"),
        ("(-3)^n", laws.IDENTITY, "pow (-3) n = pow (-1) n * pow 3 n"),
        ("x^(3*n)", laws.IDENTITY, "zpow x (3 * n) = zpow x n ^ 3"),
        ("x^(-2)", laws.IDENTITY, "zpow x (-2) * x ^ 2 = 1"),
        ("totient(p^3)", laws.IDENTITY, "totient (p ^ 3) = p ^ 2 * (p - 1)"),
        ("tau(p^n)", laws.IDENTITY, "tau (pow p n) = n + 1"),
        ("valuation(2, n^3)", laws.IDENTITY, "valuation 2 (n ^ 3) = 3 * valuation 2 n"),
        ("x^4", laws.SIGN, "0 ≤ x ^ 4"),
        (
            "sum(k = 1..n, k)",
            laws.BOUND,
            "sum 1 n (fun k : Int => k) ≤ (n + 1 - 1) * n",
        ),
    ],
)
def test_laws_are_found_by_the_form_of_an_atom(text, kind, expected):
    found = laws.about(atom(text), kind)
    assert expected in [lean(law.conclusion) for law in found]
    assert_accepted(*(law.general() for law in found))


def test_laws_of_two_atoms_and_of_a_divisor():
    m, n = Var("m", Scalar.INT), Var("n", Scalar.INT)
    assert [lean(law.conclusion) for law in laws.between(op("fib", m), op("fib", n))] == ["fib m ≤ fib n"]
    assert not laws.between(op("fib", m), op("lucas", n))
    assert "Wilson's theorem" in [law.words for law in laws.dividing(m, op("factorial", m - 1))]


def test_a_law_whose_condition_plainly_fails_is_left_out():
    assert not laws.about(op("ipow", Num(-2), Var("n", Scalar.INT)), laws.BOUND)


def test_the_index_of_a_sum_captures_no_variable():
    k, j = Var("k", Scalar.INT), Var("j", Scalar.INT)
    total = atom("sum(j = 1..n, j)").spanning(high=k)
    assert_accepted(*(law.general() for law in laws.about(replace(total, body=j * k))))
