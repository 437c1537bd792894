"""Layers that can be taught: they record each step, and then send the slopes back through it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from pumba_core.search.arrays import Floats, Ints
from pumba_core.search.network import GRID, LARGEST, ONE, Repeated, Weights, sum_runs
from scripts.train.optimiser import Optimiser

_HEAVIEST = np.iinfo(np.int16).max / GRID


@dataclass
class Node:
    """Values in a network, and the slope of the error at each, once it is known."""

    values: Floats
    is_given: bool = False
    slopes: Floats | None = None

    def add(self, slopes: Floats) -> None:
        self.slopes = slopes if self.slopes is None else self.slopes + slopes


class Layer:
    """One matrix, with a run of rows for each input and a last row for the biases."""

    def __init__(self, inputs: list[int], outputs: int, rng: np.random.Generator) -> None:
        spread = (1 / sum(inputs)) ** 0.5 * (0.05 if outputs == 1 else 1)
        self.matrix = rng.normal(0, spread, (sum(inputs) + 1, outputs)).astype(np.float32)
        ends = np.cumsum([*inputs, 1])
        names = [*map(str, range(len(inputs))), "bias"]
        self.rows = dict(zip(names, map(slice, [0, *ends], ends), strict=False))
        self.optimiser = Optimiser(self.matrix.shape)


class Learner:
    """Makes each layer when it is first used, at random or from the weights in `start`."""

    def __init__(
        self, widths: Mapping[str, int], rng: np.random.Generator, start: Weights | None = None
    ) -> None:
        self._widths, self._rng, self._start = widths, rng, start or {}
        self._layers: dict[str, Layer] = {}
        self._steps: list[Callable[[float], None]] = []

    def learn(self, output: Node, slopes: Floats, rate: float) -> None:
        """Move every layer that led to an output, against the slopes of its error."""
        output.slopes = slopes.astype(np.float32)[:, None]
        while self._steps:
            self._steps.pop()(rate)

    def forget(self) -> None:
        """Drop the steps that have been recorded, and learn nothing from them."""
        self._steps.clear()

    def stored(self) -> Weights:
        """Return the weights as the game reads them."""
        return {
            f"{name}/{part}": np.rint(GRID * layer.matrix[rows].clip(-_HEAVIEST, _HEAVIEST)).astype(
                np.int16
            )
            for name, layer in self._layers.items()
            for part, rows in layer.rows.items()
        }

    def given(self, features: Floats) -> Node:
        return Node(features * np.float32(1 / ONE), is_given=True)

    def dense(self, name: str, *inputs: Node | Repeated[Node]) -> Node:
        node = self._linear(name, self._widths[name], inputs)
        node.values.clip(0, LARGEST / ONE, out=node.values)

        def back(_rate: float) -> None:
            assert node.slopes is not None
            node.slopes = node.slopes * (node.values > 0)

        self._steps.append(back)
        return node

    def output(self, name: str, values: Node) -> Node:
        return self._linear(name, 1, (values,))

    def pool(self, values: Node, counts: Ints, divisor: Ints | int) -> Node:
        share = 1 / np.asarray(divisor, np.float32)[..., None]
        node = Node(np.minimum(sum_runs(values.values, counts) * share, LARGEST / ONE))

        def back(_rate: float) -> None:
            assert node.slopes is not None
            values.add((node.slopes * share).repeat(counts, 0))

        self._steps.append(back)
        return node

    def take(self, values: Node, rows: slice) -> Node:
        node = Node(values.values[rows])

        def back(_rate: float) -> None:
            assert node.slopes is not None
            assert values.slopes is not None, "a later step has to use all the rows"
            values.slopes[rows] += node.slopes

        self._steps.append(back)
        return node

    def _linear(self, name: str, width: int, inputs: tuple[Node | Repeated[Node], ...]) -> Node:
        parts = [each if isinstance(each, Repeated) else (each, None) for each in inputs]
        layer = self._layer(name, [part.values.shape[1] for part, _ in parts], width)
        *weights, biases = (layer.matrix[rows] for rows in layer.rows.values())
        products = (
            part.values @ own if counts is None else (part.values @ own).repeat(counts, 0)
            for (part, counts), own in zip(parts, weights, strict=True)
        )
        node = Node(next(products))
        for product in products:
            node.values += product
        node.values += biases

        def back(rate: float) -> None:
            assert node.slopes is not None
            gradients = []
            for (part, counts), own in zip(parts, weights, strict=True):
                slopes = node.slopes if counts is None else sum_runs(node.slopes, counts)
                gradients.append(part.values.T @ slopes)
                if not part.is_given:
                    part.add(slopes @ own.T)
            gradients.append(np.ones(len(node.slopes), np.float32) @ node.slopes)
            layer.optimiser.step(layer.matrix, np.vstack(gradients), rate)

        self._steps.append(back)
        return node

    def _layer(self, name: str, inputs: list[int], outputs: int) -> Layer:
        if name not in self._layers:
            layer = self._layers[name] = Layer(inputs, outputs, self._rng)
            for part, rows in layer.rows.items():
                if (known := self._start.get(f"{name}/{part}")) is not None:
                    # An input that is new since those weights starts by counting for nothing.
                    layer.matrix[rows] = 0
                    layer.matrix[rows][: len(known)] = known / GRID
        return self._layers[name]
