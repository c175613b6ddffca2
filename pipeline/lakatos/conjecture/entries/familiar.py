"""The sequences that entries often call by their numbers, and that need no definition of the user's."""

from collections.abc import Mapping

from lakatos.kernel.terms import Function
from lakatos.language.read.parser import read

_CATALAN = "binomial(2*n, n)/(n + 1)"
_TERMS = {
    "A000005": "tau(n)",
    "A000010": "totient(n)",
    "A000032": "lucas(n)",
    "A000045": "fib(n)",
    "A000079": "2^n",
    "A000108": _CATALAN,
    "A000142": "n!",
    "A000166": "n!*sum(k = 0..n, (-1)^k/k!)",
    "A000203": "sigma(n)",
    "A000217": "n*(n + 1)/2",
    "A000225": "2^n - 1",
    "A000244": "3^n",
    "A000290": "n^2",
    "A000292": "n*(n + 1)*(n + 2)/6",
    "A000302": "4^n",
    "A000330": "n*(n + 1)*(2*n + 1)/6",
    "A000578": "n^3",
    "A000984": "binomial(2*n, n)",
    "A001045": "(2^n - (-1)^n)/3",
    "A002378": "n*(n + 1)",
    "A002620": "n^2 // 4",
    "A005408": "2*n + 1",
    "Catalan": _CATALAN,
}
SERIES = {"A000108": "1 + x*{0}(x)^2", "A001006": "1 + x*{0}(x) + x^2*{0}(x)^2"}
"""The right side of the equation for the generating function, with `{0}` for its name."""


def called_in(text: str) -> Mapping[str, Function]:
    lines = [f"def {name}(n: nat) = {value}" for name, value in _TERMS.items() if f"{name}(" in text]
    return read("\n".join(lines)).functions
