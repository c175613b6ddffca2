"""Points for a claim: made to meet its hypotheses, drawn at random, and shrunk."""
