"""Workers as Ray actors, each with a warm Lean. They only suggest: the gate and the store stay at the head."""

from __future__ import annotations

import site
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from lakatos.errors import LakatosError, SetupError
from lakatos.lean.build import set_up
from lakatos.resources import cache_folder, environment
from lakatos.workers.pool import Pool, WorkerLostError
from lakatos.workers.worker import Done, perform


class _Actor:
    def perform(self, job: Callable[[], Any], seconds: float) -> Done[Any] | LakatosError:
        try:
            return perform(job, seconds)
        except LakatosError as error:
            return error


class _RayWorker:
    def __init__(self, ray: Any) -> None:
        self._ray, self._killed = ray, threading.Event()
        options = {"num_cpus": 1, "scheduling_strategy": "SPREAD", "runtime_env": {"env_vars": {"PYTHONHASHSEED": "0"}}}
        self._actor = ray.remote(**options)(_Actor).remote()

    def run(self, job: Callable[[], Any], seconds: float, patience: float) -> Done[Any]:
        reference, deadline = self._actor.perform.remote(job, seconds), time.monotonic() + patience
        while not self._ray.wait([reference], timeout=0.1)[0]:
            if self._killed.is_set():
                raise WorkerLostError
            if time.monotonic() > deadline:
                raise TimeoutError
        try:
            answer = self._ray.get(reference)
        except self._ray.exceptions.RayError as error:
            raise WorkerLostError from error
        if isinstance(answer, LakatosError):
            raise answer
        assert isinstance(answer, Done)
        return answer

    def kill(self) -> None:
        if not self._killed.is_set():
            self._killed.set()
            self._ray.kill(self._actor)


@contextmanager
def cluster_pool(address: str, jobs: int | None, preparation: Callable[[], object]) -> Iterator[Pool]:
    """An actor for each of the cluster's CPUs, or `jobs` of them. Every node needs this version of Lakatos."""
    with on_this_machine() if address == "local" else environment(RAY_USAGE_STATS_ENABLED="0"):
        try:
            import ray
        except ImportError:
            raise SetupError("--ray needs the `ray` extra: in the checkout, run `pip install '.[ray]'`") from None
        local: dict[str, Any] = {"include_dashboard": False, "num_cpus": jobs} if address == "local" else {}
        try:
            ray.init(address, logging_level="ERROR", log_to_driver=False, **local)
        except Exception as error:  # Ray reports a start that timed out with no finer class
            raise SetupError(f"cannot join a Ray cluster at {address}: {error}") from error
    try:
        if not (cpus := int(ray.cluster_resources().get("CPU", 0))):
            raise SetupError(f"the Ray cluster at {address} offers no CPU")
        with closing(Pool(min(jobs or cpus, cpus), preparation, lambda: _RayWorker(ray))) as pool:
            yield pool
    finally:
        ray.shutdown()


@contextmanager
def on_this_machine() -> Iterator[None]:
    """Ray nodes that are started within this, with Ray not yet imported, stay on loopback and call nobody.

    Even with its usage reports off, a head node asks the clouds' metadata addresses where it runs, unless it finds a
    launcher's file in its home. So it gets a home with an empty one, and is told what the real home would have given.
    """
    home = cache_folder() / "ray"
    home.mkdir(parents=True, exist_ok=True)
    (home / "ray_bootstrap_config.yaml").write_text("{}\n")
    with environment(
        RAY_USAGE_STATS_ENABLED="0",
        RAY_USAGE_STATS_REPORT_URL="",  # or it reports that its reports are off
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",  # on any system, this means "loopback only"
        LAKATOS_CACHE=str(cache_folder()),
        LAKATOS_LEAN=str(set_up().toolchain.program("lean")),
        PYTHONUSERBASE=site.getuserbase(),
        HOME=str(home),
    ):
        yield
