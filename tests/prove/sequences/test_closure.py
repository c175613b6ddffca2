"""Triangles, double sums, moving products, residues in sums, and second definitions: members and their false twins."""

import random

import pytest

from proving import assert_not_proved, assert_proved, attempt


def triangle(weight):
    return f"def T(0, 0) = 1; def T(0, k+1) = 0; def T(n+1, 0) = 0; def T(n+1, k+1) = ({weight})*T(n, k+1) + T(n, k)"


def row_sum(rng):
    a, b, x = (rng.randint(1, 3) for _ in range(3))
    return f"{triangle(f'{a}*n')}; sum(k = 0..n, T(n, k)*{x + b}^k) = prod(j = 0..n-1, {a}*j + {x + b})"


def column(rng):
    a = rng.randint(1, 4)
    return f"{triangle(f'{a}*(k+1)')}; {a}*T(n+1, 2) = {2 * a}^n - {a}^n"


def down_a_column(rng):
    a = rng.randint(1, 3)
    return f"{triangle('k+1')}; forall n k: nat, sum(j = 0..n, {a}*binomial(n, j)*T(j, k)) = {a}*T(n+1, k+1)"


def symmetry(rng):
    a = rng.randint(1, 5)
    rows = f"def T(0, k: int) = if k = 0 then 1 else 0; def T(n+1, k: int) = T(n, k) + {a}*T(n, k-1) + T(n, k-2)"
    return f"{rows}; forall n: nat, forall k: int, T(n, k) = T(n, 2*n - k)"


def double_sum(rng):
    a = rng.randint(1, 5)
    return f"forall n: nat, 2*sum(k = 0..n, {a} + sum(r = k..n, binomial(n, r))) = (n + 2)*2^n + {2 * a}*(n + 1)"


def moving_product(rng):
    a = rng.randint(1, 3)
    return f"forall n: nat, prod(j = 1..n, (n + {a} + j)/j) = binomial(2*n + {a}, n)"


def residues_in_a_sum(rng):
    a = rng.randint(2, 4)
    return f"forall n: nat, sum(k = 0..2*n+1, {a}^(k // 2)*binomial(n, k // 2)) = 2*{a + 1}^n"


def finitely_many_states(rng):
    m, state = rng.choice([7, 11, 13]), rng.randint(0, 6)
    values = [state]
    while values.count(values[-1]) < 2:
        values.append((values[-1] ** 2 + 1) % m)
    start = values.index(values[-1])
    period = len(values) - 1 - start
    return f"def a(0) = {state}; def a(n+1) = (a(n)^2 + 1) % {m}; n >= {start} -> a(n + {2 * period}) = a(n)"


def unknown_sequence(rng):
    c = rng.randint(2, 5)
    given = f"a(0) = 0 and (forall n: nat, a(n+1) = {c}*a(n) + {c - 1})"
    return f"forall a: nat -> int, {given} -> forall n: nat, a(n) = {c}^n - 1"


def lattice(rng):
    a = rng.randint(1, 4)
    paths = f"def D(0, k) = 1; def D(n+1, 0) = 1; def D(n+1, k+1) = D(n, k+1) + D(n+1, k) + {a}*D(n, k)"
    return f"{paths}; forall n m: nat, D(n, m) = sum(k = 0..n, binomial(n, k)*binomial(m, k)*{a + 1}^k)"


def backwards(rng):
    a = rng.randint(2, 5)
    return f"forall n: nat, sum(k = 0..n, {a}*binomial(n + k, k)^5) = {a}*sum(k = 1..n+1, binomial(2*n + 1 - k, n)^5)"


def rounded_binomial(rng):
    a = rng.randint(2, 5)
    return f"def b(n: nat) = {a}*binomial(n, n // 2); (n + 3)*b(n + 2) = 2*b(n + 1) + 4*(n + 1)*b(n)"


def product_with_a_stride(rng):
    a = rng.randint(1, 4)
    factors = f"(3*n + {a + 2})*(3*n + {a + 4})*(3*n + {a + 6})"
    return f"def p(n: nat) = prod(k = 1..n, n + 2*k + {a}); (n + {a + 2})*p(n + 2) = {factors}*p(n)"


def accumulators(rng):
    c = rng.randint(2, 4)
    loop = f"def f(0, x, y, z) = x; def f(n+1, x, y, z) = f(n, y, z, x + {c}*z)"
    return f"{loop}; def t(0) = 0; def t(1) = 0; def t(2) = 1; def t(n+3) = {c}*t(n+2) + t(n); f(n, 0, 0, 1) = t(n)"


def pairs_in_an_exponent(rng):
    a = rng.randint(2, 5)
    return f"forall n: nat, prod(k = 0..n, {a}^k) = {a}^binomial(n + 1, 2)"


