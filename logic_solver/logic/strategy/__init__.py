"""Playing well: advice, bots, the arena in which they meet, and the review of a game.

Glossary:
    world        a layout that the viewer cannot tell from the true one
    uncertainty  how unlikely a seat finds the true layout, in bits; 0 when it can declare safely
    outlook      the chance that a team goes on to win, estimated from the four uncertainties
"""
