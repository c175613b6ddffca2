"""The one place where a `Theorem` is made.

The gate is handed a claim and a proof, and takes the statement from the translator itself. It admits when Lean's kernel
accepts that proof for exactly that statement, with no axioms but `propext`, `Classical.choice` and `Quot.sound`.
Nothing is assumed: a theorem that the proof cites goes through the same check, in the same process, first.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import InitVar, dataclass
from typing import Any, Literal, NoReturn, Protocol, final

from lakatos.kernel import translator
from lakatos.kernel.statement import Statement
from lakatos.kernel.terms import Term

HEARTBEATS = 2_000_000
SECONDS = 120.0

_AXIOMS = frozenset({"propext", "Classical.choice", "Quot.sound"})
_THEOREM_NAME = re.compile(r"(?<!\w)\w+_[0-9a-f]{12}(?!\w)")
_SEAL = object()


class Checker(Protocol):
    """A Lean process, which keeps the theorems that it has admitted until it is replaced."""

    @property
    def lean_version(self) -> str: ...

    @property
    def library_version(self) -> str: ...

    def shed(self) -> None: ...

    def ask(
        self,
        job: Literal["admit"],
        statement: Statement,
        proof: str,
        *,
        cited: Sequence[str],
        heartbeats: int,
        seconds: float,
    ) -> dict[str, Any]:
        """The reply has `evidence`, or the names of cited theorems that are `missing`, or an `error`."""


@dataclass(frozen=True)
class Proved:
    """What is remembered under a theorem's Lean name. It is checked again before anything rests on it."""

    claim: Term
    proof: str
    negated: bool = False


@dataclass(frozen=True)
class Rejection:
    reason: str


@final
@dataclass(frozen=True)
class Theorem:
    """A claim, or its negation, that the kernel has accepted in this process. It cannot be built, altered or pickled.

    `uses` are our theorems that the proof term uses, and `library` the lemmas of `lean_project/`, by their names inside
    `namespace Lakatos`.
    """

    seal: InitVar[object]
    claim: Term
    negated: bool
    statement: Statement
    proof: str
    uses: tuple[str, ...]
    library: tuple[str, ...]
    axioms: tuple[str, ...]
    lean_version: str
    library_version: str
    heartbeats: int

    def __post_init__(self, seal: object) -> None:
        if seal is not _SEAL:
            raise TypeError("only the gate makes a Theorem")

    def __init_subclass__(cls) -> None:
        raise TypeError("only the gate makes a Theorem")

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError("a Theorem cannot be copied or pickled: hand its claim and proof to a gate")


def cited(proof: str) -> tuple[str, ...]:
    """The names of our theorems in a proof's text, in order of first mention. Its term may use fewer."""
    return tuple(dict.fromkeys(_THEOREM_NAME.findall(proof)))


def short_names(names: list[str]) -> tuple[str, ...]:
    return tuple(name.removeprefix("Lakatos.") for name in names)


class Gate:
    """`recall` gives what is remembered under a Lean name. What this gate admitted may be cited before it is stored."""

    def __init__(self, checker: Checker, recall: Callable[[str], Proved | None] = lambda _: None) -> None:
        self._checker = checker
        self._recall = recall
        self._admitted: dict[str, Proved] = {}

    def admit(self, claim: Term, proof: str, *, negated: bool = False, seconds: float = SECONDS) -> Theorem | Rejection:
        """`seconds` is for this proof. A cited theorem that has to be checked again gets the usual time of its own."""
        statement = translator.translate(claim, negated=negated)
        if unknown := [name for name in cited(proof) if self._remembered(name) is None]:
            return Rejection(f"the proof cites {unknown[0]}, which is not a known theorem")
        self._checker.shed()
        reply = self._check_after_ancestors(statement, proof, seconds)
        if isinstance(reply, Rejection):
            return reply
        evidence = reply["evidence"]
        if not _AXIOMS.issuperset(evidence["axioms"]):
            return Rejection(f"the proof rests on the axioms {evidence['axioms']}")
        self._admitted[statement.name] = Proved(claim, proof, negated)
        return Theorem(
            _SEAL,
            claim=claim,
            negated=negated,
            statement=statement,
            proof=proof,
            uses=short_names(evidence["uses"]),
            library=short_names(evidence["library"]),
            axioms=tuple(evidence["axioms"]),
            lean_version=self._checker.lean_version,
            library_version=self._checker.library_version,
            heartbeats=reply["heartbeats"],
        )

    def _remembered(self, name: str) -> Proved | None:
        return self._recall(name) or self._admitted.get(name)

    def _check_after_ancestors(self, goal: Statement, proof: str, seconds: float) -> dict[str, Any] | Rejection:
        """Each theorem on the `path` waits for the next, which it cites and the process does not hold yet."""
        path, checked = {goal.name: (goal, proof, seconds)}, set[str]()
        while True:
            statement, text, limit = next(reversed(path.values()))
            reply = self._checker.ask("admit", statement, text, cited=cited(text), heartbeats=HEARTBEATS, seconds=limit)
            if "evidence" in reply:
                if statement is goal:
                    return reply
                checked.add(path.popitem()[0])
                continue
            if "missing" not in reply or checked.intersection(reply["missing"]):
                cause = reply.get("error", "the Lean process lost the cited theorems")
                if statement is not goal:
                    cause = f"the proof rests on {statement.name}, which no longer checks: {cause}"
                return Rejection(cause)
            name = reply["missing"][0]
            if name in path:
                return Rejection(f"the proof is circular: it rests on {name}")
            if (proved := self._remembered(name)) is None:
                return Rejection(f"the proof rests on {name}, which is not a known theorem")
            ancestor = translator.translate(proved.claim, negated=proved.negated)
            if ancestor.name != name:
                return Rejection(f"the claim remembered as {name} is another one, {ancestor.name}")
            path[name] = ancestor, proved.proof, SECONDS
