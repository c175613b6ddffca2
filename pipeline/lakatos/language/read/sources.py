"""Claims that were printed with their definitions, as the store keeps them and as processes pass them on."""

from functools import lru_cache

from lakatos.kernel.terms import Term


@lru_cache(maxsize=8192)
def read_source(source: str) -> Term:
    from lakatos.language.read.parser import read_printed  # listing claims needs no parser

    return read_printed(source)
