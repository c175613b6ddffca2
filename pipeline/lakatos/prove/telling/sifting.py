"""Which steps are worth a sentence, and which a reader takes in without a word."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from lakatos.algebra.ring import Ring, is_tame, normal
from lakatos.kernel.terms import FALSE, Apply, Call, If, Op, Term, Var, free_variables, op, size, substitute, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.induction import BelowBound
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import match_exactly
from lakatos.prove.proof.order import in_order
from lakatos.prove.proof.reasons import Kind, Reason
from lakatos.prove.proof.steps import (
    Application,
    Assumption,
    Instance,
    Intro,
    Part,
    Proof,
    Substitution,
    Tactic,
    all_steps,
    branches,
    children,
    premises,
)
from lakatos.prove.telling.tidying import is_trivial, tidied

ROUTINE = (Kind.ALGEBRA, Kind.COMPUTATION, Kind.DEFINITION, Kind.AUTOMATION, Kind.LAW)
_BY_HYPOTHESIS = Reason(Kind.LAW, "hypothesis")
_GENERAL = (Kind.THEOREM, Kind.LAW, Kind.DEFINITION)
_EVIDENT = 10
"""Symbols of a statement about numerals that is seen at a glance."""


def opened(step: Proof) -> tuple[list[Var | Assumption], Proof]:
    """All that it introduces at its start, and the rest."""
    binders: list[Var | Assumption] = []
    while isinstance(step, Intro):
        binders, step = [*binders, *step.binders], step.proof
    return binders, step


def is_flat(step: Proof) -> bool:
    """Whether it can be told in one sentence, after its grounds."""
    return not branches(step) and not is_induction(step)


def is_induction(step: Proof) -> bool:
    if isinstance(step, Application | Tactic):
        return step.reason.kind is Kind.INDUCTION
    return isinstance(step, BelowBound)


def essence(step: Proof) -> Proof:
    """The step without what merely hands a proof on."""
    match step:
        case Instance(_, general, args) if not is_flat(general):
            proofs = [arg for arg in args if isinstance(arg, Proof)]
            if not all(map(is_idle, proofs)):
                return step
            if is_induction(general):
                return general
            binders, rest = opened(general)
            assumed = [binder for binder in binders if isinstance(binder, Assumption)]
            if all(isinstance(arg, Proof) or arg == binder for arg, binder in zip_longest(args, binders)):
                return Substitution(step.statement, None, tuple(zip(proofs, assumed, strict=False)), rest)
        case Application(_, Reason(Kind.LOGIC)) if len(cited := premises(step)) == 1:
            if tidied(cited[0].statement) == tidied(step.statement):
                return essence(cited[0])
    return step


def shortcut(step: Proof, in_force: Collection[Assumption]) -> Proof:
    """A law or theorem that says just the same, if the proof goes a long way round to cite one."""
    if step.statement == FALSE:
        return step
    available = {*in_force, *step.free}
    same = (inner for inner in all_steps(step) if inner.statement == step.statement and inner.free <= available)
    return next((inner for inner in same if is_flat(inner) and is_said(inner)), step)


def reason_of(step: Proof) -> Reason | None:
    """An instance of a theorem or a law is told as that, at its own terms; and so is a law under its conditions."""
    match step:
        case Application() | Tactic():
            return step.reason
        case Instance(statement, general) if _is_given(general) and _has_unknown_function(statement):
            return _BY_HYPOTHESIS
        case Instance(_, whole) | Part(_, whole) if is_flat(whole) or is_conditional_law(whole):
            reason = reason_of(whole)
            kinds = (*_GENERAL, Kind.CERTIFICATE) if isinstance(step, Instance) else _GENERAL
            return reason if reason and reason.kind in kinds else None
        case Intro() if is_conditional_law(step):
            return reason_of(opened(step)[1])
    return None


def _is_given(fact: Proof) -> bool:
    if isinstance(fact, Part):
        return _is_given(fact.whole)
    return isinstance(fact, Assumption) and not fact.is_inductive


def _has_unknown_function(statement: Term) -> bool:
    return any(isinstance(node, Apply) for node in subterms(statement))


def needless_denial(step: Proof) -> Proof | None:
    """The last step of a proof by contradiction, if nothing that is told before it rests on the denial."""
    match step:
        case Tactic(_, Reason(Kind.LOGIC), then=(Intro(binders=(Assumption() as denial,), proof=rest),)):
            last = essence(rest)
        case _:
            return None
    if denial.statement != op("not", step.statement) or last.statement != FALSE or not is_flat(last):
        return None
    if any(denial in fact.free for fact in worth_telling(grounds(last), ())):
        return None
    reason = reason_of(last)
    if reason is None or not reason.remarks:
        return last
    # A certificate's only remark shows the opposite of its last premise, from the other premises.
    is_direct = len(reason.remarks) == 1 and not any(denial in fact.free for fact in premises(last)[:-1])
    return last if is_direct else None


def is_conditional_law(step: Proof) -> bool:
    """Whether it only supposes the conditions of a law or a theorem, and cites that."""
    binders, core = opened(step)
    if not binders or not is_flat(core) or any(isinstance(binder, Var) for binder in binders):
        return False
    return reason_of(core) is not None and all(map(is_idle, grounds(core)))


def grounds(step: Proof) -> list[Proof]:
    """The premises, but for a general statement that is told by this instance of it."""
    if isinstance(step, Instance | Part) and reason_of(step) is not None:
        whole, *others = premises(step)
        return [*grounds(whole), *others]
    return premises(step)


def is_said(fact: Proof) -> bool:
    """Whether a fact that needs no argument of its own gets a sentence."""
    reason = reason_of(fact)
    if reason is None or reason.kind in (Kind.LOGIC, Kind.ARITHMETIC) or is_trivial(tidied(fact.statement)):
        return False
    if reason.kind is Kind.ALGEBRA and not reason.remarks and _is_restatement(fact):
        return False
    return reason.kind not in ROUTINE or not (_is_evident(fact.statement) or _is_unrolling(fact, reason))


def _is_evident(statement: Term) -> bool:
    tidy = tidied(statement)
    if size(tidy) <= _EVIDENT and not any(isinstance(node, Var | Apply) for node in subterms(tidy)):
        return True
    match Sequent.of(statement).conclusion:
        case Op("eq", (Op("mul", (Op("div", (top, bottom)), factor)), product)):
            return (top, bottom) == (product, factor)
        case Op("eq", (_, Op("mul" | "npow"))):
            return False  # a factorisation is worth seeing
        case Op("eq", (left, right)) if is_tame(left) and is_tame(right):
            return match_exactly(normal(left), normal(right), ()) is not None
    return False


def _is_restatement(fact: Proof) -> bool:
    """Whether it is linear, or only moves the terms of one equation about, or applies a function to both its sides."""
    if is_linear(fact.statement):
        return True
    match fact.statement, [each.statement for each in premises(fact)]:
        case Op("eq", (Call() as a, Call() as b)), [_]:
            return a.function == b.function
        case Op("eq", (a, b)) as equation, [Op("eq", (c, d)) as given] if is_tame(equation) and is_tame(given):
            ring = Ring.of(equation, given)
            return ring.polynomial(a - b) in (ring.polynomial(c - d), ring.polynomial(d - c))
    return False


def _is_unrolling(fact: Proof, reason: Reason) -> bool:
    """A definition with all its cases, of which the next step picks one."""
    match fact.statement:
        case Op("eq", (_, If())):
            return reason.kind is Kind.DEFINITION and fact.is_note
    return False


def is_idle(fact: Proof) -> bool:
    """Whether nothing in its proof is said: it is a side condition, or a rearrangement."""
    pending, seen = [fact], {fact}
    while pending:
        step = pending.pop()
        if step is fact and is_trivial(tidied(step.statement)):
            return True
        if isinstance(step, Application | Tactic) and is_said(step):
            return False
        new = set(children(step)) - seen
        seen |= new
        pending += new
    return True


def worth_telling(wanted: Sequence[Proof], told: Collection[Proof]) -> Iterator[Proof]:
    """The facts that get a sentence or an argument, each after those that it rests on."""
    for fact in in_order(wanted, lambda fact: [] if needs_argument(fact) else grounds(fact), told):
        is_worth_it = not is_idle(fact) if needs_argument(fact) else is_said(fact)
        if is_worth_it:
            yield fact


def says_the_same(fact: Proof, statement: Term) -> bool:
    """Whether the fact is the statement. One that takes a single sentence may be so for all values of its variables."""
    said, wanted = tidied(fact.statement), tidied(statement)
    general = Sequent.of(said)
    if is_flat(fact) and general.variables:
        names = {var.name: var for var in free_variables(wanted)}  # lifting may have made a natural of an integer
        ours = {var: names.get(var.name, var) for var in general.variables}
        return wanted in (said, substitute(general.conclusion, ours))
    return said == wanted


def needs_argument(fact: Proof) -> bool:
    return not is_flat(essence(fact)) and not is_conditional_law(fact)


def cited(step: Proof) -> set[Proof]:
    """The grounds, and those of each that goes unsaid."""
    found: set[Proof] = set()
    pending = grounds(step)
    while pending:
        fact = pending.pop()
        if fact not in found:
            found.add(fact)
            if not is_said(fact):
                pending += grounds(fact)
    return found
