"""Screens compose widgets, and turn keys and clicks into requests to a feed or the app."""
