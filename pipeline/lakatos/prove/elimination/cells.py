"""Decides first-order statements about the reals, as far as the budget goes.

They are built from polynomials, `/`, `sqrt`, `abs`, `min`, `max`, `if`, `minimum`, `maximum` and `root`. The
certificate cuts the line of each variable into cells, and `Elimination.Certificate.proves` checks it. In a goal that
also speaks of integers or rationals, each real quantifier is eliminated, and the other provers get what is left.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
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
    disjunction,
    forall,
    free_variables,
    fresh,
    map_children,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.language.sequent import Sequent
from lakatos.prove import script
from lakatos.prove.elimination.writing import proof_text
from lakatos.prove.protocol import Session

_BRIEF = 30_000
_PER_HEARTBEAT = 4
_LONGEST = 400_000
"""Characters of a certificate, past which Lean would not get through it."""
_CONGRUENCE = {"not": "not_congr", "and": "and_congr", "or": "or_congr", "implies": "imp_congr", "iff": "iff_congr"}


def early(goal: Term, session: Session) -> Iterator[str]:
    """A brief try at what no other prover is made for, before they spend time on it."""
    return _proofs(goal, session, _BRIEF) if _is_special(goal) else iter(())


def late(goal: Term, session: Session) -> Iterator[str]:
    return _proofs(goal, session, math.inf if _is_special(goal) else _BRIEF)


def _is_special(goal: Term) -> bool:
    sequent = Sequent.of(goal)
    return any(map(_binds_real, (*sequent.hypotheses, sequent.conclusion)))


def _binds_real(term: Term) -> bool:
    """An extremum comes with a quantifier that says it is attained."""
    return any(
        node.var.sort is Scalar.REAL if isinstance(node, Quantified) else isinstance(node, Op) and node.name == "root"
        for node in subterms(term)
    )


def _proofs(goal: Term, session: Session, work: float) -> Iterator[str]:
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


def decide(goal: Term, reasoner: Reasoner) -> str | None:
    """A proof, unless the goal is false."""
    formula = reify(goal)
    reason = reasoner.explain(reasoner.goals.of(formula, True))
    if reason.holds and len(text := proof_text(formula, reason.proof)) > _LONGEST:
        raise TooCostlyError("the certificate is too long")
    return text if reason.holds else None


def _by_parts(goal: Term, session: Session, work: float) -> str | None:
    rewritten = None
    with _reasoning(session.meter, work) as reasoner:
        rewritten = (rewriting := _Rewriting(reasoner)).of(goal, outermost=True)
    if rewritten is None or not rewriting.steps or (rest := session.prove(rewritten[0], share=0.9)) is None:
        return None
    return script.block(*rewriting.steps, script.have("h0", rewritten[0], rest), f"exact Iff.mpr {rewritten[1]} h0")


@dataclass
class _Rewriting:
    reasoner: Reasoner
    steps: list[str] = field(default_factory=list)

    def of(self, statement: Term, outermost: bool = False) -> tuple[Term, str]:
        """The statement without the real quantifiers that can be eliminated, and a proof that it says the same."""
        if _binds_real(statement):
            with suppress(OutsideError):
                if not outermost:
                    return self._eliminated(statement)
            match statement:
                case Quantified(kind, var, body):
                    new, proof = self.of(body, outermost and kind == "forall")
                    lemma = "forall_congr'" if kind == "forall" else "exists_congr"
                    return Quantified(kind, var, new), f"({lemma} fun {variable(var)} => {proof})"
                case Op(name, args) if name in _CONGRUENCE:
                    parts, proofs = zip(*map(self.of, args), strict=True)
                    return Op(name, parts), f"({script.applied(_CONGRUENCE[name], proofs)})"
        return statement, "Iff.rfl"

    def _eliminated(self, statement: Term) -> tuple[Term, str]:
        """Each cast becomes a real variable."""
        free = free_variables(statement)
        names: dict[Term, Var] = {var: var for var in free if var.sort is Scalar.REAL}
        taken = [node for node in subterms(statement) if isinstance(node, Var)]

        def abstracted(term: Term) -> Term:
            if isinstance(term, Op) and term.name == "to_real" and set(free_variables(term)) <= outer:
                return names.setdefault(term, fresh(Var("y", Scalar.REAL), [*taken, *names.values()]))
            return map_children(abstracted, term)

        outer = set(free) - {node.var for node in subterms(statement) if isinstance(node, Quantified)}
        general, variables, reasoner = abstracted(statement), list(names.values()), self.reasoner
        goal = reasoner.goal(general, variables)
        if variables:
            cells = reasoner.cells(partial(reasoner.explain, goal), len(variables))
            plain = lower(disjunction(regions(reasoner, goal, cells, variables)))
        else:
            plain = Op("true" if reasoner.explain(goal).holds else "false")
        equivalence = forall(variables, Op("iff", (general, plain)))
        if (proof := decide(equivalence, reasoner)) is None:
            raise OutsideError
        self.steps.append(script.have(name := f"h{len(self.steps) + 1}", equivalence, proof))
        return substitute(plain, {var: term for term, var in names.items()}), f"({script.applied(name, names)})"
