"""A refutation as a step: one application of `Inequalities.refute` to the facts that it uses."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from textwrap import indent

from flint import fmpz

from lakatos.algebra.ring import CASTS, Polynomial, Ring, TooLargeError, coefficients
from lakatos.kernel.sorts import Scalar, join, width
from lakatos.kernel.terms import FALSE, Op, Term, Var, op
from lakatos.kernel.translator import variable
from lakatos.prove.inequalities.derivation import Formula, Step, constant_of, variables_of
from lakatos.prove.inequalities.reification import atoms, is_comparison, is_operation
from lakatos.prove.inequalities.remarks import as_remarks
from lakatos.prove.proof.order import in_order
from lakatos.prove.proof.reasons import Reason, certificate
from lakatos.prove.proof.steps import Proof, Stated, tactic
from lakatos.prove.reflection import APPLICATION, ATOM, PRODUCT, SUM, enclosed, formula, listed, node, signed

_NUMBERS = (Scalar.INT, Scalar.RAT, Scalar.REAL)
_MOST_SHOWN, _LONGEST_SHOWN = 6, 8
"""So many squares of so many terms can be read at a glance."""
_LONGEST_LINE = 100
_LONGEST = 1_000_000
"""Characters of a certificate, past which Lean would use up the time of other provers, and still not get through it."""


def refutation(root: Step, given: Mapping[Formula, Proof], ring: Ring) -> Proof:
    """A proof of `false`. `given` tells what each assumption stands for. Raises `TooLargeError`."""
    used = {each.step: fact for each, fact in given.items() if each.step in root.assumptions}
    statements = [fact.statement for fact in used.values()]
    printer = _Printer(root, statements, ring)
    formulas = ",\n  ".join(formula(statement, printer.comparison, printer.others) for statement in statements)
    steps = printer.scoped(root, list(used)[::-1])
    if len(steps) > _LONGEST:
        raise TooLargeError
    groups = [[atom for atom in printer.names if atom.sort is sort] for sort in _NUMBERS]
    values = ", ".join(listed(group) for group in (*groups, printer.others))
    names = enumerate(printer.names.values())
    lets = "".join(f"let {variable(name)} : Algebra.FieldExpr := .atom {index}; " for index, name in names)
    lets += "".join(f"let {name} : Algebra.Differences := {text}; " for text, name in printer.cases.items())
    data = f"({lets.rstrip()}\ncertificate% ⟨[{formulas}],\n{indent(steps, '  ')}⟩)"
    head = f"Inequalities.refute ⟨{values}⟩ {len(groups[0])} {len(groups[1])}\n{indent(data, '  ')}"
    template = "open Inequalities Inequalities.Step in\nexact {}\n  (by decide +kernel) rfl" + " {}" * len(used)
    remarks = as_remarks(root, given, ring)
    reason = certificate("comparing signs", remarks=remarks) if remarks else _summary(root, ring)
    return tactic(FALSE, reason, template, head, *map(Stated, used.values()))


def _summary(root: Step, ring: Ring) -> Reason:
    steps = _ordered(root)
    squared = (step.parts[0] for step in steps if step.rule == "square")
    roots = [step.data[-1] for step in squared if step.rule in ("term", "claim")]
    roots = list({str(poly): poly for poly in roots if not poly.is_constant()}.values())
    rules = {step.rule for step in steps}
    says = "adding up multiples and products of these facts" if "mul" in rules else "adding up these facts"
    squares = []
    if len(roots) > _MOST_SHOWN or any(len(poly) > _LONGEST_SHOWN for poly in roots):
        says += f" and of {len(roots)} squares of polynomials"
    elif roots:
        sorts = (join(*(atom.sort for atom in ring.atoms_of(poly))) for poly in roots)
        squares = [op("npow", ring.term(poly, sort), 2) for poly, sort in zip(roots, sorts, strict=True)]
        places = ", ".join(f"{{{place}}}" for place in range(len(squares)))
        says += f" and of the square{'s' if len(squares) > 1 else ''} {places}"
    if substitutions := [step.data[1] for step in steps if step.rule == "differences"]:
        degree = max(poly.total_degree() for poly in substitutions)
        says += (
            f", where a polynomial of degree {degree} is not negative: whichever way its variables are ordered, it has"
            " no negative coefficient when it is written in their differences"
        )
    return certificate(f"{says}, in a certificate of {len(steps):,} steps", *squares)


def _ordered(root: Step, skipped: Sequence[Step] = ()) -> list[Step]:
    """The steps that the root rests on, each after its parts."""
    return in_order([root], lambda step: step.parts, set(skipped))


def _horner(poly: Polynomial) -> str:
    """With each variable as the atom of that number."""
    if poly.is_constant():
        value = constant_of(poly)
        return str(value) if value >= 0 else f"({value})"
    var = variables_of(poly)[0]
    *lower, top = coefficients(poly, var)
    text = _horner(top)
    for part in reversed(lower):
        text = f"(.atom {var} * {text})" if part.is_zero() else f"(.atom {var} * {text} + {_horner(part)})"
    return text


class _Printer:
    def __init__(self, root: Step, statements: Sequence[Term], ring: Ring) -> None:
        steps = _ordered(root)
        uses = Counter(part for step in steps for part in step.parts)
        self._shared = {step for step in steps if uses[step] > 1 and step.rule not in ("given", "number")}
        self._ring = ring
        found = [atom for statement in statements for atom in atoms(statement)]
        polynomials = (step.data[-1] for step in steps if step.rule in ("term", "claim"))
        found += [ring.atoms[index] for poly in polynomials for index in variables_of(poly)]
        ordered = sorted(dict.fromkeys(found), key=lambda atom: width(atom.sort))
        taken = {atom.name for atom in ordered if isinstance(atom, Var)}
        spare = (name for name in map("t{}".format, itertools.count(1)) if name not in taken)
        self.names = {atom: atom if isinstance(atom, Var) else Var(next(spare), atom.sort) for atom in ordered}
        self.others: list[Term] = []
        self.cases: dict[str, str] = {}
        """A name for the text of each `Differences`, whose numerals `certificate%` must not see."""

    def comparison(self, term: Term) -> str | None:
        match term:
            case Op(name, (a, b)) if is_comparison(term):
                return node(str(b.sort), signed(a, self._name), node(name), signed(b, self._name))
        return None

    def _name(self, term: Term) -> str | None:
        if isinstance(term, Op) and term.name in CASTS:
            return variable(self.names[term.args[0]])
        return None if is_operation(term) else variable(self.names[term])

    def scoped(self, body: Step, scope: list[Step]) -> str:
        """A step, after a note of each shared one that has all its assumptions here. The newest in scope is last."""
        scope, lines, available = list(scope), [], set(scope)
        for step in _ordered(body, scope):
            if step in self._shared and step is not body and step.assumptions <= available:
                lines.append(f"note {self._step(step, scope, ATOM)} <|")
                scope.append(step)
        return "\n".join([*lines, self._step(body, scope, SUM)])

    def _step(self, step: Step, scope: list[Step], level: int) -> str:
        if step in scope:
            text, own = f"given {len(scope) - 1 - scope.index(step)}", APPLICATION
        elif step.rule == "number":
            text, own = str(fmpz(step.data[0])), ATOM
        elif step.rule in ("add", "mul"):
            symbol, own = ("+", SUM) if step.rule == "add" else ("*", PRODUCT)
            left, right = self._step(step.parts[0], scope, own), self._step(step.parts[1], scope, own + 1)
            space = "\n" if own == SUM and len(left) + len(right) > _LONGEST_LINE else " "
            text = f"{left} {symbol}{space}{right}"
        elif step.rule == "differences":
            cases, poly = step.data
            name = self.cases.setdefault(cases, f"cases{len(self.cases) + 1}")
            text = f"differences {name}\n{_horner(poly)}\n{self._step(step.parts[0], scope, ATOM)}"
            own = APPLICATION
        else:
            text, own = self._applied(step, scope), APPLICATION
        return enclosed(text, own, level)

    def _applied(self, step: Step, scope: list[Step]) -> str:
        """The rule's name, its signs and polynomials, and its parts."""
        words = [step.rule, *(f".{item}" if isinstance(item, str) else self._polynomial(item) for item in step.data)]
        if step.binds is None:
            return " ".join([*words, *(self._step(part, scope, ATOM) for part in step.parts)])
        *others, last = step.parts
        words += [self._step(part, scope, ATOM) for part in others]
        inner = self.scoped(last, [*scope, step.binds])
        return " ".join([*words, f"(\n{indent(inner, ' ')})" if "\n" in inner else f"({inner})"])

    def _polynomial(self, poly: Polynomial) -> str:
        text = ""
        for powers, value in poly.terms():
            names = ((variable(self.names[self._ring.atoms[i]]), power) for i, power in enumerate(powers) if power)
            factors = [name if power == 1 else f"{name} ^ {power}" for name, power in names]
            monomial = " * ".join(factors if factors and abs(value) == 1 else [str(abs(value)), *factors])
            if value < 0:
                text += " - " if text else "-"
            elif text:
                text += " + "
            text += monomial
        return text if text.isalnum() else f"({text or 0})"
