"""Inequalities in an integer that powers, factorials, sums or recurrences depend on: induction from a threshold.

The step is a polynomial inequality in those terms, which `goals.prove` settles. If it holds only from some point on,
the cases before that point are proved one by one. A bound on a convergent sum or product that is too weak to carry an
induction is first strengthened by an estimate of the tail.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from lakatos.algebra.ring import cast, normal
from lakatos.evaluate.algebraic import between
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.casts import widened
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import (
    Binder,
    Call,
    Num,
    Op,
    Span,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    implication,
    is_indexed,
    number,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.protocol import Session
from lakatos.prove.script import applied, binder_names, block, have, hypothesis_names, intro
from lakatos.prove.unfolding import recurrence

_GROWING = ("ipow", "zpow", "factorial", "fib", "lucas", "binomial")
_DELAYS = (1, 2, 3, 4, 6, 9, 14, 20, 30)
_WORK_ON_A_STEP = 8000
_HIGHEST_ORDER = 4


def proofs(goal: Term, session: Session) -> Iterator[str]:
    sequent = Sequent.of(goal)
    parts = operands("and", sequent.conclusion)
    if not any(_indices(part, sequent) for part in parts) or conjunction(parts) != sequent.conclusion:
        return
    if not session.plausible(goal):
        return
    if whole := _by_induction(sequent, session):
        yield whole
    elif len(parts) > 1:
        steps = []
        for count, part in enumerate(parts):
            each = Sequent(sequent.binders, part)
            proof = prove(each.statement, session.meter, _WORK_ON_A_STEP) or _by_induction(each, session)
            if proof is None:
                return
            steps.append(have(f"h_part{count}", each.statement, proof))
        uses = (applied(f"h_part{count}", binder_names(sequent)) for count in range(len(parts)))
        yield block(*steps, intro(sequent), f"exact ⟨{', '.join(uses)}⟩")


def _indices(conclusion: Term, sequent: Sequent) -> list[Var]:
    """The integers on which a growing term of an inequality depends."""
    found: list[Var] = []
    for part in operands("and", conclusion):
        for node in subterms(part) if isinstance(part, Op) and part.name in ("lt", "le") else ():
            match node:
                case Op("ipow" | "zpow", (_, index)) | Binder("sum" | "prod", _, Span(_, index)):
                    found += free_variables(index)
                case Op(name, args) if name in _GROWING:
                    found += free_variables(args[0])
                case Call():
                    found += free_variables(node)
    return [var for var in dict.fromkeys(found) if var.sort is Scalar.INT and var in sequent.variables]


def _start(n: Var, sequent: Sequent) -> Term | None:
    """A lower bound among the hypotheses: another variable's if there is one, else the greatest numeral."""
    numerals, others = [], []
    for part in (part for hypothesis in sequent.hypotheses for part in operands("and", hypothesis)):
        match part:
            case Op("le" | "lt" as name, (low, high)) if high == n and n not in free_variables(low) != ():
                others.append(low + 1 if name == "lt" else low)
            case Op("le" | "lt" as name, (low, high)) if free_variables(part) == (n,) and low.sort is Scalar.INT:
                form = linear_form(high - low)
                if set(form) <= {n, None} and form.get(n, 0) > 0:
                    numerals.append(math.ceil((int(name == "lt") - form.get(None, 0)) / Fraction(form[n])))
    return others[0] if others else Num(max(numerals)) if numerals else None


def _order(conclusion: Term) -> int:
    """How far back the recurrences in it reach."""
    orders = [1]
    for node in subterms(conclusion):
        if isinstance(node, Call) and (found := recurrence(node.function)):
            orders.append(found.order)
        orders += [2] * (isinstance(node, Op) and node.name in ("fib", "lucas"))
    return min(max(orders), _HIGHEST_ORDER)


