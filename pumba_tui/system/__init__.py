"""Time, tasks and worker processes."""
