"""Deals a round's hidden cards anew, from what one seat knows.

`Clues` reads the round into a `Trail`. `lottery` or `routes` lays the cards along it, and the
`Sampler` replays the round with them, which checks all that the clues left out.
"""
