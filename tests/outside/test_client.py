"""The client against a server that fails in every way that the API describes, and in some that it does not."""

import json
import socket

import pytest

from lakatos import InputError, Model, SetupError
from lakatos.budget import Budget
from lakatos.outside.models import endpoint
from lakatos.outside.models.client import Client, code_in, conversation
from serving import Raw, said, serving

pytestmark = pytest.mark.extras
KEY = "sk-made-up-for-this-test"


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setattr(endpoint.time, "sleep", (taken := []).append)
    return taken


@pytest.fixture
def client(tmp_path):
    return lambda url, seed=0, **settings: Client(Model("m", url, replies=tmp_path, **settings), seed)


def ask(client, seconds=300):
    return client.ask(conversation("Be brief.", "Well?"), Budget(seconds).start())


def test_a_rate_limit_is_waited_out_as_the_server_asks(client, pauses):
    with serving(Raw(429, headers={"Retry-After": "7"}), Raw(503), Raw(500), "at last") as server:
        assert ask(client(server.url)).text == "at last"
    assert pauses == [7, 1, 2]


@pytest.mark.parametrize(
    ("answer", "requests", "reason"),
    [
        (Raw(429), 4, "429"),
        (Raw(429, headers={"Retry-After": "86400"}), 1, "429"),
        (Raw(429, '{"error": {"code": "insufficient_quota"}}'), 1, "insufficient_quota"),
        (Raw(400, '{"error": {"message": "the context is too long"}}'), 1, "too long"),
        (Raw(200, "<html>"), 1, "chat completion"),
        (Raw(200, '{"choices": []}'), 1, "chat completion"),
        (Raw(200, "[" * 100_000), 1, "chat completion"),
        (said(["a list"]), 1, "chat completion"),
        (said("n < 12", "abort"), 1, 'finish_reason is "abort"'),
        (said("n < 12", "content_filter"), 1, "may not be whole"),
        (said("n < 12", None), 1, "finish_reason is null"),
        (said("n < 12", {}), 1, "may not be whole"),
        (said(None, "length"), 1, "--reply-tokens"),
        (said("<think>Let me see", "length"), 1, "--reply-tokens"),
    ],
)
def test_a_failure_is_no_reply_and_is_not_recorded(client, tmp_path, answer, requests, reason):
    with serving(answer) as server:
        assert ask(asker := client(server.url)) is None
    assert reason in asker.silence
    assert len(server.requests) == requests
    assert not list(tmp_path.iterdir())


def test_a_request_that_times_out_is_charged(client):
    with serving("warm", Raw(None)) as server:
        ask(asker := client(server.url))
        assert ask(asker, seconds=3) is None
    assert "in time" in asker.silence
    assert asker.spent > 1_000


def test_a_gateway_that_gives_up_costs_budget_and_is_not_asked_again(client):
    with serving(Raw(504), "late") as server:
        assert ask(asker := client(server.url)) is None
    assert len(server.requests) == 1 and asker.spent > 1_000


def test_a_wrong_address_stops_the_run(client):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(SetupError, match="cannot reach"):
            ask(client(f"http://127.0.0.1:{closed.getsockname()[1]}/v1"))


def test_a_redirection_is_not_followed(client):
    with serving("elsewhere") as other, serving(Raw(307, headers={"Location": other.url})) as server:  # noqa: SIM117
        with pytest.raises(SetupError, match="307"):
            ask(client(server.url))
    assert not other.requests


