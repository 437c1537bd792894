"""The coach's screens: the review, hints, puzzles and the course."""
