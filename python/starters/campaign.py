# The campaign. Replace each "pass", then run checker.py.


def tries(level):
    """Return the number of tries in a round: 8, 6 or 4 for level 1, 2 or 3."""
    pass


def win_score(left, n_max):
    """Return the points for a round won: n_max for each try left."""
    pass


def loss_score(secret, last, n_max):
    """Return the points for a round lost: n_max less the gap between the two numbers."""
    pass


def verdict(won, rounds):
    """Return "Victory" (more than half of the rounds), "Tie" (exactly half) or "Defeat"."""
    pass


# Your main program, with its input(), goes here. The checker does not run it.
