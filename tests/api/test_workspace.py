"""A `Workspace` that stays open, as in a notebook."""

import pickle
import subprocess
import sys
from xml.etree import ElementTree

import psutil
import pytest
import sympy as sp

import lakatos
from commands import SOURCE, wait_until
from lakatos import Workspace

n, x = sp.Symbol("n", integer=True, nonnegative=True), sp.Symbol("x", positive=True)
CLOSED_FORM = sp.Eq(sp.Function("u")(n), 2**n - 1)


def children():
    return {child.pid for child in psutil.Process().children()}


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("open")) as opened:
        yield opened


def test_a_list_of_texts_and_trees(workspace):
    given = ["def u(0) = 0; def u(n+1) = 2*u(n) + 1", CLOSED_FORM, "  claim small: u(n) < 7"]
    good, bad = results = workspace.prove(given, time=120, jobs=1)
    assert (good.verdict, bad.verdict, bad.counterexample) == ("proved", "refuted", {"n": "3"})
    assert isinstance(good, lakatos.Result) and pickle.loads(pickle.dumps(results)) == results
    assert good.sympy is CLOSED_FORM and bad.sympy == (sp.Function("u")(n) < 7)
    assert good.latex == r"\forall n \in \mathbb{N},\; u_{n} = 2^{n} - 1"
    assert workspace.show(CLOSED_FORM).id == workspace.explain(good).id == good.id
    assert "<math" in results._repr_html_() and "<math" in workspace.explain(bad)._repr_html_()


def test_a_solution_is_in_the_callers_symbols_and_shows_its_neighbours(workspace):
    (solution,) = workspace.solve(x**2 - 2, x, time=120)
    assert (solution.sympy, solution.latex) == (sp.Eq(x, sp.sqrt(2)), r"x = \sqrt{2}")
    assert workspace.solve(x**2 < 4, answer=sp.Interval.open(-2, 2), time=120)[0].audit == "right"
    graph = workspace.graph(solution)
    assert set(graph.successors(solution.id)) == set(solution.lemmas)
    assert graph.nodes[solution.id]["claim"] == workspace.show(solution).claim
    page = workspace.show(solution)._repr_html_()
    assert "Its proof uses" in page and all(lemma in page for lemma in solution.lemmas)


def test_text_stays_text():
    words = "<script>alert(1)</script> & $x$"
    result = lakatos.Result(name=words, claim=words, verdict="open", id="0", stopped=words)
    page = ElementTree.fromstring(result._repr_html_())
    assert "".join(page.itertext()).count(words) == 3 and page.find(".//script") is None
    assert result.latex is None and result.sympy is None


def test_the_same_processes_serve_until_they_are_closed(workspace):
    workspace.close()
    others = children()
    (first,) = workspace.prove("6 | n^3 - n", time=120)
    warm = children() - others
    assert workspace.prove("30 | n^5 - n", time=120)[0].verdict == "proved"
    assert warm and children() - others == warm

    # What Lean still holds counts for nothing once the workspace has forgotten it.
    name = workspace.show(first).lean_name
    Workspace(workspace.path).forget(first)
    (citing,) = workspace.prove("6 | n^3 - n and true", proof=f"exact fun n => ⟨{name} n, trivial⟩", time=120)
    assert citing.verdict == "open" and "not a known theorem" in citing.stopped

    psutil.Process(min(warm)).kill()
    assert workspace.prove("2 | n^2 - n", time=120)[0].verdict == "proved"
    workspace.close()
    assert children() == others


def test_nothing_is_left_at_exit(tmp_path):
    script = (
        f"import sys; sys.path.insert(0, {SOURCE!r}); import lakatos, psutil; workspace = lakatos.Workspace('w');"
        "workspace.prove('2 | n^2 + n', time=120); assert 'sympy' not in sys.modules;"
        "print(*(child.pid for child in psutil.Process().children(recursive=True)))"
    )
    run = subprocess.run([sys.executable, "-W", "error", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "") and run.stdout.split()

    def is_gone(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(is_gone(int(pid)) for pid in run.stdout.split()))