def _by_induction(sequent: Sequent, session: Session) -> str | None:
    for n in _indices(sequent.conclusion, sequent):
        if (start := _start(n, sequent)) is not None:
            others = tuple(var for var in sequent.variables if var != n)
            claim = _Claim(n, others, implication(sequent.hypotheses, sequent.conclusion), session)
            order = _order(sequent.conclusion)
            if found := claim.from_threshold(start, order) or claim.by_tail(start) or claim.by_signs(start, order):
                ending = applied("h_all", [*others, n, "(by omega)", *hypothesis_names(sequent)])
                return block(have("h_all", claim.onwards(start), found), intro(sequent), f"exact {ending}")
    return None


@dataclass(frozen=True)
class _Claim:
    """A `statement` about `n`, with `others` as its parameters. The methods give proofs of `onwards(start)`."""

    n: Var
    others: tuple[Var, ...]
    statement: Term
    session: Session
    termwise: bool = True

    def at(self, index: Term) -> Term:
        return substitute(self.statement, {self.n: index})

    def onwards(self, start: Term, *premises: Term, conclusion: Term | None = None) -> Term:
        inner = implication([op("le", start, self.n), *premises], conclusion or self.statement)
        return forall([*self.others, self.n], inner)

    def from_threshold(self, start: Term, order: int) -> str | None:
        for reach in dict.fromkeys((order, 1)) if order > 1 else (1,):
            if step := self._step(start, reach):
                return self._inductive(start, reach, step)
        for reach in dict.fromkeys((order, 1)) if isinstance(start, Num) else ():
            assert isinstance(start, Num)
            if self._step(Num(start.value + _DELAYS[-1]), reach):
                for later in (Num(start.value + delay) for delay in _DELAYS):
                    if step := self._step(later, reach):
                        return self._with_early_cases(start, later, self._inductive(later, reach, step))
        return None

    def by_tail(self, start: Term) -> str | None:
        if self.others or not isinstance(start, Num):
            return None
        for later in (Num(max(start.value, 0) + delay) for delay in (0, *_DELAYS)):
            for stronger in _strengthenings(Sequent.of(self.statement).conclusion, self.n, later.value):
                if proof := self._through(stronger, later, 1):
                    return self._with_early_cases(start, later, proof)
        return None

    def by_signs(self, start: Term, order: int) -> str | None:
        """Carry along that the defined functions are positive, or not negative."""
        conclusion = Sequent.of(self.statement).conclusion
        calls = [node for node in subterms(conclusion) if isinstance(node, Call) and node.function.measure]
        known = {self.n, *self.others}
        calls = [
            call for call in dict.fromkeys(calls) if call.sort is not Scalar.PROP and known >= set(free_variables(call))
        ]
        for name in ("lt", "le") if calls else ():
            stronger = conjunction([*(op(name, 0, call) for call in calls), conclusion])
            stronger = implication(Sequent.of(self.statement).hypotheses, stronger)
            if proof := self._through(stronger, start, order):
                return proof
        return None

    def _through(self, stronger: Term, start: Term, reach: int) -> str | None:
        claim, suffices = _Claim(self.n, self.others, stronger, self.session, False), self.onwards(start, stronger)
        step = self.session.plausible(claim.onwards(start)) and claim._step(start, reach)
        strong = step and claim._inductive(start, reach, step)
        if not strong or not (weaken := prove(suffices, self.session.meter, _WORK_ON_A_STEP)):
            return None
        opening, names = self._opening()
        steps = have("h_strong", claim.onwards(start), strong), have("h_weak", suffices, weaken)
        return block(*steps, opening, f"exact fun _ h => h_weak{names} _ h (h_strong{names} _ h)")

    def _run(self, index: Term, count: int) -> list[Term]:
        """The statement at `index`, `index + 1`, `index + 1 + 1`, and so on."""
        return [self.at(index), *self._run(index + 1, count - 1)] if count else []

    def _step_goal(self, start: Term, reach: int) -> Term:
        *before, last = self._run(self.n, reach + 1)
        return self.onwards(start, *before, conclusion=last)

    def _step(self, start: Term, reach: int) -> str | None:
        goal = self._step_goal(start, reach)
        return prove(goal, self.session.meter, _WORK_ON_A_STEP, termwise=self.termwise)

    def _cases(self, statements: Sequence[Term]) -> list[str] | None:
        """`h_case0`, `h_case1`, and so on."""
        steps = []
        for count, goal in enumerate(forall(self.others, statement) for statement in statements):
            proof = prove(goal, self.session.meter, _WORK_ON_A_STEP) or self.session.prove(goal)
            if proof is None:
                return None
            steps.append(have(f"h_case{count}", goal, proof))
        return steps

    def _opening(self) -> tuple[str, str]:
        names = "".join(f" {variable(var)}" for var in self.others)
        return f"intro{names}" if names else "", names

    def _motive(self, statement: Term) -> str:
        return f"(P := fun {variable(self.n)} : Int => {lean(statement)})"

    def _inductive(self, start: Term, reach: int, step: str) -> str | None:
        """The induction carries the statement at `reach` neighbouring places."""
        if (cases := self._cases(self._run(start, reach))) is None:
            return None
        opening, names = self._opening()
        held = [f"ih{count}" for count in range(reach)]
        bases = [f"h_case{count}{names}" for count in range(reach)]
        if reach == 1:
            ending = applied(
                "induction_from", [self._motive(self.statement), start, f"({bases[0]})", f"(h_step{names})"]
            )
        else:
            following = ", ".join([*held[1:], f"h_step{names} _ h {' '.join(held)}"])
            parts = [f"⟨{', '.join(bases)}⟩", f"(fun _ h ⟨{', '.join(held)}⟩ => ⟨{following}⟩)"]
            motive = self._motive(conjunction(self._run(self.n, reach)))
            ending = f"fun _ h => ({applied('induction_from', [motive, start, *parts])} _ h).1"
        return block(*cases, have("h_step", self._step_goal(start, reach), step), opening, f"exact {ending}")

    def _with_early_cases(self, start: Num, later: Num, proof: str | None) -> str | None:
        if proof is None or start == later:
            return proof
        early = range(start.value, later.value)
        if (cases := self._cases([self.at(Num(index)) for index in early])) is None:
            return None
        opening, names = self._opening()
        motive = self._motive(self.statement)
        steps = (
            "refine "
            + applied("Inequalities.from_pred", [motive, Num(index), Num(index + 1), f"(h_case{count}{names}) ?_"])
            for count, index in enumerate(early)
        )
        return block(*cases, have("h_later", self.onwards(later), proof), opening, *steps, f"exact h_later{names}")


def _strengthenings(conclusion: Term, n: Var, start: int) -> Iterator[Term]:
    """`small + c * tail <= large`, where the tail is the last term or `n` times it, and `c` is as large as holds."""
    match conclusion:
        case Op("lt" | "le", (small, large)) if not is_integer(small.sort):
            series = [node for node in subterms(conclusion) if is_indexed(node) and n in free_variables(node.span.high)]
        case _:
            return
    for ranged in series[:1]:
        last = widened(substitute(ranged.body, {ranged.var: ranged.span.high}), small.sort)
        last = last - 1 if ranged.kind == "prod" else last
        for tail in last, cast(n, small.sort) * last:
            with suppress(NoValueError, ZeroDivisionError):
                ratio = evaluate((large - small) / tail, {n: start}, allowance=QUICK)
                if ratio != 0 and set(free_variables(normal(tail))) == {n}:
                    factor = ratio if isinstance(ratio, int | Fraction) and ratio.denominator < 100 else None
                    factor = factor or between(*sorted((ratio * Fraction(999, 1000), ratio)))
                    yield op("le", small + number(factor, small.sort) * tail, large)
