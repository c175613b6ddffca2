"""Syntax trees to written terms: names are resolved, variables typed, and numbers kept apart from statements."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import reduce
from typing import Any, cast

from lakatos.errors import InputError
from lakatos.kernel import terms
from lakatos.kernel.lowering import lower
from lakatos.kernel.operators import OPERATORS, Operator
from lakatos.kernel.powers import RealExponentError
from lakatos.kernel.sorts import Domain, Scalar, Sort, is_integer, within
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    disjunction,
    forall,
    free_variables,
    size,
    substitute,
    subterms,
)
from lakatos.language.read import doubts, limits, strays
from lakatos.language.read.inference import infer
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import QUANTIFIERS, Node, free_names
from lakatos.language.read.uses import Parameter, Variable, survey
from lakatos.language.read.vocabulary import BUILT_IN, RANGED, RESERVED, VARIADIC, built_in
from lakatos.language.roots import NoRootError, root
from lakatos.phrases import counted

Scope = Mapping[str, Var]

_INSTEAD = {
    "Mod": "Write `a % m`.",
    "Eq": "Write `a = b`.",
    "Rational": "Write `a/b`, which is exact.",
    "pow": "Write `a^n`.",
    **dict.fromkeys(("exp", "log", "ln", "sin", "cos", "tan"), "The language has no transcendental functions."),
}


@dataclass(frozen=True)
class Abbreviation:
    """A `def` of a statement or of a constant. It is written out wherever it is used."""

    variables: tuple[Var, ...]
    declared: tuple[Sort | None, ...]
    body: Term
    parameters: tuple[Parameter, ...]


@dataclass
class Definitions:
    """What the names of a text stand for."""

    meanings: dict[str, Function | Abbreviation]
    guessed: dict[str, tuple[Parameter, ...]] = field(default_factory=dict)
    """The parameters of the text's own functions, which know whether their types were guessed."""
    printed: bool = False
    """Whether the text is the printer's, so that no question need be asked of it."""

    def signature(self, name: str) -> Sequence[Parameter] | None:
        match self.meanings.get(name):
            case Function() as function:
                return self.guessed.get(name) or tuple(map(Parameter, function.parameters))
            case Abbreviation() as abbreviation:
                return abbreviation.parameters
        return None


