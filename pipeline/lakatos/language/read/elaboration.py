"""Syntax trees to written terms, once their names are resolved and their shapes known."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from lakatos.kernel import terms
from lakatos.kernel.sorts import (
    Arrow,
    Data,
    ListOf,
    Scalar,
    Sort,
    is_integer,
    is_number,
    join,
    member_of,
    signed,
    within,
)
from lakatos.kernel.terms import Binder, Call, Function, If, Num, Op, Quantified, Term, Var, free_variables, subterms
from lakatos.language.read import abbreviations, doubts, gaps, limits, strays
from lakatos.language.read.abbreviations import Abbreviation
from lakatos.language.read.context import Context
from lakatos.language.read.exponents import with_rational_exponents
from lakatos.language.read.faults import rests_on_fault
from lakatos.language.read.inference import infer
from lakatos.language.read.resolution import ROOT_USAGE
from lakatos.language.read.shapes import Shapes
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, CALLED, QUANTIFIERS, Node, free_names
from lakatos.language.read.uses import Parameter, Variable, survey
from lakatos.language.read.vocabulary import BUILT_IN
from lakatos.language.roots import NoRootError, root

Scope = Mapping[str, Var]

_SERIES_ARITHMETIC = ("add", "sub", "mul", "div", "neg", "pow", "series_sqrt", "exp", "log")
_SERIES_ADVICE = "A series is made with `+`, `-`, `*`, `/`, whole powers, sums, products, `sqrt`, `exp` and `log`."


@dataclass
class Elaborator:
    """Reads the formula of one item."""

    context: Context
    shapes: Shapes
    result: Sort | None = None
    """Of the function that is being defined, if the formula is the body of one."""
    sorts: dict[Node, Sort] = field(default_factory=dict, init=False)
    """Of the variable of each quantifier."""
    expanded: int = field(default=0, init=False)

    def free(self, formula: Node, bound: Collection[str]) -> list[Variable]:
        """Its other variables, in alphabetical order."""
        found = {each.name: each for each in reversed(list(free_names(formula))) if each.name not in bound}
        names = sorted(found, key=lambda name: (name.lower(), name))
        return [Variable(name, "free", found[name].span, shape=self.shapes.of(found[name])) for name in names]

    def scope(self, formula: Node, outer: Sequence[Variable], whole: Span) -> dict[str, Var]:
        """Settle the types of the `outer` variables and the formula's own. `whole` is what a question quotes."""
        bound = survey(formula, {variable.name: variable for variable in outer}, self.context.signature)
        for binder, variable in bound.items():
            variable.shape = self.shapes.sort(self.shapes.variables[binder])
        variables = [*outer, *bound.values()]
        if not self.context.printed:
            self.check_strays(formula, variables)
            free = [variable.name for variable in outer if variable.role == "free"]
            doubts.check(formula, [variable.name for variable in outer], free)
        sorts = infer(variables, formula, whole)
        if not self.context.printed and self.result is None:
            doubts.check_intervals(formula, self.shapes.of)
        self.sorts = {binder: sorts[variable] for binder, variable in bound.items()}
        return {variable.name: Var(variable.name, sorts[variable]) for variable in outer}

    def check_strays(self, formula: Node, variables: Sequence[Variable]) -> None:
        for variable in sorted(variables, key=lambda variable: variable.span.start):
            if isinstance(variable.shape, Data) and variable.role in ("free", "parameter"):
                strays.check_data(variable, variable.shape)
            elif variable.role == "free" and isinstance(variable.shape, ListOf):
                strays.check_list(variable)
            elif variable.role == "free" and is_number(variable.shape):
                functions = [
                    name
                    for name in self.context.meanings
                    if self.context.signature(name) and name not in abbreviations.PREDEFINED
                ]
                functions += [each.name for each in variables if isinstance(each.declared, Arrow)]
                strays.check(variable, {each.name for each in variables}, functions, formula)

    def claim(self, formula: Node) -> Term:
        """The statement, quantified over its free variables."""
        scope = self.scope(formula, self.free(formula, ()), formula.span)
        return self.checked_for_gaps(terms.forall(scope.values(), self.term(formula, scope)), formula)

    def checked_for_gaps(self, whole: Term, formula: Node, *, assumed: bool = False) -> Term:
        whole = checked(whole, formula)
        if not self.context.printed:
            gaps.check(whole, formula, assumed=assumed)
        return whole

    def term(self, node: Node, scope: Scope) -> Term:
        if node.kind == "number":
            return Num(node.value)
        if node.kind == "name":
            return scope[node.name]
        if node.kind in BINDERS:
            return self._binder(node, scope)
        args = tuple([self.term(arg, scope) for arg in node.args])
        if node.form == "end" and (self.context.printed or is_integer(args[0].sort)):
            return args[0]
        if node.applies("member") and args[0].sort in (Scalar.RAT, Scalar.REAL) and not self.context.printed:
            doubts.check_interval(node.args[1], node.args[0].span.text, None, self.shapes.of)
        if node.kind == "op" and node.name != "cons":
            return _operation(node, args)
        if node.kind == "if":
            return self._conditional(node, *args)
        if node.kind == "call":
            return self._call(node, args)
        _check_no_series(node.args, args)
        if node.kind == "op":
            return terms.cons(*args)
        if node.kind == "apply":
            return terms.Apply(scope[node.name], args)
        if node.kind == "construct":
            constructor = self.context.constructors[node.name]
            self._check_arguments(node, args)
            return terms.Construct(constructor, args)
        result: Term = terms.nil(join(member_of(self.shapes.of(node)), *(arg.sort for arg in args)))
        for member in reversed(args):
            result = terms.cons(member, result)
        return result

    def _binder(self, node: Node, scope: Scope) -> Term:
        kind, body = cast(Any, node.kind), node.args[-1]
        if node.is_unbounded:
            var = Var(node.name, self.sorts[node])
            inside = self.term(body, {**scope, var.name: var})
            if kind != "exists!":
                return Quantified(kind, var, inside)
            self._count(inside, node)
            return abbreviations.unique(var, inside)
        parts = [self.term(part, scope) for part in node.args[:-1]]
        _check_no_series(node.args[:-1], parts)
        over, sort = _range(kind, parts)
        var = Var(node.name, sort)
        inside = self.term(body, {**scope, var.name: var})
        if kind == "root":
            return _root(node, inside)
        if kind == "coeff":
            _check_coefficients(body, inside)
            if any(other.sort is Scalar.SERIES and other != var for other in free_variables(inside)):
                raise node.span.error("this `coeff` speaks of the variable of another series", "Use one variable.")
        elif kind not in ("sum", "prod"):
            _check_no_series([body], [inside])
        return parts[0] if kind == "map" and inside == var else Binder(kind, var, over, inside)

    def _conditional(self, node: Node, condition: Term, then: Term, otherwise: Term) -> Term:
        if self.shapes.of(node) is not Scalar.PROP or self.result is Scalar.PROP:
            return If(condition, then, otherwise)
        self._count(condition, node)
        return abbreviations.choice(condition, then, otherwise)

    def _call(self, node: Node, args: tuple[Term, ...]) -> Term:
        target = self.context.meanings.get(node.name)
        if target is None:
            raise rests_on_fault(node.name, node.span)
        if isinstance(target, Function) and target.sort is Scalar.SERIES:
            if args[0].sort is not Scalar.SERIES:
                advice = f"For a coefficient, write `coeff(x^n, {node.name}(x))`."
                raise node.span.error(f"`{node.name}` is a power series, and has no value at a number", advice)
            return Call(target, args)
        _check_no_series(node.args, args)
        if isinstance(target, Abbreviation):
            return self._written_out(node, target, args)
        self._check_arguments(node, args)
        return Call(target, args)

    def _written_out(self, node: Node, target: Abbreviation, args: tuple[Term, ...]) -> Term:
        for arg, written, declared in zip(args, node.args, target.declared, strict=True):
            if declared is not None and not abbreviations.plainly(within_limits(arg, written), declared):
                cause = f"`{node.name}` takes a `{declared}`, and `{written.span.text}` need not be one"
                raise written.span.error(cause, f"Give the parameter of `{node.name}` a wider type, or none.")
        result = abbreviations.undefined_with(within_limits(target.at(args), node), args)
        self._count(result, node)
        return result

    def _check_arguments(self, node: Node, args: Sequence[Term]) -> None:
        """A parameter that is `int` for want of a type is widened to what it is given; the text is then read again."""
        for place, (parameter, arg) in enumerate(zip(self.context.signature(node.name), args, strict=True)):
            written = node.args[place]
            fits = within(signed(arg.sort), signed(parameter.sort))
            if not fits and parameter.widens and not _is_quotient_of_integers(arg):
                wider = join(arg.sort, self.context.widened.get((node.name, place), parameter.sort))
                self.context.widened[node.name, place] = signed(wider)
            elif not fits and not is_number(arg.sort):
                cause = f"`{node.name}` takes a `{parameter.sort}`, and `{written.span.text}` is a `{arg.sort}`"
                raise written.span.error(cause, f"Give `{node.name}` the wider type.")
            else:
                _check_guess(node.name, parameter, arg, written)

    def _count(self, copy: Term, node: Node) -> None:
        """Copies of copies grow exponentially, so they are counted as they are made."""
        self.expanded += terms.size(within_limits(copy, node))
        if self.expanded > limits.SIZE:
            raise node.span.error(limits.TOO_LARGE, "State it in smaller parts.")


