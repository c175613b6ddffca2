"""Rules that put a condition in a form that can be read from left to right, by `Lakatos/Counting/Spellings.lean`."""

from __future__ import annotations

from lakatos.evaluate.words.folds import Fold, spanned, unfolded
from lakatos.evaluate.words.moments import Moment
from lakatos.evaluate.words.operations import Rewriter, by_parts
from lakatos.evaluate.words.quantifiers import later_first, narrowed
from lakatos.evaluate.words.rewrites import Always, Lambda, Rewrite, Side, exchanged, listing, members_of, rewrite
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import ListOf, Scalar, member_of
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    Construct,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
)

_MOST_ROWS = 10


def by_columns(count: Term) -> Rewrite | None:
    """A count of arrays with a fixed number of rows that grow, as one of words whose letters are the columns."""
    match count:
        case Binder("count", array, Members(Op("words", (Num(height), Op("words", (width, cells))))), condition):
            if not 0 < height <= _MOST_ROWS or not free_variables(width):
                return None
        case _:
            return None
    column = fresh(Var("c", member_of(array.sort)), [array])
    rows = [Binder("map", column, Members(array), op("nth", column, Num(row))) for row in range(height)]
    whole, columns = listing(list(rows), column.sort), op("words", width, op("words", Num(height), cells))
    after = Binder("count", array, Members(columns), substitute(condition, {array: whole}))
    return rewrite(count, after, "by_columns", Lambda((array,), whole), Always(Side.DEFINITION), Side.LONG_COMPUTATION)


class Speller:
    """It leaves alone what speaks only of a fixed number of letters."""

    def __init__(self, moment: Moment, rewriter: Rewriter) -> None:
        self._moment, self._rewrite = moment, rewriter

    def step(self, term: Term) -> Rewrite | None:
        if fold := Fold.of(term):
            return narrowed(fold, self._moment) if self._is_long_range(fold.members) else None
        if isinstance(term, Quantified) and (span := spanned(term)):
            return later_first(term) if self._is_long_range(span[0].members) else None
        match term:
            case Op("eq" | "ne", (left, right)) if isinstance(left.sort, ListOf):
                return _by_members(term, left, right) if self._grows(left) or self._grows(right) else None
            case Op("eq" | "ne" | "le" | "lt", (left, right)) if left.sort is Scalar.INT:
                return self._without_extremum(term, left, right)
            case Op("len", (Construct() as rows,)) if self._has_long_rows(rows):
                height = Num(len(members_of(rows) or ()))
                return rewrite(term, height, "measured", height, Side.DEFINITION, Side.DEFINITION)
            case Op("nth" | "len") | Call():
                picked = by_parts(term, self._row)
                return None if picked.is_idle else picked
        return None

    def _is_long_range(self, members: Term) -> bool:
        match members:
            case Op("range", (low, high)):
                width = self._moment.place(self._rewrite(high).after - self._rewrite(low).after)
                return width is not None and not width.is_constant
        return False

    def _grows(self, members: Term) -> bool:
        """Whether a list is the longer, the longer the word is."""
        match members:
            case Binder("map" | "filter" | "flatmap", _, Members(source)) | Op("sort", (source,)):
                return self._grows(source)
            case Op("append", parts):
                return any(map(self._grows, parts))
            case Construct(_, (_, rest)):
                return self._grows(rest)
            case Op("nth", (rows, _)):
                return self._has_long_rows(rows)
            case Call() if step := unfolded(members):
                return self._grows(step.after)
        return members == self._moment.words.w or self._is_long_range(members)

    def _has_long_rows(self, rows: Term) -> bool:
        """Whether it is written out, as `by_columns` leaves an array. It must not be rewritten as a whole."""
        return any(isinstance(row.sort, ListOf) and self._grows(row) for row in members_of(rows) or ())

    def _row(self, term: Term) -> Rewrite:
        match term:
            case Op("nth", (rows, index)) if self._has_long_rows(rows):
                place, listed = self._rewrite(index), members_of(rows) or []
                if isinstance(place.after, Num) and 0 <= place.after.value < len(listed):
                    return rewrite(term, listed[place.after.value], "picked", Side.DEFINITION, place, Side.DEFINITION)
        return Rewrite(term, term)

    def _without_extremum(self, comparison: Op, left: Term, right: Term) -> Rewrite | None:
        """A lower bound on the greatest member holds of some member. Any other comparison is put in such terms."""
        for atom, slope in linear_form(right - left).items():
            if isinstance(atom, Op) and atom.name in ("list_max", "list_min") and self._grows(atom.args[0]):
                if comparison.name in ("le", "lt") and (slope > 0) == (atom.name == "list_max"):
                    return _of_some_member(comparison, atom)
                other = _by_order(comparison.name, left, right)
                return rewrite(comparison, other, "equivalent", other, Side.ARITHMETIC)
        return None


def _by_order(relation: str, left: Term, right: Term) -> Term:
    """An inequality as the denial of the opposite one, and an equation or its denial by two inequalities."""
    match relation:
        case "eq":
            return op("and", op("le", left, right), op("le", right, left))
        case "ne":
            return op("or", op("lt", left, right), op("lt", right, left))
    return op("not", op("lt" if relation == "le" else "le", right, left))


def _of_some_member(comparison: Op, extremum: Op) -> Rewrite:
    x, members = fresh(Var("x", Scalar.INT), free_variables(comparison)), Members(extremum.args[0])
    each = exchanged(comparison, {extremum: x})
    empty = op("and", Binder("forall", x, members, FALSE), substitute(each, {x: Num(0)}))
    after = op("or", Binder("exists", x, members, each), empty)
    name = "max_rising" if extremum.name == "list_max" else "min_falling"
    return rewrite(comparison, after, name, Lambda((x,), each), Side.ARITHMETIC)


def _by_members(comparison: Op, left: Term, right: Term) -> Rewrite:
    """An equation between lists, place by place."""
    if comparison.name == "ne":
        return rewrite(comparison, op("not", op("eq", left, right)), "differing")
    if left == op("sort", right):
        return rewrite(comparison, op("eq", right, left), "turned")
    i = fresh(Var("i", Scalar.INT), free_variables(comparison))

    def from_place(first: int, statement: Term) -> Term:
        return Quantified("forall", i, implication([op("le", first, i), op("le", i, op("len", left) - 1)], statement))

    if right == op("sort", left) and member_of(left.sort) is Scalar.INT:
        return rewrite(comparison, from_place(1, op("le", op("nth", left, i - 1), op("nth", left, i))), "sorted")
    members = from_place(0, op("eq", op("nth", left, i), op("nth", right, i)))
    return rewrite(comparison, op("and", op("eq", op("len", left), op("len", right)), members), "same_lists")
