"""The sources of what a table screen shows: a running match, or a written timeline."""
