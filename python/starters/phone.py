# The phone number. Replace each "pass" with your code, one step at a time.


def is_phone(text):
    """Returns True if the string text is exactly eight digits, and otherwise False."""
    pass


def read_phone():
    """Asks for a number with input() until it has eight digits, and returns it."""
    pass


def draw_phone():
    """Returns a string of eight digits drawn at random. Any number can come up."""
    pass


def mark(secret, guess):
    """Returns the eight marks of the guess, as a string or an array.

    1: right digit, right place. 2: the digit is elsewhere in the secret. 0: it is not there.
    mark("51784218", "49167813") gives "20202210".
    """
    pass


def play_phone(secret):
    """Lets the player guess the secret, in six tries at most, and prints the marks of each.

    Returns the number of guesses after a win, and otherwise 0. An invalid entry does not count.
    """
    pass


def choose(rows):
    """Returns the computer's next guess, from the list of the guesses so far.

    rows is [] at first, and then for example [("49167813", "20202210")].
    """
    pass


# The main program is already written. The checker does not run it.

secret = draw_phone()
print("Guess my phone number: eight digits, six tries.")
if play_phone(secret):
    print("Well done, you guessed the phone number")
else:
    print("Sorry, the phone number to guess was", secret)

rows = []
guess = choose(rows)
while guess and len(rows) < 6:
    marks = "".join(str(each) for each in mark(secret, guess)[:8])
    rows.append((guess, marks))
    print("Your function choose tries", guess, ":", marks)
    if guess == secret:
        break
    guess = choose(rows)
