"""Claims and expressions as immutable typed trees.

The same classes carry two kinds of term.

A *written* term is what a person means. Operators are partial and go by value, so that `n - 5` may be negative and
`1/0` is undefined. The parser makes written terms; claims are stored, printed and identified as written terms.

A *total* term is what Lean sees, node for node; `lowering` makes it from a written one. It has no `nat` (a natural
number is an integer with the hypothesis `0 <= n`), both arguments of an operator have one type, casts and the
conditions for being defined are spelled out, and logic is two-valued. Provers work on total terms. Substituting in one
and then printing it as Lean gives just what Lean gets by instantiating, so a prover always knows the shape of a goal.

| written                                | tree                                                                  |
| -------------------------------------- | --------------------------------------------------------------------- |
| `[]`, `x :: xs`, `[x, y]`, `Node(l, r)` | `Construct`; see `nil` and `cons`. A pattern is such a term too       |
| `xs ++ ys`, `a..b`, `x in xs`, `xs[i]` | `Op`, of `operators.ON_LISTS`. `=` and `!=` take lists and data too   |
| `k in a..b`, `x in xs`, `d | n`        | as a range: `Span(a, b)`, `Members(xs)`, `Members(divisors(n))`       |
| `sum(x in X, y in Y, e)`               | a `Binder` "sum" inside another; and so with "prod"                   |
| `count(x in X, y in Y, P)`             | "sum" over `X` of "count" over `Y`                                    |
| `forall x in X, P`, `exists x in X, P` | `Binder`, not `Quantified`: a long `and` or `or`, which may be undefined |
| `[e for x in X if P]`                  | "map" over `Members` of "filter" over `X`. No "map" if `e` is `x`     |
| `[e for x in X, y in Y]`               | "flatmap" over `X` of `[e for y in Y]`, which is `Y` if `e` is `y`    |
| `least(k >= a, P)`                     | "least" over `Onward(a)`                                              |
| `f(x)`, for `f: real -> real`          | `Apply`, the only place for a variable whose sort is an `Arrow`       |
| `coeff(x^n, e)`                        | "coeff" over `Degree(n)`. `x`, and all that holds it, is a `SERIES`    |
| `series C(x) = e`                      | a `Function` from `SERIES` to `SERIES`, with one equation             |
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, lru_cache, reduce
from operator import attrgetter
from typing import Any, Literal, TypeAlias, TypeGuard, assert_never

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import (
    Arrow,
    Constructor,
    Data,
    ListOf,
    Scalar,
    Sort,
    constructors,
    is_integer,
    is_number,
    join,
    signed,
)


@cache
def _field_reader(names: tuple[str, ...]) -> Callable[[object], tuple[Any, ...]]:
    return attrgetter(*names)


class _Node:
    """Arithmetic operators build terms, and a hash is computed once, when the node is made."""

    __match_args__: tuple[str, ...]
    _hash: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "_hash", hash(self._fields()))

    def _fields(self) -> tuple[Any, ...]:
        return _field_reader(self.__match_args__)(self)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: Any) -> bool:
        return self is other or (
            type(self) is type(other) and self._hash == other._hash and self._fields() == other._fields()
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._fields()  # the hash of a string differs between processes

    def __add__(self: Any, other: Term | int) -> Op:
        return op("add", self, other)

    def __radd__(self: Any, other: int) -> Op:
        return op("add", other, self)

    def __sub__(self: Any, other: Term | int) -> Op:
        return op("sub", self, other)

    def __rsub__(self: Any, other: int) -> Op:
        return op("sub", other, self)

    def __mul__(self: Any, other: Term | int) -> Op:
        return op("mul", self, other)

    def __rmul__(self: Any, other: int) -> Op:
        return op("mul", other, self)

    def __truediv__(self: Any, other: Term | int) -> Op:
        return op("div", self, other)

    def __neg__(self: Any) -> Term:
        return Num(-self.value, self.sort) if isinstance(self, Num) and self.value > 0 else op("neg", self)


@dataclass(frozen=True, eq=False)
class Num(_Node):
    """An integer numeral. Its type is `INT` in a written term, and that of its surroundings in a total one."""

    value: int
    sort: Sort = Scalar.INT


@dataclass(frozen=True, eq=False)
class Var(_Node):
    name: str
    sort: Sort


@dataclass(frozen=True, eq=False)
class Op(_Node):
    """An operator or built-in function of `operators`, applied."""

    name: str
    args: tuple[Term, ...] = ()

    @property
    def sort(self) -> Sort:
        if (result := OPERATORS[self.name].result) is not None:
            return result
        sorts = [arg.sort for arg in self.args]
        if (shape := OPERATORS[self.name].shape) is not None:
            return signed(shape(*sorts))
        if self.name == "pow" and sorts[0] is Scalar.SERIES:
            return Scalar.SERIES
        if self.name == "pow" and not is_integer(sorts[1]):
            return Scalar.REAL
        widest = join(Scalar.INT, *sorts)
        fractional = self.name == "div" or (self.name == "pow" and not _natural(self.args[1]))
        return join(widest, Scalar.RAT) if fractional else widest


@dataclass(frozen=True, eq=False)
class Call(_Node):
    """A defined function, applied. It holds the definition itself, so a term needs no context to mean something."""

    function: Function
    args: tuple[Term, ...]

    @property
    def sort(self) -> Sort:
        return self.function.sort


@dataclass(frozen=True, eq=False)
class Apply(_Node):
    """An unknown function, applied."""

    function: Var
    args: tuple[Term, ...]

    @property
    def sort(self) -> Sort:
        assert isinstance(self.function.sort, Arrow), self
        return signed(self.function.sort.result)


@dataclass(frozen=True, eq=False)
class Construct(_Node):
    """A constructor of a list or of the user's data, applied."""

    constructor: Constructor
    args: tuple[Term, ...] = ()

    @property
    def sort(self) -> Sort:
        return self.constructor.sort


