"""Formulas that the grammar reads in one way and people in two. They are put back to the user with both readings.

These questions are for what a person typed. A stored claim is the printer's text, and means what the grammar says.
"""

from collections.abc import Callable, Collection, Iterator

from lakatos.kernel.sorts import Sort, is_number
from lakatos.language.read.source import Span
from lakatos.language.read.syntax import BINDERS, QUANTIFIERS, Node, free_names, walk


def check(formula: Node, outer: Collection[str], free: Collection[str]) -> None:
    """`outer` are the variables that the formula does not bind, and `free` those of them that nothing quantifies."""
    _check_each(formula, frozenset(outer), free)
    if free:
        _check_laws(formula, free)
        _check_unbound_indices(formula, free)


def _check_each(node: Node, scope: frozenset[str], free: Collection[str]) -> None:
    if node.kind in QUANTIFIERS:
        _check_reach(node, free)
    elif node.kind in BINDERS:
        _check_ranges(node, scope)
    elif node.applies("and", "or"):
        _check_modulus(node)
    elif node.applies("iff") and free:  # the printer, which leaves no variable free, puts no parentheses here
        _check_arrows(node)
    elif node.applies("div"):
        _check_exponent(node)
    elif node.applies("neg"):
        _check_sign(node)
    elif node.applies("eq", "ne"):
        _check_floors(node)
    elif node.applies("congruent"):
        _check_inverses(node)
    elif node.applies("valuation"):
        _check_valuation(node)
    _check_sets(node)
    for arg in node.args:
        _check_each(arg, scope | {node.name} if node.kind in BINDERS else scope, free)


def check_intervals(formula: Node, shape: Callable[[Node], Sort]) -> None:
    """In a claim, `x in [0, 1]` may be an interval. Within a count, a sum or a comprehension it is mostly a list."""
    if formula.kind in QUANTIFIERS and not formula.is_unbounded:
        check_interval(formula.args[0], formula.name, formula.kind, shape)
    elif formula.applies("member") and not _is_plainly_integer(formula.args[0]):
        check_interval(formula.args[1], formula.args[0].span.text, None, shape)
    elif formula.kind in BINDERS and formula.kind not in QUANTIFIERS:
        return
    for arg in formula.args:
        check_intervals(arg, shape)


def _is_plainly_integer(node: Node) -> bool:
    return node.kind == "number" or node.applies("mod", "floordiv", "gcd", "nth", "len", "mobius")


def check_interval(members: Node, member: str, quantifier: str | None, shape: Callable[[Node], Sort]) -> None:
    if members.kind != "list" or len(members.args) != 2 or not is_number(shape(members.args[0])):
        return
    if all(end.kind == "number" for end in members.args) and members.args[0].value >= members.args[1].value:
        return
    low, high = (end.span.text for end in members.args)
    interval = f"{low} <= {member} <= {high}"
    if quantifier:
        interval = f"{quantifier} {member}: real, {interval} {'->' if quantifier == 'forall' else 'and'} ..."
    advice = f"Write `{{{low}, {high}}}` for the two numbers, `{low}..{high}` for the integers, or `{interval}`."
    raise members.span.error(f"`{members.span.text}` may be a list or an interval", advice)


def _check_ranges(binder: Node, scope: Collection[str]) -> None:
    """In `sum(d in 1..9, d | n, d)` the second range would hide the first, but is meant as a condition.

    So it may be in `sum(k in 1..9, d | k, k)`, if there is a `d` already.
    """
    if binder.kind in ("sum", "prod", "count") and _is_like_an_interval(members := binder.args[0]):
        low, high = (end.span.text for end in members.args)
        raise members.span.ambiguous(f"{low}..{high}", f"({members.span.text})")
    first, later = binder.variable, binder.args[-1]
    while first and later.kind in BINDERS and later.span.start <= first.start < later.span.end:
        if later.variable and (later.name == binder.name or (later.name in scope and later.args[0].form == "|")):
            advice = "A condition is written `[d for d in 1..9 if d | n]`, or `count(d in 1..9, d | n and odd(d))`."
            raise later.variable.error(f"`{later.name}` is given a second range", advice)
        later = later.args[-1]


def _is_like_an_interval(members: Node) -> bool:
    """As `[1, n]` or `[0, 100]`, and unlike `[0, 1]` or `[2, 5]`."""
    if members.kind != "list" or len(members.args) != 2 or members.form == "(":
        return False
    low, high = members.args
    return low.kind == "number" and low.value in (0, 1) and (high.kind == "name" or high.value >= 10)


