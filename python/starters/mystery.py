# The mystery number. Replace each "pass", then run checker.py.


def compare(secret, guess):
    """Return 1 if the secret is higher than the guess, -1 if it is lower, else 0."""
    pass


def find(low, high, ask):
    """Find the secret, from low to high inclusive, in as few questions as you can, and return it.

    ask(n) puts a question, and answers as compare(secret, n) does.
    """
    pass


# Your main program, with its input(), goes here. The checker does not run it.
