"""The faults of a text, gathered item by item so that the other items can still be read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lakatos.errors import InputError, TextError
from lakatos.language.read import limits
from lakatos.language.read.source import Span


@dataclass
class Faults:
    found: list[TextError] = field(default_factory=list)
    """In the order of their discovery, so that a fault comes before those that follow from it."""

    @contextmanager
    def at(self, place: Span) -> Iterator[None]:
        """Note a fault and go on after the block. One that names no place is given this one."""
        try:
            yield
        except InputError as error:
            self.found.append(located(error, place))
            if len(self.found) > limits.FAULTS:
                raise self.found[0] from None


def located(error: InputError, place: Span, advice: str = "Write it in another way.") -> TextError:
    if isinstance(error, TextError):
        return error
    cause, _, own = str(error).partition("\n")
    return place.error(cause, own or advice)


def rests_on_fault(name: str, place: Span) -> TextError:
    return place.error(f"this uses `{name}`, whose definition is faulty", "Mend that first.")
