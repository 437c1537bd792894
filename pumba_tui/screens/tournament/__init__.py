"""A tournament between bots, on screen."""
