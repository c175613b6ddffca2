"""Lakatos: from patterns in computed values to theorems checked by Lean.

What `__all__` names is public, and all else is private. Each name is loaded when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from lakatos.errors import InputError, LakatosError, SetupError

if TYPE_CHECKING:
    from lakatos.api.results.claims import Dossier, EntryResult, Explanation, Listed, Result
    from lakatos.api.results.discoveries import Discovery
    from lakatos.api.results.sequences import Guesses, Values
    from lakatos.api.results.solutions import Solution
    from lakatos.api.testing import assert_no_counterexample, strategy
    from lakatos.api.workspace import Workspace
    from lakatos.knowledge.audit import Verification
    from lakatos.knowledge.reading import Reading
    from lakatos.outside.models.settings import Model
    from lakatos.outside.views import Goal, Snapshot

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
    "Discovery": "api.results.discoveries",
    "EntryResult": "api.results.claims",
    "Explanation": "api.results.claims",
    "Goal": "outside.views",
    "Guesses": "api.results.sequences",
    "Dossier": "api.results.claims",
    "Listed": "api.results.claims",
    "Model": "outside.models.settings",
    "Reading": "knowledge.reading",
    "Result": "api.results.claims",
    "Snapshot": "outside.views",
    "Solution": "api.results.solutions",
    "Values": "api.results.sequences",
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
