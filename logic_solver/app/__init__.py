"""All that a person does: keep a real game, play one, solve a puzzle, review. See docs/design.md.

It knows no screen, file, socket, thread or process. It is handed those, as in `ports`.
"""
