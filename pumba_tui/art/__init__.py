"""Drawing in cells: a canvas, and the cards to put on it."""
