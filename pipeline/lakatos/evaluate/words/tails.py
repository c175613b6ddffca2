"""Functions that recurse along the word with finitely many states, by `Lakatos/Counting/Tails.lean`.

Such a function may carry values forward in its parameters, or work on its own value for the tail. Put a letter before
an unknown tail and unfold, and a few *questions* about that tail are left, such as `run(tail, 3) = 0`. Those lead to
others, until no new one comes up. Tails that give the same answers are alike: one may stand for the other at the end
of any word. So there is a register for one tail of each kind, with the value on the letters read and then that tail.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from lakatos.evaluate.words.folds import Fold, inside, taken_apart, tested, unfolded, written_out
from lakatos.evaluate.words.moments import Compile, Moment
from lakatos.evaluate.words.operations import Rewriter, absorbed, by_parts
from lakatos.evaluate.words.recursions import along_places
from lakatos.evaluate.words.registers import MOST_NEEDED, Registers
from lakatos.evaluate.words.rewrites import (
    Always,
    Every,
    Given,
    IrregularError,
    Lambda,
    Part,
    Rewrite,
    Rule,
    Side,
    Unfolding,
    by_evaluation,
    listing,
    literal,
    rewrite,
)
from lakatos.evaluate.words.totals import COMPARISONS, cap_for, is_clip
from lakatos.kernel.patterns import paired
from lakatos.kernel.sorts import ListOf, Scalar, member_of
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Call,
    Construct,
    If,
    Members,
    Num,
    Op,
    Term,
    Var,
    children,
    conjunction,
    cons,
    forall,
    free_variables,
    fresh,
    map_children,
    nil,
    op,
    substitute,
    subterms,
)

_MOST_UNFOLDINGS = 400
"""Questions times letters. Lean takes about a tenth of a second over each."""
_HOLE = Var(" value", Scalar.INT)
"""A *view* is a term in this: all that matters of a value, such as its remainder."""


class Tails:
    """For the end of the word. `evaluated` rewrites a term that has no variables."""

    def __init__(self, moment: Moment, registers: Registers, compile_: Compile, evaluated: Rewriter) -> None:
        self._moment, self._registers, self._compile, self._evaluated = moment, registers, compile_, evaluated
        self._words = moment.words

    def step(self, term: Term) -> Rewrite | None:
        """From a call on the whole word, or a view of one, towards its register."""
        viewed, _ = _as_view(term)
        call = written_out(viewed).after
        if term.sort not in (Scalar.INT, Scalar.PROP) or not _is_on_tail(call, self._words.w):
            return None
        assert isinstance(call, Call)
        if along_places(call, self._moment):
            return None
        if change := unfolded(viewed):
            return inside(term, term.args.index(viewed), change) if isinstance(term, Op) else change
        try:
            return self._kept(term)
        except IrregularError:
            return None

    def _kept(self, term: Term) -> Rewrite:
        """It also files how each register goes on."""
        w, p = self._words.w, self._words.p
        questions = self._questions(term)
        tails, longer = self._kinds(questions)
        taken = [node for question in questions for node in subterms(question) if isinstance(node, Var)]
        letter, i = fresh(Var("c", member_of(w.sort)), taken), fresh(Var("i", Scalar.INT), taken)
        read = Binder("map", i, Members(op("range", Num(0), p - 1)), op("nth", w, i))
        whole, stays = Lambda((w,), term), self._stay_alike(questions, letter)
        decides = Always(Rule("first_iff" if term.sort is Scalar.PROP else "first_eq"), 2)
        for tail, targets in zip(tails, longer, strict=True):
            before = _at(term, w, read, tail)
            self._registers.keeping(before)
            pick = self._picked(letter, [tails[target] for target in targets])
            picked = substitute(pick, {letter: op("nth", w, p)})
            parts = whole, tail, Lambda((letter,), pick), p, decides, Side.LONG_COMPUTATION, Side.ARITHMETIC
            later = substitute(before, {p: p + 1})
            moved = rewrite(later, _at(term, w, read, picked), "next_letter", Given.LETTERS, stays, *parts)
            self._registers.steps[later] = moved.then(_by_cases(term, w, read, picked))
        return rewrite(term, _at(term, w, read, tails[0]), "all_read", whole, p, Side.ARITHMETIC)

    def _letters(self) -> list[Term]:
        return [literal(letter, member_of(self._words.w.sort)) for letter in self._words.letters]

    def _questions(self, first: Term) -> list[Term]:
        """Terms in `w`, whose values for a tail fix their values for any tail that is one letter longer."""
        w, letters, questions = self._words.w, self._letters(), [first]
        for question in questions:  # it grows meanwhile
            if len(questions) * len(letters) > _MOST_UNFOLDINGS:
                raise IrregularError("a recursion carries too many values along the word")
            for letter in letters:
                left = self._unrolled(substitute(question, {w: cons(letter, w)})).after
                questions += [each for each in dict.fromkeys(_asked(left, _HOLE, w)) if each not in questions]
        return questions

    def _kinds(self, questions: Sequence[Term]) -> tuple[list[Term], list[list[int]]]:
        """A shortest tail of each kind, and the kinds of those that are one letter longer than it."""
        w = self._words.w
        numeric = [If(each, Num(1), Num(0)) if each.sort is Scalar.PROP else each for each in questions]
        answers = self._compile(_with_defaults(listing(numeric, Scalar.INT)), (w,))
        tails: list[tuple[Any, ...]] = [()]
        kinds, longer = {answers(()): 0}, []
        for tail in tails:  # it grows meanwhile
            targets = []
            for letter in self._words.letters:
                kind = kinds.setdefault(answers((letter, *tail)), len(tails))
                if kind == len(tails):
                    tails.append((letter, *tail))
                targets.append(kind)
            if len(tails) > MOST_NEEDED:
                raise IrregularError("a recursion tells too many tails apart")
            longer.append(targets)
        return [literal(tail, w.sort) for tail in tails], longer

    def _picked(self, letter: Var, tails: Sequence[Term]) -> Term:
        """The tail at the letter's place in the alphabet."""
        choice = tails[-1]
        for value, tail in zip(self._letters(), tails, strict=True):
            if tail != tails[-1]:
                choice = If(op("eq", letter, value), tail, choice)
        return choice

    def _stay_alike(self, questions: Sequence[Term], letter: Var) -> Rewrite:
        """That tails with the same answers still have them after a letter is put before both."""
        w = self._words.w
        s, t = Var(f"{w.name}s", w.sort), Var(f"{w.name}t", w.sort)

        def alike(one: Term, other: Term) -> Term:
            first, *rest = (
                op(
                    "iff" if each.sort is Scalar.PROP else "eq",
                    substitute(each, {w: one}),
                    substitute(each, {w: other}),
                )
                for each in questions
            )
            return op("and", first, conjunction(rest))

        longer = Binder("forall", letter, Members(self._words.alphabet), alike(cons(letter, s), cons(letter, t)))
        claim = forall([s, t], op("implies", alike(s, t), longer))
        unrolled = Rule("of_implies", Side.DEFINITION, self._unrolled(longer))
        proof = Every((s, t), Rule("rewritten", unrolled, Side.ALIKE))
        return rewrite(claim, TRUE, "stated", claim, TRUE, Rule("holds", proof))

    def _unrolled(self, term: Term) -> Rewrite:
        """Worked out as far as the letters before the unknown tail allow."""
        if not free_variables(term):
            return self._evaluated(term)
        fold = Fold.of(term)
        if fold and not free_variables(fold.members):
            members = self._evaluated(fold.members)
            if step := taken_apart(fold) if members.is_idle else fold.with_members(members):
                return step.then(self._unrolled(step.after))
        change = by_parts(term, self._unrolled)
        after = change.after
        if not free_variables(after):
            return change.then(self._evaluated(after))
        step = absorbed(after) or _past_first(after) or _by_equation(after)
        return change.then(step).then(self._unrolled(step.after)) if step else change


