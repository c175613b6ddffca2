"""What SymPy means is what is judged, and what is handed back means what was judged."""

import random
import re

import pytest
import sympy as sp
from sympy import Eq, Implies, Mod, Rational, Sum, Symbol, sqrt

from lakatos import InputError, Workspace, assert_no_counterexample
from lakatos.api import arguments
from lakatos.api.symbolic import writing
from lakatos.kernel.interpreter import interpret
from lakatos.kernel.plain import plain
from lakatos.kernel.terms import Num, children, substitute
from lakatos.language.read.parser import read_claim
from lakatos.language.sequent import Sequent

n, p = Symbol("n", integer=True, nonnegative=True), Symbol("p", integer=True, positive=True)
m, t = sp.symbols("m t", integer=True)
x, y = sp.symbols("x y", real=True)
j, k, z = sp.symbols("j k z")


def reading(given):
    return plain(read_claim(arguments.reference(given, None)))


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (Eq(Sum(k, (k, 1, n)), n * (n + 1) / 2), "forall n: nat, sum(k = 1..n, k) = n*(n + 1)/2"),
        (Eq(Sum(j, (j, 0, k), (k, 0, n)), n), "forall n: nat, sum(k = 0..n, sum(j = 0..k, j)) = n"),
        (Eq(Sum(n, (n, 0, n)), n), "forall n: nat, sum(n1 = 0..n, n1) = n"),
        (Sum(k, (k, 1, m)) >= m, "forall m: int, (if m >= 0 then sum(k = 1..m, k) else -sum(k = m + 1..0, k)) >= m"),
        (Implies(m > 2, Sum(k, (k, 1, m)) > m), "forall m: int, m > 2 -> sum(k = 1..m, k) > m"),
        (Eq(sp.fibonacci(p - 1), p), "forall p: nat, p > 0 -> fib(p - 1) = p"),
        (Implies(x >= 1, sqrt(x) <= x), "forall x: real, x >= 1 -> sqrt(x) <= x"),
        (-(x**2) - y / 3 < 2 ** (-n), "forall n: nat, forall x y: real, -x^2 - y/3 < 2^(-n)"),
        (Eq(Mod(Symbol("q", prime=True) ** 2, 24), 1), "forall q: nat, prime(q) -> q^2 % 24 = 1"),
        (Symbol("q", odd=True, negative=True) < m, "forall m q: int, odd(q) and q < 0 -> q < m"),
        (Symbol("q", rational=True, nonzero=True) ** 2 > 1, "forall q: rat, q != 0 -> q^2 > 1"),
        (z**2 >= z, "forall z: real, z^2 >= z"),
        (Eq((z + 1) ** 2, z**2 + 1), "forall z: real, (z + 1)^2 = z^2 + 1"),
        (Symbol("α", real=True) > Symbol("if", real=True), "forall x alpha: real, alpha > x"),
        (Symbol("x'", real=True) > x, "forall x x1: real, x1 > x"),
        (Symbol("fib", integer=True) > sp.fibonacci(n), "forall fib1: int, forall n: nat, fib1 > fib(n)"),
        (Symbol("pi", real=True) > Symbol("e", real=True), "forall e pi: real, pi > e"),
        (sp.Function("f", real=True)(x) > x, "forall f: real -> real, forall x: real, f(x) > x"),
        (Eq(sp.Function("gcd")(m, m + 1), 1), "forall m: int, gcd(m, m + 1) = 1"),
        (["def C(n, k) = n", Eq(sp.Function("C")(m, m), m)], "forall m: int, C(m, m) = m"),
        (x > sp.CRootOf(z**3 - 3 * z + 1, 1), "forall x: real, x > root(x^3 - 3*x + 1, 2)"),
    ],
)
def test_readings(given, read):
    assert reading(given) == read


