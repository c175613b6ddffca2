"""Formulas as LaTeX, the OEIS, SymPy, Maple, Maxima, PARI and Mathematica write them."""

import random
import re

import pytest

from lakatos import InputError, Workspace
from lakatos.kernel.plain import plain
from lakatos.language.read.parser import read

READ = [
    (r"\sum_{k=1}^{n} \frac{1}{k(k+1)} = \frac{n}{n+1}", "forall n: nat, sum(k = 1..n, 1/(k*(k + 1))) = n/(n + 1)"),
    (r"7 \mid 3^{2n+1} + 2^{n+2}", "forall n: nat, 7 | 3^(2*n + 1) + 2^(n + 2)"),
    (r"\binom{2n}{n} \le 4^n", "forall n: nat, binomial(2*n, n) <= 4^n"),
    (r"$\sum_{k=0}^n 2^k\binom{n}{k} = 3^n$", "forall n: nat, sum(k = 0..n, 2^k*binomial(n, k)) = 3^n"),
    (r"\sum_{k=1}^n k^3 = \left(\sum_{k=1}^n k\right)^2", "forall n: nat, sum(k = 1..n, k^3) = sum(k = 1..n, k)^2"),
    (r"\sum_{k=1}^n (2k - 1) = n^2", "forall n: nat, sum(k = 1..n, 2*k - 1) = n^2"),
    (r"\sum_{k=1}^n (2k - 1) + 1 > n^2", "forall n: nat, sum(k = 1..n, 2*k - 1) + 1 > n^2"),
    (r"\sum_{k=1}^n k + \sum_{k=1}^n k = n(n+1)", "forall n: nat, sum(k = 1..n, k) + sum(k = 1..n, k) = n*(n + 1)"),
    (
        r"\sum_{i=1}^n \sum_{j=1}^i 1 = \binom{n+1}{2}",
        "forall n: nat, sum(i = 1..n, sum(j = 1..i, 1)) = binomial(n + 1, 2)",
    ),
    (r"\sum_{d \mid n} \varphi(d) = n", "forall n: nat, sum(d | n, totient(d)) = n"),
    (r"\sum_{1 \le k < n} k \le n^2", "forall n: nat, sum(k = 1..n - 1, k) <= n^2"),
    (r"\prod_{k=1}^n k = n!", "forall n: nat, prod(k = 1..n, k) = factorial(n)"),
    (r"\forall a, b \in \mathbb{R}, a^2 + b^2 \geq 2ab", "forall a b: real, a^2 + b^2 >= 2*a*b"),
    (r"\forall n \in \mathbb{N},\; n^2 \equiv n \pmod{2}", "forall n: nat, n^2 = n (mod 2)"),
    (
        r"\frac{a+b}{2} \ge \sqrt{ab} \text{ for } a > 0, b > 0",
        "forall a b: real, a > 0 -> b > 0 -> (a + b)/2 >= sqrt(a*b)",
    ),
    (r"\left| x + y \right| \leq |x| + |y|", "forall x y: real, abs(x + y) <= abs(x) + abs(y)"),
    (
        r"\lfloor \frac{n}{2} \rfloor + \left\lceil \frac n2 \right\rceil = n",
        "forall n: int, floor(n/2) + ceil(n/2) = n",
    ),
    (r"\sqrt[3]{8} = 2", "8^(1/3) = 2"),
    (r"{n \choose 2} = \frac{n(n-1)}{2}", "forall n: nat, binomial(n, 2) = n*(n - 1)/2"),
    (r"3 \nmid n^2 + 1", "forall n: int, not (3 | n^2 + 1)"),
    (r"n^2 \not\equiv 2 \pmod 3", "forall n: int, not (n^2 = 2 (mod 3))"),
    (r"\gcd(n, n+1) = 1", "forall n: int, gcd(n, n + 1) = 1"),
    (r"x\frac{1}{y} = \frac{x}{y}", "forall x y: real, x*(1/y) = x/y"),
    (r"x^{2} y^{2} \ge 0", "forall x y: real, x^2*y^2 >= 0"),
    ("2^{n+1} = 2*2^n", "forall n: nat, 2^(n + 1) = 2*2^n"),
    (r"def a(0) = 1; def a_{n+1} = 2 \cdot a_n; a_{n+2} \ge a_n", "forall n: nat, a(n + 2) >= a(n)"),
    (r"\sum_{k=1}^n |k| \ge 0", "forall n: nat, sum(k = 1..n, abs(k)) >= 0"),
    (r"\sum_{k=1}^n (-1)^k k \le n", "forall n: nat, sum(k = 1..n, (-1)^k*k) <= n"),
    ("∑_{k=1}^{n} k = n(n+1)/2", "forall n: nat, sum(k = 1..n, k) = n*(n + 1)/2"),
    ("Sum_{k=0..n} binomial(n,k) = 2^n", "forall n: nat, sum(k = 0..n, binomial(n, k)) = 2^n"),
    ("Sum_{d|n} phi(d) = n", "forall n: nat, sum(d | n, totient(d)) = n"),
    (
        "Sum_{k=1..n, gcd(k,n)=1} 1 = phi(n)",
        "forall n: nat, sum(k = 1..n, if gcd(k, n) = 1 then 1 else 0) = totient(n)",
    ),
    (
        "Sum_{k=0..floor(n/2)} binomial(n-k,k) = Fibonacci(n+1).",
        "forall n: nat, sum(k = 0..floor(n/2), binomial(n - k, k)) = fib(n + 1)",
    ),
    ("Sum_{k=n/3..n/2} k >= 0", "forall n: nat, sum(k = ceil(n/3)..floor(n/2), k) >= 0"),
    ("Sum_{1/2 < k < 5/2} k = 3", "sum(k = floor(1/2) + 1..ceil(5/2) - 1, k) = 3"),
    ("sum(k=0,n/2,k) = Sum[k, {k, n/2}]", "forall n: nat, sum(k = 0..floor(n/2), k) = sum(k = 1..floor(n/2), k)"),
    ("sumdiv(12, p, p) = 28", "sum(p in divisors(12), p) = 28"),
    ("Product_{k=1..n} (2k) = (2n)!!", "forall n: nat, prod(k = 1..n, 2*k) = doublefactorial(2*n)"),
    ("n*Sum_{k=1..n} k^2 >= 0", "forall n: nat, n*sum(k = 1..n, k^2) >= 0"),
    ("def a(0) = 0; def a(n) = 2*a(n-1) + 1 for n > 0; a(n) = 2^n - 1", "forall n: nat, a(n) = 2^n - 1"),
    ("def a(n) = 2^n - 1; a(n) = 2*a(n-1) + 1 for n > 0.", "forall n: nat, n > 0 -> a(n) = 2*a(n - 1) + 1"),
    ("ceiling(n/2) + floor(n/2) = n", "forall n: int, ceil(n/2) + floor(n/2) = n"),
    ("Eq(Mod(n**2, 4), 1)", "forall n: int, n^2 % 4 = 1"),
    ("Rational(1, 2) < 1", "1/2 < 1"),
    ("ceiling(x) >= x", "forall x: real, ceil(x) >= x"),
    ("Implies(And(x > 0, y > 0), Gt(x*y, S(0)))", "forall x y: real, x > 0 and y > 0 -> x*y > 0"),
    ("add(k, k = 0..n) = n*(n+1)/2", "forall n: nat, sum(k = 0..n, k) = n*(n + 1)/2"),
    ("sum(k^2, k = 0..n) >= 0", "forall n: nat, sum(k = 0..n, k^2) >= 0"),
    ("sum(k^2, k, 1, n) >= n", "forall n: nat, sum(k = 1..n, k^2) >= n"),
    ("sum(k=0,n,k) == n*(n+1)/2", "forall n: nat, sum(k = 0..n, k) = n*(n + 1)/2"),
    ("sumdiv(n, d, eulerphi(d)) == n", "forall n: nat, sum(d | n, totient(d)) = n"),
    ("mod(n^2, 4) < 2", "forall n: int, n^2 % 4 < 2"),
    ("Sum[Binomial[n, k], {k, 0, n}] == 2^n", "forall n: nat, sum(k = 0..n, binomial(n, k)) = 2^n"),
    ("Sum[i j, {i, n}, {j, 1, i}] >= 0", "forall n: nat, sum(i = 1..n, sum(j = 1..i, i*j)) >= 0"),
    ("Implies[OddQ[n], Mod[n^2, 8] == 1]", "forall n: int, odd(n) -> n^2 % 8 = 1"),
    ("DivisorSigma[1, n] >= n", "forall n: nat, sigma(n) >= n"),
    ("def add(a, b) = a + b; add(1, 2) = 3", "add(1, 2) = 3"),
]
REFUSED = [
    (r"\sum_{k=1}^n 2k - 1 = n^2", "two readings"),
    (r"\sum_{k=0}^{\infty} \frac{1}{2^k} = 2", "infinite sums"),
    (r"\prod_{k=1}^n k / 2 = n!", "two readings"),
    (r"2\frac{1}{2} = \frac52", "two readings"),
    (r"\lim_{n \to \infty} 1/n = 0", "limits"),
    (r"\sin x \le 1", "trigonometric"),
    (r"\int_0^1 x dx = 1", "integrals"),
    (r"1 + 2 + \cdots + n = 3", "dots"),
    (r"F_{n+1} \ge F_n", "no function"),
    ("Sum_{k=1..n} n mod k >= 0", "two readings"),
    ("Sum_{a|6, b|a} b = 20", "a range or a condition"),
    ("Sum_{1<=i<=n, 1<=j<=n} i*j = (Sum_{j=1..n} j)^2", "a range or a condition"),
    ("Sum_{i=0..n, i+j=n} i*j >= 0", "a range or a condition"),
    (r"\prod_{k=1}^n k \prod_{j=1}^n j = n!^2", "two readings"),
    (r"\sum_{k=1}^n k + \sum_{j=1}^k j > 0", "two readings"),
    (r"x > 1 \Rightarrow x > 2 \Rightarrow x > 0", "two readings"),
    (r"n^2 \ge n \quad n \ge 1", "hardly a factor"),
    (r"x^2 + 1 \ge 1 \qquad (2)", "hardly a factor"),
    ("Prime[3] == 5", "no function `Prime`"),
    ("Mod(2, 5)^4 == 1", "two readings"),
    ("DivisorSigma[-1, 6] == 2", "no function"),
    ("Sum_{k>=0} 1/2^k = 2", "infinite sums"),
    ("Mod(n^2, 5) == -1", "two readings"),
    ("Sum[1/2^k, {k, 0, Infinity}] == 2", "infinite sums"),
    ("Sin[x] <= 1", "trigonometric"),
    ("limit(1/n, n, oo) = 0", "limits"),
    ("sin(x) <= 1", "trigonometric"),
    ("log(x) < x", "power series"),
]


