"""A pack: its validated `pack.yaml`, and its hooks once they are needed."""

from __future__ import annotations

import importlib
import importlib.util
import json
import sys
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from regraft.packs.cache import cached_head, cached_spec
from regraft.packs.errors import PackError

if TYPE_CHECKING:
    import pluggy

    from regraft.packs.schema import PackSpec

__all__ = ["Pack", "PackError", "load_pack"]


class Pack:
    """`plugin` stands in for the hooks module of a pack that is made in memory."""

    def __init__(
        self, spec: PackSpec, folder: Path | None = None, version: str = "0", plugin: object = None
    ) -> None:
        self.head = spec  # All that it takes to tell whether the pack is wanted.
        self.id = spec["id"]
        self.folder = folder or Path()
        self.version = version
        self.below: str | None = None  # The first release that its rules do not prepare for.
        self._plugin = plugin
        self._hooks: pluggy.HookRelay | None = None

    @cached_property
    def spec(self) -> PackSpec:
        """Drafted rules are read only here, so that they cost nothing in a run of other packs."""
        if "drafted" not in self.head:
            return self.head
        try:
            spec = cached_spec(self.folder / "pack.yaml").copy()
        except PackError as error:
            raise error.of(self.id) from None
        del spec["drafted"]
        return spec

    @property
    def tokens(self) -> list[str]:
        """The text that a file must hold to be parsed. `from a import b` does not spell `a.b`."""
        spec = self.head if "old" in self.head else self.spec
        modules = spec["old"]["modules"] if "old" in spec else []
        return [*(name.rpartition(".")[2] for name in modules), *spec.get("tokens", ())]

    @property
    def has_code(self) -> bool:
        return self._plugin is not None or "hooks" in self.spec

    def types(self) -> dict[str, str]:
        """The table of the library's types. It is large, and so is read only for a run."""
        if "types" not in self.spec:
            return {}
        path = self.folder / self.spec["types"]["file"]
        try:
            table: dict[str, str] = json.loads(path.read_bytes())
        except (OSError, ValueError) as error:
            raise PackError(f"{path}: cannot be read: {error}").of(self.id) from error
        return table | self.spec["types"].get("more", {})

    def up_to(self, target: str) -> Pack:
        """The pack without the rules and releases that come after a release of its library."""
        from regraft.manifests.versions import version_range

        reached = version_range(f"=={target}.*")

        def is_later(version: str) -> bool:
            return version_range(f">={version}").low >= reached.high

        later = [rule for rule in self.spec["rules"] if is_later(rule.get("removed_in", "0"))]
        spec, new = self.spec.copy(), self.spec["new"].copy()
        new["releases"] = [r for r in new.get("releases", []) if not is_later(r["version"])]
        spec["rules"], spec["new"] = [rule for rule in spec["rules"] if rule not in later], new
        pack = Pack(spec, self.folder, self.version, self._plugin)
        removals = (rule["removed_in"] for rule in later)
        pack.below = min(removals, key=lambda v: version_range(f">={v}").low, default=None)
        return pack

    def hooks(self) -> pluggy.HookRelay:
        """Imports the pack's code."""
        if self._hooks is None:
            import pluggy

            from regraft.api import hooks
            from regraft.packs.interpreter import Interpreter
            from regraft.toolkit.rules import Dispatcher

            manager = pluggy.PluginManager("regraft")
            manager.add_hookspecs(hooks)
            interpreter = Interpreter(self.spec)
            manager.register(interpreter)
            try:
                if plugin := self._plugin or self._import():
                    if (dispatcher := Dispatcher(plugin, interpreter.rewrite_call)).rules:
                        manager.register(dispatcher)
                        interpreter.called = dispatcher.called
                    manager.register(plugin)
                if "successor" in self.spec:
                    from regraft.packs.successor.checks import SuccessorRules

                    manager.register(SuccessorRules(self.spec["successor"], interpreter.rules))
                if "mocks" in self.spec:
                    from regraft.packs.mocks.checks import MockRules

                    manager.register(MockRules(self.spec["mocks"], interpreter))
                manager.check_pending()
            except Exception as error:
                where = f"{self.folder / 'pack.yaml'}: hooks: {self.spec.get('hooks')}"
                raise PackError(f"{where} failed: {type(error).__name__}: {error}").of(
                    self.id
                ) from error
            self._hooks = manager.hook
        return self._hooks

    def _import(self) -> ModuleType | None:
        name = self.spec.get("hooks")
        if name is None:
            return None
        package, init = name.partition(".")[0], self.folder / "__init__.py"
        loaded = getattr(sys.modules.get(package), "__file__", None)
        if package == self.folder.name and init.is_file() and loaded != str(init):
            # From its own folder, installed or not, and never from the working directory.
            for stale in [known for known in sys.modules if known.partition(".")[0] == package]:
                del sys.modules[stale]
            spec = importlib.util.spec_from_file_location(package, init)
            assert spec is not None and spec.loader is not None
            sys.modules[package] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[package])
        return importlib.import_module(name)


def load_pack(folder: Path, version: str = "0") -> Pack:
    """The pack whose `pack.yaml` lies in `folder`. None of its code runs yet."""
    folder = folder.absolute()
    return Pack(cached_head(folder / "pack.yaml"), folder, version)
