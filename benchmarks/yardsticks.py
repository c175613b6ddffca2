"""What share of each file of true claims `prove` settles, by family, beside plain `grind` with induction.

Each file gets a new workspace, and `verify` runs on it afterwards. A claim's family is its name up to the first `_`.
"""

from __future__ import annotations

import argparse
import re
import statistics
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from lakatos import Result, Workspace
from lakatos.budget import Budget
from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read_file
from lakatos.language.theory import Claim
from lakatos.lean.checker import Checker
from lakatos.prove.search import BASELINE
from lakatos.prove.session import ProofSession


def family(name: str | None) -> str:
    return re.sub(r"\d.*", "", (name or "").split("_")[0]) or "unnamed"


def by_baseline(claims: list[Claim], seconds: float) -> set[str | None]:
    with Checker() as checker:
        return {
            claim.name
            for claim in claims
            if ProofSession(checker, (), Budget(seconds).start(), {}).settle(lower(claim.formula), [BASELINE])
        }


def row(label: str, results: list[Result], baseline: set[str | None] | None) -> str:
    seconds = [result.seconds for result in results if result.verdict == "proved"]
    plain = "" if baseline is None else sum(result.name in baseline for result in results)
    median = f"{statistics.median(seconds):.2f}" if seconds else ""
    return f"{label:16} {len(results):6} {len(seconds):6} {len(seconds) / len(results):5.0%} {median:>9} {plain:>6}"


def measure(path: Path, options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(options.keep / path.stem if options.keep else scratch)
        results = workspace.prove(path, time=options.time, jobs=2)
        failures = None if options.quick else workspace.verify().failures
    baseline = None
    if not options.quick:
        claims = list(read_file(path).claims)
        with ThreadPoolExecutor(2) as threads:
            first, second = threads.map(by_baseline, (claims[::2], claims[1::2]), (options.time,) * 2)
        baseline = first | second
    families = defaultdict(list)
    for result in results:
        families[family(result.name)].append(result)
    print(f"\n{path.name:16} claims proved       median s  grind")
    for name, members in families.items() if len(families) > 1 else ():
        print(row(name, members, baseline))
    print(row("all", results, baseline))
    for verdict in "open", "refuted":
        if names := [str(result.name) for result in results if result.verdict == verdict]:
            print(f"{verdict}: {' '.join(names)}")
    if late := [f"{r.name} ({r.seconds:.1f} s)" for r in results if r.verdict == "proved" and r.seconds > options.time]:
        print(f"proved, but past the time with the gate's check: {' '.join(late)}")
    if failures is not None:
        print(f"verify: {failures or 'passed'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--time", type=float, default=10, help="seconds for one claim")
    parser.add_argument("--quick", action="store_true", help="leave out the baseline and `verify`")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the workspaces")
    options = parser.parse_args()
    for path in options.files:
        measure(path, options)


if __name__ == "__main__":
    main()
