"""The channel: bots' matches, one after another."""
