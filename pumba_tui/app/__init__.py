"""The App, and the one table of routes."""
