"""Written terms as typeset mathematics, in plain LaTeX and amsmath. A user's name is only ever text in it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import assert_never

from lakatos.kernel.naming import Naming
from lakatos.kernel.operators import (
    AND,
    ATOM,
    IFF,
    IMPLIES,
    JOIN,
    NOT,
    OPERATORS,
    OR,
    POWER,
    PRODUCT,
    RELATION,
    SIGN,
    SUM,
)
from lakatos.kernel.plain import OWN_NAMES, chain, counts, digits, listed
from lakatos.kernel.roots import polynomial_of
from lakatos.kernel.sorts import Arrow, Data, ListOf, Scalar, Sort, member_of
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Degree,
    Function,
    If,
    Interval,
    Members,
    Num,
    Onward,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    free_variables,
    fresh,
    op,
)

_SETS: dict[Sort, str] = {Scalar.NAT: "N", Scalar.INT: "Z", Scalar.RAT: "Q", Scalar.REAL: "R"}
_BIG = {"sum": r"\sum", "prod": r"\prod", "minimum": r"\min", "maximum": r"\max"}
_WORDS = ("even", "odd", "prime")
_NEGATED = {"dvd": r"\nmid", "congruent": r"\not\equiv", "member": r"\notin"}
_COMPREHENSIONS = ("map", "filter", "flatmap")
_CONS, _APPEND = r"\mathbin{::}", r"\mathbin{+\!\!+}"
_COMMANDS = ("min", "max", "gcd", "exp", "log")
_GREEK = re.compile(
    "alpha|beta|gamma|delta|epsilon|zeta|eta|theta|iota|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|chi|psi|omega"
)
_TALL = re.compile(r"\\(frac|binom|sum|prod|begin|left)")
_FRACTION = POWER
"""A fraction or a factorial needs parentheses only under a power or a `!`."""


def latex(term: Term, names: Mapping[Function, str] = OWN_NAMES) -> str:
    """For math mode, without the dollars. `names` renames defined functions."""
    return _Typesetter(Naming.of([term], names)).text(term)


def said_aloud(claim: Term, names: Mapping[Function, str] = OWN_NAMES) -> tuple[str, list[str]]:
    """What the claim says after its leading `forall`s, and what their variables range over."""
    typesetter, domains = _Typesetter(Naming.of([claim], names)), []
    while isinstance(claim, Quantified) and claim.kind == "forall":
        domain, typesetter, claim = typesetter.opened(claim)
        domains.append(domain)
    return typesetter.text(claim), domains


def equations(function: Function) -> list[Term]:
    """Those of a definition, as statements."""
    relation = "iff" if function.sort is Scalar.PROP else "eq"
    return [Op(relation, (Call(function, each.patterns), each.body)) for each in function.equations]


def declaration(data: Data) -> str:
    cases = [_symbol(each.name) + _listed(map(_set, each.fields)) for each in data.constructors]
    return rf"{_symbol(data.name)} = " + r" \mid ".join(cases)


def _set(sort: Sort) -> str:
    match sort:
        case ListOf(member):
            return rf"\operatorname{{list}}({_set(member)})"
        case Data():
            return _symbol(sort.name)
        case Arrow(parameters, result):
            return r" \times ".join(map(_set, parameters)) + rf" \to {_set(result)}"
    return rf"\mathbb{{{_SETS[sort]}}}"


def _listed(arguments: Iterable[str]) -> str:
    text = ", ".join(arguments)
    return _enclosed(text) if text else ""


def _bracketed(text: str, opening: str = "[", closing: str = "]") -> str:
    return rf"\left{opening}{text}\right{closing}" if _TALL.search(text) else f"{opening}{text}{closing}"


def _symbol(name: str) -> str:
    """`x1` gets a subscript and `alpha` its letter; other long names are set as one word."""
    if match := re.fullmatch(f"([A-Za-z]|{_GREEK.pattern})([0-9]{{0,3}})", name):
        letter = match[1] if len(match[1]) == 1 else f"\\{match[1]}"
        return f"{letter}_{{{match[2]}}}" if match[2] else letter
    word = re.sub("[^A-Za-z0-9_]", "?", name).replace("_", r"\_")
    return rf"\mathrm{{{word}}}"


def _enclosed(text: str) -> str:
    return _bracketed(text, "(", ")")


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
        case Op("div" | "factorial" | "doublefactorial" | "sqrt" | "series_sqrt") | If():
            return _FRACTION
        case Op("floordiv" | "range"):
            return ATOM
        case Op(name):
            return OPERATORS[name].level or ATOM
        case Construct() if isinstance(term.sort, ListOf) and listed(term)[1] is not None:
            return JOIN
        case Quantified() | Binder("forall" | "exists"):
            return 0
        case Binder(kind) if kind not in (*_COMPREHENSIONS, "least") and not counts(term):
            return PRODUCT
    return ATOM


def _is_open(term: Term) -> bool:
    """Whether it would swallow a factor written after it."""
    match term:
        case Op("mul" | "neg", args):
            return _is_open(args[-1])
        case Op("mod") | If():
            return True
        case Binder():
            return _level(term) == PRODUCT
    return False


@dataclass(frozen=True)
class _Typesetter:
    naming: Naming

    def text(self, term: Term, level: int = 0, last: bool = True) -> str:
        if _level(term) < level and not (last and _level(term) == 0):
            return _enclosed(self.text(term))
        match term:
            case Num(value):
                return digits(value)
            case Var(name):
                return r"\_" if name.startswith("_") else _symbol(self.naming.variables[term])
            case Call():
                return self._call(term)
            case Apply(function, args):
                return self.text(function) + self._arguments(args)
            case Construct():
                return self._constructed(term)
            case If():
                return self._cases(term)
            case Binder():
                return self._binder(term)
            case Quantified():
                domain, inner, body = self.opened(term)
                return rf"\{term.kind} {domain},\; {inner.text(body)}"
            case Op():
                return self._statement(term, last) if OPERATORS[term.name].result is Scalar.PROP else self._number(term)
        assert_never(term)

    def factor(self, term: Term, level: int = PRODUCT) -> str:
        """What follows a sign or a big operator, where a minus or a `mod` would mislead."""
        text = self.text(term, level)
        return _enclosed(text) if text.startswith("-") or (_level(term) >= level and _is_mod(term)) else text

    def _inside(self, var: Var, body: Term) -> "_Typesetter":
        return _Typesetter(self.naming.binding(var, body))

    def _arguments(self, args: tuple[Term, ...]) -> str:
        return _listed([self.text(arg) for arg in args])

    def _call(self, call: Call) -> str:
        """A sequence named by one letter takes a subscript, unless a built-in one here is shown as that letter."""
        name = self.naming.function(call.function)
        if len(name) == 1 and call.function.parameters == (Scalar.NAT,):
            # `F` may stand beside `fib` anywhere on a page, so it never takes the subscript that `fib` has.
            templates = [operator.latex or "" for operator in OPERATORS.values()]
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

    def opened(self, first: Quantified) -> tuple[str, "_Typesetter", Term]:
        """The variables of a run of like quantifiers with their sort, and what lies within them."""
        term: Term = first
        inner, shown = self, []
        while isinstance(term, Quantified) and (term.kind, term.var.sort) == (first.kind, first.var.sort):
            inner = inner._inside(term.var, term.body)
            shown.append(inner.text(term.var))
            term = term.body
        sign = ":" if isinstance(first.var.sort, Arrow) else r"\in"
        return f"{', '.join(shown)} {sign} {_set(first.var.sort)}", inner, term

    def _constructed(self, term: Construct) -> str:
        if isinstance(term.sort, Data):
            return _symbol(term.constructor.name) + self._arguments(term.args)
        members, rest = listed(term)
        if rest is None:
            return _bracketed(", ".join(map(self.text, members)) or r"\,")
        return f" {_CONS} ".join([*(self.text(member, SUM) for member in members), self.text(rest, JOIN)])

    def _binder(self, term: Binder) -> str:
        inner = self._inside(term.var, term.body)
        index, body = inner.text(term.var), term.body
        match term.kind, term.over:
            case "count" | "sum", _ if counts(term):
                return r"\#" + _bracketed(self._counted(term), r"\{", r"\}")
            case "sum" | "prod", Span(low, high):
                return f"{_BIG[term.kind]}_{{{index}={self.text(low)}}}^{{{self.text(high)}}} {inner.factor(body)}"
            case "forall" | "exists", Span(low, high):
                members = op("range", low, high)
                return rf"\{term.kind} {index} \in {self.text(members)},\; {inner.text(body)}"
            case "forall" | "exists", _:
                return rf"\{term.kind} {self._range(term, index)},\; {inner.text(body)}"
            case "map" | "filter" | "flatmap", _:
                return _bracketed(r"\,{} : {}\,".format(*self._comprehension(term)))
            case "least", _:
                return r"\min" + _bracketed(f"{self._range(term, index)} : {inner.text(body)}", r"\{", r"\}")
            case "coeff", _:
                return rf"{_bracketed(self._range(term, index))}\,{inner.factor(body)}"
        return f"{_BIG[term.kind]}_{{{self._range(term, index)}}} {inner.factor(body)}"

    def _range(self, term: Binder, index: str) -> str:
        match term.over:
            case Span(low, high) | Interval(low, high):
                return rf"{self.text(low)} \le {index} \le {self.text(high)}"
            case Members(Op("divisors", (multiple,))) if term.kind in ("sum", "prod", "count"):
                return rf"{index} \mid {self.text(multiple)}"
            case Members(members):
                return rf"{index} \in {self.text(members)}"
            case Onward(low):
                return rf"{index} \ge {self.text(low)}"
            case Degree(degree):
                return f"{index}^{{{self.text(degree)}}}"
        assert_never(term.over)

    def _counted(self, term: Binder) -> str:
        """The ranges of a count, and its condition."""
        inner = self._inside(term.var, term.body)
        over = self._range(term, inner.text(term.var))
        if term.kind == "sum" and isinstance(term.body, Binder):
            return rf"{over},\; {inner._counted(term.body)}"
        return f"{over} : {inner.text(term.body)}"

    def _comprehension(self, term: Binder) -> tuple[str, str]:
        """The member, and the ranges and conditions."""
        var, body = term.var, term.body
        match term.kind, term.over:
            case "map", Members(Binder("filter", kept, _, condition) as source) if kept == var:
                inner = self._inside(var, Op("and", (condition, body)))
                return inner.text(body), rf"{self._range(source, inner.text(var))},\; {inner.text(condition)}"
        inner = self._inside(var, body)
        over = self._range(term, inner.text(var))
        if term.kind == "filter":
            return inner.text(var), rf"{over},\; {inner.text(body)}"
        if term.kind == "map":
            return inner.text(body), over
        if not (isinstance(body, Binder) and body.kind in _COMPREHENSIONS):
            member = fresh(Var("y", member_of(body.sort)), [var, *free_variables(body)])
            body = Binder("map", member, Members(body), member)
        element, later = inner._comprehension(body)
        return element, rf"{over},\; {later}"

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
            return rf"{self.text(args[0])} \text{{ is {'not ' if negated else ''}{term.name}}}"
        if term.name == "member":
            sign = sign or r"\in"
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
            case "doublefactorial", (operand,):
                return f"{self.text(operand, ATOM)}!!"
            case "append", (left, right):
                return f"{self.text(left, SUM)} {_APPEND} {self.text(right, JOIN)}"
            case "range", (low, high):
                return _bracketed(rf"{self.text(low)}, \ldots, {self.text(high)}")
            case "nth", (members, place):
                return self.text(members, ATOM) + _bracketed(self.text(place))
        if operator.latex:
            return operator.latex.format(*map(self.text, term.args))
        word = operator.symbol or term.name
        name = f"\\{word}" if word in _COMMANDS else rf"\operatorname{{{word}}}"
        return name + self._arguments(term.args)

    def _summand(self, term: Term) -> str:
        return _enclosed(self.text(term)) if _is_mod(term) or isinstance(term, If) else self.text(term)

    def _closed(self, term: Term, level: int) -> str:
        return _enclosed(self.text(term)) if _is_open(term) else self.text(term, level)

    def _product(self, left: Term, right: Term) -> str:
        """The dot is left out, except where two factors would read as one numeral, one name or a mixed number."""
        first = self._closed(left, PRODUCT)
        second = self.factor(right, PRODUCT if isinstance(right, Binder) else SIGN)
        if re.match(r"[0-9[]|\\frac|\\begin|\\#", second) or first.endswith("!"):
            return rf"{first} \cdot {second}"
        return rf"{first}\,{second}" if second.startswith(r"\mathrm") else f"{first} {second}"


def _is_mod(term: Term) -> bool:
    return isinstance(term, Op) and term.name == "mod"
