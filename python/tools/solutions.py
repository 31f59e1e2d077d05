"""Reads the model solutions, from which the starters and the lessons take their code."""

from __future__ import annotations

import ast
from pathlib import Path

from devinettes_checker.exercises import STEP_NAMED
from devinettes_checker.statements import names_in

SOLUTIONS = Path(__file__).parents[1] / "solutions"
FILE_NAMES = {
    "fr": {"phone": "telephone.py", "mystery": "mystere.py", "campaign": "campagne.py"},
    "en": {"phone": "phone.py", "mystery": "mystery.py", "campaign": "campaign.py"},
}
MAIN_PROGRAM_COMMENTS = {"fr": "# Le programme principal", "en": "# The main program"}
INSTRUCTIONS = {
    "fr": "Remplacez chaque « pass » par votre code, une étape à la fois.",
    "en": 'Replace each "pass" with your code, one step at a time.',
}


class Solution:
    """It has a title, imports and constants, the steps with their helpers, and a main program."""

    def __init__(self, exercise: str, language: str) -> None:
        self.language = language
        self.file_name = FILE_NAMES[language][exercise]
        text = (SOLUTIONS / self.file_name).read_text(encoding="utf-8")
        start = text.index(MAIN_PROGRAM_COMMENTS[language])
        self.main_program = text[start:]
        self.steps_text = text[:start]
        self.lines = self.steps_text.split("\n")
        self.nodes = ast.parse(self.steps_text).body
        self.functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]

    def text_of(self, node: ast.stmt) -> str:
        return "\n".join(self.lines[node.lineno - 1 : node.end_lineno])

    def imports_for(self, names: set[str]) -> str:
        return "\n".join(
            self.text_of(node)
            for node in self.nodes
            if isinstance(node, (ast.Import, ast.ImportFrom)) and node.names[0].name in names
        )

    def starter(self) -> str:
        """The same file with each step left to write, and without the steps' helpers."""
        title = f"{self.lines[0]} {INSTRUCTIONS[self.language]}"
        imports = self.imports_for(names_in(ast.parse(self.main_program)))
        constants = [self.text_of(node) for node in self.nodes if isinstance(node, ast.Assign)]
        blocks = ["\n\n".join(filter(None, [title, imports, *constants]))]
        for function in self.functions:
            if function.name in STEP_NAMED:
                docstring = self.text_of(function.body[0])
                blocks.append(f"{self.lines[function.lineno - 1]}\n{docstring}\n    pass")
        return "\n\n\n".join([*blocks, self.main_program])

    def step(self, name: str) -> str:
        """One step's code, with the imports and helpers that it needs, and no long docstring."""
        (function,) = [each for each in self.functions if each.name == name]
        used = names_in(function)
        helpers = [each for each in self.functions if each.name in used - STEP_NAMED.keys()]
        body = self.lines[function.body[0].end_lineno : function.end_lineno]
        code = "\n".join([self.lines[function.lineno - 1], *body])
        blocks = [self.imports_for(used), *map(self.text_of, helpers), code]
        return "\n\n".join(filter(None, blocks))
