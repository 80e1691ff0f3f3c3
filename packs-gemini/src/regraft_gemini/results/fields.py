"""Reads of results. A field that is not set was empty, zero or "", and is now None."""

from __future__ import annotations

import ast

from regraft.api import (
    Site,
    Value,
    edit,
    is_known_true,
    is_simple,
    is_tested,
    literal,
    parent,
    passed_as,
)
from regraft_gemini.guards import is_caught, meet_alike
from regraft_gemini.index import mentions
from regraft_gemini.kinds import FIELDS
from regraft_gemini.results import streams, text
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, fill

LISTS = ("candidates", "parts", "ratings")
# What stands in for a message that is not set.
_EMPTY = {
    "content": "$types.Content()",
    "feedback": "$types.GenerateContentResponsePromptFeedback()",
    "usage": "$types.GenerateContentResponseUsageMetadata()",
    "function_call": "$types.FunctionCall()",
    "function_response": "$types.FunctionResponse()",
    "inline_data": "$types.Blob()",
    "file_data": "$types.FileData()",
    "executable_code": "$types.ExecutableCode()",
    "code_execution_result": "$types.CodeExecutionResult()",
}
_ZEROS = {
    ("usage", "candidates_token_count"): "0",
    ("usage", "cached_content_token_count"): "0",
    ("token_count", "cached_content_token_count"): "0",
    ("candidate", "index"): "0",
    ("candidate", "token_count"): "0",
    ("candidate", "avg_logprobs"): "0.0",
    ("rating", "blocked"): "False",
    ("function_call", "args"): "{}",
}
_ON_ONE_SIDE = frozenset(
    """to_dict resolve parsed function_calls response_id create_time executable_code
    json dict code_execution_result model_dump model_dump_json to_json_dict
    sdk_http_response""".split()  # noqa: SIM905
)
_BLANKS = {"data": 'b""', "args": "{}", "response": "{}"}


def is_in_chunk(site: Site) -> bool:
    """Whether a value was read from one chunk of a stream, which has only some of the fields."""
    queue, seen = [site], {site}
    for found in queue:
        queue += [p for p in found.producers if p.op != "call" and p not in seen]
        seen.update(found.producers)
    return any(found.kind == "chunk" for found in queue)


def may_be_unset(site: Site) -> bool:
    """Whether the receiver is a field that the service can leave out, and is not tested first."""
    if site.receiver is None or is_known_true(site.receiver):
        return False
    given = passed_as(site.project, site.receiver) if site.kind in _EMPTY else []
    if given and all(map(is_known_true, given)):
        return False
    reads = [p for p in site.producers if p.op == "read" and p.kind != "turn"]
    if site.kind in ("usage", "FinishReason"):
        return any(map(is_in_chunk, reads))
    if site.kind == "parts":
        reads = [p for p in reads if not is_known_true(p.node, site.node)]
    return bool(reads) and site.kind not in ("HarmCategory", "HarmProbability", "FileState")


