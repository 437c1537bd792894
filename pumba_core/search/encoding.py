"""How the networks' inputs are written: small whole numbers, in which `ONE` stands for 1."""

import numpy as np

from pumba_core.search.arrays import Bytes, Floats, Ints

ONE = 32
LARGEST = 127


def as_bytes(values: Ints | Floats) -> Bytes:
    return np.maximum(np.minimum(values, LARGEST), -LARGEST).astype(np.int8)


def steps(values: Ints, *marks: int) -> Ints:
    """Return, for each value and mark, `ONE` if the value has reached it."""
    return ONE * (values[..., None] >= np.array(marks))


def lookup(rule_set: Bytes, index: Ints) -> Bytes:
    """Return a table's rows by index. An index past its end gets its last row."""
    return rule_set.take(index, 0, mode="clip")


def joined(*blocks: Bytes) -> Bytes:
    """Return blocks side by side, each flattened to one row for a position."""
    return np.concatenate([block.reshape(len(block), -1) for block in blocks], 1)
