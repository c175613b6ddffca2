"""What the evaluator's solvers need of the compiler, whose code calls them in its turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from lakatos.evaluate.machine import Machine
from lakatos.kernel.terms import Term, Var


class Evaluator(Protocol):
    machine: Machine

    def function(self, term: Term, variables: Sequence[Var]) -> Callable[..., Any]:
        """The term as a function of canonical values of the right types. It spends the machine's `left`."""

    def value(self, term: Term, point: dict[Var, Any]) -> Any: ...
