"""Games in which the hidden cards lie in unordered piles: Hearts, Rummy and Casino.

Glossary:
    card    its canonical spelling, like "Qs"
    holder  the name of a pile: another player's, or STOCK
    layout  a holder for every card that is out of sight
    fact    what one log line proves about a holder: that it has none, all or some of a set of cards
    watch   a question that the counter can ask of each layout: has this holder any of these cards?
"""
