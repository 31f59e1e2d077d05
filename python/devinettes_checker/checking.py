"""Checks one step of a program. The page and the command line both come here."""

from __future__ import annotations

import random
from typing import Any, Callable, Dict, Optional

from .arrays import ArrayUse
from .check_campaign import (
    check_after_penalty,
    check_buy,
    check_loss_score,
    check_tries,
    check_verdict,
    check_win_score,
)
from .check_mark import Cells, check_mark
from .check_mystery import check_compare, check_find, check_is_cheating
from .check_phone import check_choose, check_draw_phone, check_is_phone
from .check_reading import check_play_mystery, check_play_phone, check_read_phone
from .check_scores import check_save_score
from .exercises import STEP_NAMED, Step
from .function import CALL_FAILURES, Function
from .overview import defined_twice
from .program import Program
from .results import MISSING, RIGHT, UNKNOWN, WRONG, Result
from .slips import slips_in
from .words import listed, say

# A check raises a `Problem` at the first case that fails. It may return a result with figures.
Check = Callable[[Function], Optional[Result]]
Defaults = Dict[str, Callable[[], Any]]


CHECKS: dict[str, Check] = {
    "is_phone": check_is_phone,
    "read_phone": check_read_phone,
    "draw_phone": check_draw_phone,
    "mark": check_mark,
    "play_phone": check_play_phone,
    "choose": check_choose,
    "compare": check_compare,
    "play_mystery": check_play_mystery,
    "find": check_find,
    "is_cheating": check_is_cheating,
    "tries": check_tries,
    "win_score": check_win_score,
    "loss_score": check_loss_score,
    "verdict": check_verdict,
    "after_penalty": check_after_penalty,
    "buy": check_buy,
    "save_score": check_save_score,
}
# These steps play a whole game, or already call their function several times in one run.
CHECKED_ONCE = {"mark", "play_phone", "choose", "play_mystery", "find", "save_score"}


def check_fully(function: Function) -> Result | None:
    """Runs a step's check, and then makes sure that one call does not spoil the next.

    A global `valide = True`, which `verif_tel` only ever sets to False, passes every case of a
    fresh program. Yet after one typing mistake, the game would refuse every number.
    """
    check = CHECKS[function.step.name]
    result = check(function)
    written = sorted(function.program.globals_written())
    if function.step.name in CHECKED_ONCE or not written:
        return result
    use = ArrayUse(function.program.source, function.name)
    if not all(use.is_never_cleared(name) for name in written):
        return result
    function.reload()
    function.changes_globals = False
    try:
        return check(function)
    except CALL_FAILURES as error:
        raise function.program.explain(error).saying_only(
            say(
                "Le premier appel est juste, mais pas les suivants : ce qui est rangé dans "
                f"{listed(written)} reste d'un appel à l'autre.",
                "The first call is right, but later ones are not: what is stored in "
                f"{listed(written)} stays from one call to the next.",
            )
        ) from None


def default_globals(step: Step) -> Defaults:
    """The globals that the exercise itself suggests, in case only the main program sets them."""
    if step.name in ("mark", "play_phone", "choose"):
        return {"g": Cells, "G": Cells}
    if step.name in ("win_score", "loss_score"):
        return {"n_max": lambda: 100, "N_MAX": lambda: 100}
    if step.name == "verdict":
        return {"N_MANCHES": lambda: 4, "N_ROUNDS": lambda: 4}
    return {}


def check_step(program: Program, step: Step, check: Check = check_fully) -> Result:
    """Runs the step's own check, or else `check`. The program's console must be installed."""
    function = Function(program, step, default_globals(step))
    random.seed(0)  # So that a program gets the same verdict every time.
    program.clock.start_step()
    try:
        if function.find():
            result = check(function) or Result(RIGHT)
        else:
            result = Result(MISSING)
    except BaseException as error:
        result = failure_of(function, error)

    used = {STEP_NAMED[name].name for name in program.globals_read() & STEP_NAMED.keys()}
    result = result._replace(
        function=function.name, calls=function.calls, uses=sorted(used - {step.name})
    )
    for name in step.names():
        sentence, line = defined_twice(program.source, name)
        if sentence and result.status == MISSING:
            return Result(WRONG, name, line=line).adding(sentence)
        result = result.adding(sentence)
    return result


def failure_of(function: Function, error: BaseException) -> Result:
    program = function.program
    result = program.explain(error).result._replace(call=function.last_call)
    if function.game:
        result = result._replace(moves=function.game.moves(), case=function.game.case())
    elif function.case:
        result = result._replace(case=function.case)

    # If the function reads a global that only the main program gets right, it may be right too.
    unsure = (program.withheld.keys() & program.globals_read()) - program.globals_written()
    unsure -= {*function.defaults, *STEP_NAMED}
    if result.status == WRONG and unsure:
        cause = program.needs_main_program(min(unsure)).result
        return result._replace(status=UNKNOWN).adding(*cause.sentences)
    if result.status == UNKNOWN:
        return result
    return result.adding(next(slips_in(program.source, function.name), ""))
