"""The instances of induction hypotheses and of conditional lemmas that speak of the terms in hand."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import TypeAlias

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Op, Term, Var, children, free_variables, implication, size, substitute
from lakatos.language.sequent import Sequent
from lakatos.prove.laws.lists import list_of
from lakatos.prove.proof.matching import label, match_exactly, outside_binders
from lakatos.prove.proof.steps import Proof
from lakatos.prove.structures.suppositions import Origin, Supposition, Suppositions

_MOST_OF_ONE = 4
_MOST_MATCHES = 60

_Present: TypeAlias = Mapping[object, Sequence[Term]]
"""The terms in hand that may trigger an instance, by their labels."""


def instantiated(supposed: Suppositions, hypotheses: Sequence[Proof], variables: Sequence[Var]) -> Suppositions:
    """With the new instances. A lemma's may bring in one term that is not there, and a hypothesis's any."""
    present, entries = _present(supposed), []
    for general in (*hypotheses, *supposed.pool.conditional):
        origin = Origin.HYPOTHESIS if general in hypotheses else Origin.LEMMA
        unknowns, body = _opened(general.statement)
        for values in _choices(general, origin, supposed, present, variables):
            support = supposed.pool.instance(general, values)
            if not support <= supposed.drawn:
                statement = substitute(body, {unknowns[var]: value for var, value in values.items()})
                entries.append(Supposition(statement, support, origin))
    return supposed.drawing(entries) if entries else supposed


def _present(supposed: Suppositions) -> _Present:
    present: dict[object, list[Term]] = defaultdict(list)
    for entry in supposed.own:
        for node in outside_binders(entry.statement):
            if _is_trigger(node) and node not in present[label(node)]:
                present[label(node)].append(node)
    return present


def _choices(
    general: Proof, origin: Origin, supposed: Suppositions, present: _Present, variables: Sequence[Var]
) -> list[dict[Var, Term]]:
    """The values that bring in fewest new terms. A hypothesis's variable that nothing matches may stay as it is."""
    unknowns, body = _opened(general.statement)
    wanted = frozenset(unknowns.values())
    triggers = _triggers(body, wanted)
    if origin is Origin.HYPOTHESIS:
        triggers = tuple(dict.fromkeys((*_triggers(supposed.simplified(body)[0], wanted), *triggers)))
    found: dict[tuple[Term, ...], int] = {}
    for values, missing in islice(_matches(triggers, present, wanted, {}, origin), _MOST_MATCHES):
        if missing and not _meets_a_call(triggers, values, present):
            continue
        is_whole = all(unknown in values or var in variables for var, unknown in unknowns.items())
        if len(values) == len(unknowns) or (values and is_whole and origin is Origin.HYPOTHESIS):
            chosen = tuple(values.get(unknown, var) for var, unknown in unknowns.items())
            found[chosen] = min(missing, found.get(chosen, missing))
    best = sorted(found, key=found.__getitem__)[:_MOST_OF_ONE]
    return [dict(zip(unknowns, chosen, strict=True)) for chosen in best]


def _meets_a_call(triggers: Sequence[Term], values: Mapping[Var, Term], present: _Present) -> bool:
    """An instance none of whose calls is in hand was suggested by a mere length or the like."""
    calls = [trigger for trigger in triggers if isinstance(trigger, Call)]
    return not calls or any(substitute(call, values) in present.get(label(call), ()) for call in calls)


@lru_cache(maxsize=4096)
def _opened(statement: Term) -> tuple[Mapping[Var, Var], Term]:
    """An unknown for each variable, and the statement about those."""
    sequent = Sequent.of(statement)
    unknowns = {var: Var(f"?{place}", var.sort) for place, var in enumerate(sequent.variables)}
    return unknowns, substitute(implication(sequent.hypotheses, sequent.conclusion), unknowns)


def _is_trigger(term: Term) -> bool:
    is_equation = isinstance(term, Op) and term.name == "eq" and term.args[0].sort is not Scalar.INT
    return isinstance(term, Call) or is_equation or list_of(term) is not None or label(term) in ("sort", "range")


@lru_cache(maxsize=4096)
def _triggers(body: Term, unknowns: frozenset[Var]) -> tuple[Term, ...]:
    """The largest first."""
    found = (
        node for node in outside_binders(body) if _is_trigger(node) and unknowns.intersection(free_variables(node))
    )
    plain = (node for node in found if label(node) != "eq" or not all(isinstance(arg, Var) for arg in children(node)))
    return tuple(sorted(dict.fromkeys(plain), key=size, reverse=True))


def _matches(
    triggers: Sequence[Term],
    present: _Present,
    unknowns: frozenset[Var],
    values: dict[Var, Term],
    origin: Origin,
    missing: int = 0,
) -> Iterator[tuple[dict[Var, Term], int]]:
    """Values for some unknowns, with the number of the triggers that then are not among the terms in hand."""
    if not triggers:
        yield values, missing
        return
    first, *rest = triggers
    for term in present.get(label(first), ()):
        more = match_exactly(first, term, unknowns, values)
        if more is not None:
            yield from _matches(rest, present, unknowns, more, origin, missing)
            if len(more) == len(values):
                return
    if origin is Origin.HYPOTHESIS or (not missing and (rest or values)):
        brought_in = 0 if label(first) == "eq" else 1
        yield from _matches(rest, present, unknowns, values, origin, missing + brought_in)
