from typing import Any

import numpy

# The scalar types of each kind, smallest first.
SCALAR_TYPES: "dict[str, list[Any]]" = {
    "int": [numpy.int8, numpy.int16, numpy.int32, numpy.int64],
    "uint": [numpy.uint8, numpy.uint16, numpy.uint32, numpy.uint64],
    "float": [numpy.float16, numpy.float32, numpy.float64, numpy.longdouble],
    "complex": [numpy.complex64, numpy.complex128, numpy.clongdouble],
    "others": [bool, object, bytes, str, numpy.void],
}


def scalar_type(rep: Any, default: Any = None) -> Any:
    """The scalar type of an array, a dtype or a class."""
    if isinstance(rep, type) and issubclass(rep, numpy.generic):
        return rep
    try:
        return (rep.dtype if isinstance(rep, numpy.ndarray) else numpy.dtype(rep)).type
    except (TypeError, ValueError):
        return default


def is_scalar_type(rep: Any) -> bool:
    """Whether a class or a dtype stands for one of numpy's scalar types."""
    return isinstance(rep, (type, numpy.dtype)) and scalar_type(rep) not in (None, numpy.object_)


def is_subtype(arg1: Any, arg2: Any) -> bool:
    """Whether the scalar type of one array, dtype or class derives from that of another."""
    return issubclass(scalar_type(arg1), scalar_type(arg2))


def is_subclass(arg1: Any, arg2: Any) -> bool:
    """`issubclass`, but False for what is no class."""
    try:
        return issubclass(arg1, arg2)
    except TypeError:
        return False


def scalar_character(sctype: Any) -> str:
    """The character code of the scalar type of an array, a dtype or a class."""
    if scalar_type(sctype) is None:
        raise ValueError("unrecognized type")
    return numpy.dtype(scalar_type(sctype)).char


def widest_scalar_type(t: Any) -> Any:
    """The most precise scalar type of the same kind."""
    found = scalar_type(t)
    widest = {"i": numpy.int64, "u": numpy.uint64, "f": numpy.longdouble, "c": numpy.clongdouble}
    return t if found is None else widest.get(numpy.dtype(found).kind, found)


def as_float_array(a: Any, dtype: Any = float) -> Any:
    """An array of this floating type, or of float64 if the type is not floating."""
    return numpy.asarray(a, dtype=dtype if numpy.issubdtype(dtype, numpy.inexact) else float)


def as_bytes(s: Any) -> bytes:
    return s if isinstance(s, bytes) else str(s).encode("latin1")


def as_text(s: Any) -> str:
    return s.decode("latin1") if isinstance(s, bytes) else str(s)
