"""Positions with a right answer: what one is, those that ship, and when one returns."""