@dataclass
class Elaborator:
    """Reads the formula of one item."""

    definitions: Definitions
    sorts: dict[Node, Sort] = field(default_factory=dict, init=False)
    """Of the variable of each binder."""
    expanded: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.defined, self.signature = self.definitions.meanings, self.definitions.signature

    def free(self, formula: Node, bound: Collection[str]) -> list[Variable]:
        """Its other variables, in alphabetical order."""
        found = {each.name: each for each in reversed(list(free_names(formula))) if each.name not in bound}
        names = sorted((name for name in found if self.signature(name) != ()), key=lambda name: (name.lower(), name))
        return [Variable(name, "free", found[name].span) for name in names]

    def scope(self, formula: Node, outer: Sequence[Variable], whole: Span) -> dict[str, Var]:
        """Settle the types of the `outer` variables and the formula's own. `whole` is what a question quotes."""
        bound = survey(formula, {variable.name: variable for variable in outer}, self.signature)
        variables = [*outer, *bound.values()]
        self.check_strays(formula, variables)
        if not self.definitions.printed:
            doubts.check(formula, [variable.name for variable in outer if variable.role == "free"])
        sorts = infer(variables, formula, whole)
        self.sorts = {binder: sorts[variable] for binder, variable in bound.items()}
        return {variable.name: Var(variable.name, sorts[variable]) for variable in outer}

    def check_strays(self, formula: Node, variables: Sequence[Variable]) -> None:
        free = [variable for variable in variables if variable.role == "free"]
        for variable in sorted(free, key=lambda variable: variable.span.start):
            if variable.name in self.defined or variable.name in RESERVED or variable.name in RANGED:
                raise _uncalled(variable.name, variable.span)
            functions = [name for name in self.defined if self.signature(name)]
            strays.check(variable, {each.name for each in variables}, functions, formula)

    def claim(self, formula: Node) -> Term:
        """The statement, quantified over its free variables."""
        scope = self.scope(formula, self.free(formula, ()), formula.span)
        return checked(forall(scope.values(), self.statement(formula, scope)), formula)

    def statement(self, node: Node, scope: Scope) -> Term:
        if not is_statement(term := self.term(node, scope)):
            advice = f"Say something about it, as in `{node.span.text} > 0`."
            raise node.span.error(f"`{node.span.text}` is a number, but a statement is needed here", advice)
        return term

    def number(self, node: Node, scope: Scope) -> Term:
        if is_statement(term := self.term(node, scope)):
            advice = "Use `<->` between statements, and `if P then 1 else 0` for the truth of one as a number."
            raise node.span.error(f"`{node.span.text}` is a statement, but a number is needed here", advice)
        return term

    def term(self, node: Node, scope: Scope) -> Term:
        match node.kind:
            case "number":
                return Num(node.value)
            case "name":
                return self._name(node, scope)
            case "op":
                return self._operation(OPERATORS[node.name], node, scope)
            case "call":
                return self._call(node, scope)
            case "if":
                return self._conditional(node, scope)
        kind, body = cast(Any, node.kind), node.args[-1]
        if kind in QUANTIFIERS:
            var = Var(node.name, self.sorts[node])
            return Quantified(kind, var, self.statement(body, {**scope, var.name: var}))
        var = Var(node.name, Scalar.INT if kind in ("sum", "prod") else Scalar.REAL)
        low, high = (self.number(end, scope) for end in node.args[:2])
        return Binder(
            kind,
            var,
            (terms.Span if kind in ("sum", "prod") else Interval)(low, high),
            self.number(body, {**scope, var.name: var}),
        )

    def _name(self, node: Node, scope: Scope) -> Term:
        name, is_function = node.name, self.signature(node.name) or node.name in RESERVED
        if name in scope:
            if node.form == "applied" and is_function:
                advice = f"Write `{name}*(...)` for the product, or rename the variable to call the function."
                raise node.span.error(f"`{name}(...)` has two readings: `{name}` is a variable and a function", advice)
            return scope[name]
        if self.signature(name) == ():
            return self._call(node, scope)
        if is_function:
            raise _uncalled(name, node.span)
        raise node.span.error(f"`{name}` is not a parameter of this definition", "Add it as one, or bind it.")

    def _operation(self, operator: Operator, node: Node, scope: Scope) -> Term:
        if operator.name in VARIADIC and len(node.args) > 2:
            args = [self.number(arg, scope) for arg in node.args]
            return within_limits(reduce(lambda left, right: Op(operator.name, (left, right)), args), node)
        _check_arity(node, len(operator.domains))
        readers = [self.statement if domain is Domain.STATEMENT else self.number for domain in operator.domains]
        return Op(operator.name, tuple([read(arg, scope) for read, arg in zip(readers, node.args, strict=True)]))

    def _call(self, node: Node, scope: Scope) -> Term:
        if node.name == "root":
            return self._root(node, scope)
        if (target := self.defined.get(node.name)) is None:
            if (operator := built_in(node.name)) is None:
                raise self._unknown(node)
            return self._operation(operator, node, scope)
        _check_arity(node, len(target.parameters))
        args = tuple([self.number(arg, scope) for arg in node.args])
        if isinstance(target, Function):
            for parameter, arg, written in zip(self.signature(node.name) or (), args, node.args, strict=True):
                _check_guess(node.name, parameter, arg, written)
            return Call(target, args)
        for arg, written, declared in zip(args, node.args, target.declared, strict=True):
            if declared is not None and not _plainly(within_limits(arg, written), declared):
                cause = f"`{node.name}` takes a `{declared}`, and `{written.span.text}` need not be one"
                raise written.span.error(cause, f"Give the parameter of `{node.name}` a wider type, or none.")
        result = within_limits(substitute(target.body, dict(zip(target.variables, args, strict=True))), node)
        result = within_limits(_undefined_with(result, args), node)
        self._count(result, node)
        return result

    def _root(self, node: Node, scope: Scope) -> Term:
        advice = "Write `root(x^3 - 2, 1)`: the real roots are counted upwards from 1."
        names = {each.name for arg in node.args[:1] for each in free_names(arg)}
        names = {name for name in names if name in scope or self.signature(name) != ()}
        if len(node.args) != 2 or len(names) != 1 or node.args[1].kind != "number":
            raise node.span.error("`root` takes a polynomial in one variable, and a numeral", advice)
        polynomial = self.number(node.args[0], {name: Var(name, Scalar.REAL) for name in names})
        try:
            return root(polynomial, node.args[1].value)
        except NoRootError as error:
            raise node.span.error(str(error), advice) from None

    def _conditional(self, node: Node, scope: Scope) -> Term:
        condition = self.statement(node.args[0], scope)
        then, otherwise = self.term(node.args[1], scope), self.term(node.args[2], scope)
        if is_statement(then) != is_statement(otherwise):
            advice = "`else` reaches as far right as it can: put parentheses around `(if P then a else b)`."
            raise node.args[2].span.error("one branch of this `if` is a number and the other a statement", advice)
        if not is_statement(then):
            return If(condition, then, otherwise)
        self._count(condition, node)
        fails = Op("not", (condition,))
        cases = [Op("and", (condition, then)), Op("and", (fails, otherwise))]
        if not _is_two_valued(within_limits(condition, node)):
            self._count(condition, node)
            cases.append(Op("and", (condition, fails)))  # never true, but undefined with the condition
        return disjunction(cases)

    def _count(self, copy: Term, node: Node) -> None:
        """Copies of copies grow exponentially, so they are counted as they are made."""
        self.expanded += size(copy)
        if self.expanded > limits.SIZE:
            raise node.span.error(limits.TOO_LARGE, "State it in smaller parts.")

    def _unknown(self, node: Node) -> InputError:
        name, candidates = node.name, [*self.defined, *BUILT_IN, *RANGED]
        close = get_close_matches(name, candidates, 1, 0.7) or [c for c in candidates if c.lower() == name.lower()]
        advice = f"Define it first, as in `def {name}(n) = ...`, or write `{name}*(...)` for a product."
        advice = _INSTEAD.get(name, f"Did you mean `{close[0]}`?" if close else advice)
        span = node.span._replace(end=node.span.start + len(name))
        return span.error(f"there is no function `{name}`", advice)


