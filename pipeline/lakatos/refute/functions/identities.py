"""Whether given functions meet a statement at all of infinitely many arguments, as `f(x + y) = f(x) + f(y)` asks.

Calls are unfolded and `if`s are split into cases. Whatever is then still no algebra, as `2^n` or a recursive call,
becomes a variable of its own, once it is shown to have a value. The decision procedure is asked the rest, with every
variable ranging over the reals. Each step only asks more, so a yes is sure and a no says nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count

from lakatos.algebra.decision.truth import truth_at
from lakatos.algebra.operations import CONNECTIVES, has_quantifier, replaced
from lakatos.algebra.ring import expanded
from lakatos.evaluate.bodies import body_at, is_formula, is_recursive
from lakatos.evaluate.evaluator import QUICK, evaluate
from lakatos.evaluate.folding import folded
from lakatos.evaluate.guards import NEGATION, plainly_of
from lakatos.kernel.errors import TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Arrow, Scalar, is_integer, is_number, signed, within
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    forall,
    free_variables,
    implication,
    map_children,
    op,
    operands,
    substitute,
    subterms,
)

_ALGEBRA = frozenset([*CONNECTIVES, *NEGATION, "add", "sub", "mul", "neg", "div", "sqrt", "root", "abs", "min", "max"])
_MOST_QUESTIONS = 300
"""For the decision procedure. The cases of tables multiply."""


def truth_of(statement: Term, given: Mapping[Function, Arrow], allowance: int, work: int) -> bool | None:
    """Of a closed statement that calls the `given` functions where it spoke of unknown ones; `None` if it is unsure.

    `allowance` is the evaluator's, and `work` the decision procedure's for one question.
    """
    if not all(_is_total(function, arrow, work) for function, arrow in given.items()):
        return None
    for part in operands("and", _inlined(statement)):
        is_quantified = has_quantifier(part)
        try:
            if not evaluate(part, allowance=min(allowance, QUICK) if is_quantified else allowance):
                return False
        except UndefinedError:
            return None
        except (UndecidedError, TooCostlyError):
            if not _is_identity(part, given, work):
                return False if _is_identity(op("not", part), given, work) else None
    return True


def _inlined(term: Term) -> Term:
    """The same, without the calls of plain formulas at arguments that plainly fit them."""
    term = map_children(_inlined, term)
    if not isinstance(term, Call) or is_recursive(term.function) or not is_formula(term.function):
        return term
    return body_at(term) if all(map(plainly_of, term.args, term.function.parameters)) else term


def _is_total(function: Function, arrow: Arrow, work: int) -> bool:
    """Whether it has a value of the right sort at all arguments: by induction, as every definition ends."""
    if not is_formula(function) or function.parameters != arrow.parameters or len(function.group) > 1:
        return False
    body, by_sort = function.equations[0].body, within(function.sort, signed(arrow.result))
    if not is_number(arrow.result) or not (by_sort or _is_whole(body, function)):
        return False
    parameters = [pattern for pattern in function.equations[0].patterns if isinstance(pattern, Var)]
    has_value = op("ge", body, 0) if arrow.result is Scalar.NAT else op("eq", body, body)
    return _Argument({function: arrow}, None, work, not by_sort).follows((), forall(parameters, has_value))


def _is_whole(term: Term, function: Function) -> bool:
    """Whether it is an integer, if the function's own values are and no exponent is negative."""
    match term:
        case If(_, then, otherwise):
            return _is_whole(then, function) and _is_whole(otherwise, function)
        case Op("pow", (base, exponent)):
            is_fraction = isinstance(exponent, Num) and exponent.value < 0
            return _is_whole(base, function) and is_integer(exponent.sort) and not is_fraction
        case Op("add" | "sub" | "mul" | "neg" | "abs" | "min" | "max", args):
            return all(_is_whole(arg, function) for arg in args)
    return is_integer(term.sort) or (isinstance(term, Call) and term.function == function)


def _is_identity(statement: Term, total: Mapping[Function, Arrow], work: int) -> bool:
    """Of a closed statement. One call of a recursive function is unfolded, and each is tried in turn."""
    recursive = sum(is_recursive(node.function) for node in subterms(statement) if isinstance(node, Call))
    return any(_Argument(total, place, work).follows((), statement) for place in range(max(1, recursive)))


