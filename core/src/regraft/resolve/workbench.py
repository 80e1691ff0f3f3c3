"""A copy of a project's manifests, in which its lock tools can run and nothing else does."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterable, MutableMapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from regraft.manifests.declared import read_manifest
from regraft.manifests.manifest import kind_of
from regraft.resolve.commands import Command, read_command
from regraft.resolve.errors import CannotResolve
from regraft.resolve.indexes import INDEX_KEYS, expanded, table
from regraft.resolve.needs import Install
from regraft.resolve.uv import Machine, find_uv, one_line, run, variables
from regraft.source.files.tree import Tree

# Stands in for a version that only building the project would give.
DYNAMIC_VERSION = "0+dynamic"

_TIME_LIMIT = 900  # Poetry can take many minutes over a large lock.
_UV_KEYS = (
    *INDEX_KEYS,
    *("sources", "workspace", "package", "managed", "resolution", "fork-strategy", "conflicts"),
    *("environments", "required-environments", "default-groups", "dependency-groups", "pip"),
    *("dev-dependencies", "constraint-dependencies", "override-dependencies", "required-version"),
    *("exclude-dependencies", "build-constraint-dependencies", "prerelease-package"),
)
_PDM_LOCK_OPTION = (
    r"-[SG]|--(strategy|group|no-cross-platform|static-urls|exclude-newer)|\w[\w,:-]*"
)
_ADDRESS = r"""(?:://|\burl *= *["']|(?:username|password) *= *["'])[^\s"']*"""
# uv asks a Python about itself in isolated mode. Any other start of it is a build.
_ONLY_QUESTIONS = (
    "import os, sys; sys.flags.isolated and 'get_interpreter_info' in"
    " str(getattr(sys, 'orig_argv', 'get_interpreter_info'))"
    " or (open({stopped!r}, 'w'), os._exit(1))\n"
)


class Workbench:
    """The copy has no code, no `.env`, no plugins and none of the tools' local settings."""

    def __init__(self, folder: Path, root: Path, tree: Tree, *, trusted: bool) -> None:
        self.project = folder / "project"
        self._folder = folder
        self._guard = folder / "guard"
        self._root = root
        self._tree = tree
        self._trusted = trusted
        self._copied: set[str] = set()
        self._guard.mkdir()
        shutil.copy(Path(__file__).with_name("guard.py"), self._guard / "sitecustomize.py")
        kinds = ("lock", "requirements", "toml", "pipfile")
        self.copy(path for path in tree.paths if kind_of(path) in kinds or path.endswith(".whl"))

    def copy(self, paths: Iterable[str]) -> None:
        """Bring these files over, with those that they include."""
        for path in paths:
            if path in self._copied or (raw := self._tree.read(path)) is None:
                continue
            self._copied.add(path)
            self.write(path, raw)
            if kind_of(path) in ("requirements", "text") and re.search(rb"(?m)^-[-rc]", raw):
                self.copy(m.path for m, _ in Install((path,)).manifests(self._load))

    def write(self, path: str, raw: bytes) -> None:
        target = self.project / path
        target.parent.mkdir(parents=True, exist_ok=True)
        name = target.name.lower()
        target.write_bytes(_harmless(name, raw) if name in ("pyproject.toml", "uv.toml") else raw)

    def read(self, path: str) -> bytes:
        written = (self.project / path).read_bytes()
        return written.replace(os.fsencode(self.project.as_posix()), os.fsencode(self._root))

    def run(self, command: Command, machines: Sequence[Machine], extra: Sequence[str] = ()) -> str:
        """What the command printed. `machines` are the Pythons that will do, best first."""
        self._refuse_variables(command)
        start = self._start(command.program)
        environment = variables() | {
            "CUSTOM_COMPILE_COMMAND": str(command),
            "UV_CUSTOM_COMPILE_COMMAND": str(command),
        }
        words = [*command.tool.split()[1:], *command.arguments, *extra]
        if command.program == "pip-compile":  # It resolves for the Python that it runs on.
            environment["PYTHONPATH"] = str(self._guard)
        elif command.program == "uv":
            python = self._environment(machines, _ONLY_QUESTIONS)
            environment |= {"UV_PYTHON": str(python), "UV_NO_BUILD_ISOLATION": "1"}
            if command.tool == "uv pip compile":  # It does not read UV_PYTHON.
                words += ["--python", str(python), "--no-build-isolation"]
        else:
            home = self._environment(machines, "").parent.parent
            environment |= {"PYTHONPATH": str(self._guard), "VIRTUAL_ENV": str(home)}
            environment |= {"PIPENV_IGNORE_VIRTUALENVS": "0", "PDM_IGNORE_ACTIVE_VENV": "0"}
            environment |= {"PDM_USE_UV": "0", "PDM_CHECK_UPDATE": "0", "PIPENV_VERBOSITY": "-1"}
        if command.program != "uv":
            version = self._watched_version(start, environment)
            if command.tool == "poetry lock" and re.search(r"version 1\.", version):
                words.append("--no-update")  # The default from Poetry 2 on.
        (self._guard / "stopped").unlink(missing_ok=True)
        done = run([*start, *words], self.project / command.folder, environment, _TIME_LIMIT)
        if (self._guard / "stopped").exists():
            raise CannotResolve(f"{command.program} would have to build a package, which runs code")
        if done.returncode:
            said = (done.stderr.strip() or done.stdout).replace(str(self.project) + os.sep, "")
            said = said.replace(str(self._folder) + os.sep, "")
            said = re.sub(r"(?s)Traceback \(most.*\n(?=\w)|Using CPython.*?\n", "", said.strip())
            error = re.search(
                r"(?ims)^(?:error\b|\[\w+error\]).*", said
            )  # Warnings may come first.
            raise CannotResolve(
                f"{command.program} failed: {one_line(error[0] if error else said)}"
            )
        return done.stdout

    def _load(self, path: str) -> Any:
        raw = self._tree.read(path)
        return raw and read_manifest(path, raw)

    def _refuse_variables(self, command: Command) -> None:
        for path in sorted(self._copied):
            near = path.startswith(command.folder) or path in command.files
            if near and kind_of(path) != "lock" and not path.endswith(".whl"):
                text = (self._tree.read(path) or b"").decode(errors="replace").replace("\0", "")
                for address in re.findall(_ADDRESS, text):
                    expanded(address.replace("${PROJECT_ROOT}", ""), trusted=self._trusted)

    def _start(self, name: str) -> list[str]:
        """The user's own copy of a tool. A relative folder on PATH would be the project's."""
        folders = os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))
        found = shutil.which(name, path=folders) or (find_uv() if name == "uv" else None)
        if found is None or not os.path.isabs(found):
            raise CannotResolve(f"{name} is not installed")
        with open(found, "rb") as file:
            # pipx starts its tools with -E, which would keep the guard out.
            python = re.fullmatch(rb"#!(/\S+python[\d.]*) -[EIs]+\s*", file.readline(500))
        return [os.fsdecode(python[1]), found] if python else [found]

    def _watched_version(self, start: list[str], environment: dict[str, str]) -> str:
        (self._guard / "watching").unlink(missing_ok=True)
        done = run([*start, "--version"], self._guard, environment)
        if not (self._guard / "watching").exists():
            name = Path(start[-1]).stem
            raise CannotResolve(f"regraft can't keep this copy of {name} from building packages")
        return done.stdout

    def _environment(self, machines: Sequence[Machine], startup: str) -> Path:
        """The interpreter of an empty environment, so that no tool makes or finds another."""
        own = "{}.{}".format(*sys.version_info)
        versions = [machine.version for machine in machines] or [own]
        for version in versions:
            home = self._folder / f"python{version}{'-uv' * bool(startup)}"
            wanted = sys.executable if version == own else version
            make = [find_uv() or "uv", "venv", "--no-project", "--no-config", "--python", wanted]
            if home.exists() or not run([*make, home], self._guard, variables()).returncode:
                packages = next(home.glob("[Ll]ib/**/site-packages"))
                line = startup.format(stopped=str(self._guard / "stopped"))
                (packages / "regraft.pth").write_text(line, "utf-8")
                shutil.copy(self._guard / "sitecustomize.py", packages)
                return home / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        raise CannotResolve(f"it is made for Python {versions[0]}, which is not installed")


