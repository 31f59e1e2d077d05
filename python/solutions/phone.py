# The phone number.

from random import randint


def is_phone(text):
    """Returns True if the string text is exactly eight digits, and otherwise False."""
    return len(text) == 8 and text.isdecimal()


def read_phone():
    """Asks for a number with input() until it has eight digits, and returns it."""
    text = input("Your number: ")
    while not is_phone(text):
        text = input("It takes eight digits, with no space or letter. Your number: ")
    return text


def draw_phone():
    """Returns a string of eight digits drawn at random. Any number can come up."""
    secret = ""
    for i in range(8):
        secret = secret + str(randint(0, 9))
    return secret


def mark(secret, guess):
    """Returns the eight marks of the guess, as a string or an array.

    1: right digit, right place. 2: the digit is elsewhere in the secret. 0: it is not there.
    mark("51784218", "49167813") gives "20202210".
    """
    marks = ""
    for i in range(8):
        if guess[i] == secret[i]:
            marks = marks + "1"
        elif guess[i] in secret:
            marks = marks + "2"
        else:
            marks = marks + "0"
    return marks


def play_phone(secret):
    """Lets the player guess the secret, in six tries at most, and prints the marks of each.

    Returns the number of guesses after a win, and otherwise 0. An invalid entry does not count.
    """
    for turn in range(1, 7):
        guess = read_phone()
        print(f"Guess {turn}:", mark(secret, guess))
        if guess == secret:
            return turn
    return 0


def is_possible(digit, i, rows):
    """Says whether this digit can still be at place i."""
    for guess, marks in rows:
        if marks[i] == "1" and digit != guess[i]:
            return False
        if marks[i] != "1" and digit == guess[i]:
            return False
        if digit in guess and marks[guess.find(digit)] == "0":
            return False
    return True


def choose(rows):
    """Returns the computer's next guess, from the list of the guesses so far.

    rows is [] at first, and then for example [("49167813", "20202210")].
    """
    guess = ""
    for i in range(8):
        # Of the possible digits, one that is not yet in this guess will teach us more.
        best = ""
        for digit in "0123456789":
            if is_possible(digit, i, rows):
                if best == "" or (best in guess and digit not in guess):
                    best = digit
        guess = guess + best
    return guess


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
