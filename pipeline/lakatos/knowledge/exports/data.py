"""The graph as data: JSON, GraphML and DOT. In the last two, an edge goes from a theorem to one that its proof uses."""

from __future__ import annotations

import json
import textwrap
from collections import defaultdict
from typing import TYPE_CHECKING

from lakatos.knowledge.exports.publication import Publication
from lakatos.knowledge.overwriting import BLANK_SEAL

if TYPE_CHECKING:
    import networkx as nx

_LABEL_WIDTH = 44
_LONGEST_PIECE = 2000


def as_json(publication: Publication) -> str:
    users = defaultdict[str, list[str]](list)
    theorems = []
    for theorem in publication.best_first:
        about, proof = theorem.about, theorem.proof
        theorems.append(
            {"id": about.id, "claim": publication.claim(theorem), "lean_name": proof.lean_name}
            | {"depends_on": theorem.uses}
            | {key: getattr(about, key) for key in ("name", "kind", "vacuous", "parent", "merit", "reasons")}
            | {key: getattr(proof, key) for key in ("statement", "proof", "prover", "library", "axioms")}
            | {"lean_version": proof.lean_version}
        )
        for lemma in proof.library:
            users[lemma].append(about.id)
    library = [{"lean_name": lemma, "used_by": users[lemma]} for lemma in sorted(users)]
    whole = {"definitions": publication.definitions, "theorems": theorems, "library": library, "seal": BLANK_SEAL}
    return json.dumps(whole) + "\n"


def digraph(publication: Publication) -> nx.DiGraph[str]:
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph(definitions=publication.definitions)
    for theorem in publication.best_first:
        about, claim = theorem.about, publication.claim(theorem)
        graph.add_node(
            about.id,
            label=about.marked(about.name or claim),
            claim=claim,
            lean_name=theorem.proof.lean_name,
            kind=about.kind,
            vacuous=about.vacuous,
            merit=float(about.merit),
            concepts=" ".join(about.concepts),
        )
    graph.add_edges_from((theorem.about.id, used) for theorem in publication.best_first for used in theorem.uses)
    return graph


def as_graphml(publication: Publication) -> str:
    import networkx as nx

    lines = nx.generate_graphml(digraph(publication), named_key_ids=True)
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, f"<!-- {BLANK_SEAL} -->", ""])


def as_dot(publication: Publication) -> str:
    definitions = "; ".join(publication.definitions.splitlines())
    lines = [
        "digraph theorems {",
        f"  graph [rankdir=RL, comment={_quoted(definitions)}];",
        '  node [shape=box, style="rounded,filled", fillcolor="#eaf5ee", fontname="Helvetica", fontsize=11];',
    ]
    for theorem in publication.best_first:
        about = theorem.about
        heading = about.marked(about.name or about.id)
        label = "\n".join([heading, *textwrap.wrap(publication.claim(theorem), _LABEL_WIDTH, break_on_hyphens=False)])
        shade = ', fillcolor="#f4f4f4"' if about.kind == "lemma" or about.vacuous else ""
        lines.append(f'  "{about.id}" [label={_quoted(label)}, tooltip={_quoted(theorem.proof.lean_name)}{shade}];')
    lines += [f'  "{theorem.about.id}" -> "{used}";' for theorem in publication.best_first for used in theorem.uses]
    return "\n".join([*lines, "}", f"// {BLANK_SEAL}", ""])


def _quoted(text: str) -> str:
    """Graphviz reads entities in a label, and refuses a long string unless it comes in pieces."""
    pieces = [text[start : start + _LONGEST_PIECE] for start in range(0, len(text) or 1, _LONGEST_PIECE)]
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "&": "&amp;"})
    return " + ".join(f'"{piece.translate(escapes)}"' for piece in pieces)
