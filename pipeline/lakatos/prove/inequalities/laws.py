"""What is known of atoms: instances of the lemmas of the library, as hypotheses.

Quotients, `abs`, `min`, `max`, `if`, `sqrt` and `floor` are described exactly. Of the others, only signs, monotony and
the steps between neighbouring arguments are given.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import TypeAlias

from lakatos.algebra.ring import normal, split_offset
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.facts import Facts, instance
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    free_variables,
    fresh,
    is_indexed,
    map_children,
    number,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.kernel.translator import argument
from lakatos.prove.inequalities.powers import law, power_laws, power_pair_laws
from lakatos.prove.inequalities.reification import Hypothesis, atoms, constant, is_arithmetic
from lakatos.prove.laws import BOUND, DESCRIPTION, SIGN, Inference, about
from lakatos.prove.proof.matching import offsets
from lakatos.prove.unfolding import congruence, unfoldings

UNROLLED = 30
"""A recursion or a sum that is no longer than this is followed to its start."""

_MOST_ATOMS = 150
_FARTHEST = 8
_MOST_PAIRS = 30
_DESCRIBED = ("div", "abs", "min", "max", "sqrt", "floor", "ediv", "emod", "fdiv", "fmod", "to_rat")
_POWERS = ("ipow", "zpow")


Termwise: TypeAlias = Callable[[Term, Sequence[Term]], Iterator[Hypothesis]]
"""Gives further laws of a sum or product, among the other atoms."""


def laws(formulas: Sequence[Term], more: Termwise | None = None) -> list[Hypothesis]:
    """Of the atoms of these formulas, and of those that the laws bring in."""
    numerals = dict(pair for formula in formulas for pair in _numerals(formula))
    simplify = partial(_simplified, numerals, Facts().given(*formulas))
    _, named = _closure(formulas, lambda atom: _about(atom, simplify, None, None))
    settled = list(dict.fromkeys(_canonical(atom, simplify) for atom in named))
    found, every = _closure(formulas, lambda atom: _about(atom, simplify, settled, more))
    opaque = [atom for atom in every if _opaque(atom) and _canonical(atom, simplify) == atom and free_variables(atom)]
    pairs = (new for a, b in itertools.permutations(opaque, 2) for new in _related(a, b))
    same = (_congruence(a, b) for a, b in itertools.combinations(opaque, 2) if _comparable(a, b))
    return [*found, *itertools.islice(itertools.chain(pairs, same), _MOST_PAIRS)]


def _closure(
    formulas: Sequence[Term], about: Callable[[Term], Iterator[Hypothesis]]
) -> tuple[list[Hypothesis], list[Term]]:
    queue = list(dict.fromkeys(atom for formula in formulas for atom in atoms(formula)))
    found: dict[Term, Hypothesis] = {}
    for atom in itertools.islice(queue, _MOST_ATOMS):
        for new in about(atom):
            if found.setdefault(new.formula, new) is new:
                queue += [each for each in dict.fromkeys(atoms(new.formula)) if each not in queue]
    return list(found.values()), queue


def _numerals(formula: Term) -> Iterator[tuple[Var, Term]]:
    for part in operands("and", formula):
        match part:
            case Op("eq", (Var() as var, value) | (value, Var() as var)) if constant(value) is not None:
                yield var, value


def _simplified(numerals: Mapping[Var, Term], facts: Facts, term: Term) -> Term:
    """With the values that the hypotheses give, and the sides of `min` and `max` that they plainly choose."""
    if isinstance(term, Var):
        return numerals.get(term, term)
    if not isinstance(term, Op | Call):
        return term
    match term := map_children(partial(_simplified, numerals, facts), term):
        case Op("min" | "max" as name, (a, b)):
            for low, high in (a, b), (b, a):
                if facts.entails(op("le", low, high)):
                    return low if name == "min" else high
    return term


def _opaque(atom: Term) -> bool:
    if isinstance(atom, Op):
        return atom.name not in _DESCRIBED and not is_arithmetic(atom)
    return isinstance(atom, Call) or is_indexed(atom)


def _arguments(atom: Term) -> tuple[Term, ...]:
    return (atom.span.low, atom.span.high) if is_indexed(atom) else atom.args if isinstance(atom, Op | Call) else ()


def _at(atom: Term, args: Sequence[Term]) -> Term:
    if is_indexed(atom):
        return atom.spanning(low=args[0], high=args[1])
    assert isinstance(atom, Op | Call)
    return replace(atom, args=tuple(args))


def _canonical(atom: Term, simplify: Callable[[Term], Term]) -> Term:
    """With its arguments in normal form, and its bound variable named alike in all."""
    if not _opaque(atom):
        return atom
    if is_indexed(atom):
        index = fresh(Var("k", atom.var.sort), (var for var in free_variables(atom.body) if var != atom.var))
        atom = replace(atom, var=index, body=substitute(atom.body, {atom.var: index}))
    return _at(atom, [normal(simplify(arg)) for arg in _arguments(atom)])


def _congruence(a: Term, b: Term) -> Hypothesis:
    return _stated(congruence(a, b))


def _assuming(count: int, proof: str) -> str:
    return f"fun {' '.join(f'h_{index}' for index in range(count))} => {proof}" if count else proof


def _comparable(a: Term, b: Term) -> bool:
    """Whether they apply one function to arguments that may be equal."""
    if len(_arguments(a)) != len(_arguments(b)) or _at(a, _arguments(b)) != b:
        return False
    pairs = list(zip(_arguments(a), _arguments(b), strict=True))
    return all(x.sort is y.sort and not constant(normal(x - y)) for x, y in pairs) and not _is_power(a)


def _is_power(atom: Term) -> bool:
    return isinstance(atom, Op) and atom.name in _POWERS


def _about(
    atom: Term, simplify: Callable[[Term], Term], settled: Sequence[Term] | None, more: Termwise | None
) -> Iterator[Hypothesis]:
    """`settled` are the atoms that the problem names. Without them, only what defines the atom is given."""
    if is_arithmetic(atom):  # under a cast
        yield Hypothesis(op("eq", op("to_real", atom), atom), f"(Eq.refl {argument(atom)})")
    elif not _opaque(atom):
        yield from _description(atom)
    elif value := _value(atom):
        yield law([], op("eq", atom, value), "by decide +kernel")
    elif (canonical := _canonical(atom, simplify)) != atom:
        yield _congruence(atom, canonical)
    elif settled is None:
        yield from _steps(atom, ()) if isinstance(atom, Call) and not atom.function.measure else ()
        if _is_power(atom):
            yield from (Hypothesis(op("eq", arg, arg), "rfl") for arg in _arguments(atom))
    elif _is_power(atom):
        assert isinstance(atom, Op)
        yield from power_laws(atom, [other for other in settled if isinstance(other, Op) and _is_power(other)])
    else:
        yield from _signs(atom)
        yield from _steps(atom, settled)
        if is_indexed(atom) and more:
            yield from more(atom, settled)


@lru_cache(maxsize=1024)
def _value(atom: Term) -> Term | None:
    """Of a term that the kernel can compute about as fast as we do."""
    if free_variables(atom) or any(isinstance(n, Call | Quantified) or n.sort is Scalar.REAL for n in subterms(atom)):
        return None
    with suppress(NoValueError):
        value = evaluate(atom, allowance=QUICK)
        if isinstance(value, int | Fraction) and (value.numerator * value.denominator).bit_length() < 8000:
            return number(value, atom.sort)
    return None


def _description(atom: Term) -> Iterator[Hypothesis]:
    if any(isinstance(node, Quantified) for node in subterms(atom)) and isinstance(atom, If):
        return
    is_root = isinstance(atom, Op) and atom.name == "sqrt"
    for each in (*about(atom, SIGN)[:1], *about(atom, DESCRIPTION)) if is_root else about(atom, DESCRIPTION):
        yield replace(_stated(each), optional=bool(each.conditions) and atom.sort is Scalar.INT)


def _stated(each: Inference) -> Hypothesis:
    proof = each.lean(*(f"h_{index}" for index in range(len(each.conditions))))
    return law(each.conditions, each.conclusion, _assuming(len(each.conditions), proof))


def _signs(atom: Term) -> Iterator[Hypothesis]:
    if isinstance(atom, Op):
        yield from map(_stated, about(atom, DESCRIPTION, SIGN, BOUND))


def _steps(atom: Term, settled: Sequence[Term]) -> Iterator[Hypothesis]:
    """Unfolds what is not recursive, what starts from a small number, and what has a neighbour further down."""
    near = [gaps for other in settled if (gaps := offsets(atom, other)) and max(map(abs, gaps)) <= _FARTHEST]
    below = [gaps for gaps in near if (gaps[1] if is_indexed(atom) else sum(gaps)) > 0]
    if is_indexed(atom) and atom.kind in ("sum", "prod") and not below and any(gaps[0] < 0 for gaps in near):
        parts = substitute(atom.body, {atom.var: atom.span.low}), atom.spanning(low=atom.span.low + 1)
        equation = op("eq", atom, Op("add" if atom.kind == "sum" else "mul", parts))
        yield law([op("le", atom.span.low, atom.span.high)], equation, f"{atom.kind}_first _")
    if isinstance(atom, Op) and atom.name == "binomial":
        yield from _binomial_step(atom, [gaps for gaps in below if min(gaps) >= 0])
        return
    if isinstance(atom, Op) and atom.name in ("fib", "lucas"):
        below = [gaps for gaps in below if gaps[0] > 1]
    indices = [normal(index) for index in _countdown(atom)]
    small = bool(indices) and all(isinstance(index, Num) and -1 <= index.value <= UNROLLED for index in indices)
    plain = isinstance(atom, Call) and not atom.function.measure
    at_numeral = isinstance(atom, Call) and any(isinstance(arg, Num) for arg in atom.args)
    for case in unfoldings(atom) if below or small or plain or at_numeral else ():
        ends = {node for node in subterms(case.value) if isinstance(node, Call)} <= set(subterms(atom))
        if (below or small or plain or ends) and all(map(_possible, case.conditions)):
            yield replace(_stated(case), optional=not plain)


def _countdown(atom: Term) -> Sequence[Term]:
    """What falls as the atom is unfolded."""
    match atom:
        case Binder("sum" | "prod", _, Span(low, high)):
            return [high - low]
        case Call(function, args):
            return [instance(function.equations[0].patterns, part, args) for part in function.measure]
    return _arguments(atom)


def _possible(condition: Term) -> bool:
    if not free_variables(condition):
        with suppress(NoValueError):
            return bool(evaluate(condition, allowance=QUICK))
    return True


def _binomial_step(atom: Op, below: Sequence[Sequence[int]]) -> Iterator[Hypothesis]:
    """The ratio to a neighbour on the way to a lower binomial, or to the edge of the triangle."""
    n, k = atom.args
    small = isinstance(k, Num) and 0 <= k.value <= _FARTHEST
    if k == Num(0):
        yield law([op("le", 0, n)], op("eq", atom, 1), "binomial_zero")
    for down, left in [(0, 1)] if small and k != Num(0) else {(min(a, 1), min(b, 1)): 0 for a, b in below}:
        m, j = normal(n - down), normal(k - left)
        lower, upper = op("binomial", m, j), op("binomial", m + 1 if down else m, j + 1 if left else j)
        if not down:
            yield law([], op("eq", (m - j) * lower, (j + 1) * upper), "binomial_succ_right _ _")
        else:
            factor, name = (j + 1, "both") if left else (m + 1 - j, "left")
            yield law([op("le", 0, m)], op("eq", (m + 1) * lower, factor * upper), f"(binomial_succ_{name} · _)")


def _related(a: Term, b: Term) -> Iterator[Hypothesis]:
    match a, b:
        case Op("ipow" | "zpow"), Op("ipow" | "zpow") if a.sort is b.sort:
            yield from power_pair_laws(a, b)
        case Op("factorial" | "fib" as name, (m,)), Op(other, (n,)) if name == other:
            (base, low), (other_base, high) = split_offset(m), split_offset(n)
            if base != other_base or (name == "fib" and high == low + 1):
                yield law([op("le", 0, m), op("le", m, n)], op("le", a, b), f"{name}_le_{name}")
