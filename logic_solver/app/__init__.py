"""What people do with a game: keep its log, play it, or solve it as a puzzle.

An activity takes a typed action and gives a typed state, which has a JSON form. It knows no screen,
file or thread, so any front end can stand on it.
"""
