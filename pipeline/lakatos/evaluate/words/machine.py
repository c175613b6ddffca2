"""From a count of words to a machine with finitely many registers that checks its condition."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lakatos.evaluate.words.folds import Fold
from lakatos.evaluate.words.moments import Compile, Moment, Phase, Words
from lakatos.evaluate.words.operations import by_parts
from lakatos.evaluate.words.reader import Reader
from lakatos.evaluate.words.registers import MOST_NEEDED, Registers, cell_path, cells
from lakatos.evaluate.words.rewrites import (
    IrregularError,
    Lambda,
    Rewrite,
    Rule,
    TooEarlyError,
    by_arithmetic,
    has_literals,
    plus,
    rewrite,
)
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar, member_of
from lakatos.kernel.terms import (
    TRUE,
    Binder,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    fresh,
    functions_used,
    op,
    operands,
    substitute,
    subterms,
)

_MOST_LETTERS = 1024
_LONGEST_HEAD = 12
_MOST_OPENINGS = 8_000


@dataclass(frozen=True)
class Register:
    var: Var
    meaning: Term
    first: Rewrite
    """Its value after the first letters, for which `w` stands."""
    following: Rewrite
    """Its next value, in the registers and the inputs."""


@dataclass(frozen=True)
class Machine:
    words: Words
    head: int
    """How many letters it reads at once, to begin with."""
    inputs: Mapping[Var, Term]
    """Terms in the `letter` at hand: whether it meets each of the `demands`, and then its cells."""
    letter: Var
    demands: int
    registers: tuple[Register, ...]
    vital: int
    """So many of the first registers have to stay 1, or the word is rejected."""
    verdict: Rewrite
    weight: Rewrite

    @property
    def first(self) -> int:
        """The least `n` for which it counts."""
        return -((self.words.offset - self.head) // self.words.stride)


class Weighing(NamedTuple):
    """The sum of a weight over the members of a family that meet a condition. The `rule` says so of a term."""

    var: Var
    family: Op
    condition: Term
    weight: Term
    rule: str


def weighing(term: Term) -> Weighing | None:
    """For a total count or sum over words."""
    match term:
        case Binder("count", var, Members(Op("words") as family), condition):
            return Weighing(var, family, condition, Num(1), "weighed_count")
        case Op("len", (Binder("filter", var, Members(Op("words") as family), condition),)):
            return Weighing(var, family, condition, Num(1), "weighed_length")
    fold = Fold.of(term)
    if fold is None or fold.kind != "sum":
        return None
    match fold.members:
        case Op("words") as family:
            return Weighing(fold.var, family, TRUE, fold.body, "weighed_all")
        case Binder("filter", var, Members(Op("words") as family), condition):
            return Weighing(var, family, condition, fold.at(var), "weighed_filter")
    return None


def counted_words(term: Term, compile_: Compile) -> Words | None:
    """For a total count in one variable `n`, over the words of length `n + c` in a fixed alphabet."""
    words = weighed_words(term, compile_) if isinstance(term, Binder) else None
    return words if words and words.stride == 1 else None


def weighed_words(term: Term, compile_: Compile) -> Words | None:
    """The same for a sum too, and for words of length `k*n + c`."""
    found, variables = weighing(term), free_variables(term)
    if found is None or len(variables) != 1 or variables[0].sort is not Scalar.INT:
        return None
    (length,), (size, alphabet) = variables, found.family.args
    form = linear_form(size)
    stride, offset = int(form.pop(length, 0)), int(form.pop(None, 0))
    if form or stride < 1 or free_variables(alphabet) or not has_literals(alphabet.sort):
        return None
    if not 0 < _size(alphabet, compile_) <= _MOST_LETTERS:
        return None
    letters = tuple(compile_(alphabet, ())())
    if len(set(map(_shape, letters))) > 1:
        return None
    taken = _all_variables(term)
    n, w, p = (fresh(like, taken) for like in (Var("N", Scalar.INT), Var("W", found.var.sort), Var("P", Scalar.INT)))
    size, condition, weight = (
        substitute(each, {length: n, found.var: w}) for each in (size, found.condition, found.weight)
    )
    return Words(n, w, p, size, stride, offset, alphabet, letters, condition, weight)


def _size(alphabet: Term, compile_: Compile) -> int:
    """Without making it."""
    if isinstance(alphabet, Op) and alphabet.name == "words":
        width = min(compile_(alphabet.args[0], ())(), _MOST_LETTERS.bit_length())
        return int(_size(alphabet.args[1], compile_) ** max(width, 0))
    return int(compile_(op("len", alphabet), ())())


def _shape(letter: Any) -> object:
    return None if isinstance(letter, int) else tuple(map(_shape, letter))


def _all_variables(term: Term) -> list[Var]:
    bodies = [term, *(equation.body for function in functions_used(term) for equation in function.equations)]
    nodes = [node for body in bodies for node in subterms(body)]
    bound = [node.var for node in nodes if isinstance(node, Binder | Quantified)]
    return [*bound, *(node for node in nodes if isinstance(node, Var))]


def machine_for(words: Words, compile_: Compile) -> Machine:
    """The one that reads the fewest letters at its start. Raises `IrregularError` if there is none."""
    for head in range(1, _LONGEST_HEAD + 1):
        if len(words.letters) ** head > _MOST_OPENINGS:
            break
        try:
            return _machine(words, head, compile_)
        except TooEarlyError:
            continue
        except RecursionError:
            break
    raise IrregularError("the condition looks at too many letters at once")


def _machine(words: Words, head: int, compile_: Compile) -> Machine:
    kept = Registers()
    stepping = Reader(Moment(words, head, Phase.STEP), kept, compile_)
    starting, ending = (Reader(Moment(words, head, at), kept, compile_, stepping) for at in (Phase.START, Phase.END))
    kept.meanings[words.p] = words.p
    inputs = tuple(stepping.inputs.values())
    verdict, weight = (_at_end(each, ending, words) for each in (words.condition, words.weight))
    registers = _registers([verdict.after, weight.after], kept, starting, stepping, words, head)
    vital = [each for each in registers if _is_vital(each, verdict.after)]
    others = sorted((each for each in registers if each not in vital), key=lambda each: _is_cell(each, words))
    letter = fresh(Var("L", member_of(words.w.sort)), _all_variables(words.condition))
    read = dict(zip(inputs, (cell for cell, _ in cells(letter, words.letters[0])), strict=True))
    demands: dict[Var, Term] = {}
    vital = [replace(each, following=_with_demands(each.following, read, demands)) for each in vital]
    return Machine(words, head, demands | read, letter, len(demands), (*vital, *others), len(vital), verdict, weight)


def _registers(
    outputs: list[Term], kept: Registers, starting: Reader, stepping: Reader, words: Words, head: int
) -> list[Register]:
    """Those that the outputs read, and those that their next values read in turn."""
    needed = list(dict.fromkeys(var for output in outputs for var in free_variables(output)))
    registers = []
    for var in needed:  # it grows meanwhile
        if var not in kept.meanings or len(needed) > MOST_NEEDED:
            raise IrregularError("the condition reads the word as a whole, or too much of it")
        meaning = kept.meanings[var]
        first = _as_integer(starting.rewrite(substitute(meaning, {words.p: Num(head)})))
        following = _as_integer(stepping.rewrite(substitute(meaning, {words.p: words.p + 1})))
        if not _reads_only_cells(first.after, words):
            raise IrregularError("the condition reads the word as a whole")
        registers.append(Register(var, meaning, first, following))
        known = (*needed, *stepping.inputs.values())
        needed += [other for other in free_variables(following.after) if other not in known]
    return registers


def _at_end(term: Term, ending: Reader, words: Words) -> Rewrite:
    """If something is left of `n`, that is written in `p`, which is then a register like any other."""
    last = ending.rewrite(term)
    if words.n not in free_variables(last.after) or words.stride != 1:
        return last
    length = by_arithmetic(words.n, plus(words.p, -words.offset))
    step = rewrite(term, substitute(term, {words.n: length.after}), "one", Lambda((words.n,), term), length)
    return step.then(ending.rewrite(step.after))


def _with_demands(following: Rewrite, read: Mapping[Var, Term], demands: dict[Var, Term]) -> Rewrite:
    """What a vital register asks of the letter alone becomes an input, and is worked out once for each letter."""

    def hoisted(part: Term) -> Rewrite:
        if part.sort is Scalar.PROP and set(free_variables(part)) <= set(read):
            var = Var(f"D{len(demands)}", Scalar.INT)
            demands[var] = If(substitute(part, read), Num(1), Num(0))
            return rewrite(part, op("eq", var, 1), "demanded")
        return by_parts(part, hoisted) if isinstance(part, Op) and part.name == "and" else Rewrite(part, part)

    assert isinstance(following.reason, Rule)
    (statement,) = following.reason.parts
    assert isinstance(statement, Rewrite)
    return _as_integer(statement.then(hoisted(statement.after)))


def _as_integer(change: Rewrite) -> Rewrite:
    if change.before.sort is not Scalar.PROP:
        return change
    return rewrite(change.before, If(change.after, Num(1), Num(0)), "of_flag", change)


def _reads_only_cells(term: Term, words: Words) -> bool:
    nodes = list(subterms(term))
    reads = [node for node in nodes if isinstance(node, Op) and node.name == "nth" and node.args[0] == words.w]
    is_plain = all(isinstance(read.args[1], Num) for read in reads) and nodes.count(words.w) == len(reads)
    return is_plain and set(free_variables(term)) <= {words.w}


def _is_cell(register: Register, words: Words) -> bool:
    """Cells come last, so that states share the ends of their lists."""
    return cell_path(register.meaning, words) is not None


def _is_vital(register: Register, verdict: Term) -> bool:
    """Whether the verdict needs it to be 1, and it never comes back to 1."""
    raised, following = op("eq", register.var, 1), register.following.after
    if register.meaning.sort is not Scalar.PROP or not isinstance(following, If):
        return False
    return raised in operands("and", verdict) and raised in operands("and", following.condition)
