"""How a formula uses its variables: the evidence from which `inference` tells what a reader would take them for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from lakatos.evaluate.guards import MIRROR
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import NUMBERS, Arrow, Domain, ListOf, Scalar, Sort
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, QUANTIFIERS, Node, free_names, walk


class Use(Enum):
    INTEGER = auto()
    """In an argument that must be an integer."""
    NATURAL = auto()
    """In one that must be natural, in an upper bound, or in the exponent of a power that must be an integer."""
    EXPONENT = auto()
    """In any other exponent."""
    START = auto()
    """In a lower bound."""
    ROUNDED = auto()
    """Under `floor` in one of the three places above."""
    GUESSED_NATURAL = auto()
    """In an argument for a parameter that is `nat` by a guess."""
    GUESSED_INTEGER = auto()
    RATIONAL = auto()
    """In a power series, or in an argument that is a list of rationals."""
    REAL = auto()
    """In an argument that is a list of reals."""
    DIVIDED = auto()
    """Beside `%` or `//`, which are mostly meant for integers but take any number."""
    NEGATIVE = auto()
    """Compared as only a number that may be negative is, as in `n < 0`."""
    BOUNDED = auto()
    """A hypothesis says that it is not negative."""
    FRACTION = auto()
    """Treated as only a number that may be a fraction is, as in `floor(x)` or `x = 1/2`."""


class Parameter(NamedTuple):
    sort: Sort
    guessed: Span | None = None
    """Where it stands, if only its name or an exponent made it `nat` or `int`: the body has values beyond that."""
    divided: Span | None = None
    """Where it stands, if `%` or `//` made it `int`."""
    widens: bool = False
    """Whether its numbers are integers only for want of a type, and become what the function is given."""


Signatures = Callable[[str], Sequence[Parameter]]
"""The parameters of a defined function or a constructor."""

Role = Literal["free", "forall", "exists", "unknown", "parameter", "index"]


@dataclass(eq=False)
class Variable:
    name: str
    role: Role
    span: Span
    declared: Sort | None = None
    shape: Sort = Scalar.INT
    widens: bool = False
    """Whether it is a parameter, without a type, of a function that takes or gives lists or data."""
    uses: set[Use] = field(default_factory=set)
    comparisons: list[Comparison] = field(default_factory=list)
    factors: set[Variable] = field(default_factory=set)
    """The variables that it is multiplied by."""


@dataclass(frozen=True)
class Comparison:
    variables: frozenset[Variable]
    """But for those in the exponent of a variable, since `x^n` says nothing of `x`."""
    is_equation: bool
    assumed: bool
    """Whether its sides are taken to be equal, as in a hypothesis `a = b` or a conclusion `a != b`."""
    alone: frozenset[Variable]
    """The variables that are a whole side."""


Scope = Mapping[str, Variable]

_DEMANDS = {Domain.NATURAL: Use.NATURAL, Domain.POSITIVE: Use.NATURAL, Domain.INTEGER: Use.INTEGER}
_DEMANDS |= {Domain.BASE: Use.NATURAL, Domain.FROM_MINUS_ONE: Use.NATURAL, Domain.NONZERO_INTEGER: Use.INTEGER}
_COUNTING = (Use.NATURAL, Use.EXPONENT, Use.START)
_ARITHMETIC = ("add", "sub", "mul", "div", "neg", "min", "max")
_OVER_REALS = ("minimum", "maximum", "root")
_SAME_MEMBERS = ("cons", "append", "reverse", "sort")


def innermost(sort: Sort) -> Sort:
    """The sort of the members of a list, or of theirs."""
    return innermost(sort.member) if isinstance(sort, ListOf) else sort


def survey(formula: Node, outer: Scope, signatures: Signatures) -> dict[Node, Variable]:
    """Record the uses of the `outer` variables, and return the formula's own, each under its binder."""
    surveyor = _Surveyor(signatures)
    surveyor.visit(formula, outer, None, 1)
    return surveyor.bound


@dataclass
class _Surveyor:
    signatures: Signatures
    bound: dict[Node, Variable] = field(default_factory=dict)

    def visit(self, node: Node, scope: Scope, use: Use | None, polarity: int) -> None:
        """`polarity` is 1 in a conclusion, -1 in a hypothesis, and 0 in what is both."""
        if node.form == "end":  # it shows nothing of the variables
            node = node.args[0]
        if node.kind == "name" and node.name in scope and use:
            scope[node.name].uses.add(use)
        name = node.name if node.kind == "op" else None
        _note(name, node, scope, polarity)
        for position, arg in enumerate(node.args):
            inner = scope
            if node.kind in BINDERS and position == len(node.args) - 1:
                inner = {**scope, node.name: self.bound.setdefault(node, _bound(node))}
            self.visit(arg, inner, self._use(node, position, use, scope), _polarity(name, node, position, polarity))

    def _use(self, node: Node, position: int, outer: Use | None, scope: Scope) -> Use | None:
        """What an argument is used as. Arithmetic hands down `outer`, but `odd(floor(x))` asks nothing of `x`."""
        inside = position == len(node.args) - 1
        match node.kind:
            case "op":
                return _operand(node.name, position, outer)
            case "call" | "construct" if parameters := self.signatures(node.name):
                return _handed(parameters[position])
            case "apply" if node.name in scope and isinstance(unknown := scope[node.name].declared, Arrow):
                return _handed(Parameter(unknown.parameters[position]))
            case "list" | "set":
                return outer
            case "if" | "sum" | "prod":
                return outer if position else None
            case "least":
                return None if inside else Use.START
            case "coeff":
                return Use.RATIONAL if inside else Use.NATURAL
        return None


