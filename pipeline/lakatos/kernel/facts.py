"""What plainly follows from the hypotheses in force at a place in a total term.

The translation leaves out a condition, or picks the simpler of two operators, on this module's word, so it is trusted.
Every rule holds of Lean's total functions at all arguments. Saying "no" is always safe.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from lakatos.kernel.linear import Row, infeasible, linear_form
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Arrow, ListOf, Scalar, Sort, is_number, signed
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Apply,
    Binder,
    Call,
    Construct,
    If,
    Interval,
    Members,
    Num,
    Onward,
    Op,
    Range,
    Span,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    op,
    operands,
    range_parts,
    substitute,
)

_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "le", "le": "lt", "and": "or", "or": "and", "true": "false", "false": "true"}


class Facts:
    """An immutable list of true total propositions. Nothing is worked out until something is asked."""

    def __init__(self, parent: Facts | None = None, newest: Term = TRUE) -> None:
        self._parent, self._newest = parent, newest
        self._depth: int = parent._depth + 1 if parent else 0
        self._answers: dict[Term, bool] = {}
        self._children: dict[Term, Facts] = {}
        self._bounds: dict[Term, list[Row]] = {}

    def given(self, *propositions: Term) -> Facts:
        facts = self
        for proposition in propositions:
            if proposition not in facts._children:  # shared, or a chain of `if`s would be explored 2^n times
                facts._children[proposition] = Facts(facts, proposition)
            facts = facts._children[proposition]
        return facts

    def entails(self, goal: Term) -> bool:
        if goal not in self._answers:
            self._answers[goal] = self._entails(goal)
        return self._answers[goal]

    def states(self, fact: Term) -> bool:
        """Whether it is among the facts, word for word."""
        return fact in operands("and", self._newest) or (self._parent is not None and self._parent.states(fact))

    def nonnegative(self, term: Term) -> bool:
        return self.entails(op("le", 0, term))

    def positive(self, term: Term) -> bool:
        return self.entails(op("lt", 0, term))

    def nonzero(self, term: Term) -> bool:
        return self.entails(op("ne", term, 0))

    def _entails(self, goal: Term) -> bool:
        match goal := _simplest(goal):
            case Op("true"):
                return True
            case Op("eq" | "ne" | "lt" | "le" as name, (Num(a), Num(b))):
                return {"eq": a == b, "ne": a != b, "lt": a < b, "le": a <= b}[name] or self.entails(FALSE)
            case Op("and", parts):
                return all(map(self.entails, parts))
            case Op("or", (a, b)):
                return self.entails(a) or self.given(op("not", a)).entails(b)
            case Op("ne", (Op("mul" | "div", factors), Num(0))) if all(map(self.nonzero, factors)):
                return True
            case Op("ne", (Op("npow" | "ipow" | "zpow" | "neg" | "abs" | "to_rat" | "to_real", args), Num(0))):
                if self.nonzero(args[0]):
                    return True
        rows, others = self._known
        if _follows(goal, self, rows, others):
            return True
        undecided = any(isinstance(other, Op) and other.name == "or" for other in others)
        return undecided and infeasible(self.given(op("not", goal))._known[0])

    @cached_property
    def _known(self) -> tuple[list[Row], dict[Term, Facts]]:
        """The linear rows, and the other propositions. A disjunction is used once one of its sides is refuted.

        The atoms of a proposition are always bounded by the facts that came before it, so no question leads to itself.
        """
        if self._parent is None:
            return [], {}
        earlier_rows, undecided = self._parent._known
        rows, queue = list(earlier_rows), [*undecided.items(), (self._newest, self._parent)]
        others: dict[Term, Facts] = {}
        while queue:
            fact, before = queue.pop()
            settled = len(rows)
            match fact := _simplest(fact):
                case Op("and", parts):
                    queue.extend((part, before) for part in parts)
                case Op("prime", (p,)):
                    queue.append((op("le", 2, p), before))
                case Op("or" | "ne" as name, (a, b)):
                    if name == "ne":
                        a, b = op("lt", a, b), op("lt", b, a)
                    if _follows(op("not", a), before, rows, others):
                        queue.append((b, before))
                    elif _follows(op("not", b), before, rows, others):
                        queue.append((a, before))
                    else:
                        others[fact] = before
                case Op("eq" | "lt" | "le" | "false"):
                    rows.extend(before._rows(fact))
                case _:
                    others[fact] = before
            if len(rows) > settled:
                queue, others = [*others.items(), *queue], {}
        return rows, others

    def _rows(self, relation: Term) -> list[Row]:
        """The rows of `a = b`, `a < b`, `a <= b` or `false`, with bounds on the atoms in them."""
        assert isinstance(relation, Op)
        if relation == FALSE:
            return [Row({}, strict=True)]
        a, b = relation.args
        rows = [Row(linear_form(b - a), relation.name == "lt")]
        if relation.name == "eq":
            rows.append(Row(linear_form(a - b)))
        for atom in [atom for atom in rows[0].form if atom is not None]:
            if atom not in self._bounds:
                self._bounds[atom] = []  # a bound mentions its own atom
                self._bounds[atom] = [row for bound in self._about(atom) for row in self._rows(bound)]
            rows.extend(self._bounds[atom])
        return rows

    def _about(self, atom: Term) -> Iterator[Term]:
        """Linear relations that hold of a term that is not linear."""
        if not is_number(atom.sort):
            return
        if isinstance(atom, Op) and (least := OPERATORS[atom.name].least) is not None:
            yield op("le", least, atom)
        match atom:
            case Op("ediv", (a, Num(d))) if d > 0:
                yield op("le", d * atom, a)
                yield op("lt", a, d * atom + d)
            case Op("emod", (a, d)) if self.positive(d):
                yield op("le", 0, atom)
                yield op("lt", atom, d)
                if isinstance(d, Num):
                    yield op("eq", atom, a - d * op("ediv", a, d))
            case Op("min", args):
                yield from (op("le", atom, arg) for arg in args)
            case Op("max" | "abs", args):
                yield from (op("le", arg, atom) for arg in args)
            case Op("ipow" | "npow", (a, e)) if a.sort is Scalar.INT and self.positive(a) and self.positive(e):
                yield op("le", a, atom)
            case Op("len", (xs,)):
                yield from self._about_length(atom, xs)
            case Apply(Var(_, Arrow(parameters)) as f) if atom.sort is Scalar.INT:
                yield from [op("le", 0, atom)] if self._inhabits(f, Arrow(parameters, Scalar.NAT)) else []
        for xs in self._holding(atom):
            yield from (fact for fact in about_member(atom, Members(xs)) if isinstance(fact, Op) and fact.name == "le")
            yield from [op("le", 0, atom)] if self._inhabits(xs, ListOf(Scalar.NAT)) else []
        if self._signed(atom, "lt"):
            yield op("lt", 0, atom)
        elif self._signed(atom, "le"):
            yield op("le", 0, atom)

    def _about_length(self, length: Term, xs: Term) -> Iterator[Term]:
        match xs:
            case Construct(_, args):
                yield op("eq", length, op("len", args[1]) + 1 if args else Num(0))
            case Op("append", (front, back)):
                yield op("eq", length, op("len", front) + op("len", back))
            case Op("reverse" | "sort", (source,)) | Binder("map", _, Members(source)):
                yield op("eq", length, op("len", source))
            case Binder("filter", _, Members(source)):
                yield op("le", length, op("len", source))
            case Op("range", (low, high)):
                yield op(
                    "eq", length, high + 1 - low if self.nonnegative(high + 1 - low) else op("max", high + 1 - low, 0)
                )
        for holder in self._holding(xs):
            match holder:
                case Op("words", (n, _)) if self.nonnegative(n):
                    yield op("eq", length, n)
                case Op("permutations", (source,)):
                    yield op("eq", length, op("len", source))

    def _holding(self, term: Term) -> list[Term]:
        """Lists of which the term is a member."""
        facts = [fact for fact in self._known[1] if isinstance(fact, Op) and fact.name == "member"]
        lists = [fact.args[1] for fact in facts if fact.args[0] == term]
        match term:
            case Op("nth", (xs, i)) if self.entails(op("and", op("le", 0, i), op("lt", i, op("len", xs)))):
                lists.append(xs)
        families = [family for xs in lists for family in self._holding(xs) if isinstance(family, Op)]
        return lists + [family.args[-1] for family in families if family.name in ("words", "subsets", "permutations")]

    def _inhabits(self, term: Term, sort: Sort) -> bool:
        return signed(sort) == term.sort and all(fact in self._known[1] for fact in inhabits(term, sort))

    def _signed(self, atom: Term, relation: str) -> bool:
        """Whether `0 < atom` or `0 <= atom`, as `relation` says, follows from the signs of its parts."""

        def has_sign(term: Term, facts: Facts = self) -> bool:
            return facts.entails(op(relation, 0, term))

        weak = relation == "le"
        match atom:
            case Op("mul" | "div" | "min", (a, b)):
                return (weak and a == b and atom.name == "mul") or (has_sign(a) and has_sign(b))
            case Op("npow", (a, Num(e))) if e % 2 == 0:
                return weak or self.nonzero(a)
            case Op(name, args) if OPERATORS[name].keeps_sign:
                return has_sign(args[0])
            case Op("ediv" | "fdiv", (a, b)):
                return weak and has_sign(a) and has_sign(b)
            case Binder("count"):
                return weak
            case Op("floor", (a,)):
                return weak and has_sign(a)
            case Op("abs" | "gcd", args):
                return any(map(self.nonzero, args))
            case Op("binomial", (n, k)):
                return self.nonnegative(k) and self.entails(op("le", k, n))
            case If(condition, then, otherwise):
                return has_sign(then, self.given(condition)) and has_sign(otherwise, self.given(op("not", condition)))
            case Binder("sum" | "prod" as kind, var, Span(low, high), body):
                k = Var(f"#{self._depth}", Scalar.INT)  # a name that no fact in force can mention
                inside = self.given(op("le", low, k), op("le", k, high))
                nonempty = weak or kind == "prod" or self.entails(op("le", low, high))
                return nonempty and has_sign(substitute(body, {var: k}), inside)
            case Call(function, args):
                return any(
                    (strict or weak) and self.entails(instance(function.variables, condition, args))
                    for condition, strict in function.signs
                )
        return False


def inhabits(term: Term, sort: Sort) -> list[Term]:
    """What a total term must meet to have a written sort, which may speak of `nat`."""
    match sort:
        case ListOf(member):
            x = fresh(Var("x", signed(member)), free_variables(term))
            return [Binder("forall", x, Members(term), fact) for fact in inhabits(x, member)]
        case Arrow(parameters, result) if isinstance(term, Var):  # its values outside its domain are never asked for
            args: list[Var] = []
            for parameter in parameters:
                args.append(fresh(Var("n", signed(parameter)), [term, *args]))
            return [forall(args, fact) for fact in inhabits(Apply(term, tuple(args)), result)]
    return [op("le", 0, term)] if sort is Scalar.NAT else []


def about_member(member: Term, over: Range) -> list[Term]:
    """What holds of every member of a total range."""
    match over:
        case Span(low, high) | Interval(low, high) | Members(Op("range", (low, high))):
            return [op("le", low, member), op("le", member, high)]
        case Onward(low):
            return [op("le", low, member)]
        case Members(Op("divisors", (n,))):
            return [op("le", 1, member), op("le", member, n), op("dvd", member, n)]
        case Members(Binder("filter", var, source, condition)):
            return [*about_member(member, source), substitute(condition, {var: member})]
    return [op("member", member, *range_parts(over))]


def instance(parameters: tuple[Term, ...], term: Term, args: tuple[Term, ...]) -> Term:
    """A term over the parameters of a total function, at the arguments of a call."""
    return substitute(term, {p: arg for p, arg in zip(parameters, args, strict=True) if isinstance(p, Var)})


def _follows(goal: Term, facts: Facts, rows: list[Row], others: Collection[Term]) -> bool:
    """Whether `goal` follows from these rows and other propositions. `facts` gives the bounds on its atoms."""
    match goal := _simplest(goal):
        case Op("true"):
            return True
        case Op("and" | "or" as name, parts):
            each = (_follows(part, facts, rows, others) for part in parts)
            return all(each) if name == "and" else any(each)
        case Op("eq", (a, b)):
            return _follows(op("and", op("le", a, b), op("le", b, a)), facts, rows, others)
        case Op("ne" | "lt" | "le" as name, (a, b)):
            differences = linear_form(a - b), linear_form(b - a)
            if name == "ne" and any(
                isinstance(other, Op) and other.name == "ne" and linear_form(op("sub", *other.args)) in differences
                for other in others
            ):
                return True
            return infeasible([*rows, *facts._rows(_simplest(op("not", goal)))])
    return goal in others or (goal == FALSE and infeasible(rows))


def _simplest(proposition: Term) -> Term:
    """An equivalent proposition whose head is `and`, `or` or a comparison, where there is one."""
    match proposition:
        case Op("implies", (a, b)):
            return op("or", op("not", a), b)
        case If(condition, then, otherwise):
            return op("and", op("implies", condition, then), op("or", condition, otherwise))
        case Op("dvd", (Num(d), n)) if d > 0:
            return op("eq", op("emod", n, d), 0)
        case Op("not", (inner,)):
            match inner := _simplest(inner):
                case Op("not", (twice,)):
                    return _simplest(twice)
                case Op("and" | "or" as name, parts):
                    return Op(_OPPOSITE[name], tuple(op("not", part) for part in parts))
                case Op(name, args) if name in _OPPOSITE:
                    return Op(_OPPOSITE[name], args[::-1] if name in ("lt", "le") else args)
    return proposition
