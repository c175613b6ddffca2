"""The tactics that bound the places of a letter, by `Lakatos/Sequences/Substitutions.lean`."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.terms import Binder, Function, Num, Var, children, substitute
from lakatos.kernel.translator import function_name, lean, variable
from lakatos.prove.proof.layout import bullet, indented, wrapped
from lakatos.prove.reflection import function
from lakatos.prove.substitutions.definitions import Limit, Places, Word, substituted
from lakatos.prove.substitutions.intervals import End, contraction, hull
from lakatos.prove.substitutions.surds import Surd

_LATEST_START = 12
"""The kernel reads the letters before the first place that is searched for."""
_COMPUTED = "(by decide +kernel)"
_TO_REALS = "← Real.intCast_lt, ← Int.lt_add_one_iff, ← Real.ofRat_lt, ← Real.ofRat_le"
_CASTS = [
    *(f"Lean.Grind.Ring.intCast_{each}" for each in ("add", "sub", "mul", "neg", "ofNat")),
    *(f"Real.ofRat_{each}" for each in ("add", "sub", "mul", "div", "neg", "ofNat", "intCast")),
]


@dataclass(frozen=True)
class Bounds:
    """`low < slope*n - u(n) < high`, where those are given."""

    slope: Surd
    low: Surd | None
    high: Surd | None


@dataclass(frozen=True)
class HeightCertificate:
    """The tactics, and what a reader needs to follow them."""

    tactics: str
    images: Mapping[int, Word]
    factor: Surd
    ends: Mapping[End, Surd]
    """Of the least closed intervals."""
    shift: Surd
    """The height before the `n`-th place is `slope*n - u(n) + shift`."""


def certificate_for(places: Places, domain: Function, n: Var, least: int, bounds: Bounds) -> HeightCertificate | None:
    """For a goal that follows from the bounds at an `n` from `least` on. None if they are false, or out of reach."""
    limit, letter, slope = places.limit, places.letter, bounds.slope
    number = slope.rational
    images = limit.images()
    start = compile_term(places.function(Num(places.first)), ())() + 1 - limit.offset  # where the searches begin
    if images is None or letter not in images or not 0 <= start <= _LATEST_START:
        return None
    steps = {each: slope - number(1) if each == letter else number(-1) for each in images}
    factor, rounds = contraction(images, steps), _rounds(images, letter)
    if factor is None or rounds is None:
        return None
    ends = hull(images, steps, factor)
    if ends is None:
        return None
    skipped = places.first + 1 - _prefix(limit, images, start).count(letter)
    shift = number(limit.offset) - slope * number(skipped)  # from a claimed bound to one on the heights
    slack = {
        side: number(1) if value is None else (value + shift - ends[letter, side]) * number(side)
        for side, value in ((-1, bounds.low), (1, bounds.high))
    }
    if min(slack.values()).sign < 0:
        return None
    # A negative factor takes each end to the opposite one, so both can give way only by the lesser slack.
    widened = _widened(ends, slack if factor.sign >= 0 else dict.fromkeys(slack, min(slack.values())))
    low, high = (_widened(ends, slack)[letter, side] for side in (-1, 1))
    unit = math.lcm(*(part.denominator for each in (slope, low, high, *widened.values()) for part in (each.a, each.b)))

    def pair(value: Surd, times: int = unit) -> str:
        return f"({value.a * times}, {value.b * times})"

    intervals = ", ".join(f"({each}, {pair(widened[each, -1])}, {pair(widened[each, 1])})" for each in images)
    data = f"(C := ⟨{slope.d}, {letter}, {unit}, {pair(slope)}, {pair(factor, 2)}, [{intervals}]⟩)"
    root = f"(Real.sqrt_nonneg {slope.d}) (Substitution.square {slope.d})"
    arguments = f"hgrows {rounds} {start} ({skipped}) ({least}) {pair(low)} {pair(high)} hvisits {_COMPUTED}"
    lines = [
        *_visits(places, domain, images),
        f"have hplaces := Substitution.Certificate.places {data} {root} {arguments} {variable(n)} ‹_›",
        "clear hstages hgrows hvisits",
        f"simp only [Substitution.Surd.value, {_TO_REALS}, {', '.join(_CASTS)}] at hplaces ⊢",
        "grind only [Lakatos.abs, Real.max_def]",
    ]
    return HeightCertificate(wrapped(lines), images, factor, ends, shift)


def _widened(ends: Mapping[End, Surd], by: Mapping[int, Surd]) -> dict[End, Surd]:
    """The intervals are open, so an end that is reached has to give way."""
    return {(letter, side): value + by[side] * value.rational(side) for (letter, side), value in ends.items()}


def _rounds(images: Mapping[int, Word], letter: int) -> int | None:
    """After so many, every letter has given rise to this one."""
    reached = {each: {each} for each in images}
    for rounds in range(1, len(images) + 1):
        reached = {each: {c for b in earlier for c in images[b]} for each, earlier in reached.items()}
        if all(letter in each for each in reached.values()):
            return rounds
    return None


def _prefix(limit: Limit, images: Mapping[int, Word], length: int) -> Word:
    """Of the limit word."""
    word = limit.word(limit.skip)
    while len(word) < length:
        word = substituted(word, images)
    return word[:length]


def _visits(places: Places, domain: Function, images: Mapping[int, Word]) -> list[str]:
    """What the user's definitions mean: `hstages`, `hgrows` and `hvisits`."""
    limit, u, defined, k = places.limit, function_name(places.function), function_name(domain), places.search.var
    stages, rule, seed = function_name(limit.stages), function([limit.rule.var], limit.rule.body), list(limit.word(0))
    power, first = f"(Substitution.power {rule} {limit.stride})", f"(Substitution.iterate {rule} {seed} {limit.skip})"
    (m,), body = limit.letters.variables, limit.letters.equations[0].body
    search, place = (substitute(each, {m: k}) for each in (limit.search, children(body)[1]))
    assert isinstance(search, Binder)
    visits = f"({places.letter}) ({limit.offset}) ({places.first}) {u} {defined} {_test(places.search)}"
    return [
        f"have hstages : Substitution.Stages {stages} {rule} {seed} := by",
        f"  refine Substitution.stages _ _ _ {_COMPUTED} fun m _ => ?_",
        *indented(_unfolding(stages, "rfl")),
        f"replace hstages := hstages.every {function([limit.search.var], limit.stage)} {limit.stride} {limit.skip}"
        " (by omega)",
        f"have hgrows : Substitution.Grows {power} {list(images)} {first} := {_COMPUTED}",
        f"have hvisits : Substitution.Visits (Substitution.limit {power} {first}) {visits} := by",
        *indented(
            [
                f"refine ⟨fun m _ => ?_, fun m _ hknown hoccurs => ?_, fun {variable(k)} _ => ?_⟩",
                *bullet(_unfolding(u, "rfl")),
                *bullet(_unfolding(defined, "exact decide_eq_true ⟨hknown, hoccurs⟩")),
                f"obtain ⟨_, _, _, hletter⟩ := hstages.read hgrows {_test(search)} ({lean(place)}) (by omega)"
                " fun _ => (by rw [decide_eq_true_iff] <;> omega)",
                "refine decide_eq_true_iff.trans ((and_iff_right ?_).trans (Substitution.same_letter hletter ?_))",
                "· repeat' first | assumption | omega | apply And.intro | split",
                "· omega",
            ]
        ),
    ]


def _unfolding(name: str, closer: str) -> list[str]:
    """At `m`, which is in the general case of the definition."""
    return [f"rw [{name}.eq_def m]", "repeat' split", f"all_goals first | omega | {closer}"]


def _test(search: Binder) -> str:
    return function([search.var], f"decide ({lean(search.body)} :)")
