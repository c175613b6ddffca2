"""A formula for an unknown sequence that hypotheses give by a recursion.

The first terms are computed and a closed form is guessed. The other procedures show that it obeys the recursion, and an
induction then shows that it is the sequence. Where the first values are not given as numbers, or the recursion holds
other variables, the formula is taken to be linear in those, and is guessed for one of them at a time.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lakatos.algebra.fitting.closed_forms import quasi_polynomial, solved
from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.algebra.operations import sum_of
from lakatos.algebra.ring import normal
from lakatos.algebra.writing import N
from lakatos.evaluate.algebraic import Value
from lakatos.kernel.casts import widened
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar, Sort, is_number, within
from lakatos.kernel.terms import (
    Apply,
    If,
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    implication,
    map_children,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.prove.computation import constant
from lakatos.prove.logic.unknowns.recursions import Recursion, Unwinding
from lakatos.prove.proof.cases import on_residues
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.moves import naming, side
from lakatos.prove.proof.steps import Proof, every
from lakatos.prove.protocol import Session
from lakatos.prove.search.closing import grinding

_TERMS = 60
_LATEST_START = 10
_INDEX = Var(N.name, Scalar.INT)


def with_closed_form(goal: Goal, unwinding: Unwinding, session: Session) -> Goal | None:
    """With the fact `forall n, start <= n -> sequence(n) = formula`."""
    stated = list(unwinding.stated(goal))
    given = {index: value for index, value, _ in stated}
    terms = unwinding.terms(given, _TERMS) if given and not unwinding.parameters else []
    if len(terms) <= len(given):
        return _by_superposition(goal, unwinding, session)
    formula = _guessed(terms, min(given), unwinding.at(0).sort)
    first = [fact for _, _, fact in stated]
    proof = formula and _ClosedForm(unwinding, {None: formula}, min(given)).by_induction(goal, first, session)
    return goal.without(first).given(proof) if proof else None


def _by_superposition(goal: Goal, unwinding: Unwinding, session: Session) -> Goal | None:
    """The first values get names. The share of each, and of each parameter, is what it adds when it is 1."""
    depth, sort, parameters = unwinding.depth, unwinding.at(0).sort, unwinding.parameters
    starts = (k for k in range(_LATEST_START) if any(each.applies(k + depth) for each in unwinding.recursions))
    if (start := next(starts, None)) is None or not all(is_number(p.sort) and within(p.sort, sort) for p in parameters):
        return None
    names, first = {}, []
    for index in range(start, start + depth):
        goal = naming(goal, unwinding.at(index), "t")
        names[index] = goal.variables[-1]
        first.append(goal.facts[-1])

    def terms_with(unit: Var | None) -> list[Value]:
        given = {index: int(name == unit) for index, name in names.items()}
        return unwinding.terms(given, _TERMS, {var: int(var == unit) for var in parameters})

    at_zero, shares = terms_with(None), dict[Var | None, Term]()
    for unit in (None, *names.values(), *parameters):
        terms = [a - b for a, b in zip(terms_with(unit), at_zero, strict=False)] if unit else at_zero
        if len(terms) < _TERMS or (share := _guessed(terms, start, sort)) is None:
            return None
        shares[unit] = share
    proof = _ClosedForm(unwinding, shares, start).by_induction(goal, first, session)
    return goal.without(first).given(proof) if proof else None


def _guessed(values: Sequence[Value], start: int, sort: Sort) -> Term | None:
    """A total term in `_INDEX` for all of the values."""
    terms = [value for value in values if isinstance(value, int | Fraction)]
    if len(terms) < len(values) or start < 0:
        return None
    if len(set(terms)) == 1 and isinstance(terms[0], int):
        return Num(terms[0], sort)
    form = quasi_polynomial(terms, start, 0)
    if form is None and (recurrence := find_recurrence(terms, start)):
        form = solved(recurrence, terms, start, 0)
    if form is None or form.start != start:
        return None
    written = _rounded(form.formula) if sort is Scalar.INT else form.formula
    formula = children(operands("and", lower(op("eq", written, written)))[-1])[0]
    return widened(formula, sort) if within(formula.sort, sort) else None


def _rounded(formula: Term) -> Term:
    """A formula for integers, with `//` for its last division."""
    match formula:
        case Op("div", (above, Num() as below)):
            return op("floordiv", above, below)
        case If(condition, then, otherwise):
            return If(condition, _rounded(then), _rounded(otherwise))
    return formula


def _by_residues(start: Goal, session: Session) -> Proof | None:
    """A formula that goes by the residue of its index is taken class by class."""
    goal = start.opened()
    moduli = {constant(node.args[1]) for node in _remainders(goal)}
    if len(moduli) != 1 or not (period := moduli.pop()) or not any(isinstance(n, If) for n in subterms(goal.target)):
        return session.ask(start)

    def close(case: Goal) -> Proof | None:
        later = case
        for node in _remainders(case):
            equations = (case.linear(op("eq", node, residue)) for residue in range(period))
            if known := next(filter(None, equations), None):
                later = later.rewriting(known)
        return case.via(later, lambda rest: side(rest, session))

    return start.via(goal, lambda opened: on_residues(opened, opened.variables[-1], period).by(close))


def _remainders(goal: Goal) -> list[Op]:
    return [node for node in dict.fromkeys(subterms(goal.target)) if isinstance(node, Op) and node.name == "emod"]


@dataclass(frozen=True)
class _ClosedForm:
    """The formula is the sum of the `shares`, terms in `_INDEX`, each times its variable if it has one."""

    unwinding: Unwinding
    shares: Mapping[Var | None, Term]
    start: int

    def at(self, index: Term) -> Term:
        sort, parts = self.unwinding.at(0).sort, list[Term]()
        for var, share in self.shares.items():
            if share != Num(0, sort):
                value = substitute(share, {_INDEX: index})
                parts.append(value if var is None else value * widened(var, sort))
        return sum_of(parts, Num(0, sort))

    def written_out(self, statement: Term) -> Term:
        statement = map_children(self.written_out, statement)
        return self.at(statement.args[0]) if isinstance(statement, Apply) else statement

    def by_induction(self, place: Goal, first: Sequence[Proof], session: Session) -> Proof | None:
        goal, recursions = place.without(place.facts), self.unwinding.recursions
        laws = [goal.towards(self._obeying(each)) for each in recursions]
        if not all(session.plausible(each.closed()) for each in laws):
            return None
        obeyed = every(_by_residues(each, session) for each in laws)
        begun = obeyed and every(session.ask(goal.towards(self.written_out(fact.statement))) for fact in first)
        if not obeyed or not begun:
            return None
        n, _ = goal.binding(_INDEX)
        equation = op("eq", self.unwinding.at(n), self.at(n))
        whole = goal.towards(forall([n], implication([op("le", self.start, n)], equation)))
        induction = induct(opened := whole.opened(), n, Num(self.start), depth=self.unwinding.depth)

        def close(case: Goal) -> Proof:
            (index,) = children(children(case.target)[0])
            pairs = zip(recursions, obeyed, strict=True)
            rules = [specialised(p, {r.n: normal(index - r.last)}) for r, law in pairs for p in (r.fact, law)]
            spent = case.given(*(each.fact for each in recursions))
            return grinding(spent, [*first, *begun, *rules])

        proof = induction.by(close) if induction else None
        return proof and whole.back_from(opened, proof)

    def _obeying(self, recursion: Recursion) -> Term:
        """That the formula obeys the recursion, wherever that stays among the indices that it covers."""
        covered = op("le", self.start - recursion.first, recursion.n)
        rule = implication([covered, *recursion.conditions], recursion.equation)
        return forall([recursion.n], self.written_out(rule))
