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


def play_round(allowed, n_max):
    """Returns True if the round is won, and its points."""
    secret = randint(0, n_max)
    for left in range(allowed - 1, -1, -1):
        guess = read_number(f"Guess {allowed - left} of {allowed} (0 to {n_max}): ", 0, n_max)
        if guess == secret:
            print("Well done! The number was indeed", secret)
            return True, win_score(left, n_max)
        print("It's higher!" if secret > guess else "It's lower!")
    print("You lost! The number was", secret)
    return False, loss_score(secret, guess, n_max)


def shop(score, n_max):
    """Returns the score, n_max and the number of lives bought: one at most."""
    lives = 0
    while True:
        print(f"Shop. Your score: {score}")
        print(f"1 A life ({n_max + n_max // 2})  2 Shrink the range ({10 * n_max})")
        choice = read_number("3 Go to the next round: ", 1, 3)
        if choice == 3:
            return score, n_max, lives
        if choice == 1 and lives == 1:
            print("Only one life per visit.")
        elif choice == 2 and n_max < 4:
            print("The range cannot shrink any more.")
        else:
            before = score
            score, n_max, lives = buy(choice, score, n_max, lives)
            if score == before:
                print("You do not have enough points")


def play_campaign(name):
    """Plays until the player chooses 2 (a new campaign) or 3, and returns that choice."""
    level = read_number("Level: 1 easy  2 medium  3 hard: ", 1, 3)
    score = 0
    n_max = 100
    bought = []  # The lives bought after each round. Each lasts for N_ROUNDS rounds.
    choice = 1
    while choice == 1:
        won = 0
        for number in range(1, N_ROUNDS + 1):
            print(f"\nRound {number} of {N_ROUNDS}")
            is_won, points = play_round(tries(level) + sum(bought[-N_ROUNDS:]), n_max)
            print(f"Points: {score} + {points} = {score + points}")
            score = score + points
            if is_won:
                won = won + 1
            else:
                n_max = after_penalty(n_max)
            if number == N_ROUNDS:
                print(f"\n{verdict(won, N_ROUNDS)}\nHigh scores:")
                for player, total in save_score(f"scores_{level}.json", name, score):
                    print(" ", player, total)
            score, n_max, lives = shop(score, n_max)
            bought.append(lives)
        choice = read_number("1 Continue this campaign  2 New campaign  3 Quit: ", 1, 3)
    return choice


your_name = input("Your name: ")
while play_campaign(your_name) == 2:
    print("\nNew campaign")
