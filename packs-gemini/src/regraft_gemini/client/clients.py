"""Decides where the client lives, which replaces the old SDK's process-wide `configure`.

https://ai.google.dev/gemini-api/docs/migrate#client
"""

from __future__ import annotations

import ast
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from regraft.api import (
    Code,
    Edit,
    Helper,
    Project,
    SharedName,
    Site,
    ancestors,
    edit,
    function_of,
    joined,
    parent,
    statement_of,
)
from regraft_gemini.chat import chat_forms
from regraft_gemini.client import accessors, event_loops, keys
from regraft_gemini.client.client_users import (
    always_runs,
    is_in_helper,
    keyed_requests,
    leaves_its_function,
    needs_client,
)
from regraft_gemini.client.homes import choose_home
from regraft_gemini.client.keys import Setup
from regraft_gemini.client.setups import check_setup, clearing, unused
from regraft_gemini.families import made_by, method_of
from regraft_gemini.guards import is_caught_by_name
from regraft_gemini.index import remembered
from regraft_gemini.mocks import reach
from regraft_gemini.mocks.fakes import is_seam
from regraft_gemini.mocks.seams import configure_function
from regraft_gemini.names import calls
from regraft_gemini.syntax import earlier_statements, is_pure
from regraft_gemini.work import Held, Work

CLIENT = SharedName("client", fallback="gemini_client")


_Unit = tuple[list[Setup], str | None]


class Client(NamedTuple):
    code: Code
    edits: dict[Setup, list[Edit]]  # What becomes of the calls of `configure` that it stands on.
    start: tuple[Edit, ...] = ()
    accessor: Code | None = None
    per_module: bool = False


