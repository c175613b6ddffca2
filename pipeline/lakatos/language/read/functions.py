"""A group of equations to functions or an abbreviation: the types of the parameters, and then the terms."""

from collections.abc import Sequence

from lakatos.errors import InputError
from lakatos.kernel.facts import Facts, inhabits
from lakatos.kernel.lowering import lower_function, lower_value
from lakatos.kernel.sorts import Scalar, Sort, is_number, join, signed, width, within
from lakatos.kernel.terms import Equation, Function, Term, Var, conjunction
from lakatos.language.definitions import complete, never_matches
from lakatos.language.read import patterns
from lakatos.language.read.abbreviations import Abbreviation
from lakatos.language.read.clauses import Group, calls
from lakatos.language.read.context import Context
from lakatos.language.read.elaboration import Elaborator, within_limits
from lakatos.language.read.faults import located
from lakatos.language.read.inference import parameter
from lakatos.language.read.shapes import Shapes
from lakatos.language.read.syntax import Clause, free_names, walk
from lakatos.language.read.uses import Variable, survey


def define(group: Group, context: Context, shapes: Shapes) -> None:
    """Add their meanings to the context, or raise and add none."""
    recursive = any(name in group for own in group.values() for name in calls(own))
    for own in group.values():
        if not own[0].patterns and recursive:
            raise own[0].span.error("a constant cannot be defined by recursion", "Give it a parameter.")
    (name, own), *_ = group.items()
    if not recursive and _is_abbreviation(own, shapes):
        context.meanings[name] = _abbreviation(own[0], context, shapes)
        return
    try:
        _define_functions(group, context, shapes, recursive)
    except InputError:
        for name in group:
            context.meanings.pop(name, None)
        raise


def _is_abbreviation(own: Sequence[Clause], shapes: Shapes) -> bool:
    """A constant is one, and so is a statement that has one equation and speaks of numbers alone."""
    clause = own[0]
    if not clause.patterns:
        return True
    if (
        len(own) > 1
        or shapes.of(clause.body) is not Scalar.PROP
        or any(each.kind != "name" for each in clause.patterns)
    ):
        return False
    nodes = (node for node in (*clause.patterns, *walk(clause.body)) if not node.applies("range"))
    return all(isinstance(shapes.of(node), Scalar) for node in nodes)


def _abbreviation(clause: Clause, context: Context, shapes: Shapes) -> Abbreviation:
    (variables,) = _variables([clause], context, shapes)
    elaborator = Elaborator(context, shapes)
    scope = elaborator.scope(clause.body, variables, clause.span.item.span)
    body = within_limits(elaborator.term(clause.body, scope), clause.body)
    _check_result(clause, body)
    named = tuple(scope[variable.name] for variable in variables)
    return Abbreviation(named, clause.declared, body, tuple(map(parameter, variables)))


def _define_functions(group: Group, context: Context, shapes: Shapes, recursive: bool) -> None:
    functions = []
    for name, own in group.items():
        declared = next((clause.result for clause in own if clause.result and not is_number(clause.result)), None)
        functions.append(Function(name, (), signed(declared or shapes.sort(shapes.signatures[name].result))))
    context.meanings.update({function.name: function for function in functions})
    variables = _settle_parameters(functions, group, context, shapes)
    widened = True
    while widened:  # the type of a value may rest on that of a recursive call
        widened = False
        for function in functions:
            own = group[function.name]
            function.equations = _equations(function, own, variables[function.name], context, shapes, recursive)
            widest = join(function.sort, *(equation.body.sort for equation in function.equations))
            widened |= recursive and widest != function.sort
            function.sort = widest
    _complete(functions, group)
    for function in functions:
        for clause in group[function.name]:
            _check_result(clause, function)


def _settle_parameters(
    functions: Sequence[Function], group: Group, context: Context, shapes: Shapes
) -> dict[str, list[list[Variable]]]:
    """A parameter that is handed on to a `nat` one is `nat` too, and that takes a round for each."""
    variables: dict[str, list[list[Variable]]] = {}
    for _ in range(2 + sum(len(own[0].patterns) for own in group.values())):
        changed = False
        for function in functions:
            variables[function.name] = _variables(group[function.name], context, shapes)
            columns = zip(*variables[function.name], strict=True)
            narrowest = tuple(min(map(parameter, column), key=lambda each: width(each.sort)) for column in columns)
            changed |= narrowest != context.parameters.get(function.name)
            context.parameters[function.name] = narrowest
            function.parameters = tuple(each.sort for each in narrowest)
        if not changed:
            break
    return variables


