"""Imports the modules named on the command line once, then forks for each program it is sent.

Jobs arrive on standard input. For each, it prints the process id and then the exit status.
"""

from __future__ import annotations

import gc
import importlib
import json
import os
import sys
from typing import Any

# What a module imports only once it is used, which would be once in each fork.
ON_FIRST_USE = {
    "_regraft_child": ["_regraft_child.conduct", "_regraft_child.recorder"],
    "httpx": ["httpcore", "encodings.idna"],
    "httpx2": ["httpcore2", "truststore", "encodings.idna"],
    "anyio": ["anyio._backends._asyncio"],
}


def preload(modules: list[str]) -> set[str]:
    """Import the modules, and return the environment variables that they read."""
    read: set[str] = set()
    environ: Any = type(os.environ)
    plain = environ.__getitem__

    def noting(self: object, name: str) -> Any:
        if sys._getframe(1).f_code.co_name not in ("__iter__", "copy"):  # These pass over all.
            read.add(name)
        return plain(self, name)

    environ.__getitem__ = noting
    for module in modules:
        try:
            importlib.import_module(module)
        except (Exception, SystemExit):
            continue  # Not every release has it. If it is broken, the program will find out.
    environ.__getitem__ = plain
    return read


def serve() -> Any:
    """Return a job in each forked process, and None in the parent once the jobs end."""
    with os.fdopen(os.dup(1), "w", buffering=1) as replies:
        os.dup2(2, 1)
        variables = preload(sys.argv[1:])
        variables |= preload(
            [name for key in ON_FIRST_USE if key in sys.modules for name in ON_FIRST_USE[key]]
        )
        threads = sys.modules.get("threading")
        if threads and threads.active_count() > 1:
            os._exit(0)  # A fork would lack the thread that a module has started.
        modules = sorted({name.partition(".")[0] for name in sys.modules})
        print(json.dumps([sorted(variables), modules]), file=replies)
        gc.freeze()  # Collections in a fork would copy every page of the libraries.
        for line in sys.stdin:
            pid = os.fork()
            if pid == 0:
                return json.loads(line)
            print(pid, file=replies)
            status = os.waitpid(pid, 0)[1]
            code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -os.WTERMSIG(status)
            print(code, file=replies)
    return None


def become(job: Any) -> None:
    """Turn this process into what `python SCRIPT ARGUMENTS` would be."""
    os.setsid()
    for number, path in enumerate([job["stdin"], job["stdout"], job["stderr"]]):
        file = os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        os.dup2(file, number)
        os.close(file)
    os.chdir(job["folder"])
    os.environ.clear()
    os.environ.update(job["environment"])
    sys.argv = job["arguments"]
    script = os.path.abspath(sys.argv[0])
    sys.path[:1] = [os.path.dirname(script), *os.environ["PYTHONPATH"].split(os.pathsep)]
    sys.path_importer_cache.clear()
    instruments = sys.modules["_regraft_child"]
    instruments.config.update(json.loads(os.environ["REGRAFT_CHILD"]))
    instruments.instrument_program()
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = script
    with open(script, "rb") as source:
        code = compile(source.read(), script, "exec", dont_inherit=True)
    exec(code, vars(main))


if __name__ == "__main__":
    sys.modules["_regraft_warm"] = sys.modules["__main__"]
    if job := serve():
        become(job)
