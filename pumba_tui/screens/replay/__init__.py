"""Going through a log."""