@pytest.mark.parametrize(("typed", "ours"), READ)
def test_a_formula_is_read_as_on_paper(typed, ours):
    assert plain(read(typed).claims[-1].formula) == ours


@pytest.mark.parametrize(("typed", "cause"), REFUSED)
def test_what_is_doubtful_or_out_of_scope_is_refused_by_name(typed, cause):
    with pytest.raises(InputError, match=cause):
        read(typed)


def test_both_readings_of_a_sum_with_no_end_marked_can_be_typed():
    with pytest.raises(InputError) as asked:
        read(r"\sum_{k=1}^n 2k - 1 = n^2")
    readings = [plain(read(f"{each} = n^2").claims[0].formula) for each in re.findall("`(.*?)`", asked.value.advice)]
    assert readings == [
        "forall n: nat, sum(k = 1..n, 2*k) - 1 = n^2",
        "forall n: nat, sum(k = 1..n, 2*k - 1) = n^2",
    ]


def test_a_damaged_formula_is_read_or_refused_and_nothing_else():
    draw, refused = random.Random(0), 0
    pieces = [piece for typed, _ in READ for piece in re.findall(r"\\?[A-Za-z]+_?|\S", typed)]
    for _ in range(1500):
        parts = re.findall(r"\\?[A-Za-z]+_?|\S|\s", draw.choice(READ)[0])
        for _ in range(draw.randint(1, 3)):
            place = draw.randrange(len(parts) + 1)
            parts[place : place + draw.randint(0, 2)] = draw.choices(pieces, k=draw.randint(0, 1))
        try:
            read("".join(parts))
        except InputError:
            refused += 1
    assert 500 < refused < 1500


def test_a_lean_file_is_refused_by_name(tmp_path):
    (path := tmp_path / "Mine.lean").write_text("theorem t : 1 = 1 := rfl")
    with pytest.raises(InputError, match="Lean files are out of scope"):
        Workspace(tmp_path).refute(path)
