"""Finding one claim from whatever a user calls it, and giving it a name."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, permutations, product

from lakatos.errors import InputError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.plain import definitions
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Quantified, Term, Var, forall, functions_used, substitute
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.store import Store
from lakatos.language.concepts import concept
from lakatos.language.read import limits

_SHOWN = "kind != 'canary'"
_LATEST = "(SELECT max(seq) FROM traces WHERE output_link = claims.id) DESC, seq DESC"
_WORD = re.compile(r"\w[\w.'-]*")
_CALLED = re.compile(r"([A-Za-z]\w*)\s*\(")
_DEFINED = re.compile(r"\bdef\s+(\w+)")
_EXPLORED = re.compile(r"\bexplore\s([^;#\n]*)")
_MOST_READINGS = 64
_MOST_ORDERS = 720
_MOST_SUGGESTED = 5


def resolve(store: Store, reference: str) -> ClaimRecord:
    """The claim with this id, name (the latest of several), Lean name or id prefix, or this formula up to renaming."""
    if not (text := reference.encode(errors="replace").decode().strip()):
        raise InputError("say which claim: an id or its first digits, a name, or a formula")
    found = (
        store.select(f"id = ? AND {_SHOWN}", text)
        or store.select(f"name = ? AND {_SHOWN}", text, order=_LATEST, limit=1)
        or store.select(
            f"id = (SELECT claim FROM proofs WHERE lean_name = ?) AND {_SHOWN}", text.removeprefix("Lakatos.")
        )
        or _with_prefix(store, text.lower())
        or _with_formula(store, text)
    )
    if len(found) > 1:
        raise InputError(f"`{text}` fits several claims; give the id of one:{_lines(found)}")
    return found[0]


def is_word(text: str) -> bool:
    """Whether it could be an id or a name."""
    return _WORD.fullmatch(text) is not None


def definitions_for(store: Store, text: str) -> dict[str, Function]:
    """The workspace's definitions of the functions that a text calls, or explores, and does not define itself."""
    own = set(_DEFINED.findall(text))
    explored = [name for line in _EXPLORED.findall(text) for name in re.findall(r"\w+", line)]
    known: dict[str, Function] = {}
    for name in dict.fromkeys([*_CALLED.findall(text), *explored]):
        found = [] if name in own else _definitions(store, name)
        if len(found) > 1:
            lines = "".join(f"\n  {'; '.join(definitions([each]).splitlines())}" for each in found[:_MOST_SUGGESTED])
            raise InputError(f"this workspace has several definitions of `{name}`; write out the one you mean:{lines}")
        if found:
            known[name] = found[0]
    return known


def definition_of(store: Store, key: str) -> Function | None:
    """The function that a concept's key stands for, unless it is built in or can no longer be read."""
    sql = "SELECT id FROM concepts JOIN claims ON seq = concepts.claim WHERE key = ? ORDER BY seq DESC LIMIT ?"
    for claim in filter(None, map(store.readable, store.database.column(sql, key, _MOST_READINGS))):
        return next((function for function in functions_used(claim) if concept(function).key == key), None)
    return None


def name_claim(store: Store, reference: str, name: str) -> ClaimRecord:
    """Any other claim of that name loses it, so that the name finds this one."""
    if not _WORD.fullmatch(name) or len(name) > 2 * limits.NAME_LENGTH:
        raise InputError(
            f"a name is one word of at most {2 * limits.NAME_LENGTH} letters, digits and `_ . ' -`, such as `cassini`"
        )
    with store.database.transaction():
        identity = resolve(store, reference).id
        if name != identity and store.find(name):
            raise InputError(f"`{name}` is the id of another claim; choose another name")
        store.database.execute("UPDATE claims SET name = NULL WHERE name = ?", name)
        store.rename(identity, name)
        return store.claim(identity)


def _with_prefix(store: Store, digits: str) -> list[ClaimRecord]:
    if not re.fullmatch("[0-9a-f]+", digits):
        return []
    return store.select(f"id >= ? AND id < ? AND {_SHOWN}", digits, digits + "g", order="id", limit=_MOST_SUGGESTED + 1)


def _with_formula(store: Store, text: str) -> list[ClaimRecord]:
    """Never empty. A claim about other types is a different claim, so it is only suggested."""
    try:
        readings = _readings(store, text)
    except InputError:
        if not _WORD.fullmatch(text):
            raise
        names = store.database.column(f"SELECT DISTINCT name FROM claims WHERE name IS NOT NULL AND {_SHOWN}")
        close = difflib.get_close_matches(text, names, 1)
        advice = f"did you mean `{close[0]}`?" if close else "`lakatos list` shows what there is"
        raise InputError(f"no claim in this workspace has the id or name `{text}`; {advice}") from None
    for variants in (lambda claim: [claim]), _reordered:
        if found := _stored(store, [variant for claim in readings for variant in variants(claim)]):
            return found
    near = _stored(store, [each for claim in readings for other in _retyped(claim) for each in _reordered(other)])
    advice = f"these differ from it in their types:{_lines(near)}" if near else "`lakatos prove` would settle it"
    raise InputError(f"`{text}` is not in this workspace; {advice}")


def _readings(store: Store, text: str) -> list[Term]:
    """The text may call the workspace's definitions, and there may be several of one name."""
    from lakatos.language.read.parser import read_claim

    meanings = [found for name in dict.fromkeys(_CALLED.findall(text)) if (found := _definitions(store, name))]
    choices: list[Mapping[str, Function]] = [
        {function.name: function for function in choice} for choice in islice(product(*meanings), _MOST_READINGS)
    ]
    readings, errors = [], []
    for known in [*choices, {}] if meanings else choices:
        try:
            readings.append(read_claim(text, known))
        except InputError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return readings


def _definitions(store: Store, name: str) -> list[Function]:
    """The latest first."""
    sql = "SELECT key FROM concepts WHERE key > ? AND key < ? GROUP BY key ORDER BY max(claim) DESC LIMIT ?"
    keys = store.database.column(sql, f"{name}:", f"{name};", _MOST_READINGS)
    return [function for key in keys if (function := definition_of(store, key))]


def _prefix(claim: Term) -> tuple[list[Var], Term]:
    variables: list[Var] = []
    while isinstance(claim, Quantified) and claim.kind == "forall" and claim.var not in variables:
        variables.append(claim.var)
        claim = claim.body
    return variables, claim


def _reordered(claim: Term) -> Iterator[Term]:
    """Renaming variables that were left unquantified may change the order in which they are bound."""
    variables, body = _prefix(claim)
    return (forall(order, body) for order in islice(permutations(variables), _MOST_ORDERS))


def _retyped(claim: Term) -> Iterator[Term]:
    variables, body = _prefix(claim)
    if len({var.name for var in variables}) == len(variables):
        for sort in Scalar.NAT, Scalar.INT, Scalar.RAT, Scalar.REAL:
            others = {var: Var(var.name, sort) for var in variables}
            yield forall(others.values(), substitute(body, others))


def _stored(store: Store, claims: Sequence[Term]) -> list[ClaimRecord]:
    identities = dict.fromkeys(map(claim_id, claims))
    return [record for identity in identities for record in store.select(f"id = ? AND {_SHOWN}", identity)]


def _lines(records: Sequence[ClaimRecord]) -> str:
    lines = [f"{record.id}  {'; '.join(record.source.splitlines())}" for record in records[:_MOST_SUGGESTED]]
    if len(records) > _MOST_SUGGESTED:
        lines.append("...")
    return "".join(f"\n  {line}" for line in lines)
