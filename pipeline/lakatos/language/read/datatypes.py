"""The `type` lines of a text to declared types."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from lakatos.kernel.naming import is_variable_name
from lakatos.kernel.sorts import Constructor, Data, Sort
from lakatos.language.definitions import complete_types
from lakatos.language.read import lexer, limits
from lakatos.language.read.annotations import Types, several_at
from lakatos.language.read.faults import Faults, rests_on_fault
from lakatos.language.read.groups import groups
from lakatos.language.read.source import Item
from lakatos.language.read.syntax import Token
from lakatos.language.read.uses import innermost
from lakatos.language.read.vocabulary import TYPES, is_function_name

_USAGE = "A type is declared as `type Tree = Leaf | Node(Tree, int, Tree)`."
_TAKEN = ("nat", "int", "rat", "real", "list")


@dataclass(frozen=True)
class Declared:
    types: Types
    constructors: Mapping[str, Constructor]
    faulty: frozenset[str]
    """What were meant as constructors of the faulty types."""


def declare(lines: Sequence[Item], known: Iterable[Data], faults: Faults) -> Declared:
    """The text's own types hide the `known` ones and the other spellings of the built-in ones, such as `Nat`."""
    own: dict[str, Item] = {}
    for item in lines:
        with faults.at(item.span):
            name = re.findall(r"\w+", item.text)[1]
            if name in own or name in _TAKEN or not is_variable_name(name):
                raise item.span.error(f"the name `{name}` is not free for a type", "Choose another.")
            own[name] = item
    shells = {name: Data(name) for name in own}
    types: dict[str, Sort | None] = {**TYPES, **{data.name: data for data in known}, **shells}
    taken: set[str] = set()
    for name, item in own.items():
        with faults.at(item.span):
            shells[name].constructors = _constructors(lexer.tokens(item.span)[2:], shells[name], types, taken)
    uses = {name: [used for used in _held(data) if used in own] for name, data in shells.items()}
    for group in groups(uses, {name: item.span for name, item in own.items()}):
        if all(shells[name].constructors for name in group):
            with faults.at(own[group[0]].span):
                if broken := [used for name in group for used in uses[name] if types[used] is None]:
                    raise rests_on_fault(broken[0], own[group[0]].span)
                complete_types(shells[name] for name in group)
        types.update({name: None for name in group if not shells[name].digest})
    constructors = {each.name: each for data in types.values() if isinstance(data, Data) for each in data.constructors}
    lost = [item for name, item in own.items() if types[name] is None] + [i for i in lines if i not in own.values()]
    faulty = {name for item in lost for name in re.findall(r"[=|]\s*(\w+)", item.text)}
    return Declared(types, constructors, frozenset(faulty - set(constructors)))


def _constructors(tokens: Sequence[Token], data: Data, types: Types, taken: set[str]) -> tuple[Constructor, ...]:
    """From the `=` on. A bar may stand before the first too."""
    found: list[Constructor] = []
    position = 1 if tokens[1:] and tokens[1].value == "dvd" else 0
    while position < len(tokens):
        bar, name = tokens[position], tokens[min(position + 1, len(tokens) - 1)]
        for token, fits in (bar, position == 0 or bar.value == "dvd"), (name, name.type == "NAME"):
            if not fits:
                raise token.span.error(f"`{token.span.text}` is not expected here", _USAGE)
        if name.value in taken or not is_function_name(name.value):
            raise name.span.error(f"the name `{name.value}` is not free for a constructor", "Choose another.")
        fields: list[Sort] = []
        position += 2
        if position < len(tokens) and tokens[position].type == "OPEN":
            fields, position = several_at(tokens, position, types)
        if len(fields) > limits.PARAMETERS or len(found) == limits.CONSTRUCTORS:
            cause = f"a type has at most {limits.CONSTRUCTORS} constructors, each with {limits.PARAMETERS} fields"
            raise name.span.error(cause, "Split it into several.")
        taken.add(name.value)
        found.append(Constructor(name.value, tuple(fields), data))
    return tuple(found)


def _held(data: Data) -> list[str]:
    held = (innermost(sort) for constructor in data.constructors for sort in constructor.fields)
    return [sort.name for sort in held if isinstance(sort, Data)]
