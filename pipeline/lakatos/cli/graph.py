"""`graph`."""

from __future__ import annotations

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from lakatos.cli import options
from lakatos.cli.listing import line, print_claims
from lakatos.errors import InputError

if TYPE_CHECKING:
    from lakatos.knowledge.graph import Visit
    from lakatos.knowledge.store import Store


class _Question(NamedTuple):
    usage: str
    ids: tuple[int, ...]
    """How many it may take."""
    if_empty: str


_QUESTIONS = {
    "tree": _Question("tree ID", (1,), ""),
    "dependents": _Question("dependents ID", (1,), "nothing rests on it"),
    "path": _Question("path ID ID", (2,), "neither rests on the other"),
    "lemmas": _Question("lemmas", (0,), "no proof uses another theorem yet"),
    "order": _Question("order [ID]", (0, 1), "there are no theorems yet"),
}
_SCREENFUL = 60
_DEEPEST = 24
"""A tree is indented no further, and its depth is then written out."""


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("question", type=click.Choice(list(_QUESTIONS)), default="lemmas", metavar="[QUESTION]")
@click.argument("references", nargs=-1, metavar="[ID]...")
@click.option("--limit", type=click.IntRange(0, 2**62), metavar="N", help="The first N lines.  [default: a screenful]")
@click.option("--all", "everything", is_flag=True, help="No limit, as with --json.")
@options.workspace
@options.json
def graph(
    question: str, references: tuple[str, ...], limit: int | None, everything: bool, workspace: Path, json: bool
) -> None:
    """Ask which proof uses which.

    \b
    tree ID        all that a theorem rests on
    dependents ID  all that rests on it, nearest first
    path ID ID     a shortest chain of uses between two
    lemmas         the most used theorems (the default)
    order [ID]     a reading order: each theorem after those that it uses
    """
    from lakatos.knowledge.graph import count_dependents
    from lakatos.knowledge.listing import described
    from lakatos.knowledge.lookup import resolve
    from lakatos.knowledge.standing import screened

    asked = _QUESTIONS[question]
    if len(references) not in asked.ids:
        raise InputError(f"the question is asked as `lakatos graph {asked.usage}`")
    most = limit if limit is not None or everything or json else _SCREENFUL
    gc.disable()  # a large graph is many small objects and no garbage, and this process ends soon
    with screened(workspace) as store, store.database.transaction(write=False):
        identities = [resolve(store, each).id for each in references]
        answer = _answer(store, question, identities, most)
        steps = answer[:most]
        rest = "; --all shows the rest" if limit is None else ""
        if question == "dependents":
            rest = f" of {count_dependents(store, *identities)}{rest}"
        about = described(store, (step.id for step in steps))
    if json:
        for step in steps:
            options.print_json(about[step.id].as_json() | step._asdict())
        return
    lines = []
    for step in steps:
        claim, ending = about[step.id], "  (as above)" if step.repeated else ""
        lines.append(_lead(question, step, claim.dependents) + line(claim) + ending)
    print_claims([about[step.id] for step in steps], lines)
    if not answer:
        print(asked.if_empty, file=sys.stderr)
    elif len(steps) < len(answer):
        print(f"the first {len(steps)}{rest}", file=sys.stderr)


def _answer(store: Store, question: str, identities: list[str], most: int | None) -> list[Visit]:
    """It goes beyond `most` steps if there are more."""
    from lakatos.knowledge import graph

    limit = None if most is None else most + 1
    match question:
        case "tree":
            return graph.tree(store, *identities)
        case "dependents":
            return graph.dependents(store, identities[0], limit)
        case "path":
            return [graph.Visit(each, depth) for depth, each in enumerate(graph.path(store, *identities))]
        case "lemmas":
            return [graph.Visit(each, 0) for each in graph.most_used(store, limit)]
    return [graph.Visit(each, 0) for each in graph.reading_order(store, next(iter(identities), None), limit)]


def _lead(question: str, step: Visit, uses: int) -> str:
    match question:
        case "tree":
            return "  " * step.depth if step.depth <= _DEEPEST else "  " * _DEEPEST + f"[{step.depth}] "
        case "dependents":
            return f"{step.depth:3} up  "
        case "path":
            return "uses " if step.depth else "     "
        case "lemmas":
            return f"{uses:4} {'use ' if uses == 1 else 'uses'}  "
    return ""
