"""A tree of steps as a block of Lean tactics.

A fact is written where it is cited if it is short. Otherwise it gets a `have` before the step that cites it or, if
several branches do, before they part.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import assert_never

from lakatos.kernel.sorts import is_number
from lakatos.kernel.terms import Op, Quantified, Term, Var, free_variables, size
from lakatos.kernel.translator import argument, lean, type_name, variable
from lakatos.prove.proof.layout import WIDTH, bullet, indented, unbroken, wrapped
from lakatos.prove.proof.order import in_order
from lakatos.prove.proof.reasons import Kind
from lakatos.prove.proof.steps import (
    Application,
    Argument,
    Assumption,
    Cases,
    Code,
    Instance,
    Intro,
    Part,
    Proof,
    Stated,
    Substitution,
    Tactic,
    all_steps,
    arguments,
    branches,
    children,
    kept,
    premises,
)

_LONGEST_CITATION = 70
_LONGEST_REPEATED = 24
_LONGEST_UNTYPED = 40
"""An equation with more nodes is cheaper to elaborate as `typed%`."""
_MOST_STEPS_WITH_HAVE = 150
"""A longer proof says `fact` for `have`, which spares Lean the copying of earlier proofs (`Facts.lean`)."""


def tactics(proof: Proof) -> str:
    """The text of a proof of a closed statement, without its `by`."""
    if isinstance(proof, Tactic) and proof.reason.kind is Kind.OUTSIDE:
        return proof.code.template.format(*proof.code.args)
    return wrapped(_Printer(proof).block(proof, _Scope()))


@dataclass(frozen=True)
class _Citation:
    text: str
    is_atom: bool = True
    is_named: bool = True
    """Lean knows its statement."""
    is_in_sight: bool = False
    """Automation finds it among the hypotheses."""

    @property
    def atom(self) -> str:
        return self.text if self.is_atom else f"({self.text})"


@dataclass
class _Scope:
    variables: frozenset[Var] = frozenset()
    cited: dict[Proof, _Citation] = field(default_factory=dict)

    def inner(self, *new: Var) -> _Scope:
        """What was said of an earlier variable of the same name does not hold of a new one."""
        hidden = {var for var in self.variables if any(var.name == other.name for other in new)}
        cited = {fact: text for fact, text in self.cited.items() if not hidden or hidden.isdisjoint(fact.free)}
        return _Scope(self.variables.difference(hidden).union(new), cited)

    def admits(self, fact: Proof) -> bool:
        return all(needed in (self.variables if isinstance(needed, Var) else self.cited) for needed in fact.free)


class _Printer:
    def __init__(self, root: Proof) -> None:
        self._names = map("h{}".format, itertools.count(1))
        steps = all_steps(root)
        self._have = "have" if len(steps) <= _MOST_STEPS_WITH_HAVE else "fact"
        self._uses = Counter(child for step in steps for child in children(step))
        self._stated = {fact for step in steps for fact in _to_be_stated(step)}
        stating = (step for step in steps if isinstance(step, Application) and step.states_premises)
        self._spelled_out = {
            fact for step in stating for fact in premises(step) if self._uses[fact] == 1
        } - self._stated

    def block(self, step: Proof, scope: _Scope) -> list[str]:
        """Tactics that prove the step's statement. The facts that they name are added to the scope."""
        if step in scope.cited:
            return [f"exact {scope.cited[step].text}"]
        lines = self._facts([*self._common(step, scope), *premises(step)], scope)
        match step:
            case Assumption():
                raise ValueError(f"nothing binds the assumption {lean(step.statement)}")
            case Part() | Instance() | Application():
                return [*lines, *_lines("exact " + self._term(step, scope).text)]
            case Tactic():
                return [*lines, *self._tactic(step, scope)]
            case Intro():
                return self._intro(step, scope)
            case Cases():
                return [*lines, *self._cases(step, scope)]
            case Substitution():
                if step.equation is not None:
                    lines.append(f"obtain rfl : {lean(step.equation.statement)} := {scope.cited[step.equation].text}")
                return [*lines, *self._substituted(step, scope)]
            case _:
                assert_never(step)

    def _common(self, step: Proof, scope: _Scope) -> list[Proof]:
        """The facts that hold here and that more than one branch, or premise, rests on."""
        parts = [*(((), fact) for fact in premises(step)), *branches(step)]
        if len(parts) < 2:
            return []
        counts = Counter(fact for bound, proof in parts for fact in self._shared(proof, set(bound), scope))
        return [fact for fact, count in counts.items() if count > 1]

    def _shared(self, root: Proof, bound: set[Var | Assumption], scope: _Scope) -> list[Proof]:
        found, seen, pending = [], set(), [root]
        while pending:
            step = pending.pop()
            if step in seen or step in scope.cited:
                continue
            seen.add(step)
            is_shared = self._uses[step] > 1 and bound.isdisjoint(step.free) and scope.admits(step)
            if is_shared:
                found.append(step)
            bound.update(binder for binders, _ in branches(step) for binder in binders)
            pending += premises(step) if is_shared else children(step)
        return found

    def _facts(self, wanted: list[Proof], scope: _Scope) -> list[str]:
        """Makes each fact citable, after those that it cites in turn."""
        lines: list[str] = []
        for fact in in_order(wanted, premises, scope.cited):
            citation = self._citation(fact, scope)
            if citation is not None and self._may_stand_in_place(fact, citation):
                scope.cited[fact] = replace(citation, is_atom=True) if fact in self._spelled_out else citation
                continue
            proof = self.block(fact, scope.inner())
            name = next(self._names)
            head = f"{'note' if fact.is_note else self._have} {name} : {_spelled(fact.statement)} :="
            if isinstance(fact, Part | Instance | Application) and not fact.is_note:
                lines += _lines(f"{head} {self._term(fact, scope).text}")
            elif len(proof) == 1 and len(head) + len(proof[0]) < WIDTH - 16:
                lines.append(f"{head} {unbroken('by ' + proof[0])}")
            else:
                lines += [f"{head} by", *indented(proof)]
            scope.cited[fact] = _named(fact, name)
        return lines

    def _may_stand_in_place(self, fact: Proof, citation: _Citation) -> bool:
        if citation.is_named:
            return True
        longest = _LONGEST_REPEATED if self._uses[fact] > 1 else _LONGEST_CITATION
        fits = fact in self._spelled_out or len(citation.text) <= longest
        return fits and fact not in self._stated and "\n" not in citation.text

    def _citation(self, fact: Proof, scope: _Scope) -> _Citation | None:
        """The fact as a term, if it can be one."""
        if isinstance(fact, Part | Instance | Application):
            return self._term(fact, scope)
        if isinstance(fact, Tactic) and not fact.then and len(lines := self._tactic(fact, scope)) == 1:
            return _Citation(unbroken(f"by {lines[0]}"), is_atom=False, is_named=False)
        return None

    def _term(self, step: Part | Instance | Application, scope: _Scope) -> _Citation:
        match step:
            case Part(_, whole, side):
                cited = scope.cited[whole]
                return _Citation(f"{cited.text}.{side}", is_in_sight=cited.is_in_sight and _is_conjunction(whole))
            case Instance(_, general, args):
                text = " ".join(self._argument(arg, scope) for arg in (general, *args))
                return _Citation(text, is_atom=False, is_named=False)
            case Application():
                text = self._argument(step.code, scope)
                is_atom = " " not in text or step.code.template == "⟨{}, {}⟩"
                return _Citation(text, is_atom, is_named=step.reason.kind is Kind.THEOREM and is_atom)
            case _:
                assert_never(step)

    def _argument(self, arg: Argument, scope: _Scope) -> str:
        match arg:
            case str():
                return arg
            case int():
                return str(arg) if arg >= 0 else f"({arg})"
            case list():
                return f"[{', '.join(self._member(member, scope) for member in arg)}]"
            case Code(template, args):
                return template.format(*(self._argument(inner, scope) for inner in args))
            case Stated(proof):
                return scope.cited[proof].atom
        return scope.cited[arg].atom if isinstance(arg, Proof) else argument(arg)

    def _member(self, member: Argument, scope: _Scope) -> str:
        if isinstance(member, str | int | list | Code | Stated | Proof):
            return self._argument(member, scope)
        return lean(member)

    def _tactic(self, step: Tactic, scope: _Scope) -> list[str]:
        hidden = [scope.cited[fact] for fact in dict.fromkeys(step.given) if not scope.cited[fact].is_in_sight]
        lines = [f"have := {citation.text}" for citation in hidden]
        lines += _lines(self._argument(step.code, scope))
        rest = []
        for subgoal in step.then:
            if isinstance(subgoal, Stated):
                rest.append([f"show {lean(subgoal.proof.statement)}", *self.block(subgoal.proof, scope.inner())])
            else:
                rest.append(self.block(subgoal, scope.inner()))
        return [*lines, *_in_turn(rest)]

    def _intro(self, step: Intro, scope: _Scope) -> list[str]:
        binders, proof = list(step.binders), step.proof
        while isinstance(proof, Intro) and self._uses[proof] == 1:
            binders, proof = [*binders, *proof.binders], proof.proof
        if isinstance(proof, Instance):
            last = binders[-len(proof.args) :]
            if last == list(proof.args) and proof.general.free.isdisjoint(last):
                binders, proof = binders[: -len(last)], proof.general  # they would only be handed on
        inner = scope.inner(*(binder for binder in binders if isinstance(binder, Var)))
        names = [variable(each) if isinstance(each, Var) else self._name(each, proof, inner) for each in binders]
        opening = [" ".join(["intro", *names])] if names else []
        return [*opening, *self.block(proof, inner)]

    def _name(self, assumption: Assumption, within: Proof, scope: _Scope) -> str:
        if assumption not in within.free:
            return "_"
        name = next(self._names)
        scope.cited[assumption] = _named(assumption, name)
        return name

    def _cases(self, step: Cases, scope: _Scope) -> list[str]:
        if step.alternatives is None:
            name, rest = next(self._names), []
            for assumption, proof in step.cases:
                inner = scope.inner()
                inner.cited[assumption] = _named(assumption, name)
                rest.append(self.block(proof, inner))
            return [f"by_cases {name} : {lean(step.cases[0][0].statement)}", *_in_turn(rest)]
        patterns, rest = [], []
        for assumption, proof in step.cases:
            inner = scope.inner(*step.witnesses)
            if isinstance(proof, Substitution) and _only_substitutes(proof, assumption, inner):
                patterns.append("rfl")
                rest.append(self._substituted(proof, inner))
            else:
                patterns.append(self._name(assumption, proof, inner))
                rest.append(self.block(proof, inner))
        pattern = " | ".join(patterns)
        if step.witnesses:
            pattern = f"⟨{', '.join(map(variable, step.witnesses))}, {pattern}⟩"
        cited = scope.cited[step.alternatives]
        if cited.is_named:
            opening = f"obtain {pattern} := id {cited.text}"  # without `id`, it would be cleared
        else:
            opening = f"obtain {pattern} : {lean(step.alternatives.statement)} := {cited.text}"
        return [opening, *_in_turn(rest)]

    def _substituted(self, step: Substitution, scope: _Scope) -> list[str]:
        """Lean has rewritten the hypotheses, and kept their names."""
        gone = [] if step.equation is None else free_variables(step.equation.statement)[-1:]
        inner = scope.inner(*gone)
        inner.variables = inner.variables.difference(gone)
        inner.cited.update({new: scope.cited[old] for old, new in step.restated if new in step.proof.free})
        return self.block(step.proof, inner)


