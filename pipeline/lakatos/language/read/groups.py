"""The order in which definitions, or types, can be made."""

from collections.abc import Mapping, Sequence

from lakatos.language.read import limits
from lakatos.language.read.source import Span


def groups(uses: Mapping[str, Sequence[str]], places: Mapping[str, Span]) -> list[list[str]]:
    """Strongly connected components, each after those that it uses (Tarjan). NetworkX is too slow to import here."""
    stack: list[str] = []
    position: dict[str, int] = {}
    height: dict[str, int] = {}
    found: list[list[str]] = []

    def check(name: str, depth: int) -> None:
        if depth > limits.DEFINITION_DEPTH:
            cause = f"more than {limits.DEFINITION_DEPTH} definitions rest on each other here"
            raise places[name].error(cause, "Make them one function with a further parameter.")

    def visit(name: str, depth: int) -> int:
        check(name, depth)
        position[name] = lowest = len(stack)
        stack.append(name)
        for used in uses[name]:
            if used not in height:
                lowest = min(lowest, position[used] if used in position else visit(used, depth + 1))
        if lowest == position[name]:
            found.append(group := stack[lowest:])
            del stack[lowest:]
            below = max((height.get(used, 0) for member in group for used in uses[member]), default=0)
            height.update(dict.fromkeys(group, below + len(group)))
            check(name, height[name])
        return lowest

    for name in uses:
        if name not in height:
            visit(name, 1)
    return found
