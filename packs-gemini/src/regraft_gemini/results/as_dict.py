"""`response.to_dict()`, which had numbers for enums and a default for each field that was unset."""

from __future__ import annotations

from regraft.api import call_taking, edit, last_name
from regraft_gemini.results.comparisons import table
from regraft_gemini.snippets import helper
from regraft_gemini.work import Work

_HELPER = '''
def response_dict(response: $types.GenerateContentResponse) -> dict[str, $Any]:
    """The reply as JSON data, with the numbers and defaults that `to_dict()` gave."""

    def fill(data: dict[str, $Any], **defaults: $Any) -> dict[str, $Any]:
        data.update({**defaults, **data})
        return data

    def rate(data: dict[str, $Any]) -> None:
        for rating in data.setdefault("safety_ratings", []):
            fill(rating, blocked=False)["category"] = $categories.get(rating["category"], 0)
            rating["probability"] = $probabilities.get(rating["probability"], 0)

    kept = {"candidates", "prompt_feedback", "usage_metadata", "model_version"}
    whole = response.model_dump(mode="json", exclude_none=True, include=kept)
    for reply in fill(whole, candidates=[], model_version="")["candidates"]:
        rate(fill(reply, token_count=0, grounding_attributions=[], avg_logprobs=0.0))
        reply["finish_reason"] = $endings.get(reply.get("finish_reason"), 0)
    if feedback := whole.get("prompt_feedback"):
        rate(feedback)
        feedback["block_reason"] = $blocks.get(feedback.get("block_reason"), 0)
    if usage := whole.get("usage_metadata"):
        names = [f"{n}_token_count" for n in ("prompt", "candidates", "cached_content", "total")]
        whole["usage_metadata"] = {name: usage.get(name, 0) for name in names}
    return whole
'''
_TABLES = {
    "endings": "FinishReason",
    "blocks": "BlockedReason",
    "categories": "HarmCategory",
    "probabilities": "HarmProbability",
}
_SHOWS = ("print", "pprint", "debug", "info", "warning", "error")


def rewrite_to_dict(work: Work) -> None:
    site, call = work.site, call_taking(work.site.node)
    assert site.receiver is not None
    if call is not None and last_name(call.func) in _SHOWS:
        work.warn("printed_form_differs")
        work.add(edit.replace(site.node, site.receiver, ".to_json_dict()"))
        return
    tables = {name: table(enum) for name, enum in _TABLES.items()}
    function = helper(_HELPER, home=None, after=None, native=False, **tables)
    work.add(edit.replace(site.node, function, "(", site.receiver, ")"))
