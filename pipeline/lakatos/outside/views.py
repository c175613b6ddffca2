"""What a prover or conjecturer from outside sees. It is all text, so that our terms are no part of the public API."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from lakatos.conjecture.protocol import World
from lakatos.errors import InputError
from lakatos.kernel.lowering import lower
from lakatos.kernel.plain import definitions, distinct_names, plain
from lakatos.kernel.terms import Function, Term, functions_used
from lakatos.kernel.translator import lean, state
from lakatos.language.lifting import lift
from lakatos.language.read.parser import read
from lakatos.prove.proof.steps import written
from lakatos.prove.protocol import Session


@dataclass(frozen=True, kw_only=True)
class Goal:
    """What a prover is asked to prove. It answers with tactic blocks for `statement`."""

    claim: str
    """In the claim language."""
    definitions: str
    """The `def` lines that `claim` needs."""
    statement: str
    """In Lean, as read inside `namespace Lakatos`."""
    lean_definitions: str
    """The Lean definitions that `statement` needs."""
    premises: Mapping[str, str]
    """The Lean statements of theorems that a proof may cite, by name, the most relevant first."""
    check: Callable[[str], str | None] = field(repr=False, compare=False)
    """Runs a proof. Gives Lean's error, which shows any goals that are left, or `None` if there is none."""


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """One theory at the start of a round, in the claim language. A conjecturer answers with claims."""

    concepts: Sequence[str]
    """The names of the functions to explore. There are none in plain arithmetic."""
    definitions: str
    theorems: Sequence[str]
    refuted: Sequence[tuple[str, Mapping[str, str]]]
    """Each claim with its counterexample, which is empty unless it is rational."""
    open: Sequence[str]
    round: int
    """How many rounds the theory has had before."""
    seed: int


@dataclass(frozen=True)
class Vocabulary:
    """The defined functions of some terms, each under a name of its own."""

    names: Mapping[Function, str]

    @staticmethod
    def of(*terms: Term, first: Sequence[Function] = ()) -> Vocabulary:
        own = [*first, *functions_used(*terms)]
        names = distinct_names(own)
        for function in first:  # the user's names must not pass to functions that these rest on
            if names[function] != function.name:
                holder = next(each for each, name in names.items() if name == function.name)
                names[holder], names[function] = names[function], function.name
        return Vocabulary(names)

    @property
    def definitions(self) -> str:
        return definitions(self.names, self.names)

    def read(self, text: str, *, defining: bool = False) -> Term:
        """One claim that Lean can be given. Unless `defining`, it may call no function but these."""
        known = {name: function for function, name in self.names.items()}
        claims = read(text, known=known).claims
        if len(claims) != 1:
            raise InputError(f"expected one claim, but found {len(claims) or 'none'}")
        if not defining and any(function not in self.names for function in functions_used(claims[0].formula)):
            raise InputError("a claim is wanted, and no definition")
        lower(claims[0].formula)
        return claims[0].formula


def tactic_block(text: str) -> str:
    """A proof as people write it, in the form that the gate takes: with no `by` and no indentation of its own."""
    text = re.sub(r"\A\s*by(?=\s)", lambda by: by[0][:-2] + "  ", text.replace("\r\n", "\n").expandtabs(2))
    return dedent(text).strip("\n").rstrip()


def goal_view(goal: Term, session: Session) -> Goal:
    claim, statement = lift(goal), state(goal)
    vocabulary = Vocabulary.of(claim)

    def check(proof: str) -> str | None:
        outcome = session.check(goal, written(goal, tactic_block(proof)))
        return None if outcome.ok else outcome.error

    return Goal(
        claim=plain(claim, vocabulary.names),
        definitions=vocabulary.definitions,
        statement=statement.text,
        lean_definitions="\n\n".join(definition.text for definition in statement.definitions),
        premises={premise.name: lean(premise.statement) for premise in session.premises(goal)},
        check=check,
    )


def world_view(world: World) -> tuple[Snapshot, Vocabulary]:
    claims = (*world.theorems, *(each.claim for each in world.refuted), *world.open)
    vocabulary = Vocabulary.of(*claims, first=[each for each in world.concepts if isinstance(each, Function)])
    names = vocabulary.names
    snapshot = Snapshot(
        concepts=tuple(each if isinstance(each, str) else names[each] for each in world.concepts),
        definitions=vocabulary.definitions,
        theorems=tuple(plain(claim, names) for claim in world.theorems),
        refuted=tuple(
            (plain(each.claim, names), {name: str(value) for name, value in each.counterexample})
            for each in world.refuted
        ),
        open=tuple(plain(claim, names) for claim in world.open),
        round=world.round,
        seed=world.seed,
    )
    return snapshot, vocabulary
