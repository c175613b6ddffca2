"""The one way from a user's bytes to text: UTF-8, or what a byte-order mark says. The mark is dropped."""

from __future__ import annotations

import os
from typing import BinaryIO

import webencodings

from lakatos.errors import InputError
from lakatos.language.read import limits
from lakatos.language.read.source import Source


def text_of(path: str | os.PathLike[str], *, most: int = limits.FILE_BYTES, any_code_page: bool = False) -> str:
    """`any_code_page` is for a file in which only ASCII matters. A byte that is not UTF-8 then becomes U+FFFD."""
    name = os.fspath(path)
    try:
        with open(path, "rb") as file:
            return text_from(file, name, most=most, any_code_page=any_code_page)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {name}: {getattr(error, 'strerror', None) or error}") from None


def text_from(stream: BinaryIO, name: str, *, most: int = limits.FILE_BYTES, any_code_page: bool = False) -> str:
    content = stream.read(most + 1)
    if len(content) > most:
        raise too_long(name, most)
    try:
        return _decoded(content, "replace" if any_code_page else "strict")
    except UnicodeDecodeError:
        shown = _decoded(content, "replace")
        start = shown.index("\ufffd")
        raise Source(shown, name).error(
            start, start + 1, "this is not UTF-8 text", "Save the file with the encoding UTF-8."
        ) from None


def too_long(name: str, most: int = limits.FILE_BYTES) -> InputError:
    return InputError(f"{name} is larger than {most // 10**6} MB. Split it into several files.")


def _decoded(content: bytes, errors: str) -> str:
    text: str = webencodings.decode(content, "utf-8", errors)[0]
    return text
