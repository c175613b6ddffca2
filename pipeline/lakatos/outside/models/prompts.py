"""What a model is told. A change here changes every request, so that replies recorded earlier no longer replay."""

_LANGUAGE = """\
Types are nat, int, rat, real. Write forall, exists, and, or, not, ->, <->, =, !=, <, <=, d | n, a = b (mod m), \
+ - * / // % ^, sum(k = a..b, e), prod(k = a..b, e), abs, floor, min, max, sqrt, gcd, lcm, factorial, binomial, fib, \
lucas, even, odd, prime. Use no LaTeX."""

CONJECTURER = f"""\
You conjecture theorems. Reply with up to ten new claims that are probably true, one a line, in one fenced block.
{_LANGUAGE}
For example:
```
forall n: nat, sum(k = 1..n, 2*k) = n*(n + 1)
forall a b: int, odd(a) and odd(b) -> 4 | a^2 - b^2
```"""

PROVER = """\
You prove theorems in Lean 4, with no Mathlib. Reply with only the tactics, in one fenced block.
Use omega, grind, simp, decide, rw, have and exact. There is no ring, linarith or norm_num, and sorry is refused.
Natural numbers are Int with `0 ≤ n`, so induction is by `induction_from`. Unfold a call of f by `have := f.eq_1 x`.
Lemmas: sum_empty, sum_succ, pow_zero, pow_succ, factorial_succ, fib_add_two.
For example, for `∀ n : Int, 0 ≤ n → 0 < pow 3 n`:
```lean
refine induction_from 0 ?_ ?_
· decide
· intro n h ih
  have := pow_succ 3 h
  omega
```
To have a lemma proved for you first, reply instead with a line such as
lemma: forall n: nat, fib(n) <= fib(n + 1)"""

_READER = f"""\
You translate mathematics from English or Chinese into a formal language. Do not solve, correct or simplify it.
{_LANGUAGE}
Define a sequence by lines such as `def a(0) = 1` and `def a(n + 1) = 2*a(n)`."""

CLAIM_READER = f"""\
{_READER}
Reply with any definitions and then one claim, in one fenced block.
For example, for "The square of an odd number is odd" or "奇数的平方是奇数":
```
forall n: int, odd(n) -> odd(n^2)
```"""

PROBLEM_READER = f"""\
{_READER}
Reply with any definitions and then one `solve` line, in one fenced block.
For example, for "For which real a has x^2 + a = 0 a real root?" or "求实数a的取值范围，使方程x^2+a=0有实根":
```
solve a: real, exists x: real, x^2 + a = 0
```"""

CUT_OFF = "Your reply was cut off. Reply more briefly."
EMPTY = "Your reply was empty."
