"""What is wrong with an adapter's source, kept as plain text until someone asks.

A scan whose sources are in order then never loads pydantic.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regraft.adapters.confidence import AdapterConfidence


class Doubts:
    missing = ""
    stale = ""

    def confidence(self) -> AdapterConfidence:
        from regraft.adapters.confidence import Degraded, Trusted, Unavailable

        if self.missing:
            return Unavailable(reason=self.missing)
        return Degraded(reason=self.stale) if self.stale else Trusted()
