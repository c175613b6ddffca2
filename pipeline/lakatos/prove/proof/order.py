"""The order in which the parts of a proof or certificate are given: each after those that it rests on."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Sequence
from typing import TypeVar

_Node = TypeVar("_Node", bound=Hashable)


def in_order(
    wanted: Sequence[_Node], parts: Callable[[_Node], Sequence[_Node]], known: Container[_Node] = ()
) -> list[_Node]:
    """Each once, without what is `known` already. A chain may be too long to recurse over."""
    order, seen = [], set()
    pending = [(node, False) for node in reversed(wanted)]
    while pending:
        node, is_ready = pending.pop()
        if is_ready:
            order.append(node)
        elif node not in seen and node not in known:
            seen.add(node)
            pending += [(node, True), *((part, False) for part in reversed(parts(node)))]
    return order
