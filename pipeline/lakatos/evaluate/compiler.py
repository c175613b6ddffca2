"""From a term to Python code.

No text of the user's appears in the code: variables, functions and long numerals are numbered, and the only names are
those of `Machine`'s methods. A missing value travels as an exception, which the connectives catch.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from types import CodeType
from typing import Any, assert_never

from lakatos.evaluate.algebraic import real_roots
from lakatos.evaluate.balls import count_roots, settle
from lakatos.evaluate.calls import Routine
from lakatos.evaluate.machine import Machine, NoResidueError
from lakatos.evaluate.metered import bits, weight
from lakatos.evaluate.piecewise import extremum
from lakatos.evaluate.quantifiers import Quantifier
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.operators import ON_LISTS, ON_SERIES, OPERATORS
from lakatos.kernel.sorts import Domain, Scalar, Sort, is_integer
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    free_variables,
    operands,
    size,
    subterms,
)

_MOST_DEGREE = 64
_MOST_NESTING = 24
_RING = {"add": "+", "sub": "-", "mul": "*"}
_DIVISION = {"floordiv": "//", "fdiv": "//", "mod": "%", "fmod": "%"}
_COMPARISON = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_POWERS = ("pow", "npow", "zpow", "ipow")
_PARAMETER: dict[Sort, str] = {Scalar.NAT: "natural", Scalar.INT: "integer", Scalar.RAT: "rational"}
_METHODS = [name for name in dir(Machine) if not name.startswith("_")]
MODULUS = Var("", Scalar.INT)
"""Stands, in a term made up within `residue`, for the modulus `m` at hand."""


@dataclass(frozen=True)
class Code:
    """A Python expression, and what is known of it before it runs."""

    text: str
    integer: bool = False
    degree: int | None = None
    """Its value is at most this many times as long as the variables, so arithmetic on it needs no meter."""
    fallible: bool = True
    """It may be undefined or undecided."""
    nesting: int = 0


@lru_cache(maxsize=1024)
def _compiled(source: str) -> CodeType:
    return compile(source, "<term>", "exec")


class Compiler:
    """Compiles terms for one `Machine`, so that they share its meter and its memory.

    `inside` tells that code is part of a defined function, where nothing has been paid for long values of variables.
    """

    def __init__(self, machine: Machine | None = None) -> None:
        self.machine = machine or Machine()
        self._names: dict[str, Any] = {name: getattr(self.machine, name) for name in _METHODS}
        self._names |= {"bits": bits, "weight": weight, "NoResidue": NoResidueError}
        self._names |= {"Undefined": UndefinedError, "Undecided": UndecidedError}
        self._names["call"] = self.machine.calls.call
        self._unwritten: list[Routine] = []
        self._variables: dict[Var, str] = {MODULUS: "m"}
        self._codes: dict[tuple[Term, bool], Code] = {}
        self._entries: dict[tuple[Term, tuple[Var, ...]], Callable[..., Any]] = {}
        self._sources: list[str] = []
        self._count = 0

    def function(self, term: Term, variables: Sequence[Var]) -> Callable[..., Any]:
        """The term as a function of canonical values of the right types. It spends the machine's `left`."""
        key = term, tuple(variables)
        if key not in self._entries:
            if missing := [var.name for var in free_variables(term) if var not in variables]:
                raise ValueError(f"no value is given for {', '.join(missing)}")
            parameters = ", ".join(map(self._variable, variables))
            name = self._define(parameters, [f"return {self.code(term, False).text}"])
            while self._unwritten:
                self._define_body(self._unwritten.pop())
            self._flush()
            self._entries[key] = self._names[name]
        return self._entries[key]

    def value(self, term: Term, point: dict[Var, Any]) -> Any:
        self.machine.charge(5 + len(point))
        return self.function(term, tuple(point))(*point.values())

    def site(self, node: Term, position: int = 0) -> int:
        self.machine.sites.append((node, position))
        return len(self.machine.sites) - 1

    def constant(self, value: object) -> str:
        self._names[name := self._fresh("c")] = value
        return name

    def code(self, term: Term, inside: bool) -> Code:
        if (term, inside) not in self._codes:
            code = self._node(term, inside)
            if code.nesting > _MOST_NESTING:  # Python's parser takes only so many brackets
                code = replace(code, text=self.block(term, [f"return {code.text}"]), nesting=1)
            self._codes[term, inside] = code
        return self._codes[term, inside]

    def block(self, term: Term, lines: list[str]) -> str:
        """An expression that runs statements, which may use the free variables of `term`."""
        variables = ", ".join(map(self._variable, free_variables(term)))
        return f"{self._define(variables, lines)}({variables})"

    def _fresh(self, letter: str) -> str:
        self._count += 1
        return f"{letter}{self._count}"

    def _variable(self, var: Var) -> str:
        return self._variables.setdefault(var, f"v{len(self._variables)}")

    def _define(self, parameters: str, lines: Iterable[str]) -> str:
        name = self._fresh("f")
        self._sources.append("\n    ".join([f"def {name}({parameters}):", *lines]))
        return name

    def _flush(self) -> None:
        source, self._sources = "\n".join(self._sources), []
        exec(_compiled(source), self._names)

    def _node(self, term: Term, inside: bool) -> Code:
        match term:
            case Num(value):
                text = f"({value:d})" if abs(value) < 1 << 64 else self.constant(value)
                return Code(text, True, value.bit_length() // 64, False)
            case Var(_, kind):
                integer = is_integer(kind)
                return Code(self._variable(term), integer, 1 if integer and not inside else None, False)
            case Call():
                return self._call(term, inside)
            case If(condition, then, otherwise):
                test, a, b = (self.code(part, inside) for part in (condition, then, otherwise))
                degree = None if a.degree is None or b.degree is None else max(a.degree, b.degree)
                text = f"({a.text} if {test.text} else {b.text})"
                return _joined(text, [test, a, b], a.integer and b.integer, degree)
            case Binder("sum" | "prod", _, Span()):
                return self._loop(term, inside)
            case Binder("minimum" | "maximum"):
                variables = free_variables(term)
                run = self.constant(lambda *values: extremum(self, term, dict(zip(variables, values, strict=True))))
                return Code(f"{run}({', '.join(map(self._variable, variables))})")
            case Quantified():
                run = self.constant(Quantifier(self, term).decide)
                return Code(f"{run}({', '.join(map(self._variable, free_variables(term)))})")
            case Op("root", numerals):
                index, *coefficients = (numeral.value for numeral in numerals if isinstance(numeral, Num))
                return Code(self.constant(real_roots(coefficients)[index - 1]), fallible=False)
            case Op("and" | "or" | "implies" | "iff"):
                return self._connective(term, inside)
            case Op(name) if OPERATORS[name] not in (*ON_LISTS, *ON_SERIES):
                return self.operator(term, inside)
            case Op() | Binder() | Apply() | Construct():
                raise UndecidedError("the evaluator cannot compute this form")
        assert_never(term)

    def _connective(self, term: Op, inside: bool) -> Code:
        if term.name == "iff":
            both = Op("implies", term.args), Op("implies", term.args[::-1])
            a, b = (self.code(arg, inside) for arg in term.args)
            if not a.fallible and not b.fallible:
                return _joined(f"({a.text} == {b.text})", [a, b])
            lines = ["errors = []"]
            for name, side in (("a", a), ("b", b)):
                lines += [f"try: {name} = {side.text}", f"except Undefined as e: {name} = None; errors.append(e)"]
            lines += ["if errors and (a or b): raise errors[0]", "return bool(a) == bool(b)"]
            return Code(self.block(both[0], lines), nesting=1)
        parts = [self.code(arg, inside) for arg in (term.args if term.name == "implies" else operands(term.name, term))]
        if not any(part.fallible for part in parts[:-1]):
            texts = [f"not {parts[0].text}", parts[1].text] if term.name == "implies" else [p.text for p in parts]
            return _joined("(" + (" and " if term.name == "and" else " or ").join(texts) + ")", parts)
        if term.name == "implies":
            lines = ["try:", f"    if not {parts[0].text}: return True", "except Undefined: return True"]
            lines += ["except Undecided:", "    try:", f"        if {parts[1].text}: return True"]
            lines += ["    except Undefined: pass", "    raise", f"return {parts[1].text}"]
            return Code(self.block(term, lines), nesting=1)
        decisive = term.name == "or"
        lines = ["error = None"]
        for part in parts:
            lines += ["try:", f"    if {'' if decisive else 'not '}{part.text}: return {decisive}"]
            lines += ["except Undefined as e: error = error or e", "except Undecided as e: error = e"]
        return Code(self.block(term, [*lines, "if error: raise error", f"return {not decisive}"]), nesting=1)

    def _loop(self, term: Binder, inside: bool) -> Code:
        """A sum or product goes on from an earlier run that differs only in a lower upper bound."""
        low, high = (
            self.argument(term, k, end, Domain.INTEGER, inside) for k, end in enumerate((term.span.low, term.span.high))
        )
        body, site, index = self.code(term.body, inside), self.site(term), self._variable(term.var)
        others = "".join(f"{self._variable(var)}, " for var in free_variables(term.body) if var != term.var)
        empty, step = (0, "add") if term.kind == "sum" else (1, "mul")
        lines = [
            f"low = {low.text}; high = {high.text}; key = (low, {others})",
            f"start, total = resume({site}, key, low, high, {empty})",
            "if start > high: return total",
            f"charge((high - start + 1) * {2 + size(term.body)} * weight(high, *key))",
            f"for {index} in range(start, high + 1):",
            f"    total = {step}(total, {body.text})",
            f"    if not {index} & 15: charge(bits(total) >> 7)",
            f"return checkpoint({site}, key, high, total)",
        ]
        return Code(self.block(term, lines), body.integer, nesting=1)

    def argument(self, node: Term, position: int, term: Term, domain: Domain, inside: bool) -> Code:
        """Code that also checks that the value is in the domain."""
        code = self.code(term, inside)
        if domain in (Domain.NUMBER, Domain.STATEMENT) or (domain is Domain.INTEGER and code.integer):
            return code
        if isinstance(term, Num) and domain.holds(term.value):
            return code
        if (check := domain.name.lower()) in _METHODS:
            text = f"{check}({code.text}, {self.site(node, position)})"
        else:
            text = f"admitted({code.text}, {self.site(node, position)}, {self.constant(domain)})"
        if domain is Domain.NONZERO and isinstance(term, Var):
            text = f"({code.text} or {text})"
        integer = code.integer or domain.whole
        return Code(text, integer, code.degree, True, code.nesting + 1)

    def operator(self, term: Op, inside: bool) -> Code:
        name, declared = term.name, OPERATORS[term.name]
        args = [self.argument(term, k, arg, declared.domains[k], inside) for k, arg in enumerate(term.args)]
        plain = self._applied(term, args)
        if name in ("dvd", "congruent", "mod", "fmod", "emod", "even", "odd"):
            return self._reduced(term, plain, inside)
        if (name in _COMPARISON or name == "floor") and not inside and count_roots(term) > 1:
            variables, result = free_variables(term), "s" if name == "floor" else f"s {_COMPARISON[name]} 0"
            run = self.constant(lambda *values: settle(self, term, dict(zip(variables, values, strict=True))))
            lines = [f"s = {run}({', '.join(map(self._variable, variables))})"]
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
                return _joined(f"({'not ' if name == 'not' else '-'}{texts[0]})", args, integers, degree)
            case (("abs" | "min" | "max"), _):
                return _joined(f"{name}({', '.join(texts)})", args, integers, degree)
            case (("even" | "odd"), _):
                return _joined(f"({texts[0]} & 1 == {int(name == 'odd')})", args)
            case (("add" | "sub"), _) if integers:
                return _joined(f"({texts[0]} {_RING[name]} {texts[1]})", args, True, degree)
            case "mul", _ if integers and (short or 0 in degrees):
                return _joined(f"({texts[0]} * {texts[1]})", args, True, sum(degrees) if short else None)
            case _ if name in _COMPARISON and (integers or name in ("eq", "ne")):
                return _joined(f"({texts[0]} {_COMPARISON[name]} {texts[1]})", args)
            case _ if name in _DIVISION and integers and (short or args[1].degree == 0):
                return _joined(f"({texts[0]} {_DIVISION[name]} {texts[1]})", args, True, degree)
            case "dvd", (Num(divisor), _) if divisor and short:
                return _joined(f"(not {texts[1]} % {texts[0]})", args)
            case _, (_, Num(exponent)) if name in _POWERS and exponent >= 0:
                if degree is not None and (grown := max(1, degree) * exponent) <= _MOST_DEGREE:
                    return _joined(f"({texts[0]} ** {texts[1]})", args, True, grown)
                return _joined(f"pow({texts[0]}, {texts[1]})", args, integers)
            case (("pow" | "zpow" | "rpow"), _):
                return replace(_joined(f"power({', '.join(texts)}, {self.site(term)})", args), fallible=True)
        integer = OPERATORS[name].result is Scalar.INT or (integers and name in ("mul", "mod", "npow"))
        shrinks = integer and name in ("gcd", "isqrt", "totient", "sigma", "tau", "digitsum", "ediv", "emod")
        run = name if name in _METHODS else self.constant(partial(self.machine.built_in, OPERATORS[name]))
        return _joined(f"{run}({', '.join(texts)})", args, integer, degree if shrinks else None)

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
        if not isinstance(term, Op) or term.name not in _POWERS:
            return False
        return not isinstance(exponent := term.args[1], Num) or exponent.value > _MOST_DEGREE

    def residue(self, term: Term, m: str, inside: bool, depth: int = 0) -> str:
        """Code for the least residue modulo the positive `m`. It raises `NoResidueError` if a part is no integer."""
        if depth < _MOST_NESTING and any(map(self.grows, subterms(term))):
            match term:
                case Op(name, args) if name in _RING:
                    a, b = (self.residue(arg, m, inside, depth + 1) for arg in args)
                    return f"(({a} {_RING[name]} {b}) % {m})" if name != "mul" else f"mod(mul({a}, {b}), {m})"
                case Op("neg", (negated,)):
                    return f"(-{self.residue(negated, m, inside, depth + 1)} % {m})"
                case Op(name, (base, exponent)) if name in _POWERS:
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

    def _routine(self, function: Function) -> Routine:
        routines = self.machine.calls.routines
        if function not in routines:
            price = 10 + max((size(equation.body) for equation in function.equations), default=0) // 2
            routines[function] = Routine(function, price, remembers=True)
            self._unwritten.append(routines[function])
        return routines[function]

    def _call(self, call: Call, inside: bool) -> Code:
        """Arguments at which a value is remembered were checked when it was computed."""
        routine, args = self._routine(call.function), [self.code(arg, inside) for arg in call.args]
        kept = [replace(arg, text="k" if len(args) == 1 else f"k[{place}]") for place, arg in enumerate(args)]
        anew = f"call({self.constant(routine)}, {self._admitted(call, kept)}, {self.constant(call)})"
        text = f"({self.constant(routine.short.get)}(k := {_key([arg.text for arg in args])}) or {anew})"
        return Code(text, is_integer(call.sort), nesting=4 + max((arg.nesting for arg in args), default=0))

    def _admitted(self, call: Call, args: Sequence[Code]) -> str:
        """The key of a call, with a check that each argument is of its parameter's type."""
        texts = []
        for position, (arg, kind) in enumerate(zip(args, call.function.parameters, strict=True)):
            checked = kind not in _PARAMETER or (arg.integer and kind is not Scalar.NAT)
            texts.append(arg.text if checked else f"{_PARAMETER[kind]}({arg.text}, {self.site(call, position)})")
        return _key(texts)

    def _define_body(self, routine: Routine) -> None:
        function = routine.function
        lines = [f"{_key([f'a{position}' for position in range(len(function.parameters))])} = key"]
        for equation in function.equations:
            tests, bindings = ["True"], []
            for position, pattern in enumerate(equation.patterns):
                match pattern:
                    case Num():
                        tests.append(f"a{position} == {self.code(pattern, True).text}")
                    case Var():
                        bindings.append(f"{self._variable(pattern)} = a{position}")
                    case Op("add", (Var() as var, Num() as offset)):
                        tests.append(f"a{position} >= {self.code(offset, True).text}")
                        bindings.append(f"{self._variable(var)} = a{position} - {self.code(offset, True).text}")
            lines += [f"if {' and '.join(tests)}:", *(f"    {x}" for x in (*bindings, *self._tail(equation.body)))]
        name = self._define("key", [*lines, "unmatched()"])
        self._flush()
        routine.body = self._names[name]

    def _tail(self, body: Term, depth: int = 0) -> list[str]:
        """A call whose value is the function's own replaces its frame, so an accumulator is held only once."""
        lines = []
        while isinstance(body, If) and depth < _MOST_NESTING:
            lines.append(f"if {self.code(body.condition, True).text}:")
            lines += [f"    {line}" for line in self._tail(body.then, depth + 1)]
            body = body.otherwise
        if not isinstance(body, Call):
            return [*lines, f"return {self.code(body, True).text}"]
        key = self._admitted(body, [self.code(arg, True) for arg in body.args])
        return [*lines, f"return [{self.constant(self._routine(body.function))}, {key}]"]


def _key(texts: Sequence[str]) -> str:
    return texts[0] if len(texts) == 1 else f"({''.join(f'{text}, ' for text in texts)})"


def _joined(text: str, parts: Sequence[Code], integer: bool = False, degree: int | None = None) -> Code:
    return Code(text, integer, degree, any(p.fallible for p in parts), 1 + max((p.nesting for p in parts), default=0))