@dataclass(frozen=True, eq=False)
class If(_Node):
    condition: Term
    then: Term
    otherwise: Term

    @property
    def sort(self) -> Sort:
        return signed(join(self.then.sort, self.otherwise.sort))


@dataclass(frozen=True)
class Span:
    """The integers from `low` to `high`."""

    low: Term
    high: Term


@dataclass(frozen=True)
class Interval:
    """The reals from `low` to `high`."""

    low: Term
    high: Term


@dataclass(frozen=True)
class Members:
    of: Term


@dataclass(frozen=True)
class Onward:
    """The integers from `low` on."""

    low: Term


@dataclass(frozen=True)
class Degree:
    """Which coefficient of a power series is meant. One of negative degree is 0."""

    of: Term


Range: TypeAlias = Span | Interval | Members | Onward | Degree
BinderKind: TypeAlias = Literal[
    "sum", "prod", "count", "forall", "exists", "map", "filter", "flatmap", "minimum", "maximum", "least", "coeff"
]


@dataclass(frozen=True, eq=False)
class Binder(_Node):
    """An extremum is over an `Interval`, "least" is `Onward`, "coeff" has a `Degree`, and the rest take a list.

    Whoever means a sum over `a..b` matches both kind and range: `Binder("sum", k, Span(a, b), body)`.
    """

    kind: BinderKind
    var: Var
    over: Range
    body: Term

    @property
    def sort(self) -> Sort:
        match self.kind:
            case "sum" | "prod" | "flatmap" | "forall" | "exists":
                return signed(self.body.sort)
            case "map" | "filter":
                return ListOf(signed((self.body if self.kind == "map" else self.var).sort))
            case "count" | "least":
                return Scalar.INT
        return Scalar.RAT if self.kind == "coeff" else Scalar.REAL

    @property
    def span(self) -> Span:
        """The range of a binder that `is_indexed`."""
        assert isinstance(self.over, Span), self
        return self.over

    def spanning(self, low: Term | None = None, high: Term | None = None) -> Binder:
        """The same with one end of its `span`, or both, replaced."""
        return Binder(self.kind, self.var, Span(low or self.span.low, high or self.span.high), self.body)


@dataclass(frozen=True, eq=False)
class Quantified(_Node):
    kind: Literal["forall", "exists"]
    var: Var
    body: Term

    @property
    def sort(self) -> Sort:
        return Scalar.PROP


