"""`list`, `show`, `name` and `forget`."""

from __future__ import annotations

import sys
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lakatos.cli import options
from lakatos.cli.display import badge, titled
from lakatos.knowledge.history import at, told
from lakatos.phrases import counted

if TYPE_CHECKING:
    from lakatos.knowledge.listing import Listed

_SCREENFUL = {"proved": 30, "open": 10, "refuted": 10}
_MOST_RELATED = 30


@click.command("list")
@click.option("--verdict", metavar="WORD", help="Only the proved, open or refuted ones.")
@click.option("--concept", metavar="NAME", help="Only those about this function, such as fib.")
@click.option("--text", metavar="TEXT", help="Only those with this in their formula or name.")
@click.option("--limit", type=int, metavar="N", help="The best N of each verdict.  [default: a screenful]")
@click.option("--all", "everything", is_flag=True, help="No limit, and corollaries too, as with --json.")
@click.option("--dropped", is_flag=True, help="What the critic set aside, and why.")
@options.workspace
@options.json
def list_claims(
    verdict: str | None,
    concept: str | None,
    text: str | None,
    limit: int | None,
    everything: bool,
    dropped: bool,
    workspace: Path,
    json: bool,
) -> None:
    """List the theorems, best first, and then the open and the refuted claims."""
    from lakatos.knowledge.listing import VERDICTS, Filter, concept_names, count, listed
    from lakatos.knowledge.standing import screened

    whole = everything or json
    wanted = Filter(verdict, concept, text, dropped, folded=not (whole or text or concept or dropped))
    with screened(workspace) as store, store.database.transaction(write=False):
        claims: list[Listed] = []
        totals = {}
        for each in [verdict] if verdict else VERDICTS:
            most = limit if limit is not None or whole else _SCREENFUL["proved" if verdict else each]
            claims += listed(store, replace(wanted, verdict=each), most)
            totals[each] = count(store, replace(wanted, verdict=each, folded=False))
        if concept and not claims and concept not in (names := concept_names(store)):
            print(f"No claim is about `{concept}`. The concepts here: {', '.join(names) or 'none'}.", file=sys.stderr)
    if json:
        for claim in claims:
            options.print_json(claim.as_json())
        return
    print_claims(claims, [line(claim) for claim in claims])
    shown = Counter[str](claim.verdict for claim in claims)
    counts = []
    for each, total in totals.items():
        if total:
            counts.append(f"{shown[each]} of {total} {each}" if shown[each] < total else f"{total} {each}")
    rest = "; --all shows the rest" if len(claims) < sum(totals.values()) and limit is None else ""
    print((", ".join(counts) or "nothing to list") + rest, file=sys.stderr)


def line(claim: Listed) -> str:
    """A claim in one line, with all that qualifies its verdict."""
    notes = []
    if claim.vacuous:
        notes.append("vacuous")
    if claim.counterexample:
        notes.append(f"false{at(claim.counterexample)}")
    if claim.kind == "lemma":
        notes.append("lemma")
    if claim.corollaries:
        notes.append(f"+{counted(claim.corollaries, 'corollary', 'corollaries')}")
    if claim.dropped:
        notes.append(f"dropped: {claim.dropped}")
    said = f"  [{'; '.join(notes)}]" if notes else ""
    return f"{claim.id}  {badge(claim.verdict)} {titled(claim.name, claim.claim)}{said}"


def print_claims(claims: Sequence[Listed], lines: Sequence[str]) -> None:
    """Definitions follow once, at the end. Those of a name with two meanings stand beside each claim."""
    blocks = {text: _by_name(text) for text in dict.fromkeys(claim.definitions for claim in claims)}
    meanings = dict.fromkeys(pair for block in blocks.values() for pair in block.items())
    uses = Counter(name for name, _ in meanings)
    for claim, text in zip(claims, lines, strict=True):
        own = [meaning for name, meaning in blocks[claim.definitions].items() if uses[name] > 1]
        print(f"{text}  where {'; '.join(own)}" if own else text)
    if shared := [meaning for name, meaning in meanings if uses[name] == 1]:
        print("", *shared, sep="\n")
    sys.stdout.flush()


def _by_name(definitions: str) -> dict[str, str]:
    equations: dict[str, list[str]] = {}
    for equation in definitions.splitlines():
        equations.setdefault(equation.partition("(")[0], []).append(equation)
    return {name: "; ".join(lines) for name, lines in equations.items()}


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("reference", metavar="ID")
@options.workspace
@options.json
def show(reference: str, workspace: Path, json: bool) -> None:
    """Show a claim with its Lean proof, its place in the graph, and its evidence.

    ID is an id or its first digits, a name, a Lean name, or the formula itself.
    """
    from lakatos.knowledge.dossier import dossier
    from lakatos.knowledge.listing import described
    from lakatos.knowledge.lookup import resolve
    from lakatos.knowledge.standing import screened

    with screened(workspace) as store, store.database.transaction(write=False):
        found = dossier(store, resolve(store, reference).id)
        if json:
            options.print_json(found.as_json())
            return

        def related(identities: Sequence[str]) -> list[str]:
            rest = len(identities) - _MOST_RELATED
            lines = [line(each) for each in described(store, identities[:_MOST_RELATED]).values()]
            return [*lines, f"and {rest} more, which --json gives"] if rest > 0 else lines

        axioms = [f"axioms: {', '.join(found.axioms) or 'none'}"] if found.lean else []
        sections = {
            "Evidence": [*found.evidence, *axioms],
            "Definitions": found.definitions.splitlines(),
            "Rank": [f"merit {found.merit:g}: {'; '.join(found.reasons)}"] if found.reasons else [],
            "Lean": (found.lean or "").splitlines(),
            "Uses": related(found.depends_on),
            "Library lemmas": textwrap.wrap(", ".join(found.library), 100),
            "Used by": related(found.used_by),
            "Corollary of": related([found.parent] if found.parent else []),
            "Corollaries": related(found.corollary_ids),
            "History": [f"{each['timestamp'][:19]}  {each['agent_id']} {told(each)}" for each in found.history],
        }
    print(line(found))
    for title, lines in sections.items():
        if lines:
            print(f"\n{title}", *lines, sep="\n  ")


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("reference", metavar="ID")
@click.argument("name")
@options.workspace
@options.json
def name(reference: str, name: str, workspace: Path, json: bool) -> None:
    """Give a claim a name, which then serves as its id."""
    from lakatos.knowledge.listing import described
    from lakatos.knowledge.lookup import name_claim
    from lakatos.knowledge.standing import screened

    with screened(workspace) as store:
        (named,) = described(store, [name_claim(store, reference, name).id]).values()
    if json:
        options.print_json(named.as_json())
    else:
        print(line(named))


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("reference", metavar="ID")
@options.workspace
@options.json
def forget(reference: str, workspace: Path, json: bool) -> None:
    """Remove a claim, unless a proof cites it."""
    from lakatos.api import recalling

    forgotten = recalling.forget(workspace, reference)
    if json:
        options.print_json(forgotten.as_json())
    else:
        print(f"Forgotten: {line(forgotten)}")
