"""Equations between integer programs that count down. See docs/provers/search.md."""
