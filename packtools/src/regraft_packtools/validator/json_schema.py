"""The JSON Schema of `pack.yaml`, for editors."""

import json

from pydantic import TypeAdapter

from regraft.packs.schema import PackSpec


def json_schema() -> str:
    schema = TypeAdapter(PackSpec).json_schema()
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema | {"title": "regraft pack.yaml"}, indent=2) + "\n"
