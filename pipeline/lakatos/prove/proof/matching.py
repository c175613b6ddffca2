"""The values at which a pattern speaks of a given term. Matching is modulo arithmetic, which Lean's is not."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from typing import assert_never

from lakatos.algebra.ring import CASTS, Ring, affine, content, normal
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    free_variables,
    is_indexed,
    size,
    substitute,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.steps import Proof, instance

_MOST_PARTIAL = 24
"""How many partial matches are carried from one pattern of a statement to the next."""
_DIVISIONS = ("ediv", "emod")


def symbol(term: Term) -> str:
    """The name of an operator, the kind of a binder over `a..b` or a list, `call` or `if`. Other terms have none."""
    match term:
        case Op(name):
            return name
        case Binder(kind, _, over):
            return kind if is_indexed(term) or isinstance(over, Members) else ""
        case Call():
            return "call"
        case If():
            return "if"
        case Num() | Var() | Quantified() | Construct() | Apply():
            return ""
        case _:
            assert_never(term)


def head(term: Term) -> object:
    """What two terms share if they apply one function. The summand of a sum is part of it."""
    match term:
        case Call(function) | Apply(function):
            return function
        case Op(name):
            return name, term.sort
        case Binder(kind, var, _, body) if is_indexed(term):
            return kind, var, body
    return term


def arguments(term: Term) -> tuple[Term, ...]:
    """What the `head` is applied to."""
    if is_indexed(term):
        return term.span.low, term.span.high
    return term.args if isinstance(term, Op | Call | Apply) else ()


def with_arguments(term: Term, args: Sequence[Term]) -> Term:
    if is_indexed(term):
        return term.spanning(low=args[0], high=args[1])
    return replace(term, args=tuple(args)) if isinstance(term, Op | Call | Apply) else term


def outside_binders(term: Term) -> Iterator[Term]:
    """The subterms in which no variable is bound from above, outermost first."""
    yield term
    for child in children(term)[:-1] if isinstance(term, Binder | Quantified) else children(term):
        yield from outside_binders(child)


def applications(term: Term) -> Iterator[Term]:
    """The subterms outside binders that apply a function of which `grind` knows nothing, outermost first."""
    match term:
        case Quantified():
            return
        case Binder() if not is_indexed(term):
            return
        case Call() | Apply() | Binder():
            yield term
        case Op(name, (_, divisor)) if name in _DIVISIONS and not isinstance(divisor, Num):
            yield term
        case Op(name) if OPERATORS[name].level is None and name not in (*CASTS, "true", "false", "min", "max"):
            yield term
    for child in arguments(term) if isinstance(term, Binder) else children(term):
        yield from applications(child)


def offsets(term: Term, other: Term) -> list[int] | None:
    """By how much each argument exceeds the other's, if they apply one recursion and these are whole numbers."""
    if isinstance(term, Call) and isinstance(other, Call):
        alike = other.function in (term.function, *term.function.group) and len(term.args) == len(other.args)
    else:
        alike = head(term) == head(other) and len(arguments(term)) == len(arguments(other)) > 0
    if not alike:
        return None
    gaps = [_gap(a, b) for a, b in zip(arguments(term), arguments(other), strict=True)]
    whole = [gap.value for gap in gaps if isinstance(gap, Num)]
    return whole if len(whole) == len(gaps) else None


def _gap(a: Term, b: Term) -> Term | None:
    if a.sort == b.sort and is_number(a.sort):
        return normal(a - b)
    return Num(0) if a == b else None


@lru_cache(maxsize=1 << 14)
def solution(side: Term, wanted: Term, var: Var) -> Term | None:
    """The value of the variable at which a term that is linear in it is another. An integer's must be whole."""
    if side == var:
        return wanted
    parts = affine(side, var) if side.sort == var.sort == wanted.sort else None
    if parts is None:
        return None
    slope, rest = parts
    if not isinstance(slope, Num) or not slope.value or var in free_variables(rest):
        return None
    gap = normal(wanted - rest)
    ring = Ring.of(gap)
    quotient = ring.polynomial(gap) / slope.value
    return ring.term(quotient, var.sort) if var.sort is not Scalar.INT or content(quotient).denominator == 1 else None


def solutions(var: Var, patterns: Iterable[Term], targets: Sequence[Term]) -> Iterator[Term]:
    """The values at which some one argument of a pattern is that of a target with the same head."""
    for pattern, target in product(patterns, targets):
        if head(pattern) == head(target):
            for side, wanted in zip(arguments(pattern), arguments(target), strict=False):
                value = solution(side, wanted, var) if side.sort == wanted.sort else None
                if value is not None:
                    yield value


