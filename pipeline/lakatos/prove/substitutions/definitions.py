"""Recognising a word that is given by a substitution, and the sequence of the places of one of its letters."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Members,
    Num,
    Onward,
    Op,
    Term,
    Var,
    free_variables,
    operands,
    subterms,
)

Word: TypeAlias = tuple[int, ...]

_MOST_LETTERS, _LONGEST_STRIDE, _LONGEST_IMAGE = 8, 4, 200


@dataclass(frozen=True)
class Limit:
    """`letters(n)` reads the place `n - offset` of the first of the words `stages(stride*k + skip)` that has it."""

    letters: Function
    offset: int
    search: Binder
    """For that `k`."""
    stages: Function
    rule: Binder
    """The next stage, from the one before."""
    stage: Term
    stride: int
    skip: int

    def word(self, stage: int) -> Word:
        return tuple(compile_term(self.stages(Num(stage)), ())())

    def images(self) -> Mapping[int, Word] | None:
        """Of each letter that occurs, after `stride` rounds. None unless they make the first word grow to a limit."""
        image, first = compile_term(self.rule.body, (self.rule.var,)), self.word(self.skip)
        letters, images = list(dict.fromkeys(first)), dict[int, Word]()
        for letter in letters:  # which grow meanwhile
            word: Word = (letter,)
            for _ in range(self.stride):
                word = tuple(each for c in word[: _LONGEST_IMAGE + 1] for each in image(c))
            images[letter] = word
            letters += [each for each in dict.fromkeys(word) if each not in letters]
            if not 0 < len(word) <= _LONGEST_IMAGE or len(letters) > _MOST_LETTERS:
                return None
        second = substituted(first, images)
        return images if len(second) > len(first) and second[: len(first)] == first else None


@dataclass(frozen=True)
class Places:
    """After `first`, each value of the `function` is found by the `search` for the next copy of the `letter`."""

    function: Function
    first: int
    search: Binder
    limit: Limit
    letter: int


def substituted(word: Word, images: Mapping[int, Word]) -> Word:
    return tuple(each for letter in word for each in images[letter])


def places_of(function: Function) -> Places | None:
    for first, body in _general_cases(function):
        match body:
            case Binder("least", k, Onward(low), test) if low == function(function.variables[0] - 1) + 1:
                match operands("and", test)[-1]:
                    case Op("eq", (Call(letters, (place,)), Num(letter))) if place == k:
                        limit = _limit(letters)
                        return Places(function, first, body, limit, letter) if limit else None
    return None


def _general_cases(function: Function) -> Iterator[tuple[int, Term]]:
    """Of a function of one integer: each body that holds for all `n` beyond some number, with that number."""
    if function.parameters == (Scalar.INT,):
        for node in subterms(function.equations[0].body):
            match node:
                case If(Op("le", (Num(least), Var() as n)), body) if n == function.variables[0]:
                    yield least - 1, body


def _limit(letters: Function) -> Limit | None:
    match letters.equations[0].body:
        case Op("nth", (Call(stages, (_,)), place)) as body if stages.sort == ListOf(Scalar.INT):
            offset = constant(linear_form(letters.variables[0] - place))
            search = next((node for node in subterms(body) if isinstance(node, Binder) and node.kind == "least"), None)
            rule = _rule(stages)
        case _:
            return None
    if offset is None or search is None or rule is None:
        return None
    for node in subterms(search.body):
        if isinstance(node, Call) and node.function == stages:
            form = linear_form(node.args[0])
            stride, skip = int(form.pop(search.var, 0)), int(form.pop(None, 0))
            if not form and 0 < stride <= _LONGEST_STRIDE and 0 <= skip <= _LONGEST_STRIDE:
                return Limit(letters, int(offset), search, stages, rule, node.args[0], stride, skip)
    return None


def _rule(stages: Function) -> Binder | None:
    for first, body in _general_cases(stages):
        match body:
            case Binder("flatmap", letter, Members(source), image) if source == stages(stages.variables[0] - 1):
                return body if first == 0 and set(free_variables(image)) <= {letter} else None
    return None
