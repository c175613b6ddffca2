"""Whether each part of a text is a number, a statement, a list or data: found by unification over the whole text.

A *shape* is a sort with all numbers alike, written `int`. Which numbers a variable ranges over is for `inference`. A
definition has one shape, which its uses may help to fix; what nothing fixes is a number.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from lakatos.errors import InputError
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Arrow, Constructor, Data, Domain, ListOf, Scalar, Sort
from lakatos.language.read import limits
from lakatos.language.read.faults import rests_on_fault
from lakatos.language.read.syntax import BINDERS, QUANTIFIERS, Clause, Node, free_names

NUMBER, STATEMENT = Scalar.INT, Scalar.PROP


@dataclass(eq=False)
class Undetermined:
    """A shape that is not known yet. Only the result of a definition may turn out to be a statement."""

    may_be_statement: bool = False


@dataclass(frozen=True)
class ListShape:
    member: Shape


Shape: TypeAlias = Scalar | Data | Arrow | ListShape | Undetermined
Scope = Mapping[str, Shape]


class Signature(NamedTuple):
    parameters: tuple[Shape, ...]
    result: Shape


def shape_of(sort: Sort | None) -> Shape:
    if isinstance(sort, ListOf):
        return ListShape(shape_of(sort.member))
    if isinstance(sort, Scalar):
        return STATEMENT if sort is STATEMENT else NUMBER
    return sort or Undetermined()


def signature_of(parameters: Sequence[Sort], result: Sort) -> Signature:
    return Signature(tuple(map(shape_of, parameters)), shape_of(result))


@dataclass
class Shapes:
    signatures: dict[str, Signature]
    constructors: Mapping[str, Constructor]
    found: dict[Node, Shape] = field(default_factory=dict)
    variables: dict[Node, Shape] = field(default_factory=dict)
    """Of the variable of each binder."""
    settled: dict[Undetermined, Shape] = field(default_factory=dict)

    def sort(self, shape: Shape) -> Sort:
        """The narrowest sort of this shape that has the negative numbers."""
        depth = 0
        while isinstance(shape := self._followed(shape), ListShape):
            shape, depth = shape.member, depth + 1
        sort: Sort = NUMBER if isinstance(shape, Undetermined) else shape
        for _ in range(depth):
            sort = ListOf(sort)
        return sort

    def of(self, node: Node) -> Sort:
        return self.sort(self.found[node])

    def add_expression(self, formula: Node, declared: Mapping[str, Sort | None], shape: Shape) -> None:
        names = (*(node.name for node in free_names(formula)), *declared)
        with self._undone_on_fault():
            self._expect(formula, {name: shape_of(declared.get(name)) for name in names}, shape)

    def add_group(self, group: Mapping[str, Sequence[Clause]]) -> None:
        """Definitions that may call each other."""
        for name, own in group.items():
            result = next(
                (shape_of(clause.result) for clause in own if clause.result), Undetermined(may_be_statement=True)
            )
            declared = zip(*(clause.declared for clause in own), strict=True)
            parameters = tuple(shape_of(next(filter(None, column), None)) for column in declared)
            self.signatures[name] = Signature(parameters, result)
        try:
            with self._undone_on_fault():
                for clause in (clause for own in group.values() for clause in own):
                    self._add_clause(clause)
        except InputError:
            for name in group:
                del self.signatures[name]
            raise

    def _add_clause(self, clause: Clause) -> None:
        parameters, result = self.signatures[clause.name]
        scope = {node.name: Undetermined() for pattern in clause.patterns for node in free_names(pattern)}
        for pattern, shape in zip(clause.patterns, parameters, strict=True):
            self._expect(pattern, scope, shape)
        self._expect(clause.body, scope, result)

    @contextmanager
    def _undone_on_fault(self) -> Iterator[None]:
        """A faulty item must not fix the shape of a definition that others use."""
        count = len(self.settled)
        try:
            yield
        except InputError:
            while len(self.settled) > count:
                self.settled.popitem()
            raise

    def _expect(self, node: Node, scope: Scope, wanted: Shape) -> None:
        shape = self._shape(node, scope)
        if not self._unify(shape, wanted):
            raise _mismatch(node, self._words(shape), self._words(wanted))

    def _shape(self, node: Node, scope: Scope) -> Shape:
        shape: Shape
        if node.kind == "name":
            shape = Undetermined() if node.name == "_" else scope[node.name]
        elif node.kind == "if":
            shape = self._choice(node, scope)
        elif node.kind in BINDERS:
            shape = self._binder(node, scope)
        else:
            parameters, shape = self._signature(node, scope)
            for arg, parameter in zip(node.args, parameters, strict=True):
                self._expect(arg, scope, parameter)
        if sum(1 for _ in self._layers(shape)) > limits.NESTING + 1:
            raise node.span.error(f"lists are nested more than {limits.NESTING} deep here", "Declare a `type` instead.")
        self.found[node] = shape
        return shape

    def _signature(self, node: Node, scope: Scope) -> Signature:
        match node.kind:
            case "number":
                return Signature((), NUMBER)
            case "list" | "set":
                member = Undetermined()
                return Signature((member,) * len(node.args), ListShape(member))
            case "construct":
                constructor = self.constructors[node.name]
                return signature_of(constructor.fields, constructor.sort)
            case "apply":
                unknown = scope[node.name]
                assert isinstance(unknown, Arrow), node
                return signature_of(unknown.parameters, unknown.result)
            case "call":
                if node.name not in self.signatures:
                    raise rests_on_fault(node.name, node.span)
                return self.signatures[node.name]
        return _operator(node.name)

    def _choice(self, node: Node, scope: Scope) -> Shape:
        self._expect(node.args[0], scope, STATEMENT)
        then, otherwise = (self._shape(branch, scope) for branch in node.args[1:])
        if not self._unify(then, otherwise):
            advice = "`else` reaches as far right as it can: put parentheses around `(if P then a else b)`."
            cause = f"one branch of this `if` is {self._words(then)} and the other {self._words(otherwise)}"
            raise node.args[2].span.error(cause, advice)
        return then

    def _binder(self, node: Node, scope: Scope) -> Shape:
        *outside, body = node.args
        on_numbers = node.kind in ("minimum", "maximum", "least", "coeff", "root")
        variable = self.variables[node] = NUMBER if on_numbers else shape_of(node.declared)
        for part in outside:
            self._expect(part, scope, NUMBER if on_numbers else ListShape(variable))
        member = Undetermined()
        inside: Shape = NUMBER
        result: Shape = NUMBER
        if node.kind in QUANTIFIERS:
            inside = result = STATEMENT
        elif node.kind in ("count", "least"):
            inside = STATEMENT
        elif node.kind == "filter":
            inside, result = STATEMENT, ListShape(variable)
        elif node.kind in ("map", "flatmap"):
            inside, result = member if node.kind == "map" else ListShape(member), ListShape(member)
        self._expect(body, {**scope, node.name: variable}, inside)
        return result

    def _followed(self, shape: Shape) -> Shape:
        while isinstance(shape, Undetermined) and shape in self.settled:
            shape = self.settled[shape]
        return shape

    def _layers(self, shape: Shape) -> Iterator[Shape]:
        """The shape, that of its members, and so on."""
        while isinstance(shape := self._followed(shape), ListShape):
            yield shape
            shape = shape.member
        yield shape

    def _unify(self, one: Shape, other: Shape) -> bool:
        for left, right in zip(self._layers(one), self._layers(other), strict=False):
            if isinstance(right, Undetermined) and (right.may_be_statement or not isinstance(left, Undetermined)):
                left, right = right, left
            if left is right:
                return True
            if isinstance(left, Undetermined):
                holds_itself = any(layer is left for layer in self._layers(right))
                if holds_itself or (right is STATEMENT and not left.may_be_statement):
                    return False
                self.settled[left] = right
                return True
            if not (isinstance(left, ListShape) and isinstance(right, ListShape)):
                return left == right
        return False

    def _words(self, shape: Shape) -> str:
        *lists, last = self._layers(shape)
        if not lists:
            nouns: dict[Shape, str] = {NUMBER: "a number", STATEMENT: "a statement"}
            return "a number" if isinstance(last, Undetermined) else nouns.get(last, f"a `{last}`")
        outer = "a list" + " of lists" * (len(lists) - 1)
        if isinstance(last, Undetermined):
            return outer
        return f"{outer} of numbers" if last is NUMBER else f"{outer} of `{last}`s"


def _operator(name: str) -> Signature:
    member = Undetermined()
    members = ListShape(member)
    if name in ("eq", "ne"):
        return Signature((member, member), STATEMENT)
    if name == "cons":
        return Signature((member, members), members)
    shapes: dict[Domain, Shape] = {
        Domain.STATEMENT: STATEMENT,
        Domain.MEMBER: member,
        Domain.LIST: members,
        Domain.NUMBERS: ListShape(NUMBER),
        Domain.SOME_NUMBERS: ListShape(NUMBER),
    }
    results: dict[str, Shape] = {
        "nth": member,
        "sort": ListShape(NUMBER),
        **dict.fromkeys(("append", "reverse"), members),
        **dict.fromkeys(("words", "subsets", "permutations"), ListShape(members)),
    }
    operator = OPERATORS[name]
    parameters = tuple(shapes.get(domain, NUMBER) for domain in operator.domains)
    return Signature(parameters, results.get(name) or shape_of(operator.result or NUMBER))


def _mismatch(node: Node, has: str, needs: str) -> InputError:
    text = node.span.text
    advice = "Each variable, parameter and list has one type. Declare the one that you mean, as in `xs: list(int)`."
    if needs == "a statement":
        advice = f"Say something about it, as in `{text} > 0`." if has == "a number" else "Compare it with `=`."
    elif has == "a statement":
        advice = "Use `<->` between statements, and `if P then 1 else 0` for the truth of one as a number."
    elif node.kind == "set":
        advice = "Group with round parentheses, as in `2^(n + 1)`."
    elif node.kind == "list" and len(node.args) == 1 and needs == "a number":
        inside = node.args[0].span.text
        advice = f"Write `floor({inside})` for the integer part, or `({inside})` to group."
    return node.span.error(f"`{text}` is {has}, but {needs} is needed here", advice)
