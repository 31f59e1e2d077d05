# The mystery number.

import sys
from random import randint


def compare(secret, guess):
    """Returns 1 if the secret is higher than the guess, -1 if it is lower, and otherwise 0."""
    if secret > guess:
        return 1
    if secret < guess:
        return -1
    return 0


def read_guess():
    """Asks for a whole number, as many times as it takes."""
    while True:
        try:
            return int(input("Your guess: "))
        except ValueError:
            print("Type a whole number.")


def play_mystery(secret, limit):
    """Lets the player guess the secret, and tells them whether it is higher or lower.

    Returns the number of guesses after a win, or 0 after limit wrong guesses.
    """
    for count in range(1, limit + 1):
        answer = compare(secret, read_guess())
        if answer == 0:
            return count
        if answer == 1:
            print("It's higher!")
        else:
            print("It's lower!")
    return 0


def find(low, high, ask):
    """Finds the secret, from low to high included, in as few questions as possible. Returns it.

    ask(n) asks a question, and answers as compare(secret, n) does.
    """
    while True:
        middle = (low + high) // 2
        answer = ask(middle)
        if answer == 0:
            return middle
        if answer == 1:
            low = middle + 1
        else:
            high = middle - 1


def is_cheating(low, high, answers):
    """Returns True if no number from low to high fits all the answers, and otherwise False.

    answers is a list of (guess, answer of compare) pairs, such as [(50, -1), (25, 1)].
    """
    for guess, answer in answers:
        if answer == 1:
            low = max(low, guess + 1)
        elif answer == -1:
            high = min(high, guess - 1)
        else:
            low = max(low, guess)
            high = min(high, guess)
    return low > high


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
