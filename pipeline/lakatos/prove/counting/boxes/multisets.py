"""A count of long sorted words in a fixed alphabet is a count in a box: one cell says how often each letter comes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.words.folds import Fold, as_fold
from lakatos.evaluate.words.rewrites import Rewrite, exchanged
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import (
    Binder,
    Members,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    free_variables,
    fresh,
    op,
    operands,
    subterms,
)
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.counting.words.derivations import term_for

_MOST_LETTERS = 12


@dataclass(frozen=True)
class Multiplicities:
    term: Term
    tactics: list[str]
    """They show by `Words.count_sorted` that the count of words is the term."""


def by_multiplicities(count: Term) -> Multiplicities | None:
    """If the condition is `w = sort(w)`, and besides speaks only of sums and counts over the letters."""
    match count:
        case Binder("count", w, Members(Op("words", (size, alphabet))), condition) if free_variables(size):
            parts = list(operands("and", condition))
        case _:
            return None
    if w.sort != ListOf(Scalar.INT) or free_variables(alphabet):
        return None
    rest = [part for part in parts if part not in (op("eq", w, op("sort", w)), op("eq", op("sort", w), w))]
    if len(rest) == len(parts) or compile_term(op("len", alphabet), ())() > _MOST_LETTERS:
        return None
    letters = compile_term(alphabet, ())()
    c = fresh(Var("c", w.sort), [node for node in subterms(count) if isinstance(node, Var)])
    linear: dict[Term, Term] = {}
    facts: list[str] = []
    for node in dict.fromkeys(node for part in rest for node in subterms(part) if w in free_variables(node)):
        change = as_fold(node) or Rewrite(node, node)
        fold = Fold.of(change.after)
        if fold and fold.kind == "sum" and fold.members == w and set(free_variables(fold.body)) <= {fold.var}:
            values = [*map(compile_term(fold.body, (fold.var,)), letters)]
            linear[node] = _combined(c, values)
            why = f"Words.chain {term_for(change)} (Words.by_multiplicities hletters {values} (by decide +kernel))"
            facts.append(f"have hsum{len(facts)} : {lean(node)} = {lean(linear[node])} := {why}")
    counted = conjunction([op("eq", op("list_sum", c), size), *(exchanged(part, linear) for part in rest)])
    if w in free_variables(counted):
        raise BeyondError
    box = op("words", Num(len(letters)), op("range", Num(0), size))
    tactics = [
        f"refine Words.count_sorted {len(letters)} (by decide +kernel) (by omega) (by grind only) ?_",
        f"intro {variable(w)} hletters",
        f"let {variable(c)} := Words.multiplicities {argument(alphabet)} {variable(w)}",
        *facts,
        "grind only",
    ]
    return Multiplicities(Binder("count", c, Members(box), counted), tactics)


def _combined(cells: Var, values: Sequence[int]) -> Term:
    """As `Words.combined` unfolds."""
    total: Term = Num(0)
    for place, value in reversed(list(enumerate(values))):
        total = Num(value) * op("nth", cells, Num(place)) + total
    return total
