"""Settings whose form is known only at run time."""

import json
from typing import Any

from google.genai import types
from pydantic import TypeAdapter

HAS_OLD_KEYS: bool
HAS_MODEL_NAME: bool
HAS_SAFETY_SETTINGS: bool
HAS_TOOLS: bool
HAS_TOOL_CONFIG: bool
HAS_REQUEST_OPTIONS: bool


def gemini_config(generation_config: Any = None, **settings: Any) -> dict[str, Any]:
    """One flat configuration, from its separate settings."""
    if hasattr(generation_config, "model_dump"):
        generation_config = generation_config.model_dump(exclude_none=True)
    given = {name: value for name, value in settings.items() if value is not None}
    if HAS_MODEL_NAME:
        given.pop("model_name", None)
    if HAS_SAFETY_SETTINGS:
        if "safety_settings" in given:
            given["safety_settings"] = gemini_safety(given["safety_settings"])
    if HAS_TOOLS:
        if tools := gemini_tools(given.pop("tools", None)):
            given.update(tools=tools, automatic_function_calling={"disable": True})
    if HAS_TOOL_CONFIG:
        mode = dict(given.get("tool_config", {})).get("function_calling_config")
        if isinstance(mode, str):
            given["tool_config"] = {"function_calling_config": {"mode": mode.upper()}}
    if HAS_REQUEST_OPTIONS:
        options = given.pop("request_options", {})
        if not isinstance(options, dict):
            given["http_options"] = options
        elif seconds := options.get("timeout"):
            headers = {"X-Server-Timeout": str(max(round(seconds), 10))}  # The service's minimum.
            given["http_options"] = {"timeout": int(seconds * 1000), "headers": headers}
            given["http_options"]["retry_options"] = {"attempts": 1}  # A retry would outlast it.
    return {**(generation_config or {}), **given}


def gemini_safety(settings: Any) -> list[types.SafetySetting]:
    """Safety settings from short names, numbers, a mapping or one threshold for all."""
    categories = {
        "HARM_CATEGORY_HARASSMENT": ("harass", "7"),
        "HARM_CATEGORY_HATE_SPEECH": ("hate", "8"),
        "HARM_CATEGORY_SEXUALLY_EXPLICIT": ("sex", "9"),
        "HARM_CATEGORY_DANGEROUS_CONTENT": ("danger", "10"),
        "HARM_CATEGORY_UNSPECIFIED": ("unspecified", "0"),
    }
    thresholds = {
        "BLOCK_LOW_AND_ABOVE": ("low", "1"),
        "BLOCK_MEDIUM_AND_ABOVE": ("med", "2"),
        "BLOCK_ONLY_HIGH": ("high", "3"),
        "BLOCK_NONE": ("block_none", "4"),
        "HARM_BLOCK_THRESHOLD_UNSPECIFIED": ("unspecified", "0"),
    }

    def name(names: dict[str, tuple[str, str]], value: object) -> str:
        for full, (word, number) in names.items():
            if word in str(value).lower() or str(value) == number:
                return full
        raise KeyError(value)

    if isinstance(settings, (str, int)):
        settings = dict.fromkeys(range(7, 11), settings)
    elif not isinstance(settings, dict):
        settings = {item["category"]: item["threshold"] for item in map(dict, settings or [])}
    merged = {name(categories, c): name(thresholds, t) for c, t in settings.items()}
    return [types.SafetySetting(category=c, threshold=t) for c, t in merged.items()]


def gemini_tools(tools: Any) -> Any:
    """A list of tools, from functions, bare declarations and the names of built-in tools."""
    found, declarations = [], []
    is_one = isinstance(tools, (str, dict)) or callable(tools) or hasattr(tools, "model_dump")
    for tool in [tools] if is_one else tools or []:
        if HAS_OLD_KEYS:
            if isinstance(tool, dict):
                tool = json.loads(json.dumps(tool).replace('"type_":', '"type":'))
        is_named = isinstance(tool, dict) and "name" in tool
        if is_named or isinstance(tool, types.FunctionDeclaration):
            declarations.append(tool)
        else:
            found.append({tool.lower(): {}} if isinstance(tool, str) else tool)
    if declarations:
        found.append({"function_declarations": declarations})
    return found or None


def plain_schema(schema: Any) -> Any:
    """A class's fields and types. google-genai refuses `additionalProperties` in a schema."""
    if schema is None or isinstance(schema, (dict, types.Schema)):
        return schema

    def strip(part: dict[str, Any]) -> dict[str, Any]:
        is_schema = isinstance(part.get("type"), str)
        extras = ("additionalProperties", "required", "title") if is_schema else ()
        return {key: value for key, value in part.items() if key not in extras}

    return json.loads(json.dumps(TypeAdapter(schema).json_schema()), object_hook=strip)
