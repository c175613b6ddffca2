"""Work on several theories side by side, in an order that does not depend on which job ends first."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TypeAlias

Course: TypeAlias = Iterator[None]
"""It starts some jobs and yields; resumed, it waits for them, files what they found, and starts the next."""


def side_by_side(courses: Iterable[Course]) -> None:
    """Each is resumed in turn, so the workers have the others' jobs while the head files those of one."""
    waiting = deque(courses)
    while waiting:
        course = waiting.popleft()
        with suppress(StopIteration):
            next(course)
            waiting.append(course)
