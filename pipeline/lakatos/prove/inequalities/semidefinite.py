"""Positive semidefinite matrices that satisfy linear equations: found in floating point, then made exact.

The unknowns are the upper triangles of a few symmetric blocks, column by column. An equation's coefficient multiplies
the entry once, wherever it stands.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

import clarabel
import numpy as np
from flint import fmpq, fmpq_mat, fmpz_mat
from scipy import sparse

from lakatos.algebra.linear import row_reduced
from lakatos.budget import Meter
from lakatos.prove.inequalities.derivation import Rational

Equation = Mapping[int, Rational]
Matrix = Any
"""A two-dimensional NumPy array."""

_NOISE = 2e-7
"""About the error of the solver in an eigenvalue that should be 0."""
_LARGEST_RESIDUAL = 1e-5
_SMALL_EIGENVALUE = 1e-4
_PRECISIONS = (0, 1, 2, 4, 6, 9, 12, 16, 22, 30)
"""The binary places to which a solution is rounded."""
_WEIGHTS = (1e2, 1e3, 1e4, 1e6)
"""How much lattice reduction prefers an orthogonal vector to a short one."""
_GRID = 1024
"""Lattice reduction takes whole numbers, so it is given multiples of one part in so many."""
_LARGEST_ANGLE, _LARGEST_CHANCE = 3e-3, 0.02


def places(sizes: Sequence[int]) -> list[tuple[int, int, int]]:
    """The block, row and column of each unknown."""
    return [(block, i, j) for block, size in enumerate(sizes) for j in range(size) for i in range(j + 1)]


def centre(sizes: Sequence[int], equations: Sequence[Equation], seconds: float) -> list[Matrix] | None:
    """A solution whose diagonal has the mean 1 and whose least eigenvalue is greatest, unless that is negative."""
    where = places(sizes)
    count, diagonal = len(where), [index for index, (_, i, j) in enumerate(where) if i == j]
    entries = [(1.0, 0, index) for index in diagonal]
    for row, equation in enumerate(equations, 1):
        largest = max(map(abs, equation.values()))
        entries += [(float(value / largest), row, index) for index, value in equation.items()]
    start = len(equations) + 1
    entries += [(-1.0 if i == j else -math.sqrt(2), start + index, index) for index, (_, i, j) in enumerate(where)]
    entries += [(1.0, start + index, count) for index in diagonal]
    values, *indices = zip(*entries, strict=True)
    settings = clarabel.DefaultSettings()
    settings.verbose, settings.max_iter, settings.max_threads, settings.time_limit = False, 60, 1, seconds
    settings.tol_gap_abs = settings.tol_gap_rel = settings.tol_feas = 1e-11
    settings.chordal_decomposition_enable = False
    cones = [clarabel.PSDTriangleConeT(size) if size > 1 else clarabel.NonnegativeConeT(1) for size in sizes]
    solver = clarabel.DefaultSolver(
        sparse.csc_matrix((count + 1, count + 1)),
        np.array([0.0] * count + [-1.0]),
        sparse.csc_matrix((values, tuple(indices)), shape=(start + count, count + 1)),
        np.array([float(sum(sizes))] + [0.0] * (start + count - 1)),
        [clarabel.ZeroConeT(start), *cones],
        settings,
    )
    try:
        solution = solver.solve()
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic of Rust's, when an eigenvalue routine fails, is no `Exception`
        return None
    is_solved = solution.x[-1] > -50 * _NOISE and solution.r_prim < _LARGEST_RESIDUAL  # false of NaN, too
    if "Infeasible" in str(solution.status) or not is_solved:
        return None
    blocks = [np.zeros((size, size)) for size in sizes]
    for (block, i, j), value in zip(where, solution.x, strict=False):
        blocks[block][i, j] = blocks[block][j, i] = value
    return blocks


def interior(blocks: Sequence[Matrix]) -> bool:
    return all(np.linalg.eigvalsh(block)[0] > _NOISE / 20 for block in blocks)


def faces(blocks: Sequence[Matrix], meter: Meter) -> list[list[list[int]]]:
    """For each singular block, whole vectors that span its range, or what is rational of that (facial reduction)."""
    spectra = [np.linalg.eigh(block) for block in blocks]
    small = sorted(max(value, 1e-10) for values, _ in spectra for value in values)
    gaps = [(high / low, low) for low, high in pairwise(small) if low < _SMALL_EIGENVALUE]
    _, noise = max(gaps, default=(0, _NOISE))  # those below the widest gap are taken for 0
    return [_face(vectors, int((values <= noise).sum()), noise, meter) for values, vectors in spectra]


def _face(vectors: Matrix, nullity: int, noise: float, meter: Meter) -> list[list[int]]:
    size = len(vectors)
    if nullity in (0, size):
        return [] if nullity else np.eye(size, dtype=int).tolist()
    kernel = _lattice(vectors[:, nullity:], noise, meter)
    if len(kernel) < nullity:
        image = _lattice(vectors[:, :nullity], noise, meter)
        if len(image) == size - nullity or not kernel:
            return image
    # With so heavy a weight on their products with the kernel, the first short vectors are orthogonal to it.
    weighted = [[int(i == j) for j in range(size)] + [vector[i] << 40 for vector in kernel] for i in range(size)]
    return [[int(x) for x in row[:size]] for row in fmpz_mat(weighted).lll().tolist() if not any(row[size:])]


def _lattice(normals: Matrix, noise: float, meter: Meter) -> list[list[int]]:
    """Independent whole vectors that are nearer orthogonal to these columns than chance would bring them."""
    size, count = normals.shape
    best: list[list[int]] = []
    for weight in _WEIGHTS:
        meter.check()
        scaled = np.rint(np.hstack([np.eye(size), normals * weight]) * _GRID).astype(int).tolist()
        found = []
        for row in fmpz_mat(scaled).lll().tolist():
            vector = np.array([int(x) // _GRID for x in row[:size]])
            length, error = np.linalg.norm(vector), np.linalg.norm(vector @ normals)
            chance = error**count * length ** (size - count)
            if error < length * min(_LARGEST_ANGLE, 30 * math.sqrt(noise)) and chance < _LARGEST_CHANCE:
                found.append(vector.tolist())
        best = max(best, found[: size - count], key=len)
        if len(best) == size - count:
            break
    return best


def roundings(blocks: Sequence[Matrix], equations: Sequence[Equation]) -> Iterator[list[list[list[Rational]]]]:
    """Exact solutions of the equations, ever closer to an approximate one. The first have the smallest numbers."""
    where = places([len(block) for block in blocks])
    table = fmpq_mat(len(equations), len(where))
    for row, equation in enumerate(equations):
        for index, value in equation.items():
            table[row, index] = value
    table, pivots = row_reduced(table)
    for bits in _PRECISIONS:
        values = [fmpq(round(float(blocks[block][i, j]) * 2**bits)) for block, i, j in where]
        errors = table * fmpq_mat(len(where), 1, values)
        for row, index in enumerate(pivots):
            values[index] -= errors[row, 0]
        exact = [[[fmpq(0)] * len(block) for _ in block] for block in blocks]
        for (block, i, j), value in zip(where, values, strict=True):
            exact[block][i][j] = exact[block][j][i] = value
        yield exact


def squares(matrix: list[list[Rational]], meter: Meter) -> list[tuple[Rational, list[Rational]]] | None:
    """Positive weights and vectors whose weighted outer squares sum to the matrix, if it is semidefinite."""
    found, rows = [], [list(row) for row in matrix]
    for k, row in enumerate(rows):
        meter.check()
        if row[k] < 0 or (row[k] == 0 and any(row)):
            return None
        if row[k]:
            vector = [value / row[k] for value in row]
            found.append((row[k], vector))
            for lower in rows[k + 1 :]:
                if factor := lower[k]:
                    lower[:] = [value - factor * part for value, part in zip(lower, vector, strict=True)]
    return found
