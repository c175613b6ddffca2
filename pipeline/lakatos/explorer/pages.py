"""Every file of the explorer, by its path. The server and the static export both ask here, so they cannot differ.

A list page holds its first rows. To search or show more, it loads `search.js`, which has each claim's plain text, and
then typeset rows from `rows/N.js` or, of a server, `rows/ID,ID.js`. These are scripts because a page that is read from
disk may fetch nothing else.
"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from lakatos.explorer import layout, typeset, values
from lakatos.explorer.neighbourhood import drawing_of, drawings
from lakatos.explorer.plots import plot
from lakatos.explorer.topics import Topic, file_name, survey, topics
from lakatos.kernel.plain import distinct_names
from lakatos.kernel.terms import functions_used
from lakatos.knowledge import browsing, graph, history
from lakatos.knowledge.accounts import best_at
from lakatos.knowledge.dossier import dossier
from lakatos.knowledge.lake.layout import standing_alone
from lakatos.knowledge.listing import Filter, Listed, count, described, listed
from lakatos.knowledge.lookup import definition_of
from lakatos.knowledge.status import funnel, overview
from lakatos.knowledge.store import Store
from lakatos.knowledge.typesetting import SetLine, Style
from lakatos.knowledge.typesetting import typeset as typeset_account
from lakatos.phrases import counted

SHELVES = {
    "index.html": Filter("proved", folded=True),
    "open.html": Filter("open", folded=True),
    "refuted.html": Filter("refuted", folded=True),
    "dropped.html": Filter(dropped=True),
}
ROWS = 40
"""On a page at first, and in one file of rows."""
_MOST_RELATED = 25
_MOST_OF_A_CONCEPT = 60
ASSETS = {f"assets/{path.name}": path for path in sorted(Path(__file__).with_name("assets").iterdir())} | {
    "assets/math.ttf": Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")))
}

_TEMPLATES = Environment(
    loader=PackageLoader("lakatos.explorer"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    at=history.at,
    best_at=best_at,
    told=history.told,
    spelt=values.spelt,
    formula=typeset.formula,
    definition=typeset.definition,
    box=layout,
    file_name=file_name,
    degrees=lambda y, x: round(math.degrees(math.atan2(y, x))),
    standing_alone=standing_alone,
)
_TEMPLATES.filters.update(number="{:,}".format, counted=partial(counted, spec=","))


@dataclass(frozen=True)
class Pages:
    store: Store
    live: bool = False
    """Whether a server is behind the pages, so that they can follow the workspace."""

    def paths(self) -> Iterator[str]:
        yield from (*SHELVES, "foundations.html", "concepts.html", "agents.html", "search.js", *ASSETS)
        yield from (f"concepts/{file_name(topic.tag)}.html" for topic in topics(self.store))
        shown = browsing.places(self.store)
        yield from dict.fromkeys(f"rows/{seq // ROWS}.js" for seq in shown.values())
        yield from (f"claims/{identity}.html" for identity in shown)

    def read(self, path: str) -> bytes | None:
        """`None` if there is no such file."""
        if path in ASSETS:
            return ASSETS[path].read_bytes()
        with self.store.database.transaction(write=False):
            text = self._text(path)
        return None if text is None else text.encode(errors="replace")

    def _text(self, path: str) -> str | None:
        if path in SHELVES:
            return self._shelf(path)
        if path == "concepts.html":
            return self._render(path, path, **vars(survey(self.store)))
        if path == "foundations.html":
            weights = graph.foundations(self.store, ROWS)
            claims = described(self.store, weights)
            return self._render(path, path, weights=[(claims[each], weight) for each, weight in weights.items()])
        if path.startswith("concepts/"):
            named = [each for each in topics(self.store) if path == f"concepts/{file_name(each.tag)}.html"]
            return self._concept(path, named[0]) if named else None
        if path == "agents.html":
            return self._render(path, path, **overview(self.store))
        if path == "search.js":
            return self._search_index()
        if found := re.fullmatch(r"rows/([0-9]{1,9})\.js", path):
            first = int(found[1]) * ROWS
            return self._rows(browsing.ids_between(self.store, first, first + ROWS - 1))
        if found := re.fullmatch(r"rows/([0-9a-f,]+)\.js", path):
            return self._rows(found[1].split(","))
        if found := re.fullmatch(r"claims/([0-9a-f]{12})\.html", path):
            return self._claim(path, found[1]) if described(self.store, [found[1]]) else None
        return None

    def _render(self, template: str, path: str, **context: Any) -> str:
        return _TEMPLATES.get_template(template).render(
            context,
            path=path,
            root="../" * path.count("/"),
            pulse=browsing.pulse(self.store) if self.live else None,
            workspace=self.store.database.folder.resolve().name,
            typeset=self._typeset,
            in_words=self._in_words,
        )

    def _typeset(self, claim: Listed) -> typeset.Typeset:
        """Only an open claim may be unreadable: with a verdict, it has been altered."""
        term = self.store.readable(claim.id) if claim.verdict == "open" else self.store.formula(claim.id)
        return typeset.verbatim(claim.claim, claim.definitions) if term is None else typeset.typeset(term)

    def _in_words(self, claim: Listed, root: str) -> list[SetLine]:
        def link(identity: str) -> str:
            cited = self.store.find(identity)
            name = (cited and cited.name) or identity[:6]
            return Markup('<a href="{}claims/{}.html">theorem {}</a>').format(root, identity, name)

        style = Style(escape, typeset.formula, typeset.code, link)
        lines = typeset_account(self.store, self.store.claim(claim.id), style)
        return [replace(line, text=Markup(line.text)) for line in lines]  # each part is escaped already

    def _shelf(self, path: str) -> str:
        store, wanted = self.store, SHELVES[path]
        return self._render(
            "shelf.html",
            path,
            shelf=wanted.verdict or "dropped",
            claims=listed(store, wanted, ROWS),
            page_size=ROWS,
            total=count(store, wanted),
            counts={each.verdict or "dropped": count(store, replace(each, folded=False)) for each in SHELVES.values()},
            funnel=funnel(store),
            topics=topics(store),
        )

    def _concept(self, path: str, topic: Topic) -> str:
        store = self.store
        order = graph.with_ancestors(store, browsing.best_about(store, topic.key, _MOST_OF_A_CONCEPT))
        claims = described(store, order)
        return self._render(
            "concept.html",
            path,
            topic=topic,
            function=definition_of(store, topic.key),
            theorems=[claims[each] for each in order if claims[each].verdict == "proved"],
            total=max(len(order), browsing.count_about(store, topic.key)),
            drawings=drawing_of(store, order),
        )

    def _search_index(self) -> str:
        entries = browsing.search_entries(self.store, ROWS)
        return f"lakatos.index(JSON.parse({json.dumps(entries)}));\n"  # a browser reads JSON faster than a script

    def _rows(self, identities: Sequence[str]) -> str:
        claims = described(self.store, identities)
        rows = {identity: self._render("row.html", "index.html", claim=claim) for identity, claim in claims.items()}
        return f"lakatos.rows({json.dumps(rows)});\n"

    def _claim(self, path: str, identity: str) -> str:
        store = self.store
        claim, term = dossier(store, identity), store.readable(identity)
        table = term and values.first_values(term, claim.counterexample)
        related = {
            "Uses": claim.depends_on,
            "Used by": claim.used_by,
            "Corollary of": [claim.parent] if claim.parent else [],
            "Corollaries": claim.corollary_ids,
        }
        return self._render(
            "claim.html",
            path,
            claim=claim,
            names=distinct_names(functions_used(term) if term else ()),
            tags=browsing.tags_of(store, identity),
            table=table,
            plot=table and plot(table),
            drawings=drawings(store, identity, claim.library) if claim.lean or claim.used_by else [],
            related=[
                (title, list(described(store, ids[:_MOST_RELATED]).values()), len(ids))
                for title, ids in related.items()
                if ids
            ],
        )