Term: TypeAlias = Num | Var | Op | Call | Apply | Construct | If | Binder | Quantified


@dataclass(frozen=True)
class Equation:
    """One line of a definition. A pattern is a `Num`, a `Var`, `Var + Num`, or a `Construct` of patterns."""

    patterns: tuple[Term, ...]
    body: Term


@dataclass(frozen=True)
class Ending:
    measures: Mapping[Function, tuple[Term, ...]]
    hints: tuple[Term, ...] = ()
    """Bounds on the lengths of other functions' values, which Lean proves on the way."""


@dataclass(eq=False, repr=False)
class Function:
    """A definition. Whoever makes it fills it in, as its equations may call it; after that it never changes.

    `digest` covers its text, that of the functions mutually recursive with it, and the digests of the others that it
    calls. So an edited definition, or another of the same name, is a different function.

    A total function has one equation for each of its `patterns.shapes`; if it takes only numbers, just one, whose
    patterns are its `variables`. Its `source` is the written function whose value it gives or, if it `is_domain`, whose
    domain it describes.
    """

    name: str
    parameters: tuple[Sort, ...]
    sort: Sort = Scalar.INT
    equations: tuple[Equation, ...] = ()
    digest: str = ""
    source: Function | None = None
    group: tuple[Function, ...] = field(default=())
    """The functions that are mutually recursive with it, itself among them, in the order of their names."""
    variables: tuple[Var, ...] = ()
    """Of a total function: its parameters."""
    is_domain: bool = False
    boolean: bool = False
    """Of a total statement: whether Lean defines it as a `Bool`, which it can compute, rather than as a `Prop`."""
    find_ending: Callable[[Sequence[Function]], Ending | None] | None = None
    """Of a written function: the search for why a group of total ones ends. Lean checks its answer."""
    measure: tuple[Term, ...] = ()
    """Of a recursive total function: integers whose natural parts fall, lexicographically, at each recursive call; or
    one of its `variables` that is no number, if each call takes a part of that."""
    hints: tuple[Term, ...] = ()
    signs: tuple[tuple[Term, bool], ...] = ()
    """Of a total function: conditions on its parameters under which it is at least 0 or, if flagged, above 0."""

    def __call__(self, *args: Term | int) -> Call:
        return Call(self, tuple(Num(arg) if isinstance(arg, int) else arg for arg in args))

    def __hash__(self) -> int:
        return hash(self.name)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Function) and self._identity() == other._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.name, self.digest, self.source is None, self.is_domain, self.sort

    def __reduce__(self) -> tuple[Any, ...]:
        return Function, (self.name, self.parameters), self.__dict__  # its calls hash it before it is whole

    def __repr__(self) -> str:
        return f"<{self.name} {self.digest[:8]}>"


def _natural(term: Term) -> bool:
    match term:
        case Num(value):
            return value >= 0
        case Op("add" | "mul" | "pow", args):
            return all(map(_natural, args))
    return isinstance(term, Var | Call) and term.sort is Scalar.NAT  # asking an `Op` would take exponential time


TRUE, FALSE = Op("true"), Op("false")


def op(name: str, *args: Term | int) -> Op:
    """Apply an operator. A Python integer becomes a numeral; beside an integer-like term, as in `n + 1`, of `INT`.

    Beside a rational or real term it takes that type, as total terms need. A written term is free to ignore this:
    `lowering`, the evaluator and the printers never look at the type of a numeral in one.
    """
    if not any(isinstance(arg, int) for arg in args):
        return Op(name, args)  # type: ignore[arg-type]
    beside: Sort = Scalar.INT
    if name not in ("pow", "npow", "zpow"):
        beside = join(beside, *(arg.sort for arg in args if not isinstance(arg, int)))
    return Op(name, tuple(Num(arg, beside) if isinstance(arg, int) else arg for arg in args))


def number(value: int | Fraction, sort: Sort = Scalar.INT) -> Term:
    """A numeral, or a quotient of two. A total term needs a `type` that holds the value."""
    numerator = Num(value.numerator, sort)
    return numerator if value.denominator == 1 else Op("div", (numerator, Num(value.denominator, sort)))


