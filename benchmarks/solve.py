"""How many problems `solve` answers with a proof, and how quickly.

The problems come from a .lak file, where an answer after `# =>` is audited as well, or are drawn at random from the
shapes of school problems on quadratics.
"""

from __future__ import annotations

import argparse
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from lakatos.api.solving import solve

SHAPES = (
    "a: real, minimum(x in {I}, {F}) = {c}",
    "a: real, maximum(x in {I}, {F}) = {c}",
    "a: real, maximum(x in {I}, {F}) - minimum(x in {I}, {F}) = {p}",
    "a: real, minimum(x in {I}, {F}) >= {c} and maximum(x in {I}, {F}) <= {c} + {p}",
    "a: real, minimum(x in [a, a + {p}], {G}) = {c}",
    "a: real, maximum(x in [a - 1, a + 1], {F}) <= {c}",
    "a: real, maximum(x in [a, a + {p}], {G}) - minimum(x in [a, a + {p}], {G}) = {p}",
    "a: real, a >= 0 and minimum(x in [0, a], {G}) = {c}",
    "m: real, minimum(x in [0, sqrt({r})], {G}) = m",
    "a: real, forall x: real, {F} > 0",
    "a: real, forall x: real, {F} != {c}*x",
    "a: real, forall x: real, {l} <= x <= {h} -> {F} >= 0",
    "a: real, exists x: real, {l} < x < {h} and {F} = 0",
    "a: real, exists x y: real, {l} < x < y and {F} = 0 and {Fy} = 0",
    "a: real, exists x y: real, x < {l} and {h} < y and {F} = 0 and {Fy} = 0",
    "a: real, exists x y: real, x < y and {F} = 0 and {Fy} = 0 and x^2 + y^2 = {p}",
    "s: real, exists x y: real, x < y and {G} = 0 and {Gy} = 0 and s = y - x",
    "x: real, {G} = 0 and (forall y: real, {Gy} = 0 -> y <= x)",
    "m: real, (exists x: real, {G} = m) and (forall x: real, {G} <= m)",
    "h k: real, forall x: real, {G} = {lead}*(x - h)^2 + k",
    "a b: real, minimum(x in {I}, {F} + b) = {c} and maximum(x in {I}, {F} + b) = {c} + {p}",
    "x: real, x^2 + {c}*sqrt({r})*x + {l} <= 0",
    "a: real, forall x: real, x^2 + sqrt({r})*a*x + a + {c} > 0",
)


def random_problems(seed: int, count: int) -> Iterator[str]:
    """Each shape in turn. `F` is a quadratic with the parameter `a` in some coefficients, and `G` is one without."""
    draw = random.Random(seed)
    for index in range(count):
        lead, low = draw.choice((1, 1, 1, -1, 2, -2, 3)), draw.randint(-3, 2)
        high = low + draw.randint(1, 4)
        top = draw.choice((f"{lead}", f"{lead}", f"{lead}", "a", f"(a + {draw.randint(-2, 2)})"))
        middle = f"({draw.choice((1, -1, 2, -2, -4))}*a + {draw.randint(-3, 3)})"
        last = f"{draw.choice(('0', 'a', '2*a', 'a^2', '-a'))} + {draw.randint(-4, 4)}"
        f = f"{top}*x^2 + {middle}*x + {last}"
        g = f"{lead}*x^2 + {draw.randint(-7, 7)}*x + {draw.randint(-6, 6)}"
        parts = {"F": f, "G": g, "Fy": f.replace("x", "y"), "Gy": g.replace("x", "y"), "I": f"[{low}, {high}]"}
        numbers = {"c": draw.randint(-4, 4), "p": draw.randint(1, 5), "r": draw.choice((2, 3, 5))}
        yield f"solve p{index} " + SHAPES[index % len(SHAPES)].format(**parts, **numbers, l=low, h=high, lead=lead)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", help="by default, random problems")
    parser.add_argument("--count", type=int, default=2 * len(SHAPES))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--time", type=float, default=30)
    options = parser.parse_args()
    source = options.file or "\n".join(random_problems(options.seed, options.count))
    with tempfile.TemporaryDirectory() as folder:
        solutions = []
        for solution in solve(Path(folder), source, time=options.time):
            solutions.append(solution)
            print(
                f"{solution.name or '':8} {solution.seconds:6.2f} s  {solution.answer or f'OPEN  {solution.problem}'}"
            )
        proved, times = sum(s.verdict == "proved" for s in solutions), sorted(s.seconds for s in solutions)
        print(f"{proved} of {len(solutions)} proved; median {times[len(times) // 2]:.2f} s, slowest {times[-1]:.2f} s")
        if options.file and "# =>" in options.file.read_text(encoding="utf-8"):
            audits = list(solve(Path(folder), options.file, time=options.time, answers=options.file))
            print(f"{sum(s.audit == 'right' for s in audits)} of {len(audits)} answers of the file are proved right")


if __name__ == "__main__":
    main()
