"""The `def` and `series` lines of a text, gathered by name, resolved, and put in the order of their use."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lakatos.kernel.sorts import Arrow, Scalar
from lakatos.language.read import grammar, limits, patterns
from lakatos.language.read.datatypes import Declared
from lakatos.language.read.faults import Faults
from lakatos.language.read.groups import groups
from lakatos.language.read.resolution import Names
from lakatos.language.read.source import Item
from lakatos.language.read.syntax import Clause, free_names, walk
from lakatos.language.read.vocabulary import is_function_name
from lakatos.phrases import counted

Group = Mapping[str, Sequence[Clause]]
"""The equations of some definitions that call each other, or of one that stands alone."""


@dataclass(frozen=True)
class Gathered:
    names: Names
    own: tuple[str, ...]
    """What the text defines, or fails to, in its order."""
    groups: tuple[Group, ...]


def gather(lines: Sequence[Item], declared: Declared, known: Mapping[str, int], faults: Faults) -> Gathered:
    """`known` has the arities of what the text may call, or define anew. One faulty equation spoils its function."""
    by_name: dict[str, list[Clause]] = {}
    own: dict[str, None] = {}
    faulty = set(declared.faulty)
    for item in lines:
        count = len(faults.found)
        with faults.at(item.span):
            clause = grammar.parse_clause(item, declared.types)
            _check_head(clause, by_name.get(clause.name, []), declared)
            by_name.setdefault(clause.name, []).append(clause)
            own[clause.name] = None
        if len(faults.found) > count:
            meant = [name for name in re.findall(r"\w+", item.text)[1:2] if name not in declared.constructors]
            own.update(dict.fromkeys(meant))
            faulty.update(meant)
    arities = {**known, **{name: len(clauses[0].patterns) for name, clauses in by_name.items()}}
    names = Names(arities, declared.constructors, faulty)
    resolved: dict[str, list[Clause]] = {}
    for name, clauses in by_name.items():
        if name not in faulty:
            with faults.at(clauses[0].span):
                resolved[name] = [_resolved(clause, names) for clause in clauses]
    uses = {name: [used for used in calls(clauses) if used in resolved] for name, clauses in resolved.items()}
    ordered = groups(uses, {name: clauses[0].span for name, clauses in resolved.items()})
    return Gathered(names, tuple(own), tuple({name: resolved[name] for name in group} for group in ordered))


def calls(own: Sequence[Clause]) -> list[str]:
    return list(dict.fromkeys(node.name for clause in own for node in walk(clause.body) if node.kind == "call"))


def _check_head(clause: Clause, above: Sequence[Clause], declared: Declared) -> None:
    name, count = clause.name, len((above[0] if above else clause).patterns)
    if not is_function_name(name):
        raise clause.span.error(f"`{name}` is built in", f"Use it as it is, or name yours `my_{name}`.")
    if name in declared.constructors:
        raise clause.span.error(f"`{name}` is a constructor", "Choose another name.")
    if len(clause.patterns) != count:
        cause = f"`{name}` has {counted(count, 'parameter')} above, but {len(clause.patterns)} here"
        raise clause.span.error(cause, "Give all its equations the same number, or choose another name.")
    if count > limits.PARAMETERS or len(above) == limits.EQUATIONS:
        cause = f"a function has at most {limits.PARAMETERS} parameters and {limits.EQUATIONS} equations"
        raise clause.span.error(cause, "Split it into several.")
    if above and (not count or Scalar.SERIES in (clause.result, above[0].result)):
        raise clause.span.error(f"`{name}` is defined above", "A constant or a series has one equation.")
    if any(isinstance(sort, Arrow) for sort in (*clause.declared, clause.result)):
        raise clause.span.error("a definition cannot take or give a function", "Write the function into its body.")


def _resolved(clause: Clause, names: Names) -> Clause:
    clause = replace(clause, patterns=tuple(map(names.pattern, clause.patterns)))
    patterns.check(clause)
    parameters = dict.fromkeys(node.name for pattern in clause.patterns for node in free_names(pattern))
    body = names.formula(clause.body, parameters)
    for stray in free_names(body, frozenset(parameters)):
        raise stray.span.error(f"`{stray.name}` is not a parameter of this definition", "Add it as one, or bind it.")
    return replace(clause, body=body)
