"""Rewriting a term on a word, at one moment, into a term on the registers and on the letter at hand.

Definitions are unfolded, folds over a fixed number of members are written out, and comparisons of places are decided.
What is left of the word is single cells, and folds over all that has been read; those are the registers.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from lakatos.evaluate.words.folds import Fold, as_fold, inside, member_of_list, taken_apart, unfolded
from lakatos.evaluate.words.moments import Compile, Moment, Phase
from lakatos.evaluate.words.neighbours import by_neighbours
from lakatos.evaluate.words.operations import absorbed, by_parts, of_places
from lakatos.evaluate.words.recursions import along_places
from lakatos.evaluate.words.registers import Growing, ParameterError, Registers, cell_path, cells
from lakatos.evaluate.words.rewrites import (
    Given,
    IrregularError,
    Lambda,
    Rewrite,
    Side,
    by_arithmetic,
    by_evaluation,
    exchanged,
    has_literals,
    is_literal,
    listing,
    literal,
    members_of,
    plus,
    rewrite,
)
from lakatos.evaluate.words.rows import flat_length, flat_member, in_blocks
from lakatos.evaluate.words.spellings import Speller
from lakatos.evaluate.words.tails import Tails
from lakatos.evaluate.words.totals import COMPARISONS, as_product, capped, is_clip, spread
from lakatos.kernel.errors import UndefinedError
from lakatos.kernel.sorts import ListOf, Scalar, member_of
from lakatos.kernel.terms import (
    TRUE,
    Binder,
    Call,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    op,
    substitute,
    subterms,
)

_MOST_REWRITES = 12_000
_LONGEST_LIST = 64


def spelled(letter: Term, value: Any, cell: Callable[[Term], Term] = lambda term: term) -> Term:
    """A letter with the shape of this value, as the list of its cells."""
    if isinstance(value, int):
        return cell(letter)
    parts = [spelled(op("nth", letter, Num(place)), part, cell) for place, part in enumerate(value)]
    return listing(parts, member_of(letter.sort))


class Reader:
    """At the start, cells are read from `w`, which then stands for the first letters. In a step, they are `inputs`."""

    def __init__(self, moment: Moment, registers: Registers, compile_: Compile, stepping: Reader | None = None) -> None:
        self._moment, self._registers, self._compile, self._words = moment, registers, compile_, moment.words
        self._growing = Growing(moment, registers, self.rewrite, (stepping or self).rewrite)
        self._speller = Speller(moment, self.rewrite)
        self._tails = Tails(moment, registers, compile_, self.rewrite)
        self._done: dict[Term, Rewrite] = {}
        at_hand = cells(op("nth", self._words.w, self._words.p), self._words.letters[0])
        self.inputs = {cell: Var(f"C{number}", Scalar.INT) for number, (cell, _) in enumerate(at_hand)}

    def rewrite(self, term: Term) -> Rewrite:
        if term not in self._done:
            if len(self._done) > _MOST_REWRITES:
                raise IrregularError("the condition is too long when written out")
            try:
                self._done[term] = self._rewrite(term)
            except ParameterError as error:
                if term.sort is not Scalar.PROP or error.cell not in subterms(term):
                    raise
                self._done[term] = self._onward(self._by_value(term, error.cell))
        return self._done[term]

    def _onward(self, step: Rewrite) -> Rewrite:
        return step.then(self.rewrite(step.after))

    def _rewrite(self, term: Term) -> Rewrite:
        if not free_variables(term):
            return self._evaluated(term)
        if isinstance(term, Var):
            return Rewrite(term, term)
        if term in self._registers.named and self._moment.phase is not Phase.START and not cell_path(term, self._words):
            return self._kept(term)
        if carried := self._carried(term):
            return self._onward(carried)
        if respelled := self._speller.step(term):
            return self._onward(respelled)
        if isinstance(term, Op) and (special := self._operation(term)):
            return special
        step = self._step(term, lambda fold: fold)
        return self._onward(step) if step else self._by_parts(term)

    def _carried(self, term: Term) -> Rewrite | None:
        """For a function that recurses along the whole word, and is no fold over its places."""
        return self._tails.step(term) if self._moment.phase is Phase.END else self._registers.steps.get(term)

    def _kept(self, term: Term) -> Rewrite:
        register = self._registers.keeping(term)
        return rewrite(term, op("eq", register, 1), "flagged") if term.sort is Scalar.PROP else Rewrite(term, register)

    def _evaluated(self, term: Term) -> Rewrite:
        if is_literal(term) or not has_literals(term.sort):
            return Rewrite(term, term)
        try:
            value = self._compile(term, ())()
        except UndefinedError:
            return Rewrite(term, term)
        if isinstance(term.sort, ListOf) and len(value) > _LONGEST_LIST:
            raise IrregularError("a list is too long to be written out")
        after = literal(value, term.sort)
        if any(isinstance(node, Call | Binder | Quantified) for node in subterms(term)):
            if term.sort is Scalar.PROP:
                return rewrite(term, after, "holds" if value else "fails", Side.LONG_COMPUTATION)
            return rewrite(term, after, "becomes", after, Side.LONG_COMPUTATION)
        if term.sort is Scalar.PROP:
            return rewrite(term, after, "found_true" if value else "found_false", Side.DEFINITION)
        return by_evaluation(term, after)

    def _by_parts(self, term: Term) -> Rewrite:
        change = by_parts(term, self.rewrite)
        after, variables = change.after, free_variables(change.after)
        if not variables:
            return change.then(self._evaluated(after))
        if self._moment.place(after) is not None:
            return change.then(of_places(after, self._moment) or Rewrite(after, after))
        if step := absorbed(after) or of_places(after, self._moment) or self._residue(after):
            return change.then(step)
        meanings = [self._registers.meanings.get(var, self._words.p) for var in variables]
        is_fixed = all(free_variables(meaning) == (self._words.w,) for meaning in (*meanings, term))
        if is_fixed and term.sort is Scalar.PROP and self._moment.phase is Phase.END:
            return self._kept(term)  # of the first letters, it is enough to remember what is asked
        return change

    def _residue(self, term: Term) -> Rewrite | None:
        """A place modulo a number, from the register for `p` modulo that."""
        place = self._moment.place(term.args[0]) if isinstance(term, Op) and term.name == "emod" else None
        if not isinstance(term, Op) or place is None or place.unread or not is_clip(term):
            return None
        residue, modulus = op("emod", self._words.p, term.args[1]), term.args[1]
        moved = op("emod", plus(place.read * residue, place.constant - place.read * self._moment.head), modulus)
        self._registers.keeping(residue)
        return self._onward(by_arithmetic(term, moved))

    def _operation(self, term: Op) -> Rewrite | None:
        """For the operations that the word's own structure bears on."""
        match term:
            case Op("nth", (members, place)):
                return self._letter(term, place) if members == self._words.w else self._member(term, members, place)
            case Op("len", (members,)):
                return self._length(term, members)
            case Op("min" | "emod") if is_clip(term):
                return self._clipped(term)
            case Op("ipow", (base, _)) if not free_variables(base) and (step := as_product(term, self._words)):
                return self._onward(step)
            case Op("dvd", (Num(modulus), total)) if modulus > 0:
                return self._onward(rewrite(term, op("eq", op("emod", total, modulus), 0), "as_remainder"))
            case Op(name) if name in COMPARISONS:
                return self._compared(term)
        return None

    def _letter(self, term: Term, index: Term) -> Rewrite:
        words, moment, change = self._words, self._moment, self.rewrite(index)
        place, lag = moment.place(change.after), moment.lag(change.after)
        if place is None or (lag is None and not place.is_constant):
            raise IrregularError("a letter is read far from both the beginning and the place at hand")
        if not moment.at_most(Num(0), change.after) or not moment.at_most(change.after, words.size - 1):
            raise IrregularError("a place lies outside the word")
        where = Num(place.constant) if lag is None else plus(words.p, -lag)
        letter, given = op("nth", words.w, where), (Given.LETTERS, Given.SHAPE)
        if moment.phase is Phase.START:
            after = spelled(letter, words.letters[0])
            return rewrite(term, after, "first_letter", *given, Num(moment.head), where, change, Side.ARITHMETIC)
        after = spelled(letter, words.letters[0], self.inputs.__getitem__ if lag == 0 else self._registers.keeping)
        return rewrite(term, after, "letter", *given, where, change, Side.ARITHMETIC)

    def _member(self, term: Op, members: Term, index: Term) -> Rewrite | None:
        match members:
            case Call() if free_variables(members) and (step := unfolded(members)):
                return self._onward(inside(term, 0, step))
            case Binder("map", var, Members(source), value):
                within = self.rewrite(op("and", op("le", 0, index), op("lt", index, op("len", source))))
                if within.after == TRUE:
                    after = substitute(value, {var: op("nth", source, index)})
                    return self._onward(rewrite(term, after, "nth_map", within))
            case Binder("flatmap") if step := flat_member(members, index, self._moment, self.rewrite):
                return self._onward(step)
            case Op("range", (low, high)):
                within = self.rewrite(op("and", op("le", 0, index), op("le", low + index, high)))
                if within.after == TRUE:
                    return self._onward(rewrite(term, low + index, "nth_range", within))
        whole, place = self.rewrite(members), self.rewrite(index)
        listed = members_of(whole.after) or []
        if isinstance(place.after, Num) and 0 <= place.after.value < len(listed):
            return rewrite(term, listed[place.after.value], "picked", whole, place, Side.DEFINITION)
        return None

    def _length(self, term: Op, members: Term) -> Rewrite | None:
        match members:
            case Var():
                return Rewrite(term, term)
            case Call() if step := unfolded(members):
                return self._onward(inside(term, 0, step))
            case Binder("flatmap") if step := flat_length(members, self._moment):
                return self._onward(step)
            case Binder("map", _, Members(source)):
                return self._onward(rewrite(term, op("len", source), "len_map"))
            case Op("range", (low, high)) if (some := self.rewrite(op("le", low, high + 1))).after == TRUE:
                return self._onward(rewrite(term, high + 1 - low, "len_range", some))
        if as_fold(term) is not None:
            return None
        whole = self.rewrite(members)
        if (listed := members_of(whole.after)) is None:
            return None
        return rewrite(term, Num(len(listed)), "measured", Num(len(listed)), whole, Side.DEFINITION)

    def _compared(self, term: Op) -> Rewrite:
        sides = [self.rewrite(side) for side in term.args]
        for position, (total, other) in enumerate(zip(sides, reversed(sides), strict=True)):
            bound = other.after
            if isinstance(bound, Num) and bound.sort is Scalar.INT and self._registers.has_total(total.after):
                known = inside(term, 1 - position, other)
                assert isinstance(known.after, Op)
                step = known.then(capped(known.after, position, bound.value))
                return step.then(self._by_parts(step.after))
        return self._by_parts(term)

    def _clipped(self, term: Op) -> Rewrite:
        inner, bound = term.args
        whole = self.rewrite(inner).after
        has_place = not {self._words.n, self._words.p, self._words.w}.isdisjoint(free_variables(whole))
        if self._registers.has_total(whole) or (has_place and self._moment.place(whole) is None):
            if step := spread(term, self._words):
                return step.then(self._by_parts(step.after))
            if step := self._step(inner, lambda fold: op(term.name, fold, bound)):
                return self._onward(inside(term, 0, step))
        return self._by_parts(term)

    def _step(self, term: Term, clip: Callable[[Term], Term]) -> Rewrite | None:
        """One step at the top of a call or a fold. If the fold comes to be kept, it is its `clip` that is."""
        fold = Fold.of(term)
        if isinstance(term, Call):
            return unfolded(term) or along_places(term, self._moment)
        if fold is None:
            return by_neighbours(term) or as_fold(term)
        members = fold.members
        if not free_variables(members) and not (value := self.rewrite(members)).is_idle:
            return fold.with_members(value)
        if isinstance(members, Op) and members.name == "range":
            return self._over_range(fold, members, clip)
        if step := taken_apart(fold):
            return step
        if self._moment.place(self.rewrite(op("len", members)).after) is None:
            return None
        i = fresh(Var("i", Scalar.INT), free_variables(members))
        places = Members(op("range", Num(0), op("len", members) - 1))
        return fold.with_members(rewrite(members, Binder("map", i, places, op("nth", members, i)), "by_places"))

    def _over_range(self, fold: Fold, members: Op, clip: Callable[[Term], Term]) -> Rewrite | None:
        low, high = (self.rewrite(end).after for end in members.args)
        width = self._moment.place(high - low)
        if width is None or self._moment.place(low) is None:
            return None
        if (low, high) != members.args:
            return fold.with_members(by_parts(members, self.rewrite))
        if width.is_constant and width.constant >= 0:
            k, last = fresh(Var("k", Scalar.INT), free_variables(members)), Num(width.constant)
            offsets = Binder("map", k, Members(op("range", Num(0), last)), low + k)
            return fold.with_members(rewrite(members, offsets, "range_offsets", last, Side.ARITHMETIC))
        if width.read <= 0 and width.unread <= 0 and not self._moment.at_most(low, high):
            return fold.with_members(rewrite(members, listing([], Scalar.INT), "range_empty", Side.ARITHMETIC))
        return in_blocks(fold, low, high, self._moment) or self._growing.step(fold, low, high, clip)

    def _by_value(self, statement: Term, cell: Term) -> Rewrite:
        """One case for each value of the cell. A member of some other list is first written in cells of the word."""
        words, found = self._words, cell_path(cell, self._words)
        v = fresh(Var("v", cell.sort), [node for node in subterms(statement) if isinstance(node, Var)])
        case = exchanged(statement, {cell: v})
        if found is None:
            change = self.rewrite(cell)
            meanings = {**self._registers.meanings, **{var: each for each, var in self.inputs.items()}}
            after = substitute(case, {v: substitute(change.after, meanings)})
            return rewrite(statement, after, "one", Lambda((v,), case), change)
        index, letter = found[0], member_of_list(words.w, statement)
        part = exchanged(cell, {op("nth", words.w, index): letter})
        values = literal(sorted(set(map(self._compile(part, (letter,)), words.letters))), ListOf(cell.sort))
        within = self.rewrite(op("and", op("le", 0, index), op("lt", index, op("len", words.w))))
        if within.after != TRUE:
            raise IrregularError("a place lies outside the word")
        after = Binder("exists", v, Members(values), op("and", op("eq", cell, v), case))
        shapes = Lambda((letter,), part), Lambda((v,), case)
        return rewrite(
            statement, after, "by_value", Given.LETTERS, *shapes, values, index, Side.LONG_COMPUTATION, within
        )
