"""Settings whose form is known only at run time."""

import json
from typing import Any

from google.genai import types
from pydantic import TypeAdapter

HAS_OLD_KEYS: bool


def gemini_config(generation_config: Any = None, **settings: Any) -> dict[str, Any]:
    """One flat configuration, from its separate settings."""
    if hasattr(generation_config, "model_dump"):
        generation_config = generation_config.model_dump(exclude_none=True)
    given = {name: value for name, value in settings.items() if value is not None}
    return {**(generation_config or {}), **given}


def model_config_from(settings: dict[str, Any]) -> dict[str, Any]:
    """One flat configuration, from the arguments that `GenerativeModel` took."""
    config = {name: value for name, value in settings.items() if value and name != "model_name"}
    generation = dict(config.pop("generation_config", {}))
    if "safety_settings" in config:
        config["safety_settings"] = gemini_safety(config["safety_settings"])
    if "tools" in config:
        config.update(tools=gemini_tools(config["tools"]))
        config.update(automatic_function_calling={"disable": True})
    if isinstance(mode := dict(config.get("tool_config", {})).get("function_calling_config"), str):
        config["tool_config"] = {"function_calling_config": {"mode": mode.upper()}}
    return {**{name: value for name, value in generation.items() if value is not None}, **config}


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
