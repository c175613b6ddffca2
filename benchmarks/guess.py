"""How many sequences `guess` continues rightly, or rightly declines, and how fast.

    python benchmarks/guess.py SEQUENCES.jsonl [FILE_OF_TERMS ...]

A line of the first file has `name`, `terms`, `next` and `has_recurrence`. The other files are read and guessed.
"""

import argparse
import json
import time
from pathlib import Path

from lakatos.conjecture.guess.guessing import guess
from lakatos.conjecture.guess.listing import read_terms, read_text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sequences", type=Path)
    parser.add_argument("files", type=Path, nargs="*")
    options = parser.parse_args()
    cases = [json.loads(line) for line in options.sequences.read_text().splitlines() if line.strip()]
    right, slowest = 0, 0.0
    for case in cases:
        began = time.process_time()
        guesses = guess(case["terms"])
        slowest = max(slowest, time.process_time() - began)
        good = bool(guesses) == case["has_recurrence"] and all(list(each.next) == case["next"] for each in guesses)
        right += good
        print("ok   " if good else "WRONG", case["name"], *(f"\n      {each.definition}" for each in guesses))
    for path in options.files:
        began = time.process_time()
        listing = read_terms(read_text(path))
        guesses = guess(listing.terms, listing.offset or 0)
        print(f"{path.name}: {len(listing.terms)} terms from {listing.offset}, {time.process_time() - began:.2f} s")
        print(*(f"      {each.definition}" for each in guesses), sep="\n")
    print(f"{right} of {len(cases)} right; the slowest took {slowest:.2f} CPU seconds")
    return 0 if right == len(cases) else 1


if __name__ == "__main__":
    raise SystemExit(main())
