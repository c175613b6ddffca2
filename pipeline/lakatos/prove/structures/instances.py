"""The instances of induction hypotheses and of conditional lemmas that speak of the terms in hand."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Op, Term, Var, children, free_variables, implication, size, substitute
from lakatos.language.sequent import Sequent
from lakatos.prove.laws.lists import list_of
from lakatos.prove.proof.matching import label, match_exactly, outside_binders
from lakatos.prove.proof.steps import Proof
from lakatos.prove.structures.context import Origin, Supposition, Suppositions

_MOST_OF_ONE = 4
_MOST_MATCHES = 60


def instantiated(context: Suppositions, hypotheses: Sequence[Proof], variables: Sequence[Var]) -> Suppositions:
    """With the new instances. A lemma's may bring in one term that is not there, and a hypothesis's any."""
    present: dict[object, list[Term]] = defaultdict(list)
    for entry in sorted(context.entries, key=lambda entry: entry.origin):
        for node in outside_binders(entry.statement) if entry.origin is not Origin.LEMMA else ():
            if _is_trigger(node) and node not in present[label(node)]:
                present[label(node)].append(node)
    entries = []
    for general in (*hypotheses, *context.theory.conditional):
        origin = Origin.HYPOTHESIS if general in hypotheses else Origin.LEMMA
        unknowns, body = _opened(general.statement)
        triggers = _triggers(body, frozenset(unknowns.values()))
        if origin is Origin.HYPOTHESIS:
            simpler = _triggers(context.simplified(body)[0], frozenset(unknowns.values()))
            triggers = tuple(dict.fromkeys((*simpler, *triggers)))
        found: dict[tuple[tuple[Var, Term], ...], int] = {}
        for values, missing in islice(
            _matches(triggers, present, frozenset(unknowns.values()), {}, origin), _MOST_MATCHES
        ):
            if missing and not _meets_a_call(triggers, values, present):
                continue
            chosen = {var: values.get(unknown, var) for var, unknown in unknowns.items()}
            is_whole = all(unknown in values or var in variables for var, unknown in unknowns.items())
            if len(values) == len(unknowns) or (values and is_whole and origin is Origin.HYPOTHESIS):
                found[tuple(chosen.items())] = min(missing, found.get(tuple(chosen.items()), missing))
        for pairs in sorted(found, key=found.__getitem__)[:_MOST_OF_ONE]:
            support = context.theory.instance(general, dict(pairs))
            if not support <= context.drawn:
                entries.append(
                    Supposition(substitute(body, {unknowns[var]: value for var, value in pairs}), support, origin)
                )
    return context.drawing(entries) if entries else context


def _meets_a_call(triggers: Sequence[Term], values: Mapping[Var, Term], present: Mapping[object, list[Term]]) -> bool:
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
    present: Mapping[object, Sequence[Term]],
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
        yield from _matches(rest, present, unknowns, values, origin, missing + (label(first) != "eq"))