def within_limits(term: Term, node: Node) -> Term:
    if cause := limits.excess(term):
        raise node.span.error(cause, limits.SHORTEN)
    return term


def checked(whole: Term, node: Node) -> Term:
    _check_names(within_limits(whole, node), node)
    return with_rational_exponents(whole, node)


def _check_names(whole: Term, node: Node) -> None:
    """A claim is stored as text, in which one word cannot stand both for a definition and for what is built in."""
    functions = terms.functions_used(whole)
    own = {function.name for function in functions} | {
        constructor.name for data in terms.types_used(whole) for constructor in data.constructors
    }
    if own.isdisjoint((*BUILT_IN, *CALLED)):
        return
    bodies = (equation.body for function in functions for equation in function.equations)
    parts = [part for body in (whole, *bodies) for part in subterms(body)]
    words = [part.name for part in parts if isinstance(part, Op)]
    for binder in (part for part in parts if isinstance(part, Binder)):
        words.append(binder.kind)
        match binder.over:
            case terms.Members(Op("divisors")) if binder.kind not in QUANTIFIERS:  # printed as `d | n`
                words.remove("divisors")
    for word in own.intersection(words, (*BUILT_IN, *CALLED)):
        raise node.span.error(f"this uses both the built-in `{word}` and a definition of that name", "Rename yours.")


