# The phone number. Replace each "pass", then run checker.py.


def is_phone(text):
    """Return True if the string is exactly eight digits, else False."""
    pass


def draw_phone():
    """Return a string of eight digits drawn at random. It may start with 0."""
    pass


def mark(secret, guess):
    """Return the eight marks of the guess, as a string or a list.

    1: right digit, right place. 2: the digit is elsewhere in the secret. 0: it is not in it.
    mark("51784218", "49167813") gives "20202210".
    """
    pass


def choose(rows):
    """Return the next guess, from the list of those played so far and their marks.

    rows is [] at first, then for example [("49167813", "20202210")].
    """
    pass


# Your main program, with its input(), goes here. The checker does not run it.
