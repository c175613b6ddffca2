"""How many of the terms that a file's comments give its definitions reach in some CPU time, and whether they agree.

A comment reads `# NAME: first terms from n = 1: 6, 36, 216`. The exit status is 1 if a term is wrong or undefined.
"""

from __future__ import annotations

import argparse
import re
import signal
import time
from fractions import Fraction
from pathlib import Path

from lakatos.evaluate.evaluator import NoValueError, TooCostlyError, compile_term
from lakatos.evaluate.spelling import abridged
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Var
from lakatos.language.read.parser import read_file

COMMENT = re.compile(r"^# (\w+): first terms from n = (-?\d+): (.*)$", re.MULTILINE)
N = Var("n", Scalar.INT)


def out_of_time(*_: object) -> None:
    raise TimeoutError


def reach(function: Function, first: int, terms: list[Fraction], seconds: float) -> tuple[int, str | None]:
    """How many terms agree, and what is wrong with the next."""
    run, agreed = compile_term(function(N), [N], allowance=10**12), 0
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        for n, expected in enumerate(terms, first):
            if (value := run(n)) != expected:
                return agreed, f"it is {abridged(value)} at {n}, and not {expected}"
            agreed += 1
    except (TimeoutError, TooCostlyError):
        pass
    except NoValueError as error:
        return agreed, str(error)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return agreed, None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--time", type=float, default=10, help="CPU seconds for each definition")
    parser.add_argument("--only", default="", help="a regular expression for names")
    options = parser.parse_args()
    signal.signal(signal.SIGPROF, out_of_time)
    faults = 0
    for path in options.files:
        functions = read_file(path).functions
        rows = [row for row in COMMENT.findall(path.read_text()) if re.search(options.only, row[0])]
        whole = 0
        for name, first, listed in rows:
            terms, start = [Fraction(term) for term in listed.split(",")], time.process_time()
            agreed, fault = reach(functions[name], int(first), terms, options.time)
            whole += agreed == len(terms)
            faults += fault is not None
            seconds = time.process_time() - start
            print(f"{name:12} {agreed} of {len(terms)} {seconds:6.2f} s  {fault or ''}", flush=True)
        print(f"{path.name}: {whole} of {len(rows)} definitions gave every term within {options.time:g} s\n")
    return 1 if faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
