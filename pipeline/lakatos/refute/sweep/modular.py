"""Compilation that never writes out a huge number of which only a residue matters.

It extends the evaluator's handling of powers to linear recurrences, which take logarithmic time, and to factorials,
sums, products and other recurrences, which are reduced at each step.
"""

from __future__ import annotations

import math
from dataclasses import replace

from lakatos.algebra.recurrences import linear_recurrence
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.machine import NoResidueError
from lakatos.evaluate.writer import MODULUS
from lakatos.kernel import arithmetic
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Binder, Call, Equation, Function, If, Op, Span, Term, calls, free_variables, subterms

_NEAR = 64
"""Up to this index a sequence is computed as it stands."""


class ModularCompiler(Compiler):
    def __init__(self) -> None:
        super().__init__()
        self._reduced_functions: dict[Function, Function] = {}
        self._factorial = 0, 1

    def grows(self, term: Term) -> bool:
        match term:
            case Op(name) if name == "factorial" or linear_recurrence(name):
                return True
            case Binder("prod", _, Span(), body):
                return is_integer(body.sort)
            case Call(function) if MODULUS not in term.args:
                return linear_recurrence(function) is not None or _explodes(function)
        return super().grows(term)

    def residue(self, term: Term, m: str, inside: bool, depth: int = 0) -> str:
        match term:
            case Op("factorial", (n,)):
                return f"{self.constant(self._factorial_residue)}({self.whole(n, inside)}, {m})"
            case Op(sequence, (n,)) | Call(sequence, (n,)) if found := linear_recurrence(sequence):

                def residue(index: int, modulus: int) -> int:
                    if index < found.start:
                        raise NoResidueError
                    self.machine.charge(found.price(index, modulus))
                    return found.residue(index, modulus)

                return f"{self.constant(residue)}({self.whole(n, inside)}, {m})"
            case Call(function, args) if m == "m" and self.grows(term):
                return self.whole(Call(self._reduced_function(function), (*args, MODULUS)), inside)
            case Binder("sum" | "prod" as kind, _, Span(), body) if m == "m" and _anew(term):
                if self.grows(term) if kind == "prod" else any(map(self.grows, subterms(body))):
                    reduced = replace(term, body=Op("mod", (body, MODULUS)))
                    return f"mod({self.whole(reduced, inside)}, m)"
        return super().residue(term, m, inside, depth)

    def _factorial_residue(self, n: int, modulus: int) -> int:
        """As `n` ascends, one running product serves every modulus."""
        if n < 0:
            raise NoResidueError
        if modulus <= n:
            return 0
        last, product = self._factorial
        if n < _NEAR:
            return arithmetic.factorial(n) % modulus
        if 0 <= n - last < 16 * _NEAR:
            product = int(self.machine.mul(product, math.prod(range(last + 1, n + 1))))  # type: ignore[arg-type]
        else:
            product = self.machine.built_in(OPERATORS["factorial"], n)
        self._factorial = n, product
        return self.machine.emod(product, modulus)

    def _reduced_function(self, function: Function) -> Function:
        """The function's residue, with the modulus as a last parameter."""
        if function not in self._reduced_functions:
            reduced = Function(function.name, (*function.parameters, Scalar.INT), digest=f"residue {function.digest}")
            self._reduced_functions[function] = reduced
            reduced.equations = tuple(
                Equation((*equation.patterns, MODULUS), _modulo(equation.body)) for equation in function.equations
            )
        return self._reduced_functions[function]


def _modulo(body: Term) -> Term:
    if isinstance(body, If):
        return If(body.condition, _modulo(body.then), _modulo(body.otherwise))
    return Op("mod", (body, MODULUS))


def _anew(loop: Binder) -> bool:
    """Whether the terms change from point to point. If not, a running total is quicker than any reduction."""
    return any(var != loop.var for var in free_variables(loop.body))


def _explodes(function: Function) -> bool:
    """Whether an integer recurrence multiplies its own values, so that their length grows exponentially."""
    group = function.group or (function,)
    return is_integer(function.sort) and any(
        all(calls(arg, group) for arg in node.args) if node.name == "mul" else calls(node.args[0], group)
        for equation in function.equations
        for node in subterms(equation.body)
        if isinstance(node, Op) and node.name in ("mul", "pow", "npow", "ipow")
    )
