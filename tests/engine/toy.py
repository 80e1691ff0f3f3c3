"""A made-up library and its pack, so that the engine is tested apart from any real one."""

from textwrap import dedent

import yaml

from regraft.api import Refusal, Rewrite, hookimpl
from regraft.packs.pack import Pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

SPEC = """
api: 1
id: toy
title: oldlib to newlib
old: {distribution: oldlib, modules: [oldlib]}
new: {distribution: newlib, releases: [{version: "2.0"}]}
holds:
  gone: {meaning: It is gone., status: unsupported}
kinds:
  book: {classes: [oldlib.OldBook]}
  leaf: {}
  error: {classes: [oldlib.OldError]}
  ask: {}
rules:
  - name: all
    summary: Everything.
    source: https://example.invalid
    modules: {oldlib: newlib}
    symbols:
      oldlib.OldBook: newlib.Book
      oldlib.OldError: newlib.Error
      oldlib.vanish: {refuse: gone}
    members:
      book:
        getLeaf: {to: leaf, returns: leaf, distinctive: true, gives: ask}
        burn: {refuse: gone}
      leaf: {getText: text}
      error: {oldCode: code}
"""


def block(text):
    """Source that is written indented, from the line after its opening quotes."""
    return dedent(text).removeprefix("\n")


def toy(plugin=None, **changes):
    return Pack({**yaml.safe_load(SPEC), **changes}, plugin=plugin)


def plan(files, pack=None, settings=None, **options):
    files = {"app.py": files} if isinstance(files, (str, bytes)) else files
    raw = {
        p: t if isinstance(t, bytes) else dedent(t).lstrip("\n").encode() for p, t in files.items()
    }
    return plan_files(raw, [pack or toy()], settings or Settings(), **options)


def outputs(result):
    return {change.path: change.after.decode() for change in result.changes}


def holds(result):
    return [(f.path, f.line, f.reason) for f in result.findings if f.held]


def migrated(files, pack=None, **options):
    """The changed files of a plan that must hold nothing."""
    result = plan(files, pack, **options)
    held = [(f.line, f.symbol, f.reason, f.message) for f in result.findings if f.held]
    assert not held, held
    return outputs(result)


def on_mark(rule):
    """A pack whose rule gets each call of `oldlib.mark`, and must rewrite it."""

    class Hooks:
        @hookimpl
        def rewrite_call(self, site):
            if site.symbol == "oldlib.mark" and site.op == "call":
                answer = rule(site)
                return answer if hasattr(answer, "rule") else Rewrite(answer)
            return None

    return toy(Hooks())


def ask(files, question):
    """What `question(project, *arguments)` says at each call of `oldlib.mark`."""
    answers = {}

    def rule(site):
        answers[site.node] = question(site.project, *site.node.args)
        return Refusal("gone")

    result = plan(files, on_mark(rule))
    assert [f.message for f in result.findings if f.reason == "internal_error"] == []
    return list(answers.values())
