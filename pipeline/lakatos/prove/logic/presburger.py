"""Presburger arithmetic: linear claims about integers, with quantifiers in any order.

Complete, up to size, for `+`, `<=`, `min`, `max`, and `*`, `//`, `%` and `|` by numerals. The claim is denied, each
`exists` then gives its witness a name, and each `forall` is taken at the few terms that `cooper` shows to be enough.
Those terms are the certificate, and `omega` refutes what is left. A term that holds no quantified variable may be
anything, and so may a hypothesis: then the claim is first put without quantifiers, for the other procedures to prove.
"""

from __future__ import annotations

from contextlib import suppress

from lakatos.algebra.operations import has_quantifier
from lakatos.kernel.terms import FALSE, Op, Quantified, Term, conjunction, exists, op, operands, substitute
from lakatos.prove.logic.cooper import NotPresburgerError, eliminated, enough_values
from lakatos.prove.proof.cases import in_parts, on_alternatives
from lakatos.prove.proof.connectives import pushed
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear, opaque_atoms
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import checked, if_plausible
from lakatos.prove.proof.reasons import ARITHMETIC, LOGIC
from lakatos.prove.proof.steps import Assumption, Proof, Stated, conjuncts, instance, introducing, lemma, tactic
from lakatos.prove.protocol import Session

_MOST_FACTS = 120


def prove(goal: Goal, session: Session) -> Proof | None:
    if not any(map(has_quantifier, goal.statements)) or not _is_within(goal.target):
        return None
    if has_quantifier(goal.target) and (split := in_parts(goal)):
        return split.by(lambda part: part.via(part.opened(negations=True), lambda later: _close(later, session)))
    return _close(goal, session) if any(has_quantifier(s) and _is_within(s) for s in goal.statements) else None


def _is_within(statement: Term) -> bool:
    with suppress(NotPresburgerError):
        return opaque_atoms(eliminated(statement)) is not None
    return False


def _close(goal: Goal, session: Session) -> Proof | None:
    if not has_quantifier(goal.target):
        return _by_denial(goal, session)
    plain = eliminated(goal.target)
    if is_linear(plain):
        proof = _by_denial(goal, session)
        if proof or all(is_linear(fact.statement) or has_quantifier(fact.statement) for fact in goal.facts):
            return proof
    linear = goal.without(fact for fact in goal.facts if not is_linear(fact.statement))
    shown = if_plausible(goal.towards(_without_known_bounds(plain, linear)), session)
    return shown and _by_denial(linear.given(shown), session)


def _without_known_bounds(formula: Term, goal: Goal) -> Term:
    """The provers of congruences do not read inequalities, so those that the facts give are left out."""
    match formula:
        case Op("or", parts):
            return op("or", *(_without_known_bounds(part, goal) for part in parts))
        case Op("and"):
            needed = (part for part in operands("and", formula) if symbol(part) != "le" or not goal.entails(part))
            return conjunction(needed)
    return formula


def _by_denial(goal: Goal, session: Session) -> Proof | None:
    if not session.plausible(goal.closed()):
        return None
    return goal.via(goal.refuting(), lambda denied: _refuted(denied, session))


def _refuted(goal: Goal, session: Session) -> Proof | None:
    later = goal.without(goal.facts)
    for fact in goal.facts:
        match fact.statement:
            case Op("or", parts) if all(map(has_quantifier, parts)):
                return on_alternatives(goal.without([fact]), fact).by(lambda case: _refuted(case, session))
        with suppress(NotPresburgerError):
            later = _ground(later, fact, ())
    session.meter.check()
    facts = [fact for fact in later.facts if opaque_atoms(fact.statement) is not None]
    attempts = (checked(later, tactic(FALSE, ARITHMETIC, name, given=facts), session) for name in ("omega", "lia"))
    proof = next(filter(None, attempts), None)  # `omega` is the faster, but only `lia` is complete
    return proof and goal.back_from(later, proof)


def _ground(goal: Goal, fact: Proof, guards: tuple[Assumption, ...]) -> Goal:
    """With facts that have no quantifier, and together say all that this one does. It holds under the `guards`."""
    if len(goal.facts) > _MOST_FACTS:
        raise NotPresburgerError
    if not has_quantifier(fact.statement):
        for guard in reversed(guards):
            fact = introducing([guard], fact)
        return goal.given(fact)
    match fact.statement:
        case Quantified("forall", var, body):
            parts = [instance(fact, value) for value in enough_values(var, op("not", body))]
        case Quantified("exists", var):
            return _with_witness(goal, fact, guards)
        case Op("and"):
            parts = list(conjuncts(fact))
        case Op("implies" | "or" as name, (p, q)) if not (has_quantifier(p) and has_quantifier(q)):
            guard, rest = _under_guard(fact, name, p, q)
            return _ground(goal, rest, (*guards, guard))
        case Op("implies" | "or"):
            raise NotPresburgerError
        case _:
            parts = list(filter(None, [pushed(fact)]))
    for part in parts:
        goal = _ground(goal, part, guards)
    return goal


def _under_guard(fact: Proof, name: str, p: Term, q: Term) -> tuple[Assumption, Proof]:
    """The side that has a quantifier, under an assumption about the other."""
    if has_quantifier(q):
        guard = Assumption(p if name == "implies" else op("not", p))
        rest = instance(fact, guard) if name == "implies" else lemma(q, LOGIC, "Or.resolve_left", Stated(fact), guard)
        return guard, rest
    guard = Assumption(op("not", q))
    if name == "implies":
        return guard, lemma(op("not", p), LOGIC, "mt", Stated(fact), guard)
    return guard, lemma(p, LOGIC, "Or.resolve_right", Stated(fact), guard)


def _with_witness(goal: Goal, existence: Proof, guards: tuple[Assumption, ...]) -> Goal:
    statement = existence.statement
    assert isinstance(statement, Quantified)
    var, _ = goal.binding(statement.var)
    body = substitute(statement.body, {statement.var: var})
    for guard in reversed(guards):
        body = op("implies", guard.statement, body)
        guarded = Stated(introducing([guard], existence))
        existence = lemma(exists([var], body), LOGIC, "exists_imp_of_imp_exists", guarded)
    named = goal.obtaining(existence)
    new = named.facts[len(goal.facts) :]
    named = named.without(new)
    for fact in new:
        named = _ground(named, fact, ())
    return named
