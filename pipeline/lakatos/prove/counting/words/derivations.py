"""The Lean text of the rules by which `evaluate/words/` rewrites a condition."""

from __future__ import annotations

from collections import Counter

from lakatos.evaluate.words.rewrites import (
    Always,
    Every,
    Given,
    Lambda,
    Natural,
    Part,
    Recursion,
    Rewrite,
    Rule,
    Side,
    Size,
    Unfolding,
)
from lakatos.kernel.terms import Call
from lakatos.kernel.translator import argument, function_name, lean, type_name, variable
from lakatos.prove.reflection import function

_SIDES = {
    Side.ARITHMETIC: "(by omega)",
    Side.COMPUTATION: "(by decide)",
    Side.LONG_COMPUTATION: "(by decide +kernel)",
    Side.DEFINITION: "rfl",
    Side.AUTOMATION: "(by grind)",
    Side.ALIKE: "(by alike_tails)",
}
HYPOTHESES = {Given.LETTERS: "hletters", Given.SHAPE: "hshape"}


def tactics_for(root: Part) -> list[str]:
    """An equation that is used more than once is named."""
    printer = _Printer(root)
    last = printer.text(root)
    return [*printer.lines, f"exact {last}"]


def term_for(root: Part) -> str:
    """For a derivation in which nothing repeats."""
    return _Printer(root).text(root)


class _Printer:
    def __init__(self, root: Part) -> None:
        self.lines: list[str] = []
        self._names: dict[Rewrite, str] = {}
        self._uses: Counter[Rewrite] = Counter()
        self._count(root)

    def _count(self, part: Part) -> None:
        match part:
            case Rewrite():
                self._uses[part] += 1
                if self._uses[part] == 1:
                    self._count(part.reason)
            case Rule():
                for each in part.parts:
                    self._count(each)
            case Always(reason) | Every(_, reason):
                self._count(reason)

    def text(self, part: Part) -> str:
        match part:
            case Rewrite(before, _, Rule() | Rewrite() as reason) if self._uses[part] > 1 and not _is_cheap(reason):
                if part not in self._names:
                    proof = self.text(reason)
                    self._names[part] = f"he{len(self._names)}"
                    stated = f"(({lean(before)} : {type_name(before.sort)}) :)"
                    self.lines.append(f"have {self._names[part]} := Words.shared {stated} {proof}")
                return f"{self._names[part]}.1"
            case Rewrite():
                return self.text(part.reason)
            case Rule():
                text = " ".join([f"Words.{part.name}", *map(self.text, part.parts)])
                return f"({text})" if part.parts else text
            case Always(reason, binders):
                return f"(fun{' _' * binders} => {self.text(reason)})"
            case Every(variables, reason):
                return f"(fun {' '.join(map(variable, variables))} => {self.text(reason)})"
            case Lambda(variables, body):
                return function(variables, body)
            case Unfolding(call):
                assert isinstance(call, Call)
                return f"({function_name(call.function)}.eq_def{' _' * len(call.args)})"
            case Recursion(recursive):
                return f"(by intros; simp only [Words.ahead, List.map_cons, {function_name(recursive)}] <;> grind)"
            case Natural(recursive):
                names = " ".join(f"x{place}" for place in range(len(recursive.variables)))
                value = f"{function_name(recursive)} {names}"
                general = f"(fun {names} => (by fun_induction {value} <;> grind) : ∀ {names}, 0 ≤ {value})"
                return f"({general}{' _' * len(recursive.variables)})"
            case Size(value):
                return str(value)
            case Side():
                return _SIDES[part]
            case Given():
                return HYPOTHESES[part]
        return argument(part)


def _is_cheap(reason: Part) -> bool:
    """Whether to repeat it costs Lean less than to state what it proves."""
    return isinstance(reason, Rule) and reason.parts[-1:] == (Side.DEFINITION,) and len(reason.parts) <= 2
