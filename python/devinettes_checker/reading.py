"""Gets the code out of a file: a program, or a notebook."""

from __future__ import annotations

import ast
import json
import re
from importlib.util import decode_source
from pathlib import Path

from .errors import python_message
from .results import Problem
from .words import say

PROGRAM_ENDINGS = (".py", ".pyw", ".py.txt", ".ipynb")


def has_program_ending(file: Path) -> bool:
    return file.name.lower().endswith(PROGRAM_ENDINGS)


def is_notebook(file: Path) -> bool:
    return file.suffix.lower() == ".ipynb"


def read_code(file: Path) -> str:
    """Decodes a file as Python itself would. Raises a `Problem` if it cannot be read."""
    try:
        text = decode_source(file.read_bytes())
    except OSError as error:
        raise Problem(python_message(error)) from None
    except (UnicodeError, SyntaxError):
        raise undecodable(file) from None
    if "\0" in text:
        raise undecodable(file)
    return notebook_code(file, text) if is_notebook(file) else text


def undecodable(file: Path) -> Problem:
    if has_program_ending(file):
        return Problem(
            say(
                f"Python ne peut pas lire {file.name} : enregistrez-le en UTF-8.",
                f"Python cannot read {file.name}: save it as UTF-8.",
            )
        )
    return Problem(
        say(
            f"{file.name} n'est ni un programme Python en UTF-8, ni un notebook, ni un zip.",
            f"{file.name} is not a Python program in UTF-8, a notebook or a zip.",
        )
    )


def notebook_code(file: Path, text: str) -> str:
    """The code cells, one after another."""
    try:
        cells = json.loads(text)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Problem(
            say(
                f"Le notebook {file.name} est abîmé : téléchargez-le de nouveau.",
                f"The notebook {file.name} is damaged: download it again.",
            )
        ) from None
    return "\n".join(cell_code(source) for source in sources)


def cell_code(source: str) -> str:
    """A cell, without the notebook's own commands, such as `%pip install numpy`."""
    code = re.sub(r"(?m)^([ \t]*)[%!]+[a-zA-Z].*", r"\1pass", source)
    try:
        ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # In a notebook, a broken cell does not stop the others. It matters if it holds a function.
        if not re.search(r"\bdef\b", code):
            return ""
    return code
