"""What can be said of a program without running it: above all, what will not be checked."""

from __future__ import annotations

import ast
import difflib
from typing import NamedTuple, Sequence

from .exercises import EXERCISES, STEP_NAMED, STEPS, Step
from .plans import Planner
from .source import Source
from .words import letters, listed, say

MOST_NAMES_LISTED = 8


class Overview(NamedTuple):
    exercises: Sequence[str] = ()  # Those of which the program has a step, even an empty one.
    notes: Sequence[str] = ()


def steps_to_check(source: Source) -> list[Step]:
    """Every step, except a `saisie` that reads something else for another exercise."""
    named = {STEP_NAMED[name] for name in source.function_names() & STEP_NAMED.keys()}
    read_phone = STEP_NAMED["read_phone"]
    others = {step.exercise for step in named - {read_phone}}
    if others and read_phone.exercise not in others:
        return [step for step in STEPS if step != read_phone]
    return STEPS


def overview_of(source: Source, steps: list[Step]) -> Overview:
    """`steps` are those that are checked."""
    names = {name for step in steps for name in step.names()}
    begun = {STEP_NAMED[name].exercise for name in source.function_names() & names}
    notes = [*misnamed_steps(source), *nested_steps(source)]
    for name in sorted(source.function_names() - names):
        notes.append(defined_twice(source, name)[0])
    notes.append(not_checked(source, names))
    return Overview([each for each in EXERCISES if each in begun], list(filter(None, notes)))


def not_checked(source: Source, step_names: set[str]) -> str:
    used = source.definitions_used_by(step_names)
    unused = []
    for statement in source.definitions:
        if statement not in used and not statement.is_import:
            unused += [name for name in sorted(statement.binds) if name.isidentifier()]
    # Python adds names of its own, such as __annotate__.
    parts = [f"{name}()" for name in dict.fromkeys(unused) if not name.startswith("__")]
    if len(parts) > MOST_NAMES_LISTED:
        others = len(parts) - MOST_NAMES_LISTED + 1
        parts[-others:] = [say(f"{others} autres fonctions", f"{others} other functions")]
    if has_main_program(source):
        parts.append(say("le programme principal", "the main program"))
    if not parts:
        return ""
    return say(
        f"Le correcteur n'a pas vérifié {listed(parts)}.",
        f"The checker has not looked at {listed(parts)}.",
    )


def has_main_program(source: Source) -> bool:
    planner = Planner(source)
    for statement in source.statements:
        node = statement.node
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if statement.is_definition or is_docstring or isinstance(node, ast.Pass):
            continue
        if not statement.is_assignment or planner.is_main_program(statement, ""):
            return True
    return False


def unwritten_step_names(source: Source) -> list[str]:
    functions = source.top_level_functions()
    empty = {function.name for function in functions if not source.is_written(function)}
    written = {function.name for function in functions if source.is_written(function)}
    present = (source.globals - empty) | written
    return [name for step in STEPS if present.isdisjoint(step.names()) for name in step.names()]


def misnamed_steps(source: Source) -> list[str]:
    """Points out `Verif_tel` or `score_défaite`, when the real step is not written."""
    wanted = {letters(name): name for name in unwritten_step_names(source)}
    notes = []
    for function in source.top_level_functions():
        if function.name in STEP_NAMED:
            continue
        for match in difflib.get_close_matches(letters(function.name), wanted, n=1, cutoff=0.75):
            notes.append(
                say(
                    f"Le nom {function.name} (ligne {function.lineno}) ressemble à celui de "
                    f"l'étape {wanted[match]}. Si c'est elle, écrivez son nom lettre pour lettre.",
                    f"The name {function.name} (line {function.lineno}) is close to that of the "
                    f"step {wanted[match]}. If it is that step, spell it letter for letter.",
                )
            )
    return notes


def nested_steps(source: Source) -> list[str]:
    """Points out a step that is written inside a function or a class, where it cannot be called."""
    wanted = unwritten_step_names(source)
    notes = []
    for statement in source.definitions:
        for node in statement.nodes[1:]:
            if isinstance(node, ast.FunctionDef) and node.name in wanted:
                outer = getattr(statement.node, "name", "")
                notes.append(
                    say(
                        f"{node.name} (ligne {node.lineno}) est à l'intérieur de {outer}. Pour "
                        "qu'elle soit vérifiée, son def doit commencer tout à gauche.",
                        f"{node.name} (line {node.lineno}) is inside {outer}. To be checked, its "
                        "def must start at the far left.",
                    )
                )
    return notes


def defined_twice(source: Source, name: str) -> tuple[str, int | None]:
    """If a later `def` replaces a function that was written: a sentence, and its line."""
    versions = [function for function in source.top_level_functions() if function.name == name]
    replaced_versions = [function for function in versions[:-1] if source.is_written(function)]
    if not replaced_versions:
        return "", None
    earlier = replaced_versions[-1].lineno
    last = versions[-1].lineno
    empty = "" if source.is_written(versions[-1]) else say(", qui est vide,", ", which is empty,")
    sentence = say(
        f"{name} est définie deux fois. Celle de la ligne {last}{empty} remplace celle de la "
        f"ligne {earlier} : n'en gardez qu'une.",
        f"{name} is defined twice. The one on line {last}{empty} replaces the one on line "
        f"{earlier}: keep only one.",
    )
    return sentence, last