def _check_unbound_indices(formula: Node, free: Collection[str]) -> None:
    """In `Sum_{i=0..n, i+j=n} i*j`, a `j` that occurs nowhere else is hardly a free variable."""
    terms = [node for node in walk(formula) if node.kind == "if" and node.args[0].form == "under"]
    inside = {node for term in terms for node in walk(term)}
    occurrences = set(free_names(formula))
    elsewhere = {name.name for name in occurrences - inside}
    for condition in (term.args[0] for term in terms):
        for name in (each.name for each in walk(condition) if each in occurrences):
            if name in free and name not in elsewhere:
                advice = f"Give `{name}` a sum or product of its own, or start with `forall {name}: int,`."
                raise condition.span.error(f"`{condition.span.text}` may be a range or a condition", advice)


def _check_laws(formula: Node, free: Collection[str]) -> None:
    """On paper a hypothesis such as `f(x + y) = f(x) + f(y)` is mostly meant for all `x` and `y`."""
    hypotheses, rest = list[Node](), formula
    while rest.kind == "forall" or rest.applies("implies"):
        if rest.applies("implies"):
            hypotheses.append(rest.args[0])
        rest = rest.args[-1]
    arguments = {node for each in hypotheses for call in walk(each) if call.kind == "apply" for node in walk(call)}
    for node in free_names(formula):
        if node in arguments and node.name in free:
            advice = f"For all, write `(forall {node.name}, ...)` there. For one, start with `forall {node.name},`."
            raise node.span.error(f"this hypothesis may be about every `{node.name}`, or about one", advice)


def _check_arrows(equivalence: Node) -> None:
    """In logic `->` binds more tightly than `<->`. On paper `n > 0 -> P <-> Q` assumes `n > 0` for both sides."""
    left, right = equivalence.args
    if left.is_bare("implies"):
        span, conclusion = left.span.to(right.span), left.args[1].span
        assuming = span.edited([(conclusion.before, "("), (span.after, ")")])
        raise span.ambiguous(assuming, span.edited([(left.span.before, "("), (left.span.after, ")")]))


def _check_sign(negation: Node) -> None:
    """Nobody writes `1^n` for 1, so `-1^n` is probably a sign that alternates."""
    (power,) = negation.args
    if power.is_bare("pow") and _is_numeral(power.args[0], 1):
        raise negation.span.ambiguous(f"(-1){power.span.text[1:]}", f"-({power.span.text})")


def _is_numeral(node: Node, *values: int) -> bool:
    return node.kind == "number" and node.value in values and not node.form


def _check_inverses(congruence: Node) -> None:
    """On paper `1/2 = 3 (mod 5)` is true. Here it would be undefined, as `1/2` is no integer."""
    for node in (summand for side in congruence.args[:2] for summand in _summands(side)):
        if _is_inverse(node):
            cause = f"`{node.span.text}` is no integer, and inverses to a modulus are not part of the language"
            raise node.span.error(cause, "Multiply through by the denominator: `1 = 2*3 (mod 5)` for `1/2 = 3`.")


def _summands(node: Node) -> list[Node]:
    if node.kind == "sum":
        return _summands(node.args[-1])
    return [each for arg in node.args for each in _summands(arg)] if node.applies("add", "sub", "neg") else [node]


def _is_inverse(node: Node) -> bool:
    if not node.applies("div", "pow"):
        return False
    left, right = node.args
    if node.name == "pow":
        return right.kind == "number" and right.value < 0
    if left.kind == right.kind == "number":
        return right.value != 0 and left.value % right.value != 0
    return _is_numeral(left, 1, -1)


def _check_valuation(call: Node) -> None:
    """PARI and Sage put the prime last."""
    first, last = call.args
    if _is_like_a_prime(last) and not last.form and not _is_like_a_prime(first):
        number, prime = first.span.text, last.span.text
        raise call.span.ambiguous(f"valuation({prime}, {number})", f"valuation({number}, ({prime}))")


def _is_like_a_prime(node: Node) -> bool:
    if node.kind == "number":
        return node.value in (2, 3, 5, 7, 11, 13)
    return node.kind == "name" and node.name in ("p", "q")


