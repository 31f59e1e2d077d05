# The campaign.

import json
import os
from random import randint

N_ROUNDS = 4


def tries(level):
    """Returns the number of tries in a round: 8, 6 or 4 for level 1, 2 or 3."""
    if level == 1:
        return 8
    if level == 2:
        return 6
    return 4


def win_score(left, n_max):
    """Returns the points for a round won: n_max for each try that is left."""
    return left * n_max


def loss_score(secret, last, n_max):
    """Returns the points for a round lost: n_max less the gap between the two numbers."""
    return n_max - abs(secret - last)


def verdict(won, rounds):
    """Returns "Victory" (more than half of the rounds), "Tie" (exactly half) or "Defeat"."""
    lost = rounds - won
    if won > lost:
        return "Victory"
    if won == lost:
        return "Tie"
    return "Defeat"


def after_penalty(n_max):
    """Returns n_max after a lost round: it grows by a fifth, rounded down."""
    return n_max + n_max // 5


def buy(choice, score, n_max, lives):
    """Returns (score, n_max, lives) after a purchase. With too few points, nothing changes.

    1: one more life, which costs n_max plus half of it.
    2: n_max shrinks by a quarter, which costs ten times n_max.
    3: nothing. The half and the quarter are rounded down.
    """
    life_price = n_max + n_max // 2
    shrink_price = 10 * n_max
    if choice == 1 and score >= life_price:
        return score - life_price, n_max, lives + 1
    if choice == 2 and score >= shrink_price:
        return score - shrink_price, n_max - n_max // 4, lives
    return score, n_max, lives


def save_score(file, name, score):
    """Keeps the three best scores in this JSON file, which may not exist yet.

    Returns them as a list of (name, score) pairs, best first. Of equal scores, the earlier first.
    One name may appear more than once.
    """
    best = []
    if os.path.exists(file):
        with open(file, encoding="utf-8") as source:
            best = [tuple(pair) for pair in json.load(source)]
    place = 0
    while place < len(best) and best[place][1] >= score:
        place = place + 1
    best.insert(place, (name, score))
    best = best[:3]
    with open(file, "w", encoding="utf-8") as output:
        json.dump(best, output)
    return best


# The main program is already written. The checker does not run it.


def read_number(question, low, high):
    text = input(question).strip()
    while not (text.isdecimal() and low <= int(text) <= high):
        text = input(f"Type a whole number from {low} to {high}: ").strip()
    return int(text)


def menu(title, options):
    print(title)
    for number, option in enumerate(options, 1):
        print(" ", number, option)
    return read_number("Your choice: ", 1, len(options))


def play_round(allowed, n_max):
    """Returns True if the round is won, and its points."""
    secret = randint(0, n_max)
    for count in range(1, allowed + 1):
        guess = read_number(f"Guess {count} of {allowed} (0 to {n_max}): ", 0, n_max)
        if guess == secret:
            points = win_score(allowed - count, n_max)
            print("Well done! You found it in", "1 guess!" if count == 1 else f"{count} guesses!")
            print(f"The number was {secret}. Points: {allowed - count} × {n_max} = {points}")
            return True, points
        print("It's higher!" if secret > guess else "It's lower!")
    points = loss_score(secret, guess, n_max)
    print(f"You lost! The number was {secret}. Points: {n_max} - |{secret} - {guess}| = {points}")
    return False, points


def shop(score, n_max, ways_out):
    """Returns the score, n_max, the number of lives bought and the way out that was chosen."""
    lives = 0
    while True:
        life = f"Buy a life: {n_max + n_max // 2} points"
        shrink = f"Shrink the range: {10 * n_max} points"
        choice = menu(f"\nShop. Your score: {score}", [life, shrink, *ways_out])
        if choice == 1 and lives == 1:
            print("Only one life per visit.")
        elif choice == 2 and n_max < 4:
            print("The range cannot shrink any more.")
        elif choice <= 2:
            before = score
            score, n_max, lives = buy(choice, score, n_max, lives)
            print("You do not have enough points" if score == before else "It is yours.")
        elif choice == 3 or menu("End this campaign?", ["Yes", "No"]) == 1:
            return score, n_max, lives, ways_out[choice - 3]


def play_campaign(name):
    """Plays until the player chooses "New campaign" or "Quit", and returns that choice."""
    level = menu("\nLevel", ["easy", "medium", "hard"])
    score = 0
    n_max = 100
    wins = []  # True or False, for each round played.
    bought = []  # The lives bought after each round. Each lasts for N_ROUNDS rounds.
    way_out = ""
    while way_out not in ("New campaign", "Quit"):
        number = len(wins) % N_ROUNDS + 1
        print(f"\nRound {number} of {N_ROUNDS}")
        is_won, points = play_round(tries(level) + sum(bought[-N_ROUNDS:]), n_max)
        wins.append(is_won)
        score = score + points
        if not is_won:
            raised = min(after_penalty(n_max), 10**9)
            print(f"Penalty: the maximum becomes {n_max} + {raised - n_max} = {raised}")
            n_max = raised
        ways_out = ["Go to the next round"]
        if number == N_ROUNDS:
            print("\n" + verdict(sum(wins[-N_ROUNDS:]), N_ROUNDS))
            ways_out = ["Continue this campaign", "New campaign", "Quit"]
        if len(wins) == N_ROUNDS:
            print("Best scores in a single match:")
            for player, total in save_score(f"scores_{level}.json", name, score):
                print(" ", player, total)
        score, n_max, lives, way_out = shop(score, n_max, ways_out)
        bought.append(lives)
    return way_out


your_name = input("Your name: ")
while play_campaign(your_name) == "New campaign":
    print("\nEverything starts afresh.")
