"""A table that people come to: who is there, in which seat, and its series of matches."""
