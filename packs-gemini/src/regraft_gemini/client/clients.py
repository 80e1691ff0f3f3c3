"""Decides where the client lives, which replaces the old SDK's process-wide `configure`.

https://ai.google.dev/gemini-api/docs/migrate#client
"""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, partial
from itertools import chain
from typing import NamedTuple

from regraft.api import (
    Code,
    Edit,
    Helper,
    Programs,
    Project,
    SharedName,
    Site,
    Value,
    edit,
    function_of,
    is_pure,
    is_rerun,
    joined,
    keeps_its_value,
    method_of,
    names_variable,
    parent,
    remembered,
    statement_of,
)
from regraft_gemini import mocking
from regraft_gemini.client import accessors, event_loops, keys, placement
from regraft_gemini.client.client_users import (
    always_runs,
    is_in_helper,
    keyed_requests,
    leaves_its_function,
    needs_client,
)
from regraft_gemini.client.keys import Setup
from regraft_gemini.client.setups import check_setup, clearing, unused
from regraft_gemini.failures import statuses
from regraft_gemini.guards import is_caught_by_name
from regraft_gemini.mocking import is_replaced
from regraft_gemini.mocks.seams import configure_function
from regraft_gemini.names import calls
from regraft_gemini.work import Held, Work

CLIENT = SharedName("client", fallback="gemini_client")
KEY = ("self.", SharedName("gemini_key", attribute=True))
ATTRIBUTE = ("self.", CLIENT._replace(attribute=True))


_Unit = tuple[list[Setup], str | None]


