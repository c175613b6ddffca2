"""Decides first-order statements about the reals, as far as the budget goes.

They are built from polynomials, `/`, `sqrt`, `abs`, `min`, `max`, `if`, `minimum`, `maximum` and `root`. The
certificate cuts the line of each variable into cells, and `Elimination.Certificate.proves` checks it. In a goal that
also speaks of integers or rationals, each real quantifier is eliminated, and the other provers get what is left.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from lakatos.algebra.decision.formulas import OutsideError, reify
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.regions import regions
from lakatos.budget import Budget, BudgetSpentError, Meter
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Op,
    Quantified,
    Term,
    Var,
    children,
    disjunction,
    forall,
    free_variables,
    fresh,
    map_children,
    op,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.elimination.writing import proof_text
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC, certificate
from lakatos.prove.proof.steps import Proof, Stated, instance, introducing, lemma, tactic, term
from lakatos.prove.protocol import Session

_BRIEF = 30_000
"""About a second, in the units of `Space`."""
_PER_HEARTBEAT = 4
"""So many of those units make one of the session's."""
_LONGEST = 400_000
"""Characters of a certificate, past which Lean would not get through it."""
_CONGRUENCE = {
    "not": "not_congr",
    "and": "and_congr",
    "or": "or_congr",
    "implies": "imp_congr",
    "iff": "iff_congr",
    "forall": "forall_congr'",
    "exists": "exists_congr",
}
_BY_CELLS = certificate(
    "cutting the real line, variable by variable, into intervals on which every polynomial keeps its sign,"
    " and checking each"
)


def early(goal: Term, session: Session) -> Iterator[Proof]:
    """A brief try at what no other prover is made for, before they spend time on it."""
    return _proofs(goal, session, _BRIEF) if _is_special(goal) else iter(())


def late(goal: Term, session: Session) -> Iterator[Proof]:
    return _proofs(goal, session, math.inf if _is_special(goal) else _BRIEF)


def _is_special(goal: Term) -> bool:
    """Whether it has a real quantifier beyond those that it opens with."""
    sequent = Sequent.of(goal)
    return any(map(_binds_real, (*sequent.hypotheses, sequent.conclusion)))


def _binds_real(term: Term) -> bool:
    """An extremum comes with a quantifier that says it is attained."""
    return any(
        symbol(node) == "root" or (isinstance(node, Quantified) and node.var.sort is Scalar.REAL)
        for node in subterms(term)
    )


def _proofs(goal: Term, session: Session, work: float) -> Iterator[Proof]:
    try:
        reify(goal)
    except OutsideError:
        proof = _by_parts(goal, session, work) if _is_special(goal) else None
    else:
        proof = None
        with _reasoning(session.meter, work) as reasoner:
            proof = decide(goal, reasoner)
    if proof is not None:
        yield proof


@contextmanager
def _reasoning(meter: Meter, work: float) -> Iterator[Reasoner]:
    """The block is left off if it is too costly."""
    own = Budget(meter.seconds_left, min(work, _PER_HEARTBEAT * meter.work_left)).start()
    with suppress(TooCostlyError, BudgetSpentError):
        yield Reasoner(own)
    meter.charge(own.spent // _PER_HEARTBEAT)
    meter.check()


def decide(goal: Term, reasoner: Reasoner) -> Proof | None:
    """A proof, unless the goal is false."""
    formula = reify(goal)
    reason = reasoner.explain(reasoner.goals.of(formula, True))
    if not reason.holds:
        return None
    text = proof_text(formula, reason.proof)
    if len(text) > _LONGEST:
        raise TooCostlyError("the certificate is too long")
    return tactic(goal, _BY_CELLS, "{}", text)


def _by_parts(goal: Term, session: Session, work: float) -> Proof | None:
    same = None
    with _reasoning(session.meter, work) as reasoner:
        same = _eliminating(goal, reasoner, outermost=True)
    if same is None or _after(same) == goal:
        return None
    rest = session.ask(Goal(_after(same)), share=0.9)
    return rest and lemma(goal, LOGIC, "Iff.mpr", Stated(same), rest)


def _after(equivalence: Proof) -> Term:
    return children(equivalence.statement)[1]


def _eliminating(statement: Term, reasoner: Reasoner, outermost: bool = False) -> Proof:
    """That the statement says the same as one without the real quantifiers that can be eliminated."""
    if _binds_real(statement):
        if not outermost:
            with suppress(OutsideError):
                return _eliminated(statement, reasoner)
        match statement:
            case Quantified(kind, var, body):
                inner = _eliminating(body, reasoner, outermost and kind == "forall")
                everywhere = introducing([var], inner)
                same = op("iff", statement, Quantified(kind, var, _after(inner)))
                return lemma(same, LOGIC, _CONGRUENCE[kind], everywhere)
            case Op(name, args) if name in _CONGRUENCE:
                parts = [_eliminating(arg, reasoner) for arg in args]
                return lemma(op("iff", statement, op(name, *map(_after, parts))), LOGIC, _CONGRUENCE[name], *parts)
    return term(op("iff", statement, statement), LOGIC, "Iff.rfl")


def _eliminated(statement: Term, reasoner: Reasoner) -> Proof:
    """Each cast becomes a real variable."""
    free = free_variables(statement)
    names: dict[Term, Var] = {var: var for var in free if var.sort is Scalar.REAL}
    taken = [node for node in subterms(statement) if isinstance(node, Var)]
    outer = set(free) - {node.var for node in subterms(statement) if isinstance(node, Quantified)}

    def abstracted(part: Term) -> Term:
        if isinstance(part, Op) and part.name == "to_real" and set(free_variables(part)) <= outer:
            return names.setdefault(part, fresh(Var("y", Scalar.REAL), [*taken, *names.values()]))
        return map_children(abstracted, part)

    general, variables = abstracted(statement), list(names.values())
    goal = reasoner.goal(general, variables)
    if variables:
        cells = reasoner.cells(partial(reasoner.explain, goal), len(variables))
        plain = lower(disjunction(regions(reasoner, goal, cells, variables)))
    else:
        plain = Op("true" if reasoner.explain(goal).holds else "false")
    equivalence = forall(variables, Op("iff", (general, plain)))
    if (proof := decide(equivalence, reasoner)) is None:
        raise OutsideError
    return instance(proof, *names)
