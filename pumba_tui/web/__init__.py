"""The HTTP server, and the page that a phone gets from it."""
