"""Which language model a run may ask, and for how much."""

from __future__ import annotations

import os
from dataclasses import KW_ONLY, dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from lakatos.errors import InputError, SetupError

NAME = "model"
"""What the prover and the conjecturer are called."""
FAULT = "the model gave no reply"
"""How each account of a failed request begins."""
KEY_VARIABLE = "LAKATOS_API_KEY"
"""No other variable is read, so a key that is meant for one service is never sent to another."""


@dataclass(frozen=True)
class Model:
    """A model behind an OpenAI-compatible `endpoint`. With none, only recorded replies are used.

    `tokens` is the budget of one call, prompts included, and `reply_tokens` the longest reply. Replies are recorded in
    the folder `replies`, by default within the workspace. A key is taken from the variable `LAKATOS_API_KEY`.
    """

    name: str
    endpoint: str | None = None
    _: KW_ONLY
    tokens: int = 200_000
    reply_tokens: int = 1_000
    replies: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        if not self.name.strip() or not self.name.isprintable():
            raise InputError("a model needs a name, as its endpoint knows it")
        if self.tokens < 0 or self.reply_tokens < 1:
            raise InputError("a number of tokens must be positive")
        if self.endpoint is not None:
            _check_endpoint(self.endpoint)


def _check_endpoint(endpoint: str) -> None:
    """The address is never repeated in a message, in case it holds a secret."""
    try:
        parts = urlsplit(endpoint)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and endpoint.isprintable()
    except ValueError:
        sound = False
    if not sound:
        raise InputError("the endpoint must be an address such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query:
        raise InputError(f"the endpoint may hold no password or query; put the key in {KEY_VARIABLE}")


def prepared(model: Model, workspace: Path) -> Model:
    """With its folder of replies settled, and after checking that it has a way to answer."""
    replies = Path(model.replies or workspace / "replies").absolute()
    if model.endpoint is not None:
        if find_spec("httpx2") is None:
            raise SetupError("a model needs the `llm` extra: in the checkout, run `pip install '.[llm]'`")
    elif not replies.is_dir():
        raise InputError(f"say where the model is with --endpoint: there are no recorded replies in {replies}")
    return replace(model, replies=replies)
