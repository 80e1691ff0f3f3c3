"""Packs are written against `regraft.api`, so whatever it has must stay.

After adding to it, run `python -m tests.engine.test_public_api`. The diff should only add.
"""

import inspect
import re
from pathlib import Path

from regraft import api
from regraft.api import hooks
from tests.engine.toy import ask, block

SNAPSHOT = Path(__file__).parent / "fixtures" / "api.txt"
DOCS = Path(__file__).parents[2] / "docs"


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return ", ".join(str(p.replace(annotation=p.empty)) for p in parameters if p.name != "self")


def surface():
    (project,) = ask(
        block("""
            import oldlib
            oldlib.mark()
            """),
        lambda project: project,
    )
    site = project.sites[0]
    instances = {"Project": project, "Site": site, "Group": site.group}
    named = {name: getattr(api, name) for name in api.__all__}
    named |= {f"edit.{name}": getattr(api.edit, name) for name in api.edit.__all__}
    named |= {f"order.{name}": getattr(api.order, name) for name in api.order.__all__}
    named |= {f"hook {n}": getattr(hooks, n) for n in ("match", "bind", "rewrite_call", "manifest")}
    for name, value in sorted(named.items()):
        if inspect.isfunction(value):
            yield f"{name}({signature(value)})"
        elif not inspect.isclass(value) or name == "Edit":
            yield name
        else:
            yield name if name in instances else f"{name}({signature(value)})"
            own = {*vars(value), *vars(instances.get(name, value))}
            own -= set(getattr(value, "_fields", ()))
            for member in sorted(m for m in own if not m.startswith("_")):
                found = getattr(value, member, None)
                call = f"({signature(found)})" if inspect.isfunction(found) else ""
                yield f"{name}.{member}{call}"


def text():
    return re.sub(r"<[^>]*object at 0x\w+>", "...", "\n".join(surface())) + "\n"


def test_the_public_api_is_the_snapshot():
    assert text() == SNAPSHOT.read_text()


def test_the_docs_name_everything_public():
    manual = "\n".join(page.read_text() for page in DOCS.glob("*.md"))
    names = {line.partition("(")[0].rpartition(".")[2].split()[-1] for line in surface()}
    assert sorted(name for name in names if not re.search(rf"\b{name}\b", manual)) == []


if __name__ == "__main__":
    SNAPSHOT.write_text(text())
