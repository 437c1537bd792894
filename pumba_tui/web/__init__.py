"""The page that a phone gets: its files, its art, and the words that go with each message."""
