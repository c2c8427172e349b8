"""Advice on what to show, guess, turn up and declare.

It comes about in this order:
    worlds     lists the layouts that the viewer cannot tell apart
    effects    works out what each move would teach each seat, by the odds and `by_eye`
    reading    weighs the worlds, and the players' types, by the `policy` model of their choices
    futures    plays each world on: the race to declare, the next show, then the `value_network`
    lookahead  ranks the moves by that
    ranges     finds how far the chance of winning depends on the opponents' type
    advisor    puts it all as `advice`, in the words of `reasons` and `figures`

`weights` loads the trained numbers of both models.

Glossary:
    world        a layout that the viewer cannot tell from the true one
    uncertainty  how unlikely a seat finds the true layout, in bits; 0 when it can declare safely
    once shown   the uncertainty that the partner's most helpful show would leave
    look         one pass over the table by eye: crossing cards off, and keeping rows in order
    left open    the cards that still have several ranks, after some looks
    difficulty   how many looks leave a card open, for a seat that is safe
    offer        the pause after a show or a turn, in which anyone may declare
    level        how well someone plays: novice, club, expert or advisor
    type         a kind of player that the policy model tells apart; each counts as one level
"""
