"""A condition on one real unknown, written without its floors.

A floor lies within 1 of its argument. Mostly that settles the condition. Where it does not, each whole value that the
floor can take is a case, and there must be few.
"""

from __future__ import annotations

import math

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.truth import relaxed
from lakatos.algebra.operations import replaced
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    conjunction,
    disjunction,
    exists,
    free_variables,
    map_children,
    op,
    subterms,
)
from lakatos.solve.lines import intervals, with_value

_MOST_VALUES = 100


def without_floors(reasoner: Reasoner, unknown: Var, condition: Term) -> Term:
    """Raises `OutsideError`."""
    condition = _spelled_with_floors(condition)
    if not _floors(condition, unknown):
        return condition
    may_hold, may_fail = (_for_some_values(each, unknown) for each in (condition, op("not", condition)))
    unsettled = intervals(reasoner, relaxed(reasoner, conjunction([may_hold, may_fail]), [unknown]))
    cases = [case for each in unsettled for case in _cases(reasoner, unknown, condition, each.statement(unknown))]
    return disjunction([conjunction([may_hold, op("not", may_fail)]), *cases])


def _spelled_with_floors(term: Term) -> Term:
    match term := map_children(_spelled_with_floors, term):
        case Op("ceil", (x,)):
            return -op("floor", -x)
        case Op("floordiv", (a, b)):
            return op("floor", a / b)
        case Op("mod", (a, b)):
            return a - b * op("floor", a / b)
    return term


def _floors(term: Term, unknown: Var) -> list[Op]:
    """Each before those that hold it."""
    nodes = [node for node in subterms(term) if isinstance(node, Op) and node.name == "floor"]
    return list(dict.fromkeys(node for node in reversed(nodes) if free_variables(node) == (unknown,)))


def _is_floor_of(value: Term, x: Term) -> Term:
    return conjunction([op("le", value, x), op("lt", x, value + 1)])


def _for_some_values(condition: Term, unknown: Var, depth: int = 0) -> Term:
    """That it holds with some real number for each floor, within 1 below the argument."""
    if not (floors := _floors(condition, unknown)):
        return condition
    outermost, value = floors[-1], Var(f"{unknown.name}_floor{depth}", Scalar.REAL)
    body = conjunction([_is_floor_of(value, outermost.args[0]), replaced(condition, outermost, value)])
    return exists([value], _for_some_values(body, unknown, depth + 1))


def _cases(reasoner: Reasoner, unknown: Var, condition: Term, stretch: Term) -> list[Term]:
    """The condition on a stretch of the line, cut wherever a floor steps."""
    if not (floors := _floors(condition, unknown)):
        return [conjunction([stretch, condition])]
    (x,), value = floors[0].args, Var(f"{unknown.name}_floor", Scalar.REAL)
    real = Var(unknown.name, Scalar.REAL)
    taken = exists([real], replaced(conjunction([stretch, op("eq", value, x)]), unknown, real))
    values: set[int] = set()
    for each in intervals(reasoner, relaxed(reasoner, taken, [value])):
        if each.low is None or each.high is None or math.floor(each.high) - math.floor(each.low) > _MOST_VALUES:
            raise OutsideError
        beyond = math.floor(each.high) + 1 if each.has_high else math.ceil(each.high)
        values.update(range(math.floor(each.low), beyond))
    return [
        case
        for k in map(Num, sorted(values))
        for case in _cases(
            reasoner, unknown, with_value(condition, floors[0], k), conjunction([stretch, _is_floor_of(k, x)])
        )
    ]
