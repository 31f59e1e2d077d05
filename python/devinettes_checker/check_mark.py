"""The step `noter`, which may return its marks, fill a parameter or fill a global."""

from __future__ import annotations

import ast
import inspect
import itertools
import re
from contextlib import suppress
from typing import Any, Callable, Iterator, Sequence

from .arrays import ArrayUse
from .function import CALL_FAILURES, Function
from .results import RIGHT, Problem, Result
from .rules import DIGITS, LENGTH, fixed_numbers, marks, replaced
from .statements import names_in, root_name
from .words import options, place_name, plain, say, shown

SEQUENCES = (str, list, tuple)


class Cells(list):  # type: ignore[type-arg]
    """A list of marks to fill, which can also be filled in the usual ways of a numpy array."""

    size = LENGTH
    shape = (LENGTH,)

    def __init__(self) -> None:
        super().__init__([0] * LENGTH)

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, slice) and not hasattr(value, "__iter__"):  # g[:] = 0
            value = [value] * len(self[index])
        super().__setitem__(index, value)

    def fill(self, value: Any) -> None:
        self[:] = value


def mark_cases() -> Iterator[tuple[str, str]]:
    """Secrets and guesses, from the simplest: one digit in common, then two, then any."""
    secret = "12345678"
    blank = "9" * LENGTH
    places = range(LENGTH)
    yield secret, blank
    yield from ((secret, replaced(blank, place, secret[place])) for place in places)
    yield from ((secret, replaced(blank, place, digit)) for digit in secret for place in places)
    yield from [(secret, secret), ("01234567", "09999999"), ("12345670", "09999999")]
    for repeating in (secret, "11345678", "23456711"):
        for first, second in itertools.combinations(places, 2):
            yield repeating, replaced(replaced(blank, first, "1"), second, "1")
    for digits in (DIGITS, "0189", "012"):
        numbers = fixed_numbers(100, digits)
        yield from zip(numbers[::2], numbers[1::2])


def filled_part(array: Sequence[Any]) -> Sequence[Any]:
    """If the pupil has appended to the checker's own list, its eight blank cells are left out."""
    return array[LENGTH:] if isinstance(array, Cells) and len(array) > LENGTH else array[:]


def could_hold_marks(value: Any) -> bool:
    return isinstance(value, SEQUENCES) and len(value) >= LENGTH


def cells_of(value: Sequence[Any]) -> Sequence[Any]:
    """A string may have separators between its marks, as in "1 | 0 | 2"."""
    return re.sub(r"[\s|,;-]", "", value) if isinstance(value, str) else value


def as_digits(cells: Sequence[Any]) -> str:
    """The first eight cells, with "?" for any that is not a mark."""
    texts = [str(plain(cell)) for cell in cells[:LENGTH]]
    return "".join(text[0] if re.fullmatch(r"[012](\.0)?", text) else "?" for text in texts)


def reason_for_mark(secret: str, digit: str, mark: str) -> str:
    if mark == "1":
        return say(f"le {digit} est à sa place", f"the {digit} is in its place")
    if mark == "2":
        return say(
            f"le {digit} est dans le numéro, à une autre place",
            f"the {digit} is in the number, at another place",
        )
    if digit not in secret:
        return say(f"le {digit} n'est pas dans le numéro", f"the {digit} is not in the number")
    return say(
        f"chaque {digit} du numéro est déjà compté (les bien placés, puis de gauche à droite)",
        f"each {digit} of the number is already counted (exact places, then left to right)",
    )


def why_not_eight_marks(count: int) -> list[str]:
    sentences = [
        say(
            f"Il faut 8 marques, et il y en a {count}.", f"It takes 8 marks, and there are {count}."
        )
    ]
    if count > LENGTH:
        sentences.append(
            say(
                "Un même chiffre reçoit-il plusieurs marques ? Deux if à la suite peuvent être "
                "vrais tous les deux.",
                "Does one digit get several marks? Two ifs in a row can both be true.",
            )
        )
    return sentences


