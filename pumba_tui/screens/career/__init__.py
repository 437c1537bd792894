"""The daily match and the ladder."""
