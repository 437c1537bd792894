"""One person's settings, folders, saved games and records."""
