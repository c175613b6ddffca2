"""Whatever ends a run, no admitted theorem is lost or doubled, no process is left behind, and the next run goes on."""

import json
import resource
import signal
import sqlite3
from contextlib import suppress

import psutil
import pytest

from commands import PATIENCE, SOURCE, installed, lakatos, objects, sql, start, wait_until
from lakatos.outside.cluster import on_this_machine

THEORY = "def v(0) = 2; def v(1) = 3; def v(n + 2) = 3*v(n + 1) + v(n)"
CLAIMS = "; ".join(f"6 | n^3 - n + {6 * k}" for k in range(1, 200))


def theorems(workspace):
    with suppress(sqlite3.OperationalError):
        if (workspace / "lakatos.sqlite").exists():
            return [claim for (claim,) in sql(workspace, "SELECT claim FROM proofs WHERE NOT negated")]
    return []


class Run:
    """A command that has got as far as admitting something new."""

    def __init__(self, workspace, *args, **options):
        earlier = len(theorems(workspace))
        self.workspace, self.process = workspace, start(*args, "--workspace", workspace, **options)
        wait_until(lambda: len(theorems(workspace)) > earlier or self.process.poll() is not None)
        assert self.process.poll() is None, self.process.communicate()
        self.children = psutil.Process(self.process.pid).children(recursive=True)
        self.admitted = theorems(workspace)

    def end(self, status):
        stdout, stderr = self.process.communicate(timeout=PATIENCE)
        assert self.process.returncode == status and "Traceback" not in stderr, stderr
        wait_until(lambda: all(map(gone, self.children)))
        kept = theorems(self.workspace)
        assert set(self.admitted) <= set(kept) and len(kept) == len(set(kept))
        assert sql(self.workspace, "SELECT count(*) FROM claims WHERE verdict = 'proved'") == [(len(kept),)]
        assert sql(self.workspace, "PRAGMA integrity_check") == [("ok",)]
        return stdout + stderr


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE or not process.is_running()
    except psutil.NoSuchProcess:
        return True


def test_discovery_goes_on_after_a_kill_ctrl_c_a_rival_a_pause_and_a_stop(tmp_path):
    command = "discover", THEORY, "--time", PATIENCE, "--jobs", 1
    killed = Run(tmp_path, *command)
    killed.process.kill()
    killed.end(-signal.SIGKILL)

    interrupted = Run(tmp_path, *command)
    interrupted.process.send_signal(signal.SIGINT)
    assert "interrupted" in interrupted.end(130)

    stopped = Run(tmp_path, *command)
    lakatos("status", "--pause", "--workspace", tmp_path)
    wait_until(lambda: '"pause": true' in (tmp_path / "status" / "flags.json").read_text())
    paused_at = sql(tmp_path, "SELECT max(seq) FROM traces")
    assert "another `lakatos discover`" in lakatos(*command, "--workspace", tmp_path, status=4).stderr
    assert sql(tmp_path, "SELECT max(seq) FROM traces") == paused_at
    lakatos("status", "--stop", "--workspace", tmp_path)
    assert "asked to stop" in stopped.end(0)

    proposals = sql(tmp_path, "SELECT count(*), count(DISTINCT output_link) FROM traces WHERE status = 'proposed'")
    assert proposals[0][0] == proposals[0][1]


def test_ctrl_c_loses_no_settled_result(tmp_path):
    """The first is printed at once. The third has to wait for the second, which nothing will settle."""
    hard = "forall n: nat, odd(n) -> sigma(n) != 2*n"
    options = "--time", PATIENCE, "--jobs", 2, "--json", "--workspace", tmp_path
    with start("prove", f"2 | n^2 + n; {hard}; 3 | n^3 - n", *options) as process:
        assert json.loads(process.stdout.readline())["claim"] == "forall n: int, 2 | n^2 + n"
        wait_until(lambda: "forall n: int, 3 | n^3 - n" in proved_texts(tmp_path))
        process.send_signal(signal.SIGINT)
        rest = [json.loads(line) for line in process.stdout]
    assert (process.returncode, [each["claim"] for each in rest]) == (130, ["forall n: int, 3 | n^3 - n"])


def proved_texts(workspace):
    return [text for (text,) in sql(workspace, "SELECT claim FROM claims WHERE verdict = 'proved'")]


def test_a_job_that_never_ends_holds_up_no_command(tmp_path):
    """It is busy inside one call of C, where no signal reaches it."""
    groups = {"lakatos.provers": {"endless": "endless:spin"}, "lakatos.conjecturers": {"endless": "endless:spin"}}
    env = installed(tmp_path, "endless", "def spin(_):\n    sum(range(10**15))", groups)
    options = "--jobs", 1, "--workspace", tmp_path / "w"
    (result,) = objects("prove", "2 | n^2 + n", "--prover", "endless", "--time", 1, *options, env=env, status=3)
    assert result["stopped"] == "the time ran out"
    assert objects("discover", THEORY, "--time", 2, *options, env=env)[0]["stopped"] == "its time was up"


def test_workers_and_lean_processes_are_replaced(tmp_path):
    run = Run(tmp_path, "prove", CLAIMS, "--jobs", 1, "--time", 120)
    for child in run.children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    assert "199 proved" in run.end(0)
    assert sql(tmp_path, "SELECT count(*) FROM traces WHERE status = 'rejected'") == [(0,)]


def test_two_provers_share_a_workspace(tmp_path):
    first = Run(tmp_path, "prove", CLAIMS, "--jobs", 1, "--time", 120)
    assert {each["verdict"] for each in objects("prove", CLAIMS, "--jobs", 1, "--workspace", tmp_path)} == {"proved"}
    first.end(0)
    assert len(theorems(tmp_path)) == 199


def test_a_full_disk_loses_nothing(tmp_path):
    """A limit on the size of files fails each write just as a full disk does, and needs no privileges."""
    run = Run(tmp_path, "prove", CLAIMS, "--jobs", 1, "--time", 120)
    psutil.Process(run.process.pid).rlimit(resource.RLIMIT_FSIZE, (4096, 4096))
    assert "What was stored is kept" in run.end(4)
    lakatos("prove", CLAIMS, "--workspace", tmp_path, "--time", 120)


@pytest.fixture
def cluster(monkeypatch):
    """The address of two real Ray nodes on loopback, of one CPU each."""
    monkeypatch.setenv("PYTHONPATH", SOURCE)
    with on_this_machine():
        from ray.cluster_utils import Cluster

        node = {"num_cpus": 1, "object_store_memory": 100 * 2**20}
        nodes = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
        try:
            nodes.add_node(**node)
            assert nodes.address.startswith("127.0.0.1:")
            yield nodes.address
        finally:
            nodes.shutdown()


@pytest.mark.extras
def test_a_ray_cluster_outlives_a_worker(tmp_path, cluster):
    def actors():
        return [each for each in psutil.Process().children(recursive=True) if "ray::_Actor" in each.name()]

    run = Run(tmp_path, "prove", CLAIMS, "--ray", cluster, "--time", 120)
    victim, other = wait_until(lambda: len(found := actors()) == 2 and found)
    run.children += [other, *victim.children(), *other.children()]
    victim.kill()
    assert "199 proved" in run.end(0)


@pytest.mark.extras
def test_a_local_ray_leaves_nothing_behind(tmp_path):
    assert "199 proved" in Run(tmp_path, "prove", CLAIMS, "--ray", "local", "--jobs", 1, "--time", 120).end(0)
