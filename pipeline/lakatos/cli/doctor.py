"""`doctor`."""

from __future__ import annotations

import platform
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from lakatos.cli import options
from lakatos.errors import InputError, SetupError
from lakatos.phrases import counted

_EXTRAS = {"ray": "ray", "dojo": "lean_dojo", "llm": "httpx2"}


@click.command()
@click.option("--set-up", is_flag=True, help="Install Lean and build the whole library now, if need be.")
@click.option("--upgrade", is_flag=True, help="Install a later patch of Lean, if there is one, and set up.")
@options.workspace
@options.json
def doctor(set_up: bool, upgrade: bool, workspace: Path, json: bool) -> None:
    """Check the installation and the workspace. It changes nothing, unless asked to set up."""
    from lakatos.lean import build, toolchain

    if upgrade:
        toolchain.upgrade_toolchain()
    if set_up or upgrade:
        build.set_up()
    facts = build.setup_facts()
    problems = [facts.problem] if facts.problem else []
    lean, ready = facts.toolchain, facts.ready
    state = "built" if build.WHOLE in facts.modules_built else "partly built; the rest is built when first needed"
    report: dict[str, Any] = {
        "python": f"{platform.python_version()} on {platform.system()} {platform.machine()}",
        "lean": f"{lean.version} in {lean.root}" if lean else "none; it is installed on first use",
        "library": f"{facts.library_version}, {state if ready else 'to be built on first use'}",
        "gate": _try_gate(problems) if ready else "not tried",
        "cache": str(facts.cache),
        "workspace": _try_workspace(workspace, problems),
        "extras": ", ".join(extra for extra, module in _EXTRAS.items() if find_spec(module)) or "none",
    }
    advice = toolchain.advice_on(lean) if lean else None
    if json:
        options.print_json(report | {"ready": ready, "advice": advice, "problems": problems})
    else:
        lines = list(report.items())
        if advice:
            lines.append(("advice", advice))
        lines += [("problem", problem) for problem in problems]
        print("\n".join(f"{key:10} {value}" for key, value in lines))
    sys.exit(4 if problems else 0)


def _try_gate(problems: list[str]) -> str:
    from lakatos.kernel.gate import Gate, Theorem
    from lakatos.language.read.parser import read_claim
    from lakatos.lean.checker import Checker

    trials = ("1 + 1 = 2", "decide"), ("1 + 1 = 3", "sorry")
    try:
        with Checker(as_built=True) as checker:
            admitted = [isinstance(Gate(checker).admit(read_claim(text), proof), Theorem) for text, proof in trials]
    except SetupError as error:
        problems.append(str(error))
        return "does not start"
    if admitted != [True, False]:
        problems.append("the gate gave a wrong verdict on a trial; delete the cache to have it built again")
        return "faulty"
    return "admits a true proof and rejects a bogus one"


def _try_workspace(folder: Path, problems: list[str]) -> str:
    from lakatos.knowledge.status import funnel
    from lakatos.knowledge.store import Store

    try:
        with Store(folder) as store:
            store.database.check_integrity()
            counts = funnel(store)
    except InputError:
        return f"none at {folder} yet"
    except SetupError as error:
        problems.append(str(error))
        return "unusable"
    theorems = counted(counts.proved + counts.lemmas, "theorem")
    return f"{folder}: {theorems}, {counts.refuted} refuted, {counts.open} open"
