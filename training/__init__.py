"""How the advisor's weights are made: `league` plays the games, and `fitting` learns from them."""
