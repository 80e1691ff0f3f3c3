"""Reads of a reply that raise, or give data, as they did."""

from typing import Any

from google.genai import types

FINISH_REASON_NUMBERS: dict[str, int]
BLOCK_REASON_NUMBERS: dict[str, int]
HARM_CATEGORY_NUMBERS: dict[str, int]
HARM_PROBABILITY_NUMBERS: dict[str, int]
MAY_BE_ANOTHER: bool
REASON_IS_READ: bool
RUNS_CODE: bool


def require_text(response: types.GenerateContentResponse) -> str:
    if response.text is None:
        raise ValueError("The response has no text.")
    return response.text


def checked_text(response: types.GenerateContentResponse) -> str:
    """The text of a reply. Raises ValueError if it has none, or is more than one text."""
    if MAY_BE_ANOTHER:
        if type(response).__name__ != "GenerateContentResponse":  # Another library's, or a mock.
            return response.text
    if not response.candidates:
        raise ValueError(
            f"Invalid operation: no candidates, for a blocked prompt: {response.prompt_feedback}"
        )
    if len(response.candidates) > 1:
        raise ValueError("The response has multiple candidates.")
    if not response.parts:
        ratings = response.candidates[0].safety_ratings or ""
        if REASON_IS_READ:
            if response.candidates[0].finish_reason == "RECITATION":
                ratings = "The model was reciting from copyrighted material."
        raise ValueError(
            f"Invalid operation: `response.text` has no valid `Part`. See finish_reason. {ratings}"
        )
    texts = []
    for part in response.parts:
        if RUNS_CODE:
            if code := part.executable_code:
                texts += ["``` python", (code.code or "").lstrip("\n"), "```"]
                continue
            if result := part.code_execution_result:
                outcome = getattr(result.outcome, "name", "ok").lower().removeprefix("outcome_")
                fence = "```" if outcome == "ok" else f"``` {outcome}"
                texts += [fence, result.output or "", "```"]
                continue
        if part.text is None:
            raise ValueError("The response has a part that is not text.")
        texts.append(part.text)
    return "\n".join(texts)


def response_dict(response: types.GenerateContentResponse) -> dict[str, Any]:
    """The reply as JSON data, with the numbers and defaults that `to_dict()` gave."""

    def fill(data: dict[str, Any], **defaults: Any) -> dict[str, Any]:
        data.update({**defaults, **data})
        return data

    def rate(data: dict[str, Any]) -> None:
        for rating in data.setdefault("safety_ratings", []):
            rating.setdefault("blocked", False)
            rating["category"] = HARM_CATEGORY_NUMBERS.get(rating["category"], 0)
            rating["probability"] = HARM_PROBABILITY_NUMBERS.get(rating["probability"], 0)

    kept = {"candidates", "prompt_feedback", "usage_metadata", "model_version"}
    whole = response.model_dump(mode="json", exclude_none=True, include=kept)
    for reply in fill(whole, candidates=[], model_version="")["candidates"]:
        rate(fill(reply, token_count=0, grounding_attributions=[], avg_logprobs=0.0))
        reply["finish_reason"] = FINISH_REASON_NUMBERS.get(reply.get("finish_reason"), 0)
    if feedback := whole.get("prompt_feedback"):
        rate(feedback)
        feedback["block_reason"] = BLOCK_REASON_NUMBERS.get(feedback.get("block_reason"), 0)
    if usage := whole.get("usage_metadata"):
        names = [f"{n}_token_count" for n in ("prompt", "candidates", "cached_content", "total")]
        whole["usage_metadata"] = {name: usage.get(name, 0) for name in names}
    return whole
