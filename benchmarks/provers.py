"""Which prover settles each claim of a .lak file, each proof checked by the gate.

It runs one claim at a time in this process, which suits work on a prover. `yardsticks.py` measures the whole product.
"""

from __future__ import annotations

import argparse
import re
import time
from pathlib import Path

from lakatos.budget import Budget
from lakatos.kernel.gate import Gate, Rejection
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import translate
from lakatos.language.read.parser import read_file
from lakatos.lean.checker import Checker
from lakatos.prove.claims import prove_claim
from lakatos.prove.portfolio import PROVERS
from lakatos.prove.protocol import Prover
from lakatos.prove.session import ProofSession


def run(claim: Term, checker: Checker, provers: list[Prover], seconds: float, verbose: bool) -> str | None:
    """The name of the prover whose proof the gate admits."""
    session = ProofSession(checker, PROVERS, Budget(seconds).start(), {})
    found, gate = prove_claim(claim, session, provers), Gate(checker)
    for crash in session.crashes[:1]:
        print(crash)
    if verbose:
        print(translate(claim).text)
        for each in session.attempts:
            print(f"  {each.prover}: {each.seconds:.2f} s, {each.work} heartbeats: {each.failure or 'proved'}")
        print(f"  stuck at: {session.stuck_at}" if found is None else found.proof)
    for step in (*session.lemmas_for(found.proof), found) if found else ():
        if isinstance(verdict := gate.admit(step.claim, step.proof), Rejection):
            print(f"  REJECTED by the gate: {verdict.reason}")
            return None
    return found.prover if found else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--only", default="", help="a regular expression for the claims' names")
    parser.add_argument("--prover", action="append", help="try only this prover on the claim itself")
    parser.add_argument("--time", type=float, default=10)
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    provers = [prover for prover in PROVERS if not options.prover or prover.name in options.prover]
    claims = [claim for claim in read_file(options.file).claims if re.search(options.only, claim.name or "")]
    proved = 0
    with Checker() as checker:
        checker.start()
        for index, claim in enumerate(claims, 1):
            started = time.monotonic()
            prover = run(claim.formula, checker, provers, options.time, options.verbose)
            proved += prover is not None
            print(f"{claim.name or index:40} {prover or 'OPEN':16} {time.monotonic() - started:5.2f} s", flush=True)
    print(f"{proved} of {len(claims)} proved")


if __name__ == "__main__":
    main()
