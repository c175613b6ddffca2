"""What Jupyter shows: results as typeset mathematics, and the progress of long work."""
