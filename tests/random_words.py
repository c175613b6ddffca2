"""Seeded conditions on a word `w` of length `n`, each of which a finite automaton checks."""

import random


def _comparison(rng, left, right):
    return f"{left} {rng.choice(['<', '<=', '=', '!=', '>='])} {right}"


def _window(rng):
    """A statement on the letters `i` and `i + 1`."""
    left = rng.choice(["w[i]", "w[i] + w[i+1]", "abs(w[i] - w[i+1])", "max([w[j] for j in i..i+1])", "(w[i] + i) % 2"])
    return _comparison(rng, left, rng.choice(["w[i+1]", "1", "2 - w[i]"]))


def _part(rng):
    window, small = _window(rng), rng.randint(0, 2)
    forms = [
        f"forall i in {small}..n-2, {window}",
        f"exists i in 0..n-{2 + small}, {window}",
        f"forall i in 0..n-1, (i < n - 1 and {window}) or (i > 0 and w[i-1] = {small})",
        _comparison(rng, f"count(i in 0..n-2, {window})", small),
        _comparison(rng, f"count(v in w, v = {small}) + count(i in 0..n-2, {window})", 2),
        _comparison(rng, "sum(w)", small + 2),
        f"sum(i = 0..n-2, w[i] - 2*w[i+1]) % 3 = {small}",
        f"2 | len([i for i in 0..n-2 if {window}])",
        f"n > 0 and {_comparison(rng, 'w[0]', 'w[n-1]')}",
        f"forall i in 0..n-1, {_comparison(rng, 'w[i]', 'w[(i + 1) % n] + 1')}",
        f"forall i in 0..n-1, w[i] = {small} or (exists j in 0..i-1, {_comparison(rng, 'w[j]', 'w[i]')})",
        f"exists k in 0..n, (forall i in 0..k-1, w[i] != {small}) and (forall i in k..n-2, {window})",
        f"forall i in 0..n-2, w[i] = {small} -> (exists j in i+1..n-1, w[j] = 1)",
        f"{small} in [w[i] + w[i+1] for i in 0..n-2 if {window}]",
    ]
    return f"({rng.choice(forms)})"


def random_count(seed):
    """The text of a count in `n`."""
    rng = random.Random(seed)
    first, second = _part(rng), _part(rng)
    condition = rng.choice([first, f"{first} and {second}", f"{first} or not {second}"])
    return f"count(w in words(n, {rng.choice(['0..1', '0..2', '[0, 1, 3]'])}), {condition})"
