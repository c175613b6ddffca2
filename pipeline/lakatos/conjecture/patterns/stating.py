"""From a law that exploration found among lists and data to a claim, if a person would care to state it."""

from __future__ import annotations

from collections.abc import Collection

from lakatos.algebra.exploration import depth, renamed
from lakatos.algebra.trials import Trials
from lakatos.algebra.writing import closed
from lakatos.conjecture.consequences import unfolded
from lakatos.conjecture.sampling import parts
from lakatos.conjecture.subjects import heads
from lakatos.kernel.sorts import ListOf, Scalar, signed
from lakatos.kernel.terms import (
    Call,
    Function,
    Op,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    implication,
    map_children,
    nil,
    op,
    size,
    subterms,
)
from lakatos.prove.structures.obstacles import meets_a_pattern


def is_worth_stating(law: Term, functions: Collection[Function], trials: Trials) -> bool:
    """Not if it is about one case of a definition, or true of any function."""
    if heads(law).isdisjoint(functions) or not free_variables(law) or any(map(meets_a_pattern, subterms(law))):
        return False
    match law:
        case Op("iff", (left, _)) if _repetitions(left):
            return False  # it only picks out some odd values
        case Op("implies", (_, Op("not", (Op("eq", (Var(), Var())),)))):
            return False
    general = _without_calls(law, {})
    return bool(heads(general).intersection(functions) or trials.truth(general).fails)


def _without_calls(term: Term, names: dict[Term, Var]) -> Term:
    """With a variable for each call. A law that still holds is true of any function."""
    if isinstance(term, Call) and term.sort is not Scalar.PROP:
        return names.setdefault(term, Var(f"call{len(names)}", signed(term.sort)))
    return map_children(lambda child: _without_calls(child, names), term)


def _repetitions(term: Term) -> int:
    variables = free_variables(term)
    return sum(isinstance(node, Var) and node in variables for node in subterms(term)) - len(variables)


def clumsiness(claim: Term) -> int:
    """Low for a law that is short, shallow and general."""
    _, hypotheses, conclusion = parts(claim)
    variables = free_variables(implication(hypotheses, conclusion))
    sides = children(conclusion)
    length = sum(map(size, (conclusion, *hypotheses)))
    return length + depth(conclusion) + max(map(_repetitions, sides), default=0) - len(variables)


def stated(law: Term, trials: Trials) -> Term | None:
    """If it holds at all the points. Where a partial function needs it, a list is taken not to be empty."""
    holds = trials.truth(law).holds
    guards: list[list[Term]] = [[]]
    guards += [[op("ne", var, nil(var.sort.member))] for var in free_variables(law) if isinstance(var.sort, ListOf)]
    guard = next((each for each in guards if not trials.truth(conjunction(each)).holds & ~holds), None)
    if guard is None:
        return None
    match law:
        case Op("implies", (Op("not", (p,)), Op("not", (q,)))):
            law = op("implies", q, p)
    _, hypotheses, conclusion = parts(law)
    whole = implication(map(_turned, [*guard, *hypotheses]), _turned(unfolded(conclusion)))
    _, hypotheses, conclusion = parts(renamed(whole))
    return closed(conclusion, *hypotheses)


def _turned(statement: Term) -> Term:
    """With more of the user's functions on the left of an equation, and with no denied comparison."""
    match statement:
        case Op("eq", (left, right)) if _prominence(right) > _prominence(left):
            return op("eq", right, left)
        case Op("not", (Op("le", (left, right)),)):
            return op("lt", right, left)
        case Op("not", (Op("eq", sides),)):
            return Op("ne", sides)
    return statement


def _prominence(side: Term) -> tuple[int, bool]:
    return len({node.function for node in subterms(side) if isinstance(node, Call)}), isinstance(side, Call)
