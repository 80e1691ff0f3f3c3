"""The old SDK's enums were numbers with many spellings. The new one knows only the names."""

from __future__ import annotations

# Keyed by the class's name in `google.genai.types`.
ENUMS: dict[str, dict[int, str]] = {
    "FinishReason": {
        0: "FINISH_REASON_UNSPECIFIED",
        1: "STOP",
        2: "MAX_TOKENS",
        3: "SAFETY",
        4: "RECITATION",
        5: "OTHER",
        6: "LANGUAGE",
        7: "BLOCKLIST",
        8: "PROHIBITED_CONTENT",
        9: "SPII",
        10: "MALFORMED_FUNCTION_CALL",
        11: "IMAGE_SAFETY",
    },
    "FileState": {0: "STATE_UNSPECIFIED", 1: "PROCESSING", 2: "ACTIVE", 10: "FAILED"},
    "BlockedReason": {
        0: "BLOCK_REASON_UNSPECIFIED",
        1: "SAFETY",
        2: "OTHER",
        3: "BLOCKLIST",
        4: "PROHIBITED_CONTENT",
        5: "IMAGE_SAFETY",
    },
    "HarmProbability": {
        0: "HARM_PROBABILITY_UNSPECIFIED",
        1: "NEGLIGIBLE",
        2: "LOW",
        3: "MEDIUM",
        4: "HIGH",
    },
    "HarmCategory": {
        0: "HARM_CATEGORY_UNSPECIFIED",
        7: "HARM_CATEGORY_HARASSMENT",
        8: "HARM_CATEGORY_HATE_SPEECH",
        9: "HARM_CATEGORY_SEXUALLY_EXPLICIT",
        10: "HARM_CATEGORY_DANGEROUS_CONTENT",
    },
    "HarmBlockThreshold": {
        0: "HARM_BLOCK_THRESHOLD_UNSPECIFIED",
        1: "BLOCK_LOW_AND_ABOVE",
        2: "BLOCK_MEDIUM_AND_ABOVE",
        3: "BLOCK_ONLY_HIGH",
        4: "BLOCK_NONE",
    },
    "Type": {
        0: "TYPE_UNSPECIFIED",
        1: "STRING",
        2: "NUMBER",
        3: "INTEGER",
        4: "BOOLEAN",
        5: "ARRAY",
        6: "OBJECT",
    },
    "TaskType": {
        0: "TASK_TYPE_UNSPECIFIED",
        1: "RETRIEVAL_QUERY",
        2: "RETRIEVAL_DOCUMENT",
        3: "SEMANTIC_SIMILARITY",
        4: "CLASSIFICATION",
        5: "CLUSTERING",
        6: "QUESTION_ANSWERING",
        7: "FACT_VERIFICATION",
    },
    "FunctionCallingConfigMode": {1: "AUTO", 2: "ANY", 3: "NONE"},
}

# Accepted in any case, like the names themselves.
ALIASES: dict[str, dict[str, int]] = {
    "HarmCategory": {
        "unspecified": 0,
        "harassment": 7,
        "hate_speech": 8,
        "hate": 8,
        "harm_category_sexual": 9,
        "sexually_explicit": 9,
        "sexual": 9,
        "sex": 9,
        "harm_category_dangerous": 10,
        "dangerous": 10,
        "danger": 10,
    },
    "HarmBlockThreshold": {
        "block_threshold_unspecified": 0,
        "unspecified": 0,
        "low": 1,
        "medium": 2,
        "med": 2,
        "high": 3,
    },
    "TaskType": {
        "unspecified": 0,
        "query": 1,
        "document": 2,
        "similarity": 3,
        "qa": 6,
        "verification": 7,
    },
    "FunctionCallingConfigMode": {"mode_auto": 1, "mode_any": 2, "mode_none": 3},
}


def canonical_name(enum: str, spelling: object) -> str | None:
    """The member that the old SDK understood by `spelling`, or None where it raised KeyError."""
    members = ENUMS[enum]
    if isinstance(spelling, str):
        if spelling.upper() in members.values():
            return spelling.upper()
        spelling = ALIASES.get(enum, {}).get(spelling.lower())
    return members.get(spelling) if isinstance(spelling, int) else None
