"""The sentences for facts that need no argument of their own. Those with one reason share a sentence."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.kernel.terms import Op, Term, conjunction, implication
from lakatos.prove.proof.reasons import Kind, Reason
from lakatos.prove.proof.steps import Proof
from lakatos.prove.telling.lines import Line, Place
from lakatos.prove.telling.sifting import ROUTINE, cited, is_said, reason_of
from lakatos.prove.telling.tidying import tidied
from lakatos.prove.telling.wording import Phrase, bracketed, filled, listed, means, shown

_MOST_ROUTINE = 5
"""Sentences in a row."""
_MOST_ALIKE = 3
"""Formulas in a sentence."""


def stating(facts: Sequence[Proof], place: Place) -> list[Line]:
    groups = _grouped(facts, place)
    routine = [group for group in groups if is_routine(group[0])]
    passed_over = routine[_MOST_ROUTINE - 1 :] if len(routine) > _MOST_ROUTINE else []
    lines = []
    for group in groups:
        if group not in passed_over:
            lines += [*remarks(_reason(group[0]), place), _together(group, place)]
        elif group is passed_over[-1]:
            rest = [fact for each in passed_over for fact in each]
            lines.append(Line(place, f"We work out {len(rest)} more facts, by " + listed(all_means(rest)) + "."))
    return lines


def is_routine(fact: Proof) -> bool:
    reason = reason_of(fact)
    return reason is not None and reason.kind in ROUTINE and not reason.remarks


def all_means(facts: Sequence[Proof]) -> list[Phrase]:
    return list(dict.fromkeys(means(_reason(fact)) for fact in facts))[:_MOST_ROUTINE]


def remarks(reason: Reason, place: Place) -> list[Line]:
    return [Line(place, filled(each.says, each.terms), table=each.table) for each in reason.remarks]


def named_in(step: Proof, place: Place) -> list[Phrase]:
    """What the reader calls the assumptions that it cites."""
    facts = {step, *cited(step)}
    return [Phrase(name) for name in dict.fromkeys(name for fact, name in place.names.items() if fact in facts)]


def _reason(fact: Proof) -> Reason:
    reason = reason_of(fact)
    assert reason is not None
    return reason


def _grouped(facts: Sequence[Proof], place: Place) -> list[list[Proof]]:
    """A fact joins an earlier group only if it rests on nothing that is told. No formula comes twice."""
    groups: list[list[Proof]] = []
    seen: set[Term] = set()
    for fact in facts:
        formula = tidied(_in_force(fact.statement, place))
        if formula in seen:
            continue
        seen.add(formula)
        alike = [group for group in groups if _reason(group[0]) == _reason(fact)]
        is_law = _reason(fact).kind in (Kind.LAW, Kind.DEFINITION, Kind.THEOREM)
        if alike and is_law and not named_in(fact, place) and not any(map(is_said, cited(fact))):
            alike[0].append(fact)
        else:
            groups.append([fact])
    return groups


def _together(group: Sequence[Proof], place: Place) -> Line:
    statements = [_in_force(fact.statement, place) for fact in group]
    phrases = [_conditional(statement) for statement in statements]
    if len(phrases) > _MOST_ALIKE + 1:
        phrases[_MOST_ALIKE:] = [Phrase(f"{len(phrases) - _MOST_ALIKE} more of the kind")]
    why = listed([*named_in(group[0], place), means(_reason(group[0]))])
    return Line(place, "By " + why + ", " + listed(phrases) + ".", conjunction(fact.statement for fact in group))


def _conditional(statement: Term) -> Phrase:
    conditions = []
    while isinstance(statement, Op) and statement.name == "implies":
        condition, statement = statement.args
        conditions.append(shown(condition))
    return bracketed(shown(statement)) + " (if " + listed(conditions) + ")" if conditions else shown(statement)


def _in_force(statement: Term, place: Place) -> Term:
    """Without the conditions that plainly hold here."""
    conditions = []
    while isinstance(statement, Op) and statement.name == "implies":
        condition, statement = statement.args
        conditions.append(condition)
    doubtful = (each for each in conditions if not place.assumes(each) and not place.omega.proves(each))
    return implication(doubtful, statement)
