"""What can be seen of a value's scalar type, by going back to where its numbers were made."""

import ast
import re
from collections.abc import Iterator
from itertools import islice

from regraft.api import (
    Index,
    Project,
    assigned_value,
    last_name,
    literal,
    module_of,
    operands,
    parent,
    remembered,
    text_of,
)

WIDE = "64 bits"
_MOST_STEPS = 200
_NARROW = re.compile(r"u?int(8|16|32)|float(16|32)|complex64")
_ALIASES = {
    "ubyte": "uint8",
    "byte": "int8",
    "ushort": "uint16",
    "short": "int16",
    "half": "float16",
    "u1": "uint8",
    "u2": "uint16",
    "u4": "uint32",
    "i1": "int8",
    "i2": "int16",
    "i4": "int32",
    "B": "uint8",
    "H": "uint16",
    "h": "int16",
    "f": "float32",
    "f2": "float16",
    "f4": "float32",
    "single": "float32",
    "intc": "int32",
    "uintc": "uint32",
    "c8": "complex64",
}
_SCALAR_CLASS = re.compile(r"numpy\.(u?int|float|complex)(\d+|_)")
# The position of `dtype` among the arguments.
_TYPED = {
    **dict.fromkeys(("array", "asarray", "asanyarray", "zeros", "ones", "empty", "ndarray"), 1),
    **dict.fromkeys(("frombuffer", "fromfile", "fromstring", "fromiter", "loadtxt", "recarray"), 1),
    "astype": 0,
    "view": 0,
    "dtype": 0,
    "full": 2,
}
_KEEPING = """abs absolute array asanyarray asarray ascontiguousarray clip concatenate copy flat
    flatten flip hstack list max maximum min minimum ravel real reshape reversed roll sort sorted
    squeeze stack T transpose tuple unique vstack zeros_like""".split()  # noqa: SIM905
_REDUCING = ("sum", "mean", "std", "var", "prod", "median", "max", "min", "amax", "amin", "norm")
_KEEPING_FLOATS = (*_REDUCING, "cross", "cumsum", "diff", "dot", "exp", "log", "round", "sqrt")


def dtype_given(call: ast.Call) -> ast.expr | None:
    position = _TYPED.get(last_name(call.func), len(call.args))
    named = (keyword.value for keyword in call.keywords if keyword.arg == "dtype")
    return next(named, call.args[position] if position < len(call.args) else None)


@remembered
def named_by(project: Project, dtype: ast.AST) -> set[str]:
    """The narrow types in a dtype, which may have fields."""
    found, steps = set[str](), [dtype]
    for origin in (o for step in islice(steps, _MOST_STEPS) for o in project.origins(step)):
        node = origin.node
        name = text_of(node) or (origin.name or "").removeprefix("numpy.")
        name = _ALIASES.get(name.lstrip("<>=|"), name)
        parts = getattr(node, "elts", [])[origin.form == "tuple" :]  # A field starts with its name.
        if isinstance(node, ast.Call) and last_name(node.func) in ("dtype", "newbyteorder"):
            parts = node.args[:1] if name == "dtype" else [getattr(node.func, "value", node)]
        found |= {name} if _NARROW.fullmatch(name) else set()
        steps += [part for part in parts if part not in steps]
    return found


@remembered
def scalar_types(project: Project, value: ast.AST) -> frozenset[str]:
    """The narrow types that its numbers were made with, and `WIDE` for any other of numpy's."""
    found: set[str] = set()
    steps = [(value, True)]
    for node, keeps_integers in islice(steps, _MOST_STEPS):
        for source, keeps in _sources(project, node):
            if isinstance(source, str):
                found.add(source if keeps_integers or "int" not in source else WIDE)
            elif (step := (source, keeps and keeps_integers)) not in steps:
                steps.append(step)
    return frozenset(found)


def _sources(project: Project, node: ast.AST) -> Iterator[tuple[ast.AST | str, bool]]:
    """The values or types that one takes its type from, and whether that holds for integers too."""
    if isinstance(node, (ast.BinOp, ast.AugAssign)):
        sides = operands(node)
        has_fraction = any(isinstance(getattr(side, "value", 0), float) for side in sides)
        yield from ((side, not (has_fraction or isinstance(node.op, ast.Div))) for side in sides)
    elif isinstance(node, (ast.GeneratorExp, ast.ListComp)):
        yield node.elt, True
    elif isinstance(node, ast.UnaryOp) and not isinstance(node.op, ast.Not):
        yield node.operand, True
    elif isinstance(node, (ast.List, ast.Tuple)):
        yield from ((item, True) for item in node.elts)
    elif isinstance(node, ast.arg):
        yield from ((given, True) for given in _passed_nearby(project, node))
    elif isinstance(node, ast.Call) and any(map(_sees_to_scalars, project.callees(node))):
        return
    elif isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call)):
        origins = [origin.node for origin in project.origins(node) if origin.form != "constant"]
        yield from ((origin, True) for origin in origins if origin is not node)
        if node in origins or isinstance(getattr(node, "ctx", None), ast.Store):
            yield from _made_from(project, node)


