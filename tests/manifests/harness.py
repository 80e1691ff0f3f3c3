"""Two made-up migrations, and a planner call that checks what must always hold."""

import json

from regraft.manifests.planning.planner import Job, plan_manifests
from regraft.manifests.policy import default_change
from regraft.source.files.tree import Tree

# The library changes its name, and both can be installed.
RENAMED = {
    "coexist": True,
    "old": {
        "distribution": "old-kit",
        "modules": ["old_kit"],
        "brings": {"yarn": "yarn-lib", "old_wire": "old-wire"},
        "companions": ["old-wire"],
        "repositories": ["example.com/acme/kit"],
        "wrappers": [{"distribution": "chain", "versions": "<2", "modules": ["chain"]}],
    },
    "new": {
        "distribution": "newkit",
        "extras": {"fast": "speed", "gone": None},
        "releases": [
            {"version": "5.1", "python": ">=3.9", "requires": ["shapes>=2.4", "pipes>=1.2,<3"]},
            {"version": "7.0.2", "python": ">=3.11", "requires": ["shapes>=2.8", "pipes>=2.1"]},
        ],
        "raising": {"shapes==2.8": ["shapes-core==9.1"]},
    },
}
# Both generations are one distribution.
SHARED = {
    "coexist": False,
    "old": {
        "distribution": "kit",
        "modules": ["kit"],
        "versions": "<1",
        "brings": {"yarn": "yarn"},
        "wrappers": [
            {
                "distribution": "chain",
                "versions": "<2",
                "conflicts": "==1.9",
                "modules": ["chain"],
                "calls": ["*Kit*"],
            }
        ],
    },
    "new": {
        "distribution": "kit",
        "releases": [
            {"version": "1.9.1", "python": ">=3.8"},
            {"version": "3.2", "python": ">=3.10", "conflicts": {"web>=4,<4.5": "4.5"}},
        ],
    },
}


def plan(
    files,
    pack=RENAMED,
    *,
    migrated=("app.py",),
    held=(),
    force=False,
    decide=default_change,
    **more,
):
    """Plan `files`, then check that a second run changes nothing and holds nothing new."""
    files = {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}
    files = dict.fromkeys([*migrated, *held], b"") | files
    job = Job(
        "demo",
        pack["old"],
        pack["new"],
        pack["coexist"],
        frozenset(migrated),
        frozenset(held),
        force,
        decide,
        **more,
    )
    result = plan_manifests(Tree.in_memory(files), job)
    edited = {finding.path for finding in result.findings if finding.status == "eligible"}
    assert edited == set(result.changes)
    if result.hold:
        assert result.hold in result.findings
        assert not result.changes
        return result
    after = Tree.in_memory(files | result.changes)
    again = plan_manifests(after, job._replace(migrated=frozenset()))
    assert again.changes == {}
    assert set(holds(again)) <= set(holds(result))
    return result


def holds(result):
    return [(finding.path, finding.reason) for finding in result.findings if finding.held]


def warnings(result):
    return [(f.symbol, warning) for f in result.findings for warning in f.warnings]


def notices(result):
    """All but the note that every exact pin gets in a project that names no Python."""
    told = (notice for notice in result.notices if notice.code != "python_narrowed")
    return [(notice.code, notice.command, notice.work_left) for notice in told]


def texts(result):
    return {path: data.decode() for path, data in result.changes.items()}


def notebook(*cells):
    shaped = [
        {"cell_type": "code", "metadata": {}, "outputs": [], "source": cell.splitlines(True)}
        for cell in cells
    ]
    return json.dumps({"cells": shaped, "metadata": {}, "nbformat": 4}, indent=1) + "\n"
