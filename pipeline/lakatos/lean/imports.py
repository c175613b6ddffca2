"""Which modules of our library some Lean text needs, going by the names and the syntax that each declares."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from lakatos.lean.build import TRUSTED, sources

_COMMENT = re.compile(r"/-.*?-/|--[^\n]*", re.DOTALL)
_NAME = re.compile(r"[^\W\d][\w'!?]*%?(?:\.[^\W\d][\w'!?]*)*")
_COMMAND = re.compile(
    r"^(?:@\[.*?\] *)?(?:(?:private|protected|noncomputable|scoped|partial|unsafe) +)*"
    r"(namespace|section|mutual|end|theorem|def|abbrev|structure|class|inductive|instance|syntax|macro|elab)\b(.*)",
    re.MULTILINE,
)


def names_in(text: str) -> set[str]:
    return set(_NAME.findall(_COMMENT.sub(" ", text)))


def needed(text: str, lemmas: Iterable[str] = ()) -> set[str]:
    """`lemmas` are those in the proof's term, some of which a tactic found and the text does not name.

    The trusted definitions are always imported whole, so that a statement reads the same everywhere.
    """
    names = names_in(text) | set(lemmas)
    opened = [name for line in re.findall(r"\bopen (.*?) in\b", text) for name in line.split()]
    names |= {f"{namespace}.{name}" for namespace in opened for name in names}
    names |= {name.rsplit(".", cut)[0] for name in names for cut in range(1, name.count(".") + 1)}
    modules = {TRUSTED, *(module for name in names for module in _homes().get(name, ()))}
    return modules - {below for module in modules for below in closure(_imports(module))}


def closure(modules: Iterable[str]) -> set[str]:
    """These modules, and all that they import."""
    found: set[str] = set()
    pending = list(modules)
    while pending:
        if (module := pending.pop()) not in found:
            found.add(module)
            pending += _imports(module)
    return found


def path_of(module: str) -> str:
    return module.replace(".", "/") + ".lean"


@cache
def _imports(module: str) -> list[str]:
    named = re.findall(r"(?m)^import (\S+)", sources("Lakatos")[path_of(module)].decode())
    return [each for each in named if path_of(each) in sources("Lakatos")]


@cache
def _homes() -> Mapping[str, set[str]]:
    """The modules that each name calls for. One with an instance goes with the trusted type that this is for."""
    homes = defaultdict[str, set[str]](set)
    instances = []
    for path, content in sources("Lakatos").items():
        module, scopes = path.removesuffix(".lean").replace("/", "."), list[str]()
        for command, rest in _COMMAND.findall(_COMMENT.sub(" ", content.decode())):
            words = _NAME.findall(rest)
            match command:
                case "namespace" | "section" | "mutual":
                    scopes.append(words[0] if command == "namespace" else "")
                case "end":
                    del scopes[-1:]
                case "syntax" | "macro" | "elab":
                    for keyword in re.findall(r'"\s*([^"\s]+)', rest)[:1]:
                        homes[keyword].add(module)
                case "instance":
                    instances.append((module, _NAME.findall(rest.partition(":=")[0])))
                case _ if words:
                    whole = ".".join(filter(None, [*scopes, words[0]])).rpartition("_root_.")[2]
                    homes[whole.removeprefix("Lakatos.")].add(module)
    for module, words in instances:
        if not module.startswith(TRUSTED) and not any(module in homes.get(word, ()) for word in words):
            for word in words:
                if word[0].isupper() and any(home.startswith(TRUSTED) for home in homes.get(word, ())):
                    homes[word].add(module)
    return homes