def nil(member: Sort = Scalar.INT) -> Construct:
    return Construct(constructors(ListOf(signed(member)))[0])


def cons(head: Term, tail: Term) -> Construct:
    return Construct(constructors(signed(join(ListOf(head.sort), tail.sort)))[1], (head, tail))


def conjunction(parts: Iterable[Term]) -> Term:
    """`a and (b and c)`, grouped as Lean groups it; `true` if there are no parts."""
    return _join("and", [part for part in parts if part != TRUE], TRUE)


def disjunction(parts: Iterable[Term]) -> Term:
    return _join("or", [part for part in parts if part != FALSE], FALSE)


def implication(hypotheses: Iterable[Term], conclusion: Term) -> Term:
    return _join("implies", [*hypotheses, conclusion], conclusion)


def _join(name: str, parts: list[Term], empty: Term) -> Term:
    return reduce(lambda rest, part: Op(name, (part, rest)), reversed(parts[:-1]), parts[-1]) if parts else empty


def forall(variables: Iterable[Var], body: Term) -> Term:
    return reduce(lambda inner, var: Quantified("forall", var, inner), reversed(list(variables)), body)


def exists(variables: Iterable[Var], body: Term) -> Term:
    return reduce(lambda inner, var: Quantified("exists", var, inner), reversed(list(variables)), body)


def operands(name: str, term: Term) -> list[Term]:
    """The leaves of a tree of one operator: `operands("and", t)` are the conjuncts of `t`."""
    if isinstance(term, Op) and term.name == name:
        return [leaf for arg in term.args for leaf in operands(name, arg)]
    return [term]


def is_indexed(term: Term) -> TypeGuard[Binder]:
    """Whether it is a sum or a product over `a..b`."""
    return isinstance(term, Binder) and term.kind in ("sum", "prod") and isinstance(term.over, Span)


def range_parts(over: Range) -> tuple[Term, ...]:
    return tuple(vars(over).values())


def map_range(change: Callable[[Term], Term], over: Range) -> Range:
    return type(over)(*map(change, range_parts(over)))


def children(term: Term) -> tuple[Term, ...]:
    match term:
        case Op(_, args) | Call(_, args) | Apply(_, args) | Construct(_, args):
            return args
        case If(condition, then, otherwise):
            return condition, then, otherwise
        case Binder(_, _, over, body):
            return *range_parts(over), body
        case Quantified(_, _, body):
            return (body,)
        case Num() | Var():
            return ()
    assert_never(term)


def map_children(change: Callable[[Term], Term], term: Term) -> Term:
    """The same node over changed children. Bound variables are left as they are."""
    match term:
        case Op(name, args):
            return Op(name, tuple(map(change, args)))
        case Call(function, args):
            return Call(function, tuple(map(change, args)))
        case Apply(_, args) | Construct(_, args):
            return replace(term, args=tuple(map(change, args)))
        case If(condition, then, otherwise):
            return If(change(condition), change(then), change(otherwise))
        case Binder(kind, var, over, body):
            return Binder(kind, var, map_range(change, over), change(body))
        case Quantified(kind, var, body):
            return Quantified(kind, var, change(body))
        case Num() | Var():
            return term
    assert_never(term)


def subterms(term: Term) -> Iterator[Term]:
    """Every node, parents first and from left to right. It does not look into definitions."""
    pending = [term]
    while pending:
        yield (node := pending.pop())
        pending.extend(reversed(children(node)))


def calls(term: Term, group: Collection[Function]) -> bool:
    return any(isinstance(node, Call) and node.function in group for node in subterms(term))


def size(term: Term) -> int:
    return sum(1 for _ in subterms(term))


@lru_cache(maxsize=16384)
def free_variables(term: Term) -> tuple[Var, ...]:
    """In the order in which they first occur."""
    match term:
        case Var():
            return (term,)
        case Binder(_, var) | Quantified(_, var):
            *outside, body = children(term)
            found = [v for part in outside for v in free_variables(part)] + [
                v for v in free_variables(body) if v != var
            ]
        case Apply(function, args):
            found = [function, *(v for arg in args for v in free_variables(arg))]
        case Num() | Op() | Call() | Construct() | If():
            found = [v for child in children(term) for v in free_variables(child)]
        case _:
            assert_never(term)
    return tuple(dict.fromkeys(found))


