"""That a count is defined: every place that its condition reads lies inside the word.

As a rule this follows from the lengths of the lists alone, whatever their letters, and `grind` sees that at once.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import Binder, Members, Num, Op, Term, Var, conjunction, forall, free_variables, op, subterms
from lakatos.kernel.translator import lean
from lakatos.prove.proof.layout import wrapped
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, tactic

_ROWS = ListOf(ListOf(Scalar.INT))
_LEMMAS = "List.mem_filter, List.mem_map, List.mem_append, mem_range, Words.len_map"


def by_lengths(every: Binder, n: Var, start: int) -> Proof:
    """A candidate for `forall n >= start`, and then the statement on every word."""
    assert isinstance(every.over, Members) and isinstance(every.over.of, Op)
    alphabet = every.over.of.args[1]
    lines = ["repeat clear ‹_›", "intro _ _ _ hword", "obtain ⟨hlength, hletters⟩ := Words.measures hword"]
    lines.append("rw [Int.max_eq_left (by omega)] at hlength")
    if isinstance(alphabet, Op) and alphabet.name == "words":
        lines.append("have := Words.widths hletters (by omega)")
    lines += [f"have : {lean(fact)} := (by decide +kernel)" for fact in dict.fromkeys(_tables(every.body))]
    lines += ["clear hword hletters", f"grind (splits := 40) only [{_LEMMAS}]"]
    statement = forall([n], op("implies", op("le", start, n), every))
    return tactic(statement, certificate("comparing each place with the length of its list"), "{}", wrapped(lines))


def _tables(condition: Term) -> Iterator[Term]:
    """Bounds on the members of each fixed list, such as one of directions, that a variable ranges over."""
    for node in subterms(condition):
        match node:
            case Binder(_, var, Members(members)) if not free_variables(members):
                rows = evaluate(members) if members.sort in (_ROWS, _ROWS.member) else ()
                assert isinstance(rows, tuple)
                if not rows:
                    continue
                columns: dict[Term, tuple[int, ...]] = {var: rows}
                if members.sort == _ROWS:
                    columns = {op("nth", var, Num(place)): each for place, each in enumerate(zip(*rows, strict=False))}
                    columns[op("len", var)] = tuple(map(len, rows))
                bounds = (op("and", op("le", min(each), x), op("le", x, max(each))) for x, each in columns.items())
                yield Binder("forall", var, Members(members), conjunction(bounds))
