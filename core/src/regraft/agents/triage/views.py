"""A triage document for the terminal, and as Markdown for an issue or an agent's prompt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from regraft.agents.triage.schema import HeldEntry, RuleEntry, TaskEntry, TriageDocument
from regraft.findings import Place
from regraft.report.markdown import code, fenced, text
from regraft.report.schema import PlaceEntry
from regraft.report.style import Style, clean, count, some, where


def as_text(document: TriageDocument, style: Style) -> str:
    blocks = [
        *(_rule_text(rule, style) for rule in document["rules"]),
        *(_task_text(task, style) for task in document["tasks"]),
        *(
            [f"{style.frame('waived')}: {clean(reason)}", f"  {some(_names(places))}"]
            for reason, places in _waived(document).items()
        ),
        [style.strong(summary(document))],
    ]
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)


def as_markdown(document: TriageDocument) -> str:
    blocks = ["# regraft triage", summary(document).replace("\n", " ")]
    for rule in document["rules"]:
        blocks += [
            f"## Write a rule: {code(rule['shape'])}",
            f"{count(rule['count'], 'place')}: {some([code(p) for p in _names(rule['places'])])}",
            f"{code(rule['reason'])}: {text(rule['message'])} {text(rule['advice'])}",
            *(fenced(example.splitlines(), "python") for example in rule["examples"][:1]),
        ]
    for task in document["tasks"]:
        blocks.append(f"## Task {task['id']}: {code(_title(task))}")
        for (reason, message, advice), places in _by_reason(task).items():
            at = f" at {some([code(name) for name in _names(places)], 50)}" if places else ""
            blocks.append(f"{code(reason)}{at}: {text(message)}")
            blocks += [f"What to do: {text(advice)}"] if advice else []
        if task["linked"]:
            blocks.append(f"Linked: {some([code(name) for name in _names(task['linked'])], 50)}")
        for window in task["windows"]:
            start = Place(window["path"], window["line"], 1, window["cell"])
            blocks += [f"From {code(where(start, column=False))}:"]
            blocks += [fenced(window["code"].split("\n"))]
        blocks += ["To verify:", "\n".join(f"- [ ] {text(step)}" for step in task["verify"])]
    if waived := _waived(document):
        blocks.append("## Waived: leave these as they are")
        blocks += [
            f"{some([code(name) for name in _names(places)], 50)}: {text(reason)}"
            for reason, places in waived.items()
        ]
    return "\n\n".join(blocks) + "\n"


def summary(document: TriageDocument) -> str:
    rules, tasks = document["rules"], document["tasks"]
    parts = [count(len(tasks), "task")] if tasks else []
    if rules:
        places = count(sum(rule["count"] for rule in rules), "place")
        parts.insert(0, f"{count(len(rules), 'rule')} to write for {places}")
    left = f"{', and '.join(parts)}." if parts else "Nothing is left to do by hand."
    ready = document["ready"]
    return left + (f" `regraft fix` can rewrite {count(ready, 'place')} now." if ready else "")


def _rule_text(rule: RuleEntry, style: Style) -> Iterator[str]:
    yield style.warning("write a rule") + style.strong(f": {clean(rule['shape'])}")
    yield f"  {count(rule['count'], 'place')}: {some(_names(rule['places']), 5)}"
    yield f"  why: {clean(rule['message'])} [{rule['reason']}]"
    if rule["advice"]:
        yield f"  do: {clean(rule['advice'])}"


def _task_text(task: TaskEntry, style: Style) -> Iterator[str]:
    yield style.warning(f"task {task['id']}") + style.strong(f": {_title(task)}")
    for (reason, message, advice), places in _by_reason(task).items():
        at = f"{some(_names(places))}: " if len(task["places"]) > 1 else ""
        yield f"  why: {at}{clean(message)} [{reason}]"
        if advice:
            yield f"  do: {clean(advice)}"
    if task["linked"]:
        yield f"  linked: {some(_names(task['linked']))}"
    held = {(place["path"], place["cell"], place["line"]) for place in task["places"]}
    for window in task["windows"]:
        path, cell = window["path"], window["cell"]
        yield style.frame(f"  --> {clean(path)}" + (f":cell {cell}" if cell else ""))
        for number, line in enumerate(window["code"].split("\n"), window["line"]):
            mark = ">" if (path, cell, number) in held else " "
            yield f"{style.frame(f'  {mark}{number:>5} |')} {line}".rstrip()
    yield f"  verify: {' '.join(task['verify'])}"


def _waived(document: TriageDocument) -> dict[str, list[PlaceEntry]]:
    found: dict[str, list[PlaceEntry]] = {}
    for place in document.get("waived", ()):
        found.setdefault(place["waiver"], []).append(place)
    return found


def _title(task: TaskEntry) -> str:
    if not task["places"]:
        return clean(task["path"] or task["reason"])
    return f"{clean(task['places'][0]['symbol'])} at {_names(task['places'][:1])[0]}"


def _by_reason(task: TaskEntry) -> dict[tuple[str, str, str], list[HeldEntry]]:
    found: dict[tuple[str, str, str], list[HeldEntry]] = {}
    for place in task["places"]:
        found.setdefault((place["reason"], place["message"], place["advice"]), []).append(place)
    return found or {(task["reason"], task["message"], task["advice"]): []}


def _names(places: Iterable[PlaceEntry]) -> list[str]:
    return [where(Place(p["path"], p["line"], 1, p["cell"]), column=False) for p in places]