def _at(term: Term, w: Var, read: Term, tail: Term) -> Term:
    return substitute(term, {w: op("append", read, tail)})


def _by_cases(term: Term, w: Var, read: Term, tail: Term) -> Rewrite:
    """A choice between tails becomes one between registers."""
    before = _at(term, w, read, tail)
    if not isinstance(tail, If):
        return Rewrite(before, before)
    hole = Var(f"{w.name}t", w.sort)
    then, otherwise = _at(term, w, read, tail.then), _by_cases(term, w, read, tail.otherwise)
    shape = Lambda((hole,), _at(term, w, read, hole))
    split = rewrite(before, If(tail.condition, then, otherwise.before), "inside_if", shape)
    same = Side.DEFINITION
    return split.then(rewrite(split.after, If(tail.condition, then, otherwise.after), "of_if", same, same, otherwise))


def _past_first(term: Term) -> Rewrite | None:
    """For an operation on a list whose first member is known."""
    match term:
        case Binder("map", var, Members(Construct(_, (first, rest))), value):
            after = cons(substitute(value, {var: first}), replace(term, over=Members(rest)))
            return by_evaluation(term, after)
        case Op("nth", (Construct(_, (first, rest)), Num(place))) if place >= 0:
            return by_evaluation(term, op("nth", rest, Num(place - 1)) if place else first)
        case Op("len", (Construct(_, (_, rest)),)):
            return rewrite(term, op("len", rest) + 1, "one_longer")
        case Op("eq" | "ne" as name, (Construct(_, (_, _)), Construct(_, ()))):
            return rewrite(term, FALSE if name == "eq" else TRUE, f"cons_{name}_nil")
    return None


