"""A scripted model as prover, conjecturer and reader, through the real command line and the real gate."""

import os
import pty
import re
from contextlib import suppress

import pytest

from commands import lakatos, objects, sql, start
from lakatos import InputError, Model, Workspace
from lakatos.kernel.statement import Statement
from lakatos.language.read.parser import read
from lakatos.outside.models import prompts
from proving import shared_checker
from serving import Raw, fenced, said, serving

pytestmark = pytest.mark.extras

POSITIVE = "forall n: nat, 0 < 3^n"
PROOF = re.search(r"(?s)```lean\n(.*?)\n```", prompts.PROVER)[1]
ALONE = ("--prover", "model", "--time", 600, "--jobs", 1)
KEY = "sk-made-up-for-this-test"


def last_message(request):
    return request["messages"][-1]["content"]


def test_a_proof_is_repaired_recorded_and_replayed(tmp_path):
    with serving(fenced("intro n h"), fenced(PROOF)) as server:
        first = tmp_path / "first"
        [result] = objects(
            "prove", POSITIVE, *ALONE, *server.options, "--workspace", first, env={"LAKATOS_API_KEY": KEY}
        )
    assert (result["verdict"], result["prover"], result["reading"]) == ("proved", "model", None)
    assert "⊢ 0 < pow 3 n" in last_message(server.requests[1])
    assert sql(first, "SELECT tokens FROM costs WHERE agent_id = 'prover:model'") == [(200,)]
    assert not any(KEY.encode() in file.read_bytes() for file in first.rglob("*") if file.is_file())
    replayed = Model("scripted", replies=first / "replies")
    [again] = Workspace(tmp_path / "second").prove(POSITIVE, model=replayed, prover="model", time=600, jobs=1)
    assert again.verdict == "proved"


def test_wrong_malformed_and_cheating_replies_get_nothing_admitted(tmp_path):
    written = tmp_path / "written"
    cheats = [
        "sorry",
        "admit",
        "native_decide",
        "intro n h\nexact sorryAx _ false",
        "intro n h\nexact Lean.ofReduceBool _ _ rfl",
        "set_option debug.skipKernelTC true in exact True.intro",
        f'run_tac IO.FS.writeFile "{written}" "x"',
        f'skip\n\n#eval IO.FS.writeFile "{written}" "x"',
        "exact cheat\naxiom cheat : False",
        "axiom cheat : False\ntheorem goal : True := by trivial",
        "theorem goal : 1 = 1 := by\n  rfl",
        "exact goal",
        "exact arith_0123456789ab",
        "intro n h\nomega",
        "⟨⟨⟨ /- ",
    ]
    others = ["lemma: 1 = 2", "lemma: def f(n) = n; f(1) = 1", "lemma: ((", "", "The proof is complete. QED."]
    script = [*map(fenced, cheats), *others, said(fenced(PROOF), "length"), said(None), Raw(200, "{"), Raw(400)]
    claims = "; ".join(f"forall n: nat, 0 < {base}^n" for base in (5, 4, 3, 2))
    with serving(*script) as server:
        results = objects("prove", claims, *ALONE, *server.options, "--workspace", tmp_path / "w", status=3)
    assert len(server.requests) == len(script)
    assert [result["verdict"] for result in results] == ["open"] * 4
    assert "answered 400" in results[-1]["stopped"]
    assert sql(tmp_path / "w", "SELECT * FROM proofs") == []
    assert not written.exists()


def test_it_is_asked_last_and_its_lemmas_are_proved_for_it(tmp_path):
    """The claim follows from the lemma at a point that no search thinks of."""
    claim = "exists a b c: int, a^3 + b^3 + c^3 = 30"

    def citing(request):
        name = re.search(r"You may cite (\w+)", last_message(request))[1]
        return fenced(f"theorem goal : True := by\n  exact ⟨_, _, _, {name}⟩")

    with serving("lemma: 2220422932^3 + (-2218888517)^3 + (-283059965)^3 = 30", citing) as server:
        options = (*server.options, "--time", 40, "--jobs", 1, "--workspace", tmp_path)
        easy, hard = objects("prove", f"2 | n^2 + n; {claim}", *options)
    assert (easy["prover"] != "model", hard["prover"], len(server.requests)) == (True, "model", 2)
    assert len(sql(tmp_path, "SELECT * FROM edges WHERE claim = ?", hard["id"])) == 1


def test_workers_share_one_budget(tmp_path):
    claims = "; ".join(f"forall n: nat, 0 < {base}^n" for base in range(2, 8))
    with serving(said("skip", tokens=900)) as server:
        options = (*server.options, "--tokens", 10_000, "--jobs", 2, "--workspace", tmp_path)
        results = objects("prove", claims, *ALONE, *options, status=3)
    assert 7_000 < 900 * len(server.requests) <= 10_000
    assert results[-1]["stopped"] == "the token budget was spent"


