"""Finds the programs of a class, in a folder or in a zip as Moodle and Classroom make them."""

from __future__ import annotations

import os
import re
import tempfile
import unicodedata
import zipfile
from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any, Iterator, NamedTuple

from .reading import has_program_ending, read_code
from .results import Problem
from .words import letters, say

# Every copy of the checker holds this, and is not a pupil's program.
CHECKER_TITLE = "Devinettes : le correcteur des exercices."
MOST_FILES = 2000
MOST_MEGABYTES = 100  # Of all the zips of a class, once they are unpacked.
UTF8_NAME_FLAG = 0x800  # Among the flags of a zip's member.
SYSTEM_NAMES = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}
# Moodle writes "Lina Ben Ali_40213_assignsubmission_file_", as a folder or before a file's name.
MOODLE_MARK = re.compile(r"_\d+_assignsubmission_(?:file|onlinetext)_?/?")


class HandIn(NamedTuple):
    label: str  # Such as "Lina Ben Ali/telephone.py".
    file: Path
    is_program: bool


def code_or_nothing(file: Path) -> str:
    try:
        return read_code(file)
    except Problem:
        return ""


def may_be_code(file: Path) -> bool:
    """Programs also arrive under names such as `jeu`, `jeu.txt` and `jeu.py - Lina`."""
    if not file.is_file():
        return False
    if has_program_ending(file):
        return True
    has_loose_name = file.suffix.lower() in ("", ".txt") or ".py " in file.name.lower()
    return has_loose_name and file.stat().st_size <= 1_000_000


def is_checker(file: Path) -> bool:
    return may_be_code(file) and CHECKER_TITLE in code_or_nothing(file)


def is_program(file: Path) -> bool:
    if not may_be_code(file) or is_checker(file):
        return False
    return has_program_ending(file) or bool(re.search(r"(?m)^def \w+", code_or_nothing(file)))


def is_zip(file: Path) -> bool:
    return file.suffix.lower() == ".zip" and file.is_file()


def is_system_file(name: str) -> bool:
    return name.startswith(".") or name.lower() in SYSTEM_NAMES


def class_order(label: str) -> tuple[list[Any], str]:
    """Élyes comes before Farah, and 9 before 10."""
    parts = re.split(r"([0-9]+)", os.path.splitext(label)[0])
    return [int(part) if index % 2 else letters(part) for index, part in enumerate(parts)], label


def too_many_files(name: str) -> Problem:
    return Problem(
        say(
            f"{name} contient plus de {MOST_FILES} fichiers : vérifiez une classe à la fois.",
            f"{name} holds more than {MOST_FILES} files: check one class at a time.",
        )
    )


def files_under(folder: Path) -> list[Path]:
    """A folder of installed libraries, or a link to a folder, is listed but not entered."""
    found = []
    waiting = [folder]
    while waiting:
        for path in waiting.pop().iterdir():
            if is_system_file(path.name):
                continue
            can_enter = path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK)
            # An empty folder is listed too, since it may be all that a pupil has handed in.
            if can_enter and not (path / "pyvenv.cfg").exists() and any(path.iterdir()):
                waiting.append(path)
            else:
                found.append(path)
            if len(found) > MOST_FILES:
                raise too_many_files(folder.name)
    return found


def names_under(folder: Path, prefix: str = "") -> dict[Path, str]:
    return {
        file: prefix + unicodedata.normalize("NFC", file.relative_to(folder).as_posix())
        for file in files_under(folder)
    }


@contextmanager
def class_work(path: Path) -> Iterator[list[HandIn]]:
    """What a folder or a zip holds. The files that were zipped last until the block ends."""
    with tempfile.TemporaryDirectory() as temporary:
        unpacker = Unpacker(temporary)
        folder = unpacker.unpack(path) if is_zip(path) else path
        names = {}
        for file, name in names_under(folder).items():
            inner_names = {}
            if is_zip(file):
                # A pupil's zip that cannot be opened is named as skipped, and the class goes on.
                with suppress(Problem):
                    inner_names = names_under(unpacker.unpack(file), prefix=f"{name}/")
            names.update(inner_names or {file: name})
        yield labelled(names)


def labelled(names: dict[Path, str]) -> list[HandIn]:
    short_names = {file: MOODLE_MARK.sub("/", name) for file, name in names.items()}
    uses = Counter(short_names.values())
    hand_ins = []
    for file, short_name in short_names.items():
        # Two pupils of one name are told apart by Moodle's numbers.
        label = short_name if uses[short_name] == 1 else names[file]
        hand_ins.append(HandIn(re.sub(r"[\0-\x1f]", " ", label), file, is_program(file)))
    return sorted(hand_ins, key=lambda hand_in: class_order(hand_in.label))


class Unpacker:
    """Unpacks zips in a temporary folder. The limits are on all of them together."""

    def __init__(self, temporary: str) -> None:
        self.temporary = temporary
        self.files_left = MOST_FILES
        self.bytes_left = MOST_MEGABYTES * 1_000_000

    def unpack(self, archive: Path) -> Path:
        folder = tempfile.mkdtemp(dir=self.temporary)
        try:
            with zipfile.ZipFile(archive) as contents:
                self.make_room(contents.infolist(), archive.name)
                extract_all(contents, folder)
        except Exception as error:  # Each kind of compression has errors of its own.
            raise Problem(
                say(
                    f"Impossible d'ouvrir {archive.name} : il est abîmé, ou protégé par un mot de "
                    "passe. Décompressez-le vous-même, puis vérifiez le dossier.",
                    f"{archive.name} cannot be opened: it is damaged, or has a password. Unzip it "
                    "yourself, and then check the folder.",
                )
            ) from error
        return Path(folder)

    def make_room(self, members: list[zipfile.ZipInfo], name: str) -> None:
        files = sum(not member.is_dir() for member in members)
        size = sum(member.file_size for member in members)
        if files > self.files_left or len(members) > 3 * self.files_left:
            raise too_many_files(name)
        if size > self.bytes_left:
            raise Problem(
                say(
                    f"{name} n'est pas ouvert : décompressé, il dépasse {MOST_MEGABYTES} Mo.",
                    f"Once unzipped, {name} is over {MOST_MEGABYTES} MB, so it was not opened.",
                )
            )
        self.files_left -= files
        self.bytes_left -= size


def extract_all(contents: zipfile.ZipFile, folder: str) -> None:
    seen: Counter[str] = Counter()
    for member in contents.infolist():
        # macOS writes names in UTF-8 without saying so, and Python then reads them as CP437.
        if not member.flag_bits & UTF8_NAME_FLAG:
            with suppress(UnicodeError):
                member.filename = member.filename.encode("cp437").decode("utf-8")
        # A zip can hold two files of one name, and the second must not replace the first.
        key = member.filename.lower()
        seen[key] += 1
        if seen[key] > 1 and not member.is_dir():
            path = PurePosixPath(member.filename)
            member.filename = str(path.with_name(f"({seen[key]}) {path.name}"))
        contents.extract(member, folder)  # This drops any ".." or drive from the member's path.
