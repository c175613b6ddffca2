"""What each name in a formula stands for. A variable hides a definition, and that hides what is built in."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import reduce

from lakatos.errors import InputError
from lakatos.kernel.sorts import Arrow, Constructor, Sort
from lakatos.language.read import binders, foreign_calls, limits
from lakatos.language.read.abbreviations import PREDEFINED
from lakatos.language.read.faults import rests_on_fault
from lakatos.language.read.notation import apply
from lakatos.language.read.syntax import BINDERS, CALLED, Node, free_names
from lakatos.language.read.vocabulary import BUILT_IN, RANGED, RESERVED, VARIADIC, built_in, out_of_scope
from lakatos.phrases import counted

Scope = Mapping[str, Sort | None]
"""The bound variables, each with its declared type."""

ROOT_USAGE = "Write `root(x^3 - 2, 1)`: the real roots are counted upwards from 1."
_EXTREMUM = "An extremum is written `minimum(x in [0, 2], x^2 - x)`; of two numbers, `min(a, b)`."
_USAGE = {
    "sum": "A sum is written `sum(k = 1..n, k^2)`, `sum(d | n, d)`, `sum(x in xs, x^2)` or `sum(xs)`.",
    "prod": "A product is written `prod(k = 1..n, k + 1)`, `prod(d | n, d)`, `prod(x in xs, x + 1)` or `prod(xs)`.",
    "count": "A count is written `count(k in 1..n, gcd(k, n) = 1)`.",
    "minimum": _EXTREMUM,
    "maximum": _EXTREMUM,
    "least": "Write `least(k >= n, prime(k))`.",
    "coeff": "Write `coeff(x^n, 1/(1 - x))`.",
}


@dataclass(frozen=True)
class Names:
    """What a text defines, or is given."""

    arities: Mapping[str, int]
    """Of its functions and constants."""
    constructors: Mapping[str, Constructor]
    faulty: Collection[str]

    def formula(self, node: Node, scope: Scope) -> Node:
        """Any other name is a free variable."""
        if node.kind == "name":
            return self._name(node, scope)
        if node.kind == "call":
            return self._call(node, scope)
        args = [self.formula(arg, scope) for arg in node.args[:-1]]
        inner = {**scope, node.name: node.declared} if node.kind in BINDERS else scope
        node = replace(node, args=(*args, *(self.formula(last, inner) for last in node.args[-1:])))
        return binders.written_out(node) if node.kind == "let" else node

    def pattern(self, node: Node) -> Node:
        if node.name in self.faulty and node.kind == "call":
            raise rests_on_fault(node.name, node.span)
        if node.kind in ("name", "call") and node.name in self.constructors:
            _check_arity(node, len(self.constructors[node.name].fields))
            node = replace(node, kind="construct")
        elif node.kind == "call":
            raise self._unknown(node, "constructor", self.constructors)
        return replace(node, args=tuple(map(self.pattern, node.args)))

    def _name(self, node: Node, scope: Scope) -> Node:
        name = node.name
        is_function = (self.arities.get(name) and name not in PREDEFINED) or name in RESERVED
        if name == "_":
            raise node.span.error("`_` may stand only in a pattern", "Give the value a name.")
        if isinstance(scope.get(name), Arrow):
            raise node.span.error(f"`{name}` is a function, but has no argument here", f"Write `{name}(...)`.")
        if name in scope:
            if node.form == "applied" and is_function:
                advice = f"Write `{name}*(...)` for the product, or rename the variable to call the function."
                raise node.span.error(f"`{name}(...)` has two readings: `{name}` is a variable and a function", advice)
            return node
        if is_function or name in RANGED:
            advice = f"Write `{name}(...)`. For a variable of that name, start with `forall {name}: real,`."
            raise node.span.error(f"`{name}` is a function, but has no argument here", advice)
        if self.arities.get(name) == 0 or name in self.constructors or name in self.faulty:
            return self._call(node, scope)
        return node

    def _call(self, node: Node, scope: Scope) -> Node:
        name = node.name
        if isinstance(unknown := scope.get(name), Arrow):
            kind, arity = "apply", len(unknown.parameters)
        elif name in self.faulty:
            raise rests_on_fault(name, node.span)
        elif name in self.constructors:
            kind, arity = "construct", len(self.constructors[name].fields)
        elif name in self.arities:
            kind, arity = "call", self.arities[name]
        else:
            return self.formula(self._built_in(node, scope), scope)
        _check_arity(node, arity)
        return replace(node, kind=kind, args=tuple(self.formula(arg, scope) for arg in node.args))

    def _built_in(self, node: Node, scope: Scope) -> Node:
        """The call as a binder or an operator, with the names in it still to be resolved."""
        if translated := foreign_calls.ours(node):
            return translated
        if topic := out_of_scope(node.name):
            raise node.span.error(f"{topic} are out of scope", "The language has finite sums, roots and recursion.")
        operator = built_in(node.name)
        name = operator.name if operator else node.name
        if name in ("sum", "prod", "min", "max") and len(node.args) == 1:
            return replace(node, kind="op", name=f"list_{name}")
        if name in ("min", "max") and (ranged := binders.range_of(node.args[0])):
            if ranged.members.kind == "list" and len(ranged.members.args) == 2:
                head, body = node.args[0].span.text, node.args[-1].span.text
                raise node.span.ambiguous(f"{name}imum({head}, {body})", f"{name}([{body} for {head}])")
            members = binders.comprehension(node.args[-1], node.args[:-1], None, node.span)
            return replace(node, kind="op", name=f"list_{name}", args=(members,))
        if name == "root":
            return self._root(node, scope)
        if name in CALLED:
            return _binder(node)
        if operator is None:
            raise self._unknown(node, "function", (*self.arities, *self.constructors, *BUILT_IN, *CALLED))
        if name in VARIADIC and len(node.args) > 2:
            return reduce(lambda left, right: apply(name, left, right, span=node.span, form="("), node.args)
        _check_arity(node, len(operator.domains))
        return replace(node, kind="op", name=name, form="(")

    def _root(self, node: Node, scope: Scope) -> Node:
        names = {each.name for each in free_names(node.args[0]) if each.name in scope or each.name not in self.arities}
        if len(node.args) != 2 or len(names) != 1 or node.args[1].kind != "number":
            raise node.span.error("`root` takes a polynomial in one variable, and a numeral", ROOT_USAGE)
        return Node("root", node.span, node.args[::-1], names.pop())

    def _unknown(self, node: Node, what: str, candidates: Collection[str]) -> InputError:
        name = node.name
        close = get_close_matches(name, candidates, 1, 0.7) or [c for c in candidates if c.lower() == name.lower()]
        advice = (
            f"Define it first, as in `def {name}(n) = ...`; or start with `forall {name}: real -> real,`;"
            f" or write `{name}*(...)` for a product."
        )
        if what == "constructor":
            advice = f"Declare it with `type`, as in `type T = Leaf | {name}(int, T)`."
        advice = f"Did you mean `{close[0]}`?" if close else advice
        return node.span._replace(end=node.span.start + len(name)).error(f"there is no {what} `{name}`", advice)


def _binder(call: Node) -> Node:
    *heads, body = call.args
    kind, head = call.name, call.args[0]
    if kind in ("sum", "prod", "count") and heads:
        for position, node in enumerate(reversed(heads)):
            if (ranged := binders.range_of(node)) is None:
                raise node.span.error(f"`{node.span.text}` is not a range", _USAGE[kind])
            body = binders.over("sum" if kind == "count" and position else kind, ranged, body, call.span)
        return body
    variable, parts = head.args[0] if head.args else head, head.args[1:]
    if kind in ("minimum", "maximum"):
        fits = head.applies("member") and parts[0].kind == "list" and len(parts[0].args) == 2
        parts = parts[0].args if fits else ()
    elif kind == "least":
        fits = head.applies("ge", "gt")
        if head.applies("gt"):
            parts = (apply("add", binders.rounded("floor", parts[0]), Node("number", parts[0].span, value=1)),)
        elif fits:
            parts = (binders.rounded("ceil", parts[0]),)
    else:
        fits = kind == "coeff" and (head.applies("pow") or head.kind == "name")
        parts = parts or (Node("number", head.span, value=1),)
    if not fits or len(heads) != 1 or variable.kind != "name":
        raise call.span.error(f"this is not how `{kind}` is written", _USAGE[kind])
    return Node(kind, call.span, (*parts, body), variable.name, variable=variable.span)


def _check_arity(node: Node, expected: int) -> None:
    if len(node.args) != expected:
        cause = f"`{node.name}` takes {counted(expected, 'argument')}, not {len(node.args)}"
        names = "abcdefghijkl"[: min(expected, limits.PARAMETERS)]
        raise node.span.error(
            cause, f"Write `{node.name}({', '.join(names)})`." if expected else f"Write `{node.name}`."
        )
