"""Laws of sums and products that follow from a bound on each term. That bound is itself proved by this procedure."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from textwrap import indent

from lakatos.language.terms import Num, Ranged, Term, forall, free_variables, fresh, implication, op, substitute
from lakatos.prove.inequalities.powers import law
from lakatos.prove.inequalities.reification import Hypothesis, constant
from lakatos.prove.polynomials import cast, normal


def termwise(prove: Callable[[Term], str | None], atom: Term, others: Sequence[Term]) -> Iterator[Hypothesis]:
    """`prove` gives tactics for a goal under the hypotheses at hand, if it can."""
    assert isinstance(atom, Ranged)
    low, high = atom.low, atom.high
    if atom.kind not in ("sum", "prod") or constant(normal(high - low)) is not None:
        return
    k = fresh(atom.var, [var for other in (atom, *others) for var in free_variables(other)])
    body, zero = substitute(atom.body, {atom.var: k}), Num(0, atom.type)

    def each(lemma: str, bound: Term, conclusion: Term, *premises: Term) -> list[Hypothesis]:
        proof = prove(forall([k], implication([op("le", low, k), op("le", k, high)], bound)))
        return [law(premises, conclusion, f"Inequalities.{lemma} (by\n{indent(proof, '  ')})")] if proof else []

    if atom.kind == "prod":
        yield from (
            each("one_le_prod", op("le", 1, body), op("le", 1, atom))
            or each("prod_pos", op("lt", 0, body), op("lt", 0, atom))
            or each("prod_nonneg", op("le", 0, body), op("le", 0, atom))
        )
        return
    yield from each("sum_nonneg", op("le", zero, body), op("le", zero, atom))
    for other in others:
        if (
            isinstance(other, Ranged)
            and other != atom
            and (other.kind, other.type, other.low) == ("sum", atom.type, low)
        ):
            if other.high == high:
                yield from each(
                    "sum_le_sum", op("le", body, substitute(other.body, {other.var: k})), op("le", atom, other)
                )
            elif replace(other, high=high) == atom and constant(normal(high - other.high)) is None:
                parts = other + replace(atom, low=other.high + 1)
                premises = op("le", low, other.high + 1), op("le", other.high, high)
                yield law(premises, op("eq", atom, parts), "sum_split _")
    count, nonempty = cast(high + 1 - low, atom.type), op("le", low, high + 1)
    for end in low, high:
        extreme = substitute(atom.body, {atom.var: end})
        yield from each("count_mul_le_sum", op("le", extreme, body), op("le", count * extreme, atom), nonempty) or each(
            "sum_le_count_mul", op("le", body, extreme), op("le", atom, count * extreme), nonempty
        )
