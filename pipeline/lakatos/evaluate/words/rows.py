"""Arrays that are read cell by cell, as one long list."""

from __future__ import annotations

from lakatos.evaluate.words.folds import Fold
from lakatos.evaluate.words.moments import Moment, Phase
from lakatos.evaluate.words.operations import Rewriter
from lakatos.evaluate.words.rewrites import Always, Given, Part, Rewrite, Rule, Side, members_of, plus, rewrite
from lakatos.kernel.terms import TRUE, Binder, Members, Num, Op, Term, Var, conjunction, cons, op, substitute


def _width(flat: Binder, moment: Moment) -> tuple[int, Part] | None:
    """How long each of the joined lists is, and why."""
    words = moment.words
    if flat.body == flat.var and flat.over == Members(words.w):
        return len(words.letters[0]), Rule("row_widths", Given.LETTERS, Side.LONG_COMPUTATION)
    match flat.body:
        case Binder("map", _, Members(Op("range", (Num(low), Num(high))))) if low <= high:
            return high + 1 - low, Always(Side.DEFINITION, 2)
    listed = members_of(flat.body)
    return (len(listed), Always(Side.DEFINITION, 2)) if listed else None


def flat_length(flat: Binder, moment: Moment) -> Rewrite | None:
    assert isinstance(flat.over, Members)
    if (found := _width(flat, moment)) is None:
        return None
    return rewrite(op("len", flat), found[0] * op("len", flat.over.of), "len_flat", Num(found[0]), found[1])


def flat_member(flat: Binder, index: Term, moment: Moment, rewriter: Rewriter) -> Rewrite | None:
    assert isinstance(flat.over, Members)
    found, place, rows = _width(flat, moment), moment.place(rewriter(index).after), flat.over.of
    if found is None or place is None or place.unread or place.read not in (0, found[0]):
        return None
    width, (whole, rest) = Num(found[0]), divmod(place.constant, found[0])
    row, column = plus(moment.words.p, whole - moment.head) if place.read else Num(whole), Num(rest)
    bounds = op("le", 0, column), op("lt", column, width), op("le", 0, row), op("lt", row, op("len", rows))
    within = rewriter(conjunction([op("eq", index, width * row + column), *bounds]))
    if within.after != TRUE:
        return None
    after = op("nth", substitute(flat.body, {flat.var: op("nth", rows, row)}), column)
    return rewrite(op("nth", flat, index), after, "nth_flat", width, row, column, found[1], within)


def in_blocks(fold: Fold, low: Term, high: Term, moment: Moment) -> Rewrite | None:
    """A range that grows by several places with each letter is cut to whole blocks, and becomes a range of those."""
    first, last = moment.place(low), moment.place(high)
    if first is None or last is None or not first.is_constant or last.unread or last.read < 2:
        return None
    assert moment.phase is not Phase.START
    width = last.read
    if not moment.at_most(low, high):
        return None
    if first.constant % width:
        shorter = cons(low, op("range", low + 1, high))
        return fold.with_members(rewrite(fold.members, shorter, "range_first", Side.ARITHMETIC))
    if (last.constant + 1) % width:
        return fold.without_last(low, high)
    ends = Num(first.constant // width), plus(moment.words.p, last.constant // width - moment.head)
    q, r = Var("q", low.sort), Var("r", low.sort)
    block = Binder("map", r, Members(op("range", Num(0), Num(width) - 1)), width * q + r)
    blocks = Binder("flatmap", q, Members(op("range", *ends)), block)
    return fold.with_members(rewrite(fold.members, blocks, "range_blocks", Num(width), *ends, Side.ARITHMETIC))
