"""The hypotheses of a claim that speak of all numbers, such as `forall n: nat, x < 1/n`, taken apart into rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lakatos.kernel.sorts import is_number
from lakatos.kernel.terms import Binder, Op, Quantified, Span, Term, Var, children, free_variables, op, operands


@dataclass(frozen=True)
class Rule:
    """For all `variables` that meet the `conditions`, the written `statement` holds."""

    variables: tuple[Var, ...]
    conditions: tuple[Term, ...]
    statement: Term


def universal_hypotheses(term: Term, assumed: bool = False) -> Iterator[Term]:
    """Each outermost `forall` that stands where an undefined statement counts as false."""
    match term:
        case Quantified("forall") | Binder("forall") if assumed:
            yield term
        case Op("implies", (hypothesis, conclusion)):
            yield from universal_hypotheses(hypothesis, True)
            yield from universal_hypotheses(conclusion, assumed)
        case _:
            assumed = assumed or _counts_undefined_as_false(term)
            for child in children(term):
                yield from universal_hypotheses(child, assumed)


def _counts_undefined_as_false(term: Term) -> bool:
    match term:
        case Op("iff") | Quantified("exists") | Binder("least"):
            return True
    return False


def rules(term: Term, variables: tuple[Var, ...] = (), conditions: tuple[Term, ...] = ()) -> Iterator[Rule]:
    match term:
        case Quantified("forall", var, body) if is_number(var.sort):
            yield from rules(body, (*variables, var), conditions)
        case Binder("forall", var, Span(low, high), body):
            yield from rules(body, (*variables, var), (*conditions, op("le", low, var), op("le", var, high)))
        case Op("implies", (condition, rest)):
            yield from rules(rest, variables, (*conditions, condition))
        case Op("and"):
            for part in operands("and", term):
                yield from rules(part, variables, conditions)
        case _ if set(variables) & set(free_variables(term)):
            yield Rule(tuple(dict.fromkeys(variables)), conditions, term)
