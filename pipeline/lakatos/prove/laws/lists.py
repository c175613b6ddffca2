"""Lists."""

from collections.abc import Iterator

from lakatos.kernel.terms import Term
from lakatos.prove.laws.law import Choice, Citation, Inference
from lakatos.prove.laws.notation import SIGN, le


def _length(atom: Term) -> Iterator[Inference]:
    yield Inference(SIGN, "no length is negative", le(0, atom), Citation("Int.natCast_nonneg", ("_",)))


LAWS = (Choice(SIGN, ("len",), _length),)
