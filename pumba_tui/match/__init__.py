"""A running match, with no screen and no prose."""
