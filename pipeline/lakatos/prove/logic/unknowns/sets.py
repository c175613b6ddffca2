"""A list without repeats that is known by a condition on its members: a finite set.

The numbers that meet the condition are sought, and the other procedures show that they are all. By `perm_of_members`
the list is then those numbers in some order, which fixes its length, its sum, its product and its counts.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import pairwise

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.evaluate.spelling import as_term
from lakatos.kernel.lists import divisors
from lakatos.kernel.lowering import lower_value
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Members,
    Num,
    Op,
    Term,
    Var,
    children,
    conjunction,
    cons,
    forall,
    free_variables,
    implication,
    nil,
    op,
    operands,
    substitute,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.computation import decision
from lakatos.prove.integers.bounds.consequences import numeral_multiples, with_numerals
from lakatos.prove.laws.lists import list_of, on_list
from lakatos.prove.logic.unknowns.formulas import by_cases, formulas_of
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import outside_binders, symbol
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.steps import Proof, Stated, both, code, every, restated, tactic, term
from lakatos.prove.protocol import Session

_MOST_MEMBERS = 120
_REACH = 10_000
"""How far from 0 integers are sought, unless they divide a numeral."""
_LARGEST_FACTORED = 10**9
_SHARE = 0.8
_JOINED = {"len": "", "count": "", "list_sum": "add", "list_prod": "mul"}


def with_members(goal: Goal, session: Session) -> Goal:
    """With the members of each such list put for it, wherever their order does not matter."""
    for once in goal.facts:
        if (listed := _without_repeats(once.statement)) and (found := _membership(goal, listed)):
            goal = _listed(goal, listed, once, found, session) or goal
    return goal


def _without_repeats(statement: Term) -> Var | None:
    match statement:
        case Binder("forall", v, Members(Var() as s), Op("eq", (Binder("count", w, over, Op("eq", sides)), Num(1)))):
            return s if over == Members(s) and sides == (w, v) else None
    return None


def _membership(goal: Goal, listed: Var) -> Proof | None:
    """`forall x, x in listed <-> condition`. For natural numbers, their sign becomes part of the condition."""
    for fact in goal.facts:
        general = Sequent.of(fact.statement)
        match general.conclusion:
            case Op("iff", (Op("member", (Var() as x, s)) as member, test)) if (s, general.variables) == (listed, (x,)):
                if not general.hypotheses:
                    return fact
                signs = [f for f in goal.facts if symbol(f.statement) == "forall" and list_of(f.statement) == listed]
                whole = forall([x], op("iff", member, conjunction([*general.hypotheses, test])))
                template = "exact fun x => ⟨fun h => ⟨{1} x h, ({0} x ({1} x h)).1 h⟩, fun h => ({0} x h.1).2 h.2⟩"
                return tactic(whole, LOGIC, template, Stated(fact), Stated(signs[0]))
    return None


def _listed(goal: Goal, listed: Var, once: Proof, membership: Proof, session: Session) -> Goal | None:
    general = Sequent.of(membership.statement)
    x, _ = goal.binding(general.variables[0])
    condition = substitute(children(general.conclusion)[1], {general.variables[0]: x})
    values = _solutions(by_cases(condition, formulas_of(goal)), x, session)
    if values is None:
        return None
    place = goal.without(fact for fact in goal.facts if listed in free_variables(fact.statement))
    alternatives = reduce(lambda rest, value: op("or", op("eq", x, value), rest), reversed(values), FALSE)
    only = session.ask(place.towards(forall([x], implication([condition], alternatives))), share=_SHARE)
    each = only and _all(place, [substitute(condition, {x: value}) for value in values], session)
    rising = each and _all(Goal(TRUE), [op("lt", a, b) for a, b in pairwise(values)], session)
    if not (only and each and rising):
        return None
    members: Term = reduce(lambda rest, value: cons(value, rest), reversed(values), nil(x.sort))
    same = code("perm_of_members {} {} {} {} {} {}", members, *map(Stated, (once, membership, only, each, rising)))
    goal = place.given(*(fact for fact in goal.facts if not _is_description(fact, listed)))
    for fold in dict.fromkeys(part for statement in goal.statements for part in outside_binders(statement)):
        if symbol(fold) in _JOINED and list_of(fold) == listed:
            equation = op("eq", fold, on_list(fold, members))
            reason = certificate("the members {0}", members)
            proof = term(equation, reason, f"Lists.{symbol(fold)}_perm ({{}})", same)
            goal = goal.rewriting(restated(op("eq", fold, _folded(fold, values) or on_list(fold, members)), proof))
    return goal


def _is_description(fact: Proof, listed: Var) -> bool:
    return listed in free_variables(fact.statement) and not isinstance(fact.statement, Op)


def _folded(fold: Term, values: Sequence[Term]) -> Term | None:
    """The length, sum or product, as a term that is about numbers alone."""
    if symbol(fold) == "len":
        return Num(len(values))
    if name := _JOINED[symbol(fold)]:
        unit: Term = Num(int(name == "mul"), fold.sort)
        return reduce(lambda rest, value: op(name, value, rest), reversed(values), unit)
    return None


def _all(place: Goal, statements: Sequence[Term], session: Session) -> Proof | None:
    """`a and (b and … true)`."""
    whole = reduce(lambda rest, statement: op("and", statement, rest), reversed(statements), TRUE)
    if proof := decision(whole):
        return proof
    proofs = every(side(place.towards(statement), session) for statement in statements)
    trivial: Proof = term(TRUE, LOGIC, "trivial")
    return None if proofs is None else reduce(lambda rest, proof: both(proof, rest), reversed(proofs), trivial)


def _solutions(condition: Term, x: Var, session: Session) -> list[Term] | None:
    """Those that are found, rising. None if they are too many, or have no spelling."""
    if free_variables(condition) != (x,):
        return None
    found: list[Term] = []
    with suppress(OutsideError, NoValueError):
        for value in _integers(condition, x) if x.sort is Scalar.INT else _reals(condition, x, session):
            written = as_term(value)
            if written is None or len(found) == _MOST_MEMBERS:
                return None
            found.append(lower_value(written, x.sort))
        return [value for value in found if value.sort == x.sort]
    return None


def _integers(condition: Term, x: Var) -> Iterator[int]:
    holds, candidates = compile_term(condition, [x], allowance=QUICK), range(-_REACH, _REACH + 1)
    supposed = Goal(implication(operands("and", condition), FALSE), (x,)).opened()
    for fact in numeral_multiples(with_numerals(supposed)):
        match fact.statement:
            case Op("dvd", (d, Num(multiple))) if d == x and multiple < _LARGEST_FACTORED:
                return filter(holds, sorted(sign * each for each in divisors(multiple) for sign in (-1, 1)))
    return filter(holds, candidates)


def _reals(condition: Term, x: Var, session: Session) -> list[Value]:
    """Raises `OutsideError` unless they are isolated points."""
    reasoner, real = Reasoner(session.meter), Var(x.name, Scalar.REAL)
    if x != real:
        raise OutsideError
    cells = reasoner.cells(partial(reasoner.explain, reasoner.goal(condition, [x])), 1)
    inside = [cell for cell in cells if cell.reason.holds]
    if not all(cell.isolated for cell in inside):
        raise OutsideError
    return sorted(cell.sample[0] for cell in inside)
