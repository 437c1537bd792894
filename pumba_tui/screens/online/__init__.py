"""Playing across machines."""