class Clients:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.users: dict[str, list[Site]] = {}
        for site in project.sites:
            if not site.held and needs_client(site):
                self.users.setdefault(site.path, []).append(site)
        self.held = {
            site.path
            for site in project.sites
            if site.held and site.op != "import" and site.makes and not calls(site, "configure")
        }
        self.patched = any(reach.is_patch(s) or reach.installed(s) for s in project.sites)
        self.sharing: dict[keys.Setups, list[str]] = {}
        for path in self.users:
            self.sharing.setdefault(keys.setups_for(project, path), []).append(path)
        self.served: dict[Setup, list[keys.Setups]] = {}
        for setups in self.sharing:
            for setup in setups:
                self.served.setdefault(setup, []).append(setups)
        kept = dict.fromkeys(keys.setups_for(project, path) for path in sorted(self.held))
        self.kept = dict.fromkeys(setup for setups in kept for setup in setups)
        self._units: dict[keys.Setups, _Unit] = {}
        self._shared: dict[str, Client] = {}
        self._chosen: dict[str, Client] = {}

    def keeps(self, setup: Setup) -> bool:
        """Held code still runs on the old SDK, and needs its key."""
        return setup in self.kept

    def of(self, path: str) -> Client:
        if path not in self._chosen:
            self._chosen[path] = self._choose(path)
        return self._chosen[path]

    def _choose(self, path: str) -> Client:
        project, users = self.project, self.users[path]
        setups = keys.setups_for(project, path)
        if not setups:
            return self._fixed(path, [], None)
        own = keys.setups_in(project, path)
        if len(own) == len(setups) and not self._relying(setups):
            _check(project, setups)
            return self._local(users, own) or self._of_module(path, own)
        if _have_one_portable_key(project, setups) and (own or not _has_seam(project, setups)):
            return self._of_module(path, own) if own else self._fixed(path, [], setups[0])
        related, home = self._unit(setups)
        if home is None:
            idle = [setup for setup in setups if setup.site.path not in self.users]
            if (
                not own
                or not all(keys.setups_in(project, other) for other in self._relying(setups))
                or keys.differ(setups)
                or any(setup.varies for setup in idle)
            ):
                raise Held("client_has_no_home", cause=setups[0].node)
            return (self._local(users, own) or self._of_module(path, own))._replace(per_module=True)
        alone = len(related) == 1 and not is_seam(related[0].site)
        if alone and related[0].is_fixed and related[0].site.path == home:
            return self._fixed(path, related, related[0], project.module(home))
        if home not in self._shared:
            self._shared[home] = self._stateful(path, related, project.module(home))
        return self._shared[home]

    def _relying(self, setups: keys.Setups) -> list[str]:
        """The files that need one of these calls, and make none of them."""
        groups = dict.fromkeys(group for setup in setups for group in self.served[setup])
        setting = {setup.site.path for setup in setups}
        return [path for group in groups for path in self.sharing[group] if path not in setting]

    def _unit(self, setups: keys.Setups) -> _Unit:
        """The calls that must agree on one client with these, and the file that can hold it."""
        if setups not in self._units:
            groups, paths = [setups], set[str]()
            seen = {setups}
            for group in groups:
                paths.update(self.sharing[group], (setup.site.path for setup in group))
                near = [other for setup in group for other in self.served[setup]]
                near += [
                    keys.setups_for(self.project, setup.site.path)
                    for setup in group
                    if setup.site.path in self.users
                ]
                groups += [other for other in dict.fromkeys(near) if other not in seen]
                seen.update(near)
            related = [s for path in sorted(paths) for s in keys.setups_in(self.project, path)]
            self._units |= dict.fromkeys(groups, (related, choose_home(self.project, paths)))
        return self._units[setups]

    def _of_module(self, path: str, own: list[Setup]) -> Client:
        users, first = self.users[path], own[0]
        simple = first.is_statement and not first.has_extras and not self.patched
        if len(own) == 1 and simple and self._is_plain(first, users):
            return Client(CLIENT, {first: [self._assign(first)]})
        spellings = {ast.dump(s.key) if s.moves_as_written and s.key else s.variable for s in own}
        if all(s.is_fixed and not is_seam(s.site) for s in own) and len(spellings) == 1:
            early = (u for u in users for s in own if self.project.runs_before(u.node, s.node))
            if len(own) > 1 or next(early, None) is None:
                return self._fixed(path, own, first)
        return self._stateful(path, own, None)

    def _is_plain(self, setup: Setup, users: list[Site]) -> bool:
        """One `configure` at the top level precedes every use, and the program needs a key."""
        statement = statement_of(setup.node)
        if function_of(statement) or setup.varies or self._outlives_the_script(users):
            return False
        if any(isinstance(above, ast.ClassDef) for above in ancestors(statement)):
            return False
        at_top = isinstance(parent(statement), ast.Module)
        for user in users:
            if not self.project.runs_before(setup.node, user.node):
                if not (at_top and function_of(user.node)):
                    return False
                if self.project.runs_before(user.node, setup.node):
                    return False
        return setup.is_sure or self._dies_without_key(statement, users)

    def _dies_without_key(self, statement: ast.stmt, users: list[Site]) -> bool:
        if is_caught_by_name(self.project, statement, "ValueError"):
            return False
        return any(
            chat_forms.follows_at_once(statement, site.node) for site in keyed_requests(users)
        )

    def _outlives_the_script(self, users: list[Site]) -> bool:
        """Streamlit drops a script's globals after each run, but not a chat that it has stored."""
        starts = [site for site in users if method_of(site) == "start_chat"]
        stored = (use for s in starts for use in made_by(s).uses if use.op == "store")
        return accessors.uses_streamlit(self.project, users[0].node) and any(
            use.member in ("attribute", "item", "return") for use in stored
        )

    def _local(self, users: list[Site], own: list[Setup]) -> Client | None:
        """Every function sets the key, and has finished with the client when it returns."""
        served: dict[Setup, list[Site]] = {setup: [] for setup in own}
        for user in users:
            before = list(earlier_statements(user.node))
            setup = next((s for s in own if statement_of(s.node) in before), None)
            if setup is None or is_in_helper(user) or leaves_its_function(user):
                return None
            served[setup].append(user)
        functions = [function_of(setup.node) for setup in own]
        if self.patched or None in functions or len(set(functions)) < len(own):
            return None
        for setup, sites in served.items():
            statement = statement_of(setup.node)
            if setup.has_extras or not setup.is_statement or not sites:
                return None
            if not setup.is_sure and not self._dies_without_key(statement, sites):
                return None
        return Client(CLIENT, {setup: [self._assign(setup)] for setup in own})

    def _assign(self, setup: Setup) -> Edit:
        key = accessors.key_code(setup, as_written=True)
        new = [CLIENT, " = ", accessors.construction(self.project, key)]
        return self._in_place_of(setup, new)

    def _in_place_of(self, setup: Setup, new: Code) -> Edit:
        if not self.keeps(setup):
            return edit.replace(statement_of(setup.node), new)
        if not is_pure(self.project, setup.key or ast.Constant(None)):
            raise Held("argument_not_movable", "held code needs this key too", cause=setup.key)
        return edit.insert_after(setup.node, new)

    def _fixed(
        self, path: str, own: list[Setup], setup: Setup | None, home: ast.AST | None = None
    ) -> Client:
        project, users = self.project, self.users[path]
        key = accessors.key_code(setup, as_written=bool(own and own[0].moves_as_written))
        if setup is None and not self.patched and not self._outlives_the_script(users):
            first = next((u for u in keyed_requests(users) if always_runs(u)), None)
            if first is not None and first is users[0]:
                new = [CLIENT, " = ", accessors.construction(project, key)]
                return Client(CLIENT, {}, (edit.insert_before(first.node, new),))
        top = [s for s in own if function_of(s.node) is None and not self.keeps(s)]
        in_place = top and isinstance(parent(statement_of(top[0].node)), ast.Module)
        accessor = accessors.fixed(
            project,
            users[0].node,
            key,
            home=home,
            after=top[0].node if in_place else None,
            across_runs=self._outlives_the_script(users),
        )
        return Client([accessor, "()"], {s: self._removal(s) for s in own}, accessor=accessor)

    def _removal(self, setup: Setup) -> list[Edit]:
        return [] if self.keeps(setup) else unused(setup)

    def _stateful(self, path: str, setups: list[Setup], home: ast.AST | None) -> Client:
        users = self.users[path]
        across_runs = accessors.uses_streamlit(self.project, home or users[0].node) and (
            self._outlives_the_script(users)
            or not all(any(self.project.runs_before(s.node, u.node) for s in setups) for u in users)
        )
        settings, accessor = accessors.stateful(
            self.project, users[0].node, setups, home, across_runs
        )
        used = dict.fromkeys(name for setup in setups for name in setup.arguments.named)
        mocked = any(is_seam(setup.site) for setup in setups)
        edits = {s: self._update(s, settings, used, mocked, len(setups) > 1) for s in setups}
        return Client([accessor, "()"], edits, accessor=accessor)

    def _update(
        self, setup: Setup, settings: Helper, used: Iterable[str], mocked: bool, again: bool
    ) -> list[Edit]:
        """Each `configure` started afresh, so a setting that it leaves out is cleared."""
        named, call = setup.arguments.named, setup.node
        assert setup.site.receiver is not None
        if mocked and not self.keeps(setup):
            return [
                edit.replace(setup.site.receiver, configure_function(self.project, call, settings))
            ]
        dropped = ("transport", "client_info")
        missing = (
            [] if setup.arguments.mappings else [n for n in used if n not in (*named, *dropped)]
        )
        if self.keeps(setup):
            given: list[Code] = [[f"{n}=", v] for n, v in named.items() if n not in dropped]
            given += [["**", mapping] for mapping in setup.arguments.mappings]
            given += [f"{name}=None" for name in missing]
            return [self._in_place_of(setup, [settings, ".update(", joined(given), ")"])]
        return [
            edit.replace(setup.site.receiver, settings, ".update"),
            *(edit.remove_item(named[name]) for name in dropped if name in named),
            *(edit.add_item(call, f"{name}=None") for name in missing),
            *clearing(setup, settings, again),
        ]


