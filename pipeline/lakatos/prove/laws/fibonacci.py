"""Fibonacci and Lucas numbers (`Lakatos/Laws/Fibonacci.lean`)."""

from functools import partial

from lakatos.kernel.terms import op
from lakatos.prove.laws.law import Law
from lakatos.prove.laws.notation import BOUND, SIGN, UNFOLDING, eq, le, lt, m, n

fib, lucas = partial(op, "fib"), partial(op, "lucas")
F, L = fib(n), lucas(n)

LAWS = (
    Law(UNFOLDING, F, "fib_of_eq_zero", "the first Fibonacci numbers", [eq(n, 0)], eq(F, 0)),
    Law(UNFOLDING, F, "fib_of_eq_one", "the first Fibonacci numbers", [eq(n, 1)], eq(F, 1)),
    Law(UNFOLDING, F, "fib_of_two_le", "the Fibonacci recurrence", [le(2, n)], eq(F, fib(n - 1) + fib(n - 2))),
    Law(SIGN, F, "fib_nonneg", "no Fibonacci number is negative", [n], le(0, F)),
    Law(SIGN, F, "fib_pos", "the later Fibonacci numbers are positive", [le(1, n)], lt(0, F)),
    Law(BOUND, (fib(m), F), "fib_le_fib", "Fibonacci numbers never fall", [le(0, m), le(m, n)], le(fib(m), F)),
    Law(UNFOLDING, L, "lucas_of_eq_zero", "the first Lucas numbers", [eq(n, 0)], eq(L, 2)),
    Law(UNFOLDING, L, "lucas_of_eq_one", "the first Lucas numbers", [eq(n, 1)], eq(L, 1)),
    Law(UNFOLDING, L, "lucas_of_two_le", "the Lucas recurrence", [le(2, n)], eq(L, lucas(n - 1) + lucas(n - 2))),
    Law(SIGN, L, "lucas_pos", "Lucas numbers are positive", [n], lt(0, L)),
)
