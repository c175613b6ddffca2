"""What a machine keeps, and how a fold over the part of the word that has been read comes to be kept."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from lakatos.evaluate.words.folds import Fold, spanned
from lakatos.evaluate.words.moments import Moment, Words
from lakatos.evaluate.words.operations import Rewriter
from lakatos.evaluate.words.rewrites import (
    AheadError,
    Always,
    IrregularError,
    Lambda,
    Rewrite,
    Side,
    by_arithmetic,
    plus,
    rewrite,
)
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    map_children,
    op,
    substitute,
    subterms,
)

_CONNECTIVES = ("and", "or", "implies", "iff", "not")
MOST_NEEDED = 48
"""The most registers of a machine."""
_MOST_REGISTERS = 400
"""With those that turn out not to be needed."""


class ParameterError(IrregularError):
    """A fold depends on a cell that moves with `p`. It needs a register for each value of that cell."""

    def __init__(self, cell: Term) -> None:
        super().__init__("a sum depends on a letter beyond its range")
        self.cell = cell


class Registers:
    """Each stands for a term in `w` and `p`, its meaning. That of a statement is 1 if it holds, and else 0."""

    def __init__(self) -> None:
        self.meanings: dict[Var, Term] = {}
        self.named: dict[Term, Var] = {}
        self.lags: dict[Fold, set[int]] = defaultdict(set)
        """For a fold whose members are replaced by their least, how far behind `p` its registers end."""
        self.steps: dict[Term, Rewrite] = {}
        """For the meaning at `p + 1` of a register that is no fold, how it comes from meanings at `p`."""

    def keeping(self, meaning: Term) -> Var:
        if meaning not in self.named:
            if len(self.named) >= _MOST_REGISTERS:
                raise IrregularError("too much has to be remembered")
            register = Var(f"R{len(self.named)}", Scalar.INT)
            self.named[meaning], self.meanings[register] = register, meaning
        return self.named[meaning]

    def has_total(self, term: Term) -> bool:
        """Whether it reads a sum that is kept in full, and so may grow without bound."""
        meanings = (self.meanings.get(var) for var in free_variables(term))
        return any(isinstance(meaning, Op) and meaning.name == "list_sum" for meaning in meanings)


def cell_path(term: Term, words: Words) -> tuple[Term, list[Term]] | None:
    """Of `w[i][j][k]`: the place `i` of the letter, and `[j, k]`."""
    path: list[Term] = []
    while isinstance(term, Op) and term.name == "nth":
        path.insert(0, term.args[1])
        term = term.args[0]
    return (path[0], path[1:]) if term == words.w and path else None


def cells(letter: Term, value: Any) -> Iterator[tuple[Term, int]]:
    """The cells of a letter, as terms and as integers."""
    if isinstance(value, int):
        yield letter, value
    else:
        for place, part in enumerate(value):
            yield from cells(op("nth", letter, Num(place)), part)


class Growing:
    """A fold from a fixed place to a fixed distance from `p`.

    Its last members are taken off until the rest can be brought up to date from the letters that have been read.
    `now` rewrites at the moment, and `stepping` while a letter is read.
    """

    def __init__(self, moment: Moment, registers: Registers, now: Rewriter, stepping: Rewriter) -> None:
        self._moment, self._registers, self._now, self._stepping = moment, registers, now, stepping
        self._words, self._p = moment.words, moment.words.p

    def step(self, fold: Fold, low: Term, high: Term, clip: Callable[[Term], Term]) -> Rewrite:
        """One step towards a register, which keeps the `clip` of the fold."""
        first, lag = self._moment.place(low), self._moment.lag(high)
        if first is None or not first.is_constant or lag is None or fold.kind == "flatmap":
            raise IrregularError("a range reaches beyond what has been read, or a list grows with the word")
        ends = Num(first.constant), plus(self._p, -lag)
        if (low, high) != ends:
            return fold.with_members(rewrite(fold.members, op("range", *ends), "range_ends", *ends, Side.ARITHMETIC))
        self._check_parameters(fold)
        settled = fold.body
        for inner in self._inner_quantifiers(fold.body, fold.var):
            if step := self._inner_step(fold, low, high, inner):
                return step
            settled = _put(settled, inner, TRUE)
        if self._p in free_variables(settled):
            raise IrregularError("a quantifier depends on a place outside it")
        lags = self._registers.lags[replace(fold, members=low)]
        if lag not in lags and (any(other > lag for other in lags) or self._looks_ahead(fold, high)):
            return self._without_last(fold, low, high)
        lags.add(lag)
        self._registers.keeping(clip(fold.term))
        return Rewrite(fold.term, fold.term)

    def _without_last(self, fold: Fold, low: Term, high: Term) -> Rewrite:
        if not self._moment.at_most(low, high):
            raise IrregularError("a range is empty")
        return fold.without_last(low, high)

    def _looks_ahead(self, fold: Fold, high: Term) -> bool:
        try:
            self._stepping(substitute(fold.at(high), {self._p: self._p + 1}))
        except AheadError:
            return True
        return False

    def _check_parameters(self, fold: Fold) -> None:
        moving = {self._p, self._words.n, self._words.w}
        for node in subterms(fold.body):
            if isinstance(node, Op) and node.name == "nth" and set(free_variables(node)) <= moving:
                place, path = cell_path(node, self._words) or (node.args[1], [])
                if free_variables(place) and not any(map(free_variables, path)):
                    raise ParameterError(node)

    def _inner_quantifiers(self, body: Term, outer: Var) -> Iterator[Quantified]:
        """Those that run on to `p` whatever the outer variable is, and ask the same of each place."""
        if isinstance(body, Op) and body.name in _CONNECTIVES:
            for part in body.args:
                yield from self._inner_quantifiers(part, outer)
        elif isinstance(body, Quantified) and (span := spanned(body)):
            inner, _, high = span
            if outer not in free_variables(inner.over(high)) and self._moment.lag(self._now(high).after) is not None:
                yield body

    def _inner_step(self, fold: Fold, low: Term, high: Term, quantified: Quantified) -> Rewrite | None:
        """An inner quantifier's last case decides it for every value of the outer variable, or leaves it as it was."""
        span = spanned(quantified)
        assert span is not None
        inner, start, stop = span

        def holding(statement: Term) -> Fold:
            return replace(fold, body=_put(fold.body, quantified, statement))

        def until(end: Term) -> Term:
            joint = "implies" if inner.kind == "forall" else "and"
            bounded = op(joint, op("le", start, inner.var), op(joint, op("le", inner.var, end), inner.body))
            return replace(quantified, body=bounded)

        taken = [node for node in (fold.var, *subterms(fold.term)) if isinstance(node, Var)]
        reached = self._now(stop)
        end = plus(self._p, -(self._moment.lag(reached.after) or 0))
        if stop != end:
            hole = fresh(Var("z", Scalar.INT), taken)
            moved = reached.then(by_arithmetic(reached.after, end))
            return rewrite(
                fold.term, holding(until(end)).term, "one", Lambda((hole,), holding(until(hole)).term), moved
            )
        if not self._looks_ahead(inner, stop):
            return None
        if not all(self._moment.at_most(substitute(start, {fold.var: k}), stop) for k in (low, high)):
            return self._without_last(fold, low, high)
        shorter, hole = holding(until(stop - 1)).term, fresh(Var("z", Scalar.PROP), taken)
        branches = (shorter, holding(FALSE).term) if inner.kind == "forall" else (holding(TRUE).term, shorter)
        shapes = (
            Lambda((fold.var, hole), holding(hole).body),
            Lambda((fold.var,), start),
            Lambda((inner.var,), inner.body),
        )
        after = If(inner.at(stop), *branches)
        return fold.becomes(after, f"inner_{inner.kind}", *shapes, low, high, stop, Always(Side.ARITHMETIC, 3))


def _put(statement: Term, old: Term, new: Term) -> Term:
    """With one part replaced, wherever only connectives lead to it."""
    if statement == old:
        return new
    if isinstance(statement, Op) and statement.name in _CONNECTIVES:
        return map_children(lambda part: _put(part, old, new), statement)
    return statement
