"""What discovery finds in a theory. Without --prove there is no Lean, and every claim that taste keeps counts.

    python benchmarks/discovery.py THEORY.lak [--rounds N] [--verbose] [--out CLAIMS.lak] [--prove S]

The claims in the file are the yardstick. One counts as found if taste, given the proposals, calls it a known law, a
rewriting of one by the definitions, or a special case of one.
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from lakatos import Workspace
from lakatos.conjecture.patterns.portfolio import CONJECTURERS
from lakatos.conjecture.protocol import World
from lakatos.conjecture.taste.ranking import merit
from lakatos.conjecture.taste.selection import review
from lakatos.kernel.plain import definitions, plain
from lakatos.kernel.terms import Term, functions_used
from lakatos.knowledge.store import Store
from lakatos.language.read.parser import read_file
from lakatos.language.theory import Theory

_NOTABLE = 0.15
"""A step that takes fewer seconds is not shown."""


def proposed(theory: Theory, rounds: int, verbose: bool) -> list[Term]:
    known: list[Term] = []
    seen: set[Term] = set()
    for round in range(rounds):
        world = World(theory.explore, tuple(known), round=round)
        claims, seconds = [], {}
        for conjecturer in CONJECTURERS:
            began = time.process_time()
            claims += dict.fromkeys(each.claim for each in conjecturer.propose(world) if each.claim not in seen)
            seen.update(claims)
            seconds[conjecturer.name] = time.process_time() - began
        began = time.process_time()
        judgements = review(claims, known)
        seconds["review"] = time.process_time() - began
        counts = dict(Counter(each.action for each in judgements))
        print(
            f"round {round}: {counts};", ", ".join(f"{name} {s:.1f} s" for name, s in seconds.items() if s > _NOTABLE)
        )
        for claim, judgement in zip(claims, judgements, strict=True):
            if judgement.action != "drop":
                known.append(claim)
            if verbose:
                score = merit(claim, folded=judgement.action == "fold").score
                why = "" if judgement.action == "keep" else f"    [{judgement.action}: {judgement.reason}]"
                print(f"  {score:3.0f}  {plain(claim).split(', ', 1)[-1]}{why}")
    return known


def proved(path: Path, seconds: float, verbose: bool) -> list[Term]:
    with tempfile.TemporaryDirectory() as folder:
        found = Workspace(folder).discover(path, time=seconds)
        with Store(Path(folder)) as store:
            resting = sum(bool(store.uses(theorem.id)) for theorem in found.theorems)
            theorems = [store.formula(theorem.id) for theorem in found.theorems]
    if verbose:
        print(*(f"  {theorem.claim}" for theorem in found.theorems), sep="\n")
    print(f"{len(theorems)} theorems in {found.seconds} s, {resting} proved from others; {found.open} left open")
    return theorems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("theory", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--verbose", action="store_true", help="print every claim with its judgement")
    parser.add_argument("--out", type=Path, help="write the claims that survive to this .lak file, for the provers")
    parser.add_argument("--prove", type=float, metavar="S", help="run `discover` for so long, and count only theorems")
    options = parser.parse_args()
    theory = read_file(options.theory)
    if options.prove:
        known = proved(options.theory, options.prove, options.verbose)
    else:
        known = proposed(theory, options.rounds, options.verbose)
    if options.out:
        options.out.write_text("\n".join([definitions(functions_used(*known)), *map(plain, known), ""]))
    found = 0
    for wanted in theory.claims:
        (judgement,) = review([wanted.formula], known)
        good = judgement.parent is not None and "sum of" not in judgement.reason
        found += good
        print("found " if good else "MISSED", wanted.name, plain(judgement.parent) if judgement.parent else "")
    if theory.claims:
        print(f"{found} of {len(theory.claims)} found")


if __name__ == "__main__":
    main()
