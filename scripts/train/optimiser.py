"""Adam, run along the main axes of a layer's gradients: the SOAP method (Vyas and others, 2024).

Our inputs overlap a great deal, and plain Adam is slow to tell them apart.
"""

import numpy as np

from pumba_core.search.arrays import Floats

_MEMORY, _LONG_MEMORY = 0.9, 0.99
_SURVEY_EVERY, _TURN_EVERY = 5, 50  # steps
_DECAY = 0.01


class Optimiser:
    def __init__(self, layer: Floats) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        if self._steps % _SURVEY_EVERY == 0:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                # The constant keeps an idle unit clear of the slow, subnormal numbers.
                spread += 0.03 * (side @ side.T - spread) + 1e-20
        if self._steps % _TURN_EVERY == 0:
            self._turn()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right + 1e-12
        self._mean += (1 - _MEMORY) * (turned - self._mean)
        self._square += (1 - _LONG_MEMORY) * (turned * turned - self._square)
        stride = self._mean / (np.sqrt(self._square) + 1e-5)
        self._layer *= 1 - rate * _DECAY
        self._layer -= rate * (1 - _LONG_MEMORY**self._steps) ** 0.5 * (left @ stride @ right.T)

    def _turn(self) -> None:
        axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ (right**2).T
        self._axes = axes
