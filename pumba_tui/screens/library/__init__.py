"""The screens of saved games and statistics."""
