"""A tree of steps in sentences, as a textbook would give it. `printer` makes Lean's text from the same tree.

Every formula is the statement of a step, or a term of its reason. Steps of pure logic and side conditions go
unsaid, a long run of routine steps is counted and not shown, and so is a formula that is too long to read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import Formatter
from typing import assert_never

from lakatos.kernel.plain import distinct_names, plain
from lakatos.kernel.sorts import Data, ListOf, Scalar, Sort
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    functions_used,
    implication,
    op,
    operands,
    size,
    subterms,
)
from lakatos.language.lifting import lift
from lakatos.language.show.outline import Formula, Sentence
from lakatos.phrases import counted
from lakatos.prove.proof.reasons import Kind, Reason
from lakatos.prove.proof.steps import (
    Application,
    Assumption,
    Cases,
    Instance,
    Intro,
    Part,
    Proof,
    Substitution,
    Tactic,
    all_steps,
    branches,
    premises,
)

_LARGEST_FORMULA = 130
"""Symbols; about three lines."""
_LONGEST_RUN = 6
_MOST_CASES = 6
_PAGE = 45
"""Sentences. A longer proof is told again with less of its depth."""
_DEEPEST = 6

_NOUNS = {
    Scalar.INT: ("an integer", "integers"),
    Scalar.RAT: ("a rational number", "rational numbers"),
    Scalar.REAL: ("a real number", "real numbers"),
}
_MEANS = {
    Kind.ARITHMETIC: "linear arithmetic",
    Kind.ALGEBRA: "routine algebra",
    Kind.COMPUTATION: "computation",
    Kind.DEFINITION: "definition",
    Kind.AUTOMATION: "routine reasoning with equations and inequalities",
    Kind.OUTSIDE: "tactics that were supplied from outside",
    Kind.THEOREM: "{theorem}",
    Kind.LOGIC: "logic",
}
_ROUTINE = (Kind.ALGEBRA, Kind.COMPUTATION, Kind.DEFINITION, Kind.AUTOMATION, Kind.LAW)


def outline(proof: Proof, claim: Term) -> list[Sentence]:
    """`claim` is the written claim, whose functions keep the names that its source gives them."""
    for deepest in range(_DEEPEST, 0, -1):
        teller = _Teller(claim, deepest)
        teller.argument(proof, _Place(), is_announced=True)
        if len(teller.sentences) <= _PAGE:
            break
    return teller.sentences


@dataclass(frozen=True)
class _Place:
    depth: int = 0
    variables: tuple[Var, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    inductive: frozenset[Assumption] = frozenset()
    """Those of the assumptions that are induction hypotheses."""

    def binding(self, binders: Sequence[Var | Assumption]) -> _Place:
        new = [binder for binder in binders if isinstance(binder, Var)]
        kept = [each for each in self.assumptions if each.free.isdisjoint(new)]
        return replace(
            self,
            variables=(*(var for var in self.variables if var not in new), *new),
            assumptions=(*kept, *(binder for binder in binders if isinstance(binder, Assumption))),
        )

    @property
    def deeper(self) -> _Place:
        return replace(self, depth=self.depth + 1)

    def closing(self, statement: Term) -> Term:
        whole = implication((each.statement for each in self.assumptions), statement)
        return forall((var for var in self.variables if var in free_variables(whole)), whole)


@dataclass(frozen=True)
class _Phrase:
    """Words in which each `{}` stands for the next of the terms."""

    words: str
    terms: tuple[Term, ...] = ()
    theorem: str | None = None

    def __add__(self, rest: _Phrase | str) -> _Phrase:
        later = _Phrase(rest) if isinstance(rest, str) else rest
        return _Phrase(self.words + later.words, self.terms + later.terms, self.theorem or later.theorem)

    def __radd__(self, words: str) -> _Phrase:
        return _Phrase(words) + self


def _shown(term: Term) -> _Phrase:
    if size(term) <= _LARGEST_FORMULA:
        return _Phrase("{}", (term,))
    kind = "an equation" if isinstance(term, Op) and term.name == "eq" else "a formula"
    return _Phrase(f"{kind} of {size(term):,} symbols")


def _listed(phrases: Sequence[_Phrase]) -> _Phrase:
    joined = phrases[0]
    for place, phrase in enumerate(phrases[1:], 2):
        joined += (" and " if place == len(phrases) else ", ") + phrase
    return joined


def _means(reason: Reason) -> _Phrase:
    """What completes "by …"."""
    if reason.kind is Kind.THEOREM:
        return _Phrase("{theorem}", theorem=reason.says)
    phrase = _Phrase("")
    for words, field, _, _ in Formatter().parse(reason.says or _MEANS[reason.kind]):
        phrase += words.replace("{", "{{").replace("}", "}}")
        if field is not None:
            phrase += _shown(reason.terms[int(field)])
    return phrase


class _Teller:
    def __init__(self, claim: Term, deepest: int) -> None:
        self.sentences: list[Sentence] = []
        self._names = distinct_names(functions_used(claim))
        self._deepest = deepest
        self._told: set[Proof] = set()

    def argument(self, step: Proof, place: _Place, *, is_announced: bool) -> None:
        """Tells how the step's statement is shown. It `is_announced` if the reader has just been told what it is."""
        step = _essence(step)
        if place.depth >= self._deepest and len(steps := all_steps(step)) > 1:
            self._say(place, _Phrase(f"This takes {counted(len(steps), 'step')}, which Lean has checked."), step)
            return
        match step:
            case Intro():
                self._introduce(step, place)
            case Cases():
                self._cases(step, place)
            case Substitution():
                self._substitute(step, place, is_announced)
            case Tactic() if step.then:
                self._reduce(step, place, is_announced)
            case Assumption() | Part() | Instance() | Application() | Tactic():
                self._conclude(step, place, is_announced)
            case _:
                assert_never(step)

    def _introduce(self, step: Intro, place: _Place) -> None:
        binders, rest = _all_binders(step)
        inner = place.binding(binders)
        self._say(place, _supposing(binders))
        self.argument(rest, inner, is_announced=place.depth == 0 and rest.statement != FALSE)

    def _cases(self, step: Cases, place: _Place) -> None:
        if step.alternatives is not None:
            self._facts(premises(_essence(step.alternatives)), place)
        cases = [(assumption, proof, place.binding([*step.witnesses, assumption])) for assumption, proof in step.cases]
        witnesses = _listed([_shown(var) for var in step.witnesses]) if step.witnesses else None
        reason = _reason_of(step.alternatives) if step.alternatives else None
        why = (
            "By " + _means(reason) + ", t"
            if reason and reason.kind not in (Kind.LOGIC, Kind.ARITHMETIC)
            else _Phrase("T")
        )
        if len(cases) == 1:
            assumption, proof, inner = cases[0]
            there = (
                "here " + ("are " if len(step.witnesses) > 1 else "is ") + witnesses + " with " if witnesses else "hen "
            )
            self._say(place, why + there + _shown(_turned(assumption.statement)) + ".")
            self.argument(proof, inner, is_announced=False)
            return
        some = ", for some " + witnesses if witnesses else _Phrase("")
        self._say(place, why + f"here are {len(cases)} cases" + some + ".")
        for assumption, proof, inner in cases[: 2 if len(cases) > _MOST_CASES else None]:
            self._say(place, "Case " + _shown(_turned(assumption.statement)) + ":")
            self.argument(proof, inner.deeper, is_announced=False)
        if len(cases) > _MOST_CASES:
            self._say(place, _Phrase(f"Lean has checked the other {len(cases) - 2} cases too."))

    def _substitute(self, step: Substitution, place: _Place, is_announced: bool) -> None:
        if step.equation is not None and step.equation not in place.assumptions:
            self._facts(premises(_essence(step.equation)), place)
            self._say(place, "So " + _shown(_turned(step.equation.statement)) + ".", step.equation)
        gone = [] if step.equation is None else free_variables(step.equation.statement)[-1:]
        inductive = place.inductive.union(new for old, new in step.restated if _root(old) in place.inductive)
        inner = replace(place.binding([*gone, *(new for _, new in step.restated)]), inductive=inductive)
        self.argument(step.proof, inner, is_announced=is_announced and step.equation is None)

    def _reduce(self, step: Tactic, place: _Place, is_announced: bool) -> None:
        self._facts(premises(step), place)
        subgoals = [proof for _, proof in branches(step)]
        if step.reason.kind is Kind.INDUCTION:
            opening = _Phrase("We use ") if is_announced else "We show " + _shown(step.statement) + ", by "
            self._say(place, opening + _means(step.reason) + ".", step)
            for subgoal in subgoals:
                self._part_of_induction(subgoal, place)
        elif len(subgoals) > 1:
            if step.reason.kind is not Kind.LOGIC:
                self._say(place, "By " + _means(step.reason) + f", {len(subgoals)} things remain to be shown.")
            for subgoal in subgoals:
                self._lemma(subgoal, place)
        elif step.reason.kind is Kind.LOGIC:
            self.argument(subgoals[0], place, is_announced=False)
        else:
            self._say(
                place, "By " + _means(step.reason) + ", it is enough to show " + _shown(subgoals[0].statement) + "."
            )
            self.argument(subgoals[0], place, is_announced=True)

    def _part_of_induction(self, step: Proof, place: _Place) -> None:
        binders, rest = _all_binders(step)
        assumed = [binder for binder in binders if isinstance(binder, Assumption)]
        hypotheses = [each for each in assumed if _resembles(each.statement, rest.statement) or each.is_note]
        if step.statement == TRUE or (rest.statement != FALSE and _is_idle(rest) and binders and not hypotheses):
            return
        inner = replace(place.binding(binders), inductive=place.inductive.union(hypotheses))
        if not hypotheses:
            self._say(place, "Base: " + _shown(step.statement) + ".", step)
            self.argument(step, place.deeper, is_announced=True)
            return
        others = [binder for binder in binders if binder not in hypotheses]
        known = _listed([_shown(each.statement) for each in hypotheses])
        self._say(place, "Step: " + _supposing(others) + " Assume " + known + ".")
        self._say(inner.deeper, "We show " + _shown(rest.statement) + ".", rest)
        self.argument(rest, inner.deeper, is_announced=True)

    def _conclude(self, step: Proof, place: _Place, is_announced: bool) -> None:
        before = len(self.sentences)
        self._facts(_grounds(step), place)
        reason = _reason_of(step)
        if reason is None or reason.kind is Kind.LOGIC:
            if len(self.sentences) > before:
                ending = "That is a contradiction." if step.statement == FALSE else "What was to be shown follows."
                self._say(place, _Phrase(ending), step)
                return
            means = _Phrase("the induction hypothesis" if place.inductive & step.free else "what is assumed")
            if not any(isinstance(each, Assumption) for each in step.free):
                means = _Phrase("inspection")
        else:
            means = self._with_hypothesis(step, reason, place)
        follows = "follows" if len(self.sentences) > before else "holds"
        if step.statement == FALSE:
            self._say(place, "This gives a contradiction, by " + means + ".", step)
        elif is_announced:
            subject = "The claim" if place.depth == 0 else "It" if follows == "follows" else "This"
            self._say(place, f"{subject} {follows} by " + means + ".", step)
        else:
            self._say(place, "Then " + _shown(step.statement) + ", by " + means + ".", step)

    def _with_hypothesis(self, step: Proof, reason: Reason, place: _Place) -> _Phrase:
        cites = any(_root(fact) in place.inductive for fact in _cited(step))
        return "the induction hypothesis and " + _means(reason) if cites else _means(reason)

    def _facts(self, wanted: Sequence[Proof], place: _Place) -> None:
        """Each fact that is worth a sentence, after those that it rests on."""
        facts = list(self._worth_telling(wanted))
        routine = [
            fact for fact in facts if (reason := _reason_of(fact)) and reason.kind in _ROUTINE and _is_flat(fact)
        ]
        if len(routine) <= _LONGEST_RUN:
            routine = []
        for fact in facts:
            reason = _reason_of(fact)
            if fact in routine:
                continue
            if reason is None or not _is_flat(fact):
                self._lemma(fact, place)
            else:
                self._say(
                    place,
                    "By " + self._with_hypothesis(fact, reason, place) + ", " + _shown(fact.statement) + ".",
                    fact,
                )
        if routine:
            laws = list(dict.fromkeys(_kind_of_routine(fact) for fact in routine))[:_LONGEST_RUN]
            self._say(place, _Phrase(f"We work out {len(routine)} routine facts, by ") + _listed(laws) + ".")

    def _worth_telling(self, wanted: Sequence[Proof]) -> Iterator[Proof]:
        pending = [(fact, False) for fact in reversed(wanted)]
        while pending:
            fact, is_ready = pending.pop()
            if is_ready:
                yield fact
            elif fact not in self._told:
                self._told.add(fact)
                if _is_idle(fact):
                    continue
                reason = _reason_of(fact)
                if not _is_flat(fact):
                    pending.append((fact, True))
                    continue
                if reason is not None and reason.kind not in (Kind.LOGIC, Kind.ARITHMETIC):
                    pending.append((fact, True))
                pending += [(premise, False) for premise in reversed(_grounds(fact))]

    def _lemma(self, fact: Proof, place: _Place) -> None:
        if _is_idle(fact):
            return
        _, core = _all_binders(_essence(fact))
        reason = _reason_of(core)
        if reason is not None and _is_flat(core) and all(map(_is_idle, _grounds(core))):
            self._say(
                place, "By " + self._with_hypothesis(core, reason, place) + ", " + _shown(fact.statement) + ".", fact
            )
            return
        self._say(place, "We show " + _shown(fact.statement) + ":", fact)
        self.argument(fact, place.deeper, is_announced=True)

    def _say(self, place: _Place, phrase: _Phrase, shows: Proof | None = None) -> None:
        numbers = iter(range(len(phrase.terms)))
        words = re.sub(
            r"\{\{|\}\}|\{\}", lambda found: f"{{{next(numbers)}}}" if found[0] == "{}" else found[0], phrase.words
        )
        closed = None if shows is None else place.closing(shows.statement)
        is_fit = closed is not None and not free_variables(closed) and size(closed) <= 8 * _LARGEST_FORMULA
        claim = plain(lift(closed), self._names) if closed is not None and is_fit else None
        self.sentences.append(
            Sentence(place.depth, words, tuple(map(self._formula, phrase.terms)), claim, phrase.theorem)
        )

    def _formula(self, total: Term) -> Formula:
        written = lift(total)
        variables, is_statement = free_variables(written), written.sort is Scalar.PROP
        closed = forall(variables, written if is_statement else op("eq", written, written))
        return Formula(plain(written, self._names), plain(closed, self._names), len(variables), is_statement)


