"""The slips that beginners often make, found by reading a function that has failed.

A failing case shows that `verif_tel("abcdefgh")` is True, but not that `ch.isdigit` lacks its
brackets. A slip never changes a verdict. It only adds a sentence about one line.
"""

from __future__ import annotations

import ast
from typing import Iterator

from .clock import TICK
from .exercises import STEP_NAMED
from .source import Source
from .statements import altered_names, last_name, names_in, root_name
from .words import say

DIGIT_TESTS = {"isdigit", "isdecimal", "isnumeric"}
METHODS_THAT_RETURN_NOTHING = {"append", "insert", "reverse", "sort"}


def called_name(node: ast.AST) -> str:
    """The `sort` of `scores.sort()`, or "" if the node is not a call."""
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def holds(tree: ast.AST, *kinds: type) -> bool:
    return any(isinstance(node, kinds) for node in ast.walk(tree))


def always_returns(block: list[ast.stmt]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return always_returns(last.body) and always_returns(last.orelse)
    return isinstance(last, ast.Return)


def method_without_brackets(node: ast.AST, function: ast.FunctionDef) -> str:
    """`if ch.isdigit:`. But `map(str.isdigit, ch)` is no slip."""
    if not isinstance(node, ast.Attribute) or node.attr not in DIGIT_TESTS:
        return ""
    is_called = any(isinstance(call, ast.Call) and call.func is node for call in ast.walk(function))
    if is_called or root_name(node) == "str":
        return ""
    return say(
        f"sans ses parenthèses, {node.attr} n'est pas appelée, et compte toujours comme vrai.",
        f"without its brackets, {node.attr} is not called, and always counts as true.",
    )


def or_without_comparison(node: ast.AST, function: ast.FunctionDef) -> str:
    """`if niveau == 1 or 2:`"""
    if not isinstance(node, ast.BoolOp) or not isinstance(node.op, ast.Or):
        return ""
    last = node.values[-1]
    if not isinstance(node.values[0], ast.Compare) or not isinstance(last, ast.Constant):
        return ""
    if not last.value:
        return ""
    return say(
        f"or {last.value!r} est toujours vrai. Il faut une comparaison de chaque côté de or.",
        f"or {last.value!r} is always true. Each side of or needs a comparison of its own.",
    )


def is_between_numbers(node: ast.AST, function: ast.FunctionDef) -> str:
    """`if secret is essai:`. But `is None` and `is True` are no slip."""
    if not isinstance(node, ast.Compare) or not isinstance(node.ops[0], (ast.Is, ast.IsNot)):
        return ""
    other = node.comparators[0]
    if isinstance(other, ast.Constant) and (other.value is None or isinstance(other.value, bool)):
        return ""
    if holds(node.left, ast.Call):  # type(n) is int
        return ""
    return say(
        "is ne compare pas les valeurs. Pour cela, Python a == et !=.",
        "is does not compare values. For that, Python has == and !=.",
    )


def loop_of_one_turn(node: ast.AST, function: ast.FunctionDef) -> str:
    """A `return` that is indented too far, or one in both the `if` and the `else`."""
    if not isinstance(node, (ast.For, ast.While)) or holds(node, ast.Continue):
        return ""
    if not always_returns(node.body):
        return ""
    return say(
        "cette boucle ne fait jamais de deuxième tour, car un return quitte la fonction avant.",
        "this loop never takes a second turn, because a return leaves the function first.",
    )


def loop_that_changes_nothing(node: ast.AST, function: ast.FunctionDef) -> str:
    """`while not verif_tel(ch): input("Encore : ")`"""
    if not isinstance(node, ast.While) or holds(node, ast.Break, ast.Return):
        return ""
    tested = names_in(node.test) & set(altered_names(ast.walk(function)))
    calls = {called_name(inner) for line in node.body for inner in ast.walk(line)}
    # Any other call might change a variable from afar.
    if not tested or calls - {"", TICK, "print", "input", "int"}:
        return ""
    if tested.intersection(altered_names(ast.walk(node))):
        return ""
    name = min(tested)
    return say(
        f"la condition de cette boucle dépend de {name}, qui ne change jamais dans la boucle.",
        f"this loop's condition depends on {name}, which never changes inside the loop.",
    )


def result_thrown_away(node: ast.AST, function: ast.FunctionDef) -> str:
    """A function that returns values, and calls itself with no `return` before the call."""
    if not isinstance(node, ast.Expr) or called_name(node.value) != function.name:
        return ""
    if not any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(function)):
        return ""
    return say(
        f"{function.name} s'appelle elle-même, mais ne fait rien du résultat de cet appel.",
        f"{function.name} calls itself, but does nothing with the result of that call.",
    )