def match(
    pattern: Term, target: Term, unknowns: Collection[Var], known: Mapping[Var, Term] | None = None
) -> dict[Var, Term] | None:
    """Values for unknowns, beyond those that are `known`, at which one application is the other.

    An argument whose unknowns cannot be solved for is let pass: a useless instance does no harm.
    """
    if isinstance(pattern, Binder) and isinstance(target, Binder):
        summand = substitute(pattern.body, {pattern.var: target.var})
        is_open = any(var in unknowns for var in free_variables(summand))
        if symbol(pattern) != symbol(target) or not (is_open or _same(summand, target.body)):
            return None
    elif head(pattern) != head(target):
        return None
    values = dict(known or {})
    pairs = list(zip(arguments(pattern), arguments(target), strict=True))
    for general, wanted in pairs * 2:  # a later argument may leave an earlier one with a single unknown
        side = substitute(general, values)
        match [var for var in free_variables(side) if var in unknowns]:
            case [] if not _same(side, wanted) and not any(applications(side - wanted)):
                return None
            case [var] if (value := solution(side, wanted, var)) is not None:
                values[var] = value
            case [var] if not any(applications(side)):
                return None
    return values


def match_exactly(
    pattern: Term, target: Term, unknowns: Collection[Var], known: Mapping[Var, Term] | None = None
) -> dict[Var, Term] | None:
    """Values for the unknowns at which the pattern is the target, but for the names of bound variables."""
    values = dict(known or {})

    def bind(general: Term, wanted: Term) -> bool:
        if isinstance(general, Var) and general in unknowns:
            return values.setdefault(general, wanted) == wanted and general.sort == wanted.sort
        if type(general) is not type(wanted) or label(general) != label(wanted):
            return False
        if isinstance(general, Binder | Quantified) and isinstance(wanted, Binder | Quantified):
            bound = Var(f"#{size(wanted)}", wanted.var.sort)
            bodies = (substitute(each.body, {each.var: bound}) for each in (general, wanted))
            fits = all(map(bind, children(general)[:-1], children(wanted)[:-1])) and bind(*bodies)
            return fits and not any(bound in free_variables(value) for value in values.values())
        return all(map(bind, children(general), children(wanted)))

    return values if bind(pattern, target) else None


def label(term: Term) -> object:
    """All that tells two nodes apart whose children are the same."""
    match term:
        case Call(function) | Apply(function):
            return function
        case Construct(constructor):
            return constructor
        case Op(name):
            return name
        case Binder(kind, var, over):
            return kind, var.sort, type(over)
        case Quantified(kind, var):
            return kind, var.sort
        case If():
            return If
        case Num() | Var():
            return term
        case _:
            assert_never(term)


def is_general(statement: Term) -> bool:
    """Whether it has variables to be matched."""
    return bool(Sequent.of(statement).variables)


def instance_at(general: Proof, values: Mapping[Var, Term], *hypotheses: Proof) -> Proof:
    """With values for the variables of its `Sequent`, and a proof of each of its hypotheses at those."""
    proofs = iter(hypotheses)
    binders = Sequent.of(general.statement).binders
    return instance(general, *(values[each] if isinstance(each, Var) else next(proofs) for each in binders))


def matches(general: Sequent, targets: Sequence[Term], spare: Sequence[Var] = ()) -> Iterator[list[Term]]:
    """Values for the variables at which some application in the statement is a target.

    A variable that no match determines takes each of the `spare` ones in turn.
    """
    renamed = {var: Var(f"?{index}", var.sort) for index, var in enumerate(general.variables)}
    unknowns = frozenset(renamed.values())
    parts = general.conclusion, *general.hypotheses
    found = [substitute(term, renamed) for part in parts for term in applications(part)]
    patterns = [term for term in dict.fromkeys(found) if unknowns.intersection(free_variables(term))]
    patterns.sort(key=lambda term: (not isinstance(term, Call), -size(term)))
    leading = [term for term in patterns if isinstance(term, Call)] or patterns
    seen = set()
    for first in leading:
        partial = _extensions(first, targets, unknowns, {})
        for pattern in patterns:
            partial = [
                more for values in partial for more in _extensions(pattern, targets, unknowns, values) or [values]
            ]
            partial = partial[:_MOST_PARTIAL]
        for values in partial:
            choices = [[values[u]] if u in values else [v for v in spare if v.sort == u.sort] for u in renamed.values()]
            for chosen in islice(product(*choices), len(spare) + 1):
                if chosen not in seen:
                    seen.add(chosen)
                    yield list(chosen)


def _extensions(
    pattern: Term, targets: Sequence[Term], unknowns: frozenset[Var], values: dict[Var, Term]
) -> list[dict[Var, Term]]:
    if all(var in values for var in unknowns.intersection(free_variables(pattern))):
        return [values]
    found = (match(pattern, target, unknowns, values) for target in targets)
    return [more for more in found if more is not None]


def _same(a: Term, b: Term) -> bool:
    return a.sort == b.sort and normal(a) == normal(b)
