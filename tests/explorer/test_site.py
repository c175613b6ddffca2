"""The explorer's files and its server, without a browser."""

import re
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from commands import sql
from lakatos import SetupError, Workspace
from lakatos.explorer.server import Server
from sample import ID, sample_workspace


@pytest.fixture
def server(tmp_path):
    with Server(sample_workspace(tmp_path)) as running:
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield running
        running.shutdown()


def ask(server, path, method="GET", **headers):
    with closing(HTTPConnection(*server.server_address)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def test_a_site_is_closed_under_its_links_and_shows_no_canary(tmp_path):
    folder, site = sample_workspace(tmp_path), tmp_path / "site"
    Workspace(folder).export("site", site)
    for file in [*site.rglob("*.html"), *site.rglob("*.js")]:
        text = file.read_text(encoding="utf-8")
        assert ID.canary not in text and "<img src=x" not in text * (file.name != "search.js")
        for link in re.findall('(?:href|src)="([^"#]+)', text) if file.suffix == ".html" else ():
            assert (file.parent / link).is_file(), (file, link)
    sql(folder, "DELETE FROM claims WHERE id = ?", ID.open)
    (site / "CNAME").touch()
    Workspace(folder).export("site", site)
    assert not (site / "claims" / f"{ID.open}.html").exists() and (site / "CNAME").exists()


def test_the_server_only_reads_and_only_for_its_own_name(server):
    assert server.server_address[0] == "127.0.0.1"
    assert ask(server, "/")[0] == ask(server, "/", Host=f"localhost:{server.server_address[1]}")[0] == 200
    for host in "example.test", "localhost.example.test", "":
        assert ask(server, "/search.js", Host=host) == (421, "This server answers only to its own address.")
    assert {ask(server, "/", method)[0] for method in ("POST", "PUT", "DELETE")} == {501}
    for path in "/lakatos.sqlite", "/assets/../pages.py", f"/claims/{ID.canary}.html", "/row.html", "/rows/x.js":
        assert ask(server, path)[0] == 404


def test_the_server_sends_just_the_rows_that_are_asked_for(server):
    assert re.findall(r'data-id=\\"(\w+)', ask(server, f"/rows/{ID.top},{ID.canary}.js")[1]) == [ID.top]


def test_an_altered_claim_is_not_shown_as_a_theorem(server):
    sql(server.folder, "UPDATE claims SET source = '1 = 2' WHERE id = ?", ID.top)
    status, text = ask(server, "/index.html")
    assert status == 500 and "altered" in text
    _, text = ask(server, f"/claims/{ID.top}.html")
    assert "<h1>Open claim" in text and "altered" in text


def test_a_port_in_use(server):
    with pytest.raises(SetupError, match="--port"):
        Server(server.folder, server.server_address[1])
