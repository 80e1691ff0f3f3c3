"""Runs small programs beside one release, and describes what each leaves in `result`.

Its input is a list of lists of programs. Of each list, the first that raises nothing counts.
"""

import contextlib
import enum
import io
import itertools
import json
import numbers
import os
import re
import signal
import site
import sys
import warnings


def described(value, depth=4):
    """Plain data. An object becomes its public fields, so that a class may have a new name."""
    if isinstance(value, enum.Enum):
        value = value.value
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, numbers.Number) and not isinstance(value, complex):
        with contextlib.suppress(TypeError):
            return repr(float(value))
    if isinstance(value, (str, bytes, complex)):
        text = value if isinstance(value, str) else str(value)
        return re.sub(r"0x[0-9a-f]+", "0x", text).replace(os.getcwd(), ".")
    if isinstance(value, type) or depth == 0:
        return getattr(value, "__name__", "...")
    if hasattr(value, "adj"):
        return described([list(value.nodes), list(value.edges(data=True))], depth + 1)
    if hasattr(value, "to_numpy") and hasattr(value, "axes"):
        return [[list(map(str, axis)) for axis in value.axes], str(value.to_numpy().tolist())]
    if hasattr(value, "tolist"):
        return [str(getattr(value, "dtype", "")), described(value.tolist(), depth)]
    if isinstance(value, dict):
        return sorted(([str(k), described(v, depth - 1)] for k, v in value.items()), key=str)
    if isinstance(value, (set, frozenset)):
        return sorted(map(str, value))
    if isinstance(value, (list, tuple, zip)) or hasattr(value, "__next__"):
        return [described(item, depth - 1) for item in itertools.islice(value, 20)]
    fields = getattr(value, "__dict__", {})
    found = {k: described(v, depth - 1) for k, v in fields.items() if not k.startswith("_")}
    if found or callable(value):
        return found
    if type(value).__repr__ is object.__repr__:
        names = (name for name in dir(value) if not name.startswith("_"))
        return {name: described(getattr(type(value), name, None), 1) for name in names}
    return described(str(value))


def outcome(program):
    signal.alarm(20)
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(program, names := {"__name__": "app"})
            return {"program": program, "result": described(names["result"])}
    except BaseException as error:
        return {"program": program, "error": repr(error)[:300]}
    finally:
        signal.alarm(0)


def first_that_runs(programs):
    found = {"error": "there is nothing to try"}
    for found in map(outcome, programs):
        if "result" in found or re.search("Import|NotFound|KeyboardInt", found["error"]):
            break
    return found


if __name__ == "__main__":
    site.addsitedir(sys.argv[1])
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    cases, wanted = json.load(sys.stdin)
    outcomes = []
    for programs in cases:
        if sum("result" in found for found in outcomes) < wanted:
            outcomes.append(first_that_runs(programs))
    print("\n" + json.dumps(outcomes))
