"""Composing tactic text. A block has no indentation of its own; these functions indent what they nest."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import indent

from lakatos.kernel.terms import Term, Var
from lakatos.kernel.translator import argument, lean, variable
from lakatos.language.sequent import Sequent


def block(*steps: str) -> str:
    """The steps that are not empty, one after another."""
    return "\n".join(step for step in steps if step)


def by(proof: str) -> str:
    """A proof as a term, to end a line with."""
    return f"by\n{indent(proof, '  ')}" if "\n" in proof else f"by {proof}"


def have(name: str, goal: Term, proof: str) -> str:
    return f"have {name} : {lean(goal)} := {by(proof)}"


def bullet(proof: str) -> str:
    """The proof of the first of several goals."""
    return "· " + indent(proof, "  ")[2:]


def hypothesis_names(sequent: Sequent, prefix: str = "h") -> tuple[str, ...]:
    return tuple(f"{prefix}{index}" for index in range(1, len(sequent.hypotheses) + 1))


def binder_names(sequent: Sequent, prefix: str = "h") -> tuple[str, ...]:
    """The names that `intro` gives: variables keep theirs, and hypotheses are `h1`, `h2`, …"""
    hypotheses = iter(hypothesis_names(sequent, prefix))
    return tuple(variable(binder) if isinstance(binder, Var) else next(hypotheses) for binder in sequent.binders)


def intro(sequent: Sequent, prefix: str = "h") -> str:
    """The step that leaves the sequent's conclusion as the goal; empty if there is nothing to introduce."""
    return " ".join(["intro", *binder_names(sequent, prefix)]) if sequent.binders else ""


def applied(name: str, args: Iterable[Term | str]) -> str:
    """A lemma applied to total terms, and to text such as `h1` or `(by omega)`."""
    return " ".join([name, *(arg if isinstance(arg, str) else argument(arg) for arg in args)])