class Client(NamedTuple):
    code: Code
    edits: dict[Setup, list[Edit]]  # What becomes of the calls of `configure` that it stands on.
    start: tuple[Edit, ...] = ()
    is_kept: bool = False  # It lasts as long as the process.
    own_key: bool = False  # It no longer follows a key that other code sets.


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
        # Tests, and the variables for certificates, are set up after the program's own start.
        patched = bool(project.decide(mocking.ways_patched))
        self.must_wait = patched or bool(project.decide(accessors.route_options))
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
        self._alone: dict[keys.Setups, dict[str, Client]] = {}
        self._reliant: dict[keys.Setups, list[str]] = {}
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
        project = self.project
        setups = keys.setups_for(project, path)
        own = keys.setups_in(project, path)
        _check(project, setups)
        if self._shares_its_key(path):
            return self._fixed(path, own, setups[0] if setups else None, portable=True)
        if not setups:
            return self._fixed(path, [], None)
        if alone := self._self_served(setups):
            return alone[path]
        if len(own) == len(setups) and not self._relying(setups):
            return self._of_module(path, own)
        if _one_portable_key(project, setups) and (own or not _has_seam(project, setups)):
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
            return (self._local(path) or self._of_module(path, own))._replace(own_key=True)
        single = len(related) == 1 and not is_replaced(related[0].site)
        if single and related[0].is_fixed and related[0].site.path == home:
            return self._fixed(path, related, related[0], project.module(home))
        if home not in self._shared:
            self._shared[home] = self._stateful(path, related, project.module(home))
        return self._shared[home]

    def _portable_key(self, path: str) -> str | None:
        setups = keys.setups_for(self.project, path)
        if not setups:
            return "unset"
        return None if _has_seam(self.project, setups) else _one_portable_key(self.project, setups)

    @cached_property
    def _files_with_key(self) -> Counter[tuple[str, str | None]]:
        programs = self.project.decide(Programs).of
        return Counter((p, self._portable_key(path)) for path in self.users for p in programs(path))

    def _shares_its_key(self, path: str) -> bool:
        """Whether another module of the same program reads the same key: one client serves both."""
        key, programs = self._portable_key(path), self.project.decide(Programs).of(path)
        return key is not None and any(self._files_with_key[p, key] > 1 for p in programs)

    def _self_served(self, setups: keys.Setups) -> dict[str, Client]:
        """A client for each file, if none of those that share a process needs another's key."""
        if setups not in self._alone:
            found: dict[str, Client] = {}
            for path in self._files_near(setups):
                if (chosen := self._local(path) or self._of_object(path)) is None:
                    found = {}
                    break
                found[path] = chosen
            self._alone[setups] = found
        return self._alone[setups]

    def _relying(self, setups: keys.Setups) -> list[str]:
        """The files that need one of these calls, and make none of them."""
        if setups not in self._reliant:
            setting = {setup.site.path for setup in setups}
            self._reliant[setups] = [p for p in self._files_near(setups) if p not in setting]
        return self._reliant[setups]

    def _files_near(self, setups: keys.Setups) -> list[str]:
        """The files whose requests can run under one of these calls."""
        groups = dict.fromkeys(group for setup in setups for group in self.served[setup])
        return [path for group in groups for path in self.sharing[group]]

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
            self._units |= dict.fromkeys(
                groups, (related, self.project.decide(Programs).home(paths))
            )
        return self._units[setups]

    def _of_module(self, path: str, own: list[Setup]) -> Client:
        users, first = self.users[path], own[0]
        if len(own) == 1 and self._can_assign(first) and self._precedes(first, users):
            if function_of(first.node) is None and not first.varies:
                return Client(CLIENT, {first: [self._assign(first, CLIENT)]})
            lasting = (is_in_helper(user) or leaves_its_function(user) for user in users)
            if function_of(first.node) and not first.is_fixed and not any(lasting):
                return Client(
                    CLIENT, {first: [self._assign(first, ["global ", CLIENT, "\n", CLIENT])]}
                )
        if self._have_one_key(own):
            if not keys.is_set_late(self.project, path):
                return self._fixed(path, own, first)
            # Streamlit's first run found no key up there. Every later one found this.
            if first.portable and is_rerun(first.node):
                return self._fixed(path, own, first, portable=True)
        return self._stateful(path, own, None)

    def _can_assign(self, setup: Setup) -> bool:
        return setup.is_statement and setup.options is not None and not self.must_wait

    def _have_one_key(self, own: list[Setup]) -> bool:
        spellings = {ast.dump(s.key) if s.moves_as_written and s.key else s.variable for s in own}
        return len(spellings) == 1 and all(s.is_fixed and not is_replaced(s.site) for s in own)

    def _precedes(self, setup: Setup, users: list[Site]) -> bool:
        """Whether one `configure` comes before every use, in a program that needs a key."""
        statement = statement_of(setup.node)
        if self._outlives_the_script(users) or isinstance(parent(statement), ast.ClassDef):
            return False
        if not placement.needs_its_key(setup, users):
            return False
        if isinstance(parent(statement), ast.Module):
            return not keys.is_set_late(self.project, setup.site.path)
        return all(self.project.runs_before(setup.node, user.node) for user in users)

    def _outlives_the_script(self, users: list[Site]) -> bool:
        """Streamlit drops a script's globals after each run, but not a chat that it has stored."""
        starts = [site for site in users if method_of(site) == "start_chat"]
        stored = (use for s in starts for use in Value.made_by(s).uses if use.op == "store")
        return is_rerun(users[0].node) and any(
            use.member in ("attribute", "item", "return") for use in stored
        )

    def _local(self, path: str) -> Client | None:
        """Every function sets the key before its requests, so each can have its own client."""
        project, users, own = self.project, self.users[path], keys.setups_in(self.project, path)
        if not own or not all(map(self._can_assign, own)):
            return None
        often = len(own) > 1 or isinstance(function_of(own[0].node), ast.AsyncFunctionDef)
        one_loop = not project.decide(event_loops.needs_fresh_connections)
        if (often or any(map(leaves_its_function, users))) and one_loop and self._have_one_key(own):
            return None
        edits: dict[Setup, list[Edit]] = {}
        for setup, sites in placement.by_own_setup(project, users, own).items():
            lasting = any(map(leaves_its_function, sites))
            if lasting and setup.options:
                return None
            new = self._built(setup)
            if lasting:
                across_runs = is_rerun(setup.node)
                new = [accessors.keyed(project, across_runs), "(", setup.key or "", ")"]
            if not sites:
                edits[setup] = self._removal(setup)
            elif placement.needs_its_key(setup, sites):
                edits[setup] = [self._in_place_of(setup, [CLIENT, " = ", new])]
            elif (places := placement.first_requests(sites)) and self._can_wait(setup, places[-1]):
                built = (edit.insert_before(place, CLIENT, " = ", new) for place in places)
                edits[setup] = [*self._removal(setup), *built]
            else:
                return None
        kept = any(map(leaves_its_function, users))
        return Client(CLIENT, edits, is_kept=kept) if edits else None

    def _can_wait(self, setup: Setup, until: ast.AST) -> bool:
        given = setup.arguments.named.values()
        return not setup.may_fail and all(
            keeps_its_value(self.project, node, until) for node in given
        )

    def _of_object(self, path: str) -> Client | None:
        project, own = self.project, keys.setups_in(self.project, path)
        if len(own) != 1 or not self._can_assign(own[0]) or keys.key_changes(project, path):
            return None
        setups = keys.setups_for(project, path)
        if not _are_all_in_constructors(project, setups):
            return None
        setup, users = own[0], self.users[path]
        if not placement.belongs_to_an_object(setup, users) or setup.key is None:
            return None
        if setup.is_sure and placement.can_hold_a_client(setup, users):
            edits = [self._assign(setup, ATTRIBUTE)]
            return Client(ATTRIBUTE, {setup: edits}, own_key=not setup.is_fixed)
        if setup.options or setup.is_fixed:
            return None
        key = placement.key_attribute(setup)
        edits = self._removal(setup) if key else [self._in_place_of(setup, [KEY, " = ", setup.key])]
        code = [accessors.keyed(project, is_rerun(setup.node)), "(", key or KEY, ")"]
        return Client(code, {setup: edits}, is_kept=True, own_key=True)

    def _built(self, setup: Setup) -> Code:
        key = accessors.key_code(setup, as_written=True)
        return accessors.construction(self.project, key, *setup.options or ())

    def _assign(self, setup: Setup, target: Code) -> Edit:
        return self._in_place_of(setup, [target, " = ", self._built(setup)])

    def _in_place_of(self, setup: Setup, new: Code) -> Edit:
        if not self.keeps(setup):
            return edit.replace(statement_of(setup.node), new)
        if not is_pure(self.project, setup.key or ast.Constant(None)):
            raise Held("argument_not_movable", "held code needs this key too", cause=setup.key)
        return edit.insert_after(setup.node, new)

    def _fixed(
        self,
        path: str,
        own: list[Setup],
        setup: Setup | None,
        home: ast.AST | None = None,
        portable: bool = False,
    ) -> Client:
        """The key is the same at any time, so the client can be built when it is first needed."""
        project, users = self.project, self.users[path]
        as_written = bool(own) and own[0].moves_as_written and not portable
        key, removals = accessors.key_code(setup, as_written), {s: self._removal(s) for s in own}
        across_runs = self._outlives_the_script(users)
        if not (portable or home or self.must_wait or across_runs):
            first = next((user for user in keyed_requests(users) if always_runs(user)), None)
            place = first.node if first and first is users[0] else placement.only_request(users)
            if place is not None and not (as_written and _is_shadowed(own[0], place)):
                new = edit.insert_before(place, CLIENT, " = ", accessors.construction(project, key))
                return Client(CLIENT, removals, (new,))
        top = [s for s in own if function_of(s.node) is None and not self.keeps(s)]
        in_place = (
            not portable and top and isinstance(parent(statement_of(top[0].node)), ast.Module)
        )
        after = top[0].node if in_place else None
        accessor = accessors.fixed(project, key, home, after, across_runs)
        return Client([accessor, "()"], removals, is_kept=True)

    def _removal(self, setup: Setup) -> list[Edit]:
        return [] if self.keeps(setup) else unused(setup)

    def _stateful(self, path: str, setups: list[Setup], home: ast.AST | None) -> Client:
        users = self.users[path]
        across_runs = is_rerun(home or users[0].node) and (
            self._outlives_the_script(users)
            or not all(any(self.project.runs_before(s.node, u.node) for s in setups) for u in users)
        )
        settings, code = accessors.stateful(self.project, setups, home, across_runs)
        used = dict.fromkeys(name for setup in setups for name in setup.arguments.named)
        mocked = any(is_replaced(setup.site) for setup in setups)
        edits = {s: self._update(s, settings, used, mocked, len(setups) > 1) for s in setups}
        return Client(code, edits, is_kept=True)

    def _update(
        self, setup: Setup, settings: Helper, used: Iterable[str], mocked: bool, again: bool
    ) -> list[Edit]:
        """Each `configure` started afresh, so a setting that it leaves out is cleared."""
        named, call = setup.arguments.named, setup.node
        assert setup.site.receiver is not None
        if mocked and not self.keeps(setup):
            return [edit.replace(setup.site.receiver, configure_function(self.project, settings))]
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