def test_the_key_goes_to_the_server_and_nowhere_else(client, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-another-service")
    with serving("none", f"Your key is {KEY}", Raw(401, f"{KEY} is wrong")) as server:
        ask(asker := client(server.url))
        monkeypatch.setenv("LAKATOS_API_KEY", KEY)
        assert ask(asker).text == "Your key is [key]"
        with pytest.raises(SetupError, match=r"401: \[key\] is wrong"):
            ask(asker)
    assert [headers["Authorization"] for headers in server.headers] == ["Bearer none", *[f"Bearer {KEY}"] * 2]
    assert not any(KEY in file.read_text() for file in tmp_path.iterdir())


def test_no_setting_for_openai_reaches_the_server(client, monkeypatch):
    monkeypatch.setenv("LAKATOS_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer ambient\nX-Secret: ambient")
    for name in "API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID":
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    with serving("yes") as server:
        ask(client(server.url))
    assert server.headers[0].get_all("Authorization") == [f"Bearer {KEY}"]
    assert "ambient" not in str(server.headers[0])


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_request_to_this_machine_goes_through_no_proxy(client, monkeypatch, host):
    with serving("proxy") as proxy, serving("server") as server:
        for spell in str.upper, str.lower:
            monkeypatch.setenv(spell("no_proxy"), "")
            for name in "http_proxy", "all_proxy":
                monkeypatch.setenv(spell(name), proxy.url.removesuffix("/v1"))
        assert ask(client(server.url.replace("127.0.0.1", host))).text == "server"
    assert not proxy.requests


def test_this_machine_is_known_however_it_is_spelt():
    spellings = ["localhost.", "model.localhost", "127.1", "127.0.0.2", "0.0.0.0", "::1", "::ffff:127.0.0.1"]
    assert all(map(endpoint.is_this_machine, spellings))
    assert not endpoint.is_this_machine("192.0.2.1")


@pytest.mark.parametrize("status", [400, 422])
def test_a_server_that_knows_no_seed_is_asked_without_one(client, pauses, status):
    def strict(request):
        return Raw(status, '{"error": "Unknown field: seed"}') if "seed" in request else "yes"

    with serving(strict) as server:
        assert ask(client(server.url)).text == "yes"
    assert len(server.requests) == 2 and not pauses


def test_a_reply_that_fills_its_tokens_is_cut_off_whatever_the_server_says(client):
    choice = {"message": {"content": "n < 12"}, "finish_reason": "stop"}
    with serving(Raw(200, json.dumps({"choices": [choice], "usage": {"completion_tokens": 9}}))) as server:
        assert ask(client(server.url, reply_tokens=9)).cut_off


def test_a_server_that_wants_the_newer_name_for_the_limit_gets_it(client):
    with serving(Raw(400, '{"error": {"message": "Use max_completion_tokens instead"}}'), "yes") as server:
        assert ask(client(server.url, reply_tokens=9)).text == "yes"
    assert [(r.get("max_tokens"), r.get("max_completion_tokens")) for r in server.requests] == [(9, None), (None, 9)]


def test_replies_are_made_harmless(client):
    with serving(said(None), said("half", "length"), "x" * 50_000, "a\x1b[2J\ud800\u202eb") as server:
        asker = client(server.url)
        empty, cut, long, odd = (ask(asker) for _ in range(4))
    assert (empty.text, empty.cut_off, cut.cut_off, long.cut_off, odd.text) == ("", False, True, True, "a[2Jb")


@pytest.mark.parametrize(("reported", "replies"), [(500, 4), (-5, 2), (None, 2)])
def test_the_budget_holds_whatever_the_server_reports(client, reported, replies):
    with serving(said("more", tokens=reported)) as server:
        asker = client(server.url, tokens=3_000)
        assert len(list(iter(lambda: ask(asker), None))) == len(server.requests) == replies
    assert asker.spent <= 3_000
    assert asker.silence == "the token budget was spent"


def test_a_recording_replays_with_no_server(client, tmp_path):
    with serving("one", "two") as server:
        first = client(server.url)
        heard = [ask(first), ask(first)]
    again = client(None)
    assert [ask(again), ask(again), ask(again)] == [*heard, None]
    assert again.spent == first.spent
    assert ask(client(None, seed=1)) is None
    for file in tmp_path.iterdir():
        file.write_text(json.dumps({"reply": {"text": 1}}))
    assert ask(client(None)) is None


@pytest.mark.parametrize("url", ["localhost:80", "file:///x", "http://", "http://[", "http://me:pw@localhost/v1"])
def test_an_endpoint_is_a_plain_address(url):
    with pytest.raises(InputError, match="endpoint"):
        Model("m", url)


@pytest.mark.parametrize(
    "reply", ["omega", "```\nomega\n```", "<think>```\nno\n```</think>omega", "```\nno\n```\nOr:\n```lean4\nomega"]
)
def test_code_is_found_in_a_reply(reply):
    assert code_in(reply).strip() == "omega"
