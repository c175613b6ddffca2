"""From a goal to a proof: quantifiers are opened by tactics, and what is left is refuted by one certificate."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from lakatos.algebra.ring import TooLargeError
from lakatos.budget import BudgetSpentError, Meter
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    fresh,
    is_indexed,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.prove.inequalities import certificate
from lakatos.prove.inequalities.cases import absurdity
from lakatos.prove.inequalities.instances import ROUNDS, instances
from lakatos.prove.inequalities.laws import laws
from lakatos.prove.inequalities.reification import CONNECTIVES, Hypothesis, Reifier, atoms
from lakatos.prove.inequalities.sums import termwise
from lakatos.prove.inequalities.system import Setting
from lakatos.prove.script import block, bullet, have

_WORK_ON_A_TERM = 2000


def prove(goal: Term, meter: Meter, work: float, *, termwise: bool = True) -> str | None:
    """Tactics for a closed total goal, found with at most this much of the meter's work. Lean has yet to see them."""
    return _Context(meter, map("h{}".format, itertools.count(1)), termwise=2 * termwise).within(work, goal)


def _structured(formula: Term) -> bool:
    """Whether tactics must take it apart."""
    if isinstance(formula, Op) and formula.name in CONNECTIVES:
        return any(map(_structured, formula.args))
    return isinstance(formula, Quantified | If)


@dataclass(frozen=True)
class _Context:
    meter: Meter
    names: Iterator[str]
    variables: tuple[Var, ...] = ()
    plain: tuple[Hypothesis, ...] = ()
    universal: tuple[Hypothesis, ...] = ()
    termwise: int = 2
    """How deep into nested sums bounds on the terms are sought."""

    def within(self, work: float, goal: Term) -> str | None:
        meter = Meter(self.meter.deadline, min(work, self.meter.work_left), self.meter)
        with suppress(BudgetSpentError, TooLargeError, TooCostlyError, RecursionError):
            return replace(self, meter=meter).show(goal, ())
        self.meter.check()
        return None

    def show(self, goal: Term, waiting: Sequence[Hypothesis]) -> str | None:
        """Tactics for the goal. The `waiting` hypotheses have yet to be taken apart."""
        match goal:
            case Quantified("forall", var, body):
                inner, new = self._binding(var)
                return _introducing(variable(new), inner.show(substitute(body, {var: new}), waiting))
            case Op("implies" | "not", (premise, *rest)):
                name = next(self.names)
                return _introducing(name, self.show(rest[0] if rest else FALSE, [*waiting, Hypothesis(premise, name)]))
            case Op("and", (a, b)) if _structured(goal):
                name, first = next(self.names), self.show(a, waiting)
                second = first and self.show(b, [*waiting, Hypothesis(a, name)])
                return first and second and block(have(name, a, first), f"refine ⟨{name}, ?_⟩", second)
            case Op("iff", (a, b)):
                first = self.show(op("implies", a, b), waiting)
                second = first and self.show(op("implies", b, a), waiting)
                return first and second and block("constructor", bullet(first), bullet(second))
            case Op("false"):
                return self._refute(waiting)
        name = next(self.names)
        proof = self._refute([*waiting, Hypothesis(op("not", goal), name)])
        return proof and block(f"refine Classical.byContradiction fun {name} => ?_", proof)

    def _binding(self, var: Var) -> tuple[_Context, Var]:
        new = fresh(var, self.variables)
        return replace(self, variables=(*self.variables, new)), new

    def _refute(self, waiting: Sequence[Hypothesis]) -> str | None:
        if not waiting:
            return self._instantiated()
        first, *rest = waiting
        formula, proof = first.formula, first.proof
        match formula:
            case Op("prime", (p,)):
                return self._refute([Hypothesis(op("le", 2, p), f"({proof}).1"), *rest])
            case _ if not _structured(formula) and not _primes(formula):
                return replace(self, plain=(*self.plain, first))._refute(rest)
            case Op("and", (a, b)):
                return self._refute([Hypothesis(a, f"({proof}).1"), Hypothesis(b, f"({proof}).2"), *rest])
            case Quantified("exists", var, body):
                (inner, new), name = self._binding(var), next(self.names)
                tail = inner._refute([Hypothesis(substitute(body, {var: new}), name), *rest])
                return tail and block(f"have ⟨{variable(new)}, {name}⟩ := {proof}", tail)
            case Op("or", (a, b)):
                name = next(self.names)
                left = self._refute([Hypothesis(a, name), *rest])
                right = left and self._refute([Hypothesis(b, name), *rest])
                cases = f"refine Or.elim {proof} (fun {name} => ?_) (fun {name} => ?_)"
                return left and right and block(cases, bullet(left), bullet(right))
        if pushed := _pushed(formula):
            name = next(self.names)
            tail = self._refute([Hypothesis(pushed[0], name), *rest])
            return tail and block(f"have {name} := {pushed[1]} {proof}", tail)
        return replace(self, universal=(*self.universal, first))._refute(rest)

    def _instantiated(self) -> str | None:
        """First without the universal hypotheses, then with instances of them."""
        context, seen = [hypothesis.formula for hypothesis in self.plain], set()
        for round in range(-1, ROUNDS if self.universal else 0):
            found = [new for each in self.universal if round >= 0 for new in instances(each, context, round)]
            formulas = tuple(new.formula for new in found)
            if formulas not in seen:
                seen.add(formulas)
                share = self.meter.share(1 / (ROUNDS - round) if self.universal else 1)
                with suppress(BudgetSpentError):
                    if proof := replace(self, meter=share)._certified([*self.plain, *found]):
                        return proof
                self.meter.check()
        return None

    def _certified(self, hypotheses: Sequence[Hypothesis]) -> str | None:
        formulas = [hypothesis.formula for hypothesis in hypotheses]
        known = laws(formulas)
        if proof := self._by_certificate([*known, *hypotheses]):
            return proof
        if not self.termwise or not any(is_indexed(a) for h in (*known, *hypotheses) for a in atoms(h.formula)):
            return None
        simple = tuple(h for h in self.plain if not any(isinstance(n, Binder | Call) for n in subterms(h.formula)))
        inside = replace(self, plain=simple, universal=(), termwise=self.termwise - 1)
        more = laws(formulas, partial(termwise, partial(inside.within, _WORK_ON_A_TERM)))
        return self._by_certificate([*more, *hypotheses]) if len(more) > len(known) else None

    def _by_certificate(self, hypotheses: Sequence[Hypothesis]) -> str | None:
        reifier = Reifier(hypothesis.formula for hypothesis in hypotheses)
        unknowns = list(enumerate(reifier.ring.atoms))
        setting = Setting(
            self.meter,
            integers=frozenset(index for index, atom in unknowns if atom.sort is Scalar.INT),
            quotients=frozenset(index for index, atom in unknowns if _is_quotient(atom)),
        )
        setting.spend(5 * len(hypotheses))
        given = [(reifier.given(hypothesis.formula), hypothesis) for hypothesis in hypotheses]
        required, optional = ([f for f, hypothesis in given if hypothesis.optional == flag] for flag in (False, True))
        found = absurdity(required, optional, setting)
        steps = {formula.step: hypothesis for formula, hypothesis in given}
        return certificate.proof(found.step, steps, reifier.ring, self.names) if found else None


