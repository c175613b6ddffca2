"""Language models, as a prover, a conjecturer and a reader of prose. They see text, and give untrusted text."""
