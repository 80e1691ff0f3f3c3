"""Read a record back. Imported only when a run resumes, since pydantic is slow to load."""

import json

from pydantic import TypeAdapter

from regraft.fleet.record import FleetRecord

_RECORD = TypeAdapter(FleetRecord)


def parse_record(content: bytes) -> FleetRecord | None:
    try:
        return _RECORD.validate_python(json.loads(content))
    except (ValueError, RecursionError):
        return None
