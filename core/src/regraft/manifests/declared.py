"""Read all that a manifest asks for, whichever library is being migrated."""

from regraft.manifests.libraries import Libraries
from regraft.manifests.manifest import Manifest, kind_of

_NO_LIBRARY = "no-library-in-particular"


def read_manifest(path: str, raw: bytes) -> Manifest:
    kind = "python" if path.endswith(".py") else kind_of(path)
    libraries = Libraries(
        {"distribution": _NO_LIBRARY, "modules": [_NO_LIBRARY]}, {"distribution": _NO_LIBRARY}
    )
    return Manifest(path, kind or "requirements", raw, libraries)