def doubled(times):
    tree = x
    for _ in range(times):
        tree = sp.Basic.__new__(sp.Add, tree, tree)
    return sp.Basic.__new__(sp.Ge, tree, x)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (x + y == y + x, "Python's True"),
        (Eq(x + y, y + x), "already evaluated this to True"),
        (x > 0.5, "`0.5` is a float"),
        (x + 1, "no statement"),
        (sp.Ne(z**2, -1), "any complex number"),
        (Eq(sqrt(z**4), z**2), "any complex number"),
        (Mod(z**2, 4) < 2, "any complex number"),
        (Eq(Symbol("w", complex=True) ** 2, 1), "need not be a real number"),
        (Symbol("w", real=True, transcendental=True) > x, "transcendental=True"),
        (Symbol("n", real=True) > n, "two symbols with different assumptions"),
        (Eq(x ** Rational(1, 3), y), "where x is negative"),
        (Implies(sp.Ne(sqrt(x), 1), x >= 0), "where x is negative"),
        (2**x > x, "the exponent"),
        (sp.factorial(x) > 1, "need not be an integer"),
        (Sum(k, (k, 1, x)) > 1, "need not be an integer"),
        (sp.Piecewise((x, x > 0)) >= y, "last piece"),
        (sp.sin(x) <= y, "`sin(x)` is out of scope"),
        (Sum(1 / k**2, (k, 1, sp.oo)) < x, "`oo` is out of scope"),
        (Eq(sp.Function("C")(n, m), 1), "`C` has no definition"),
        (["def mobius(n) = 1", Eq(sp.mobius(p), 1)], "would be read otherwise"),
        (x > 10**5000, "more than 4,000 digits"),
        (doubled(60), "more than 20,000 symbols"),
        (7, "not `int`"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_refusals(given, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        reading(given)


def random_integer(rng, depth, leaves):
    """A SymPy tree with integer values, made of the forms on which the two systems differ."""
    if not depth:
        return rng.choice(leaves) + rng.randint(-2, 2)
    a, b = random_integer(rng, depth - 1, leaves), random_integer(rng, 0, leaves)
    index = sp.Dummy("k", integer=True)
    forms = [
        lambda: a * b - b,
        lambda: Mod(a, 2 * b + 1, evaluate=False),
        lambda: sp.floor(a / (2 * b + 1)) + sp.ceiling(a / 3),
        lambda: sp.binomial(b, rng.choice(leaves)) + a,
        lambda: sp.fibonacci(b) - sp.lucas(b - 1) * a,
        lambda: Sum(random_integer(rng, depth - 1, [*leaves, index]), (index, b, rng.choice(leaves))),
        lambda: sp.Piecewise((a, b > 0), (sp.sign(b), True)),
        lambda: sp.Max(b, rng.choice(leaves)) * sp.KroneckerDelta(b, 1) + a,
    ]
    return rng.choice(forms)()


def value_of(tree, at):
    """From the leaves up. Sums are added term by term, by Karr's rule, or SymPy would round floats of them."""
    if not isinstance(tree, Sum):
        return tree.func(*(value_of(arg, at) for arg in tree.args)) if tree.args else at.get(tree, tree)
    *inner, (index, low, high) = tree.limits
    body, low, high = Sum(tree.function, *inner) if inner else tree.function, value_of(low, at), value_of(high, at)
    sign, indices = (1, range(low, high + 1)) if low <= high else (-1, range(high + 1, low))
    return sign * sum((value_of(body, {**at, index: sp.Integer(each)}) for each in indices), sp.S.Zero)


def ours(term, variables, point):
    return interpret(substitute(term, {var: Num(point[var.name]) for var in variables}))


def test_random_trees_keep_their_values_both_ways():
    rng = random.Random(0)
    for _ in range(40):
        tree = random_integer(rng, 2, [m, t, n])
        sequent = Sequent.of(read_claim(arguments.reference(Eq(tree, 0, evaluate=False), None)))
        term = children(sequent.conclusion)[0]
        back = writing.tree(term)
        for _ in range(3):
            point = {"m": rng.randint(-3, 3), "t": rng.randint(-3, 3), "n": rng.randint(0, 3)}
            at = {symbol: sp.Integer(point[symbol.name]) for symbol in (m, t, n)}
            assert value_of(tree, at) == ours(term, sequent.variables, point) == value_of(back, at), (tree, point)


@pytest.mark.parametrize(
    "text",
    [
        "forall m t: int, m | t",
        "forall m t: int, m = 1 (mod t)",
        "forall m t: int, sum(k = m..t, k + 5) > 0",
        "forall m t: int, (8*m^3)^(1/3) > t",
        "forall m t: int, (m^3)^(2/3) > t",
        "forall m t: int, m // 2 > t % (-3)",
        "forall m t: int, if odd(m) then prime(t) else count(k in m..t, even(k)) = 1",
    ],
)
def test_what_is_handed_back_is_true_at_the_same_points(text):
    sequent = Sequent.of(read_claim(text))
    tree = writing.claim(sequent.statement)
    for first, second in (0, 0), (0, 2), (-2, 3), (3, -1), (-2, -4), (1, 2):
        at = tree.subs({m: first, t: second}).doit()
        truth = sp.ask(at) if at.has(sp.Q.prime) else at
        assert bool(truth) == ours(sequent.conclusion, sequent.variables, {"m": first, "t": second}), (first, second)


@pytest.mark.parametrize(
    "text",
    [
        "forall n: nat, exists k: int, k > n",
        "reverse([1]) = [1]",
        "10^10^10 > 0",
        "(3/x)^10^10 > 0",
        "n^binomial(10^12, 10^11) > 0",
        "max(1/0, x) > 0",
    ],
)
def test_some_claims_have_no_form_in_sympy(text):
    assert writing.claim(read_claim(text)) is None


def test_values_and_guesses(tmp_path):
    workspace = Workspace(tmp_path)
    (harmonic,) = workspace.values(Sum(1 / k, (k, 1, p)), count=3)
    assert (harmonic.offset, harmonic.sympy) == (1, [1, Rational(3, 2), Rational(11, 6)])
    assert workspace.values(sp.Lambda((n, k), sp.binomial(n, k)), count=3)[0].sympy == [1, 1, 1, 1, 2, 1]
    assert workspace.values(["def u(n) = n^2", sp.Function("u")(n) + 1], count=3)[0].sympy == [1, 2, 5]
    assert workspace.values(sqrt(8) + 1)[0].latex == r"1 + 2 \sqrt{2}"
    (found,) = workspace.guess(sp.Matrix([Rational(each**2, 2) for each in range(9)]))
    assert found.sympy == n**2 / 2


def test_a_claim_in_a_test_suite():
    with pytest.raises(AssertionError, match="n = 3"):
        assert_no_counterexample(2**n >= n**2)
