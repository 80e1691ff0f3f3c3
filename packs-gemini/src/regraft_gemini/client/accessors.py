"""The code that builds a client: in place, or in a function that builds it on first use."""

from __future__ import annotations

import ast

from regraft.api import Code, Helper, Project, module_of
from regraft_gemini.client.event_loops import needs_fresh_connections
from regraft_gemini.client.keys import KEY_VARIABLES, Setup
from regraft_gemini.snippets import helper
from regraft_gemini.work import fill

# The old SDK's endpoint, its timeout, and its retry of 503 for about ten minutes.
_HTTP_DEFAULTS = (
    '"api_version": "v1beta"',
    '"timeout": 600_000',
    '"retry_options": {"attempts": 15, "http_status_codes": [503]}',
)
_BACKEND_VARIABLES = ("GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE")
_FIRST_VARIABLE = f'${{os}}.getenv("{KEY_VARIABLES[0]}")'
_STREAMLIT_CACHE = "${streamlit}.cache_resource(show_spinner=False)"


_KEPT = f'''
@{_STREAMLIT_CACHE}
def kept_between_runs(name: str) -> dict:
    """A dict that lasts as long as the process, while the script's globals do not."""
    return {{}}
'''


def uses_streamlit(project: Project, node: ast.AST) -> bool:
    return any(
        isinstance(statement, ast.Import) and any(a.name == "streamlit" for a in statement.names)
        for statement in module_of(node).body
    )


def key_code(setup: Setup | None, as_written: bool) -> Code:
    if setup is None or setup.key is None:
        return fill(_FIRST_VARIABLE)
    key = setup.key if as_written else fill(setup.portable or "None")
    return fill(f"$key or {_FIRST_VARIABLE}", key=key) if setup.needs_fallback else key


def _may_switch_backend(project: Project) -> bool:
    """The old SDK ignored the variables that send the new one to Vertex AI."""
    texts = project.other_files(".env*", "*.env", "Dockerfile*", "*compose*.y*ml", "app.y*ml")
    return any(
        project.mentioning(name) or any(name in text for text in texts.values())
        for name in _BACKEND_VARIABLES
    )


def _template(project: Project, indent: str = "", options: tuple[str, ...] = ()) -> str:
    arguments = ["api_key=$key", *["vertexai=False"] * project.decide(_may_switch_backend)]
    options = (*_HTTP_DEFAULTS, *options) if project.options["keep_http_defaults"] else options
    if not options:
        return f"$genai.Client({', '.join(arguments)})"
    lines = [
        *(f"    {argument}," for argument in arguments),
        "    http_options={",
        *("        {},{}{}".format(*option.partition("  #")) for option in options),
        "    },",
        ")",
    ]
    return "$genai.Client(" + "".join(f"\n{indent}{line}" for line in lines)


def _headers(project: Project, given: bool) -> tuple[str, ...]:
    """The option for a client that is kept: the program's own `headers`, and what loops need."""
    if project.decide(needs_fresh_connections):
        entries = "**dict(headers), " * given + '"Connection": "close"'
        return (f'"headers": {{{entries}}}  # A connection cannot outlive its event loop.',)
    return ('"headers": dict(headers)',) * given


def construction(project: Project, key: Code) -> Code:
    return fill(_template(project), key=key)


def fixed(
    project: Project,
    near: ast.AST,
    key: Code,
    home: ast.AST | None,
    after: ast.AST | None,
    across_runs: bool,
) -> Helper:
    source = f"""
@{_STREAMLIT_CACHE if across_runs else "${functools}.cache"}
def get_client() -> $genai.Client:
    return {_template(project, "    ", _headers(project, given=False))}
"""
    return helper(project, near, source, home=home, after=after, native=True, key=key)


def stateful(
    project: Project, near: ast.AST, setups: list[Setup], home: ast.AST | None, across_runs: bool
) -> tuple[Helper, Helper]:
    """A dict that takes the arguments of `configure`, and the accessor that reads it."""
    given = {name for setup in setups for name in setup.arguments.named}
    for setup in setups:
        for origin in (o for m in setup.arguments.mappings for o in project.origins(m)):
            entries = project.entries(origin) if origin.form == "dict" else {...: []}
            given |= {"client_options"} if ... in entries else set(map(str, entries))

    lines, options, identity = [], [], ["key"]
    key = '$settings.get("api_key")'
    if "client_options" in given:
        lines += [
            'options = $settings.get("client_options") or {}',
            'url = options.get("api_endpoint")',
            'if url and "://" not in url:',
            '    url = f"https://{url}"',
        ]
        key += ' or options.get("api_key")'
        options.append('"base_url": url')
        identity.append("url")
    if "default_metadata" in given:
        lines.append('headers = tuple($settings.get("default_metadata") or ())')
        identity.append("headers")
    options += _headers(project, "default_metadata" in given)
    slot = ", ".join(identity)
    body = "".join(f"    {line}\n" for line in [*lines, f"key = {key} or {_FIRST_VARIABLE}"])
    client = _template(project, " " * 8, tuple(options)).replace("$key", "key")

    def store(name: str) -> Helper:
        # Streamlit runs the script afresh each time, while the old key stayed set.
        if across_runs:
            source = f'{name} = $kept("{name.rpartition("_")[2]}")'
            return helper(
                project, near, source, home=home, kept=helper(project, near, _KEPT, home=home)
            )
        return helper(project, near, f"{name}: dict = {{}}", home=home, native=True)

    settings, clients = store("gemini_settings"), store("_gemini_clients")
    source = f'''
def get_client() -> $genai.Client:
    """The client for the current key. It is built on first use, and then stays open."""
{body}    if {f"({slot})" if len(identity) > 1 else slot} not in $clients:
        $clients[{slot}] = {client}
    return $clients[{slot}]
'''
    accessor = helper(
        project, near, source, home=home, native=True, settings=settings, clients=clients
    )
    return settings, accessor
