"""Valuing moves: a learned evaluator, and a look ahead in deals that fit what a seat has seen."""