def _operand(name: str, position: int, outer: Use | None) -> Use | None:
    if name == "range":
        return Use.NATURAL if position else Use.START
    if name in _SAME_MEMBERS:
        return outer
    if name in ("partitions", "compositions"):
        return Use.NATURAL
    if name in ("sqrt", "exp", "log") and outer is Use.RATIONAL:
        return outer
    if name == "pow" and position == 1:
        return Use.NATURAL if outer in (Use.INTEGER, Use.NATURAL) else Use.EXPONENT
    if name in _ARITHMETIC or name == "pow":
        return outer
    if name == "abs":
        return Use.INTEGER if outer in (Use.NATURAL, Use.START) else outer
    if name == "floordiv" and outer in _COUNTING:
        return Use.NATURAL
    if name in ("mod", "floordiv"):
        return Use.INTEGER
    if name in ("floor", "ceil", "sqrt"):
        return Use.ROUNDED if outer in (*_COUNTING, Use.ROUNDED) else None
    return _DEMANDS.get(OPERATORS[name].domains[position])


def _bound(binder: Node) -> Variable:
    if binder.is_unbounded:
        role: Role = "forall" if binder.kind == "forall" else "exists"
        return Variable(binder.name, role, binder.variable or binder.span, binder.declared)
    return Variable(binder.name, "index", binder.span, Scalar.REAL if binder.kind in _OVER_REALS else Scalar.INT)


def _handed(parameter: Parameter) -> Use | None:
    if isinstance(parameter.sort, ListOf):
        uses = (Use.NATURAL, Use.INTEGER, Use.RATIONAL, Use.REAL)
        return dict[Sort, Use](zip(NUMBERS, uses, strict=True)).get(innermost(parameter.sort))
    if parameter.sort is Scalar.NAT:
        return Use.GUESSED_NATURAL if parameter.guessed else Use.NATURAL
    if parameter.sort is Scalar.INT:
        return Use.GUESSED_INTEGER if parameter.guessed else Use.INTEGER
    return None


def _polarity(name: str | None, node: Node, position: int, outer: int) -> int:
    if name == "not" or (name == "implies" and position == 0):
        return -outer
    return outer if name in ("and", "or", "implies") or node.kind in QUANTIFIERS else 0


def _note(name: str | None, node: Node, scope: Scope, polarity: int) -> None:
    """What this one operator shows of the variables directly under it."""
    if name in ("mod", "floordiv"):
        for variable in _company(node, scope):
            variable.uses.add(Use.DIVIDED)
    if name in MIRROR:
        left, right = node.args
        _note_bound(left, name, right, scope, polarity)
        _note_bound(right, MIRROR[name], left, scope, polarity)
        variables = _company(node, scope)
        assumed = (name == "eq" and polarity <= 0) or (name == "ne" and polarity >= 0)
        alone = frozenset(scope[side.name] for side in node.args if side.kind == "name" and side.name in scope)
        comparison = Comparison(variables, name in ("eq", "ne"), assumed, alone)
        for variable in variables:
            variable.comparisons.append(comparison)
    elif name == "mul":
        lefts, rights = (_company(side, scope) for side in node.args)
        for variable in lefts:
            variable.factors |= rights
        for variable in rights:
            variable.factors |= lefts
    elif node.args and node.args[0].kind == "name" and node.args[0].name in scope:
        uses, last = scope[node.args[0].name].uses, node.args[-1]
        if name in ("floor", "ceil") or (name in ("mod", "floordiv") and (_is_fraction(last) or last.value == 1)):
            uses.add(Use.FRACTION)
        elif name == "abs":
            uses.add(Use.NEGATIVE)
        elif name == "prime" and polarity < 0:
            uses.add(Use.BOUNDED)


def _note_bound(side: Node, sign: str, other: Node, scope: Scope, polarity: int) -> None:
    if side.applies("pow") and side.args[0].kind == "number" and sign in ("eq", "ne") and _is_fraction(other):
        for variable in _company(side.args[1], scope):  # as in `2^n = 1/8`
            variable.uses.add(Use.FRACTION)
    if side.kind != "name" or side.name not in scope:
        return
    uses = scope[side.name].uses
    if _is_fraction(other):
        uses.add(Use.FRACTION)
    if other.kind != "number":
        return
    if sign in ("gt", "ge") and other.value >= (-1 if sign == "gt" else 0):
        if polarity < 0:
            uses.add(Use.BOUNDED)
    elif other.value < 0 or (other.value == 0 and (sign == "lt" or (sign == "le" and polarity < 0))):
        uses.add(Use.NEGATIVE)


def _is_fraction(node: Node) -> bool:
    """Whether it is a quotient of constants, and not plainly whole."""
    if not node.applies("div") or any(each.kind in ("name", "call", "apply") for each in walk(node)):
        return False
    top, bottom = node.args
    return not (top.kind == bottom.kind == "number" and bottom.value and top.value % bottom.value == 0)


def _company(node: Node, scope: Scope) -> frozenset[Variable]:
    exponents = [each.args[1] for each in walk(node) if each.applies("pow") and any(free_names(each.args[0]))]
    raised = {name for exponent in exponents for name in walk(exponent)}
    return frozenset(scope[each.name] for each in free_names(node) if each.name in scope and each not in raised)
