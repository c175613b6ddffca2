"""The lemmas that one attempt has in hand, and the facts that it has drawn from them and from the definitions."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeAlias, TypeVar

from lakatos.budget import Meter
from lakatos.kernel.sorts import ListOf
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Call,
    Function,
    Op,
    Term,
    Var,
    children,
    free_variables,
    functions_used,
    substitute,
)
from lakatos.language.sequent import Sequent
from lakatos.prove import laws
from lakatos.prove.proof.matching import instance_at, label, match_exactly
from lakatos.prove.proof.steps import Proof, instance, supposing
from lakatos.prove.structures.ordering import greater

Support: TypeAlias = frozenset[int]
"""The numbers of the facts from which `grind` gets something, by congruence and linear arithmetic alone."""
Simplified: TypeAlias = tuple[Term, Support]

NOTHING: Support = frozenset()
_STEPS_BETWEEN_CHECKS = 64
_Found = TypeVar("_Found")


class ExhaustedError(Exception):
    """An attempt has used the steps that it was allowed."""


@dataclass(frozen=True)
class _Rule:
    lemma: Proof
    variables: tuple[Var, ...]
    left: Term
    right: Term
    is_oriented: bool
    """Otherwise it is like commutativity, and applies only where it makes the term smaller."""


class LemmaPool:
    def __init__(self, meter: Meter) -> None:
        self.lemmas: list[Proof] = []
        self.conditional: list[Proof] = []
        """The lemmas that are no rules of rewriting."""
        self.steps = 0
        self._allowed = sys.maxsize
        self._meter = meter
        self._rules: dict[object, list[_Rule]] = defaultdict(list)
        self._rewritten: dict[Term, Simplified | None] = {}
        self._numbers: dict[Hashable, int] = {}
        self._facts: list[Callable[[], Proof]] = []
        self._made: dict[int, Proof] = {}

    def within(self, steps: int, work: Callable[[], _Found | None]) -> _Found | None:
        """The work is given up after so many steps, or those that are left."""
        outer = self._allowed
        self._allowed = min(outer, self.steps + steps)
        try:
            return work()
        except ExhaustedError:
            return None
        finally:
            self._allowed = outer

    @property
    def left(self) -> int:
        return self._allowed - self.steps

    def step(self) -> None:
        self.steps += 1
        if self.steps > self._allowed:
            raise ExhaustedError
        if self.steps % _STEPS_BETWEEN_CHECKS == 0:
            self._meter.check()

    def add(self, lemma: Proof) -> None:
        self.lemmas.append(lemma)
        sequent = Sequent.of(lemma.statement)
        rules = [] if sequent.hypotheses else _rules(lemma, sequent)
        for rule in rules:
            self._rules[label(rule.left)].append(rule)
        if not rules:
            self.conditional.append(lemma)
        self._rewritten.clear()

    def count_about(self, statement: Term) -> int:
        """How many lemmas speak of no other functions than the statement does."""
        return sum(_functions(lemma.statement) <= _functions(statement) for lemma in self.lemmas)

    def rewritten(self, term: Term) -> Simplified | None:
        """One step at the root, by a law of lists or by a lemma."""
        if term not in self._rewritten:
            self._rewritten[term] = self._by_law(term) or self._by_lemma(term)
        return self._rewritten[term]

    def support(self, key: Hashable, make: Callable[[], Proof]) -> Support:
        """Of one fact, whose proof is made only if it comes to be cited."""
        number = self._numbers.setdefault(key, len(self._facts))
        if number == len(self._facts):
            self._facts.append(make)
        return frozenset([number])

    def citing(self, proof: Proof) -> Support:
        return self.support(proof, lambda: proof)

    def instance(self, general: Proof, values: Mapping[Var, Term]) -> Support:
        return self.support((general, frozenset(values.items())), partial(_instance, general, values))

    def facts(self, support: Support) -> list[Proof]:
        for number in support.difference(self._made):
            self._made[number] = self._facts[number]()
        return [self._made[number] for number in sorted(support)]

    def _by_law(self, term: Term) -> Simplified | None:
        found = laws.about(term, laws.IDENTITY) if _is_on_lists(term) else ()
        if not found:
            return None
        return found[0].value, self.support(found[0], found[0].proof)

    def _by_lemma(self, term: Term) -> Simplified | None:
        for rule in self._rules.get(label(term), ()):
            values = match_exactly(rule.left, term, rule.variables)
            if values is not None:
                result = substitute(rule.right, values)
                if rule.is_oriented or greater(term, result):
                    return result, self.instance(rule.lemma, values)
        return None


@lru_cache(maxsize=4096)
def _functions(statement: Term) -> frozenset[Function]:
    return frozenset(functions_used(statement))


def _instance(general: Proof, values: Mapping[Var, Term]) -> Proof:
    """Its hypotheses stay hypotheses."""
    sequent = Sequent.of(general.statement)
    if sequent.binders[: len(sequent.variables)] == sequent.variables:
        return instance(general, *(values[var] for var in sequent.variables))
    conditions = [substitute(hypothesis, values) for hypothesis in sequent.hypotheses]
    return supposing(conditions, [None] * len(conditions), partial(instance_at, general, values))


def _rules(lemma: Proof, sequent: Sequent) -> list[_Rule]:
    match sequent.conclusion:
        case Op("eq" | "iff", (a, b)):
            sides = [(a, b), (b, a)]
        case Op("not", (denied,)):
            sides = [(denied, FALSE)]
        case statement:
            sides = [(statement, TRUE)]
    rules = []
    for left, right in sides:
        is_oriented = right in (TRUE, FALSE) or greater(left, right, False)
        is_whole = set(free_variables(left)) == set(sequent.variables)
        if is_whole and _is_rewritable(left) and (is_oriented or not greater(right, left, False)):
            rules.append(_Rule(lemma, sequent.variables, left, right, is_oriented))
    return rules


def _is_rewritable(term: Term) -> bool:
    """Connectives and arithmetic have normal forms of their own, which a pattern would miss."""
    return isinstance(term, Call) or _is_on_lists(term)


def _is_on_lists(term: Term) -> bool:
    return (
        isinstance(term, Op | Binder)
        and any(isinstance(child.sort, ListOf) for child in children(term)[:2])
        and (label(term) not in ("eq", "ne"))
    )
