"""The store of claims and theorems, queries on its graph, and exports."""
