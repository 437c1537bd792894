"""Valuing moves: a learned evaluator, and a look ahead in deals that fit what a seat has seen."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.npz")
