"""Layers whose answers are the same on every machine.

Inputs, weights and activations are bounded, and lie on grids of powers of two. Their products then
add up exactly in 32 bits, in whatever order a machine's matrix library takes them.
"""

from collections.abc import Mapping
from typing import Generic, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pumba_core.search.arrays import Floats, Ints

ONE = 128  # an input or an activation is a whole number of these parts
LARGEST = 8 * ONE
GRID = 4096  # a stored weight is a whole number of these parts

# By layer and input, as in `value/cards/0`. A layer's biases are `value/cards/bias`.
Weights = Mapping[str, NDArray[np.int16]]
T = TypeVar("T")


class Repeated(NamedTuple, Generic[T]):
    """An input that has one row for each run of a layer's rows."""

    rows: T
    counts: Ints


class Layers(Protocol[T]):
    """The steps that a network is made of. Training has its own, which also find the slopes."""

    def given(self, features: Floats) -> T:
        """Return features as an input."""

    def dense(self, name: str, *inputs: T | Repeated[T]) -> T:
        """Return a layer's activations."""

    def output(self, name: str, values: T) -> T:
        """Return a last layer's one number for each row."""

    def pool(self, values: T, counts: Ints, divisor: Ints | int) -> T:
        """Return the sum of each run of rows, divided."""

    def take(self, values: T, rows: slice) -> T:
        """Return some of the rows."""


def encoded(*features: ArrayLike) -> Floats:
    """Return features as whole parts, with a row for each example in place of a column."""
    stacked = np.vstack(features, dtype=np.float32)
    stacked *= ONE
    return np.rint(stacked, out=stacked).clip(-LARGEST, LARGEST, out=stacked).T


class ExactLayers:
    """Runs stored weights."""

    def __init__(self, weights: Weights) -> None:
        self._weights: dict[str, Floats] = {}
        for layer in {name.rpartition("/")[0] for name in weights}:
            own = {name: w for name, w in weights.items() if name.rpartition("/")[0] == layer}
            step = step_for(np.vstack(list(own.values())))
            for name, stored in own.items():
                scale = step / GRID * (ONE if name.endswith("bias") else 1)
                self._weights[name] = (np.rint(stored / step) * scale).astype(np.float32)

    def given(self, features: Floats) -> Floats:
        return features

    def dense(self, name: str, *inputs: Floats | Repeated[Floats]) -> Floats:
        sums = self._sums(name, *inputs)
        return np.rint(sums, out=sums).clip(0, LARGEST, out=sums)

    def output(self, name: str, values: Floats) -> Floats:
        return np.asarray(self._sums(name, values)[:, 0] / ONE, float)

    def pool(self, values: Floats, counts: Ints, divisor: Ints | int) -> Floats:
        sums = sum_runs(values, counts)
        sums /= np.asarray(divisor, np.float32)[..., None]
        return np.minimum(np.rint(sums, out=sums), LARGEST, out=sums)

    def take(self, values: Floats, rows: slice) -> Floats:
        return values[rows]

    def _sums(self, name: str, *inputs: Floats | Repeated[Floats]) -> Floats:
        sums, *others = (self._product(each, f"{name}/{n}") for n, each in enumerate(inputs))
        for other in (*others, self._weights[f"{name}/bias"]):
            sums += other
        return sums

    def _product(self, values: Floats | Repeated[Floats], name: str) -> Floats:
        if isinstance(values, Repeated):
            return self._product(values.rows, name).repeat(values.counts, 0)
        return values @ self._weights[name]


def step_for(weights: NDArray[np.int16]) -> int:
    """Return the finest power of two in which no sum of inputs and weights passes 24 bits."""
    step = 1
    while LARGEST * np.abs(np.rint(weights / step)).sum(0).max() >= 2**24:
        step *= 2
    return step


def sum_runs(values: Floats, counts: Ints) -> Floats:
    """Return the sum of each run of rows. A run may be empty."""
    # With the longest runs first, those that have an nth row are one slice. `reduceat` is slower.
    longest_first = np.argsort(-counts, kind="stable")
    starts = (counts.cumsum() - counts)[longest_first]
    sums = np.zeros((len(counts), values.shape[1]), values.dtype)
    for place, runs in enumerate(len(counts) - np.bincount(counts).cumsum()[:-1]):
        sums[:runs] += values.take(starts[:runs] + place, 0)
    return sums.take(np.argsort(longest_first), 0)
