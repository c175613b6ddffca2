"""Where the files that ship with the package are: inside it in a wheel, beside `pipeline/` in a checkout."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

LEAN_PROJECT = _ROOT / "lean_project"
LEAN_TOOLCHAIN = _ROOT / "lean-toolchain"
CONJECTURES = _ROOT / "conjectures"


def cache_folder() -> Path:
    """Where what is made on this machine is kept. It may not exist yet, or be read-only."""
    chosen = os.environ.get("LAKATOS_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("lakatos", appauthor=False)


@contextmanager
def environment(**variables: str) -> Iterator[None]:
    """Sets variables of this process for a while, for a library that takes its settings in no other way."""
    before = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
