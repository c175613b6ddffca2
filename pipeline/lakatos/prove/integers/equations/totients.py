"""Claims under a hypothesis that gives `totient(n)` a value or an upper bound, which finitely many `n` meet.

The totient of a divisor divides the totient. So all these `n` are reached from 1 by multiplying by primes, through
numbers whose totients divide the value, or keep to the bound. The certificate is the list of those numbers, and
`oneOf_of_totient_eq` or `oneOf_of_totient_le` checks that no prime leads out of it.
"""

from __future__ import annotations

from collections.abc import Callable

from lakatos.kernel import arithmetic
from lakatos.kernel.terms import Term, Var, children, op, subterms
from lakatos.prove.computation import constant
from lakatos.prove.computation.dry_run import AFFORDABLE
from lakatos.prove.computation.quantifiers import one_of
from lakatos.prove.integers.bounds.enumeration import exhaust
from lakatos.prove.integers.goals import operations
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, Stated, term
from lakatos.prove.protocol import Session

_LARGEST_VALUE, _LARGEST_BOUND = 5000, 60
_MOST_NUMBERS = 200


def prove(goal: Goal, session: Session) -> Proof | None:
    nodes = [node for node in operations(goal, "totient") if isinstance(node.args[0], Var)]
    return goal.via(goal.refuting(), lambda denied: _contradiction(denied, nodes[0])) if nodes else None


def _contradiction(goal: Goal, node: Term) -> Proof | None:
    positive = goal.linear(op("lt", 0, children(node)[0]))
    numerals = {constant(part) for each in goal.statements if node in subterms(each) for part in subterms(each)}
    tried = sorted(m for m in numerals if m is not None and 0 < m <= _LARGEST_VALUE)
    if positive is None:
        return None
    for m in tried:
        if (equation := goal.linear(op("eq", node, m))) and (listing := _listing(equation, positive, m, exactly=True)):
            spent = [fact for fact in goal.facts if fact.statement == equation.statement]
            return exhaust(goal.without(spent).given(listing), {}, AFFORDABLE)
    for m in (m for m in tried if m <= _LARGEST_BOUND):
        if (bound := goal.linear(op("le", node, m))) and (listing := _listing(bound, positive, m, exactly=False)):
            return exhaust(goal.given(listing), {}, AFFORDABLE)
    return None


def _listing(fact: Proof, positive: Proof, m: int, *, exactly: bool) -> Proof | None:
    """That `n` is one of the numbers whose totient is `m`, or at most `m`."""
    totients = _reached(lambda t: m % t == 0 if exactly else t <= m, m)
    if len(totients) > _MOST_NUMBERS:
        return None
    values = sorted(n for n, t in totients.items() if t == m or not exactly)
    n = children(positive.statement)[1]
    reason = certificate("building up {0} from its prime factors, as the totient of a divisor divides the totient", n)
    name = "oneOf_of_totient_eq" if exactly else "oneOf_of_totient_le"
    template = "({} {} {} {} {} {} (by decide +kernel) : OneOf {} _)"
    pairs = str(sorted(totients.items()))
    return term(one_of(n, values), reason, template, name, m, pairs, str(values), Stated(positive), Stated(fact), n)


def _reached(is_kept: Callable[[int], bool], most: int) -> dict[int, int]:
    """The numbers whose totients are kept, each with its totient."""
    primes = [d + 1 for d in range(1, most + 1) if is_kept(d) and arithmetic.prime(d + 1)]
    totients, pending = {1: 1}, [1]
    while pending and len(totients) <= _MOST_NUMBERS:
        n = pending.pop()
        for p in primes:
            if p * n not in totients and is_kept(t := (p - 1 if n % p else p) * totients[n]):
                totients[p * n] = t
                pending.append(p * n)
    return totients
