"""The terms of an unknown sequence, one after another from its first values; and a table of them, if they come round.

Each term is one instance of the recursion. Once as many terms in a row have come back as the recursion looks at, an
induction shows that all later ones do, and `eq_table_of_periodic` gives each by the residue of its index.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import normal
from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.spelling import as_term
from lakatos.kernel.lowering import lower_value
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Apply,
    If,
    Num,
    Term,
    Var,
    children,
    forall,
    free_variables,
    map_children,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.prove.computation import constant, decision
from lakatos.prove.logic.unknowns.recursions import Unwinding, calls_in
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.matching import instance_at, is_general
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, certificate
from lakatos.prove.proof.steps import (
    Proof,
    Stated,
    code,
    conjuncts,
    every,
    instance,
    lemma,
    restated,
    symmetric,
    tactic,
)
from lakatos.prove.protocol import Session
from lakatos.prove.search.closing import grinding

_MOST_TERMS = 70


def with_table(goal: Goal, unwinding: Unwinding, session: Session) -> Goal | None:
    """With the fact `forall n, start <= n -> sequence(n) = table`, if the recursion is the same at each index."""
    if any(each.n in free_variables(_without_calls(each.equation)) for each in unwinding.recursions):
        return None
    chain = _Chain.of(goal, unwinding, session)
    cycle = chain and _cycle(chain.values, unwinding.depth)
    if not chain or not cycle:
        return None
    start, period = chain.start + cycle[0], cycle[1]
    repeats = chain.repeating(start, period) if chain.reach(start + period + unwinding.depth - 1) else None
    if repeats is None:
        return None
    early = [chain.proofs[index] for index in range(chain.start, start)]
    spent = [chain.proofs[index] for index in range(start, start + period)]
    return goal.without(spent).given(*early, chain.tabulated(start, period, repeats))


def early_terms(goal: Goal, unwinding: Unwinding, session: Session) -> list[Proof]:
    """The value at each numeral that the goal speaks of, as far as that is near the start."""
    particular = [statement for statement in goal.statements if not is_general(statement)]
    indices = [call.args[0].value for call in calls_in(particular, unwinding.sequence) if isinstance(call.args[0], Num)]
    chain = _Chain.of(goal, unwinding, session)
    return [chain.proofs[index] for index in indices if chain.reach(index)] if chain else []


def _without_calls(term: Term) -> Term:
    return Num(0, term.sort) if isinstance(term, Apply) else map_children(_without_calls, term)


def _at_numerals(term: Term) -> Term:
    if isinstance(term, Apply) and (index := constant(term.args[0])) is not None:
        return Apply(term.function, (Num(index),))
    return map_children(_at_numerals, term)


def _cycle(values: Sequence[Value], depth: int) -> tuple[int, int] | None:
    """The place of the first window of `depth` values that comes back, and after how many steps it does."""
    windows = [values[place : place + depth] for place in range(len(values) - depth + 1)]
    for place, window in enumerate(windows):
        if (earliest := windows.index(window)) < place:
            return earliest, place - earliest
    return None


def _table(residue: Var, entries: Sequence[Term], low: int = 0) -> Term:
    """A balanced tree of `if`s, with an entry for each residue from `low` on."""
    if len(set(entries)) == 1:
        return entries[0]
    half = len(entries) // 2
    below, above = _table(residue, entries[:half], low), _table(residue, entries[half:], low + half)
    return If(op("lt", residue, low + half), below, above)


@dataclass
class _Chain:
    """`proofs` holds `sequence(index) = number` for the indices reached so far. Equal numbers are spelled alike."""

    place: Goal
    unwinding: Unwinding
    session: Session
    start: int
    values: Sequence[Value]
    proofs: dict[int, Proof] = field(default_factory=dict)

    @staticmethod
    def of(goal: Goal, unwinding: Unwinding, session: Session) -> _Chain | None:
        stated = list(unwinding.stated(goal))
        given = {index: value for index, value, _ in stated}
        if not given or unwinding.parameters:
            return None
        values, proofs = unwinding.terms(given, _MOST_TERMS), {index: fact for index, _, fact in stated}
        return _Chain(goal.without(goal.facts), unwinding, session, min(given), values, proofs)

    def reach(self, last: int) -> bool:
        if not self.start <= last < self.start + len(self.values):
            return False
        for index in range(self.start, last + 1):
            if index not in self.proofs:
                if (proof := self._next(index)) is None:
                    return False
                self.proofs[index] = proof
        return True

    def _number(self, index: int) -> Term:
        return children(self.proofs[index].statement)[1]

    def _spelled(self, index: int) -> Term | None:
        value, sort = self.values[index - self.start], self.unwinding.at(index).sort
        if (earliest := self.start + self.values.index(value)) < index:
            return self._number(earliest)
        written = as_term(value)
        total = written and lower_value(written, sort)
        return total if total and total.sort == sort else None

    def _next(self, index: int) -> Proof | None:
        recursion = next(each for each in self.unwinding.recursions if each.applies(index))
        call, number, at = self.unwinding.at(index), self._spelled(index), {recursion.n: Num(index - recursion.last)}
        met = every(decision(substitute(condition, at)) for condition in recursion.conditions)
        if number is None or met is None:
            return None
        *_, equation = conjuncts(instance_at(recursion.fact, at, *met))
        equation = restated(_at_numerals(equation.statement), equation)
        equation = self._with_numbers(equation, range(max(self.start, index - self.unwinding.depth), index))
        target, (left, right) = op("eq", call, number), children(equation.statement)
        if left == call and not free_variables(right):
            same = decision(op("eq", right, number)) or self._ask(op("eq", right, number))
            return same and lemma(target, LOGIC, "Eq.trans", Stated(equation), Stated(same))
        t = Var("t", call.sort)
        fixed = self._ask(forall([t], replaced(op("implies", equation.statement, target), call, t)))
        return fixed and instance(fixed, call, equation)

    def _with_numbers(self, equation: Proof, indices: range) -> Proof:
        statement, used = equation.statement, []
        for index in indices:
            if self.unwinding.at(index) in subterms(statement):
                statement = replaced(statement, self.unwinding.at(index), self._number(index))
                used.append(Stated(self.proofs[index]))
        template = "have h := {}\nrewrite {} at h\nexact h"
        return tactic(statement, ALGEBRA, template, Stated(equation), [*used])

    def _ask(self, statement: Term) -> Proof | None:
        return self.session.ask(Goal(statement), using=["omega", "inequalities"])

    def repeating(self, start: int, period: int) -> Proof | None:
        """That each term from `start` on comes back after the period."""
        n, _ = self.place.binding(Var("n", Scalar.INT))
        same = op("eq", self.unwinding.at(n + period), self.unwinding.at(n))
        whole = self.place.towards(forall([n], op("implies", op("le", start, n), same)))
        induction = induct(opened := whole.opened(), n, Num(start), depth=self.unwinding.depth)
        if induction is None or any(self._number(k) != self._number(k + period) for k in self._window(start)):
            return None
        bases = []
        for index, base in zip(self._window(start), induction.bases, strict=True):
            parts = Stated(self.proofs[index + period]), Stated(symmetric(self.proofs[index]))
            bases.append(restated(base.target, lemma(_at_numerals(base.target), LOGIC, "Eq.trans", *parts)))
        recursions = self.unwinding.recursions
        latest = [children(call)[0] for call in children(induction.step.target)]
        rules = [specialised(each.fact, {each.n: normal(k - each.last)}) for each in recursions for k in latest]
        step = grinding(induction.step.given(*(each.fact for each in recursions)), rules)
        return whole.back_from(opened, induction.assemble([*bases, step]))

    def _window(self, start: int) -> range:
        return range(start, start + self.unwinding.depth)

    def tabulated(self, start: int, period: int, repeats: Proof) -> Proof:
        n, _ = self.place.binding(Var("n", Scalar.INT))
        indices = sorted(range(start, start + period), key=lambda index: index % period)
        table = _table(n, [self._number(index) for index in indices])
        equation = op("eq", self.unwinding.at(n), substitute(table, {n: op("emod", n, period)}))
        listed = code("⟨" + "{}, " * period + "trivial⟩", *(self.proofs[k] for k in range(start, start + period)))
        return tactic(
            forall([n], op("implies", op("le", start, n), equation)),
            certificate("the period {0}", Num(period)),
            "exact eq_table_of_periodic {} {} {} {} {}",
            *(Num(start), period, f"(fun {variable(n)} => {lean(table)})", Stated(repeats), listed),
            given=self.proofs.values(),  # so each is proved once, ahead of the cases that cite it
        )
