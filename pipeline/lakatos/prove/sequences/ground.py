"""Terms without variables that Lean's kernel computes in a moment."""

from __future__ import annotations

from functools import lru_cache

from lakatos.evaluate.evaluator import QUICK, NoValueError, Value, evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Call,
    Op,
    Quantified,
    Term,
    children,
    free_variables,
    functions_used,
    is_indexed,
    subterms,
)
from lakatos.kernel.translator import lean

_MOST_CALLS = 300
_INDEXED = ("fib", "lucas", "factorial", "binomial", "ipow", "zpow")


@lru_cache(maxsize=1 << 12)
def computed(term: Term) -> Value | bool | None:
    """The value, if the kernel can reach it cheaply. As it keeps no table, a branching recursion must be shallow."""
    if free_variables(term):
        return None
    bodies = [function.equations[0].body for function in functions_used(term)]
    nodes = [node for part in (term, *bodies) for node in subterms(part)]
    if any(node.sort is Scalar.REAL or isinstance(node, Quantified) for node in nodes):
        return None
    if any(isinstance(node, Call) and node.sort is Scalar.PROP for node in nodes):
        return None
    try:
        depth = max((abs(_size(index)) for index in _indices(term)), default=0)
        if depth > _MOST_CALLS or _branching(term) ** depth > _MOST_CALLS:
            return None
        return evaluate(term, allowance=QUICK)
    except NoValueError:
        return None


def by_computation(proposition: Term) -> str:
    return f"(by decide +kernel : {lean(proposition)})"


def _size(index: Term) -> int:
    value = evaluate(index, allowance=QUICK)
    return value if isinstance(value, int) else 0


def _indices(term: Term) -> list[Term]:
    """The closed arguments and bounds that say how long a computation runs."""
    found: list[Term] = []
    for node in subterms(term):
        if is_indexed(node):
            found += [node.span.low, node.span.high]
        elif isinstance(node, Call) or (isinstance(node, Op) and node.name in _INDEXED):
            found += children(node)[isinstance(node, Op) and node.name.endswith("pow") :]
    return [index for index in found if not free_variables(index)]


def _branching(term: Term) -> int:
    """The most calls that one step of a recursion makes. A sum of them counts as several."""
    counts = [1]
    for function in functions_used(term):
        nodes = set(subterms(function.equations[0].body))
        calls = sum(isinstance(node, Call) and node.function in function.group for node in nodes)
        counts.append(calls + 2 * (calls > 0 and any(is_indexed(node) for node in nodes)))
    return max(counts)
