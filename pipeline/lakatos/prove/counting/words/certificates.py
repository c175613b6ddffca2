"""The tactics that give a machine and its table to `Words.counts`, of `Lakatos/Counting/Automata.lean`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

from lakatos.evaluate.words.automaton import Automaton, Targets
from lakatos.evaluate.words.folds import tested
from lakatos.evaluate.words.machine import Machine
from lakatos.evaluate.words.permutations import Displacements
from lakatos.evaluate.words.reader import spelled
from lakatos.evaluate.words.rewrites import Given, Part, Rewrite, Rule, Side, listing
from lakatos.kernel.plain import digits
from lakatos.kernel.sorts import Scalar, member_of
from lakatos.kernel.terms import If, Op, Term, Var, op, operands
from lakatos.kernel.translator import argument, lean, variable
from lakatos.prove.counting.words.derivations import HYPOTHESES, tactics_for, term_for
from lakatos.prove.proof.layout import bullet
from lakatos.prove.reflection import function, literals

_PAGE = 32
"""As in `Table.entry`."""


def counts(machine: Machine, meaning: Part) -> list[str]:
    """For `Counts a first table`. `meaning` shows that `a n` is the count."""
    return [f"refine Words.counts {arguments(machine, meaning)}", *introduced(machine), *follows(machine)]


def permutation_counts(moves: Displacements, meaning: Part) -> list[str]:
    """Like `counts`, for a count of permutations."""
    ends = f"({moves.low}) ({moves.start}) {function([moves.n], moves.high)} {function([moves.n], moves.last)}"
    data = f"{list(moves.distances)} {moves.behind} {ends} {function([moves.p, moves.i], moves.condition)}"
    proofs = f"(fun _ _ => {term_for(meaning)}) (by omega) (fun _ _ => decide_eq_true_iff) ?_ (by decide +kernel)"
    lemmas = "Lakatos.abs, List.mem_cons, List.not_mem_nil, or_false, mem_range, Int.sub_zero"
    return [f"refine Words.permutation_counts {data} {proofs}", "intro _ _", f"simp only [{lemmas}] <;> omega"]


def arguments(machine: Machine, meaning: Part) -> str:
    """Those of `Words.counts`, with a hole for the proof that the machine follows each word."""
    words = machine.words
    meanings = [each.meaning for each in machine.registers]
    state = _listed(f"Words.flag ({lean(term)})" if term.sort is Scalar.PROP else lean(term) for term in meanings)
    return (
        f"{argument(words.alphabet)} {machine.head} {function([words.n], words.size)} {_machine(machine)}"
        f" {function([words.n, words.w, words.p], state)} (fun _ _ => {term_for(meaning)}) (by omega) ?_"
        " (by decide +kernel)"
    )


def introduced(machine: Machine) -> list[str]:
    """The word, and what the rules need to know of it."""
    words = machine.words
    shape = lean(spelled(Var("x", member_of(words.w.sort)), words.letters[0]))
    return [
        f"intro {variable(words.n)} {variable(words.w)} {HYPOTHESES[Given.LETTERS]} _ _",
        f"have {HYPOTHESES[Given.SHAPE]} : ∀ x ∈ {argument(words.alphabet)}, x = {shape} := (by decide +kernel)",
    ]


def follows(machine: Machine) -> list[str]:
    """For `Words.Follows`: the registers are right at the start and after each letter, and give the verdict."""
    p = variable(machine.words.p)
    verdict = Rule("chain", tested(machine.words.condition), Rule("chain", machine.verdict, Rule("untested")))
    return [
        f"refine ⟨?_, fun {p} _ _ => ?_, fun {p} _ => ?_, {', '.join(_vitality(machine))}⟩",
        *bullet(tactics_for(_together([each.first for each in machine.registers]))),
        *bullet(tactics_for(_together([each.following for each in machine.registers]))),
        *bullet(tactics_for(verdict)),
    ]


def _together(changes: Sequence[Rewrite]) -> Part:
    end: Part = Side.DEFINITION
    return reduce(lambda rest, change: Rule("listing", change, rest), reversed(changes), end)


def _machine(machine: Machine) -> str:
    variables = [each.var for each in machine.registers]
    view = function([machine.letter], listing(list(machine.inputs.values()), Scalar.INT))
    start = function([machine.words.w], listing([each.first.after for each in machine.registers], Scalar.INT))
    following = listing([each.following.after for each in machine.registers], Scalar.INT)
    step = function([*variables, *machine.inputs], following)
    accept = function(variables, f"(decide ({lean(machine.verdict.after)} :))")
    fields = len(variables), len(machine.inputs), view, start, step, accept, machine.vital, machine.demands
    return f"⟨{', '.join(map(str, fields))}⟩"


def _vitality(machine: Machine) -> tuple[str, str]:
    """Proofs of the fields `lasting` and `needed`."""
    held, needed = dict[Term, str](), list[str]()
    for number, each in enumerate(machine.registers[: machine.vital]):
        following = each.following.after
        assert isinstance(following, If)
        for part in operands("and", following.condition):
            held[part] = f"(Words.raised h{'.2' * number}.1){_path(following.condition, part)}"
        needed.append(f"(of_decide_eq_true h){_path(machine.verdict.after, op('eq', each.var, 1))}")
    registers = _all([held[op("eq", each.var, 1)] for each in machine.registers[: machine.vital]])
    inputs = _all([held[op("eq", var, 1)] for var in list(machine.inputs)[: machine.demands]])
    return f"fun _ _ h => ⟨{registers}, {inputs}⟩", f"fun _ h => {_all(needed)}"


def _all(proofs: Sequence[str]) -> str:
    return f"⟨{', '.join(proofs)}, trivial⟩" if proofs else "trivial"


def _path(whole: Term, conjunct: Term) -> str:
    """The projections, such as `.2.1`, that lead to it."""
    if whole == conjunct:
        return ""
    assert isinstance(whole, Op)
    side = 0 if conjunct in operands("and", whole.args[0]) else 1
    return f".{side + 1}{_path(whole.args[side], conjunct)}"


def table(automaton: Automaton) -> str:
    """A `Words.Table`."""
    base = len(automaton.states) + 1

    def packed(targets: Targets) -> str:
        number = 0
        for target in reversed(targets):
            number = number * base + (0 if target is None else target + 1)
        return digits(number)

    rows = zip(automaton.states, automaton.kind_of, automaton.targets, strict=True)
    entries = [f"⟨{_integers(state)}, {kind}, {packed(targets)}⟩" for state, kind, targets in rows]
    pages = _listed(_listed(entries[start : start + _PAGE]) for start in range(0, len(entries), _PAGE))
    kinds = _listed(f"({str(accepts).lower()}, {_listed(following)})" for accepts, following in automaton.kinds)
    openings = f"({packed(automaton.openings)}, {_listed(automaton.first_kinds)})"
    return literals(f"⟨{_listed(map(_integers, automaton.letters))}, {pages}, {base}, {kinds}, {openings}⟩")


def _integers(values: Iterable[int]) -> str:
    return _listed(f".ofNat {value}" if value >= 0 else f".negSucc {-value - 1}" for value in values)


def _listed(members: Iterable[object]) -> str:
    return f"[{', '.join(map(str, members))}]"