def _by_equation(call: Term) -> Rewrite | None:
    """For a call on some letters and an unknown tail, if they are enough to choose an equation.

    The patterns of a total function do not overlap, and hold only constructors and variables.
    """
    if not isinstance(call, Call) or not any(_unknown_tail(arg) for arg in call.args):
        return None
    for equation in call.function.equations:
        pairs = paired(equation.patterns, call.args)
        if pairs is None:
            continue
        values = {pattern: arg for pattern, arg in pairs if isinstance(pattern, Var)}
        if len(values) == len(pairs):
            body = substitute(equation.body, values)
            reason: Part = Unfolding(call)
            if call.function.boolean:
                reason = Rule("called", reason, tested(equation.body))
            return rewrite(call, body, "stated", call, body, reason)
    return None


def _unknown_tail(members: Term) -> Var | None:
    """The variable, if the list is some known members and then that variable, or a map of it."""
    match members:
        case Construct(_, (first, rest)) if not free_variables(first):
            return _unknown_tail(rest)
        case Binder("map", var, Members(source), value) if set(free_variables(value)) <= {var}:
            return _unknown_tail(source)
    return members if isinstance(members, Var) else None


def _is_on_tail(term: Term, w: Var) -> bool:
    """Whether it is a call whose arguments are known, but for lists that end in `w`."""
    if not isinstance(term, Call) or free_variables(term) != (w,):
        return False
    return all(_unknown_tail(arg) for arg in term.args if free_variables(arg))


def _peeks(term: Term) -> bool:
    """Whether it asks for the length of a tail, for a cell near its start, or whether it is empty."""
    match term:
        case Op("nth", (members, Num(place))) if place >= 0:
            return _unknown_tail(members) is not None or _peeks(members)
        case Op("len", (members,)):
            return _unknown_tail(members) is not None or _peeks(members)
        case Op("eq" | "ne", (members, Construct(_, ()))):
            return _unknown_tail(members) is not None
    return False


def _with_defaults(term: Term) -> Term:
    """Beyond the end of a list Lean reads 0 or `[]`, where the evaluator would stop."""
    guarded = map_children(_with_defaults, term)
    if isinstance(guarded, Op) and guarded.name == "nth" and _peeks(term):
        members, place = guarded.args
        default = nil(term.sort.member) if isinstance(term.sort, ListOf) else Num(0)
        return If(op("lt", place, op("len", members)), guarded, default)
    return guarded


def _as_view(term: Term) -> tuple[Term, Term]:
    """What is capped, reduced or compared with a numeral, and the view of it. Any other term is seen in full."""
    match term:
        case Op(name, (viewed, Num() as bound)) if bound.sort is Scalar.INT and (name in COMPARISONS or is_clip(term)):
            return viewed, op(name, _HOLE, bound)
        case Op(name, (Num() as bound, viewed)) if bound.sort is Scalar.INT and name in COMPARISONS:
            return viewed, op(name, bound, _HOLE)
    return term, _HOLE


def _asked(term: Term, view: Term, w: Var) -> Iterator[Term]:
    """Questions about the tail `w`, whose answers fix the view of the term."""
    if w not in free_variables(term):
        return
    if (_is_on_tail(term, w) or _peeks(term)) and term.sort in (Scalar.INT, Scalar.PROP):
        yield substitute(view, {_HOLE: term})
    elif isinstance(term, Var | Binder):
        raise IrregularError("a recursion reads its tail as a whole")
    else:
        for part, seen in _parts_seen(term, view):
            yield from _asked(part, seen, w)


def _parts_seen(term: Term, view: Term) -> list[tuple[Term, Term]]:
    """Parts of the term, each with a view, that together fix this view of the whole."""
    match view, term:
        case _, If(condition, then, otherwise):
            return [(condition, _HOLE), (then, view), (otherwise, view)]
        case Op("emod"), Op("add" | "sub" | "neg", parts):
            return [(part, view) for part in parts]
        case Op("emod"), Op("mul", (Num(), part) | (part, Num())):
            return [(part, view)]
        case Op("min"), Op("min" | "max", parts):
            return [(part, view) for part in parts]
        case Op("min"), Op("add", (Num(added), part) | (part, Num(added))) if added >= 0:
            return [(part, view)]
        case Op(name, (Num(bound), _) | (_, Num(bound))), _ if name in COMPARISONS:
            return [(term, op("min", _HOLE, cap_for(bound)))]
    viewed, inner = _as_view(term)
    return [(part, _HOLE) for part in children(term)] if inner == _HOLE else [(viewed, inner)]