def _range(kind: str, parts: Sequence[Term]) -> tuple[terms.Range, Sort]:
    """What a binder's variable ranges over, and its sort."""
    match kind, parts:
        case "minimum" | "maximum" | "root", _:
            return terms.Interval(parts[0], parts[-1]), Scalar.REAL
        case "least", _:
            return terms.Onward(parts[0]), Scalar.INT
        case "coeff", _:
            return terms.Degree(parts[0]), Scalar.SERIES
        case _, [Op("range", (low, high))]:
            return terms.Span(low, high), Scalar.INT
    return terms.Members(parts[0]), signed(member_of(parts[0].sort))


def _root(node: Node, polynomial: Term) -> Term:
    try:
        return root(polynomial, node.args[0].value)
    except NoRootError as error:
        raise node.span.error(str(error), ROOT_USAGE) from None


def _operation(node: Node, args: tuple[Term, ...]) -> Term:
    on_series = [_is_series(arg) for arg in args]
    if not any(on_series):
        if node.name in ("exp", "log"):
            advice = f"The language has no transcendental numbers: write `coeff(x^n, {node.name}(...))`."
            raise node.span.error(f"`{node.name}` is only for power series", advice)
        return Op(node.name, args)
    name = "series_sqrt" if node.name == "sqrt" else node.name
    if name not in _SERIES_ARITHMETIC:
        _check_no_series(node.args, args)
    if name == "pow":
        _check_no_series(node.args[1:], args[1:])
        if not is_integer(args[1].sort) and not free_variables(args[1]):
            raise node.args[1].span.error("a power series takes whole powers only", "Write `sqrt(...)` for a root.")
    for written, arg in zip(node.args, args, strict=True):
        _check_coefficients(written, arg)
    return Op(name, args)


def _is_series(term: Term) -> bool:
    return term.sort is Scalar.SERIES


def _check_no_series(written: Sequence[Node], args: Sequence[Term]) -> None:
    for node, arg in zip(written, args, strict=True):
        if _is_series(arg):
            advice = f"{_SERIES_ADVICE} Name one with `series`, not `def`."
            raise node.span.error(f"`{node.span.text}` is a power series, but a number is needed here", advice)


def _check_coefficients(written: Node, term: Term) -> None:
    if term.sort is Scalar.REAL:
        advice = "The coefficients of a power series are rational: declare its parameters `rat`."
        raise written.span.error(f"`{written.span.text}` need not be rational", advice)


def _is_quotient_of_integers(term: Term) -> bool:
    """As `n/2`, which is mostly meant only where it is whole."""
    variables = free_variables(term)
    return term.sort is Scalar.RAT and bool(variables) and all(is_integer(var.sort) for var in variables)


def _check_guess(function: str, parameter: Parameter, arg: Term, written: Node) -> None:
    """Ask for the type of a parameter that was only guessed, if it is handed a number of a wider one."""
    decimal = written.applies("div") and all(part.kind == "number" for part in written.args)
    place = parameter.guessed or (parameter.divided if decimal else None)
    if place is None:
        return
    negative = isinstance(arg, Num) and arg.value < 0
    fractional = not is_integer(arg.sort) and not _is_quotient_of_integers(arg)
    if fractional or (negative and parameter.sort is Scalar.NAT):
        name = place.text
        wider = Scalar.RAT if fractional else Scalar.INT
        if parameter.sort is Scalar.INT:
            wider = Scalar.REAL
        cause = f"`{function}` gives `{name}` no type, and `{written.span.text}` may be no `{parameter.sort}`"
        raise written.span.error(cause, f"In the definition, write `{name}: {wider}` or `{name}: {parameter.sort}`.")
