"""Adam, run along the main axes of a layer's gradients: the SOAP method (Vyas and others, 2024).

Our inputs overlap a great deal, and plain Adam is slow to tell them apart.
"""

import numpy as np

from pumba_core.search.arrays import Floats

_BETA_1, _BETA_2 = 0.9, 0.99
_COVARIANCE_EVERY, _ROTATE_EVERY = 5, 100  # steps
_DECAY = 0.01


class Optimiser:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._steps = 0
        self._mean, self._square = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        self._covariances = [np.zeros((size, size), np.float32) for size in shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in shape]

    def step(self, layer: Floats, gradient: Floats, rate: float) -> None:
        """Change a layer's weights in place."""
        if self._steps % _COVARIANCE_EVERY == 0:
            for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
                # The constant keeps an idle unit clear of the slow, subnormal numbers.
                covariance += 0.03 * (side @ side.T - covariance) + 1e-20
        if self._steps % _ROTATE_EVERY == 0:
            self._rotate()
        self._steps += 1
        left, right = self._axes
        rotated = left.T @ gradient @ right + 1e-12
        self._mean += (1 - _BETA_1) * (rotated - self._mean)
        self._square += (1 - _BETA_2) * (rotated * rotated - self._square)
        stride = self._mean / (np.sqrt(self._square) + 1e-5)
        layer *= 1 - rate * _DECAY
        layer -= rate * (1 - _BETA_2**self._steps) ** 0.5 * (left @ stride @ right.T)

    def _rotate(self) -> None:
        axes = [np.linalg.eigh(covariance)[1] for covariance in self._covariances]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ (right**2).T
        self._axes = axes
