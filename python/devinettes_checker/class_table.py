"""The report on a class: a printed line per program, and a table for a spreadsheet."""

from __future__ import annotations

import csv
import itertools
import re
import unicodedata
from pathlib import Path
from typing import Any

from .exercises import STEPS, steps_of
from .hand_ins import HandIn, is_checker
from .printing import exercise_count, no_step_found, result_heading, result_lines, status_label
from .results import RIGHT, Result
from .summary import Report
from .supervisor import check_files
from .words import say

SECONDS_FOR_30_FILES = 50
TABLE_NAME = re.compile(r"(resultats|results)(-\d+)?\.csv")


def report_on_class(hand_ins: list[HandIn], table_folder: Path) -> bool:
    """Returns whether every program has at least one step, and all of those pass."""
    programs = [hand_in for hand_in in hand_ins if hand_in.is_program]
    seconds = SECONDS_FOR_30_FILES * max(1, len(programs) / 30)
    print(
        say(
            f"Programmes à vérifier : {len(programs)}, en {seconds:.0f} s au plus...",
            f"Programs to check: {len(programs)}, in {seconds:.0f} s at most...",
        ),
        flush=True,
    )
    reports = check_files([program.file for program in programs], seconds)
    width = max((len(program.label) for program in programs), default=0)
    for program in programs:
        print(f"{program.label:{width}} ", class_line(reports[program.file]))
    for hand_in in hand_ins:
        if not hand_in.is_program:
            print(say("Ignoré :", "Skipped:"), hand_in.label, f"({why_skipped(hand_in)})")
    if not programs:
        return False
    print(
        say(
            "Seules les étapes sont vérifiées, pas le programme principal ni les autres fonctions.",
            "Only the steps are checked, not the main programs or the other functions.",
        )
    )
    print(say("Tableau :", "Table:"), write_table(table_folder, table_rows(hand_ins, reports)))
    return all(report.all_pass() for report in reports.values())


def class_line(report: Report) -> str:
    if report.error:
        return " ".join(report.error.sentences)
    counts = [exercise_count(report, exercise) for exercise in report.exercises()]
    faults = [result_heading(result) for result in report.written() if result.status != RIGHT]
    return " ".join([*counts, *faults]) or no_step_found()


def why_skipped(hand_in: HandIn) -> str:
    if is_checker(hand_in.file):
        return say("c'est le correcteur", "this is the checker")
    if hand_in.file.suffix.lower() in (".zip", ".rar", ".7z"):
        return say("cette archive est à décompresser d'abord", "unpack this archive first")
    if hand_in.file.is_dir():
        return say("ce dossier ne contient pas de travail", "this folder holds no work")
    return say("ce n'est pas un programme Python", "this is not a Python program")


def table_rows(hand_ins: list[HandIn], reports: dict[Path, Report]) -> list[list[Any]]:
    headings = [say("fichier", "file"), say("justes", "right"), say("écrites", "written")]
    headings += [say("étapes", "steps"), *(step.local_name() for step in STEPS)]
    headings += [say("victoires sur 100", "wins in 100")]
    headings += [say("questions au pire", "questions at worst")]
    headings += [say("premier problème", "first problem"), say("remarques", "notes")]
    rows: list[list[Any]] = [headings]
    folders_with_a_program = {file.parent for file in reports}
    for hand_in in hand_ins:
        if hand_in.is_program:
            rows.append([hand_in.label, *program_cells(reports[hand_in.file])])
            continue
        # A pupil who has handed in only a document must not look absent.
        is_beside_program = "/" in hand_in.label and hand_in.file.parent in folders_with_a_program
        is_teachers = TABLE_NAME.fullmatch(hand_in.file.name) or is_checker(hand_in.file)
        if not is_beside_program and not is_teachers:
            note = say("Ignoré : ", "Skipped: ") + why_skipped(hand_in)
            rows.append([hand_in.label, *[None] * (len(headings) - 2), note])
    return rows


def program_cells(report: Report) -> list[Any]:
    written = report.written()
    faults: list[Result] = [report.error] if report.error else []
    faults += [result for result in written if result.status != RIGHT]
    results = {step.name: report.result(step) for step in STEPS}
    return [
        sum(result.status == RIGHT for result in written),
        len(written),
        sum(len(steps_of(exercise)) for exercise in report.exercises()),
        *(status_label(result.status) for result in results.values()),
        results["choose"].figure,
        results["find"].figure,
        " | ".join(line.strip() for line in result_lines(faults[0])) if faults else "",
        " ".join(report.overview.notes),
    ]


def as_text(cell: Any) -> Any:
    """Keeps a spreadsheet from reading `=1+1.py` as a formula, or `007` and `4-2` as numbers."""
    if not isinstance(cell, str):
        return cell
    text = unicodedata.normalize("NFKC", cell)
    is_formula = re.match(r"\s*[-=+@]", text)
    is_number = re.fullmatch(r"[\d\s.,:/%eE+-]+", text)
    return f"'{cell}" if is_formula or is_number else cell


def write_table(folder: Path, rows: list[list[Any]]) -> Path:
    """Writes a new file each time, since the last one may be open or hold the teacher's notes."""
    stem = say("resultats", "results")
    path = folder / f"{stem}.csv"
    numbers = itertools.count(2)
    while path.exists():
        path = folder / f"{stem}-{next(numbers)}.csv"
    with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as output:
        writer = csv.writer(output, delimiter=say(";", ","), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([as_text(cell) for cell in row] for row in rows)
    return path
