"""The type of a variable that was given none, from the places where it occurs and from its name."""

from collections.abc import Callable, Sequence

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Domain, Scalar, Sort, is_integer, width
from lakatos.language.read.syntax import BINDERS, Node
from lakatos.language.read.vocabulary import VARIADIC, built_in

Signatures = Callable[[str], Sequence[Sort] | None]
"""The types of a defined function's parameters; `None` for any other name."""

_DEMANDS = {Domain.NATURAL: Scalar.NAT, Domain.POSITIVE: Scalar.NAT, Domain.INTEGER: Scalar.INT}
_ARITHMETIC = ("add", "sub", "mul", "div", "neg", "pow", "abs", "min", "max")


def infer(name: str, body: Node, signatures: Signatures) -> Sort:
    """`nat` if some occurrence asks for it; else `int` if one does, or for `i` to `n`; else `real`."""
    return infer_free(body, signatures).get(name, _by_name(name))


def infer_free(body: Node, signatures: Signatures) -> dict[str, Sort]:
    """The type of each free name."""
    found: dict[str, Sort] = {}

    def visit(node: Node, demand: Sort, bound: frozenset[str]) -> None:
        if node.kind == "name" and node.name not in bound:
            found[node.name] = min(demand, found.get(node.name, _by_name(node.name)), key=width)
        if node.kind == "call" and node.name == "root":  # its variable is its own
            return
        for position, arg in enumerate(node.args):
            binds = node.kind in BINDERS and position == len(node.args) - 1
            inner = demand if demand is Scalar.NAT else _demand(node, position, demand, signatures)
            visit(arg, inner, bound | {node.name} if binds else bound)

    visit(body, Scalar.REAL, frozenset())
    return found


def _by_name(name: str) -> Sort:
    return Scalar.INT if len(name) == 1 and "i" <= name <= "n" else Scalar.REAL


def _demand(node: Node, position: int, outer: Sort, signatures: Signatures) -> Sort:
    """What an argument is used as. Arithmetic hands down `outer`, but in `odd(floor(x))` nothing is asked of `x`."""
    if node.kind in ("sum", "prod"):
        return Scalar.NAT if position < 2 else outer
    if node.kind == "if":
        return outer if position else Scalar.REAL
    if node.kind == "call" and (parameters := signatures(node.name)) is not None:
        return parameters[position] if position < len(parameters) and is_integer(parameters[position]) else Scalar.REAL
    operator = OPERATORS[node.name] if node.kind == "op" else built_in(node.name) if node.kind == "call" else None
    if operator is None:
        return Scalar.REAL
    if operator.name == "pow" and position == 1:
        return Scalar.NAT
    if operator.name in ("mod", "floordiv"):
        return Scalar.INT
    if operator.name in _ARITHMETIC:
        return outer
    position = 0 if operator.name in VARIADIC else min(position, len(operator.domains) - 1)
    return _DEMANDS.get(operator.domains[position], Scalar.REAL)
