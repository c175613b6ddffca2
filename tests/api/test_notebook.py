"""The example notebook runs, in a real kernel."""

import json
from pathlib import Path

import pytest

from commands import PATIENCE, SOURCE

TOUR = Path(__file__).parents[2] / "examples" / "tour.ipynb"


def test_it_ships_with_no_output():
    assert not any(cell.get("outputs") for cell in json.loads(TOUR.read_text(encoding="utf-8"))["cells"])


@pytest.mark.extras
def test_it_shows_mathematics_and_progress(tmp_path, monkeypatch):
    import nbformat
    from nbclient import NotebookClient

    shown = []

    class Watching(NotebookClient):
        def process_message(self, msg, cell, cell_index):
            shown.append(msg["content"].get("data", {}).get("text/plain", ""))
            return super().process_message(msg, cell, cell_index)

    monkeypatch.setenv("PYTHONPATH", SOURCE)
    notebook = nbformat.read(TOUR, as_version=4)
    Watching(notebook, timeout=PATIENCE, resources={"metadata": {"path": tmp_path}}).execute()
    results = [output.data for cell in notebook.cells for output in cell.get("outputs", ()) if "data" in output]
    pages = "".join(each.get("text/html", "") for each in results)
    assert all(part in pages for part in ("<math", ">proved<", ">refuted<", "Its proof uses"))
    assert any(line.startswith("discovering") for line in shown)
    assert not any(each["text/plain"].startswith("discovering") for each in results)
