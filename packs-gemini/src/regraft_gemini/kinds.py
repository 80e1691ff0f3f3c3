"""What each use of the old SDK produces."""

from __future__ import annotations

from regraft.api import Use
from regraft_gemini.enums import ENUMS
from regraft_gemini.names import OLD, short

CLASS_KINDS = {
    "GenerativeModel": "model",
    "ChatSession": "chat",
    "GenerateContentResponse": "response",
    "AsyncGenerateContentResponse": "response",
    "GenerationConfig": "config",
    "protos.GenerationConfig": "config",
    "RequestOptions": "request_options",
    "File": "file",
    "CachedContent": "cache",
    "protos.Content": "turn",
    "protos.Part": "part",
    "protos.Candidate": "candidate",
    "protos.Blob": "inline_data",
    "protos.FileData": "file_data",
    "protos.FunctionCall": "function_call",
    "protos.FunctionResponse": "function_response",
    "protos.SafetySetting": "safety_setting",
    "protos.Schema": "schema",
    "protos.Tool": "tool",
    "Tool": "tool",
    "protos.FunctionDeclaration": "declaration",
    "FunctionDeclaration": "declaration",
    "protos.ToolConfig": "tool_config",
}
FUNCTION_KINDS = {
    "GenerativeModel.from_cached_content": "model",
    "embed_content": "embedding",
    "embed_content_async": "pending embedding",
    "list_models": "model_infos",
    "get_model": "model_info",
    "get_base_model": "model_info",
    "upload_file": "file",
    "get_file": "file",
    "list_files": "files",
    "CachedContent.create": "cache",
    "CachedContent.get": "cache",
    "CachedContent.list": "caches",
}
METHOD_KINDS = {
    ("model", "generate_content"): "response",
    ("model", "generate_content_async"): "pending response",
    ("model", "count_tokens"): "token_count",
    ("model", "count_tokens_async"): "pending token_count",
    ("model", "start_chat"): "chat",
    ("chat", "send_message"): "response",
    ("chat", "send_message_async"): "pending response",
    ("chat", "rewind"): "history",
    ("history", "copy"): "history",
    ("history", "pop"): "turn",
}
ITEM_KINDS = {
    "response": "chunk",
    "candidates": "candidate",
    "parts": "part",
    "ratings": "rating",
    "history": "turn",
    "model_infos": "model_info",
    "files": "file",
    "caches": "cache",
}

_RESPONSE = {
    "text": None,
    "parts": "parts",
    "candidates": "candidates",
    "prompt_feedback": "feedback",
    "usage_metadata": "usage",
    "model_version": None,
}
# The fields that the new SDK has too, and the kinds of those that need following.
FIELDS: dict[str, dict[str, str | None]] = {
    "response": _RESPONSE,
    "chunk": _RESPONSE,
    "candidate": {
        "content": "content",
        "finish_reason": "FinishReason",
        "safety_ratings": "ratings",
        **dict.fromkeys(("index", "token_count", "avg_logprobs")),
        **dict.fromkeys(("grounding_metadata", "citation_metadata"), "metadata"),
    },
    "content": {"parts": "parts", "role": None},
    "turn": {"parts": "parts", "role": None},
    "part": {
        "text": None,
        **{name: name for name in ("function_call", "function_response")},
        **{name: name for name in ("inline_data", "file_data", "executable_code")},
        "code_execution_result": "code_execution_result",
    },
    "function_call": dict.fromkeys(("name", "args")),
    "function_response": dict.fromkeys(("name", "response")),
    "inline_data": dict.fromkeys(("mime_type", "data")),
    "file_data": dict.fromkeys(("mime_type", "file_uri")),
    "executable_code": {"code": None},
    "code_execution_result": {"output": None},
    "feedback": {"block_reason": "BlockedReason", "safety_ratings": "ratings"},
    "rating": {"category": "HarmCategory", "probability": "HarmProbability", "blocked": None},
    "usage": dict.fromkeys(
        f"{name}_token_count" for name in ("prompt", "candidates", "cached_content", "total")
    ),
    "token_count": dict.fromkeys(("total_tokens", "cached_content_token_count")),
    "chat": {"history": "history", "last": "response"},
    "file": {
        "state": "FileState",
        **dict.fromkeys(("name", "display_name", "mime_type", "size_bytes", "uri")),
        **dict.fromkeys(("create_time", "update_time", "expiration_time")),
        **dict.fromkeys(("error", "video_metadata"), "metadata"),
    },
    "cache": {
        "usage_metadata": "usage",
        **dict.fromkeys(("name", "model", "display_name")),
        **dict.fromkeys(("create_time", "update_time", "expire_time")),
    },
    "model_info": dict.fromkeys(
        """name version display_name description input_token_limit output_token_limit
        supported_generation_methods temperature max_temperature top_p top_k""".split()  # noqa: SIM905
    ),
}


def base_of(kind: str) -> type | None:
    """None for a list of the old SDK, which is not always a `list`, and for its mocks."""
    if kind in ENUMS:
        return int
    return object if kind in FIELDS or kind == "model" else None


def kind_of(use: Use) -> str | None:
    if use.kind is None:
        name = short(use.symbol) or ""
        if use.op == "call":
            return CLASS_KINDS.get(name) or FUNCTION_KINDS.get(name)
        if use.op == "string" and (use.member or "").startswith("patch") and use.symbol:
            is_old = short(use.symbol) is not None
            return "module mock" if use.symbol == OLD else "mock" if is_old else None
        return CLASS_KINDS.get(name) if use.op in ("annotate", "subclass") else None
    if use.kind.endswith("mock"):
        return use.kind if (use.op, use.member) == ("call", "start") else None
    if use.op == "await":
        return use.kind.removeprefix("pending ") if use.kind.startswith("pending ") else None
    if use.op in ("index", "iterate"):
        return use.kind if use.member == ":" else ITEM_KINDS.get(use.kind)
    if use.op == "call":
        # A method that was passed as a value has the kind "model.generate_content".
        owner, _, method = use.kind.partition(".")
        return METHOD_KINDS.get((owner, use.member or method))
    if use.op == "read" and use.member:
        if use.kind in ("model", "chat") and (use.kind, use.member) in METHOD_KINDS:
            return f"{use.kind}.{use.member}"
        return FIELDS.get(use.kind, {}).get(use.member)
    return None
