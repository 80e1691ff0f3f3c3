"""The chat models whose providers' packages have no default model, and other defaults."""

from __future__ import annotations

from regraft.api import Hold, Site, edit, rule

# Each old default, under the spellings that the class takes for it.
_DEFAULTS: dict[str, dict[tuple[str, ...], float]] = {
    "ChatAnthropic": {("max_tokens", "max_tokens_to_sample"): 256},
    "ChatVertexAI": {
        ("temperature",): 0.0,
        ("max_output_tokens",): 128,
        ("top_p",): 0.95,
        ("top_k",): 40,
    },
}
# The old `ChatVertexAI` passed over `model`.
_MODEL = {"ChatAnthropic": ("model", "model_name"), "ChatVertexAI": ("model_name",)}


@rule("providers", call="langchain*.{ChatAnthropic,ChatVertexAI}", also=True)
def old_defaults(site: Site) -> None:
    name, given = (site.symbol or "").rpartition(".")[2], site.arguments()
    if given.mappings or not site.project.tables.method(site.symbol):
        return
    if given.named.keys().isdisjoint(_MODEL[name]):
        advice = f"Give `{_MODEL[name][0]}`, as the provider's `{name}` has no default model."
        raise Hold("needs_provider_package", advice=advice)
    for spellings, value in _DEFAULTS[name].items():
        if given.named.keys().isdisjoint(spellings):
            site.add(edit.add_item(site.node, f"{spellings[0]}={value}"))
