import random

import pytest

from proving import assert_not_proved, assert_proved


def loop(name, step):
    """`@` stands for the value after one step fewer."""
    return f"def {name}(x: int, y: int) = if x <= 0 then y else {step.replace('@', f'{name}(x-1, y)')}; "


def pair(first, second, step, other):
    def spelled(text):
        return text.replace("@", f"{first}(x-1, y, z)").replace("$", f"{second}(x-1, y, z)")

    head = "(x: int, y: int, z: int) = if x <= 0 then"
    return f"def {first}{head} y else {spelled(step)}; def {second}{head} z else {spelled(other)}; "


CLAIMS = {
    "closed form with an exact division": loop("f", "5*@ + 1") + "forall n: nat, f(n, 0) = 5^n // 4",
    "a division that is not exact": loop("f", "2*@ + x % 2") + "forall n: nat, f(n, 0) = 2^(n+1) // 3",
    "halved counts": loop("f", "7*@") + loop("g", "49*@") + "forall n: nat, f(n, 1) = f(n % 2, g(n // 2, 1))",
    "a start value that depends on n": loop("f", "3*@ + 2") + "forall n: nat, f(n, n) = (n + 1) * 3^n - 1",
    "a loop inside a loop": loop("g", "@ + x") + loop("f", "g(x, @)") + "forall n: nat, 6*f(n, 0) = n*(n+1)*(n+2)",
    "a count that is not linear": loop("f", "@ + 2*x") + "forall n: nat, f(n*n + 1, 0) = (n*n + 1)*(n*n + 2)",
    "pairs, one step behind": pair("u", "v", "@ + 3*$", "@")
    + "forall n: nat, u(n, 2, 1) = if n <= 0 then 2 else u(n - 1, 5, 2)",
    "a product": loop("f", "@ * 2 * x") + "forall n: nat, f(n, 1) = 2^n * factorial(n)",
    "quotients with no period": loop("f", "@ + @ // 3 // 3")
    + loop("g", "@ // 9 + @")
    + "forall n: nat, f(n, 50) = g(n, 50)",
    "the same loop at a changing argument": loop("f", "@ * y + 1")
    + loop("g", "1 + y * @")
    + "forall n: nat, f(n, n) = g(n, n)",
    "a base that depends on n": pair("u", "v", "@ * $", "$")
    + "forall n: nat, u(n, 1, n + 2) = u(n // 2, u(n % 2, 1, n + 2), (n + 2)^2)",
    "an exponent that is not linear": loop("f", "3*@")
    + pair("u", "v", "@ * $", "9*$")
    + "forall n: nat, f(n*n, 1) = u(n, 1, 3)",
    "a parameter": loop("f", "@ * y") + "forall a: int, forall n: nat, f(n, a) = a^(n+1)",
    "a rational conclusion": loop("f", "@ + x*x") + "forall n: nat, f(n, 0) = n*(n+1)*(2*n+1)/6",
    "a sum of quotients": "forall n: nat, n >= 2 -> sum(k = 1..n, k // 3) = n*(n-1) // 6",
    "an argument that only the first step sees": pair("u", "v", "2*@ + $*$", "1")
    + "forall n: nat, u(n + 1, 0, n) = (n*n + 1) * 2^n - 1",
}


@pytest.mark.parametrize("claim", CLAIMS.values(), ids=CLAIMS)
def test_proves(claim):
    assert_proved(claim, using="loops")


@pytest.mark.parametrize("seed", range(3))
def test_random_affine_loops_have_their_closed_forms_and_no_others(seed):
    chance = random.Random(seed)
    a, b, start = chance.randint(2, 9), chance.randint(1, 9), chance.randint(0, 9)
    top = f"{start * (a - 1) + b} * {a}^n - {b}"
    definition = loop("f", f"{a}*@ + {b}") + f"forall n: nat, f(n, {start}) = "
    assert_proved(definition + f"({top}) // {a - 1}", using="loops")
    assert_not_proved(definition + f"({top} - 1) // {a - 1}", using="loops")


def test_agreement_on_every_sample_is_no_proof():
    assert_not_proved(loop("f", "@ + 1 + x // 5000") + "forall n: nat, f(n, 0) = n", using="loops")
