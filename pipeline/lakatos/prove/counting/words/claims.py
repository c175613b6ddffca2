"""Claims about a count of words whose condition an automaton checks.

It decides linear recurrences with constant coefficients, and statements about all the words of each length. A formula
for the count is reduced to the claim that the formula obeys the count's recurrence, which other provers take on. The
certificate is the automaton with the meaning of its registers, which `Words.counts` and `Words.recurs` check.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from lakatos.algebra.operations import replaced
from lakatos.evaluate.evaluator import NoValueError
from lakatos.evaluate.words.folds import written_out
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    If,
    Members,
    Op,
    Term,
    Var,
    free_variables,
    functions_used,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import function_name
from lakatos.prove.counting.words.counts import Count, divided_count, recurrence, unfolded_count
from lakatos.prove.counting.words.definedness import by_lengths
from lakatos.prove.counting.words.formulas import by_dividing, by_formula
from lakatos.prove.counting.words.tableaux import by_tableau
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import Code, Part, Proof, Stated, code, conjuncts, instance, tactic, term
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.identities import by_definitions

_QUICK = 15_000
"""Heartbeats for a try without an automaton."""


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    bodies = [statement, *(equation.body for f in functions_used(statement) for equation in f.equations)]
    if not any(symbol(node) in ("words", "permutations") for body in bodies for node in subterms(body)):
        return
    whole = Goal(statement)
    if proof := whole.via(whole.opened(), lambda goal: with_definedness(goal, session)):
        yield proof


def with_definedness(goal: Goal, session: Session, close: Closer | None = None) -> Proof | None:
    """For a target that first says that its counts are defined. The rest goes to `close`, or else to an automaton."""
    if len(goal.variables) != 1 or goal.variables[0].sort is not Scalar.INT:
        return None
    low = goal.least(goal.variables[0])
    with suppress(IrregularError, NoValueError):
        return None if low is None else _Claim(goal, low, session).shown(close)
    return None


def _terms_of_sequences(statement: Term) -> list[Call]:
    return [node for node in subterms(statement) if isinstance(node, Call) and len(node.args) == 1]


def _at(call: Call, place: Term, value: Term) -> Proof:
    """That the call has the value, which is by definition that at another spelling of its place."""
    same = tactic(op("eq", call.args[0], place), ARITHMETIC, "omega")
    return term(op("eq", call, value), LOGIC, "congrArg {} {}", function_name(call.function), Stated(same))


class _Claim:
    """For a goal in one integer `n`, which is at least `low`."""

    def __init__(self, goal: Goal, low: int, session: Session) -> None:
        self._goal, self._n, self._low, self._session = goal, goal.variables[0], low, session
        self._places = [call.args[0] for call in _terms_of_sequences(goal.target)]
        self._universal: dict[Term, Proof] = {}

    def shown(self, close: Closer | None) -> Proof | None:
        """The conditions for being defined come first, and are long. So they are not stated again."""
        target, goals = self._goal.target, list[Proof]()
        main = operands("and", target)[-1]
        last = close(self._goal.towards(main)) if close else self._equation(main)
        if main == target and last is not None:
            return last
        if last is None and not isinstance(main, Binder):
            return None

        def outline(part: Term) -> Code:
            self._session.meter.check()
            match part:
                case Op("and", (first, second)):
                    return code("⟨{}, {}⟩", outline(first), outline(second))
                case If(condition, then, otherwise) if otherwise == FALSE and self._goal.entails(condition):
                    return code("(Words.by_condition (by omega) {})", outline(then))
                case Binder("forall", _, Members(Op("words"))):
                    return code("({} _ (by omega))", Stated(self._of_every_word(part)))
                case Binder("forall", _, Members(Binder("filter", _, Members(Op("words")) as over))):
                    every = outline(replace(part, over=over))
                    return code("(fun _ kept => {} _ (List.mem_filter.1 kept).1)", every)
            proof = last if part == main else self._equation(part) or self._session.ask(self._goal.towards(part))
            if proof is None:
                raise IrregularError("a part of the claim is not proved")
            goals.append(proof)
            return code("?_")

        return tactic(target, LOGIC, "refine {}", outline(target), given=self._goal.facts, then=goals)

    def _equation(self, target: Term) -> Proof | None:
        goal = self._goal.towards(target)
        match target:
            case Op("eq", (left, _)) if left.sort in (Scalar.INT, Scalar.RAT):
                return (
                    self._as_recurrence(target) or by_formula(goal, self._low, self._session) or self._handed_on(goal)
                )
        return None

    def _handed_on(self, goal: Goal) -> Proof | None:
        """To `recurrences`, with each count's recurrence and first values in place of its definition."""
        known: list[Proof] = []
        for sequence in dict.fromkeys(call.function(self._n) for call in _terms_of_sequences(goal.target)):
            if unfolded_count(sequence) is not None:
                count = Count.of(sequence, self._n)
                start, weights = count.shortest
                if proof := count.obeys(start, weights, range(0, start)):
                    known += conjuncts(proof)
        proof = by_definitions(goal.closed(), self._session, known) if known else None
        return proof and goal.from_closed(proof)

    def _from(self, general: Proof, place: Term, start: int) -> Proof | None:
        bound = self._goal.linear(op("le", start, place))
        return bound and instance(general, place, bound)

    def _offset(self, place: Term) -> int | None:
        gap = constant(linear_form(place - self._n))
        return None if gap is None else int(gap)

    def _of_every_word(self, target: Binder) -> Proof:
        """As a rule this says that a count is defined, once for each place at which the claim takes it."""
        n, m = self._n, Var(" place", Scalar.INT)
        offsets = {place: offset for place in self._places if (offset := self._offset(place)) is not None}
        covering = (each for each in offsets if each != n and free_variables(replaced(target, each, m)) == (m,))
        place = next(covering, n)  # the one through which alone the statement speaks of `n`
        general = substitute(replaced(target, place, m), {m: n})
        start = self._low + min([offsets.get(place, 0), *offsets.values()])
        if general not in self._universal:
            assert isinstance(general, Binder)
            self._universal[general] = self._from_start_on(general, start)
        return self._universal[general]

    def _from_start_on(self, every: Binder, start: int) -> Proof:
        """By logic, or by the lengths of lists, or else because an automaton counts no word that fails."""
        if proof := by_tableau(every, self._n, start):
            return proof
        proof = by_lengths(every, self._n, start)
        if self._session.check(proof.statement, proof, heartbeats=_QUICK).ok:
            return proof
        try:
            return Count.of(replace(every, kind="count", body=op("not", every.body)), self._n).vanishes_from(start)
        except IrregularError:
            return proof  # it gets more time as part of the whole

    def _as_recurrence(self, target: Op) -> Proof | None:
        """For an equation that gives the latest term of one count as a whole combination of earlier ones."""
        n, form = self._n, linear_form(target.args[0] - target.args[1])
        terms = [atom for atom in form if isinstance(atom, Call) and len(atom.args) == 1]
        shifts = {offset: call for call in terms if (offset := self._offset(call.args[0])) is not None}
        if len(shifts) != len(form) or len({call.function for call in terms}) != 1:
            return None
        if terms[0].sort != target.args[0].sort:
            return None
        last = max(shifts)
        top = shifts[last]
        weights = {last - offset: -form[call] / form[top] for offset, call in shifts.items() if offset != last}
        if len(self._goal.facts) > sum(1 for _ in self._goal.bounds(n)):
            return None  # it may hold only of the `n` that the other hypotheses allow
        sequence = top.function(n)
        counted, divisor = divided_count(sequence) or (sequence, 1)
        if any(weight.denominator != 1 for weight in weights.values()) or unfolded_count(counted) is None:
            return None
        start, whole = self._low + last, {lag: int(weight) for lag, weight in weights.items()}
        proof = Count.of(counted, n).obeys(start, whole)
        here = proof and self._from(Part(recurrence(counted, n, start, whole), proof, 1), top.args[0], start)
        if here is None:
            raise IrregularError("the recurrence is false")
        places = {shifts[last - lag]: top.args[0] - lag for lag in weights}
        if target.args[0].sort is Scalar.INT:
            same = [_at(call, place, top.function(place)) for call, place in places.items() if call.args != (place,)]
            return tactic(target, ARITHMETIC, "omega", given=[here, *same])
        goal = later = Goal(target, (n,))
        for call, place in (places | {top: top.args[0]}).items():
            later = later.rewriting(_at(call, place, written_out(top.function(place)).after))
        return goal.back_from(later, by_dividing(later.target, here, divisor / form[top]))
