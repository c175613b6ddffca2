"""Asking a model within a token budget. Each reply is recorded, and the same request is never made twice."""

from __future__ import annotations

import hashlib
import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from lakatos.budget import Meter
from lakatos.errors import SetupError
from lakatos.outside.models.endpoint import ABSURD_COUNT, Messages, NoReplyError, Reply, complete
from lakatos.outside.models.settings import Model

_FRAMING = 32
"""Tokens that a chat template may add to a message."""


class Client:
    """A replayed reply is charged as it was the first time, so that a replay stops where its run did."""

    def __init__(self, model: Model, seed: int) -> None:
        assert model.replies is not None, "see `settings.prepared`"
        self.model, self._folder = model, Path(model.replies)
        self._seed, self._asked = seed, 0
        self.spent = 0
        self.silence: str | None = None
        """Why the last request got no reply."""

    def ask(self, messages: Messages, meter: Meter) -> Reply | None:
        """No request is made unless the budget covers the worst case: a token for each byte, and the longest reply."""
        model, seed = self.model, (self._seed * 1_000 + self._asked) % 2**31
        self._asked += 1
        most = sum(len(message["content"].encode()) + _FRAMING for message in messages) + model.reply_tokens
        request = {"model": model.name, "messages": messages, "seed": seed, "reply_tokens": model.reply_tokens}
        path = self._folder / f"{hashlib.sha256(json.dumps(request).encode()).hexdigest()[:32]}.json"
        if self.spent + most > model.tokens:
            self.silence = "the token budget was spent"
            return None
        try:
            if (reply := _recorded(path)) is None:
                if model.endpoint is None:
                    raise NoReplyError("none was recorded for this request, and there is no endpoint to ask")
                reply = complete(model, messages, seed, meter)
                if _is_cut_to_nothing(reply):
                    raise NoReplyError(
                        f"it reached its {model.reply_tokens} tokens before it had said anything; raise --reply-tokens",
                        billed=True,
                    )
                reply = replace(reply, tokens=reply.tokens or most)
                _record(path, request, reply)
        except NoReplyError as error:
            if error.billed:
                self.spent += most
            self.silence = str(error)
            return None
        self.spent, self.silence = self.spent + reply.tokens, None
        return reply


def _is_cut_to_nothing(reply: Reply) -> bool:
    return reply.cut_off and not aloud(reply.text).strip()


def _recorded(path: Path) -> Reply | None:
    """A damaged record is as good as none."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        match json.loads(path.read_bytes())["reply"]:
            case {"text": str(text), "cut_off": bool(cut_off), "tokens": int(tokens)} if 0 < tokens < ABSURD_COUNT:
                reply = Reply(text, cut_off, tokens)
                if text.replace("\n", "").isprintable() and not _is_cut_to_nothing(reply):
                    return reply
    return None


def _record(path: Path, request: dict[str, Any], reply: Reply) -> None:
    partial = path.with_suffix(f".{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        record = json.dumps({"request": request, "reply": asdict(reply)}, ensure_ascii=False, indent=1)
        partial.write_text(record, encoding="utf-8")
        partial.replace(path)
    except OSError as error:
        raise SetupError(f"cannot record the model's reply in {path.parent}: {error.strerror}") from error


def conversation(instructions: str, task: str, *repair: str) -> Messages:
    """`repair` is the last reply and what was wrong with it. Earlier ones are left out, to keep the prompt short."""
    roles = "system", "user", "assistant", "user"
    return [{"role": role, "content": text} for role, text in zip(roles, (instructions, task, *repair), strict=False)]


def aloud(text: str) -> str:
    """A reply without the thinking that some models put first."""
    return re.sub(r"(?s)\A.*</think>|<think>.*", "", text)


def code_in(text: str) -> str:
    """The last fenced block of a reply or, with none, all of it."""
    said = aloud(text)
    blocks: list[str] = re.findall(r"(?s)```[^\n`]*\n(.*?)(?:```|\Z)", said)
    return blocks[-1] if blocks else said
