"""Why a claim has its verdict, for a person: its proof, its counterexample, or what was tried."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from lakatos.errors import InputError
from lakatos.knowledge.listing import described
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.results import Result, described_as, grounds
from lakatos.knowledge.store import Store, id_in
from lakatos.language.read.sources import read_source
from lakatos.language.show.outline import Sentence, unpacked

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
    told = sentences(store, record)
    words = [each.written(str, lambda formula: formula.text, lambda name: _cited(store, name)) for each in told]
    *definitions, statement = record.source.splitlines()
    heading = _HEADINGS[verdict] + (f" ({record.name})" if record.name else "")
    body = ["  " * each.depth + says for each, says in zip(told, words, strict=True)]
    if verdict == "proved":
        body = ["Proof.", *(f"  {line}" for line in body), "∎"]
    text = "\n".join([*definitions, f"{heading}. {statement}", "", *body])
    steps = [Said(says, _standing(each.claim, definitions)) for each, says in zip(told, words, strict=True)]
    return Explanation(identity, text, steps)


def sentences(store: Store, record: ClaimRecord) -> list[Sentence]:
    verdict = described(store, [record.id])[record.id].verdict
    if verdict == "proved":
        outline = store.outline(record.id)
        return unpacked(outline) if outline else [Sentence(0, _untold(store, record))]
    result = described_as(record.id, record.name, record.claim, verdict, record.evidence)
    said = _refutation(result) if verdict == "refuted" else _attempts(result, record)
    return [Sentence(0, words.replace("{", "{{").replace("}", "}}")) for words in said]


def _untold(store: Store, record: ClaimRecord) -> str:
    stored = store.proof(record.id)
    if stored is not None and stored.prover == "user":
        return "Its proof was supplied as Lean tactics, which `lakatos show` prints. Lean has checked it."
    return "Lean has checked a proof of which no account in words is stored; `lakatos explain` looks for one."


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


def _refutation(result: Result) -> list[str]:
    values = {**(result.counterexample or {}), **(result.inner or {})}
    point = ", ".join(f"{name} = {value}" for name, value in values.items())
    said = [f"Take {point}." + (" No smaller value will do." if result.least else "")] if point else []
    sides = [side if len(side) <= _LONGEST_VALUE else f"{side[:_LONGEST_VALUE]}..." for side in result.sides or ()]
    if result.undefined:
        mended = f" The hypothesis {result.guard} would rule that out." if result.guard else ""
        said.append(f"There the claim has no value: {result.undefined}.{mended}")
    elif len(sides) == 1:
        said.append(f"Then {result.relation} fails, as its argument is {sides[0]}.")
    elif sides:
        said.append(f"Then {result.relation} fails, as its sides are {' and '.join(sides)}.")
    else:
        said.append("There the claim fails." if point else "The claim fails.")
    return [*said, f"This is {grounds(result.checked_by, result.confirmed_by)}."]


def _attempts(result: Result, record: ClaimRecord) -> list[str]:
    if record.dropped:
        return [f"It was set aside and no proof was sought, as {record.dropped}."]
    said = [f"No counterexample was found ({result.searched})." if result.searched else "No search has been made."]
    if result.unmet:
        said.append("No point that was tried met the hypotheses, which may be contradictory.")
    said.append(f"No proof was found: {result.stopped}." if result.stopped else "No prover has tried it yet.")
    if result.stuck:
        said.append(f"The search for a proof stuck at {result.stuck}.")
    return [*said, f"Earlier, {result.withdrawn}."] if result.withdrawn else said
