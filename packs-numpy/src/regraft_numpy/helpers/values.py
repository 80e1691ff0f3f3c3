from typing import Any

import numpy

# What `copy=False` meant before numpy 2.
COPY_IF_NEEDED = None if numpy.lib.NumpyVersion(numpy.__version__).major >= 2 else False


def widened(value: Any) -> Any:
    """A scalar in 64 bits, so that arithmetic with it neither overflows nor loses digits."""
    if isinstance(value, numpy.number):
        return value.astype(numpy.result_type(value.dtype, numpy.int64))
    return value


def as_python(value: Any) -> Any:
    """A numpy scalar as a Python value, whose `repr` does not name a type."""
    if isinstance(value, (numpy.float16, numpy.float32)):
        return float(str(value))
    is_plain = isinstance(value, numpy.generic) and value.dtype.kind in "biufcSU"
    return value.item() if is_plain else value


def real_eigvals(a: Any) -> Any:
    """The eigenvalues, as real numbers where none is complex."""
    values = numpy.linalg.eigvals(a)
    return values if numpy.iscomplexobj(a) or values.imag.any() else values.real


def real_eig(a: Any) -> Any:
    """The eigenvalues and eigenvectors, as real numbers where none is complex."""
    values, vectors = result = numpy.linalg.eig(a)
    if numpy.isrealobj(values) or numpy.iscomplexobj(a) or values.imag.any():
        return result
    return type(result)(values.real, vectors.real)


def as_scalar(value: Any) -> Any:
    """The one element of an array, which no longer passes for a number by itself."""
    return value.flat[0] if isinstance(value, numpy.ndarray) and value.size == 1 else value


def cross_product(a: Any, b: Any) -> Any:
    """`cross`, also of vectors with two components. For two of those it is the z component."""
    a, b = numpy.asarray(a), numpy.asarray(b)
    whole = numpy.cross(*(numpy.insert(v, 2, 0, -1) if v.shape[-1] == 2 else v for v in (a, b)))
    return whole[..., 2] if a.shape[-1] == b.shape[-1] == 2 else whole


def new_byte_order(array: Any, order: Any = "S") -> Any:
    """The same bytes, read in another order."""
    return array.view(array.dtype.newbyteorder(order))
