"""Free names that were probably not meant as variables: constants, terms of a sequence, and words run together."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from lakatos.kernel.sorts import Data
from lakatos.language.read.syntax import Node, walk
from lakatos.language.read.uses import Use, Variable
from lakatos.language.read.vocabulary import INFINITIES, RESERVED, TRIGONOMETRIC

_GOLDEN = ("phi", "Phi", "varphi", "GoldenRatio")
_CONSTANTS = ("pi", "Pi", "PI", "I", "EulerGamma", "Euler", "Catalan", "nan", "NaN")
_UNLESS_BESIDE = {"e": ("d", "f"), "E": ("D", "F"), "i": ("j", "k", "n"), "gamma": ("alpha", "beta")}
"""These are constants, unless their neighbours in the alphabet show that they are variables."""
_TRANSCENDENTAL = (*TRIGONOMETRIC, "exp", "log", "ln", "lg")
_GREEK = "alpha|beta|gamma|delta|theta|phi|pi|mu|nu|xi|eta|rho|chi|psi"
_BEFORE_REMARK = re.compile(r"(//|--|%|[0-9)]\s)\s*$")
"""The comment signs of other languages, or a space: before one last word they would be read as operators."""
_ARGUMENT = re.compile(rf"_?([0-9]+|[0-9]*(?:[A-Za-z]|{_GREEK}))")


def check(variable: Variable, names: Collection[str], functions: Collection[str], formula: Node) -> None:
    """`names` are all the variables of the formula, and `functions` the defined and the unknown ones."""
    name, span = variable.name, variable.span
    others = set(names) - {name}
    quantify = f"For a variable of that name, start with `forall {name}: real,`."
    if name in INFINITIES:
        raise span.error(
            "infinite sums and limits are out of scope: infinity is no number", "State the claim for every bound `n`."
        )
    if name in _GOLDEN:
        advice = f"For the golden ratio, start with `def {name} = (1 + sqrt(5))/2;`. {quantify}"
        raise span.error(f"the constant `{name}` is not part of the language", advice)
    if name in _CONSTANTS or _is_constant_here(variable, others, formula):
        raise span.error(f"the constant `{name}` is not part of the language", quantify)
    if meant := _meant(variable, others, functions):
        raise span.error(f"`{name}` would be a variable of its own", f"{meant} {quantify}")


def check_data(variable: Variable, data: Data) -> None:
    """Refuse a name that is probably a constructor with a slip in it, and would stand for every value."""
    close = get_close_matches(variable.name, [constructor.name for constructor in data.constructors], 1)
    if close and variable.name[0].isupper() and variable.name[1:]:
        advice = f"Did you mean `{close[0]}`? A variable of this type starts with a small letter."
        raise variable.span.error(f"`{variable.name}` is no constructor of `{data}`", advice)


def check_list(variable: Variable) -> None:
    """Refuse what is probably a function of Mathematica's, as in `Prime[3]`."""
    name, span = variable.name, variable.span
    if re.fullmatch(r"[A-Z][a-z]\w+", name) and span.item.text.startswith("[", span.end):
        advice = f"Define it with `def`, and call it with round parentheses; or start with `forall {name}: list(int),`."
        raise span.error(f"there is no function `{name}`", advice)


def _is_constant_here(variable: Variable, others: set[str], formula: Node) -> bool:
    if variable.name not in _UNLESS_BESIDE:
        return False
    if variable.name in ("e", "E") and any(_is_exponential(node, variable.name) for node in walk(formula)):
        return True
    counts = variable.uses & {Use.INTEGER, Use.NATURAL, Use.START}
    if counts or (variable.name == "i" and variable.uses & {Use.EXPONENT, Use.BOUNDED}):
        return False
    return not others & set(_UNLESS_BESIDE[variable.name])


def _is_exponential(node: Node, base: str) -> bool:
    return node.applies("pow") and node.args[0].name == base and node.args[1].kind != "number"


def _meant(variable: Variable, others: set[str], functions: Collection[str]) -> str | None:
    """Advice on how to write what the name looks like."""
    name, span = variable.name, variable.span
    for function in sorted(
        (*functions, *RESERVED, "ceil", "Fibonacci", "phi", *_TRANSCENDENTAL), key=len, reverse=True
    ):
        argument = _ARGUMENT.fullmatch(name.removeprefix(function)) if name.startswith(function) else None
        if argument and (function in functions or len(function) > 1):
            if function in _TRANSCENDENTAL and function not in functions:
                return f"The language has no function `{function}`."
            return f"Write `{function}({argument[1]})` to call the function."
    if term := re.fullmatch("([FL])_?([i-n])|([FL])_([0-9]+)", name):
        function = "fib" if name[0] == "F" else "lucas"
        return f"Write `{function}({term[2] or term[4]})` for the {'Fibonacci' if name[0] == 'F' else 'Lucas'} number."
    if term := re.fullmatch("([A-Za-z]+)_([0-9]*[i-n][0-9]*)", name):
        return f"For a term of a sequence, define it with `def` and write `{term[1]}({term[2]})`."
    if re.fullmatch("pi[a-z]|[a-z]pi", name):
        return "The constant `pi` is not part of the language."
    is_word = name.isalpha() and len(name) > 2 and not re.fullmatch(_GREEK, name)
    if is_word and span.end == len(span.item.text) and _BEFORE_REMARK.search(span.item.text[: span.start][-80:]):
        return "A comment starts with `#`."
    after_numeral = span.item.text[: span.start][-1:].isdigit()
    if re.fullmatch("[A-Za-z][2-9]", name) and name[0] in others and not others & {f"{name[0]}0", f"{name[0]}1"}:
        return f"Write `{name[0]}^{name[1]}` for the power."
    if re.fullmatch("[xX][0-9]+", name) and after_numeral and not others:
        return f"Write `*{name[1:]}` for the product."
    if _looks_like_a_product(span.text.strip("( )"), others, after_numeral):
        return f"Write `{'*'.join(name)}` for the product."
    return None


def _looks_like_a_product(typed: str, others: set[str], after_numeral: bool) -> bool:
    """As `xyz` beside `x`, `y` and `z`, `bx` beside `x`, `ab` beside `ba`, and `ac` in `4ac`."""
    if len(typed) < 2 or not typed.isalpha() or (re.fullmatch(_GREEK, typed) and not set(typed) <= others):
        return False
    letters = {letter for other in others if len(other) <= max(1, min(3, len(typed))) for letter in other}
    if len(typed) == 2:
        return after_numeral or bool(set(typed) & letters)
    return set(typed) <= letters or (len(typed) == 3 and after_numeral)
