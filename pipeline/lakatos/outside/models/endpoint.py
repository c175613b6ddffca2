"""One chat completion from an OpenAI-compatible server, whose answer may be anything at all."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from lakatos.budget import Meter
from lakatos.errors import SetupError
from lakatos.outside.models.settings import KEY_VARIABLE, Model

Messages = Sequence[Mapping[str, str]]

_TRIES = 4
_FIRST_PAUSE = 0.5
_LONGEST_WAIT = 600.0
_CHARACTERS_A_TOKEN = 20
"""More than any text averages. Past it, the server has ignored the limit on its reply."""


class NoReplyError(Exception):
    """Says why. `billed` means that the server may have done the work all the same."""

    def __init__(self, reason: str, *, billed: bool = False) -> None:
        super().__init__(reason)
        self.billed = billed


@dataclass(frozen=True)
class Reply:
    text: str
    cut_off: bool
    tokens: int
    """Of prompt and reply, as the server counted them; 0 if it did not say."""


def require_client() -> None:
    if find_spec("openai") is None:
        raise SetupError("a model needs the `llm` extra: in the checkout, run `pip install '.[llm]'`")


def complete(model: Model, messages: Messages, seed: int, meter: Meter) -> Reply:
    """Rate limits and faults of the server are tried again, after the pause that it asks for or a doubling one.

    A wrong address, key or model name raises `SetupError`, since every later request would fail alike.
    """
    import openai

    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise SetupError(f"{KEY_VARIABLE} holds characters that no key has")
    request: dict[str, Any] = {"model": model.name, "messages": messages, "seed": seed}
    request["max_tokens"] = model.reply_tokens
    request["extra_headers"] = {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
    transport = openai.DefaultHttpxClient(follow_redirects=False)
    # The library's own retries would sleep past our deadline.
    with openai.OpenAI(base_url=model.endpoint, api_key=key or "none", max_retries=0, http_client=transport) as client:
        for attempt in range(1, _TRIES + 1):
            meter.check()
            pause = _FIRST_PAUSE * 2 ** (attempt - 1)
            try:
                seconds = min(meter.seconds_left, _LONGEST_WAIT)
                body = client.chat.completions.with_raw_response.create(**request, timeout=seconds).text
                return _reply(body, model, key)
            except openai.APITimeoutError:
                raise NoReplyError("the model did not reply in time", billed=True) from None
            except openai.APIConnectionError:
                if attempt == _TRIES - 1:
                    raise SetupError(f"cannot reach the model at {model.endpoint}") from None
                fault = "the model's server could not be reached"
            except openai.APIStatusError as error:
                status, said = error.status_code, " ".join(_plain(error.response.text, key).split())[:300]
                fault = f"the model's server answered {status}: {said}"
                if status in (401, 403, 404) or status < 400:
                    raise SetupError(f"{fault}\nCheck --endpoint, --model and {KEY_VARIABLE}.") from None
                if status == 400 and "max_completion_tokens" in said and "max_tokens" in request:
                    request["max_completion_tokens"], pause = request.pop("max_tokens"), 0
                elif (status < 500 and status not in (408, 409, 429)) or error.code == "insufficient_quota":
                    break
                with suppress(ValueError):
                    pause = max(pause, float(error.response.headers.get("retry-after", "")))
            if attempt == _TRIES or pause >= min(meter.seconds_left, _LONGEST_WAIT):
                break
            time.sleep(pause)
    raise NoReplyError(fault)


def _reply(body: str, model: Model, key: str) -> Reply:
    try:
        answer = json.loads(body)
        choice = answer["choices"][0]
        text, ending = choice["message"].get("content") or "", choice.get("finish_reason")
        tokens = (answer.get("usage") or {}).get("total_tokens")
        if not isinstance(text, str):
            raise TypeError
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NoReplyError("the model's server did not answer with a chat completion", billed=True) from None
    longest = _CHARACTERS_A_TOKEN * model.reply_tokens
    cut_off = ending in ("length", "content_filter") or len(text) > longest
    return Reply(_plain(text, key)[:longest], cut_off, tokens if isinstance(tokens, int) and 0 < tokens < 2**40 else 0)


def _plain(text: str, key: str) -> str:
    """Fit for a terminal and a file: with no control character, and without the key, which a server may echo."""
    text = "".join(c if c.isprintable() or c == "\n" else " " * c.isspace() for c in text.expandtabs(2))
    return text.replace(key, "[key]") if key else text
