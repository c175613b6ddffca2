"""A tree of steps in sentences, as a textbook would give it. `proof.printer` makes Lean's text from the same tree.

Every formula is the statement of a step or a term of its reason, with its numerals collected. Steps of pure logic and
side conditions go unsaid, a long run of routine steps is counted and not shown, and so is a formula that is too long.
"""
