"""Install the releases that a pack names, into the environments its behaviour fixtures use."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from packaging.utils import canonicalize_name

from regraft.packs.schema import PackSpec
from regraft.verify.environments import make_environment
from regraft.verify.errors import CannotRun
from regraft.verify.libraries import lowest_release, new_requirement, old_requirement
from regraft_packtools.errors import LibraryError
from regraft_packtools.validator.library import Library


def open_libraries(
    spec: PackSpec, progress: Callable[[str], None]
) -> tuple[list[Library], list[Library]]:
    """Every tested old release, and the lowest and the newest new one."""
    extra = spec.get("behaviour", {}).get("requirements", [])

    def install(distribution: str, choices: Iterable[list[str]]) -> list[Library]:
        libraries = {}
        for requirements in choices:
            progress(f"Reading {' '.join(requirements)}.")
            try:
                environment = make_environment([*requirements, *extra])
            except CannotRun as error:
                raise LibraryError(str(error)) from None
            installed = (name.rpartition("-") for name in environment.installed())
            versions = {canonicalize_name(name): version for name, _, version in installed}
            version = versions.get(canonicalize_name(distribution), "")
            libraries[version] = Library(environment.site_packages, distribution, version)
        return list(libraries.values())

    old = [old_requirement(spec, version) for version in spec["old"].get("tested") or [""]]
    new = [new_requirement(spec, lowest)] if (lowest := lowest_release(spec)) else []
    return (
        install(spec["old"]["distribution"], old),
        install(spec["new"]["distribution"], [*new, new_requirement(spec)]),
    )
