"""Playing Logic with people and bots: `deal` is the game in progress, at a terminal or a table."""
