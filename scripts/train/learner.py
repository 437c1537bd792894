"""A network that can be taught: back-propagation, in 32 bits."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from pumba_core.search.arrays import Bytes, Floats
from pumba_core.search.encoding import ONE
from pumba_core.search.network import GRID, Layer
from scripts.train.optimiser import Optimiser

_SLICE = 1024  # rows at a time, which keeps a pass inside the processor's cache
_LARGEST = np.iinfo(np.int16).max / GRID


class Learner:
    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        """Make random weights. `sizes` counts the inputs, each hidden layer, and the outputs."""
        self._layers = [
            rng.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(sizes)
        ]
        self._layers[-1] *= 0.05
        self._optimisers = [Optimiser(layer) for layer in self._layers]

    def __call__(self, features: Bytes) -> Floats:
        slices = (features[at : at + _SLICE] for at in range(0, len(features), _SLICE))
        return np.concatenate([self._activations(rows)[-1] for rows in slices])

    def learn(self, features: Bytes, errors_of: Callable[[Floats], Floats], rate: float) -> float:
        """Take a step, and return the mean square error. `errors_of` gives each output's slope."""
        *inputs, outputs = self._activations(features)
        errors = errors_of(outputs)
        slopes = errors.astype(np.float32)
        for index in reversed(range(len(inputs))):
            gradient = np.vstack([inputs[index].T @ slopes, slopes.sum(0)])
            if index:
                slopes = slopes @ self._layers[index][:-1].T
                slopes *= inputs[index] > 0
            self._optimisers[index].step(gradient, rate)
        return float(np.mean(errors**2))

    def load(self, stored: Sequence[Layer]) -> None:
        for layer, weights in zip(self._layers, stored, strict=True):
            layer[:] = weights / GRID

    def stored(self) -> list[Layer]:
        return [np.rint(GRID * w.clip(-_LARGEST, _LARGEST)).astype(np.int16) for w in self._layers]

    def _activations(self, features: Bytes) -> list[Floats]:
        values: list[Floats] = [features * np.float32(1 / ONE)]
        for layer in self._layers:
            sums = values[-1] @ layer[:-1]
            sums += layer[-1]
            values.append(sums if layer is self._layers[-1] else np.maximum(sums, 0, out=sums))
        return values
