"""The course of an argument: what is supposed, the cases, the inductions, and what follows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from lakatos.kernel.plain import distinct_names
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, TRUE, Num, Op, Term, Var, free_variables, functions_used, op, operands
from lakatos.language.show.outline import Sentence
from lakatos.prove.proof.induction import BelowBound, InBlocks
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
from lakatos.prove.telling.facts import all_means, is_routine, named_in, remarks, stating
from lakatos.prove.telling.letters import new_letters
from lakatos.prove.telling.lines import Line, Place
from lakatos.prove.telling.sentences import by_values, conclusion, headed, supposition, unsaid_grounds
from lakatos.prove.telling.sifting import (
    essence,
    grounds,
    is_flat,
    is_idle,
    is_induction,
    needless_denial,
    needs_argument,
    opened,
    reason_of,
    says_the_same,
    shortcut,
    worth_telling,
)
from lakatos.prove.telling.tidying import tidied
from lakatos.prove.telling.wording import (
    Binders,
    Phrase,
    generally,
    lastly,
    letting,
    listed,
    means,
    parts_of,
    shown,
    stated,
    turned,
)

_PAGE = 36
"""Sentences, which with their formulas fill a page. A longer proof is told again with less of its depth."""
_DEEPEST = 6
_MOST_CASES = 6
_SAMPLE = 2
"""How many cases are shown of more than `_MOST_CASES`."""


def outline(proof: Proof, claim: Term) -> list[Sentence]:
    """`claim` is the written claim, whose functions keep the names that its source gives them."""
    for deepest in range(_DEEPEST, 0, -1):
        lines = _Narrator(deepest).argument(proof, Place(), is_announced=True)
        if len(lines) <= _PAGE:
            break
    names = distinct_names(functions_used(claim))
    letters = new_letters([term for line in lines for term in line.terms], names, claim)
    return [line.sentence(names, letters) for line in lines]


class _Narrator:
    def __init__(self, deepest: int) -> None:
        self._deepest = deepest
        self._told: set[Proof] = set()

    def argument(self, step: Proof, place: Place, *, is_announced: bool) -> list[Line]:
        """How the step's statement is shown. It `is_announced` if the reader has just been told what it is."""
        statement, step = step.statement, essence(step if place.depth else shortcut(step, place.assumptions))
        if place.depth >= self._deepest and (steps := len(all_steps(step))) > 1:
            return [Line(place, Phrase(f"This takes {steps} steps, which Lean has checked."), statement)]
        if isinstance(step, InBlocks):
            return self._in_blocks(step, place)
        if isinstance(step, BelowBound):
            return self._below_bound(step, place, is_announced)
        if refutation := needless_denial(step):
            return self._conclude(refutation, place, is_announced, step.statement)
        if isinstance(step, Application | Tactic) and is_induction(step):
            opening = Phrase("We use ") if is_announced else "We show " + stated(statement) + ", by "
            return self._induction(step, place, opening)
        match step:
            case Intro():
                return self._introduce(step, place, is_announced)
            case Cases():
                return self._cases(step, place, is_announced)
            case Substitution():
                return self._substitute(step, place, is_announced)
            case Tactic() if step.then:
                return self._reduce(step, place, is_announced)
            case Assumption() | Part() | Instance() | Application() | Tactic():
                return self._conclude(step, place, is_announced, step.statement)
        assert_never(step)

    def _introduce(self, step: Intro, place: Place, is_announced: bool) -> list[Line]:
        binders, rest = opened(step)
        lines = self.argument(rest, place.binding(binders), is_announced=is_announced)
        variables = [binder for binder in binders if isinstance(binder, Var)]
        if variables == [_inducted_on(essence(rest))] and is_announced and all(map(_is_bound, binders[1:])):
            return lines
        if rest.statement == FALSE and isinstance(denied := binders[-1], Assumption):
            contrary = "Suppose, to the contrary, that " + stated(denied.statement) + "."
            return [*supposition(binders[:-1], place), Line(place, contrary), *lines]
        return [*supposition(binders, place), *lines]

    def _cases(self, step: Cases, place: Place, is_announced: bool) -> list[Line]:
        lines: list[Line] = []
        opening = Phrase("There ")
        if step.alternatives is not None:
            source = essence(step.alternatives)
            lines = self._facts([source] if needs_argument(source) else grounds(source), place)
            reason = reason_of(source)
            if reason and reason.kind not in (Kind.LOGIC, Kind.ARITHMETIC) and not needs_argument(source):
                opening = "By " + means(reason) + ", there "
            elif names := named_in(source, place):
                opening = "By " + listed(names) + ", there "
            elif lines:
                opening = Phrase("So there ")
        named = ["a series " + shown(var) if var.sort is Scalar.SERIES else shown(var) for var in step.witnesses]
        witnesses = listed(named) if named else None
        if len(step.cases) == 1:
            assumption, proof = step.cases[0]
            said = "So " + stated(turned(assumption.statement)) + "."
            if witnesses:
                verb = "are " if len(step.witnesses) > 1 else "is "
                said = opening + verb + witnesses + " with " + lastly(turned(assumption.statement)) + "."
            inner = place.binding([*step.witnesses, assumption])
            return [*lines, Line(place, said), *self.argument(proof, inner, is_announced=is_announced)]
        some = ", for some " + witnesses if witnesses else Phrase("")
        lines.append(Line(place, opening + f"are {len(step.cases)} cases" + some + "."))
        cases = [(each.statement, proof, place.binding([*step.witnesses, each])) for each, proof in step.cases]
        return [*lines, *self._each_case(cases, place)]

    def _each_case(self, cases: Sequence[tuple[Term, Proof, Place]], place: Place) -> list[Line]:
        lines = []
        is_sampled = len(cases) > _MOST_CASES
        for condition, proof, inner in cases[:_SAMPLE] if is_sampled else cases:
            body = self.argument(proof, inner.deeper, is_announced=False)
            lines += headed(Line(place, "Case " + stated(turned(condition)) + "."), body)
        if is_sampled:
            lines.append(Line(place, Phrase(f"Lean has checked the other {len(cases) - _SAMPLE} cases too.")))
        return lines

    def _substitute(self, step: Substitution, place: Place, is_announced: bool) -> list[Line]:
        lines, gone = [], []
        if step.equation is not None:
            gone = list(free_variables(step.equation.statement)[-1:])
            if not isinstance(step.equation, Assumption | Part):
                lines = self._facts(grounds(essence(step.equation)), place)
                lines.append(
                    Line(place, "So " + stated(turned(step.equation.statement)) + ".", step.equation.statement)
                )
        lines += self._facts([old for old, new in step.restated if new in step.proof.free], place)
        inner = place.binding([*gone, *(new for _, new in step.restated)])
        for old, new in step.restated:
            for name in named_in(old, place):
                inner = inner.naming([new], name.words)
        return [*lines, *self.argument(step.proof, inner, is_announced=is_announced and step.equation is None)]

    def _reduce(self, step: Tactic, place: Place, is_announced: bool) -> list[Line]:
        lines = [*self._facts(premises(step), place), *remarks(step.reason, place)]
        subgoals = [proof for _, proof in branches(step)]
        is_logic = step.reason.kind is Kind.LOGIC
        if len(subgoals) > 1:
            if not is_logic:
                lines.append(Line(place, "By " + means(step.reason) + f", {len(subgoals)} things remain to be shown."))
            shown_parts = [line for subgoal in subgoals if not is_idle(subgoal) for line in self._lemma(subgoal, place)]
            why = None if shown_parts else Phrase("linear arithmetic")
            return [*lines, *shown_parts, conclusion(step.statement, place, is_announced, why, follows=True)]
        (subgoal,) = subgoals
        if is_logic and tidied(subgoal.statement) in (FALSE, tidied(step.statement)):
            return [*lines, *self.argument(subgoal, place, is_announced=is_announced)]
        opening = Phrase("So it is" if lines else "It is") if is_logic else "By " + means(step.reason) + ", it is"
        lines.append(Line(place, opening + " enough to show " + stated(subgoal.statement) + "."))
        return [*lines, *self.argument(subgoal, place, is_announced=True)]

    def _induction(self, step: Application | Tactic, place: Place, opening: Phrase) -> list[Line]:
        """Its parts are the goals that it leaves, or else the proofs that it is given."""
        parts = [proof for _, proof in branches(step)]
        lines = self._facts(premises(step), place) if parts else []
        lines.append(Line(place, opening + means(step.reason) + ".", step.statement))
        for part in parts or premises(step):
            binders, rest = opened(part)
            hypotheses = [each for each in binders if isinstance(each, Assumption) and each.is_inductive]
            lines += self._step(binders, hypotheses, rest, place) if hypotheses else self._base(part, place)
        return lines

    def _base(self, base: Proof, place: Place) -> list[Line]:
        parts = [part for part in operands("and", base.statement) if part != TRUE]
        computed = [(part, why) for part in parts if (why := by_values(part))]
        if len(computed) < len(parts):
            binders, rest = opened(base)
            body = self.argument(rest, place.binding(binders).deeper, is_announced=True)
            return headed(Line(place, "Base: " + generally(binders, rest.statement) + ".", base.statement), body)
        if len(parts) > _MOST_CASES:
            return [Line(place, Phrase(f"Base: the first {len(parts)} cases hold by computation."), base.statement)]
        return [Line(place, "Base: " + shown(part) + ", by " + why + ".", part) for part, why in computed]

    def _step(
        self, binders: Binders, hypotheses: Sequence[Assumption], rest: Proof, place: Place, inner: Place | None = None
    ) -> list[Line]:
        inner = inner or place.binding(binders)
        others = [binder for binder in binders if binder not in hypotheses]
        opening = Phrase("Step: assume ")
        if any(isinstance(binder, Var) for binder in others):
            opening, others = "Step: let " + letting(others) + ", and assume ", []
        assumed = [each for each in (*others, *hypotheses) if isinstance(each, Assumption)]
        known = listed([part for each in assumed for part in parts_of(each.statement) or [shown(each.statement)]])
        return [
            Line(place, opening + known + "."),
            Line(inner.deeper, "We show " + stated(rest.statement) + ".", rest.statement),
            *self.argument(rest, inner.deeper, is_announced=True),
        ]

    def _in_blocks(self, step: InBlocks, place: Place) -> list[Line]:
        """First the invariant, and then the claim from that. Blocks of one integer each are told as that integer."""
        binders: Binders = [step.k, step.natural]
        inner = place.binding([*binders, *step.invariant])
        is_plain = [member for member, _ in step.members] == [step.k]
        if is_plain:
            place, inner = (replace(each, aliases={**each.aliases, step.k: step.var}) for each in (place, inner))
        lines = []
        invariant = step.reason.terms[1]
        is_claim = is_plain and not step.early and _is_same_equation(invariant, step.members[0][1].statement)
        if step.invariant:
            opening = "We first show " + generally(binders, invariant) + ", by induction."
            lines.append(Line(place, "We use induction on " + shown(step.k) + "." if is_claim else opening))
            lines += self._base(step.base, place)
            assumed = inner.naming(step.invariant, "the induction hypothesis")
            lines += self._step(binders, step.invariant, step.kept, place, assumed)
        if is_claim:
            return lines
        inner = inner.naming(step.invariant, "what we showed first")
        if step.early:
            first = listed([Phrase(str(value)) for value in step.early])
            lines.append(Line(place, "The claim holds by computation when " + shown(step.var) + " is " + first + "."))
        if is_plain:
            return [*lines, *self.argument(step.members[0][1], inner, is_announced=True)]
        cases = [(op("eq", member, step.var), proof, inner) for member, proof in step.members]
        opening = Phrase("Any other " if step.early else "Now any ")
        forms = f" is in one of {len(cases)} cases" if len(cases) > 1 else " is as follows"
        lines.append(
            Line(place, opening + shown(step.var) + forms + ", for some natural number " + shown(step.k) + ".")
        )
        return [*lines, *self._each_case(cases, place)]

    def _below_bound(self, step: BelowBound, place: Place, is_announced: bool) -> list[Line]:
        """As a strong induction, with no word of the bound."""
        method = "strong induction on " + shown(step.measure)
        assumed = place.binding([step.bound, *step.hypotheses])
        if len(step.steps) == 1:
            opening = Phrase("We use ") if is_announced else "We show " + stated(step.statement) + ", by "
            binders, rest = step.steps[0].binders, step.steps[0].proof
            body = self.argument(rest, assumed.binding(binders), is_announced=True)
            return [Line(place, opening + method + ".", step.statement), *body]
        lines = [Line(place, f"We show {len(step.steps)} statements together, by " + method + ".")]
        for each in step.steps:
            said = [binder for binder in each.binders if isinstance(binder, Var) or step.bound not in binder.free]
            heading = Line(place, "We show " + generally(said, each.proof.statement) + ".")
            lines += headed(heading, self.argument(each.proof, assumed.binding(each.binders).deeper, is_announced=True))
        return lines

    def _conclude(self, step: Proof, place: Place, is_announced: bool, statement: Term) -> list[Line]:
        """`statement` is the step's own, or that whose denial the step refutes."""
        facts = list(worth_telling(grounds(step), self._told))
        for fact in facts:
            if says_the_same(fact, statement):
                return self.argument(fact, place, is_announced=is_announced)
        reason, why = reason_of(step), named_in(step, place)
        if not facts and not why and place.assumes(statement):
            return [conclusion(statement, place, is_announced, Phrase("hypothesis"), follows=False)]
        is_plain_law = reason is not None and reason.kind is Kind.LAW and not reason.remarks and not why
        if reason and is_plain_law and is_announced and len(facts) == 1 and needs_argument(facts[0]):
            return self._by_law(reason, facts[0], place)
        lines = self._facts(facts, place)
        if reason is not None and reason.kind is not Kind.LOGIC:
            lines += remarks(reason, place)
            values = by_values(statement) if reason.kind is Kind.COMPUTATION else None
            why.append(values or means(reason))
        elif not lines and not why:
            why.append(Phrase(unsaid_grounds(step)))
        if is_announced and place.depth and not why and statement != FALSE:
            return lines  # they stand under the statement, and end where its argument does
        return [*lines, conclusion(statement, place, is_announced, listed(why) if why else None, bool(lines))]

    def _by_law(self, law: Reason, condition: Proof, place: Place) -> list[Line]:
        """The law comes first, so that the reader knows what its one long condition is for."""
        self._told.add(condition)
        binders, rest = opened(condition)
        enough = "By " + means(law) + ", it is enough to show " + generally(binders, rest.statement) + "."
        body = self.argument(rest, place.binding(binders), is_announced=True)
        return [Line(place, enough, condition.statement), *body]

    def _facts(self, wanted: Sequence[Proof], place: Place) -> list[Line]:
        facts = list(worth_telling(wanted, self._told))
        self._told.update(facts)
        lines = []
        for are_lemmas, run in groupby(facts, needs_argument):
            if are_lemmas:
                lines += [line for fact in run for line in self._lemma(fact, place)]
            else:
                lines += stating(list(run), place)
        return lines

    def _lemma(self, fact: Proof, place: Place) -> list[Line]:
        """One sentence, if all that it takes is routine."""
        binders, rest = opened(fact)
        if rest.statement == FALSE and binders and isinstance(denied := binders[-1], Assumption):
            binders, rest = binders[:-1], Intro(op("not", denied.statement), (denied,), rest)
        inner, core = place.binding(binders), essence(rest)
        claim = generally(binders, rest.statement)
        if is_flat(core):
            used = list(worth_telling([core], self._told))
            if used and all(is_routine(each) and not needs_argument(each) for each in used):
                names = [name for each in [core, *used] for name in named_in(each, inner)]
                why = [*dict.fromkeys(names), *all_means(used)]
                return [Line(place, "By " + listed(why) + ", " + claim + ".", fact.statement)]
        heading = Line(place, "We show " + claim + ".", fact.statement)
        return headed(heading, self.argument(rest, inner.deeper, is_announced=True))


def _inducted_on(step: Proof) -> Term | None:
    """An induction introduces its variable itself."""
    if isinstance(step, InBlocks):
        return step.var if step.invariant else None
    return step.reason.terms[0] if isinstance(step, Tactic) and is_induction(step) and step.reason.terms else None


def _is_same_equation(first: Term, second: Term) -> bool:
    match tidied(first), tidied(second):
        case Op("eq", these), Op("eq", those):
            return set(these) == set(those)
    return False


def _is_bound(binder: Var | Assumption) -> bool:
    """Whether it only says where a variable starts."""
    match binder:
        case Assumption(Op("le" | "lt", (Num(), Var()))):
            return True
    return False
