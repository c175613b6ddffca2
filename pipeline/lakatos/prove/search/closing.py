"""Finishing a goal from its `instances`: by `grind`, or by the procedures once its applications are made variables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.operations import has_quantifier, replaced
from lakatos.algebra.ring import CASTS, Ring, cast, content, normal, rank
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    fresh,
    implication,
    map_children,
    op,
    operands,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import applications, is_general
from lakatos.prove.proof.moves import checked, trial
from lakatos.prove.proof.reasons import AUTOMATION, LOGIC, certificate
from lakatos.prove.proof.steps import (
    Assumption,
    Proof,
    Stated,
    all_steps,
    code,
    instance,
    lemma,
    tactic,
    theorems_cited,
)
from lakatos.prove.protocol import Session
from lakatos.prove.search.instances import instances
from lakatos.prove.unfolding import foreign

_HEARTBEATS = 4_000
_SLACK, _SPARE_HEARTBEATS = 3, 100
"""A proof without a fact gets this many times the heartbeats that the proof with it took, and so many more."""
_MOST_ATOMS = 10


def by_grind(goal: Goal, session: Session) -> Proof | None:
    """A checked proof, which cites no theorem of the graph that it can do without."""
    facts = _instances(goal, session)
    cofactor = _cofactor(goal, facts)

    def proof_from(chosen: Sequence[Proof]) -> Proof:
        if cofactor is None:
            return grinding(goal, chosen)
        divisor, multiple = children(goal.target)
        product = grinding(goal.towards(op("eq", multiple, divisor * cofactor)), chosen)
        return tactic(
            goal.target, certificate("the quotient {0}", cofactor), "refine ⟨{}, ?_⟩", cofactor, then=[product]
        )

    outcome = trial(goal, proof_from(facts), session, _HEARTBEATS)
    if not outcome.ok:
        return None
    names = list(dict.fromkeys(name for fact in facts for name in theorems_cited(fact)))
    allowed = _SLACK * outcome.heartbeats + _SPARE_HEARTBEATS
    for spared in (set(names), *({name} for name in reversed(names))):  # mostly none is needed
        fewer = [fact for fact in facts if spared.isdisjoint(theorems_cited(fact))]
        if fewer != facts and checked(goal, proof_from(fewer), session, allowed):
            facts = fewer
    return proof_from(facts)


def by_procedures(goal: Goal, session: Session, share: float) -> Proof | None:
    """What is left of a step, once everything is unfolded, is often a polynomial inequality or a congruence."""
    facts = _instances(goal, session)
    known = [fact.statement for fact in (*goal.facts, *facts) if not is_general(fact.statement)]
    statement = normal(implication(known, goal.target))
    atoms: dict[Term, Var] = {}

    def abstracted(term: Term) -> Term:
        if next(applications(term), None) != term or term.sort is Scalar.PROP:
            return map_children(abstracted, term)
        return atoms.setdefault(term, fresh(Var("t", term.sort), [*goal.variables, *atoms.values()]))

    if has_quantifier(statement):
        return None
    body = abstracted(statement)
    variables = free_variables(body)
    if not atoms or len(variables) > _MOST_ATOMS or is_linear(body) or not all(is_number(v.sort) for v in variables):
        return None
    general = forall(variables, body)
    proof = session.ask(Goal(general), share=share) if session.plausible(general) else None
    if proof is None:
        return None
    terms = {var: term for term, var in atoms.items()}
    special = instance(proof, *(terms.get(var, var) for var in variables))
    return checked(goal, grinding(goal, [*facts, special]), session)


def by_formulas(goal: Goal, session: Session, share: float) -> Proof | None:
    """Puts known formulas for the calls that no procedure understands, and hands on what is left."""
    facts = [fact for fact in _instances(goal, session) if theorems_cited(fact)]
    target, used = goal.target, []
    for call in dict.fromkeys(filter(foreign, applications(target))):
        for fact in facts:
            value = _formula(fact.statement, normal(call))
            if value is not None:
                target = replaced(target, call, value)
                used.append(fact)
                break
    if not used or any(is_general(fact.statement) for fact in goal.facts):
        return None
    rest = goal.towards(target)
    proof = session.ask(rest, share=share) or session.ask(rest, using=("induction",), share=share)
    return proof and checked(goal, grinding(goal, [*used, proof]), session)


def _instances(goal: Goal, session: Session) -> Sequence[Proof]:
    facts = instances(goal, tuple(session.premises(goal.closed())))
    return [*facts, *_cast(goal, facts)]


def _cast(goal: Goal, facts: Sequence[Proof]) -> Iterator[Proof]:
    """The equations for the integers that the goal casts, cast too: `grind` does not carry them over."""
    nodes = (node for statement in goal.statements for node in subterms(statement))
    sorts = {normal(node.args[0]): node.sort for node in nodes if isinstance(node, Op) and node.name in CASTS}
    if not sorts:
        return
    for fact in facts:
        match fact.statement:
            case Op("eq", (left, right)) if left.sort is Scalar.INT and (sort := sorts.get(normal(left))):
                equation = op("eq", cast(left, sort), cast(right, sort))
                yield lemma(equation, LOGIC, "congrArg _", Stated(fact))


def grinding(goal: Goal, facts: Sequence[Proof]) -> Proof:
    """A hypothesis whose instances are among the facts is cleared, lest `grind` make more of them."""
    spent = [fact for fact in goal.facts if _is_matched(fact.statement)]
    given = [*(fact for fact in goal.facts if fact not in spent), *facts]
    cited = {step for fact in facts for step in all_steps(fact)}
    cleared = [fact for fact in spent if isinstance(fact, Assumption) and fact in cited]
    if not cleared:
        return tactic(goal.target, AUTOMATION, "grind", given=given)
    return tactic(goal.target, AUTOMATION, "{}\ngrind", code("clear" + " {}" * len(cleared), *cleared), given=given)


def _is_matched(hypothesis: Term) -> bool:
    return is_general(hypothesis) and any(applications(Sequent.of(hypothesis).conclusion))


def _formula(statement: Term, call: Term) -> Term | None:
    match statement:
        case Op("eq", (left, right)) if not any(map(foreign, subterms(right))):
            match normal(left):
                case Op("mul", (Num(scale), scaled)) if scaled == call and scale > 0:
                    return op("ediv", right, scale)
                case other if other == call:
                    return right
    return None


def _cofactor(goal: Goal, facts: Sequence[Proof]) -> Term | None:
    """For the target `d ∣ e`, a polynomial that is `e / d` once each known equation has eliminated an atom."""
    match goal.target:
        case Op("dvd", (divisor, multiple)) if not isinstance(divisor, Num):
            pass
        case _:
            return None
    divisor, multiple, equations = normal(divisor), normal(multiple), list(_equations(goal, facts))
    ring = Ring.of(divisor, multiple, *equations)
    pending = [ring.polynomial(left) - ring.polynomial(right) for left, right in map(children, equations)]
    sides = [ring.polynomial(divisor), ring.polynomial(multiple)]
    for index, (left, _) in enumerate(map(children, equations)):
        difference = pending[index]
        units = [atom for atom in ring.atoms_of(difference) if (difference.derivative(ring.index(atom)) ** 2).is_one()]
        if units:
            place = ring.index(left if left in units else max(units, key=rank))
            images = list(ring.context.gens())
            images[place] -= difference * difference.derivative(place)
            pending = [polynomial.compose(*images) for polynomial in pending]
            sides = [polynomial.compose(*images) for polynomial in sides]
    if sides[0].is_zero():
        return None
    quotient, rest = divmod(sides[1], sides[0])
    return ring.term(quotient) if rest.is_zero() and content(quotient).denominator == 1 else None


def _equations(goal: Goal, facts: Sequence[Proof]) -> Iterator[Term]:
    """Those between integers that the facts may give at this place, in normal form."""
    for fact in (*facts, *goal.facts):
        sequent = Sequent.of(fact.statement)
        if not sequent.variables and _reachable(sequent, goal):
            for part in operands("and", sequent.conclusion):
                if isinstance(part, Op) and part.name == "eq" and part.args[0].sort is Scalar.INT:
                    yield normal(part)


def _reachable(fact: Sequent, goal: Goal) -> bool:
    """Whether the conditions of a fact are not plainly those of some other case: they hold, or relate terms."""
    known = Facts().given(*(each.statement for each in goal.facts))
    return all(
        known.entails(c) or (isinstance(c, Op) and c.name == "eq" and any(applications(c))) for c in fact.hypotheses
    )
