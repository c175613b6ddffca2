"""What a report asserts beyond its counterexample, `least` and `exhaustive`, against brute force on random claims."""

from fractions import Fraction
from itertools import product
from random import Random

from lakatos.budget import Budget
from lakatos.evaluate.evaluator import QUICK, TooCostlyError, UndecidedError, UndefinedError, compile_term
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent
from lakatos.refute.search import refute

SHAPES = [
    *("{v}", "{v}", "{c}*{v}", "{v}^2", "{v}^3", "({e} + {c})", "({e} - {e})", "({e} + {e})", "{e}*{e}"),
    *("abs({e})", "({e}/{e})", "({e} % {c})", "({e} // {c})", "max({e}, {c})", "floor({e})", "sqrt({e})"),
]
WHOLE_SHAPES = ["2^{v}", "gcd({e}, {e})", "fib({v})", "isqrt({e})", "binomial({v}, 2)", "sigma({v})"]
ATOMS = ["{e} = {e}", "{e} != {c}", "{e} != {e}", "{e} < {c}", "{e} <= {e}", "{e} >= -{c}", "{v} > {c}", "{v}^2 < {c}"]
WHOLE_ATOMS = ["{c} | {e}", "{v} | {c}", "not ({c} | {e})", "odd({e})", "{e} % {c} = 1", "not prime({e})"]
CLAIMS = ["{a}", "{a} -> {a}", "{a} and {a} -> {a}", "{a} -> {a} or {a}", "{a} or {a} -> {a}", "{a} -> ({a} <-> {a})"]


def random_claim(random):
    kind, names = random.choice(["nat", "int", "int", "rat", "real"]), random.choice(["u", "u", "uv"])
    whole = kind in ("nat", "int")

    def filled(text, depth):
        head, brace, rest = text.partition("{")
        if not brace:
            return text
        choices = {
            "v": names,
            "c": [str(random.randrange(1, random.choice([6, 40, 300])))],
            "e": SHAPES + WHOLE_SHAPES * whole if depth < 3 else SHAPES[:5],
            "a": ATOMS + WHOLE_ATOMS * whole,
        }
        return head + filled(random.choice(choices[rest[0]]), depth + 1) + filled(rest[2:], depth)

    return f"forall {' '.join(names)}: {kind}, {filled(random.choice(CLAIMS), 0)}"


def failures(sequent):
    """Small counterexamples, those of one variable outwards from 0."""
    body = sequent.statement
    for _ in sequent.variables:
        body = body.body
    holds, kind = compile_term(body, sequent.variables, allowance=QUICK), sequent.variables[0].sort
    reach = 400 if len(sequent.variables) == 1 else 14
    values = sorted(range(0 if kind is Scalar.NAT else -reach, reach + 1), key=abs)
    for point in product(
        [Fraction(n, 4) for n in values] if not is_integer(kind) else values, repeat=len(sequent.variables)
    ):
        try:
            if not holds(*point):
                yield point
        except UndefinedError:
            yield point
        except (TooCostlyError, UndecidedError):
            pass


def check(text, work):
    claim = read_claim(text)
    report = refute(claim, Budget(work=work))
    first, found = next(failures(Sequent.of(claim)), None), report.counterexample
    assert not (report.exhaustive and first), text
    if found and found.least and first:
        assert [abs(value) for value in found.point.values()] == [abs(first[0])], text
    return report


def test_least_and_exhaustive_are_never_claimed_wrongly():
    random = Random(4)
    reports = [check(random_claim(random), 2000) for _ in range(200)]
    assert sum(report.exhaustive for report in reports) > 10
    assert sum(bool(report.counterexample and report.counterexample.least) for report in reports) > 30
