"""A certificate of the decision procedure as a Lean proof. What it uses more than once is written once."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from lakatos.algebra.decision.certificates import Argument, CertificateStep, Division, Limit, Slope
from lakatos.algebra.decision.formulas import Depth, FormulaNode, Part, depth_of
from lakatos.algebra.decision.space import Factor, Product
from lakatos.algebra.ring import Polynomial, coefficients
from lakatos.kernel.plain import digits
from lakatos.prove.reflection import constant_poly, horner, integer, literals, node

_SWEEPS = ("cell", "divide", "keep", "cut")


@dataclass(frozen=True)
class _Applied:
    """A constructor of the Lean `sort`. A part is the number of an earlier one, a polynomial of the table, or text."""

    sort: str
    template: str
    parts: tuple[int | Factor | str, ...]


def proof_text(formula: FormulaNode, proof: CertificateStep) -> str:
    writer = _Writer(depth_of(formula))
    root = writer.add(proof)
    factors = sorted(writer.factors, key=lambda factor: factor.depth)
    table = ", ".join(map(writer.entry, factors))
    places = {factor: str(place) for place, factor in enumerate(factors)}
    uses = Counter(part for applied in writer.numbers for part in applied.parts if isinstance(part, int))
    texts: list[str] = []
    lines: list[str] = []

    def spelled(part: int | Factor | str) -> str:
        if isinstance(part, int):
            return texts[part]
        return places[part] if isinstance(part, Factor) else part

    for number, applied in enumerate(writer.numbers):
        text = applied.template.format(*map(spelled, applied.parts))
        if uses[number] > 1 and applied.parts:
            name = f"c{len(lines)}"
            lines.append(f"  let {name} : {applied.sort} := {text}")
            text = name
        texts.append(text)
    certificate = "\n".join([*lines, f"  ⟨[{table}],", f"    {texts[root]}⟩"])
    lemma = literals(f"Certificate.proves {writer.formula(formula)} (\n{certificate})")
    return f"open Elimination in exact {lemma} (by decide +kernel)"


class _Writer:
    def __init__(self, depth: int) -> None:
        self._depth = depth
        self.numbers: dict[_Applied, int] = {}
        self.factors: dict[Factor, None] = {}
        self._seen: dict[Argument, int] = {}

    def index(self, depth: int) -> int:
        """Lean counts from the innermost variable."""
        return self._depth - 1 - depth

    def formula(self, part: Part) -> str:
        match part:
            case Depth(depth):
                return str(self.index(depth))
            case FormulaNode(kind, parts):
                return node(kind, *map(self.formula, parts))
        return digits(part)

    def entry(self, factor: Factor) -> str:
        *lower, leading = (self.poly(coefficient, factor.depth - 1) for coefficient in factor.coefficients)
        return f"⟨{self.index(factor.depth)}, {leading}, [{', '.join(lower)}]⟩"

    def poly(self, polynomial: Polynomial, depth: int) -> str:
        """In Horner's form, from the variable of this depth outwards."""
        if polynomial.is_constant():
            return constant_poly(0 if polynomial.is_zero() else int(polynomial.leading_coefficient().p))
        return horner(self.index(depth), [self.poly(part, depth - 1) for part in coefficients(polynomial, depth)])

    def add(self, argument: Argument) -> int:
        if argument not in self._seen:
            self._seen[argument] = self._add(argument)
        return self._seen[argument]

    def _add(self, argument: Argument) -> int:
        match argument:
            case CertificateStep(name, parts):
                template = node(name, *("{}" for _ in parts))
                written = [self._argument(part) for part in parts]
                return self._number("Sweep" if name in _SWEEPS else "Proof", template, *written)
            case Product(constant, factors):
                template = f"⟨{integer(constant.numerator)}, [{', '.join(['{}'] * len(factors))}]⟩"
                return self._number("Product", template, *factors)
            case Division(target, divisor, multiplier, remainder, quotient):
                products = self.add(multiplier), self.add(remainder)
                factor = self.poly(quotient, target.depth)
                return self._number("Division", "⟨{}, {}, {}, {}, {}⟩", target, divisor, *products, factor)
            case Limit(target, product) | Slope(target, product):
                return self._number(type(argument).__name__, "⟨{}, {}⟩", target, self.add(product))
        raise ValueError(argument)

    def _argument(self, argument: Argument) -> int | str:
        if isinstance(argument, tuple):
            members = [self.add(member) for member in argument]
            kind = type(argument[0]).__name__ if argument else ""
            return self._number(f"List {kind}", f"[{', '.join(['{}'] * len(members))}]", *members)
        return digits(argument) if isinstance(argument, int) else self.add(argument)

    def _number(self, sort: str, template: str, *parts: int | Factor | str) -> int:
        self.factors.update({part: None for part in parts if isinstance(part, Factor)})
        return self.numbers.setdefault(_Applied(sort, template, parts), len(self.numbers))