def _essence(step: Proof) -> Proof:
    """The step without what merely hands a proof on."""
    match step:
        case Instance(_, general, args) if not _is_flat(general) and all(map(_is_handed_on, args)):
            binders, rest = _all_binders(general)
            same = [b for b in binders if isinstance(b, Var)] == [arg for arg in args if isinstance(arg, Var)]
            if same and len(binders) == len(args) and rest.statement == step.statement:
                restated = tuple((arg, b) for arg, b in zip(args, binders, strict=True) if isinstance(b, Assumption))
                return Substitution(step.statement, None, restated, rest)  # type: ignore[arg-type]
            if isinstance(general, Tactic) and general.reason.kind is Kind.INDUCTION:
                return general
        case Application(_, Reason(Kind.LOGIC)) if len(cited := premises(step)) == 1 and not _is_flat(cited[0]):
            if _resembles(cited[0].statement, step.statement):
                return _essence(cited[0])
    return step


def _is_handed_on(arg: Term | Proof) -> bool:
    return _is_idle(arg) if isinstance(arg, Proof) else isinstance(arg, Var)


def _all_binders(step: Proof) -> tuple[list[Var | Assumption], Proof]:
    binders: list[Var | Assumption] = []
    while isinstance(step, Intro):
        binders, step = [*binders, *step.binders], step.proof
    return binders, step