def _introducing(name: str, proof: str | None) -> str | None:
    if proof is None:
        return None
    return (
        f"intro {name} {proof.removeprefix('intro ')}" if proof.startswith("intro ") else block(f"intro {name}", proof)
    )


def _primes(formula: Term) -> bool:
    return isinstance(formula, Op) and (
        formula.name == "prime" or (formula.name == "and" and any(map(_primes, formula.args)))
    )


def _is_quotient(atom: Term) -> bool:
    return isinstance(atom, Op) and (atom.name == "div" or (atom.name == "zpow" and isinstance(atom.args[1], Num)))


def _pushed(formula: Term) -> tuple[Term, str] | None:
    """An equivalent formula whose head is nearer to `and`, `or` or `exists`, with the lemma that gives it."""
    match formula:
        case Op("implies", (a, b)):
            return op("or", op("not", a), b), "Inequalities.not_or_of_imp"
        case Op("iff", (a, b)):
            return op("and", op("implies", a, b), op("implies", b, a)), "iff_def.1"
        case If(c, a, b):
            return op("and", op("implies", c, a), op("implies", op("not", c), b)), "Inequalities.ite_iff.1"
        case Op("not", (Op("not", (a,)),)):
            return a, "Classical.not_not.1"
        case Op("not", (Op("and", (a, b)),)):
            return op("or", op("not", a), op("not", b)), "Classical.not_and_iff_not_or_not.1"
        case Op("not", (Op("or", (a, b)),)):
            return op("and", op("not", a), op("not", b)), "not_or.1"
        case Op("not", (Op("implies", (a, b)),)):
            return op("and", a, op("not", b)), "Classical.not_imp.1"
        case Op("not", (Quantified("forall", var, body),)):
            return Quantified("exists", var, op("not", body)), "Classical.not_forall.1"
        case Op("not", (Op("iff") | If() as inner,)) if equivalent := _pushed(inner):
            return op("not", equivalent[0]), f"mt {equivalent[1].removesuffix('.1')}.2"
    return None
