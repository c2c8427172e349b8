"""The game of Logic: its rules, its log, the referee and what each viewer knows.

Glossary:
    seat      0 to 3, in turn order; seats two apart are partners
    position  a place in a row, numbered across the table: seat * hand + place
    rank      1 (ace) to 13 (king), or JOKER
    layout    a rank for every position
    viewer    the seat whose knowledge an answer uses, or None for an onlooker
"""
