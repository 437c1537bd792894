"""Valuing moves by playing them out in deals that fit what a seat has seen."""
