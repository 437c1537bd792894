"""The table that every mode shares. Its widgets draw from a view alone."""
