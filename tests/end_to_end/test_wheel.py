"""The wheel holds all that the product needs away from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from commands import lakatos, objects

pytestmark = pytest.mark.extras


def test_the_wheel_discovers_proves_and_exports_outside_the_checkout(tmp_path):
    checkout, installed = Path(__file__).parents[2], tmp_path / "bibliothèque de Python"
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, checkout], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "pip", "install", "--no-deps", "--target", installed, wheel], check=True)
    away = {"env": {"PYTHONPATH": str(installed)}, "cwd": tmp_path}
    asked = [sys.executable, "-c", "from lakatos.resources import LEAN_PROJECT; print(ascii(str(LEAN_PROJECT)))"]
    shipped = installed / "lakatos" / "shipped" / "lean_project"
    assert subprocess.check_output(asked, text=True, **away).strip() == ascii(str(shipped))

    (summary,) = objects("discover", "recurrences", "--rounds", 1, **away)
    assert summary["proved"] > 0
    assert "All stand" in lakatos("verify", **away).stdout
    lakatos("export", "--format", "site", "--out", "site", **away)
    assert (tmp_path / "site" / "index.html").is_file()
