"""How far `refute` checks a true recurrence, beside a plain memoised Python loop with the same time on one core."""

from __future__ import annotations

import argparse
import re
import time
from collections.abc import Callable
from functools import cache
from itertools import count
from math import comb

from lakatos.budget import Budget
from lakatos.language.read.parser import read_claim
from lakatos.refute.search import refute

APERY = """
def A(n: nat) = sum(k = 0..n, binomial(n, k)^2*binomial(n + k, k)^2)
forall n: nat, n >= 2 -> n^3*A(n) = (34*n^3 - 51*n^2 + 27*n - 5)*A(n-1) - (n-1)^3*A(n-2)
"""
REMAINDERS = """
def a(0) = 1; def a(1) = 1; def a(n+2) = a(n+1) + a(n) % 5
forall n: nat, n >= 14 -> a(n) = a(n-1) + a(n-2) - a(n-3) - a(n-4) + 2*a(n-5) - 2*a(n-7) + 2*a(n-9) - a(n-10)
  - a(n-11) + a(n-12) + a(n-13) - a(n-14)
"""


@cache
def apery(n: int) -> int:
    return sum(comb(n, k) ** 2 * comb(n + k, k) ** 2 for k in range(n + 1))


def apery_holds(n: int) -> bool:
    return n**3 * apery(n) == (34 * n**3 - 51 * n**2 + 27 * n - 5) * apery(n - 1) - (n - 1) ** 3 * apery(n - 2)


@cache
def a(n: int) -> int:
    return 1 if n < 2 else a(n - 1) + a(n - 2) % 5


def remainders_hold(n: int) -> bool:
    near = a(n - 1) + a(n - 2) - a(n - 3) - a(n - 4) + 2 * a(n - 5) - 2 * a(n - 7)
    return a(n) == near + 2 * a(n - 9) - a(n - 10) - a(n - 11) + a(n - 12) + a(n - 13) - a(n - 14)


def by_loop(holds: Callable[[int], bool], first: int, seconds: float) -> int:
    end = time.monotonic() + seconds
    for n in count(first):
        assert holds(n)
        if n % 16 == 0 and time.monotonic() > end:
            break
    return n


def by_refute(text: str, seconds: float) -> int:
    report = refute(read_claim(text), Budget(seconds), jobs=1)
    reached = re.search(r"none for n <= ([\d,]+)", report.coverage)
    assert reached, report.coverage
    return int(reached[1].replace(",", ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time", type=float, default=10, help="seconds for each")
    seconds = parser.parse_args().time
    for name, text, holds, first in ("Apery", APERY, apery_holds, 2), ("remainders", REMAINDERS, remainders_hold, 14):
        print(f"{name}: refute reaches {by_refute(text, seconds):,}, the loop {by_loop(holds, first, seconds):,}")


if __name__ == "__main__":
    main()
