"""The widgets that every mode's table shares. They draw from a view alone."""
