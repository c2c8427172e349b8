"""One module for each game, named as its `game` line is, whose `GAME` is its PileGame class."""
