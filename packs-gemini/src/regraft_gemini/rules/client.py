"""`configure` set a key for the whole process. The new SDK has a client, which needs a home.

https://ai.google.dev/gemini-api/docs/migrate#client
"""

from __future__ import annotations

import ast
from collections.abc import Sequence

from regraft.api import (
    Clients,
    Code,
    Helper,
    Hold,
    Project,
    Setup,
    Site,
    Value,
    code,
    joined,
    method_of,
    names_variable,
    rule,
    string_keys,
    text_of,
)
from regraft_gemini.names import (
    CONSTRUCTORS,
    FUNCTIONS,
    LATER_RELEASE,
    MODEL_METHODS,
    SENDS,
    calls,
    old,
    owner_of,
)
from regraft_gemini.rules import chat_forms, errors, forms, mocking
from regraft_gemini.rules.asked import is_async, is_deferred, is_named_cache, is_streamed
from regraft_gemini.rules.keys import GeminiKeys, keys_of
from regraft_gemini.rules.writing import helper

_RETRY = 'RETRY_503 = {"attempts": 3, "http_status_codes": [503]}  # When Gemini is overloaded.'
_HTTP = 'GEMINI_HTTP = {"api_version": "v1beta", "retry_options": $retry}  # As the old SDK.'
_BACKEND_VARIABLES = ("GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE")
_LAZY = ("pending", "chat", "model_infos", "files", "caches")
_EXTRAS = ("client_options", "default_metadata")


class GeminiClients(Clients):
    keys = GeminiKeys
    name = "gemini"
    new_class = "${google.genai}.Client"

    def needs_client(self, site: Site) -> bool:
        if site.op != "call":
            is_inner = site.kind == "model" and site.member in ("_client", "_async_client")
            return is_inner or is_deferred(site) or (site.op, site.makes) == ("subclass", "model")
        if calls(site, *CONSTRUCTORS):
            return is_named_cache(site) or forms.form(Value.made_by(site)) == "object"
        if site.symbol:
            return calls(site, *FUNCTIONS)
        if owner_of(site) != "model" or method_of(site) not in MODEL_METHODS:
            return site.kind in ("file", "cache") and site.member != "to_dict"
        if forms.is_idle_chat(site) or forms.is_silent_chat(site):
            return False
        native_chat = method_of(site) == "start_chat" and chat_forms.starts_natively(site)
        return native_chat or forms.form(Value.used_at(site)) != "object"

    def is_in_helper(self, user: Site) -> bool:
        if user.makes == "model":
            return forms.form(Value.made_by(user)) == "object"
        starts_a_chat = method_of(user) == "start_chat"
        if starts_a_chat and chat_forms.starts_late(user):
            return True
        return is_deferred(user) or (starts_a_chat and not chat_forms.starts_natively(user))

    def sent_later(self, user: Site) -> list[Site] | None:
        if method_of(user) == "start_chat":
            return Value.made_by(user).calls(*SENDS)
        return [] if user.makes == "model" else None

    def later_uses(self, user: Site) -> list[Site]:
        streams = filter(is_streamed, [user, *(self.sent_later(user) or ())])
        uses = [use for stream in streams for use in Value.result_of(stream).uses]
        return uses + Value.made_by(user).uses if (user.makes or "").startswith(_LAZY) else uses

    def check(self, setup: Setup) -> None:
        given = _arguments_of(setup)
        if "credentials" in given:
            raise Hold("credentials_unsupported", cause=setup.node)
        if setup.arguments.extra or setup.site.via:
            raise Hold("arguments_not_static", cause=setup.node)
        for name in given - {"api_key", *GeminiKeys.ignored, *_EXTRAS, ...}:
            raise Hold("unsupported_argument", f"`{name}` has no counterpart", cause=setup.node)
        options = setup.arguments.get("client_options")
        for origin in self.project.origins(options) if options else ():
            others = (string_keys(origin.node) or {}).keys() - {"api_endpoint", "api_key"}
            if others or origin.form == "foreign":
                message = "of `client_options`, only a dict's endpoint and key carry over"
                raise Hold("unsupported_argument", message, cause=setup.node)

    def options(self, setup: Setup) -> list[Code] | None:
        found: list[Code] = []
        if given := setup.arguments.get("client_options"):
            fields = string_keys(given) or {}
            if len(fields) != 1 or (url := text_of(fields.get("api_endpoint"))) is None:
                return None
            written = fields["api_endpoint"] if "://" in url else f'"https://{url}"'
            found.append(['"base_url": ', written])
        if headers := setup.arguments.get("default_metadata"):
            if not isinstance(headers, (ast.List, ast.Tuple)):
                return None
            found.append(['"headers": dict(', headers, ")"])
        return None if setup.arguments.mappings else found

    def build(self, key: Code, options: Sequence[Code] = (), kept: bool = False) -> Code:
        project = self.project
        if kept and not self.can_be_kept() and not options:
            options = [_CLOSING.format("")]
        extra = [*options, *project.decide(_route)]
        http: Code | None = None
        if project.options["keep_http_defaults"]:
            retry = Helper("RETRY_503", _RETRY, native=True)
            http = Helper("GEMINI_HTTP", code(_HTTP, retry=retry), native=True)
        if extra:
            http = ["{", joined([["**", http], *extra] if http else extra), "}"]
        arguments: list[Code] = [["api_key=", key]]
        # The old SDK ignored the variables that send the new one to Vertex AI.
        if any(names_variable(project, name) for name in _BACKEND_VARIABLES):
            arguments.append("vertexai=False")
        if http and kept and not self.can_be_kept():
            arguments.append([_WHY_CLOSING, "http_options=", http])
            lines = [["\n        ", argument, ","] for argument in arguments]
            return [code(self.new_class), "(", lines, "\n    )"]
        arguments += [["http_options=", http]] if http else []
        return [code(self.new_class), "(", joined(arguments), ")"]

    def from_settings(self, setups: list[Setup], settings: Helper, cache: Code) -> Code | None:
        # Where tests check the call, it keeps arguments such as `transport`.
        ignored = () if any(map(self.is_replaced, setups)) else GeminiKeys.ignored
        given = set().union(*map(_arguments_of, setups)).difference(ignored)
        if given <= {"api_key"} and not any(setup.arguments.mappings for setup in setups):
            return None
        headers = '"headers": dict(headers)'
        headers = headers if self.can_be_kept() else _CLOSING.format("**dict(headers), ")
        new = self.build("api_key", ['"base_url": url', headers], kept=True)
        values = {"settings": settings, "cached": cache, "new_client": new}
        accessor = helper("client.get_client", native=True, home=settings.home, **values)
        return [accessor, "()"]

    def must_wait(self) -> bool:
        """Tests, and the variables for certificates and proxies, can be set up after the key."""
        return any(map(self.project.decide, (mocking.ways_patched, _route)))

    def is_asynchronous(self) -> bool:
        return self.project.decide(_is_asynchronous)

    def is_replaced(self, setup: Setup) -> bool:
        return mocking.is_replaced(setup.site)

    def setter(self, settings: Helper) -> Code:
        name = mocking.own_name(self.project, "configure")
        if all(_arguments_of(setup) == {"api_key"} for setup in keys_of(self.project).setups):
            return Helper(name, code(_SETTER, name=name, settings=settings), settings.home)
        function = helper("client.configure_gemini", called=name, settings=settings)
        return function._replace(home=settings.home)


