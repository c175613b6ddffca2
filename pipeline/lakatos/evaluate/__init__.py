"""The fast evaluator: the exact value of a term at a point."""
