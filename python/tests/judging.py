"""Checks a program as the page does. With no process to start, this is quick."""

import re
from pathlib import Path
from textwrap import dedent

import checker

PYTHON = Path(__file__).parents[1]


def check_in_page(source, exercise, rule="bac", language="fr", stuck=()):
    """Gives each step's result by its English name, and the summary."""
    events = []
    summary = checker.check_program(source, exercise, rule, language, events.append, stuck)
    return {event["step"]: event for event in events if event["type"] == "step"}, summary


def judge(name, source, **options):
    """The result of one step, given by either of its names."""
    step = checker.STEP_NAMED[name]
    return check_in_page(dedent(source), step.exercise, **options)[0][step.name]


def told(result):
    """All that a pupil reads about a step."""
    parts = [result["call"], f"attendu {result['expected']}", f"obtenu {result['got']}"]
    return "\n".join([*parts, *result["sentences"], *result["moves"]])


def verdicts(printed):
    """The verdicts in a report of the command line."""
    return re.findall(r"(?m)^\[(.+?)\]", printed)


def changed(program, old, new):
    """Fails if there is nothing to replace, so that no test checks the right program by mistake."""
    assert old in program
    return program.replace(old, new)
