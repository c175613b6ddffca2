"""What a `.lak` file holds. All terms here are written terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lakatos.errors import TextError
from lakatos.kernel.sorts import Data
from lakatos.kernel.terms import Function, Term, Var


@dataclass(frozen=True)
class Claim:
    """A statement with every variable quantified."""

    formula: Term
    name: str | None = None


@dataclass(frozen=True)
class Problem:
    """A request for all the values of `unknowns` at which `condition` is true."""

    unknowns: tuple[Var, ...]
    condition: Term
    name: str | None = None


@dataclass(frozen=True)
class Theory:
    functions: Mapping[str, Function] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    problems: tuple[Problem, ...] = ()
    explore: tuple[Function | str, ...] = ()
    """What discovery looks at; a string names a built-in function. Every definition, if the file does not say."""
    types: Mapping[str, Data] = field(default_factory=dict)
    abbreviations: Mapping[str, tuple[tuple[Var, ...], Term]] = field(default_factory=dict)
    """The constants and plain statements that it defines, each with its parameters. Claims have them written out."""
    faults: tuple[TextError, ...] = field(default=(), compare=False)
    """Of the items that a lenient reading left out, in the order of the text."""
