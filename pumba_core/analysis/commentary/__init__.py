"""The commentary on a match, as facts with no prose. `commentator` is the way in."""