def fresh(like: Var, taken: Iterable[Var]) -> Var:
    """`like` if its name is not taken, else a numbered variable of the same type."""
    names, name, count = {var.name for var in taken}, like.name, 0
    while name in names:
        count += 1
        name = f"{like.name.rstrip('0123456789')}{count}"
    return Var(name, like.sort)


def substitute(term: Term, values: Mapping[Var, Term]) -> Term:
    """Replace free variables, all at once, renaming bound ones that would capture."""
    if not values:
        return term
    match term:
        case Var():
            return values.get(term, term)
        case Binder(kind, var, over, body):
            var, body = _substitute_under(var, body, values)
            return Binder(kind, var, map_range(lambda part: substitute(part, values), over), body)
        case Quantified(kind, var, body):
            return Quantified(kind, *_substitute_under(var, body, values))
        case Apply(function, args):
            renamed = values.get(function, function)
            assert isinstance(renamed, Var), "only another variable can stand for an unknown function"
            return Apply(renamed, tuple(substitute(arg, values) for arg in args))
        case Num() | Op() | Call() | Construct() | If():
            return map_children(lambda child: substitute(child, values), term)
    assert_never(term)


def _substitute_under(var: Var, body: Term, values: Mapping[Var, Term]) -> tuple[Var, Term]:
    outer = [v for v in free_variables(body) if v != var]
    inner = {v: values[v] for v in outer if v in values}
    renamed = fresh(var, [free for v in outer for free in free_variables(inner.get(v, v))])
    return renamed, substitute(body, inner if renamed == var else {**inner, var: renamed})


def functions_used(*terms: Term) -> tuple[Function, ...]:
    """Every defined function that the terms rest on, each group after the groups that it calls."""
    ordered: list[Function] = []
    seen: set[Function] = set()

    def visit(term: Term) -> None:
        for node in subterms(term):
            if isinstance(node, Call) and node.function not in seen:
                group = node.function.group or (node.function,)
                seen.update(group)
                for equation in (equation for member in group for equation in member.equations):
                    visit(equation.body)
                ordered.extend(group)

    for term in terms:
        visit(term)
    return tuple(ordered)


def types_used(*terms: Term) -> tuple[Data, ...]:
    """Every declared type that the terms and their functions rest on, each group after those that it holds."""
    ordered: dict[Data, None] = {}

    def visit(sort: Sort, group: tuple[Data, ...]) -> None:
        match sort:
            case ListOf(member):
                visit(member, group)
            case Arrow(parameters, result):
                for part in (*parameters, result):
                    visit(part, group)
            case Data() if sort not in ordered and sort not in group:
                for part in (part for data in sort.group for each in data.constructors for part in each.fields):
                    visit(part, sort.group)
                ordered.update(dict.fromkeys(sort.group))

    equations = [equation for function in functions_used(*terms) for equation in function.equations]
    for term in (*terms, *(part for equation in equations for part in (*equation.patterns, equation.body))):
        for node in subterms(term):
            if isinstance(node, Var | Construct | Quantified):
                visit((node.var if isinstance(node, Quantified) else node).sort, ())
    return tuple(ordered)


@lru_cache(maxsize=4096)
def is_arithmetic(term: Term) -> bool:
    """Whether it and its functions speak of numbers alone: of no list, data, unknown function, search or series."""
    functions = functions_used(term)
    if any(
        f.boolean or not (is_number(f.sort) or f.is_domain) or not all(map(is_number, f.parameters)) for f in functions
    ):
        return False
    for node in (node for part in (term, *(e.body for f in functions for e in f.equations)) for node in subterms(part)):
        match node:
            case Apply() | Construct() | Op("range" | "divisors" | "digits" | "partitions" | "compositions"):
                return False
            case Op("coeff" | "guarded"):
                return False
            case Binder(kind) if not is_indexed(node) and kind not in ("minimum", "maximum"):
                return False
            case Var(_, sort) | Quantified(_, Var(_, sort)) if not is_number(sort):
                return False
    return True