class MarkCheck:
    """An `order` says which argument goes where: (1, 0) gives the guess first, then the secret."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.program = function.program
        self.fills_parameter = not function.takes(2)
        if self.fills_parameter and not function.takes(3):
            headers = function.header() + say(" ou ", " or ") + function.header(", g")
            raise function.other_parameters(headers)
        self.right_order = (0, 1, 2) if self.fills_parameter else (0, 1)
        self.array_use = ArrayUse(self.program.source, function.name)
        self.grows_a_list = bool(self.program.wanted & {"append", "extend", "insert"})
        uses_a_list = self.grows_a_list or self.program.wanted & {"clear", "count"}
        self.uses_numpy = self.program.source.imports("numpy") and not uses_a_list
        self.make_array: Callable[[], Any] = self.blank_array
        self.array: Any = None  # The third argument.
        self.has_returned = False
        self.first_length: int | None = None  # How many cells the first answer had.

    def blank_array(self) -> Any:
        if self.fills_parameter and self.uses_numpy:
            with suppress(ImportError):  # This is the pupil's numpy. The checker needs none.
                return self.program.import_module("numpy").array(Cells(), object)
        return Cells()

    def choose_array(self) -> None:
        """Makes the third argument as the program does, since its size and cells may matter."""
        origin = self.array_use.origin() if self.fills_parameter else None
        if not origin:
            return
        program = self.program
        file = program.source.file
        self.function.other_globals = names_in(origin.expression)
        self.function.reload()
        code = compile(ast.Expression(origin.expression), file, "eval")
        self.make_array = lambda: program.clock.run(eval, code, vars(program.modules[file]))
        try:
            is_usable = isinstance(plain(self.make_array()), (str, list))
        except Exception:  # The array depends on the main program.
            is_usable = False
        # A program that goes on to prepare its array may well fill it with zeros.
        if not is_usable or not (origin.is_untouched or self.would_pass(options.rule)):
            self.make_array = self.blank_array

    def start_game(self) -> None:
        self.function.reset_globals()
        self.array = self.make_array()

    def marks_given(self, secret: str, guess: str, order: Sequence[int]) -> Any:
        """What the function returns, or else the array that it was given, or else its global."""
        function = self.function
        arguments = [secret, guess, self.array]
        text = f"{function.name}({secret!r}, {guess!r}{', g' if self.fills_parameter else ''})"
        value = function.call(*(arguments[index] for index in order), text=text)
        self.has_returned = value is not None
        if isinstance(value, tuple) and len(value) < LENGTH:  # return g, has_won
            value = next(filter(could_hold_marks, map(plain, value)), value)
        if isinstance(value, (list, tuple)) or (isinstance(value, str) and value[:1].isdigit()):
            return filled_part(value)

        own_globals = inspect.unwrap(function.callable).__globals__
        written = self.program.globals_written()
        names = written & {"g", "G"}
        if not names and not self.fills_parameter:
            names = {name for name in written if could_hold_marks(plain(own_globals.get(name)))}
        arrays = [plain(own_globals.get(name)) for name in sorted(names)]
        if self.fills_parameter:  # If it is still blank, the marks may be in a global instead.
            arrays.insert(0 if any(self.array) else len(arrays), plain(self.array))
        return next((filled_part(array) for array in arrays if isinstance(array, SEQUENCES)), value)

    def check_case(self, secret: str, guess: str, rule: str, order: Sequence[int]) -> None:
        function = self.function
        expected = marks(secret, guess, rule)
        value = self.marks_given(secret, guess, order)
        if not isinstance(value, SEQUENCES):
            form = say(", en chaîne ou en tableau", ", as a string or an array")
            raise function.wrong(expected + form, value)
        cells = cells_of(value)
        got = as_digits(cells)
        if self.first_length is None:
            self.first_length = len(cells)
        # An array may have spare cells. But if it grows and is wrong, its length is the cause.
        has_grown = got != expected and (self.grows_a_list or len(cells) != self.first_length)
        has_too_many = len(cells) > LENGTH and (isinstance(value, str) or has_grown)
        if len(cells) < LENGTH or has_too_many:
            raise function.wrong(expected, value, *why_not_eight_marks(len(cells)))
        if got == expected:
            return
        if not self.has_returned and expected in re.sub(r"\D", "", function.console.printed):
            raise function.wrong(expected, None)

        place = next(place for place in range(LENGTH) if got[place] != expected[place])
        where = place_name(place)
        mark = expected[place]
        why = reason_for_mark(secret, guess[place], mark)
        case = {"secret": secret, "guess": guess, "expected": expected, "got": got, "place": place}
        raise Problem(
            say(f"En {where}, il faut {mark} : {why}.", f"At {where} it must be {mark}: {why}."),
            expected=expected,
            got=shown(value) if "?" in got or len(cells) > LENGTH else got,
            case={"kind": "marks", **case},
        )

    def check_cases(self, rule: str, order: Sequence[int]) -> None:
        self.first_length = None
        for secret, guess in mark_cases():
            self.start_game()
            self.check_case(secret, guess, rule, order)

    def would_pass(self, rule: str, order: Sequence[int] = ()) -> bool:
        last_call = self.function.last_call
        try:
            self.check_cases(rule, order or self.right_order)
        except CALL_FAILURES:
            return False
        finally:
            self.function.last_call = last_call
        return True

    def advice(self) -> str:
        """What would make the function right, if that is only its rule, header or array."""
        has_returned = self.has_returned
        other = "counted" if options.rule == "bac" else "bac"
        if self.would_pass(other):
            name = say("du bac", "exam's") if other == "bac" else say("de Motus", "Wordle")
            option = "" if options.in_page else f" (option --rule {other})"
            return say(
                f"Vos marques sont justes avec l'autre règle, celle {name}{option}.",
                f"Your marks are right under the other rule, the {name} one{option}.",
            )
        for order in itertools.permutations(self.right_order):
            if order != self.right_order and self.would_pass(options.rule, order):
                header = self.function.header(", g" if self.fills_parameter else "")
                return say(
                    f"Vos marques sont justes, mais les paramètres vont dans cet ordre : {header}.",
                    f"Your marks are right, but the parameters go in this order: {header}.",
                )
        array = self.array_use.replaced_parameter()
        if array and not has_returned:
            return say(
                f"{array} = ... crée un autre tableau : remplissez celui que la fonction reçoit.",
                f"{array} = ... makes another array: fill the one that the function is given.",
            )
        return ""

    def check_second_guess(self) -> Result:
        """The marks of one guess must not stay in the next, unless the program clears them."""
        secret = "12345678"
        first = "21345678"
        self.start_game()
        self.marks_given(secret, first, self.right_order)
        try:
            self.check_case(secret, "9" * LENGTH, options.rule, self.right_order)
        except Problem as problem:
            if self.fills_parameter:
                arrays = set(map(root_name, self.array_use.third_arguments()))
            else:
                arrays = self.program.globals_written()
            if arrays and all(self.array_use.is_never_cleared(array) for array in arrays):
                cause = say(
                    f"Les marques de l'essai précédent, {first}, sont restées : chaque appel doit "
                    "repartir de zéro.",
                    f"The marks of the guess before, {first}, have stayed: each call must start "
                    "from nothing.",
                )
                raise problem.saying_only(cause) from None
            condition = say(
                "C'est juste à condition que le programme vide le tableau avant chaque essai.",
                "This is right as long as the program clears the array before each guess.",
            )
            return Result(RIGHT).adding(condition)
        return Result(RIGHT)


def check_mark(function: Function) -> Result:
    check = MarkCheck(function)
    check.choose_array()
    try:
        check.check_cases(options.rule, check.right_order)
    except (Problem, Exception) as error:
        raise function.program.explain(error).adding(check.advice()) from None
    return check.check_second_guess()
