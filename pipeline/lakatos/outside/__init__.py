"""Models, plug-ins, LeanDojo and Ray: at the edge, and not trusted."""
