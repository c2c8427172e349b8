"""Games gone over afterwards. Each decision is judged only by what its maker knew.

The advisor's chances of winning are estimates, so they only choose what is worth a remark. The
reason given for it always comes from figures that follow from the odds, which a player can check.

Glossary:
    moment   a point of the game, as the number of events before it
    side     a partnership, named like "Ann and Cat"
    opening  a moment at which a player had time to declare, and the game went on
"""
