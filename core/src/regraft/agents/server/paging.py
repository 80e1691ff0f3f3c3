"""Cut a long result into pages that fit an agent's context."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TypeVar

from regraft.agents.server.messages import Page, Paged

FORMAT = 1
_PAGE_CHARACTERS = 24_000
_T = TypeVar("_T")


def page_of(entries: Sequence[_T], request: Paged) -> tuple[list[_T], Page]:
    """A page holds at least one entry, so that following `next_offset` always ends."""
    taken: list[_T] = []
    size = 0
    for entry in entries[request.offset : request.offset + request.limit]:
        size += len(json.dumps(entry))
        if taken and size > _PAGE_CHARACTERS:
            break
        taken.append(entry)
    following = request.offset + len(taken)
    more = following < len(entries)
    return taken, {
        "format": FORMAT,
        "total": len(entries),
        "next_offset": following if more else None,
    }


def page_of_lines(lines: Sequence[str], request: Paged) -> tuple[str, Page]:
    taken, page = page_of([line[:_PAGE_CHARACTERS] for line in lines], request)
    return "".join(f"{line}\n" for line in taken), page
