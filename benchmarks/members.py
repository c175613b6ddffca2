"""Seeded random members of each class of counting claims, each with a perturbed twin, through `prove`.

A member is a random sequence with the recurrence that its first terms obey. In its twin one weight is off by 1. Every
member should be proved, and no twin may be.
"""

from __future__ import annotations

import argparse
import math
import operator
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from lakatos import Workspace
from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import children
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent

TERMS = 130
_TERMS_OF_BOXES = 80
"""Fewer, as each is a sum over a cube."""
_RELATIONS = {"<": operator.lt, "<=": operator.le, "!=": operator.ne, "=": operator.eq}
_WRAPPERS: list[tuple[str, Callable[[Any], Any]]] = [
    ("{}", lambda x: x),
    ("{}", lambda x: x),  # twice, to be drawn more often
    ("abs({})", abs),
    ("({}) % 2", lambda x: x % 2),
    ("({})//2", lambda x: x // 2),
]


@dataclass(frozen=True)
class Member:
    definitions: str
    claim: str
    twin: str


class Expression(NamedTuple):
    text: str
    value: Callable[[Mapping[str, Any]], Any]
    """At all the points of a grid, from their coordinates by name."""


def by_recurrence(definitions: str, random: Random, values: Sequence[Rational] | None = None) -> Member | None:
    """For the definition of `a`, whose values are the evaluator's unless they are given. None if nothing fits."""
    if values is None:
        sequent = Sequent.of(read_claim(f"{definitions}; forall n: nat, a(n) = 0"))
        value = compile_term(children(sequent.conclusion)[0], sequent.variables)
        values = [value(n) for n in reversed(range(TERMS))][::-1]  # a series is then expanded only once
    found = find_recurrence(values, 0)
    if found is None or not all(values[-3:]):
        return None
    weights, forcing = list(found.coefficients), str(found.forcing).replace("x", "n")

    def claim(changed: int | None) -> str:
        terms = (f"({str(c + int(k == changed)).replace('x', 'n')})*a(n + {k})" for k, c in enumerate(weights))
        return f"forall n: nat, n >= {found.start} -> {' + '.join(terms)} = {forcing}"

    return Member(definitions, claim(None), claim(random.randrange(len(weights))))


def words(random: Random) -> Member | None:
    top, width, bound = random.randint(1, 3), random.randint(2, 3), random.randint(1, 3)
    window = f"[w[j] for j in i..i+{width - 1}]"
    pattern = [random.randint(0, top) for _ in range(width)]
    conditions = [
        f"(forall i in 0..n-{width}, {window} != {pattern})",
        f"(forall i in 0..n-{width}, sum({window}) != {bound})",
        f"(forall i in 0..n-{width}, max({window}) - min({window}) <= {bound})",
        f"count(i in 1..n-1, w[i-1] {random.choice(['<', '=', '>'])} w[i]) <= {bound}",
        f"{bound + 1} | sum(w)",
        f"even(count(v in w, v = {top}))",
        "(forall i in 1..n-1, exists j in 0..i-1, w[j] >= w[i] - 1)",
    ]
    condition = " and ".join(random.sample(conditions, 2))
    return by_recurrence(f"def a(n: nat) = count(w in words(n, 0..{top}), {condition})", random)


def arrays(random: Random) -> Member | None:
    last, relation = random.randint(1, 2), random.choice(["<=", "!=", ">="])
    conditions = [
        f"(forall i in 1..n-1, forall j in 0..{last}, m[i-1][j] + m[i][j] < 2)",
        f"(forall i in 1..n-1, forall j in 1..{last}, m[i-1][j-1] {relation} m[i][j])",
        f"(forall i in 1..n-1, sum(m[i-1]) {relation} sum(m[i]))",
        f"count(r in m, sum(r) = {random.randint(0, last)}) <= 2",
    ]
    condition = " and ".join(random.sample(conditions, 2))
    return by_recurrence(f"def a(n: nat) = count(m in words(n, words({last + 1}, 0..1)), {condition})", random)


def series(random: Random) -> Member | None:
    def polynomial() -> str:
        return f"({random.choice([-3, -2, -1, 1, 2])}*x + {random.randint(-2, 2)}*x^2)"

    p, q, c = polynomial(), polynomial(), random.randint(1, 3)
    coefficient = "def a(n: nat) = coeff(x^n, {})".format
    definitions = [
        coefficient(f"(1 + {p})/(1 + {q})^2"),
        coefficient(f"1/sqrt(1 + 4*{p})"),
        coefficient(f"sqrt(1 + 4*{p})/(1 + {q})"),
        f"def a(n: nat) = n!*coeff(x^n, exp({p})/(1 - {c}*x))",
        f"series g(x) = 1 + {p}*g(x) + {c}*x*g(x)^2; {coefficient('g(x)')}",
        f"def a(0) = 1; def a(n+1) = {c}*a(n) + {random.randint(1, 3)}*sum(k = 0..n, a(k)*a(n-k))",
    ]
    return by_recurrence(random.choice(definitions), random)


def paths(random: Random) -> Member | None:
    """Paths that avoid one kind of corner. They have coloured steps, or are summed by another kind."""

    def corner() -> tuple[str, Callable[[int | None, int, int], bool]]:
        a, b, k = random.randint(-1, 1), random.randint(-1, 1), random.randint(0, 2)
        places: dict[str, Callable[[int], bool]] = {
            "": lambda _: True,
            f" and height(w, i) = {k}": lambda h: h == k,
            f" and height(w, i) > {k}": lambda h: h > k,
            " and odd(height(w, i))": lambda h: h % 2 == 1,
        }
        where = random.choice(list(places))
        return f"w[i-1] = {a} and w[i] = {b}{where}", lambda *at: at[:2] == (a, b) and places[where](at[2])

    (banned, is_banned), (marked, is_marked) = corner(), corner()
    stays_up, returns = random.choice([(True, True), (True, True), (True, False), (False, True)])
    colours, is_summed = random.randint(1, 3), random.random() < 0.3
    conditions = [f"(forall i in 1..n-1, not ({banned}))"]
    if stays_up:
        conditions.append("(forall i in 0..n, height(w, i) >= 0)")
    if returns:
        conditions.append("sum(w) = 0")
    weight = f"{colours}^count(s in w, s = 0)" + (f"*count(i in 1..n-1, {marked})" if is_summed else "")
    definitions = (
        "def height(w: list(int), i: int) = sum(j = 0..i-1, w[j]);"
        f" def a(n: nat) = sum([{weight} for w in words(n, -1..1) if {' and '.join(conditions)}])"
    )
    values = []
    ways: dict[tuple[int | None, int], list[int]] = {(None, 0): [1, 0]}  # by last step and height: paths, and marks
    for _ in range(TERMS):
        ended = [sums for (_, height), sums in ways.items() if height == 0 or not returns]
        values.append(sum(total if is_summed else number for number, total in ended))
        earlier, ways = ways, defaultdict(lambda: [0, 0])
        for (last, height), (number, total) in earlier.items():
            for step in (-1, 0, 1):
                if not is_banned(last, step, height) and (height + step >= 0 or not stays_up):
                    times, sums = 1 if step else colours, ways[step, height + step]
                    sums[0] += times * number
                    sums[1] += times * (total + number * is_marked(last, step, height))
    return by_recurrence(definitions, random, values)


def permutations(random: Random) -> Member | None:
    distances = sorted(random.sample(range(-3, 4), random.randint(3, 5)))
    low, high = random.randint(1, 3), random.randint(1, 2)
    counts = [
        f"permutations(0..n-1), forall i in 0..n-1, p[i] - i in {distances}",
        f"permutations(1..n), forall i in 1..n, i - {low} <= p[i-1] <= i + {high} and p[i-1] != i",
        f"permutations(1..n+1), forall i in 0..n, abs(p[i] - i - 1) in [{high - 1}, {low}]",
    ]
    return by_recurrence(f"def a(n: nat) = count(p in {random.choice(counts)})", random)


def substitutions(random: Random) -> Member | None:
    """The closest whole bounds that the first places of a letter suggest. In the twin the lower one is 1 higher."""
    images = [[random.randint(0, 1) for _ in range(random.randint(1, 3))], [1]]
    images[1] += [random.randint(0, 1) for _ in range(random.randint(1, 3))]
    (a, c), (b, d) = ((image.count(0), image.count(1)) for image in images)
    radicand, letter = (a - d) ** 2 + 4 * b * c, random.randint(0, 1)
    if not b * c or math.isqrt(radicand) ** 2 == radicand or abs(a + d - math.sqrt(radicand)) > 1.5:
        return None
    whole, below = (2 * c + a - d, 2 * c) if letter else (2 * b + d - a, 2 * b)
    word = [1]
    while len(word) < 10**6:
        word = [each for old in word for each in images[old]]
    slope, places = (whole + math.sqrt(radicand)) / below, (k for k, each in enumerate(word, 1) if each == letter)
    gaps = [slope * n - place for n, place in enumerate(places, 1)]
    definitions = (
        f"def word(0) = [1]; def word(k+1) = [d for c in word(k), d in (if c = 0 then {images[0]} else {images[1]})];"
        " def a(n: nat) = word(least(k >= 0, len(word(k)) >= n))[n - 1];"
        f" def u(0) = 0; def u(n+1) = least(k >= u(n) + 1, a(k) = {letter})"
    )
    low, high = math.floor(min(gaps)), math.ceil(max(gaps))
    claim = f"forall n: nat, n >= 1 -> {{}} < n*({whole} + sqrt({radicand}))/{below} - u(n) < {high}".format
    return Member(definitions, claim(low), claim(low + 1))


def _numeral(value: int) -> Expression:
    return Expression(str(value), lambda _: value)


def _linear(random: Random) -> Expression:
    weights = {cell: random.choice([-1, 1, 1, 2]) for cell in random.sample("xyzn", 2)}
    text = " + ".join(f"({weight})*{cell}" for cell, weight in weights.items())
    return Expression(text, lambda at: sum(weight * at[cell] for cell, weight in weights.items()))


def _test(random: Random) -> Expression:
    spelling, wrap = random.choice(_WRAPPERS)
    left, relation = _linear(random), random.choice(list(_RELATIONS))
    right = random.choice([_linear(random), _numeral(random.randint(0, 2))])
    text = f"{spelling.format(left.text)} {relation} {right.text}"
    return Expression(text, lambda at: _RELATIONS[relation](wrap(left.value(at)), right.value(at)))


def boxes(random: Random) -> Member | None:
    """Sums over three cells, with two linear tests."""
    first, second = _test(random), _test(random)
    joint, join = random.choice([("and", operator.and_), ("or", operator.or_)])
    cell, gap = Expression("x", lambda at: at["x"]), Expression("z - y", lambda at: at["z"] - at["y"])
    weight = random.choice([_numeral(1), _numeral(1), cell, gap])
    values = []
    for n in range(_TERMS_OF_BOXES):
        x, y, z = np.ogrid[: n + 1, : n + 1, : n + 1]
        at = {"n": n, "x": x, "y": y, "z": z}
        inside = (x <= z) & (y >= 0)  # the second test only gives the array its third dimension
        values.append(int(np.sum((inside & join(first.value(at), second.value(at))) * weight.value(at))))
    body = f"if {first.text} {joint} {second.text} then {weight.text} else 0"
    return _if_constant(f"def a(n: nat) = sum(x = 0..n, sum(y = 0..n, sum(z = x..n, {body})))", random, values)


def quotients(random: Random) -> Member | None:
    def polynomial(degree: int) -> str:
        lower = (f"{random.randint(1, 5)}*n^{power}" for power in reversed(range(1, degree)))
        return f"({' + '.join([f'{random.randint(1, 2)}*n^{degree}', *lower, str(random.randint(1, 6))])})"

    formulas = [
        f"floor({polynomial(3)}/{polynomial(2)})",
        f"ceil({polynomial(2)}/{polynomial(1)})",
        f"{polynomial(2)} % {polynomial(1)}",
        f"lcm(n, n + {random.randint(2, 6)})",
        f"{polynomial(1)}*gcd({polynomial(2)}, {random.randint(2, 6)})",
        f"floor(sum(k = 0..n, k*(k + {random.randint(1, 3)}))/sum(k = 0..n, 2*k + {random.randint(1, 3)}))",
    ]
    return by_recurrence(f"def a(n: nat) = {random.choice(formulas)}", random)


def automata(random: Random) -> Member | None:
    """Elementary cellular automata from one cell, by rows and by the middle column."""
    rule, rows = random.randrange(256), [[int(i == 2 * TERMS) for i in range(4 * TERMS + 1)]]
    for _ in range(TERMS - 1):
        row = rows[-1]
        rows.append([rule >> (4 * a + 2 * b + c) & 1 for a, b, c in zip(row, row[1:], row[2:], strict=False)])

    def cell(n: int, i: int) -> int:
        return rows[n][2 * TERMS - n + i]

    base = random.choice([2, 10])
    readings: dict[str, Callable[[int], int]] = {
        f"sum(i = -n..n, c(n, i)*{base}^(n - i))": lambda n: sum(
            cell(n, i) * base ** (n - i) for i in range(-n, n + 1)
        ),
        f"sum(t = 0..n, c(t, 0)*{base}^(n - t))": lambda n: sum(cell(t, 0) * base ** (n - t) for t in range(n + 1)),
        "count(i in -n..n, c(n, i) = 1)": lambda n: sum(cell(n, i) for i in range(-n, n + 1)),
    }
    reading = random.choice(list(readings))
    definitions = (
        "def c(0, i: int) = if i = 0 then 1 else 0;"
        f" def c(n+1, i: int) = ({rule}//2^(4*c(n, i - 1) + 2*c(n, i) + c(n, i + 1))) % 2; def a(n: nat) = {reading}"
    )
    return _if_constant(definitions, random, list(map(readings[reading], range(TERMS))))


def _if_constant(definitions: str, random: Random, values: Sequence[Rational]) -> Member | None:
    """A recurrence with polynomial coefficients may fit too few terms by chance."""
    return by_recurrence(definitions, random, values) if find_recurrence(values, 0, most_degree=0) else None


CLASSES: dict[str, Callable[[Random], Member | None]] = {
    "words": words,
    "arrays": arrays,
    "series": series,
    "paths": paths,
    "permutations": permutations,
    "substitutions": substitutions,
    "boxes": boxes,
    "quotients": quotients,
    "automata": automata,
}


def drawn(name: str, seed: int) -> Member:
    random = Random(f"{name} {seed}")
    member = None
    while member is None:
        member = CLASSES[name](random)
    return member


def verdicts(member: Member, seconds: float) -> tuple[str, str]:
    """Of the claim and its twin."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "member.lak"
        lines = [*member.definitions.split("; "), f"claim member: {member.claim}", f"claim twin: {member.twin}"]
        path.write_text("\n".join(lines), encoding="utf-8")
        results = {each.name: each.verdict for each in Workspace(scratch).prove(path, time=seconds, jobs=1)}
    return results["member"], results["twin"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=CLASSES, help="draw from this class alone")
    parser.add_argument("--count", type=int, default=10, help="members of each class")
    parser.add_argument("--seed", type=int, default=0, help="that of the first member")
    parser.add_argument("--time", type=float, default=60, help="seconds for one claim")
    options = parser.parse_args()
    is_sound = True
    for name in options.only or CLASSES:
        proved = twins = 0
        for seed in range(options.seed, options.seed + options.count):
            member = drawn(name, seed)
            own, twin = verdicts(member, options.time)
            if own == "proved":
                proved += 1
            if twin == "proved":
                twins += 1
            if own != "proved" or twin == "proved":
                print(f"  seed {seed} is {own}, its twin {twin}: {member.definitions}; {member.claim}", flush=True)
        print(f"{name:14} {proved} of {options.count} members proved, and {twins} twins", flush=True)
        is_sound = is_sound and not twins
    sys.exit(not is_sound)


if __name__ == "__main__":
    main()
