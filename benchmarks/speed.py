"""The speed of whole commands, as ratios within one run."""

from __future__ import annotations

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lakatos import Workspace
from lakatos.agents.board import Board
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.lean.build import set_up

SAMPLE = 20


def congruences(count: int) -> list[str]:
    """Distinct true claims: a random polynomial times one that the modulus always divides, written out."""
    rng, claims = random.Random(0), dict[str, None]()
    vanishing = {2: (2, 1), 6: (3, 1), 12: (4, 2), 30: (5, 1), 24: (5, 3), 42: (7, 1)}
    while len(claims) < count:
        modulus, (high, low) = rng.choice(list(vanishing.items()))
        a, b, shift, rest = rng.randint(1, 50), rng.randint(1, 50), rng.randint(0, 3), rng.randrange(modulus)
        polynomial = f"{a}*n^{high + shift} + {b * modulus - a}*n^{low + shift}"
        claims[f"forall n: int, ({polynomial} + {rest}) % {modulus} = {rest}".replace("+ -", "- ")] = None
    return list(claims)


def timed(*command: object, allowed: tuple[int, ...] = (0,), env: dict[str, str] | None = None) -> float:
    started = time.perf_counter()
    run = subprocess.run([str(part) for part in command], capture_output=True, text=True, env=env)
    assert run.returncode in allowed, run.stdout[-500:] + run.stderr[-2000:]
    return time.perf_counter() - started


def lakatos(*args: object, allowed: tuple[int, ...] = (0,)) -> float:
    return timed(sys.executable, "-m", "lakatos", *args, allowed=allowed)


def lean(program: str, *args: object, library: Path | None = None) -> float:
    setup = set_up()
    variables = setup.toolchain.environment() | {"LEAN_PATH": str(library or setup.library), "LEAN_NUM_THREADS": "1"}
    return timed(setup.toolchain.program(program), *args, env=variables)


def starts(folder: Path) -> None:
    (empty := folder / "Empty.lean").touch()
    bare = statistics.median(lean("lean", empty) for _ in range(5))
    easy = statistics.median(lakatos("prove", "2 | n^2 + n", "--workspace", folder / f"easy{i}") for i in range(5))
    print(f"one easy claim: {easy:.2f} s, {easy / bare:.1f} times a bare lean start of {bare:.2f} s")
    for args in ("--help",), ("list", "--workspace", folder / "easy0"), ("refute", "n^2 > n", "--workspace", folder):
        print(f"lakatos {args[0]}: {statistics.median(lakatos(*args, allowed=(0, 1)) for _ in range(5)):.2f} s")


def warm(folder: Path) -> None:
    """Later claims on one open `Workspace`, each new to it."""
    (empty := folder / "Empty.lean").touch()
    bare, seconds = statistics.median(lean("lean", empty) for _ in range(5)), []
    with Workspace(folder / "warm") as workspace:
        for odd in range(1, 2 * SAMPLE, 2):
            started = time.perf_counter()
            assert workspace.prove(f"2 | n^2 + {odd}*n")[0].verdict == "proved"
            seconds.append(time.perf_counter() - started)
    first, second, later = seconds[0], seconds[1], statistics.median(seconds[1:])
    print(f"an open workspace: the first easy claim {first:.2f} s, the second {1000 * second:.0f} ms")
    print(f"a later one: {1000 * later:.0f} ms, {later / bare:.2f} times a bare lean start of {bare:.2f} s")


def batch(folder: Path, count: int) -> None:
    def prove(name: str, claims: int, jobs: int) -> float:
        (file := folder / f"{name}.lak").write_text("\n".join(congruences(claims)))
        return lakatos("prove", file, "--jobs", jobs, "--workspace", folder / name)

    two, one, tenth = prove("two", count, 2), prove("one", count, 1), prove("tenth", count // 10, 2)
    with Store(folder / "two") as store:
        proofs = store.proofs()[:SAMPLE]
    alone = []
    for stored in proofs:
        proof = stored.proof.replace("\n", "\n  ")
        text = f"import Lakatos\nnamespace Lakatos\ntheorem t : {stored.statement} := by\n  {proof}\n"
        (file := folder / "Alone.lean").write_text(text, encoding="utf-8")
        alone.append(lean("lean", file))
    each, process = two / count, statistics.mean(alone)
    print(f"{count} congruences: {two:.1f} s, {process / each:.1f} times the rate of a process each ({process:.2f} s)")
    print(f"two jobs against one ({one:.1f} s): {one / two:.2f} times")
    if hasattr(os, "sched_setaffinity"):  # even one job keeps a second core busy, with the head and the gate
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, [min(cores)])
        confined = prove("confined", count, 1)
        os.sched_setaffinity(0, cores)
        print(f"two jobs against one that is kept to one core ({confined:.1f} s): {confined / two:.2f} times")
    print(f"ten times the claims: {two / tenth:.1f} times the time")

    first = lakatos("verify", "--workspace", folder / "two")
    (built,) = (folder / "two" / "verify").glob("project-*/.lake/build/lib/lean")
    before = {path: path.stat().st_mtime_ns for path in built.glob("Proofs/*.olean")}
    lakatos("prove", "2 | n^2 + n", "--workspace", folder / "two")
    second = lakatos("verify", "--workspace", folder / "two")
    after = {path: path.stat().st_mtime_ns for path in built.glob("Proofs/*.olean")}
    changed = sum(before.get(path) != stamp for path, stamp in after.items())
    print(f"verify: {first:.0f} s; after one more theorem {second:.0f} s, rebuilding {changed} of {len(after)} modules")

    full, nearly_empty = (f"Proofs.{path.stem}" for path in (min(after), max(after)))
    floor = (lean("leanchecker", full, library=built) - lean("leanchecker", nearly_empty, library=built)) / 99
    print(f"the kernel's floor: {1000 * floor:.1f} ms a theorem; one job takes {one / count / floor:.1f} times that")


def board(folder: Path) -> None:
    """Each post is a transaction of its own, as in a run: this is the most that the single store can take."""
    seconds = []
    for count in 10_000, 100_000:
        with Store(workspace := folder / f"traces{count}", create=True) as store:
            board, started = Board(store, "benchmark"), time.perf_counter()
            for index in range(count):
                board.post(Role.PROVER, "attempt", "failed", claim=f"{index % 997:012x}", error="no luck " * 10)
            writing = time.perf_counter() - started
        seconds.append(
            (writing, lakatos("log", "--json", "--workspace", workspace), lakatos("status", "--workspace", workspace))
        )
    for name, small, large in zip(("posting", "log", "status"), *seconds, strict=True):
        print(f"ten times the traces, {name}: {large / small:.1f} times the time ({large:.1f} s for 100,000)")


def head(folder: Path, count: int) -> None:
    """The head's own work on a claim, with the gate's Lean apart, bounds what any number of workers can give."""
    started = time.process_time()
    Workspace(folder / "head").prove("\n".join(congruences(count)))
    each = (time.process_time() - started) / count
    print(f"the head spends {1000 * each:.1f} ms of CPU on a claim: at most {1 / each:.0f} claims a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["starts", "warm", "batch", "board", "head"])
    parser.add_argument("--claims", type=int, default=1000, help="a multiple of 100")
    options = parser.parse_args()
    set_up()
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        parts = {
            "starts": lambda: starts(folder),
            "warm": lambda: warm(folder),
            "batch": lambda: batch(folder, options.claims),
            "board": lambda: board(folder),
            "head": lambda: head(folder, options.claims // 2),
        }
        for part in options.parts:
            parts[part]()


if __name__ == "__main__":
    main()
