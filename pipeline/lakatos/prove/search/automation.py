"""Lean's own automation, where it has a chance; and the plain use of it against which the benchmarks measure us."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.terms import Op, Quantified, Term, free_variables, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, intro
from lakatos.prove.search.bounds import lower_bound
from lakatos.prove.search.closing import by_grind
from lakatos.prove.search.instances import is_linear
from lakatos.prove.search.schemes import on_successor
from lakatos.prove.unfolding import all_rules

_HEARTBEATS = 3_000


def with_omega(goal: Term, session: Session) -> Iterator[str]:
    sequent = Sequent.of(goal)
    proof = block(intro(sequent), "omega")
    linear = all(map(is_linear, (*sequent.hypotheses, sequent.conclusion)))
    if linear and session.check(goal, proof, heartbeats=_HEARTBEATS).ok:
        yield proof


def with_grind(goal: Term, session: Session) -> Iterator[str]:
    """`grind` finds no witnesses and knows nothing of primes, so it is not asked to."""
    conclusion = Sequent.of(goal).conclusion
    hopeless = isinstance(conclusion, Quantified) or (isinstance(conclusion, Op) and conclusion.name == "prime")
    if not hopeless and (proof := by_grind(goal, session)):
        yield proof


def plainly(goal: Term, _: Session) -> Iterator[str]:
    """`grind` with the definitions, then the same after induction on each variable that has a least value."""
    sequent = Sequent.of(goal)
    definitions = [f"= {name}" for name in all_rules(goal)]
    definitions += ["abs"] * any(isinstance(node, Op) and node.name == "abs" for node in subterms(goal))
    grind = f"grind [{', '.join(definitions)}]" if definitions else "grind"
    yield grind
    for n in free_variables(sequent.conclusion):
        if (low := lower_bound(sequent, n)) is not None:
            yield on_successor(sequent, n, low, [], 0).proof([grind, grind])
