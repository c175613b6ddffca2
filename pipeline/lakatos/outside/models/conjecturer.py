"""A model as a conjecturer. Each line of its reply that reads as one claim is tested like any other conjecture."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from lakatos.budget import Meter
from lakatos.conjecture.protocol import Conjecture, Conjecturer, World
from lakatos.errors import InputError
from lakatos.outside.models import prompts
from lakatos.outside.models.client import Client, code_in, conversation
from lakatos.outside.models.settings import NAME
from lakatos.outside.views import Snapshot, world_view

_THEOREMS, _REFUTED = 20, 6
"""How many of each the model is shown."""
_LINES, _LONGEST_LINE = 30, 500
"""How much of its reply is read."""
_BULLET = re.compile(r"^(\d+[.)]|[-*])\s+")


def model_conjecturer(client: Client, meter: Meter) -> Conjecturer:
    return Conjecturer(NAME, partial(_conjectures, client, meter))


def _conjectures(client: Client, meter: Meter, world: World) -> Iterator[Conjecture]:
    snapshot, vocabulary = world_view(world)
    if (reply := client.ask(conversation(prompts.CONJECTURER, _task(snapshot)), meter)) is None:
        return
    text = reply.text.rpartition("\n")[0] if reply.cut_off else reply.text  # half a line may read as another claim
    for line in code_in(text).splitlines()[:_LINES]:
        claim = _BULLET.sub("", line.strip()).strip("`")
        if len(claim) <= _LONGEST_LINE:
            with suppress(InputError):
                yield Conjecture(vocabulary.read(claim), f"proposed by the model {client.model.name}")


def _task(snapshot: Snapshot) -> str:
    half, theorems = _THEOREMS // 2, snapshot.theorems
    refuted = [
        claim + "".join(f"  # {name} = {value}" for name, value in point.items())
        for claim, point in snapshot.refuted[-_REFUTED:]
    ]
    sections = {
        "Definitions": snapshot.definitions.splitlines(),
        "Known theorems": dict.fromkeys([*theorems[:half], *theorems[-half:]]),
        "False, with counterexamples": refuted,
    }
    shown = ["\n".join([f"{title}:", *lines]) for title, lines in sections.items() if lines]
    subject = ", ".join(snapshot.concepts) or "the integers"
    return "\n\n".join([*shown, f"Round {snapshot.round + 1}. Conjecture new theorems about {subject}."])
