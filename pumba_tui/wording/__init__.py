"""Every sentence about the game, in the current language."""
