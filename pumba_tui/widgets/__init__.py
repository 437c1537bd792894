"""Widgets draw from a view alone, and tell their screen what was clicked."""
