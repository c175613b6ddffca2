"""What a language model adds: claims are settled by it alone, by the built-in provers alone, and by both."""

from __future__ import annotations

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from lakatos import InputError, Model, Workspace
from lakatos.api.prose import read
from lakatos.kernel.identity import claim_id
from lakatos.knowledge.store import Store
from lakatos.language.read.parser import read_claim


def tokens(workspace: Workspace, agent: str) -> int:
    with Store(workspace.path) as store:
        return sum(row[0] for row in store.database.rows("SELECT tokens FROM costs WHERE agent_id = ?", agent))


def as_prover(claims: Path, model: Model, seconds: float, folder: Path) -> None:
    """The runs share their recorded replies, so what the model says alone it says again beside the others."""
    print(f"{'provers':16}{'proved':>8}{'by model':>10}{'refuted':>9}{'open':>6}{'tokens':>9}{'seconds':>9}")
    ways = ("model alone", model, "model"), ("built-in alone", None, None), ("both", model, None)
    for title, asked, prover in ways:
        workspace, started = Workspace(folder / title), time.monotonic()
        results = workspace.prove(claims, time=seconds, jobs=1, model=asked, prover=prover)
        count = Counter(result.verdict for result in results)
        own = sum(result.verdict == "proved" and result.prover == "model" for result in results)
        cost = f"{tokens(workspace, 'prover:model'):9}{time.monotonic() - started:9.0f}"
        print(f"{title:16}{count['proved']:8}{own:10}{count['refuted']:9}{count['open']:6}{cost}", flush=True)


def as_conjecturer(theory: str, model: Model, folder: Path) -> None:
    workspace = Workspace(folder / "discovery")
    workspace.discover(Path(theory) if Path(theory).is_file() else theory, rounds=1, jobs=1, model=model)
    query = """SELECT iif(dropped IS NULL, verdict, 'dropped') FROM traces JOIN claims ON id = output_link
               WHERE agent_id = 'conjecturer:model'"""
    with Store(workspace.path) as store:
        fates = Counter(row[0] for row in store.database.rows(query))
    spent = tokens(workspace, "conjecturer:model")
    print(f"conjecturer: {fates.total()} new claims in one round, {dict(fates)}, for {spent} tokens", flush=True)


def as_reader(file: Path, model: Model, folder: Path) -> None:
    """A reading counts as the same only up to the names of its variables, so those that differ are shown."""
    fates = Counter[str]()
    for line in filter(str.strip, file.read_text(encoding="utf-8").splitlines()):
        prose, _, meant = line.partition(" ==> ")
        try:
            text = read(folder / "reading", prose, model)[0].text
        except InputError:
            fates["unread"] += 1
            continue
        fates[fate := "same" if claim_id(read_claim(text)) == claim_id(read_claim(meant)) else "different"] += 1
        if fate == "different":
            print(f"  {prose} was read as {text}")
    print(f"reader: {dict(fates)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("claims", type=Path, nargs="?", help="a .lak file")
    parser.add_argument("--model", required=True)
    parser.add_argument("--endpoint", help="with none, the replies are replayed")
    parser.add_argument("--replies", type=Path, help="keep the replies here")
    parser.add_argument("--tokens", type=int, default=Model.tokens, help="for each run")
    parser.add_argument("--reply-tokens", type=int, default=Model.reply_tokens)
    parser.add_argument("--time", type=float, default=120, help="seconds for one claim")
    parser.add_argument("--theory", help="also ask for conjectures about this theory")
    parser.add_argument("--prose", type=Path, help="also have it read this file, of lines `PROSE ==> CLAIM`")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        limits = {"tokens": given.tokens, "reply_tokens": given.reply_tokens}
        model = Model(given.model, given.endpoint, **limits, replies=given.replies or folder / "replies")
        if given.claims:
            as_prover(given.claims, model, given.time, folder)
        if given.theory:
            as_conjecturer(given.theory, model, folder)
        if given.prose:
            as_reader(given.prose, model, folder)


if __name__ == "__main__":
    main()
