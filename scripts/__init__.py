"""Programs that make the files which ship with the game."""
