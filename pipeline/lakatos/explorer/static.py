"""The explorer as files, which work from disk or from any static host."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from lakatos.errors import InputError
from lakatos.explorer.pages import Pages
from lakatos.knowledge.listing import Filter, count
from lakatos.knowledge.store import Store

_MARK = ".lakatos-site"
_PER_CLAIM = (f"claims/{'[0-9a-f]' * 12}.html", "rows/[0-9]*.js")


def write_site(store: Store, out: Path, progress: Callable[[str], None] = lambda _: None) -> int:
    """Into a folder that is new, empty or an earlier site. Returns the number of theorems."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file, and a site needs a folder")
    if out.exists() and not (out / _MARK).exists() and any(out.iterdir()):
        raise InputError(f"{out} holds files that are not a Lakatos site; choose a new or empty folder")
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARK).touch()
    pages = Pages(store)
    with store.database.transaction(write=False):  # one view throughout, so that no link leads nowhere
        files = {out / path: path for path in pages.paths()}
        for done, (file, path) in enumerate(files.items()):
            progress(f"writing the site: {done} of {len(files)} files")
            file.parent.mkdir(exist_ok=True)
            file.write_bytes(pages.read(path) or b"")
        for file in [file for pattern in _PER_CLAIM for file in out.glob(pattern) if file not in files]:
            file.unlink()
        return count(store, Filter("proved"))
