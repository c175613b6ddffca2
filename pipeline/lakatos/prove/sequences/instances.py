"""Instances of known identities that speak of the same sequences, at the same indices, as a goal does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from lakatos.algebra.ring import atoms, cast, narrowed, normal, split_offset
from lakatos.kernel.sorts import Scalar, within
from lakatos.kernel.terms import Binder, Num, Op, Term, Var, free_variables, operands, substitute
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import arguments, head, instance_at, solution, symbol
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, conjuncts, every
from lakatos.prove.protocol import Premise

Family = tuple[object, tuple[Term, ...]]
"""A function with its arguments but for their constants: `fib(2 * n + 1)` and `fib(2 * n)` are of one family."""

# The most that one identity may have: variables, ways to give them values, and shifts of each of those.
_VARIABLES, _ASSIGNMENTS, _SHIFTS = 3, 64, 6


@dataclass(frozen=True)
class Identity:
    """A theorem whose conclusion is an equation, perhaps after the conditions for its being defined."""

    premise: Premise
    sequent: Sequent
    equation: Term
    atoms: tuple[Term, ...]


@dataclass(frozen=True)
class Match:
    """Values for its variables, each with the constants that may be added to it, and the families that result."""

    identity: Identity
    values: tuple[tuple[Term, tuple[int, ...]], ...]
    atoms: tuple[Term, ...]
    families: frozenset[Family]


@lru_cache(maxsize=4096)
def identity_in(premise: Premise) -> Identity | None:
    sequent = Sequent.of(premise.statement)
    equation = operands("and", sequent.conclusion)[-1]
    if symbol(equation) != "eq" or len(sequent.variables) > _VARIABLES:
        return None
    return Identity(premise, sequent, equation, applications(equation))


def applications(term: Term) -> tuple[Term, ...]:
    """The atoms that are not variables, also those within quotients."""
    return tuple(dict.fromkeys(atom for atom in atoms(term, quotients=True) if not isinstance(atom, Var)))


@lru_cache(maxsize=1 << 14)
def _parts(atom: Term) -> tuple[object, tuple[Term, ...]]:
    match atom:
        case Binder(kind, var, _, body):
            blank = {other: Var("#" if other == var else "_", other.sort) for other in free_variables(body)}
            return (kind, substitute(narrowed(body) or body, blank)), arguments(atom)
        case Op("ipow" | "zpow", (Num(base), exponent)):
            return base, (exponent,)
    return head(atom), arguments(atom)


def heads(terms: Iterable[Term]) -> set[object]:
    return {_parts(atom)[0] for atom in terms}


def families(terms: Iterable[Term]) -> frozenset[Family]:
    """Of the atoms that have a variable. A power of -1 is left out: its sign is all that it tells."""
    found = (_parts(atom) for atom in terms if free_variables(atom))
    return frozenset((name, tuple(_split(arg)[0] for arg in args)) for name, args in found if name != -1)


@lru_cache(maxsize=1 << 14)
def _split(arg: Term) -> tuple[Term, int]:
    return split_offset(arg) if arg.sort is Scalar.INT else (normal(arg), 0)


def matches(rule: Identity, targets: Sequence[Term], variables: Sequence[Var]) -> Iterator[Match]:
    choices = [_candidates(rule, var, targets, variables) for var in rule.sequent.variables]
    for values in islice(product(*choices), _ASSIGNMENTS):
        bases = {var: base for var, (base, _) in zip(rule.sequent.variables, values, strict=True)}
        placed = tuple(substitute(atom, bases) for atom in rule.atoms)
        if found := families(placed):
            yield Match(rule, values, placed, found)


def _candidates(
    rule: Identity, var: Var, targets: Sequence[Term], variables: Sequence[Var]
) -> list[tuple[Term, tuple[int, ...]]]:
    """The values that put an argument of the identity in a family of the goal's, with the offsets that align them."""
    found: dict[Term, list[int]] = {}
    for (name, args), (other, wanted) in product(map(_parts, rule.atoms), map(_parts, targets)):
        if name != other:
            continue
        for arg, target in zip(args, wanted, strict=True):
            if free_variables(arg) != (var,) or arg.sort != target.sort:
                continue
            base = solution(_split(arg)[0], _split(target)[0], var)
            if base is not None:
                exact = solution(arg, target, var)
                found.setdefault(normal(base), []).extend([] if exact is None else [_split(exact)[1]])
    if not found:
        found = {each: [] for each in variables if within(each.sort, var.sort)}
    if var.sort is not Scalar.INT:
        return [(cast(base, var.sort), tuple(dict.fromkeys(offsets or [0]))) for base, offsets in found.items()]
    if len(rule.sequent.variables) > 1:
        found.setdefault(Num(0), [])
    return [(base, tuple(sorted({0, 1, 2, *offsets[:2]}, key=abs))) for base, offsets in found.items()]


def instances(match: Match, goal: Goal) -> Iterator[Proof]:
    """Those whose hypotheses hold here, the least shifted first."""
    sequent = match.identity.sequent
    shifts = sorted(product(*(offsets for _, offsets in match.values)), key=lambda shift: sum(map(abs, shift)))
    for shift in shifts[:_SHIFTS]:
        bases = (normal(base + offset) for (base, _), offset in zip(match.values, shift, strict=True))
        values = dict(zip(sequent.variables, bases, strict=True))
        met = every(justify(goal, substitute(hypothesis, values)) for hypothesis in sequent.hypotheses)
        if met is not None:
            *_, equation = conjuncts(instance_at(match.identity.premise.proof, values, *met))
            yield equation
