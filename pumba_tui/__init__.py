"""The terminal app. Its command line is public; its modules are not."""
