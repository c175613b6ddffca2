"""That a condition is defined, where this is a matter of logic once each place is seen to lie inside the word.

The statement says that the condition is true or false, and spells out both. A tableau takes it apart. One of a list of
alternatives is to be shown. A branch ends at two that contradict each other, or at one that the bounds in force give.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from lakatos.evaluate.words.folds import spanned
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import TRUE, Binder, Members, Op, Quantified, Term, Var, forall, op, substitute, subterms
from lakatos.kernel.translator import variable
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.layout import wrapped
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Assumption, Proof, tactic

_MOST_BRANCHES = 400
_HOLE = "□"


class _Alternative(NamedTuple):
    statement: Term
    use: str
    """A proof of `False`, with a hole for one of the statement."""

    def by(self, proof: str) -> str:
        return self.use.replace(_HOLE, proof)


def by_tableau(every: Binder, n: Var, start: int) -> Proof | None:
    """Of `forall n >= start`, and then the statement on every word."""
    assert isinstance(every.over, Members) and isinstance(every.over.of, Op)
    facts = op("le", start, n), op("eq", op("len", every.var), every.over.of.args[0])
    proof = _Tableau(every.var).shown(every.body, Goal(TRUE, (n, every.var)).given(*map(Assumption, facts)), [])
    if proof is None:
        return None
    lines = [
        "repeat clear ‹_›",
        f"intro {variable(n)} _ {variable(every.var)} hword",
        "have hlength := (Words.measures hword).1",
        "rw [Int.max_eq_left (by omega)] at hlength",
        f"exact {proof}",
    ]
    statement = forall([n], op("implies", op("le", start, n), every))
    return tactic(statement, certificate("comparing each place with the length of the word"), "{}", wrapped(lines))


class _Tableau:
    def __init__(self, word: Var) -> None:
        self._word, self._names = word, count()

    def shown(self, statement: Term, place: Goal, others: Sequence[_Alternative]) -> str | None:
        """A proof of the statement, where the others are taken to be false."""
        number = next(self._names)
        if number > _MOST_BRANCHES:
            return None
        if self._is_on_places(statement) and place.entails(statement):
            return "(by omega)"
        if opposite := next((each for each in others if each.statement == op("not", statement)), None):
            return f"(Classical.byContradiction fun h{number} => {opposite.by(f'h{number}')})"
        match statement, spanned(statement):
            case Op("and", (a, b)), _:
                left = self.shown(a, place, others)
                right = left and self.shown(b, place, others)
                return right and f"⟨{left}, {right}⟩"
            case Op("implies", (a, b)), _:
                inner = place.given(Assumption(a)) if self._is_on_places(a) else place
                body = self.shown(b, inner, [*others, _Alternative(op("not", a), f"({_HOLE} h{number})")])
                return body and f"(fun h{number} => {body})"
            case Binder("forall", var, Members(Binder("filter", _, Members(Op("range", (low, high))))), inside), _:
                i = Var(f"place{number}", Scalar.INT)
                inner = place.given(Assumption(op("le", low, i)), Assumption(op("le", i, high)))
                body, name = self.shown(substitute(inside, {var: i}), inner, others), variable(i)
                return body and f"(fun {name} kept => (mem_range.1 (List.mem_filter.1 kept).1).elim fun _ _ => {body})"
            case Quantified("forall"), (fold, low, high):
                i = Var(f"place{number}", Scalar.INT)
                inner = place.given(Assumption(op("le", low, i)), Assumption(op("le", i, high)))
                body = self.shown(fold.at(i), inner, [*others, *_instances(others, fold.members, i)])
                return body and f"(fun {variable(i)} _ _ => {body})"
        refuted = self._refuted(_apart(_Alternative(statement, f"(h{number} {_HOLE})")), place, others)
        return refuted and f"(Classical.byContradiction fun h{number} => {refuted})"

    def _refuted(self, new: Sequence[_Alternative], place: Goal, old: Sequence[_Alternative]) -> str | None:
        """A proof of `False`."""
        known = [*new, *(part for each in old for part in _apart(each))]
        by_statement = {each.statement: each for each in known}
        for each in known:
            if opposite := by_statement.get(op("not", each.statement)):
                name = f"h{next(self._names)}"
                return opposite.by(f"(fun {name} => {each.by(name)})")
        on_places = [each for each in known if self._is_on_places(each.statement)]
        for each in on_places:
            if place.entails(each.statement):
                return each.by("(by omega)")
        chosen = next((each for each in known if _is_compound(each.statement)), None)
        if chosen is None:
            return None
        proof = self.shown(chosen.statement, place, [each for each in known if each is not chosen])
        return proof and chosen.by(proof)

    def _is_on_places(self, statement: Term) -> bool:
        """Whether it is a comparison in which the word has only its length."""
        nodes = list(subterms(statement))
        is_comparison = isinstance(statement, Op) and statement.name in ("le", "lt")
        return is_comparison and nodes.count(self._word) == nodes.count(op("len", self._word))


def _is_compound(statement: Term) -> bool:
    if isinstance(statement, Quantified):
        return statement.kind == "forall" and spanned(statement) is not None
    return isinstance(statement, Op) and statement.name in ("and", "implies")


def _apart(whole: _Alternative) -> list[_Alternative]:
    match whole.statement:
        case Op("or", (a, b)):
            left, right = _Alternative(a, whole.by(f"(.inl {_HOLE})")), _Alternative(b, whole.by(f"(.inr {_HOLE})"))
            return [*_apart(left), *_apart(right)]
    return [whole]


def _instances(alternatives: Sequence[_Alternative], members: Term, i: Var) -> list[_Alternative]:
    """Of those that say that some place of this range will do."""
    found = []
    for each in alternatives:
        span = spanned(each.statement)
        if span and span[0].kind == "exists" and span[0].members == members:
            found.append(_Alternative(span[0].at(i), each.by(f"⟨{variable(i)}, by omega, by omega, {_HOLE}⟩")))
    return found
