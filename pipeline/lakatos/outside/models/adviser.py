"""A model as an `efforts.Adviser`, which is all that the rest of Lakatos knows of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lakatos.budget import Meter
from lakatos.conjecture.protocol import Conjecturer
from lakatos.outside.models.client import Client
from lakatos.outside.models.conjecturer import model_conjecturer
from lakatos.outside.models.prover import model_prover
from lakatos.outside.models.settings import NAME, Model
from lakatos.prove.protocol import Prover

_REQUESTS_A_JOB = 10
_USUAL_PROMPT = 2_000


class _Consultation(Client):
    def prover(self, helpers: Sequence[str]) -> Prover:
        return model_prover(self, helpers)

    def conjecturer(self, meter: Meter) -> Conjecturer:
        return model_conjecturer(self, meter)


@dataclass(frozen=True)
class ModelAdviser:
    model: Model
    name: str = NAME

    @property
    def tokens(self) -> int:
        return self.model.tokens

    @property
    def grant(self) -> int:
        return _REQUESTS_A_JOB * (_USUAL_PROMPT + self.model.reply_tokens)

    def consult(self, tokens: int, seed: int) -> _Consultation:
        return _Consultation(replace(self.model, tokens=tokens), seed)
