"""Games in which the hidden cards lie in unordered piles: Hearts, Rummy and Casino.

Glossary:
    card    its canonical spelling, like "Qs"
    holder  the name of a pile: another player's, or STOCK
    layout  a holder for every card that is out of sight
"""
