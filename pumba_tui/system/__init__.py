"""Time, tasks, signals, files and worker processes."""