def _reason_of(step: Proof) -> Reason | None:
    """An instance of a theorem or a law is told as that, at its own terms."""
    if isinstance(step, Instance | Part):
        whole = step.general if isinstance(step, Instance) else step.whole
        reason = _reason_of(whole)
        return reason if reason is not None and reason.kind in (Kind.THEOREM, Kind.LAW) and _is_flat(whole) else None
    return step.reason if isinstance(step, Application | Tactic) else None


def _grounds(step: Proof) -> list[Proof]:
    """The premises, but for a general statement that is told by this instance of it."""
    if isinstance(step, Instance | Part) and _reason_of(step) is not None:
        whole, *others = premises(step)
        return [*_grounds(whole), *others]
    return premises(step)


def _cited(step: Proof) -> Iterator[Proof]:
    """The premises, through steps that go unsaid."""
    for fact in premises(step):
        reason = _reason_of(fact)
        yield fact
        if reason is None or reason.kind is Kind.LOGIC:
            yield from _cited(fact)


def _root(fact: Proof) -> Proof:
    while isinstance(fact, Part | Instance):
        fact = fact.whole if isinstance(fact, Part) else fact.general
    return fact


def _is_flat(step: Proof) -> bool:
    return not branches(step)


def _is_idle(fact: Proof) -> bool:
    """Whether it is a side condition or a rearrangement, which a reader takes in without a word."""
    is_ground = not free_variables(fact.statement) and all(isinstance(n, Num | Op) for n in subterms(fact.statement))
    if is_ground and size(fact.statement) <= 4 and fact.statement != FALSE:
        return True
    reason = _reason_of(fact)
    if reason is not None and reason.kind not in (Kind.LOGIC, Kind.ARITHMETIC):
        return False
    return all(map(_is_idle, [*premises(fact), *(proof for _, proof in branches(fact))]))


