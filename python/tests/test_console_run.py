"""The page's console, which runs a program again from its start at each answer."""

import json
import sys
import time
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "page"))

import answers
import console_run


class Page:
    """Talks to `answers.py` as the page does, and keeps what a pupil would see."""

    def __init__(self):
        self.answerer = answers.start(has_numpy=True)
        self.files = ""

    def run(self, program, *lines):
        self.screen = ""
        self.send({"task": "run", "program": program, "language": "fr", "files": self.files})
        for line in lines:
            assert self.last == "waiting"
            self.send(line)
        return self

    def send(self, message):
        self.answerer(json.dumps(message), self.hear)

    def hear(self, text):
        self.last = json.loads(text)
        if self.last != "waiting":
            self.screen += self.last.get("output", "")
            self.files = self.last.get("files", self.files)

    @property
    def ending(self):
        outcome = self.last["outcome"]
        return outcome["result"], outcome["line"], " ".join(outcome["sentences"])


def test_each_question_and_answer_is_shown_once():
    page = Page().run("a = input('A ? ')\nb = input('B ? ')\nprint(a + b)", "é", "")
    assert page.screen == "A ? é\nB ? \né\n"
    assert page.ending[0] == "right"


def test_a_program_written_for_a_terminal_runs_as_it_is():
    program = """
import sys
from getpass import getpass
sys.stdout.reconfigure(encoding="utf-8")
print("\\033[1;32m" + str(len(getpass("Secret : "))) + "\\033[0m")
"""
    assert Page().run(program, "51784218").screen == "Secret : \n8\n"


@pytest.mark.parametrize(
    "draw",
    [
        "random.random()",
        "random.seed() or random.random()",
        "random.Random().random()",
        "random.seed(time.time()) or random.random()",
        "secrets.token_hex()",
        "numpy.random.random()",
        "numpy.random.default_rng().random()",
        "time.perf_counter()",
    ],
)
def test_a_secret_lasts_through_the_answers_and_differs_at_the_next_run(draw):
    program = f"import numpy, random, secrets, time\nx = {draw}\nwhile True:\n print(x)\n input()"
    first = Page().run(program, "", "").screen.split()
    assert first == [first[0]] * 3
    assert Page().run(program).screen.split() != first[:1]


def test_a_bare_except_does_not_swallow_the_question():
    program = """
while True:
    try:
        n = int(input("n ? "))
        break
    except:
        print("non")
    finally:
        print("fin")
print(n * 2)
"""
    assert Page().run(program, "x", "4").screen == "n ? x\nnon\nfin\nn ? 4\nfin\n8\n"


def test_a_file_is_written_once_per_run_and_lasts_to_the_next():
    program = (
        "f = open('s.txt', 'a')\nf.write('x')\nf.close()\ninput()\nprint(open('s.txt').read())"
    )
    page = Page()
    assert page.run(program, "").screen == "\nx\n"
    assert page.run(program, "").screen == "\nxx\n"


def test_a_file_that_was_left_open_is_kept():
    page = Page().run("f = open('a', 'w')\nf.write('oui')")
    assert page.run("print(open('a').read())").screen == "oui\n"


def test_files_that_are_too_large_are_said_to_be_and_the_earlier_ones_stay():
    page = Page().run("open('a', 'w').write('oui')")
    assert "1 Mo" in page.run("open('b', 'w').write('x' * 2_000_000)").screen
    assert page.run("print(open('a').read())").screen == "oui\n"


def test_a_pause_is_made_only_once(monkeypatch):
    naps = []
    monkeypatch.setattr(console_run, "real_sleep", lambda s: naps.append(s) or time.monotonic())
    page = Page().run("import time\ntime.sleep(0.01)\ninput()")
    count = len(naps)
    page.send("")
    assert len(naps) == count > 0


@pytest.mark.parametrize(
    ("program", "result", "line", "words"),
    [
        ("x = 1\nwhile x:\n    try: x = 2\n    except: pass", "stopped", 2, "ne finit"),
        ("\nwhile True: print('a')", "stopped", 2, "ne finit"),
        ("def f():\n    return 1 // 0\nf()", "wrong", 2, "ZeroDivisionError"),
        ("\nif 1\n    pass", "wrong", 2, "deux-points"),
        ("x = [0] * 10**15", "wrong", 1, "trop de mémoire"),
        ("import PyQt9", "wrong", 1, "pas de fenêtres"),
        ("import sys\nprint()\nsys.exit(1)", "right", None, "terminé"),
        ("def f(): pass", "right", None, "sans rien afficher"),
    ],
)
def test_an_ending_is_told_in_a_sentence_with_its_line(monkeypatch, program, result, line, words):
    if "ne finit" in words:
        monkeypatch.setattr(console_run, "SECONDS_ALLOWED", 0.05)
    stdout = sys.stdout
    ending = Page().run(program).ending
    assert ending[:2] == (result, line)
    assert words in ending[2]
    assert sys.stdout is stdout


def test_a_long_output_is_not_taken_for_an_endless_loop():
    page = Page().run("for number in range(100_000): print(number)")
    assert page.screen.endswith("99998\n99999\n")
    assert page.ending[0] == "right"


def test_only_the_end_of_a_huge_line_is_sent():
    screen = Page().run("print('a' * 10**6 + 'z')").screen
    assert screen.endswith("az\n")
    assert len(screen) == console_run.CHARACTERS_SHOWN


def test_a_french_sentence_does_not_break_before_its_signs():
    [sentence] = console_run.typeset(["Gagné : 84 %. Écrivez != ou « non » !"])
    assert sentence.replace("\u00a0", "~") == "Gagné~: 84~%. Écrivez != ou «~non~»~!"
