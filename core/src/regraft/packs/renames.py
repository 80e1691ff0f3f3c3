"""The edits that give a symbol or a member its new name, however it is spelt."""

from __future__ import annotations

import ast
import re

from regraft.api import Edit, Import, Rewrite, Site, declared_name, edit, is_importable
from regraft.packs.rules import RuleAction, Rules


def rename_symbol(site: Site, rules: Rules) -> list[Edit] | None:
    """None where the name cannot be changed at this site."""
    assert site.symbol is not None
    new = _target(site.symbol, rules)
    node = site.receiver if site.op == "call" else site.node
    if new is None or node is None:
        return None
    if site.op == "import":
        return [edit.move_import(node, new)] if new != site.symbol else []
    if site.op == "string":
        return _in_string(site, new, rules)
    others = (base for base in getattr(site.parent, "bases", ()) if base is not node)
    if new != site.symbol and new in map(site.project.name, others):
        return [edit.remove_item(node)]  # A class cannot have one base twice.
    if site.via:
        return []  # Renamed where it is read and handed over.
    if site.op == "write" and site.imports and site.imports[0].path != site.path:
        return _set_through_import(site, new)
    if site.direct and isinstance(node, (ast.Name, ast.Attribute)):
        return [edit.rename(node, new)] if new != site.symbol else []
    if isinstance(node, ast.Call) and (site.op != "call") and len(node.args) > 1:
        return _last_name(site, node.args[0], node.args[1], new, rules)  # getattr or hasattr
    if isinstance(node, ast.Attribute) and site.project.name(node.value):
        return _through_variable(site, node, new, rules)
    if isinstance(node, ast.Attribute) and _is_inherited(site, node):
        last = new.rpartition(".")[2]
        return [edit.rename_member(node, last)] if last != node.attr else []
    return []  # A variable holds the symbol, and is given the new one where it is assigned.


def _set_through_import(site: Site, new: str) -> list[Edit] | None:
    """`app.sdk.Thing = fake` sets the library's name, and `app.Thing = fake` the module's own."""
    through, (owner, _, last) = site.imports[0], new.rpartition(".")
    if not isinstance(site.node, ast.Attribute):
        return None
    if through.symbol != site.symbol:
        return [edit.replace(site.node, Import(*owner.rsplit(".", 1)), f".{last}")]
    return [edit.rename_member(site.node, getattr(through.node, "asname", None) or last)]


def _is_inherited(site: Site, node: ast.Attribute) -> bool:
    """`Mine.name`, where the project's class has the name from an old base."""
    made_here = any(origin.node is node for origin in site.project.origins(node))
    return made_here and any(origin.form == "class" for origin in site.project.origins(node.value))


def _target(symbol: str, rules: Rules) -> str | None:
    owner, _, last = symbol.rpartition(".")
    entry = rules.symbol(symbol)
    if symbol in rules.symbols or entry is None:
        return rules.new_name(symbol)
    new_owner = rules.new_name(owner)
    return new_owner and f"{new_owner}.{entry.action.get('to', last)}"


def _through_variable(site: Site, node: ast.Attribute, new: str, rules: Rules) -> list[Edit] | None:
    """`self.sdk.a.B`: the variable gets the new module, and what follows it changes here."""
    holder: ast.expr = node
    while isinstance(holder, ast.Attribute) and _is_old(site, holder.value, rules):
        holder = holder.value
    base = rules.new_name(site.project.name(holder) or "")
    if holder is node or new == site.symbol:
        return []
    if base is None or not new.startswith(f"{base}."):
        return None
    return [edit.replace(node, holder, new[len(base) :])]


def _is_old(site: Site, node: ast.AST, rules: Rules) -> bool:
    return rules.is_old(site.project.name(node) or "")


def _last_name(
    site: Site, holder: ast.AST, name: ast.AST, new: str, rules: Rules
) -> list[Edit] | None:
    owner, _, last = new.rpartition(".")
    if rules.new_name(site.project.name(holder) or "") != owner:
        return None
    return _string(site, name, last)


def _in_string(site: Site, new: str, rules: Rules) -> list[Edit] | None:
    text = getattr(site.node, "value", "")
    if rules.canonical(text) == site.symbol:
        return _string(site, site.node, new)
    if not site.imports or not isinstance(alias := site.imports[0].node, ast.alias):
        return None
    # A patch that goes through one of the project's imports: "app.sdk.Thing".
    base = rules.new_name(site.imports[0].symbol or "")
    if base is None or not f"{new}.".startswith(f"{base}."):
        return None
    if re.search(r"\.[A-Z]\w*\.", base):
        return _string(site, site.node, new)  # It is now a method, which no module imports.
    local, rest = alias.asname or alias.name, new[len(base) :]
    before, found, _ = f".{text}.".rpartition(f".{local}.")
    if not found:
        return _string(site, site.node, rest[1:]) if rest.count(".") == 1 else None
    plain = isinstance(site.imports[0].parent, ast.Import)
    local = alias.asname or (base if plain else base.rpartition(".")[2])
    return _string(site, site.node, f"{before}.{local}{rest}"[1:])


def _string(site: Site, node: ast.AST, new: str) -> list[Edit] | None:
    old = getattr(node, "value", None)
    if old == new:
        return []
    inset = site.project.text(node).find(old) if isinstance(old, str) else -1
    if inset < 0 or not isinstance(old, str):
        return None
    start = site.project.span(node)[0] + inset
    return [edit.replace_text(node, start, start + len(old), new)]


def rename_member(site: Site, entry: RuleAction) -> list[Edit] | None:
    new = entry.action.get("to")
    node = site.node
    if site.op == "probe" and new is None:
        # What the template will use is what there is to look for.
        template = entry.action.get("read") or entry.action.get("call") or ""
        new = next(iter(re.findall(r"\$self\.(\w+)", template)), None)
    if new is None:
        return None if {"call", "read", "write"} & entry.action.keys() else []
    if site.op == "string":
        return _string(site, node, new)
    if site.op != "call" and isinstance(node, ast.Call):
        return _string(site, node.args[1], new)  # getattr, setattr or hasattr
    return [edit.rename_member(node, new)]


def rename_override(site: Site, entry: RuleAction | None) -> Rewrite:
    """A line of a class stays as it is, unless it defines a method whose overrides are renamed."""
    node, name = site.node, site.member
    is_method = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    if not (entry and entry.action.get("overrides") and is_method and name):
        return Rewrite()
    new = entry.action["to"]
    if new in map(declared_name, getattr(site.parent, "body", ())):
        return Rewrite(rule=entry.rule)
    edits = [edit.rename_member(node, new)]
    # A call that keeps the old name, here or in a library's users, would go round the method.
    calls = site.project.sites_for(call=f"{site.kind}.{name}")
    is_plain = isinstance(node, ast.FunctionDef) and not node.decorator_list
    is_unseen = is_importable(site.project, node) or not all(call.resolved for call in calls)
    if is_plain and "warn" in entry.action.get("unsure", {}) and is_unseen:
        alias = f"def {name}(self, **options):\n    return self.{new}(**options)"
        edits.append(edit.insert_after(node, "\n", alias))
    return Rewrite(edits, rule=entry.rule)


def overrides_behind(call: Site, entry: RuleAction) -> list[Site]:
    """The project's own definitions that a call may reach. They are held along with it."""
    project, receiver = call.project, call.receiver
    known = project.types.of(receiver) if receiver and entry.action.get("overrides") else ()
    lines = (project.types.member(t.definition, call.member or "") for t in known if t.definition)
    return [site for line in lines if line for site in project.sites_at(line)]
