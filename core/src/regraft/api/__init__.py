"""Everything that a pack may import. docs/hooks.md explains it."""

from regraft.api import edit
from regraft.api.answers import Hold, Refusal, Rewrite
from regraft.api.hooks import API_VERSION, hookimpl
from regraft.api.patches import is_test, missed_patches
from regraft.api.project import Project
from regraft.api.site import Arguments, Group, Site
from regraft.api.standin import Child, Fault, Request, Response, Side, StandIn
from regraft.edit.changes import Edit
from regraft.edit.code import Code, Helper, Import, SharedName, code, joined
from regraft.flow.queries.handlers import Handler
from regraft.flow.queries.origins import Origin
from regraft.flow.uses import Kind, Reference, Symbol, Use
from regraft.manifests.types import Dependency, DependencyChange, Outcome
from regraft.source.expressions import (
    aborts,
    call_taking,
    effects,
    is_loop,
    is_simple,
    is_tested,
    last_name,
    literal,
)
from regraft.source.outline import (
    ancestors,
    block_of,
    contains,
    function_of,
    module_of,
    parent,
    start_of,
    statement_of,
    statements_before,
)
from regraft.toolkit.helpers import load_helper
from regraft.toolkit.memory import reachable, remembered
from regraft.toolkit.rules import rule

__all__ = [
    "API_VERSION",
    "Arguments",
    "Child",
    "Code",
    "Dependency",
    "DependencyChange",
    "Edit",
    "Fault",
    "Group",
    "Handler",
    "Helper",
    "Hold",
    "Import",
    "Kind",
    "Origin",
    "Outcome",
    "Project",
    "Reference",
    "Refusal",
    "Request",
    "Response",
    "Rewrite",
    "SharedName",
    "Side",
    "Site",
    "StandIn",
    "Symbol",
    "Use",
    "aborts",
    "ancestors",
    "block_of",
    "call_taking",
    "code",
    "contains",
    "edit",
    "effects",
    "function_of",
    "hookimpl",
    "is_loop",
    "is_simple",
    "is_test",
    "is_tested",
    "joined",
    "last_name",
    "literal",
    "load_helper",
    "missed_patches",
    "module_of",
    "parent",
    "reachable",
    "remembered",
    "rule",
    "start_of",
    "statement_of",
    "statements_before",
]
