"""Putting a run together: the workspace, the workers, and what comes from outside."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from lakatos.errors import InputError, SetupError

if TYPE_CHECKING:
    from lakatos.agents.run import Run
    from lakatos.api.standby import Standby
    from lakatos.knowledge.store import Store
    from lakatos.knowledge.traces import Trace
    from lakatos.outside.models.settings import Model
    from lakatos.workers.pool import Pool

_MOST_JOBS_UNASKED = 4
"""Each job holds up to two Lean processes of half a gigabyte."""
_LOADING_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class Options:
    """Who does a command's work, and who watches it."""

    jobs: int | None = None
    ray: str | None = None
    seed: int = 0
    prover: str | None = None
    model: Model | None = None
    listener: Callable[[Trace], None] | None = None
    standby: Standby | None = None

    @property
    def workers(self) -> int:
        from lakatos.workers.pool import cores

        return self.jobs or min(cores(), _MOST_JOBS_UNASKED)

    def for_at_most(self, claims: int) -> Options:
        return self if self.ray else replace(self, jobs=min(self.workers, max(1, claims)))


@contextmanager
def running(store: Store, command: str, options: Options, *, builds_as_needed: bool = False) -> Iterator[Run]:
    """Starts Lean and the workers, and leaves no process behind but those that the `standby` keeps.

    The whole Lean library is built first, unless the command `builds_as_needed`. Even then it is for a model, whose
    tokens would be spent twice, for LeanDojo, and for a cluster, whose nodes have libraries of their own.
    """
    from lakatos.efforts import Efforts
    from lakatos.lean.build import TRUSTED, WHOLE, set_up
    from lakatos.outside import portfolio
    from lakatos.settle import load_provers

    efforts = Efforts(seed=options.seed, provers=portfolio.provers, only=options.prover)
    if options.model is not None:
        from lakatos.outside.models.adviser import ModelAdviser
        from lakatos.outside.models.settings import prepared

        efforts = replace(efforts, adviser=ModelAdviser(prepared(options.model, store.database.folder)))
    needs_all = options.model is not None or options.prover == "dojo" or options.ray is not None
    modules = [TRUSTED if builds_as_needed and not needs_all else WHOLE]
    set_up(modules)
    loading = partial(load_provers, portfolio.provers, modules)
    with _pool(options, loading) as pool:
        from lakatos.agents.board import Board  # while the workers start
        from lakatos.agents.run import Run

        with closing(Run(Board(store, command, options.listener), pool, efforts, options.standby)) as run:
            if options.prover is not None:
                _check_prover(run, options.prover, loading)
            yield run


def local_pool(size: int, preparation: Callable[[], object], standby: Standby | None) -> AbstractContextManager[Pool]:
    from lakatos.workers.pool import Pool

    if standby is None:
        return closing(Pool(size, preparation))
    standby.freshen()
    return closing(Pool(size, preparation, standby.hire))


def _pool(options: Options, preparation: Callable[[], object]) -> AbstractContextManager[Pool]:
    if options.ray is None:
        return local_pool(options.workers, preparation, options.standby)
    from lakatos.outside.cluster import cluster_pool

    return cluster_pool(options.ray, options.jobs, preparation)


def _check_prover(run: Run, chosen: str, loading: Callable[[], list[str]]) -> None:
    from lakatos.outside.models.settings import NAME

    if chosen == NAME:
        if run.efforts.adviser is None:
            raise InputError("--prover model needs a model: choose one with --model and --endpoint")
        return
    done = run.pool.run(loading, _LOADING_SECONDS)
    if done.value is None:
        raise SetupError(f"the provers do not load: {done.fault or 'the time ran out'}")
    if chosen not in done.value:
        raise InputError(f"there is no prover named {chosen!r}; choose one of {', '.join(sorted(done.value))}")
    if chosen == "dojo":
        from lakatos.outside.dojo.offline import programs

        programs()  # now, so that setting up does not come out of a claim's time
