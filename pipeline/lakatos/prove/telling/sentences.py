"""The sentences with which an argument opens and closes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from lakatos.kernel.terms import FALSE, Op, Term, Var, free_variables, number
from lakatos.prove.computation import MOMENT, value_of
from lakatos.prove.proof.reasons import Kind
from lakatos.prove.proof.steps import Assumption, Proof, all_steps
from lakatos.prove.telling.lines import Line, Place
from lakatos.prove.telling.sifting import reason_of
from lakatos.prove.telling.tidying import is_trivial, tidied
from lakatos.prove.telling.wording import Binders, Phrase, letting, listed, parts_of, shown, stated

_LARGEST_VALUE = 10**30
"""A value with more digits tells a reader nothing."""


def supposition(binders: Binders, place: Place) -> list[Line]:
    if any(isinstance(binder, Var) for binder in binders):
        return [Line(place, "Let " + letting(binders) + ".")]
    supposed = [part for each in binders if isinstance(each, Assumption) for part in parts_of(each.statement)]
    return [Line(place, "Suppose that " + listed(supposed) + ".")] if supposed else []


def headed(heading: Line, body: Sequence[Line]) -> list[Line]:
    """An argument of one sentence stays on the line of its heading."""
    if len(body) != 1 or body[0].table or body[0].place.aliases != heading.place.aliases:
        return [heading, *body]
    place = replace(body[0].place, depth=heading.place.depth)
    return [Line(place, heading.phrase + " " + body[0].phrase, body[0].shows)]


def conclusion(statement: Term, place: Place, is_announced: bool, why: Phrase | None, follows: bool) -> Line:
    by = " by " + why if why else Phrase("")
    if statement == FALSE:
        return Line(place, "We reach a contradiction" + ("," + by if why else by) + ".", statement)
    if is_announced or is_trivial(tidied(statement)):
        subject = "The claim" if place.depth == 0 else "This"
        return Line(place, f"{subject} {'follows' if follows else 'holds'}" + by + ".", statement)
    return Line(place, ("So " if follows else "Then ") + stated(statement) + ("," + by if why else "") + ".", statement)


def unsaid_grounds(step: Proof) -> str:
    """The grounds of a step of which nothing else is said."""
    if any(reason and reason.kind is not Kind.LOGIC for reason in map(reason_of, all_steps(step))):
        return "routine calculation"
    return "what is assumed" if any(isinstance(each, Assumption) for each in step.free) else "inspection"


def by_values(statement: Term) -> Phrase | None:
    """The computation that settles a relation between two numbers, if it is quick."""
    if free_variables(statement) or value_of(statement, MOMENT) is not True:
        return None
    match statement:
        case Op("eq" | "ne" | "lt" | "le" | "dvd", sides):
            found = [value_of(side, MOMENT) for side in sides]
            values = [number(each) for each in found if isinstance(each, int | Fraction) and _is_short(each)]
            if len(values) == 2 and list(map(tidied, values)) != list(map(tidied, sides)):
                if values[0] != values[1]:
                    return "computation: the sides are " + shown(values[0]) + " and " + shown(values[1])
                if values[0] not in map(tidied, sides):
                    return "computation: both sides are " + shown(values[0])
    return Phrase("computation")


def _is_short(value: int | Fraction) -> bool:
    return abs(value.numerator) * value.denominator < _LARGEST_VALUE
