"""One claim for each method of the prover `inequalities`, through the real gate."""

import pytest

from proving import assert_not_proved, assert_proved

POSITIVE = "a > 0 and b > 0 and c > 0 -> "

TRUE = {
    "linear": "2*x + 3*y <= 6 and x >= 3 -> y <= 0",
    "constant divisors": "x/(2^2 - 7) + y/(1/2) = 1 -> 6*y - x = 3",
    "boolean": "(x < 1 <-> y < 1) and not (x >= 0 or y < -5) -> -5 <= y < 1",
    "field identity": "x != 1 and x != -1 -> 1/(x - 1) - 1/(x + 1) = 2/(x^2 - 1)",
    "negative exponent": "x != 0 -> (2/x)^(-2) = x^2/4",
    "undefined hypothesis": "3/(1 + 1/x) = 2 -> x = 2",
    "ideal": "x + y = 3 and x*y = 1 -> x^5 + y^5 = 123",
    "radical": "x^2 = y^3 and y^2*x = 0 -> x + y = 0",
    "free cofactor": "x^2 + x*y + y^2 = 1 and x^3 + y^2 = 2 -> z*(x^2 + x*y + y^2 - 1) + z^2*(x^3 + y^2 - 2) = 0",
    "real zeros": "a + b + c = 6 and a^2 + b^2 + c^2 = 12 -> a*b*c = 8",
    "one variable": "x^5 - 3*x + 1 > 0 and x < 0 -> x > -1.39",
    "double irrational root": "x^4 + 4 >= 4*x^2",
    "squares": "x^4 + y^4 + z^2 + 1 >= 2*x*(x*y^2 - x + z + 1)",
    "strict": "x != y -> x^4 + y^4 > x^3*y + x*y^3",
    "multiplier": "x^4*y^2 + y^4*z^2 + z^4*x^2 >= 3*x^2*y^2*z^2",
    "quotients": POSITIVE + "a*b/c + b*c/a + c*a/b >= a + b + c",
    "schur": POSITIVE + "a^3 + b^3 + c^3 + 3*a*b*c >= a*b*(a + b) + b*c*(b + c) + c*a*(c + a)",
    "constraint": POSITIVE + "a*b*c = 1 -> (1 + a)*(1 + b)*(1 + c) >= 8",
    "piecewise": "abs(max(x, y) - max(x, z)) <= (if y < z then z - y else abs(y - z))",
    "square roots": "x >= 0 -> sqrt(x + 2) - sqrt(x + 1) < sqrt(x + 1) - sqrt(x)",
    "nested roots": "sqrt(7 + 4*sqrt(3)) = 2 + sqrt(3)",
    "many roots": "sqrt(2) + sqrt(3) + sqrt(5) + sqrt(7) > 8.028",
    "floor": "floor(100*sqrt(7)) = 264",
    "floors": "floor(x) + floor(y) <= floor(x + y)",
    "integers": "forall m n: int, m*(m - 1) + n*(n + 1) >= 0",
    "negative divisor": "forall n: nat, n // (-2) <= 0 and n % (-3) <= 0",
    "three types": "forall n: int, forall q: rat, forall x: real, n < q and q < n + 1 and x^2 = q - n -> x < 1",
    "coefficients": "(forall t: real, a*t^2 + b*t = (t + c)^2 - 4) -> a = 1 and b^2 = 16",
    "vertex": "(forall t: real, t^2 + b*t + c > 0) -> b^2 < 4*c",
    "midpoint": "(forall t: real, t > b -> a <= t) -> a <= b",
    "opened": "(exists t: real, t^2 + b*t + 4 = 0) -> abs(b) >= 4",
    "witness": "x < y -> exists t: real, x < t and t < y",
    "quantifier in a case": "(x > 1 or (exists t: real, x = t^2)) -> x >= 0",
    "definition": "def f(x: real) = if x < 0 then -x else x^2; f(f(x)) >= 0",
    "finite sum": "sum(k = 1..4, x + k*y) = 18 and y = 1 -> x = 2",
    "neighbours": "forall n: nat, factorial(n + 2)/factorial(n) = n^2 + 3*n + 2",
    "powers": "forall n: nat, 4^n + 9 >= 3*2^(n + 1)",
    "polynomial terms": "forall n: nat, n >= 1 -> sum(k = 1..n, k^2) > n^3/3",
    "long sum": "sum(k = 1..2500, 1/sqrt(k)) < 100",
    "odd root": "x > 8 -> x^(1/3) > 2",
    "unknown functions": "forall f g: real -> real, (forall t: real, f(t) = 2*t + 1) and (forall t: real, g(t) = t^2)"
    " -> g(f(x)) >= f(g(x)) - 2",
    "functional equation": "forall f: real -> real, (forall s t: real, f(s + t) = f(s) + f(t)) and f(1) = 3"
    " -> f(3) = 9",
    "unknown sequence": "forall u: nat -> real, (forall n: nat, u(n + 1) = 2*u(n) + 1) and u(3) = 15 -> u(0) = 1",
    "means": "forall u: nat -> real, forall n: nat, n >= 1 and (forall k: nat, u(k) >= 0)"
    " -> prod(k = 1..n, u(k)) <= (sum(k = 1..n, u(k))/n)^n",
    "termwise": "forall n: nat, sum(k = 1..n, 1/(k + n)) <= 1",
}

FALSE = (
    "x^2 >= x",
    "forall f: real -> real, (forall t: real, t > 0 -> f(t) = t) -> f(0) = 0",
    "x^2 + y^2 > 2*x*y",
    "x*(1/x) = 1",
    "sqrt(x^2) = x",
    "x^4*y^2 + x^2*y^4 + 1 >= 3.001*x^2*y^2",
    POSITIVE + "a/(b + c) + b/(c + a) + c/(a + b) > 3/2",
    "sqrt(2) + sqrt(3) + sqrt(5) + sqrt(7) > 8.029",
    "forall q: rat, 0 < q -> 1 <= q",
    "(forall t: real, t^2 + b*t + c >= 0) -> b^2 < 4*c",
)


@pytest.mark.parametrize("name", TRUE)
def test_proves(name):
    assert_proved(TRUE[name], using="inequalities")


@pytest.mark.parametrize("claim", FALSE)
def test_does_not_prove(claim):
    assert_not_proved(claim, using="inequalities")
