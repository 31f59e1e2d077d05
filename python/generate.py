"""Writes the files that are made from others. They are committed, so that Trunk needs no Python."""

from __future__ import annotations

from pathlib import Path

from devinettes_checker.exercises import EXERCISES
from tools.lessons import lesson_text
from tools.one_file import checker_text
from tools.solutions import Solution

PYTHON = Path(__file__).parent


def generated_files() -> dict[Path, str]:
    files = {PYTHON / "checker.py": checker_text()}
    for exercise in EXERCISES:
        for language in ("fr", "en"):
            solution = Solution(exercise, language)
            files[PYTHON / "starters" / solution.file_name] = solution.starter()
            lesson = PYTHON / "lessons" / f"{exercise}.{language}.json"
            files[lesson] = lesson_text(exercise, solution)
    return files


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_bytes(text.encode())
