"""The files that are made from the code: the flags, the JSON schemas and the page of codes.

After a deliberate change, update them all with `python -m tests.cli.snapshots`. Whatever was
released must keep working, so the diff should only add.
"""

import json
from pathlib import Path

import typer
from pydantic import TypeAdapter

from regraft.agents.codemod.schema import AuditDocument
from regraft.agents.proposals.schema import ContextDocument
from regraft.agents.triage.schema import TriageDocument
from regraft.cli.app import add_installed_commands, build_app
from regraft.cli.common import Exit
from regraft.cli.dispatch import COMMANDS, load_command
from regraft.codes.catalogue import core_codes
from regraft.fleet.record import FleetRecord
from regraft.outdated.schema import OutdatedDocument
from regraft.report.schema import PacksDocument, PlanDocument
from regraft.runs.schema import RunRecord
from regraft.settings_schema import SettingsFile
from regraft.verify.verdict import Comparison, Verdict

REPOSITORY = Path(__file__).parents[2]
SCHEMAS = {
    "plan": PlanDocument,
    "outdated": OutdatedDocument,
    "packs": PacksDocument,
    "run": RunRecord,
    "verdict": Verdict,
    "comparison": Comparison,
    "fleet": FleetRecord,
    "triage": TriageDocument,
    "audit": AuditDocument,
    "context": ContextDocument,
    "settings": SettingsFile,
}
SECTIONS = {
    "status": ("Statuses", "What happens to a place: a finding's `status`."),
    "hold": ("Holds", "Why a place is left alone: a finding's `reason`."),
    "warning": ("Warnings", "A difference that a rewrite cannot keep: a finding's `warnings`."),
    "notice": ("Notices", "Something that belongs to no line: the `code` of a notice."),
    "skip": ("Skipped files", "Why a path was not read: the `reason` of a skipped path."),
    "refusal": ("Refusals", "Why nothing was written. The command exits 5."),
    "kind": ("Kinds", "What sort of place it is: a finding's `kind`."),
    "confidence": ("Confidence", "How a place was recognised: a finding's `confidence_reason`."),
}
INTRODUCTION = """\
<!-- Made from core/src/regraft/codes by `python -m tests.cli.snapshots`. -->
# Codes

These are the core's codes. A pack declares its own holds and warnings, which its page lists.
`regraft explain CODE` knows both.
"""


def commands():
    """Every command by its full name, such as `regraft pack test`."""
    app = build_app({name: command for name in COMMANDS if (command := load_command(name))})
    add_installed_commands(app, COMMANDS, wanted="pack")

    def walk(name, command):
        yield name, command
        for child, inner in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {child}", inner)

    return dict(walk("regraft", typer.main.get_command(app)))


def flags():
    lines = [f"exit {code.value} {code.name}" for code in Exit]
    for name, command in sorted(commands().items()):
        lines.append(name)
        for parameter in command.params:
            option = parameter.param_type_name == "option"
            words = [*parameter.opts, *parameter.secondary_opts] if option else ["ARGUMENT"]
            words += ["VALUE"] * (option and not parameter.is_flag)
            words += ["(repeatable)"] * parameter.multiple + ["(required)"] * parameter.required
            lines.append(" ".join([name, *words]))
    return "\n".join(lines) + "\n"


def schema(model):
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | TypeAdapter(model).json_schema(), indent=2) + "\n"


def codes_page():
    page = INTRODUCTION
    for category in dict.fromkeys([*SECTIONS, *(code.category for code in core_codes())]):
        codes = sorted(code for code in core_codes() if code.category == category)
        if not codes:
            continue
        width = 3 if any(code.advice for code in codes) else 2
        rows = [("Code", "Meaning", "What to do"), ("---",) * 3]
        rows += [(f"`{code.name}`", code.meaning, code.advice) for code in codes]
        page += "\n## {}\n\n{}\n\n".format(*SECTIONS[category])
        for row in rows:
            page += "| " + " | ".join(cell.replace("|", "\\|") for cell in row[:width]) + " |\n"
    return page


def expected():
    made = {f"docs/schemas/{name}.json": schema(model) for name, model in SCHEMAS.items()}
    return made | {"docs/codes.md": codes_page(), "tests/cli/fixtures/flags.txt": flags()}


if __name__ == "__main__":
    for name, content in expected().items():
        (REPOSITORY / name).parent.mkdir(exist_ok=True)
        (REPOSITORY / name).write_bytes(content.encode())