@dataclass
class _Argument:
    total: Mapping[Function, Arrow]
    unfolding: int | None
    """Which recursive call to unfold, in the order in which they are met."""
    work: int
    natural_exponents: bool = False
    """Whether to show too that no exponent is negative."""
    _met: list[Term] = field(default_factory=list)
    _atoms: dict[Term, Var] = field(default_factory=dict)
    _names: Iterator[int] = field(default_factory=count)
    _asked: int = 0

    def follows(self, facts: tuple[Term, ...], statement: Term) -> bool:
        """Whether the statement is true wherever the facts are, which are all algebra."""
        match statement:
            case Quantified("forall", var, body):
                new = Var(f" {next(self._names)}", signed(var.sort))
                signs = (op("ge", new, 0),) if var.sort is Scalar.NAT else ()
                return is_number(var.sort) and self.follows((*facts, *signs), substitute(body, {var: new}))
            case Op("not", (Quantified("exists", var, body),)):
                return self.follows(facts, forall([var], op("implies", body, FALSE)))
            case Op("and", parts):
                return all(self.follows(facts, part) for part in parts)
            case Op("implies", (Op("and", parts), conclusion)):
                return self.follows(facts, implication(parts, conclusion))
            case Op("implies", (hypothesis, conclusion)) if _obstacle(hypothesis) is None:
                return self.follows((*facts, _tightened(hypothesis)), conclusion)
        match obstacle := _obstacle(statement):
            case None:
                return self._decided(facts, statement)
            case If(condition, then, otherwise):
                cases = [(condition, then), (op("not", condition), otherwise)]
                return self._decided(facts, op("or", condition, op("not", condition))) and all(
                    self._decided(known := (*facts, _tightened(fact)), FALSE)
                    or self.follows(known, replaced(statement, obstacle, branch))
                    for fact, branch in cases
                )
            case Call() | Op():
                needed = _domain(obstacle, self.natural_exponents)
                if needed is None or not self._decided(facts, needed):
                    return False
                value, bounds = self._value(map_children(expanded, obstacle))
                return value is not None and self.follows((*facts, *bounds), replaced(statement, obstacle, value))
        return False

    def _value(self, term: Term) -> tuple[Term | None, list[Term]]:
        """What to put for a call or an operation whose arguments are fit for it, and what is known of that."""
        match term:
            case Call(function) if is_formula(function) and not is_recursive(function):
                return body_at(term), []
            case Call(function) if function in self.total:
                if term not in self._met:
                    self._met.append(term)
                if self._met.index(term) == self.unfolding:
                    return body_at(term), []
                atom = self._atom(term)
                return atom, [op("ge", atom, 0)] if self.total[function].result is Scalar.NAT else []
            case Op("odd", args):
                return op("not", Op("even", args)), []
            case Op() if term.sort is Scalar.PROP:
                return op("gt", self._atom(term), 0), []
            case Op("mod", (_, Num(modulus))) if modulus > 0:
                return self._atom(term), [op("ge", self._atom(term), 0), op("lt", self._atom(term), modulus)]
            case Op("pow", (Num(base), _)) if base > 0:
                return self._atom(term), [op("gt", self._atom(term), 0)]
            case Op(name):
                least = OPERATORS[name].least
                return self._atom(term), [] if least is None else [op("ge", self._atom(term), least)]
        return None, []

    def _atom(self, term: Term) -> Var:
        if term not in self._atoms:
            self._atoms[term] = Var(f" {next(self._names)}", signed(term.sort) if is_number(term.sort) else Scalar.REAL)
        return self._atoms[term]

    def _decided(self, facts: tuple[Term, ...], statement: Term) -> bool:
        self._asked += 1
        if self._asked > _MOST_QUESTIONS:
            return False
        whole = folded(implication(facts, statement))
        reals = {var: Var(f"x{place}", Scalar.REAL) for place, var in enumerate(free_variables(whole))}
        return truth_at(forall(reals.values(), substitute(whole, reals)), {}, self.work) is True


def _obstacle(term: Term) -> Term | None:
    """The first part that is no algebra, though its arguments or its condition are. Quantifiers are left closed."""
    match term:
        case Num() | Var() | Quantified() | Binder():
            return None
        case If(condition):
            return _obstacle(condition) or term
    for child in children(term):
        if (inner := _obstacle(child)) is not None:
            return inner
    match term:
        case Op(name) if name in _ALGEBRA:
            return None
        case Op("pow", (_, Num() | Op("div", (Num(), Num())))):
            return None
    return term


def _domain(term: Call | Op, natural_exponents: bool) -> Term | None:
    """What makes its arguments fit for it, beyond their sorts; `None` if those do not show enough."""
    if not all(is_number(arg.sort) for arg in term.args):
        return None
    needed: list[Term] = [op("eq", arg, arg) for arg in term.args]
    if isinstance(term, Call):
        for arg, sort in zip(term.args, term.function.parameters, strict=True):
            if not within(arg.sort, signed(sort)):
                return None
            if sort is Scalar.NAT:
                needed.append(op("ge", arg, 0))
        return conjunction(needed)
    if term.name == "pow":
        base, exponent = term.args
        is_natural = op("ge", exponent, 0)
        needed.append(is_natural if natural_exponents else op("or", op("ne", base, 0), is_natural))
        return conjunction(needed) if is_integer(exponent.sort) else None
    for arg, domain in zip(term.args, OPERATORS[term.name].domains, strict=True):
        if domain.whole and not is_integer(arg.sort):
            return None
        if domain.least is not None:
            needed.append(op("ge", arg, domain.least))
        if domain.never_zero:
            needed.append(op("ne", arg, 0))
    return conjunction(needed) if is_number(term.sort) or term.sort is Scalar.PROP else None


def _tightened(fact: Term) -> Term:
    """Of integers, `a < b` is `a + 1 <= b`, which says more over the reals."""
    match fact:
        case Op("not", (Op(name, args),)) if name in NEGATION:
            return _tightened(Op(NEGATION[name], args))
        case Op("lt", (a, b)) | Op("gt", (b, a)) if is_integer(a.sort) and is_integer(b.sort):
            return op("le", a + 1, b)
    return fact
