"""Keeping the log of a real game, in any of the four games.

`Keeping` edits the log. A `Stage` is what a log amounts to: it asks the next question, and spells
out a short answer as a full statement.
"""
