"""Written terms as typeset mathematics, in plain LaTeX and amsmath. A user's name is only ever text in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import assert_never

from lakatos.kernel.naming import Naming
from lakatos.kernel.operators import AND, ATOM, IFF, IMPLIES, NOT, OPERATORS, OR, POWER, PRODUCT, RELATION, SIGN, SUM
from lakatos.kernel.plain import OWN_NAMES, chain, digits
from lakatos.kernel.roots import polynomial_of
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
)

_SETS: dict[Sort, str] = {Scalar.NAT: "N", Scalar.INT: "Z", Scalar.RAT: "Q", Scalar.REAL: "R"}
_BIG = {"sum": r"\sum", "prod": r"\prod", "minimum": r"\min", "maximum": r"\max"}
_WORDS = ("even", "odd", "prime")
_NEGATED = {"dvd": r"\nmid", "congruent": r"\not\equiv"}
_COMMANDS = ("min", "max", "gcd")
_GREEK = re.compile(
    "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|chi|psi|omega"
)
_TALL = re.compile(r"\\(frac|binom|sum|prod|begin|left)")
_FRACTION = POWER
"""A fraction or a factorial needs parentheses only under a power or a `!`."""


def latex(term: Term, names: Mapping[Function, str] = OWN_NAMES) -> str:
    """For math mode, without the dollars. `names` renames defined functions."""
    return _Typesetter(Naming.of([term], names)).text(term)


def definition(function: Function, names: Mapping[Function, str] = OWN_NAMES) -> str:
    """Its equations in a row."""
    equations = [Op("eq", (Call(function, each.patterns), each.body)) for each in function.equations]
    return r", \quad ".join(latex(equation, names) for equation in equations)


def _symbol(name: str) -> str:
    """`x1` gets a subscript and `alpha` its letter; other long names are set as one word."""
    if match := re.fullmatch(f"([A-Za-z]|{_GREEK.pattern})([0-9]{{0,3}})", name):
        letter = match[1] if len(match[1]) == 1 else f"\\{match[1]}"
        return f"{letter}_{{{match[2]}}}" if match[2] else letter
    word = re.sub("[^A-Za-z0-9_]", "?", name).replace("_", r"\_")
    return rf"\mathrm{{{word}}}"


def _enclosed(text: str) -> str:
    return rf"\left({text}\right)" if _TALL.search(text) else f"({text})"


def _level(term: Term) -> int:
    match term:
        case Num(value) if value < 0:
            return SIGN
        case Op("and") if chain(term):
            return RELATION
        case Op("not", (Op(name),)) if name in _NEGATED or name in _WORDS:
            return RELATION
        case Op(name) if name in _WORDS:
            return RELATION
        case Op("div", (Num(value), _)) if value < 0:
            return SIGN
        case Op("div" | "factorial" | "sqrt") | If():
            return _FRACTION
        case Op("floordiv"):
            return ATOM
        case Op(name):
            return OPERATORS[name].level or ATOM
        case Binder():
            return PRODUCT
        case Quantified():
            return 0
    return ATOM


def _is_open(term: Term) -> bool:
    """Whether it would swallow a factor written after it."""
    match term:
        case Op("mul" | "neg", args):
            return _is_open(args[-1])
        case Op("mod") | Binder() | If():
            return True
    return False


@dataclass(frozen=True)
class _Typesetter:
    naming: Naming

    def text(self, term: Term, level: int = 0, last: bool = True) -> str:
        if _level(term) < level and not (last and isinstance(term, Quantified)):
            return _enclosed(self.text(term))
        match term:
            case Num(value):
                return digits(value)
            case Var():
                return _symbol(self.naming.variables[term])
            case Call():
                return self._call(term)
            case If():
                return self._cases(term)
            case Binder(kind, var, Span(low, high) | Interval(low, high), body):
                inner, start, end = self._inside(var, body), self.text(low), self.text(high)
                index = inner.text(var)
                over = f"_{{{index}={start}}}^{{{end}}}"
                if kind not in ("sum", "prod"):
                    over = rf"_{{{start} \le {index} \le {end}}}"
                return f"{_BIG[kind]}{over} {inner.factor(body)}"
            case Quantified():
                return self._quantified(term)
            case Op():
                return self._statement(term, last) if OPERATORS[term.name].result is Scalar.PROP else self._number(term)
            case Binder() | Apply() | Construct():
                raise NotImplementedError("this form cannot be typeset")
        assert_never(term)

    def factor(self, term: Term, level: int = PRODUCT) -> str:
        """What follows a sign or a big operator, where a minus or a `mod` would mislead."""
        text = self.text(term, level)
        return _enclosed(text) if text.startswith("-") or (_level(term) >= level and _is_mod(term)) else text

    def _inside(self, var: Var, body: Term) -> "_Typesetter":
        return _Typesetter(self.naming.binding(var, body))

    def _arguments(self, args: tuple[Term, ...]) -> str:
        return _enclosed(", ".join([self.text(arg) for arg in args]))

    def _call(self, call: Call) -> str:
        """A sequence named by one letter takes a subscript, unless a built-in one here is shown as that letter."""
        name = self.naming.function(call.function)
        if len(name) == 1 and call.function.parameters == (Scalar.NAT,):
            templates = [OPERATORS[each].latex or "" for each in self.naming.called if each in OPERATORS]
            if not any(template.startswith(f"{name}_") for template in templates):
                return f"{_symbol(name)}_{{{self.text(call.args[0])}}}"
        return _symbol(name) + self._arguments(call.args)

    def _cases(self, term: Term) -> str:
        rows = []
        while isinstance(term, If):
            rows.append(rf"{self.text(term.then)} & \text{{if }} {self.text(term.condition)}")
            term = term.otherwise
        rows.append(rf"{self.text(term)} & \text{{otherwise}}")
        return r"\begin{cases} " + r" \\ ".join(rows) + r" \end{cases}"

    def _quantified(self, first: Quantified) -> str:
        term: Term = first
        inner, shown = self, []
        while isinstance(term, Quantified) and (term.kind, term.var.sort) == (first.kind, first.var.sort):
            inner = inner._inside(term.var, term.body)
            shown.append(inner.text(term.var))
            term = term.body
        return rf"\{first.kind} {', '.join(shown)} \in \mathbb{{{_SETS[first.var.sort]}}},\; {inner.text(term)}"

    def _statement(self, term: Op, last: bool) -> str:
        negated = term.name == "not" and _level(term) == RELATION
        if negated and isinstance(term.args[0], Op):
            term = term.args[0]
        operator, args = OPERATORS[term.name], term.args
        sign = _NEGATED.get(term.name) if negated else operator.latex
        if term.name == "and" and (links := chain(term)):
            rest = [f" {OPERATORS[link.name].latex} {self.text(link.args[1])}" for link in links]
            return self.text(links[0].args[0]) + "".join(rest)
        if term.name in _WORDS:
            return rf"{self.text(args[0])} \text{{ is {'not ' * negated}{term.name}}}"
        if term.name == "congruent":
            left, right, modulus = map(self.text, args)
            sign = sign or r"\equiv"
            return rf"{left} {sign} {right} \pmod{{{modulus}}}"
        if term.name == "not":
            return rf"\lnot {self.text(args[0], SUM if _level(args[0]) == RELATION else NOT, last)}"
        if operator.level is None:
            return self._number(term) if args else rf"\text{{{term.name}}}"
        level = operator.level
        # Readers do not agree on how `and` ranks against `or`, nor `->` against `<->`.
        left_level, right_level = {IFF: (OR, OR), IMPLIES: (OR, IMPLIES), OR: (NOT, NOT)}.get(level, (level + 1,) * 2)
        if level in (AND, OR) and _level(args[1]) == level:
            right_level = level
        return f"{self.text(args[0], left_level, False)} {sign} {self.text(args[1], right_level, last)}"

    def _number(self, term: Op) -> str:
        operator = OPERATORS[term.name]
        match term.name, term.args:
            case "add" | "sub", (left, right):
                return f"{self._summand(left)} {operator.latex} {self.factor(right)}"
            case "mul", (left, right):
                return self._product(left, right)
            case "div", (Num(value), bottom) if value < 0:
                return rf"-\frac{{{digits(-value)}}}{{{self.text(bottom)}}}"
            case "div", (top, bottom):
                return rf"\frac{{{self.text(top)}}}{{{self.text(bottom)}}}"
            case "floordiv", (top, bottom):
                return rf"\left\lfloor \frac{{{self.text(top)}}}{{{self.text(bottom)}}} \right\rfloor"
            case "mod", (left, right):
                return rf"{self._closed(left, POWER)} \bmod {self._closed(right, POWER)}"
            case "neg", (operand,):
                return f"-{self.factor(operand)}"
            case "pow", (base, exponent):
                return f"{self.text(base, ATOM)}^{{{self.text(exponent)}}}"
            case "root", (index, *_):
                return rf"\operatorname{{root}}_{{{self.text(index)}}}{_enclosed(latex(polynomial_of(term)))}"
            case "factorial", (operand,):
                return f"{self.text(operand, ATOM)}!"
        if operator.latex:
            return operator.latex.format(*map(self.text, term.args))
        name = f"\\{term.name}" if term.name in _COMMANDS else rf"\operatorname{{{term.name}}}"
        return name + self._arguments(term.args)

    def _summand(self, term: Term) -> str:
        return _enclosed(self.text(term)) if _is_mod(term) or isinstance(term, If) else self.text(term)

    def _closed(self, term: Term, level: int) -> str:
        return _enclosed(self.text(term)) if _is_open(term) else self.text(term, level)

    def _product(self, left: Term, right: Term) -> str:
        """The dot is left out, except where two factors would read as one numeral, one name or a mixed number."""
        first = self._closed(left, PRODUCT)
        second = self.factor(right, PRODUCT if isinstance(right, Binder) else SIGN)
        if re.match(r"[0-9]|\\frac|\\begin", second) or first.endswith("!"):
            return rf"{first} \cdot {second}"
        return rf"{first}\,{second}" if second.startswith(r"\mathrm") else f"{first} {second}"


def _is_mod(term: Term) -> bool:
    return isinstance(term, Op) and term.name == "mod"
