"""Claims about built-in functions that no recurrence describes, such as `digitsum`, `isqrt`, `lcm` and `totient`.

Each application is described by its laws in the table, and the other procedures see it as a variable.
"""

from __future__ import annotations

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import free_variables, size
from lakatos.prove import laws
from lakatos.prove.integers.shapes import operations
from lakatos.prove.proof import signs
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import by_conjuncts, generalised, side
from lakatos.prove.proof.steps import Proof, every
from lakatos.prove.protocol import Session

_KNOWN_TO_OTHERS = ("gcd", "factorial", "binomial", "floor", "ipow", "fdiv", "fmod")
_DESCRIBED = [
    name
    for name, row in OPERATORS.items()
    if row.result is Scalar.INT and row.level is None and not row.recurrence and name not in _KNOWN_TO_OTHERS
]
_KINDS = (laws.DESCRIPTION, laws.IDENTITY, laws.DIVISIBILITY, laws.SIGN, laws.BOUND)


def prove(goal: Goal, session: Session) -> Proof | None:
    nodes = [node for node in operations(goal, *_DESCRIBED) if free_variables(node) and laws.about(node)]
    if not nodes or not session.plausible(goal.closed()):
        return None
    if proof := by_conjuncts(goal, lambda part: _by_one_law(part, session), session):
        return proof
    later = goal.given(*(proof for fact in goal.facts for proof in signs.known_of(goal, fact.statement)))
    for law in (law for node in nodes for law in laws.about(node, *_KINDS)):
        met = every(signs.justify(later, each) or _asked(later.towards(each), session) for each in law.conditions)
        if met is not None:
            later = later.given(law.proof(*met))
    for node in sorted(nodes, key=size, reverse=True):
        later = generalised(later, node)
    return goal.via(later, session.ask) if session.plausible(later.closed()) else None


def _asked(goal: Goal, session: Session) -> Proof | None:
    return side(goal, session) if session.plausible(goal.closed()) else None


def _by_one_law(goal: Goal, session: Session) -> Proof | None:
    for law in laws.about(goal.target, laws.IDENTITY):
        met = every(_asked(goal.towards(condition), session) for condition in law.conditions)
        if met is not None and law.conclusion == goal.target:
            return law.proof(*met)
    return None
