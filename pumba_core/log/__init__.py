"""Writing, reading and verifying the log: the only record of a match."""
