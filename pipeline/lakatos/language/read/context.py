"""What the definitions of a text mean, as far as they are made, for the items that use them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lakatos.kernel.sorts import Constructor, Sort
from lakatos.kernel.terms import Function
from lakatos.language.read.abbreviations import Abbreviation
from lakatos.language.read.uses import Parameter


@dataclass
class Context:
    meanings: dict[str, Function | Abbreviation]
    constructors: Mapping[str, Constructor]
    printed: bool
    """Whether the text is the printer's, so that no question need be asked of it."""
    widened: dict[tuple[str, int], Sort]
    """The parameters, by function and place, to which the text hands wider numbers than integers."""
    parameters: dict[str, tuple[Parameter, ...]] = field(default_factory=dict)
    """Those of the text's own functions, which know how they came by their types."""

    def signature(self, name: str) -> Sequence[Parameter]:
        if name in self.constructors:
            return tuple(map(Parameter, self.constructors[name].fields))
        match self.meanings.get(name):
            case Function() as function:
                return self.parameters.get(name) or tuple(map(Parameter, function.parameters))
            case Abbreviation() as abbreviation:
                return abbreviation.parameters
        return ()
