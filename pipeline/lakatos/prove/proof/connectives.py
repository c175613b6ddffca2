"""Taking apart facts that have quantifiers among their connectives: negations go inwards, and variables get values."""

from __future__ import annotations

from collections.abc import Mapping

from lakatos.algebra.operations import CONNECTIVES
from lakatos.kernel.terms import If, Op, Quantified, Term, Var, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Assumption, Part, Proof, Stated, both, instance, introducing, lemma


def is_structured(formula: Term) -> bool:
    """Whether a quantifier or an `if` stands among its connectives."""
    if isinstance(formula, Op) and formula.name in CONNECTIVES:
        return any(map(is_structured, formula.args))
    return isinstance(formula, Quantified | If)


def pushed(fact: Proof) -> Proof | None:
    """An equivalent fact whose head is nearer to `and`, `or` or a quantifier. None if it has one, or is an atom."""
    found = _equivalent(fact.statement)
    return found and lemma(found[0], LOGIC, found[1], Stated(fact))


def _equivalent(formula: Term) -> tuple[Term, str] | None:
    match formula:
        case Op("implies", (a, b)):
            return op("or", op("not", a), b), "not_or_of_imp"
        case Op("iff", (a, b)):
            return op("and", op("implies", a, b), op("implies", b, a)), "iff_def.1"
        case If(c, a, b):
            return op("and", op("implies", c, a), op("implies", op("not", c), b)), "ite_iff.1"
        case Op("not", (Op("not", (a,)),)):
            return a, "Classical.not_not.1"
        case Op("not", (Op("and", (a, b)),)):
            return op("or", op("not", a), op("not", b)), "Classical.not_and_iff_not_or_not.1"
        case Op("not", (Op("or", (a, b)),)):
            return op("and", op("not", a), op("not", b)), "not_or.1"
        case Op("not", (Op("implies", (a, b)),)):
            return op("and", a, op("not", b)), "Classical.not_imp.1"
        case Op("not", (Quantified("forall", var, body),)):
            return Quantified("exists", var, op("not", body)), "Classical.not_forall.1"
        case Op("not", (Quantified("exists", var, body),)):
            return Quantified("forall", var, op("not", body)), "not_exists.1"
        case Op("not", (Op("iff") | If() as inner,)) if found := _equivalent(inner):
            return op("not", found[0]), f"mt {found[1].removesuffix('.1')}.2"
    return None


def specialised(fact: Proof, values: Mapping[Var, Term]) -> Proof:
    """What a fact says at these values of the variables that it holds for all of, however deep they are bound."""
    match fact.statement:
        case statement if not is_structured(statement):
            return fact
        case Quantified(kind, var):
            return specialised(instance(fact, values[var]), values) if kind == "forall" and var in values else fact
        case Op("and", (a, b)):
            return both(specialised(Part(a, fact, 1), values), specialised(Part(b, fact, 2), values))
        case Op("implies", (a, _)) if not is_structured(a):
            supposed = Assumption(a)
            inner = specialised(instance(fact, supposed), values)
            return introducing([supposed], inner)
        case Op("or", (a, b)):
            sides = [Assumption(a), Assumption(b)]
            left, right = (specialised(side, values) for side in sides)
            first = introducing([sides[0]], left)
            second = introducing([sides[1]], right)
            return lemma(op("or", left.statement, right.statement), LOGIC, "Or.imp", first, second, Stated(fact))
    plainer = pushed(fact)
    return specialised(plainer, values) if plainer else fact


def normalised(goal: Goal) -> Goal:
    """With the negations in the facts pushed inwards, and each equivalence as two implications."""
    for fact in goal.facts:
        if symbol(fact.statement) != "implies" and (plainer := pushed(fact)):
            return normalised(goal.without([fact]).given(plainer))
    return goal
