"""A closed series joins a tower with all that it is made of, and with the equation that defines it."""

from __future__ import annotations

from lakatos.kernel.terms import Op, Term, free_variables, op
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Application, Proof, lemma, tactic, term
from lakatos.prove.series.defining import defining
from lakatos.prove.series.differential import recognise
from lakatos.prove.series.equations import COMPUTED, atoms_of, theta, with_atoms
from lakatos.prove.series.tower import Tower

_LETTERS = {"series_sqrt": "r", "div": "q", "zpow": "q", "exp": "E", "log": "L", "compose": "c"}


class Adjoining:
    def __init__(self, tower: Tower) -> None:
        self._tower = tower
        self._generators: dict[Term, Term] = {}
        """For a closed series, its name or, if it is short, itself."""

    def generator(self, series: Term, letter: str = "f") -> Term:
        if series in self._generators:
            return self._generators[series]
        match series:
            case _ if atoms_of(series) != [series]:
                inside = self._inside(series)
                name = self._adjoined(series, letter)
                same = term(op("eq", series, series), LOGIC, "rfl")
                self._tower.solve(name, self._in_names(op("eq", name, inside), same))
            case Op("exp" | "log" as kind, (argument,)):
                self._adjoin_free(series, kind, argument)
            case _:
                self._adjoin_algebraic(series)
        return self._generators[series]

    def _inside(self, statement: Term) -> Term:
        return with_atoms(statement, {atom: self.generator(atom) for atom in atoms_of(statement)})

    def _adjoined(self, series: Term, letter: str | None) -> Term:
        generator = series if letter is None else self._tower.names.named(letter, series)
        self._tower.ring.index(generator)
        self._generators[series] = generator
        return generator

    def _in_names(self, statement: Term, closed: Application) -> Proof:
        names = [self._tower.names.definition(var) for var in free_variables(statement)]
        return tactic(statement, closed.reason, "rewrite {}; exact {}", [*names], closed.code) if names else closed

    def _adjoin_free(self, series: Term, kind: str, argument: Term) -> None:
        inner = self.generator(argument, "u")
        self._tower.theta(inner)
        name = self._adjoined(series, _LETTERS[kind])

        def equation(y: Term, u: Term) -> Term:
            return op("eq", theta(y), theta(u) * y) if kind == "exp" else op("eq", theta(y) * u, theta(u))

        reason = law(f"the derivative of {kind}")
        closed = lemma(equation(series, argument), reason, f"Series.theta_{kind}", "_" if kind == "exp" else COMPUTED)
        self._tower.solve(theta(name), self._in_names(equation(name, inner), closed))
        recognise(self._tower, name)

    def _adjoin_algebraic(self, series: Term) -> None:
        """It is named first, as the parts of its equation may hold it."""
        equation = defining(series)
        name = self._adjoined(series, _LETTERS.get(series.name) if isinstance(series, Op) else None)
        self._tower.solve(name, self._in_names(self._inside(equation.statement), equation))
        self._tower.simplify(name)
