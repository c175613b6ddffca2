"""The names under which a term's variables are shown, so that no two things in sight look alike."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Constructor
from lakatos.kernel.terms import Binder, Call, Construct, Function, Op, Term, Var, free_variables, subterms

KEYWORDS = ("forall", "exists", "if", "then", "else", "iff", "implies", "or", "and", "not", "mod", "in")
TRUTHS = ("true", "false", "True", "False")
NAME_LENGTH = 100


def is_variable_name(name: str) -> bool:
    spelt = re.fullmatch("(?!mod[0-9])[A-Za-z][A-Za-z0-9_]*", name)
    return bool(spelt) and len(name) <= NAME_LENGTH and name not in KEYWORDS + TRUTHS


@dataclass(frozen=True)
class Naming:
    """A variable keeps its own name unless that would hide another variable or a function that is called."""

    functions: Mapping[Function, str]
    called: frozenset[str]
    variables: Mapping[Var, str]

    @staticmethod
    def of(terms: Iterable[Term], functions: Mapping[Function, str]) -> "Naming":
        called, terms = set(), list(terms)
        for node in (node for term in terms for node in subterms(term)):
            match node:
                case Call(function):
                    called.add(functions.get(function, function.name))
                case Op(name) if OPERATORS[name].level is None:
                    called.add(OPERATORS[name].symbol or name)
                case Binder(word) | Construct(Constructor(word)):
                    called.add(word)
        naming = Naming(functions, frozenset(called), {})
        for var in dict.fromkeys(var for term in terms for var in free_variables(term)):
            naming = naming._named(var, set(naming.variables.values()))
        return naming

    def function(self, function: Function) -> str:
        return self.functions.get(function, function.name)

    def binding(self, var: Var, body: Term) -> "Naming":
        """The names inside a binder."""
        if not is_variable_name(var.name) or var.name in self.called or var.name in self.variables.values():
            return self._named(var, {self.variables[free] for free in free_variables(body) if free != var})
        return self._named(var, set())

    def reserving(self, var: Var) -> "Naming":
        """No variable that is bound further in gets the name of this one."""
        return replace(self, called=self.called | {self.variables[var]})

    def _named(self, var: Var, visible: set[str]) -> "Naming":
        name = var.name
        if not is_variable_name(name) or name in visible or name in self.called:
            stem = match[0] if (match := re.match("(?!mod)[A-Za-z]{1,20}", name)) else "x"
            name = next(new for n in count(1) if (new := f"{stem}{n}") not in visible and new not in self.called)
        return replace(self, variables={**self.variables, var: name})
