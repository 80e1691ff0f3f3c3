"""Read all that a manifest asks for, whichever library is being migrated."""

from regraft.manifests.libraries import Libraries
from regraft.manifests.manifest import Manifest, kind_of
from regraft.source.files.tree import Tree

_KINDS = ("lock", "requirements", "toml", "pipfile", "ini", "conda")
_NO_LIBRARY = "no-library-in-particular"


def manifests_of(tree: Tree) -> dict[str, Manifest]:
    paths = (p for p in tree.paths if kind_of(p) in _KINDS or p.rpartition("/")[2] == "setup.py")
    return {path: read_manifest(path, raw) for path in paths if (raw := tree.read(path))}


def read_manifest(path: str, raw: bytes) -> Manifest:
    kind = "python" if path.endswith(".py") else kind_of(path)
    libraries = Libraries(
        {"distribution": _NO_LIBRARY, "modules": [_NO_LIBRARY]}, {"distribution": _NO_LIBRARY}
    )
    return Manifest(path, kind or "requirements", raw, libraries)
