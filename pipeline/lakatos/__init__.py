"""Lakatos: from patterns in computed values to theorems checked by Lean.

What `__all__` names is public, and all else is private. Each name is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lakatos.errors import InputError, LakatosError, SetupError

if TYPE_CHECKING:
    from lakatos.agents.discovery import Discovery
    from lakatos.agents.solutions import Solution
    from lakatos.api.entries import EntryResult
    from lakatos.api.guessing import Guesses
    from lakatos.api.testing import assert_no_counterexample, strategy
    from lakatos.api.values import Values
    from lakatos.api.workspace import Workspace
    from lakatos.knowledge.audit import Verification
    from lakatos.knowledge.dossier import Dossier
    from lakatos.knowledge.explanation import Explanation
    from lakatos.knowledge.listing import Listed
    from lakatos.knowledge.reading import Reading
    from lakatos.knowledge.results import Result
    from lakatos.outside.models.settings import Model
    from lakatos.outside.models.views import Goal, Snapshot

__all__ = [
    "Discovery",
    "Dossier",
    "EntryResult",
    "Explanation",
    "Goal",
    "Guesses",
    "InputError",
    "LakatosError",
    "Listed",
    "Model",
    "Reading",
    "Result",
    "SetupError",
    "Snapshot",
    "Solution",
    "Values",
    "Verification",
    "Workspace",
    "assert_no_counterexample",
    "strategy",
]

_HOMES = {
    "Discovery": "agents.discovery",
    "EntryResult": "api.entries",
    "Explanation": "knowledge.explanation",
    "Goal": "outside.models.views",
    "Guesses": "api.guessing",
    "Dossier": "knowledge.dossier",
    "Listed": "knowledge.listing",
    "Model": "outside.models.settings",
    "Reading": "knowledge.reading",
    "Result": "knowledge.results",
    "Snapshot": "outside.models.views",
    "Solution": "agents.solutions",
    "Values": "api.values",
    "Verification": "knowledge.audit",
    "Workspace": "api.workspace",
    "assert_no_counterexample": "api.testing",
    "strategy": "api.testing",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'lakatos' has no attribute {name!r}")
    return getattr(import_module(f"lakatos.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
