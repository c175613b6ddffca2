"""Finishing a goal from its `instances`: by `grind`, or by the procedures once its applications are made variables."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.algebra.ring import Ring, content, normal, rank
from lakatos.kernel.facts import Facts
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Quantified,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    map_children,
    op,
    operands,
    subterms,
)
from lakatos.kernel.translator import argument, lean
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.matching import applications
from lakatos.prove.protocol import Session
from lakatos.prove.script import applied, block, have, hypothesis_names, intro
from lakatos.prove.search.cases import replaced
from lakatos.prove.search.instances import instances, is_general, is_linear
from lakatos.prove.search.laws import Fact
from lakatos.prove.search.reduction import cite
from lakatos.prove.unfolding import foreign

_HEARTBEATS = 4_000
_SLACK = 3
"""A proof without a fact gets this many times the heartbeats that the proof with it took."""
_MOST_ATOMS = 10


def by_grind(goal: Term, session: Session) -> str | None:
    """A checked proof, which cites no theorem of the graph that it can do without."""
    sequent = Sequent.of(goal)
    facts = instances(sequent, tuple(session.premises(goal)))
    witness = _cofactor(sequent, facts)
    ending = block(f"refine ⟨{argument(witness)}, ?_⟩" if witness else "", f"grind{_definitions(sequent, facts)}")
    outcome = session.check(goal, _script(sequent, facts, ending), heartbeats=_HEARTBEATS)
    if not outcome.ok:
        return None
    sources = list(dict.fromkeys(fact.source for fact in facts if fact.source))
    for source in reversed(sources):
        fewer = tuple(fact for fact in facts if fact.source != source)
        if session.check(goal, _script(sequent, fewer, ending), heartbeats=_SLACK * outcome.heartbeats + 100).ok:
            facts = fewer
    return _script(sequent, facts, ending)


def by_procedures(goal: Term, session: Session, share: float) -> str | None:
    """What is left of a step, once everything is unfolded, is often a polynomial inequality or a congruence."""
    sequent = Sequent.of(goal)
    facts = instances(sequent, tuple(session.premises(goal)))
    known = [*(h for h in sequent.hypotheses if not is_general(h)), *(fact.statement for fact in facts)]
    statement = normal(implication(known, sequent.conclusion))
    atoms: dict[Term, Var] = {}

    def abstracted(term: Term) -> Term:
        if next(applications(term), None) != term or term.sort is Scalar.PROP:
            return map_children(abstracted, term)
        return atoms.setdefault(term, fresh(Var("t", term.sort), [*sequent.variables, *atoms.values()]))

    if any(isinstance(node, Quantified) for node in subterms(statement)):
        return None
    general = forall(variables := free_variables(body := abstracted(statement)), body)
    if not atoms or len(variables) > _MOST_ATOMS or is_linear(body) or not session.plausible(general):
        return None
    if (proof := session.prove(general, share=share)) is None:
        return None
    terms = {var: term for term, var in atoms.items()}
    cited = applied("hg", [terms.get(var, var) for var in variables])
    whole = block(have("hg", general, proof), _script(sequent, facts, f"replace hg := {cited}\ngrind"))
    return whole if session.check(goal, whole).ok else None


def by_formulas(goal: Term, session: Session, share: float) -> str | None:
    """Puts known formulas for the calls that no procedure understands, and hands on what is left."""
    sequent = Sequent.of(goal)
    facts = [fact for fact in instances(sequent, tuple(session.premises(goal))) if fact.source]
    conclusion, used = sequent.conclusion, []
    for call in dict.fromkeys(filter(foreign, applications(conclusion))):
        formulas = ((fact, value) for fact in facts if (value := _formula(fact.statement, normal(call))) is not None)
        if found := next(formulas, None):
            conclusion = replaced(conclusion, call, found[1])
            used.append(found[0])
    if not used or any(map(is_general, sequent.hypotheses)):
        return None
    rest = Sequent(sequent.binders, conclusion).statement
    if (proof := session.prove(rest, share=share) or session.prove(rest, using=("induction",), share=share)) is None:
        return None
    ending = f"replace hg := {cite('hg', sequent, sequent.binders)}\ngrind"
    whole = block(have("hg", rest, proof), _script(sequent, used, ending))
    return whole if session.check(goal, whole).ok else None


def _formula(statement: Term, call: Term) -> Term | None:
    match statement:
        case Op("eq", (left, right)) if not any(map(foreign, subterms(right))):
            match normal(left):
                case Op("mul", (Num(scale), scaled)) if scaled == call and scale > 0:
                    return op("ediv", right, scale)
                case other if other == call:
                    return right
    return None


def _script(sequent: Sequent, facts: Sequence[Fact], ending: str) -> str:
    named = zip(hypothesis_names(sequent), sequent.hypotheses, strict=True)
    spent = [
        name
        for name, hypothesis in named
        if is_general(hypothesis) and any(applications(Sequent.of(hypothesis).conclusion))
    ]
    return block(
        intro(sequent),
        *(f"have : {lean(fact.statement)} := {fact.proof}" for fact in facts),
        f"clear {' '.join(spent)}" if spent else "",
        ending,
    )


def _definitions(sequent: Sequent, facts: Sequence[Fact]) -> str:
    """`abs` is the one function of ours that `grind` is left to unfold."""
    parts = [sequent.statement, *(fact.statement for fact in facts)]
    return " [abs]" if any(isinstance(node, Op) and node.name == "abs" for p in parts for node in subterms(p)) else ""


def _cofactor(sequent: Sequent, facts: Sequence[Fact]) -> Term | None:
    """For the conclusion `d ∣ e`, a polynomial that is `e / d` once each known equation has eliminated an atom."""
    match sequent.conclusion:
        case Op("dvd", (divisor, multiple)) if not isinstance(divisor, Num):
            pass
        case _:
            return None
    equations = [
        normal(part)
        for statement in (*(fact.statement for fact in facts), *sequent.hypotheses)
        if not (fact := Sequent.of(statement)).variables and _reachable(fact, sequent)
        for part in operands("and", fact.conclusion)
        if isinstance(part, Op) and part.name == "eq" and part.args[0].sort is Scalar.INT
    ]
    ring = Ring.of(divisor := normal(divisor), multiple := normal(multiple), *equations)
    pending = [ring.polynomial(a) - ring.polynomial(b) for a, b in (e.args for e in equations if isinstance(e, Op))]
    sides = [ring.polynomial(divisor), ring.polynomial(multiple)]
    for index, equation in enumerate(equations):
        assert isinstance(equation, Op)
        difference = pending[index]
        units = [atom for atom in ring.atoms_of(difference) if (difference.derivative(ring.index(atom)) ** 2).is_one()]
        if units:
            atom = equation.args[0] if equation.args[0] in units else max(units, key=rank)
            value = ring.generator(atom) - difference * difference.derivative(ring.index(atom))
            images = [value if i == ring.index(atom) else gen for i, gen in enumerate(ring.context.gens())]
            pending, sides = ([polynomial.compose(*images) for polynomial in group] for group in (pending, sides))
    if sides[0].is_zero():
        return None
    quotient, rest = divmod(sides[1], sides[0])
    return ring.term(quotient) if rest.is_zero() and content(quotient).denominator == 1 else None


def _reachable(fact: Sequent, within: Sequent) -> bool:
    """Whether the conditions of a fact are not plainly those of some other case: they hold, or relate terms."""
    known = Facts().given(*within.hypotheses)
    return all(
        known.entails(c) or (isinstance(c, Op) and c.name == "eq" and any(applications(c))) for c in fact.hypotheses
    )