def _harmless(name: str, raw: bytes) -> bytes:
    """A project file without the settings that run something or write somewhere else."""
    try:
        document = tomlkit.parse(raw.decode("utf-8-sig")).unwrap()
    except (TOMLKitError, UnicodeDecodeError):
        return b""
    tools = table(document, "tool")
    uv = document if name == "uv.toml" else table(tools, "uv")
    _keep(uv, _UV_KEYS)
    _keep(table(uv, "pip"), _passed_on("uv pip compile", table(uv, "pip")))
    for options in (table(tools, "pip-tools", "compile"), table(tools, "pip-tools")):
        _keep(options, ["compile", *_passed_on("pip-compile", options)])
    table(tools, "poetry").pop("requires-plugins", None)
    pdm = table(tools, "pdm")
    given = table(pdm, "options").get("lock")
    _keep(pdm, ("source", "resolution", "dev-dependencies", "distribution"))
    if isinstance(given, list) and all(re.fullmatch(_PDM_LOCK_OPTION, str(w)) for w in given):
        pdm["options"] = {"lock": given}
    project = table(document, "project")
    if isinstance(project.get("dynamic"), list) and "version" in project["dynamic"]:
        project["dynamic"].remove("version")
        project["version"] = DYNAMIC_VERSION
    return tomlkit.dumps(document).encode()


def _keep(settings: MutableMapping[str, Any], keys: Iterable[str]) -> None:
    for key in settings.keys() - set(keys):
        del settings[key]


def _passed_on(tool: str, settings: dict[str, Any]) -> list[str]:
    """The settings that would be allowed as options of the tool's command."""
    keys = []
    for key, value in settings.items():
        try:
            read_command(f"{tool} --{key.replace('_', '-')}=x")
        except (CannotResolve, ValueError):
            continue
        if not re.match("output|constraint|override", key) and not isinstance(value, dict):
            keys.append(key)
    return keys
