"""Each export is read back by its own tool."""

import json
import re
import subprocess

import networkx as nx
import pytest

from commands import PATIENCE, sql
from lakatos import InputError, SetupError, Workspace
from lakatos.api.exporting import FORMATS, export
from lakatos.evaluate.evaluator import evaluate
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import functions_used
from lakatos.knowledge.store import Store
from lakatos.language.read.parser import read, read_claim
from lakatos.lean.build import lake_environment, set_up
from lakatos.resources import LEAN_PROJECT
from sample import ID, MARKUP, THEOREMS, ids, sample_workspace

PUBLISHED = ids(*THEOREMS, "unused")
EDGES = {
    tuple(ids(*pair.split()))
    for pair in ("top left", "top right", "left base", "right base", "corollary left", "vacuous absurd")
}


@pytest.fixture
def folder(tmp_path):
    folder = sample_workspace(tmp_path)
    sql(folder, "UPDATE proofs SET prover = 'user'")  # or they would be proved again, for the sake of words
    return folder


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_json_reads_back_with_its_definitions(folder):
    data = json.loads(export(folder, "json", None).text)
    theorems = {theorem["id"]: theorem for theorem in data["theorems"]}
    assert list(theorems) == PUBLISHED
    assert {(key, used) for key, theorem in theorems.items() for used in theorem["depends_on"]} == EDGES
    claims = {key: read_claim(f"{data['definitions']}\n{theorem['claim']}") for key, theorem in theorems.items()}
    assert [key for key, claim in claims.items() if claim_id(claim) != key] == [ID.tripling]  # it is now about a_2
    assert [evaluate(functions_used(claims[key])[0](4)) for key in ids("doubling", "tripling")] == [16, 81]
    assert [key for key, theorem in theorems.items() if theorem["vacuous"]] == [ID.vacuous]
    assert {"lean_name": "fib_nonneg", "used_by": [ID.base]} in data["library"]


def test_one_theorem_comes_with_just_its_ancestors(folder):
    data = json.loads(export(folder, "json", None, "summit").text)
    assert [theorem["id"] for theorem in data["theorems"]] == ids("top", "base", "left", "right")
    assert data["definitions"] == ""


def test_only_what_passed_the_gate_is_published(folder):
    sql(folder, "UPDATE claims SET verdict = 'proved' WHERE id IN (?, ?)", ID.open, ID.euler)
    assert [theorem["id"] for theorem in json.loads(export(folder, "json", None).text)["theorems"]] == PUBLISHED
    with pytest.raises(InputError, match="only theorems"):
        export(folder, "json", None, ID.open)
    sql(folder, "DELETE FROM proofs WHERE claim = ?", ID.base)
    with pytest.raises(SetupError, match=ID.base):
        export(folder, "json", None)


def test_an_altered_claim_is_not_published(folder):
    sql(folder, "UPDATE claims SET source = '1 = 2' WHERE id = ?", ID.top)
    with pytest.raises(SetupError, match="altered"):
        export(folder, "latex", None)


def test_graphml_is_read_by_networkx(folder, tmp_path):
    Workspace(folder).export("graphml", tmp_path / "new" / "graph.graphml")
    graph = nx.read_graphml(tmp_path / "new" / "graph.graphml")
    assert (list(graph), set(graph.edges)) == (PUBLISHED, EDGES)
    assert graph.nodes[ID.right]["label"] == MARKUP and graph.nodes[ID.vacuous]["vacuous"] is True


@pytest.mark.extras
def test_dot_is_drawn_by_graphviz(folder):
    drawn = json.loads(run("dot", "-Tjson", input=export(folder, "dot", None).text))
    names = [node["name"] for node in drawn["objects"]]
    assert (names, {(names[edge["tail"]], names[edge["head"]]) for edge in drawn["edges"]}) == (PUBLISHED, EDGES)
    labels = {node["name"]: [step["text"] for step in node["_ldraw_"] if "text" in step] for node in drawn["objects"]}
    assert labels[ID.right][0] == MARKUP and "vacuous" in labels[ID.vacuous][0]


@pytest.mark.extras
def test_latex_compiles_and_every_use_has_its_label(folder, tmp_path):
    export(folder, "latex", tmp_path / "theorems.tex")
    blueprint = r"\def\uses#1{\typeout{USES \string[#1]}}\def\lean#1{\typeout{LEAN \detokenize{#1}}}\input theorems"
    log = run("pdflatex", "-halt-on-error", "-no-shell-escape", "-jobname=theorems", blueprint, cwd=tmp_path)
    labels = set(re.findall(r"\\newlabel\{(.*?)\}", (tmp_path / "theorems.aux").read_text()))
    used = [label for line in re.findall(r"USES \[(.*)\]", log) for label in line.split(", ")]
    assert {f"thm:{key}" for key in PUBLISHED} < labels and set(used) < labels and len(used) == len(EDGES) + 2
    with Store(folder) as store:
        assert all(f"LEAN Lakatos.{store.proof(key).lean_name}" in log for key in PUBLISHED)


