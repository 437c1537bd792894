"""Setting up a match, and the game."""
