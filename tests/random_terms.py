"""Hypothesis strategies for well-typed written terms, over every operator, built-in function and binder.

Terms are drawn from `operators.WRITTEN`, so a new operator is covered as soon as it is declared. They are not steered
away from undefined values, and their numerals are small enough that most can be evaluated.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from lakatos.kernel.operators import WRITTEN, Operator
from lakatos.kernel.sorts import Domain, Scalar, is_integer
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    forall,
    free_variables,
)
from lakatos.language.read.parser import read

VARIABLES = (
    Var("n", Scalar.NAT),
    Var("m", Scalar.NAT),
    Var("i", Scalar.INT),
    Var("q", Scalar.RAT),
    Var("x", Scalar.REAL),
)
BINDERS = ("if", "sum", "prod", "minimum", "maximum", "forall", "exists")
DEFINITIONS = """
def P(0) = 0; def P(1) = 1; def P(n + 2) = 2*P(n + 1) + P(n)
def late(1) = 3; def late(n + 2) = late(n + 1) - n
def H(n: nat) = sum(k = 1..n, 1/k)
def down(a: int, b: int) = if a <= 0 then b else down(a - 1, 2*b + a)
def ping(0) = 1; def ping(n + 1) = pong(n) + 1; def pong(0) = 0; def pong(n + 1) = 2*ping(n)
def inverse(r: rat) = 1/(r - 1)
"""


def seeded(examples: int) -> settings:
    """The same examples on every run, and no dependence on the clock."""
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@cache
def functions() -> tuple[Function, ...]:
    return tuple(read(DEFINITIONS).functions.values())


class Grower:
    """Grows terms from a source of randomness. `without` names operators or `BINDERS` to leave out, or `call`."""

    def __init__(self, random: Random, without: Sequence[str] = ()) -> None:
        self.random = random
        self.roots = "sqrt" not in without
        forms: list[Operator | str] = [each for each in WRITTEN if each.name not in without]
        forms += [kind for kind in (*BINDERS, "call") if kind not in without] * 2
        self.statements = [form for form in forms if _is_statement(form)]
        self.numbers = [form for form in forms if not _is_statement(form)]
        self.numbers += [form for form in self.numbers if isinstance(form, Operator) and form.level] * 2

    def number(self, variables: Sequence[Var], depth: int) -> Term:
        if depth <= 0 or self.random.randrange(6) == 0:
            if variables and self.random.randrange(5) < 3:
                return self.random.choice(variables)
            return Num(self.random.choice((0, 1, 2, 3, 1, 2, 4, 5, 7, -1, -2, -3)))
        return self._grow(self.random.choice(self.numbers), variables, depth - 1)

    def statement(self, variables: Sequence[Var], depth: int) -> Term:
        forms = self.statements
        if depth <= 1:
            forms = [form for form in forms if isinstance(form, Operator) and Domain.STATEMENT not in form.domains]
        return self._grow(self.random.choice(forms), variables, depth - 1)

    def _grow(self, form: Any, variables: Sequence[Var], depth: int) -> Term:
        def number() -> Term:
            return self.number(variables, depth)

        def statement() -> Term:
            return self.statement(variables, depth)

        if isinstance(form, Operator) and form.name == "pow":
            base, exponent = number(), number()
            allowed = is_integer(exponent.sort) or (self.roots and exponent.sort is Scalar.RAT)
            return Op("pow", (base, exponent if allowed else Op("floor", (exponent,))))
        if isinstance(form, Operator):
            return Op(form.name, tuple(statement() if d is Domain.STATEMENT else number() for d in form.domains))
        if form == "if":
            return If(statement(), number(), number())
        if form == "call":
            function = self.random.choice(functions())
            return Call(function, tuple(number() for _ in function.parameters))
        name = self.random.choice("kjnx")
        if form in ("forall", "exists"):
            var = Var(name, self.random.choice((Scalar.NAT, Scalar.INT, Scalar.RAT, Scalar.REAL)))
            return Quantified(form, var, self.statement(_with(var, variables), depth))
        var = Var(name, Scalar.INT if form in ("sum", "prod") else Scalar.REAL)
        low, high = (self.number(variables, min(depth, 1)) for _ in range(2))
        return Binder(
            form,
            var,
            (Span if form in ("sum", "prod") else Interval)(low, high),
            self.number(_with(var, variables), depth),
        )


def numbers(
    variables: Sequence[Var] = VARIABLES, depth: int = 3, without: Sequence[str] = ()
) -> st.SearchStrategy[Term]:
    return _grown(lambda random: Grower(random, without).number(variables, depth))


def statements(
    variables: Sequence[Var] = VARIABLES, depth: int = 4, without: Sequence[str] = ()
) -> st.SearchStrategy[Term]:
    return _grown(lambda random: Grower(random, without).statement(variables, depth))


def claims(depth: int = 4, without: Sequence[str] = ()) -> st.SearchStrategy[Term]:
    """Statements with every variable quantified."""
    return statements(VARIABLES, depth, without).map(lambda body: forall(free_variables(body), body))


def points(variables: Sequence[Var] = VARIABLES) -> st.SearchStrategy[dict[Var, int | Fraction]]:
    """Small values of the right types. A whole number is an `int`."""
    fractions = st.builds(Fraction, st.integers(-8, 8), st.integers(1, 3)).map(
        lambda value: value.numerator if value.denominator == 1 else value
    )
    whole = {Scalar.NAT: st.integers(0, 6), Scalar.INT: st.integers(-6, 6)}
    return st.fixed_dictionaries({var: whole.get(var.sort, fractions) for var in variables})


def _grown(grow: Callable[[Random], Term]) -> st.SearchStrategy[Term]:
    return st.randoms(use_true_random=True).map(grow)


def _is_statement(form: Operator | str) -> bool:
    return form.result is Scalar.PROP if isinstance(form, Operator) else form in ("forall", "exists")


def _with(var: Var, variables: Sequence[Var]) -> list[Var]:
    """The new variable hides any other of its name, and is drawn twice as often."""
    return [var, var, *(other for other in variables if other.name != var.name)]
