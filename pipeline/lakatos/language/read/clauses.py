"""The `def` lines of a text to functions: gathered by name, put in order of use, typed and checked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from lakatos.errors import InputError
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, Sort, width
from lakatos.kernel.terms import Equation, Function, Num, Term, Var
from lakatos.language.definitions import complete, never_matches
from lakatos.language.read import limits
from lakatos.language.read.elaboration import Abbreviation, Definitions, Elaborator, within_limits
from lakatos.language.read.inference import parameter
from lakatos.language.read.syntax import QUANTIFIERS, Clause, Node, free_names, walk
from lakatos.language.read.uses import Variable, survey
from lakatos.language.read.vocabulary import built_in, is_function_name
from lakatos.phrases import counted

Defined = dict[str, Function | Abbreviation]


def build(clauses: Iterable[Clause], known: Mapping[str, Function], printed: bool) -> Definitions:
    """What each name means: `known`, then the text's own in order. These may use each other in any order."""
    by_name: dict[str, list[Clause]] = {}
    for clause in clauses:
        by_name.setdefault(clause.name, []).append(clause)
        _check_head(clause, by_name[clause.name])
    uses = {name: _uses(own, by_name) for name, own in by_name.items()}
    defined: Defined = {name: function for name, function in known.items() if name not in by_name}
    definitions = Definitions(defined, printed=printed)
    for group in _groups(uses, by_name):
        abbreviated = [by_name[name][0] for name in group if _is_abbreviation(by_name[name][0], defined)]
        if not abbreviated:
            _define_group({name: by_name[name] for name in group}, definitions)
        elif len(group) > 1 or group[0] in uses[group[0]]:
            advice = "Define a function with the values 1 and 0 instead, or give the constant a parameter."
            raise abbreviated[0].span.error("a statement or a constant cannot be defined by recursion", advice)
        else:
            defined[group[0]] = _abbreviation(by_name[group[0]], definitions)
    definitions.meanings = {name: defined[name] for name in (*known, *by_name)}
    return definitions


def _check_head(clause: Clause, own: Sequence[Clause]) -> None:
    name, count = clause.name, len(own[0].patterns)
    if not is_function_name(name):
        raise clause.span.error(f"`{name}` is built in", f"Use it as it is, or name yours `my_{name}`.")
    if len(clause.patterns) != count:
        cause = f"`{name}` has {counted(count, 'parameter')} above, but {len(clause.patterns)} here"
        raise clause.span.error(cause, "Give all its equations the same number, or choose another name.")
    if count > limits.PARAMETERS or len(own) > limits.EQUATIONS:
        cause = f"a function has at most {limits.PARAMETERS} parameters and {limits.EQUATIONS} equations"
        raise clause.span.error(cause, "Split it into several.")
    seen = set()
    for pattern in clause.patterns:
        if (variable := _shape(pattern)[0]) and variable in seen:
            raise pattern.span.error(f"`{variable}` names two parameters", "Use two names, and compare them with `if`.")
        seen.add(variable)


def _shape(pattern: Node) -> tuple[str | None, int]:
    """The variable of a pattern, and the numeral that is added to it."""
    parts = pattern.args if pattern.kind == "op" and pattern.name == "add" else (pattern,)
    names = [part.name for part in parts if part.kind == "name"]
    numerals = [part.value for part in parts if part.kind == "number" and part.value >= 0]
    if len(names) > 1 or len(numerals) > 1 or len(names) + len(numerals) < len(parts):
        advice = "A pattern is like `0`, `n` or `n + 2`. Tell other cases apart with `if ... then ... else ...`."
        raise pattern.span.error(f"`{pattern.span.text}` is not a pattern", advice)
    return names[0] if names else None, sum(numerals)


def _uses(own: Sequence[Clause], by_name: Mapping[str, Sequence[Clause]]) -> list[str]:
    used: list[str] = []
    for clause in own:
        parameters = frozenset(_shape(pattern)[0] or "" for pattern in clause.patterns)
        used += [node.name for node in walk(clause.body) if node.kind == "call" and node.name in by_name]
        used += [node.name for node in free_names(clause.body, parameters) if node.name in by_name]
    return list(dict.fromkeys(used))


def _groups(uses: Mapping[str, list[str]], by_name: Mapping[str, Sequence[Clause]]) -> Iterator[list[str]]:
    """Strongly connected components, each after those that it uses (Tarjan). NetworkX is too slow to import here."""
    stack: list[str] = []
    position: dict[str, int] = {}
    height: dict[str, int] = {}
    groups: list[list[str]] = []

    def check(name: str, depth: int) -> None:
        if depth > limits.DEFINITION_DEPTH:
            cause = f"more than {limits.DEFINITION_DEPTH} definitions rest on each other here"
            raise by_name[name][0].span.error(cause, "Make them one function with a further parameter.")

    def visit(name: str, depth: int) -> int:
        check(name, depth)
        position[name] = lowest = len(stack)
        stack.append(name)
        for used in uses[name]:
            if used not in height:
                lowest = min(lowest, position[used] if used in position else visit(used, depth + 1))
        if lowest == position[name]:
            groups.append(group := stack[lowest:])
            del stack[lowest:]
            below = max((height.get(used, 0) for member in group for used in uses[member]), default=0)
            height.update(dict.fromkeys(group, below + len(group)))
            check(name, height[name])
        return lowest

    for name in uses:
        if name not in height:
            visit(name, 1)
    return iter(groups)


