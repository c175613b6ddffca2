"""Python source under construction.

No text of the user's appears in it: variables, functions, constructors and long numerals are numbered, and the only
other names are ours. A missing value travels as an exception, which the connectives catch.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any

from lakatos.evaluate.holes import chosen
from lakatos.evaluate.machine import Machine, NoResidueError
from lakatos.evaluate.metered import weight
from lakatos.evaluate.values import bits
from lakatos.kernel.errors import NoValueError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import Domain, Scalar, Sort, is_integer, is_number, within
from lakatos.kernel.terms import Num, Term, Var, children, free_variables

MOST_NESTING = 24
"""Python's parser takes only so many brackets."""
METHODS = [name for name in dir(Machine) if not name.startswith("_")]
MODULUS = Var("", Scalar.INT)
"""Stands, in a term made up to compute a residue, for the modulus `m` at hand."""
_CHECKS: dict[Sort, str] = {Scalar.NAT: "natural", Scalar.INT: "integer", Scalar.RAT: "rational"}


@dataclass(frozen=True)
class Code:
    """A Python expression, and what is known of it before it runs."""

    text: str
    integer: bool = False
    degree: int | None = None
    """Its value is at most this many times as long as the variables, so arithmetic on it needs no meter."""
    fallible: bool = True
    """It may be undefined or undecided."""
    nesting: int = 0


def joined(text: str, parts: Sequence[Code], integer: bool = False, degree: int | None = None) -> Code:
    return Code(text, integer, degree, any(p.fallible for p in parts), 1 + max((p.nesting for p in parts), default=0))


def applied(term: Term, text: str, parts: Sequence[Code]) -> Code:
    """Code for a term that may fail though its parts do not."""
    return Code(text, is_integer(term.sort), nesting=3 + max((p.nesting for p in parts), default=0))


def tupled(texts: Iterable[str]) -> str:
    return f"({''.join(f'{text}, ' for text in texts)})"


def graver(known: NoValueError | None, new: NoValueError) -> NoValueError:
    """Which of two parts leaves a long `and` or `or` without a value: the first undecided one, else the first."""
    return (
        new if known is None or (isinstance(new, UndecidedError) and not isinstance(known, UndecidedError)) else known
    )


@lru_cache(maxsize=1024)
def _compiled(source: str) -> CodeType:
    return compile(source, "<term>", "exec")


class Writer(ABC):
    """Writes code for one `Machine`, so that all of it shares one meter and one memory.

    `inside` tells that variables may have long values for which nothing has been paid, as in a defined function.
    """

    def __init__(self) -> None:
        self.machine = Machine()
        self._names: dict[str, Any] = {name: getattr(self.machine, name) for name in METHODS}
        self._names |= {"bits": bits, "weight": weight, "graver": graver, "call": self.machine.calls.call}
        self._names |= {"Undefined": UndefinedError, "Undecided": UndecidedError, "NoResidue": NoResidueError}
        self._variables: dict[Var, str] = {MODULUS: "m"}
        self._entries: dict[tuple[Term, tuple[Var, ...]], Callable[..., Any]] = {}
        self._sources: list[str] = []
        self._count = 0
        self.postponed: list[Callable[[], None]] = []
        """Code that must be written before any is run: the bodies of definitions, which may call each other."""

    @abstractmethod
    def code(self, term: Term, inside: bool) -> Code: ...

    def function(self, term: Term, variables: Sequence[Var]) -> Callable[..., Any]:
        """The term as a function of canonical values of the right types. It spends the machine's `left`."""
        key = term, tuple(variables)
        if (entry := self._entries.get(key)) is None:
            if missing := [var.name for var in free_variables(term) if var not in variables]:
                raise ValueError(f"no value is given for {', '.join(missing)}")
            name = self.define(self.listed(variables), [f"return {self.code(term, False).text}"])
            while self.postponed:
                self.postponed.pop()()
            entry = self._entries[key] = self.defined(name)
        return entry

    def value(self, term: Term, point: dict[Var, Any]) -> Any:
        self.machine.charge(5 + len(point))
        return chosen(self.function(term, tuple(point))(*point.values()))

    def site(self, node: Term, position: int = 0) -> int:
        self.machine.sites.append((node, position))
        return len(self.machine.sites) - 1

    def constant(self, value: object) -> str:
        self._names[name := self.fresh("c")] = value
        return name

    def fresh(self, letter: str) -> str:
        self._count += 1
        return f"{letter}{self._count}"

    def variable(self, var: Var) -> str:
        return self._variables.setdefault(var, f"v{len(self._variables)}")

    def listed(self, variables: Iterable[Var]) -> str:
        return ", ".join(map(self.variable, variables))

    def block(self, term: Term, lines: Iterable[str]) -> str:
        """An expression that runs statements, which may use the free variables of `term`."""
        variables = self.listed(free_variables(term))
        return f"{self.define(variables, lines)}({variables})"

    def solved(self, term: Term, solve: Callable[[dict[Var, Any]], Any]) -> str:
        """An expression that hands the values of the term's free variables to a Python function."""
        variables = free_variables(term)
        run = self.constant(lambda *values: solve(dict(zip(variables, values, strict=True))))
        return f"{run}({self.listed(variables)})"

    def define(self, parameters: str, lines: Iterable[str]) -> str:
        name = self.fresh("f")
        self._sources.append("\n    ".join([f"def {name}({parameters}):", *lines]))
        return name

    def defined(self, name: str) -> Callable[..., Any]:
        source, self._sources = "\n".join(self._sources), []
        exec(_compiled(source), self._names)
        function: Callable[..., Any] = self._names[name]
        return function

    def argument(self, node: Term, position: int, domain: Domain, inside: bool) -> Code:
        """Code for a child of the node, which also checks that its value is in the domain."""
        term = children(node)[position]
        code = self.code(term, inside)
        if not (domain.whole or domain.never_zero or domain.least is not None):
            return code
        if (domain is Domain.INTEGER and code.integer) or (isinstance(term, Num) and domain.holds(term.value)):
            return code
        if (check := domain.name.lower()) in METHODS:
            text = f"{check}({code.text}, {self.site(node, position)})"
        else:
            text = f"admitted({code.text}, {self.site(node, position)}, {self.constant(domain)})"
        if domain is Domain.NONZERO and isinstance(term, Var):
            text = f"({code.text} or {text})"
        return Code(text, code.integer or domain.whole, code.degree, True, code.nesting + 1)

    def passed(self, node: Term, args: Sequence[Code], sorts: Sequence[Sort]) -> list[str]:
        """The code of the node's children, each with a check that its value is of the sort that is asked of it."""
        texts = []
        for position, (term, code, sort) in enumerate(zip(children(node), args, sorts, strict=True)):
            if sort in _CHECKS and not (code.integer and sort is not Scalar.NAT):
                texts.append(f"{_CHECKS[sort]}({code.text}, {self.site(node, position)})")
            elif not is_number(sort) and not within(term.sort, sort):
                texts.append(f"of_sort({code.text}, {self.site(node, position)}, {self.constant(sort)})")
            else:
                texts.append(code.text)
        return texts