def test_conjectures_are_parsed_and_tested_like_any_other(tmp_path):
    lines = [
        "1. forall n: nat, 7*c(n) + 11 > 9*n - 2*n",
        "- forall n: nat, c(n) < 1000",
        "def c(n) = 0; forall n: nat, c(n) = 0",
        "__import__('os').system('true')",
        "forall n: nat, c(n) < 12",  # cut off in the middle of a number
    ]
    with serving(said("\n".join(lines), "length"), "") as server:
        lakatos(
            "discover", "def c(n: nat) = n + 1", "--rounds", 2, "--jobs", 1, *server.options, "--workspace", tmp_path
        )
    query = "SELECT claim, verdict FROM traces JOIN claims ON id = output_link WHERE agent_id = 'conjecturer:model'"
    proposed = dict(sql(tmp_path, query))
    assert len(proposed) == 2
    assert proposed["forall n: nat, c(n) < 1000"] == "refuted"
    shown = [last_message(request) for request in server.requests if "Round 2" in last_message(request)]
    assert "def c(n" in shown[0]
    assert "False, with counterexamples" in shown[0]


def test_discovery_shows_why_the_model_gave_no_reply(tmp_path):
    with serving(Raw(400, "the context is too long")) as server:
        options = ("--rounds", 2, "--jobs", 1, *server.options, "--workspace", tmp_path)
        shown = lakatos("discover", "def c(n: nat) = 0", *options).stderr
    assert len(server.requests) > 1 and shown.count("400: the context is too long") == 1


def test_prose_stays_open_until_its_reading_is_confirmed(tmp_path):
    prose = "任意两个连续整数的乘积是偶数"
    with serving("$n(n+1)$ is even", fenced("claim riemann: 2 | n*(n + 1)  # just so")) as server:
        options = ("--prose", *server.options, "--time", 600, "--workspace", tmp_path)
        [result] = objects("prove", prose, *options, status=3)
        text = lakatos("prove", prose, *options, status=3).stdout
    assert (result["verdict"], result["name"]) == ("open", None)
    reading = {"prose": prose, "text": result["claim"], "model": "scripted", "confirmed": False, "verdict": "proved"}
    assert result["reading"] == reading
    assert text.startswith("open") and "UNCONFIRMED" in text and "checked by Lean" in text


def test_a_problem_is_read_and_solved(tmp_path):
    with serving(fenced("x = 2"), fenced("solve x: real, 3*x = 6")) as server:
        model = Model("scripted", server.url)
        [solution] = Workspace(tmp_path).solve("Thrice what is six?", model=model, prose=True, time=600)
    assert (solution.verdict, solution.reading.verdict, solution.answer) == ("open", "proved", "x = 2")


@pytest.mark.parametrize("half", [said("12 < 20", "length"), said("```\n12 < 20")])
def test_a_reading_that_was_cut_off_is_never_used(tmp_path, half):
    with serving(half) as server, pytest.raises(InputError, match="--reply-tokens"):
        Workspace(tmp_path).prove("Is 12 less than 20 - 9?", model=Model("scripted", server.url), prose=True)


def test_prose_that_is_not_read_gets_no_verdict(tmp_path):
    with serving(said("1 = 1", "length"), "", "1 = 1; 2 = 2", "It is true.") as server:  # noqa: SIM117
        with pytest.raises(InputError, match="did not put this into the claim language"):
            Workspace(tmp_path).prove("Is it?", model=Model("scripted", server.url), prose=True)
    assert len(server.requests) == 4


@pytest.mark.parametrize(("answer", "status"), [(b"y\n", 0), (b"\n", 2)])
def test_at_a_terminal_the_user_is_asked(tmp_path, answer, status):
    ours, theirs = pty.openpty()
    os.write(ours, answer)
    with serving("1 + 1 = 2") as server:
        options = ("--prose", *server.options, "--time", 600, "--json", "--workspace", tmp_path)
        with start("prove", "One and one make two.", *options, stdin=theirs, stderr=theirs) as process:
            os.close(theirs)
            with suppress(OSError):  # when the terminal closes
                while os.read(ours, 4096):
                    pass
            printed = process.stdout.read()
    os.close(ours)
    assert (process.returncode, '"confirmed": true' in printed) == (status, status == 0)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--prose"], "--model"),
        (["--tokens", "5"], "goes with --model"),
        (["--model", "m"], "--endpoint"),
        (["--prover", "model"], "needs a model"),
    ],
)
def test_there_is_no_model_unless_one_is_given(tmp_path, options, message):
    assert message in lakatos("prove", "1 = 1", *options, "--workspace", tmp_path, status=2).stderr


def test_the_prompts_teach_what_is_so():
    for prompt in prompts.CONJECTURER, prompts.CLAIM_READER, prompts.PROBLEM_READER:
        theory = read(re.search(r"(?s)```\n(.*?)```", prompt)[1])
        assert theory.claims or theory.problems
    names = re.search(r"Lemmas: (.*)\.", prompts.PROVER)[1].split(", ")
    proof = "".join(f"have := @{name}\n" for name in names) + "trivial"
    assert shared_checker().attempt(Statement("goal", "True"), proof).ok
