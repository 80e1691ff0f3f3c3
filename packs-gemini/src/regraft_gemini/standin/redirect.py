"""The new side's prelude: early releases of google-genai do not read GOOGLE_GEMINI_BASE_URL.

This script runs on the project's Python, where regraft cannot be imported.
"""

from __future__ import annotations

import functools
from typing import Any


def install(child: Any) -> None:
    def redirect(module: Any) -> None:
        if hasattr(module, "get_base_url"):
            return
        plain = module.Client.__init__

        @functools.wraps(plain)
        def make(client: Any, *, http_options: Any = None, **keywords: Any) -> None:
            given = {name: v for name, v in dict(http_options or {}).items() if v is not None}
            plain(client, http_options={"base_url": f"{child.url}/", **given}, **keywords)

        module.Client.__init__ = make

    child.when_imported("google.genai.client", redirect)
