# The mystery number.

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
    print(f"I have chosen a number from {low} to {high}.")
    count = play_mystery(secret, limit)
    if count:
        print("Well done! You found it", in_guesses(count))
    else:
        print("You lost! The number was", secret)


class Contradiction(Exception):
    """Interrupts find, when the player's last answer is impossible."""


def where_to_resume(low, high, answers):
    """Names the answers that conflict, and returns how many answers the player wants to keep."""
    words = {0: "That's it", -1: "Lower", 1: "Higher"}
    texts = [f'"{words[answer]}" for {n}' for n, answer in answers]
    conflicting = [len(answers) - 1]
    other = f"the range from {low} to {high}"
    if not is_cheating(low, high, [answers[-1]]):
        i = 0
        while not is_cheating(low, high, [answers[i], answers[-1]]):
            i = i + 1
        conflicting.append(i)
        other = texts[i]
    print(f"You have cheated: {texts[-1]} contradicts {other}.")
    print("1 Start again")
    for choice, i in enumerate(conflicting, 2):
        print(choice, "Correct", texts[i])
    choice = read_number("Your choice: ", 1, 1 + len(conflicting))
    return 0 if choice == 1 else conflicting[choice - 2]


def computer_guesses(low, high):
    answers = []

    def ask(n):
        if n in already_answered:
            return already_answered.pop(n)
        print(f"Let me try my luck… {n}!")
        choice = read_number("1 That's it!  2 Lower  3 Higher: ", 1, 3)
        answer = {1: 0, 2: -1, 3: 1}[choice]
        answers.append((n, answer))
        if is_cheating(low, high, answers.copy()):
            raise Contradiction
        return answer

    input("Press Enter when you have chosen a number… ")
    while True:
        # After a contradiction, find starts again, and is given the answers that were kept.
        already_answered = dict(answers)
        try:
            print("Your number is", find(low, high, ask))
            break
        except Contradiction:
            answers = answers[: where_to_resume(low, high, answers)]
    print("The computer found it", in_guesses(len(answers)))


print("Which mode do you want to play?")
mode = read_number("1 The computer chooses the number  2 The player chooses the number: ", 1, 2)
start = read_number("Minimum (Enter: 1): ", -(10**9), 10**9 - 1, 1)
end = max(100, start + 1)
end = read_number(f"Maximum (Enter: {end}): ", start + 1, 10**9, end)
if mode == 1:
    player_guesses(start, end)
else:
    computer_guesses(start, end)
