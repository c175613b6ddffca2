"""Why a claim has its verdict, for a person: its proof, its counterexample, or what was tried."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from lakatos.errors import InputError
from lakatos.kernel.terms import Term
from lakatos.knowledge.listing import described
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.results import Result, described_as, grounds
from lakatos.knowledge.store import Store, id_in
from lakatos.knowledge.traces import traces
from lakatos.language.read.sources import read_source
from lakatos.language.sequent import Sequent
from lakatos.language.show.outline import Formula, Sentence, TableRow, as_words, unpacked
from lakatos.phrases import assigned, clipped

_HEADINGS = {"proved": "Theorem", "refuted": "False", "open": "Open"}
_LONGEST_VALUE = 60


@dataclass(frozen=True)
class Said:
    says: str
    claim: str | None
    """What the step establishes, closed, with the hypotheses in force. It reads after the theorem's definitions."""


@dataclass(frozen=True)
class Explanation:
    """Its fields are those of `explain --json`."""

    id: str
    text: str
    steps: Sequence[Said]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def explanation(store: Store, identity: str) -> Explanation:
    record, verdict = store.claim(identity), described(store, [identity])[identity].verdict
    *definitions, statement = record.source.splitlines()
    steps, body = [], []
    for sentence in sentences(store, record):
        words = sentence.written(str, lambda formula: formula.text, lambda name: _cited(store, name))
        says = "\n".join([words, *_tabulated(sentence.table)])
        steps.append(Said(says, _standing(sentence.claim, definitions)))
        body += ["  " * sentence.depth + line for line in says.splitlines()]
    if verdict == "proved":
        body = ["Proof.", *(f"  {line}" for line in body), "∎"]
    heading = _HEADINGS[verdict] + (f" ({record.name})" if record.name else "")
    return Explanation(identity, "\n".join([*definitions, f"{heading}. {statement}", "", *body]), steps)


def sentences(store: Store, record: ClaimRecord) -> list[Sentence]:
    verdict = described(store, [record.id])[record.id].verdict
    if verdict == "proved":
        outline = store.outline(record.id)
        return unpacked(outline) if outline else [Sentence(0, _untold(store, record))]
    result = described_as(record.id, record.name, record.claim, verdict, record.evidence)
    if verdict == "refuted":
        return list(_refutation(result, store.readable(record.id)))
    return list(_attempts(store, result, record))


def _tabulated(table: Sequence[TableRow]) -> Iterator[str]:
    heading = max((len(row.heading.text) for row in table), default=0)
    width = max((len(value) for row in table for value in row.values), default=0)
    for row in table:
        yield f"  {row.heading.text:{heading}} | " + " ".join(value.rjust(width) for value in row.values)


def _untold(store: Store, record: ClaimRecord) -> str:
    stored = store.proof(record.id)
    if stored is not None and stored.prover == "user":
        return "Its proof was supplied as Lean tactics, which the command show prints. Lean has checked it."
    return "Lean has checked a proof of which no account in words is stored; the command explain looks for one."


def _cited(store: Store, lean_name: str) -> str:
    record = store.find(id_in(lean_name))
    if record is None:
        return "an earlier theorem"
    return f"theorem {record.name or record.id[:6]} ({record.claim})"


def _standing(claim: str | None, definitions: Sequence[str]) -> str | None:
    """Lean's functions have values everywhere. A step that leans on one outside its domain is no claim of ours."""
    from lakatos.refute.search import glance

    if claim is None:
        return None
    try:
        formula = read_source("\n".join([*definitions, claim]))
    except InputError:
        return None
    return claim if glance(formula).counterexample is None else None


def _sentence(words: str, *formulas: str, claim: Term | None = None) -> Sentence:
    """The formulas are statements in the leading variables of the claim, if there is one, and else closed."""
    variables = Sequent.of(claim).variables if claim else ()
    opening = "".join(f"forall {var.name}: {var.sort}, " for var in variables)
    return Sentence(0, words, tuple(Formula(text, opening + text, len(variables), True) for text in formulas))


def _refutation(result: Result, claim: Term | None) -> Iterator[Sentence]:
    values = {**(result.counterexample or {}), **(result.inner or {})}
    if values:
        places = ", ".join(f"{{{place}}}" for place in range(len(values)))
        point = (assigned([each]) for each in values.items())
        yield _sentence(f"Take {places}." + (" No smaller value will do." if result.least else ""), *point, claim=claim)
    sides = [clipped(side, _LONGEST_VALUE) for side in result.sides or ()]
    if result.undefined:
        yield _sentence(f"There the claim has no value: {as_words(result.undefined)}.")
        if result.guard:
            yield _sentence("The hypothesis {0} would rule that out.", result.guard, claim=claim)
    elif sides and result.relation:
        parts = "its argument is" if len(sides) == 1 else "its sides are"
        yield _sentence(f"Then {{0}} fails, as {parts} {as_words(' and '.join(sides))}.", result.relation, claim=claim)
    else:
        yield _sentence("There the claim fails." if values else "The claim fails.")
    yield _sentence(f"This is {grounds(result.checked_by, result.confirmed_by)}.")


def _attempts(store: Store, result: Result, record: ClaimRecord) -> Iterator[Sentence]:
    if record.dropped:
        yield _sentence(f"It was set aside and no proof was sought, as {as_words(record.dropped)}.")
        return
    said = [f"No counterexample was found ({result.searched})." if result.searched else "No search has been made."]
    if result.unmet:
        said.append("No point that was tried met the hypotheses, which may be contradictory.")
    failures = traces(store, output_link=record.id, action_type="attempt", status="failed")
    provers = ", ".join(dict.fromkeys(trace.agent_id.partition(":")[2] for trace in failures))
    if result.stopped:
        said.append(f"No proof was found{f' (tried: {provers})' if provers else ''}: {result.stopped}.")
    else:
        said.append("No prover has tried it yet.")
    yield from (_sentence(as_words(words)) for words in said)
    if result.stuck:
        yield _sentence("One attempt needed the lemma {0}, and could not prove it.", result.stuck)
    if result.withdrawn:
        yield _sentence(f"Earlier, {as_words(result.withdrawn)}.")
