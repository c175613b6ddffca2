"""Terminal queries and page loads on a synthetic graph. Each should take under a second.

    python benchmarks/graph.py [--theorems 50000] [--workspace DIR] [--no-browser]

The claims are real terms, but their proofs are made up and put straight into the database, which `verify` would see.
Each proof uses a few earlier theorems: some recent, and some in proportion to how much they are used already.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lakatos.explorer.pages import Pages
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.plain import plain, source
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var, forall, op
from lakatos.knowledge.store import Store
from lakatos.language.concepts import concepts
from lakatos.language.read.parser import read
from lakatos.lean.build import library_version

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import chromium

LAKATOS = [sys.executable, "-m", "lakatos"]
SEQUENCES = 40
STEPS = [("conjecturer:laws", "conjecture", "proposed"), ("verifier", "search", "survived")]
STEPS += [("critic", "review", "kept"), ("prover:made_up", "proof", "submitted"), ("gate", "verdict", "admitted")]


def synthesise(folder: Path, theorems: int) -> None:
    rng, n = random.Random(0), Var("n", Scalar.NAT)
    text = "; ".join(f"def s{i}(0) = 1; def s{i}(n + 1) = {i + 2}*s{i}(n) + 1" for i in range(SEQUENCES))
    functions = list(read(text).functions.values())
    rows = {table: [] for table in ("claims", "concepts", "proofs", "edges", "traces")}
    ids, popular = [], []
    for seq in range(1, theorems + 1):
        first, second = rng.sample(functions, 2)
        claim = forall([n], op("lt", first(n) + second(n), first(n + 1) * second(n + 1) + seq))
        digest = fingerprint(claim)
        key = digest[:12]
        merit = round(rng.uniform(20, 90), 1)
        rows["claims"].append((seq, key, digest, plain(claim), source(claim), "conjecture", "proved", merit))
        rows["concepts"] += [(concept.key, seq, concept.name) for concept in concepts(claim)]
        library = json.dumps(["induction_from", "pow_succ"])
        proof = f"made_up_{key}", "True", "trivial", "made_up", library, "[]", 1, "4", library_version()
        rows["proofs"].append((seq, key, 0, *proof))
        uses = {rng.choice(pool) for pool in (ids[-200:], popular, popular) if pool and rng.random() < 0.8}
        rows["edges"] += [(key, used) for used in sorted(uses)]
        rows["traces"] += [(None, 1, a, "2026-01-01T00:00:00", b, None, c, key, "[]", "", "{}") for a, b, c in STEPS]
        ids.append(key)
        popular += [key, *sorted(uses)]
    with Store(folder, create=True) as store, store.database.transaction():
        store.database.execute("INSERT INTO runs (id, command, started) VALUES (1, 'discover', '2026-01-01')")
        for table, values in rows.items():
            columns = "(seq, id, fingerprint, claim, source, kind, verdict, merit)" if table == "claims" else ""
            store.database.execute_many(
                f"INSERT INTO {table} {columns} VALUES ({', '.join('?' * len(values[0]))})", values
            )


def report(what: str, seconds: float, cpu: float | None = None) -> None:
    print(f"{what:44} {seconds:6.2f} s" + (f"   {cpu:5.2f} s of CPU" if cpu is not None else ""), flush=True)


def children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def terminal(folder: Path, hub: str, last: str, formula: str) -> None:
    questions = {
        "list": ["list"],
        "list --concept": ["list", "--concept", "s7"],
        "list --text": ["list", "--text", "+ 4242"],
        "show, the most used theorem": ["show", hub[:8]],
        "show, by formula": ["show", formula],
        "graph tree, of the newest": ["graph", "tree", last],
        "graph dependents, of the most used": ["graph", "dependents", hub],
        "graph path, between those two": ["graph", "path", hub, last],
        "graph lemmas": ["graph", "lemmas"],
        "graph order": ["graph", "order"],
    }
    for what, args in questions.items():
        started, cpu = time.monotonic(), children_cpu()
        subprocess.run([*LAKATOS, *args, "--workspace", folder], check=True, capture_output=True)
        report(what, time.monotonic() - started, children_cpu() - cpu)


def rendering(folder: Path, paths: list[str]) -> None:
    with Store(folder) as store:
        pages = Pages(store)
        sample = [f"claims/{key}.html" for key in store.database.column("SELECT id FROM claims ORDER BY id LIMIT 30")]
        for what, batch in [
            *((path, [path]) for path in [*paths, "search.js"]),
            ("a claim's page, on average", sample),
        ]:
            started, cpu = time.monotonic(), time.process_time()
            for path in batch:
                pages.read(path)
            report(
                f"render {what}", (time.monotonic() - started) / len(batch), (time.process_time() - cpu) / len(batch)
            )


def browser(folder: Path, paths: list[str]) -> None:
    command = [*LAKATOS, "browse", "--no-open", "--workspace", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            with chromium() as running:
                page = running.new_page()
                page.set_default_timeout(120_000)
                page.goto(url + "dropped.html")  # an empty page, since the browser's own start is not ours
                for path in reversed(paths):
                    started = time.monotonic()
                    page.goto(url + path)
                    report(f"load {path}", time.monotonic() - started)
                for what, text in ("the first search, which loads its index", "+ 4242"), ("a later search", "s7(n)"):
                    started = time.monotonic()
                    page.fill("[name=q]", text)
                    page.wait_for_selector("#claims:not([aria-busy])", state="attached")
                    report(what, time.monotonic() - started)
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--theorems", type=int, default=50_000)
    parser.add_argument("--workspace", type=Path, help="keep the graph here, or use the one that is")
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.workspace or Path(scratch, "graph")
        if not folder.exists():
            synthesise(folder, options.theorems)
        with Store(folder) as store:
            hub, uses = store.database.rows("SELECT uses, count(*) FROM edges GROUP BY 1 ORDER BY 2 DESC LIMIT 1")[0]
            (last,) = store.select("1", order="seq DESC", limit=1)
            sizes = [store.database.column(f"SELECT count(*) FROM {table}")[0] for table in ("proofs", "edges")]
        print(f"{sizes[0]} theorems and {sizes[1]} edges; {uses} proofs use the most used theorem")
        paths = ["index.html", "concepts.html", "agents.html", f"claims/{hub}.html", f"claims/{last.id}.html"]
        terminal(folder, hub, last.id, last.claim)
        rendering(folder, paths)
        if not options.no_browser:
            browser(folder, paths)


if __name__ == "__main__":
    main()
