"""Teaches the evaluator the game from nothing, by self-play."""
