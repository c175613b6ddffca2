"""The sums and products over one range: what holds of each term, and each sum as a combination of simplest ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from lakatos.algebra.operations import has_quantifier, sum_of
from lakatos.algebra.ring import Ring, cast, combination, normal
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Binder, Num, Op, Quantified, Span, Term, Var, free_variables, op, substitute, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.means.sizes import Sizes
from lakatos.prove.laws.law import Inference, Law, Summand
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import instance_at
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, both, every, lemma, supposing, term
from lakatos.prove.proof.summands import Within, linearity

_WORK_ON_A_TERM = 600
_MOST_INDICES = 2


class Family:
    """Works in one field, `sort`. Terms are written with the index `k`; `inside` is their place."""

    def __init__(self, goal: Goal, span: Span, sort: Sort, meter: Meter) -> None:
        self.span, self.sort, self.meter, self._goal = span, sort, meter, goal
        self.count = normal(span.high + 1 - span.low)
        self.within = Within.of(goal, Var("k", Scalar.INT), span)
        self.k, self.inside = self.within.index, self._with_instances(self.within.goal)
        self.one = Num(1, sort)
        self.sizes = Sizes()
        self._monomials: list[Term] = [self.one]
        self._proofs: dict[Term, Proof | None] = {}

    def total(self, body: Term) -> Binder:
        return Binder("sum", self.k, self.span, body)

    def body(self, ranged: Binder) -> Term:
        return cast(Summand.of(ranged).at(self.k), self.sort)

    def multiples(self, body: Term) -> dict[Term, Term]:
        """The monomials in the atoms that hold the index, each with its coefficient."""
        ring, grouped = Ring.of(body), dict[Term, list[Term]]()
        for monomial, value in ring.monomials(ring.polynomial(body)):
            varying = tuple(factor for factor in monomial if self.k in free_variables(factor[0]))
            fixed = tuple(factor for factor in monomial if factor not in varying)
            like = self._first_like(combination([(varying, 1)], self.sort))
            grouped.setdefault(like, []).append(combination([(fixed, value)], self.sort))
        return {monomial: sum_of(parts) for monomial, parts in grouped.items()}

    def _first_like(self, monomial: Term) -> Term:
        """So `x * (1/x)` counts as 1, and `sqrt(x)^2` as `x`."""
        self._monomials.append(monomial)
        return next(other for other in self._monomials if other == monomial or self.sizes.agree(other, monomial))

    def spread(self, total: Binder) -> Proof | None:
        """The sum, as a combination of sums of monomials. None if it is one."""
        body = self.body(total)
        multiples = self.multiples(body) or {self.one: Num(0, self.sort)}
        if [total] == [self.total(monomial) for monomial in multiples]:
            return None
        combined = sum_of(c * monomial for monomial, c in multiples.items())
        is_plain = normal(body - combined) == Num(0, self.sort)
        same = by_algebra(body, combined) if is_plain else self.close(self.inside.towards(op("eq", body, combined)))
        if same is None:
            return None
        parts = [self.total(monomial) for monomial in multiples]
        value = sum_of(c * part for c, part in zip(multiples.values(), parts, strict=True))
        template = f"(sum_congr {{}}).trans ({linearity(parts, self.sort)})"
        if total.sort is not self.sort:
            template = f"(sum_of_casts _ _ _).symm.trans ({template})"
        return term(
            op("eq", cast(total, self.sort), value), law("taking a sum apart"), template, Stated(self.within.each(same))
        )

    def in_field(self, ranged: Binder) -> Proof:
        """A product of integers, as that of their casts."""
        equation = op("eq", Binder("prod", self.k, self.span, self.body(ranged)), cast(ranged, self.sort))
        return lemma(equation, LOGIC, "prod_of_casts", "_", "_", "_")

    def at(self, general: Law, **values: Term | int) -> Inference:
        """The law over this range. The values of `f`, `g` and `h` are terms in the index."""
        given: dict[str, Term | Summand | int] = {"a": self.span.low, "b": self.span.high, "n": self.count, **values}
        for name, value in values.items():
            if name in ("f", "g", "h") and not isinstance(value, int):
                given[name] = Summand(self.k, value)
        return general.at(self.sort, **given)

    def applied(self, inferences: Iterable[Inference]) -> list[Proof]:
        """Those whose conditions hold of each term. The other conditions that are not plain stay as hypotheses."""
        return list(filter(None, map(self._apply, inferences)))

    def _apply(self, inference: Inference) -> Proof | None:
        proofs = []
        for condition in inference.conditions:
            is_general = isinstance(condition, Quantified)
            proofs.append(self.of_each(condition) if is_general else justify(self._goal, condition))
            if is_general and proofs[-1] is None:
                return None
        return supposing(inference.conditions, proofs, inference.proof)

    def of_each(self, statement: Term) -> Proof | None:
        """A statement about each term, or each pair of terms."""
        if statement not in self._proofs:
            start = self._goal.towards(statement)
            self._proofs[statement] = start.via(self._with_instances(start.opened()), self.close)
        return self._proofs[statement]

    def close(self, goal: Goal) -> Proof | None:
        """For a goal at the place of a term."""
        if isinstance(goal.target, Op) and goal.target.name == "and":
            parts = every(self.close(goal.towards(part)) for part in goal.target.args)
            return both(*parts) if parts else None
        return justify(goal, goal.target) or prove(goal, self.meter, _WORK_ON_A_TERM, depth=0)

    def _with_instances(self, goal: Goal) -> Goal:
        """With the general facts taken at the new indices, and without those about whole sums."""
        indices = [var for var in goal.variables if var not in self._goal.variables]
        found = [instance for fact in goal.facts for instance in _instances(fact, indices, goal)]
        whole = [fact for fact in goal.facts if any(isinstance(node, Binder) for node in subterms(fact.statement))]
        return goal.without([*whole, *(fact for fact in goal.facts if has_quantifier(fact.statement))]).given(*found)


def _instances(fact: Proof, indices: list[Var], goal: Goal) -> Iterator[Proof]:
    general = Sequent.of(fact.statement)
    if not 0 < len(general.variables) <= _MOST_INDICES or any(var.sort is not Scalar.INT for var in general.variables):
        return
    for chosen in product(indices, repeat=len(general.variables)):
        values: dict[Var, Term] = dict(zip(general.variables, chosen, strict=True))
        met = every(justify(goal, substitute(hypothesis, values)) for hypothesis in general.hypotheses)
        if met is not None and not has_quantifier(general.conclusion):
            yield instance_at(fact, values, *met)
