"""Moves of Logic as people say them, from `b4 7 n` to `I guess Bob's fourth is a seven, nope`.

`vocabulary` gives each word its possible senses, `phrases` finds the ways in which they make a
sentence, and `meaning` picks the one that fits the table, or asks.
"""
