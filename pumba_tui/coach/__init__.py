"""The one service that judges moves and matches, with its cache. It has no screen."""
