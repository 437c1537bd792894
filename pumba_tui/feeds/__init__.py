"""One viewer's end of a match: a seat, a replay, a position to think about."""
