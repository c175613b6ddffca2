"""The manual's examples run. Under a command, a page shows some of its output, and each line shown must be there."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from commands import lakatos

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w*) ?([^\n]*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md", "docs/explain.md"])
def test_the_commands_print_what_is_shown(page, tmp_path):
    ran = 0
    for language, info, text in blocks(ROOT / page):
        if info.startswith("file="):
            (tmp_path / info.removeprefix("file=")).write_text(text, encoding="utf-8")
        for example in text.split("$ lakatos ")[1:] if language == "console" else ():
            command, *shown = example.splitlines()
            args = shlex.split(command)
            patience = ["--time", "120"] if args[0] in ("prove", "solve", "guess") else []
            run = lakatos(*args, *patience, status=None, cwd=tmp_path)
            assert run.returncode in (0, 1), run.stderr
            for line in shown:
                assert line in run.stdout, f"{command}\n{run.stdout}"
            ran += 1
    assert ran


def test_the_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], file
