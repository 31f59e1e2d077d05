"""The calls that the site's page makes."""

import json
import os
import random
import sys
import time

import pytest
from judging import changed, check_in_page, judge, told
from programs import CHOISIR, COMPARER, DEVINER, ENREGISTRER, JOUER_TEL, NOTER, TRICHE

import checker
import devinettes_checker


def ignore(event):
    pass


def test_each_step_is_announced_and_then_reported_as_json():
    events = []
    summary = devinettes_checker.check_program(COMPARER, "mystery", "bac", "en", events.append)
    assert json.loads(json.dumps([events, summary])) == [events, summary]
    assert events[0] == {"type": "alive", "step": "compare"}
    assert [(event["function"], event["result"]) for event in events if "result" in event] == [
        ("comparer", "right"),
        ("play_mystery", "missing"),
        ("find", "missing"),
        ("is_cheating", "missing"),
    ]
    assert (summary["right"], summary["total"], summary["next"]) == (1, 4, "play_mystery")
    assert summary["sentences"] == ["1 of 4 steps right.", "Next step: write play_mystery."]


def test_a_check_leaves_python_as_it_found_it():
    def state():
        return sys.stdin, sys.stdout, time.sleep, os.getcwd(), random.getstate()

    before = state()
    assert judge("enregistrer", ENREGISTRER, language="en")["result"] == "right"
    assert state() == before
    assert not checker.options.english


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("while True: pass", 2),
        ("while True:\n  try:\n   while True: pass\n  except: pass", 4),
        ("while True:\n  try: abs(a)\n  finally: continue", 2),
        ("try:\n  while True: pass\n except BaseException: return 0", 3),
        ("while a > 0:\n  for i in range(1000): pass", 2),
        ("import time\n while True: time.sleep(1); print('x' * 1000)", 3),
        ("return sum(1 for _ in iter(int, 1))", 2),
        ("return max(iter(lambda: 0, 1))", 2),
    ],
)
@pytest.mark.usefixtures("impatient")
def test_an_endless_loop_is_stopped_whatever_it_catches(body, line):
    results, _ = check_in_page(f"def comparer(a, b):\n {body}" + DEVINER, "mystery")
    assert (results["compare"]["result"], results["compare"]["line"]) == ("stopped", line)
    assert results["compare"]["call"] == "comparer(1, 1)"
    assert results["find"]["result"] == "right"


@pytest.mark.usefixtures("impatient")
def test_an_endless_recursion_is_stopped_whatever_it_catches():
    program = "def comparer(a, b):\n try: comparer(a, b)\n except: comparer(a, b)"
    assert judge("comparer", program)["result"] == "stopped"


def test_a_step_that_froze_an_earlier_check_is_not_run_again():
    program = "def comparer(a, b): raise ValueError" + DEVINER
    results, _ = check_in_page(program, "mystery", stuck=["compare"])
    assert (results["compare"]["result"], results["find"]["result"]) == ("stopped", "right")


def test_a_failing_case_comes_as_data():
    assert judge("noter", changed(NOTER, "!= -1", "> 0"))["case"] == {
        "kind": "marks",
        "secret": "12345678",
        "guess": "91999999",
        "expected": "02000000",
        "got": "00000000",
        "place": 1,
    }
    assert judge("jouer_tel", changed(JOUER_TEL, "return n", "return 1"))["case"] == {
        "kind": "phone_game",
        "secret": "51784218",
        "rows": [["12345678", "22022021"], ["51784218", "11111111"]],
    }
    assert judge("triche", changed(TRICHE, "essai + reponse", "essai"))["case"] == {
        "kind": "search",
        "low": 1,
        "high": 100,
        "secret": None,
        "questions": [[50, 1], [51, -1]],
    }


def test_watching_a_search_gives_its_questions():
    game = checker.watch_find(DEVINER, 1, 100, 37, "fr", ignore)
    assert game["case"]["questions"] == [[50, -1], [25, 1], [37, 0]]
    worst = checker.watch_find(DEVINER, 1, 100, None, "fr", ignore)
    assert worst["case"] == judge("deviner", DEVINER)["case"]
    wide = checker.watch_find(DEVINER, -(10**9), 10**9, 12345, "fr", ignore)
    assert wide["case"]["questions"][-1] == [12345, 0]
    assert checker.watch_find(DEVINER, 1, 10**9, None, "fr", ignore)["result"] == "unknown"


def test_watching_a_player_gives_its_rows_under_the_rule_chosen():
    game = checker.watch_choose(CHOISIR, "11111111", "bac", "fr", ignore)
    rows = game["case"]["rows"]
    assert (rows[0], rows[-1]) == (["01234567", "01000000"], ["11111111", "11111111"])
    repeater = "def choisir(essais): return '88800000'"
    game = checker.watch_choose(repeater, "51784218", "counted", "fr", ignore)
    assert game["case"]["rows"] == [["88800000", "22000000"]] * 6
    worst = checker.watch_choose(CHOISIR, None, "bac", "fr", ignore)
    assert worst["case"] == judge("choisir", CHOISIR)["case"]


def test_watching_keeps_the_moves_played_before_a_failure():
    program = "def choisir(essais):\n return ['01234567'][len(essais)]"
    game = checker.watch_choose(program, "51784218", "bac", "fr", ignore)
    assert (game["result"], game["line"], len(game["case"]["rows"])) == ("wrong", 2, 1)


@pytest.mark.parametrize(("program", "said"), [("", "Écrivez d'abord"), ("def f(", "ligne 1")])
def test_watching_nothing_says_why(program, said):
    game = checker.watch_find(program, 1, 100, 37, "fr", ignore)
    assert game["case"] is None
    assert said in told(game)
