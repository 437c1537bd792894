"""What lasts from match to match: the daily match, the ladder, a rating and personal records."""
