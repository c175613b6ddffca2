"""The recurrence that a halving recursion meets at each last digit, such as `s(2 * q + 1) = s(q) + s(q + 1)`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.ring import TooLargeError
from lakatos.budget import Budget
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Term, Var, children, forall, free_variables, fresh, implication, op, subterms
from lakatos.prove.digits import atoms
from lakatos.prove.digits.forms import divided, parts, tidy, with_parts
from lakatos.prove.digits.halving import equation, halving
from lakatos.prove.digits.simplifier import Simplifier, congruence
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.equations import chained, value_in
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import by_identity
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Assumption, Proof, every, instance, symmetric, term

_LATEST_START = 4
"""From this quotient on, at the latest, the definition must be past its starting values."""
_PLAIN = (atoms.closed, atoms.quotient, atoms.power, atoms.abbreviation, atoms.recursion)


@dataclass(frozen=True)
class _Recurrence:
    """`proof` shows `forall variables, starts <= variables -> atom = value`."""

    starts: Sequence[int]
    proof: Proof


def by_last_digit(atom: Term, at: Simplifier) -> Proof | None:
    """The rule for a halving recursion whose arguments show their last digits."""
    shape = halving(atom)
    if shape is None:
        return None
    if not free_variables(atom):
        return equation(atom)
    patterns: list[Term] = []
    values: dict[Var, Term] = {}
    quotients = []
    for place, part in enumerate(parts(atom)):
        if isinstance(part, Num) and place not in shape.places:
            patterns.append(part)
            continue
        var = fresh(Var("q", Scalar.INT), values)
        if place in shape.places:
            values[var], digit = divided(part, shape.base)
            if not isinstance(digit, Num):
                return None
            patterns.append(tidy(shape.base * var + digit))
            quotients.append(var)
        else:
            values[var] = part
            patterns.append(var)
    found = _recurrence(with_parts(atom, patterns), tuple(values), tuple(quotients))
    if found is None:
        return None
    met = every(at.needed(op("le", start, value)) for start, value in zip(found.starts, values.values(), strict=True))
    if met is None:
        return None
    step = instance(found.proof, *values.values(), *met)
    shown = children(step.statement)[0]
    if shown == atom:
        return step
    same = every(map(by_identity, parts(atom), parts(shown)))
    return None if same is None else chained(term(op("eq", atom, shown), LOGIC, "{}", congruence(atom, same)), step)


@lru_cache(maxsize=1024)
def _recurrence(atom: Term, variables: tuple[Var, ...], quotients: tuple[Var, ...]) -> _Recurrence | None:
    """Its value is read off where the quotients are large. It is then proved from the least start that will do."""
    whole = equation(atom)
    if whole is None or set(free_variables(atom)) != set(variables):
        return None

    def starts(start: int) -> list[int]:
        return [start if var in quotients else 0 for var in variables]

    def bounds(start: int) -> list[Term]:
        return [op("le", least, var) for least, var in zip(starts(start), variables, strict=True)]

    try:
        far = Goal(whole.statement, variables).given(*map(Assumption, bounds(_LATEST_START)))
        value = _simplifier(far).form(value_in(whole))
        for start in range(_LATEST_START + 1):
            goal = Goal(forall(variables, implication(bounds(start), op("eq", atom, value))))
            if proof := goal.via(goal.opened(), lambda opened: _by_definition(opened, quotients)):
                return _Recurrence(starts(start), proof)
    except TooLargeError:
        pass
    return None


def _by_definition(goal: Goal, quotients: Sequence[Var]) -> Proof | None:
    """Both sides are simplified. Where they differ, the least value of a quotient is tried apart."""
    atom, value = children(goal.target)
    whole, at = equation(atom), _simplifier(goal)
    assert whole is not None
    body = value_in(whole)
    if at.form(body) == at.form(value):
        return chained(whole, chained(at.equation(body), symmetric(at.equation(value))))
    tests = (node.condition for node in subterms(at.form(body)) if isinstance(node, If))
    open_ = {var for test in tests for var in free_variables(test)}
    for var in (var for var in quotients if var in open_):
        least = goal.least(var)
        if least is not None and least < _LATEST_START:
            split = on_condition(goal, op("eq", least, var))
            first, later = split.goals
            proof = first.via(first.substituting(first.facts[-1]), lambda each: _by_definition(each, quotients))
            return proof and split.join([proof, _by_definition(later, quotients)])
    return None


def _simplifier(goal: Goal) -> Simplifier:
    return Simplifier(goal, (*_PLAIN, _at_numerals), None, Budget().start())


def _at_numerals(atom: Term, _: Simplifier) -> Proof | None:
    return None if free_variables(atom) else equation(atom)
