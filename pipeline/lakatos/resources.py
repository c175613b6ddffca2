"""Where the files that ship with the package are: inside it in a wheel, beside `pipeline/` in a checkout."""

import os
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
