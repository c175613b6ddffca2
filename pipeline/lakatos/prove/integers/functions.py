"""Claims about built-in functions that no recurrence describes, such as `digitsum`, `isqrt`, `lcm` and `totient`.

Each application is described by its laws in the table, and the other procedures see it as a variable.
"""

from __future__ import annotations

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, free_variables, op, size
from lakatos.prove import laws
from lakatos.prove.integers.bounds import bounded
from lakatos.prove.integers.goals import by_divisibility, operations
from lakatos.prove.integers.moves import with_coprimes, with_sizes
from lakatos.prove.proof import signs
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import by_conjuncts, generalised, if_plausible, side, solved
from lakatos.prove.proof.steps import Proof, every
from lakatos.prove.protocol import Session

_KNOWN_TO_OTHERS = ("gcd", "factorial", "binomial", "floor", "ipow", "fdiv", "fmod")
_DESCRIBED = [
    name
    for name, row in OPERATORS.items()
    if row.result is Scalar.INT and row.level is None and not row.recurrence and name not in _KNOWN_TO_OTHERS
]
_MOST_NODES = 12
_KINDS = (laws.DESCRIPTION, laws.IDENTITY, laws.DIVISIBILITY, laws.SIGN, laws.BOUND)


def prove(goal: Goal, session: Session) -> Proof | None:
    def close(part: Goal) -> Proof | None:
        def divides(d: Term, a: Term) -> Proof | None:
            plain = op("dvd", d, a)
            return None if plain == part.target else _by_one_law(part.towards(plain), session)

        return _by_one_law(part, session) or by_divisibility(part, divides, lambda end: side(end, session))

    return by_conjuncts(goal, close, session) or _described(goal, session)


def _nodes(goal: Goal) -> list[Op]:
    return [node for node in operations(goal, *_DESCRIBED) if free_variables(node) and laws.about(node)]


def _described(goal: Goal, session: Session) -> Proof | None:
    nodes = _nodes(goal)
    if not nodes or not session.plausible(goal.closed()):
        return None
    later = with_coprimes(with_sizes(goal))
    for node in nodes:  # the list grows by what the laws speak of
        for law in laws.about(node, *_KINDS):
            if (met := every(_asked(goal.towards(each), later, session) for each in law.conditions)) is not None:
                later = later.given(law.proof(*met))
        nodes += [each for each in _nodes(later) if each not in nodes][: _MOST_NODES - len(nodes)]
    described = later
    for node in sorted(nodes, key=size, reverse=True):
        later = generalised(later, node)
    proof = later.linear(later.target) or session.ask(later, using=["grind"])
    proof = proof or if_plausible(later, session)
    if proof is None:  # the laws may bound the variables, and then the functions can be computed
        return goal.via(described, bounded.close)
    return goal.back_from(later, proof)


def _asked(goal: Goal, known: Goal, session: Session) -> Proof | None:
    """A law's condition, which plainly follows from what is `known`, or which others prove without that."""
    proof = signs.justify(known, goal.target)
    rest = goal.without(fact for fact in goal.facts if _nodes(Goal(fact.statement, goal.variables)))
    return proof or (side(rest, session) if free_variables(goal.target) and session.plausible(rest.closed()) else None)


def _by_one_law(goal: Goal, session: Session) -> Proof | None:
    """A target that is the conclusion of a law, whose conditions go to the other procedures."""
    later = solved(goal)
    for law in (law for law in laws.about(later.target) if law.conclusion == later.target):
        if (met := every(_asked(later.towards(condition), later, session) for condition in law.conditions)) is not None:
            return goal.back_from(later, law.proof(*met))
    return None
