"""The model solutions pass every step, and are whole games when they are run."""

import builtins
import json
import random
import runpy

import pytest
from judging import PYTHON, verdicts

FILES = {"telephone.py": 6, "mystere.py": 4, "campagne.py": 7}
FILES.update({"phone.py": 6, "mystery.py": 4, "campaign.py": 7})


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    """Runs a solution. `draws` are what randint gives, and every answer must be asked for."""

    def play(name, draws, answers):
        draws = list(draws)
        answers = answers.split(",")

        def draw(low, high):
            assert low <= draws[0] <= high
            return draws.pop(0)

        def type_answer(prompt):
            print(prompt + answers[0])
            return answers.pop(0)

        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(random, "randint", draw)
        monkeypatch.setattr(builtins, "input", type_answer)
        runpy.run_path(str(PYTHON / "solutions" / name), run_name="__main__")
        assert (draws, answers) == ([], [])
        return capsys.readouterr().out

    return play


def assert_in_order(printed, *parts):
    for part in parts:
        assert part in printed
        printed = printed.split(part, 1)[1]


@pytest.mark.parametrize(("name", "steps"), FILES.items())
def test_a_solution_passes_every_step(run, name, steps):
    passed, printed = run(PYTHON / "solutions" / name)
    assert passed
    assert verdicts(printed) in (["juste"] * steps, ["right"] * steps)


@pytest.mark.parametrize(("name", "steps"), FILES.items())
def test_a_starter_has_every_step_left_to_write(run, name, steps):
    passed, printed = run(PYTHON / "starters" / name)
    assert not passed
    assert verdicts(printed) == []
    assert f"0 étape juste sur {steps}." in printed or f"0 of {steps} steps right." in printed
    assert "ressemble" not in printed
    assert "is close to" not in printed


@pytest.mark.parametrize(
    ("name", "won", "lost"),
    [
        ("telephone.py", "Bravo, vous avez deviné le", "à deviner était 51784218"),
        ("phone.py", "Well done, you guessed the", "to guess was 51784218"),
    ],
)
def test_the_phone_game_is_won_and_lost(play, name, won, lost):
    secret = [5, 1, 7, 8, 4, 2, 1, 8]
    printed = play(name, secret, "3,1,49167813,123,51784218")
    assert_in_order(printed, ": 20202210", ": 11111111", won)
    printed = play(name, secret, ",".join(["1"] + ["88800000"] * 6))
    assert printed.count(": 22200000") == 6
    assert lost in printed


@pytest.mark.parametrize(
    ("name", "found", "stuck"),
    [("telephone.py", "à l'essai 2", "aucun numéro"), ("phone.py", "guess 2", "no number")],
)
def test_the_computer_guesses_a_phone_number_from_the_player_s_marks(play, name, found, stuck):
    printed = play(name, [], "2,111111,11111133,11 11 11 22,11111111")
    assert_in_order(printed, "01234567", "01234576", found)
    assert stuck in play(name, [], "2,11111100,01111122")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("mystere.py", ["plus petit !", "plus grand !", "en 3 coups !", "en 1 coup !"]),
        ("mystery.py", ["lower!", "higher!", "in 3 guesses!", "in 1 guess!"]),
    ],
)
def test_the_mystery_number_is_played_in_both_modes(play, name, said):
    lower, higher, in_three, in_one = said
    assert_in_order(play(name, [37], "1,,,,50,abc,25,37"), lower, higher, in_three)
    assert play(name, [-3], "7,1,-5,-5,5,2,0,1").endswith(" -3\n")
    assert_in_order(play(name, [], "2,,,,2,3,1"), "… 50", "… 25", "… 37", in_three)
    assert in_one in play(name, [], "2,,,,1")


@pytest.mark.parametrize(
    ("name", "two_answers", "the_range"),
    [
        (
            "mystere.py",
            "« Plus petit » pour 3 contredit « Plus grand » pour 2.",
            "pour 3 contredit l'",
        ),
        ("mystery.py", '"Lower" for 3 contradicts "Higher" for 2.', "for 3 contradicts the range"),
    ],
)
def test_a_cheat_is_shown_the_conflict_and_can_go_back(play, name, two_answers, the_range):
    # From 1 to 10, the computer tries 5, 2 and 3.
    cheat = "2,1,10,,2,3,2"
    for choice, asked_again, count in [(1, 5, " 1 "), (2, 3, " 3 "), (3, 2, " 2 ")]:
        printed = play(name, [], f"{cheat},{choice},1")
        assert_in_order(printed, two_answers, f"… {asked_again}")
        assert count in printed.splitlines()[-1]
    assert the_range in play(name, [], "2,1,3,,3,3,3,2,1")


@pytest.mark.parametrize(
    ("name", "refused", "tie", "victory", "of"),
    [
        ("campagne.py", "pas assez de points", "Égalité", "Victoire", "sur"),
        ("campaign.py", "not have enough points", "Tie", "Victory", "of"),
    ],
)
def test_the_campaign_is_played_with_its_shop_and_saved_scores(
    play, tmp_path, name, refused, tie, victory, of
):
    first_match = "Lina,2, 50,30,3, 1,2,3,4,5,64,1,1,2,3, 1,2,3,4,5,121,90,3, 1,2,3,4,5,6,120"
    second_match = "3, 5,3, 5,2,3, 5,3, 5"
    # The player chooses to quit, thinks better of it, and then does quit.
    answers = f"{first_match},{second_match},5,2,5,1"
    assert_in_order(
        play(name, [30, 70, 90, 0, 5, 5, 5, 5], answers),
        *["4 × 100 = 400", "100 - |70 - 64| = 94", "100 + 20 = 120", "494", "314", refused],
        *["1 × 120 = 120", "120 - |0 - 120| = 0", "120 + 24 = 144", tie, "Lina 434"],
        *[f"1 {of} 7 (0", "6 × 144 = 864", "1298", "2162", "722"],
        # The life has now lasted four rounds, and the shrink has taken n_max from 144 to 108.
        *[f"1 {of} 6 (0", "5 × 108 = 540", victory, "1802"],
    )
    # A later run finds the first match's score, and a new campaign starts from nothing.
    match = "2, 5,3, 5,3, 5,3, 5"
    play(name, [5] * 8, f"Sami,{match},4,1,{match},5,1")
    scores = json.loads((tmp_path / "scores_2.json").read_text())
    assert scores == [["Sami", 2000], ["Sami", 2000], ["Lina", 434]]
