"""Our tactic search, with every tactic run through LeanDojo's `Dojo.run_tac`.

LeanDojo accepts what the gate would not, so the proof that comes of this is checked like any other.
"""

from __future__ import annotations

import re
import subprocess
import tempfile
import termios
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from textwrap import indent
from typing import Any

from lakatos.kernel.statement import Definition, Statement
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import state
from lakatos.lean.build import set_up
from lakatos.lean.checker import HEARTBEATS, SECONDS, Outcome
from lakatos.outside.dojo import offline
from lakatos.prove import search
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof, written
from lakatos.prove.protocol import Prover, Session
from lakatos.resources import environment

_SEARCHES = tuple(prover.name for prover in search.PROVERS)


class DojoLean:
    """Tries proofs as `Checker.attempt` does, in a `Dojo` that is open on one claim.

    A proof of the claim must reach `ProofFinished`. That of a subgoal is run as a `have`.
    """

    def __init__(self, claim: Statement) -> None:
        self._claim = claim
        self._definitions: dict[Definition, None] = dict.fromkeys(claim.definitions)
        self._stack = ExitStack()
        self._open: tuple[Any, Any] | None = None

    def close(self) -> None:
        self._open = None
        self._stack.close()

    def attempt(
        self,
        statement: Statement,
        proof: str,
        *,
        assumed: Sequence[Statement] = (),
        heartbeats: int = HEARTBEATS,
        seconds: float = SECONDS,
    ) -> Outcome:
        package = offline.lean_dojo()
        needed = [definition for each in (statement, *assumed) for definition in each.definitions]
        if any(definition not in self._definitions for definition in needed):
            self._definitions |= dict.fromkeys(needed)
            self.close()
        texts = {theorem.name: f"(assumed ({theorem.text}))" for theorem in assumed}
        proof = re.sub(r"\w+", lambda word: texts.get(word[0], word[0]), proof)
        whole = statement.text == self._claim.text
        opening = f"show {statement.text}\n" if whole else f"have h : {statement.text} := by\n"
        tactic = f"within {heartbeats} =>\n" + indent(opening + (proof if whole else indent(proof, "  ")), "  ")
        try:
            session, start = self._open or self._enter(seconds)
            session.proc.timeout = seconds
            result = session.run_tac(start, tactic)
        except (
            package.DojoCrashError,
            package.DojoInitError,
            package.DojoTacticTimeoutError,
            subprocess.TimeoutExpired,
        ) as error:
            self.close()
            return Outcome(False, f"LeanDojo stopped: {error!r}")
        except BaseException:
            self.close()  # an answer may be on its way
            raise
        return _outcome(result, whole)

    def _enter(self, seconds: float) -> tuple[Any, Any]:
        theorem, library = offline.staged_theorem(), set_up().library
        folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
        lines = (
            "import Lakatos\nnoncomputable section\nnamespace Lakatos",
            *(definition.text for definition in self._definitions),
            "axiom assumed (p : Prop) : p",
            f"def Goal : Prop := {self._claim.text}\n",
        )
        (folder / "Goal.lean").write_text("\n".join(lines), encoding="utf-8")
        offline.run_lean(folder, "-o", "Goal.olean", "Goal.lean", search=[library], seconds=seconds)
        session = offline.lean_dojo().Dojo(theorem, timeout=seconds, additional_imports=["Within"])
        self._stack.callback(_leave, session)
        with environment(**offline.lean_variables([folder, library, offline.programs()])):
            _, start = session.__enter__()
        # It talks to Lean through a terminal, which unless told otherwise cuts a line at 4,096 bytes.
        modes = termios.tcgetattr(session.proc.child_fd)
        modes[3] &= ~termios.ICANON
        termios.tcsetattr(session.proc.child_fd, termios.TCSANOW, modes)
        session.proc.delaybeforesend = None
        self._open = session, start
        return self._open


def _leave(session: Any) -> None:
    """A `Dojo` that failed to start has a process to end, too."""
    if hasattr(session, "proc"):
        session.__exit__(None, None, None)
        session.proc.close(force=True)


def _outcome(result: Any, whole: bool) -> Outcome:
    package = offline.lean_dojo()
    said = getattr(result, "error", None) or getattr(result, "message", None) or ""
    spent = re.match(r"\s*heartbeats (\d+)\s*", said)
    heartbeats, rest = (int(spent[1]), said[spent.end() :]) if spent else (0, said)
    if isinstance(result, package.ProofFinished if whole else package.TacticState):
        return Outcome(True, heartbeats=heartbeats)
    if isinstance(result, package.TacticState):
        return Outcome(False, f"unsolved goals\n{result.pp}", tuple(result.pp.split("\n\n")), heartbeats)
    return Outcome(False, rest or "the proof gives up", heartbeats=heartbeats)


def _proofs(goal: Term, session: Session) -> Iterator[Proof]:
    with closing(lean := DojoLean(state(goal))), session.checking_with(lean):
        # This opens the Dojo, which would otherwise use up the first prover's share.
        session.check(goal, written(goal, "skip"))
        proof = session.ask(Goal(goal), using=_SEARCHES, share=0.9)
    if proof is not None:
        yield proof


DOJO = Prover("dojo", _proofs, cost=20_000, speculative=True, optional=True, any_sort=True)
