"""A claim's traces, told in sentences."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from lakatos.phrases import assigned, clipped, counted

_LONGEST = 300


def told(trace: Mapping[str, Any]) -> str:
    """What the trace's agent did. A kind of trace that is not known here is told by its type and status."""
    detail = trace["detail"]

    def because(*keys: str) -> str:
        said = " ".join("; ".join(str(detail[key]) for key in keys if detail.get(key)).split())
        return f": {clipped(said, _LONGEST)}" if said else ""

    match trace["action_type"], trace["status"]:
        case "claim", "stated":
            return "stated it"
        case "claim", "forgotten":
            return "had it forgotten"
        case "conjecture", "proposed":
            return f"proposed it in {detail.get('theory', 'a theory')}{because('origin')}"
        case "search", "refuted":
            return f"refuted it{at(detail.get('counterexample'))}{because('undefined')}{_seed(detail)}"
        case "search", "survived":
            return f"searched for counterexamples{because('coverage')}{_seed(detail)}"
        case "review", "kept":
            return f"kept it{because('reason')}"
        case "review", "folded":
            return f"filed it as a corollary of {detail.get('parent', 'another claim')}{because('reason')}"
        case "review", "dropped":
            return f"set it aside{because('reason')}"
        case "lease", "granted":
            return f"offered it to {', '.join(detail.get('order', ())) or 'no prover'}"
        case "attempt", "failed":
            return f"failed{because('error')}"
        case "attempt", "open":
            stuck = f"; stuck at{because('stuck')}" if detail.get("stuck") else ""
            return f"left it open{because('stopped')}{stuck}"
        case "attempt", "unchecked" | "too costly":  # the second is in the logs of the first release
            return "found no proof of its negation that Lean could check"
        case "proof", "submitted":
            lemmas = len(detail.get("lemmas", ()))
            helped = f", with {counted(lemmas, 'new lemma')}" if lemmas else ""
            what = "a proof of its negation" if detail.get("negated") else "a proof"
            return f"submitted {what}{helped}"
        case "verdict", "admitted":
            what = "its negation" if detail.get("negated") else "it"
            purpose = f" as a lemma for {detail['lemma_for']}" if "lemma_for" in detail else ""
            return f"admitted {what}{purpose}: Lean {detail.get('lean_version', '')} accepts the proof"
        case "verdict", "rejected":
            return f"rejected the proof{because('reason')}"
        case "search" | "recheck", "withdrawn":
            return f"withdrew its verdict{because('reason')}"
        case "recheck", "restated":
            return "had it settled again"
        case "recheck", _:
            return "sent the stored proof through the gate again"
    return f"{trace['action_type']} {trace['status']}{because('message', 'reason', 'fault', 'stopped')}"


def at(point: Mapping[str, str] | None, longest: int = 40) -> str:
    """` at n = 40`, or nothing for a claim with no variables."""
    values = [(name, clipped(value, longest)) for name, value in (point or {}).items()]
    return f" at {assigned(values)}" if values else ""


def _seed(detail: Mapping[str, Any]) -> str:
    return f" (seed {detail['seed']})" if "seed" in detail else ""
