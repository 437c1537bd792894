"""The coach: hints and reviews, from the same search as the expert bot."""
