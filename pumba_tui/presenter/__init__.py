"""Works out what to show and offer, from a view and the room. The terminal and the page draw it."""
