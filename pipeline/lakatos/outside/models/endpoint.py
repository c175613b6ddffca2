"""One chat completion from an OpenAI-compatible server, whose answer may be anything at all.

The request is plain HTTP. OpenAI's own library would add headers and keys from the user's `OPENAI_*` variables.
"""

from __future__ import annotations

import ipaddress
import json
import os
import re
import socket
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from lakatos.budget import Meter
from lakatos.errors import SetupError
from lakatos.outside.models.settings import FAULT, KEY_VARIABLE, Model

if TYPE_CHECKING:
    import httpx2

Messages = Sequence[Mapping[str, str]]

ABSURD_COUNT = 2**40
"""Of tokens. A server that reports so many has not counted."""
_TRIES = 4
_FIRST_PAUSE = 0.5
_LONGEST_WAIT = 600.0
_LONGEST_COMPLAINT = 300
_CHARACTERS_A_TOKEN = 20
"""More than any text averages. Past it, the server has ignored the limit on its reply."""
_WHOLE = ("stop", "eos", "eos_token", "end_turn", "stop_sequence")
_CUT_OFF = ("length", "max_tokens", "model_length")
"""What servers give as the `finish_reason`. After any other, we cannot tell how much of the reply we have."""
_GATEWAY_GAVE_UP = (504, 524)
"""The model behind the gateway works on, and is paid for."""


class NoReplyError(Exception):
    """Says what the model did. `billed` means that the server may have done the work all the same."""

    def __init__(self, deed: str, *, billed: bool = False) -> None:
        super().__init__(f"{FAULT}: {deed}")
        self.billed = billed


@dataclass(frozen=True)
class Reply:
    text: str
    cut_off: bool
    tokens: int
    """Of prompt and reply, as the server counted them; 0 if it did not say."""


def complete(model: Model, messages: Messages, seed: int, meter: Meter) -> Reply:
    """Rate limits and faults of the server are tried again, after the pause that it asks for or a doubling one.

    A wrong address, key or model name raises `SetupError`, since every later request would fail alike.
    """
    assert model.endpoint is not None
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise SetupError(f"{KEY_VARIABLE} holds characters that no key has")
    request = {"model": model.name, "messages": messages, "seed": seed, "max_tokens": model.reply_tokens}
    with _connection(model.endpoint, key) as connection:
        for attempt in range(1, _TRIES + 1):
            pause = _FIRST_PAUSE * 2 ** (attempt - 1)
            response = _post(connection, request, meter)
            while response is not None and _adapt(request, response):
                response = _post(connection, request, meter)
            if response is None:
                if attempt == _TRIES - 1:
                    raise SetupError(f"cannot reach the model at {model.endpoint}")
                fault = "its server could not be reached"
            elif response.is_success:
                return _reply(response.text, model, key)
            else:
                fault = _passing_fault(response, key)
                with suppress(ValueError):
                    pause = max(pause, float(response.headers.get("retry-after", "")))
            if attempt == _TRIES or pause >= min(meter.seconds_left, _LONGEST_WAIT):
                break
            time.sleep(pause)
    raise NoReplyError(fault)


def _connection(endpoint: str, key: str) -> httpx2.Client:
    """It follows no redirection. Given a transport, it uses none of the proxies that the environment names."""
    import httpx2

    direct = is_this_machine(urlsplit(endpoint).hostname or "")
    try:
        return httpx2.Client(
            base_url=endpoint,
            headers={"Authorization": f"Bearer {key or 'none'}"},
            transport=httpx2.HTTPTransport() if direct else None,
        )
    except (httpx2.InvalidURL, ImportError, OSError, ValueError) as error:  # its message may hold a proxy's password
        raise SetupError(
            f"cannot prepare a connection to the model ({type(error).__name__}); check --endpoint, and the variables"
            " that name proxies and certificates"
        ) from None


def is_this_machine(host: str) -> bool:
    if host.rstrip(".").rpartition(".")[2] == "localhost":
        return True
    try:
        addresses = [ipaddress.ip_address(found[4][0]) for found in socket.getaddrinfo(host, None)]
    except (OSError, ValueError):  # behind a proxy, outside names may not resolve
        return False
    plain = [getattr(address, "ipv4_mapped", None) or address for address in addresses]
    return any(address.is_loopback or address.is_unspecified for address in plain)


def _post(connection: httpx2.Client, request: Mapping[str, Any], meter: Meter) -> httpx2.Response | None:
    """`None` if the request never left."""
    import httpx2

    meter.check()
    try:
        return connection.post("chat/completions", json=request, timeout=min(meter.seconds_left, _LONGEST_WAIT))
    except (httpx2.ConnectError, httpx2.ProxyError):
        return None
    except httpx2.TimeoutException:
        raise NoReplyError("it did not answer in time", billed=True) from None
    except httpx2.RequestError:
        raise NoReplyError("its server broke the connection off", billed=True) from None


def _adapt(request: dict[str, Any], response: httpx2.Response) -> bool:
    """Whether the server has refused a field that the request now does without."""
    if response.status_code not in (400, 422):
        return False
    if "max_tokens" in request and "max_completion_tokens" in response.text:
        request["max_completion_tokens"] = request.pop("max_tokens")
        return True
    if "seed" in request and "seed" in response.text.lower():
        del request["seed"]
        return True
    return False


def _passing_fault(response: httpx2.Response, key: str) -> str:
    """What the server said, if another try may go better. Any other fault is raised."""
    status = response.status_code
    fault = f"its server answered {status}: {_quoted(response.text, key)}"
    if status in (401, 403, 404) or status < 400:
        raise SetupError(f"{FAULT}: {fault}\nCheck --endpoint, --model and {KEY_VARIABLE}.")
    if status in _GATEWAY_GAVE_UP:
        raise NoReplyError(fault, billed=True)
    if (status < 500 and status not in (408, 409, 429)) or "insufficient_quota" in response.text:
        raise NoReplyError(fault)
    return fault


def _reply(body: str, model: Model, key: str) -> Reply:
    try:
        answer = json.loads(body)
        choice, usage = answer["choices"][0], answer.get("usage") or {}
        text, ending = choice["message"].get("content") or "", choice.get("finish_reason")
        tokens, written = _count(usage.get("total_tokens")), _count(usage.get("completion_tokens"))
        if not isinstance(text, str):
            raise TypeError
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NoReplyError("its server did not answer with a chat completion", billed=True) from None
    if ending not in _WHOLE + _CUT_OFF:
        said = _quoted(json.dumps(ending), key)
        raise NoReplyError(f"its reply may not be whole, since its finish_reason is {said}", billed=True)
    longest = _CHARACTERS_A_TOKEN * model.reply_tokens
    cut_off = ending in _CUT_OFF or written == model.reply_tokens or len(text) > longest
    return Reply(_plain(text, key)[:longest], cut_off, tokens)


def _count(reported: object) -> int:
    return reported if isinstance(reported, int) and 0 < reported < ABSURD_COUNT else 0


def _quoted(text: str, key: str) -> str:
    return " ".join(_plain(text, key).split())[:_LONGEST_COMPLAINT]


def _plain(text: str, key: str) -> str:
    """Fit for a terminal and a file: with no control character, and without the key, which a server may echo."""
    spaced = re.sub(r"[^\S\n]", " ", text.expandtabs(2))
    text = "".join(each for each in spaced if each.isprintable() or each == "\n")
    return text.replace(key, "[key]") if key else text