def is_statement(term: Term) -> bool:
    return isinstance(term, Quantified) or (isinstance(term, Op) and OPERATORS[term.name].result is Scalar.PROP)


def within_limits(term: Term, node: Node) -> Term:
    if cause := limits.excess(term):
        raise node.span.error(cause, limits.SHORTEN)
    return term


def checked(statement: Term, node: Node) -> Term:
    """A whole statement. An exponent that looks real may be whole, as `2^floor(x)` is, which only lowering can tell."""
    powers = (part for part in subterms(within_limits(statement, node)) if isinstance(part, Op) and part.name == "pow")
    if any(power.args[1].sort is Scalar.REAL for power in powers):
        try:
            lower(statement)
        except RealExponentError as error:
            raise node.span.error(*str(error).splitlines()) from None
    return statement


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


def _undefined_with(statement: Term, args: Iterable[Term]) -> Term:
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
        case Op(_, args) | Call(_, args):
            return term == part or any(_needs(arg, part) for arg in args)
    return term == part


def _check_guess(function: str, parameter: Parameter, arg: Term, written: Node) -> None:
    """Ask for the type of a parameter that was only guessed, if it is handed a number of a wider one."""
    if parameter.guessed is None:
        return
    variables = free_variables(arg)
    negative = isinstance(arg, Num) and arg.value < 0
    fractional = not is_integer(arg.sort) and not (variables and all(is_integer(var.sort) for var in variables))
    if fractional or (negative and parameter.sort is Scalar.NAT):
        name = parameter.guessed.text
        wider = Scalar.REAL if parameter.sort is Scalar.INT else Scalar.RAT if fractional else Scalar.INT
        cause = f"`{function}` gives `{name}` no type, and `{written.span.text}` may be no `{parameter.sort!s}`"
        raise written.span.error(
            cause, f"In the definition, write `{name}: {wider!s}` or `{name}: {parameter.sort!s}`."
        )


def _plainly(term: Term, sort: Sort) -> bool:
    """Whether the term has that type wherever it has a value."""
    match term:
        case Num(value) if value >= 0:
            return True
        case Op("add" | "mul" | "pow", args) if sort is Scalar.NAT:
            return all(_plainly(arg, sort) for arg in args)
        case Op(name) if sort is Scalar.NAT:
            least = OPERATORS[name].least
            return term.sort is Scalar.INT and least is not None and least >= 0
    return within(term.sort, sort)


def _check_arity(node: Node, expected: int) -> None:
    if len(node.args) != expected:
        cause = f"`{node.name}` takes {counted(expected, 'argument')}, not {len(node.args)}"
        usage = f"{node.name}({', '.join('abcdefghijkl'[:expected])})" if expected else node.name
        raise node.span.error(cause, f"Write `{usage}`.")


def _uncalled(name: str, span: Span) -> InputError:
    advice = f"Write `{name}(...)`. For a variable of that name, start with `forall {name}: real,`."
    return span.error(f"`{name}` is a function, but has no argument here", advice)
