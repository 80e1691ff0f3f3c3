from collections import Counter

from regraft.codes.catalogue import core_codes
from tests.cli import snapshots


def test_flags_schemas_and_codes_are_as_published():
    for name, content in snapshots.expected().items():
        stored = (snapshots.REPOSITORY / name).read_text("utf-8")
        assert stored == content, f"{name}: if this is meant, run python -m tests.cli.snapshots"


def test_no_code_is_declared_twice():
    counts = Counter((code.name, code.category) for code in core_codes())
    assert [code for code, times in counts.items() if times > 1] == []
