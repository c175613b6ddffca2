"""An export replaces only what Lakatos wrote and nobody has changed since.

An export that is one file ends in a seal, the digest of the rest of it. A folder has a manifest of its files' digests.
"""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from lakatos.errors import InputError

_SEAL_PREFIX = "lakatos-export-"
BLANK_SEAL = _SEAL_PREFIX + "0" * 64
"""A format of one file puts this on its last line, where its readers ignore it."""
_SEAL = re.compile(_SEAL_PREFIX.encode() + b"[0-9a-f]{64}(?=.{0,16}\n\\Z)")
_MANIFEST = ".lakatos-files"
_MOST_NAMED = 5


def sealed(text: str) -> str:
    before, blank, after = text.rpartition(BLANK_SEAL)
    assert blank, "the format has no place for a seal"
    return before + _SEAL_PREFIX + _digest((before + after).encode()) + after


def write_file(out: Path, text: str) -> None:
    """`text` is sealed."""
    if out.is_dir():
        raise InputError(f"{out} is a folder, and this format is one file")
    if out.is_file() and out.stat().st_size > 0 and not _seal_holds(out.read_bytes()):
        raise _refusal([out])
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(text.encode())


def _seal_holds(content: bytes) -> bool:
    seal = _SEAL.search(content)
    if seal is None:
        return False
    rest = content[: seal.start()] + content[seal.end() :]
    return seal[0].decode() == _SEAL_PREFIX + _digest(rest)


def check_folder(out: Path) -> None:
    """It must be new, empty or an earlier export."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, and this format is a folder")
    if out.exists() and not (out / _MANIFEST).is_file() and any(out.iterdir()):
        raise InputError(f"{out} holds files that Lakatos has no record of writing. Choose a new or empty folder.")


@contextmanager
def writing_folder(out: Path, paths: Iterable[str]) -> Iterator[Callable[[str, bytes], None]]:
    """Gives a function that writes each of `paths`, unless one of them holds something of the user's.

    In the end the earlier export's other files are removed, if they are as we left them.
    """
    check_folder(out)
    earlier, wanted = _recorded(out), set(paths)
    if taken := [out / path for path in sorted(wanted) if not _is_expendable(out, path, earlier[path])]:
        raise _refusal(taken)
    out.mkdir(parents=True, exist_ok=True)
    lines = []
    with (out / _MANIFEST).open("a", encoding="utf-8") as manifest:

        def write(path: str, content: bytes) -> None:
            assert path in wanted, path
            lines.append(f"{_digest(content)}  {path}\n")
            manifest.write(lines[-1])
            manifest.flush()  # first, so that if we are interrupted both the old file and the new are known for ours
            write_if_changed(out / path, content)

        yield write
    for path in earlier.keys() - wanted:
        if (out / path).is_file() and _is_expendable(out, path, earlier[path]):
            (out / path).unlink()
    (out / _MANIFEST).write_text("".join(lines), encoding="utf-8")


def write_folder(out: Path, files: Mapping[str, bytes]) -> None:
    with writing_folder(out, files) as write:
        for path, content in files.items():
            write(path, content)


def write_if_changed(file: Path, content: bytes) -> None:
    if not file.is_file() or file.read_bytes() != content:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


def _recorded(out: Path) -> defaultdict[str, set[str]]:
    """The digests that we have written at each path. The manifest is in the format of `sha256sum`."""
    digests = defaultdict[str, set[str]](set)
    if (out / _MANIFEST).is_file():
        text = (out / _MANIFEST).read_text(encoding="utf-8", errors="replace")
        for digest, path in re.findall(r"(?m)^([0-9a-f]{64})  ([\w./-]+)$", text):
            digests[path].add(digest)
    return digests


def _is_expendable(out: Path, path: str, digests: set[str]) -> bool:
    file = out / path
    if file.is_symlink() or not file.resolve().is_relative_to(out.resolve()):
        return False
    if not file.exists():
        return True
    return file.is_file() and _digest(file.read_bytes()) in digests


def _refusal(files: list[Path]) -> InputError:
    named = [str(file) for file in files[:_MOST_NAMED]]
    if len(files) > _MOST_NAMED:
        named.append(f"and {len(files) - _MOST_NAMED} more")
    listing = "".join(f"\n  {line}" for line in named)
    return InputError(
        f"nothing was written, since this would be lost, and it is not an export as Lakatos left it:{listing}\n"
        "Move or delete it, or choose another --out."
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
