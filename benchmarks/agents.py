"""Whether the challenger earns its place, and whether a long run's memory is bounded."""

from __future__ import annotations

import argparse
import random
import statistics
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from lakatos import Workspace
from lakatos.api import commands
from lakatos.api.inputs import shipped_theories
from lakatos.api.running import Options
from lakatos.knowledge.store import Store

_HEADINGS = "theorems", "from others", "left open", "CPU s", "a CPU minute"


def theory(seed: int) -> str:
    """Discovery is all but deterministic, so each seed also draws its own theory."""
    rng = random.Random(seed)
    p, q, c = rng.randint(1, 5), rng.choice((-1, 1, 2, 3)), rng.randint(1, 4)
    return (
        f"def u(0) = {rng.choice((0, 2))}; def u(1) = 1; def u(n + 2) = {p + 2}*u(n + 1) + {q}*u(n);"
        f" def d(0) = 1; def d(n + 1) = (n + {c})*d(n) + {rng.choice(('1', '(-1)^n', 'n'))}"
    )


def measure(seed: int, rounds: int, challenging: bool, jobs: int | None) -> tuple[float, ...]:
    """One value for each of the `_HEADINGS`."""
    with tempfile.TemporaryDirectory() as folder:
        found = commands.discover(
            Path(folder),
            [theory(seed)],
            Options(seed=seed, jobs=jobs),
            time=None,
            rounds=rounds,
            challenging=challenging,
        )
        with Store(Path(folder)) as store:
            (cpu,) = store.database.column("SELECT sum(cpu_seconds) FROM costs")
            (derived,) = store.database.column(
                "SELECT count(*) FROM claims WHERE kind = 'conjecture' AND id IN (SELECT claim FROM edges)"
            )
    return found.proved, derived, found.open, cpu, 60 * found.proved / cpu


def compare(seeds: int, rounds: int, jobs: int | None) -> None:
    """The variants take turns, so that a machine whose speed drifts favours none."""
    variants = {"no challenger": False, "challenger": True}
    table = [[measure(seed, rounds, each, jobs) for each in variants.values()] for seed in range(seeds)]
    print(f"{'':16}", *(f"{heading:>13}" for heading in _HEADINGS))
    for name, rows in zip(variants, zip(*table, strict=True), strict=True):
        spreads = (
            f"{statistics.mean(column):.1f} ± {statistics.stdev(column):.1f}" for column in zip(*rows, strict=True)
        )
        print(f"{name:16}", *(f"{spread:>13}" for spread in spreads))


def _part_played(process: psutil.Process) -> str:
    if process == psutil.Process():
        return "head"
    return "workers" if "python" in process.name() else "Lean"


def soak(minutes: float, jobs: int | None) -> None:
    """The peak, in each tenth of the run, of the memory that the head and its processes hold (PSS)."""
    peaks = {part: [0] * 10 for part in ("head", "workers", "Lean", "all")}
    started, finished, head = time.monotonic(), threading.Event(), psutil.Process()

    def sample() -> None:
        while not finished.wait(5):
            held: Counter[str] = Counter()
            for process in head, *head.children(recursive=True):
                with suppress(psutil.Error):
                    held[_part_played(process)] += process.memory_full_info().pss
            held["all"] = held.total()
            tenth = min(9, int(10 * (time.monotonic() - started) / (60 * minutes)))
            for part, size in held.items():
                peaks[part][tenth] = max(peaks[part][tenth], size)

    threading.Thread(target=sample, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder:
        theories = [*shipped_theories(), *map(theory, range(int(minutes)))]
        found = Workspace(folder).discover(*theories, time=60 * minutes, jobs=jobs)
    finished.set()
    print(f"{found.proved} theorems in {found.rounds} rounds and {found.seconds:.0f} s: {found.stopped}")
    print("peak MB in each tenth")
    for part, sizes in peaks.items():
        print(f"{part:8}", *(f"{size >> 20:5}" for size in sizes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="watch memory instead")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    if options.soak:
        soak(options.soak, options.jobs)
    else:
        compare(options.seeds, options.rounds, options.jobs)


if __name__ == "__main__":
    main()
