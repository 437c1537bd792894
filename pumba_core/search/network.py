"""A small neural network whose answers are the same on every machine.

Inputs, weights and activations all lie on grids of powers of two. Their products then add up
exactly, in whatever order a machine's matrix library takes them.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pumba_core.search.arrays import Bytes, Floats
from pumba_core.search.encoding import LARGEST, ONE

GRID = 4096  # a stored weight is a whole number of these parts

# A row for each input, and a last one for the biases.
Layer = NDArray[np.int16]


class Network:
    def __init__(self, layers: Sequence[Layer]) -> None:
        # The first layer is most of the work, so it is coarse enough to be exact in 32 bits.
        first = layers[0][:-1].astype(np.int64)
        step = step_for(first)
        self._first, self._scale = np.rint(first / step).astype(np.float32), step / ONE
        self._biases = [layer[-1].astype(float) for layer in layers]
        self._weights = [layer[:-1] / GRID for layer in layers[1:]]

    def __call__(self, features: Bytes) -> Floats:
        values: Floats = (features.astype(np.float32) @ self._first).astype(float)
        values *= self._scale
        for weights, biases in zip(self._weights, self._biases, strict=False):
            values += biases
            values = np.maximum(np.floor(values, out=values), 0, out=values) @ weights
        return np.asarray((values + self._biases[-1]) / GRID)


def step_for(weights: NDArray[np.int64]) -> int:
    """Return the finest power of two in which no sum of inputs and weights passes 24 bits."""
    step = 1
    while LARGEST * np.abs(np.rint(weights / step)).sum(0).max() >= 2**24:
        step *= 2
    return step
