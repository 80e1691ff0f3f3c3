"""The old SDK offers most names under several paths. Rules see one short spelling."""

from __future__ import annotations

from functools import cache

from regraft.api import Site

OLD = "google.generativeai"
PROTOS = "google.ai.generativelanguage"
API_CORE = "google.api_core"
NEW_TYPES = "google.genai.types"

_MODULES = frozenset(
    """types generation_types safety_types content_types file_types helper_types
    model_types generative_models client caching files models embedding content
    generative_service answer_types caching_types""".split()  # noqa: SIM905
)


@cache
def short(symbol: str | None) -> str | None:
    """`GenerationConfig` or `protos.Part`; "" for a module; None outside the old SDK."""
    if symbol is None or not symbol.startswith((OLD, PROTOS)):
        return None
    protos = symbol.startswith(PROTOS)
    parts = symbol.split(".")[3 if protos else 2 :]
    while parts and parts[0] in _MODULES:
        del parts[0]
    return ".".join(["protos", *parts] if protos else parts)


def calls(site: Site, *names: str) -> bool:
    """Whether a site calls one of these functions or classes."""
    return site.op == "call" and short(site.symbol) in names


_SAME = """Blob Content FileData FunctionCall FunctionCallingConfig FunctionDeclaration
    FunctionResponse GoogleSearchRetrieval DynamicRetrievalConfig Part SafetySetting Schema Tool
    ToolConfig Candidate SafetyRating File GenerateContentResponse CountTokensResponse"""

# Old class to its name in `google.genai.types`.
CLASSES = {
    **{f"protos.{name}": name for name in _SAME.split()},
    **{name: name for name in ("File", "Model", "FunctionDeclaration", "Tool", "CachedContent")},
    **{name: name for name in ("BlobDict", "ContentDict", "PartDict", "SafetySettingDict")},
    "protos.CodeExecution": "ToolCodeExecution",
    "protos.Tool.GoogleSearch": "GoogleSearch",
    "protos.GenerationConfig": "GenerateContentConfig",
    "GenerationConfig": "GenerateContentConfig",
    "GenerationConfigDict": "GenerateContentConfigDict",
    "GenerationConfigType": "GenerateContentConfigOrDict",
    "GenerateContentResponse": "GenerateContentResponse",
    "AsyncGenerateContentResponse": "GenerateContentResponse",
    "RequestOptions": "HttpOptions",
    "RequestOptionsType": "HttpOptionsOrDict",
    "ContentType": "ContentUnionDict",
    "ContentsType": "ContentListUnionDict",
    "StrictContentType": "ContentOrDict",
    "PartType": "PartUnionDict",
    "ToolDict": "ToolDict",
    "ToolConfigDict": "ToolConfigDict",
    "FunctionCallingConfigDict": "FunctionCallingConfigDict",
    "LooseSafetySettingDict": "SafetySettingDict",
}

ENUM_CLASSES = {
    "HarmCategory": "HarmCategory",
    "HarmBlockThreshold": "HarmBlockThreshold",
    "HarmProbability": "HarmProbability",
    "protos.HarmCategory": "HarmCategory",
    "protos.SafetySetting.HarmBlockThreshold": "HarmBlockThreshold",
    "protos.SafetyRating.HarmProbability": "HarmProbability",
    "protos.Candidate.FinishReason": "FinishReason",
    "protos.File.State": "FileState",
    "protos.GenerateContentResponse.PromptFeedback.BlockReason": "BlockedReason",
    "FinishReason": "FinishReason",
    "BlockedReason": "BlockedReason",
    "FunctionCallingMode": "FunctionCallingConfigMode",
    "protos.Type": "Type",
    "protos.FunctionCallingConfig.Mode": "FunctionCallingConfigMode",
}

# What `import google.generativeai` has offered in any release, beside the PaLM functions.
EVER_PUBLIC = frozenset(
    """answer caching client configure create_tuned_model delete_file delete_tuned_model discuss
    embed_content embed_content_async embedding files generative_models get_base_model get_file
    get_model get_operation get_tuned_model list_files list_models list_operations
    list_tuned_models models notebook operations permission protos responder retriever string_utils
    text types update_tuned_model upload_file utils version ChatSession GenerationConfig
    GenerativeModel create_corpus get_corpus delete_corpus list_corpora""".split()  # noqa: SIM905
)
PALM = (
    "generate_text",
    "chat",
    "chat_async",
    "generate_embeddings",
    "count_text_tokens",
    "count_message_tokens",
)
STOPS = ("BlockedPromptException", "StopCandidateException")
CONSTRUCTORS = ("GenerativeModel", "GenerativeModel.from_cached_content")


def enum_member(symbol: str | None) -> tuple[str, str] | None:
    """The new class and the member's name, for a name such as `protos.Type.STRING`."""
    owner, _, member = (short(symbol) or "").rpartition(".")
    return (ENUM_CLASSES[owner], member) if owner in ENUM_CLASSES else None


def old(*names: str) -> list[str]:
    """Patterns for these functions or classes, under any of their paths."""
    return [f"{OLD}*.{name}" for name in names]


GENERATES = ("generate_content", "generate_content_async")
COUNTS = ("count_tokens", "count_tokens_async")
SENDS = ("send_message", "send_message_async")
MODEL_METHODS = (*GENERATES, *COUNTS, "start_chat")
FUNCTIONS = (
    *("embed_content", "embed_content_async", "list_models", "get_model", "get_base_model"),
    *("upload_file", "get_file", "list_files", "delete_file"),
    *("CachedContent", "CachedContent.create", "CachedContent.get", "CachedContent.list"),
)
