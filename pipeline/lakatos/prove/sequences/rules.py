"""The one rewrite rule, if any, that applies to an atom: a proof of `atom = value`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from lakatos.algebra.ring import CASTS, cast, content, narrowed, normal, rank, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Function,
    If,
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    functions_used,
    implication,
    is_indexed,
    op,
)
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, computed
from lakatos.prove.laws import Inference, binomial, division
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import arguments, with_arguments
from lakatos.prove.proof.reasons import DEFINITION, LOGIC
from lakatos.prove.proof.signs import apply
from lakatos.prove.proof.steps import Proof, Stated, every, instance, lemma
from lakatos.prove.sequences.powers import power_rule
from lakatos.prove.sequences.ranges import extended, padded, range_rule
from lakatos.prove.sequences.rewriting import Rewriter
from lakatos.prove.unfolding import congruence, tidied, unfoldings

_AMONG_INTEGERS = {"abs": "abs_eq_cast", "min": "min_eq_cast", "max": "max_eq_cast"}


def rule_for(atom: Term, rewriter: Rewriter) -> Proof | None:
    if isinstance(atom, Var) or (isinstance(atom, Op) and atom.name in ("div", *CASTS)):
        return None
    if rule := computed(atom, MOMENT) or padded(atom, rewriter) or _with_normal_arguments(atom, rewriter):
        return rule
    if is_indexed(atom):
        return range_rule(atom, rewriter) or _unfolded(atom, rewriter) or extended(atom, rewriter)
    match atom:
        case Op("ipow" | "zpow"):
            return power_rule(atom, rewriter)
        case Op("ediv", (a, d)):
            return _quotient(a, d, rewriter)
        case Op("emod" | "fdiv" | "fmod"):
            return _first(laws.about(atom, laws.DESCRIPTION), rewriter)
        case Op(name) if name in _AMONG_INTEGERS:
            return _among_integers(atom, rewriter) or _first(laws.about(atom, laws.IDENTITY), rewriter)
        case Op("binomial", (n, k)):
            edges = (case for case in unfoldings(atom) if isinstance(case.value, Num))
            return _first(edges, rewriter) or _reflected(n, k, rewriter)
        case Call():
            return _recursion(atom, rewriter) or _unfolded(atom, rewriter) or _given(atom, rewriter)
    return _unfolded(atom, rewriter)


def _first(candidates: Iterable[Inference], rewriter: Rewriter) -> Proof | None:
    for law in candidates:
        if all(map(rewriter.justify, reversed(law.conditions))):  # the last tells most cases apart
            return apply(rewriter.goal, tidied(law), rewriter.work.ask)
    return None


def _unfolded(atom: Term, rewriter: Rewriter) -> Proof | None:
    return _first(unfoldings(atom), rewriter)


def _with_normal_arguments(atom: Term, rewriter: Rewriter) -> Proof | None:
    tidy = with_arguments(atom, [rewriter.normal(arg) for arg in arguments(atom)])
    return None if tidy == atom else _same(atom, tidy, rewriter)


def _same(atom: Term, other: Term, rewriter: Rewriter) -> Proof:
    law = congruence(atom, other)
    return law.proof(*(rewriter.equal(*children(condition)) for condition in law.conditions))


def _recursion(call: Call, rewriter: Rewriter) -> Proof | None:
    """The last case of a definition, through a lemma that has ruled out the earlier ones once and for all."""
    general = _last_case(call.function)
    if general is None or any(isinstance(arg, If) for arg in call.args):  # an `if` there may add cases of its own
        return None
    proof, kept = general
    case = unfoldings(call)[-1]
    met = every(rewriter.justify(case.conditions[place]) for place in kept)
    if met is None:
        return None
    return lemma(tidied(case).conclusion, DEFINITION, "respell", instance(proof, *call.args, *met))


@lru_cache(maxsize=1024)
def _last_case(function: Function) -> tuple[Proof, list[int]] | None:
    """The lemma, and the places of the conditions that it keeps. None unless that saves some."""
    parameters = [pattern for pattern in function.equations[0].patterns if isinstance(pattern, Var)]
    case = unfoldings(Call(function, tuple(parameters)))[-1]

    def assuming(places: list[int]) -> Goal:
        return Goal(forall(parameters, implication((case.conditions[place] for place in places), case.conclusion)))

    kept = list(range(len(case.conditions)))
    for place, condition in enumerate(case.conditions):
        others = [other for other in kept if other != place]
        if assuming(others).opened().entails(condition):
            kept = others
    if not function.measure or len(kept) == len(case.conditions):
        return None
    start = assuming(kept)
    proof = start.via(start.opened(), lambda goal: apply(goal, case))
    return None if proof is None else (proof, kept)


def _given(atom: Call, rewriter: Rewriter) -> Proof | None:
    """The value that a hypothesis gives to a call, in terms that do not bring its function back."""
    for fact in rewriter.goal.facts:
        match fact.statement:
            case Op("eq", (Call() as call, value)) if normal(call) == atom:
                if call.function in functions_used(value):
                    continue
                if call == atom:
                    return fact
                return lemma(op("eq", atom, value), LOGIC, "Eq.trans", Stated(_same(atom, call, rewriter)), fact)
    return None


def _among_integers(atom: Op, rewriter: Rewriter) -> Proof | None:
    whole = [part for part in map(narrowed, atom.args) if part is not None]
    if atom.sort is not Scalar.RAT or len(whole) < len(atom.args):
        return None
    casts = every(rewriter.justify(op("eq", cast(a, atom.sort), x)) for a, x in zip(whole, atom.args, strict=True))
    statement = op("eq", atom, cast(op(atom.name, *whole), atom.sort))
    return lemma(statement, LOGIC, _AMONG_INTEGERS[atom.name], *casts) if casts else None


def _quotient(a: Term, d: Term, rewriter: Rewriter) -> Proof | None:
    """Divides exactly; or takes out the multiples of a numeral, so that `(n + 2) / 2` is `n / 2 + 1`."""
    ring, dividend, divisor = rewriter.ring, rewriter.value(a), rewriter.value(d)
    if not divisor.is_zero() and (dividend % divisor).is_zero() and content(dividend / divisor).denominator == 1:
        return rewriter.apply(division.EXACT.at(a=a, d=d, q=ring.term(dividend / divisor)))
    if not isinstance(d, Num) or d.value <= 0:
        return None
    rest = ring.from_terms((powers, int(value) % d.value) for powers, value in dividend.terms())
    if rest == dividend:
        return None
    return rewriter.apply(division.SHIFTED.at(a=a, d=d, r=ring.term(rest), q=ring.term((dividend - rest) / divisor)))


def _reflected(n: Term, k: Term, rewriter: Rewriter) -> Proof | None:
    """Of `binomial(n, k)` and `binomial(n, n - k)`, keeps the one that is simpler but for its constant."""
    other = rewriter.normal(n - k)
    is_simpler = isinstance(other, Num) or rank(split_offset(other)[0]) < rank(split_offset(k)[0])
    return tidied(binomial.MIRRORED.at(n=n, k=k)).proof() if is_simpler and not isinstance(k, Num) else None
