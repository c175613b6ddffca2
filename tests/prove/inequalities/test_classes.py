"""Random true members of each class are proved. Their false twins, which fail at a known point, get no certificate."""

import math
import random

import pytest

from lakatos.kernel.lowering import lower
from lakatos.language.read.parser import read_claim
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.proof.goal import Goal
from proving import PATIENT, assert_not_proved, assert_proved


def vanishing(rng, point, degree):
    """A random polynomial that is 0 at the point."""
    shifted = [f"({name} - {value})" for name, value in point.items()]
    monomials = ("*".join(rng.choices(shifted, k=rng.randint(1, degree))) for _ in range(3))
    return "(" + " + ".join(f"{rng.choice([-3, -2, -1, 1, 2, 3])}*{monomial}" for monomial in monomials) + ")"


def somewhere(rng, names):
    return {name: rng.randint(-2, 2) for name in names}


def linear(rng):
    point = somewhere(rng, "wxyz")
    rows = [vanishing(rng, point, 1) for _ in range(4)]
    premises = " and ".join(f"{row} >= 0" for row in rows)
    claim = f"{premises} -> {' + '.join(f'{rng.randint(1, 5)}*{row}' for row in rows)}"
    return f"{claim} >= 0", f"{claim} > 0"


def ideal(rng):
    point = somewhere(rng, "xyz")
    p, q, a, b = (vanishing(rng, point, 2) for _ in range(4))
    claim = f"{p}^2 = 0 and {q} = 0 -> ({a} + 1)*{p} + {b}*{q}"
    return f"{claim} = 0", f"{claim} = 1/1000"


def field(rng):
    p, q, r = (f"({vanishing(rng, somewhere(rng, 'xy'), 2)} + 1/7)" for _ in range(3))
    claim = f"{p} != 0 and {q} != 0 -> {r}/{p} - 1/{q} = ({r}*{q} - {p})/({p}*{q})"
    return claim, f"{claim} + 1/1000"


def one_variable(rng):
    point = somewhere(rng, "x")
    p, q = (vanishing(rng, point, 3) for _ in range(2))
    claim = f"{q} >= 0 -> {p}^2*(x^2 + x + 1) + {q}*(x^2 - {rng.randint(2, 7)})^2"
    return f"{claim} >= 0", f"{claim} >= 1/1000000"


def squares(rng):
    point = somewhere(rng, "xyz"[: rng.randint(2, 3)])
    total = " + ".join(f"{vanishing(rng, point, 2)}^2" for _ in range(rng.randint(2, 4)))
    return f"{total} >= 0", f"{total} >= 1/1000"


def constrained(rng):
    point = somewhere(rng, "xy")
    g, h, p = (vanishing(rng, point, 1) for _ in range(3))
    claim = f"{g} >= 0 and {h} >= 0 -> {g}*{h} + {g}*({p} + 1)^2 + {vanishing(rng, point, 2)}^2"
    return f"{claim} >= 0", f"{claim} > 0"


def roots(rng):
    a, b, c = rng.sample(range(2, 30), 3)
    below = math.floor(1000 * (math.sqrt(a) + math.sqrt(b + math.sqrt(c))) - 0.01)
    claim = f"1000*(sqrt({a}) + sqrt({b} + sqrt({c})))"
    return f"{claim} > {below}", f"{claim} > {below + 2}"


def differences(rng):
    """Schur's inequality, and that of the means, in one degree."""
    k = rng.randint(3, 4)
    schur = f"a^{k}*(a - b)*(a - c) + b^{k}*(b - c)*(b - a) + c^{k}*(c - a)*(c - b)"
    means = f"(a^3 + b^3 + c^3 - 3*a*b*c)*({rng.randint(1, 5)}*a + b)^{k - 1}"
    claim = f"a > 0 and b > 0 and c > 0 -> {schur} + {means}"
    return f"{claim} >= 0", f"{claim} >= (a*b)^{k}/1000"


def growth(rng):
    base, power, factor = rng.randint(2, 4), rng.randint(2, 5), rng.randint(1, 9)
    last = max(n for n in range(1, 100) if factor * n**power >= base**n or n == 1)
    claim = f"{factor}*n^{power} + 3 < {base}^n + 3"
    return f"n > {last} -> {claim}", f"n >= {last} -> {claim} - {base}"


CLASSES = (linear, ideal, field, one_variable, squares, constrained, roots, differences)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("family", CLASSES)
def test_algebra(family, seed):
    true, false = family(random.Random(seed))
    assert_proved(true, using="inequalities")
    assert prove(Goal(lower(read_claim(false))), PATIENT.start(), 3000) is None, false


@pytest.mark.parametrize("seed", range(2))
def test_growth(seed):
    true, false = growth(random.Random(seed))
    assert_proved(true, using="growth")
    assert_not_proved(false, using="growth")
