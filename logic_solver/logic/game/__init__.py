"""The game itself: its rules, its moves, the referee, and what each viewer knows."""
