"""A line under a notebook's cell that says how long work is going."""

from __future__ import annotations

import contextvars
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

_T = TypeVar("_T")

_SECONDS_BETWEEN = 1.0
"""Work that ends sooner shows nothing."""


@contextmanager
def progress(first: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that sets the line, which is gone at the end. Outside a notebook nothing is shown."""
    ipython = sys.modules.get("IPython")
    if ipython is None or not hasattr(ipython.get_ipython(), "kernel"):
        yield lambda _: None
        return
    text, ended, started = first, threading.Event(), time.monotonic()

    def show(line: str) -> None:
        nonlocal text
        text = line

    def tick() -> None:
        handle = None
        while not ended.wait(_SECONDS_BETWEEN):
            line = {"text/plain": f"{text} ({time.monotonic() - started:.0f} s)"}
            if handle is None:
                handle = ipython.display.display(line, raw=True, display_id=True)
            else:
                handle.update(line, raw=True)
        if handle is not None:
            handle.update({"text/plain": ""}, raw=True)

    ticker = threading.Thread(target=contextvars.copy_context().run, args=(tick,), daemon=True)  # it names the cell
    ticker.start()
    try:
        yield show
    finally:
        ended.set()
        ticker.join()


def gathered(doing: str, results: Iterable[_T], total: int | None = None) -> list[_T]:
    """They are counted as they come."""
    done: list[_T] = []
    with progress(doing) as show:
        for result in results:
            done.append(result)
            show(f"{doing}: {len(done)}{'' if total is None else f' of {total}'} done")
    return done
