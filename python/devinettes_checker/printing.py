"""The report on one program, as the command line prints it."""

from __future__ import annotations

from pathlib import Path

from .exercises import EXERCISES, exercise_title, steps_of
from .hand_ins import code_or_nothing
from .reading import is_notebook
from .results import MISSING, RIGHT, STOPPED, UNKNOWN, WRONG, Result
from .summary import Report
from .supervisor import check_files
from .words import say


def status_label(status: str) -> str:
    return {
        MISSING: "",
        RIGHT: say("juste", "right"),
        WRONG: say("faux", "wrong"),
        STOPPED: say("arrêtée", "stopped"),
        UNKNOWN: say("sans verdict", "no verdict"),
    }[status]


def result_heading(result: Result) -> str:
    return f"[{status_label(result.status)}] {result.function}"


def result_lines(result: Result) -> list[str]:
    lines = [result.call] if result.call else []
    if result.expected:
        lines.append(say("attendu : ", "expected: ") + result.expected)
    if result.got:
        lines.append(say("obtenu  : ", "got:      ") + result.got)
    return [*lines, *result.sentences, *(f"  {move}" for move in result.moves)]


def quoted_line(file: Path, result: Result) -> list[str]:
    """The faulty line itself. In a notebook, its number alone would not lead to it."""
    if result.line is None:
        return []
    lines = code_or_nothing(file).split("\n")[result.line - 1 : result.line]
    return [f"  {result.line} | {line.strip()[:100]}" for line in lines if line.strip()]


def no_step_found() -> str:
    return say("Aucune étape à vérifier.", "There is no step to check.")


def exercise_count(report: Report, exercise: str) -> str:
    return exercise_title(exercise) + say(" : ", ": ") + report.count_sentence(exercise)


def report_on_file(file: Path) -> bool:
    """Prints the report, and returns whether all the steps that were found pass."""
    print(say(f"Vérification de {file.name}...", f"Checking {file.name}..."), flush=True)
    if is_notebook(file):
        print(
            say(
                "Les lignes sont comptées comme si les cellules de code étaient bout à bout.",
                "Lines are counted as if the code cells were joined end to end.",
            )
        )
    print()
    report = check_files([file])[file]
    if report.error:
        print(*result_lines(report.error), *quoted_line(file, report.error), sep="\n")
        return False
    for result in report.written():
        lines = [*result_lines(result), *quoted_line(file, result)]
        print(result_heading(result), *lines, sep="\n    ")
    if report.written():
        print()
    print_summary(report)
    return report.all_pass()


def print_summary(report: Report) -> None:
    for exercise in report.exercises():
        print(exercise_count(report, exercise))
        results = [report.result(step) for step in steps_of(exercise)]
        missing = [result.function for result in results if result.status == MISSING]
        if missing:
            print(say("Pas encore écrit :", "Not written yet:"), ", ".join(missing))
        print(report.next_sentence(exercise))
    if not report.exercises():
        print(
            no_step_found(),
            say(
                "Donnez à vos fonctions les noms de l'exercice :",
                "Give your functions the names that the exercise uses:",
            ),
        )
        for exercise in EXERCISES:
            names = ", ".join(step.local_name() for step in steps_of(exercise))
            print(f"    {exercise_title(exercise)}{say(' :', ':')} {names}")
    for note in report.overview.notes:
        print(note)