def _variables(own: Sequence[Clause], context: Context, shapes: Shapes) -> list[list[Variable]]:
    """For each equation a variable for each parameter, with the uses of that parameter in all the equations."""
    name = own[0].name
    places = [shapes.sort(shape) for shape in shapes.signatures[name].parameters]
    on_structures = not all(isinstance(sort, Scalar) for sort in (*places, shapes.sort(shapes.signatures[name].result)))
    rows = []
    for clause in own:
        row = []
        for place, pattern in enumerate(clause.patterns):
            found = patterns.progression(pattern)
            named = found.name if found and found.name not in ("", "_") else f"_{place}"
            given = _given_type(own, place)
            variable = Variable(named, "parameter", pattern.span, given, places[place], on_structures and not given)
            variable.declared = given or context.widened.get((name, place))
            row.append(variable)
        survey(clause.body, {variable.name: variable for variable in row}, context.signature)
        rows.append(row)
    for column in zip(*rows, strict=True):
        uses = set().union(*(variable.uses for variable in column))
        for variable in column:
            variable.uses = uses
    return rows


def _given_type(own: Sequence[Clause], place: int) -> Sort | None:
    """The type that a pattern or a declaration gives to a parameter, on which all its equations must agree."""
    matched = any(each.patterns[place].kind != "name" and patterns.progression(each.patterns[place]) for each in own)
    given: Sort | None = Scalar.NAT if matched else None
    for clause in own:
        if (declared := clause.declared[place]) is not None:
            if given is not None and declared != given:
                span = clause.patterns[place].span
                if matched:
                    cause = f"this parameter is matched against a pattern, so it is `nat`, not `{declared}`"
                    raise span.error(cause, "Leave the type out, or write one equation with `if n = 0 then ...`.")
                raise span.error(f"this parameter is `{given}` above, but `{declared}` here", "Give it one type.")
            given = declared
    return given


def _equations(
    function: Function,
    own: Sequence[Clause],
    variables: Sequence[Sequence[Variable]],
    context: Context,
    shapes: Shapes,
    recursive: bool,
) -> tuple[Equation, ...]:
    equations: list[Equation] = []
    strided: list[Term] = []
    for clause, parameters in zip(own, variables, strict=True):
        left, scope = patterns.terms(clause, function.parameters)
        elaborator = Elaborator(context, shapes, function.sort)
        elaborator.scope(clause.body, [*parameters, *_nested(clause, scope)], clause.span.item.span)
        equation = Equation(left, within_limits(elaborator.term(clause.body, scope), clause.body))
        if strided or patterns.has_stride(clause):
            strided.append(equation.body)
        elif never_matches(equation, equations):
            raise patterns.never_applies(clause)
        else:
            equations.append(equation)
    if strided:
        equations.append(patterns.merged(own, strided, function.parameters, recursive))
        within_limits(equations[-1].body, own[-1].body)
    return tuple(equations)


def _nested(clause: Clause, scope: dict[str, Var]) -> list[Variable]:
    """The variables inside its patterns, whose types follow from those of the parameters."""
    inner = (node for each in clause.patterns if not patterns.progression(each) for node in free_names(each))
    sorts = {node: scope[node.name].sort for node in inner if node.name != "_"}
    return [Variable(node.name, "parameter", node.span, sort, sort) for node, sort in sorts.items()]


def _complete(functions: Sequence[Function], group: Group) -> None:
    calling = (clause for own in group.values() for clause in own if set(calls([clause])) & set(group))
    clause = next(calling, group[functions[0].name][0])
    named_series = [function for function in functions if function.sort is Scalar.SERIES]
    try:
        if named_series and len(named_series) < len(functions):
            raise InputError("a series and a function cannot be defined by each other\nDefine the function by itself.")
        complete(functions)
    except InputError as error:
        advice = "Give it a base case, and make an argument fall towards it."
        if any(Scalar.REAL in function.parameters for function in functions):
            advice = "A parameter here is `real`. If it counts down, declare it, as in `x: int`."
        raise located(error, clause.span, advice) from None


def _check_result(clause: Clause, defined: Function | Term) -> None:
    """A `nat` must plainly be one, or a reader could take `n - 5` to stop at 0."""
    declared, sort = clause.result, defined.sort
    if declared is None:
        return
    if not within(signed(sort), signed(declared)) or (declared != signed(declared) and not _has(declared, defined)):
        cause = f"the value of `{clause.name}` has the type `{sort}`, and need not be of the type `{declared}`"
        raise clause.span.error(cause, "Leave the type of the value out.")


def _has(sort: Sort, defined: Function | Term) -> bool:
    """Whether a function's value, or a constant, plainly has a sort that speaks of `nat`."""
    if not isinstance(defined, Function):
        return Facts().entails(conjunction(inhabits(lower_value(defined), sort)))
    total = lower_function(defined)
    parameters = zip(total.variables, defined.parameters, strict=True)
    facts = Facts().given(*(fact for var, own in parameters for fact in inhabits(var, own)))
    return all(facts.entails(conjunction(inhabits(equation.body, sort))) for equation in total.equations)
