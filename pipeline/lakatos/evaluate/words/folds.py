"""Quantifiers, sums, products, counts and comprehensions as one thing, and the rules that hold wherever they stand."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lakatos.evaluate.words.rewrites import Always, Lambda, Part, Rewrite, Rule, Side, Unfolding, rewrite
from lakatos.kernel.sorts import ListOf, Scalar, member_of
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    BinderKind,
    Call,
    Construct,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    calls,
    cons,
    free_variables,
    fresh,
    nil,
    op,
    substitute,
)

_JOINTS = {"forall": "and", "exists": "or", "sum": "add", "prod": "mul", "flatmap": "append"}
_UNITS: dict[str, Term] = {"forall": TRUE, "exists": FALSE, "sum": Num(0), "prod": Num(1)}
_OVER_LISTS: dict[str, BinderKind] = {"list_sum": "sum", "list_prod": "prod"}


@dataclass(frozen=True)
class Fold:
    """The values of `body` over the `members`, joined with `and`, `or`, `+`, `*` or `++`."""

    kind: BinderKind
    var: Var
    members: Term
    body: Term

    @staticmethod
    def of(term: Term) -> Fold | None:
        match term:
            case Binder("forall" | "exists" | "flatmap" as kind, var, Members(members), body):
                return Fold(kind, var, members, body)
            case Op(name, (Binder("map", var, Members(members), body),)) if name in _OVER_LISTS:
                return Fold(_OVER_LISTS[name], var, members, body) if body.sort is Scalar.INT else None
        return None

    @property
    def term(self) -> Term:
        if self.kind in _OVER_LISTS.values():
            return op(f"list_{self.kind}", Binder("map", self.var, Members(self.members), self.body))
        return Binder(self.kind, self.var, Members(self.members), self.body)

    @property
    def unit(self) -> Term:
        if self.kind == "flatmap":
            return nil(member_of(self.body.sort))
        return _UNITS[self.kind]

    def at(self, member: Term) -> Term:
        return substitute(self.body, {self.var: member})

    def over(self, members: Term) -> Term:
        return replace(self, members=members).term

    def joined(self, first: Term, second: Term) -> Term:
        return op(_JOINTS[self.kind], first, second)

    def becomes(self, after: Term, name: str, *parts: Part) -> Rewrite:
        return rewrite(self.term, after, f"Fold.{name}", Rule(f"fold_{self.kind}"), *parts)

    def with_members(self, change: Rewrite) -> Rewrite:
        return rewrite(self.term, self.over(change.after), f"over_{self.kind}", change)

    def without_last(self, low: Term, high: Term) -> Rewrite:
        """For the members `low..high`, of which there must be some."""
        return self.becomes(self.joined(self.over(op("range", low, high - 1)), self.at(high)), "last", Side.ARITHMETIC)


def taken_apart(fold: Fold) -> Rewrite | None:
    """One step, by how the list of members is built."""
    match fold.members:
        case Construct(_, ()):
            return fold.becomes(fold.unit, "nil")
        case Construct(_, (first, rest)):
            return fold.becomes(fold.joined(fold.at(first), fold.over(rest)), "cons")
        case Op("append", (first, second)):
            return fold.becomes(fold.joined(fold.over(first), fold.over(second)), "append")
        case If(condition, first, second):
            return fold.becomes(If(condition, fold.over(first), fold.over(second)), "choice")
        case Binder("map" | "flatmap" | "filter", _, Members(source)) as members:
            return _fused(fold, members, source)
    return (step := unfolded(fold.members)) and fold.with_members(step)


def _fused(fold: Fold, members: Binder, source: Term) -> Rewrite:
    var = fresh(members.var, free_variables(fold.term))
    inner, outer = substitute(members.body, {members.var: var}), Fold(fold.kind, var, source, fold.body)
    if members.kind == "map":
        return fold.becomes(replace(outer, body=fold.at(inner)).term, "map")
    if members.kind == "flatmap":
        return fold.becomes(replace(outer, body=fold.over(inner)).term, "flatmap")
    fused = fold.becomes(replace(outer, body=If(inner, fold.at(var), fold.unit)).term, "filter")
    return fold.with_members(as_decided(members)).then(fused)


def as_decided(kept: Binder) -> Rewrite:
    """Lean spells the test of a filter in several ways, and the rules take one."""
    reason = tested(kept.body)
    if isinstance(reason, Rule) and reason.name == "tested":
        return Rewrite(kept, kept)
    return rewrite(kept, kept, "as_decided", Always(reason))


def tested(statement: Term) -> Part:
    """Why the statement holds just where the `Bool` that Lean has for it is true."""
    match statement:
        case Op("true" | "false" as name):
            return Rule(f"tested_{name}")
        case Call(function) if function.boolean:
            return Side.DEFINITION
        case If(_, then, otherwise):
            return Rule("tested_if", tested(then), tested(otherwise))
    return Rule("tested")


def unfolded(term: Term) -> Rewrite | None:
    """The body for a call, unless the function is recursive or goes by cases on a list."""
    if not isinstance(term, Call):
        return None
    function, (equation, *others) = term.function, term.function.equations
    if others or equation.patterns != function.variables or calls(equation.body, function.group):
        return None
    body = substitute(equation.body, dict(zip(function.variables, term.args, strict=True)))
    if function.boolean:
        return rewrite(term, body, "called", Unfolding(term), tested(equation.body))
    return Rewrite(term, body, Unfolding(term))


def written_out(term: Term) -> Rewrite:
    """Unfolded until it is no such call."""
    change = Rewrite(term, term)
    while step := unfolded(change.after):
        change = change.then(step)
    return change


def spanned(term: Term) -> tuple[Fold, Term, Term] | None:
    """A quantifier, a sum or a product over `low..high`."""
    match term:
        case Binder("sum" | "prod" as kind, var, Span(low, high), body) if body.sort is Scalar.INT:
            return Fold(kind, var, op("range", low, high), body), low, high
        case Quantified(kind, var, Op(joint, (Op("le", (low, a)), Op(again, (Op("le", (b, high)), body))))):
            bounded = a == var == b and var not in free_variables(op("le", low, high))
            if bounded and var.sort is Scalar.INT and joint == again == ("implies" if kind == "forall" else "and"):
                return Fold(kind, var, op("range", low, high), body), low, high
    return None


def as_fold(term: Term) -> Rewrite | None:
    if span := spanned(term):
        return rewrite(term, span[0].term, f"spanned_{span[0].kind}")
    match term:
        case Binder("count", var, Members(members), body):
            total = Fold("sum", var, members, If(body, Num(1), Num(0)))
            return rewrite(term, total.term, "as_sum", Always(tested(body)))
        case Binder("map", var, over, body):
            return rewrite(term, Binder("flatmap", var, over, cons(body, nil(body.sort))), "map_joined")
        case Binder("filter", var):
            return rewrite(term, Binder("flatmap", var, Members(term), cons(var, nil(var.sort))), "filter_joined")
        case Op(name, (members,)) if name in _OVER_LISTS and members.sort == ListOf(Scalar.INT) and not Fold.of(term):
            var, kind = member_of_list(members, term), _OVER_LISTS[name]
            return rewrite(term, Fold(kind, var, members, var).term, f"{kind}_members")
        case Op("len", (Binder("filter" | "flatmap") | Op("append") | If() as members,)):
            return rewrite(term, Fold("sum", member_of_list(members, term), members, Num(1)).term, "len_members")
        case Op("member", (sought, members)):
            var = member_of_list(members, term)
            return rewrite(term, Fold("exists", var, members, op("eq", sought, var)).term, "as_exists")
    return None


def member_of_list(members: Term, within: Term) -> Var:
    return fresh(Var("x", member_of(members.sort)), free_variables(within))


def inside(whole: Op, position: int, change: Rewrite) -> Rewrite:
    """The change, made to one argument."""

    def holding(argument: Term) -> Op:
        return Op(whole.name, (*whole.args[:position], argument, *whole.args[position + 1 :]))

    if change.is_idle:
        return Rewrite(whole, holding(change.after))
    var = fresh(Var("x", change.before.sort), free_variables(whole))
    return rewrite(whole, holding(change.after), "one", Lambda((var,), holding(var)), change)
