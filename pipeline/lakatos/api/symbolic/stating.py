"""Whole SymPy objects as claims, problems, answers and sequences."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import sympy
from sympy.core.function import AppliedUndef
from sympy.logic.boolalg import BooleanAtom

from lakatos.api.symbolic import symbols
from lakatos.api.symbolic.context import Assumed
from lakatos.api.symbolic.functions import LACKING
from lakatos.api.symbolic.reading import TreeReader, bounded
from lakatos.errors import InputError
from lakatos.kernel.sorts import Arrow, Scalar
from lakatos.kernel.terms import (
    Apply,
    Equation,
    Function,
    Term,
    Var,
    conjunction,
    forall,
    fresh,
    implication,
    substitute,
)
from lakatos.language.definitions import define
from lakatos.language.theory import Problem

Definitions = Mapping[str, Function]


def claim(statement: sympy.Basic, defined: Definitions) -> Term:
    """That it holds for all values of its symbols, and for all its undefined functions, that meet their assumptions."""
    _check_unevaluated(statement)
    variables, hypotheses = _variables(symbols.by_name(statement.free_symbols), statement, claimed=True)
    unknown, laws = _unknown_functions(statement, defined, variables.values())
    context = Assumed().binding(*unknown.values(), *variables.values()).given(*hypotheses)
    conclusion = TreeReader(variables, {**_meanings(statement, defined), **unknown}, context).statement(statement)
    if laws or hypotheses:
        conclusion = implication([conjunction([*laws, *hypotheses])], conclusion)
    return bounded(forall(context.variables, conclusion))


def problem(
    system: Sequence[sympy.Basic], wanted: Sequence[sympy.Symbol], defined: Definitions
) -> tuple[Problem, list[sympy.Symbol]]:
    """With the symbols for its unknowns. Those that are not `wanted` come first, and the answer is in terms of them."""
    for each in system:
        _check_unevaluated(each)
    equations = [sympy.Eq(each, 0, evaluate=False) if isinstance(each, sympy.Expr) else each for each in system]
    whole = sympy.Tuple(*equations)
    if not all(isinstance(each, sympy.Symbol) for each in wanted):
        raise InputError("each unknown must be a SymPy symbol")
    unknowns = [*symbols.by_name(whole.free_symbols.difference(wanted)), *dict.fromkeys(wanted)]
    if not unknowns:
        raise InputError("there is no symbol to solve for")
    variables, hypotheses = _variables(unknowns, whole, claimed=False)
    reader = TreeReader(variables, _meanings(whole, defined), Assumed().binding(*variables.values()).given(*hypotheses))
    condition = conjunction([*hypotheses, reader.conjunction(equations)])
    return Problem(tuple(variables.values()), bounded(condition)), unknowns


def answer(given: sympy.Basic, asked: Problem, unknowns: Sequence[sympy.Symbol], defined: Definitions) -> Term:
    """A condition on the unknowns, or a set of values of the only one. Without `unknowns`, symbols go by name."""
    if unknowns:
        variables = dict(zip(unknowns, asked.unknowns, strict=True))
    else:
        named = {var.name: var for var in asked.unknowns}
        variables = {each: named[each.name] for each in symbols.by_name(given.free_symbols) if each.name in named}
    if strays := symbols.by_name(given.free_symbols.difference(variables)):
        raise InputError(f"the answer speaks of `{strays[0]}`, which is not a symbol of the problem")
    hypotheses = _hypotheses(variables)
    reader = TreeReader(variables, _meanings(given, defined), Assumed().binding(*asked.unknowns).given(*hypotheses))
    if not isinstance(given, sympy.Set):
        return conjunction([*hypotheses, reader.statement(given)])
    if len(asked.unknowns) > 1:
        raise InputError(
            "a set is an answer for one unknown; for several, give a condition such as `Eq(x, 1) & (y > 0)`"
        )
    return conjunction([*hypotheses, reader.membership(asked.unknowns[0], given)])


def constant(expression: sympy.Basic, defined: Definitions) -> Term:
    reader = TreeReader({}, _meanings(expression, defined), Assumed())
    return reader.number(expression) if isinstance(expression, sympy.Expr) else reader.statement(expression)


def sequence(expression: sympy.Basic, name: str, defined: Definitions) -> Function:
    """Of an expression in one symbol, or of a `Lambda`. Each index starts at 0, or at 1 if it is positive."""
    if not isinstance(expression, sympy.Lambda) and len(expression.free_symbols) == 1:
        expression = sympy.Lambda(tuple(expression.free_symbols), expression)
    if not isinstance(expression, sympy.Lambda) or expression.free_symbols or not expression.variables:
        raise InputError(f"`{expression}` is no sequence; give an expression in one symbol, or `Lambda((n, k), ...)`")
    variables = symbols.variables_for(expression.variables, [Scalar.NAT] * len(expression.variables))
    patterns = {var: var + 1 if _starts_at_one(symbol) else var for symbol, var in variables.items()}
    context = Assumed().binding(*patterns).given(*_hypotheses(variables))
    body = TreeReader(variables, _meanings(expression, defined), context).number(expression.expr)
    equation = Equation(tuple(patterns.values()), substitute(body, patterns))
    return define(name, [Scalar.NAT] * len(patterns), lambda _: [equation])


def _starts_at_one(index: sympy.Symbol) -> bool:
    if not index.assumptions0.items() <= sympy.Dummy(integer=True, positive=True).assumptions0.items():
        raise InputError(f"`{index}` is the index of a sequence, but its assumptions rule out some positive integers")
    return bool(index.is_nonzero)


def _check_unevaluated(statement: sympy.Basic) -> None:
    if isinstance(statement, BooleanAtom):
        raise InputError(
            f"SymPy has already evaluated this to {statement}, so nothing of it is left to judge\n"
            "Write `Eq(a, b, evaluate=False)`, and likewise with `Ne`, `Le`, `Lt`, `Ge` and `Gt`."
        )


def _variables(
    free: Sequence[sympy.Basic], statement: sympy.Basic, *, claimed: bool
) -> tuple[dict[sympy.Symbol, Var], list[Term]]:
    for each in free:
        if not isinstance(each, sympy.Symbol):
            raise InputError(f"`{each}` is out of scope; for a term of a sequence, use a `Function`")
    variables = symbols.variables_for(free, [symbols.type_in(each, statement, claimed=claimed) for each in free])
    return variables, _hypotheses(variables)


def _hypotheses(variables: Mapping[sympy.Symbol, Var]) -> list[Term]:
    hypotheses = []
    for symbol, var in variables.items():
        if (sort := symbols.type_of(symbol.assumptions0)) is not None:
            hypotheses += symbols.hypotheses_on(var, sort, symbol.assumptions0, symbol.name)
    return hypotheses


def _meanings(tree: sympy.Basic, defined: Definitions) -> dict[sympy.FunctionClass, Function | Var]:
    return {call.func: defined[call.name] for call in tree.atoms(AppliedUndef) if call.name in defined}


def _unknown_functions(
    statement: sympy.Basic, defined: Definitions, taken: Collection[Var]
) -> tuple[dict[sympy.FunctionClass, Var], list[Term]]:
    """Those with assumptions and no definition, as functions on the reals; and what is assumed of their values."""
    unknown: dict[sympy.FunctionClass, Var] = {}
    laws = []
    calls = sorted(statement.atoms(AppliedUndef), key=sympy.default_sort_key)
    for call in calls:
        assumptions = dict(call.func.default_assumptions)
        sort = symbols.type_of(assumptions)
        if sort is None or call.name in defined or call.name in LACKING or call.func in unknown:
            continue
        if any(other.func == call.func and len(other.args) != len(call.args) for other in calls):
            raise InputError(f"`{call.name}` is called with different numbers of arguments")
        arrow = Arrow((Scalar.REAL,) * len(call.args), sort)
        function = unknown[call.func] = fresh(Var(symbols.spelt(call.name), arrow), [*taken, *unknown.values()])
        points = tuple(Var(f"_{place}", Scalar.REAL) for place in range(len(call.args)))
        known = {fact: holds for fact, holds in assumptions.items() if holds is not None}
        laws += [forall(points, law) for law in symbols.hypotheses_on(Apply(function, points), sort, known, call.name)]
    return unknown, laws


def names_to_look_up(tree: sympy.Basic) -> set[str]:
    """Of the undefined functions that have no assumptions, and so can only mean a definition."""
    calls = tree.atoms(AppliedUndef)
    return {call.name for call in calls if symbols.type_of(dict(call.func.default_assumptions)) is None}
