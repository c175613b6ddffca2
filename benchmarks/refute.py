"""How soon false claims fall, that true ones stand, and points a second beside plain Hypothesis.

A comment like `# n=40` after a false claim gives its least counterexample, which is checked if it has one variable.
"""

from __future__ import annotations

import argparse
import os
import re
import time
from contextlib import suppress
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from lakatos.budget import Budget
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.evaluate.spelling import abridged, spell
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import implication
from lakatos.language.read.parser import read_claim, read_file
from lakatos.language.sequent import Sequent
from lakatos.refute.search import refute

SPEED_CLAIMS = (
    "forall n: nat, n >= 2 -> not prime(n^4 + 4)",
    "forall n: nat, odd(n) -> sigma(n) != 2*n",
    "forall n: nat, prime(n) -> n | 2^n - 2",
    "forall n: nat, digitsum(n) = n (mod 9)",
    "forall n: nat, gcd(21*n + 4, 14*n + 3) + n // 2 + (n + 1) // 2 = n + 1",
    "forall n: nat, sum(k = 1..n, k^3) = (n*(n + 1))^2 // 4",
)


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def falls(path: Path, options: argparse.Namespace) -> None:
    least = dict(re.findall(r"^claim (\w+):.*#\s*\w+=(\S+)\s*$", path.read_text(), re.MULTILINE))
    claims = [claim for claim in read_file(path).claims if re.search(options.only, claim.name or "")]
    fallen = 0
    print(f"{'claim':26} {'seconds':>7} {'CPU':>5}  method and counterexample")
    for claim in claims:
        wall, cpu = time.monotonic(), cpu_seconds()
        report = refute(claim.formula, Budget(options.time), jobs=options.jobs)
        wall, cpu, outcome = time.monotonic() - wall, cpu_seconds() - cpu, f"STANDS: {report.coverage}"
        if found := report.counterexample:
            point = ", ".join(f"{var.name} = {abridged(value, 40)}" for var, value in found.point.items())
            natural = [var.sort for var in found.point] == [Scalar.NAT] and claim.name in least
            right = not natural or [spell(value) for value in found.point.values()] == [least[claim.name or ""]]
            outcome = f"{found.method}: {point}{' (least)' * found.least}{' NOT THE LEAST' * (not right)}"
            fallen += right and wall <= options.time
        print(f"{claim.name or '':26} {wall:7.2f} {cpu:5.2f}  {outcome}", flush=True)
    print(f"{path.name}: {fallen} of {len(claims)} fell within {options.time:g} s\n")


def stands(path: Path, options: argparse.Namespace) -> None:
    claims = [claim for claim in read_file(path).claims if re.search(options.only, claim.name or "")]
    reports = [(claim.name, refute(claim.formula, Budget(work=options.work))) for claim in claims]
    refuted = [f"{name}: {report.counterexample}" for name, report in reports if report.counterexample]
    print(f"{path.name}: {len(refuted)} of {len(claims)} refuted", *refuted, sep="\n  ", end="\n\n")


def hypothesis_rate(text: str, examples: int = 500) -> float:
    """Plain Hypothesis drawing naturals. It is given our evaluator, and numbers small enough to be cheap."""
    sequent = Sequent.of(read_claim(text))
    holds = compile_term(implication(sequent.hypotheses, sequent.conclusion), sequent.variables, allowance=QUICK // 100)

    @settings(max_examples=examples, database=None, deadline=None, phases=[Phase.generate])
    @given(st.integers(0, 10**6))
    def check(n: int) -> None:
        with suppress(NoValueError):
            assert holds(n)

    check()  # the first run reads every loaded module for constants
    start = time.process_time()
    check()
    return examples / (time.process_time() - start)


def speeds() -> None:
    print(f"{'points a CPU second':74} {'refute':>10} {'Hypothesis':>10} {'ratio':>6}")
    for text in SPEED_CLAIMS:
        plain, start = hypothesis_rate(text), time.process_time()
        ours = refute(read_claim(text), Budget(work=150_000)).tried / (time.process_time() - start)
        print(f"{text:74} {ours:10,.0f} {plain:10,.0f} {ours / plain:6,.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--false", type=Path, nargs="*", default=[], help="files of false claims")
    parser.add_argument("--true", type=Path, nargs="*", default=[], help="files of true claims")
    parser.add_argument("--only", default="", help="a regular expression for the names of claims")
    parser.add_argument("--time", type=float, default=10, help="seconds for a false claim")
    parser.add_argument("--work", type=int, default=50_000, help="work for a true claim")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--no-speed", action="store_true", help="skip the comparison with Hypothesis")
    options = parser.parse_args()
    for path in options.false:
        falls(path, options)
    for path in options.true:
        stands(path, options)
    if not options.no_speed:
        speeds()


if __name__ == "__main__":
    main()
