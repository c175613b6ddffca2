"""A formula for an unknown sequence that hypotheses give by its first values and a recursion.

The first terms are computed and a closed form is guessed. The other procedures show that it obeys the recursion, and an
induction then shows that it is the sequence.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from lakatos.algebra.fitting.closed_forms import quasi_polynomial, solved
from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.algebra.ring import normal
from lakatos.algebra.writing import N
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel.casts import widened
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Arrow, Scalar, is_number, within
from lakatos.kernel.terms import (
    Apply,
    If,
    Num,
    Op,
    Term,
    Var,
    children,
    conjunction,
    forall,
    free_variables,
    implication,
    map_children,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.computation import constant
from lakatos.prove.proof.cases import on_residues
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.steps import Proof, every
from lakatos.prove.protocol import Session
from lakatos.prove.search.closing import grinding

_TERMS = 60
_DEEPEST = 8
_INDEX = Var(N.name, Scalar.INT)
_Values = Mapping[int, Rational]


@dataclass(frozen=True)
class _Recursion:
    """A fact `forall n, conditions -> equation`, whose latest term is at `n + last` and earliest at `n + first`."""

    fact: Proof
    n: Var
    conditions: tuple[Term, ...]
    equation: Term
    first: int
    last: int

    @staticmethod
    def of(fact: Proof, sequence: Var) -> _Recursion | None:
        general = Sequent.of(fact.statement)
        equation = operands("and", general.conclusion)[-1]
        if len(general.variables) != 1 or free_variables(fact.statement) != (sequence,):
            return None
        (n,) = general.variables
        steps = [constant(normal(node.args[0] - n)) for node in subterms(equation) if isinstance(node, Apply)]
        shifts = {step for step in steps if step is not None}
        if None in steps or len(shifts) < 2 or not (isinstance(equation, Op) and equation.name == "eq"):
            return None
        return _Recursion(fact, n, general.hypotheses, equation, min(shifts), max(shifts))

    def value(self, sequence: Var, index: int, known: _Values) -> Rational | None:
        """The term at this index, if the recursion applies and is linear in it."""

        def at(term: Term, guess: int) -> object:
            point = {self.n: index - self.last, sequence: lambda k: guess if k == index else known[k]}
            return evaluate(term, point, allowance=QUICK)  # type: ignore[arg-type]

        with suppress(NoValueError, KeyError):
            left, right = children(self.equation)
            if at(conjunction(self.conditions), 0):
                a, b, c = (at(left - right, guess) for guess in range(3))
                if isinstance(a, int | Fraction) and isinstance(b, int | Fraction) and a != b and c == 2 * b - a:
                    return from_flint(to_flint(a) / to_flint(a - b))
        return None


def closed_form(goal: Goal, sequence: Var, session: Session) -> Proof | None:
    """A proof of `forall n, start <= n -> sequence(n) = formula`."""
    assert isinstance(sequence.sort, Arrow)
    if sequence.sort.parameters != (Scalar.INT,) or not is_number(sequence.sort.result):
        return None
    recursions = [found for fact in goal.facts if (found := _Recursion.of(fact, sequence))]
    given = dict(_first_values(goal, sequence))
    depth = max((each.last - each.first for each in recursions), default=0)
    if not given or not 0 < depth <= _DEEPEST:
        return None
    start = min(given)
    formula = _guessed(_terms(sequence, recursions, {index: value for index, (value, _) in given.items()}), start)
    if formula is None or not within(formula.sort, sequence.sort.result):
        return None
    claim = _Claim(sequence, widened(formula, sequence.sort.result), start)
    return claim.by_induction(goal.without(goal.facts), depth, recursions, [p for _, p in given.values()], session)


def _first_values(goal: Goal, sequence: Var) -> Iterator[tuple[int, tuple[Rational, Proof]]]:
    for fact in goal.facts:
        match fact.statement:
            case Op("eq", (Apply(function, (Num(index),)), term)) if function == sequence and not free_variables(term):
                with suppress(NoValueError):
                    if isinstance(value := evaluate(term, allowance=QUICK), int | Fraction):
                        yield index, (value, fact)


def _terms(sequence: Var, recursions: Sequence[_Recursion], given: _Values) -> list[Rational]:
    known, start, terms = dict(given), min(given), list[Rational]()
    for index in range(start, start + _TERMS):
        values = (known.get(index), *(each.value(sequence, index, known) for each in recursions))
        if (value := next((each for each in values if each is not None), None)) is None:
            break
        known[index] = value
        terms.append(value)
    return terms


def _guessed(terms: Sequence[Rational], start: int) -> Term | None:
    """A total term in `_INDEX` for all of the terms."""
    form = quasi_polynomial(terms, start, 0)
    if form is None and (recurrence := find_recurrence(terms, start)):
        form = solved(recurrence, terms, start, 0)
    if form is None or form.start != start or start < 0:
        return None
    return children(operands("and", lower(op("eq", form.formula, form.formula)))[-1])[0]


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
            later = later.rewriting(known) if (known := next(filter(None, equations), None)) else later
        return case.via(later, lambda rest: side(rest, session))

    return start.via(goal, lambda opened: on_residues(opened, opened.variables[0], period).by(close))


def _remainders(goal: Goal) -> list[Op]:
    return [node for node in dict.fromkeys(subterms(goal.target)) if isinstance(node, Op) and node.name == "emod"]


@dataclass(frozen=True)
class _Claim:
    sequence: Var
    formula: Term
    start: int

    def at(self, index: Term) -> Term:
        return substitute(self.formula, {_INDEX: index})

    def written_out(self, term: Term) -> Term:
        term = map_children(self.written_out, term)
        return self.at(term.args[0]) if isinstance(term, Apply) else term

    def by_induction(
        self, goal: Goal, depth: int, recursions: Sequence[_Recursion], first: Sequence[Proof], session: Session
    ) -> Proof | None:
        obeyed = every(_by_residues(Goal(self._obeying(each)), session) for each in recursions)
        begun = every(session.ask(Goal(self.written_out(fact.statement))) for fact in first)
        if obeyed is None or begun is None:
            return None
        n, _ = goal.binding(_INDEX)
        equation = op("eq", Apply(self.sequence, (n,)), self.at(n))
        whole = goal.towards(forall([n], implication([op("le", self.start, n)], equation)))
        induction = induct(opened := whole.opened(), n, Num(self.start), depth=depth)

        def close(case: Goal) -> Proof:
            (index,) = children(children(case.target)[0])
            pairs = zip(recursions, obeyed, strict=True)
            rules = [specialised(p, {r.n: normal(index - r.last)}) for r, law in pairs for p in (r.fact, law)]
            spent = case.given(*(each.fact for each in recursions))
            return grinding(spent, [*first, *begun, *rules])

        proof = induction.by(close) if induction else None
        return proof and whole.back_from(opened, proof)

    def _obeying(self, recursion: _Recursion) -> Term:
        """That the formula obeys the recursion, wherever that stays among the indices that it covers."""
        covered = op("le", self.start - recursion.first, recursion.n)
        rule = implication([covered, *recursion.conditions], recursion.equation)
        return forall([recursion.n], self.written_out(rule))