def nothing_kept(node: ast.AST, function: ast.FunctionDef) -> str:
    """`scores = scores.sort()`"""
    if not isinstance(node, (ast.Assign, ast.Return)) or not isinstance(node.value, ast.Call):
        return ""
    method = node.value.func
    if not isinstance(method, ast.Attribute) or method.attr not in METHODS_THAT_RETURN_NOTHING:
        return ""
    if root_name(method) in ("np", "numpy"):  # numpy's own sort and append return an array.
        return ""
    return say(
        f"{method.attr}() modifie la liste elle-même, et renvoie None.",
        f"{method.attr}() changes the list itself, and returns None.",
    )


def parameter_overwritten(node: ast.AST, function: ast.FunctionDef) -> str:
    """`secret = randint(1, 100)`, before `secret` has been read.

    Only the first two parameters are looked at, since `noter` has its own advice on its third.
    """
    if not isinstance(node, ast.Assign) or node not in function.body:
        return ""
    earlier = [*function.body[: function.body.index(node)], node.value]
    used = {name for part in earlier for name in names_in(part)}
    targets = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
    assigned = {target.id for target in targets if isinstance(target.ctx, ast.Store)}
    for parameter in function.args.args[:2]:
        if parameter.arg in assigned - used:
            return say(
                f"la valeur reçue dans le paramètre {parameter.arg} est remplacée avant de servir.",
                f"the value given in the parameter {parameter.arg} is replaced before it is used.",
            )
    return ""


def middle_without_brackets(node: ast.AST, function: ast.FunctionDef) -> str:
    """`mini + maxi // 2`, where these are the first two parameters."""
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Add):
        return ""
    half = node.right
    if not isinstance(half, ast.BinOp) or not isinstance(half.op, (ast.Div, ast.FloorDiv)):
        return ""
    bounds = {parameter.arg for parameter in function.args.args[:2]}
    if len(bounds) < 2 or {last_name(node.left), last_name(half.left)} != bounds:
        return ""
    return say(
        "sans parenthèses, Python fait la division avant l'addition.",
        "without brackets, Python divides before it adds.",
    )


# Each is given a node and the function that holds it. It returns the end of a sentence, or "".
SLIPS = [
    method_without_brackets,
    or_without_comparison,
    is_between_numbers,
    loop_of_one_turn,
    loop_that_changes_nothing,
    result_thrown_away,
    nothing_kept,
    parameter_overwritten,
    middle_without_brackets,
]


def slips_in(source: Source, name: str) -> Iterator[str]:
    """The slips of a step and of its helpers. The other steps have their own reports."""
    for definition in source.definitions_used_by({name}):
        function = definition.node
        if not isinstance(function, ast.FunctionDef):
            continue
        if function.name != name and function.name in STEP_NAMED:
            continue
        for node in definition.nodes:
            for slip in SLIPS:
                sentence = slip(node, function)
                if sentence:
                    line = getattr(node, "lineno", function.lineno)
                    yield say(f"À la ligne {line}, {sentence}", f"On line {line}, {sentence}")
