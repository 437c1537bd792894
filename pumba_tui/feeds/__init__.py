"""Where the table gets its match from. Feeds keep the pace, and hold the only state."""
