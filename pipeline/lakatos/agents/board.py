"""The board: an append-only record of what each role did. Nothing is ever decided by reading its details."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from typing import Any

from lakatos.knowledge import traces
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role, Trace

_ACTIONS: Mapping[Role, set[str]] = {
    Role.USER: {"claim", "proof", "reading"},
    Role.CONJECTURER: {"conjecture"},
    Role.VERIFIER: {"search"},
    Role.CRITIC: {"review"},
    Role.PROVER: {"lease", "attempt", "proof"},
    Role.GATE: {"verdict"},
    Role.CHALLENGER: {"challenge", "spawn"},
    Role.SENTINEL: {"canary", "recheck", "alert"},
}
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_SHORTEST_SECRET = 8
_MATHEMATICS = frozenset(
    {"proof", "lemmas", "uses", "counterexample", "inner", "sides", "relation", "guard", "undefined", "stuck"}
)
"""Details that are ours or Lean's to the letter. A secret that they hold, such as 12345678, is there by chance."""


class Board:
    """The board as one run sees it. The `listener` hears of each trace."""

    def __init__(self, store: Store, command: str, listener: Callable[[Trace], None] | None = None) -> None:
        self.store, self._listener = store, listener
        self.run = traces.begin_run(store, command)
        secrets = (value for name, value in os.environ.items() if _SECRET_NAME.search(name))
        self._secrets = sorted((each for each in secrets if len(each) >= _SHORTEST_SECRET), key=len, reverse=True)

    def post(
        self,
        agent_id: str,
        action: str,
        status: str,
        *,
        claim: str | None = None,
        queue: str | None = None,
        after: Trace | None = None,
        to: Role | None = None,
        **detail: Any,
    ) -> Trace:
        """A trace that comes `after` another is about the same claim, in the same queue. `to` should take it up."""
        role = Role(agent_id.partition(":")[0])
        if action not in _ACTIONS[role]:
            raise PermissionError(f"a {role} cannot post a trace of the kind {action!r}")
        given = {key: value for key, value in detail.items() if value is not None}
        trace = traces.append(
            self.store,
            run=self.run,
            agent_id=str(agent_id),
            action_type=action,
            trigger=after.seq if after else None,
            status=status,
            output_link=claim or (after.output_link if after else None),
            next_suggestions=(to.value,) if to else (),
            queue=after.queue if after else queue or f"run {self.run}",
            detail={key: value if key in _MATHEMATICS else self.blanked(value) for key, value in given.items()},
        )
        if self._listener is not None:
            self._listener(trace)
        return trace

    def blanked(self, value: Any) -> Any:
        """With no secret of the environment in any of its texts."""
        if isinstance(value, str):
            for secret in self._secrets:
                value = value.replace(secret, "[secret]")
        elif isinstance(value, list | tuple):
            return [self.blanked(each) for each in value]
        return value

    def finish(self, **summary: Any) -> None:
        traces.end_run(self.store, self.run, summary)
