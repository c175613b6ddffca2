"""From a goal to a proof: quantifiers are opened by steps, and what is left is refuted by one certificate."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from lakatos.algebra.ring import TooLargeError
from lakatos.budget import BudgetSpentError, Meter
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Num, Op, Quantified, Term, free_variables, is_indexed, op, subterms
from lakatos.prove.inequalities.atoms import AtomLaws, laws_of
from lakatos.prove.inequalities.certificate import refutation
from lakatos.prove.inequalities.reification import Reifier, atoms
from lakatos.prove.inequalities.sums import termwise
from lakatos.prove.inequalities.system import Setting
from lakatos.prove.inequalities.tableau import absurdity
from lakatos.prove.inequalities.universals import ROUNDS, instances
from lakatos.prove.proof.cases import in_parts, on_alternatives
from lakatos.prove.proof.connectives import is_structured, pushed
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, lemma

_WORK_ON_A_TERM = 2000
_WORK_TO_READ_A_FACT = 5


def prove(goal: Goal, meter: Meter, work: float, *, depth: int = 2) -> Proof | None:
    """A proof found with at most this much of the meter's work. Sums are bounded term by term to this `depth`."""
    own = Meter(meter.deadline, min(work, meter.work_left), meter)
    with suppress(BudgetSpentError, TooLargeError, TooCostlyError, RecursionError):
        return _Search(own, depth).close(goal)
    meter.check()
    return None


def by_facts(statement: Term, facts: Sequence[Proof], meter: Meter) -> Proof | None:
    """For what follows from a few facts whatever their atoms are."""
    start = Goal(statement, free_variables(statement), tuple(facts))
    return start.via(start.refuting(), lambda goal: _by_certificate(AtomLaws([], []), goal.facts, meter))


@dataclass(frozen=True)
class _Search:
    meter: Meter
    depth: int

    def close(self, start: Goal) -> Proof | None:
        goal = start.opened()
        is_whole = isinstance(goal.target, Op) and goal.target.name == "and" and not is_structured(goal.target)
        split = None if is_whole else in_parts(goal, cumulative=True)
        proof = split.by(self.close) if split else goal.via(goal.refuting(), self._refute)
        return proof and start.back_from(goal, proof)

    def _refute(self, goal: Goal) -> Proof | None:
        """Takes facts apart until those with quantifiers are all universal."""
        for fact in goal.facts:
            match fact.statement:
                case Op("prime", (p,)):
                    least = lemma(op("le", 2, p), law("the definition of a prime"), "And.left", Stated(fact))
                    return goal.via(goal.without([fact]).given(least), self._refute)
                case Op("or") if is_structured(fact.statement):
                    return on_alternatives(goal.without([fact]), fact).by(self._refute)
                case statement if is_structured(statement) and (plainer := pushed(fact)):
                    return goal.via(goal.without([fact]).given(plainer), self._refute)
        return self._instantiated(goal)

    def _instantiated(self, goal: Goal) -> Proof | None:
        """First without the universal facts, then with instances of them."""
        universal = [fact for fact in goal.facts if isinstance(fact.statement, Quantified)]
        plain = [fact for fact in goal.facts if fact not in universal]
        if not universal:
            return self._certified(goal, plain)
        context, seen = [fact.statement for fact in plain], set()
        for round in (None, *range(ROUNDS)):
            found = [] if round is None else instances(universal, context, round)
            statements = frozenset(new.statement for new in found)
            if statements not in seen:
                seen.add(statements)
                share = self.meter.share(1 if round == ROUNDS - 1 else 0.5)
                with suppress(BudgetSpentError, TooLargeError):
                    if proof := replace(self, meter=share)._certified(goal, [*plain, *found]):
                        return proof
                self.meter.check()
        return None

    def _certified(self, goal: Goal, facts: Sequence[Proof]) -> Proof | None:
        formulas = [fact.statement for fact in facts]
        known = laws_of(formulas, self.meter)
        if proof := _by_certificate(known, facts, self.meter):
            return proof
        statements = [*formulas, *(fact.statement for fact in known.required)]
        if not self.depth or not any(is_indexed(atom) for statement in statements for atom in atoms(statement)):
            return None
        inside = goal.without(fact for fact in goal.facts if _has_sum_or_call(fact.statement))

        def of_each_term(statement: Term) -> Proof | None:
            return prove(inside.towards(statement), self.meter, _WORK_ON_A_TERM, depth=self.depth - 1)

        more = laws_of(formulas, self.meter, partial(termwise, of_each_term))
        return _by_certificate(more, facts, self.meter) if more.count > known.count else None


def _by_certificate(known: AtomLaws, facts: Sequence[Proof], meter: Meter) -> Proof | None:
    every = [*known.required, *known.optional, *facts]
    reifier = Reifier(fact.statement for fact in every)
    unknowns = list(enumerate(reifier.ring.atoms))
    setting = Setting(
        meter,
        integers=frozenset(index for index, atom in unknowns if atom.sort is Scalar.INT),
        quotients=frozenset(index for index, atom in unknowns if _is_quotient(atom)),
    )
    setting.spend(_WORK_TO_READ_A_FACT * len(every))
    given = {fact: reifier.given(fact.statement) for fact in every}
    required = [given[fact] for fact in (*known.required, *facts)]
    found = absurdity(required, [given[fact] for fact in known.optional], setting)
    return refutation(found.step, {given[fact]: fact for fact in every}, reifier.ring) if found else None


def _has_sum_or_call(statement: Term) -> bool:
    return any(isinstance(node, Binder | Call) for node in subterms(statement))


def _is_quotient(atom: Term) -> bool:
    return isinstance(atom, Op) and (atom.name == "div" or (atom.name == "zpow" and isinstance(atom.args[1], Num)))