def _is_abbreviation(clause: Clause, defined: Defined) -> bool:
    body = clause.body
    while body.kind == "if":
        body = body.args[1]
    if not clause.patterns or body.kind in QUANTIFIERS:
        return True
    if body.kind in ("call", "name") and isinstance(target := defined.get(body.name), Abbreviation):
        return target.body.sort is Scalar.PROP
    operator = OPERATORS[body.name] if body.kind == "op" else built_in(body.name) if body.kind == "call" else None
    return operator is not None and operator.result is Scalar.PROP and (body.kind == "op" or body.name not in defined)


def _abbreviation(own: Sequence[Clause], definitions: Definitions) -> Abbreviation:
    clause, elaborator = own[0], Elaborator(definitions)
    if len(own) > 1 or any(pattern.kind != "name" for pattern in clause.patterns):
        cause = "a statement or a constant is defined by one equation, without patterns"
        raise own[-1].span.error(cause, "Tell its cases apart with `if ... then ... else ...`.")
    variables = _variables(clause, clause.declared)
    scope = elaborator.scope(clause.body, variables, clause.span.item.span)
    body = within_limits(elaborator.term(clause.body, scope), clause.body)
    return Abbreviation(tuple(scope.values()), clause.declared, body, tuple(map(parameter, variables)))


def _variables(clause: Clause, sorts: Sequence[Sort | None]) -> list[Variable]:
    """One for each parameter. That of a numeral has no name."""
    return [
        Variable(_shape(pattern)[0] or "", "parameter", pattern.span, sort)
        for pattern, sort in zip(clause.patterns, sorts, strict=True)
    ]


def _parameters(own: Sequence[Clause], definitions: Definitions) -> list[list[Variable]]:
    """For each equation its variables, each with the uses of that parameter in all the equations."""
    given = [_given_type(own, index) for index in range(len(own[0].patterns))]
    rows = [_variables(clause, given) for clause in own]
    for clause, row in zip(own, rows, strict=True):
        survey(clause.body, {variable.name: variable for variable in row}, definitions.signature)
    for column in zip(*rows, strict=True):
        uses = set().union(*(variable.uses for variable in column))
        for variable in column:
            variable.uses = uses
    return rows


def _define_group(group: Mapping[str, Sequence[Clause]], definitions: Definitions) -> None:
    functions = [Function(name, (Scalar.REAL,) * len(own[0].patterns)) for name, own in group.items()]
    definitions.meanings.update({function.name: function for function in functions})
    rows: dict[str, list[list[Variable]]] = {}
    for _ in range(2 + sum(len(function.parameters) for function in functions)):
        # A parameter that is handed on to a `nat` one is `nat` too, and that takes a round for each.
        before = dict(definitions.guessed)
        for function in functions:
            rows[function.name] = _parameters(group[function.name], definitions)
            columns = zip(*rows[function.name], strict=True)
            narrowest = tuple(min(map(parameter, column), key=lambda each: width(each.sort)) for column in columns)
            definitions.guessed[function.name] = narrowest
            function.parameters = tuple(each.sort for each in narrowest)
        if before == definitions.guessed:
            break
    for function in functions:
        for clause, variables in zip(group[function.name], rows[function.name], strict=True):
            function.equations += (_equation(clause, variables, function, definitions),)
    try:
        complete(functions)
    except InputError as error:
        recursive = (c for own in group.values() for c in own if any(node.name in group for node in walk(c.body)))
        clause = next(recursive, group[functions[0].name][0])
        cause, _, advice = str(error).partition("\n")
        if any(Scalar.REAL in function.parameters for function in functions):
            advice = "A parameter here is `real`. If it counts down, declare it, as in `x: int`."
        raise clause.span.error(cause, advice or "Give it a base case, and make an argument fall towards it.") from None


def _given_type(own: Sequence[Clause], index: int) -> Sort | None:
    """The type that a pattern or a declaration gives to a parameter, on which all its equations must agree."""
    matched = any(clause.patterns[index].kind != "name" for clause in own)
    given: Sort | None = Scalar.NAT if matched else None
    for clause in own:
        if (declared := clause.declared[index]) is not None:
            if given is not None and declared is not given:
                span = clause.patterns[index].span
                if matched:
                    cause = f"this parameter is matched against a pattern, so it is `nat`, not `{declared}`"
                    raise span.error(cause, "Leave the type out, or write one equation with `if n = 0 then ...`.")
                raise span.error(f"this parameter is `{given}` above, but `{declared}` here", "Give it one type.")
            given = declared
    return given


def _equation(clause: Clause, variables: Sequence[Variable], function: Function, definitions: Definitions) -> Equation:
    elaborator = Elaborator(definitions)
    elaborator.scope(clause.body, variables, clause.span.item.span)
    scope: dict[str, Var] = {}
    patterns: list[Term] = []
    for pattern, sort in zip(clause.patterns, function.parameters, strict=True):
        name, step = _shape(pattern)
        if name is None:
            patterns.append(Num(step))
        else:
            scope[name] = Var(name, sort)
            patterns.append(scope[name] + step if step else scope[name])
    body = within_limits(elaborator.number(clause.body, scope), clause.body)
    equation = Equation(tuple(patterns), body)
    if never_matches(equation, function.equations):
        advice = "Equations are tried from the top: put the special cases first, or remove this one."
        raise clause.span.error(f"this equation never applies, as those above it cover `{clause.span.text}`", advice)
    return equation
