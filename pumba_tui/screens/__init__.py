"""Screens, by feature. Each turns keys and clicks into moves or destinations."""