def _check_floors(equation: Node) -> None:
    """Older texts write `[n/2]` for the floor. Only where both sides are such could they be taken for lists."""
    left, right = equation.args
    singles = all(side.kind == "list" and len(side.args) == 1 for side in equation.args)
    if singles and any(node.applies("div", "sqrt", "pow") for node in walk(equation)):
        floors = [(side.span, f"floor({side.args[0].span.text})") for side in (left, right)]
        span = left.span.to(right.span)
        raise span.ambiguous(span.edited(floors), span.edited([(left.span, f"({left.args[0].span.text}) :: []")]))


def _check_sets(node: Node) -> None:
    """Braces stand for a list only where neither order nor repeats count."""
    for position, arg in enumerate(node.args):
        if arg.kind == "set" and not (node.kind in QUANTIFIERS or (node.applies("member") and position == 1)):
            advice = "Write a list, as `[1, 2, 3]`, or group with round parentheses."
            raise arg.span.error("a set may stand only after the `in` of a statement or a quantifier", advice)


def _check_reach(quantifier: Node, free: Collection[str]) -> None:
    """Whether a quantifier ends before an arrow. It hardly ever makes sense for `exists` to reach over one."""
    names, body = set(), quantifier
    while body.kind == quantifier.kind and (body is quantifier or body.form != "("):
        names.add(body.name)
        body = body.args[-1]
    while body.form == "bound":
        body = body.args[1]
    if not body.is_bare("implies", "iff") or body.span.start <= quantifier.span.start:
        return
    premise, conclusion = body.args
    concluded = {each.name for each in free_names(conclusion)}
    if not quantifier.is_unbounded and names & concluded:
        return
    span = _without_brackets(quantifier)
    wide = span.edited([(body.span.before, "("), (body.span.after, ")")])
    narrow = span.edited([(span.before, "("), (premise.span.after, ")")])
    if quantifier.kind != "forall" and names & concluded:
        universal = span.edited([(span._replace(end=(quantifier.variable or span).start), "forall ")])
        raise span.ambiguous(universal, wide)
    assumed = {each.name for each in free_names(premise)}
    if quantifier.kind != "forall":
        raise span.ambiguous(narrow, wide)
    only_assumed = names & assumed and not names & concluded
    if only_assumed and (concluded & set(free) or _looks_assumed(quantifier, span, premise)):
        raise span.ambiguous(narrow, wide)


def _looks_assumed(quantifier: Node, span: Span, premise: Node) -> bool:
    """As in `forall eps > 0, x < eps -> x <= 0`, or `a(0) = 1 and forall n, a(n + 1) = 2*a(n) -> a(5) = 32`."""
    text = span.item.text
    is_first = len(text[span.start : (quantifier.variable or span).start].split()) == 1
    is_law = text[: span.start].rstrip().endswith("and") and any(node.kind == "apply" for node in walk(premise))
    return is_first and (quantifier.args[-1].form == "bound" or is_law)


def _without_brackets(quantifier: Node) -> Span:
    text, start = quantifier.span.item.text, quantifier.span.start
    while text[start] in "( \n":
        start += 1
    return Span(quantifier.span.item, start, quantifier.args[-1].span.end)


def _check_modulus(junction: Node) -> None:
    """In `a = 0 or a = 1 (mod 4)`, whether the modulus is for both equations."""
    first, *later = _members(junction)
    if not first.is_bare("eq", "ne") or first.span.end > later[0].span.start:  # the links of a chain overlap
        return
    for position, member in enumerate(later):
        if (member.applies("congruent") and not member.form) or member.form == "!=":
            modulus = (member if member.applies("congruent") else member.args[0]).args[2].span.text
            equations = [each for each in (first, *later[:position]) if each.is_bare("eq", "ne")]
            span = first.span.to(member.span)
            shared = span.edited((each.span.after, f" (mod {modulus})") for each in equations)
            raise span.ambiguous(shared, span.edited([(member.span.before, "("), (member.span.after, ")")]))


def _members(junction: Node) -> Iterator[Node]:
    if junction.form == "bound":
        yield from (junction, junction)
        return
    yield junction.args[0]
    rest = junction.args[1]
    while rest.is_bare(junction.name):
        yield rest.args[0]
        rest = rest.args[1]
    yield rest


def _check_exponent(quotient: Node) -> None:
    """Nobody writes `x^1` for `x`, so `x^1/2` is probably a root."""
    power, divisor = quotient.args
    if power.form == "^" and _is_numeral(power.args[1], 1, -1):
        base, top, bottom = (part.span.text for part in (*power.args, divisor))
        raise quotient.span.ambiguous(f"{base}^({top}/{bottom})", f"({base}^{top})/{bottom}")
