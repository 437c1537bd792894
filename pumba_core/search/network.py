"""A small neural network whose answers are the same on every machine.

Inputs, weights and activations all lie on grids of powers of two. Their products then add up
exactly in 64 bits, in whatever order a machine's matrix library takes them.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pumba_core.search.arrays import Bytes, Floats
from pumba_core.search.features import ONE

GRID = 4096  # a stored weight is a whole number of these parts

# A row for each input, and a last one for the biases.
Layer = NDArray[np.int16]


class Network:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self._layers = [(layer[:-1] / GRID, layer[-1].astype(float)) for layer in layers]

    def __call__(self, features: Bytes) -> Floats:
        values: Floats = features * (GRID / ONE)
        for weights, biases in self._layers[:-1]:
            values = values @ weights
            values += biases
            np.maximum(np.floor(values, out=values), 0, out=values)
        weights, biases = self._layers[-1]
        return np.asarray((values @ weights + biases) / GRID)
