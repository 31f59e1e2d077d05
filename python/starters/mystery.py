# The mystery number. Replace each "pass" with your code, one step at a time.

import sys
from random import randint


def compare(secret, guess):
    """Returns 1 if the secret is higher than the guess, -1 if it is lower, and otherwise 0."""
    pass


def play_mystery(secret, limit):
    """Lets the player guess the secret, and tells them whether it is higher or lower.

    Returns the number of guesses after a win, or 0 after limit wrong guesses.
    """
    pass


def find(low, high, ask):
    """Finds the secret, from low to high included, in as few questions as possible. Returns it.

    ask(n) asks a question, and answers as compare(secret, n) does.
    """
    pass


def is_cheating(low, high, answers):
    """Returns True if no number from low to high fits all the answers, and otherwise False.

    answers is a list of (guess, answer of compare) pairs, such as [(50, -1), (25, 1)].
    """
    pass


# The main program is already written. The checker does not run it.


def read_number(question, lowest, highest, if_empty=None):
    while True:
        text = input(question).strip()
        if text == "" and if_empty is not None:
            return if_empty
        try:
            if lowest <= int(text) <= highest:
                return int(text)
        except ValueError:
            pass
        print(f"Type a whole number from {lowest} to {highest}.")


def in_guesses(count):
    return "in 1 guess!" if count == 1 else f"in {count} guesses!"


def player_guesses(low, high):
    limit = read_number("Number of tries (Enter: no limit): ", 1, 99, 10**9)
    secret = randint(low, high)
    count = play_mystery(secret, limit)
    if count:
        print("Well done! You found it", in_guesses(count))
    else:
        print("You lost! The number was", secret)


def computer_guesses(low, high):
    answers = []

    def ask(n):
        print(f"Let me try my luck… {n}!")
        choice = read_number("1 That's it!  2 Lower  3 Higher: ", 1, 3)
        answer = {1: 0, 2: -1, 3: 1}[choice]
        answers.append((n, answer))
        if is_cheating(low, high, answers):
            print("You have cheated: no number fits all your answers.")
            sys.exit()
        return answer

    input("Press Enter when you have chosen a number… ")
    print("Your number is", find(low, high, ask))
    print("The computer found it", in_guesses(len(answers)))


print("Which mode do you want to play?")
mode = read_number("1 The computer chooses the number  2 The player chooses the number: ", 1, 2)
start = read_number("Minimum (Enter: 1): ", -(10**9), 10**9 - 1, 1)
end = read_number(f"Maximum (Enter: {start + 99}): ", start + 1, 10**9, start + 99)
if mode == 1:
    player_guesses(start, end)
else:
    computer_guesses(start, end)
