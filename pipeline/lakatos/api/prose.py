"""`prove --prose` and `solve --prose`: a model reads the problem first."""

from __future__ import annotations

from dataclasses import asdict, replace
from pathlib import Path

from lakatos.agents.board import Board
from lakatos.api.inputs import Source
from lakatos.errors import InputError
from lakatos.knowledge.reading import Reading
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.language.read.files import text_of
from lakatos.outside.models.client import Client
from lakatos.outside.models.reader import read_prose
from lakatos.outside.models.settings import Model, prepared


def read(
    folder: Path, prose: Source, model: Model | None, *, problem: bool = False, seed: int = 0
) -> tuple[Reading, Model]:
    """The reading, and the model with what is left of its budget."""
    if model is None:
        raise InputError("prose is read by a model: choose one with --model and --endpoint")
    text = prose if isinstance(prose, str) else text_of(prose)
    client = Client(prepared(model, folder), seed)
    with Store(folder, create=True) as store:
        reading = read_prose(text, client, problem=problem)
        with store.database.transaction():
            board = Board(store, "read")
            board.post(Role.USER, "reading", "proposed", **asdict(reading), tokens=client.spent)
        board.finish()
    return reading, replace(model, tokens=max(0, model.tokens - client.spent))
