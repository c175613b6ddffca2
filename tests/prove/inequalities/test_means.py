import pytest

from proving import assert_not_proved, assert_proved

ANY = "forall a b: nat -> real, forall n: nat,"
POSITIVE = f"{ANY} (forall k in 1..n, a(k) > 0 and b(k) > 0)"
RISING = f"{ANY} (forall i j: nat, i <= j -> a(i) <= a(j))"

TRUE = {
    "means": f"{POSITIVE} and sum(k = 1..n, a(k)) = 2*n -> prod(k = 1..n, a(k)) <= 2^n",
    "denominators": f"{POSITIVE} and n > 0 -> sum(k = 1..n, a(k)^2/b(k)) >= sum(k = 1..n, a(k))^2/sum(k = 1..n, b(k))",
    "minkowski": f"{ANY} sqrt(sum(k = 1..n, (a(k) - b(k))^2))"
    " <= sqrt(sum(k = 1..n, a(k)^2)) + sqrt(sum(k = 1..n, b(k)^2))",
    "a third sum": f"{ANY} sum(k = 1..n, k*a(k))^2 <= n*(n + 1)*(2*n + 1)/6*sum(k = 1..n, a(k)^2)",
    "chebyshev": f"{RISING} -> sum(k = 1..n, a(k))*sum(k = 1..n, k) <= n*sum(k = 1..n, k*a(k))",
    "weierstrass": "forall xs: list(nat), prod(x in xs, 1 + x) >= 1 + sum(xs)",
    "two lists": "forall xs ys: list(rat), len(xs) = len(ys) ->"
    " sum(k = 0..len(xs) - 1, xs[k]*ys[k])^2 <= sum(x in xs, x^2)*sum(y in ys, y^2)",
    "triangle": "forall xs: list(real), (forall x in xs, abs(x) <= 1) -> abs(sum(xs)) <= len(xs)",
}


@pytest.mark.parametrize("name", TRUE)
def test_proves(name):
    assert_proved(TRUE[name], using="means")


@pytest.mark.parametrize(
    "claim",
    [
        f"{ANY} sum(k = 1..n, a(k)^2) <= sum(k = 1..n, a(k))^2",
        f"{ANY} prod(k = 1..n, a(k)) = 1 -> sum(k = 1..n, a(k)) >= n",
        "forall xs: list(int), prod(x in xs, 1 + x) >= 1 + sum(xs)",
    ],
)
def test_does_not_prove_without_the_signs(claim):
    assert_not_proved(claim, using="means")