def moving_start(rng):
    a = rng.randint(2, 5)
    return f"forall n: nat, sum(k = n..2*n, {a}^(2*n - k)*binomial(n, k - n)) = {a + 1}^n"


@pytest.mark.parametrize(
    "member", [row_sum, down_a_column, symmetry, lattice, double_sum, moving_product, residues_in_a_sum, backwards]
)
def test_a_true_member_is_proved(member):
    assert_proved(member(random.Random(member.__name__)), using="recurrences")


@pytest.mark.parametrize("member", [rounded_binomial, product_with_a_stride, pairs_in_an_exponent, moving_start])
def test_a_term_is_brought_to_one_whose_shifts_close_up(member):
    assert_proved(member(random.Random(member.__name__)), using="recurrences")


def test_a_sum_over_a_sum_gets_its_recurrence_from_that_of_the_inner_one():
    inner = "def u(n: nat) = sum(k = 0..n, binomial(n, k)*k!)"
    outer = "def v(n: nat) = sum(k = 0..n, binomial(n, k)*u(k))"
    assert_proved(f"{inner}; {outer}; v(n + 2) = (n + 4)*v(n + 1) - 2*(n + 1)*v(n)", using="closure")


@pytest.mark.parametrize(
    ("total", "recurrence"),
    [
        ("sum(j = 0..n - k, binomial(k, j)*binomial(n - k, j)*3^j)", "a(n + 2) = 2*a(n + 1) + 2*a(n)"),
        (
            "sum(j = 0..n, binomial(n, k)*binomial(n, j)*binomial(k, j))",
            "(n + 2)*a(n + 2) = 3*(2*n + 3)*a(n + 1) - (n + 1)*a(n)",
        ),
    ],
)
def test_an_inner_sum_may_depend_on_both_indices_and_run_past_its_last_term(total, recurrence):
    assert_proved(f"def a(n: nat) = sum(k = 0..n, {total}); {recurrence}", using=["recurrences", "closure"])


@pytest.mark.parametrize(("end", "is_true"), [("n", True), ("n - k", False)])
def test_an_inner_sum_is_ended_at_the_outer_index_only_if_no_term_is_lost_or_gained(end, is_true):
    claim = f"forall n: nat, sum(k = 0..n, sum(j = 0..{end}, binomial(n, k)*binomial(k, j))) = 3^n"
    (assert_proved if is_true else assert_not_proved)(claim, using="recurrences")


@pytest.mark.parametrize("member", [column, finitely_many_states, unknown_sequence, accumulators])
def test_a_true_member_is_proved_and_its_false_twin_is_not(member):
    claim = member(random.Random(member.__name__))
    assert_proved(claim, using="recurrences")
    assert_not_proved(claim + " + 1", using="recurrences")


def test_a_proved_closed_form_serves_as_a_second_definition():
    disguised = "def s(0) = 1; def s(n+1) = s(n)^2 + 2*2^n - 2^(2*n)"
    known = assert_proved(f"{disguised}; s(n) = 2^n", using=["recurrences", "induction"])
    claim = f"{disguised}; sum(k = 0..n, binomial(n, k)*s(k)) = 3^n"
    assert attempt(claim, using="recurrences")[0] is None
    assert known.statement.name in assert_proved(claim, using="recurrences", known=[known]).proof


SPACED = "def c(n: nat) = count(w in words(n, 0..1), forall i in 0..n-2, w[i] + w[i+1] < 2)"
PAIRS = "def t(n: nat) = count(w in words(2, 0..n), w[0] <= w[1])"


@pytest.mark.parametrize(
    ("definition", "given", "follows"),
    [
        (SPACED, "n >= 4 -> c(n) = c(n-1) + c(n-2)", "sum(k = 0..n, c(k)) = c(n+2) - 2"),
        (PAIRS, "t(n) = (n+1)*(n+2)/2", "t(n+3) = 3*t(n+2) - 3*t(n+1) + t(n)"),
        ("def g(n: nat) = coeff(x^n, 1/(1 - x - x^2))", "g(n+2) = g(n+1) + g(n)", "g(n) = fib(n+1)"),
    ],
)
def test_a_count_or_a_coefficient_is_rewritten_by_its_second_definition(definition, given, follows):
    claim = f"{definition}; (forall n: nat, {given}) -> forall n: nat, {follows}"
    assert_proved(claim, using="recurrences")


def test_the_first_values_of_a_count_are_checked():
    given = "forall n: nat, c(n+2) = c(n+1) + c(n)"
    assert_not_proved(f"{SPACED}; ({given}) -> forall n: nat, c(n) = fib(n+1)", using="recurrences")
