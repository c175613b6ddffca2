"""What the conjecturers propose for a theory and what taste makes of it, without Lean: every claim counts as proved.

    python benchmarks/discovery.py THEORY.lak [--rounds N] [--verbose] [--out CLAIMS.lak]

The claims in the file are the yardstick. One counts as found if taste, given the proposals, calls it a known law, a
rewriting of one by the definitions, or a special case of one.
"""

import argparse
import time
from pathlib import Path

from lakatos.conjecture.portfolio import CONJECTURERS
from lakatos.conjecture.protocol import World
from lakatos.conjecture.ranking import merit
from lakatos.conjecture.taste import review
from lakatos.language.parser import read_file
from lakatos.language.plain import definitions, plain
from lakatos.language.terms import Term, functions_used


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("theory", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--verbose", action="store_true", help="print every claim with its judgement")
    parser.add_argument("--out", type=Path, help="write the claims that survive to this .lak file, for the provers")
    options = parser.parse_args()
    theory = read_file(options.theory)
    known: list[Term] = []
    seen: set[Term] = set()
    for round in range(options.rounds):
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
        counts = {action: sum(each.action == action for each in judgements) for action in ("keep", "fold", "drop")}
        print(f"round {round}: {counts};", ", ".join(f"{name} {s:.1f} s" for name, s in seconds.items() if s > 0.15))
        for claim, judgement in zip(claims, judgements, strict=True):
            if judgement.action != "drop":
                known.append(claim)
            if options.verbose:
                score = merit(claim, folded=judgement.action == "fold").score
                why = "" if judgement.action == "keep" else f"    [{judgement.action}: {judgement.reason}]"
                print(f"  {score:3.0f}  {plain(claim).split(', ', 1)[-1]}{why}")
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