@remembered
def _plain_calls(project: Project, module: ast.Module) -> Index[ast.Call]:
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    return Index(calls, lambda call: [getattr(call.func, "id", None)])


def _passed_nearby(project: Project, parameter: ast.arg) -> Iterator[ast.expr]:
    """What its own file passes for it, where finding all callers was too dear."""
    function, module = parent(parent(parameter) or parameter), module_of(parameter)
    if isinstance(function, ast.FunctionDef) and parent(function) is module:
        for call in _plain_calls(project, module).under([function.name]):
            pairs = zip(function.args.args, call.args, strict=False)
            yield from (given for taker, given in pairs if taker is parameter)


def _sees_to_scalars(function: ast.AST) -> bool:
    return not {"generic", "number"}.isdisjoint(map(last_name, ast.walk(function)))


def _made_from(project: Project, node: ast.expr) -> Iterator[tuple[ast.AST | str, bool]]:
    if isinstance(node, ast.Call):
        yield from _result_from(project, node)
    elif isinstance(node, ast.Subscript) or getattr(node, "attr", "") in _KEEPING:
        yield getattr(node, "value", node), True
    elif whole := _taken_out_of(node):
        yield whole, True


def _taken_out_of(target: ast.AST) -> ast.expr | None:
    """What a loop, or an unpacking assignment, takes a variable's value from."""
    above = parent(target)
    if isinstance(above, (ast.For, ast.comprehension)) and above.target is target:
        return above.iter
    if not isinstance(above, ast.Tuple) or not isinstance(above.ctx, ast.Store):
        return None
    return _taken_out_of(above) or assigned_value(above)


def _result_from(project: Project, call: ast.Call) -> Iterator[tuple[ast.AST | str, bool]]:
    name, function = project.name(call.func) or "", last_name(call.func)
    is_numpy, dtype = name.startswith("numpy."), dtype_given(call)
    dtype = call.func if _SCALAR_CLASS.fullmatch(name) else dtype
    given = call.args[:1] if name in ("numpy.array", "numpy.asarray") and not dtype else ()
    is_image = any(t.name == "PIL.Image.Image" for n in given for t in project.types.of(n))
    if is_image or name in ("cv2.imread", "cv2.imdecode", "numpy.packbits", "numpy.unpackbits"):
        yield "uint8", True
    elif dtype and (is_numpy or function == "astype"):
        yield from ((found, True) for found in named_by(project, dtype) or [WIDE])
    elif function in (*_KEEPING, *_KEEPING_FLOATS) and (call.args or not name):
        source = call.args[0] if name else getattr(call.func, "value", call)
        yield source, function in _KEEPING
        if is_numpy and (isinstance(source, (ast.List, ast.ListComp)) or function == "unique"):
            yield WIDE, True
    elif is_numpy and f"{name}()" not in (known.name for known in project.types.of(call)):
        yield WIDE, True


def may_be_scalar(project: Project, value: ast.AST, depth: int = 0) -> bool:
    """Whether it is an item of something, a total, or is worked out from only such values."""
    return any(_gives_scalar(project, origin.node, depth) for origin in project.origins(value))


def is_made_here(project: Project, value: ast.AST) -> bool:
    """For rules with many sites, as tracing each parameter and attribute reads a whole project."""
    if isinstance(value, ast.Name):
        return not any(isinstance(found, ast.arg) for found in project.definitions(value))
    return isinstance(value, (ast.Subscript, ast.BinOp, ast.Call))


def is_running_total(project: Project, line: ast.AugAssign) -> bool:
    """Whether it adds to a variable that starts as one of Python's integers."""
    targets = project.definitions(line.target) if isinstance(line.target, ast.Name) else ()
    return any(type(literal(assigned_value(target))) is int for target in targets)


def _gives_scalar(project: Project, node: ast.AST, depth: int) -> bool:
    if isinstance(node, ast.Subscript):
        return not any(isinstance(part, (ast.Slice, ast.Compare)) for part in ast.walk(node.slice))
    if isinstance(node, ast.BinOp):
        sides = (side for side in (node.left, node.right) if scalar_types(project, side))
        return depth < 6 and all(may_be_scalar(project, side, depth + 1) for side in sides)
    if isinstance(node, ast.AugAssign):
        return (
            depth < 6
            and is_running_total(project, node)
            and may_be_scalar(project, node.value, depth + 1)
        )
    if isinstance(node, ast.Call):
        is_total = last_name(node.func) in _REDUCING and not node.keywords
        return is_total or bool(_SCALAR_CLASS.fullmatch(project.name(node.func) or ""))
    # An item that `zip` or `enumerate` hands out has the whole as its origin.
    is_paired = last_name(getattr(parent(node), "func", None)) in ("zip", "enumerate")
    return is_paired or isinstance(getattr(node, "ctx", None), ast.Store)
