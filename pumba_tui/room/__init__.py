"""Who is at a table and in which seat, the owner's commands, and the series of matches."""