@remembered
def _check(_: Project, setups: keys.Setups) -> None:
    for setup in setups:
        check_setup(setup)


@remembered
def _have_one_portable_key(project: Project, setups: keys.Setups) -> bool:
    _check(project, setups)
    keys_ = {setup.portable if setup.is_fixed else None for setup in setups}
    return len(keys_) == 1 and None not in keys_


@remembered
def _has_seam(_: Project, setups: keys.Setups) -> bool:
    return any(is_seam(setup.site) for setup in setups)


def client(work: Work) -> Code:
    """The client for the requests of this site's file."""
    if is_caught_by_name(work.project, work.site.node, "DefaultCredentialsError"):
        raise Held(
            "handler_unsupported", "a missing key now raises ValueError, as the client is built"
        )
    chosen = work.project.decide(Clients).of(work.site.path)
    # A call of `configure` that held code still needs has no edits of its own.
    kept = work.project.decide(Clients).kept
    work.add(*chosen.start, *(change for s in kept for change in chosen.edits.get(s, ())))
    if chosen.per_module:
        work.warn("key_per_module")
    if chosen.accessor and work.project.decide(event_loops.needs_fresh_connections):
        work.release = event_loops.RELEASE
    return chosen.code


def rewrite_configure(work: Work) -> None:
    project = work.project
    setup = keys.setup_at(project, work.site)
    clients = project.decide(Clients)
    if setup in clients.served or clients.keeps(setup):
        check_setup(setup)
    if clients.keeps(setup):
        raise Held("still_in_use")
    own = [work.site.path] if work.site.path in clients.users else []
    for path in chain(own, *(clients.sharing[group] for group in clients.served.get(setup, ()))):
        if setup in clients.of(path).edits:
            work.add(*clients.of(path).edits[setup])
            return
    if is_seam(work.site):
        raise Held("mock_unsupported", "a test checks this call, and no request is seen to need it")
    work.add(*unused(setup))