def _is_shadowed(setup: Setup, place: ast.AST) -> bool:
    """Whether a name in the key means something else in the function around `place`."""
    function, names = function_of(place), ast.walk(setup.key or ast.Pass())
    bound = (
        getattr(node, "arg", None) or getattr(node, "id", None)
        for node in ast.walk(function or ast.Pass())
        if isinstance(node, ast.arg) or isinstance(getattr(node, "ctx", None), ast.Store)
    )
    return not {name.id for name in names if isinstance(name, ast.Name)}.isdisjoint(bound)


@remembered
def _one_portable_key(_: Project, setups: keys.Setups) -> str | None:
    found = {setup.portable if setup.is_fixed else None for setup in setups}
    return found.pop() if len(found) == 1 else None


@remembered
def _are_all_in_constructors(_: Project, setups: keys.Setups) -> bool:
    return all(getattr(function_of(setup.node), "name", "") == "__init__" for setup in setups)


@remembered
def _has_seam(_: Project, setups: keys.Setups) -> bool:
    return any(is_replaced(setup.site) for setup in setups)


def _uses_default_credentials(project: Project) -> bool:
    if any(setup.key or setup.has_extras for setup in project.decide(keys.all_setups)):
        return False
    named = partial(names_variable, project)
    return named("GOOGLE_APPLICATION_CREDENTIALS") and not any(map(named, keys.KEY_VARIABLES))


def client(work: Work) -> Code:
    """The client for the requests of this site's file."""
    if is_caught_by_name(work.project, work.site.node, "DefaultCredentialsError"):
        raise Held(
            "handler_unsupported", "a missing key now raises ValueError, as the client is built"
        )
    if work.project.decide(_uses_default_credentials):
        message = "the program sets no key, and signs in with GOOGLE_APPLICATION_CREDENTIALS"
        raise Held("credentials_unsupported", message)
    work.warn("http_defaults_differ")
    chosen = work.project.decide(Clients).of(work.site.path)
    # A call of `configure` that held code still needs has no edits of its own.
    kept = work.project.decide(Clients).kept
    work.add(*chosen.start, *(change for s in kept for change in chosen.edits.get(s, ())))
    if chosen.own_key:
        work.warn("key_per_module")
    if chosen.is_kept and work.project.decide(event_loops.needs_fresh_connections):
        work.release = event_loops.RELEASE
    if work.project.decide(statuses.uses_a_pool):
        work.release = statuses.PICKLING_RELEASE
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
    if is_replaced(work.site):
        raise Held("mock_unsupported", "a test checks this call, and no request is seen to need it")
    work.add(*unused(setup))
