"""The language of the report, and how values are written in it."""

from __future__ import annotations

import inspect
import reprlib
import unicodedata
from types import SimpleNamespace
from typing import Any, Sequence

options = SimpleNamespace(english=False, rule="bac", in_page=False)


def say(french: str, english: str) -> str:
    return english if options.english else french


def plain(value: Any) -> Any:
    """Turns numpy's arrays and numbers into Python's own."""
    return value.tolist() if type(value).__module__ == "numpy" else value


def shown(value: Any) -> str:
    """A value that a pupil's function returned, cut short if it is long."""
    if inspect.isroutine(value):
        return say(f"{value.__name__}, sans ses parenthèses", f"{value.__name__}, without its ()")
    short = reprlib.Repr()
    short.maxlist = 12
    short.maxtuple = 12
    try:
        return short.repr(plain(value))
    except ValueError:  # Python refuses to write a number with thousands of digits.
        return say("un nombre immense", "a huge number")


def place_name(place: int) -> str:
    return say(f"position {place + 1} (indice {place})", f"place {place + 1} (index {place})")


def listed(items: Sequence[str]) -> str:
    """Joins items as a sentence does: "a, b and c"."""
    if len(items) == 1:
        return items[0]
    return ", ".join(items[:-1]) + say(" et ", " and ") + items[-1]


def counted(count: int, singular: str, plural: str) -> str:
    """A number with its noun. Zero is singular in French, and plural in English."""
    is_singular = count == 1 or (count == 0 and not options.english)
    return f"{count} {singular if is_singular else plural}"


def letters(text: str) -> str:
    """Only the letters, in lower case and without accents: "Égalité !" gives "egalite"."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.lower())))
