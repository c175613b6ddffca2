"""The pages in headless Chromium: a site that is read from disk, and `browse` beside a changing workspace."""

import json
import signal

import pytest

from browsing import chromium
from commands import PATIENCE, lakatos, start
from lakatos import Workspace
from lakatos.knowledge.store import Store
from lakatos.language.read.parser import read_claim
from sample import ID, MARKUP, THEOREMS, ids, sample_workspace

pytestmark = pytest.mark.extras


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = sample_workspace(tmp_path_factory.mktemp("site"))
    with Store(folder) as store:
        for k in range(1, 61):
            store.add(read_claim(f"forall n: nat, lucas(n) < 3^n + {k} + " + " + ".join(["n^2"] * 12)), "conjecture")
    Workspace(folder).export("site", folder.parent / "out")
    return (folder.parent / "out").as_uri()


@pytest.fixture
def page(browser):
    """No page may raise an error, or ask for anything that is not on this machine."""
    page, faults = browser.new_page(), []
    page.set_default_timeout(PATIENCE * 100)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda asked: asked.url.startswith(("file:", "http://127.0.0.1:")) or faults.append(asked.url))
    yield page
    page.close()
    assert not faults


def shown(page):
    page.wait_for_load_state()
    page.wait_for_selector("#claims:not([aria-busy])", state="attached")
    return page.eval_on_selector_all("#claims li", "rows => rows.map(row => row.dataset.id)")


def test_searching_and_filtering_by_keyboard(page, site):
    page.goto(f"{site}/index.html")
    assert shown(page) == ids(*(key for key in THEOREMS if key != "corollary"))
    assert "vacuous" in page.inner_text(f"[data-id='{ID.vacuous}']")
    assert page.evaluate("document.fonts.load('9px \"Lakatos Math\"').then(fonts => fonts.length)") == 1
    page.check("[name=corollaries]")
    assert shown(page) == ids(*THEOREMS)
    page.select_option("[name=concept]", label="a (2)")
    assert shown(page) == [ID.tripling]
    page.select_option("[name=concept]", "")
    page.keyboard.press("/")
    page.keyboard.type("2 *fib")
    assert shown(page) == ids("top", "right")
    assert page.inner_text(f"[data-id='{ID.right}'] b") == MARKUP and page.title() == "Theorems · Lakatos"
    page.reload()
    assert shown(page) == ids("top", "right")
    for key in "/", "ArrowDown", "ArrowDown", "Enter":
        page.keyboard.press(key)
    page.wait_for_url(f"**/claims/{ID.right}.html")
    assert MARKUP in page.inner_text("h1") and MARKUP in page.inner_text(".history")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("Fibonacci", "base"),
        ("F_n", "base"),
        ("2F(k)", "right"),
        ("0 ≤ fib(x)", "base"),
        ("C(n, 2)**2", "citing"),
        ("binomial fib(0)", "citing"),
        (f"fib_{ID.base}", "base"),
    ],
)
def test_a_search_takes_what_the_screen_shows_and_the_commands_accept(page, site, query, found):
    page.goto(f"{site}/index.html")
    page.fill("[name=q]", query)
    assert getattr(ID, found) in shown(page) and ID.doubling not in shown(page)


def test_the_foundations_and_a_concepts_chapter(page, site):
    page.goto(f"{site}/foundations.html")
    assert page.get_attribute("li >> nth=0", "data-id") == ID.base and "4 theorems rest" in page.inner_text(
        "li >> nth=0"
    )
    page.goto(f"{site}/claims/{ID.top}.html")
    page.click(".tags a:text-is('fib')")
    page.wait_for_selector(f".node[data-id='{ID.corollary}']")
    order = page.eval_on_selector_all("details", "proofs => proofs.map(proof => proof.id.slice(6))")
    assert order.index(ID.base) < order.index(ID.left) < order.index(ID.top)


def test_going_back_keeps_the_rows_that_were_shown(page, site):
    page.goto(f"{site}/open.html")
    page.click("#more")
    assert len(shown(page)) == 61
    page.click("#claims a >> nth=50")
    page.go_back()
    page.wait_for_selector("#claims li >> nth=60")


def test_open_and_refuted_claims_stand_apart(page, site):
    page.goto(f"{site}/index.html#q=prime")
    assert shown(page) == []
    page.click("#shelves .refuted")
    page.wait_for_url("**/refuted.html#q=prime")
    assert shown(page) == [ID.euler] and "false at n = 40" in page.inner_text("#claims")
    page.goto(f"{site}/open.html")
    assert len(shown(page)) == 40
    page.click("#more")
    assert len(set(shown(page))) == 61 and page.is_hidden("#more")


def test_the_drawing_pans_zooms_and_links(page, site):
    page.goto(f"{site}/claims/{ID.left}.html")
    page.evaluate("document.fonts.ready")

    def box(key):
        return page.locator(f".node[data-id='{key}']:visible").bounding_box()

    page.locator(".drawing").scroll_into_view_if_needed()
    before = box(ID.base)
    assert before["x"] < box(ID.left)["x"] < box(ID.top)["x"] == box(ID.corollary)["x"]
    page.mouse.move(before["x"] + 20, before["y"] + 20)
    page.mouse.down()
    page.mouse.move(before["x"] + 70, before["y"] + 20, steps=2)
    page.mouse.up()
    assert box(ID.base)["x"] == pytest.approx(before["x"] + 50) and ID.left in page.url
    page.keyboard.press("-")
    assert box(ID.base)["width"] == pytest.approx(0.8 * before["width"])
    page.click(f".node[data-id='{ID.base}']:visible")
    page.wait_for_url(f"**/{ID.base}.html")
    assert page.is_hidden(".node[data-id=fib_nonneg]")
    page.check("#library")
    assert box("fib_nonneg")["x"] < box(ID.base)["x"]
    page.click("[data-copy=lean]")
    page.wait_for_selector("[data-copy=lean]:text-matches('Copied|Selected')")


def test_a_phone_in_the_dark(page, site):
    page.set_viewport_size({"width": 340, "height": 700})
    colours = set()
    for path, scheme in ("open", "light"), ("concepts", "dark"), ("agents", "dark"), (f"claims/{ID.right}", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.goto(f"{site}/{path}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
        colours.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(colours) == 2


def test_browse_follows_the_workspace(page, tmp_path):
    here = "--workspace", sample_workspace(tmp_path)
    with start("browse", "--json", *here) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            page.goto(url + "refuted.html")
            assert shown(page) == [ID.euler]
            lakatos("refute", "claim first: forall n: nat, n < 5", *here, status=1)
            page.wait_for_selector("#claims b:text('first')")
            page.fill("[name=q]", "n<")
            assert len(shown(page)) == 1
            lakatos("refute", "claim second: forall n: nat, n < 6", *here, status=1)
            page.wait_for_selector("#claims b:text('second')")
            assert len(shown(page)) == 2 and "3 refuted" in page.inner_text("#funnel")
            page.goto(url + "agents.html")
            assert "prover:test" in page.inner_text("table") and MARKUP in page.inner_text(".warning")
        finally:
            server.send_signal(signal.SIGTERM)
        assert server.wait(PATIENCE) == 0
    page.wait_for_selector("#pulse.lost")
