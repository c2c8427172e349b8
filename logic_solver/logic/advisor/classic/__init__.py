"""The `classic` bot: a fixed yardstick for the advisor, whose play must never change.

It takes everyone for a perfect reasoner, reads only guesses, and always makes the same choice.
"""