def rewrite_field(work: Work) -> None:
    site = work.site
    kind, member = site.kind or "", site.member or ""
    whole = kind == "response" and not Value.used_at(site).decide(streams.has_stream)
    if whole and (site.op, member) == ("read", "_error") and site.receiver is not None:
        # On a reply that was not streamed, it was set just when the prompt was blocked.
        new = fill('getattr($x.prompt_feedback, "block_reason", None)', x=site.receiver)
        work.add(edit.replace(site.node, new))
        work.warn("printed_form_differs")
        return
    if member not in FIELDS[kind]:
        if kind in ("response", "chunk") and member[:1] != "_" and member not in _ON_ONE_SIDE:
            return  # Neither SDK has it, so the code is there for another library's reply.
        raise Held("no_counterpart", f"`{member}` has no counterpart that holds the same value")
    if member == "text" and kind in ("response", "chunk"):
        text.rewrite_text(work)
        return
    if member == "parts" and kind in ("response", "chunk"):
        _guard_blocked(work)
    if site.op == "probe":
        if member == "supported_generation_methods" and isinstance(site.node, ast.Call):
            work.add(edit.replace(site.node.args[1], '"supported_actions"'))
        return
    if member == "supported_generation_methods":
        if isinstance(site.node, ast.Call):
            work.add(edit.replace(site.node.args[1], '"supported_actions"'))
        else:
            work.add(edit.rename_member(site.node, "supported_actions"))
    if member == "args":
        work.warn("integer_arguments")
    unset = kind in _EMPTY and may_be_unset(site) and not _fails_either_way(site)
    if unset and site.receiver is not None:
        if is_tested(site.node) and is_simple(site.receiver):
            work.wrap(site.node, "$owner and $x", owner=site.receiver)
            return
        work.wrap(site.receiver, f"$x or {_EMPTY[kind]}")
    zero = _ZEROS.get((kind, member))
    if unset and FIELDS[kind][member] is None:
        zero = zero or ("0" if kind == "usage" else _BLANKS.get(member, '""'))
    if (kind, member) == ("part", "text") and _may_not_be_text(site):
        zero = '""'
    if zero and not is_tested(site.node) and not is_known_true(site.node):
        work.wrap(site.node, f"$x or {zero}")
    if rivals(site) and work.edits:
        raise Held("receiver_ambiguous", cause=rivals(site)[0].node)


def _may_not_be_text(site: Site) -> bool:
    looped = any(producer.op == "iterate" for producer in site.producers)
    return (
        site.group.decide(text.has_tools)
        or looped
        or bool(mentions(site.project, "response_modalities"))
    )


def _fails_either_way(site: Site) -> bool:
    """`content.parts[0]` raised for a missing content too, though it was an IndexError."""
    indexed = bool(site.consumers) and all(
        use.op == "index" and use.member != ":" for use in site.consumers
    )
    return indexed and meet_alike(site.project, site.node, "IndexError", "AttributeError")


def _guard_blocked(work: Work) -> None:
    """`response.parts` raised ValueError for a blocked prompt."""
    site = work.site
    assert site.receiver is not None
    if not is_caught(work.project, site.node, "ValueError"):
        return
    if is_known_true(ast.Attribute(site.receiver, "candidates"), site.node) or is_known_true(
        site.node
    ):
        return
    if _fails_either_way(site) and meet_alike(work.project, site.node, "ValueError", "TypeError"):
        return
    if not text.guard(
        work, 'if not $x.candidates:\n    raise ValueError("The prompt was blocked.")'
    ):
        advice = "Raise ValueError first when `response.candidates` is empty."
        raise Held("edit_not_possible", "no check fits before this read of `parts`", advice)


def rewrite_list_use(work: Work) -> None:
    site = work.site
    indexes = site.op == "index" and site.member != ":"
    indexes = indexes and meet_alike(site.project, site.node, "IndexError", "TypeError")
    if site.receiver is not None and not indexes and may_be_unset(site):
        work.wrap(site.receiver, "$x or []")


def rewrite_contains(work: Work) -> None:
    """`"text" in part` asked whether a field is set. It is now always false."""
    site = work.site
    test = parent(site.node)
    if not isinstance(test, ast.Compare) or literal(test.left) not in FIELDS.get(
        site.kind or "", ()
    ):
        raise Held("usage_unmapped")
    verb = "is not" if isinstance(test.ops[0], ast.In) else "is"
    work.add(edit.replace(test, fill(f"$x.{site.member} {verb} None", x=site.node)))


def rewrite_none_test(work: Work) -> None:
    """A field was never None, so the branch that a test against None took must stay the same."""
    site = work.site
    if site.kind in LISTS:
        rewrite_list_use(work)
    elif site.kind in _EMPTY and may_be_unset(site):
        work.wrap(site.node, f"$x or {_EMPTY[site.kind]}")


def rewrite_resolve(work: Work) -> None:
    site = work.site
    if Value.used_at(site).decide(streams.is_kept):
        return
    statement = parent(site.parent) if isinstance(site.parent, ast.Await) else site.parent
    if not isinstance(statement, ast.Expr) or site.receiver is None or not is_simple(site.receiver):
        raise Held("usage_unmapped")
    work.add(edit.remove_statement(statement))