def _spelled(statement: Term) -> str:
    """Its text, with the type of a long equation at its end made known."""
    text, last = lean(statement), statement
    while isinstance(last, Quantified) or (isinstance(last, Op) and last.name == "implies"):
        last = last.body if isinstance(last, Quantified) else last.args[1]
    match last:
        case Op("eq" | "ne", (left, _)) if is_number(left.sort) and size(last) > _LONGEST_UNTYPED:
            if text.endswith(equation := lean(last)):
                return f"{text.removesuffix(equation)}typed% {type_name(left.sort)}, {equation}"
    return text


def _named(fact: Proof, name: str) -> _Citation:
    return _Citation(f"{name}.1") if fact.is_note else _Citation(name, is_in_sight=True)


def _to_be_stated(step: Proof) -> Iterator[Proof]:
    """The premises that Lean must know by their statements."""
    match step:
        case Part(_, whole):
            yield whole
        case Instance(_, general):
            yield general
        case Substitution():
            yield from kept(step)
        case Application() | Tactic():
            yield from (arg.proof for arg in arguments(step.code) if isinstance(arg, Stated))
            yield from step.given if isinstance(step, Tactic) else ()


def _only_substitutes(step: Substitution, assumption: Assumption, scope: _Scope) -> bool:
    """Whether the pattern `rfl` can do for the step."""
    named = (fact in scope.cited and scope.cited[fact].is_named for fact in kept(step))
    return step.equation is assumption and all(named)


def _is_conjunction(fact: Proof) -> bool:
    return getattr(fact.statement, "name", None) == "and"


def _lines(text: str) -> list[str]:
    """Code that has its own layout keeps it."""
    if "\n" not in text:
        return [text]
    return [unbroken(line) for line in text.splitlines()]


def _in_turn(proofs: list[list[str]]) -> list[str]:
    return proofs[0] if len(proofs) == 1 else [line for proof in proofs for line in bullet(proof)]
