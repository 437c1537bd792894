"""The replay of a log."""