def _kind_of_routine(fact: Proof) -> _Phrase:
    reason = _reason_of(fact)
    assert reason is not None
    return _means(replace(reason, says="") if reason.terms and reason.kind is not Kind.LAW else reason)


def _resembles(hypothesis: Term, conclusion: Term) -> bool:
    """Whether the one holds the other's operations, as an induction hypothesis does."""

    def operations(term: Term) -> set[object]:
        heads = {
            getattr(node, "name", None) or getattr(node, "function", None)
            for node in subterms(term)
            if not isinstance(node, Var)
        }
        return heads - {"add", "sub", None}

    return operations(conclusion) <= operations(hypothesis) and size(hypothesis) > 3


def _turned(statement: Term) -> Term:
    """`n = 2*q`, where Lean wants `2*q = n`."""
    parts = operands("and", statement)
    return conjunction(
        op("eq", part.args[1], part.args[0])
        if isinstance(part, Op)
        and part.name == "eq"
        and isinstance(part.args[1], Var)
        and not isinstance(part.args[0], Var)
        else part
        for part in parts
    )


def _supposing(binders: Sequence[Var | Assumption]) -> _Phrase:
    """As in "Let a and b be integers, and suppose that a > b."."""
    by_sort: dict[Sort, list[_Phrase]] = {}
    for var in (binder for binder in binders if isinstance(binder, Var)):
        by_sort.setdefault(var.sort, []).append(_shown(var))
    given = [_listed(names) + " be " + _noun(sort, len(names)) for sort, names in by_sort.items()]
    assumed = [binder.statement for binder in binders if isinstance(binder, Assumption)]
    supposed = [_shown(part) for statement in assumed for part in operands("and", statement)]
    if not given:
        return "Suppose that " + _listed(supposed) + "." if supposed else _Phrase("")
    return "Let " + _listed(given) + (" with " + _listed(supposed) if supposed else "") + "."


def _noun(sort: Sort, count: int) -> str:
    if isinstance(sort, Scalar):
        one, many = _NOUNS.get(sort, ("given", "given"))
    elif isinstance(sort, ListOf):
        one, many = "a list", "lists"
    elif isinstance(sort, Data):
        one = many = f"of the type {sort}"
    else:
        one, many = "a function", "functions"
    return one if count == 1 else many
