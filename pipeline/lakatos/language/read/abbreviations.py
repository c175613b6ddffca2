"""What is written out in place of a name or a form, and how that keeps what is undefined so."""

from collections.abc import Iterable
from dataclasses import dataclass

from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, Sort, within
from lakatos.kernel.terms import (
    Call,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    disjunction,
    free_variables,
    fresh,
    op,
    substitute,
    subterms,
)
from lakatos.language.read.uses import Parameter


@dataclass(frozen=True)
class Abbreviation:
    """A `def` of a constant, or of a statement about numbers by one equation without recursion."""

    variables: tuple[Var, ...]
    declared: tuple[Sort | None, ...]
    body: Term
    parameters: tuple[Parameter, ...]

    def at(self, args: tuple[Term, ...]) -> Term:
        return substitute(self.body, dict(zip(self.variables, args, strict=True)))


def _given(body: Term, *variables: Var) -> Abbreviation:
    return Abbreviation(variables, (None,) * len(variables), body, tuple(Parameter(var.sort) for var in variables))


_X, _R, _A, _B = Var("x", Scalar.REAL), Var("r", Scalar.RAT), Var("a", Scalar.INT), Var("b", Scalar.INT)

PREDEFINED = {
    "rational": _given(Quantified("exists", _R, op("eq", _R, _X)), _X),
    "irrational": _given(Quantified("forall", _R, op("ne", _R, _X)), _X),
    "coprime": _given(op("eq", op("gcd", _A, _B), 1), _A, _B),
}


def unique(var: Var, body: Term) -> Term:
    """`exists! var, body`."""
    other = fresh(var, [var, *free_variables(body)])
    alone = Quantified("forall", other, op("implies", substitute(body, {var: other}), op("eq", other, var)))
    return Quantified("exists", var, op("and", body, alone))


def choice(condition: Term, then: Term, otherwise: Term) -> Term:
    """An `if` between statements, by connectives."""
    fails = op("not", condition)
    cases = [op("and", condition, then), op("and", fails, otherwise)]
    if not _is_two_valued(condition):
        cases.append(op("and", condition, fails))  # never true, but undefined with the condition
    return disjunction(cases)


def _is_two_valued(statement: Term) -> bool:
    """Whether it is plainly never undefined. Nothing is known yet of a function that is being defined."""
    match statement:
        case Op("and" | "or" | "not" | "iff", parts):
            return all(map(_is_two_valued, parts))
        case Op("implies", (_, last)) | Quantified("forall", _, last):
            return _is_two_valued(last)
        case Quantified("exists"):
            return True
    if any(isinstance(node, Call) and not node.function.digest for node in subterms(statement)):
        return False
    return lower(Op("not", (statement,))) == Op("not", (lower(statement),))


def undefined_with(statement: Term, args: Iterable[Term]) -> Term:
    """The statement, but undefined wherever an argument is. `a = a` is true if `a` has a value, and else undefined."""
    for arg in args:
        has_value = Op("eq", (arg, arg))
        if not isinstance(arg, Num | Var) and not _needs(statement, arg) and not _is_two_valued(has_value):
            statement = Op("or", (Op("and", (has_value, statement)), Op("not", (has_value,))))
    return statement


def _needs(term: Term, part: Term) -> bool:
    """Whether the term is plainly undefined wherever the part is."""
    match term:
        case Op("and" | "or", args):
            return all(_needs(arg, part) for arg in args)
        case Op("implies" | "iff"):
            return False
        case Quantified("forall", var, body) if var not in free_variables(part):
            return _needs(body, part)
        case Op(_, args) | Call(_, args):
            return term == part or any(_needs(arg, part) for arg in args)
    return term == part


def plainly(term: Term, sort: Sort) -> bool:
    """Whether the term has that type wherever it has a value."""
    match term:
        case Num(value) if value >= 0:
            return True
        case Op("add" | "mul" | "pow", args) if sort is Scalar.NAT:
            return all(plainly(arg, sort) for arg in args)
        case Op(name) if sort is Scalar.NAT:
            least = OPERATORS[name].least
            return term.sort is Scalar.INT and least is not None and least >= 0
    return within(term.sort, sort)