_SETTER = "$name = $settings.update  # Tests replace this name."
_CLOSING = '"headers": {{{}"Connection": "close"}}'
_WHY_CLOSING = "# No connection is kept open, as another event loop could not use it.\n        "


@rule("client", call=old("configure"))
def configure(site: Site) -> None:
    site.project.decide(GeminiClients).rewrite_setup(site)


def client(site: Site) -> Code:
    """The client for the requests of this site's file."""
    project = site.project
    errors.check_transport(site)
    if project.decide(_uses_default_credentials):
        message = "the program sets no key, and signs in with GOOGLE_APPLICATION_CREDENTIALS"
        raise Hold("credentials_unsupported", message)
    clients = project.decide(GeminiClients)
    site.warn("http_defaults_differ")
    chosen = clients.for_request(site)
    # Before it, an aiohttp session stays with its first event loop, and errors cannot be unpickled.
    meets_many_loops = clients.is_kept(site.path) and not clients.can_be_kept()
    if meets_many_loops or project.decide(errors.uses_a_pool):
        site.needs_release(LATER_RELEASE)
    return chosen


def models_of(site: Site) -> Code:
    return [client(site), ".aio" * is_async(site), ".models"]


def _arguments_of(setup: Setup) -> set[object]:
    project, mappings = setup.project, setup.arguments.mappings
    dicts = (origin for mapping in mappings for origin in project.origins(mapping))
    return {*setup.arguments.named, *(key for found in dicts for key in project.entries(found))}


def _uses_default_credentials(project: Project) -> bool:
    setups = keys_of(project).setups
    if any(s.key or s.arguments.mappings or s.arguments.named.keys() & _EXTRAS for s in setups):
        return False
    has_a_key = (names_variable(project, name) for name in GeminiKeys.variables)
    return names_variable(project, "GOOGLE_APPLICATION_CREDENTIALS") and not any(has_a_key)


def _is_asynchronous(project: Project) -> bool:
    return any((site.makes or "").startswith("pending") for site in project.sites)


def _route(project: Project) -> list[Code]:
    """The certificates and the proxy that the old transport took from the environment."""
    rest = project.decide(errors.uses_rest)
    bundles = (*("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE") * rest, "GRPC_DEFAULT_SSL_ROOTS_FILE_PATH")
    given = []
    if named := [name for name in bundles if names_variable(project, name)]:
        path = " or ".join(f'${{os}}.getenv("{name}")' for name in named)
        given.append(f'"verify": ${{ssl}}.create_default_context(cafile={path})')
    if not rest and names_variable(project, "grpc_proxy"):
        given.append('"proxy": ${os}.getenv("grpc_proxy")')
    arguments = f"{{{', '.join(given)}}}"
    options = [f'"client_args": {arguments}']
    if project.decide(_is_asynchronous):
        options.append(f'"async_client_args": {arguments.replace("verify", "ssl")}')
    return list(map(code, options)) if given else []
