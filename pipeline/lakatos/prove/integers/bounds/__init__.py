"""The prover `bounded`: claims whose counterexamples would lie in a finite box.

`consequences` and `quadratics` prepare the facts, `boxes` finds the box by the interval arithmetic of `ranges`, and
`enumeration` tries its points.
"""
