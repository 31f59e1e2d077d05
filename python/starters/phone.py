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


def player_guesses():
    secret = draw_phone()
    print("Guess my phone number: eight digits, six tries.")
    print("1: right digit, right place. 2: it is elsewhere. 0: it is not in the number.")
    if play_phone(secret):
        print("Well done, you guessed the phone number")
    else:
        print("Sorry, the phone number to guess was", secret)


def computer_guesses():
    print("Think of a number, and give the marks of my guesses. 11111111: I have found it.")
    rows = []
    marks = ""
    while marks != "11111111":
        guess = choose(rows.copy())
        if not guess or not is_phone(guess):
            print("I can find no number that fits all your marks.")
            return
        marks = input(f"I guess {guess}. Your marks: ").replace(" ", "")
        while len(marks) != 8 or not set(marks) <= set("012"):
            marks = input("It takes eight marks, each 0, 1 or 2: ").replace(" ", "")
        rows.append((guess, marks))
    print(f"The computer found it with guess {len(rows)}!")


mode = ""
while mode not in ("1", "2"):
    mode = input("Type 1 (I guess) or 2 (the computer guesses): ").strip()
if mode == "1":
    player_guesses()
else:
    computer_guesses()