@pytest.mark.extras
def test_a_chapter_compiles_and_a_name_stays_text(folder, tmp_path):
    export(folder, "chapter", tmp_path / "chapter.tex")
    run("pdflatex", "-halt-on-error", "-no-shell-escape", "chapter", cwd=tmp_path)
    labels = re.findall(r"\\newlabel\{claim-(.*?)\}", (tmp_path / "chapter.aux").read_text())
    assert sorted(labels) == sorted([*PUBLISHED, ID.euler, ID.open]) and labels[-2:] == [ID.euler, ID.open]
    assert all(labels.index(used) < labels.index(user) for user, used in EDGES)


def test_markdown_has_first_values_and_keeps_a_name_as_text(folder):
    text = export(folder, "markdown", None).text
    assert "| $a_{n}$ | 1 | 2 | 4 | 8 |" in text and "Take $n = 40$" in text
    assert set(re.findall(r"(?<!\\)<(\S+?)[ >]", text)) == {"a", "/a", "!--"}


def test_claims_read_back_with_their_names(folder):
    claims = read(export(folder, "lak", None).text).claims
    assert {*PUBLISHED, ID.open} - {claim_id(claim.formula) for claim in claims} == {ID.tripling}  # now about a_2
    assert [claim.name for claim in claims if claim.name] == ["summit"]


def test_each_theory_has_a_module_that_imports_what_it_cites(folder, tmp_path):
    sql(folder, "INSERT INTO theories (key, name) VALUES ('1', 'first steps'), ('2', 'later')")
    sql(folder, "INSERT INTO theory_claims VALUES ('1', ?), ('2', ?), ('2', ?)", ID.left, ID.base, ID.top)
    export(folder, "lean", tmp_path / "out", "summit")
    first, later = ((tmp_path / "out/Proofs" / name).read_text("utf-8") for name in ("Firststeps.lean", "Later.lean"))
    assert ID.base in first and "import Proofs." not in first and "import Proofs.Firststeps" in later


def test_lake_builds_the_project(folder, tmp_path):
    out, toolchain = tmp_path / "project", set_up().toolchain
    export(folder, "lean", out)
    text = (out / "Proofs" / "Claims.lean").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^(?:theorem|abbrev) \w+_(\w{12}) :", text, re.MULTILINE)) == sorted(PUBLISHED)
    assert "\ntheorem summit :" in text and "\ndef a " in text
    assert (out / "Lakatos/Laws/Fibonacci.lean").is_file() and not (out / "Lakatos/Elimination").exists()
    run(toolchain.program("lake"), "build", cwd=out, env=lake_environment(toolchain))
    export(folder, "lean", out, ID.left, library=LEAN_PROJECT)
    assert (out / "Proofs" / "Claims.lean").read_text(encoding="utf-8").count("\ntheorem ") == 2
    assert not (out / "Statements.lean").exists()


@pytest.mark.parametrize("format", ["json", "dot", "graphml", "latex", "chapter", "markdown", "lak", "site"])
def test_an_empty_workspace(tmp_path, format):
    with Store(tmp_path / "empty", create=True):
        assert export(tmp_path / "empty", format, tmp_path / "out").theorems == 0


@pytest.mark.parametrize("format", FORMATS)
def test_a_folder_of_the_users_is_left_alone(folder, tmp_path, format):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "index.html").write_text("mine")
    with pytest.raises(InputError, match="mine"):
        export(folder, format, tmp_path / "mine")
    assert [path.read_text() for path in (tmp_path / "mine").iterdir()] == ["mine"]


def test_the_workspace_is_not_overwritten(folder):
    with pytest.raises(InputError, match="workspace itself"):
        export(folder, "json", folder / "lakatos.sqlite")


def contents(path):
    return {file: file.read_bytes() for file in [path, *path.rglob("*")] if file.is_file()}


@pytest.mark.parametrize(
    ("format", "file"),
    [
        *((format, "") for format in ("json", "dot", "graphml", "latex", "chapter", "markdown", "lak")),
        ("lean", "Proofs/Claims.lean"),
        ("site", "index.html"),
    ],
)
def test_an_export_is_replaced_until_somebody_changes_it(folder, tmp_path, format, file):
    out = tmp_path / "out"
    export(folder, format, out)
    first = contents(out)
    sql(folder, "DELETE FROM proofs WHERE claim = ?", ID.corollary)
    export(folder, format, out)
    assert contents(out) != first

    (out / file).write_bytes(b"\n" + (out / file).read_bytes())
    edited = contents(out)
    with pytest.raises(InputError, match=f"nothing was written.*\n  {re.escape(str(out / file))}\n"):
        export(folder, format, out)
    assert contents(out) == edited


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_of_the_users_is_left_alone(folder, tmp_path, format):
    (notes := tmp_path / "notes.lak").write_text("2 | n^2 + n")
    with pytest.raises(InputError, match="notes"):
        export(folder, format, notes)
    assert notes.read_text() == "2 | n^2 + n"
