"""A game of Logic read from its log, and written to one."""
