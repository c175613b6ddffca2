"""The one rewrite rule, if any, that applies to an atom: a proof of `atom = value`."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from fractions import Fraction
from functools import lru_cache

from lakatos.algebra.ring import CASTS, cast, content, narrowed, normal, rank, split_offset
from lakatos.evaluate.evaluator import NoValueError, evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    implication,
    is_indexed,
    number,
    op,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, computed
from lakatos.prove.laws import Inference, binomial, division, gcd
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import arguments, head, with_arguments
from lakatos.prove.proof.reasons import DEFINITION, LOGIC
from lakatos.prove.proof.signs import apply
from lakatos.prove.proof.steps import Proof, Stated, every, instance, lemma
from lakatos.prove.sequences.definitions import is_sealed, is_whole
from lakatos.prove.sequences.powers import power_rule
from lakatos.prove.sequences.ranges import extended, padded, padded_to, range_rule, truncated
from lakatos.prove.sequences.rewriting import Rewriter, Rules
from lakatos.prove.unfolding import congruence, counters, tidied, unfoldings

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
        case Op("gcd", (a, Num(d))) if d > 0:
            r, q = _divided(a, d, rewriter)
            return None if q == Num(0) else rewriter.apply(gcd.SHIFTED.at(a=a, b=d, r=r, q=q))
        case Call() | Apply():
            return _defined(atom, rewriter)
    return _unfolded(atom, rewriter)


def without_last_terms(totals: Collection[Term], end: Term) -> Rules:
    """Rules that pad the sums with the terms of these `totals` up to one end, where `rule_for` takes terms off."""
    bodies = {total.body for total in totals if is_indexed(total)}

    def rule(atom: Term, rewriter: Rewriter) -> Proof | None:
        if not is_indexed(atom) or atom.body not in bodies or not isinstance(normal(end - atom.span.high), Num):
            return rule_for(atom, rewriter)
        plainer = _with_normal_arguments(atom, rewriter) or range_rule(atom, rewriter) or extended(atom, rewriter)
        return plainer or (None if atom.span.high == end else padded_to(end, atom, rewriter))

    return rule


def inside_sum(index: Var) -> Rules:
    """For the terms of a sum. An inner sum ends at this index if it can, so that no other variable moves its end."""

    def rule(atom: Term, rewriter: Rewriter) -> Proof | None:
        shorter = truncated(atom, rewriter, index) if is_indexed(atom) and atom.kind == "sum" else None
        return shorter or rule_for(atom, rewriter)

    return rule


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


def _defined(atom: Call | Apply, rewriter: Rewriter) -> Proof | None:
    """By a second definition if one applies, and else by the first."""
    others = [each for each in rewriter.definitions if head(each.call) == head(atom)]
    sealed = isinstance(atom, Call) and is_sealed(atom.function)
    if others and not sealed and (start := _first(filter(_is_start, unfoldings(atom)), rewriter)):
        return start
    if found := rewriter.second_definition(atom):
        definition, equation = found
        if not definition.is_explicit:
            return None  # it is a relation
        call, value = children(equation.statement)
        if call == atom:
            return equation
        return lemma(op("eq", atom, value), LOGIC, "Eq.trans", Stated(_same(atom, call, rewriter)), equation)
    if sealed:
        return _first_value(atom, rewriter)
    if isinstance(atom, Apply) or (any(map(is_whole, others)) and not _is_early(atom)):
        return None
    return _recursion(atom, rewriter) or _unfolded(atom, rewriter)


def _first_value(call: Term, rewriter: Rewriter) -> Proof | None:
    """That of a sealed function, below the start of its second definition. Another prover has to compute it."""
    if free_variables(call) or call.sort not in (Scalar.INT, Scalar.RAT):
        return None
    try:
        value = evaluate(lift(call))
    except NoValueError:
        return None
    assert isinstance(value, int | Fraction)
    return rewriter.work.ask(Goal(op("eq", call, number(value, call.sort))))


def _is_early(call: Call) -> bool:
    """Whether it is a recursion that ends after a known number of steps."""
    counts = counters(call)
    return bool(counts) and not any(map(free_variables, counts))


def _is_start(case: Inference) -> bool:
    return not any(isinstance(node, Call | Binder) for node in subterms(case.value))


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
    r, q = _divided(a, d.value, rewriter)
    return None if q == Num(0) else rewriter.apply(division.SHIFTED.at(a=a, d=d, r=r, q=q))


def _divided(a: Term, d: int, rewriter: Rewriter) -> tuple[Term, Term]:
    """`r` and `q` with `a = r + d * q`, where the coefficients of `r` are remainders."""
    ring, dividend = rewriter.ring, rewriter.value(a)
    rest = ring.from_terms((powers, int(value) % d) for powers, value in dividend.terms())
    return ring.term(rest), ring.term((dividend - rest) / d)


def _reflected(n: Term, k: Term, rewriter: Rewriter) -> Proof | None:
    """Of `binomial(n, k)` and `binomial(n, n - k)`, keeps the one that is simpler but for its constant."""
    other = rewriter.normal(n - k)
    is_simpler = isinstance(other, Num) or rank(split_offset(other)[0]) < rank(split_offset(k)[0])
    return tidied(binomial.MIRRORED.at(n=n, k=k)).proof() if is_simpler and not isinstance(k, Num) else None
