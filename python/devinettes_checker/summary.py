"""The results of a whole program, and the sentences that sum them up."""

from __future__ import annotations

from .exercises import EXERCISES, STEP_NAMED, Step, steps_of
from .overview import Overview
from .results import MISSING, RIGHT, Result
from .words import counted, say


class Report:
    def __init__(self) -> None:
        self.error: Result | None = None  # Why the file cannot be read or compiled.
        self.overview = Overview()
        self.results: dict[str, Result] = {}  # By the step's English name.

    def result(self, step: Step) -> Result:
        """A step's result. If it fails, it also says which of the steps that it uses fail."""
        result = self.results.get(step.name, Result(MISSING, step.local_name()))
        if result.status in (RIGHT, MISSING):
            return result
        for name in result.uses:
            used = self.results.get(name)
            if used and used.status != RIGHT:
                result = result.adding(
                    say(
                        f"Cette fonction utilise {used.function}, qui n'est pas encore juste : "
                        "commencez par là.",
                        f"This function uses {used.function}, which is not right yet: start there.",
                    )
                )
        return result

    def written(self) -> list[Result]:
        """The results of the steps that the program has, in the order of the exercises."""
        results = [self.result(step) for exercise in EXERCISES for step in steps_of(exercise)]
        return [result for result in results if result.status != MISSING]

    def all_pass(self) -> bool:
        written = self.written()
        return bool(written) and all(result.status == RIGHT for result in written)

    def exercises(self) -> list[str]:
        """The exercises that the program has begun. A step may also come from a neighbour."""
        begun = set(self.overview.exercises)
        for name, result in self.results.items():
            if result.status != MISSING:
                begun.add(STEP_NAMED[name].exercise)
        return [exercise for exercise in EXERCISES if exercise in begun]

    def steps_left(self, exercise: str) -> list[Step]:
        return [step for step in steps_of(exercise) if self.result(step).status != RIGHT]

    def right_count(self, exercise: str) -> int:
        return len(steps_of(exercise)) - len(self.steps_left(exercise))

    def count_sentence(self, exercise: str) -> str:
        right = self.right_count(exercise)
        total = len(steps_of(exercise))
        return say(
            f"{counted(right, 'étape juste', 'étapes justes')} sur {total}.",
            f"{right} of {total} steps right.",
        )

    def next_sentence(self, exercise: str) -> str:
        left = self.steps_left(exercise)
        if not left:
            return say(
                "Bravo ! Lancez maintenant votre programme, et jouez une partie.",
                "Well done! Now run your program, and play a game.",
            )
        result = self.result(left[0])
        if result.status == MISSING:
            return say(
                f"Prochaine étape : écrire {result.function}.",
                f"Next step: write {result.function}.",
            )
        return say(
            f"Prochaine étape : corriger {result.function}.",
            f"Next step: correct {result.function}.",
        )
