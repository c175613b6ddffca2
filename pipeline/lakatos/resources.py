"""Where the files that ship with the package are: inside it in a wheel, beside `pipeline/` in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

LEAN_PROJECT = _ROOT / "lean_project"
LEAN_TOOLCHAIN = _ROOT / "lean-toolchain"
CONJECTURES = _ROOT / "conjectures"
