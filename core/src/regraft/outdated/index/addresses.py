"""Which indexes are asked for a package, and with which logins."""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from regraft.manifests.declaration import normalise
from regraft.resolve.indexes import Table, entries, main_index, table, uvs_own


class Addresses:
    """`settings` are in uv's form. No address that this hands out has a login in it."""

    def __init__(self, settings: Table) -> None:
        self.logins: dict[str, tuple[str, str]] = {}
        # pip takes the best of all its indexes, and uv the first one that has the package.
        self.are_pooled = settings.get("index-strategy") == "unsafe-best-match"
        layers = [settings, *uvs_own()]
        listed = [index for layer in layers for index in entries(layer.get("index"))]
        named = {
            str(i.get("name")): self._plain(i["url"], i.get("name")) for i in listed if "url" in i
        }
        extras = " ".join(os.environ.get(name, "") for name in ("UV_INDEX", "UV_EXTRA_INDEX_URL"))
        general = [
            *extras.split(),
            *(
                i["url"]
                for i in listed
                if "url" in i and not (i.get("explicit") or i.get("default"))
            ),
            *(url for layer in layers for url in _as_list(layer.get("extra-index-url"))),
            main_index(settings),
        ]
        self._general = list(dict.fromkeys(map(self._plain, general)))
        self._tied = {
            normalise(name): [named[tie["index"]] for tie in _as_list(to) if tie["index"] in named]
            for name, to in table(settings, "sources").items()
        }

    def pages(self, name: str) -> list[str]:
        return [f"{index}/{name}/" for index in self._tied.get(name) or self._general]

    def _plain(self, given: object, name: object = None) -> str:
        prefix = re.match(r"([\w.-]+)=", str(given))
        address = str(given).removeprefix(prefix[0] if prefix else "")
        parts = urlsplit(address if "://" in address else Path(address).absolute().as_uri())
        host = parts.netloc.rpartition("@")[2]
        variable = "UV_INDEX_" + re.sub(r"\W", "_", str(prefix[1] if prefix else name)).upper()
        user = os.environ.get(f"{variable}_USERNAME") or unquote(parts.username or "")
        password = os.environ.get(f"{variable}_PASSWORD") or unquote(parts.password or "")
        if user or password:
            self.logins.setdefault(host, (user, password))
        return parts._replace(netloc=host).geturl().rstrip("/")


def _as_list(value: object) -> list[Table]:
    return value if isinstance(value, list) else [value] if isinstance(value, dict) else []
