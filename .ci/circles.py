"""Fails if any of the package's files import each other in a circle, even inside a function or for types alone."""

import sys

import grimp
import networkx as nx

modules = grimp.build_graph("lakatos", cache_dir=None)
imports = nx.DiGraph(
    (each, used) for each in modules.modules for used in modules.find_modules_directly_imported_by(each)
)
circles = [sorted(part) for part in nx.strongly_connected_components(imports) if len(part) > 1]
for circle in circles:
    print("These import each other:", ", ".join(circle))
sys.exit(bool(circles))
