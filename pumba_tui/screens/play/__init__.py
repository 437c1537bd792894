"""Playing a match, and watching one."""
