"""The explorer as files, which work from disk or from any static host."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from lakatos.explorer.pages import Pages
from lakatos.knowledge.listing import Filter, count
from lakatos.knowledge.overwriting import writing_folder
from lakatos.knowledge.store import Store


def write_site(store: Store, out: Path, progress: Callable[[str], None] = lambda _: None) -> int:
    """Into a folder that is new, empty or an earlier site. Returns the number of theorems."""
    pages = Pages(store)
    with store.database.transaction(write=False):  # one view throughout, so that no link leads nowhere
        paths = list(pages.paths())
        with writing_folder(out, paths) as write:
            for done, path in enumerate(paths):
                progress(f"writing the site: {done} of {len(paths)} files")
                write(path, pages.read(path) or b"")
        return count(store, Filter("proved"))
