"""Instances of known identities that speak of the same sequences, at the same indices, as a goal does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from lakatos.algebra.ring import atoms, cast, narrowed, normal, split_offset
from lakatos.kernel.sorts import Scalar, within
from lakatos.kernel.terms import Binder, Call, Num, Op, Span, Term, Var, children, free_variables, substitute
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import solution
from lakatos.prove.protocol import Premise
from lakatos.prove.sequences.context import Context, Known, settled

Family = tuple[object, tuple[Term, ...]]
"""A function with its arguments but for their constants: `fib(2 * n + 1)` and `fib(2 * n)` are of one family."""

_VARIABLES, _ASSIGNMENTS, _SHIFTS = 3, 64, 6


@dataclass(frozen=True)
class Law:
    """A theorem whose conclusion is an equation, which `path` projects from among the conditions beside it."""

    name: str
    sequent: Sequent
    equation: Term
    path: str
    atoms: tuple[Term, ...]


@dataclass(frozen=True)
class Match:
    """Values for a law's variables, each with the constants that may be added to it, and the families that result."""

    law: Law
    values: tuple[tuple[Term, tuple[int, ...]], ...]
    atoms: tuple[Term, ...]
    families: frozenset[Family]


@lru_cache(maxsize=4096)
def law(premise: Premise) -> Law | None:
    sequent, path = Sequent.of(premise.statement), ""
    equation = sequent.conclusion
    while isinstance(equation, Op) and equation.name == "and":
        equation, path = equation.args[1], path + ".2"
    if not (isinstance(equation, Op) and equation.name == "eq" and len(sequent.variables) <= _VARIABLES):
        return None
    return Law(premise.name, sequent, equation, path, applications(equation))


def applications(term: Term) -> tuple[Term, ...]:
    """The atoms that are not variables, also those within quotients."""
    return tuple(dict.fromkeys(atom for atom in atoms(term, quotients=True) if not isinstance(atom, Var)))


@lru_cache(maxsize=1 << 14)
def _parts(atom: Term) -> tuple[object, tuple[Term, ...]]:
    match atom:
        case Call(function, args):
            return function, args
        case Binder(kind, var, Span(low, high), body):
            blank = {other: Var("#" if other == var else "_", other.sort) for other in free_variables(body)}
            return (kind, substitute(narrowed(body) or body, blank)), (low, high)
        case Op("ipow" | "zpow", (Num(base), exponent)):
            return base, (exponent,)
        case Op(name, args):
            return name, args
    return None, children(atom)


def heads(terms: Iterable[Term]) -> set[object]:
    return {_parts(atom)[0] for atom in terms}


def families(terms: Iterable[Term]) -> frozenset[Family]:
    """Of the atoms that have a variable. A power of -1 is left out: its sign is all that it tells."""
    found = (_parts(atom) for atom in terms if free_variables(atom))
    return frozenset((head, tuple(_split(arg)[0] for arg in args)) for head, args in found if head != -1)


@lru_cache(maxsize=1 << 14)
def _split(arg: Term) -> tuple[Term, int]:
    return split_offset(arg) if arg.sort is Scalar.INT else (normal(arg), 0)


def matches(rule: Law, targets: Sequence[Term], variables: Sequence[Var]) -> Iterator[Match]:
    choices = [_candidates(rule, var, targets, variables) for var in rule.sequent.variables]
    for values in islice(product(*choices), _ASSIGNMENTS):
        bases = {var: base for var, (base, _) in zip(rule.sequent.variables, values, strict=True)}
        placed = tuple(substitute(atom, bases) for atom in rule.atoms)
        if found := families(placed):
            yield Match(rule, values, placed, found)


def _candidates(
    rule: Law, var: Var, targets: Sequence[Term], variables: Sequence[Var]
) -> list[tuple[Term, tuple[int, ...]]]:
    """The values that put an argument of the law in a family of the goal's, with the offsets that align them."""
    found: dict[Term, list[int]] = {}
    for (head, args), (other, wanted) in product(map(_parts, rule.atoms), map(_parts, targets)):
        for arg, target in zip(args, wanted, strict=True) if head == other else ():
            if free_variables(arg) != (var,) or arg.sort != target.sort:
                continue
            base = solution(_split(arg)[0], _split(target)[0], var)
            if base is not None:
                exact = solution(arg, target, var)
                found.setdefault(normal(base), []).extend([] if exact is None else [_split(exact)[1]])
    for other in variables if not found else ():
        if within(other.sort, var.sort):
            found[other] = []
    if var.sort is not Scalar.INT:
        return [(cast(base, var.sort), tuple(dict.fromkeys(offsets or [0]))) for base, offsets in found.items()]
    if len(rule.sequent.variables) > 1:
        found.setdefault(Num(0), [])
    return [(base, tuple(sorted({0, 1, 2, *offsets[:2]}, key=abs))) for base, offsets in found.items()]


def instances(match: Match, context: Context) -> Iterator[Known]:
    """Those whose hypotheses hold here, the least shifted first."""
    sequent = match.law.sequent
    shifts = sorted(product(*(offsets for _, offsets in match.values)), key=lambda shift: sum(map(abs, shift)))
    for shift in shifts[:_SHIFTS]:
        bases = (normal(base + offset) for (base, _), offset in zip(match.values, shift, strict=True))
        values = dict(zip(sequent.variables, bases, strict=True))
        args = [settled(values[b]) if isinstance(b, Var) else substitute(b, values) for b in sequent.binders]
        if proof := context.cite(match.law.name, *args):
            yield Known(
                substitute(match.law.equation, values), f"({proof}){match.law.path}" if match.law.path else proof
            )
