"""A terminal's way to a table elsewhere: addresses, networks and the client."""
