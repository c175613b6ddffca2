"""From a term to Python code: arithmetic and logic here, and the other forms in the modules that this one calls."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import assert_never

from lakatos.evaluate import definitions, lists
from lakatos.evaluate.algebraic import real_roots
from lakatos.evaluate.balls import count_roots, settle
from lakatos.evaluate.binders import binder
from lakatos.evaluate.machine import POWERS
from lakatos.evaluate.piecewise import extremum
from lakatos.evaluate.quantifiers import Least, Quantifier
from lakatos.evaluate.series import coefficient
from lakatos.evaluate.writer import METHODS, MOST_NESTING, Code, Writer, joined
from lakatos.kernel.errors import UndecidedError
from lakatos.kernel.operators import ON_LISTS, ON_SERIES, OPERATORS
from lakatos.kernel.sorts import Data, ListOf, Scalar, is_integer
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    free_variables,
    operands,
    subterms,
)

_MOST_DEGREE = 64
"""Up to this `Code.degree`, arithmetic on words is so quick that a meter would cost more than it."""
_RING = {"add": "+", "sub": "-", "mul": "*"}
_DIVISION = {"floordiv": "//", "fdiv": "//", "mod": "%", "fmod": "%"}
_COMPARISON = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_ON_LISTS = frozenset(declared.name for declared in ON_LISTS)


class Compiler(Writer):
    def __init__(self) -> None:
        super().__init__()
        self._codes: dict[tuple[Term, bool], Code] = {}

    def code(self, term: Term, inside: bool) -> Code:
        if (term, inside) not in self._codes:
            code = self._node(term, inside)
            if code.nesting > MOST_NESTING:
                code = replace(code, text=self.block(term, [f"return {code.text}"]), nesting=1)
            self._codes[term, inside] = code
        return self._codes[term, inside]

    def _node(self, term: Term, inside: bool) -> Code:
        match term:
            case Num(value):
                text = f"({value:d})" if abs(value) < 1 << 64 else self.constant(value)
                return Code(text, True, value.bit_length() // 64, False)
            case Var(_, kind):
                integer = is_integer(kind)
                return Code(self.variable(term), integer, 1 if integer and not inside else None, False)
            case Call():
                return definitions.call(self, term, inside)
            case Apply():
                return definitions.apply(self, term, inside)
            case Construct():
                return lists.construct(self, term, inside)
            case If(condition, then, otherwise) | Op("guarded", (condition, then, otherwise)):
                test, a, b = (self.code(part, inside) for part in (condition, then, otherwise))
                degree = None if a.degree is None or b.degree is None else max(a.degree, b.degree)
                text = f"({a.text} if {test.text} else {b.text})"
                return joined(text, [test, a, b], a.integer and b.integer, degree)
            case Binder("minimum" | "maximum"):
                return Code(self.solved(term, partial(extremum, self, term)))
            case Binder("coeff"):
                return Code(self.solved(term, partial(coefficient, self, term)))
            case Binder("least"):
                return Code(f"{self.constant(Least(self, term).find)}({self.listed(free_variables(term))})", True)
            case Binder():
                return binder(self, term, inside)
            case Quantified():
                return Code(f"{self.constant(Quantifier(self, term).decide)}({self.listed(free_variables(term))})")
            case Op(name) if name in _ON_LISTS:
                return lists.operation(self, term, inside)
            case Op("eq" | "ne", (side, _)) if isinstance(side.sort, ListOf | Data):
                return lists.equation(self, term, inside)
            case Op("root", numerals):
                index, *coefficients = (numeral.value for numeral in numerals if isinstance(numeral, Num))
                return Code(self.constant(real_roots(coefficients)[index - 1]), fallible=False)
            case Op("and" | "or" | "implies" | "iff"):
                return self._connective(term, inside)
            case Op(name) if OPERATORS[name] not in ON_SERIES:
                return self.operator(term, inside)
            case Op():
                raise UndecidedError("the evaluator cannot compute this form")
        assert_never(term)

    def _connective(self, term: Op, inside: bool) -> Code:
        if term.name == "iff":
            a, b = (self.code(arg, inside) for arg in term.args)
            if not a.fallible and not b.fallible:
                return joined(f"({a.text} == {b.text})", [a, b])
            lines = ["errors = []"]
            for name, side in (("a", a), ("b", b)):
                lines += [f"try: {name} = {side.text}", f"except Undefined as e: {name} = None; errors.append(e)"]
            lines += ["if errors and (a or b): raise errors[0]", "return bool(a) == bool(b)"]
            return Code(self.block(term, lines), nesting=1)
        parts = [self.code(arg, inside) for arg in (term.args if term.name == "implies" else operands(term.name, term))]
        if not any(part.fallible for part in parts[:-1]):
            texts = [f"not {parts[0].text}", parts[1].text] if term.name == "implies" else [p.text for p in parts]
            return joined("(" + (" and " if term.name == "and" else " or ").join(texts) + ")", parts)
        if term.name == "implies":
            lines = ["try:", f"    if not {parts[0].text}: return True", "except Undefined: return True"]
            lines += ["except Undecided:", "    try:", f"        if {parts[1].text}: return True"]
            lines += ["    except Undefined: pass", "    raise", f"return {parts[1].text}"]
            return Code(self.block(term, lines), nesting=1)
        decisive = term.name == "or"
        lines = ["error = None"]
        for part in parts:
            lines += ["try:", f"    if {'' if decisive else 'not '}{part.text}: return {decisive}"]
            lines += ["except (Undefined, Undecided) as e: error = graver(error, e)"]
        return Code(self.block(term, [*lines, "if error: raise error", f"return {not decisive}"]), nesting=1)

    def operator(self, term: Op, inside: bool) -> Code:
        name, declared = term.name, OPERATORS[term.name]
        args = [self.argument(term, k, domain, inside) for k, domain in enumerate(declared.domains)]
        plain = self._applied(term, args)
        if name in ("dvd", "congruent", "mod", "fmod", "emod", "even", "odd"):
            return self._reduced(term, plain, inside)
        if (name in _COMPARISON or name == "floor") and not inside and count_roots(term) > 1:
            result = "s" if name == "floor" else f"s {_COMPARISON[name]} 0"
            lines = [f"s = {self.solved(term, partial(settle, self, term))}"]
            lines += [f"return {plain.text} if s is None else {result}"]
            return Code(self.block(term, lines), plain.integer, nesting=1)
        return plain

    def _applied(self, term: Op, args: list[Code]) -> Code:
        name, texts = term.name, [arg.text for arg in args]
        integers = all(arg.integer for arg in args)
        degrees = [arg.degree for arg in args if arg.degree is not None]
        short = len(degrees) == len(args) and sum(degrees) <= _MOST_DEGREE
        degree = max(degrees, default=0) if short else None
        match name, term.args:
            case (("true" | "false"), _):
                return Code(name.title(), fallible=False)
            case (("to_rat" | "to_real"), _):
                return args[0]
            case (("not" | "neg"), _):
                return joined(f"({'not ' if name == 'not' else '-'}{texts[0]})", args, integers, degree)
            case (("abs" | "min" | "max"), _):
                return joined(f"{name}({', '.join(texts)})", args, integers, degree)
            case (("even" | "odd"), _):
                return joined(f"({texts[0]} & 1 == {int(name == 'odd')})", args)
            case (("add" | "sub"), _) if integers:
                return joined(f"({texts[0]} {_RING[name]} {texts[1]})", args, True, degree)
            case "mul", _ if integers and (short or 0 in degrees):
                return joined(f"({texts[0]} * {texts[1]})", args, True, sum(degrees) if short else None)
            case _ if name in _COMPARISON and (integers or name in ("eq", "ne")):
                return joined(f"({texts[0]} {_COMPARISON[name]} {texts[1]})", args)
            case _ if name in _DIVISION and integers and (short or args[1].degree == 0):
                return joined(f"({texts[0]} {_DIVISION[name]} {texts[1]})", args, True, degree)
            case "dvd", (Num(divisor), _) if divisor and short:
                return joined(f"(not {texts[1]} % {texts[0]})", args)
            case _, (_, Num(exponent)) if name in POWERS and exponent >= 0:
                if degree is not None and (grown := max(1, degree) * exponent) <= _MOST_DEGREE:
                    return joined(f"({texts[0]} ** {texts[1]})", args, True, grown)
                return joined(f"pow({texts[0]}, {texts[1]})", args, integers)
            case (("pow" | "zpow" | "rpow"), _):
                return replace(joined(f"power({', '.join(texts)}, {self.site(term)})", args), fallible=True)
        integer = OPERATORS[name].result is Scalar.INT or (integers and name in ("mul", "mod", "npow"))
        shrinks = integer and name in ("gcd", "isqrt", "totient", "sigma", "tau", "digitsum", "ediv", "emod")
        run = name if name in METHODS else self.constant(partial(self.machine.built_in, OPERATORS[name]))
        return joined(f"{run}({', '.join(texts)})", args, integer, degree if shrinks else None)

    def _reduced(self, term: Op, plain: Code, inside: bool) -> Code:
        """Where only a residue matters and every part is an integer, powers are never written out."""
        match term:
            case Op("dvd", (modulus, number)):
                result = "not {}"
            case Op("congruent", (a, b, modulus)):
                number, result = Op("sub", (a, b)), "not {}"
            case Op("even" | "odd" as name, (number,)):
                modulus, result = Num(2), f"{{}} == {int(name == 'odd')}"
            case _:
                (number, modulus), result = term.args, "{}" if term.name == "emod" else "mod({}, signed)"
        if not any(map(self.grows, subterms(number))):
            return plain
        lines = [f"signed = {self.code(modulus, inside).text}", "if type(signed) is int and signed:"]
        lines += ["    m = abs(signed)", "    try: return " + result.format(self.residue(number, "m", inside))]
        lines += ["    except NoResidue: pass", f"return {plain.text}"]
        return replace(plain, text=self.block(term, lines), nesting=1)

    def grows(self, term: Term) -> bool:
        """Whether `residue` does better on this node than reducing its value."""
        if not isinstance(term, Op) or term.name not in POWERS:
            return False
        return not isinstance(exponent := term.args[1], Num) or exponent.value > _MOST_DEGREE

    def residue(self, term: Term, m: str, inside: bool, depth: int = 0) -> str:
        """Code for the least residue modulo the positive `m`. It raises `NoResidueError` if a part is no integer."""
        if depth < MOST_NESTING and any(map(self.grows, subterms(term))):
            match term:
                case Op(name, args) if name in _RING:
                    a, b = (self.residue(arg, m, inside, depth + 1) for arg in args)
                    return f"(({a} {_RING[name]} {b}) % {m})" if name != "mul" else f"mod(mul({a}, {b}), {m})"
                case Op("neg", (negated,)):
                    return f"(-{self.residue(negated, m, inside, depth + 1)} % {m})"
                case Op(name, (base, exponent)) if name in POWERS:
                    reduced = self.residue(base, m, inside, depth + 1)
                    return f"power_residue({reduced}, {self.whole(exponent, inside)}, {m})"
                case Op("floordiv" | "fdiv" | "ediv" | "div" as name, (top, Num(value) as below)) if value > 0:
                    d = self.code(below, inside).text
                    wide = self.residue(top, f"({m} * {d})", inside, depth + 1)
                    return f"whole(div({wide}, {d}))" if name == "div" else f"({wide} // {d})"
        short = self.code(term, inside).degree is not None
        return f"({self.whole(term, inside)} % {m})" if short else f"mod({self.whole(term, inside)}, {m})"

    def whole(self, term: Term, inside: bool) -> str:
        code = self.code(term, inside)
        return code.text if code.integer else f"whole({code.text})"
