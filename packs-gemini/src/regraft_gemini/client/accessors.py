"""The code that builds a client: in place, or in a function that builds it on first use."""

from __future__ import annotations

import ast

from regraft.api import Code, Helper, Project, joined, names_variable
from regraft_gemini.client.event_loops import is_asynchronous, needs_fresh_connections
from regraft_gemini.client.keys import KEY_VARIABLES, Setup
from regraft_gemini.failures.statuses import uses_rest
from regraft_gemini.mocking import is_replaced
from regraft_gemini.snippets import helper
from regraft_gemini.work import fill

_HTTP = """
# As google-generativeai did: use the v1beta API, and retry when it is overloaded.
GEMINI_HTTP = {"api_version": "v1beta", "retry_options": {"attempts": 3, "http_status_codes": [503]}}
"""  # noqa: E501
_BACKEND_VARIABLES = ("GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE")
_FIRST_VARIABLE = f'${{os}}.getenv("{KEY_VARIABLES[0]}")'
_CACHE = "${functools}.cache"
_STREAMLIT_CACHE = "${streamlit}.cache_resource(show_spinner=False)"
_KEPT = f'''
@{_STREAMLIT_CACHE}
def kept_between_runs() -> dict:
    """A dict that lasts as long as the process, while the script's globals do not."""
    return {{}}
'''


def route_options(project: Project) -> list[str]:
    """The certificates and the proxy that the old transport took from the environment."""
    rest = project.decide(uses_rest)
    bundles = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE") * rest
    named = [
        b for b in (*bundles, "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH") if names_variable(project, b)
    ]
    given = []
    if named:
        path = " or ".join(f'${{os}}.getenv("{name}")' for name in named)
        given.append(f'"verify": ${{ssl}}.create_default_context(cafile={path})')
    if not rest and names_variable(project, "grpc_proxy"):
        given.append('"proxy": ${os}.getenv("grpc_proxy")')
    arguments = f"{{{', '.join(given)}}}"
    options = [f'"client_args": {arguments}']
    if project.decide(is_asynchronous):
        options.append(f'"async_client_args": {arguments.replace("verify", "ssl")}')
    return options if given else []


def key_code(setup: Setup | None, as_written: bool) -> Code:
    if setup is None or setup.key is None:
        return fill(_FIRST_VARIABLE)
    key = setup.key if as_written else fill(setup.portable or "None")
    return fill(f"$key or {_FIRST_VARIABLE}", key=key) if setup.needs_fallback else key


def construction(project: Project, key: Code, *options: Code, tall: bool = False) -> Code:
    """`tall` puts each argument on a line of its own, inside a function."""
    extra = [*options, *map(fill, project.decide(route_options))]
    http: Code | None = None
    if project.options["keep_http_defaults"]:
        http = helper(_HTTP, native=True)
    if extra:
        http = ["{", joined([["**", http], *extra] if http else extra), "}"]
    arguments: list[Code] = [["api_key=", key]]
    # The old SDK ignored the variables that send the new one to Vertex AI.
    if any(names_variable(project, name) for name in _BACKEND_VARIABLES):
        arguments.append("vertexai=False")
    arguments += [["http_options=", http]] if http else []
    if tall:
        return [fill("$genai.Client("), [["\n        ", a, ","] for a in arguments], "\n    )"]
    return [fill("$genai.Client("), joined(arguments), ")"]


def _accessor(
    project: Project, key: Code, across_runs: bool, parameters: str = "", **given: str
) -> tuple[str, Code]:
    """The source of `get_client`, and the code of its `$client`."""
    options = [f'"{name}": {value}' for name, value in given.items()]
    remark = ""
    if project.decide(needs_fresh_connections):
        remark = (
            "    # No connection is kept open, as it could not be used in another event loop.\n"
        )
        headers = f"**{given['headers']}, " if "headers" in given else ""
        options = [option for option in options if not option.startswith('"headers"')]
        options.append(f'"headers": {{{headers}"Connection": "close"}}')
    cache = _STREAMLIT_CACHE if across_runs else _CACHE
    source = f"@{cache}\ndef get_client({parameters}) -> $genai.Client:\n{remark}    return $client"
    tall = bool(options or project.decide(route_options))
    return source, construction(project, key, *options, tall=tall)


def fixed(
    project: Project, key: Code, home: ast.AST | None, after: ast.AST | None, across_runs: bool
) -> Helper:
    source, client = _accessor(project, key, across_runs)
    return helper(source, home=home, after=after, native=True, client=client)


def keyed(project: Project, across_runs: bool) -> Helper:
    """One client for each key. It stays open for the chats and streams that outlive a call."""
    source, client = _accessor(project, "api_key", across_runs, 'api_key: str = ""')
    source = source.replace("Client:\n", f"Client:\n    api_key = api_key or {_FIRST_VARIABLE}\n")
    return helper(source, native=True, client=client)


def stateful(
    project: Project, setups: list[Setup], home: ast.AST | None, across_runs: bool
) -> tuple[Helper, Code]:
    """A dict that takes the arguments of `configure`, and the client for what it holds."""
    if across_runs:  # Streamlit runs the script afresh each time, while the old key stayed set.
        settings = helper("gemini_settings = $kept()", home=home, kept=helper(_KEPT, home=home))
    else:
        settings = helper("gemini_settings: dict = {}", home=home, native=True)
    given = {name for setup in setups for name in setup.arguments.named}
    spread = [mapping for setup in setups for mapping in setup.arguments.mappings]
    for origin in (origin for mapping in spread for origin in project.origins(mapping)):
        entries = project.entries(origin) if origin.form == "dict" else {...: []}
        given |= {"client_options"} if ... in entries else set(map(str, entries))
    # Where tests check the call, it keeps arguments such as `transport`.
    ignored = (
        {"transport", "client_info"} if not any(is_replaced(s.site) for s in setups) else set()
    )
    if not spread and given - ignored <= {"api_key"}:
        return settings, [keyed(project, across_runs), "(**", settings, ")"]

    lines, key = [], '$settings.get("api_key")'
    arguments, options = {"api_key": f"{key} or {_FIRST_VARIABLE}"}, {}
    if "client_options" in given:
        lines += [
            'options = $settings.get("client_options") or {}',
            'url = options.get("api_endpoint")',
        ]
        arguments["api_key"] = f'{key} or options.get("api_key") or {_FIRST_VARIABLE}'
        arguments["url"] = 'f"https://{url}" if url and "://" not in url else url'
        options["base_url"] = "url"
    if "default_metadata" in given:
        arguments["headers"] = 'tuple($settings.get("default_metadata") or ())'
        options["headers"] = "dict(headers)"
    names, typed = ", ".join(arguments), ", ".join(f"{name}: $Any" for name in arguments)
    source, client = _accessor(project, "api_key", across_runs, typed, **options)
    build = helper(source.replace("get_client", "build_client"), native=True, client=client)
    lines += [
        *(f"{name} = {value}" for name, value in arguments.items()),
        f"return $build({names})",
    ]
    source = "def get_client() -> $genai.Client:" + "".join(f"\n    {line}" for line in lines)
    return settings, [helper(source, home=home, native=True, settings=settings, build=build), "()"]
