"""Equations between total terms, each with the rules that give it.

A rule has the name of its lemma in `Lakatos/Counting/`. Evaluation only looks at what a term becomes;
`prove/counting/words/` prints the rules as a proof.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

from lakatos.kernel.plain import listed
from lakatos.kernel.sorts import ListOf, Scalar, Sort
from lakatos.kernel.terms import FALSE, TRUE, Function, Num, Term, Var, cons, map_children, nil

_EVALUATES = "evaluates"


class IrregularError(Exception):
    """No automaton was found for the condition."""


class TooEarlyError(IrregularError):
    """The term has no one form until more letters have been read."""


class AheadError(IrregularError):
    """The term depends on letters that are still to come, or on whether there are any."""


class Side(Enum):
    """Why a side condition holds."""

    ARITHMETIC = auto()
    COMPUTATION = auto()
    LONG_COMPUTATION = auto()
    DEFINITION = auto()
    AUTOMATION = auto()
    ALIKE = auto()
    """It says of two tails only what follows from their being alike."""


class Given(Enum):
    """What is known of the word."""

    LETTERS = auto()
    SHAPE = auto()
    """Each letter is the list of its cells."""


@dataclass(frozen=True)
class Lambda:
    variables: tuple[Var, ...]
    body: Term


@dataclass(frozen=True)
class Always:
    """A reason that holds whatever so many variables and hypotheses are."""

    reason: Part
    binders: int = 1


@dataclass(frozen=True)
class Every:
    """A reason that holds for all values of the variables, which it names. No part of it that does is used twice."""

    variables: tuple[Var, ...]
    reason: Part


@dataclass(frozen=True)
class Unfolding:
    """The definition of the function that is called."""

    call: Term


@dataclass(frozen=True)
class Recursion:
    """The function's equation for long lists."""

    function: Function


@dataclass(frozen=True)
class Natural:
    """No value of the function is negative, by induction."""

    function: Function


@dataclass(frozen=True)
class Size:
    """A natural number of Lean's own."""

    value: int


class Rule:
    def __init__(self, name: str, *parts: Part) -> None:
        self.name, self.parts = name, parts


@dataclass(frozen=True, eq=False)
class Rewrite:
    before: Term
    after: Term
    reason: Part = Side.DEFINITION

    @property
    def is_idle(self) -> bool:
        """Whether Lean sees one term on both sides, as it does when a register takes the place of its meaning."""
        return self.reason is Side.DEFINITION

    @property
    def is_evaluation(self) -> bool:
        if isinstance(self.reason, Rule):
            return self.reason.name == _EVALUATES
        return self.is_idle and self.before == self.after

    def then(self, later: Rewrite) -> Rewrite:
        if later.is_idle and later.after == self.after:
            return self
        if self.is_idle or later.is_idle:
            working = later if self.is_idle else self
            return Rewrite(self.before, later.after, Side.DEFINITION if working.is_idle else working)
        return Rewrite(self.before, later.after, Rule("chain", self, later))


Part: TypeAlias = (
    Term | Side | Given | Lambda | Always | Every | Unfolding | Recursion | Natural | Size | Rule | Rewrite
)


def rewrite(before: Term, after: Term, name: str, *parts: Part) -> Rewrite:
    return Rewrite(before, after, Rule(name, *parts))


def by_arithmetic(before: Term, after: Term) -> Rewrite:
    return rewrite(before, after, "becomes", after, Side.ARITHMETIC)


def by_evaluation(before: Term, after: Term) -> Rewrite:
    """For terms that differ only in that small closed parts are worked out."""
    return rewrite(before, after, _EVALUATES, after, Side.DEFINITION)


def listing(members: list[Term], sort: Sort) -> Term:
    """The list of these members, which are of that sort."""
    whole: Term = nil(sort)
    for member in reversed(members):
        whole = cons(member, whole)
    return whole


def members_of(term: Term) -> list[Term] | None:
    """Of a list that is written out."""
    members, rest = listed(term)
    return members if rest is None else None


def literal(value: Any, sort: Sort) -> Term:
    """A truth value, an integer, or lists of those, as a term."""
    if isinstance(sort, ListOf):
        return listing([literal(member, sort.member) for member in value], sort.member)
    if sort is Scalar.PROP:
        return TRUE if value else FALSE
    return Num(value)


def has_literals(sort: Sort) -> bool:
    return has_literals(sort.member) if isinstance(sort, ListOf) else sort in (Scalar.INT, Scalar.PROP)


def is_literal(term: Term) -> bool:
    members = members_of(term)
    return isinstance(term, Num) or term in (TRUE, FALSE) or (members is not None and all(map(is_literal, members)))


def plus(term: Term, offset: int) -> Term:
    if offset == 0:
        return term
    return term + offset if offset > 0 else term - -offset


def exchanged(term: Term, parts: Mapping[Term, Term]) -> Term:
    return parts[term] if term in parts else map_children(lambda part: exchanged(part, parts), term)
